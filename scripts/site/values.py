"""The mathematics that a page may compute with, so that no result on it is typed in."""

from typing import Any

import sympy
from sympy import Expr, Matrix, MatrixBase, Rational, diag, eye, ones, sqrt


def latex(value: Any) -> str:
    return str(sympy.latex(value, mat_str="bmatrix", mat_delim=""))


def matrix(*rows: list[Any]) -> Matrix:
    return Matrix(rows)


def vector(*entries: Any) -> Matrix:
    return Matrix(entries)


def decimal(value: Expr, digits: int = 3) -> str:
    """The value rounded to significant digits."""
    return f"{float(value):.{digits}g}"


def row(entries: MatrixBase, digits: int | None = None) -> str:
    """A vector written along the line, exactly or in decimals."""
    return "(" + ", ".join(latex(entry) if digits is None else decimal(entry, digits) for entry in entries) + ")"


def eigenvalues(square: MatrixBase) -> str:
    """Real eigenvalues with their repeats, largest first."""
    return r" \text{ and } ".join(map(latex, sorted(square.eigenvals(multiple=True), reverse=True)))


def fit(design: MatrixBase, observed: MatrixBase) -> Matrix:
    return design.solve_least_squares(observed)


def rms(error: MatrixBase) -> Expr:
    return sqrt(error.dot(error) / len(error))


def shown(value: object) -> object:
    """What a page prints for a value: LaTeX for exact mathematics."""
    if isinstance(value, float):
        raise TypeError(f"{value} is not exact. Use Rational(a, b), or round it with decimal().")
    return latex(value) if isinstance(value, sympy.Basic | MatrixBase) else value


VOCABULARY = {
    function.__name__: function
    for function in (matrix, vector, decimal, row, eigenvalues, fit, rms, Rational, diag, eye, ones, sqrt)
}
