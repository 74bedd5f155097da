import numpy as np
from numpy.linalg import det, inv, svd

from tests.kinds.concepts.trials import (
    at_most,
    eigenvalues,
    independent,
    is_zero,
    matrix,
    null_space,
    orthonormal,
    same,
    same_span,
    singular_values,
    size,
    spans,
    square,
    symmetric,
)
from tests.kinds.oracles import close, rank_of


def last_factor(S, V, A, other):
    close([V.T @ V, A @ V, S @ V], [np.eye(2), S, other])
    close(singular_values(A), np.diag(S))
    return same(A, other)


def eigenvalues_of_gram(A, sigma, values):
    close([singular_values(A), eigenvalues(A.T @ A)[::-1]], [sigma, values])
    return same(sigma, values)


def row_reducing(A, R, before, after):
    close([A[0], A[1] - A[0]], R)
    assert same_span(A, before[:, None]) and same_span(R, after[:, None])
    return same_span(A, R)


def existence(rng):
    A = matrix(rng)
    U, sigma, Vt = svd(A)
    return same(U[:, : len(sigma)] * sigma @ Vt[: len(sigma)], A)


def counting_singular_values(rng):
    r = size(rng)
    A = independent(rng, 5, r) @ independent(rng, 4, r).T
    return sum(singular_values(A) > 1e-9) == r


def row_and_column_rank(rng):
    A = matrix(rng)
    return rank_of(A) == rank_of(A.T)


def zero_singular_values(A, sigma, x):
    close(singular_values(A), sigma)
    assert sigma > 0 and is_zero(A @ x)
    return is_zero(x)


def sizes_of_eigenvalues(A, values, sigma):
    close([eigenvalues(A), singular_values(A)], [values, sigma])
    return same(np.sort(abs(values)), np.sort(sigma))


def changing_one_sign(A, changed):
    close([np.diag(singular_values(A)), np.diag([-1, 1]) @ A], [A, changed])
    return same(changed, A)


def symmetric_singular_values(rng):
    A = symmetric(rng)
    return same(singular_values(A)[::-1], np.sort(abs(np.linalg.eigvalsh(A))))


def transpose_singular_values(rng):
    A = matrix(rng)
    return same(singular_values(A), singular_values(A.T))


def null_and_row_space(rng):
    A = matrix(rng)
    N = null_space(A)
    return rank_of(np.column_stack([A.T, N])) == rank_of(A) + N.shape[1]


def squaring(A, sigma):
    close(singular_values(A), sigma)
    assert is_zero(A @ A)
    return same(singular_values(A @ A), sigma**2)


def null_and_column_space(A, v):
    assert same_span(A, v[:, None]) and same_span(null_space(A), v[:, None])
    return is_zero(A.T @ null_space(A))


def similar_singular_values(A, S, B, before, after):
    close(inv(S) @ A @ S, B)
    close([singular_values(A), singular_values(B)], [before, after])
    return same(before, after)


def product_of_singular_values(rng):
    A = square(rng)
    return same(singular_values(A).prod(), abs(det(A)))


def largest_stretch(rng):
    A = square(rng)
    return at_most(abs(eigenvalues(A)), singular_values(A)[0])


def all_ones(rng):
    U, _, Vt = svd(square(rng))
    A = U @ Vt
    return same(A.T @ A, np.eye(len(A)))


def last_columns_of_u(rng, A, u, null, column, row):
    close(abs(svd(A)[0][:, 1]), u)
    lines = [v[:, None] for v in (null, column, row)]
    assert all(map(same_span, lines, [null_space(A), A, A.T]))
    B = matrix(rng)
    return [same_span(svd(B)[0][:, rank_of(B) :], null_space(B.T)), *(spans(line, u) for line in lines)]


def when_they_agree(rng, A, values, sigma):
    close([eigenvalues(A)[::-1], singular_values(A)], [values, sigma])
    B = matrix(rng)
    properties = [same(A, A.T), same(A.T @ A, np.eye(2)), same(A, np.diag(np.diag(A))), False]
    cases = [A if has_it else B.T @ B for has_it in properties]
    return [same(np.linalg.eigvalsh(M)[::-1], singular_values(M)) for M in cases]


def negative_multiple(rng, A, scaled, before, after):
    close(-2 * A, scaled)
    close([singular_values(A), singular_values(scaled)], [before, after])
    found = singular_values(-2 * orthonormal(rng, 3, 2) @ A @ orthonormal(rng, 2, 2))
    return [same(found, option) for option in [(-6, -2), (6, 2), (12, 4), (3, 1)]]


def solvable_for_all(rng, A, x):
    assert rank_of(A) == len(A) and is_zero(A @ x)
    onto = independent(rng).T
    return [is_zero(x), len(A) == A.shape[1], null_space(onto.T).size == 0, A[0] @ A[1] == 0]
