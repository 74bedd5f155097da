"""The gradient of the cost, and one or two steps against it."""

from collections.abc import Iterator
from random import Random

from sympy import Expr, Matrix

from workbook.algebra import sign, tidy
from workbook.answers import NumberGiven, Vector, VectorGiven, WholeGiven
from workbook.model import Givens, Mistake, Part, Using, Work, kind
from workbook.text import Text, bracketed, math, text, with_decimal
from workbook.topics.gradient_descent import _cost
from workbook.topics.gradient_descent._cost import cost_from, errors_at, gradient_from

UPHILL = "The gradient points uphill, so subtract α times it."


def draw(rng: Random, rows: int, cols: int, steps: int) -> Givens | None:
    drawn = _cost.draw_descent(rng, rows, cols, steps)
    return None if drawn is None else {**drawn, "steps": steps}


def one_at_a_time(X: Matrix, y: Matrix, theta: Matrix, alpha: Expr) -> Matrix:
    """The step that lets each new parameter into the next one's derivative."""
    moved = theta.copy()
    for j in range(theta.rows):
        moved[j] = tidy(moved[j] - alpha * gradient_from(X, errors_at(X, y, moved))[j])
    return moved


def second_step(X: Matrix, y: Matrix, alpha: Expr) -> list[Part]:
    stale = "The gradient changes when θ does, so work it out again for the second step."
    return [
        Part(
            "gradient2",
            text(r"Find the gradient at $\theta^{(1)}$."),
            Vector(X.cols),
            lambda theta1: gradient_from(X, errors_at(X, y, theta1)),
            [Mistake("gradient-reused", stale, lambda gradient: gradient)],
            points=2,
        ),
        Part(
            "theta2",
            text(r"Find $\theta^{(2)}$, the parameters after two steps."),
            Vector(X.cols),
            lambda theta1, gradient2: tidy(theta1 - alpha * gradient2),
            [
                Mistake("gradient-added", UPHILL, lambda theta1, gradient2: tidy(theta1 + alpha * gradient2)),
                Mistake("gradient-reused", stale, lambda theta1, gradient: tidy(theta1 - alpha * gradient)),
            ],
        ),
    ]


def cost_check(before: Expr, after: Expr) -> Text:
    meanings = {
        -1: "It has fallen, so the fit is better.",
        0: "It has not changed: either the start is a minimum, or the steps jump right across one.",
        1: "It has risen, so this learning rate is too large for these data.",
    }
    return text(
        "Check: the cost goes from $<before>$ to $<after>$. <meaning>",
        before=with_decimal(before),
        after=with_decimal(after),
        meaning=meanings[sign(after - before)],
    )


@kind(
    title="Take a step of gradient descent",
    teaches="Each step moves every parameter at once, against the gradient of the cost.",
    asks=["Find the gradient of the least-squares cost.", "Carry out one or two steps of gradient descent."],
    minutes=6,
    givens={
        "X": _cost.DESIGN,
        "y": _cost.TARGETS,
        "theta": VectorGiven("the starting parameters"),
        "alpha": NumberGiven("the learning rate"),
        "steps": WholeGiven("the number of steps", 1, 2, default=1),
    },
    levels={
        1: [dict(rows=2, cols=2, steps=1)],
        2: [dict(rows=3, cols=2, steps=1), dict(rows=4, cols=2, steps=1), dict(rows=3, cols=2, steps=2)],
        3: [dict(rows=4, cols=3, steps=1), dict(rows=4, cols=2, steps=2)],
    },
    draw=draw,
)
def work(X: Matrix, y: Matrix, theta: Matrix, alpha: Expr, steps: int) -> Work:
    _cost.require_matching_sizes(X, y, theta)
    _cost.require_positive_rate(alpha)
    first_errors, parameters = errors_at(X, y, theta), Vector(X.cols)
    no_intercept = _cost.intercept_left_out(lambda: errors_at(X, y, Matrix([0, *theta[1:]])))
    parts = [
        Part(
            "errors",
            text(r"Find the errors $X\theta - y$ at the start."),
            Vector(X.rows),
            first_errors,
            [Mistake("error-sign", "Take the observation from the prediction: Xθ − y.", lambda: -first_errors)]
            + [no_intercept] * all(x == 1 for x in X.col(0)),
        ),
        Part(
            "gradient",
            text(r"Find the gradient $\nabla J$ at the start."),
            parameters,
            lambda errors: gradient_from(X, errors),
            _cost.gradient_mistakes(X, first_errors),
            points=2,
        ),
        Part(
            "theta1",
            text(r"Find $\theta^{(1)}$, the parameters after one step."),
            parameters,
            lambda gradient: tidy(theta - alpha * gradient),
            [
                Mistake("gradient-added", UPHILL, lambda gradient: tidy(theta + alpha * gradient)),
                Mistake("rate-left-out", "Multiply the gradient by α.", lambda gradient: tidy(theta - gradient)),
                Mistake(
                    "updated-one-at-a-time",
                    "Work out every partial derivative at the old θ before you change any parameter.",
                    lambda: one_at_a_time(X, y, theta, alpha),
                ),
            ],
        ),
        *(second_step(X, y, alpha) if steps == 2 else ()),
    ]

    def solution(*keys: Matrix) -> Iterator[Text]:
        old = theta
        for k, (gradient, new) in enumerate(zip(keys[::2], keys[1::2], strict=True)):
            yield _cost.errors_line(X, y, old, math(r"\theta^{(<k>)}", k=k))
            yield _cost.gradient_line(X, errors_at(X, y, old), gradient)
            yield text(
                r"Step against the gradient: $$\theta^{(<k>)} = <old> - <alpha><gradient> = <new>$$",
                k=k + 1,
                old=old,
                alpha=bracketed(alpha),
                gradient=gradient,
                new=new,
            )
            old = new
        yield cost_check(cost_from(first_errors), cost_from(errors_at(X, y, old)))

    return Work(
        text(
            r"""Use batch gradient descent with learning rate $\alpha = <alpha>$ to lower <cost>. Start at
            $\theta^{(0)}$. $$X = <X> \qquad y = <y> \qquad \theta^{(0)} = <theta>$$""",
            alpha=alpha,
            cost=_cost.COST,
            X=X,
            y=y,
            theta=theta,
        ),
        parts,
        [
            text(r"The predictions are $X\theta$. Compare them with $y$."),
            _cost.GRADIENT_HINT,
            text(r"A step replaces $\theta$ by $\theta - \alpha\nabla J(\theta)$, all entries at once."),
        ],
        Using([part.name for part in parts[1:]], solution),
    )
