import numpy as np

from tests.kinds.oracles import best_weights, close, is_basis, onto_null_space, rank_of


def least_squares(A, c, AtA, Atc, w):
    close(AtA, A.T @ A)
    close(Atc, A.T @ c)
    close(w, best_weights(A, c))


def with_ones(X):
    return np.column_stack([np.ones(len(X)), X])


def data_fitted_by(w, rms):
    """Features, and a target whose least-squares fit has these weights and this error."""
    rng = np.random.default_rng(0)
    X = rng.normal(size=(12, len(w) - 1))
    e = onto_null_space(with_ones(X).T) @ rng.normal(size=12)
    return X, with_ones(X) @ w + e * rms / np.sqrt(np.mean(e**2))


def fit_from_table(x, y, model, x_new, setting, A, AtA, Aty, w, prediction):
    powers = {"constant": [0], "through-origin": [1], "line": [0, 1], "parabola": [0, 1, 2]}[model]
    design, curve = np.vander(x, 3, increasing=True)[:, powers], np.polynomial.polynomial.polyfit(x, y, powers)
    close(A, design)
    close(AtA, design.T @ design)
    close(Aty, design.T @ y)
    close(w, curve[powers])
    close(prediction, np.polynomial.polynomial.polyval(x_new, curve))


def fit_several_features(X, y, x_new, setting, A, AtA, Aty, w, prediction):
    close(A, with_ones(X))
    close(AtA, A.T @ A)
    close(Aty, A.T @ y)
    close(w, best_weights(A, y))
    close(prediction, w[0] + w[1:] @ x_new)


def interpret_model(w, x, y, feature, rise, setting, about, order, prediction, residual, change, meaning):
    before, after = with_ones([x, x + rise * np.eye(len(x))[feature - 1]]) @ w
    close([prediction, residual, change], [before, y - before, after - before])
    step, value = np.eye(len(x))[feature - 1], x[feature - 1]
    raised, at_zero, without = with_ones([x + step, 0 * x, x - value * step]) @ w
    described = {"partial-effect": raised - before, "baseline": at_zero, "contribution": before - without}
    close(described[meaning], {"weight": w[feature], "intercept": w[0], "term": w[feature] * value}[about])


def residual_facts(A, r, order, Atr, possible, facts):
    close(Atr, A.T @ r)
    assert possible == np.allclose(A @ best_weights(A, r), 0)
    c = np.random.default_rng(0).normal(size=len(A))
    p = A @ best_weights(A, c)
    e, length = c - p, np.linalg.norm
    gaps = {
        "sum-zero": e.sum(),
        "same-mean": p.mean() - c.mean(),
        "perpendicular-to-fit": e @ p,
        "perpendicular-to-data": e @ c,
        "pythagoras": c @ c - p @ p - e @ e,
        "lengths-add": length(c) - length(p) - length(e),
    }
    assert set(facts) == {name for name, gap in gaps.items() if abs(gap) < 1e-11}


def all_solutions(A, c, AtA, Atc, rank, solutions, p):
    point, directions = (np.array(x, dtype=float) for x in solutions)
    close(AtA, A.T @ A)
    close(Atc, A.T @ c)
    assert rank == rank_of(A)
    close(p, A @ best_weights(A, c))
    close(A @ point, p)
    is_basis([v.ravel() for v in directions], onto_null_space(A))


def change_columns(w, change, feature, k, rms, new_w, new_rms):
    X, y = data_fitted_by(w, rms)
    j, other = feature - 1, feature % X.shape[1]
    if change == "swap":
        X[:, [j, other]] = X[:, [other, j]]
    else:
        column = y if change.endswith("target") else X[:, j]
        column[:] = column * k if change.startswith("scale") else column + k
    close(new_w, best_weights(with_ones(X), y))
    close(new_rms, np.sqrt(np.mean((y - with_ones(X) @ new_w) ** 2)))


def redundant_feature(w, recipe, t, order, effects, null_space, weights):
    X, y = data_fitted_by(w, 1)
    old = with_ones(X)
    A = np.column_stack([old, old @ recipe])
    fit = A @ best_weights(A, y)
    claims = {
        "same-fit": np.allclose(fit, old @ w),
        "smaller-error": np.linalg.norm(y - fit) < np.linalg.norm(y - old @ w) - 1e-9,
        "singular": rank_of(A.T @ A) < len(weights),
        "no-solution": not np.allclose(A.T @ fit, A.T @ y),
        "many-solutions": rank_of(A) < len(weights),
        "rank-rises": rank_of(A) > rank_of(old),
        "rank-falls": rank_of(A) < rank_of(old),
        "larger-error": np.linalg.norm(y - fit) > np.linalg.norm(y - old @ w) + 1e-9,
        "same-space": np.allclose(onto_null_space(A.T), onto_null_space(old.T)),
        "same-residuals": np.allclose(y - fit, y - old @ w),
        "zero-eigenvalue": rank_of(A.T @ A) < len(weights),
        "zero-weight": np.allclose(onto_null_space(A)[-1], 0),
        "same-intercept": np.allclose(onto_null_space(A)[0], 0),
    }
    assert set(effects) == {name for name in order if claims[name]}
    is_basis(null_space, onto_null_space(A))
    close(A @ weights, fit)
    close(weights[-1], t)


def missing_observation(x, y, row, w, setting, residuals, residual, value):
    A, whole = with_ones(x)[:, -len(w) :], np.insert(y, row - 1, value)
    close(w, best_weights(A, whole))
    close(np.insert(residuals, row - 1, residual), whole - A @ w)


def derive_normal_equation(A, c, w, route, shuffle, derivation, Ate, is_best):
    assert derivation == ["goal", "restate", "condition", "equation", "result"]
    close(Ate, A.T @ c - A.T @ A @ w)
    assert is_best == np.allclose(A @ w, A @ best_weights(A, c))


def line_through_means(x, y, setting, point, slope, intercept):
    close([slope, intercept], np.polyfit(x, y, 1))
    close(point, [x.mean(), np.polyval([slope, intercept], x.mean())])
