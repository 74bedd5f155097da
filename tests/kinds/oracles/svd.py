import numpy as np

from tests.kinds.oracles import best_weights, close, is_basis, onto_null_space, rank_of


def svd(A, AtA, singular_values, U, V):
    (m, n), k = A.shape, min(A.shape)
    U, V = U.reshape(m, m), V.reshape(n, n)
    close(AtA, A.T @ A)
    close(singular_values, np.linalg.svd(A, compute_uv=False))
    close(U.T @ U, np.eye(m))
    close(V.T @ V, np.eye(n))
    close(U[:, :k] * singular_values @ V[:, :k].T, A)


def four_subspaces(A, rank, column_space, row_space, null_space, left_null_space):
    assert rank == rank_of(A)
    is_basis(column_space, A)
    is_basis(row_space, A.T)
    is_basis(null_space, onto_null_space(A))
    is_basis(left_null_space, onto_null_space(A.T))


def values_of(A):
    return np.linalg.svd(A, compute_uv=False)


def multiplied_out(U, singular_values, V):
    Sigma = np.zeros((len(U), len(V)))
    Sigma[np.diag_indices(len(singular_values))] = singular_values
    return U / np.linalg.norm(U, axis=0) @ Sigma @ (V / np.linalg.norm(V, axis=0)).T


def missing_singular_vector(A, vector, side, sigma, partner, other=None):
    given = vector / np.linalg.norm(vector)
    u, v = (partner, given) if side == "right" else (given, partner)
    assert sigma > 0
    close(A @ v, sigma * u)
    close(A.T @ u, sigma * v)
    if other is not None:
        close(sorted([sigma, other], reverse=True), values_of(A))


def svd_shapes(rows, cols, singular_values, U_shape, Sigma_shape, V_shape, rank, dimensions, always_solvable, unique):
    A = multiplied_out(np.eye(rows), singular_values, np.eye(cols))
    U, _, Vt = np.linalg.svd(A)
    assert (U_shape, Sigma_shape, V_shape, rank) == (U.shape, A.shape, Vt.shape, rank_of(A))
    close(dimensions, [rank_of(A), rank_of(A.T), np.trace(onto_null_space(A)), np.trace(onto_null_space(A.T))])
    assert always_solvable == np.allclose(A @ np.linalg.pinv(A), np.eye(rows))
    assert unique == np.allclose(np.linalg.pinv(A) @ A, np.eye(cols))


def subspaces_from_svd(U, singular_values, V, **answers):
    four_subspaces(multiplied_out(U, singular_values, V), **answers)


def svd_projector(U, singular_values, V, space, order, formula, P, trace):
    A = multiplied_out(U, singular_values, V)
    null = onto_null_space(A if space in ("row-space", "null-space") else A.T)
    close(P, null if "null" in space else np.eye(len(null)) - null)
    close(trace, np.trace(np.atleast_2d(P)))
    left, _, right = np.linalg.svd(A)
    Q = (left if formula.startswith("u") else right.T)[:, : rank_of(A)]
    close(P, {"outer": Q @ Q.T, "complement": np.eye(len(Q)) - Q @ Q.T}[formula[2:]])


def shape_from_null_spaces(null_vectors, left_null_vectors, shape, rank, row_space):
    A = np.random.default_rng(0).normal(size=shape)
    A = onto_null_space(left_null_vectors.T) @ A @ onto_null_space(null_vectors.T)
    assert rank == rank_of(A) == shape[1] - rank_of(null_vectors) == shape[0] - rank_of(left_null_vectors)
    is_basis(row_space, A.T)


def solvability(A, c, order, left_null_space, count, last_entry=None):
    def is_reached(M, b):
        return np.allclose(M @ best_weights(M, b), b)

    is_basis(left_null_space, onto_null_space(A.T))
    assert count == ("no-solution" if not is_reached(A, c) else "one" if rank_of(A) == A.shape[1] else "many")
    if last_entry is not None:
        assert is_reached(A, np.append(c[:-1], last_entry)) and not is_reached(A, np.append(c[:-1], last_entry + 1))


