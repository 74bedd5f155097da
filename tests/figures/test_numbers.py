"""The numbers that a figure shows are the Python package's, or NumPy's where no kind of problem gives them."""

from fractions import Fraction

import numpy as np
import pytest

import workbook
from tests.figures.explorer import Explorer, numbers

pytestmark = pytest.mark.slow


def floats(value):
    return np.array(value, dtype=float).ravel()


def assert_shows(figure, **readings):
    """Each reading is its value rounded to two places."""
    for name, value in readings.items():
        np.testing.assert_allclose(figure[name], floats(value), rtol=0, atol=0.005 + 1e-7, err_msg=name, strict=True)


def answers(kind, **givens):
    """Short decimals, as the figures hold, are given to the package as the fractions that they stand for."""

    def typed(value):
        if isinstance(value, int):
            return value
        rows = (" ".join(str(Fraction(f"{x:.9f}")) for x in row) for row in np.atleast_2d(value))
        return f"[{'; '.join(rows)}]"

    return workbook.problem(kind, **{name: typed(value) for name, value in givens.items()}).answers


def design(x, degree=1):
    return np.vander(x, degree + 1, increasing=True)


def test_product_order(shared_page):
    figure = Explorer(shared_page, "product-order")
    for keys, B in [({}, [[1, 1], [0, 1]]), ({"Left": 4}, [[1, -1], [0, 1]])]:
        figure.press("Column 2 of B", **keys)
        A = figure["A"].reshape(2, 2)
        assert_shows(figure, B=B, AB=A @ B, BA=B @ A)
        assert "order matters" in figure.readout
    figure.press("Column 1 of B", Up=2)
    assert_shows(figure, B=[[1, -1], [1, 1]])
    assert "commutes" in figure.readout


def test_descent(shared_page):
    figure = Explorer(shared_page, "descent")
    X, y = design([-1, 1, 2, 2]), np.array([0, 2, 2, 4])
    assert_shows(figure, best=answers("least-squares", A=X, c=y)["w"])
    figure.press("Starting θ", Down=3, Right=1)
    for rate, steps, verdict in [
        (0.1, 1, "no overshoot"),
        (0.5, 20, "Converged"),
        (0.66, 20, "Converging"),
        (0.68, 20, "Diverging"),
        (0.8, 20, "Diverging"),
    ]:
        figure.slide("rate", rate)
        figure.slide("steps", steps)
        theta = np.array([-2.75, -0.25])
        for _ in range(steps):
            theta -= rate * X.T @ (X @ theta - y) / 4
        assert_shows(figure, theta=theta, cost=np.sum((X @ theta - y) ** 2) / 8)
        assert verdict in figure.readout


def test_eigenvector(shared_page):
    figure = Explorer(shared_page, "eigenvector")
    A = figure["A"].reshape(2, 2)
    assert_shows(figure, Av=A @ figure["v"])
    assert figure.text("eigenvalue") == "none"
    found = []
    for keys in [{"Left": 7}, {"Up": 3}]:
        figure.press("Vector v", **keys)
        assert_shows(figure, Av=figure["eigenvalue"] * figure["v"])
        found.extend(figure["eigenvalue"])
    assert found == sorted(floats(answers("diagonalize", A=A)["eigenvalues"]))
    figure.press("Vector v", Left=1, Down=1)
    assert "zero vector" in figure.readout and figure.text("eigenvalue") == "none"


def test_z_scores(shared_page):
    figure = Explorer(shared_page, "z-scores")
    figure.press("Value 2", Right=7)
    for divisor, ddof in [("m − 1 (sample)", 1), ("m (NumPy)", 0)]:
        figure.choose(divisor)
        key = answers("standardize", u=[1, 6.5, 4, 5, 7], ddof=ddof)
        assert_shows(figure, **{part: key[part] for part in ("mean", "centered", "std", "z")})
    figure.click("All equal")
    assert figure.text("z") == "none"


def test_plane_projection(shared_page):
    figure = Explorer(shared_page, "plane-projection")

    def check():
        key = answers("project", A=figure["A"].reshape(3, 2), c=figure["c"])
        assert_shows(figure, w=key["w"], p=key["p"], e=key["e"], Ate=[0, 0])

    figure.press("Vector c", Down=20)
    assert_shows(figure, p=[2, 3, 1])
    check()
    figure.slide("turn", 70)
    figure.press("Projection p", Left=5, Up=2)
    check()
    for preset in ("c in the plane", "c perpendicular"):
        figure.click(preset)
        check()


