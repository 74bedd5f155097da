"""The statistics of a table's columns, and the parts and steps that find them."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations_with_replacement
from random import Random

from sympy import Matrix, S

from workbook.algebra import equal, is_zero, root, tidy, workable
from workbook.answers import MOST_ROWS, MatrixGiven, Vector, WholeGiven
from workbook.errors import InputError
from workbook.model import Mistake, Part
from workbook.text import Math, Text, coordinates, math, sum_of_squares, text, total, with_decimal
from workbook.topics._draws import inner, is_square
from workbook.topics._measurements import Setting
from workbook.topics._scores import squared_length

TABLE = MatrixGiven("the data, with a row for each observation and a column for each variable", rows=MOST_ROWS)
DDOF = WholeGiven("1 to divide by m − 1 (sample), or 0 to divide by m (population)", 0, 1, default=1)
ALONG_ROWS = "You worked along the rows. A row mixes different variables, so work down each column."
BY_VARIANCE = "divided-by-variance", "Divide by the standard deviation, not by the variance."
DEVIATION_FOR_VARIANCE = "deviation-for-variance", "This is the deviation; the variance is its square."
CONSTANT = "A constant vector cannot be standardized: its standard deviation is 0, and z divides by it."
WIDEST = 9


@cache
def _with_whole_deviation(m: int) -> list[tuple[int, ...]]:
    """Sorted zero-mean forms whose sample deviation is a whole number above 1."""
    forms = ((*x, -sum(x)) for x in combinations_with_replacement(range(-WIDEST, WIDEST + 1), m - 1))
    variances = {x: divmod(inner(x, x), m - 1) for x in forms if x[-2] <= x[-1] <= WIDEST}
    return [x for x, (variance, rest) in variances.items() if not rest and variance > 1 and is_square(variance)]


def draw_spread(rng: Random, m: int) -> list[int]:
    return rng.sample(rng.choice(_with_whole_deviation(m)), m)


def draw_table(rng: Random, setting: Setting, spreads: Sequence[Sequence[int]]) -> Matrix:
    """Measurements whose columns have these zero-mean forms."""
    middles = [setting.middle(rng, j) for j in range(len(spreads))]
    return Matrix([[x + middle for x, middle in zip(row, middles, strict=True)] for row in zip(*spreads, strict=True)])


def require_two_rows(X: Matrix) -> None:
    if X.rows < 2:
        raise InputError("One observation has no spread. Give at least two; in a table, a semicolon starts a new row.")


def is_constant(column: Matrix) -> bool:
    return all(equal(x, column[0]) for x in column.flat())


def divisor(ddof: int) -> Math:
    return math("m - 1") if ddof else math("m")


def convention(ddof: int) -> Text:
    which = "sample" if ddof else "population"
    return text("Use <which> statistics, which divide by $<divisor>$.", which=which, divisor=divisor(ddof))


def divisor_advice(ddof: int) -> str:
    return f"You divided by {'m' if ddof else 'm − 1'}, but this problem divides by {'m − 1' if ddof else 'm'}."


def column_means(X: Matrix) -> Matrix:
    entries = workable(X).flat()
    return tidy(Matrix([sum(entries[j :: X.cols]) / X.rows for j in range(X.cols)]))


def centred(X: Matrix, means: Matrix) -> Matrix:
    middles = means.flat()
    return tidy(Matrix([[x - middle for x, middle in zip(row, middles, strict=True)] for row in X.tolist()]))


def variances(X: Matrix, means: Matrix, ddof: int) -> Matrix:
    entries, middles = workable(X).flat(), enumerate(workable(means).flat())
    return tidy(
        Matrix([sum((x - middle) ** 2 for x in entries[j :: X.cols]) / (X.rows - ddof) for j, middle in middles])
    )


def deviations(X: Matrix, means: Matrix, ddof: int) -> Matrix:
    return tidy(Matrix([root(x) for x in variances(X, means, ddof).flat()]))


def z_scores(X: Matrix, means: Matrix, stds: Matrix) -> Matrix:
    """A column whose deviation is 0 becomes zeros."""
    scales = list(zip(means.flat(), stds.flat(), strict=True))
    rows = (zip(row, scales, strict=True) for row in X.tolist())
    return tidy(Matrix([[S.Zero if is_zero(s) else (x - middle) / s for x, (middle, s) in row] for row in rows]))


def own_statistics(X: Matrix, ddof: int) -> tuple[Matrix, Matrix]:
    means = column_means(X)
    return means, deviations(X, means, ddof)


def means_part(X: Matrix, mistakes: Sequence[Mistake] = ()) -> Part:
    along_rows = Mistake("along-rows", ALONG_ROWS, lambda: column_means(X.T), incidental=True)
    prompt = text("Find the mean of each column, from left to right.")
    return Part("means", prompt, Vector(X.cols), column_means(X), [*mistakes, along_rows])


def stds_part(X: Matrix, ddof: int, mistakes: Sequence[Mistake] = ()) -> Part:
    no_root = "These are the variances; take the root of each."
    lengths = "These are lengths: divide each sum of squares before taking its root."
    slips = [
        ("wrong-divisor", divisor_advice(ddof), lambda means: deviations(X, means, 1 - ddof)),
        ("variance-for-deviation", no_root, lambda means: variances(X, means, ddof)),
        ("norm-for-deviation", lengths, lambda means: deviations(X, means, X.rows - 1)),
        ("not-centred", "Subtract the column's mean before you square.", lambda means: deviations(X, 0 * means, ddof)),
        ("along-rows", ALONG_ROWS, lambda: own_statistics(X.T, ddof)[1]),
    ]
    return Part(
        "stds",
        text("Find the standard deviation of each column."),
        Vector(X.cols),
        lambda means: deviations(X, means, ddof),
        [*mistakes, *(Mistake(*slip, incidental=True) for slip in slips)],
        points=2,
        divisor=True,
    )


def statistics_steps(X: Matrix, ddof: int, headings: Sequence[str], means: Matrix, stds: Matrix) -> Iterator[Text]:
    zero_mean = centred(X, means)
    for j, heading in enumerate(headings):
        yield text(
            r"""**<heading>.** Add the values and divide by their number:
            $$<sum> = <total> \qquad \text{mean} = \frac{<total>}{<m>} = <mean>$$ Subtracting the mean leaves $<form>$.
            Square and add, divide by $<formula>$, and take the root:
            $$<squares> = <sse> \qquad s^2 = \frac{<sse>}{<divisor>} = <variance> \qquad s = <std>$$""",
            heading=heading,
            sum=total(X[:, j].flat()),
            total=tidy(means[j] * X.rows),
            m=X.rows,
            mean=means[j],
            form=coordinates(zero_mean[:, j]),
            squares=sum_of_squares(zero_mean[:, j]),
            sse=squared_length(zero_mean[:, j]),
            formula=divisor(ddof),
            divisor=X.rows - ddof,
            variance=tidy(stds[j] ** 2),
            std=with_decimal(stds[j]),
        )
