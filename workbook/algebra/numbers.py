"""Comparing numbers, and taking their roots.

Rationals are compared exactly. Anything else is evaluated to 300 digits, because SymPy's `simplify` neither decides
every equality nor bounds its time.
"""

from functools import lru_cache
from math import isqrt
from typing import Any

import mpmath
from sympy import QQ, Expr, Float, I, Integer, Matrix, MatrixBase, Mul, Pow, Rational, S, sqrt
from sympy.ntheory import factor_cache
from sympy.polys.matrices import DomainMatrix

DIGITS = 300
MP = mpmath.mp.clone()
MP.dps = DIGITS
# Half the digits: far below any number that the limits on input allow, and far above round-off.
NEGLIGIBLE = MP.mpf(10) ** -(DIGITS // 2)

# SymPy 1.14 offers this cache a factor that is not prime, and the cache raises ValueError, whenever it takes the root
# of a product of two long, close numbers. Any arithmetic on roots can do that, so the cache is left empty.
factor_cache.add = lambda n, factors: None


def evaluate(x: Expr) -> Any:
    """`x` as an mpmath number. This is ten times faster than `evalf`, which tracks its own error."""
    if x.is_Rational:
        return MP.mpf(x.p) / x.q
    if x.is_Float:
        return MP.mpf(x._mpf_)
    return _evaluate_expression(x)


@lru_cache(maxsize=4096)
def _evaluate_expression(x: Expr) -> Any:
    if x.is_Add:
        return MP.chop(MP.fsum(map(evaluate, x.args)), NEGLIGIBLE)
    if x.is_Mul:
        return MP.fprod(map(evaluate, x.args))
    if x.is_Pow:
        return evaluate(x.base) ** evaluate(x.exp)
    if x is I:
        return MP.j
    if not x.is_finite:
        raise ArithmeticError(f"{x} is not a number")
    real, imaginary = x.evalf(DIGITS).as_real_imag()
    return MP.chop(MP.mpc(evaluate(real), evaluate(imaginary)), NEGLIGIBLE)


def evaluate_matrix(A: Matrix) -> Any:
    """`A` as an mpmath matrix."""
    return MP.matrix([[evaluate(x) for x in row] for row in A.tolist()])


def as_decimal(x: Any) -> Expr:
    """An mpmath number as a SymPy one, with round-off about zero removed."""
    real, imaginary = (
        S.Zero if abs(part) < NEGLIGIBLE else Float(part, precision=MP.prec) for part in (x.real, x.imag)
    )
    return real + I * imaginary if imaginary else real


def is_rational(A: Matrix) -> bool:
    # SymPy already knows this of most matrices, but has no public way to ask that does not convert every entry.
    return not A._rep.domain.is_EXRAW or all(x.is_Rational for x in A.flat())


def entries(A: Matrix) -> list[Expr]:
    """`A.flat()`, in half the time."""
    return list(map(A._rep.domain.to_sympy, A._rep.to_list_flat()))


def over_rationals(A: Matrix) -> DomainMatrix:
    """A rational matrix in SymPy's fast form, over the integers if it can be."""
    return A._rep.convert_to(QQ) if A._rep.domain.is_EXRAW else A._rep


def workable(A: Matrix) -> Matrix:
    """`A` itself if it is rational, or else in long decimals: roots swell without bound in a long computation."""
    return A if is_rational(A) else A.applyfunc(lambda x: x if x.is_Rational else as_decimal(evaluate(x)))


def is_zero(x: Expr | Matrix) -> bool:
    """Whether a number, or every entry of a matrix, is zero."""
    if isinstance(x, MatrixBase):
        return bool(over_rationals(x).is_zero_matrix) if is_rational(x) else all(map(is_zero, x.flat()))
    return bool(x.p == 0 if x.is_Rational else abs(evaluate(x)) < NEGLIGIBLE)


def equal(x: Expr | Matrix, y: Expr | Matrix) -> bool:
    """Whether two numbers, or two matrices, have the same value, however each is written."""
    if isinstance(x, MatrixBase):
        if is_rational(x) and is_rational(y):
            return bool(x == y)
        return x.shape == y.shape and all(map(equal, x.flat(), y.flat()))
    if x.is_Rational and y.is_Rational:
        return bool(x.p == y.p and x.q == y.q)
    return bool(x == y or abs(evaluate(x) - evaluate(y)) < NEGLIGIBLE)


def sign(x: Expr) -> int:
    """-1, 0 or 1, for a real `x`."""
    return 0 if is_zero(x) else 1 if evaluate(x) > 0 else -1


def is_real(x: Expr) -> bool:
    return bool(x.is_Rational or abs(evaluate(x).imag) < NEGLIGIBLE)


@lru_cache(maxsize=4096, typed=True)
def root(x: Expr | int) -> Expr:
    """The square root of `x`, as SymPy would write it but without its slow search for factors."""
    x = S(x)
    if not x.is_Rational:
        return sqrt(x)
    if x.p < 0:
        return I * root(-x)
    (top, top_inside), (bottom, bottom_inside) = _split_square(x.p), _split_square(x.q)
    outside, inside = Rational(top, bottom * bottom_inside), top_inside * bottom_inside
    if inside == 1:
        return outside
    radical = Pow(Integer(inside), S.Half, evaluate=False)
    return radical if outside is S.One else Mul(outside, radical, evaluate=False)


def _split_square(n: int) -> tuple[int, int]:
    """(a, b) with n = a²b. Large repeated factors may stay in b, which is untidy but still exact."""
    outside, factor = 1, 2
    while factor * factor <= n and factor < 1000:
        while n % (factor * factor) == 0:
            n //= factor * factor
            outside *= factor
        factor += 1
    return (outside * isqrt(n), 1) if isqrt(n) ** 2 == n else (outside, n)
