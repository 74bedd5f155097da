"""Exact values that remember how far rounding may have moved them, and arithmetic that bounds their size."""

import math
from typing import NamedTuple

import sympy
from sympy.core.evalf import PrecisionExhausted

from workbook import algebra
from workbook.answers.reading import limits
from workbook.answers.reading.limits import Unclear, too_large

MAX_BITS = math.ceil(limits.MAX_DIGITS * math.log2(10))
MAX_RADICAND_BITS = math.ceil(limits.MAX_RADICAND_DIGITS * math.log2(10))


class Entry(NamedTuple):
    """One number as it was typed. The two errors bound the real part in `.real` and the imaginary part in `.imag`."""

    value: sympy.Expr
    decimal: bool = False  # whether it holds a decimal literal
    places: int | None = None  # of the last digit, if it is a lone decimal
    fine: complex = 0j  # the error if decimals of 3 significant digits or 4 places were rounded
    coarse: complex = 0j  # the error if every decimal was rounded


def literal(text: str) -> Entry:
    """An unsigned number such as 12, 0.707 or 1.5e-3."""
    mantissa, _, exponent = text.partition("e")
    whole, _, fraction = mantissa.partition(".")
    if len(text) > limits.MAX_DIGITS or abs(shift := int(exponent or 0)) > limits.MAX_DIGITS:
        raise too_large()
    digits, places = int(whole + fraction), len(fraction) - shift
    value = sympy.Rational(digits, 10**places) if places > 0 else sympy.Integer(digits * 10**-places)
    if not fraction and shift >= 0:
        return Entry(value)
    error = complex(0.5 * 10.0**-places)
    return Entry(value, True, places, error if digits >= 100 or places >= 4 else 0j, error)


def in_single_precision(entry: Entry) -> Entry:
    """A float32 prints up to nine digits, of which six can be trusted."""
    error = complex(max(entry.fine.real, 5e-7 * abs(estimate(entry.value))))
    return entry._replace(fine=error, coarse=error) if entry.fine else entry


def estimate(value: sympy.Expr) -> complex:
    """A rough value, many times faster than SymPy's. A parameter counts as one."""
    if value.is_Rational:
        return complex(value.p / value.q)
    if value.is_Atom:
        return 1j if value is sympy.I else math.pi if value is sympy.pi else 1
    parts = [estimate(argument) for argument in value.args]
    if value.is_Pow:
        return parts[0] ** parts[1] if parts[0] else 0j
    return sum(parts) if value.is_Add else math.prod(parts)


class _Size(NamedTuple):
    """Upper bounds for a value with its brackets multiplied out."""

    bits: int
    terms: int = 1
    degree: int = 0
    root_nesting: int = 0


