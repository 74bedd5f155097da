import numpy as np
from numpy.linalg import norm, solve

from tests.kinds.concepts.trials import (
    at_most,
    design,
    independent,
    is_zero,
    residual,
    same,
    spans,
    system,
    varied,
    vector,
    z_scores,
)
from tests.kinds.oracles import best_weights, close, rank_of


def _points(rng):
    x = varied(rng)
    return x, vector(rng, len(x))


def _line(x, y):
    return best_weights(design(x), y)


def sum_of_residuals(x, y, w, e, total):
    close(best_weights(x[:, None], y), w)
    close(y - w * x, e)
    close(e.sum(), total)
    return total == 0


def line_and_points(x, y, level, e):
    close(_line(x, y), [level, 0])
    close(y - level, e)
    return any(e == 0)


def solving_the_system(c, w, p):
    A = np.ones((2, 1))
    close(solve(A.T @ A, A.T @ c), w)
    close(A @ [w], p)
    return same(p, c)


def residuals_with_intercept(rng):
    A, c = system(rng)
    return is_zero(residual(np.column_stack([np.ones(len(A)), A]), c).sum())


def point_of_means(rng):
    x, y = _points(rng)
    return same(_line(x, y) @ [1, x.mean()], y.mean())


def parabola(rng):
    x, y = rng.permutation(7)[:5] - 3.0, vector(rng, 5)
    A = design(x, 2)
    return same(solve(A.T @ A, A.T @ y), np.polyfit(x, y, 2)[::-1])


def unique_weights(c, A, w, other):
    assert len(A) > A.shape[1]
    close([A @ w, A @ other], [c, c])
    return same(w, other)


def four_points(total, AtA, Atc, intercept, slope):
    x, y = np.array([1, 2, 3, 4]), np.array([2.1, 3.9, 6.2, 7.8])
    close(sum(y - 0.3 - 1.93 * x), total)
    close(design(x).T @ design(x), AtA)
    close(design(x).T @ y, Atc)
    close(_line(x, y), [intercept, slope])
    return (round(intercept, 1), round(slope, 2)) == (0.3, 1.93)


def signs_of_residuals(x, y, level, e):
    close(_line(x, y), [level, 0])
    close(y - level, e)
    return sum(e > 0) <= sum(e < 0)


def solvability(rng):
    A, c = system(rng)
    return spans(A.T @ A, A.T @ c)


def residuals_and_predictions(rng):
    A, c = system(rng)
    e = residual(A, c)
    return is_zero(e @ (c - e))


def shifting_x(rng):
    x, y = _points(rng)
    return same(_line(x + 5, y)[1], _line(x, y)[1])


def swapping_the_axes(x, y, slope):
    close([_line(x, y), _line(y, x)], [[0, slope]] * 2)
    return same(slope, 1 / slope)


def adding_a_feature(c, alone, x, w):
    assert rank_of(design(x)) == 2
    close(best_weights(design(x, 0), c), alone)
    close(_line(x, c), w)
    return w[0] == alone


def size_of_weights(a, b, c, w, first, second):
    close([best_weights(np.column_stack([a, b]), c), w[0] * a, w[1] * b], [w, first, second])
    assert w[0] > w[1]
    return norm(first) >= norm(second)


def fitting_the_residuals(rng):
    A = independent(rng)
    return is_zero(best_weights(A, residual(A, vector(rng, len(A)))))


def repeating_the_data(rng):
    x, y = _points(rng)
    return same(_line(np.tile(x, 2), np.tile(y, 2)), _line(x, y))


def standardized_slope(rng):
    x = varied(rng)
    return at_most(_line(z_scores(x), z_scores(varied(rng, len(x))))[1], 1)


def what_is_minimized(
    rng, x, y, level, absolute, less_absolute, largest, middle, less_largest, squared, steep, less_squared
):
    close(_line(x, y), [level, 0])
    e = abs(y - level)
    close([e.sum(), e.max(), e @ e], [absolute, largest, squared])
    close(
        [abs(y).sum(), abs(y - middle).max(), norm(y - steep * x) ** 2 / (1 + steep**2)],
        [less_absolute, less_largest, less_squared],
    )
    is_least = at_most(squared, norm(y - design(x) @ rng.normal([level, 0])) ** 2)
    return [absolute <= less_absolute, is_least, squared <= less_squared, largest <= less_largest]


def every_residual(rng, a, c, w, e, inner):
    close(best_weights(a[:, None], c), w)
    close(c - w * a, e)
    close(e @ c, inner)
    A, b = system(rng)
    return [is_zero(e.mean()), inner == 0, is_zero(A.T @ residual(A, b)), e.min() < 0 < e.max()]


def metres_to_centimetres(rng, x, y, metres, centimetres, e):
    close([_line(x, y), _line(100 * x, y)], [metres, centimetres])
    close(residual(design(x), y), e)
    u, v = _points(rng)
    return [
        same(_line(100 * u, v)[1], _line(u, v)[1] / 100),
        same(centimetres[1], 100 * metres[1]),
        same(centimetres[0], metres[0] / 100),
        same(residual(design(100 * x), y), 100 * e),
    ]
