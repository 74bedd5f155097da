import numpy as np
from numpy.linalg import norm

from tests.kinds.concepts.trials import (
    at_most,
    eigenvalues,
    invertible,
    is_invertible,
    is_zero,
    matrix,
    null_space,
    projector,
    residual,
    same,
    same_span,
    spans,
    system,
    vector,
)
from tests.kinds.oracles import best_weights, close, rank_of


def error_and_target(c, a, e, inner):
    close(residual(a[:, None], c), e)
    close(e @ c, inner)
    return inner == 0


def longer_direction(c, p, a, doubled):
    close(2 * a, doubled)
    close([projector(v[:, None]) @ c for v in (a, doubled)], [p, p])
    return same(p, 2 * p)


def undoing_a_projection(P, c, other, p):
    close(projector(P), P)
    close([P @ c, P @ other], [p, p])
    assert not same(c, other)
    return is_invertible(P)


def error_and_columns(rng):
    A, c = system(rng)
    return is_zero(A.T @ residual(A, c))


def projecting_twice(rng):
    P = projector(matrix(rng))
    return same(P @ P, P)


def length_of_projection(rng):
    A, c = system(rng)
    return at_most(norm(projector(A) @ c), norm(c))


def projection_formula(A, AtA):
    close(A.T @ A, AtA)
    close(projector(A[:, :1]), projector(A))
    assert len(A) > A.shape[1] and A.any()
    return is_invertible(AtA)


def column_by_column(a, b, c, total):
    A = np.column_stack([a, b])
    assert is_invertible(A)
    close(projector(a[:, None]) @ c + projector(b[:, None]) @ c, total)
    return same(projector(A) @ c, total)


def error_of_square_matrix(c, A, e, Ae):
    close([residual(A, c), A @ e], [e, Ae])
    return is_zero(Ae)


def dependent_columns(rng):
    A, c = system(rng)
    wider = np.column_stack([A, A.sum(axis=1)])
    N = null_space(wider)
    return same(wider @ (best_weights(wider, c) + N @ vector(rng, N.shape[1])), projector(A) @ c)


def complement(rng):
    A = matrix(rng)
    N = null_space(A.T)
    return same(np.eye(len(A)) - projector(A), N @ N.T)


def eigenvalues_of_projection(rng):
    return set(np.round(eigenvalues(projector(matrix(rng))), 7)) <= {0, 1}


def idempotent(M, c, image, p):
    close(M @ M, M)
    close([M @ c, projector(M) @ c], [image, p])
    return same(image, p)


def product_of_projections(first, second, both):
    close([projector(first), projector(second), first @ second], [first, second, both])
    return same(both, both.T) or same(both @ both, both)


def unit_columns(a, b, c, found):
    A = np.column_stack([a, b])
    close(norm(A, axis=0), [1, 1])
    close([projector(A) @ c, A @ A.T @ c], [c, found])
    return same(found, c)


def trace_of_projection(rng):
    A = matrix(rng)
    return same(np.trace(projector(A)), rank_of(A))


def same_column_space(rng):
    A = matrix(rng)
    return same(projector(A), projector(A @ invertible(rng, A.shape[1])))


def inner_product_with_projection(rng):
    A, c = system(rng)
    return at_most(0, c @ projector(A) @ c)


def home_of_the_error(rng, c, A, e, column, row, null):
    close(residual(A, c), e)
    lines = [v[:, None] for v in (column, row, null)]
    assert all(map(same_span, lines, [A, A.T, null_space(A)]))
    B, b = system(rng)
    return [*(spans(line, e) for line in lines), spans(null_space(B.T), residual(B, b))]


def redundant_column(a, c, p, w, other):
    once, twice = a[:, None], np.column_stack([a, a])
    close([projector(once) @ c, twice @ w, twice @ other], [p, p, p])
    return [
        not same(projector(twice) @ c, p),
        not same(residual(twice, c), c - p),
        not same(w, other),
        rank_of(projector(twice)) > rank_of(projector(once)),
    ]


def zero_inner_products(rng, a, c, p, P):
    assert a @ c == 0
    close(projector(a[:, None]), P)
    close(P @ c, p)
    A = matrix(rng)
    N = null_space(A.T)
    b = N @ vector(rng, N.shape[1])
    return [same(residual(A, b), b), same(p, c), is_zero(c), is_zero(P)]
