"""Well-behaved random numbers and matrices. Plain ints are used until the end, since most draws are thrown away."""

from collections.abc import Sequence
from functools import cache
from itertools import product
from math import gcd, isqrt
from operator import mul
from random import Random

from sympy import Matrix

from workbook.algebra import null_space, rank

Ints = tuple[int, ...]
LONGEST_SQUARED = 30


def integers(rng: Random, count: int, bound: int) -> list[int]:
    """Whole numbers from -bound to bound."""
    return rng.choices(range(-bound, bound + 1), k=count)


def nonzero(rng: Random, count: int, bound: int) -> list[int]:
    return [x if x > 0 else x - 1 for x in rng.choices(range(1 - bound, bound + 1), k=count)]


def zero_sum(rng: Random, count: int, bound: int) -> list[int] | None:
    """Whole numbers that add up to zero and are not all zero: data less its mean."""
    entries = integers(rng, count - 1, bound)
    return [*entries, -sum(entries)] if any(entries) and abs(sum(entries)) <= bound else None


def inner(u: Sequence[int], v: Sequence[int]) -> int:
    total: int = sum(map(mul, u, v))
    return total


def is_square(n: int) -> bool:
    return n >= 0 and isqrt(n) ** 2 == n


def has_whole_length(v: Sequence[int]) -> bool:
    return is_square(inner(v, v))


def largest(A: Matrix) -> int:
    """The size of the largest numerator in a rational matrix."""
    return int(max(abs(x.p) for x in A.flat()))


def matrix(rng: Random, rows: int, cols: int, bound: int = 3) -> Matrix:
    return Matrix(rows, cols, integers(rng, rows * cols, bound))


def of_rank(rng: Random, rows: int, cols: int, r: int, bound: int = 3) -> Matrix | None:
    """A matrix of rank `r` with no zero row or column. Its dependent columns are small sums of the first `r`."""
    columns = [integers(rng, rows, bound) for _ in range(r)]
    for _ in range(cols - r):
        weights = integers(rng, r, 2)
        columns.append([inner(weights, row) for row in zip(*columns[:r], strict=True)])
    entries = list(zip(*columns, strict=True))
    if not all(map(any, columns)) or (r > 1 and not all(map(any, entries))) or len(set(map(tuple, columns))) < cols:
        return None
    A = Matrix(entries)
    return A if largest(A) <= 3 * bound and rank(A) == r else None


def unimodular(rng: Random, size: int, steps: int) -> Matrix:
    """A whole matrix with determinant ±1, which `steps` row operations undo without fractions."""
    rows = [[int(i == j) for j in range(size)] for i in range(size)]
    for k in nonzero(rng, steps, 2):
        i, j = rng.sample(range(size), 2)
        rows[i] = [a + k * b for a, b in zip(rows[i], rows[j], strict=True)]
    rng.shuffle(rows)
    return Matrix(rows)


def with_eigenvalues(
    rng: Random, values: Sequence[int], defective: bool = False, lone_row: bool = False
) -> Matrix | None:
    """A small whole matrix, not triangular, with these eigenvalues. If `defective`, the first two must be equal.

    With `lone_row`, one row or column is zero off the diagonal, so that the characteristic polynomial factors at sight.
    """
    size = len(values)
    A = [[values[i] * (i == j) for j in range(size)] for i in range(size)]
    if defective:
        A[0][1] = nonzero(rng, 1, 3)[0]
    for k in nonzero(rng, size + 1, 2 if size == 2 else 1):
        i = rng.randrange(size - lone_row)
        j = (i + rng.randrange(1, size)) % size
        # A row operation and the inverse column operation make a similar matrix.
        A[i] = [a + k * b for a, b in zip(A[i], A[j], strict=True)]
        for row in A:
            row[j] -= k * row[i]
    order = rng.sample(range(size), size)
    A = [[A[i][j] for j in order] for i in order]
    below, above = ([A[i][j] for i in range(size) for j in range(size) if (i - j) * side > 0] for side in (1, -1))
    if not any(below) or not any(above) or max(abs(x) for row in A for x in row) > 9:
        return None
    if sorted(A[i][i] for i in range(size)) == sorted(values):  # reading off the diagonal must not pay
        return None
    return Matrix(A).T if rng.random() < 0.5 else Matrix(A)


def design(rng: Random, rows: int, degree: int = 1) -> Matrix:
    """The design matrix of a polynomial at small, different, increasing x: 1, x, x² and so on."""
    start = rng.randint(-3, 1) if degree == 1 else -(rows // 2) - rng.randint(0, 1)
    xs = sorted(rng.sample(range(start, start + rows + 3 - degree), rows))
    return Matrix([[x**power for power in range(degree + 1)] for x in xs])


def residual(rng: Random, A: Matrix, bound: int = 4) -> Matrix | None:
    """A small whole vector, not zero, that is perpendicular to the columns of `A`."""
    basis = [[x.p for x in v.flat()] for v in null_space(A.T)]
    for _ in range(10 if basis else 0):
        weights = integers(rng, len(basis), 2)
        e = [inner(weights, row) for row in zip(*basis, strict=True)]
        if any(e) and max(map(abs, e)) <= bound:
            return Matrix(e)
    return None


def observations(rng: Random, A: Matrix, bound: int = 4) -> Matrix | None:
    """A vector c, off the column space, whose least-squares weights and error are small whole numbers."""
    e = residual(rng, A, bound)
    if e is None:
        return None
    c = A * Matrix(nonzero(rng, A.cols, bound)) + e
    return c if largest(c) <= 5 * bound else None


@cache
def _directions(size: int, perpendicular_to: tuple[Ints, ...]) -> list[Ints]:
    if perpendicular_to:
        return [v for v in _directions(size, perpendicular_to[:-1]) if inner(v, perpendicular_to[-1]) == 0]
    return [v for v in product(range(-5, 6), repeat=size) if gcd(*v) == 1 and inner(v, v) <= LONGEST_SQUARED]


def frame(rng: Random, size: int) -> list[Ints] | None:
    """Perpendicular whole vectors that span the plane or 3-space, each of length √n with n at most 30."""
    vectors: list[Ints] = []
    for _ in range(size):
        options = _directions(size, tuple(vectors))
        if not options:
            return None
        # The shortest of a few, since long vectors seldom lead to small matrices.
        vectors.append(min(rng.choices(options, k=1 if vectors else 2 * size - 2), key=lambda v: inner(v, v)))
    rng.shuffle(vectors)
    return vectors
