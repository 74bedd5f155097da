"""Cross-validation in which every row is a fold."""

from collections.abc import Iterator
from fractions import Fraction
from random import Random

from sympy import Matrix

from workbook.algebra import dot, least_squares, mean, product, tidy
from workbook.algebra import rms as rms_of
from workbook.answers import Number, OptionGiven, Vector
from workbook.errors import InputError
from workbook.model import Givens, Mistake, Part, Work, kind
from workbook.model.kinds import LARGEST_DENOMINATOR
from workbook.text import Text, bracketed, coordinates, text
from workbook.topics import _scores
from workbook.topics.cross_validation import _fits
from workbook.topics.cross_validation._points import draw_points


def draw(rng: Random, m: int, model: str, combine: str, denominator: int = 1) -> Givens | None:
    points = draw_points(rng, m, model, 9 if model == "constant" else 6)
    if points is None:
        return None
    errors = points.left_out_errors
    if max(e.denominator for e in errors) > denominator or max(map(abs, errors)) > 15 or points.residuals.count(0) > 1:
        return None
    square = sum(e * e for e in errors) / m
    if combine == "pooled" and not _scores.has_easy_root(*square.as_integer_ratio()):
        return None
    if combine == "mean" and Fraction(sum(map(abs, errors)), m).denominator > LARGEST_DENOMINATOR:
        return None
    return points.givens() | {"combine": combine}


@kind(
    title="Leave-one-out",
    teaches="Each row is predicted by a model fitted to all the others, so m rows take m fits.",
    asks=["Carry out a leave-one-out cross-validation."],
    minutes=8,
    givens=_fits.POINTS
    | {
        "combine": OptionGiven(
            "mean averages the folds' RMS errors, and pooled takes one RMS of all the errors",
            ["mean", "pooled"],
            default="mean",
        )
    },
    levels={
        1: [dict(m=3, model="constant", combine="mean")],
        2: [
            dict(m=m, model=model, combine=combine, denominator=2)
            for m, model in ((5, "constant"), (3, "line"))
            for combine in ("mean", "pooled")
        ],
        3: [
            dict(m=3, model="origin", combine="mean", denominator=13),
            dict(m=4, model="line", combine="mean", denominator=7),
            dict(m=6, model="constant", combine="pooled", denominator=5),
        ],
    },
    draw=draw,
)
def work(x: Matrix | None, y: Matrix, model: str, combine: str) -> Work:
    form, m = _fits.MODELS[model], len(y)
    A = form.design(x, y)
    if m < 2:
        raise InputError("Leaving out the only row leaves nothing to train on. Give at least two rows.")
    rests = [[j for j in range(m) if j != i] for i in range(m)]
    fits = [_fits.fit(A[rest, :], y[rest, :], f"Without row {i + 1}, the rows") for i, rest in enumerate(rests)]

    def fitted() -> Matrix:
        return product(A, least_squares(A, y))

    def steps(predictions: Matrix, errors: Matrix) -> Iterator[Text]:
        for i, (rest, w) in enumerate(zip(rests, fits, strict=True)):
            yield text(
                "**Without row <i>.** <working> <model> $<p>$, and the error is $<y> - <minus> = <e>$.",
                i=i + 1,
                working=form.working(A[rest, :], y[rest, :], w),
                model=text("At $x = <x>$, the line $<line>$ predicts", x=A[i, -1], line=form.equation(w))
                if form.has_slope
                else "So the prediction is",
                p=predictions[i],
                y=y[i],
                minus=bracketed(predictions[i]),
                e=errors[i],
            )
        yield text(
            "<score> This estimates how far the model will miss a new row.",
            score=text(
                "Take one RMS of all the errors $e = <e>$: <x>", e=coordinates(errors), x=_scores.rms_working(errors)
            )
            if combine == "pooled"
            else text(
                "A fold of one row has the size of its error as its RMS. The mean of these is $$<mean>$$",
                mean=_scores.mean_working(_scores.sizes_of(errors)),
            ),
        )
        yield text(
            """Check: the fit to all the rows has residuals $<e>$. No leave-one-out error is smaller in size than its
            row's residual, since the row can no longer pull the fit towards itself.""",
            e=coordinates(tidy(y - fitted())),
        )

    return Work(
        text(
            "Test a model by leave-one-out cross-validation. The model is <model>, fitted by least squares.<table>",
            model=form.phrase,
            table=_fits.points_table(x, y),
        ),
        [
            Part(
                "predictions",
                text("Give the prediction for each row when it is the one left out, from top to bottom."),
                Vector(m),
                Matrix([dot(A[i, :].T, w) for i, w in enumerate(fits)]),
                [Mistake(*_fits.ALL_ROWS, fitted, True)],
                points=3,
            ),
            Part(
                "errors",
                text(r"Give the testing errors $y - \hat{y}$."),
                Vector(m),
                lambda predictions: tidy(y - predictions),
                [
                    Mistake(*_scores.REVERSED, lambda predictions: tidy(predictions - y), True),
                    Mistake(*_fits.ALL_ROWS, lambda: tidy(y - fitted()), True),
                ],
            ),
            _score_part(combine),
        ],
        [
            text("Cover one row, fit the model to the others, and predict the row that you covered."),
            text("Every row gets its own fit, so there are <m> fits in all.", m=m),
        ],
        steps,
    )


def _score_part(combine: str) -> Part:
    if combine == "pooled":
        return _scores.rms_part("score", text("Pool the errors: find the RMS of all of them."), lambda errors: [errors])
    pooled = "This pools the errors into one RMS; here each fold has its own RMS, and those are averaged."
    cancelling = "An RMS is never negative, so errors of opposite signs must not cancel."
    return Part(
        "score",
        text("Each fold has its own testing RMS. Find the mean of these."),
        Number(),
        lambda errors: mean(_scores.sizes_of(errors)),
        [
            Mistake("folds-pooled", pooled, lambda errors: rms_of(errors)),
            Mistake("signs-kept", cancelling, lambda errors: mean(errors), True),
        ],
        points=2,
    )
