"""The predictions of a linear hypothesis, and their cost."""

from collections.abc import Iterator
from random import Random

from sympy import Expr, Matrix, ones

from workbook.algebra import dot, mean, product, sign, tidy
from workbook.answers import MOST_ROWS, Choice, MatrixGiven, Number, Vector, VectorGiven
from workbook.errors import InputError
from workbook.model import Givens, Mistake, Part, Work, kind
from workbook.text import Text, coordinates, math, sum_of_products, sum_of_squares, text, with_decimal
from workbook.topics import _draws
from workbook.topics._measurements import require_same_rows, table
from workbook.topics._steps import indexed
from workbook.topics.gradient_descent import _cost

MOVES = {"raise": "Raise it", "lower": "Lower it", "neither": "Neither would help"}
REASONS = {
    "raise": "The predictions are too low on average, so raise it.",
    "lower": "The predictions are too high on average, so lower it.",
    "neither": "The predictions are right on average, so a move either way would add to the cost.",
}


def draw(rng: Random, rows: int, count: int) -> Givens | None:
    features = [[rng.randint(-2, 5) for _ in range(count)] for _ in range(rows)]
    theta = _draws.nonzero(rng, count + 1, 4)
    errors = _draws.zero_sum(rng, rows, 3) if rng.random() < 0.2 else _draws.integers(rng, rows, 3)
    if errors is None or len(set(map(tuple, features))) < rows:
        return None
    y = [_draws.inner([1, *x], theta) - error for x, error in zip(features, errors, strict=True)]
    return {"features": Matrix(features), "y": Matrix(y), "theta": Matrix(theta)}


def better_intercept(errors: Matrix) -> str:
    return {-1: "raise", 0: "neither", 1: "lower"}[sign(mean(errors))]


@kind(
    title="Evaluate a hypothesis and its cost",
    teaches="A prediction is θᵀx with x₀ = 1, and the cost is half the mean of the squared errors.",
    asks=[
        "Evaluate a linear hypothesis on a table of examples.",
        "Find the least-squares cost of given parameters.",
        "Say which way the intercept should move to lower the cost.",
    ],
    minutes=4,
    givens={
        "features": MatrixGiven("a row for each example, with no column of ones", rows=MOST_ROWS, cols=7),
        "y": _cost.TARGETS,
        "theta": VectorGiven("the parameters, with the intercept first"),
    },
    levels={1: [dict(rows=2, count=1), dict(rows=3, count=1)], 2: [dict(rows=3, count=2)], 3: [dict(rows=4, count=3)]},
    draw=draw,
)
def work(features: Matrix, y: Matrix, theta: Matrix) -> Work:
    require_same_rows(features=features, y=y)
    m, count = features.shape
    if theta.rows != count + 1:
        raise InputError(
            f"theta needs {count + 1} entries, not {theta.rows}: the intercept, and one for each column of features. "
            "Give features a row for each example, and no column of ones."
        )
    X = ones(m, 1).row_join(features)
    intercept_last = Mistake(
        "intercept-last",
        "The intercept is the first entry of θ, not the last.",
        lambda: product(features.row_join(ones(m, 1)), theta),
    )

    def steps(predictions: Matrix, cost: Expr, intercept: str) -> Iterator[Text]:
        errors = tidy(predictions - y)
        yield text(
            r"Put $x_0 = 1$ in front of each example. The first is $x = <x>$, so $$h(x) = <terms> = <h>$$",
            x=coordinates(X.row(0)),
            terms=sum_of_products(theta, X.row(0)),
            h=predictions[0],
        )
        yield text(
            r"One product gives them all: $$X\theta = <X><theta> = <h>$$",
            X=X,
            theta=theta,
            h=predictions,
        )
        yield text(
            r"""The errors are $X\theta - y = <errors>$. Add up their squares, and divide by $2m = <divisor>$:
            $$J = \frac{<squares>}{<divisor>} = <cost>$$""",
            errors=coordinates(errors),
            divisor=2 * m,
            squares=sum_of_squares(errors),
            cost=with_decimal(cost),
        )
        yield from _intercept_steps(theta, errors, cost, intercept)

    return Work(
        text(
            r"""The hypothesis $h(x) = \theta^Tx$ has $\theta = <theta>$, where $x_0 = 1$ comes before the features.
            With these examples as the rows of $X$, it is scored by <cost>. <table>""",
            theta=coordinates(theta),
            cost=_cost.COST,
            table=table([*(indexed(math("x"), j) for j in range(count)), math("y")], features.row_join(y)),
        ),
        [
            Part(
                "predictions",
                text("Find $h(x)$ for each example, in order."),
                Vector(m),
                product(X, theta),
                [_cost.intercept_left_out(lambda: product(features, theta[1:, :])), intercept_last],
                points=2,
            ),
            Part(
                "cost",
                text(r"Find $J(\theta)$."),
                Number(),
                lambda predictions: _cost.cost_from(tidy(predictions - y)),
                _cost_mistakes(y),
                points=2,
            ),
            Part(
                "intercept",
                text(r"You may move $\theta_0$ a little, and nothing else. Which move makes the cost smaller?"),
                Choice(MOVES),
                lambda predictions: better_intercept(tidy(predictions - y)),
                advice="Add up the errors with their signs: moving θ₀ moves them all alike.",
            ),
        ],
        [
            text(r"$h(x) = \theta_0 + \theta_1x_1 + \cdots$, so $\theta$ has one more entry than there are features."),
            text("Each error is a prediction minus its $y$. Square the errors before you add them."),
            text("On average, are the predictions too high or too low?"),
        ],
        steps,
    )


def _cost_mistakes(y: Matrix) -> list[Mistake]:
    def divided_by(divisor: int, name: str, advice: str) -> Mistake:
        return Mistake(name, advice, lambda predictions: tidy(dot(predictions - y, predictions - y) / divisor))

    return [
        divided_by(y.rows, "half-left-out", "This is the mean squared error, but this cost divides by 2m."),
        divided_by(2, "one-over-m-left-out", "The cost is an average: divide by m as well as by 2."),
        divided_by(1, "sum-of-squares", "This is the sum of the squared errors. Divide it by 2m."),
    ]


def _intercept_steps(theta: Matrix, errors: Matrix, cost: Expr, intercept: str) -> Iterator[Text]:
    yield text(
        r"$\theta_0$ moves every prediction by the same amount. The mean error is $<mean>$. <meaning>",
        mean=mean(errors),
        meaning=REASONS[intercept],
    )
    if intercept == "neither":
        yield text(
            r"Check: with $\theta_0$ higher or lower by 1, the cost rises to $<cost>$.",
            cost=with_decimal(_cost.cost_from(tidy(errors + ones(errors.rows, 1)))),
        )
    else:
        yield text(
            r"Check: with $\theta_0 = <best>$ the errors average 0, and the cost falls to $<cost>$.",
            best=tidy(theta[0] - mean(errors)),
            cost=with_decimal(tidy(cost - mean(errors) ** 2 / 2)),
        )
