"""Writing a result in its short exact form, or as a long decimal when it has none."""

from fractions import Fraction
from functools import lru_cache
from typing import Any

from mpmath.libmp import to_rational
from sympy import Expr, Float, I, Matrix, MatrixBase, Rational, S, count_ops, sqrt, sqrtdenest

from workbook.algebra.numbers import MP, NEGLIGIBLE, as_decimal, evaluate, is_rational, root

LARGEST_COEFFICIENT = 100_000
MOST_OPERATIONS = 10
# Looking for a + b√n takes milliseconds an entry, and a large matrix of them is unreadable anyway.
MOST_ENTRIES_SEARCHED = 16


def tidy(x: Expr | Matrix) -> Any:
    """A number or matrix in its shortest form: a fraction, a√n, a + b√n or the root of that; else a long decimal."""
    if not isinstance(x, MatrixBase):
        return _tidy_number(S(x), search=True)
    if is_rational(x):
        return x
    entries, search = [], len(x) <= MOST_ENTRIES_SEARCHED
    for entry in x.flat():
        entries.append(_tidy_number(entry, search))
        search = search and not entries[-1].is_Float  # one decimal puts the whole matrix in decimals
    return Matrix(x.rows, x.cols, entries)


def is_simple(x: Expr) -> bool:
    """Whether `x` is a fraction, or a fraction times the root of a whole number."""
    radical = x.as_coeff_Mul(rational=True)[1]
    return bool(x.is_Rational or (radical.is_Pow and radical.base.is_Integer and radical.exp is S.Half))


@lru_cache(maxsize=1024, typed=True)
def _tidy_number(x: Expr, search: bool) -> Expr:
    """Without `search`, only the quick forms are tried: a fraction and a√n."""
    if is_simple(x):
        return x
    value = evaluate(x)
    real, imaginary = _closed_form(value.real, search), _closed_form(value.imag, search)
    if real is not None and imaginary is not None:
        return real + I * imaginary
    if not x.has(Float) and count_ops(x) <= MOST_OPERATIONS:
        return x
    return as_decimal(value)


def _closed_form(x: Any, search: bool) -> Expr | None:
    if abs(x) < NEGLIGIBLE:
        return S.Zero
    sign = 1 if x > 0 else -1
    if (fraction := _fraction(x, LARGEST_COEFFICIENT**4)) is not None:
        return fraction
    if (square := _fraction(x * x, LARGEST_COEFFICIENT**2)) is not None:
        return sign * root(square)
    if search and (quadratic := _quadratic(x)) is not None:
        return quadratic
    if search and (square := _quadratic(x * x)) is not None:
        return sign * sqrtdenest(sqrt(square))
    return None


def _fraction(x: Any, largest_denominator: int) -> Expr | None:
    guess = Fraction(*to_rational(x._mpf_)).limit_denominator(largest_denominator)
    # Every tiny number is near 0, and every huge one is near a fraction in proportion to its size.
    allowed = NEGLIGIBLE * min(abs(x), 1)
    return Rational(guess) if abs(x * guess.denominator - guess.numerator) < allowed else None


def _quadratic(x: Any) -> Expr | None:
    """`x` as a + b√n. A guess made from 30 digits is confirmed on all of them."""
    if not 1 / LARGEST_COEFFICIENT < abs(x) < LARGEST_COEFFICIENT:
        return None
    with MP.workdps(30):
        relation = MP.pslq([x * x, x, 1], maxcoeff=LARGEST_COEFFICIENT)
    if relation is None or relation[0] == 0:
        return None
    return next((guess for guess in quadratic_roots(*relation) if abs(evaluate(guess) - x) < NEGLIGIBLE), None)


def quadratic_roots(a: Expr | int, b: Expr | int, c: Expr | int) -> list[Expr]:
    """Both solutions of ax² + bx + c = 0, for rational coefficients."""
    centre = Rational(-b, 2 * a)
    offset = root(centre**2 - Rational(c, a))
    return [centre + offset, centre - offset]
