"""Which column of a table the other columns explain best."""

from collections.abc import Iterator
from dataclasses import replace
from math import gcd
from random import Random

from sympy import Matrix

from workbook.algebra import dot, min_norm_solution, product, rank, root, tidy, workable
from workbook.answers import MOST_ROWS, MatrixGiven, Vector
from workbook.errors import InputError
from workbook.model import Givens, Mistake, Part, Using, Work, kind
from workbook.text import Text, coordinates, text
from workbook.topics import _draws, _scores
from workbook.topics._measurements import table

LARGEST_MINOR = 100


def draw(rng: Random, m: int, n: int) -> Givens | None:
    # Each column's SSE is the determinant of XᵀX over the minor that leaves that column out.
    if n == 2:
        data = [_scores.draw_errors(rng, m, 4, rational=True) for _ in range(n)]
        minors = [_draws.inner(x, x) for x in reversed(data)]
        det = minors[0] * minors[1] - _draws.inner(*data) ** 2
    else:
        data = [_draws.integers(rng, m, 2) for _ in range(n)]
        (a, b, c), (_, d, e), (_, _, f) = ([_draws.inner(u, v) for v in data] for u in data)
        minors = [d * f - e * e, a * f - c * c, a * d - b * b]
        det = a * minors[0] - b * (b * f - c * e) + c * (b * e - c * d)
    if not det or len(set(minors)) < n or max(minors) > LARGEST_MINOR or not _draws.inner(data[0], data[1]):
        return None
    # These are the denominators of the weights.
    if n == 3 and max(minor // gcd(minor, b * f - c * e, b * e - c * d, a * e - b * c) for minor in minors) > 12:
        return None
    return {"X": Matrix(data).T} if all(_scores.has_easy_root(det, m * x, n == 2) for x in minors) else None


def require_independent_columns(X: Matrix) -> None:
    if X.cols < 2:
        raise InputError("X needs at least two columns, so that one can be fitted from the rest.")
    if rank(X) < X.cols:
        raise InputError(
            "The columns of X are dependent, so those in the dependence explain each other exactly, with RMS error 0. "
            "This question needs independent columns."
        )


@kind(
    title="The column that the others explain best",
    teaches="Any column can take a turn as the target, and the least RMS error marks the most predictable one.",
    asks=["Find the column of a table that the other columns explain best."],
    minutes=12,
    givens={"X": MatrixGiven("the data, with a row for each observation and a column for each variable", MOST_ROWS)},
    levels={1: [dict(m=4, n=2)], 2: [dict(m=4, n=3)], 3: [dict(m=5, n=3)]},
    draw=draw,
)
def work(X: Matrix) -> Work:
    require_independent_columns(X)
    n = X.cols
    options = _scores.lettered("column", n)
    labels, names = list(options.values()), [f"w_{name[-1]}" for name in options]
    gram, data = product(X.T, X), workable(X)
    others = [[i for i in range(n) if i != j] for j in range(n)]

    def errors(*weights: Matrix) -> list[Matrix]:
        return [tidy(data[:, j] - data[:, others[j]] * workable(w)) for j, w in enumerate(weights)]

    def by_shortcut(*weights: Matrix) -> Matrix:
        """The way of the last hint, which gives other numbers than `errors` once the weights are rounded."""
        squares = [gram[j, j] - dot(w, gram[others[j], j]) for j, w in enumerate(weights)]
        return tidy(Matrix([root(x / X.rows) for x in squares]))

    def weights_part(j: int) -> Part:
        prompt = text("Find the weights that fit <column> from the rest, taken from left to right.", column=labels[j])
        unsolved = "This is only the right side of the normal equation: now solve it."
        moment = gram[others[j], j]
        weights = min_norm_solution(gram[others[j], others[j]], moment)
        slip = Mistake("inverse-left-out", unsolved, moment, incidental=True)
        advice = "The left side of the normal equation holds the dot products of the other columns only."
        return Part(names[j], prompt, Vector(n - 1), weights, [slip], advice=advice)

    def steps(best: str, *weights: Matrix) -> Iterator[Text]:
        yield text(
            """Let each column in turn be the target $y$, and the rest be $M$. Every entry of the normal equation
            $M^T M w = M^T y$ is a dot product of two columns, so it can be read from $X^T X$."""
        )
        found = errors(*weights)
        for j, (w, e) in enumerate(zip(weights, found, strict=True)):
            yield text(
                r"""**<column>.** Solve the normal equation: $$<AtA> w = <Atc> \qquad w = <w>$$ The error $y - Mw$ is
                $$e = <e>$$ <working>""",
                column=labels[j],
                AtA=gram[others[j], others[j]],
                Atc=gram[others[j], j],
                w=w,
                e=coordinates(e),
                working=_scores.rms_working(e),
            )
        yield text(
            """<winner> A column of small numbers has a head start in this contest, so columns in different units should
            be standardized first.""",
            winner=_scores.winner(options, best),
        )
        yield text("Check: each error is perpendicular to the columns that were used in its fit.")

    rms_part = _scores.rms_part("rms", text("Give the RMS error of each fit, in order."), Using(names, errors), count=n)
    return Work(
        text(
            r"""Fit each column of this table $X$ from the rest by least squares, with no intercept and no rescaling.
            The RMS error is $\|e\|/\sqrt{m}$, with $m = <m>$.<table>The dot products of the columns are
            $$X^T X = <gram>$$""",
            m=X.rows,
            table=table(labels, X),
            gram=gram,
        ),
        [
            *map(weights_part, range(n)),
            replace(rms_part, other_ways=[Using(names, by_shortcut)]),
            _scores.best_part(text("Which column do the others explain best, by RMS error?"), options),
        ],
        [
            text("Call one column $y$ and the rest $M$. That is an ordinary least-squares problem."),
            text("Both $M^T M$ and $M^T y$ are pieces of $X^T X$."),
            text(r"For a best fit, $\|e\|^2 = y^T y - w^T M^T y$, which saves working out $e$."),
        ],
        Using(["best", *names], steps),
    )
