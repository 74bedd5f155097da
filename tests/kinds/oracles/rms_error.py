from string import ascii_lowercase

import numpy as np

from tests.kinds.oracles import best_weights, close


def _lowest(noun, scores):
    return (
        "tie"
        if np.isclose(scores, scores.min(), rtol=1e-12).sum() > 1
        else f"{noun}-{ascii_lowercase[scores.argmin()]}"
    )


def rms(A, c, w, e, rms, weights=None):
    if w is None:
        close(weights, w := best_weights(A, c))
    close(e, c - A @ w)
    close(rms, np.sqrt(np.mean((c - A @ w) ** 2)))


def score_predictions(observed, predicted, setting, rms, best=None, **errors):
    predicted = predicted if len(predicted) == len(observed) else predicted.T
    expected = observed[:, None] - predicted
    close(np.column_stack(list(errors.values())), expected)
    close(rms, np.sqrt(np.mean(expected**2, axis=0)))
    assert best == (_lowest("model", rms) if len(errors) > 1 else None)


def error_measures(known, value, m, other_sse, other_m, closer=None, **found):
    measures = found | {known: value}
    e = np.full(m, measures["rms"])  # errors of one size have that size as their RMS
    close([measures[name] for name in ("sse", "mse", "norm")], [e @ e, np.mean(e**2), np.linalg.norm(e)])
    if other_sse is not None:
        gap = measures["rms"] - np.sqrt(other_sse / other_m)
        assert closer == ("equal" if abs(gap) < 1e-9 else "first" if gap < 0 else "second")


def best_explained_column(X, rms, best, **weights):
    for j, c in enumerate(X.T):
        A = np.delete(X, j, axis=1)
        close(weights[f"w_{ascii_lowercase[j]}"], w := best_weights(A, c))
        close(rms[j], np.sqrt(np.mean((c - A @ w) ** 2)))
    assert best == _lowest("column", rms)


def r_squared(observed, predicted, setting, constant, constant_rms, rms, better, r2):
    close(constant, best_weights(np.ones((len(observed), 1)), observed))
    close([constant_rms, rms], [observed.std(), np.sqrt(np.mean((observed - predicted) ** 2))])
    close(r2, 1 - np.mean((observed - predicted) ** 2) / observed.var())
    assert better == (r2 > 1e-12)


def units_and_outliers(e, factor, offset, outlier, rms, mae, converted, outlier_rms=None, outlier_mae=None):
    close([rms, mae], [np.sqrt(np.mean(e**2)), np.abs(e).mean()])
    predicted = np.arange(len(e))
    close(converted, np.sqrt(np.mean(((factor * (predicted + e) + offset) - (factor * predicted + offset)) ** 2)))
    if outlier is not None:
        e = np.append(e[:-1], outlier)
        close([outlier_rms, outlier_mae], [np.sqrt(np.mean(e**2)), np.abs(e).mean()])
