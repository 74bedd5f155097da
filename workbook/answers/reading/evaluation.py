"""The value of a tree."""

from functools import lru_cache

import sympy

from workbook.answers.reading.entry import (
    Entry,
    add,
    divide,
    estimate,
    in_single_precision,
    literal,
    multiply,
    negate,
    power,
    shift,
)
from workbook.answers.reading.grammar import Tree, written
from workbook.answers.reading.limits import MAX_MAGNITUDE, Unclear, quote, too_large

CONSTANTS = {"i": sympy.I, "j": sympy.I, "pi": sympy.pi, "π": sympy.pi}
ROOTS = {"√": sympy.Rational(1, 2), "∛": sympy.Rational(1, 3), "∜": sympy.Rational(1, 4)}
OPERATIONS = {"+": add, "*": multiply, "beside": multiply, "/": divide, "^": power}


class _Unknown(Exception):
    """A letter or an operator that has no meaning in a number."""


def evaluate(tree: Tree) -> Entry:
    """The entry that a tree stands for."""
    try:
        entry = _value(tree)
        if not abs(estimate(entry.value)) + abs(entry.coarse) <= MAX_MAGNITUDE:
            raise too_large()
    except ArithmeticError:  # the floats that track rounding have run out of range
        raise too_large() from None
    except _Unknown:
        unread = quote(written(_unknown_factor(tree)))
        raise Unclear(
            f"Cannot read {unread}. Type numbers such as -3/2 or sqrt(2), with no unit or other word."
        ) from None
    return entry


@lru_cache(maxsize=4096)
def _value(tree: Tree) -> Entry:
    match tree:
        case ("number", text):
            return literal(text)
        case ("-", inner):
            return negate(_value(inner))
        case ("()" | "+", inner):
            return _value(inner)
        case ("*", left, ("^", ("number", "10"), exponent)) if (places := _value(exponent).value).is_Integer:
            return shift(_value(left), int(places))
        case ("+" | "-" | "*" | "beside", left, right) if _unit(left) + _unit(right) in ("ij", "ji"):
            raise Unclear("Are i and j unit vectors here? Type a vector by its entries, such as (2, 3).")
        case (operator, left, right) if operator in OPERATIONS:
            return OPERATIONS[operator](_value(left), _value(right))
        case ("-", left, right):
            return add(_value(left), negate(_value(right)))
        case (sign, inner) if sign in ROOTS:
            return power(_value(inner), Entry(ROOTS[sign]))
        case ("root", inner, index):
            return power(_value(inner), divide(literal("1"), _value(index)))
        case ("complex", real, imaginary):
            return add(_value(real), multiply(_value(imaginary), Entry(sympy.I)))
        case ("%", inner):
            return shift(_value(inner), -2)
        case ("name", name) if name in CONSTANTS:
            return Entry(CONSTANTS[name])
        case ("single", inner):
            return in_single_precision(_value(inner))
        case ("symbol", name):
            return Entry(sympy.Symbol(name))
        case ("±" | "∓", *_):
            raise Unclear("± gives two values where one is wanted. Choose a sign.")
    raise _Unknown


def _unknown_factor(tree: Tree) -> Tree:
    """Of a product that cannot be read, the factor at fault: it may have been typed outside the bracket."""
    if tree[0] != "*":
        return tree
    left: Tree = tree[1]
    right: Tree = tree[2]
    try:
        _value(left)
    except _Unknown:
        return left
    return right


def _unit(tree: Tree) -> str:
    """The letter that a term such as -2i ends in."""
    if tree[0] in ("beside", "*", "-"):
        return _unit(tree[-1])
    return str(tree[1]) if tree[0] == "name" else ""
