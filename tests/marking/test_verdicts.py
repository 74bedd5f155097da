"""The marking rules, as tables of answers and the verdict that each must get."""

import numpy as np
import pytest
from sympy import Matrix, Rational, sqrt

import workbook

LINE = {"A": "[1 0; 1 1; 1 2]", "c": "[6, 0, 0]"}


def verdict(kind, givens, **answers):
    """The verdict on the last answer, or the name of its mistake."""
    mark = workbook.problem(kind, **givens).check(**answers)[list(answers)[-1]]
    assert mark.message
    return mark.mistake or mark.verdict


@pytest.mark.parametrize(
    ("key", "typed", "expected"),
    [
        ("2/3", "0.667", "correct"),
        ("2/3", "0.6667", "correct"),
        ("2/3", "0.666", "unclear"),
        ("2/3", "0.67", "unclear"),
        ("2/3", "0.66", "unclear"),
        ("2/3", "0.6662", "unclear"),
        ("2/3", "0.6658", "incorrect"),
        ("2/3", "0.665", "incorrect"),
        ("2/3", "0.68", "incorrect"),
        ("2/3", "667/1000", "incorrect"),
        ("2/3", "2.00/3.00", "correct"),
        ("2/3", "1", "incorrect"),
        ("1.2345", "1.234", "correct"),
        ("1.2345", "1.235", "correct"),
        ("1.2345", "1.2346", "incorrect"),
        ("1/300", "0.0033", "correct"),
        ("1/300", "0.003", "unclear"),
        ("1/100000", "0.0000", "unclear"),
        ("1/100000", "0", "incorrect"),
        ("370/3", "123", "unclear"),
        ("370/3", "124", "incorrect"),
        ("201/2", "100", "unclear"),
        ("3701/3", "1230", "unclear"),
        ("3701/3", "1200", "incorrect"),
        ("37/3", "12", "incorrect"),
        ("1001", "1000", "incorrect"),
        ("5", "5.000000001", "correct"),
        ("5", "5.00000002", "incorrect"),
        ("5", "5 + 1/10^12", "incorrect"),
        ("5", "5 + 0.3i", "incorrect"),
        ("0", "2e-16", "correct"),
        ("0", "1e-8", "incorrect"),
        ("sqrt(2)/2", "1.414/2", "correct"),
        ("sqrt(2)/2", "0.5*1.414", "correct"),
        ("sqrt(2)/2", "1.4/2", "unclear"),
        ("sqrt(2)/2", "1.424/2", "incorrect"),
        ("sqrt(2) + sqrt(3)", "sqrt(5 + 2sqrt(6))", "correct"),
        ("7", "(1.00 - 1.00)*1000 + 1", "unclear"),
    ],
)
def test_rounding(key, typed, expected):
    assert verdict("standardize", {"u": f"[({key}) - 1, ({key}) + 1]"}, mean=typed) == expected


def test_close_answers_share_one_message():
    problem = workbook.problem("standardize", u="[0, 1, 1]")
    assert len({problem.check(mean=typed)["mean"].message for typed in ("0.67", "0.66", "0.666")}) == 1


@pytest.mark.parametrize(
    ("answers", "expected"),
    [
        ({"w": "[5, -2]", "p": "[5, 3, 1]"}, "follow-through"),
        ({"w": "[5, -2]", "e": "[1, -3, -1]"}, "follow-through"),
        ({"w": "[5, -2]", "p": "[5, 3, 1]", "e": "[1, -3, -1]"}, "follow-through"),
        ({"w": "[5, -2]", "p": "[5, 2, -1]", "e": "[1, -3, -1]"}, "incorrect"),
        ({"w": "[5, -2]", "p": "[5, 2, -1]"}, "correct"),
        ({"w": "[5, -2]", "p": "[5, 3, 2]"}, "incorrect"),
        ({"Atc": "[6, 1]", "w": "[4.5, -2.5]"}, "follow-through"),
        ({"Atc": "[6, 2/3]", "w": "[4.67, -2.67]", "p": "[4.67, 2, -0.67]"}, "follow-through"),
        ({"Atc": "[6, 2/3]", "w": "[4.67, -2.67]", "p": "[14/3, 2, -2/3]"}, "follow-through"),
        ({"Atc": "[6, 2/3]", "w": "[4.7, -2.7]"}, "unclear"),
        ({"w": "[0, 0]", "e": "[6, 0, 0]"}, "incorrect"),
        ({"p": "[6, 0, 0]", "e": "[0, 0, 0]"}, "incorrect"),
        ({"AtA": "[1 0; 0 1]", "w": "[6, 0]"}, "inverse-left-out"),
        ({"AtA": "[1 1; 1 1]", "w": "[3, 3]"}, "incorrect"),
        ({"w": "[5, -2, 0]", "p": "[5, 3, 1]"}, "incorrect"),
        ({"w": "[5, -2", "p": "[5, 3, 1]"}, "incorrect"),
        ({"p": "[5, -3]"}, "weights-for-projection"),
        ({"p": "[5, 2]"}, "unclear"),
        ({"AtA": "[1 1 1; 1 2 3; 1 3 5]"}, "product-reversed"),
        ({"w": "[2, 0]"}, "columns-one-at-a-time"),
        ({"e": "[-1, 2, -1]"}, "error-reversed"),
    ],
)
def test_follow_through_and_mistakes_in_a_projection(answers, expected):
    assert verdict("project", LINE, **answers) == expected


