"""Random cases to try a statement on, and the course's definitions in NumPy.

The cases are small and whole, so that zero vectors, ties and dependent columns turn up often.
"""

import numpy as np
from numpy.linalg import norm

from tests.kinds.oracles import best_weights, rank_of
from tests.kinds.oracles.gradient_descent import slope_at


def same(a, b):
    return np.shape(a) == np.shape(b) and np.allclose(a, b, atol=1e-7)


def is_zero(a):
    return np.allclose(a, 0, atol=1e-7)


def at_most(a, b):
    return bool(np.all(a <= b + 1e-7))


def size(rng, least=1):
    return int(rng.integers(least, least + 4))


def vector(rng, m):
    return rng.integers(-3, 4, m).astype(float)


def varied(rng, m=None):
    """A vector that is not constant."""
    u = vector(rng, m or size(rng, 2))
    return u if np.ptp(u) else varied(rng, m)


def matrix(rng, m=None, n=None):
    """A matrix of any rank, 0 included."""
    m, n = m or size(rng), n or size(rng)
    inner = rng.integers(min(m, n) + 2)
    return (rng.integers(-2, 3, (m, inner)) @ rng.integers(-1, 2, (inner, n))).astype(float)


def square(rng, n=None):
    n = n or size(rng)
    return matrix(rng, n, n)


def symmetric(rng):
    A = square(rng)
    return A + A.T


def independent(rng, m=None, n=None):
    """A matrix with independent columns."""
    m = m or size(rng, 2)
    A = vector(rng, (m, n or rng.integers(1, m + 1)))
    return A if rank_of(A) == A.shape[1] else independent(rng, m, n)


def invertible(rng, n=None):
    n = n or size(rng)
    return independent(rng, n, n)


def orthonormal(rng, m=None, n=None):
    return np.linalg.qr(independent(rng, m, n))[0]


def with_eigenvalues(rng, values):
    P = invertible(rng, len(values))
    return P @ np.diag(values) @ np.linalg.inv(P)


def system(rng):
    """Any A, and a c to go with it."""
    A = matrix(rng, size(rng, 2))
    return A, vector(rng, len(A))


def is_invertible(A):
    return A.shape[0] == A.shape[1] == rank_of(A)


def eigenvalues(A):
    return np.sort(np.linalg.eigvals(A))


def is_eigenvector(A, v):
    return not is_zero(v) and rank_of(np.column_stack([v, A @ v])) == 1


def is_diagonalizable(A):
    """Whether the eigenspaces of the real eigenvalues fill the space."""
    values = {round(x, 4): x for x in eigenvalues(A).real}.values()
    return sum(len(A) - np.linalg.matrix_rank(A - x * np.eye(len(A)), tol=1e-7) for x in values) == len(A)


def singular_values(A):
    return np.linalg.svd(A, compute_uv=False)


def null_space(A):
    return np.linalg.svd(A)[2][rank_of(A) :].T


def spans(A, B):
    """Whether `B`, or each of its columns, is in the column space of `A`."""
    return rank_of(np.column_stack([A, B])) == rank_of(np.column_stack([A, np.zeros(len(A))]))


def same_span(A, B):
    return spans(A, B) and spans(B, A)


def std(u):
    return np.std(u, axis=0, ddof=1)


def z_scores(u):
    return (u - u.mean(axis=0)) / std(u)


def projector(A):
    return A @ np.linalg.pinv(A, 1e-10)


def residual(A, c):
    return c - A @ best_weights(A, c)


def design(x, degree=1):
    return np.vander(x, degree + 1, increasing=True)


def rms(e):
    return norm(e) / np.sqrt(len(e))


def best_rms(A, c):
    return rms(residual(A, c))


def descend(X, y, theta, alpha, steps=1):
    for _ in range(steps):
        theta = theta - alpha * slope_at(X, y, theta)
    return theta


def deal(rng, m, k):
    """A fold number for each row."""
    return rng.permutation(np.arange(m) % k)


def fold_errors(A, c, folds):
    """The training RMS of each fold, and the testing RMS of each."""
    errors = []
    for fold in np.unique(folds):
        held_out = folds == fold
        e = c - A @ best_weights(A[~held_out], c[~held_out])
        errors.append((rms(e[~held_out]), rms(e[held_out])))
    return np.array(errors).T
