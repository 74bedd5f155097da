"""Hold-out, k-fold and leave-one-out on the same data."""

from collections.abc import Iterator
from random import Random

from sympy import Expr, Integer, Matrix

from workbook.algebra import evaluate, shifted, tidy
from workbook.answers import Choices, NumberGiven, OptionGiven, Vector, WholeGiven
from workbook.errors import InputError
from workbook.model import Givens, Mistake, Part, Work, kind
from workbook.text import Table, Text, bracketed, counted, in_words, math, text
from workbook.topics._scores import MOST_OBSERVATIONS

SCHEMES = {"hold-out": "Hold-out", "k-fold": "K-fold", "leave-one-out": "Leave-one-out"}
# Each property has its question, the schemes that have it, and the reason.
PROPERTIES = {
    "tests-all": (
        "Which schemes test on every row?",
        ["k-fold", "leave-one-out"],
        "Folds take turns, so k-fold and leave-one-out test every row. Hold-out never tests its training rows.",
    ),
    "repeatable": (
        "Which schemes are sure to give the same score however the rows are shuffled?",
        ["leave-one-out"],
        "A shuffle changes which rows are held out together. Only leave-one-out has no such choice to make.",
    ),
    "random": (
        "Which schemes can give another score if the rows are shuffled again?",
        ["hold-out", "k-fold"],
        "A shuffle changes which rows hold-out and k-fold set aside together. Leave-one-out has no such choice.",
    ),
    "never-trained": (
        "In which schemes are some rows never trained on?",
        ["hold-out"],
        "Hold-out keeps its testing rows out for good. In the others, a row trains when its fold is not held out.",
    ),
}


def draw(rng: Random, most: int, even: bool) -> Givens | None:
    k, seconds = rng.choice((4, 5, 8, 10)), rng.choice((2, 3, 4, 5, 6, 10, 12, 15, 20, 30))
    m = 20 * rng.randint(2, most)
    if (m % k == 0) != even:
        k += rng.choice((-1, 1, 2))
    held = m * rng.choice((10, 20, 25, 30, 40)) // 100
    low, high = rng.choice(((1, k), (k, m), (k, m), (m, 2 * m)))
    minutes = [x for x in (1, 2, 3, 5, 10, 15, 20, 30, 45, 60, 90, 120) if low * seconds < 60 * x < high * seconds]
    if not minutes or (m % k == 0) != even:
        return None
    timing = {"seconds": Integer(seconds), "minutes": Integer(rng.choice(minutes))}
    return {"m": m, "k": k, "held": held, "ask": rng.choice(list(PROPERTIES))} | timing


@kind(
    title="Hold-out, k-fold or leave-one-out",
    teaches="More folds train on more rows and leave less to the luck of the split, at the price of more fits.",
    asks=["Compare hold-out, k-fold and leave-one-out by their cost, their use of the rows and their randomness."],
    minutes=4,
    givens={
        "m": WholeGiven("the number of rows", 3, MOST_OBSERVATIONS),
        "k": WholeGiven("the number of folds", 2, MOST_OBSERVATIONS),
        "held": WholeGiven("the number of rows that hold-out sets aside", 1, MOST_OBSERVATIONS),
        "seconds": NumberGiven("the seconds that one fit takes", default=Integer(1)),
        "minutes": NumberGiven("the minutes that you can wait", default=Integer(1)),
        "ask": OptionGiven("the property to ask about", list(PROPERTIES), default="repeatable"),
    },
    levels={
        1: [dict(most=6, even=True)],
        2: [dict(most=25, even=True), dict(most=12, even=False)],
        3: [dict(most=100, even=False)],
    },
    draw=draw,
)
def work(m: int, k: int, held: int, seconds: Expr, minutes: Expr, ask: str) -> Work:
    if k >= m:
        raise InputError("k must be less than m here: with a fold for every row, k-fold is leave-one-out.")
    if held >= m:
        raise InputError("held must be less than m, or hold-out has no rows left to train on.")
    if evaluate(seconds) <= 0 or evaluate(minutes) <= 0:
        raise InputError("seconds and minutes are lengths of time, so they must be above 0.")
    tested = Matrix([held, -(-m // k), 1])
    question, having, reason = PROPERTIES[ask]

    def in_time(fits: Matrix) -> list[str]:
        spare = tidy(Matrix([60 * minutes - count * seconds for count in fits.flat()]))
        return [name for name, left in zip(SCHEMES, spare.flat(), strict=True) if evaluate(left) >= 0]

    def steps(fits: Matrix, train: Matrix, affordable: list[str]) -> Iterator[Text]:
        yield _counting_step(m, k, fits, train)
        yield text(
            r"""Multiply the fits by $<each>$ to get <times> seconds. You have $60 \cdot <minutes> = <budget>$ seconds,
            which is enough for <which>.""",
            each=seconds,
            times=in_words(tidy(fits * seconds).flat()),
            minutes=bracketed(minutes),
            budget=tidy(60 * minutes),
            which=in_words(affordable) or "none of them",
        )
        yield text(reason)
        yield text("Check: leave-one-out is k-fold with $k = m$, so no scheme trains on more rows or takes more fits.")

    swapped = "These are the rows set aside for testing; the fit uses the others."
    uneven = "The folds differ in size, and the fewest rows are left when the largest fold is held out."
    return Work(
        text(
            """One model is to be scored on $m = <m>$ shuffled rows. The choices are **hold-out**, with <held> set aside
            for testing; **k-fold**, with $k = <k>$ folds as equal as possible; and **leave-one-out**. Count only the
            fits that are needed for the score.""",
            m=m,
            held=counted(held, "row"),
            k=k,
        ),
        [
            Part("fits", text("How many fits does each scheme take, in that order?"), Vector(3), Matrix([1, k, m])),
            Part(
                "train",
                text("For each scheme, how many rows does a fit train on? Where that varies, give the fewest."),
                Vector(3),
                shifted(-tested, m),
                [
                    Mistake("train-test-swapped", swapped, tested),
                    Mistake("leftover-rows-dropped", uneven, lambda: Matrix([m - held, m - m // k, m - 1]), True),
                ],
            ),
            Part(
                "affordable",
                text(
                    "Each fit takes $<s>$ s, and they run one after another. Which schemes finish within $<t>$ min?",
                    s=seconds,
                    t=minutes,
                ),
                Choices(SCHEMES),
                in_time,
            ),
            Part("which", text(question), Choices(SCHEMES), having),
        ],
        [
            text("In each scheme, ask which rows are set aside together, and how many times that is done."),
            text("Leave-one-out is k-fold with one row in each fold."),
        ],
        steps,
    )


def _counting_step(m: int, k: int, fits: Matrix, train: Matrix) -> Text:
    rows = [
        [label, count, math("<m> - <out> = <rest>", m=m, out=m - rest, rest=rest)]
        for label, count, rest in zip(SCHEMES.values(), fits, train, strict=True)
    ]
    return text(
        """Hold-out fits once, k-fold once for each fold, and leave-one-out once for each row. A fit trains on the
        rows that are not set aside, and the largest of the <k> folds has <largest>.<table>""",
        k=k,
        largest=counted(int(m - train[1]), "row"),
        table=Table([["Scheme", "Fits", "Training rows"], *rows]),
    )
