"""Every leave-one-out error from a single fit."""

from collections.abc import Iterator
from random import Random

from sympy import Expr, Matrix, Rational

from workbook.algebra import dot, is_zero, mean, product, shifted, tidy
from workbook.answers import Vector
from workbook.errors import InputError
from workbook.model import Givens, Mistake, Part, Work, kind
from workbook.text import Text, added, bracketed, coordinates, math, text
from workbook.topics import _scores
from workbook.topics.cross_validation import _fits
from workbook.topics.cross_validation._points import draw_points


def draw(rng: Random, m: int, model: str, denominator: int) -> Givens | None:
    points = draw_points(rng, m, model, 9 if m == 3 else 5)
    if points is None or max(h.denominator for h in points.leverages) > 40:
        return None
    return points.givens() if max(e.denominator for e in points.left_out_errors) <= denominator else None


def scaled(e: Matrix, divisors: Matrix) -> Matrix:
    return tidy(Matrix([top / bottom for top, bottom in zip(e.flat(), divisors.flat(), strict=True)]))


@kind(
    title="Leave-one-out from the leverages",
    teaches="Dividing a residual by one minus its leverage gives the error that its row has when left out.",
    asks=["Find the leverages of a fit, and from them every leave-one-out error without fitting again."],
    minutes=8,
    givens=_fits.POINTS,
    levels={
        1: [dict(m=3, model="line", denominator=4)],
        2: [dict(m=4, model="line", denominator=7), dict(m=3, model="origin", denominator=13)],
        3: [dict(m=5, model="line", denominator=13)],
    },
    draw=draw,
    extension=True,
)
def work(x: Matrix | None, y: Matrix, model: str) -> Work:
    form, m = _fits.MODELS[model], len(y)
    A = form.design(x, y)
    w = _fits.fit(A, y, "These rows")
    fitted = product(A, w)
    # Centring x makes it perpendicular to the ones, so that the two projections add up.
    d = shifted(A[:, -1], -mean(A[:, -1])) if form.has_intercept else A[:, -1]
    squares, share = _scores.squared_length(d), Rational(int(form.has_intercept), m)
    leverages = tidy(Matrix([share + (gap**2 / squares if form.has_slope else 0) for gap in d.flat()]))
    if alone := [i + 1 for i in range(m) if is_zero(leverages[i] - 1)]:
        raise InputError(f"Row {alone[0]} has leverage 1: without it the other rows do not decide the weights.")

    def steps(e: Matrix, h: Matrix, errors: Matrix) -> Iterator[Text]:
        yield text("The fit predicts $<p>$, so its residuals are $$e = <e>$$", p=coordinates(fitted), e=coordinates(e))
        yield _leverage_step(form, d, share, h)
        yield text(
            r"""The leverage is how strongly a row pulls its own prediction. Leaving the row out removes that pull, and
            its error becomes $e_i/(1 - h_i)$. Divide entry by entry: $$1 - h = <rest> \qquad \text{errors} = <errors>$$
            The higher the leverage, the more a residual understates the error.""",
            rest=coordinates(shifted(-h, 1)),
            errors=coordinates(errors),
        )
        refit = _fits.fit(A[1:, :], y[1:, :], "The other rows")
        yield text(
            """Check: the leverages add up to <n>, the number of weights. And fitting without row 1 gives $<line>$,
            whose error on that row is $<y> - <p> = <error>$.""",
            n=A.cols,
            line=form.equation(refit),
            y=y[0],
            p=bracketed(dot(A[0, :].T, refit)),
            error=errors[0],
        )

    return Work(
        text(
            """Fitting <words> to all these rows by least squares gives $<equation>$. Find the leave-one-out errors
            without fitting again. The leverage $h_i$ is entry $(i, i)$ of the projection matrix
            $P = A(A^T A)^{-1} A^T$, where $A$ is the design matrix.<table>""",
            words=form.words,
            equation=form.equation(w),
            table=_fits.points_table(x, y),
        ),
        [
            Part(
                "e",
                text(r"Find the residuals $y - \hat{y}$ of this fit."),
                Vector(m),
                tidy(y - fitted),
                [Mistake(*_scores.REVERSED, lambda: tidy(fitted - y), True)],
            ),
            Part(
                "h",
                text("Find the leverage of each row."),
                Vector(m),
                leverages,
                points=2,
                advice="The leverages add up to the number of weights.",
            ),
            Part(
                "errors",
                text(r"Give each row's error $y - \hat{y}$ when it is left out of the fit."),
                Vector(m),
                lambda e, h: scaled(e, shifted(-h, 1)),
                _error_mistakes(),
                points=2,
            ),
        ],
        [
            text("You need only the diagonal of $P$: if $a$ is a row of $A$, its leverage is $a (A^T A)^{-1} a^T$."),
            text("A row pulls the fit towards itself, and that shrinks its error by the factor $1 - h_i$."),
        ],
        steps,
    )


def _error_mistakes() -> list[Mistake]:
    return [
        Mistake(
            "fitted-on-all-rows", "These are the training residuals; now allow for the leverages.", lambda e: e, True
        ),
        Mistake(
            "divided-by-leverage",
            "Divide by one minus the leverage, not by the leverage.",
            lambda e, h: scaled(e, h),
            True,
        ),
        Mistake(
            "multiplied-by-leverage",
            "Leaving a row out cannot make its error smaller, so divide where you multiplied.",
            lambda e, h: tidy(e.multiply_elementwise(shifted(-h, 1))),
            True,
        ),
    ]


def _leverage_step(form: _fits.Model, d: Matrix, share: Expr, h: Matrix) -> Text:
    if not form.has_slope:
        return text(r"Every entry of $P$ is $\frac{1}{m}$ for a constant, so $$h = <h>$$", h=coordinates(h))
    squares = _scores.squared_length(d)
    return text(
        r"""<why> Here $d = <d>$ and $\|d\|^2 = <squares>$, so $$h_i = <formula> \qquad h = <h>$$""",
        why=text(
            r"""The ones and $d = x - \bar x$ are perpendicular and span the columns of $A$, so $P$ is the sum of
            the projections onto each."""
        )
        if form.has_intercept
        else text("$P$ projects onto the one column $d = x$."),
        d=coordinates(d),
        squares=squares,
        formula=added([share] * form.has_intercept + [math(r"\frac{d_i^2}{<s>}", s=squares)]),
        h=coordinates(h),
    )
