from functools import partial

import numpy as np

from tests.kinds.oracles import close, rank_of, with_entry


def are_eigenvalues(values, A):
    close(np.poly(values), np.poly(A))


def nullity(A, value):
    return len(A) - rank_of(A - value * np.eye(len(A)))


def diagonalize(A, eigenvalues, P, D):
    n = len(A)
    are_eigenvalues(eigenvalues, A)
    vectors = sum(nullity(A, x) for x in set(eigenvalues) if np.isreal(x))
    assert (P is None) == (D is None) == (vectors < n)
    if P is not None:
        P, D = P.reshape(n, n), D.reshape(n, n)
        close(P @ np.diag(np.diag(D)) @ np.linalg.inv(P), A)
        close(D, np.diag(eigenvalues))


def eigenspace(A, eigenvalue, basis, dimension):
    V = np.column_stack(basis)
    close(A @ V, eigenvalue * V)
    assert rank_of(V) == len(basis) == dimension == nullity(A, eigenvalue)


def eigenvector_test(A, v, Av, is_eigenvector, eigenvalue):
    close(Av, A @ v)
    assert is_eigenvector == (eigenvalue is not None) == (v.any() and rank_of(np.column_stack([v, A @ v])) == 1)
    if is_eigenvector:
        close(A @ v, eigenvalue * v)


def from_eigenpairs(vectors, values, P_inverse, A):
    close(P_inverse.reshape(vectors.shape) @ vectors, np.eye(len(values)))
    close(A.reshape(vectors.shape) @ vectors, vectors * values)


def matrix_power(A, power, eigenvalues, diagonal, result):
    are_eigenvalues(eigenvalues, A)
    close(sorted(diagonal), sorted(np.power(eigenvalues, power)))
    close(result, np.linalg.matrix_power(A, power))


def eigenvalue_rules(known, trace, det, power, shift, last, of_power, of_shift, of_inverse, **other):
    n = len(known) + 1
    A = np.diag([*known, last]) + np.triu(np.ones((n, n)), 1)
    close(np.trace(A), other.get("sum", trace))
    close(np.linalg.det(A), other.get("determinant", det))
    are_eigenvalues(of_power, np.linalg.matrix_power(A, power))
    are_eigenvalues(of_shift, A + shift * np.eye(n))
    assert (of_inverse is None) == (rank_of(A) < n)
    if of_inverse is not None:
        are_eigenvalues(of_inverse, np.linalg.inv(A))


def orthogonal_diagonalization(A, eigenvalues, Q, D):
    Q = Q.reshape(A.shape)
    close(sorted(eigenvalues), np.linalg.eigvalsh(A))
    close(D, np.diag(eigenvalues))
    close(Q.T @ Q, np.eye(len(A)))
    close(Q @ np.diag(eigenvalues) @ Q.T, A)


def definiteness(A, eigenvalues, definiteness):
    close(sorted(eigenvalues), np.linalg.eigvalsh(A))

    def has_cholesky(M):
        try:
            return np.linalg.cholesky(M) is not None
        except np.linalg.LinAlgError:
            return False

    nudge = 1e-7 * np.eye(len(A))
    tests = {
        "positive-definite": A - nudge,
        "negative-definite": -A - nudge,
        "positive-semidefinite": A + nudge,
        "negative-semidefinite": -A + nudge,
    }
    assert definiteness == next((name for name, M in tests.items() if has_cholesky(M)), "indefinite")


def complex_eigenvalues(A, eigenvalues, modulus, z):
    are_eigenvalues(eigenvalues, A)
    upper = max(np.linalg.eigvals(A), key=np.imag)
    close(modulus, abs(upper))
    close(A @ [z, 1], upper * np.array([z, 1]))


def defective_parameter(A, row, column, k, repeated):
    at = partial(with_entry, A, row, column)
    if not isinstance(k, list | None):
        assert list(np.diag(A)).count(repeated) == 2
        assert [nullity(at(k + step), repeated) for step in (-1, 0, 1)] == [1, 2, 1]
        return
    for value, eigenvalue in zip(k or [], repeated or [], strict=True):
        are_eigenvalues([eigenvalue] * 2, at(value))
        assert nullity(at(value), eigenvalue) == 1
    # The squared gap between the eigenvalues is a polynomial in k, and none of its real roots may be missing.
    gaps = [(np.diff(np.linalg.eigvals(at(x)))[0] ** 2).real for x in (-1, 0, 1)]
    for root in np.roots(np.round(np.polyfit([-1, 0, 1], gaps, 2), 10)):
        assert abs(root.imag) > 1e-3 or any(abs(root - value) < 1e-3 for value in k)
