"""One round of a cross-validation: fit without a fold, and score on both sides."""

from collections.abc import Iterator
from random import Random

from sympy import Expr, Matrix

from workbook.algebra import equal, evaluate, least_squares, product, root, tidy
from workbook.algebra import rms as rms_of
from workbook.answers import Number, Vector, VectorGiven, WholeGiven
from workbook.errors import InputError
from workbook.model import Givens, Mistake, Part, Work, kind
from workbook.text import Text, coordinates, in_words, text
from workbook.topics import _scores
from workbook.topics._measurements import require_same_rows
from workbook.topics.cross_validation import _fits
from workbook.topics.cross_validation._points import as_givens, draw_points


def draw(rng: Random, sizes: tuple[int, ...], model: str, rational: bool = False) -> Givens | None:
    """The first of `sizes` is that of the fold held out."""
    train = draw_points(rng, sum(sizes[1:]), model, 6 if rational else 3)
    if train is None or not _scores.has_easy_rms(train.residuals, rational):
        return None
    xs = rng.sample([x for x in range(train.xs[0] - 1, train.xs[-1] + 3) if x not in train.xs], sizes[0])
    misses = _scores.draw_errors(rng, sizes[0], 7 if rational else 5, rational)
    if sum(misses) == 0:  # the fit to all the rows might then be the same
        return None
    held, *kept = rng.sample(range(1, len(sizes) + 1), len(sizes))
    labels = rng.sample(kept, len(train.xs), counts=sizes[1:])
    rows = [*zip(train.xs, train.ys, labels, strict=True)]
    rows += [(x, train.predict(x) + miss, held) for x, miss in zip(xs, misses, strict=True)]
    x, y, folds = zip(*sorted(rows), strict=True)
    return as_givens(model, x, y) | {"folds": Matrix(folds), "held": held}


def meaning(train_rms: Expr, test_rms: Expr) -> str:
    if equal(train_rms, test_rms):
        return "The two errors happen to be equal here."
    if evaluate(test_rms) > evaluate(train_rms):
        return "The testing error is the larger, as is usual: the weights were chosen to suit the training rows."
    return "The testing error is the smaller. One small fold can be lucky, which is why every fold takes a turn."


@kind(
    title="Train and test on one fold",
    teaches="The weights come from the training rows alone, and each RMS divides by its own number of rows.",
    asks=["Find the training RMS and the testing RMS for one fold of a cross-validation."],
    minutes=7,
    givens=_fits.POINTS
    | {
        "folds": VectorGiven("the number of each row's fold"),
        "held": WholeGiven("the number of the fold to hold out", 0, 999, default=1),
    },
    levels={
        1: [dict(sizes=(2, 2, 2), model="constant", rational=True)],
        2: [dict(sizes=(2, 2, 2), model=model) for model in ("origin", "line")] + [dict(sizes=(3, 2, 2), model="line")],
        3: [dict(sizes=sizes, model="line") for sizes in ((3, 3, 3), (2, 2, 2, 2), (2, 3, 2))],
    },
    draw=draw,
)
def work(x: Matrix | None, y: Matrix, model: str, folds: Matrix, held: int) -> Work:
    form = _fits.MODELS[model]
    A = form.design(x, y)
    require_same_rows(y=y, folds=folds)
    test, train = ([i for i in range(len(y)) if (folds[i] == held) == side] for side in (True, False))
    if not test or not train:
        raise InputError(f"Fold {held} must hold some of the rows, but not all. Check held against folds.")
    weights = _fits.fit(A[train, :], y[train, :], "The training rows")

    def errors(rows: list[int], w: Matrix | Expr) -> Matrix:
        return tidy(y[rows, :] - product(A[rows, :], Matrix([w])))

    def as_asked(w: Matrix) -> Matrix | Expr:
        return w if len(w) > 1 else w[0]

    def rms_part(side: str, rows: list[int], other: list[int]) -> Part:
        def over_all_rows(w: Matrix | Expr) -> Expr:
            return tidy(root(_scores.squared_length(errors(rows, w)) / len(y)))

        slips = [
            Mistake(*_fits.WRONG_SIDE, lambda w: rms_of(errors(other, w)), side == "train"),
            Mistake(*_fits.OVER_M, over_all_rows, True),
            Mistake(*_fits.ALL_ROWS, lambda: rms_of(errors(rows, least_squares(A, y))), True),
        ]
        prompt = text("Find the <side>ing RMS.", side=side)
        return _scores.rms_part(f"{side}_rms", prompt, lambda w: [errors(rows, w)], slips)

    def steps(train_rms: Expr, test_rms: Expr) -> Iterator[Text]:
        yield text(
            "Set fold <held> aside, and fit to the rest: <noun> <rows>. <working> So the model is $<equation>$.",
            held=held,
            noun="rows" if len(train) > 1 else "row",
            rows=in_words([i + 1 for i in train]),
            working=form.working(A[train, :], y[train, :], weights),
            equation=form.equation(weights),
        )
        for where, rows in (("On the training rows", train), ("On the fold held out, with the same weights,", test)):
            yield text(
                r"<where> it predicts $<p>$, so the errors $y - \hat{y}$ are $$e = <e>$$ <working>",
                where=where,
                p=coordinates(product(A[rows, :], weights)),
                e=coordinates(errors(rows, weights)),
                working=_scores.rms_working(errors(rows, weights)),
            )
        yield text(meaning(train_rms, test_rms))
        yield text(
            "Check: the training errors are perpendicular to the training columns. The testing errors need not be."
        )

    return Work(
        text(
            """In one round of a cross-validation, fold <held> is held out. The model is <model>, fitted by least
            squares. Each RMS divides by its own number of rows.<table>""",
            held=held,
            model=form.phrase,
            table=_fits.points_table(x, y, ("Fold", folds)),
        ),
        [
            Part(
                "w",
                text("Find the weights $(w_0, w_1)$ for this round.")
                if A.cols > 1
                else text("Find $w$ for this round."),
                Vector(A.cols) if A.cols > 1 else Number(),
                as_asked(weights),
                [
                    Mistake(*_fits.ALL_ROWS, lambda: as_asked(least_squares(A, y))),
                    Mistake(*_fits.ON_THE_FOLD, lambda: as_asked(least_squares(A[test, :], y[test, :])), True),
                ],
                points=2,
            ),
            rms_part("train", train, test),
            rms_part("test", test, train),
        ],
        [
            text("Cover the rows of the fold that is held out. What is left is an ordinary least-squares problem."),
            text("Use those same weights twice: on the rows that you fitted, and on the rows that you covered."),
        ],
        steps,
    )
