"""The least-squares line passes through the point of means."""

from collections.abc import Iterator
from random import Random

from sympy import Expr, Matrix

from workbook.algebra import dot, is_zero, mean, shifted, tidy
from workbook.answers import Number, Vector, VectorGiven
from workbook.errors import InputError
from workbook.model import Givens, Mistake, Part, Work, kind
from workbook.text import Text, bracketed, sum_of_products, sum_of_squares, text, total
from workbook.topics import _draws
from workbook.topics._measurements import require_same_rows
from workbook.topics.regression import _models


def draw(rng: Random, rows: int) -> Givens | None:
    bound = 3 if rows < 6 else 4
    dx, dy = rng.sample(range(-bound, bound + 1), rows - 1), _draws.zero_sum(rng, rows, 6)
    dx.append(-sum(dx))
    if dy is None or abs(dx[-1]) > bound + 1 or len(set(dx)) < rows:
        return None
    if not _draws.inner(dx, dy) or 2 * _draws.inner(dx, dy) % _draws.inner(dx, dx):
        return None
    if _draws.inner(dx, dy) ** 2 == _draws.inner(dx, dx) * _draws.inner(dy, dy):  # the points lie on a line
        return None
    x_mean, y_mean = rng.randint(1, 6), rng.randint(2, 12)
    x, y = zip(*sorted((a + x_mean, b + y_mean) for a, b in zip(dx, dy, strict=True)), strict=True)
    return {"x": Matrix(x), "y": Matrix(y), "setting": rng.choice(_models.DRAWN_SETTINGS)}


@kind(
    title="The line through the means",
    teaches="With an intercept the residuals add up to zero, so the fitted line passes through the point of means.",
    asks=["Use the fact that the fitted line passes through the means, to predict there and to find the intercept."],
    minutes=5,
    givens={
        "x": VectorGiven("the values of the input"),
        "y": VectorGiven("the measured values, one for each x"),
        "setting": _models.SETTING,
    },
    levels={1: [dict(rows=3)], 2: [dict(rows=4), dict(rows=5)], 3: [dict(rows=6)]},
    draw=draw,
)
def work(x: Matrix, y: Matrix, setting: str) -> Work:
    require_same_rows(x=x, y=y)
    x_mean, y_mean = mean(x), mean(y)
    dx, dy = shifted(x, -x_mean), shifted(y, -y_mean)
    if is_zero(dx):
        raise InputError("All the values of x are the same, so they do not decide a slope.")
    top, bottom = dot(dx, dy), dot(dx, dx)

    return Work(
        text(
            r"<legend>The line $\hat{y} = w_0 + w_1 x$ is fitted to these measurements by least squares. <table>",
            legend=_models.legend(setting, 1),
            table=_models.measurements(x, y.flat()),
        ),
        [
            Part(
                "point",
                text(
                    r"Without fitting, give the point $(x, \hat{y})$ of the line where $x$ is the mean of the inputs."
                ),
                Vector(2),
                Matrix([x_mean, y_mean]),
                advice="The residuals of a line with an intercept have mean zero.",
            ),
            Part(
                "slope",
                text("Find the slope $w_1$."),
                Number(),
                tidy(top / bottom),
                [
                    Mistake(
                        "no-column-of-ones",
                        "This is the slope of a line through the origin: take the means away first.",
                        lambda: tidy(dot(x, y) / dot(x, x)),
                    ),
                    Mistake("weights-swapped", "This is the intercept.", lambda: tidy(y_mean - x_mean * top / bottom)),
                ],
                points=2,
                advice="Take the means away from x and y, and fit a line through the origin to what is left.",
            ),
            Part(
                "intercept",
                text("Use your point to find the intercept $w_0$."),
                Number(),
                lambda point, slope: tidy(point[1] - slope * point[0]),
            ),
        ],
        [
            text(r"The residuals add up to 0. What does that say about the mean of the predictions $\hat{y}$?"),
            text("Take each column's mean away from it. What is left is a fit through the origin."),
        ],
        lambda slope, intercept: _steps(x, y, slope, intercept),
    )


def _steps(x: Matrix, y: Matrix, slope: Expr, intercept: Expr) -> Iterator[Text]:
    x_mean, y_mean = mean(x), mean(y)
    dx, dy = shifted(x, -x_mean), shifted(y, -y_mean)
    yield text(
        r"""The residuals add up to 0, so averaging $y = w_0 + w_1 x + e$ over the rows gives
        $\bar{y} = w_0 + w_1 \bar{x}$. At $\bar{x}$ the line predicts $\bar{y}$:
        $$\bar{x} = \frac{<xs>}{<m>} = <x_mean> \qquad \bar{y} = \frac{<ys>}{<m>} = <y_mean>$$""",
        xs=total(x.flat()),
        ys=total(y.flat()),
        m=len(x),
        x_mean=x_mean,
        y_mean=y_mean,
    )
    yield text(
        r"""Measured from that point, the line goes through the origin. So centre the data, and project:
        $$u = x - \bar{x} = <dx> \qquad v = y - \bar{y} = <dy>$$ $$u^T v = <products> = <top> \qquad u^T u =
        <squares> = <bottom> \qquad w_1 = \frac{u^T v}{u^T u} = <slope>$$""",
        dx=dx,
        dy=dy,
        products=sum_of_products(dx, dy),
        squares=sum_of_squares(dx),
        top=dot(dx, dy),
        bottom=dot(dx, dx),
        slope=slope,
    )
    yield text(
        r"""The means then give the intercept:
        $$w_0 = \bar{y} - w_1 \bar{x} = <y> - <slope> \cdot <x> = <intercept>$$""",
        y=y_mean,
        slope=bracketed(slope),
        x=bracketed(x_mean),
        intercept=intercept,
    )
    e = tidy(dy - slope * dx)
    yield text(
        r"""Check: the residuals $e$ of $\hat{y} = <model>$ add up to $<sum> = 0$, and they are perpendicular to $x$:
        $$x^T e = <products> = <zero>$$""",
        model=_models.model_formula(Matrix([intercept, slope])),
        sum=total(e.flat()),
        products=sum_of_products(x, e),
        zero=dot(x, e),
    )