def _size(value: sympy.Expr) -> _Size:
    if value.is_Rational:
        return _Size(max(value.p.bit_length(), value.q.bit_length()))
    if value.is_Atom:
        return _Size(2, degree=int(value is not sympy.I))
    if value.is_Pow:
        if value.exp.q > limits.MAX_ROOT_INDEX**2:
            raise too_large()
        base, times = _size(value.base), -(-abs(value.exp.p) // value.exp.q)  # the exponent, rounded up
        terms = math.comb(base.terms + times - 1, times)
        return _Size(base.bits * times, terms, base.degree * times, base.root_nesting + (value.exp.q > 1))
    bits, counts, degrees, nestings = zip(*map(_size, value.args), strict=True)
    if value.is_Add:
        return _Size(max(bits) + 1, sum(counts), max(degrees), max(nestings))
    return _Size(sum(bits), math.prod(counts), sum(degrees), max(nestings))


def _bounded(value: sympy.Expr) -> sympy.Expr:
    bits, terms, degree, nesting = _size(value)
    if bits > MAX_BITS or terms > limits.MAX_TERMS or degree > limits.MAX_DEGREE or nesting > limits.MAX_ROOT_NESTING:
        raise too_large()
    return value


def _plain_if_zero(value: sympy.Expr) -> sympy.Expr:
    """Expose a zero in disguise, which SymPy would divide by, or spend minutes finding the sign of."""
    if value.is_Atom or not value.has(sympy.Add):
        return value
    probe = value.subs(dict.fromkeys(value.free_symbols, sympy.EulerGamma))
    try:
        probe.evalf(5, strict=True)
    except PrecisionExhausted:
        if not (value := value.expand()).is_Rational:
            raise Unclear("Terms cancel under a root, power or fraction bar. Type the simplified value.") from None
    return value


def _carried(error: complex, slope: complex) -> complex:
    """The bounds on a complex error once it is multiplied by the slope."""
    across, up = abs(slope.real), abs(slope.imag)
    return complex(across * error.real + up * error.imag, up * error.real + across * error.imag)


def _derived(value: sympy.Expr, *sources: tuple[Entry, complex]) -> Entry:
    """A result whose errors follow from its operands', each given with the result's slope in it."""
    fine = sum(_carried(entry.fine, slope) for entry, slope in sources)
    coarse = sum(_carried(entry.coarse, slope) for entry, slope in sources)
    return Entry(value, any(entry.decimal for entry, _ in sources), None, fine, coarse)


def _is_surd(value: sympy.Expr) -> bool:
    return bool(value.is_Pow and value.exp is sympy.S.Half and value.base.is_Integer)


def _product(left: sympy.Expr, right: sympy.Expr) -> sympy.Expr:
    # SymPy would factor the number under a root anew at each multiplication.
    if left.is_Rational != right.is_Rational:
        factor, other = (left, right) if left.is_Rational else (right, left)
        coefficient, rest = other.as_coeff_Mul()
        if _is_surd(rest) and factor.p:
            coefficient *= factor
            return rest if coefficient is sympy.S.One else sympy.Mul(coefficient, rest, evaluate=False)
    return left * right


def _quotient(top: sympy.Expr, bottom: sympy.Expr) -> sympy.Expr:
    if top.is_Rational and bottom.is_Rational:
        return sympy.Rational(top.p * bottom.q, top.q * bottom.p)
    if bottom.is_Rational:
        return _product(top, sympy.Rational(bottom.q, bottom.p))
    coefficient, rest = bottom.as_coeff_Mul()
    if top.is_Rational and _is_surd(rest):
        return _product(sympy.Rational(top.p * coefficient.q, top.q * coefficient.p * rest.base.p), rest)
    return top / bottom


def negate(entry: Entry) -> Entry:
    return Entry(-entry.value, *entry[1:])


def add(left: Entry, right: Entry) -> Entry:
    return _derived(_bounded(left.value + right.value), (left, 1), (right, 1))


def multiply(left: Entry, right: Entry) -> Entry:
    value = _bounded(_product(left.value, right.value))
    if not (left.decimal or right.decimal):
        return Entry(value)
    return _derived(value, (left, estimate(right.value)), (right, estimate(left.value)))


def divide(top: Entry, bottom: Entry) -> Entry:
    divisor = _plain_if_zero(bottom.value)
    if divisor is sympy.S.Zero:
        raise Unclear("That divides by zero. Check the denominators.")
    value = _bounded(_quotient(top.value, divisor))
    if not (top.decimal or bottom.decimal):
        return Entry(value)
    reciprocal = 1 / estimate(divisor)
    return _derived(value, (top, reciprocal), (bottom, estimate(value) * reciprocal))


def shift(entry: Entry, exponent: int) -> Entry:
    """Multiply by a power of ten. That only moves the point, so a lone decimal stays one."""
    shifted = multiply(entry, power(Entry(sympy.Integer(10)), Entry(sympy.Integer(exponent))))
    return shifted if entry.places is None else shifted._replace(places=entry.places - exponent)


def power(base: Entry, exponent: Entry) -> Entry:
    value, times = _plain_if_zero(base.value), exponent.value
    if not times.is_Rational or times.q > limits.MAX_ROOT_INDEX:
        raise Unclear("An exponent must be a whole number or a simple fraction, such as 2^(1/3).")
    if value is sympy.S.Zero and times.p <= 0:
        raise Unclear("Zero has no such power. Check the exponents.")
    bits = _size(value).bits
    if (
        (bits - 1) * abs(times.p) > MAX_BITS * times.q
        or abs(times.p) > (MAX_BITS if value.is_Rational else limits.MAX_DEGREE)
        or (times.q > 1 and bits > MAX_RADICAND_BITS)
    ):
        raise too_large()
    result = _bounded(_exact_power(value, times))
    if not base.decimal:
        return Entry(result, exponent.decimal)
    if value is sympy.S.Zero:  # where a root has no slope
        return Entry(result, True, None, *(complex(abs(error) ** float(times)) for error in (base.fine, base.coarse)))
    return _derived(result, (base, float(times) * estimate(result) / estimate(value)))


def _exact_power(value: sympy.Expr, times: sympy.Rational) -> sympy.Expr:
    if times.q == 2 and value.is_Rational and value.p > 0:
        return algebra.root(value**times.p)
    if times.q > 1 and times.q % 2 and value.is_negative:  # a person's cube root of -8 is -2
        if value == -1:  # but Mathematica and SymPy write complex numbers in this way
            raise Unclear("A root of -1 has several values. Type the one you mean, such as 1/2 + (sqrt(3)/2)i.")
        return (-1) ** (times.p % 2) * (-value) ** times
    return value**times
