"""What v = au + b does to a mean, a spread and a z-score."""

from collections.abc import Iterator
from random import Random

from sympy import Expr, Integer, Rational

from workbook.algebra import is_zero, root, sign, tidy
from workbook.answers import Number, NumberGiven, OptionGiven
from workbook.errors import InputError
from workbook.model import Givens, Mistake, Part, Work, kind
from workbook.text import Text, bracketed, combination, math, squared, text
from workbook.topics import _draws
from workbook.topics.standardization import _columns

OPENINGS = {
    "plain": "The values of a variable",
    "sensor": "The raw readings of a sensor",
    "survey": "The scores in a survey",
    "game": "The points won in a game",
}


def draw(rng: Random, sign: int, over: int = 1, shift_only: bool = False) -> Givens | None:
    a = Rational(sign * rng.randint(2, 9 if over > 1 else 6), over)
    if a.q != over:
        return None
    mean, std = over * rng.randint(8, 30), over * rng.randint(2, 6)
    return {
        "mean": Integer(mean),
        "std": Integer(std),
        "value": mean + std * Rational(_draws.nonzero(rng, 1, 4)[0], 2 - std % 2),
        "a": Integer(1) if shift_only else a,
        "b": Integer(_draws.nonzero(rng, 1, 20)[0]),
        "setting": rng.choice(list(OPENINGS)),
    }


@kind(
    title="Shift and scale a variable",
    teaches="A shift moves only the mean, a scale stretches the spread too, and z-scores change at most in sign.",
    asks=["Say what shifting or scaling the data does to its mean, variance, deviation and z-scores."],
    minutes=4,
    givens={
        "mean": NumberGiven("the mean of u"),
        "std": NumberGiven("the standard deviation of u"),
        "value": NumberGiven("one of the values of u"),
        "a": NumberGiven("the factor in v = au + b"),
        "b": NumberGiven("the shift in v = au + b"),
        "setting": OptionGiven("what u is, which changes only the wording", list(OPENINGS), default="plain"),
    },
    levels={
        1: [dict(sign=1), dict(sign=1, shift_only=True)],
        2: [dict(sign=1), dict(sign=-1), dict(sign=1, over=2), dict(sign=-1, over=2)],
        3: [dict(sign=sign, over=over) for sign in (1, -1) for over in (3, 5)],
    },
    draw=draw,
)
def work(mean: Expr, std: Expr, value: Expr, a: Expr, b: Expr, setting: str) -> Work:
    if sign(std) <= 0:
        raise InputError("std must be positive: a deviation is never negative, and at 0 there are no z-scores.")
    if is_zero(a):
        raise InputError("With a = 0 every v is the same, and a constant cannot be standardized. Use another factor.")
    z = tidy((value - mean) / std)

    def image(u: Expr) -> object:
        scaled = u if a == 1 else math(r"<a> \cdot <u>", a=bracketed(a), u=bracketed(u))
        return combination([(1, scaled), (b, None)])

    def steps(new_mean: Expr, new_variance: Expr, new_std: Expr, new_z: Expr) -> Iterator[Text]:
        yield text(r"The mean changes as each value does: $$\bar v = <sum> = <mean>$$", sum=image(mean), mean=new_mean)
        yield text(
            r"""Write $v = au + b$, with $a = <a>$. The shift cancels in $v - \bar v = a(u - \bar u)$, so only $a$
            affects the spread:
            $$\text{variance} = a^2 s^2 = <a2> \cdot <s2> = <variance> \qquad
            \text{deviation} = \sqrt{<variance>} = <std>$$""",
            a=a,
            a2=squared(a),
            s2=squared(std),
            variance=new_variance,
            std=new_std,
        )
        yield text(
            r"The value $<u>$ becomes $<sum> = <v>$, and its z-score is $$\frac{<v> - <mean>}{<std>} = <z>$$",
            u=value,
            sum=image(value),
            v=tidy(a * value + b),
            mean=bracketed(new_mean),
            std=new_std,
            z=new_z,
        )
        yield text(
            r"Check: its z-score was $\frac{<u> - <mean>}{<std>} = <z>$ before. <meaning>",
            u=value,
            mean=bracketed(mean),
            std=std,
            z=z,
            meaning="A negative factor reverses the order of the data, so z-scores keep their size and change sign."
            if sign(a) < 0
            else "A shift and a positive factor only change the units, and z-scores have none.",
        )

    return Work(
        text(
            r"""<opening> have mean $\bar u = <mean>$ and standard deviation $s = <std>$. Each value $u$ is replaced by
            $$v = <v>$$ Deviations are computed in the same way before and after.""",
            opening=OPENINGS[setting],
            mean=mean,
            std=std,
            v=combination([(a, math("u")), (b, None)]),
        ),
        [
            Part(
                "new_mean",
                text("Find the mean of $v$."),
                Number(),
                tidy(a * mean + b),
                [Mistake("shift-left-out", "The shift moves the mean too.", lambda: tidy(a * mean))],
            ),
            *_spread_parts(std, a, b),
            Part(
                "new_z",
                text("One value was $u = <u>$. Find the z-score of its new value among the $v$.", u=value),
                Number(),
                lambda new_mean, new_std: tidy((a * value + b - new_mean) / new_std),
                _z_mistakes(z, a),
            ),
        ],
        [
            text("Picture the values on a number line. What does adding a constant do to the gaps between them?"),
            text(r"Write $v - \bar v$ in terms of $u - \bar u$. A variance is built from the squares of these."),
        ],
        steps,
    )


def _spread_parts(std: Expr, a: Expr, b: Expr) -> list[Part]:
    size = sign(a) * a
    shifted = "shift-changes-spread", "A shift moves every value and the mean alike, so it leaves the spread alone."
    return [
        Part(
            "new_variance",
            text("Find the variance of $v$."),
            Number(),
            tidy((a * std) ** 2),
            [
                Mistake(*shifted, lambda: tidy((a * std) ** 2 + b)),
                Mistake(
                    "factor-not-squared",
                    "A variance is made of squares, so the factor is squared too.",
                    lambda: tidy(a * std**2),
                    incidental=True,
                ),
                Mistake(*_columns.DEVIATION_FOR_VARIANCE, lambda: tidy(size * std)),
            ],
        ),
        Part(
            "new_std",
            text("Find the standard deviation of $v$."),
            Number(),
            lambda new_variance: tidy(root(new_variance)),
            [
                Mistake(*shifted, lambda: tidy(size * std + b)),
                Mistake("negative-deviation", "A deviation is never negative.", lambda: tidy(-size * std)),
                Mistake(
                    "variance-for-deviation",
                    "This is the variance; take its root.",
                    lambda new_variance: new_variance,
                ),
            ],
            divisor=True,
        ),
    ]


def _z_mistakes(z: Expr, a: Expr) -> list[Mistake]:
    unflipped = Mistake("sign-not-flipped", "A negative factor turns the largest value into the smallest.", z)
    rescaled = Mistake(
        "z-score-rescaled",
        "The deviation is scaled too, and the z-score divides by it.",
        lambda: tidy(a * z),
        incidental=True,
    )
    return [unflipped, rescaled] if sign(a) < 0 else [rescaled]
