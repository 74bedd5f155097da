"""From a vector of data to its z-scores."""

from collections.abc import Iterator
from random import Random

from sympy import Expr, Matrix

from workbook.algebra import dot, norm, root, shifted, tidy
from workbook.algebra import mean as mean_of
from workbook.answers import Number, Vector, VectorGiven
from workbook.errors import InputError
from workbook.model import Givens, Mistake, Part, Work, kind
from workbook.text import Text, bracketed, coordinates, sum_of_squares, text, total, with_decimal
from workbook.topics import _draws
from workbook.topics._scores import squared_length
from workbook.topics.standardization import _columns


def draw(rng: Random, m: int, spread: int, whole_std: bool) -> Givens | None:
    centered = _draws.zero_sum(rng, m, spread)
    if centered is None:
        return None
    variance, remainder = divmod(_draws.inner(centered, centered), m - 1)
    if remainder or _draws.is_square(variance) != whole_std:
        return None
    middle = rng.randint(2, 20)
    return {"u": Matrix([x + middle for x in centered])}


def variance(centered: Matrix, ddof: int) -> Expr:
    return tidy(squared_length(centered) / (len(centered) - ddof))


def deviation(centered: Matrix, ddof: int) -> Expr:
    return tidy(root(variance(centered, ddof)))


def std_part(u: Matrix, ddof: int) -> Part:
    no_root = "This is the variance; the deviation is its square root."
    both = "This is a variance, and with the other divisor: check that, then take the root."
    length = "This is the length of the zero-mean form: divide the sum of squares before taking the root."
    slips = [
        Mistake("wrong-divisor", _columns.divisor_advice(ddof), lambda centered: deviation(centered, 1 - ddof)),
        Mistake("variance-for-deviation", no_root, lambda centered: variance(centered, ddof)),
        Mistake("variance-for-deviation", both, lambda centered: variance(centered, 1 - ddof), incidental=True),
        Mistake("norm-for-deviation", length, lambda centered: norm(centered), incidental=True),
        Mistake("not-centred", "Subtract the mean before you square.", lambda: deviation(u, ddof), incidental=True),
    ]
    prompt = text("Find the standard deviation $s$.")
    return Part("std", prompt, Number(), lambda centered: deviation(centered, ddof), slips, points=2, divisor=True)


def z_part(u: Matrix, ddof: int) -> Part:
    by_norm = "Dividing by the length gives a unit vector; z-scores divide by the deviation."
    slips = [
        (
            "wrong-divisor",
            _columns.divisor_advice(ddof),
            lambda centered: tidy(centered / deviation(centered, 1 - ddof)),
        ),
        (*_columns.BY_VARIANCE, lambda centered, std: tidy(centered / std**2)),
        ("divided-by-norm", by_norm, lambda centered: tidy(centered / norm(centered))),
        ("not-centred", "Subtract the mean before you divide by the deviation.", lambda std: tidy(u / std)),
    ]
    return Part(
        "z",
        text("Give the z-scores."),
        Vector(len(u)),
        lambda centered, std: tidy(centered / std),
        # Each goes wrong exactly when its twin in `std` does, so draws need not try them.
        [Mistake(*slip, incidental=True) for slip in slips],
        advice="Z-scores have mean 0 and standard deviation 1.",
    )


@kind(
    title="Standardize a vector",
    teaches="A z-score is the distance from the mean, counted in standard deviations.",
    asks=[
        "Find the mean and the zero-mean form of a vector.",
        "Find a sample standard deviation.",
        "Turn data into z-scores.",
    ],
    minutes=5,
    givens={"u": VectorGiven("the data"), "ddof": _columns.DDOF},
    levels={
        1: [dict(m=m, spread=9, whole_std=True) for m in (3, 4)],
        2: [dict(m=m, spread=9, whole_std=whole) for m in (5, 6) for whole in (True, False)],
        3: [dict(m=m, spread=12, whole_std=whole) for m in (7, 8) for whole in (True, False)],
    },
    draw=draw,
)
def work(u: Matrix, ddof: int) -> Work:
    m = len(u)
    if m < 2:
        raise InputError("One value has no spread, so it cannot be standardized. Give at least two.")
    if _columns.is_constant(u):
        raise InputError(_columns.CONSTANT)
    divisor, formula = m - ddof, _columns.divisor(ddof)
    one_fewer = Mistake(
        "mean-over-m-minus-1",
        "A mean always divides by m; only the variance uses m − 1.",
        lambda: tidy(mean_of(u) * m / (m - 1)),
    )
    backwards = Mistake(
        "subtraction-reversed",
        "Subtract the mean from each value, not each value from the mean.",
        lambda mean: -shifted(u, -mean),
    )

    def steps(mean: Expr, centered: Matrix, std: Expr, z: Matrix) -> Iterator[Text]:
        yield text(r"The mean is $$\bar u = \frac{<sum>}{<m>} = <mean>$$", sum=total(u.flat()), m=m, mean=mean)
        yield text(
            "Subtract $<mean>$ from every entry to get the zero-mean form: $$<x>$$",
            mean=bracketed(mean),
            x=coordinates(centered),
        )
        yield text(
            r"""Add its squares and divide by $<formula> = <divisor>$ for the variance, and then take the root:
            $$s^2 = \frac{<squares>}{<divisor>} = <variance> \qquad s = <std>$$""",
            formula=formula,
            divisor=divisor,
            squares=sum_of_squares(centered),
            variance=tidy(std**2),
            std=with_decimal(std),
        )
        yield text(
            """Divide the zero-mean form by $s$: $$z = <z>$$ Each entry says how many standard deviations that value
            lies above the mean, or below it if the entry is negative.""",
            z=coordinates(z),
        )
        yield text(
            "Check: the z-scores add up to 0, and their squares add up to $<formula> = <n>$.",
            formula=formula,
            n=dot(z, z),
        )

    return Work(
        text(
            r"""Standardize these $m = <m>$ values. $$u = <u>$$ Use the <which> standard deviation $s$, which divides
            the sum of squares by $<formula>$.""",
            m=m,
            u=coordinates(u),
            which="sample" if ddof else "population",
            formula=formula,
        ),
        [
            Part("mean", text(r"Find the mean $\bar u$."), Number(), mean_of(u), [one_fewer]),
            Part(
                "centered",
                text("Give the zero-mean form of $u$."),
                Vector(m),
                lambda mean: shifted(u, -mean),
                [backwards],
                advice="The entries of a zero-mean form add up to 0.",
            ),
            std_part(u, ddof),
            z_part(u, ddof),
        ],
        [
            text("Subtract the mean from every entry. What is left should add up to 0."),
            text("Square those entries, add them, divide by $<formula>$, and take the root.", formula=formula),
            text(r"Each z-score is $(u_i - \bar u)/s$."),
        ],
        steps,
    )
