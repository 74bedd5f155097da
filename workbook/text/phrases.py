"""Small formulas and phrases that solutions share, written as a person would: no `1x` and no `+ -3`."""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from math import lcm
from typing import Any

from sympy import Expr, Matrix, MatrixBase, Rational, S

from workbook.algebra import entries, evaluate, is_rational, is_real, is_simple
from workbook.text.numerals import Rounded, is_short, numerals
from workbook.text.template import Grid, Math, in_rows, math

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
MOST_TERMS = 8
LARGEST_READABLE = 1000


def ordinal(index: int) -> str:
    """The word for a position counted from 0."""
    n = index + 1
    suffix = "th" if n % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(n % 10, "th")
    return _ORDINALS[index] if index < len(_ORDINALS) else f"{n}{suffix}"


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count} {noun if count == 1 else plural or noun + 's'}"


def joined(separator: Any, items: Iterable[Any]) -> tuple[Any, ...]:
    return tuple(x for item in items for x in (separator, item))[1:]


def in_words(items: Sequence[Any]) -> tuple[Any, ...]:
    """Prose for `a, b and c`."""
    return (list(items[:-1]), " and ", items[-1]) if len(items) > 1 else tuple(items)


def _is_negative(x: Expr) -> bool:
    return bool(x.could_extract_minus_sign())


def bracketed(x: Expr | int) -> Any:
    """`x` as a factor, or as something subtracted: in brackets if it is negative or a sum."""
    x = S(x)
    return math(r"\left(<x>\right)", x=x) if x.is_Add or _is_negative(x) else x


def squared(x: Expr | int) -> Math:
    x = S(x)
    return math("<x>^2" if x.is_Integer and x.p >= 0 else r"\left(<x>\right)^2", x=x)


def added(terms: Sequence[Any]) -> tuple[Any, ...]:
    """Formulas with plus signs between them. The middle of a long sum is left out."""
    return joined(math(" + "), terms if len(terms) <= MOST_TERMS else [*terms[:3], math(r"\cdots"), terms[-1]])


def combination(terms: Iterable[tuple[Expr | int, Any]]) -> tuple[Any, ...]:
    """A sum of (coefficient, thing) pairs, such as `3 - x + 2y`. A constant term has the thing None."""
    written: list[Any] = []
    for coefficient, thing in terms:
        size = S(coefficient)
        if size == 0:
            continue
        if not size.is_Add and _is_negative(size):
            written.append(math(" - " if written else "-"))
            size = -size
        elif written:
            written.append(math(" + "))
        if thing is None:
            written.append(bracketed(size))
        else:
            written.append(thing if size == 1 else math(r"<a>\,<x>", a=bracketed(size), x=thing))
    return tuple(written) or (0,)


def total(numbers: Sequence[Expr]) -> tuple[Any, ...]:
    """Numbers added up, such as `3 - 1 + 4`."""
    if len(numbers) > MOST_TERMS:
        return added([bracketed(x) for x in numbers])
    signed = [
        math(" - <x>", x=-x) if not x.is_Add and _is_negative(x) else math(" + <x>", x=bracketed(x)) for x in numbers
    ]
    return (numbers[0], *signed[1:])


def sum_of_squares(v: Matrix) -> tuple[Any, ...]:
    return added([squared(x) for x in v.flat()])


def sum_of_products(u: Matrix, v: Matrix) -> tuple[Any, ...]:
    return added([math(r"<a> \cdot <b>", a=bracketed(a), b=bracketed(b)) for a, b in zip(u, v, strict=True)])


def polynomial(coefficients: Sequence[Expr], variable: Math) -> tuple[Any, ...]:
    """A polynomial from its coefficients, highest power first."""
    powers = [None, variable, *(math("<x>^{<k>}", x=variable, k=k) for k in range(2, len(coefficients)))]
    return combination(zip(coefficients, powers[len(coefficients) - 1 :: -1], strict=True))


def _in_one_style(numbers: list[Expr]) -> list[Any]:
    return numerals(numbers) if all(map(is_short, numbers)) else numbers


def coordinates(v: Matrix) -> Math:
    """A vector on one line, as `(1, 2, 3)`."""
    numbers = entries(v)
    shown = _in_one_style(numbers)
    return math(r"\left(<x>\right)" if any(not x.is_Integer for x in numbers) else "(<x>)", x=shown)


def factored(A: Matrix) -> Any:
    """`A` with its common denominator in front, where that is shorter."""
    denominator = lcm(*(x.q for x in A.flat())) if is_rational(A) else 1
    if denominator == 1 or denominator > 1000:
        return A
    return math(r"\frac{1}{<d>}<A>", d=denominator, A=A * denominator)


def augmented(left: Matrix, right: Matrix) -> Grid:
    both = left.row_join(right)
    return Grid(in_rows(_in_one_style(entries(both)), both.cols), left.cols)


def with_decimal(x: Expr) -> Any:
    """`x`, followed by its value to four digits if it is a root or an awkward fraction."""
    is_plain = isinstance(x, Rational) and (1000 % x.q == 0 or isinstance(numerals([x])[0], Decimal))
    if not is_short(x) or is_plain or evaluate(x).imag:
        return x
    return math("<x> = <rounded>", x=x, rounded=Rounded(x, 4))


def _is_unwieldy(x: Any) -> bool:
    """Whether `x` is a number that is shown exactly, in a form that does not tell a reader its size."""
    if not isinstance(x, Expr) or not x.is_number:
        return False
    if x.is_Rational:
        return x.q > LARGEST_READABLE and is_short(x)
    is_readable = is_simple(x) and all(max(abs(n.p), n.q) <= LARGEST_READABLE for n in x.atoms(Rational))
    return not is_readable and is_short(x) and is_real(x)


def in_decimals(value: Any) -> Any:
    """A number, matrix or list of numbers as a calculator shows it, or None if it is plain enough as it is."""
    is_matrix = isinstance(value, MatrixBase)
    numbers = entries(value) if is_matrix else value if isinstance(value, list) else [value]
    if not any(map(_is_unwieldy, numbers)):
        return None
    shown = [Rounded(x) if x.is_number and not x.is_Integer else x for x in numbers]
    return Grid(in_rows(shown, value.cols)) if is_matrix else shown