def test_line_fit(shared_page):
    figure = Explorer(shared_page, "line-fit")
    figure.press("Point 1", Up=9, Right=2)
    x, c = np.array([numbers(place) for place in figure.places()]).T
    w, e = answers("least-squares", A=design(x), c=c)["w"], floats(answers("rms", A=design(x), c=c)["e"])
    assert_shows(figure, intercept=w[0], slope=w[1], e=e, sse=e @ e, sum=0)

    figure.click("All x equal")
    x, c = np.array([numbers(place) for place in figure.places()]).T
    shortest = np.linalg.pinv(design(x)) @ c
    assert_shows(figure, intercept=shortest[0], slope=shortest[1], e=c - c.mean())
    assert "singular" in figure.readout


def test_outlier(shared_page):
    figure = Explorer(shared_page, "outlier")
    for presses, height in [(0, 6.5), (25, 0.25)]:
        figure.press("Height of the outlier", Down=presses)
        key = answers("rms", A=design([6, 1, 2, 3, 4, 5, 7, 8, 9]), c=[height, 1, 2, 1.5, 2.5, 2, 2.5, 3.5, 3])
        assert_shows(figure, rms=key["rms"], residual=key["e"][0], absolute=np.abs(floats(key["e"])).mean())


FOLD_X = np.linspace(-1.1, 1.1, 12)
FOLD_C = np.array([-1.6, 0.1, 0.5, 1.4, 0.6, 0.6, -0.5, -0.5, -1.3, -0.6, -0.4, 1.5])
SHUFFLE = np.array([9, 2, 7, 4, 5, 11, 0, 3, 6, 10, 8, 1])


def test_folds(shared_page):
    figure = Explorer(shared_page, "folds")
    for k, degree, fold in [(4, 2, 1), (3, 3, 2), (6, 0, 6)]:
        figure.choose(str(k))
        figure.slide("degree", degree)
        figure.slide("fold", fold)
        key = answers("k-fold", A=design(FOLD_X, degree), c=FOLD_C, folds=SHUFFLE % k + 1)
        train, test = floats(key["train_rms"]), floats(key["test_rms"])
        assert_shows(figure, train=train[fold - 1], test=test[fold - 1], meanTrain=train.mean(), meanTest=test.mean())

    # The highest degree is the worst conditioned, and every k must choose the cubic.
    A = design(FOLD_X, 7)
    for k in (3, 4, 6, 12):
        figure.choose(str(k))
        figure.slide("degree", 7)
        held = k - 1 == SHUFFLE % k
        figure.slide("fold", k)
        squares = (FOLD_C - A @ np.linalg.pinv(A[~held]) @ FOLD_C[~held]) ** 2
        assert_shows(figure, train=squares[~held].mean() ** 0.5, test=squares[held].mean() ** 0.5)
        figure.slide("degree", 3)
        assert "choose it" in figure.readout


def test_unit_circle(shared_page):
    figure = Explorer(shared_page, "unit-circle")
    for preset, keys in [("Reset", {}), ("Reset", {"Right": 8}), ("Singular", {}), ("Quarter turn", {})]:
        figure.click(preset)
        figure.press("Column 2 of A", **keys)
        A, U, V = (figure[name].reshape(2, 2) for name in "AUV")
        assert_shows(figure, sigmas=answers("svd", A=A)["singular_values"])
        # U and V are not unique, so they are held to their properties, within the rounding shown.
        np.testing.assert_allclose([U * figure["sigmas"] @ V.T, U.T @ U, V.T @ V], [A, *[np.eye(2)] * 2], atol=0.03)


def test_four_subspaces(shared_page):
    figure = Explorer(shared_page, "four-subspaces")
    figure.press("Vector x", Left=6)
    for option in figure.live.locator("option").all_text_contents():
        figure.choose(option)
        A, x = figure["A"].reshape(2, 2), figure["x"]
        key = answers("four-subspaces", A=A)
        for reading, space in [("rowPart", "row_space"), ("nullPart", "null_space")]:
            basis = floats(key[space] or [0, 0]).reshape(-1, 2).T
            assert_shows(figure, **{reading: basis @ np.linalg.pinv(basis) @ x})
        assert_shows(figure, rank=key["rank"], Ax=A @ x)
