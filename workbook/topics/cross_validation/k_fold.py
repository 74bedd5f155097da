"""The whole table of a k-fold cross-validation."""

from collections.abc import Callable, Iterator
from functools import cache
from random import Random

from sympy import Expr, Matrix

from workbook.algebra import least_squares, mean, min_norm_solution, product, root, tidy, workable
from workbook.answers import Vector, VectorGiven
from workbook.model import Givens, Mistake, Part, Using, Work, kind
from workbook.text import Rounded, Table, Text, text, with_decimal
from workbook.topics import _draws
from workbook.topics._normal_equation import DATA
from workbook.topics._scores import has_easy_root
from workbook.topics.cross_validation import _fits
from workbook.topics.cross_validation._folds import Fold, fold_step, split
from workbook.topics.cross_validation._points import draw_inputs, draw_residuals

MOST_FOLDS_WORKED = 10


def has_easy_scores(fitted: list[list[int]], misses: list[int]) -> bool:
    """Whether every RMS is fit to be a key, for folds with the same rows of A, given each one's own fit and SSE."""
    others, size = len(fitted) - 1, len(fitted[0])
    for held, own in enumerate(fitted):
        # The fit to the other folds is the mean of their own fits. All is multiplied by `others`, to stay whole.
        joint = [sum(values) - x for values, x in zip(zip(*fitted, strict=True), own, strict=True)]
        gaps = ([others * x - y for x, y in zip(fit, joint, strict=True)] for fit in fitted)
        sums = [others**2 * miss + _draws.inner(gap, gap) for miss, gap in zip(misses, gaps, strict=True)]
        test = sums.pop(held)
        if not (has_easy_root(test, others**2 * size) and has_easy_root(sum(sums), others**3 * size)):
            return False
    return True


def draw(rng: Random, sizes: tuple[int, ...], model: str, spread: int = 3) -> Givens | None:
    # Folds that share their x values, and whose own fits are within `spread` of each other, keep the numbers small.
    xs = draw_inputs(rng, sizes[0], model) if model in ("origin", "line") else []
    lowest = [rng.randint(1, 9) if model == "constant" else rng.randint(0, 2), rng.randint(-1, 1)]
    rows, fitted, misses = [], [], []
    for fold, size in enumerate(sizes, 1):
        if xs:
            X = [[1, x] if model == "line" else [x] for x in xs]
            # With one point to spare, residuals differ only in scale, and need room for versions to differ.
            e = draw_residuals(rng, xs, model, 8 if size == len(X[0]) + 1 and len(sizes) == 2 else 4)
        else:
            X = [[1] if model == "constant" else [1, fold * rng.choice((-1, 1))]] * size
            e = _draws.zero_sum(rng, size, 3) if size > 1 else [0]
        if e is None:
            return None
        w = [lowest[j] + rng.randint(0, spread - j) for j in range(len(X[0]))]
        fitted.append([_draws.inner(row, w) for row in X])
        misses.append(_draws.inner(e, e))
        rows += [[*row, p + miss, fold] for row, p, miss in zip(X, fitted[-1], e, strict=True)]
    # Folds that are alike would get the same errors, and a student who mixed them up would never know.
    if len(set(map(tuple, fitted))) < len(sizes) or (len(set(misses)) == 1 and sizes[0] > 1):
        return None
    if len(set(sizes)) == 1 and model != "dependent" and not has_easy_scores(fitted, misses):
        return None
    table = Matrix(rng.sample(rows, len(rows)))
    return {"A": table[:, :-2], "c": table[:, -2], "folds": table[:, -1]}


