"""Least squares from the inner products of integer columns.

A Gram matrix here is that of [A | c], so it holds AᵀA, Aᵀc and cᵀc, and A's first column is all ones. Forming it
squares the condition number, which ruins a floating-point fit but costs an exact one nothing. It is also all that
depends on the number of rows, and the Gram matrix of some rows is that of all, less that of the others.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations_with_replacement
from math import gcd
from operator import mul

from sympy import ZZ
from sympy.polys.matrices import DomainMatrix

from workbook.datasets.limits import check_work, elimination_work

Integers = list[list[int]]


@dataclass(frozen=True)
class Solution:
    """Weights over one denominator, and the columns that form a basis of the column space."""

    numerators: list[int]
    denominator: int
    pivots: list[int]

    def residual(self, row: Sequence[int]) -> int:
        """The residual of a row of [A | c], times the denominator."""
        return row[-1] * self.denominator - dot(self.numerators, row)

    def squared_error(self, gram: Integers) -> int:
        """‖c − Aw‖² on the rows that made `gram`, times the denominator squared."""
        return quadratic_form(gram, [*self.numerators, -self.denominator])


def dot(left: Sequence[int], right: Sequence[int]) -> int:
    """The inner product, as far as the shorter vector goes."""
    total: int = sum(map(mul, left, right))
    return total


def quadratic_form(matrix: Integers, vector: Sequence[int]) -> int:
    return dot(vector, [dot(row, vector) for row in matrix])


def gram_of(columns: Sequence[Sequence[int]]) -> Integers:
    gram = [[0] * len(columns) for _ in columns]
    for i, j in combinations_with_replacement(range(len(columns)), 2):
        gram[i][j] = gram[j][i] = dot(columns[i], columns[j])
    return gram


def without(whole: Integers, part: Integers) -> Integers:
    return [[a - b for a, b in zip(*rows, strict=True)] for rows in zip(whole, part, strict=True)]


def spreads(gram: Integers) -> list[int]:
    """m(m − 1) times the sample variance of each column of A."""
    return [gram[0][0] * gram[j][j] - gram[0][j] ** 2 for j in range(len(gram) - 1)]


def least_squares(gram: Integers, penalties: Sequence[int], repeats: int) -> Solution:
    """Of all the best weights, those with the least Σ penalty × weight².

    The penalties turn the norm of the integer columns' weights into that of the weights which are reported.
    `repeats` is how many such solutions the caller needs, so that too much work is refused at the first.
    """
    size = len(gram) - 1
    reduced, denominator, pivots = _reduced(gram[:size])

    def column(index: int) -> list[int]:
        entries = dict(zip(pivots, (row[index] for row in reduced), strict=False))
        return [entries.get(j, 0) for j in range(size)]

    weights = column(size)
    null_space = []
    for free in sorted(set(range(size)) - set(pivots)):
        vector = column(free)
        vector[free] = -denominator
        common = gcd(*vector)
        null_space.append([entry // common for entry in vector])
    if not null_space:
        return Solution(weights, denominator, pivots)

    # The shortest solution is any solution, less its projection onto the null space.
    penalized = [list(map(mul, penalties, vector)) for vector in null_space]
    system = [[dot(left, right) for right in [*null_space, weights]] for left in penalized]
    check_work(repeats * elimination_work([row[i].bit_length() for i, row in enumerate(system)]))
    solved, scale, _ = _reduced(system)
    amounts = [row[-1] for row in solved]
    shortest = [
        scale * weight - dot(amounts, along)
        for weight, along in zip(weights, zip(*null_space, strict=True), strict=True)
    ]
    return Solution(shortest, denominator * scale, pivots)


def inverse_on(gram: Integers, pivots: Sequence[int]) -> tuple[Integers, int]:
    """The inverse of the Gram matrix of these independent columns, as integers over one denominator."""
    reduced, denominator, _ = _reduced([[gram[i][j] for j in pivots] + [int(i == j) for j in pivots] for i in pivots])
    return [row[len(pivots) :] for row in reduced], denominator


def _reduced(rows: Integers) -> tuple[Integers, int, list[int]]:
    """Reduced row echelon form as integers over one denominator. Fractions would spend most of the time on gcds."""
    reduced, denominator, pivots = DomainMatrix.from_list(rows, ZZ).rref_den(method="FF_dense")
    return [list(map(int, row)) for row in reduced.to_list()], int(denominator), list(pivots)