@pytest.mark.parametrize(
    ("answers", "expected"),
    [
        ({"mean": "2.33", "centered": "[-1.33, -0.33, 1.67]"}, "correct"),
        ({"centered": "[-1.33, -0.33, 1.67]"}, "unclear"),
        ({"std": "1.53", "z": "[-0.8715, -0.2179, 1.0893]"}, "correct"),
        ({"z": "[-0.8715, -0.2179, 1.0893]"}, "incorrect"),
        ({"mean": "2.33", "std": "1.53", "z": "[-0.8715, -0.2179, 1.0893]"}, "correct"),
        ({"mean": "1", "centered": "[0, 1, 3]"}, "follow-through"),
        ({"mean": "0", "centered": "[1, 2, 4]"}, "incorrect"),
        ({"std": "1", "z": "[-4/3, -1/3, 5/3]"}, "incorrect"),
        ({"std": "0", "z": "[0, 0, 0]"}, "incorrect"),
        ({"std": "2", "z": "[-2/3, -1/6, 5/6]"}, "follow-through"),
        ({"z": "[-0.87, -0.22, 5]"}, "incorrect"),
    ],
)
def test_a_students_own_rounding_and_trivial_first_answers(answers, expected):
    assert verdict("standardize", {"u": [1, 2, 4]}, **answers) == expected


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("(1, 2, 3), (0, 3, 1)", "correct"),
        ("(0.1, 0.2, 0.3), (0, 0.3, 0.1)", "correct"),
        ("(0.333, 0.667, 1), (0, 1, 0.333)", "correct"),
        ("(0.267, 0.53, 0.802), (0, 3, 1)", "correct"),
        ("(0.33, 0.67, 1), (0, 3, 1)", "unclear"),
        ("(0.333, 0.667, 1), (0, 1, 0.33)", "unclear"),
        ("(0.333, 0.667, 1), (0, 1, 0.335)", "incorrect"),
        ("(0.333, 0.667, 1), (1, 2, 3)", "incorrect"),
        ("(0.33, 0.67, 1.00), (1, 2, 3)", "incorrect"),
        ("(1, 2, 3), (0, 3, 1 + 1/10^30)", "incorrect"),
        ("(1, 2, 3), (0, 3, 1 + i)", "incorrect"),
        ("(1, 2, 3), (10^20, 2*10^20 + 3, 3*10^20 + 1)", "correct"),
        ("(1e-12, 2e-12, 3e-12), (0, 3000, 1000)", "correct"),
        ("(1, 2, 3), (0.0000, 0.0000, 0.0000)", "zero-vector"),
        ("(1, 2, 3), (0, 3, 1), (1, 5, 4)", "incorrect"),
        ("(1, 2, 3)", "vectors-missed"),
        ("none", "vectors-missed"),
        ("(1, 2, 3, 4)", "unclear"),
        ("(1, 0, 0), (0, 1, 0)", "columns-of-reduced-matrix"),
        ("(1, 0), (0, 1)", "row-space-for-column-space"),
    ],
)
def test_a_basis_is_judged_to_the_precision_typed(typed, expected):
    assert verdict("four-subspaces", {"A": "[1 0; 2 3; 3 1]"}, column_space=typed) == expected


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("[3, 0]", "correct"),
        ("[0.333, 1.33]", "correct"),
        ("[0.3, 1.3]", "unclear"),
        ("[2.00e6, -1.00e6]", "unclear"),
        ("[2.00e3, -1.00e3]", "unclear"),
        ("[3, 0.001]", "incorrect"),
    ],
)
def test_any_solution_of_a_singular_system_and_nothing_else(typed, expected):
    assert verdict("least-squares", {"A": "[1 2; 1 2; 1 2]", "c": [1, 2, 6]}, w=typed) == expected


