import numpy as np

from tests.kinds.oracles import best_weights, close


def project(A, c, AtA, Atc, w, p, e):
    close(AtA, A.T @ A)
    close(Atc, A.T @ c)
    close(w, best_weights(A, c))
    close(p, A @ best_weights(A, c))
    close(e, c - p)


def projection_matrix(A, P):
    close(P, A @ np.linalg.pinv(A, 1e-10))
