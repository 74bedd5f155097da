import numpy as np

from tests.kinds.oracles import close, is_basis, onto_null_space, rank_of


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
