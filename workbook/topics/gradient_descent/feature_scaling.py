"""What rescaling a feature does to gradient descent, and to the fit."""

from collections.abc import Iterator, Sequence
from random import Random

from sympy import Expr, Integer, Matrix

from workbook.algebra import evaluate, is_zero, sign, tidy
from workbook.answers import MOST_ROWS, Choice, MatrixGiven, Number, NumberGiven, Vector, WholeGiven, YesNo
from workbook.errors import InputError
from workbook.model import Givens, Mistake, Part, Work, kind
from workbook.text import Math, Text, math, squared, sum_of_squares, text, with_decimal
from workbook.topics._frames import frame_of_size, require_perpendicular
from workbook.topics._options import arranged, order_given, shuffled
from workbook.topics.gradient_descent import _cost

EFFECTS = {
    "multiplied": "Its parameter is multiplied by that number, and the predictions stay the same",
    "divided": "Its parameter is divided by that number, and the predictions stay the same",
    "multiplied-better": "Its parameter is multiplied by that number, and the predictions get closer to the data",
    "divided-better": "Its parameter is divided by that number, and the predictions get closer to the data",
}


def draw(rng: Random, rows: int, cols: int, helps: bool) -> Givens | None:
    columns, large, scale = frame_of_size(rng, rows)[:cols], rng.randrange(cols), rng.choice((4, 6, 10, 20))
    columns[large] = tuple(scale * x for x in columns[large])
    feature, divisor = rng.randrange(cols), rng.choice([x for x in (2, 3, 5, 10, 20) if scale % x == 0])
    before = [sum(x * x for x in column) for column in columns]
    after = [x if j == feature else x * divisor**2 for j, x in enumerate(before)]
    gain = max(before) * min(after) - max(after) * min(before)
    if not gain or (gain > 0) != helps or any(max(x) % min(x) or max(x) > 10_000 * min(x) for x in (before, after)):
        return None
    X = Matrix(columns).T
    return {"X": X, "feature": feature + 1, "divisor": Integer(divisor), "order": shuffled(rng, EFFECTS)}


def extremes(curvatures: Matrix) -> tuple[Expr, Expr]:
    return max(curvatures.flat(), key=evaluate), min(curvatures.flat(), key=evaluate)


def spread(curvatures: Matrix) -> Expr:
    steepest, flattest = extremes(curvatures)
    return tidy(steepest / flattest)


def rescaled(curvatures: Matrix, feature: int, by: Expr) -> Matrix:
    return tidy(Matrix([x / by if j == feature else x for j, x in enumerate(curvatures, 1)]))


