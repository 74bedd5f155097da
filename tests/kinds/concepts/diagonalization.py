import numpy as np
from numpy.linalg import det, inv

from tests.kinds.concepts.trials import (
    eigenvalues,
    invertible,
    is_diagonalizable,
    is_eigenvector,
    is_invertible,
    null_space,
    orthonormal,
    same,
    same_span,
    size,
    square,
    symmetric,
    vector,
    with_eigenvalues,
)
from tests.kinds.oracles import close, rank_of


def _similar_to(rng, A):
    S = invertible(rng, len(A))
    return inv(S) @ A @ S


def _diagonalizable(rng):
    return with_eigenvalues(rng, vector(rng, size(rng)))


def invertible_first(A, determinant, v):
    close(det(A), determinant)
    assert is_invertible(A) and is_eigenvector(A, v)
    return is_diagonalizable(A)


def repeated_eigenvalue(value, A):
    close(eigenvalues(A), [value, value])
    return not is_diagonalizable(A)


def row_operations(A, B, before, after):
    close([A[0], A[1] - A[0]], B)
    close([eigenvalues(A), eigenvalues(B)], [before, after])
    return same(before, after)


def distinct_eigenvalues(rng):
    n = size(rng)
    triangular = np.triu(vector(rng, (n, n)), 1) + np.diag(rng.permutation(7)[:n] - 3)
    return is_diagonalizable(_similar_to(rng, triangular))


def zero_eigenvalue(rng):
    return not is_invertible(np.round(with_eigenvalues(rng, [0, *vector(rng, 2)]), 11))


def symmetric_first(rng):
    Q = orthonormal(rng, 3, 3)
    return is_diagonalizable(symmetric(rng)) and is_diagonalizable(Q @ np.diag([2, 2, -1]) @ Q.T)


def diagonalizable_first(A):
    assert is_diagonalizable(A)
    return is_invertible(A)


def same_eigenvalues(rng, value, A, B):
    close([eigenvalues(A), eigenvalues(B)], np.full((2, 2), value))
    return same(_similar_to(rng, A), B)


def sum_of_eigenvectors(u, v, A, image):
    assert is_eigenvector(A, u) and is_eigenvector(A, v) and rank_of([u, v]) == 2
    close(A @ (u + v), image)
    return is_eigenvector(A, u + v)


def similar_eigenvalues(rng):
    A = square(rng)
    return same(np.poly(A), np.poly(_similar_to(rng, A)))


def square_of_diagonalizable(rng):
    A = _diagonalizable(rng)
    return is_diagonalizable(A @ A)


def transpose_eigenvalues(rng):
    A = square(rng)
    return same(np.poly(A), np.poly(A.T))


def sum_of_diagonalizable(A, B, total):
    assert is_diagonalizable(A) and is_diagonalizable(B)
    close(A + B, total)
    return is_diagonalizable(total)


def similar_eigenvectors(A, S, B, v, image):
    close(inv(S) @ A @ S, B)
    close(B @ v, image)
    assert is_eigenvector(A, v)
    return is_eigenvector(B, v)


def symmetric_eigenvectors(u, v, A, inner):
    assert same(A, A.T) and is_eigenvector(A, u) and is_eigenvector(A, v) and rank_of([u, v]) == 2
    close(u @ v, inner)
    return inner == 0


def single_eigenvalue(rng):
    n = size(rng)
    return same(with_eigenvalues(rng, [3] * n), 3 * np.eye(n))


def orthonormal_eigenvectors(rng):
    Q = orthonormal(rng, 3, 3)
    A = Q @ np.diag(vector(rng, 3)) @ inv(Q)
    return same(A, A.T)


def rank_and_eigenvalues(rng):
    values = vector(rng, size(rng))
    return rank_of(with_eigenvalues(rng, values)) == np.count_nonzero(values)


def enough_to_diagonalize(rng, A):
    properties = [same(det(A), 1), same(np.triu(A), A), same(A, A.T), all(eigenvalues(A) > 0)]
    return [is_diagonalizable(A if has_it else symmetric(rng)) for has_it in properties]


def changing_the_factors(P, D, A, swapped, doubled, transposed):
    changed = [S @ D @ inv(S) for S in (P * [2, 1], P[:, ::-1], P * [[2], [1]], P.T)]
    close([P @ D @ inv(P), *changed[1:]], [A, swapped, doubled, transposed])
    return [same(B, A) for B in changed]


def from_the_eigenvalues(rng, determinant, diagonal, defective):
    close([eigenvalues(diagonal), eigenvalues(defective)], [[2, 2, 5]] * 2)
    return [
        is_diagonalizable(defective),
        not is_diagonalizable(diagonal),
        same(defective, defective.T),
        same(det(_similar_to(rng, defective)), determinant),
    ]


def shared_by_similar(rng, A, S, B):
    close(inv(S) @ A @ S, B)
    assert same_span(null_space(A), B) and same_span(null_space(B), A)
    C = square(rng, 3)
    return [
        same_span(null_space(A), null_space(B)),
        same(det(C), det(_similar_to(rng, C))),
        same_span(A, B),
        same(np.diag(A), np.diag(B)),
    ]