@pytest.mark.parametrize(
    ("A", "answers", "expected"),
    [
        ("[5 1; -1 3]", {"eigenvalues": "4.00000002, 3.99999998"}, "correct"),
        ("[5 1; -1 3]", {"eigenvalues": "4 + 2e-8i, 4 - 2e-8i"}, "correct"),
        ("[5 1; -1 3]", {"eigenvalues": "4.001, 3.999"}, "incorrect"),
        ("[5 1; -1 3]", {"eigenvalues": "4"}, "unclear"),
        ("[5 1; -1 3]", {"P": "[1 1; -1 -1]"}, "incorrect"),
        ("[5 1; -1 3]", {"D": "diag(4, 4)"}, "incorrect"),
        ("[1 -2; 1 1]", {"eigenvalues": "1 - 1.41i, 1 + 1.41i"}, "correct"),
        ("[1 -2; 1 1]", {"eigenvalues": "1 - 1.4i, 1 + 1.4i"}, "unclear"),
        ("[1 -2; 1 1]", {"eigenvalues": "1 + 1.41i, 1 + 1.41i"}, "incorrect"),
        ("[4 2; 1 3]", {"eigenvalues": "5.00001, 2"}, "incorrect"),
        ("[4 2; 1 3]", {"eigenvalues": "4, 3"}, "diagonal-entries"),
        ("[4 2; 1 3]", {"eigenvalues": "4, 5/2"}, "row-reduced-first"),
        ("[4 2; 1 3]", {"P": "[2 1; -1 1]"}, "eigenvectors-as-rows"),
        ("[4 2; 1 3]", {"P": "[0.333 0.333; -0.333 0.667]"}, "inverse-for-p"),
        ("[4 2; 1 3]", {"P": "[2 0; 1 0]"}, "zero-vector"),
        ("[4 2; 1 3]", {"P": "[2 4; 1 2]"}, "incorrect"),
        ("[4 2; 1 3]", {"P": "[2 -1; 1 1]", "D": "diag(2, 5)"}, "orders-differ"),
        ("[4 2; 1 3]", {"P": "[2 -1; 1 7]", "D": "diag(2, 5)"}, "correct"),
        ("[4 2; 1 3]", {"D": "[5 1; 0 2]"}, "incorrect"),
        ("[4 2; 1 3]", {"eigenvalues": "6, 1", "D": "diag(1, 6)"}, "follow-through"),
        ("[4 -3 0; 2 -1 0; 1 -1 1]", {"P": "none"}, "repeated-means-defective"),
    ],
)
def test_eigenvalues_and_their_factors(A, answers, expected):
    assert verdict("diagonalize", {"A": A}, **answers) == expected


@pytest.mark.parametrize(("kind", "part"), [("least-squares", "w"), ("rms", "weights")])
def test_weights_that_are_unique_are_judged_digit_by_digit(kind, part):
    assert verdict(kind, {"A": "[3 0; 0 1]", "c": "[2, 1]"}, **{part: "0.666, 1"}) == "unclear"


@pytest.mark.parametrize(("det", "expected"), [(2, "follow-through"), (1, "determinant-left-out")])
def test_a_determinant_of_one_skips_the_division(det, expected):
    assert verdict("inverse", {"A": "[2 1; 0 3]"}, det=det, inverse=f"[3 -1; 0 2]/{det}") == expected


@pytest.mark.parametrize(
    ("kind", "givens", "words"),
    [
        ("standardize", {"u": "1 2 6"}, "sample standard deviation"),
        ("standardize", {"u": "1 2 6", "ddof": 0}, "population standard deviation"),
        ("standardize", {"u": "1 2 6"}, "squares by m - 1."),
        ("standardize", {"u": "1 2 6", "ddof": 0}, "squares by m."),
        ("rms", LINE, "with the least-squares weights"),
        ("rms", LINE | {"w": "[7, 8]"}, "with the weights given"),
        ("rms", LINE | {"w": "[7, 8]"}, "w = "),
        ("least-squares", LINE, "ones gives the intercept"),
        ("least-squares", {"A": "[2; 1]", "c": "[1, 1]"}, "add no column"),
    ],
)
def test_the_statement_asks_for_what_is_marked(kind, givens, words):
    assert words in " ".join(str(workbook.problem(kind, **givens)).split())


@pytest.mark.parametrize(("ddof", "typed", "used"), [(1, "√(14/3)", "m"), (0, "√7", "m − 1")])
def test_the_advice_names_the_divisor_that_was_used(ddof, typed, used):
    assert (
        f"You divided by {used},"
        in workbook.problem("standardize", u="1 2 6", ddof=ddof).check(std=typed)["std"].message
    )


