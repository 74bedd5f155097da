"""Formulas in one parameter, and in named matrices."""

import pytest
import sympy

from tests.reading.tables import cases, exact
from workbook.answers.reading import Unclear, read_expression, read_matrix_expression

A, B, C = (sympy.MatrixSymbol(name, 3, 3) for name in "ABC")

EXPRESSIONS = {
    "k**2 - 3*k + 2": [
        "k^2-3k+2", "(k-1)(k-2)", "K² − 3K + 2", "det = k(k-3) + 2", "k^{2} - 3 k + 2 = 0", "(k-1)(k-2) = 0",
        "k^2 - 3k + 2;", "pow(k, 2) - 3k + 2",
    ],
    "k/2": ["0.5k", "0,5k", r"\frac{k}{2}", "(1/2)k", "½k", "k*Rational(1,2)", "Fraction(1,2)*k"],
    "1/(k - 1)": ["1/(k-1)", "(k-1)^-1"],
    "k**2 - 2": [
        "k.^2 - 2", "PurePoly(k**2 - 2, k, domain='ZZ')", sympy.Poly(sympy.Symbol("k") ** 2 - 2),
        "```python\nk**2 - 2\n```", "Power[k, 2] - root(8,3)",
    ],
    "0": ["k = 0", "0"],
    "k**2 - 1": ["p = k^2 - 1 = 0"],
    "k**2 - 1/2": [sympy.Symbol("k", real=True) ** 2 - 0.5],
    "k + 1/2": ["k + 0,5"],
}  # fmt: skip

UNCLEAR_EXPRESSIONS = [
    " 2\nk  - 3k", "x + 1", "k2", "1/2k", "2^k", "k^999", "(k+1)^20 (k+2)^20", "1/((k+1)^2-k^2-2k-1)", "k^15 k^15",
    "k'", "k(k + 1)^20", "1,2,3k", "1/2,5 + k", "k^2 - 1 = 3",
]  # fmt: skip

MATRIX_FORMULAS = {
    B.T * A.T: [
        "B^T A^T", "BᵀAᵀ", "B'*A'", "B.T @ A.T", r"B^\top A^{T}", "b^ta^t", "t(B) %*% t(A)", "(AB)^T = B'A'",
        "B ^T A ^T", "B ' A '", r"B ^{\top} A ^{\top}", "B^T.A^T", "transpose(B) transpose(A)", "BᵗAᵗ",
        "In [3]: B.T @ A.T",
    ],
    B.I * A.T: [
        "inv(B) @ A.T", "B^{-1}A^T", "B⁻¹Aᵀ", "B^-1 A'", "np.linalg.inv(B).dot(A.T)", "B**(-1)*A.T", "inverse(B) A'",
        "B.inv() * A.T", "B.inverse() * A.T", "B.I * A.T", "solve(B) %*% t(A)",
    ],
    A.I.T: ["A^-T", "A^{-T}", "A⁻ᵀ", "(A^-1)^T", "A^-1'", "inv(A')"],
    A**2 - 2 * A * B + sympy.Identity(3) / 2: ["A^2 - 2AB + I/2", "AA - A(2B) + 0.5I", "A² − 2·A·B + ½I₃"],
    A.T**2: ["A^2'"],
    A**2 * B / 3: ["1/3 A^2 B", "A^2/3 * B"],
    A: ["A + 0", "A eye(3)", "A identity(n)", "A Id", "root(8, 3) A/2"],
    A.I**2 / 2: ["A^ -2/2"],
}  # fmt: skip

UNCLEAR_MATRIX_FORMULAS = [
    "AC", "A + 1", "A/B", "A^B", "A^(1/2)", "((A^20)^20)^20", "2", "sqrt(A)", "A^20 " * 11, "A^21", "A^1/2 B",
    "A^-1/2 B", "A T", "A^20 " * 10 + "A", "A^2/2 B", "A^-2/2 B",
]  # fmt: skip


@pytest.mark.parametrize(("answer", "value"), cases(EXPRESSIONS))
def test_an_expression(answer, value):
    assert sympy.expand(read_expression(answer, "k")) == exact(value)


@pytest.mark.parametrize("symbol", ["λ", "lambda"])
@pytest.mark.parametrize(
    "text",
    ["λ^2 - 2λ", "lambda**2 - 2*lambda", r"\lambda(\lambda - 2)", r"\lambda\lambda - 2\lambda", "p(λ) = Λ² − 2Λ"],
)
def test_a_greek_parameter_may_be_spelled_out(text, symbol):
    letter = sympy.Symbol(symbol)
    assert sympy.expand(read_expression(text, symbol)) == letter**2 - 2 * letter


@pytest.mark.parametrize("answer", UNCLEAR_EXPRESSIONS)
def test_not_an_expression(answer):
    with pytest.raises(Unclear):
        read_expression(answer, "k")


@pytest.mark.parametrize(("text", "value"), cases(MATRIX_FORMULAS))
def test_a_matrix_formula(text, value):
    numbers = {A: sympy.ImmutableMatrix(3, 3, [1, 2, 0, 0, 1, 3, 4, 0, 1]), B: sympy.ImmutableMatrix.diag(1, 2, 3)}
    read = read_matrix_expression(text, ["A", "B"])
    assert read.xreplace(numbers).doit().as_explicit() == value.xreplace(numbers).doit().as_explicit()


@pytest.mark.parametrize(
    ("answer", "formula"),
    [("(AB)^T", sympy.Transpose(sympy.MatMul(A, B))), ("A B C", sympy.MatMul(A, B, C)), ("A^-1", A.I), (A.T, A.T)],
)
def test_a_matrix_formula_keeps_its_form(answer, formula):
    assert read_matrix_expression(answer, ["A", "B", "C"]) == formula


def test_the_longest_name_is_taken():
    assert read_matrix_expression("AB", ["A", "B", "AB"]) == sympy.MatrixSymbol("AB", 3, 3)


@pytest.mark.parametrize("answer", UNCLEAR_MATRIX_FORMULAS)
def test_not_a_matrix_formula(answer):
    with pytest.raises(Unclear):
        read_matrix_expression(answer, ["A", "B"])


def test_a_name_may_have_a_subscript():
    assert read_expression("2w_{1}", "w_1") == 2 * sympy.Symbol("w_1")


def test_a_name_is_not_looked_for_inside_a_function():
    assert read_matrix_expression("inverse(S)", ["S", "V"]) == sympy.MatrixSymbol("S", 3, 3).I


def test_the_longest_matrix_formula():
    assert read_matrix_expression("A^20 " * 9 + "A^19 B^0", ["A", "B"]).doit() == A**199
