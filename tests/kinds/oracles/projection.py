import numpy as np

from tests.kinds.oracles import best_weights, close, is_basis, onto_null_space, rank_of


def project(A, c, AtA, Atc, w, p, e):
    close(AtA, A.T @ A)
    close(Atc, A.T @ c)
    close(w, best_weights(A, c))
    close(p, A @ best_weights(A, c))
    close(e, c - p)


def projection_matrix(A, P):
    close(P, A @ np.linalg.pinv(A, 1e-10))


def closest_point(A, c):
    return A @ best_weights(A, c)


def distance_to_subspace(A, c, order, p, e, distance, place):
    close(p, closest_point(A, c))
    close(e, c - p)
    close(distance, np.linalg.norm(c - p))
    assert (place == "inside") == (rank_of(np.column_stack([A, c])) == rank_of(A))
    assert (place == "perpendicular") == np.allclose(A.T @ c, 0)


def project_onto_plane(coefficients, c, d, normal, e, p, distance):
    row = coefficients[None, :]
    on_plane = best_weights(row, [d])
    is_basis([normal], row.T)
    close(p, on_plane + onto_null_space(row) @ (c - on_plane))
    close(e, c - p)
    close(distance, np.linalg.norm(c - p))


def project_onto_complement(A, c, span, order, p, e, subspace, dimension):
    kills_complement = {"null-space": A, "left-null-space": A.T}[subspace]
    close(p, closest_point(A.T if span == "rows" else A, c))
    close(e, onto_null_space(kills_complement) @ c)
    close(p + e, c)
    close(dimension, np.trace(onto_null_space(kills_complement)))


def orthonormal_projection(Q, c, w, p, length_squared):
    close(w, best_weights(Q / np.linalg.norm(Q, axis=0), c))
    close(p, closest_point(Q, c))
    close(length_squared, p @ p)


def sum_of_projections(a, b, c, p_a, p_b, adds_up, p):
    onto_a, onto_b, onto_both = (closest_point(np.column_stack(x), np.eye(len(c))) for x in ([a], [b], [a, b]))
    close(p_a, onto_a @ c)
    close(p_b, onto_b @ c)
    close(p, onto_both @ c)
    assert adds_up == np.allclose(onto_a + onto_b, onto_both)


def is_projection_matrix(M, square, is_projection, eigenvalues, rank):
    close(square, M @ M)
    assert is_projection == np.allclose(M, closest_point(M, np.eye(len(M))))
    close(np.poly(eigenvalues), np.poly(M))
    assert rank == rank_of(M)
