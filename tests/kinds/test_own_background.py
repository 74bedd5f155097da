"""The kinds on matrix basics, descent and eigenvalues, on a student's own givens and as a student types."""

import pytest

import workbook
from tests.kinds import contract

LINE = {"X": "[1 0; 1 1; 1 2]", "y": [1, 5, 3]}
COSTS = "[9 9 9; 8.9 3 7; 8.8 1 7.5; 8.7 1 8]"


@pytest.mark.parametrize(
    ("name", "givens", "answers"),
    [
        ("product-shapes", dict(A="3x2", B="2 by 5"), dict(AB="3×5", BA="undefined")),
        ("product-shapes", dict(A=(4, 1), B="4 x 1", products="atb, abt"), dict(AtB="1x1", ABt="(4, 4)")),
        ("matrix-arithmetic", dict(A="[1 2; 3 4]", B="[5; 6]"), dict(transpose="[5 6]", result="17, 39")),
        ("matrix-arithmetic", dict(A="[1 2]", B="[0.5 0]", t=-2), dict(sum="[0 2]", result="1/2")),
        ("inner-and-outer", dict(u=[0, 0], v=[1, 2]), dict(inner="0", rank="0")),
        ("matrix-laws", dict(A="[2 0; 0 3]", B="[5 0; 0 7]"), dict(commute="yes", always="a and d")),
        ("dependent-columns", dict(A="[0 3; 1 2]", row=1, column=1), dict(det="2(k - 1.5)", k="k = 3/2", x="(4, -2)")),
        ("solve-with-inverse", dict(A="[3 1; 4 2]", b=[5, 8]), dict(x="1, 2", change="(1, -2)", why="a")),
        ("orthonormal-columns", dict(Q="[1 1; 1 -1]"), dict(QtQ="[2 0; 0 2]", facts="none")),
        ("orthonormal-columns", dict(Q="[1/sqrt(2); 1/sqrt(2)]"), dict(QtQ="1", QQt="1/2 [1 1; 1 1]", facts="a, d")),
        ("simplify-product", dict(formula="(A B^T)^-1 A"), dict(simplified="B^-T")),
        ("simplify-product", dict(formula="(2 A B)^-1"), dict(simplified="0.5 inv(B) inv(A)")),
        ("simplify-product", dict(formula="(A^T A)^T"), dict(simplified="A'A")),
        ("simplify-product", dict(formula="(A B)^-1 A B"), dict(simplified="I")),
        ("simplify-product", dict(formula="(P D P^-1)^3"), dict(simplified="P D^3 P^-1")),
        ("hypothesis", dict(features=[[0], [1], [2]], y=[1, 5, 3], theta=[0, 0]), dict(cost="5.83", intercept="a")),
        (
            "descent-or-normal-equation",
            dict(examples=1000, features=99, steps=110),
            dict(X_shape="1000 by 100", descent="1.1e7", direct="11*10^6", cheaper="c"),
        ),
        ("learning-rate", dict(costs=COSTS), dict(too_large="Run C", ranking="A, B, C", remedy="b")),
        ("descent-convergence", dict(X="[2; 2]", alpha=0.5), dict(limit="0.5", converges="no")),
        ("descent-convergence", dict(X="[1 1; 1 1]", alpha=0.9), dict(limit="1", converges="yes")),
        ("descent-convergence", dict(X=LINE["X"], alpha=0.5), dict(largest="(4 + sqrt(10))/3", limit="0.838")),
        ("feature-scaling", dict(X="[1 10; 1 -10]", feature=2, divisor=100), dict(new_ratio="100", helps="no")),
        ("feature-scaling", dict(X="[1e6 0; 0 1]", feature=1, divisor=3), dict(new_ratio="10^12/9")),
        ("recover-step", dict(LINE, before=[0, 0], after="[3/2, 11/6]"), dict(rate="0.5")),
        ("recover-step", dict(LINE, alpha=0.5, after="[3/2, 11/6]"), dict(start="(0, 0)")),
        ("eigenspace", dict(A="[5 0; 0 5]", eigenvalue=5), dict(basis="(1, 1), (1, 2)", dimension="2")),
        ("eigenvector-test", dict(A="[1 2; 3 4]", v=[0, 0]), dict(is_eigenvector="no", eigenvalue="none")),
        ("eigenvalue-rules", dict(known=[2, 3], det=0), dict(last="0", of_inverse="none")),
        ("defective-parameter", dict(A="[0 1; 1 2]", row=1, column=1), dict(k="none")),
        ("defective-parameter", dict(A="[0 1; 0 2]", row=1, column=1), dict(k="2", repeated="2")),
        ("matrix-power", dict(A="[1 1; 1 0]", power=20), dict(result="[10946 6765; 6765 4181]")),
        ("matrix-power", dict(A="[0 5/3; -1/2 4]", power=26), dict(eigenvalues="3.780, 0.2205")),
        ("matrix-power", dict(A="[4 1; 2 3]", power=100), dict(diagonal="5^100, 2^100")),
        ("matrix-power", dict(A="[0.5 0.4; 0.5 0.6]", power=100), dict(result="[0.444 0.444; 0.556 0.556]")),
        ("orthogonal-diagonalization", dict(A="[2 1; 1 2]"), dict(Q="[.707 .707; -.707 .707]", D="[1 0; 0 3]")),
        ("complex-eigenvalues", dict(A="[0 -1; 1 0]"), dict(eigenvalues="±i", modulus="1", z="i")),
    ],
)
def test_answers_worked_by_hand_are_correct(name, givens, answers):
    problem = workbook.problem(name, **givens)
    for typed in (answers, problem.key):
        marks = problem.check(**typed)
        assert {mark.verdict for mark in marks.values()} == {"correct"}, marks
    contract.check_rebuilding(problem)
    contract.check_text(problem)


