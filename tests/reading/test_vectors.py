import array
import re
from collections import deque

import numpy as np
import pytest

from tests.reading.tables import cases, exact, values
from workbook.answers.reading import Unclear, read_vector

SPELLINGS = {
    "[3/2, -3/2]": [
        "⟨1.5, −1.5⟩", "（１．５，－１．５）", "{3/2, -3/2}", "(3/2 -3/2)", "3/2 -3/2", "3/2; -3/2", "1.5\t-1.5",
        "(1½, -1½)", "[1 1/2, -1 1/2]", "[1 1/2 -1 1/2]", "(1,5; -1,5)", "1,5 -1,5", "1,5\n-1,5", "1,5\t-1,5",
        "[1,5, -1,5]", "[1,5000; -1,5000]", "3/2 [1 -1]", "3/2(1,-1)", "[1 -1]*1.5", "[1 -1] 1.5", "-3/2*[-1; 1]",
        "-(-1.5, 1.5)", "½(3, -3)ᵀ", "[3 -3]'/2", "[3 -3].'/2", "[3; -3]./2", "(3, -3)^t / 2", "([3, -3])/2",
        "w0 = 1.5, w1 = -1.5", "w₁ = 3/2, w₂ = −3/2", "x = 1.5\ny = -1.5", "(w0, w1) = (1.5, -1.5)", "1.5 and -1.5",
        "ŵ = (1.5, -1.5).", "A^T c = [1.5, -1.5]", "w* = (1.5, -1.5,)", "[1.5,\n -1.5]", "['3/2', '-3/2']",
        "w[0] = 1.5, w[1] = -1.5", "np.array([1.5, -1.5]).reshape(-1, 1)", "[1]  1.5 -1.5",
        "     [,1]\n[1,]  1.5\n[2,] -1.5", "(Intercept)      x \n   1.5   -1.5 ", "t(c(1.5, -1.5))",
        "[np.float64(1.5), np.float64(-1.5)]", "np.array([[1.5, -1.5]]).T", "Matrix([\n[ 3/2],\n[-3/2]])",
        "[Fraction(3, 2), Fraction(-3, 2)]", "⎡3/2 ⎤\n⎢    ⎥\n⎣-3/2⎦", "{{3/2}, {-(3/2)}}", "[3/2 ]\n[    ]\n[-3/2]",
        r"\left(\frac32,\ -\frac32\right)^\top", r"\langle 1.5, -1.5 \rangle", r"\frac{3}{2}\binom{1}{-1}",
        r"\vec{w} = \left[\begin{array}{r} 1.5 \\ -1.5 \\ \end{array}\right]", r"\frac{(3, -3)}{2}",
        "w =\n\n   1.0e+03 *\n\n    0.0015\n   -0.0015", "w = 2×1\n    1.5000\n   -1.5000", "transpose([1.5 -1.5])",
        "2-element Vector{Float64}:\n  1.5\n -1.5", "[ 1.5e+00 -1.5e+00]", "[[1.5]\n [-1.5]]", "[3/2, - 3/2]",
        "[1,5 -1,5]",
    ],
    "[1, 1/2]": ["[1 1/2]", "1 1/2", "(1 ½)", "1,1/2"],
    "[1, -2]": ["1 -2", "(1 -2)", "[2 - 1 -2]", "[2-1 -2]", "[3 -2, -2]", "1,-2"],
    "[1, 5]": ["1,5", "(1,5)"],
    "[1, 2, 3]": ["1,2,3", "[1, 2 3]", "1 2 3", "1,\t2,\t3", "[1] 1 2\n[3] 3", "Columns 1 through 2\n1 2\nColumn 3\n3"],
    "[1, sqrt(2)]": ["[1 sqrt(2)]", "(1 √2)", "[1 sqrt (2)]", "√2(1/√2, 1)", "[√2 2]/√2", "[1 Sqrt[2]]"],
    "[2*sqrt(5)/5, 3*sqrt(5)/5]": ["{(2 Sqrt[5])/5, (3 Sqrt[5])/5}", "1/sqrt(5) [2 3]", "1/√5(2,3)", "2 √5/5\n3 √5/5"],
    "[1 + 2*I, 3.5 - I]": ["[1. +2.j 3.5-1.j]", "1.0000 + 2.0000i   3.5000 - 1.0000i", "[1 +2i 3.5 -1i]"],
    "[1, 1, 1]": ["ones(3)", "ones(3, 1)", "np.ones((3,))"],
    "[1, 3/2]": ["[1 3/2]"],
    "[0, 1/2]": ["[0 1/2]"],
    "[1, 2]": [
        "[1 2]^(T)", "[1 2]^'", "np.array([1, 2]).transpose()", "+(1, 2)", "1\r2", "w0: 1 w1: 2", "x = √(1) and y = 2",
        "w = x1 = 1, x2 = 2", "w_{1,1} = 1, w_{1,2} = 2", "the weights are 1, 2", "(2, 4)T/2", "np.asarray([1, 2])",
        "tensor([1, 2])", "vector([1, 2])", "tuple([1, 2])", "MatrixForm[{1, 2}]", "np.array([1, 2])[:, np.newaxis]",
        "[2 4]./2", "w = (w0, w1) = (1, 2)", "np.asarray([1, 2]).reshape(2, 1)",
    ],
    "[1/2, 1]": ["(0,5)*[1 2]"],
    "[2, -2]": ["1 +1\t-2"],
    "[1, 5, 2, 5]": ["1,5, 2,5"],
    "[I, -I]": ["[1.j -1.j]"],
    "[10 + 20*I, 3]": ["[1.e+01 +2.e+01j 3.]"],
    "[3, 2*sqrt(3)]": ["[3 (2 √3)]"],
    "[pi, 2]": ["x = π, y = 2"],
    "[3, 4]": ["[(1 +\n2), 4]"],
    "[2*sqrt(3), 4*sqrt(3)]": ["(2 √3)(1, 2)"],
    "[2.5, sqrt(2)]": ["[2.5 Sqrt[2]]"],
    "[1/2, 1/3]": [r"\frac12\frac13"],
}  # fmt: skip

