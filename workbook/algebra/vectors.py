"""Vectors, which are matrices of one column."""

from collections.abc import Sequence
from functools import reduce
from math import gcd, lcm

from sympy import Expr, Integer, Matrix, Rational, zeros

from workbook.algebra.closed_forms import tidy
from workbook.algebra.numbers import MP, as_decimal, evaluate, is_rational, root, workable


def columns(A: Matrix) -> list[Matrix]:
    return [A[:, j] for j in range(A.cols)]


def from_columns(vectors: Sequence[Matrix], length: int = 0) -> Matrix:
    """The matrix with these columns; `length` is its height when there are none."""
    return Matrix.hstack(*vectors) if vectors else zeros(length, 0)


def product(*factors: Matrix) -> Matrix:
    """A product of matrices that stays quick and tidy when their entries hold roots."""
    return tidy(reduce(_times, factors))


def _times(A: Matrix, B: Matrix) -> Matrix:
    if is_rational(A) and is_rational(B):
        return A * B
    rows, cols = ([[evaluate(x) for x in line] for line in M.tolist()] for M in (A, B.T))
    entries = [as_decimal(MP.fdot(zip(row, col, strict=True))) for row in rows for col in cols]
    return Matrix(A.rows, B.cols, entries)


def dot(u: Matrix, v: Matrix) -> Expr:
    return product(u.T, v)[0]


def norm(v: Matrix) -> Expr:
    return tidy(root(dot(v, v)))


def unit(v: Matrix) -> Matrix:
    return tidy(v / norm(v))


def mean(v: Matrix) -> Expr:
    return tidy(sum(v.flat()) / Integer(len(v)))


def shifted(v: Matrix, amount: Expr) -> Matrix:
    """`v` with `amount` added to every entry."""
    return tidy(Matrix(v.rows, v.cols, [x + amount for x in v.flat()]))


def rms(v: Matrix) -> Expr:
    return tidy(root(dot(v, v) / v.rows))


def whole(v: Matrix) -> Matrix:
    """The shortest positive multiple of a rational `v` that has whole entries. Any other `v` is returned as it is."""
    if not is_rational(v) or v.is_zero_matrix:
        return v
    entries = v.flat()
    factor = Rational(lcm(*(x.q for x in entries)), gcd(*(x.p for x in entries)))
    return v if factor == 1 else v * factor


def orthogonalize(vectors: Sequence[Matrix]) -> list[Matrix]:
    """Gram-Schmidt on independent vectors, leaving them whole rather than of length one."""
    done: list[Matrix] = []
    for v in map(workable, vectors):
        for u in done:
            v -= u * (u.dot(v) / u.dot(u))
        done.append(whole(v))
    return [tidy(v) for v in done]
