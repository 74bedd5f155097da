import numpy as np

from tests.kinds.concepts.trials import (
    at_most,
    best_rms,
    deal,
    design,
    fold_errors,
    is_zero,
    residual,
    rms,
    same,
    size,
    system,
    vector,
    z_scores,
)
from tests.kinds.oracles import best_weights, close


def _constant(c, folds):
    """The training and testing RMS errors of the constant model."""
    return fold_errors(np.ones((len(c), 1)), c, np.array(folds))


def _dealt(rng):
    A, c = system(rng)
    return A, c, deal(rng, len(c), rng.integers(2, len(c) + 1))


def _training_rows(folds):
    """A row of zeros and ones for each fit."""
    return np.array([folds != fold for fold in np.unique(folds)])


def testing_against_training(training, mean, training_error, testing, testing_error):
    close([training.mean(), rms(training - mean), rms(testing - mean)], [mean, training_error, testing_error])
    return testing_error >= training_error


def perfect_training_fit(x, y, constant, new, predicted):
    assert is_zero(best_rms(design(x, 2), y)) and best_rms(design(x, 0), y) > 0
    close([y.mean(), np.polyval(np.polyfit(x, y, 2), new[0])], [constant, predicted])
    return abs(predicted - new[1]) < abs(constant - new[1])


def dividing_the_rows(rng, m, k, sizes, training):
    folds = deal(rng, int(m), int(k))
    close([np.bincount(folds), _training_rows(folds).sum(axis=1)], [sizes, training])
    return len(set(training)) == 1


def use_of_each_row(rng):
    used = _training_rows(_dealt(rng)[2])
    return all((~used).sum(axis=0) == 1) and all(used.sum(axis=0) == len(used) - 1)


def leave_one_out_as_k_fold(rng):
    m = size(rng, 2)
    return sorted(_training_rows(deal(rng, m, m)).tolist()) == sorted((np.eye(m) == 0).tolist())


def degree_and_training_error(rng):
    x, y = vector(rng, 6), vector(rng, 6)
    return at_most(np.diff([best_rms(design(x, degree), y) for degree in range(5)]), 0)


def another_shuffle(c, mixed, low, apart, high):
    close([_constant(c, folds)[1].mean() for folds in (mixed, apart)], [low, high])
    return low == high


def degree_and_score(x, y, constant, line):
    close([fold_errors(design(x, degree), y, np.arange(3))[1].mean() for degree in (0, 1)], [constant, line])
    return line <= constant


def standardizing_first(training, first, z, second, other):
    close([z_scores(np.append(training, x))[:2] for x in (first, second)], [z, other])
    return same(z, other)


def shuffling_leave_one_out(rng):
    A, c = system(rng)
    first, second = (fold_errors(A, c, deal(rng, len(c), len(c)))[1].mean() for _ in range(2))
    return same(first, second)


def seen_and_unseen(rng):
    A, c, folds = _dealt(rng)
    e = residual(A, c)
    return at_most(np.array([rms(e[folds == fold]) for fold in np.unique(folds)]), fold_errors(A, c, folds)[1])


def more_folds(rng, fewer, more):
    five, ten = (_training_rows(deal(rng, 100, k)).sum(axis=1) for k in (5, 10))
    assert set(five) == {fewer} and set(ten) == {more}
    return len(ten) > len(five) and more > fewer


def pooling_the_folds(c, folds, errors, score, pooled):
    close(_constant(c, folds)[1], errors)
    close([errors.mean(), rms(c - [c[folds != fold].mean() for fold in folds])], [score, pooled])
    return score == pooled


def averaging_the_weights(x, y, weights, mean, w):
    close([best_weights(x[rows, None], y[rows]) for rows in _training_rows(np.arange(2))], weights)
    close([weights.mean(), *best_weights(x[:, None], y)], [mean, w])
    return mean == w


def score_of_the_winner(high, score, expected):
    misses = abs(np.subtract.outer([0, high], [0, high]))  # a row for each model, and a column for each toss
    close([misses.min(axis=0).mean(), *misses.mean(axis=1)], [score, expected, expected])
    return score == expected


def leave_one_out_score(rng):
    A, c = system(rng)
    rows = np.arange(len(c))
    misses = [c[i] - A[i] @ best_weights(A[rows != i], c[rows != i]) for i in rows]
    return same(fold_errors(A, c, rows)[1].mean(), np.abs(misses).mean())


def overlap(rng):
    k = size(rng, 3)
    used = _training_rows(deal(rng, k + rng.integers(9), k))
    return (used @ used.T).all()


def changing_a_testing_row(rng):
    A, c, folds = _dealt(rng)
    changed = c + 10 * (np.arange(len(c)) == 0)
    rows = _training_rows(folds)[folds[0]]
    return same(best_weights(A[rows], c[rows]), best_weights(A[rows], changed[rows]))


def why_optimistic(low, high, training, testing):
    tosses = np.array(np.meshgrid(*[[low, high]] * 4)).reshape(4, -1)
    seen, unseen = tosses[:2], tosses[2:]
    fitted, fixed = ([np.mean((rows - w) ** 2) for rows in (seen, unseen)] for w in (seen.mean(axis=0), 0))
    close(fitted, [training, testing])
    return [
        training < testing and fixed[0] == fixed[1],
        len(seen) > len(unseen),
        training == 0,
        seen.var() < unseen.var(),
    ]


def hold_out_or_k_fold(rng, training, tested, fits):
    used = _training_rows(deal(rng, 100, 5))
    hold_out = used[0]
    close([hold_out.sum(), (~hold_out).sum(), len(used)], [training, tested, fits])
    c = rng.normal(size=100)
    first, second = (_constant(c, deal(rng, 100, 5))[1].mean() for _ in range(2))
    return [used.sum(axis=1).max() > training, fits < 1, first == second, (~used).any(axis=0).all()]


def cost_of_leave_one_out(fits, rows, fewer):
    single, ten = (_training_rows(np.arange(1000) % k) for k in (1000, 10))
    close([len(single), single[0].sum(), ten[0].sum()], [fits, rows, fewer])
    tests = (~single).sum(axis=0)
    return [rows < fewer, len(single) == 100 * len(ten), tests.min() == 0, tests.max() > 1]


def two_folds(rng, c, folds, weights, training, testing):
    close(_constant(c, folds), [training, testing])
    close([c[rows].mean() for rows in _training_rows(folds)], weights)
    first, second = _training_rows(deal(rng, size(rng, 2), 2))
    return [
        testing[0] == testing[1],
        weights[0] == weights[1],
        not any(first & second),
        testing.mean() in (training.mean(), rms(c - c.mean())),
    ]
