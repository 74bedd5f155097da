from fractions import Fraction

import numpy as np
import pytest
import sympy
from sympy import Matrix

from tests.reading.tables import cases, exact, values
from workbook.answers.reading import Unclear, read_matrix

SPELLINGS = {
    "[[1, 2], [3, 4]]": [
        "(1 2; 3 4)", "1,2;3,4", "1,2\n3,4", "1;2\n3;4", "[1 2\n 3 4]", "[1 2;\n 3 4;]", "[1, 2,\n 3, 4]", "[1,2;3,4]",
        "((1,2),(3,4))", "[(1,2),(3,4)]", "[[1 2] [3 4]]", "[[1,2];[3,4]]", "[[1 2][3 4]]", "[1, 2]\n[3, 4]",
        "(1 2)\n(3 4)", "(1,3)\n(2,4)", "(1,3), (2,4)", "[1,3], [2,4]", "{(1,3), (2,4)}", "[1;3] [2;4]",
        "[[1;3], [2;4]]", "[(1,3)^T, (2,4)^T]", "[Matrix([[1],[3]]), Matrix([[2],[4]])]", "Matrix(2, 2, [1, 2, 3, 4])",
        "Matrix([[1, 2], [3, 4]])", "matrix([[1., 2.],\n        [3., 4.]])", "np.array([[1, 3], [2, 4]]).T",
        "Transpose[{{1, 3}, {2, 4}}]", "array([[1, 2],\n       [3, 4]], dtype=int32)", "np.matrix('1 2; 3 4')",
        "{{1,2},{3,4}} // MatrixForm", "matrix(c(1,3,2,4), nrow=2)", "matrix(c(1,2,3,4), 2, 2, byrow = TRUE)",
        "matrix(c(1,3,2,4), ncol = 2)", "cbind(c(1,3), c(2,4))", "rbind(c(1,2), c(3,4))",
        "     [,1] [,2]\n[1,]    1    2\n[2,]    3    4", "     [,1]\n[1,] 1\n[2,] 3\n     [,2]\n[1,] 2\n[2,] 4",
        "A =\n  Column 1\n\n 1\n 3\n\n  Column 2\n\n 2\n 4\n", "⎡1  2⎤\n⎢    ⎥\n⎣3  4⎦", "⎡1 2⎤\n⎣3 4⎦", "|1 2|\n|3 4|",
        "| 1 | 2 |\n| 3 | 4 |", "1\t2\t\n3\t4\t\n\n", r"\left[\begin{matrix}1 & 2\\3 & 4\end{matrix}\right]",
        r"\begin{array}{c|c}1&2\\[2pt]3&4\end{array}", "A^{-1} = [2 4; 6 8]/2", "A⁻¹ = 0.5 [2 4; 6 8]",
        "AᵀA = [1 2; 3 4]", "A'*A = [1 2; 3 4]", "1/2 *\n[2 4; 6 8]",
        "ans =\n\n   1.0e-03 *\n\n   1000 2000\n   3000 4000", "[1 2; ...\n 3 4]", "1/2 * (2 4; 6 8)",
        "2×2 Matrix{Int64}:\n 1  2\n 3  4", "```\n1 2\n3 4\n```", "matrix([1,2],[3,4])", "    a b\n[1,] 1 2\n[2,] 3 4",
        "[1 3][2 4]", "[1, 3]; [2, 4]", "(1, 3) and (2, 4)", "1 2\r3 4", "1 ;2;\n3;4;", "1;2\r\n3;4",
        "np.vstack([(1, 2), (3, 4)])", "np.vstack(([1, 2], [3, 4]))", "np.column_stack([(1, 3), (2, 4)])",
        "cbind(matrix(c(1, 3, 2, 4), 2))", "ImmutableDenseMatrix([[1, 2], [3, 4]])", "np.mat('1 2; 3 4')",
        "matrix(data = c(1, 3, 2, 4), nrow = 2)", "A = matrix(c(1, 3, 2, 4), nrow=2, byrow=F)", "set([(1, 3), (2, 4)])",
        "span({{1, 3}, {2, 4}})", "|1|2|\n|-|-|\n|3|4|", "[1  2]\n[    ]\n[3  4]", "⎡1 2⎤\r\n⎣3 4⎦",
        "vstack((1, 2), (3, 4))", "[1 3; 2 4]´",
    ],
    "[[1/2, 3/2], [5/2, 4]]": ["0,5\t1,5\n2,5\t4", "0,5;1,5\n2,5;4", "[0,5 1,5; 2,5 4]", "[½ 1½; 2½ 4]"],
    "[[2, 0], [0, 3]]": [
        "diag(2, 3)", "diag([2 3])", "np.diag([2, 3])", "DiagonalMatrix[{2, 3}]", "diag(c(2,3))",
        r"\operatorname{diag}(2,3)", "D = Diag(2,3)", "diag{2, 3}", "Diagonal Matrix\n\n 2 0\n 0 3", "diag(4, 6)/2",
        "np.diagflat([2, 3])",
    ],
    "[[1, 0], [0, 1]]": [
        "I", "I_2", "I₂", "eye(2)", "np.eye(2)", "identity", "IdentityMatrix[2]", "diag(1,1)", "the identity matrix",
        "Id", "np.identity(2)",
    ],
    "[[1/2, 0], [0, 1/2]]": ["I/2", "0.5I", "(1/2) I", "1/2*eye(2)", r"\frac12 I_2", "I_{2}/2"],
    "[[0, 0], [0, 0]]": ["zeros(2)", "np.zeros((2, 2))"],
    "[[sqrt(2)/2, -sqrt(2)/2], [1/2, 1]]": ["⎡√2   -√2 ⎤\n⎢──   ────⎥\n⎢2     2  ⎥\n⎢         ⎥\n⎣1/2   1  ⎦"],
    "[[1], [2]]": ["1 2", "(1, 2)", "[1; 2]"],
    "[[1, 2]]": ["1 2", "[[1, 2]]"],
    "[[1 - I/2]]": ["1 - I/2"],
    "[[3]]": ["3", "[3]"],
    "[[1, 3], [2, 4]]": ["[1 2][3 4]"],
    "[[1, 1], [1, 1]]": ["ones(2)"],
    "[[1], [1]]": ["ones(2)"],
    "[[3], [6]]": ["3(1, 2)"],
    "[[1, 2], [3, I]]": ["1 2\n3 I", "1 2; 3 i"],
    "[[1, 5, 2, 5]]": ["1,5, 2,5"],
    "[[pi, 0], [0, pi]]": ["pi I"],
    "[[1/2]]": ["pi/(2pi)"],
    "[[pi/2]]": ["pi/2"],
}  # fmt: skip

