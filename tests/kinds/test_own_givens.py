"""The core kinds on numbers that nobody chose to be neat."""

from fractions import Fraction
from random import Random

import numpy as np
import pytest
from sympy import Matrix, Rational, sqrt

import workbook
from tests.kinds import contract

CORE = [
    "inverse",
    "diagonalize",
    "standardize",
    "project",
    "projection-matrix",
    "least-squares",
    "rms",
    "k-fold",
    "svd",
    "four-subspaces",
]
ENTRIES = {
    "sparse": lambda rng: rng.choice((0, 0, 0, 1, 1, -1)),
    "whole": lambda rng: rng.randint(-9, 9),
    "fractions": lambda rng: Rational(rng.randint(-5, 5), rng.randint(1, 4)),
    "decimals": lambda rng: Rational(rng.randint(-999, 999), 100),
    "roots": lambda rng: rng.choice((0, 1, -1, 2, sqrt(2), -sqrt(2), sqrt(3), 1 + sqrt(5))),
}


def arbitrary_givens(name, rng, entry, largest=4):
    m, n = rng.randint(1, largest), rng.randint(1, largest)
    m = {"inverse": n, "diagonalize": n, "k-fold": m + 1, "standardize": m + 1}.get(name, m)
    A, c = (Matrix(m, cols, lambda i, j: entry(rng)) for cols in (n, 1))
    if name == "standardize":
        return {"u": c.col_join(Matrix([c[0] + 1])), "ddof": rng.randint(0, 1)}
    folds = {"folds": [1, 2, *rng.choices((1, 2, 3), k=m - 2)]} if name == "k-fold" else {}
    return {"A": A} | ({"c": c} if name in ("project", "least-squares", "rms", "k-fold") else {}) | folds


def holds_up(problem):
    contract.check_independently(problem)
    marks = problem.check(**problem.key)
    assert {mark.verdict for mark in marks.values()} == {"correct"}, (problem.written_givens, marks)
    contract.check_rebuilding(problem)
    contract.check_text(problem)
    assert "Check" in str(problem.solution)


@pytest.mark.parametrize("seeds", [range(2), pytest.param(range(2, 14), marks=pytest.mark.slow)], ids=["few", "many"])
@pytest.mark.parametrize("name", CORE)
def test_arbitrary_matrices_agree_with_numpy(name, seeds):
    for seed in seeds:
        for sort, entry in ENTRIES.items():
            holds_up(workbook.problem(name, **arbitrary_givens(name, Random(f"{name}{sort}{seed}"), entry)))


@pytest.mark.parametrize("name", [name for name in CORE if name != "standardize"])
def test_a_zero_matrix(name):
    holds_up(workbook.problem(name, **arbitrary_givens(name, Random(1), lambda rng: 0)))


@pytest.mark.parametrize(
    "A", ["[1 -1; 1 1]", "[1 1; 1 0]", "[0 1 0; 0 0 1; 2 0 0]", "[sqrt(2) 1; 0 sqrt(2)]", "[5 0; 0 5]", "[7]"]
)
def test_awkward_eigenvalues(A):
    holds_up(workbook.problem("diagonalize", A=A))


def test_nested_roots_stay_exact():
    problem = workbook.problem("svd", A="[2 4; 1 3]")
    assert "." not in problem.key["singular_values"]
    for typed, verdict in [("sqrt(15 - sqrt(221))", "correct"), ("sqrt(15 - sqrt(221)) + 10^-60", "incorrect")]:
        assert problem.check(singular_values=f"sqrt(15 + sqrt(221)), {typed}")["singular_values"].verdict == verdict


def test_a_generic_svd_is_shown_in_labelled_decimals():
    A = [[1, 2, 3], [4, 5, 6], [7, 8, 10]]
    solution = str(workbook.problem("svd", A=A).solution)
    assert "rounded to 6 significant digits" in solution and "≈" in solution and "√" not in solution
    assert all(f"{value:#.6g}" in solution for value in np.linalg.svd(A, compute_uv=False))


@pytest.mark.parametrize(
    "A", ["[0.1 1/2]", [[0.1, Fraction(1, 2)]], np.array([[0.1, 0.5]]), Matrix([[Rational(1, 10), 0.5]])]
)
def test_decimals_are_read_exactly_from_any_source(A):
    assert workbook.problem("svd", A=A).givens["A"] == Matrix([[Rational(1, 10), Rational(1, 2)]])


@pytest.mark.parametrize(
    ("name", "givens", "cause"),
    [
        ("inverse", {"A": "[1 2 3; 4 5 6]"}, "square"),
        ("inverse", {"A": np.eye(9)}, "workbook fit"),
        ("inverse", {"A": "[1 i; 0 1]"}, "real"),
        ("inverse", {"A": "[1e16]"}, "units"),
        ("inverse", {"A": "[1e-21]"}, "units"),
        ("inverse", {"A": "[0." + "7" * 41 + "]"}, "40 digits"),
        ("inverse", {"A": "[1 2; 3]"}, "^A: "),
        ("inverse", {"a": "[1]"}, "Did you mean A"),
        ("standardize", {"u": [2, 2, 2]}, "constant"),
        ("standardize", {"u": [2]}, "at least two"),
        ("standardize", {"u": list(range(61))}, "limit is 60"),
        ("standardize", {"u": [1, 2], "ddof": 2}, "0 to 1"),
        ("least-squares", {"A": "[1; 2]"}, "needs c"),
        ("least-squares", {"A": "[1; 2]", "c": [1, 2, 3]}, "^c has 3 entries but A has 2 rows"),
        ("project", {"A": "[1; 2]", "c": [1]}, "^c has 1 entry but A has 2 rows"),
        ("rms", {"A": "[1; 2]", "c": [1, 2, 3]}, "^c has 3 entries but A has 2 rows"),
        ("rms", {"A": "[1; 2]", "c": [1, 2], "w": [1, 2]}, "^w has 2 entries but A has 1 column"),
        ("k-fold", {"A": "[1; 2]", "c": [1, 2, 3], "folds": [1, 2]}, "^c has 3 entries but A has 2 rows"),
        ("k-fold", {"A": "[1; 2]", "c": [1, 2], "folds": [1, 1000]}, "number of its fold"),
        ("k-fold", {"A": "[1; 2]", "c": [1, 2], "folds": [1, 1]}, "one fold"),
        ("k-fold", {"A": "[1; 2]", "c": [1, 2], "folds": [1, 1.5]}, "number of its fold"),
        ("k-fold", {"A": "[1; 2]", "c": [1, 2], "folds": [1, 2, 3]}, "folds has 3"),
        ("standardize-columns", {"X": "[1 2]"}, "no spread"),
        ("choose-model", {"train": [-1, 2], "test": [3, 4]}, "train .* cannot be negative"),
        ("svd", {"A": "[1]", "seed": 1}, "not both"),
        ("svd", {"level": 4}, "1, 2 or 3"),
        ("sdv", {}, "Did you mean svd"),
    ],
)
def test_givens_that_make_no_problem_get_the_reason(name, givens, cause):
    with pytest.raises(workbook.InputError, match=cause):
        workbook.problem(name, **givens)
