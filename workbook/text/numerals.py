"""Which form a number is written in: exact, an exact decimal, or rounded because it has no short exact form."""

from dataclasses import dataclass
from decimal import Context, Decimal
from functools import lru_cache
from math import lcm
from typing import Any

from sympy import Expr, Float, MatrixBase, sstr

from workbook.algebra import MP, entries, evaluate, is_simple
from workbook.text.template import Grid, Math, Table, Text

SHOWN_DIGITS = 6
TYPED_DIGITS = 12
LONGEST_EXPRESSION = 40


@dataclass(frozen=True, slots=True)
class Rounded:
    """A number to write as a decimal. An equals sign before it becomes ≈."""

    number: Expr
    digits: int = SHOWN_DIGITS

    def parts(self) -> tuple[Decimal, Decimal]:
        """The real and imaginary parts."""
        value, context = evaluate(self.number), Context(self.digits)
        real, imaginary = (context.create_decimal(MP.nstr(x, 40, strip_zeros=False)) for x in (value.real, value.imag))
        return real or Decimal(0), imaginary


def is_short(x: Expr) -> bool:
    """Whether `x` is short enough to be worth showing exactly."""
    if x.is_Rational:
        return bool(abs(x.p) < 10**15 and (x.q == 1 or abs(x.p) * x.q < 10**11 or 10**9 % x.q == 0))
    if is_simple(x):
        coefficient, radical = x.as_coeff_Mul()
        return bool(abs(coefficient.p) * coefficient.q * radical.base.p < 10**11)
    return bool(x.free_symbols) or (not x.has(Float) and len(spell_exactly(x)) <= LONGEST_EXPRESSION)


def numerals(numbers: list[Expr]) -> list[Any]:
    """The numbers of one matrix in one style: data in tenths or hundredths as decimals, and other values exactly."""
    if all(x.is_Integer for x in numbers) or not all(map(is_short, numbers)):
        return [x if x.is_Integer and is_short(x) else Rounded(x) for x in numbers]
    denominator = lcm(*(x.q if x.is_Rational else 3 for x in numbers))
    if 10**9 % denominator == 0 and (denominator % 10 == 0 or denominator % 25 == 0 or denominator > 100):
        return [x if x.is_Integer else Decimal(x.p) / x.q for x in numbers]
    return numbers


def holds_long_number(value: Any) -> bool:
    """Whether anything in `value` will be rounded for want of a short exact form."""
    if isinstance(value, Expr):
        return not is_short(value)
    if isinstance(value, MatrixBase):
        return not all(map(is_short, entries(value)))
    if isinstance(value, Text | Math):
        value = list(value.values.values())
    elif isinstance(value, Grid | Table):
        value = value.rows
    return isinstance(value, list | tuple) and any(map(holds_long_number, value))


def decimal_text(x: Decimal) -> str:
    return format(x, "f" if -7 < x.adjusted() < 15 and int(x.as_tuple().exponent) <= 0 else "e")


def spell_exactly(x: Expr) -> str:
    """Text that reads back as exactly `x`."""
    if x.is_Rational:
        return str(x.p) if x.q == 1 else f"{x.p}/{x.q}"
    return _spell_expression(x)


@lru_cache(maxsize=4096)
def _spell_expression(x: Expr) -> str:
    return str(sstr(x)).replace("**", "^").replace("I", "i")


def spell(x: Expr) -> str:
    """Text that a student could type for `x`: exact if that is short, or else with digits to spare."""
    if is_short(x):
        return spell_exactly(x)
    real, imaginary = Rounded(x, TYPED_DIGITS).parts()
    if real and not imaginary and real.as_tuple().exponent == 0:  # a whole number would be read as exact
        return format(real, "e")
    return decimal_text(real) + (f"{'+' if imaginary > 0 else ''}{decimal_text(imaginary)}i" if imaginary else "")
