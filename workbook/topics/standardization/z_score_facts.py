"""The variance of some data, and what is true of its z-scores whatever the data."""

from collections.abc import Iterator
from random import Random

from sympy import Expr, Integer, Matrix, S

from workbook.algebra import is_zero, root, tidy
from workbook.answers import Number, VectorGiven
from workbook.errors import InputError
from workbook.model import Givens, Mistake, Part, Work, kind
from workbook.text import Text, coordinates, text, with_decimal
from workbook.topics import _draws
from workbook.topics._measurements import SETTING, SETTINGS, draw_setting
from workbook.topics.standardization import _columns


def draw(rng: Random, m: int, ddof: int = 1, spread: int = 7) -> Givens | None:
    centered = _draws.zero_sum(rng, m, spread)
    if centered is None or _draws.inner(centered, centered) % (m - ddof):
        return None
    name, setting = draw_setting(rng)
    return {"u": _columns.draw_table(rng, setting, [centered]), "ddof": ddof, "setting": name}


@kind(
    title="Variance before and after standardizing",
    teaches="Any z-scores have mean 0 and variance 1, so their length depends only on how many there are.",
    asks=["Find a sample variance.", "Give the mean, the variance and the length of a standardized vector."],
    minutes=4,
    givens={"u": VectorGiven("the data"), "ddof": _columns.DDOF, "setting": SETTING},
    levels={
        1: [dict(m=5, spread=4)],
        2: [dict(m=4), dict(m=6), dict(m=7), dict(m=5, ddof=0)],
        3: [dict(m=8, spread=9), dict(m=9, spread=9), dict(m=8, ddof=0, spread=9)],
    },
    draw=draw,
)
def work(u: Matrix, ddof: int, setting: str) -> Work:
    _columns.require_two_rows(u)
    m, means = len(u), _columns.column_means(u)
    spread, count = _columns.variances(u, means, ddof)[0], Integer(m - ddof)
    if is_zero(spread):
        raise InputError(_columns.CONSTANT)

    def steps(z_norm: Expr) -> Iterator[Text]:
        stds = _columns.deviations(u, means, ddof)
        yield from _columns.statistics_steps(u, ddof, ["The data"], means, stds)
        yield text("The zero-mean form adds up to 0, and dividing it by $s$ keeps that. So $z$ has mean 0.")
        yield text("Dividing data by $s$ divides its variance by $s^2$. So $z$ has variance $s^2/s^2 = 1$.")
        yield text(
            r"""As $z$ has mean 0, its variance is $\frac{\|z\|^2}{<divisor>}$, and this is 1. So
            $$\|z\| = \sqrt{<divisor>} = <norm>$$ These three facts hold whatever values were measured.""",
            divisor=_columns.divisor(ddof),
            norm=with_decimal(z_norm),
        )
        yield text(
            r"Check: $\|z\|^2$ is the sum of squares over $s^2$, which is $\frac{<squares>}{<variance>} = <count>$.",
            squares=tidy(spread * count),
            variance=spread,
            count=count,
        )

    return Work(
        text(
            r"""Here is the <quantity> for each of $m = <m>$ <things>. $$u = <u>$$ Let $z$ be the vector of their
            z-scores; you should not need to work it out. <convention>""",
            quantity=SETTINGS[setting].quantity,
            m=m,
            things=SETTINGS[setting].things,
            u=coordinates(u),
            convention=_columns.convention(ddof),
        ),
        [
            Part(
                "variance",
                text("Find the variance $s^2$ of $u$."),
                Number(),
                spread,
                _variance_mistakes(u, means, spread, ddof),
                points=2,
            ),
            Part("z_mean", text("What is the mean of $z$?"), Number(), S.Zero, advice="What was subtracted from u?"),
            Part("z_variance", text("What is the variance of $z$?"), Number(), S.One, advice="What was u divided by?"),
            Part(
                "z_norm",
                text(r"What is the length $\|z\|$?"),
                Number(),
                root(count),
                [
                    Mistake("divided-by-norm", "Z-scores have deviation 1, which is not the same as length 1.", S.One),
                    Mistake("wrong-divisor", _columns.divisor_advice(ddof), root(m - 1 + ddof)),
                    Mistake("no-root", "This is the squared length; take its root.", count),
                ],
            ),
        ],
        [
            text(
                "For the variance, subtract the mean, add the squares, and divide by $<d>$.", d=_columns.divisor(ddof)
            ),
            text(
                "Standardizing subtracts the mean and divides by $s$. What does each step do to the mean and variance?"
            ),
            text(r"Write the variance of $z$ in terms of $\|z\|^2$."),
        ],
        steps,
    )


def _variance_mistakes(u: Matrix, means: Matrix, spread: Expr, ddof: int) -> list[Mistake]:
    m, squares = len(u), spread * (len(u) - ddof)
    return [
        Mistake("wrong-divisor", _columns.divisor_advice(ddof), lambda: tidy(squares / (m - 1 + ddof))),
        Mistake(*_columns.DEVIATION_FOR_VARIANCE, lambda: tidy(root(spread))),
        Mistake(
            "sum-of-squares", "This is the sum of the squares, which must still be divided.", lambda: tidy(squares)
        ),
        Mistake(
            "not-centred",
            "Subtract the mean before you square.",
            lambda: _columns.variances(u, 0 * means, ddof)[0],
            incidental=True,
        ),
    ]
