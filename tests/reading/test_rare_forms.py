"""Less common forms, each of which takes a branch of the reader that no other table does."""

from decimal import Decimal
from functools import partial

import numpy as np
import pytest
import sympy

from tests.reading.values import exact, values
from workbook.answers.reading import (
    Unclear,
    means_none,
    read_expression,
    read_general_solution,
    read_matrix,
    read_matrix_expression,
    read_number,
    read_values,
    read_vector,
    read_vectors,
)

A, B, C = (sympy.MatrixSymbol(name, 3, 3) for name in "ABC")
basis, solution = partial(read_vectors, length=2), partial(read_general_solution, length=2)
formula = partial(read_matrix_expression, names="ABC")
THIRDS = np.arange(1, 13) / 3


@pytest.mark.parametrize(
    ("read", "typed", "value"),
    [
        (read_number, "⁴√16", "2"),
        (read_number, "1½√4", "3"),
        (read_number, "1/1½", "2/3"),
        (read_number, r"0.1\dot6", "1/6"),
        (read_number, r"\sqrt{1+3}", "2"),
        (read_number, r"\sqrt(9)", "3"),
        (read_number, r"\sqrt{4}1", "2"),
        (read_number, r"1+2\frac12", "7/2"),
        (read_number, r"\frac{11}{2}2", "11"),
        (read_number, "(1/2)/(3/4)", "2/3"),
        (read_number, "1/((2/3)√2)", "3*sqrt(2)/4"),
        (read_number, "2/(1 + √2)", "2/(1 + sqrt(2))"),
        (read_number, "1/((1 + √2)(√2 - 1))", "1/((1 + sqrt(2))*(sqrt(2) - 1))"),
        (read_number, "√((1 + √2)^2 - 3 - 2√2)", "0"),
        (read_number, "0√2", "0"),
        (read_number, "(-8)^(2/3)", "4"),
        (read_number, "(-8)^(4/3)", "16"),
        (read_number, "2^100", "2**100"),
        (read_number, "64^(1/6)", "2"),
        (read_number, "(1 + √2)^20", "(1 + sqrt(2))**20"),
        (read_number, f"(1/{'7' * 70})^2", f"1/{'7' * 70}**2"),
        (read_number, "0.33 ≈ 0.335", "0.33"),
        (read_number, "0.30 = 0.31", "0.3"),
        (read_number, sympy.pi + sympy.I, "pi + I"),
        (read_number, sympy.Float("0.1234567890123456789", 19), "0.1234567890123456789"),
        (read_number, np.array("1/2"), "1/2"),
        (read_number, "√(1 + √(1 + √2))", "sqrt(1 + sqrt(1 + sqrt(2)))"),
        (read_number, "1/(1 + 1/(1 + 1/(1 + √2)))", "1/(1 + 1/(1 + 1/(1 + sqrt(2))))"),
        (read_vector, "[(2 √3), (1 +√5)]", "[2*sqrt(3), 1 + sqrt(5)]"),
        (read_vector, "(1 √2 3)", "[1, sqrt(2), 3]"),
        (read_vector, "[1 √2]", "[1, sqrt(2)]"),
        (read_vector, "1 +\n2, 4", "[3, 4]"),
        (read_matrix, "I_2", "[[1, 0], [0, 1]]"),
        (partial(read_matrix, shape=(2, 3)), "2i", "[[2*I]]"),
        (read_vector, np.ma.array([1, 2]), "[1, 2]"),
        (read_vector, "w0 = 1, w1 = 2", "[1, 2]"),
        (read_vector, "fold1 = 1, fold2 = 2", "[1, 2]"),
        (read_vector, "[10,20,300,\n 4]", "[10, 20, 300, 4]"),
        (partial(read_vector, length=2), "[0 1/2]", "[0, 1/2]"),
        (read_matrix, ["1,5 2,5", "3 4"], "[[3/2, 5/2], [3, 4]]"),
        (read_matrix, "t(c(1, 2))", "[[1, 2]]"),
        (read_matrix, "transpose((1, 2))", "[[1], [2]]"),
        (read_matrix, "t([1 2; 3 4])", "[[1, 3], [2, 4]]"),
        (read_matrix, "Matrix(1, 2, [3, 4])", "[[3, 4]]"),
        (read_matrix, "Matrix([1, 2], [3, 4], [5, 6])", "[[1, 2], [3, 4], [5, 6]]"),
        (read_matrix, "Matrix([Matrix([1, 2]), Matrix([3, 4])])", "[[1, 3], [2, 4]]"),
        (read_matrix, "matrix(c(1, 2, 3, 4), 2, byrow=T)", "[[1, 2], [3, 4]]"),
        (read_matrix, "matrix(c(1, 2, 3, 4), 2, byrow=FALSE)", "[[1, 3], [2, 4]]"),
        (read_matrix, "matrix(c(1, 2))", "[[1], [2]]"),
        (read_matrix, "ans = 2×1\n\n  1.0e+03 *\n\n  1.5000\n  2.0000", "[[1500], [2000]]"),
        (read_matrix, "1;2;\n3;4;", "[[1, 2], [3, 4]]"),
        (basis, "span({{1, 2}, {3, 4}})", "[[1, 2], [3, 4]]"),
        (basis, "set([(1, 2), (3, 4)])", "[[1, 2], [3, 4]]"),
        (basis, "v2 = (1, 2), v1 = (3, 4)", "[[1, 2], [3, 4]]"),
        (basis, "[[1, 2], [3]]", "[[1, 2], [3]]"),
        (basis, "[1; 2; 3]", "[[1, 2, 3]]"),
        (basis, "[[1, 2, 3]]", "[[1, 2, 3]]"),
        (basis, "(1,5, 2,5)", "[[3/2, 5/2]]"),
        (read_values, "λ2 = 1, λ1 = 2", "[1, 2]"),
        (read_values, 3, "[3]"),
        (solution, "(1, 0) + (1, 2) + t(1, 0) + t(0, 1)", "[[2, 2], [[1, 1]]]"),
        (solution, "{(1, 0) + t(2, 1)}", "[[1, 0], [[2, 1]]]"),
        (solution, "(1,5, 2,5)", "[[3/2, 5/2], []]"),
    ],
)
def test_values(read, typed, value):
    assert values(read(typed)) == exact(value)


