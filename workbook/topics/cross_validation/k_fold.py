"""The whole table of a k-fold cross-validation."""

from collections.abc import Callable, Iterator
from functools import cache
from operator import mul
from random import Random
from typing import NamedTuple

from sympy import Expr, Matrix, ones

from workbook.algebra import least_squares, mean, min_norm_solution, product, rank, root, tidy, whole, workable
from workbook.answers import Vector, VectorGiven
from workbook.errors import InputError
from workbook.model import Givens, Mistake, Part, Using, Work, kind
from workbook.text import Rounded, Table, Text, coordinates, in_words, text
from workbook.topics import _draws
from workbook.topics._normal_equation import DATA, require_one_each

MOST_FOLDS_WORKED = 10


def draw(rng: Random, sizes: tuple[int, ...], model: str, spread: int = 3) -> Givens | None:
    # Folds that share their x values, and whose own fits are within `spread` of each other, keep the numbers small.
    shared = _draws.design(rng, sizes[0])
    lowest = [rng.randint(1, 9) if model == "constant" else rng.randint(0, 2), rng.randint(-1, 1)]
    rows = []
    for fold, size in enumerate(sizes, 1):
        X = {"constant": ones(size, 1), "origin": shared[:, 1], "line": shared}.get(model)
        X = Matrix([[1, fold * rng.choice((-1, 1))]] * size) if X is None else X
        e = Matrix([0]) if size == 1 else _draws.residual(rng, X, 3)
        if e is None:
            return None
        c = X * Matrix([lowest[j] + rng.randint(0, spread - j) for j in range(X.cols)]) + e
        rows += [[*row, value, fold] for row, value in zip(X.tolist(), c, strict=True)]
    rng.shuffle(rows)
    table = Matrix(rows)
    return {"A": table[:, :-2], "c": table[:, -2], "folds": table[:, -1]}


class Fold(NamedTuple):
    number: int
    train: list[int]
    test: list[int]
    products: dict[str, Matrix]  # [A c]ᵀ[A c] over the `train` rows and over the `test` rows

    @property
    def normal_equation(self) -> tuple[Matrix, Matrix]:
        return self.products["train"][:-1, :-1], self.products["train"][:-1, -1]

    def squared_error(self, side: str, *w: Expr) -> Expr:
        """‖c − Aw‖² on one side's rows. It is xᵀ[A c]ᵀ[A c]x for x = (w, −1), which needs no pass over the rows."""
        x = whole(workable(Matrix([*w, -1]))).flat()  # whole numbers multiply much faster than long fractions
        rows = self.products[side].tolist()
        return tidy(sum(a * sum(map(mul, row, x)) for a, row in zip(x, rows, strict=True)) / x[-1] ** 2)


