"""The rarer paths through the core kinds: shapes, a student's own earlier parts, and numbers inside a solution."""

import pytest
from sympy import Matrix

import workbook
from tests.kinds.test_own_givens import CORE


def outcomes(name, givens, answers):
    """For each answer, the name of its mistake or else its verdict."""
    return " ".join(x.mistake or x.verdict for x in workbook.problem(name, **givens).check(**answers).values())


@pytest.mark.parametrize("level", [1, 2])
@pytest.mark.parametrize("name", CORE)
def test_a_shape_that_the_statement_rules_out_is_unclear(name, level):
    problem = workbook.problem(name, seed=0, level=level)
    for part, key in problem.answers.items():
        if isinstance(key, Matrix):
            assert problem.check(**{part: Matrix.vstack(key, key, key)})[part].verdict == "unclear", part


@pytest.mark.parametrize(("weights", "parts"), [(None, ["weights", "e", "rms"]), ([1], ["e", "rms"])])
def test_weights_are_asked_only_when_they_are_not_given(weights, parts):
    problem = workbook.problem("rms", A="[3; 4]", c="[2, 1]", w=weights)
    assert list(problem.key) == parts
    assert {mark.verdict for mark in problem.check(**dict.fromkeys(parts, "1, 2, 3")).values()} == {"unclear"}


@pytest.mark.parametrize(("m", "expected"), [(8, "product-reversed"), (9, "unclear")])
def test_the_reversed_product_is_known_while_it_can_be_done_by_hand(m, expected):
    givens = dict(A=[[1, i] for i in range(m)], c=[1] * m)
    assert outcomes("least-squares", givens, dict(AtA=Matrix(m, m, lambda i, j: 1 + i * j))) == expected


# Its eigenvalues are 1/3, 4/3 and 13/3. The first two rows of A - I/3 are dependent, so they cannot find a vector.
THIRDS = "[4/3 1 1; 2 7/3 2; 0 1 7/3]"


@pytest.mark.parametrize(
    ("A", "eigenvalues", "P", "D", "expected"),
    [
        # Each column solves one row of (A - λI)v = 0, for the λ typed.
        ("[1 2; 3 4]", "5.37, -0.372", "[200 -4372; 437 3000]", "[5.37 0; 0 -0.372]", "correct correct correct"),
        ("[1 2; 3 4]", "5.37, -0.372", "[200 -4372; 437 3000]", "[-0.372 0; 0 5.37]", "correct correct orders-differ"),
        ("[4 2; 1 3]", "5.05, 2", "[200 1; 105 -1]", "[5 0; 0 2]", "incorrect follow-through correct"),
        ("[4 2; 1 3]", "5.06, 2", "[200 1; 106 -1]", "[5 0; 0 2]", "incorrect incorrect correct"),
        (THIRDS, "0.333, 4/3, 13/3", "[1 3000 1; -2 6000 2; 1 -9001 1]", None, "correct incorrect"),
        ("[1 2 0; 3 4 0; 0 0 1]", "5.37, -0.372, 1", "[200 2000 0; 437 -1372 0; 0 0 1]", None, "correct correct"),
        # Only a repeated eigenvalue is allowed to be a little off.
        ("[1 0; 0 1.00005]", "1, 1.00005", "[1 0; 0 1]", "[1.00005 0; 0 1]", "correct correct orders-differ"),
    ],
)
def test_eigenvectors_go_with_the_students_own_eigenvalues(A, eigenvalues, P, D, expected):
    assert outcomes("diagonalize", dict(A=A), dict(eigenvalues=eigenvalues, P=P) | (dict(D=D) if D else {})) == expected


@pytest.mark.parametrize(
    ("A", "singular_values", "U", "V", "expected"),
    [
        # Each u is Av over the σ typed: the second is (3, -1)/√2 over 2.24, where the true one has 0.949.
        ("[3 0; 4 5]", "6.71, 2.24", "[0.316 0.947; 0.948 -0.316]", "[1 1; 1 -1]/√2", "correct correct correct"),
        ("[3 0; 4 5]", "√45, √5", "[0.316 0.947; 0.948 -0.316]", "[1 1; 1 -1]/√2", "correct incorrect correct"),
        ("[1; 2]", "2.24", "[0.446 0.894; 0.893 -0.447]", "[1]", "correct correct correct"),
        ("[1; 2]", "2.24", "[0.446 0.894; 0.893 -0.447]", "[-1]", "correct correct signs-chosen-separately"),
        ("[3 0; 4 0]", "0, 5", "[-4 3; 3 4]/5", "[0 1; 1 0]", "not-sorted follow-through follow-through"),
        ("[3 0; 4 0]", "0, 5", "[-4 3; 3 4]/5", "[0 -1; 1 0]", "not-sorted follow-through incorrect"),
        ("[-3 0; 0 1]", "-3, 1", "[1 0; 0 1]", "[1 0; 0 1]", "negative-singular-value correct follow-through"),
    ],
)
def test_singular_vectors_go_with_the_students_own_singular_values(A, singular_values, U, V, expected):
    assert outcomes("svd", dict(A=A), dict(singular_values=singular_values, U=U, V=V)) == expected


