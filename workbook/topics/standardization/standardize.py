"""From a vector of data to its z-scores."""

from collections.abc import Iterator
from math import isqrt
from random import Random

from sympy import Expr, Matrix

from workbook.algebra import dot, is_zero, mean, norm, root, shifted, tidy
from workbook.answers import Number, Vector, VectorGiven, WholeGiven
from workbook.errors import InputError
from workbook.model import Givens, Mistake, Part, Work, kind
from workbook.text import Text, bracketed, coordinates, math, sum_of_squares, text, total, with_decimal
from workbook.topics import _draws

average = mean  # inside the parts below, `mean` is the student's answer


def draw(rng: Random, m: int, spread: int, whole_std: bool) -> Givens | None:
    centered = _draws.zero_sum(rng, m, spread)
    if centered is None:
        return None
    variance, remainder = divmod(_draws.inner(centered, centered), m - 1)
    if remainder or (isqrt(variance) ** 2 == variance) != whole_std:
        return None
    middle = rng.randint(2, 20)
    return {"u": Matrix([x + middle for x in centered])}


@kind(
    title="Standardize a vector",
    teaches="A z-score is the distance from the mean, counted in standard deviations.",
    asks=[
        "Find the mean and the zero-mean form of a vector.",
        "Find a sample standard deviation.",
        "Turn data into z-scores.",
    ],
    minutes=5,
    givens={
        "u": VectorGiven("the data"),
        "ddof": WholeGiven("1 to divide by m − 1 (sample), or 0 to divide by m (population)", 0, 1, default=1),
    },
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
    if is_zero(shifted(u, -u[0])):
        raise InputError("A constant vector cannot be standardized: its standard deviation is 0, and z divides by it.")
    divisor, other = m - ddof, m - 1 + ddof
    formula = math("m - 1") if ddof else math("m")
    convention = (
        "You divided by m, but a sample deviation divides by m − 1."
        if ddof
        else "You divided by m − 1, but this problem divides by m."
    )

    def deviation(v: Matrix, count: int = divisor) -> Expr:
        return tidy(root(dot(v, v) / count))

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
            lies above the mean.""",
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
            Part(
                "mean",
                text(r"Find the mean $\bar u$."),
                Number(),
                average(u),
                [
                    Mistake(
                        "mean-over-m-minus-1",
                        "A mean always divides by m; only the variance uses m − 1.",
                        lambda: tidy(average(u) * m / (m - 1)),
                    )
                ],
            ),
            Part(
                "centered",
                text("Give the zero-mean form of $u$."),
                Vector(m),
                lambda mean: shifted(u, -mean),
                [
                    Mistake(
                        "subtraction-reversed",
                        "Subtract the mean from each value, not each value from the mean.",
                        lambda mean: -shifted(u, -mean),
                    )
                ],
                advice="The entries of a zero-mean form add up to 0.",
            ),
            Part(
                "std",
                text("Find the standard deviation $s$."),
                Number(),
                lambda centered: deviation(centered),
                [
                    Mistake("wrong-divisor", convention, lambda centered: deviation(centered, other)),
                    Mistake(
                        "variance-for-deviation",
                        "This is the variance; the deviation is its square root.",
                        lambda centered: tidy(dot(centered, centered) / divisor),
                    ),
                    Mistake(
                        "variance-for-deviation",
                        "This is a variance, and with the other divisor: check that, then take the root.",
                        lambda centered: tidy(dot(centered, centered) / other),
                        True,
                    ),
                    Mistake(
                        "norm-for-deviation",
                        "This is the length of the zero-mean form: divide the sum of squares before taking the root.",
                        lambda centered: norm(centered),
                    ),
                    Mistake("not-centred", "Subtract the mean before you square.", lambda: deviation(u)),
                ],
                points=2,
                divisor=True,
            ),
            Part(
                "z",
                text("Give the z-scores."),
                Vector(m),
                lambda centered, std: tidy(centered / std),
                [
                    # Each goes wrong exactly when the mistake of that name in `std` does, so draws need not try them.
                    Mistake(
                        "wrong-divisor", convention, lambda centered: tidy(centered / deviation(centered, other)), True
                    ),
                    Mistake(
                        "divided-by-variance",
                        "Divide by the standard deviation, not by the variance.",
                        lambda centered, std: tidy(centered / std**2),
                        True,
                    ),
                    Mistake(
                        "divided-by-norm",
                        "Dividing by the length gives a unit vector; z-scores divide by the deviation.",
                        lambda centered: tidy(centered / norm(centered)),
                        True,
                    ),
                    Mistake(
                        "not-centred",
                        "Subtract the mean before you divide by the deviation.",
                        lambda std: tidy(u / std),
                        True,
                    ),
                ],
                advice="Z-scores have mean 0 and standard deviation 1.",
            ),
        ],
        [
            text("Subtract the mean from every entry. What is left should add up to 0."),
            text("Square those entries, add them, divide by $<formula>$, and take the root.", formula=formula),
            text(r"Each z-score is $(u_i - \bar u)/s$."),
        ],
        steps,
    )
