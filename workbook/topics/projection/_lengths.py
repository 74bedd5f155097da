"""What the projection kinds share about lengths and lines."""

from collections.abc import Sequence
from math import isqrt

from sympy import Expr, Matrix

from workbook.algebra import dot, norm, tidy
from workbook.answers import Number
from workbook.model import Mistake, Part
from workbook.text import Math, Text, math, sum_of_squares, text, with_decimal
from workbook.topics._draws import inner

NOT_SQUARED = "Divide by the squared length of the vector that you project onto, not by its length."
NO_ROOT = "This is the squared length: take its square root."


def has_whole_length(v: Sequence[int]) -> bool:
    return isqrt(inner(v, v)) ** 2 == inner(v, v)


def weight(c: Matrix, a: Matrix) -> Expr:
    """The multiple of `a` that is closest to `c`."""
    return tidy(dot(a, c) / dot(a, a))


def onto_line(c: Matrix, a: Matrix) -> Matrix:
    return tidy(a * weight(c, a))


def length_not_squared(c: Matrix, a: Matrix) -> Mistake:
    return Mistake("length-not-squared", NOT_SQUARED, lambda: tidy(a * (dot(a, c) / norm(a))))


def line_working(c: Matrix, a: Matrix, name: Math) -> Math:
    """The projection of `c` onto the vector `a`, which is called `name`, from the formula to the result."""
    return math(
        r"\frac{<name>^T c}{<name>^T <name>}\,<name> = \frac{<top>}{<bottom>} <a> = <p>",
        name=name,
        top=dot(a, c),
        bottom=dot(a, a),
        a=a,
        p=onto_line(c, a),
    )


def distance_part(prompt: Text, *mistakes: Mistake) -> Part:
    """The length of the earlier part `e`."""
    no_root = Mistake("no-root", NO_ROOT, lambda e: dot(e, e), incidental=True)
    return Part("distance", prompt, Number(), lambda e: norm(e), [no_root, *mistakes])


def distance_step(e: Matrix) -> Text:
    return text(
        r"The distance is the length of the error: $$\|e\| = \sqrt{<squares>} = <distance>$$",
        squares=sum_of_squares(e),
        distance=with_decimal(norm(e)),
    )
