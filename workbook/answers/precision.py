"""Judging a typed number against an exact one: exactly where it is exact, and to its digits where it is not."""

from collections.abc import Sequence
from decimal import Context, Decimal
from math import floor, log10
from typing import Any

from sympy import Expr, Float, Pow, Rational
from sympy.core.evalf import PrecisionExhausted

from workbook.algebra import equal, evaluate
from workbook.answers.base import Fit
from workbook.answers.reading import Entry
from workbook.answers.reading.limits import MAX_DIGITS

ROUND_OFF = 1e-9
NEARLY = 1e-3


def approximate(x: Expr) -> complex:
    return complex(x.p / x.q if x.is_Rational and abs(x.p).bit_length() < 1000 else evaluate(x))


def round_off(entries: Sequence[Entry], keys: Sequence[Expr], scale: float) -> float:
    """The error that floating point may have left in these entries."""
    if not any(entry.decimal for entry in entries):
        return 0.0
    return ROUND_OFF * (max(abs(approximate(key)) for key in keys) or scale)


def rounding(entry: Entry) -> complex:
    """How far the entry's precise decimals let it lie from the true value.

    An expression can magnify its rounding, as `(1.00 - 1.00) * 1000` does, until it fits anything. That earns nothing.
    """
    if entry.places is None and abs(entry.fine) > max(0.02 * abs(approximate(entry.value)), 1e-4):
        return 0j
    return entry.fine


def zeros_restored(entries: Sequence[Entry], among_precise: bool = False) -> list[Entry]:
    """The entries, with each short decimal taken as a longer one whose last zeros were dropped, as NumPy drops them.

    So 0.027 is 0.0270, rounded to 4 places. Beside an entry that has enough digits, 0.91 is also 0.910.
    """
    if all(entry.fine == entry.coarse for entry in entries):
        return list(entries)
    among_precise = among_precise or any(map(rounding, entries))

    def radius(x: float, fine: float, coarse: float) -> float:
        in_third_digit = 0.005 * 10 ** floor(log10(abs(x))) if x and among_precise else 0
        return fine or min(coarse, max(0.00005, in_third_digit))

    def restored(entry: Entry) -> Entry:
        z, fine, coarse = approximate(entry.value), entry.fine, entry.coarse
        fine = complex(radius(z.real, fine.real, coarse.real), radius(z.imag, fine.imag, coarse.imag))
        return entry if entry.value.has(Pow) else entry._replace(fine=fine)

    return list(map(restored, entries))


def is_exactly(typed: Expr, key: Expr) -> bool:
    """`equal` looks at 150 places, and an exact answer can be typed with more."""
    if not equal(typed, key):
        return False
    if typed == key or key.has(Float):
        return True
    try:
        return bool((typed - key).evalf(2, maxn=2 * MAX_DIGITS, strict=True) == 0)
    except PrecisionExhausted:
        return True


def fit(entry: Entry, key: Expr, ignored: float) -> Fit:
    """How an entry fits a key. In a decimal, an error up to `ignored` does not count: so a tie rounds either way."""
    if not entry.decimal:
        if is_exactly(entry.value, key):
            return Fit.RIGHT
        return Fit.CLOSE if _is_rounded_to_whole(entry.value, key) else Fit.WRONG
    true = approximate(key)
    error = approximate(entry.value) - true
    if _within(error, rounding(entry), ignored):
        return Fit.RIGHT
    ends_sooner = entry.places is not None and key.is_Rational and (key * Rational(10) ** entry.places).is_Integer
    near = _within(error, 2 * entry.coarse, ignored) or abs(error) <= NEARLY * abs(true)
    return Fit.CLOSE if near and not ends_sooner else Fit.WRONG


def _within(error: complex, radius: complex, ignored: float) -> bool:
    return abs(error.real) <= radius.real + ignored and abs(error.imag) <= radius.imag + ignored


def _is_rounded_to_whole(typed: Expr, key: Expr) -> bool:
    """Whether `typed` is an integer of three or more digits that the key, itself no integer, rounds to."""
    if not typed.is_Integer or abs(typed.p) < 100 or key.is_Integer:
        return False
    digits = str(abs(typed.p))
    unit = 10 ** (len(digits) - max(3, len(digits.rstrip("0"))))
    return bool(abs(evaluate(key) - typed.p) <= unit / 2)


def as_typed(entry: Entry) -> Any:
    """The entry for showing back, with a decimal left as a decimal."""
    if entry.places is None or not entry.value.is_Rational:
        return entry.value
    return Decimal(int(entry.value * Rational(10) ** entry.places)).scaleb(-entry.places, Context(1000))
