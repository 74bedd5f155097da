"""Orthonormal columns. They are held as perpendicular whole vectors, and divided by their lengths only at the end."""

from functools import cache
from itertools import combinations, product
from math import gcd
from random import Random

from sympy import Expr, Matrix

from workbook.algebra import columns, dot, equal, evaluate, is_zero, root, tidy
from workbook.errors import InputError
from workbook.text import Grid, Math, math
from workbook.topics._draws import Ints, inner, is_square

_LONGEST_SQUARED = {2: 29, 3: 21, 4: 10}
_ROUNDING = 0.009  # drawn matrices that fail a test miss it by at least 1 in 100


def _primitive(v: Ints) -> Ints:
    return tuple(x // gcd(*v) for x in v)


def _completions(size: int) -> list[list[Ints]]:
    """Perpendicular sets, from rotating a vector: by a quarter turn, by cross products, and as a quaternion."""
    if size == 2:
        return [[(a, b), (-b, a)] for a, b in [*combinations(range(1, 6), 2), (1, 1)]]
    if size == 3:
        pairs = product(product(range(5), repeat=3), product(range(-3, 4), repeat=3))
        return [
            [(a, b, c), (x, y, z), (b * z - c * y, c * x - a * z, a * y - b * x)]
            for (a, b, c), (x, y, z) in pairs
            if a >= b >= c and a and (x, y, z) > (0, 0, 0) and a * x + b * y + c * z == 0
        ]
    return [
        [(a, b, c, d), (-b, a, -d, c), (-c, d, a, -b), (-d, -c, b, a)]
        for a, b, c, d in product(range(3), repeat=4)
        if a >= b >= c >= d and b
    ]


@cache
def _frames(size: int, rational: bool) -> list[list[Ints]]:
    found = {}
    for vectors in _completions(size):
        frame = [_primitive(v) for v in vectors]
        lengths = sorted(inner(v, v) for v in frame)
        if lengths[-1] > 1 and (
            all(is_square(x) and x <= 25 for x in lengths) if rational else lengths[-1] <= _LONGEST_SQUARED[size]
        ):
            found[tuple(lengths)] = frame
    return list(found.values())


def rearranged(rng: Random, frame: list[Ints]) -> list[Ints]:
    """The vectors in the same order, with their coordinates shuffled and with new signs."""
    size = len(frame)
    order, signs = rng.sample(range(size), size), rng.choices((-1, 1), k=2 * size)
    return [tuple(signs[i] * signs[size + j] * v[i] for i in order) for j, v in enumerate(frame)]


def frame_of_size(rng: Random, size: int, rational: bool = False) -> list[Ints]:
    """2, 3 or 4 short perpendicular whole vectors that span their space. If `rational`, their lengths are whole."""
    return rearranged(rng, rng.sample(rng.choice(_frames(size, rational)), size))


def require_perpendicular(name: str, Q: Matrix) -> None:
    vectors = [Q.flat()[j :: Q.cols] for j in range(Q.cols)]
    if any(all(map(is_zero, v)) for v in vectors):
        raise InputError(f"{name} has a column of zeros, which cannot be scaled to length 1.")
    for (i, u), (j, v) in combinations(enumerate(vectors, 1), 2):
        if not is_zero(sum(a * b for a, b in zip(u, v, strict=True))):
            raise InputError(
                f"Columns {i} and {j} of {name} are not perpendicular. Type exact values, such as 1/sqrt(2), in "
                "place of rounded ones."
            )


def require_unrounded(name: str, found: Matrix, wanted: Matrix) -> None:
    """Refuses a given that fails the test `found` = `wanted` by so little that rounding is the likely cause."""
    if equal(found, wanted):
        return
    allowed = _ROUNDING * max(abs(evaluate(x)) for x in wanted.flat())
    if all(abs(evaluate(x)) < allowed for x in (wanted - found).flat()):
        raise InputError(
            f"{name} fails its test by so little that it may only be rounded. Type exact values, such as 1/3 or "
            "1/sqrt(2)."
        )


def _squared_lengths(Q: Matrix) -> list[Expr]:
    return [dot(v, v) for v in columns(Q)]


def unit_columns(Q: Matrix) -> Matrix:
    lengths = _squared_lengths(Q)
    return tidy(Matrix([[x * root(1 / n) for x, n in zip(row, lengths, strict=True)] for row in Q.tolist()]))


def _over_root(x: Expr, n: Expr) -> Expr | Math:
    if x.is_Integer and n.is_Integer and x != 0 and not root(n).is_Rational:
        return math(r"-\frac{<x>}{\sqrt{<n>}}" if x.p < 0 else r"\frac{<x>}{\sqrt{<n>}}", x=abs(x.p), n=n)
    return tidy(x / root(n))


def shown_as_unit(Q: Matrix, transposed: bool = False) -> Grid:
    """The unit columns with their lengths left as denominators, so that the whole vectors can be seen in them."""
    lengths = _squared_lengths(Q)
    rows = [[_over_root(x, n) for x, n in zip(row, lengths, strict=True)] for row in Q.tolist()]
    return Grid(list(zip(*rows, strict=True)) if transposed else rows)
