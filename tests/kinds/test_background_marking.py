"""Marks and steps at the edges of some kinds, above all where a student goes on from a rounded or wrong answer."""

import pytest

import workbook
from workbook.text import PLAIN

STEP = dict(X="[1 0; 1 1; 1 2]", y=[1, 5, 4], before=[0, 0], after="[5/3, 13/6]")


@pytest.mark.parametrize(
    ("name", "givens", "rounded", "wrong"),
    [
        ("inverse", dict(A="[1 2; 2 4]"), dict(det="1e-16"), dict(inverse="1e16 * [4 -2; -2 1]")),
        ("definiteness", dict(A="[1 1; 1 1]"), dict(eigenvalues="2, 1.1e-16"), dict(definiteness="a")),
        (
            "eigenvector-test",
            dict(A="[1/3 0; 0 1/3]", v=[1, 2]),
            dict(Av="0.333, 0.667"),
            dict(is_eigenvector="no", eigenvalue="none"),
        ),
        ("eigenvalue-rules", dict(known=[2, 3], trace=5), dict(last="1e-16"), dict(of_inverse="1/2, 1/3, 1e16")),
        ("descent-convergence", dict(X="[1; 1; 1; 3]", alpha="2/3"), dict(limit="0.667"), dict(converges="yes")),
        ("orthonormal-columns", dict(Q="[0.6; 0.8]"), dict(QtQ="0.9999999999999999"), dict(facts="none")),
        ("matrix-laws", dict(A="[1/3 0; 0 1]", B="[1 0; 0 2]"), dict(AB="[0.333 0; 0 2]"), dict(commute="no")),
        (
            "hypothesis",
            dict(features=[[1], [2]], y=[1, 0], theta="0, 1/3"),
            dict(predictions="0.333, 0.6667"),
            dict(intercept="a"),
        ),
        (
            "feature-scaling",
            dict(X="[3 0; 0 2]", feature=1, divisor="9/4"),
            dict(ratio="2.2500000000001"),
            dict(helps="yes"),
        ),
    ],
)
def test_rounding_an_earlier_part_does_not_make_a_wrong_conclusion_right(name, givens, rounded, wrong):
    marks = workbook.problem(name, **givens).check(**rounded, **wrong)
    verdicts = {part: mark.verdict for part, mark in marks.items()}
    assert verdicts == dict.fromkeys(rounded, "correct") | dict.fromkeys(wrong, "incorrect")


@pytest.mark.parametrize(
    ("name", "givens", "answers", "verdict", "mistake"),
    [
        (
            "inner-and-outer",
            dict(u=[1, 4], v=[3, 2]),
            dict(outer="[3 12; 2 8]", image="51, 34"),
            "follow-through",
            None,
        ),
        ("inner-and-outer", dict(u=[1, 4], v=[3, 2]), dict(inner="10", image="10, 40"), "follow-through", None),
        (
            "inner-and-outer",
            dict(u=[1, 4], v=[3, 2]),
            dict(inner="10", outer="[3 12; 2 8]", image="10, 40"),
            "follow-through",
            None,
        ),
        ("recover-step", STEP, dict(gradient="-10, -13", rate="1/6"), "follow-through", None),
        ("recover-step", STEP, dict(gradient="-6.67, -8.67", rate="0.2499"), "follow-through", None),
        ("recover-step", STEP, dict(gradient="-10, -4.33", rate="1/6"), "incorrect", None),
        (
            "orthogonal-diagonalization",
            dict(A="[10 1; 1 11]"),
            dict(eigenvalues="11.62, 9.38", Q="[0.5253 0.5257; 0.8509 0.8507]"),
            "incorrect",
            None,
        ),
        (
            "orthogonal-diagonalization",
            dict(A="[100 0.1; 0.1 100.2]"),
            dict(eigenvalues="99.96, 100.24", Q="[0.9285 0.9285; -0.3714 -0.3714]"),
            "incorrect",
            None,
        ),
        ("error-measures", dict(known="sse", value=36, m=4), dict(norm="18", rms="9"), "follow-through", None),
        ("defective-parameter", dict(A="[6 0; -1 2]", row=1, column=2), dict(repeated="4, 4"), "correct", None),
        ("defective-parameter", dict(A="[6 0; -1 2]", row=1, column=2), dict(repeated="4, 3"), "incorrect", None),
        ("defective-parameter", dict(A="[0 1; -16 -7]", row=1, column=1), dict(k="1"), "incorrect", "root-missed"),
        ("definiteness", dict(A="[-1 4; 4 -7]"), dict(eigenvalues="-1, -7"), "incorrect", "diagonal-entries"),
        (
            "dependent-columns",
            dict(A="[0 1 5; 2 -3 3; 1 1 3]", row=1, column=1),
            dict(det="28 - 12k"),
            "incorrect",
            "cofactor-signs",
        ),
        ("inverse", dict(A="[1 2; 3 4]"), dict(det="2"), "incorrect", "sign-reversed"),
        (
            "solve-with-inverse",
            dict(A="[3 1; 4 2]", b=[5, 8]),
            dict(change="2, 0"),
            "incorrect",
            "new-solution-for-change",
        ),
        ("learning-rate", dict(costs="[9 9 9; 2 5 10; 1 1 20]"), dict(ranking="b, a, c"), "correct", None),
        ("simplify-product", dict(formula="(A B)^T"), dict(simplified="A^T B^T"), "incorrect", "order-not-reversed"),
        ("simplify-product", dict(formula="(A B)^T"), dict(simplified="(A B)^T"), "unclear", None),
        ("dependent-columns", dict(A="[0 3; 1 2]", row=1, column=1), dict(x="0, 0"), "incorrect", "zero-vector"),
        (
            "dependent-columns",
            dict(A="[0 3; 1 2]", row=1, column=1),
            dict(det="2k + 3", k="-1.5"),
            "follow-through",
            None,
        ),
        (
            "learning-rate",
            dict(costs="[9 9 9; 8.9 3 7; 8.8 1 7.5; 8.7 1 8]"),
            dict(too_large="a"),
            "incorrect",
            "judged-by-last-cost",
        ),
        (
            "descent-convergence",
            dict(X="[2; 2]", alpha=1),
            dict(H="8", largest="8", limit="1/4"),
            "follow-through",
            None,
        ),
        (
            "descent-or-normal-equation",
            dict(examples=50, features=3, steps=10),
            dict(X_shape="50 x 3", descent="1500"),
            "follow-through",
            None,
        ),
    ],
)
def test_the_last_answer_gets_its_mark(name, givens, answers, verdict, mistake):
    *_, mark = workbook.problem(name, **givens).check(**answers).values()
    assert (mark.verdict, mark.mistake) == (verdict, mistake)