def test_folds_may_be_numbered_from_zero():
    assert verdict("k-fold", {"A": "[1; 1]", "c": "[2, 5]", "folds": "[0, 1]"}, w0="5") == "correct"


def test_close_eigenvalues_must_still_go_with_their_own_vectors():
    assert verdict("diagonalize", {"A": "diag(1, 1.00005)"}, P="I", D="diag(1.00005, 1)") == "orders-differ"


def test_weights_that_numpy_has_rounded_pass_although_it_drops_their_zeros():
    A, c = [[-25, -24, -7, -21, -18], [2, -6, 2, -4, 0], [-14, -13, 19, -11, 12]], [-1, -1, -2]
    assert verdict("least-squares", {"A": A, "c": c}, w="[-0.067 0.0916 -0.0472 0.0555 -0.02]") == "correct"


@pytest.mark.parametrize("decimals", [3, 4, 8, 17])
@pytest.mark.parametrize("seed", range(6))
def test_numpy_output_passes_at_any_sensible_rounding(seed, decimals):
    def printed(array):
        return np.array2string(array, formatter={"float": lambda x: f"{x:.{decimals}e}"})

    rng = np.random.default_rng(seed)
    m, n, r = rng.integers(2, 5, 3)
    A, c = (rng.integers(-3, 4, (m, r)) @ rng.integers(-3, 4, (r, n))), rng.integers(-9, 9, m)
    U, s, Vt = np.linalg.svd(A)
    values, P = np.linalg.eigh(A.T @ A)
    for kind, givens, answers in [
        ("svd", {"A": A}, {"singular_values": s, "U": U, "V": Vt.T}),
        ("diagonalize", {"A": A.T @ A}, {"eigenvalues": values, "P": P, "D": np.diag(values)}),
        ("least-squares", {"A": A, "c": c}, {"w": np.linalg.lstsq(A, c)[0]}),
        ("four-subspaces", {"A": A}, {"row_space": Vt[: np.linalg.matrix_rank(A)].T}),
    ]:
        problem = workbook.problem(kind, **givens)
        for typed in (answers, {name: printed(array) for name, array in answers.items()}):
            marks = problem.check(**typed)
            assert {mark.verdict for mark in marks.values()} == {"correct"}, marks


def test_mistakes_in_an_svd():
    givens = {"A": "[3 0; 4 5]"}
    U, V = Matrix([[1, -3], [3, 1]]) / sqrt(10), Matrix([[1, -1], [1, 1]]) / sqrt(2)
    flip = Matrix.diag(1, -1)
    assert verdict("svd", givens, U=U * flip, V=V * flip) == "correct"
    assert verdict("svd", givens, U=U * flip, V=V) == "signs-chosen-separately"
    assert verdict("svd", givens, U=U, V=V.T) == "transposed"
    assert verdict("svd", givens, U=V) == "u-and-v-swapped"
    assert verdict("svd", givens, V=V * sqrt(2)) == "incorrect"
    assert verdict("svd", givens, V=V * Rational(1001, 1000)) == "incorrect"
    assert verdict("svd", givens, V="[0.71 -0.71; 0.71 0.71]") == "unclear"
    assert verdict("svd", givens, singular_values="3sqrt(5), -sqrt(5)") == "negative-singular-value"
    assert verdict("svd", givens, singular_values="sqrt(5), 3sqrt(5)", V=V[:, ::-1]) == "follow-through"
    assert verdict("svd", givens, AtA="[25 16; 16 25]", singular_values="sqrt(41), 3") == "follow-through"


def test_the_sign_of_a_tiny_singular_value_still_counts():
    assert (
        verdict("svd", {"A": "[1 0; 0 0.00001]"}, U="[1.000 0; 0 -1.000]", V="[1.000 0; 0 1.000]")
        == "signs-chosen-separately"
    )


def test_a_mark_shows_back_what_was_read():
    marks = workbook.problem("project", **LINE).check(w="5.50 −1/3", p="<b>$x$</b>")
    assert marks["w"].read_as == "[5.50; -1/3]"
    assert marks["p"].read_as == "" and "<b>" not in marks._repr_html_()


def test_changing_the_answers_handed_out_does_not_change_the_key():
    problem = workbook.problem("project", **LINE)
    problem.answers["w"][0] = problem.givens["c"][0] = 99
    assert problem.key["w"] == "[5, -3]" and problem.givens["c"][0] == 6


def test_an_unknown_part_is_the_callers_error():
    with pytest.raises(workbook.InputError, match="Did you mean AtA"):
        workbook.problem("project", **LINE).check(ata="1")
