from itertools import product
from string import ascii_lowercase

import numpy as np

from tests.kinds.oracles import best_weights, close


def k_fold(A, c, folds, train_rms, test_rms, **weights):
    for i, fold in enumerate(np.unique(folds)):
        held = folds == fold
        w = best_weights(A[~held], c[~held])
        close(weights[f"w{fold:.0f}"], w)
        close(train_rms[i], np.sqrt(np.mean((c - A @ w)[~held] ** 2)))
        close(test_rms[i], np.sqrt(np.mean((c - A @ w)[held] ** 2)))


def _rms(e):
    return np.sqrt(np.mean(e**2))


def _design(x, y, model):
    ones = np.ones(len(y))
    return np.column_stack({"constant": [ones], "origin": [x], "line": [ones, x]}[model])


def _refitted_errors(A, y):
    return np.array([y[i] - A[i] @ best_weights(np.delete(A, i, 0), np.delete(y, i)) for i in range(len(y))])


def one_fold(x, y, model, folds, held, w, train_rms, test_rms):
    A, out = _design(x, y, model), folds == held
    close(w, best_weights(A[~out], y[~out]))
    e = y - A @ np.atleast_1d(w)
    close([train_rms, test_rms], [_rms(e[~out]), _rms(e[out])])


def leave_one_out(x, y, model, combine, predictions, errors, score):
    close(errors, _refitted_errors(_design(x, y, model), y))
    close(predictions + errors, y)
    close(score, _rms(errors) if combine == "pooled" else np.mean([_rms(e) for e in errors]))


def leverage_shortcut(x, y, model, e, h, errors):
    A = _design(x, y, model)
    close(e, y - A @ best_weights(A, y))
    close(h, np.diag(A @ np.linalg.pinv(A)))
    close(errors, _refitted_errors(A, y))


def fold_sizes(m, k, models, largest, how_many, train, rounds, fits):
    folds = np.array_split(np.arange(m), k)
    sizes, training = [len(fold) for fold in folds], [np.setdiff1d(np.arange(m), fold) for fold in folds]
    assert (largest, how_many, train) == (max(sizes), sizes.count(max(sizes)), min(map(len, training)))
    assert set(np.bincount(np.concatenate(training))) == {rounds}
    assert fits == len([*product(range(models), folds), "the winner, on all the rows"])


def combine_folds(test_rms, sizes, mean_rms, root_mean_mse, pooled):
    close([mean_rms, root_mean_mse], [test_rms.mean(), _rms(test_rms)])
    close(pooled, _rms(np.repeat(test_rms, 1 if sizes is None else sizes.astype(int))))


def choose_model(train, test, best, overfit, underfit, scores=None):
    means, names = test.reshape(len(train), -1).mean(axis=1), [f"model-{x}" for x in ascii_lowercase]
    if scores is not None:
        close(scores, means)
    winner = means.argmin()
    assert best == names[winner]
    assert overfit == [names[i] for i in np.flatnonzero(train < train[winner])]
    worse, gaps = train - train[winner], means - train
    assert underfit == [names[i] for i in np.flatnonzero((worse > 0) & (worse >= gaps - gaps[winner] - 1e-9))]


def compare_schemes(m, k, held, seconds, minutes, ask, fits, train, affordable, which):
    def tested(rows):
        return {"hold-out": [rows[:held]], "k-fold": np.array_split(rows, k), "leave-one-out": rows[:, None]}

    schemes, again = tested(np.arange(m)), tested(np.roll(np.arange(m), 1))
    close(fits, [len(folds) for folds in schemes.values()])
    close(train, [m - max(map(len, folds)) for folds in schemes.values()])
    assert affordable == [name for name, folds in schemes.items() if len(folds) * seconds <= 60 * minutes + 1e-9]

    def has(name):
        folds = set(map(frozenset, schemes[name]))
        same = folds == set(map(frozenset, again[name]))
        tests_all, never_trained = len(frozenset.union(*folds)) == m, bool(frozenset.intersection(*folds))
        return {"tests-all": tests_all, "repeatable": same, "random": not same, "never-trained": never_trained}[ask]

    assert which == list(filter(has, schemes))


def spot_the_leak(procedure, m, held, order, leaks, report):
    """No computation decides this, so each step is classed a second time, by the rows that it learns from."""
    learns_from = {
        "no rows": "prepare-1 prepare-2 prepare-3",
        "training rows": "fill-2 scale-1 select-2 fit-1 fit-4",
        "testing rows too": "fill-1 fill-3 scale-2 scale-3 select-1 select-3 fit-2 fit-3",
        "independent sides": "split-1 split-3 split-4 split-7",
        "related sides": "split-2 split-5 split-6",
    }
    source = {name: rows for rows, names in learns_from.items() for name in names.split()}
    assert set(leaks) == {name for name in procedure if source[name] in ("testing rows too", "related sides")}
    assert report == ("low" if leaks else "fair")


def training_optimism(x, y, new, truth, ask, order, train_sse, new_sse, why):
    curves = [truth[::-1], np.polyfit(x, y, 1), np.polyfit(x, y, len(x) - 1)]
    for observed, sums in ((y, train_sse), (new, new_sse)):
        close(sums, [np.sum((observed - np.polyval(curve, x)) ** 2) for curve in curves])
    assert train_sse[2] <= train_sse[1] <= train_sse[0]
    # Each model's predictions are linear in the two sets of noise, so its mean squared errors are Frobenius norms.
    A, (on_training, on_new) = _design(x, y, "line"), np.split(np.eye(2 * len(x)), 2)
    P = A @ np.linalg.pinv(A)
    follows = {
        "fitted-line": P @ on_training,
        "curve": on_training,
        "true-line": 0,
        "both-sets": P @ (on_training + on_new) / 2,
        "new-set": P @ on_new,
    }[ask]
    gap = np.sum((on_new - follows) ** 2) - np.sum((on_training - follows) ** 2)
    assert why == {1: "training", 0: "same", -1: "new"}[np.sign(gap.round(6))]