# As R 4, Octave 10, MATLAB, Mathematica and spreadsheets print them, with all that surrounds the numbers.
PRINTOUTS = {
    "[5, -3]": [
        "  [,1]\n     5\nx   -3", "    x \n 5 -3 ", "x1 x2 \n 5 -3 ", " 1  2 \n 5 -3 ", " 1 \n 5 \n 2 \n-3 ",
        "\nCall:\nlm(formula = y ~ x)\n\nCoefficients:\n(Intercept)            x  \n          5           -3  \n\n",
        '     [,1]\n[1,]  5\n[2,] -3\nattr(,"scaled:center")\n[1] 2.333333\nattr(,"scaled:scale")\n[1] 1.527525',
        "(Intercept)  I(x^2) \n 5  -3 ", "$d\n[1]  5 -3", "## [1]  5 -3", "#> [1]  5 -3", "> w\n[1]  5 -3",
        "c(5L, -3L)", "c(a=5, b=-3)", "as.matrix(c(5, -3))", "matrix(c(5, -3))", "w\n5\n-3", "[1,] 5 -3",
        "w = 2×1 double\n     5\n    -3", "w = 2x1\n\n     5\n    -3\n", "0.5.*[10 -6]", ">> A\\c\n\nans =\n\n 5\n -3",
        ">>> w[:2]\narray([ 5., -3.])", "In [3]: w\nOut[3]: array([ 5., -3.])", ">>> np.array([5,\n -3])",
        "np.array([5, -3], float)", "np.r_[5, -3]", "np.array([5, -3])[:, None]", "np.array([5,-3]).reshape((2, 1))",
        "{x -> 5, y -> -3}", "{{w[1] -> 5, w[2] -> -3}}", "{w0: 5, w1: -3}", "x → 5, y → -3", "[5, -3]T",
        "(5, -3) transposed", "[5 -3]''", "w = (A'A)^-1 A'c = [5; -3]", "(1/6)[30; -18] = [5; -3]",
        r"\begin{bmatrix}\hphantom{-}5\\{-3}\end{bmatrix}", r"\begin{bmatrix*}[r]5\newline -3\end{bmatrix*}",
        r"\begin{align*} w &= (5, -3) \end{align*}", "In[1]:= {5, -3}", "Columns 1 and 2\n5 -3", "Columns 1 to 2\n5 -3",
        "```python\n[5, -3]\n```", "            [,1]\n(Intercept)    5\nI(x^2)        -3", "[1] 5\n[2] -3",
        " 1  2 \r\n 5 -3 ",
    ],
    "[1/3, 2/3]": ["(0.33, 0.67) ≈ (1/3, 2/3)", "(1, 2)/3 ≈ (0.34, 0.66)"],
    "[1234.5, -2000, 300]": ["1,234.50\t-2,000\t300.00", "1,234.5\n-2,000.0\n300"],
    "[0, 0, 0]": ["0", "zero", "the zero vector"],
    "[(1 + sqrt(5))/2, sqrt(3)*I]": [
        "{1/2 (1 + Sqrt[5]), I Sqrt[3]}", "{(2 (1 + Sqrt[5]))/4, (3 I Sqrt[3])/3}",
        r"\left[\frac{\sqrt{4} \left(1 + \sqrt{5}\right)}{4}, \sqrt{3} i\right]",
        "Out[1]= {1/2 (1 + Sqrt[5]), I Sqrt[3]}",
    ],
    "[1234.5, 2000]": ["1,234.5\t2,000"],
    "[2*sqrt(2) + 2, 1]": ["{(1 + 1/Sqrt[2]) Sqrt[8], 1}"],
}  # fmt: skip

