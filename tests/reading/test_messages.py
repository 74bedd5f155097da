"""An unclear answer is told where the trouble is, or what to type."""

import re
from functools import partial

import numpy as np
import pytest
import sympy

from workbook.answers import reading

number, vector, matrix, values = reading.read_number, reading.read_vector, reading.read_matrix, reading.read_values
expression = partial(reading.read_expression, symbol="k")
formula = partial(reading.read_matrix_expression, names=["A", "B"])
solution = partial(reading.read_general_solution, length=2)

MESSAGES = [
    (number, "", "Nothing was typed"),
    (number, "3/", "“3/” stops too soon"),
    (number, "3*/2", "has “/” where it cannot stand"),
    (number, "5!", "Cannot read “!” in “5!”"),
    (number, "2'", "Cannot read “2'”"),
    (number, "2 3", "Two numbers meet in “2 3”"),
    (number, "⅓5", "Two numbers meet in “1/3 5”"),
    (number, "1³⁄₂", "Type “1 + 3/2” or “1 * 3/2”"),
    (number, "root(z, 2)%", "Cannot read “(root(z, 2))%”"),
    (number, "1; 2", "One number is wanted here, and that has 2"),
    (number, "3/0", "divides by zero"),
    (number, "0^0", "Zero has no such power"),
    (number, "2^√2", "An exponent must be"),
    (number, "(-1)^(1/3)", "A root of -1 has several values"),
    (number, "1/(√(3 + 2√2) - 1 - √2)", "Terms cancel"),
    (number, "±2", "Choose a sign"),
    (number, "2i + 3j", "unit vectors"),
    (number, "1/2 = 0.7", "The sides of “1/2 = 0.7” differ"),
    (number, r"\frac{1}", "The LaTeX stops too soon"),
    (number, r"\frac{1}{2", "lacks a closing “}”"),
    (number, {1: 2}, "Cannot read dict as a number"),
    (number, float("nan"), "nan or infinity"),
    (number, sympy.sin(1), "other than finite numbers"),
    (vector, "(1, 2", "Add “)”"),
    (vector, "2[1, (2", "A bracket in “[1, (2” is never closed. Add “)”"),
    (vector, "(1, 2] 3", "The “]” that ends “(1, 2]” has no partner"),
    (vector, "[]", "no entries"),
    (vector, "[1 2; 3 4]", "One row or column"),
    (vector, "[1,,2]", "An entry is missing in “1,,2”"),
    (vector, "[1, [2, 3]]", "Cannot tell the rows from the entries"),
    (vector, "[1 [2, 3]]", "Cannot tell the entries of “1 [2, 3]” apart"),
    (vector, "[1, 2]*[3, 4]", "Work “[1, 2]*[3, 4]” out"),
    (vector, "[1, 2]^2", "Cannot apply “^2”"),
    (vector, "1 + 2[1, 2]", "Put brackets around “1 + 2”"),
    (vector, "foo(1, 2)", "Cannot read “foo”"),
    (vector, "2(1, z)", "Cannot read “z”"),
    (vector, "w1 = 1, w0 = 2", "order of the entries in doubt"),
    (vector, "1,05,2", "A comma stands both for a decimal point and between entries"),
    (vector, np.ma.array([1, 2], mask=[0, 1]), "masked"),
    (matrix, "[]", "no entries"),
    (matrix, "[1 2; 3]", "row 1 has 2 and row 2 has 1"),
    (matrix, "(1, 2), (3, 4, 5)", "vector 1 has 2 and vector 2 has 3"),
    (matrix, "I", "Give the size"),
    (matrix, "eye(n)", "Cannot read “n” as a number of rows"),
    (matrix, "diag([1 2; 3 4])", "diag takes the entries of the diagonal"),
    (matrix, "matrix(c(1, 2, 3), nrow=2)", "3 entries do not fill"),
    (matrix, "matrix(c(1, 2), byrow=2)", "byrow must be"),
    (matrix, "matrix(c(1, 2), dimnames=0)", "and nothing else"),
    (matrix, "Column 1\n1\n2\nColumn 2\n3", "Paste the whole matrix"),
    (matrix, "⎡ 2⎤\n⎢1 ⎥\n⎢  ⎥\n⎣2 ⎦", "Cannot read that drawing"),
    (matrix, r"\begin{vmatrix}1\end{vmatrix}", "Cannot read the environment “vmatrix”"),
    (matrix, [[[[[1]]]]], "nested too deeply"),
    (values, {}, "no values"),
    (values, {2: 0}, "which “0” is not"),
    (solution, "(1, t^2)", "multiplied only by numbers"),
    (solution, "(1, 0) + t(1, 2, 3)", "the same number of entries"),
    (expression, "", "Nothing was typed"),
    (expression, "k +", "“k +” stops too soon"),
    (expression, "x + 1", "Cannot read “x” in “x + 1”. The only letter here is k"),
    (expression, " 2\nk  - 3k", "on one line"),
    (formula, 0, "A formula in matrices is wanted"),
    (formula, "AC", "Use only A, B and I"),
    (formula, "B2", "A number follows B"),
    (formula, "2", "“2” is a number where a matrix is wanted"),
    (formula, "A/B", "and nothing else here"),
    (formula, "A^(1/2)", "must be a whole number"),
]


@pytest.mark.parametrize(("read", "answer", "message"), MESSAGES)
def test_a_message(read, answer, message):
    with pytest.raises(reading.Unclear, match=re.escape(message)):
        read(answer)


def test_a_message_quotes_little_and_nothing_unprintable():
    with pytest.raises(reading.Unclear) as error:
        number("\x1b[31m\u202e" + "?" * 5000 + "]")
    assert str(error.value).isprintable()
    assert len(str(error.value)) < 200