@pytest.mark.parametrize(
    ("read", "typed"),
    [
        *[(read_number, text) for text in ["1 2/2", "1³⁄₂", "0^0", "(1 + √2)^21", "0.33 ≈ 0.342", r"\sin 2"]],
        (read_matrix, "matrix(c(1, 2, 3, 4), nrow=2, ncol=3)"),
        (read_matrix, "matrix(c(1, 2, 3, 4), 2, dimnames=0)"),
        (read_matrix, "matrix(c(1, 2, 3, 4), 2, 2, T, 0)"),
        (read_matrix, "zeros(100, 100)"),
        (read_matrix, f"diag({'1, ' * 99}1)"),
        (read_matrix, sympy.zeros(100, 100)),
        (partial(read_matrix, shape=(2, 3)), "I"),
        (partial(read_expression, symbol="k"), "k^15 k^15"),
        (read_values, {2: 0}),
        (read_values, {2: 1.5}),
        (solution, "x2 = t, x1 = 1"),
        (formula, "A^20 " * 11),
    ],
)
def test_refusals(read, typed):
    with pytest.raises(Unclear):
        read(typed)


@pytest.mark.parametrize("read", [partial(read_values, count=12), lambda text: read_vectors(text, 12)[0]])
def test_a_long_row_that_numpy_has_wrapped(read):
    assert [float(x) for x in values(read(str(THIRDS)))] == pytest.approx(THIRDS)


@pytest.mark.parametrize(
    ("number", "decimal", "error"),
    [
        (10**20, False, 0),
        (Decimal("1E+3"), False, 0),
        (1e22, True, 0),
        (2.5, True, 0),
        (1234.5, True, 0.05),
        (sympy.Float(2), True, 0),
        (1 / 3, True, 5e-17),
        (np.float32(1000 / 3), True, 5e-4 / 3),
        (np.float32(0.5), True, 0),
    ],
)
def test_how_precise_a_programs_number_is(number, decimal, error):
    entry = read_number(number)
    assert (entry.decimal, entry.fine.real) == (decimal, pytest.approx(error, rel=1e-3, abs=0))


@pytest.mark.parametrize(("typed", "value"), [("A B C", sympy.MatMul(A, B, C)), ("A^-1", A.I), (A.T, A.T)])
def test_matrix_formulas(typed, value):
    assert formula(typed) == value


def test_formulas_with_several_labels_and_long_names():
    assert read_expression("p = k^2 - 1 = 0", "k") == sympy.Symbol("k") ** 2 - 1
    assert read_matrix_expression("AB", ["A", "B", "AB"]) == sympy.MatrixSymbol("AB", 3, 3)
    with pytest.raises(Unclear, match="A number follows B"):
        formula("B2")


def test_the_rounding_of_a_complex_product_adds_up():
    assert read_number("(1.00 + 1.00i)(1 + i)").fine == pytest.approx(0.01 + 0.01j)


def test_none():
    assert means_none("none!") and not means_none(r"\frac{")