def split(A: Matrix, c: Matrix, folds: Matrix) -> list[Fold]:
    require_one_each("c", c, A.rows, "row")
    require_one_each("folds", folds, A.rows, "row")
    if not all(x.is_Integer and 0 <= x < 1000 for x in folds):
        raise InputError("folds must give each row the number of its fold, such as [1, 1, 2, 2].")
    numbers = [int(x) for x in folds]
    if len(set(numbers)) < 2:
        raise InputError("All the rows are in one fold, which leaves nothing to train on. Use at least two folds.")
    table = workable(A.row_join(c))
    of_all_rows, found = table.T * table, []
    for number in sorted(set(numbers)):
        test = [i for i, x in enumerate(numbers) if x == number]
        # Taking one fold out of the whole product is much quicker than multiplying out the others.
        held = (rows := table[test, :]).T * rows
        train = [i for i in range(A.rows) if i not in test]
        found.append(Fold(number, train, test, {"train": of_all_rows - held, "test": held}))
    return found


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

    def score(side: str, finish: Callable[[Expr, int], Expr] = lambda squares, count: root(squares / count)) -> Using:
        """A number for each fold, from the sum of squared errors on its `train` or `test` rows."""

        def scores(*weights: Matrix) -> Matrix:
            sums = [squared_error(side, *w.flat()) for squared_error, w in zip(squared_errors, weights, strict=True)]
            return tidy(Matrix([finish(x, len(getattr(fold, side))) for x, fold in zip(sums, table, strict=True)]))

        return Using(names, scores)

    all_rows = "You fitted on all the rows, but each fold's model must be trained without that fold."

    def weights_part(name: str, fold: Fold) -> Part:
        swapped = "You trained on the fold itself; it is held out, and the other rows are the training set."
        return Part(
            name,
            text("Find the weights when fold <j> is held out.", j=fold.number),
            Vector(A.cols),
            min_norm_solution(*fold.normal_equation),
            [
                Mistake("fitted-on-all-rows", all_rows, lambda: least_squares(A, c)),
                Mistake("train-test-swapped", swapped, lambda: least_squares(A[fold.test, :], c[fold.test, :]), True),
            ],
        )

    def rms_part(side: str, other: str) -> Part:
        return Part(
            f"{side}_rms",
            text("Give the <side>ing RMS of each fold, in the order of the folds.", side=side),
            Vector(k),
            score(side),
            [
                Mistake(
                    "no-root",
                    "These are mean squared errors; take the root of each.",
                    score(side, lambda squares, count: squares / count),
                ),
                Mistake(
                    "train-test-swapped",
                    "Training error is measured on the rows that were fitted, and testing error on the fold held out.",
                    score(other),
                    side == "train",
                ),
                Mistake(
                    "divided-by-all-rows",
                    "Divide each sum of squares by the number of rows in that sum, not by all m.",
                    score(side, lambda squares, _: root(squares / A.rows)),
                    side == "train",
                ),
                Mistake("fitted-on-all-rows", all_rows, lambda: score(side).function(*[least_squares(A, c)] * k), True),
            ],
            points=2,
        )

    def fold_step(fold: Fold, w: Matrix, train_rms: Expr, test_rms: Expr) -> Text:
        e, (gram, moment) = c - product(A, w), fold.normal_equation
        train, test = tidy(e[fold.train, :]), tidy(e[fold.test, :])
        return text(
            r"""Hold out fold <j> (<rows> <held>), and solve the normal equation of the other rows.<shortest>
            $$<gram> w = <moment> \qquad w = <w>$$ The errors $c - Aw$ are $<train>$ on the training rows and $<test>$
            on the fold. $$\text{training RMS} = \sqrt{\frac{<a>}{<m>}} = <train_rms> \qquad \text{testing RMS} =
            \sqrt{\frac{<b>}{<n>}} = <test_rms>$$""",
            j=fold.number,
            rows="rows" if len(fold.test) > 1 else "row",
            held=in_words([i + 1 for i in fold.test]),
            shortest=" Their columns are dependent, so take the shortest solution, which lies in their row space."
            * (rank(gram) < A.cols),
            gram=tidy(gram),
            moment=tidy(moment),
            w=w,
            train=coordinates(train),
            test=coordinates(test),
            a=tidy(train_rms**2 * len(train)),
            m=len(train),
            b=tidy(test_rms**2 * len(test)),
            n=len(test),
            train_rms=train_rms,
            test_rms=test_rms,
        )

    def steps(train_rms: Matrix, test_rms: Matrix, *weights: Matrix) -> Iterator[Text]:
        yield from map(fold_step, table[:MOST_FOLDS_WORKED], weights, train_rms, test_rms)
        if k > MOST_FOLDS_WORKED:
            yield text("The other folds go the same way, and the table has their results.")
        yield text(
            r"""Check: every row was tested exactly once, by weights that never saw it. <table> The mean testing RMS is
            about $<mean>$, and that estimates the error on new data.""",
            table=Table(
                [
                    ["Fold", "Training RMS", "Testing RMS"],
                    *zip((fold.number for fold in table), train_rms, test_rms, strict=True),
                ]
            ),
            mean=Rounded(mean(workable(test_rms)), 4),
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