@kind(
    title="Cross-validate a model",
    teaches="Each fold is tested once, by a model that was trained without it.",
    asks=["Fill in the whole table of a k-fold cross-validation: each fold's weights, training RMS and testing RMS."],
    minutes=10,
    givens=DATA | {"folds": VectorGiven("the number of each row's fold")},
    levels={
        1: [dict(sizes=(1, 1, 1), model="constant", spread=8)],
        2: [dict(sizes=sizes, model="constant", spread=7) for sizes in ((3, 2), (2, 2, 2))]
        + [
            dict(sizes=(2, 2), model="origin"),
            dict(sizes=(3, 3), model="line"),
            dict(sizes=(3, 3), model="line"),
            dict(sizes=(2, 2), model="dependent"),
        ],
        3: [
            dict(sizes=(3, 3, 3), model="line", spread=2),
            dict(sizes=(4, 4), model="line"),
            dict(sizes=(4, 3), model="constant", spread=6),
            dict(sizes=(3, 3), model="dependent", spread=2),
        ],
    },
    draw=draw,
)
def work(A: Matrix, c: Matrix, folds: Matrix) -> Work:
    table = split(A, c, folds)
    names, k = [f"w{fold.number}" for fold in table], len(table)
    squared_errors = [cache(fold.squared_error) for fold in table]  # the known mistakes use the same sums
    on_all_rows = cache(lambda: least_squares(A, c))

    def score(side: str, finish: Callable[[Expr, int], Expr] = lambda squares, count: root(squares / count)) -> Using:
        """A number for each fold, from the sum of squared errors on its `train` or `test` rows."""

        def scores(*weights: Matrix) -> Matrix:
            sums = [squared_error(side, *w.flat()) for squared_error, w in zip(squared_errors, weights, strict=True)]
            return tidy(Matrix([finish(x, len(getattr(fold, side))) for x, fold in zip(sums, table, strict=True)]))

        return Using(names, scores)

    def weights_part(name: str, fold: Fold) -> Part:
        slips = [
            Mistake(*_fits.ALL_ROWS, lambda: on_all_rows()),
            Mistake(*_fits.ON_THE_FOLD, lambda: least_squares(A[fold.test, :], c[fold.test, :]), True),
        ]
        prompt = text("Find the weights when fold <j> is held out.", j=fold.number)
        advice = "Solve the normal equation of the other rows; if it has many solutions, take the shortest."
        return Part(name, prompt, Vector(A.cols), min_norm_solution(*fold.normal_equation), slips, advice=advice)

    def rms_part(side: str, other: str) -> Part:
        no_root = "These are mean squared errors; take the root of each."
        slips = [
            Mistake("no-root", no_root, score(side, lambda squares, count: squares / count)),
            Mistake(*_fits.WRONG_SIDE, score(other), side == "train"),
            Mistake(*_fits.OVER_M, score(side, lambda squares, _: root(squares / A.rows)), True),
            Mistake(*_fits.ALL_ROWS, lambda: score(side).function(*[on_all_rows()] * k), True),
        ]
        prompt = text("Give the <side>ing RMS of each fold, in the order of the folds.", side=side)
        return Part(f"{side}_rms", prompt, Vector(k), score(side), slips, points=2)

    def steps(train_rms: Matrix, test_rms: Matrix, *weights: Matrix) -> Iterator[Text]:
        for fold, w, train, test in zip(table[:MOST_FOLDS_WORKED], weights, train_rms, test_rms, strict=False):
            yield fold_step(fold, c - product(A, w), w, train, test)
        if k > MOST_FOLDS_WORKED:
            yield text("The other folds go the same way, and the table has their results.")
        average = mean(workable(test_rms))
        yield text(
            r"""Check: every row was tested exactly once, by weights that never saw it. <table> The mean testing RMS is
            <mean>, and that estimates the error on new data.""",
            table=Table(
                [
                    ["Fold", "Training RMS", "Testing RMS"],
                    *zip((fold.number for fold in table), train_rms, test_rms, strict=True),
                ]
            ),
            mean=text("$<x>$", x=with_decimal(average))
            if average.is_Rational
            else text("about $<x>$", x=Rounded(average, 4)),
        )

    return Work(
        text(
            r"""Cross-validate the model $Aw \approx c$ with <k> folds. Hold out each fold in turn, fit $w$ to the other
            rows by least squares, and find the RMS error on those training rows and on the fold. Each RMS divides by
            its own number of rows. If the weights are not unique, use the shortest (minimum-norm) ones.
            $$A = <A> \qquad c = <c> \qquad \text{fold} = <folds>$$""",
            k=k,
            A=A,
            c=c,
            folds=folds,
        ),
        [*map(weights_part, names, table), rms_part("train", "test"), rms_part("test", "train")],
        [
            text("Cover the rows of one fold. What is left is an ordinary least-squares problem."),
            text(
                "Use those same weights for both errors: on the rows that you fitted, and on the rows that you covered."
            ),
            text("For each RMS, add the squared errors, divide by how many there are, and take the root."),
        ],
        Using(["train_rms", "test_rms", *names], steps),
    )