@pytest.mark.parametrize(("n", "expected"), [(4, "correct correct"), (5, "correct incorrect")])
def test_rounding_on_the_way_is_allowed_for_while_it_can_be_done_by_hand(n, expected):
    rest = range(6, n + 4)
    A, P = (Matrix.diag(Matrix(block), *rest) for block in ([[1, 2], [3, 4]], [[200, -4372], [437, 3000]]))
    assert outcomes("diagonalize", dict(A=A), dict(eigenvalues=[5.37, -0.372, *rest], P=P)) == expected


def test_the_orders_of_many_singular_values_are_not_all_tried():
    assert outcomes("svd", dict(A="diag(4, 3, 2, 1)"), dict(singular_values="4, 3, 1, 2")) == "incorrect"


@pytest.mark.parametrize(
    ("name", "givens", "line"),
    [
        ("standardize", dict(u="1, 2, 6"), "m - 1 = 2 for the variance"),
        ("rms", dict(A="[1; 1]", c="2, 8", w="1"), "√(50/2) = 5"),
        ("least-squares", dict(A="[1 2; 1 2]", c="2, 8"), "w = [5] - [ 4] = [1] [0] [-2] [2]"),
        ("least-squares", dict(A="[1 0; 1 1]", c="2, 8"), "the fitted line is y = 2 + 6x"),
        ("k-fold", dict(A="[1 2; 1 2; 1 2]", c="3, 10, 20", folds="1, 2, 2"), "which gives t = 3/5."),
        ("score-predictions", dict(observed="0, 0", predicted="[1 -1; 1 1]"), "so there is a tie."),
    ],
)
def test_the_numbers_inside_a_solution(name, givens, line):
    assert line in " ".join(str(workbook.problem(name, **givens).solution).split())


TABLE = dict(X="[1 2; 2 8; 6 5]")  # the means are 3 and 5, and the squares about them add up to 14 and 18
DOUBLED = dict(A="diag(2, 2, 5)", v="1/3, 2/3, 0")


@pytest.mark.parametrize(
    ("name", "givens", "answers", "expected"),
    [
        ("standardize-columns", TABLE, dict(means="3/2, 5, 11/2", stds="(1, 6, 1)/√2"), "along-rows along-rows"),
        ("standardize-columns", TABLE, dict(means="1, 2, 3", stds="1, 2, 3"), "unclear unclear"),
        ("standardize-columns", TABLE, dict(stds="√(14/3), √6"), "wrong-divisor"),
        ("standardize-columns", TABLE | dict(ddof=0), dict(stds="√7, 3"), "wrong-divisor"),
        ("standardize-columns", TABLE, dict(stds="7, 9"), "variance-for-deviation"),
        ("standardize-columns", TABLE, dict(stds="√14, √18"), "norm-for-deviation"),
        ("standardize-columns", TABLE, dict(stds="√(41/2), √(93/2)"), "not-centred"),
        ("standardize-columns", dict(X="[1; 5]"), dict(stds="1", Z="[-2; 2]"), "incorrect not-scaled"),
        ("score-predictions", dict(observed="0, 0", predicted="[1 -1; 1 1]"), dict(rms="1, 1, 1"), "unclear"),
        ("score-predictions", dict(observed="0, 0", predicted="[1 -1; 1 1]"), dict(best="tie"), "correct"),
        ("choose-model", dict(train="0, 1/2", test="9, 3"), dict(best="b"), "correct"),
        ("eigenvector-test", DOUBLED, dict(Av="0.667, 1.33, 0", eigenvalue="1.995"), "correct correct"),
        ("eigenvector-test", DOUBLED, dict(Av="1, 5, 0", eigenvalue="3"), "incorrect incorrect"),
    ],
)
def test_the_rest_of_what_the_core_kinds_share(name, givens, answers, expected):
    assert outcomes(name, givens, answers) == expected


@pytest.mark.parametrize(
    ("ddof", "statement", "other_std", "advice"),
    [
        (1, "sample statistics, which divide by m - 1.", "2", "You divided by m, but this problem divides by m − 1."),
        (0, "population statistics, which divide by m.", "√8", "You divided by m − 1, but this problem divides by m."),
    ],
)
def test_the_divisor_is_named_rightly(ddof, statement, other_std, advice):
    table = workbook.problem("standardize-columns", X="[1; 5]", ddof=ddof)
    assert statement in " ".join(str(table).split())
    assert table.check(stds=other_std)["stds"].message == advice
    vector = workbook.problem("standardize", u="1, 5", ddof=ddof)
    assert vector.check(z=f"(-2, 2)/{other_std}")["z"].message == advice


