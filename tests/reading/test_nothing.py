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
    "not diagonalizable, only one eigenvector", "none (only the zero vector)", "no, it is singular", "none!", "no",
    "nil", "nothing", "impossible", "inconsistent", "incompatible", "neither", "none of them", "none of these",
    "none of the above", "singular matrix", "it's singular", "there is not one", "isn't invertible", "uninvertible",
    "not diagonable", "not possible", "not defined", "nonexistent", "not exist", "none exists", "empty list",
    "empty matrix", "the inverse does not exist", "this matrix has no inverse", "such a basis doesn't exist",
    "matrix A does not have an inverse", "it doesn't have one", "P and D do not exist", "the solution does not exist",
    "the product cannot be done", "AB does not exist", "A cannot be inverted", "can not multiply",
    "cannot be multiplied", "not diagonalizable over R", "not diagonalizable over the real numbers", "no such matrix",
    "no real pair", "no such P", "no basis", "no basis vectors", "no vectors", "no diagonalization",
    "none because it is singular", "none since it is singular", "none as it is singular", "singular so no inverse",
    "none. A is singular", "none - singular", "no (singular)", "no; P and D are undefined", "no; it is singular",
    "none because det = 0", "none since determinant is 0", "none as det(A) = 0", "det = 0, no inverse",
    "P = none, D = none", "A is square and the inverse is undefined", "det is zero, it is singular",
    "none because the rank is too low", "none since the rank is too low", "none as the rank is too low",
    "none. The rank is too low", "because det = 0, no inverse", "since det = 0, no inverse", "as det = 0, no inverse",
    "there's no inverse", "no (it is singular)", "no (P and D are undefined)",
]  # fmt: skip

EMPTY = [
    None, [], (), np.empty((2, 0)), sympy.zeros(2, 0), sympy.EmptySet, "    \n[1,]\n[2,]", "<2 x 0 matrix>",
    "Empty sym: 2-by-0", "ans = [](2x0)", "list()", "matrix()", "c()", "{∅}", "Matrix(0, 2, [])", "zeros(2, 0)",
    "np.zeros((0, 2))", "1×0 empty double row vector", "0×1 empty double column vector", r"\{\emptyset\}",
]  # fmt: skip

SOMETHING = [
    "", " ", "0", "{0}", "(0, 0)", "not singular", "nonsingular", "invertible", "exists", "none or [1 2]", ")",
    "no, it is invertible", "null: 1, -1", "null (A)", "none, or maybe I", "singular, 2", "[1,]", "[1,] 2", r"\frac{",
    "none, or I", "none, but I", "none, maybe I", "none, unless it is square", sympy.IndexedBase("a")[1],
    "P = I, D = none", "= I, D = none",
]  # fmt: skip


@pytest.mark.parametrize("answer", PHRASES + EMPTY)
def test_ways_of_saying_none(answer):
    assert means_none(answer)
    assert read_vectors(answer, 2) == []


@pytest.mark.parametrize("answer", SOMETHING)
def test_what_does_not_say_none(answer):
    assert not means_none(answer)