def special_svd(A, order, sort, singular_values, v1, u1):
    values, is_square = values_of(A), A.shape[0] == A.shape[1]
    assert ("rank-one" in sort) == (rank_of(A) == 1)
    assert ("symmetric" in sort) == (is_square and np.allclose(A, A.T))
    assert ("orthogonal" in sort) == (is_square and np.allclose(values, values[0]))
    close(singular_values, values)
    close([u1 @ u1, v1 @ v1], [1, 1])
    close(A @ v1, values[0] * u1)


def singular_values_vs_eigenvalues(A, order, eigenvalues, singular_values, same, facts):
    close(np.poly(eigenvalues), np.poly(A))
    close(singular_values, values_of(A))
    assert same == np.allclose(A.T @ A, A @ A.T)
    claims = {
        "product": np.isclose(np.prod(singular_values), abs(np.linalg.det(A))),
        "trace": np.isclose(np.sum(singular_values), np.trace(A)),
        "count": rank_of(A) == rank_of(A @ A),
        "stretch": singular_values[0] > max(map(abs, eigenvalues)) + 1e-9,
    }
    assert set(facts) == {name for name, holds in claims.items() if holds}


def is_it_an_svd(A, U, Sigma, V, order, product, is_svd, faults):
    close(product, U @ Sigma @ V.T)
    diagonal = np.diag(Sigma)
    passes = {
        "u": np.allclose(U @ U.T, np.eye(len(U))),
        "v": np.allclose(V @ V.T, np.eye(len(V))),
        "negative": diagonal.min() >= 0,
        "unsorted": np.allclose(abs(diagonal), values_of(Sigma)),
        "product": np.allclose(U @ Sigma @ V.T, A),
    }
    assert set(faults) == {name for name, passed in passes.items() if not passed}
    assert is_svd == (passes["u"] and passes["v"] and passes["product"] and np.allclose(diagonal, values_of(A)))


def low_rank_approximation(U, singular_values, V, k, approximation, error, frobenius_error, share):
    A = multiplied_out(U, singular_values, V)
    left, values, right = np.linalg.svd(A, full_matrices=False)
    best = left[:, :k] * values[:k] @ right[:k]
    close(approximation, best)
    close([error, frobenius_error], [np.linalg.norm(A - best, 2), np.linalg.norm(A - best)])
    close(share, np.sum(best**2) / np.sum(A**2))


def condition_number(A, k, singular_values, norm, condition, gram_condition, scaled):
    close(singular_values, values_of(A))
    close([norm, condition, gram_condition], [np.linalg.norm(A, 2), np.linalg.cond(A), np.linalg.cond(A.T @ A)])
    close(scaled, [np.linalg.norm(k * A, 2), np.linalg.cond(k * A)])


def pseudoinverse(U, singular_values, V, c, order, Sigma_plus, pseudoinverse, w, meaning):
    A = multiplied_out(U, singular_values, V)
    close(Sigma_plus, np.linalg.pinv(multiplied_out(np.eye(len(U)), singular_values, np.eye(len(V)))))
    close(pseudoinverse, np.linalg.pinv(A, 1e-10))
    close(w, best_weights(A, c))
    assert meaning.startswith("exact") == np.allclose(A @ w, c)
    assert meaning.endswith("only") == (rank_of(A) == len(V))


def polar_decomposition(U, singular_values, V, Q, S, is_rotation):
    Q, S = Q.reshape(U.shape), S.reshape(U.shape)
    close(Q @ S, multiplied_out(U, singular_values, V))
    close(Q.T @ Q, np.eye(len(Q)))
    close(S, S.T)
    assert np.linalg.eigvalsh(S).min() > 0
    assert is_rotation == (np.linalg.det(Q) > 0)
