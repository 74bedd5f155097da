"""Whole matrices whose SVD can be found by hand."""

from functools import cache
from math import isqrt
from random import Random

from sympy import Matrix, S

from workbook.algebra import SVD, null_space, orthogonalize, root
from workbook.topics._draws import LONGEST_SQUARED, Ints, frame, inner
from workbook.topics._frames import frame_of_size, rearranged

LARGEST_EIGENVALUE = 100


@cache
def _completes_neatly(v: Ints) -> bool:
    """Whether Gram-Schmidt, starting from `v` alone, finds short vectors for the rest of the basis."""
    return all(u.dot(u) <= LONGEST_SQUARED for u in orthogonalize(null_space(Matrix([v]))))


def neat_svd(rng: Random, rows: int, cols: int, rank: int) -> tuple[Matrix, SVD] | None:
    """AᵀA is not diagonal, with distinct whole eigenvalues up to 100. Singular vectors are whole vectors over √n."""
    left, right = frame(rng, rows), frame(rng, cols)
    if left is None or right is None:
        return None
    pairs = list(zip(left[:rank], right[:rank], strict=True))
    sizes = [inner(u, u) * inner(v, v) for u, v in pairs]
    for _ in range(8):
        # A = Σ (k/d) uvᵀ has the eigenvalues (k/d)²‖u‖²‖v‖², and is whole only for some k.
        d = rng.choice((1, inner(left[0], left[0]), inner(right[0], right[0])))
        ks = [rng.randint(1, max(1, isqrt(LARGEST_EIGENVALUE * d * d // size))) for size in sizes]
        scaled = {k * k * size for k, size in zip(ks, sizes, strict=True)}
        if len(scaled) < rank or any(x % (d * d) or x > LARGEST_EIGENVALUE * d * d for x in scaled):
            continue
        entries = [
            sum(k * u[i] * v[j] for k, (u, v) in zip(ks, pairs, strict=True)) for i in range(rows) for j in range(cols)
        ]
        if not any(x % d for x in entries) and (rank > 1 or all(map(_completes_neatly, pairs[0]))):
            A = Matrix(rows, cols, [x // d for x in entries])
            if (A.T * A).is_diagonal():
                return None
            squares = [k * k * size // (d * d) for k, size in zip(ks, sizes, strict=True)]
            order = sorted(range(rank), key=lambda i: -squares[i])
            us, vs = ([Matrix(side[i]) for i in (*order, *range(rank, len(side)))] for side in (left, right))
            return A, SVD(us, [root(squares[i]) for i in order] + [S.Zero] * (min(rows, cols) - rank), vs)
    return None


def rational_svd(rng: Random, largest: int = 5) -> tuple[Matrix, SVD]:
    """A whole 2 × 2 matrix, and an SVD of it that holds no root. Each σ is 5 times a number up to `largest`."""
    axes = [Matrix(v) for v in rearranged(rng, [(1, 0), (0, 1)])]
    slanted = [Matrix(v) for v in frame_of_size(rng, 2, rational=True)]
    left, right = (axes, slanted) if rng.random() < 0.5 else (slanted, axes)
    larger, smaller = sorted(rng.sample(range(1, largest + 1), 2), reverse=True)
    A = larger * left[0] * right[0].T + smaller * left[1] * right[1].T
    return A, SVD(left, [S(5 * larger), S(5 * smaller)], right)


def matrix_and_svd(rng: Random, rows: int, cols: int, rank: int, rational: bool) -> tuple[Matrix, SVD] | None:
    return rational_svd(rng) if rational else neat_svd(rng, rows, cols, rank)
