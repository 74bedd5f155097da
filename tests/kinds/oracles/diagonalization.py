import numpy as np

from tests.kinds.oracles import close, rank_of


def diagonalize(A, eigenvalues, P, D):
    n = len(A)
    close(np.poly(eigenvalues), np.poly(A))
    vectors = sum(n - rank_of(A - x * np.eye(n)) for x in set(eigenvalues) if np.isreal(x))
    assert (P is None) == (D is None) == (vectors < n)
    if P is not None:
        P, D = P.reshape(n, n), D.reshape(n, n)
        close(P @ np.diag(np.diag(D)) @ np.linalg.inv(P), A)
        close(D, np.diag(eigenvalues))
