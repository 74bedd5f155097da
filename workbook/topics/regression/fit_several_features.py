"""Fitting an intercept and several features to a table of measurements."""

from random import Random

from sympy import Matrix, ones

from workbook.algebra import rank
from workbook.answers import MOST_ROWS, MatrixGiven, VectorGiven
from workbook.model import Givens, Work, kind
from workbook.text import added, math, text
from workbook.topics import _draws
from workbook.topics._normal_equation import require_one_each
from workbook.topics.regression import _models


def draw(rng: Random, rows: int, centred: bool, bound: int = 2) -> Givens | None:
    """`centred` features add up to zero, which takes the intercept out of the system that is left to solve."""
    first, second = ((_draws.zero_sum if centred else _draws.integers)(rng, rows, bound) for _ in range(2))
    if first is None or second is None or len(set(zip(first, second, strict=True))) < rows:
        return None
    X = Matrix([first, second]).T
    A = _models.with_ones(X)
    y = _draws.observations(rng, A) if rank(A) == 3 else None
    if y is None:
        return None
    x_new = Matrix(_draws.nonzero(rng, 2, 3))
    return {"X": X, "y": y, "x_new": x_new, "setting": rng.choice(_models.DRAWN_SETTINGS)}


@kind(
    title="Fit several features",
    teaches="Each feature is one more column of the design matrix, after the column of ones.",
    asks=["Build the design matrix for several features, fit it, and predict for a new observation."],
    minutes=10,
    givens={
        "X": MatrixGiven("the features, with a row for each observation and no column of ones", rows=MOST_ROWS, cols=7),
        "y": VectorGiven("the measured values, one for each row of X"),
        "x_new": VectorGiven("the features at which to predict (all 1 if left out)", default=None),
        "setting": _models.SETTING,
    },
    levels={
        1: [dict(rows=4, centred=True, bound=1)],
        2: [dict(rows=4, centred=True), dict(rows=5, centred=True), dict(rows=4, centred=False, bound=1)],
        3: [dict(rows=5, centred=False, bound=1), dict(rows=6, centred=True)],
    },
    draw=draw,
)
def work(X: Matrix, y: Matrix, x_new: Matrix | None, setting: str) -> Work:
    point = ones(X.cols, 1) if x_new is None else x_new
    require_one_each("y", y, X.rows, "row", "X")
    require_one_each("x_new", point, X.cols, "column", "X")
    design, new_row, names = _models.with_ones(X), Matrix([1, *point]), _models.feature_names(X.cols)
    where = [math("<x> = <value>", x=x, value=value) for x, value in zip(names, point, strict=True)]
    return Work(
        text(
            r"""<legend>Fit $\hat{y} = w_0 + <terms>$ to these measurements by least squares. Write it as
            $Aw \approx y$, with the weights in the order of the formula. <table>""",
            legend=_models.legend(setting, X.cols),
            terms=added([math("w_{<j>} <x>", j=j, x=x) for j, x in enumerate(names, 1)]),
            table=_models.measurements(X, y.flat()),
        ),
        _models.fit_parts(design, y, new_row, True, text("Predict $y$ at <where>.", where=where)),
        _models.FIT_HINTS,
        lambda w: _models.fit_steps(design, y, w, [None, *names], new_row),
    )
