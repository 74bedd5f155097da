import numpy as np
from numpy.linalg import norm

from tests.kinds.concepts.trials import (
    at_most,
    best_rms,
    invertible,
    is_zero,
    residual,
    rms,
    same,
    size,
    std,
    system,
    vector,
)
from tests.kinds.oracles import best_weights, close


def cancelling_residuals(e, error):
    assert e.sum() == 0
    close(rms(e), error)
    return error == 0


def mean_absolute_error(e, absolute, error):
    close([abs(e).mean(), rms(e)], [absolute, error])
    return absolute == error


def doubled_residuals(e, before, after):
    close([rms(e), rms(2 * e)], [before, after])
    return after == 4 * before


def zero_error(rng):
    e = vector(rng, size(rng)) * rng.integers(2)
    return rms(e) > 0 or not e.any()


def units(rng):
    A, c = system(rng)
    return same(best_rms(A, 100 * c), 100 * best_rms(A, c))


def largest_residual(rng):
    e = vector(rng, size(rng))
    return at_most(rms(e), abs(e).max())


def more_rows(c, before, longer, after):
    close(longer[:-1], c)
    close([best_rms(np.ones((len(y), 1)), y) ** 2 for y in (c, longer)], [before, after])
    return after >= before


def two_measures(even, both, outlier, error, absolute):
    close([rms(even), abs(even).mean(), rms(outlier), abs(outlier).mean()], [both, both, error, absolute])
    assert both < error
    return both < absolute


def comparing_data_sets(short, short_sum, short_error, long, long_sum, long_error):
    close([short @ short, rms(short), long @ long, rms(long)], [short_sum, short_error, long_sum, long_error])
    assert short_sum < long_sum
    return short_error < long_error


def more_columns(rng):
    A, c = system(rng)
    return at_most(best_rms(np.column_stack([A, vector(rng, len(A))]), c), best_rms(A, c))


def against_absolute_error(rng):
    e = vector(rng, size(rng))
    return at_most(abs(e).mean(), rms(e))


def same_minimizer(rng):
    A, c = system(rng)
    return at_most(best_rms(A, c), rms(c - A @ rng.normal(best_weights(A, c))))


def constant_model(c, mean_square, variance):
    close([best_rms(np.ones((3, 1)), c) ** 2, std(c) ** 2], [mean_square, variance])
    return mean_square == variance


def two_halves(first, second, mean, whole):
    close([(rms(first) + rms(second)) / 2, rms(np.concatenate([first, second]))], [mean, whole])
    return mean == whole


def shifting_the_target(a, c, shifted, e, error):
    close([c + 10, residual(a[:, None], shifted)], [shifted, e])
    close([best_rms(a[:, None], c), rms(e)], [0, error])
    return error == 0


def size_of_an_outlier(rng):
    e = rng.standard_cauchy(100) ** 3
    return at_most(e / rms(e), 10)


def feature_units(rng):
    A, c = system(rng)
    grams = A.copy()
    grams[:, 0] *= 1000
    return same(best_rms(grams, c), best_rms(A, c))


def square_design(rng):
    A = invertible(rng)
    return is_zero(best_rms(A, vector(rng, len(A))))


def target_in_grams(rng, kilograms, before, grams, after):
    close(1000 * kilograms, grams)
    close([best_rms(np.ones((2, 1)), c) for c in (kilograms, grams)], [before, after])
    A, c = system(rng)
    return [
        after == before,
        after == before / 1000,
        same(best_rms(A, 1000 * c), 1000 * best_rms(A, c)),
        after == before * 1000**2,
    ]


def spread_of_errors(outlier, halves, uneven, even):
    options = np.array([(2, -2, 2, -2), (0, 0, 0, -8), (4, 4, 0, 0), (1, -1, 1, 5)])
    assert np.ptp(abs(options).mean(axis=1)) == 0
    errors = [rms(e) for e in options]
    close(np.square(errors), [even, outlier, halves, uneven])
    return [error == max(errors) for error in errors]


def listing_twice(rng, e, total, total_after, squares, squares_after, mean):
    twice, other = np.tile(e, 2), vector(rng, size(rng))
    close(
        [e.sum(), twice.sum(), e @ e, twice @ twice, rms(twice) ** 2],
        [total, total_after, squares, squares_after, mean],
    )
    return [
        squares == squares_after,
        same(norm(e), norm(twice)),
        total == total_after,
        same(rms(other), rms(np.tile(other, 2))),
    ]
