import numpy as np
from numpy.linalg import norm

from tests.kinds.concepts.trials import is_invertible, is_zero, same, size, std, varied, vector, z_scores
from tests.kinds.oracles import close


def which_vectors(u, centred, s):
    close(u - u.mean(), centred)
    close(std(u), s)
    return s > 0


def length_of_z(u, z, squared):
    close(z_scores(u), z)
    close(z @ z, squared)
    return squared == 1


def doubling_the_data(u, before, doubled, after):
    close(2 * u, doubled)
    close([std(u) ** 2, std(doubled) ** 2], [before, after])
    return after == 2 * before


def sum_of_z(rng):
    return is_zero(z_scores(varied(rng)).sum())


def adding_a_constant(rng):
    u = vector(rng, size(rng, 2))
    return same(std(u + 10), std(u))


def order_of_entries(rng):
    u = varied(rng)
    return z_scores(u)[u.argmax()] == z_scores(u).max()


def gram_matrix(X, XtX, covariance):
    close([X.T @ X, np.cov(X.T)], [XtX, covariance])
    return same(XtX, covariance)


def range_of_z(u, mean, s, last):
    close([u.mean(), std(u), z_scores(u)[-1]], [mean, s, last])
    return abs(last) <= 1


def new_rows(training, mean, s, testing, z):
    close([training.mean(), std(training)], [mean, s])
    close((testing - mean) / s, z)
    return is_zero(z.mean())


def change_of_units(rng):
    u = varied(rng)
    return same(z_scores(1.8 * u + 32), z_scores(u))


def standardizing_twice(rng):
    z = z_scores(varied(rng))
    return same(z_scores(z), z)


def correlation_from_z(rng):
    u = varied(rng)
    v = varied(rng, len(u))
    return same(z_scores(u) @ z_scores(v) / (len(u) - 1), np.corrcoef(u, v)[0, 1])


def products_with_target(x, y, inner, r):
    close([x @ y, np.corrcoef(x, y)[0, 1]], [inner, r])
    return inner == r


def shape_of_the_data(u, z):
    close(z_scores(u), z)
    return sum(z > 0) == sum(z < 0)


def zero_correlation(x, y):
    assert is_zero(np.corrcoef(x, y)[0, 1])
    return not same(y, x**2)


def two_entries(rng):
    return same(np.sort(z_scores(varied(rng, 2))), np.array([-1, 1]) / np.sqrt(2))


def other_divisor(rng):
    u = varied(rng)
    z = z_scores(u)
    return all((abs((u - u.mean()) / np.std(u)) > abs(z))[z != 0])


def rank_after_standardizing(rng):
    m = size(rng, 2)
    return not is_invertible(z_scores(np.column_stack([varied(rng, m) for _ in range(m)])))


def negative_factor(rng, u, z, scaled, after):
    close([z_scores(u), -2 * u, z_scores(scaled)], [z, scaled, after])
    v = varied(rng)
    return [same(after, z), same(z_scores(-2 * v), -z_scores(v)), same(after, 2 * z), same(after, -2 * z)]


def squares_of_z(rng, u, m, z, total):
    close(z_scores(u), z)
    close([len(u), z @ z], [m, total])
    v = varied(rng)
    return [total == m, total == 1, same(total, np.sqrt(m - 1)), same(norm(z_scores(v)) ** 2, len(v) - 1)]


def kept_by_standardizing(rng, u, v, covariance, inner, distance, z, covariance_after, inner_after):
    close([z_scores(u), z_scores(v)], [z, z])
    before, after = ([np.cov(a, b)[0, 1], a @ b, norm(a - b) ** 2] for a, b in [(u, v), (z, z)])
    close([before, after], [[covariance, inner, distance], [covariance_after, inner_after, 0]])
    x, y = varied(rng, 4), varied(rng, 4)
    return [same(np.corrcoef(x, y), np.corrcoef(z_scores(x), z_scores(y))), *map(same, before, after)]