# For A = [1 2; 3 4], each u is Av/σ on a calculator. The true U is [0.405 -0.915; 0.915 0.405].
ROUNDED_V, WORKED_U = "[0.576 0.817; 0.817 -0.576]", "[0.404 -0.915; 0.914 0.402]"


@pytest.mark.parametrize(
    ("A", "answers", "expected"),
    [
        ("[1 2; 3 4]", dict(U=WORKED_U, V=ROUNDED_V), "correct correct"),
        (
            "[1 2; 3 4]",
            dict(singular_values="5.46, 0.366", U="[0.405 -0.915; 0.915 0.402]", V=ROUNDED_V),
            "correct correct correct",
        ),
        ("[1 2; 3 4]", dict(U=WORKED_U), "incorrect"),
        ("[1 2; 3 4]", dict(U="[0.404 -0.915; 0.914 0.400]", V=ROUNDED_V), "incorrect correct"),
        ("[1 2; 3 4]", dict(U="[0.404 0.915; 0.914 -0.402]", V=ROUNDED_V), "incorrect correct"),
        ("[1 2; 3 4]", dict(U="[0.404 -0.915; 0.914]", V=ROUNDED_V), "unclear correct"),
        ("[1 2; 3 4]", dict(U="[0.405 -0.918; 0.916 0.393]", V="[0.576 0.816; 0.819 -0.576]"), "incorrect incorrect"),
        # The column past the rank is judged as it stands.
        ("[1 2; 3 4; 0 0]", dict(U="[0.404 -0.915 0; 0.914 0.402 0; 0 0 -1]", V=ROUNDED_V), "correct correct"),
        ("[1 2; 3 4; 0 0]", dict(U="[0.404 -0.915 0; 0.914 0.402 0; 0 0 2]", V=ROUNDED_V), "incorrect correct"),
        ("[1 2; 3 4; 0 0]", dict(U="[0.404 -0.915 1; 0.914 0.402 0; 0 0 0]", V=ROUNDED_V), "incorrect correct"),
        # Here σ₂ is 0.0005, so the rounding of V swamps u₂.
        ("[1 1; 1 1.001]", dict(U="[0.707 0; 0.707 -1.41]", V="[0.707 0.707; 0.707 -0.707]"), "incorrect correct"),
    ],
)
def test_u_may_be_worked_from_the_students_own_rounded_v(A, answers, expected):
    assert outcomes("svd", dict(A=A), answers) == expected


@pytest.mark.parametrize(
    ("V", "is_told"),
    [
        ("[0.4026 0.9154; 0.9154 -0.4026]", True),  # from λ = 22.64; the true entries are 0.40266 and 0.91535
        ("[0.4126 0.9109; 0.9109 -0.4126]", False),
        ("[4026/10000 9154/10000; 9154/10000 -4026/10000]", False),
    ],
)
def test_a_factor_that_just_misses_is_told_to_keep_more_digits(V, is_told):
    mark = workbook.problem("svd", A="[0 4; -3 -2]").check(V=V)["V"]
    assert mark.verdict == "incorrect" and "not an eigenvector" in mark.message
    assert ("more digits" in mark.message) == is_told


@pytest.mark.parametrize(("U", "is_told"), [("[1 0; 0 1; 0 0]", False), ("[1 0 0 1]", True)])
def test_semicolons_are_advised_only_where_there_are_none(U, is_told):
    mark = workbook.problem("svd", A="[2 0; 0 1; 0 0]").check(U=U)["U"]
    assert mark.verdict == "unclear" and (";" in mark.message) == is_told


@pytest.mark.parametrize(
    ("name", "givens", "decimals"),
    [
        ("least-squares", dict(A="[1 1.2; 1 2.5; 1 3.1; 1 4.7]", c="2.1 4.4 6.3 9.4"), ["-0.540774", "2.11853"]),
        ("diagonalize", dict(A="[1 2; 3 4]"), ["5.37228, -0.372281"]),
        ("svd", dict(A="[2 1; 1 3; 0 1]"), ["3.71900", "1.47277"]),
    ],
)
def test_unwieldy_answers_are_given_as_decimals_too(name, givens, decimals):
    last = str(workbook.problem(name, **givens).solution[-1])
    assert "calculator" in last and all(x in last for x in decimals), last


@pytest.mark.parametrize("name", CORE)
def test_answers_that_are_found_by_hand_are_not(name):
    assert "calculator" not in str(workbook.problem(name, seed=1).solution)


def test_versions_of_a_two_fold_line_differ_in_their_training_errors():
    kind = workbook.problem("k-fold").kind
    problems = [kind.from_seed(seed, case=dict(sizes=(3, 3), model="line")) for seed in range(12)]
    assert len({frozenset(problem.answers["train_rms"]) for problem in problems}) >= 5
