import numpy as np
import pytest
import sympy

from workbook.answers.reading import means_none, read_vectors

PHRASES = [
    "NONE", "None.", "P = none", "d.n.e.", "doesn’t exist", "A is singular", "the matrix is not invertible",
    "non-invertible", "no inverse", "not diagonalisable", "Not diagonalizable over the reals", "defective",
    "none (singular)", "none, because A is singular", "N/A", "undefined", "no solution", "there is no inverse", "{ }",
    "[ ]", "()", "∅", "Ø", r"\emptyset", r"\{\}", r"\text{none}", "span{}", "empty set", "the empty basis",
    "ans =\n\n  2×0 empty double matrix", "Empty matrix: 2-by-0", "[](2x0)", "numeric(0)", "NULL", "EmptySet",
    "array([], shape=(2, 0), dtype=float64)", "Matrix(2, 0, [])", "set()", "ｎｏｎｅ", "A⁻¹ does not exist",
    "A^{-1} does not exist", "singular, det = 0", "no inverse exists", "np.array([])", "det = 0, so no inverse",
    "can't diagonalize", "there isn't one", "(none)", r"\nexists", "AB is undefined",
    "not diagonalizable, only one eigenvector", "none (only the zero vector)", "no, it is singular", "none!",
]  # fmt: skip

EMPTY = [
    None, [], (), np.empty((2, 0)), sympy.zeros(2, 0), sympy.EmptySet, "    \n[1,]\n[2,]", "<2 x 0 matrix>",
    "Empty sym: 2-by-0", "ans = [](2x0)",
]  # fmt: skip

SOMETHING = [
    "", " ", "0", "{0}", "(0, 0)", "not singular", "nonsingular", "invertible", "exists", "none or [1 2]", ")",
    "no, it is invertible", "null: 1, -1", "null (A)", "none, or maybe I", "singular, 2", "[1,]", "[1,] 2", r"\frac{",
]  # fmt: skip


@pytest.mark.parametrize("answer", PHRASES + EMPTY)
def test_ways_of_saying_none(answer):
    assert means_none(answer)
    assert read_vectors(answer, 2) == []


@pytest.mark.parametrize("answer", SOMETHING)
def test_what_does_not_say_none(answer):
    assert not means_none(answer)
