import numpy as np

from tests.kinds.oracles import close


def standardize(u, ddof, mean, centered, std, z):
    close(mean, u.mean())
    close(centered, u - u.mean())
    close(std, u.std(ddof=ddof))
    close(z, (u - u.mean()) / u.std(ddof=ddof))


def standardize_columns(X, ddof, setting, means, stds, unusable, Z):
    varies = np.ptp(X, axis=0) > 0
    close(means, X.mean(axis=0))
    close(stds, X.std(axis=0, ddof=ddof))
    assert unusable == [f"column-{j + 1}" for j in np.flatnonzero(~varies)]
    Z = Z.reshape(X.shape)
    close(Z * X.std(axis=0, ddof=ddof) + X.mean(axis=0), X)
    assert not Z[:, ~varies].any()


def standardize_new_row(X, new, scores, ddof, setting, means, stds, z, original=None):
    close(means, X.mean(axis=0))
    close(stds, X.std(axis=0, ddof=ddof))
    close(z * stds + means, new)
    if scores is not None:
        close((original - means) / stds, scores)


def z_score_facts(u, ddof, setting, variance, z_mean, z_variance, z_norm):
    z = (u - u.mean()) / u.std(ddof=ddof)
    close([variance, z_mean, z_variance, z_norm], [u.var(ddof=ddof), z.mean(), z.var(ddof=ddof), np.linalg.norm(z)])


def shift_and_scale(mean, std, value, a, b, setting, new_mean, new_variance, new_std, new_z):
    v = a * np.array([mean - std, mean, mean + std]) + b  # before the change, data with that mean and deviation
    close([new_mean, new_variance, new_std], [v.mean(), v.var(ddof=1), v.std(ddof=1)])
    close(new_z, (a * value + b - v.mean()) / v.std(ddof=1))


def range_scaling(u, new, method, setting, width, scaled, new_scaled=None):
    close(width, np.ptp(u))
    close([np.ptp(scaled), scaled.mean() if method == "mean" else scaled.min()], [1, 0])
    line = np.polyfit(u, scaled, 1)
    assert line[0] > 0
    close(np.polyval(line, u), scaled)
    if new is not None:
        close(np.polyval(line, new), new_scaled)


def correlation(X, ddof, setting, means, C, r):
    close(means, X.mean(axis=0))
    close(C, np.cov(X, rowvar=False, ddof=ddof))
    if np.ptp(X[:, :2], axis=0).all():
        close(r, np.corrcoef(X[:, 0], X[:, 1])[0, 1])
    else:
        assert r is None
