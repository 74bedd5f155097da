import numpy as np

from tests.kinds.oracles import best_weights, close


def k_fold(A, c, folds, train_rms, test_rms, **weights):
    for i, fold in enumerate(np.unique(folds)):
        held = folds == fold
        w = best_weights(A[~held], c[~held])
        close(weights[f"w{fold:.0f}"], w)
        close(train_rms[i], np.sqrt(np.mean((c - A @ w)[~held] ** 2)))
        close(test_rms[i], np.sqrt(np.mean((c - A @ w)[held] ** 2)))
