"""The learning rates at which gradient descent converges."""

from collections.abc import Iterator
from math import isqrt
from random import Random

from sympy import Expr, Matrix, Rational

from workbook.algebra import eigenvalues, is_zero, product, sign, tidy
from workbook.answers import Array, Number, NumberGiven, YesNo
from workbook.errors import InputError
from workbook.model import Givens, Mistake, Part, Work, kind
from workbook.text import Text, bracketed, math, text, with_decimal
from workbook.topics import _draws
from workbook.topics._steps import eigenvalue_step
from workbook.topics.gradient_descent import _cost

RATES = [Rational(1, d) for d in (1, 2, 3, 4, 5, 8, 10, 20)] + [Rational(k, 20) for k in (3, 6, 8, 12, 15, 16)]


def draw(rng: Random, rows: int, cols: int, converges: bool) -> Givens | None:
    u, v = (_draws.zero_sum(rng, rows, 4) if cols == 3 else _draws.integers(rng, rows, 4) for _ in "uv")
    if u is None or v is None:
        return None
    a, b, d = _draws.inner(u, u), _draws.inner(u, v), _draws.inner(v, v)
    gap = isqrt((a - d) ** 2 + 4 * b * b)
    if a < 2 or (cols > 1 and (gap**2 != (a - d) ** 2 + 4 * b * b or b * b in (0, a * d))):
        return None
    # Centred features are perpendicular to the ones, which therefore only add the eigenvalue 1.
    largest = Rational(a, rows) if cols == 1 else max(Rational(a + d + gap, 2 * rows), cols - 2)
    rates = [x for x in RATES if 2 <= 4 * x * largest <= 16 and (x * largest < 2) == converges]
    columns = [u] if cols == 1 else [[1] * rows, u, v][-cols:]
    return {"X": Matrix(columns).T, "alpha": rng.choice(rates)} if rates else None


@kind(
    title="Decide whether descent converges",
    teaches="Descent converges from every start exactly when α is below 2 over the largest eigenvalue of XᵀX/m.",
    asks=["Find the learning rates at which gradient descent converges, and judge a given one."],
    minutes=6,
    givens={"X": _cost.DESIGN, "alpha": NumberGiven("the learning rate")},
    levels={
        level: [dict(rows=rows, cols=level, converges=converges) for rows in sizes for converges in (True, False)]
        for level, sizes in ((1, (2, 3)), (2, (2, 3)), (3, (4,)))
    },
    draw=draw,
)
def work(X: Matrix, alpha: Expr) -> Work:
    _cost.require_positive_rate(alpha)
    if is_zero(X):
        raise InputError("X is all zeros, so the cost is the same everywhere and descent never moves.")
    curvature = _cost.curvature(X)
    no_average = Mistake("one-over-m-left-out", "Divide XᵀX by m.", lambda: product(X.T, X))
    limit_mistakes = [
        Mistake(
            "overshoot-forbidden",
            "A step may pass the minimum, as long as it lands closer than it began.",
            lambda largest: tidy(1 / largest),
        ),
        Mistake(
            "smallest-eigenvalue",
            "The steepest direction sets the limit, not the flattest.",
            lambda H: tidy(2 / eigenvalues(H)[-1]),
            incidental=True,
        ),
    ]

    def steps(largest: Expr, limit: Expr, converges: bool) -> Iterator[Text]:
        yield text(
            r"Divide $X^TX$ by $m = <m>$: $$H = \frac{1}{<m>}<XtX> = <H>$$",
            m=X.rows,
            XtX=product(X.T, X),
            H=curvature,
        )
        yield (
            eigenvalue_step(curvature, eigenvalues(curvature), math("H"))
            if X.cols > 1
            else text(r"A $1 \times 1$ matrix has its entry as its only eigenvalue: $\lambda = <x>$.", x=largest)
        )
        yield text(
            r"""The gradient is $H$ times the offset from the nearest minimum. So along an eigenvector, each step
            multiplies that offset by $1 - \alpha\lambda$. This must stay above $-1$, and the largest eigenvalue fails
            first: $$\alpha < \frac{2}{\lambda} = <limit>$$""",
            limit=with_decimal(limit),
        )
        yield _rate_check(alpha, largest, converges)

    return Work(
        text(
            r"""Gradient descent takes steps $\theta \leftarrow \theta - \alpha\nabla J$ on <cost>. Whether it converges
            does not depend on $y$. $$X = <X>$$""",
            cost=_cost.COST,
            X=X,
        ),
        [
            Part("H", text(r"Find $H = X^TX/m$."), Array(X.cols, X.cols), curvature, [no_average]),
            Part(
                "largest",
                text("Find the largest eigenvalue of $H$."),
                Number(),
                lambda H: eigenvalues(H)[0],
                divisor=True,
            ),
            Part(
                "limit",
                text(r"Descent converges from every start exactly when $0 < \alpha < L$. Find $L$."),
                Number(),
                lambda largest: tidy(2 / largest),
                limit_mistakes,
                points=2,
            ),
            Part(
                "converges",
                text(r"Does it converge from every start with $\alpha = <alpha>$?", alpha=alpha),
                YesNo(),
                lambda limit: sign(limit - alpha) > 0,
                advice="Compare α with L. It must be strictly smaller.",
            ),
        ],
        [
            text(r"If $\theta^*$ is a minimum, the gradient is $H(\theta - \theta^*)$."),
            text(r"Along an eigenvector of $H$, a step multiplies $\theta - \theta^*$ by $1 - \alpha\lambda$."),
            text("The powers of a number die away only when it lies strictly between $-1$ and $1$."),
        ],
        steps,
    )


def _rate_check(alpha: Expr, largest: Expr, converges: bool) -> Text:
    factor = tidy(1 - alpha * largest)
    if converges:
        meaning = "That is less than 1 in size, so the offset dies away, and descent converges from every start."
    elif is_zero(factor + 1):
        meaning = "So the offset changes sign for ever and never shrinks: descent does not converge."
    else:
        meaning = "That is more than 1 in size, so each step overshoots further, and descent diverges."
    return text(
        r"Check with $\alpha = <alpha>$: the factor is $1 - <alpha> \cdot <x> = <factor>$. <meaning>",
        alpha=bracketed(alpha),
        x=bracketed(largest),
        factor=factor,
        meaning=meaning,
    )