def test_runs_that_overtake_each_other_are_not_ranked():
    with pytest.raises(workbook.InputError, match="stays ahead"):
        workbook.problem("learning-rate", costs="[9 9 9; 3 6 10; 2.9 1 20]")


@pytest.mark.parametrize(
    ("A", "working"),
    [
        ("[0 0 -1; 1 -3 -7; 2 0 3]", ["column 2", "(λ + 3)(λ² - 3λ + 2)"]),
        ("[8 2 2; 2 8 -2; 2 -2 8]", ["60 + 60 + 60", "dividing by λ - 4 leaves λ² - 20λ + 100"]),
    ],
)
def test_the_solution_shows_how_to_factor_a_cubic(A, working):
    step = PLAIN.render(workbook.problem("diagonalize", A=A).solution[0])
    assert [line for line in working if line not in step] == []


@pytest.mark.parametrize(
    ("name", "givens", "rounded", "later"),
    [
        ("inverse", dict(A="[1/3 0; 0 1]"), dict(det="0.333"), dict(inverse="[3.003 0; 0 1.001]")),
        ("recover-step", STEP, dict(gradient="-3.33, -4.33"), dict(rate="0.50050")),
        ("recover-step", STEP, dict(gradient="-3.33, -4.33"), dict(rate="0.50038")),
        ("eigenvector-test", dict(A="[2 0; 0 2]", v="1/3, 2/3"), dict(Av="0.667, 1.33"), dict(eigenvalue="1.995")),
        ("dependent-columns", dict(A="[0 1; 1 3]", row=1, column=1), dict(k="0.333"), dict(x="-3.003, 1")),
        ("diagonalize", dict(A="[1 2; 3 4]"), dict(eigenvalues="5.37, -0.372"), dict(P="[1 1; 2.185 -0.686]")),
        ("diagonalize", dict(A="[1 2; 3 4]"), dict(eigenvalues="5.37, -0.372"), dict(P="[1.370 -4.372; 3 3]")),
        (
            "orthogonal-diagonalization",
            dict(A="[10 1; 1 11]"),
            dict(eigenvalues="11.62, 9.38"),
            dict(Q="[0.5253 0.8499; 0.8509 -0.5269]"),
        ),
        ("error-measures", dict(known="sse", value=101, m=3), dict(norm="10.0"), dict(rms="5.774")),
        ("best-explained-column", dict(X="[1 1; 2 2; 3 4]"), dict(w_a="0.810", w_b="1.21"), dict(rms="0.277, 0.379")),
    ],
)
def test_a_part_may_be_worked_from_an_accepted_rounding(name, givens, rounded, later):
    problem = workbook.problem(name, **givens)
    assert {mark.verdict for mark in problem.check(**rounded, **later).values()} == {"correct"}
    assert {mark.verdict for mark in problem.check(**later).values()} != {"correct"}


@pytest.mark.parametrize(
    ("A", "eigenvalues", "P", "D", "verdicts"),
    [
        ("[1 2; 3 4]", "5.37, -0.372", "[1 1; 2.185 -0.686]", "[5.37 0; 0 -0.372]", "correct correct correct"),
        ("[1 2; 3 4]", "5.37, -0.372", "[1 1; 2.185 -0.686]", "[-0.372 0; 0 5.37]", "correct correct incorrect"),
        ("[1/3 0; 0 2/3]", "0.333, 0.667", "[0 1; 1 0]", "[0.333 0; 0 0.667]", "correct correct incorrect"),
        ("[1 1; 0 1.001]", "1, 1.001", "[1000 1; 1 0]", "[1 0; 0 1.001]", "correct correct incorrect"),
        ("[1 2; 3 4]", "5, -1", "[1 1; 2 -1]", "[5 0; 0 -1]", "incorrect incorrect follow-through"),
    ],
)
def test_only_rounding_excuses_an_inexact_eigenvector(A, eigenvalues, P, D, verdicts):
    marks = workbook.problem("diagonalize", A=A).check(eigenvalues=eigenvalues, P=P, D=D)
    assert [mark.verdict for mark in marks.values()] == verdicts.split()
