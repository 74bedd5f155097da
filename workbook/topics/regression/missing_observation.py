"""Recovering a lost measurement from the line that was fitted to it."""

from collections.abc import Iterator
from random import Random

from sympy import Expr, Matrix

from workbook.algebra import dot, is_zero, product, tidy
from workbook.answers import MOST_ROWS, Number, Vector, VectorGiven, WholeGiven
from workbook.errors import InputError
from workbook.model import Givens, Mistake, Part, Work, kind
from workbook.text import Text, bracketed, combination, math, sum_of_products, text, total
from workbook.topics import _draws
from workbook.topics.regression import _models


def draw(rng: Random, rows: int, intercept: bool) -> Givens | None:
    design = _draws.design(rng, rows)
    A, lost = design if intercept else design[:, 1], rng.randrange(rows)
    e = _draws.residual(rng, A)
    if e is None or e[lost] == 0 or A[lost, 0] == 0:
        return None
    w = Matrix(_draws.nonzero(rng, A.cols, 4))
    y = (A * w + e).flat()
    known = Matrix(y[:lost] + y[lost + 1 :])
    return {"x": design[:, 1], "y": known, "row": lost + 1, "w": w, "setting": rng.choice(_models.DRAWN_SETTINGS)}


@kind(
    title="Recover a missing observation",
    teaches="The residuals are perpendicular to every column, and that is enough to find one of them from the rest.",
    asks=["Recover a missing observation from the fitted line."],
    minutes=5,
    givens={
        "x": VectorGiven("every value of the input"),
        "y": VectorGiven("the measured values that are known, in order"),
        "row": WholeGiven("the row whose y is missing", 1, MOST_ROWS),
        "w": VectorGiven("the fitted intercept and slope, or the slope alone for a line through the origin", longest=2),
        "setting": _models.SETTING,
    },
    levels={
        1: [dict(rows=3, intercept=True)],
        2: [dict(rows=4, intercept=True), dict(rows=5, intercept=True), dict(rows=4, intercept=False)],
        3: [dict(rows=6, intercept=x) for x in (True, False)],
    },
    draw=draw,
)
def work(x: Matrix, y: Matrix, row: int, w: Matrix, setting: str) -> Work:
    if len(y) != len(x) - 1 or row > len(x):
        raise InputError(f"x has {len(x)} values, so y needs one fewer, and row cannot be more than {len(x)}.")
    lost, has_intercept = row - 1, len(w) == 2
    A, kept = _models.with_ones(x) if has_intercept else x, [i for i in range(len(x)) if i != lost]
    if is_zero(A[lost, 0]):
        raise InputError("A point at x = 0 has no effect on a line through the origin, so its y cannot be recovered.")
    predicted = product(A, w)

    def lost_residual(residuals: Matrix) -> Expr:
        return tidy(-dot(A[kept, 0], residuals) / A[lost, 0])

    known = tidy(y - predicted[kept, :])
    products = product(A.T, Matrix(_filled(known, lost, lost_residual(known))))
    if not is_zero(products):
        raise InputError("No value of the missing y makes this the least-squares line. Check w, and give it unrounded.")
    on_line = "This is the prediction, and the point is off the line."
    summed = Mistake(
        "residuals-assumed-to-sum-to-zero",
        "Without an intercept the residuals need not add up to zero, but they are still perpendicular to the column x.",
        lambda residuals: tidy(-sum(residuals)),
    )

    return Work(
        text(
            r"""<legend>The least-squares <line> for all the rows of this table was $\hat{y} = <model>$. Then one
            measurement was lost. A residual is $y - \hat{y}$. <table>""",
            legend=_models.legend(setting, 1),
            line="line, with an intercept," if has_intercept else "line through the origin",
            model=_models.model_formula(w) if has_intercept else combination([(w[0], _models.X)]),
            table=_models.measurements(x, _filled(y, lost, "?")),
        ),
        [
            Part(
                "residuals",
                text("Find the residuals of the complete rows, in order."),
                Vector(len(y)),
                known,
                [Mistake("error-reversed", "These are ŷ − y, not y − ŷ.", -known)],
            ),
            Part(
                "residual",
                text("Find the residual of the incomplete row."),
                Number(),
                lost_residual,
                [] if has_intercept else [summed],
            ),
            Part(
                "value",
                text("Find the missing $y$."),
                Number(),
                lambda residual: tidy(predicted[lost] + residual),
                [Mistake("point-assumed-on-line", on_line, predicted[lost])],
            ),
        ],
        [
            text("The lost point need not lie on the line. Think about its residual."),
            text("The residuals are perpendicular to each column of the design matrix. What are those columns?"),
        ],
        lambda residuals, residual, value: _steps(x, y, lost, has_intercept, residuals, residual, value),
    )


def _filled(entries: Matrix, place: int, value: object) -> list[object]:
    return [*entries[:place], value, *entries[place:]]


def _steps(
    x: Matrix, y: Matrix, lost: int, has_intercept: bool, residuals: Matrix, residual: Expr, value: Expr
) -> Iterator[Text]:
    kept, prediction = [i for i in range(len(x)) if i != lost], tidy(value - residual)
    yield text(
        r"For the complete rows, take the predictions from the measurements: $$<y> - <p> = <e>$$",
        y=y,
        p=tidy(y - residuals),
        e=residuals,
    )
    yield text(
        "<reason> With $r$ for the missing one, $$<known> <unknown> = 0$$ So $r = <r>$.",
        reason=text("The residuals are perpendicular to the column of ones, so they add up to 0.")
        if has_intercept
        else text("There is no column of ones, but the residuals are perpendicular to the column $x$."),
        known=total(residuals.flat()) if has_intercept else sum_of_products(x[kept, :], residuals),
        unknown=math("+ r") if has_intercept else math(r"+ <x> \cdot r", x=bracketed(x[lost])),
        r=residual,
    )
    yield text(
        "At $x = <x>$ the line predicts $<p>$, so the missing measurement is $<sum> = <value>$.",
        x=x[lost],
        p=prediction,
        sum=total([prediction, residual]),
        value=value,
    )
    e = Matrix(_filled(residuals, lost, residual))
    yield text("Check with all the residuals: $$x^T e = <sum> = <zero>$$", sum=sum_of_products(x, e), zero=dot(x, e))
