"""Fitting a constant, a line or a parabola to a table of measurements."""

from random import Random

from sympy import Expr, Integer, Matrix, S

from workbook.algebra import tidy
from workbook.answers import NumberGiven, OptionGiven, VectorGiven
from workbook.model import Givens, Work, kind
from workbook.text import math, text
from workbook.topics import _draws
from workbook.topics._measurements import require_same_rows
from workbook.topics.regression import _models

# Each model's name, formula, and powers of x.
MODELS = {
    "constant": ("a constant", math("w_0"), (0,)),
    "through-origin": ("a line through the origin", math("w_1 x"), (1,)),
    "line": ("a line", math("w_0 + w_1 x"), (0, 1)),
    "parabola": ("a parabola", math("w_0 + w_1 x + w_2 x^2"), (0, 1, 2)),
}
TERMS = (None, math("x"), math("x^2"))


def draw(rng: Random, rows: int, model: str) -> Givens | None:
    powers = MODELS[model][2]
    design = _draws.design(rng, rows, max(1, *powers))
    y = _draws.observations(rng, design[:, list(powers)])
    if y is None:
        return None
    x_new = design[-1, 1] + Integer(rng.randint(1, 2))
    return {"x": design[:, 1], "y": y, "model": model, "x_new": x_new, "setting": rng.choice(_models.DRAWN_SETTINGS)}


@kind(
    title="Fit a model to a table",
    teaches="The model decides the columns of the design matrix; after that every fit is the same normal equation.",
    asks=[
        "Build the design matrix from a table of measurements.",
        "Fit a line to measurements, and predict at a new value.",
        "Fit a constant, or a line through the origin.",
        "Fit a polynomial.",
    ],
    minutes=8,
    givens={
        "x": VectorGiven("the values of the input"),
        "y": VectorGiven("the measured values, one for each x"),
        "model": OptionGiven("the curve to fit", tuple(MODELS), default="line"),
        "x_new": NumberGiven("the x at which to predict", default=S.One),
        "setting": _models.SETTING,
    },
    levels={
        1: [dict(rows=3, model=model) for model in ("constant", "through-origin", "line")],
        2: [
            dict(rows=m, model=model)
            for m, model in ((4, "line"), (5, "line"), (4, "through-origin"), (5, "constant"), (4, "parabola"))
        ],
        3: [dict(rows=m, model=model) for m, model in ((6, "line"), (6, "through-origin"), (5, "parabola"))],
    },
    draw=draw,
)
def work(x: Matrix, y: Matrix, model: str, x_new: Expr, setting: str) -> Work:
    require_same_rows(x=x, y=y)
    name, formula, powers = MODELS[model]
    design = tidy(Matrix([[value**k for k in powers] for value in x.flat()]))
    new_row = tidy(Matrix([x_new**k for k in powers]))
    return Work(
        text(
            r"""<legend>Fit <name>, $\hat{y} = <formula>$, to these measurements by least squares. Write it as
            $Aw \approx y$<order>. <table>""",
            legend=_models.legend(setting, 1),
            name=name,
            formula=formula,
            order=", with the weights in the order of the formula" * (len(powers) > 1),
            table=_models.measurements(x, y.flat()),
        ),
        _models.fit_parts(design, y, new_row, 0 in powers, text("Predict $y$ at $x = <x>$.", x=x_new)),
        _models.FIT_HINTS,
        lambda w: _models.fit_steps(design, y, w, [TERMS[k] for k in powers], new_row),
    )
