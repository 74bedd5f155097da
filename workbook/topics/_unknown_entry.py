"""A square matrix in which one entry is the unknown k."""

from sympy import Expr, Matrix, S

from workbook.algebra import determinant, tidy
from workbook.answers import WholeGiven
from workbook.errors import InputError
from workbook.text import Grid, math

K = math("k")
POSITION = {
    "row": WholeGiven("the row in which k stands, counted from 1", 1, 8),
    "column": WholeGiven("the column in which k stands, counted from 1", 1, 8),
}


def position(A: Matrix, row: int, column: int) -> tuple[int, int]:
    """Where k stands, counted from 0."""
    if max(row, column) > A.rows:
        raise InputError(f"A is {A.rows} × {A.cols}, so it has no entry in row {row}, column {column}.")
    return row - 1, column - 1


def with_entry(A: Matrix, place: tuple[int, int], value: Expr) -> Matrix:
    changed = A.copy()
    changed[place] = value
    return changed


def with_unknown(A: Matrix, place: tuple[int, int]) -> Grid:
    return Grid([[K if (i, j) == place else x for j, x in enumerate(row)] for i, row in enumerate(A.tolist())])


def linear_in_k(at_zero: Matrix, at_one: Matrix) -> tuple[Expr, Expr]:
    """The slope and the constant of a determinant, which is linear in any one entry, from the matrix at k = 0 and 1."""
    constant = determinant(at_zero)
    return tidy(determinant(at_one) - constant), constant


def at_zero_and_one(A: Matrix, place: tuple[int, int]) -> tuple[Matrix, Matrix]:
    return with_entry(A, place, S.Zero), with_entry(A, place, S.One)
