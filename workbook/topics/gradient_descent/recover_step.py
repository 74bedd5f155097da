"""A step of gradient descent, run backwards: the learning rate, or the start."""

from collections.abc import Iterator
from random import Random

from sympy import Expr, Matrix, Rational, eye

from workbook.algebra import equal, is_zero, product, rank, sign, solve, tidy, whole
from workbook.answers import Array, Number, NumberGiven, Vector, VectorGiven
from workbook.errors import InputError
from workbook.model import Givens, Mistake, Part, Work, kind
from workbook.text import Text, augmented, bracketed, coordinates, math, ordinal, text
from workbook.topics import _draws
from workbook.topics._rounding import ratio_from_entry
from workbook.topics._steps import row_reduction_steps
from workbook.topics.gradient_descent import _cost
from workbook.topics.gradient_descent._cost import errors_at, gradient_from


def draw(rng: Random, rows: int, cols: int, unknown: str) -> Givens | None:
    if cols == 1:
        X, y, theta = (Matrix(_draws.nonzero(rng, count, 4)) for count in (rows, rows, 1))
        alpha = Rational(1, rng.choice((2, 4, 5, 10)))
    elif drawn := _cost.draw_descent(rng, rows, cols, 1):
        X, y, theta, alpha = (drawn[name] for name in ("X", "y", "theta", "alpha"))
    else:
        return None
    after = stepped(X, y, theta, alpha)
    if unknown == "rate":
        return {"X": X, "y": y, "after": after, "before": theta}
    usable = after != theta and rank(eye(cols) - alpha * _cost.curvature(X)) == cols
    return {"X": X, "y": y, "after": after, "alpha": alpha} if usable else None


def stepped(X: Matrix, y: Matrix, theta: Matrix, alpha: Expr) -> Matrix:
    return tidy(theta - alpha * gradient_from(X, errors_at(X, y, theta)))


@kind(
    title="Run a step of descent backwards",
    teaches="The update rule is an equation, which can be solved for the learning rate or for the start.",
    asks=[
        "Recover the learning rate from one step of gradient descent.",
        "Recover the point that a step started from.",
    ],
    minutes=6,
    givens={
        "X": _cost.DESIGN,
        "y": _cost.TARGETS,
        "after": VectorGiven("the parameters after the step"),
        "before": VectorGiven("the parameters before it, unless the learning rate is given", default=None),
        "alpha": NumberGiven("the learning rate, unless the start is given", default=None),
    },
    levels={
        1: [dict(rows=2, cols=2, unknown="rate"), dict(rows=2, cols=1, unknown="start")],
        2: [dict(rows=3, cols=2, unknown="rate"), dict(rows=2, cols=2, unknown="start")],
        3: [dict(rows=4, cols=3, unknown="rate"), dict(rows=4, cols=2, unknown="start")],
    },
    draw=draw,
)
def work(X: Matrix, y: Matrix, after: Matrix, before: Matrix | None, alpha: Expr | None) -> Work:
    _cost.require_matching_sizes(X, y, after)
    if before is not None and alpha is None:
        _cost.require_matching_sizes(X, y, before)
        return find_rate(X, y, before, after)
    if alpha is not None and before is None:
        _cost.require_positive_rate(alpha)
        return find_start(X, y, alpha, after)
    raise InputError("Give either before or alpha, but not both.")


def statement(X: Matrix, y: Matrix, known: Text) -> Text:
    return text(
        r"One step of batch gradient descent is taken on <cost>. <known> $$X = <X> \qquad y = <y>$$",
        cost=_cost.COST,
        known=known,
        X=X,
        y=y,
    )