# Where no length is asked for, as in a given.
UNSIZED = {
    "[1, 2]": ["w0 = 1, w1 = 2", "fold1 = 1, fold2 = 2", np.ma.array([1, 2]), ["1", "2"]],
    "[5, -3]": [
        deque([5, -3]), array.array("d", [5, -3]), {"a": 5, "b": -3}.values(), np.float32([5, -3]), range(5, -4, -8),
    ],
    "[2*sqrt(3)]": ["(2 √3)"],
    "[2, sqrt(3)]": ["2 √3"],
    "[1, sqrt(2)]": ["[1 √2]"],
    "[1, sqrt(2), 3]": ["(1 √2 3)"],
    "[2*sqrt(3), 1 + sqrt(5)]": ["[(2 √3), (1 +√5)]"],
    "[1/2, -1]": ["(1 -2)/2"],
    "[1/2, 1/2]": ["(1 2/2)/2"],
    "[1/2, 1]": ["(1 2)/2"],
    "[1/2, -1, 3/2]": ["(1 -2 3)/2"],
    "[2, 3]": ["[sqrt (4), 3]"],
    "[3, 4]": ["1 +\n2, 4"],
    "[10, 20, 300, 4]": ["[10,20,300,\n 4]"],
    "[1, 2, 3]": ["1,2, 3"],
    "[3]": ["c(3)"],
    "[2, -2]": ["1 +1\t-2"],
    "[2*sqrt(3), 3*sqrt(2)]": ["(2 √3; 3 √2)"],
    "[10 + 20*I, 3]": ["[1.e+01 +2.e+01j 3.]"],
    "[sqrt(2) + sqrt(6)]": ["{(1 + Sqrt[3]) Sqrt[2]}"],
    "[3, 2*sqrt(3)]": ["[3 (2 √3)]"],
}  # fmt: skip

# Where two entries are asked for.
UNCLEAR = [
    "[1 2; 3 4]", "[1,2;3,4]", "[10,20; 30,40]", "(1,2), (3,4)", "[1,,2]", "[1, [2, 3]]", "[1, 2] + [3, 4]", "[]",
    "1 + 2[1, 2]", "[1, 2] - 1", "[1, 2]^-1", "[1, 2]^2", "1/[1, 2]", "sqrt([1, 2])", "1/2sqrt(2)[1, 1]",
    "[1, 1]/2sqrt(2)", "w1 = 1, w0 = 2", "slope = 1, intercept = 2", "[1, 2, ...]", "[1,000; 2,000]", "(1, 2) = (1, 3)",
    "(1, 2) = (1, 2, 0)", "1 2\n3 4", b"12", {1, 2}, "[1, 2] + 3", "[1, 2] +3", "(1, 2) = (12)", "(12) = (1, 2)",
    "[1,234.5 2,000]", "1,234.5 6", "1,5\t2.5", "[1, 2x 3]",
]  # fmt: skip

UNCLEAR_UNSIZED = [
    "[1, 2]*[3, 4]", "[1 [2, 3]]", "[[1 2\n3 4]]", ["1,5, 2,5"], "[1, 2, []]", "[(1, 2), []]", "[" + "1 2\n" * 20 + "]",
]  # fmt: skip

# Where two entries are asked for, but the commas cannot be decimal points.
AS_TYPED = {
    "[1/2, 3, 4]": ["1/2,3,4"],
    "[1, 2, 3, 4]": ["1,2,3, 4", "1,2,3,4"],
    "[1.5, 2, 3, 4]": ["1.5,2, 3,4"],
}


@pytest.mark.parametrize(("answer", "value"), cases(SPELLINGS, PRINTOUTS))
def test_a_vector(answer, value):
    assert values(read_vector(answer, len(exact(value)))) == exact(value)


@pytest.mark.parametrize(("answer", "value"), cases(UNSIZED))
def test_a_vector_of_any_length(answer, value):
    assert values(read_vector(answer)) == exact(value)


@pytest.mark.parametrize("answer", UNCLEAR)
def test_not_a_vector(answer):
    with pytest.raises(Unclear):
        read_vector(answer, 2)


@pytest.mark.parametrize("answer", UNCLEAR_UNSIZED)
def test_not_a_vector_of_any_length(answer):
    with pytest.raises(Unclear):
        read_vector(answer)


@pytest.mark.parametrize("text", ["[1, 2,3]", "[3/2, -3/2,0]", "[1 -2 3]", "(1 -2 3)", "[1 sqrt(2) 3]", "1,2,3"])
def test_a_vector_is_not_cut_to_the_length_asked_for(text):
    assert len(read_vector(text, 2)) == 3


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("1 2/2", "[1, 1]"),
        ("(1 2/2)", "[1, 1]"),
        ("(1 2/2)/2", "[1/2, 1/2]"),
        ("1 +\n2 4", "[3, 4]"),
        ("[3 (2 √3)]", "[3, 2*sqrt(3)]"),
    ],
)
def test_a_vector_is_not_stretched_to_the_length_asked_for(text, value):
    assert values(read_vector(text, 3)) == exact(value)


def test_with_no_size_to_go_by_commas_that_may_be_points_are_asked_about():
    with pytest.raises(Unclear, match=re.escape("Type “1.5, 2.5” or “1, 5, 2, 5”")):
        read_vector("1,5, 2,5")


@pytest.mark.parametrize(("text", "value"), cases(AS_TYPED))
def test_commas_beside_other_numbers_part_entries(text, value):
    assert values(read_vector(text, 2)) == exact(value)
