"""What programs pass: Python numbers and lists, and NumPy and SymPy objects.

NumPy is recognised by its attributes, because the browser does not have it.
"""

import math
import numbers
from collections.abc import Iterable, Sequence, ValuesView
from decimal import Decimal
from functools import reduce
from itertools import islice
from typing import Any

import sympy

from workbook.answers.reading.arrays import Array, Form, Reader, collected, gathered, grid, number
from workbook.answers.reading.entry import MAX_BITS
from workbook.answers.reading.grammar import Tree
from workbook.answers.reading.limits import MAX_ENTRIES, MAX_TOKENS, Unclear, check_count, too_large

MAX_LEVELS = 4  # a list of column matrices, each as nested lists, has three


def array_of(answer: Any, read_text: Reader, level: int = 0) -> Array:
    """The array that an object holds. `read_text` reads the strings in it."""
    if level > MAX_LEVELS:
        raise Unclear("Those lists are nested too deeply for a vector or a matrix.")
    if isinstance(answer, str):
        return read_text(answer)
    if isinstance(answer, sympy.MatrixBase):
        check_count(max(answer.rows, 1) * max(answer.cols, 1))
        return grid([[tree_of(cell) for cell in row] for row in answer.tolist()])
    if isinstance(answer, Sequence | ValuesView | sympy.Tuple) and not isinstance(answer, bytes | bytearray):
        items = list(islice(answer, MAX_ENTRIES + 1))
        check_count(len(items))
        form = Form.GRID if all(isinstance(item, list) for item in items) else Form.TUPLES
        return gathered(_items(items, read_text, level), form)
    if isinstance(answer, sympy.NDimArray):
        check_count(len(answer))
        return array_of(answer.tolist(), read_text, level)
    if hasattr(answer, "__array__") and isinstance(getattr(answer, "shape", None), tuple):
        if hasattr(answer, "filled") and answer.count() < answer.size:
            raise Unclear("Some entries are masked. Every entry must be a finite number.")
        return _numpy_array(answer.__array__(), read_text, level)
    return number(tree_of(answer))


def _items(objects: Iterable[object], read_text: Reader, level: int) -> list[Array]:
    return collected(array_of(item, read_text, level + 1) for item in objects)


def _numpy_array(array: Any, read_text: Reader, level: int) -> Array:
    check_count(math.prod(max(size, 1) for size in array.shape))
    if array.ndim == 0:
        return read_text(str(array)) if array.dtype.kind == "U" else number(tree_of(array[()]))
    # Iterating keeps a float32 one, where tolist() would give it a float64's digits.
    return gathered(_items(array, read_text, level), Form.GRID)


def tree_of(value: Any) -> Tree:
    """The tree of one number or formula."""
    if isinstance(value, sympy.Poly):
        value = value.as_expr()
    if isinstance(value, sympy.Expr) and not value.is_Matrix:
        if any(count > MAX_TOKENS for count, _ in enumerate(sympy.preorder_traversal(value))):
            raise too_large()
        return _formula(value)
    if not isinstance(value, numbers.Complex | Decimal) or type(value).__name__ in ("bool", "timedelta64"):
        raise Unclear(f"Cannot read {type(value).__name__[:40]} as a number. Pass text, numbers, lists or arrays.")
    if isinstance(value, numbers.Rational):
        return _ratio(int(value.numerator), int(value.denominator))
    if isinstance(value, numbers.Real | Decimal):
        tree = _decimal(str(value), rounded=not isinstance(value, Decimal))
        return ("single", tree) if type(value).__name__ == "float32" else tree
    return ("complex", tree_of(value.real), tree_of(value.imag))


def _ratio(top: int, bottom: int) -> Tree:
    if max(top.bit_length(), bottom.bit_length()) > MAX_BITS:
        raise too_large()
    whole = _decimal(str(top), rounded=False)
    return whole if bottom == 1 else ("/", whole, ("number", str(bottom)))


def _decimal(text: str, rounded: bool) -> Tree:
    digits = text.lower().removeprefix("-")
    if not digits[:1].isdigit():
        raise Unclear("That holds nan or infinity. Every entry must be a finite number.")
    if rounded and "." not in digits and "e-" not in digits:  # Python writes 1e+16 without a point
        digits = digits.replace("e", ".0e")
    return ("-", ("number", digits)) if text.startswith("-") else ("number", digits)


def _formula(value: sympy.Expr) -> Tree:
    if value.is_Rational:
        return _ratio(value.p, value.q)
    if value.is_Float:
        is_double = value._prec == 53 and 1e-300 < abs(value) < 1e300
        return _decimal(repr(float(value)) if is_double or not value else str(value), rounded=True)
    if value is sympy.I or value is sympy.pi:
        return ("name", str(value).lower())
    if value.is_Symbol:
        return ("variable", str(value))
    if value.is_Add or value.is_Mul or value.is_Pow:
        operator = "+" if value.is_Add else "*" if value.is_Mul else "^"
        return reduce(lambda left, right: (operator, left, right), map(_formula, value.args))
    if isinstance(value, sympy.CRootOf):
        return _formula(value.eval_approx(17))
    raise Unclear("That holds something other than finite numbers, fractions and roots.")
