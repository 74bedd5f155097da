"""Output as R 4, Octave 10, MATLAB, Mathematica and spreadsheets print it, with all that surrounds the numbers."""

import array
from collections import deque

import numpy as np
import pytest
import sympy

from tests.reading.values import cases, exact, values
from workbook.answers import reading

VECTORS = {
    "[5, -3]": [
        *["  [,1]\n     5\nx   -3", "    x \n 5 -3 ", "x1 x2 \n 5 -3 ", " 1  2 \n 5 -3 ", " 1 \n 5 \n 2 \n-3 "],
        "\nCall:\nlm(formula = y ~ x)\n\nCoefficients:\n(Intercept)            x  \n          5           -3  \n\n",
        '     [,1]\n[1,]  5\n[2,] -3\nattr(,"scaled:center")\n[1] 2.333333\nattr(,"scaled:scale")\n[1] 1.527525',
        *["(Intercept)  I(x^2) \n 5  -3 ", "$d\n[1]  5 -3", "## [1]  5 -3", "#> [1]  5 -3", "> w\n[1]  5 -3"],
        *["c(5L, -3L)", "c(a=5, b=-3)", "as.matrix(c(5, -3))", "matrix(c(5, -3))", "w\n5\n-3", "[1,] 5 -3"],
        *[
            "w = 2×1 double\n     5\n    -3",
            "w = 2x1\n\n     5\n    -3\n",
            "0.5.*[10 -6]",
            ">> A\\c\n\nans =\n\n 5\n -3",
        ],
        *[">>> w[:2]\narray([ 5., -3.])", "In [3]: w\nOut[3]: array([ 5., -3.])", ">>> np.array([5,\n -3])"],
        *["np.array([5, -3], float)", "np.r_[5, -3]", "np.array([5, -3])[:, None]", "np.array([5,-3]).reshape((2, 1))"],
        *["{x -> 5, y -> -3}", "{{w[1] -> 5, w[2] -> -3}}", "{w0: 5, w1: -3}", "x → 5, y → -3"],
        *["[5, -3]T", "(5, -3) transposed", "[5 -3]''", "w = (A'A)^-1 A'c = [5; -3]", "(1/6)[30; -18] = [5; -3]"],
        *[r"\begin{bmatrix}\hphantom{-}5\\{-3}\end{bmatrix}", r"\begin{bmatrix*}[r]5\newline -3\end{bmatrix*}"],
        r"\begin{align*} w &= (5, -3) \end{align*}",
    ],
    "[1/3, 2/3]": ["(0.33, 0.67) ≈ (1/3, 2/3)", "(1, 2)/3 ≈ (0.34, 0.66)"],
    "[1234.5, -2000, 300]": ["1,234.50\t-2,000\t300.00", "1,234.5\n-2,000.0\n300"],
    "[0, 0, 0]": ["0", "zero", "the zero vector"],
    "[(1 + sqrt(5))/2, sqrt(3)*I]": [
        "{1/2 (1 + Sqrt[5]), I Sqrt[3]}",
        "{(2 (1 + Sqrt[5]))/4, (3 I Sqrt[3])/3}",
        r"\left[\frac{\sqrt{4} \left(1 + \sqrt{5}\right)}{4}, \sqrt{3} i\right]",
    ],
}

