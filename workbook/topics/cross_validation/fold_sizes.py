"""Counting the rows and the fits of a k-fold cross-validation."""

from collections.abc import Iterator
from random import Random

from sympy import Expr, Integer

from workbook.answers import Number, WholeGiven
from workbook.errors import InputError
from workbook.model import Givens, Mistake, Part, Work, kind
from workbook.text import Text, counted, math, text
from workbook.topics._scores import MOST_OBSERVATIONS

SWAPPED = "The fold is held out, and the other rows train."


def draw(rng: Random, ks: tuple[int, ...], most: int, even: bool, several: bool = True) -> Givens:
    k = rng.choice(ks)
    m = k * rng.randint(3, most) + (0 if even else rng.randint(1, k - 1))
    return {"m": m, "k": k, "models": rng.randint(2, 9) if several else 1}


@kind(
    title="Count the folds and the fits",
    teaches="Each row is tested once and trained on k − 1 times, and every candidate model takes k fits.",
    asks=[
        "Find the sizes of the folds and the training sets, also when k does not divide m.",
        "Count the fits that a cross-validation takes.",
    ],
    minutes=3,
    givens={
        "m": WholeGiven("the number of rows", 2, MOST_OBSERVATIONS),
        "k": WholeGiven("the number of folds", 2, MOST_OBSERVATIONS),
        "models": WholeGiven("the number of candidate models", 1, 10**6, default=1),
    },
    levels={
        1: [dict(ks=(3, 4, 5, 6, 8, 10), most=30, even=True, several=False)],
        2: [dict(ks=(3, 4, 5, 6, 8, 10), most=25, even=even) for even in (True, False, False)],
        3: [dict(ks=(6, 7, 8, 9, 12, 15), most=90, even=False)],
    },
    draw=draw,
)
def work(m: int, k: int, models: int) -> Work:
    if k > m:
        raise InputError(f"{m} rows cannot fill {k} folds. The most there can be is one fold for each row.")
    small, extra = divmod(m, k)

    def steps(largest: Expr, how_many: Expr, train: Expr, fits: Expr) -> Iterator[Text]:
        yield _division_step(m, k)
        yield text("The training set is every row outside the fold: $<m> - <a> = <b>$.", m=m, a=largest, b=train)
        yield text("A row is held out in one round, and trained on in all the others: $<k> - 1 = <n>$.", k=k, n=k - 1)
        yield text(
            r"""A model is fitted once in each round. Those fits only score it, so one more, on all the rows, gives the
            weights to use: $<models> \cdot <k> + 1 = <fits>$.""",
            models=models,
            k=k,
            fits=fits,
        )
        yield text(
            r"Check: the folds hold $<a> \cdot <large><rest> = <m>$ rows, so each row is tested exactly once.",
            a=how_many,
            large=largest,
            rest=math(r" + <b> \cdot <small>", b=k - extra, small=small) if extra else (),
            m=m,
        )

    return Work(
        text(
            """A data set of $m = <m>$ rows is split into $k = <k>$ folds that do not overlap. Every row is used, and
            the folds are as equal in size as possible. <plan>""",
            m=m,
            k=k,
            plan=text(
                "Each of <n> candidate models is cross-validated, and the best is then fitted to all the rows.",
                n=models,
            )
            if models > 1
            else text("One model is cross-validated, and is then fitted to all the rows."),
        ),
        [
            Part(
                "largest",
                text("What is the largest number of rows in a fold?"),
                Number(),
                Integer(small + bool(extra)),
                _largest_mistakes(m, k),
            ),
            Part("how_many", text("How many folds have that size?"), Number(), Integer(extra or k)),
            Part(
                "train",
                text("How many rows are trained on when such a fold is held out?"),
                Number(),
                lambda largest: m - largest,
                [Mistake("train-test-swapped", SWAPPED, lambda largest: largest, True)],
            ),
            Part(
                "rounds",
                text("In the cross-validation of one model, in how many training sets does each row appear?"),
                Number(),
                Integer(k - 1),
                _round_mistakes(k),
            ),
            Part(
                "fits",
                text("How many fits are made altogether, counting the last one?"),
                Number(),
                Integer(models * k + 1),
                _fit_count_mistakes(k, models),
            ),
        ],
        [
            text("Deal the rows into the folds like cards. Is anything left after the last full round?"),
            text("Each round holds out one fold, and fits the model afresh to all the other rows."),
        ],
        steps,
    )


def _largest_mistakes(m: int, k: int) -> list[Mistake]:
    small, extra = divmod(m, k)
    return [
        Mistake("leftover-rows-dropped", "The rows left over must go into folds too.", Integer(small), True),
        Mistake("leftover-rows-together", "Spread the rows left over, one to a fold.", Integer(small + extra), True),
        Mistake("fractional-fold", "A fold holds a whole number of rows.", Integer(m) / k, True),
    ]


def _round_mistakes(k: int) -> list[Mistake]:
    return [
        Mistake("fitted-on-all-rows", "A row is not trained on while its own fold is held out.", Integer(k), True),
        Mistake("train-test-swapped", "That is how often a row is tested.", Integer(1), True),
    ]


def _fit_count_mistakes(k: int, models: int) -> list[Mistake]:
    return [
        Mistake("final-fit-left-out", "Count the fit to all the rows as well.", Integer(models * k), True),
        Mistake(
            "every-model-refitted", "Only the best model is fitted to all the rows.", Integer(models * (k + 1)), True
        ),
        Mistake("one-fit-each", "A model is fitted afresh for every fold held out.", Integer(models + 1), True),
    ]


def _division_step(m: int, k: int) -> Text:
    small, extra = divmod(m, k)
    if extra:
        return text(
            r"""Divide with a remainder: $<m> = <k> \cdot <small> + <extra>$. No row is dropped, and no fold takes
            more than one of those left over. That makes <large> of <largest> rows and <rest> of <small>.""",
            m=m,
            k=k,
            small=small,
            extra=extra,
            large=counted(extra, "fold"),
            largest=small + 1,
            rest=k - extra,
        )
    return text(r"As $<m> = <k> \cdot <n>$, all <k> folds have <rows>.", m=m, k=k, n=small, rows=counted(small, "row"))
