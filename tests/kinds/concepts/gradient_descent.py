import numpy as np
from numpy.linalg import cond, matrix_power

from tests.kinds.concepts.trials import (
    at_most,
    descend,
    is_zero,
    orthonormal,
    residual,
    same,
    same_span,
    system,
    varied,
    vector,
)
from tests.kinds.oracles import best_weights, close, rank_of
from tests.kinds.oracles.gradient_descent import cost_at, slope_at


def _curvatures(X):
    return np.linalg.eigvalsh(X.T @ X / len(X))


def _start(rng):
    X, y = system(rng)
    return X, y, vector(rng, X.shape[1])


def cost_after_a_step(X, y, start, before, alpha, end, after):
    close(descend(X, y[0], np.array([start]), alpha), end)
    close([cost_at(X, y[0], [t]) for t in (start, end)], [before, after])
    return after <= before


def order_of_updates(X, y, alpha, together, in_turn):
    close(descend(X, y[0], np.zeros(2), alpha), together)
    theta = np.zeros(2)
    for j in range(2):
        theta[j] = descend(X, y[0], theta, alpha)[j]
    close(theta, in_turn)
    return same(together, in_turn)


def cost_at_minimum(y, theta, J):
    X = np.ones((2, 1))
    assert is_zero(slope_at(X, y, np.array([theta])))
    close(cost_at(X, y, [theta]), J)
    return J == 0


def sign_of_cost(rng):
    return cost_at(*_start(rng)) >= 0


def step_at_solution(rng):
    X, y = system(rng)
    theta = best_weights(X, y)
    return same(descend(X, y, theta, rng.uniform(0.1, 3)), theta)


def factor_in_cost(rng):
    X, y, other = _start(rng)
    return at_most(np.mean(residual(X, y) ** 2), np.mean((y - X @ other) ** 2))


def larger_rate(X, y, small, large, factor):
    slow, fast = (descend(X, y[0], np.ones(1), alpha)[0] for alpha in (large, small))
    close([fast, slow], [0, factor])
    assert large > small and abs(factor) < 1
    return abs(slow) < abs(fast)


def many_features(n, billions, speed, seconds):
    operations = sum(2 * k * k + k for k in range(int(n))) / 1e9
    assert (round(operations), round(operations / speed)) == (billions, seconds)
    return seconds > 24 * 60 * 60


def rate_after_rescaling(y, alpha, X, shrinks, rescaled, grows):
    close([descend(data, y[0], np.ones(1), alpha) for data in (X, rescaled)], [shrinks, grows])
    assert abs(shrinks) < 1
    return abs(grows) < 1


def local_minima(rng):
    X, y, d = _start(rng)
    theta = best_weights(X, y)
    assert is_zero(slope_at(X, y, theta))
    return at_most(cost_at(X, y, theta), cost_at(X, y, theta + d))


def scaling_and_the_fit(rng):
    X, y = system(rng)
    scaled = X.copy()
    scaled[:, -1] *= 100
    return same(residual(X, y), residual(scaled, y))


def small_rate(rng):
    X, y, theta = _start(rng)
    return is_zero(slope_at(X, y, theta)) or cost_at(X, y, descend(X, y, theta, 1e-4)) < cost_at(X, y, theta)


def starting_point(X, y, alpha, first, first_end, second, second_end):
    close([descend(X, y[0], start, alpha, 20) for start in (first, second)], [first_end, second_end])
    close(X @ first_end, X @ second_end)
    return same(first_end, second_end)


def conditioning(before, after, X, XtX):
    close(X.T @ X, XtX)
    close([cond(X), cond(XtX)], [before, after])
    return before == after


def largest_rate(rng):
    X, y, theta = _start(rng)
    alpha = rng.uniform(0.5, 1.9) / max(_curvatures(X)[-1], 1)
    step = np.eye(len(theta) + 1)  # one step, as a matrix that acts on (θ, 1)
    step[:-1] -= alpha * X.T @ np.column_stack([X, -y]) / len(y)
    end = (matrix_power(step, 10**6) @ [*theta, 1])[:-1]
    return same(y - X @ end, residual(X, y))


def round_bowl(rng):
    Q = orthonormal(rng)
    X, y = Q * np.sqrt(len(Q)), vector(rng, len(Q))
    return same(descend(X, y, vector(rng, X.shape[1]), 1), best_weights(X, y))


def why_scale(rng, X, flat, steep, scale, good, bad):
    scaled, y = X / [1, scale], varied(rng, 2)
    close([_curvatures(X), _curvatures(scaled)], [[flat, steep], [flat, flat]])

    def left(data, alpha, steps=1):
        return cost_at(data, y, descend(data, y, np.zeros(2), alpha, steps))

    return [
        not same_span(X, scaled),
        left(scaled, bad, 5) < left(scaled, bad),
        is_zero(left(scaled, good)),
        rank_of(scaled) > rank_of(X),
    ]


def descent_or_solve(descent, ten, hundred, thousand, most):
    m, n = np.array([1e8, 1e6, 1e3, 1e6]), np.array([10, 1e5, 100, 1e3])
    solving, stepping = m * n**2 + n**3, 1000 * 4 * m * n
    close(np.round(solving / (m * n)), [ten, most, hundred, thousand])
    close(stepping / (m * n), [descent] * 4)
    return list(stepping < solving)


def rising_cost(rng, X, alpha, grows, larger, worse, smaller, shrinks):
    def factor(y, rate, steps=1):
        return (descend(X, np.array([y]), np.array([y + 1]), rate, steps) - y)[0]

    y = rng.normal()
    factors = [factor(y, larger), factor(y / 2, alpha), factor(y, smaller)]
    close(factors, [worse, grows, shrinks])
    return [abs(x) < 1 for x in (factor(y, alpha, 10), *factors)]