@kind(
    title="See why scaling features helps descent",
    teaches="The steepest direction limits the rate and the flattest sets the pace, so like scales make descent quick.",
    asks=["Say whether rescaling a feature speeds up gradient descent, and why.", "Say what it does to the best fit."],
    minutes=5,
    givens={
        "X": MatrixGiven("a design matrix whose columns are perpendicular", rows=MOST_ROWS),
        "feature": WholeGiven("the column to rescale, counted from 1", 1, 8),
        "divisor": NumberGiven("the number that it is divided by"),
        "order": order_given(EFFECTS),
    },
    levels={
        level: [dict(rows=rows, cols=cols, helps=helps) for helps in (True, False)]
        for level, rows, cols in ((1, 2, 2), (2, 4, 2), (3, 4, 3))
    },
    draw=draw,
)
def work(X: Matrix, feature: int, divisor: Expr, order: Sequence[str]) -> Work:
    if X.cols < max(2, feature):
        raise InputError(f"X needs at least {max(2, feature)} columns for this question, and has {X.cols}.")
    if is_zero(divisor) or is_zero(abs(divisor) - 1):
        raise InputError("The divisor must change the size of the feature, so it cannot be 0, 1 or −1.")
    require_perpendicular("X", X)
    diagonal = _cost.curvature(X).diagonal().T

    no_average = Mistake("one-over-m-left-out", "Divide each sum of squares by m.", lambda: tidy(diagonal * X.rows))
    not_squared = Mistake(
        "scale-not-squared",
        "A curvature is a mean of squares, so it changes by the square of the scale.",
        lambda curvatures: spread(rescaled(curvatures, feature, divisor)),
    )
    same_way = Mistake("parameter-divided", "The feature times its parameter must stay the same.", "divided")

    return Work(
        text(
            r"""Gradient descent is used on <cost>. The columns of $X$ are perpendicular, so $X^TX/m$ is
            diagonal. Its diagonal entries are the curvatures of $J$, and $\kappa$ is the largest over the smallest.
            $$X = <X>$$""",
            cost=_cost.COST,
            X=X,
        ),
        [
            Part(
                "curvatures",
                text("Find the curvature for each column, from left to right."),
                Vector(X.cols),
                diagonal,
                [no_average],
            ),
            Part("ratio", text(r"Find $\kappa$."), Number(), lambda curvatures: spread(curvatures)),
            Part(
                "new_ratio",
                text(r"Column <j> of $X$ is divided by $<c>$. Find the new $\kappa$.", j=feature, c=divisor),
                Number(),
                lambda curvatures: spread(rescaled(curvatures, feature, divisor**2)),
                [not_squared],
            ),
            Part(
                "helps",
                text("With the best learning rate for each, does descent converge faster after this change?"),
                YesNo(),
                lambda ratio, new_ratio: sign(new_ratio - ratio) < 0,
                advice="The closer κ is to 1, the fewer steps descent needs.",
            ),
            Part(
                "effect",
                text("A feature is divided by a number. What happens in the best fit?"),
                Choice(arranged(EFFECTS, order)),
                "multiplied",
                [same_way],
            ),
        ],
        [
            text("A diagonal entry of $X^TX$ is the sum of the squares of one column."),
            text("One learning rate must serve every direction. Is that easier in a round bowl or a narrow valley?"),
            text("A prediction adds up each feature times its parameter."),
        ],
        lambda curvatures, ratio, new_ratio, helps: _steps(X, feature, divisor, curvatures, ratio, new_ratio, helps),
    )


def _steps(
    X: Matrix, feature: int, divisor: Expr, curvatures: Matrix, ratio: Expr, new_ratio: Expr, helps: bool
) -> Iterator[Text]:
    after = rescaled(curvatures, feature, divisor**2)
    yield text(
        r"""Each diagonal entry is the mean square of a column. The first is $\frac{<squares>}{<m>} = <first>$, and
        in order they are $<all>$.""",
        squares=sum_of_squares(X.col(0)),
        m=X.rows,
        first=curvatures[0],
        all=curvatures.flat(),
    )
    yield text(
        r"""The steepest direction forces $\alpha$ below 2 over its curvature. At such a rate, the flattest
        direction needs a number of steps that grows in proportion to $$\kappa = <division> = <ratio>$$""",
        division=_quotient(curvatures),
        ratio=with_decimal(ratio),
    )
    yield text(
        r"""Dividing column <j> by $<c>$ divides its curvature by $<square>$. The curvatures become $<all>$, so
        $$\kappa = <division> = <ratio>$$ <verdict>""",
        j=feature,
        c=divisor,
        square=squared(divisor),
        all=after.flat(),
        division=_quotient(after),
        ratio=with_decimal(new_ratio),
        verdict="The bowl is rounder, so one rate suits every direction better, and descent is quicker."
        if helps
        else "The bowl is no rounder, so this does not help. Scaling should bring the features to one size.",
    )
    yield text(
        r"""The best fit only changes its units. Check: $\frac{x}{c} \cdot c\theta = x\theta$, so multiplying the
        parameter by $c = <c>$ gives the same predictions, and the same least cost.""",
        c=divisor,
    )


def _quotient(curvatures: Matrix) -> Math:
    steepest, flattest = extremes(curvatures)
    return math(r"\frac{<a>}{<b>}", a=steepest, b=flattest)
