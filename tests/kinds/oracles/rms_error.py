import numpy as np

from tests.kinds.oracles import best_weights, close


def rms(A, c, w, e, rms, weights=None):
    if w is None:
        close(weights, w := best_weights(A, c))
    close(e, c - A @ w)
    close(rms, np.sqrt(np.mean((c - A @ w) ** 2)))