@pytest.mark.parametrize(
    ("name", "givens", "cause"),
    [
        ("product-shapes", dict(A="3x2", B="2x2", products="ABC"), "shape of C"),
        ("product-shapes", dict(A="[1 2; 3 4]", B="2x2"), "rows x columns"),
        ("matrix-arithmetic", dict(A="[1 2 3]", B="[1 2]"), "neither"),
        ("dependent-columns", dict(A="[1 0; 0 1]", row=1, column=2), "never dependent"),
        ("dependent-columns", dict(A="[1 0; 0 1]", row=3, column=2), "no entry in row 3"),
        ("solve-with-inverse", dict(A="[1 2; 2 4]", b=[1, 2]), "singular"),
        ("simplify-product", dict(formula="(A + B)^T"), "no sum"),
        ("simplify-product", dict(formula="(0 A)^-1"), "no zero"),
        ("simplify-product", dict(formula="A Z"), "Use only A, B"),
        ("simplify-product", dict(formula="I"), "at least one matrix"),
        ("simplify-product", dict(formula="(A B)^9"), "limit is 16"),
        ("hypothesis", dict(features=LINE["X"], y=LINE["y"], theta=[1, 1]), "no column of ones"),
        ("learning-rate", dict(costs="[9 9 9; 8 7 6]"), "exactly one run"),
        ("learning-rate", dict(costs=COSTS, run="E"), "no run E"),
        ("descent-convergence", dict(X="[0; 0]", alpha=1), "all zeros"),
        ("feature-scaling", dict(X=LINE["X"], feature=1, divisor=2), "not perpendicular"),
        ("recover-step", dict(LINE, before=[0, 0], after=[1, 1]), "No positive learning rate"),
        ("recover-step", dict(X="[1]", y=[2], alpha=1, after=[2]), "cannot be undone"),
        ("eigenspace", dict(A="[1 2; 3 4]", eigenvalue=5.37), "not an eigenvalue"),
        ("matrix-power", dict(A="[1 1; 0 1]", power=5), "cannot be diagonalized"),
        ("matrix-power", dict(A="[20 0; 0 1]", power=100), "120 digits"),
        ("matrix-power", dict(A="[1 2; 3 4]", power=100), "40 digits"),
        ("orthonormal-columns", dict(Q="[0.7071; 0.7071]"), "may only be rounded"),
        ("orthonormal-columns", dict(Q="[0.7071 0.7071]"), "may only be rounded"),
        ("definiteness", dict(A="[1 2; 3 4]"), "symmetric"),
    ],
)
def test_givens_that_make_no_problem_get_the_reason(name, givens, cause):
    with pytest.raises(workbook.InputError, match=cause):
        workbook.problem(name, **givens)
