"""Marks and steps at the edges of the kinds on matrix basics, descent and eigenvalues."""

import pytest

import workbook
from workbook.text import PLAIN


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


def test_an_inverse_may_be_worked_from_a_rounded_determinant():
    marks = workbook.problem("inverse", A="[1/3 0; 0 1]").check(det="0.333", inverse="[3.003 0; 0 1.001]")
    assert marks["inverse"].verdict == "correct"
