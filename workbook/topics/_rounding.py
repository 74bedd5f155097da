"""What a student gets by going on from a rounded value, when the equations that should agree no longer quite do."""

from collections.abc import Iterator
from itertools import combinations

from sympy import Expr, Matrix

from workbook.algebra import evaluate, null_space, rank, tidy

# Rounding to three digits moves a number by up to half of this share, and two such numbers may be compared.
NEAR = 0.01
# Nobody solves a larger system by hand, and a computer does not round on the way.
MOST_UNKNOWNS_BY_HAND = 4


def is_near(x: Expr, true: Expr) -> bool:
    return bool(abs(evaluate(x - true)) <= NEAR * abs(evaluate(true)))


def ratio_from_entry(multiple: Matrix, v: Matrix, i: int) -> Expr:
    """The c in `multiple` = cv, read from entry `i`. Raises ArithmeticError unless every entry nearly agrees."""
    ratio = tidy(multiple[i] / v[i])
    if not ratio.is_finite or not all(map(is_near, ratio * v, multiple)):
        raise ArithmeticError("the entries give different ratios")
    return ratio


def near_null_vectors(singular: Matrix, rounded: Matrix) -> Iterator[Matrix]:
    """The solutions of `rounded` x = 0 with one equation left out, of those that `singular` x = 0 can do without."""
    n = singular.rows
    for kept in combinations(range(n), n - 1) if 1 < n <= MOST_UNKNOWNS_BY_HAND else ():
        if rank(singular[list(kept), :]) == rank(rounded[list(kept), :]) == n - 1:
            yield from null_space(rounded[list(kept), :])
