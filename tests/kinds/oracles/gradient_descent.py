import numpy as np

from tests.kinds.oracles import best_weights, close


def cost_at(X, y, theta):
    return np.mean((X @ theta - y) ** 2) / 2


def slope_at(X, y, theta):
    """Central differences, which are exact for a quadratic."""
    return np.array([cost_at(X, y, theta + h) - cost_at(X, y, theta - h) for h in np.eye(len(theta))]) / 2


def gradient_step(X, y, theta, alpha, steps, errors, gradient, theta1, gradient2=None, theta2=None):
    close(errors + y, X @ theta)
    close(gradient, slope_at(X, y, theta))
    close((theta - theta1) / alpha, gradient)
    assert (theta2 is not None) == (steps == 2)
    if steps == 2:
        close(gradient2, slope_at(X, y, theta1))
        close((theta1 - theta2) / alpha, gradient2)


def hessian_of(X):
    y = np.zeros(len(X))
    return np.array([slope_at(X, y, h) for h in np.eye(X.shape[1])])


def hypothesis(features, y, theta, predictions, cost, intercept):
    X = np.column_stack([np.ones(len(y)), features])
    close(predictions, theta[0] + features @ theta[1:])
    close(cost, cost_at(X, y, theta))
    nudge = 1e-4 * np.eye(len(theta))[0]
    costs = {"neither": cost, "raise": cost_at(X, y, theta + nudge), "lower": cost_at(X, y, theta - nudge)}
    assert intercept == min(costs, key=costs.get)


def descent_or_normal_equation(examples, features, steps, X_shape, theta_shape, y_shape, descent, direct, cheaper):
    m, n = examples, features + 1
    assert (X_shape, theta_shape, y_shape) == ((m, n), (n, 1), (m, 1))
    close([descent / m / n, direct / n / n], [steps, m + n])
    assert cheaper == ["equal", "descent", "normal-equation"][int(np.sign(n * (m + n) - steps * m))]


def learning_rate(costs, run, order, too_large, ranking, remedy):
    columns = ["abcde".index(name[-1]) for name in ranking]
    assert sorted(columns) == list(range(costs.shape[1])) and too_large == ranking[-1]
    changes = np.diff(costs[:, columns], axis=0)
    assert changes[:, -1].max() > 0 >= changes[:, :-1].max()
    assert (np.diff(changes[:, :-1].sum(axis=0)) < 0).all()
    assert remedy == (["raise"] * (len(columns) - 2) + ["keep", "lower"])[ranking.index(f"run-{run.lower()}")]


def descent_convergence(X, alpha, H, largest, limit, converges):
    close(H, hessian_of(X))
    close(largest, np.linalg.norm(X, 2) ** 2 / len(X))

    def settles(rate):
        """Whether the predictions' distance from the best ones has died away after very many steps."""
        with np.errstate(all="ignore"):
            steps = np.linalg.matrix_power(np.eye(X.shape[1]) - rate * hessian_of(X), 2**24)
            return bool(np.abs(X @ steps).max() < 1e-3 * np.abs(X).max())

    assert settles(0.999 * limit) and not settles(1.001 * limit)
    assert converges == settles(alpha)


def feature_scaling(X, feature, divisor, order, curvatures, ratio, new_ratio, helps, effect):
    scales = np.where(np.arange(1, X.shape[1] + 1) == feature, divisor, 1)
    close(np.diag(curvatures), hessian_of(X))
    close([ratio, new_ratio], [np.linalg.cond(X) ** 2, np.linalg.cond(X / scales) ** 2])
    assert helps == (np.linalg.cond(X / scales) < np.linalg.cond(X) - 1e-9)
    y = np.random.default_rng(0).normal(size=len(X))
    close(best_weights(X / scales, y), best_weights(X, y) * scales)
    assert effect == "multiplied"


def recover_step(X, y, after, before, alpha, gradient=None, rate=None, H=None, g=None, start=None):
    if before is None:
        close(H, hessian_of(X))
        close(-g, slope_at(X, y, 0 * after))
        close(start - alpha * slope_at(X, y, start), after)
    else:
        close(gradient, slope_at(X, y, before))
        close(before - rate * gradient, after)