# As R 4, Octave 10, MATLAB, Mathematica and spreadsheets print them, with all that surrounds the numbers.
PRINTOUTS = {
    "[[3, 4], [5, 6]]": [
        "    x\n  3 4\nx 5 6", "  X1 X2\n1  3  4\n2  5  6", "  a b\na 3 4\nb 5 6", "x\ty\n3\t4\n5\t6", "x,y\n3,4\n5,6",
        "##      [,1] [,2]\n## [1,]    3    4\n## [2,]    5    6", "> A\n     [,1] [,2]\n[1,] 3 4\n[2,] 5 6",
        "ans = 2×2    \n\n    3   4\n    5   6\n", ">> A\n\nA =\n\n 3 4\n 5 6\n\n>> ", ">> A = [3 4\n5 6]",
        "np.array([3, 4, 5, 6]).reshape(2, 2)", "A^-1 = 1/2 [6 8; 10 12] = [3 4; 5 6]", "[3 5; 4 6]T",
        "[[3, 4],  # row one\n [5, 6]]", "[3,4;...\n5,6]", "  a\n1 3\n2 5\n  b\n1 4\n2 6",
        "$vectors\n     [,1] [,2]\n[1,] 3 4\n[2,] 5 6",
    ],
    "[[1, 4], [2, 6]]": ["x y\n1 4\n2 6"],
    "[[1, 4], [I, 6]]": ["1 4\ni 6"],
    "[[I, pi], [1, 2]]": ["i pi\n1 2"],
    "[[5, 0], [0, 2]]": ["D =\n\nDiagonal Matrix\n\n   5   0\n   0   2\n", "Diagonal([5, 2])", "Matrix.diag(5, 2)"],
    "[[0, 0, 0], [0, 0, 0]]": ["0", "the zero matrix", "zeros(2, 3)"],
    "[[1, 2], [I, 3]]": ["a b\n1 2\ni 3", "a b\n1 2\nj 3"],
    "[[1, 2], [pi, 3]]": ["a b\n1 2\npi 3"],
    "[[I, I], [1, 2]]": ["i i\n1 2", "j j\n1 2"],
    "[[pi, pi], [1, 2]]": ["pi pi\n1 2"],
    "[[(1 + sqrt(5))/2, 1], [2, 3]]": ["⎡1 + √5   ⎤\n⎢──────  1⎥\n⎢  2      ⎥\n⎢         ⎥\n⎣  2     3⎦"],
}  # fmt: skip

