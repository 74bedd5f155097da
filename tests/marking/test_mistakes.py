"""Every known mistake of the core kinds, worked out apart from the kind that names it."""

import pytest

import workbook

LINE = {"A": "[1 0; 1 1; 1 2]", "c": "[6, 0, 3]"}  # w = (9/2, -3/2), p = (9/2, 3, 3/2), e = (3/2, -3, 3/2)
FOLDS = {"A": "[1; 1; 1; 1; 1]", "c": "[0, 2, 3, 7, 8]", "folds": "[1, 1, 2, 2, 2]"}  # w = 6, then 1
MISTAKES = [
    (
        "inverse",
        {"A": "[2 3; 5 4]"},
        [
            ("det", "23", "products-added"),
            ("det", "7", "sign-reversed"),
            ("inverse", "[4 -3; -5 2]", "determinant-left-out"),
            ("inverse", "[1/2 1/3; 1/5 1/4]", "entrywise-reciprocal"),
            ("inverse", "[4 3; 5 2]/-7", "adjugate-signs"),
            ("inverse", "[4 -5; -3 2]/-7", "adjugate-not-transposed"),
            ("inverse", "[2 -3; -5 4]/-7", "adjugate-not-swapped"),
        ],
    ),
    ("inverse", {"A": "[2 0; 5 4]"}, [("inverse", "[1/2 0; 1/5 1/4]", "entrywise-reciprocal")]),
    ("inverse", {"A": "[2 3; 4 6]"}, [("inverse", "[6 -3; -4 2]", "determinant-left-out")]),
    ("inverse", {"A": "[1 2 3; 4 5 6; 7 8 10]"}, [("det", "10", None), ("det", "-3", "correct")]),
    (
        "diagonalize",
        {"A": "[4 2; 1 3]"},
        [
            ("eigenvalues", "-2, -5", "signs-reversed"),
            ("eigenvalues", "1, 1", "row-reduced-first"),
            ("P", "none", None),
            ("D", "none", None),
        ],
    ),
    ("diagonalize", {"A": "[2 4; 3 6]"}, [("eigenvalues", "1, 0", "row-reduced-first")]),
    ("diagonalize", {"A": "[2 1 1; 1 2 1; 1 1 2]"}, [("D", "none", "repeated-means-defective")]),
    (
        "standardize",
        {"u": "[1, 2, 6]"},  # the mean is 3, and the squares about it add up to 14
        [
            ("mean", "9/2", "mean-over-m-minus-1"),
            ("centered", "2, 1, -3", "subtraction-reversed"),
            ("std", "√(14/3)", "wrong-divisor"),
            ("std", "7", "variance-for-deviation"),
            ("std", "14/3", "variance-for-deviation"),
            ("std", "√14", "norm-for-deviation"),
            ("std", "√(41/2)", "not-centred"),
            ("z", "(-2, -1, 3)/√(14/3)", "wrong-divisor"),
            ("z", "(-2, -1, 3)/7", "divided-by-variance"),
            ("z", "(-2, -1, 3)/√14", "divided-by-norm"),
            ("z", "(1, 2, 6)/√7", "not-centred"),
        ],
    ),
    ("standardize", {"u": "[1, 2, 6]", "ddof": 0}, [("std", "√7", "wrong-divisor")]),
    (
        "project",
        LINE,
        [
            ("w", "9, 6", "inverse-left-out"),
            ("w", "3, 6/5", "columns-one-at-a-time"),
            ("p", "9, 15, 21", "inverse-left-out"),
            ("p", "3/2, -3, 3/2", "error-for-projection"),
            ("p", "3, 21/5, 27/5", "columns-one-at-a-time"),
        ],
    ),
    (
        "project",
        {"A": "[3; 4]", "c": "[2, 1]"},
        [("w", "2", "length-not-squared"), ("p", "6, 8", "length-not-squared")],
    ),
    (
        "projection-matrix",
        {"A": LINE["A"]},
        [
            ("P", "[1 1 1; 1 2 3; 1 3 5]", "inverse-left-out"),
            ("P", "[1 -2 1; -2 4 -2; 1 -2 1]/6", "complement"),
            ("P", "[5 5 5; 5 8 11; 5 11 17]/15", "columns-one-at-a-time"),
        ],
    ),
    ("projection-matrix", {"A": "[3; 4]"}, [("P", "[9 12; 12 16]/5", "length-not-squared")]),
    (
        "least-squares",
        LINE,
        [
            ("w", "-3/2, 9/2", "weights-swapped"),
            ("w", "6/5", "no-column-of-ones"),
            ("w", "0, 6/5", "no-column-of-ones"),
        ],
    ),
    ("least-squares", {"A": "[2 0; 1 1; 1 2]", "c": LINE["c"]}, [("w", "0, 6/5", None)]),
    (
        "rms",
        LINE,
        [
            ("weights", "1, 1", None),
            ("e", "-3/2, 3, -3/2", "error-reversed"),
            ("e", "9/2, 3, 3/2", "predictions-for-error"),
            ("rms", "9/2", "no-root"),
            ("rms", "√(27/2)", "norm-for-rms"),
            ("rms", "√(27/2)/3", "norm-over-m"),
            ("rms", "√(27/4)", "wrong-divisor"),
            ("rms", "2", "mean-absolute-error"),
            ("rms", "√15", "rms-of-data"),
            ("rms", "27/2", "sum-of-squares"),
        ],
    ),
    ("least-squares", {"A": "[1; 1]", "c": "[1, 3]"}, [("w", "0", None)]),
    ("rms", LINE | {"w": "[1, 1]"}, [("e", "-5, 2, 0", "error-reversed"), ("e", "1, 2, 3", "predictions-for-error")]),
    ("rms", {"A": "[1 2; 1 2]", "c": "[2, 4]"}, [("weights", "3, 0", "correct"), ("weights", "3, 1", None)]),
    (
        "k-fold",
        FOLDS,  # the sums of squares are 14 and 2 in training, and 52 and 89 in testing
        [
            ("w1", "4", "fitted-on-all-rows"),
            ("w1", "1", "train-test-swapped"),
            ("train_rms", "14/3, 1", "no-root"),
            ("train_rms", "√26, √(89/3)", "train-test-swapped"),
            ("test_rms", "√(14/3), 1", "train-test-swapped"),
            ("test_rms", "√(52/5), √(89/5)", "divided-by-all-rows"),
            ("test_rms", "√10, √(26/3)", "fitted-on-all-rows"),
        ],
    ),
    (
        "svd",
        {"A": "[3 0; 4 5]"},
        [
            ("AtA", "[9 12; 12 41]", "product-reversed"),
            ("singular_values", "45, 5", "no-root"),
            ("singular_values", "√5, √45", "not-sorted"),
            ("singular_values", "-√45, √5", "negative-singular-value"),
            ("singular_values", "-√45, -√5", "negative-singular-value"),
            ("U", "[1 3; -3 1]/√10", "transposed"),
            ("V", "[1 -3; 3 1]/√10", "u-and-v-swapped"),
        ],
    ),
    ("svd", {"A": "diag(3, 2, 1)"}, [("singular_values", "3, 1, 2", "not-sorted")]),
    ("svd", {"A": "diag(4, 3, 2, 1)"}, [("singular_values", "1, 2, 3, 4", "not-sorted")]),
    (
        "four-subspaces",
        {"A": "[1 3; 2 6]"},
        [
            ("row_space", "(1, 2)", "row-space-for-column-space"),
            ("null_space", "(2, -1)", "null-spaces-swapped"),
            ("left_null_space", "(3, -1)", "null-spaces-swapped"),
        ],
    ),
]


@pytest.mark.parametrize(
    ("kind", "givens", "part", "typed", "expected"),
    [(kind, givens, *row) for kind, givens, rows in MISTAKES for row in rows],
)
def test_a_mistake_is_named(kind, givens, part, typed, expected):
    mark = workbook.problem(kind, **givens).check(**{part: typed})[part]
    assert (mark.verdict, mark.mistake) == (("correct", None) if expected == "correct" else ("incorrect", expected))
