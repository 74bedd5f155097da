import numpy as np

from tests.kinds.oracles import close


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