MATRICES = {
    "[[3, 4], [5, 6]]": [
        *[
            "    x\n  3 4\nx 5 6",
            "  X1 X2\n1  3  4\n2  5  6",
            "  a b\na 3 4\nb 5 6",
            "x\ty\n3\t4\n5\t6",
            "x,y\n3,4\n5,6",
        ],
        *["##      [,1] [,2]\n## [1,]    3    4\n## [2,]    5    6", "> A\n     [,1] [,2]\n[1,] 3 4\n[2,] 5 6"],
        *["ans = 2×2    \n\n    3   4\n    5   6\n", ">> A\n\nA =\n\n 3 4\n 5 6\n\n>> ", ">> A = [3 4\n5 6]"],
        *["np.array([3, 4, 5, 6]).reshape(2, 2)", "A^-1 = 1/2 [6 8; 10 12] = [3 4; 5 6]", "[3 5; 4 6]T"],
        *["[[3, 4],  # row one\n [5, 6]]", "[3,4;...\n5,6]"],
    ],
    "[[1, 4], [2, 6]]": ["x y\n1 4\n2 6"],
    "[[1, 4], [I, 6]]": ["1 4\ni 6"],
    "[[I, pi], [1, 2]]": ["i pi\n1 2"],
    "[[5, 0], [0, 2]]": ["D =\n\nDiagonal Matrix\n\n   5   0\n   0   2\n", "Diagonal([5, 2])", "Matrix.diag(5, 2)"],
    "[[0, 0, 0], [0, 0, 0]]": ["0", "the zero matrix", "zeros(2, 3)"],
}

EIGENVALUES = {
    "[2, 3]": [
        *["eigen() decomposition\n$values\n[1] 2 3", "{{x -> 2}, {x -> 3}}", "x == 2 || x == 3", "FiniteSet(2, 3)"],
        *["dict_keys([2, 3])", "λ ∈ {2, 3}", "λ1: 2, λ2: 3", r"\lambda_1=2\text{ and }\lambda_2=3", "diag(2, 3)"],
        *[{2: 1, 3: 1}, {2: 1, 3: 1}.keys(), sympy.FiniteSet(2, 3), sympy.Dict({2: 1, 3: 1}), "4/2 ≈ 2.0, 6/2 ≈ 3.0"],
    ],
    "[2, 2, 3]": ["2 (2x), 3", "2 (two times), 3", {2: 2, 3: 1}],
    "[1 + 2*I, 1 - 2*I]": ["λ± = 1 ± 2i", "1 plus or minus 2i", "[1] 1+2i 1-2i", "e =\n\n   1 + 2i\n   1 - 2i\n"],
}

NUMBERS = {
    "-2": ["minus 2", "negative 2", "-2L", "it's -2", "-2 (exact)", "ans = (sym) -2", "mpf('-2')", "-4/2 (about -2.0)"],
    "3645000": ["3 645 000"],
    "2": ["two", "rank 2", "✓4", r"\surd 4", "square root of 4", "Float('2.0', precision=53)", "4/2 ~ 2.0"],
    "(1 + sqrt(5))/2": ["1/2 (1 + Sqrt[5])"],
}


@pytest.mark.parametrize(("text", "value"), cases(VECTORS))
def test_vectors(text, value):
    assert values(reading.read_vector(text, len(exact(value)))) == exact(value)


@pytest.mark.parametrize(("text", "value"), cases(MATRICES))
def test_matrices(text, value):
    assert values(reading.read_matrix(text, sympy.Matrix(exact(value)).shape)) == exact(value)


@pytest.mark.parametrize(("text", "value"), cases(EIGENVALUES))
def test_eigenvalues(text, value):
    assert values(reading.read_values(text, len(exact(value)))) == exact(value)


@pytest.mark.parametrize(("text", "value"), cases(NUMBERS))
def test_numbers(text, value):
    assert values(reading.read_number(text)) == exact(value)


@pytest.mark.parametrize("text", ["    \n[1,]\n[2,]", "<2 x 0 matrix>", "Empty sym: 2-by-0", "ans = [](2x0)"])
def test_a_matrix_without_columns(text):
    assert reading.means_none(text)


@pytest.mark.parametrize(
    "listed",
    [deque([5, -3]), array.array("d", [5, -3]), {"a": 5, "b": -3}.values(), np.float32([5, -3]), range(5, -4, -8)],
)
def test_any_sequence_is_a_vector(listed):
    assert values(reading.read_vector(listed)) == [5, -3]