# Where no shape is asked for, as in a given.
UNSIZED = {
    "[[1, 2], [3, 4]]": [
        "[[1, 2]\n[3, 4]]", "1;2;\n3;4;", "matrix(c(1, 2, 3, 4), 2, byrow=T)", "⎡1  2⎤\n⎢    ⎥\n⎣3  4⎦",
    ],
    "[[1, 3], [2, 4]]": [
        "t([1 2; 3 4])", "Matrix([Matrix([1, 2]), Matrix([3, 4])])", "matrix(c(1, 2, 3, 4), 2, byrow=FALSE)",
    ],
    "[[-1, -2], [-3, -4]]": ["-[1 2]\n-[3 4]"],
    "[[5, 6], [7, 8]]": ["a b\n1 5 6\n2 7 8"],
    "[[1, 0], [0, 1]]": ["I_2"],
    "[[1, 2]]": ["t(c(1, 2))", "a\n1 2", "c(1, 2)", "cbind(c(1), c(2))"],
    "[[1], [2]]": ["transpose((1, 2))", "matrix(c(1, 2))", "cbind(c(1, 2))"],
    "[[3, 4]]": ["Matrix(1, 2, [3, 4])"],
    "[[1, 2], [3, 4], [5, 6]]": ["Matrix([1, 2], [3, 4], [5, 6])"],
    "[[1500], [2000]]": ["ans = 2×1\n\n  1.0e+03 *\n\n  1.5000\n  2.0000"],
    "[[1], [3], [4]]": ["1;\n3;4"],
    "[[1], [2], [3]]": ["[1,] 1\n[2,] 2\n[3,] 3"],
    "[[1, -2], [3, 4]]": ["1 -2\r\n3 4"],
    "[[1, -2], [3, -4]]": ["⎡1  -2⎤\n⎢     ⎥\n⎣3  -4⎦"],
    str([[1]] * 20): ["[[" + "1\n" * 20 + "]]"],
    str([[1] * 20] * 2): ["[[" + "1 " * 20 + ";\n" + "1 " * 20 + "]]"],
    "[[1, 0.333], [2, 0.666]]": ["1 0.333...\n2 0.666..."],
}  # fmt: skip

OBJECTS = {
    "[[1, 2], [3, 4]]": [
        [[1, 2], [3, 4]], ((1, 2), (3, 4)), [["1", 2.0], [Fraction(3), "√16"]], ["1 2", "3 4"], [range(1, 3), [3, 4]],
        *[np.array([[1, 2], [3, 4]], dtype=dtype) for dtype in (np.uint8, np.float16, complex, object, str)],
        np.array([[1, 2], [3, 4]]).view(np.matrix), Matrix([[1, 2], [3, 4]]), [Matrix([1, 3]), Matrix([2, 4])],
        sympy.Array([[1, 2], [3, 4]]), [Matrix([[1, 2]]), Matrix([[3, 4]])],
    ],
    "[[3/2, 5/2], [3, 4]]": [["1,5 2,5", "3 4"]],
    "[[1, 2]]": [[[1, 2]]],
}  # fmt: skip

UNCLEAR = [
    "[1 2; 3]", "[[1, 2], [3]]", "[1 2; 3 4][1 0; 0 1]", "diag([1 2; 3 4])", "I", "matrix(c(1,2,3), nrow=2)",
    "matrix(c(1, 2, 3, 4), nrow=2, ncol=3)", "matrix(c(1, 2, 3, 4), 2, dimnames=0)",
    "matrix(c(1, 2, 3, 4), 2, 2, T, 0)", "ones()", "[[]]", "|1 2|\n|3 4", "inv([1 2; 3 4])", "I2i", "zeros(1, 2, 3)",
    "1e+1 *\n" * 1000, "|1 2|\n|3 45", "np.array([[1, 2], [3, 4]]).reshape(-1, 1)",
    r"\begin{matrix}[3] \\ 2\end{matrix}", "abc(1, 2)", "[" + "1 " * 20 + "\n1 1]", "np.matrix('1 2; 3 4'5)", "x ∈ 5",
]  # fmt: skip


@pytest.mark.parametrize(("answer", "value"), cases(SPELLINGS, PRINTOUTS))
def test_a_matrix(answer, value):
    assert values(read_matrix(answer, Matrix(exact(value)).shape)) == exact(value)


@pytest.mark.parametrize(("answer", "value"), cases(UNSIZED, OBJECTS))
def test_a_matrix_of_any_shape(answer, value):
    assert values(read_matrix(answer)) == exact(value)


@pytest.mark.parametrize("answer", UNCLEAR)
def test_not_a_matrix(answer):
    with pytest.raises(Unclear):
        read_matrix(answer)


def test_only_a_square_matrix_is_the_identity():
    assert values(read_matrix("2i", (2, 3))) == [[2 * sympy.I]]
    with pytest.raises(Unclear):
        read_matrix("I", (2, 3))
