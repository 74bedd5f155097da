import numpy as np

from tests.kinds.oracles import close, rank_of


def inverse(A, det, inverse):
    close(det, np.linalg.det(A))
    assert (inverse is None) == (rank_of(A) < len(A))
    if inverse is not None:
        close(inverse, np.linalg.inv(A))
