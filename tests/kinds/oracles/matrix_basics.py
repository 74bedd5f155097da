import re
from functools import partial, reduce
from itertools import pairwise

import numpy as np

from tests.kinds.oracles import close, rank_of, with_entry


def inverse(A, det, inverse):
    close(det, np.linalg.det(A))
    assert (inverse is None) == (rank_of(A) < len(A))
    if inverse is not None:
        close(inverse, np.linalg.inv(A))


def product_shapes(A, B, C, products, **answers):
    assert tuple(answers) == products
    matrices = {name: np.ones(shape) for name, shape in zip("ABC", (A, B, C), strict=True) if shape}
    for name, shape in answers.items():
        factors = [matrices[x].T if t else matrices[x] for x, t in re.findall("([A-Z])(t?)", name)]
        try:
            found = reduce(np.matmul, factors).shape
        except ValueError:
            found = None
        assert shape == found


def matrix_arithmetic(A, B, s, t, transpose, result, sum=None):
    close(transpose, B.T)
    close(result, A @ (B if A.shape[1] == len(B) else B.T))
    if A.shape == B.shape:
        close(sum, s * A + t * B)


def inner_and_outer(u, v, inner, outer, rank, image):
    close(inner, np.inner(u, v))
    close(outer, np.outer(u, v))
    assert rank == rank_of(np.outer(u, v))
    close(image, np.outer(u, v) @ u)


def matrix_laws(A, B, laws, AB, BA, commute, always):
    close(AB, A @ B)
    close(BA, B @ A)
    assert commute == np.allclose(A @ B, B @ A)
    (X, Y, Z), one = np.random.default_rng(0).normal(size=(3, 3, 3)), np.eye(3)
    gaps = {
        "brackets": [(X @ Y) @ Z - right for right in (X @ (Y @ Z), Y @ X @ Z)],
        "sum": [X @ (Y + Z) - right for right in (Y @ X + Z @ X, X @ Y + X @ Z)],
        "identity": [X @ one @ Y - right for right in (one @ X @ Y, Y @ one @ X)],
        "transpose": [(X @ Y).T - right for right in (X.T @ Y.T, Y.T @ X.T)],
        "difference": [(X + M) @ (X - M) - (X @ X - M @ M) for M in (one, Y)],
        "square": [X @ Y @ X @ Y - X @ middle @ Y for middle in (X @ Y, Y @ X)],
        "multiple": [X @ (3 * Y) - right for right in (3 * (X @ Y), 3 * Y @ X)],
    }
    assert always == [name for name in laws if np.allclose(gaps[name[:-2]][int(name[-1]) - 1], 0)]


def dependent_columns(A, row, column, det, k, x):
    at = partial(with_entry, A, row, column)
    for value in (-2, 0, 5):
        close(float(det.subs("k", value)), np.linalg.det(at(value)))
    assert np.any(x) and rank_of(at(k + 1)) == len(A)
    close(at(k) @ x, np.zeros(len(A)))


def solve_with_inverse(A, b, entry, order, x, change, why, inverse=None):
    close(A @ x, b)
    close(A @ (x + change) - b, np.eye(len(A))[entry - 1])
    assert why == "work"
    if len(A) == 2:
        close(inverse, np.linalg.inv(A))


def orthonormal_columns(Q, order, QtQ, QQt, facts):
    close(QtQ, Q.T @ Q)
    close(QQt, Q @ Q.T)
    (m, n), unit = Q.shape, np.allclose(np.linalg.svd(Q, compute_uv=False), 1)
    samples = np.random.default_rng(0).normal(size=(n, 5))
    truths = {
        "columns": unit and m >= n,
        "rows": unit and m <= n,
        "inverse": rank_of(Q) == m == n and np.allclose(np.linalg.inv(Q), Q.T),
        "lengths": np.allclose(np.linalg.norm(Q @ samples, axis=0), np.linalg.norm(samples, axis=0)),
    }
    assert set(facts) == {name for name, holds in truths.items() if holds}


def simplify_product(formula, simplified):
    rng = np.random.default_rng(0)
    names = {name: Square(rng.normal(size=(3, 3)) + 2 * np.eye(3)) for name in "ABCDPX"} | {"I": Square(np.eye(3))}
    in_python = re.sub(r"(?<=[\w)]) (?=[\w(])", "*", formula).replace("^T", ".T").replace("^", "**")
    close(eval(in_python, names).array, eval(str(simplified), names).array)
    factors = [x.as_base_exp()[0] for x in simplified.as_coeff_matrices()[1]]
    assert all(len(x.free_symbols) <= 1 for x in factors) and all(a != b for a, b in pairwise(factors))


class Square:
    """A matrix on which Python's own operators read a formula."""

    def __init__(self, array):
        self.array = array

    T = property(lambda self: Square(self.array.T))

    def __mul__(self, other):
        return Square(self.array @ other.array if isinstance(other, Square) else self.array * other)

    __rmul__ = __mul__

    def __truediv__(self, number):
        return self * (1 / number)

    def __pow__(self, power):
        return Square(np.linalg.matrix_power(self.array, power))
