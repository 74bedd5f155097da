from tests.kinds.oracles import best_weights, close


def least_squares(A, c, AtA, Atc, w):
    close(AtA, A.T @ A)
    close(Atc, A.T @ c)
    close(w, best_weights(A, c))