def find_rate(X: Matrix, y: Matrix, before: Matrix, after: Matrix) -> Work:
    errors, drop = errors_at(X, y, before), tidy(before - after)
    slope = gradient_from(X, errors)
    if is_zero(slope):
        raise InputError("The gradient at the start is zero, so no learning rate moves θ at all.")
    j = next(j for j in range(X.cols) if not is_zero(slope[j]))
    found = tidy(drop[j] / slope[j])
    if not equal(drop, found * slope) or sign(found) <= 0:
        raise InputError("No positive learning rate leads from before to after. Type exact values, not rounded ones.")

    def steps(rate: Expr) -> Iterator[Text]:
        yield _cost.errors_line(X, y, before, math(r"\theta"))
        yield _cost.gradient_line(X, errors, slope)
        yield text(
            r"""A step subtracts $\alpha\nabla J$, so that is the old point minus the new one:
            $$\alpha<slope> = <before> - <after> = <drop>$$ The <nth> entry gives $\alpha = <rate>$.""",
            slope=slope,
            before=before,
            after=after,
            drop=drop,
            nth=ordinal(j),
            rate=rate,
        )
        yield text(
            r"Check: one rate serves every parameter. $$<rate><slope> = <drop>$$",
            rate=bracketed(rate),
            slope=slope,
            drop=tidy(rate * slope),
        )

    added = Mistake("gradient-added", "A step subtracts α times the gradient, and α is positive.", -found)
    return Work(
        statement(X, y, text(r"It goes from $\theta = <a>$ to $<b>$.", a=coordinates(before), b=coordinates(after))),
        [
            Part(
                "gradient",
                text(r"Find the gradient $\nabla J$ at the start."),
                Vector(X.cols),
                slope,
                _cost.gradient_mistakes(X, errors),
                points=2,
            ),
            Part(
                "rate",
                text(r"Find the learning rate $\alpha$."),
                Number(),
                lambda gradient: solve(gradient, drop)[0],
                [added],
                other_ways=[lambda gradient, i=i: ratio_from_entry(drop, gradient, i) for i in range(X.cols)],
                points=2,
            ),
        ],
        [_cost.GRADIENT_HINT, text(r"Write out $\theta - \alpha\nabla J$, and compare one entry with the new point.")],
        steps,
    )


def find_start(X: Matrix, y: Matrix, alpha: Expr, after: Matrix) -> Work:
    n, curvature = X.cols, _cost.curvature(X)
    if rank(eye(n) - alpha * curvature) < n:
        raise InputError("At this learning rate many starts lead to one point, so the step cannot be undone.")

    def steps(H: Matrix, g: Matrix, start: Matrix) -> Iterator[Text]:
        system = tidy((eye(n) - alpha * H).row_join(after - alpha * g))
        cleared = whole(system)
        left, right = cleared[:, :n], cleared[:, n]
        slope = gradient_from(X, errors_at(X, y, start))
        yield text(
            r"""Multiply out $\nabla J = X^T(X\theta - y)/m$, with $m = <m>$:
            $$H = X^TX/m = <H> \qquad g = X^Ty/m = <g>$$""",
            m=X.rows,
            H=H,
            g=g,
        )
        yield text(
            r"""The gradient is taken at the unknown start $\theta$, so the step ends at $\theta - \alpha(H\theta - g)$.
            Call that $\theta'$, and collect the terms in $\theta$: $$(I - \alpha H)\theta = \theta' - \alpha g$$ As an
            augmented matrix, this is $$<M>$$""",
            M=augmented(system[:, :n], system[:, n]),
        )
        if cleared != system:
            yield text("Scale it to small whole numbers: $$<M>$$", M=augmented(left, right))
        yield from row_reduction_steps(left, right)
        yield text(
            r"""So the start was $\theta = <start>$. Check: the gradient there is $H\theta - g = <slope>$, and
            $$<theta> - <alpha><gradient> = <after>$$""",
            start=coordinates(start),
            slope=coordinates(slope),
            theta=start,
            alpha=bracketed(alpha),
            gradient=slope,
            after=stepped(X, y, start, alpha),
        )

    wrong_point = Mistake(
        "gradient-at-new-point",
        "The step used the gradient at the start, not at the end, so adding the new gradient does not undo it.",
        lambda: stepped(X, y, after, -alpha),
    )
    return Work(
        statement(
            X, y, text(r"With learning rate $\alpha = <a>$, it ends at $\theta = <b>$.", a=alpha, b=coordinates(after))
        ),
        [
            Part(
                "H",
                text(r"The gradient has the form $\nabla J = H\theta - g$. Find the matrix $H$."),
                Array(n, n),
                curvature,
                [_cost.not_averaged(lambda: product(X.T, X))],
            ),
            Part(
                "g",
                text("Find the vector $g$."),
                Vector(n),
                gradient_from(X, y),
                [_cost.not_averaged(lambda: product(X.T, y))],
            ),
            Part(
                "start",
                text("Where did the step start?"),
                Vector(n),
                lambda H, g: solve(tidy(eye(n) - alpha * H), tidy(after - alpha * g)),
                [wrong_point],
                advice="Take one step from your answer: it must end at the given point.",
                points=2,
            ),
        ],
        [
            _cost.GRADIENT_HINT,
            text(r"Write the step with the start as an unknown $\theta$. That gives a linear system for it."),
        ],
        steps,
    )
