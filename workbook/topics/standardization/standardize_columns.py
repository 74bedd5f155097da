"""Standardizing a table column by column, where a column may be constant."""

from collections.abc import Iterator
from random import Random

from sympy import Matrix

from workbook.algebra import is_zero
from workbook.answers import Array, Choices
from workbook.model import Givens, Mistake, Part, Work, kind
from workbook.text import Text, in_words, text
from workbook.topics._measurements import SETTING, SETTINGS, draw_setting, table
from workbook.topics.standardization import _columns
from workbook.topics.standardization._columns import own_statistics, z_scores


def draw(rng: Random, m: int, n: int, constant: bool = False) -> Givens | None:
    name, setting = draw_setting(rng)
    spreads = [_columns.draw_spread(rng, m) for _ in range(n)]
    if len({tuple(sorted(spread)) for spread in spreads}) < n:
        return None
    if constant:
        spreads[rng.randrange(n)] = [0] * m
    return {"X": _columns.draw_table(rng, setting, spreads), "setting": name}


@kind(
    title="Standardize a table",
    teaches="Each column has its own mean and deviation, and a constant column has no z-scores.",
    asks=["Standardize a data matrix column by column.", "Recognise a column that cannot be standardized."],
    minutes=8,
    givens={"X": _columns.TABLE, "ddof": _columns.DDOF, "setting": SETTING},
    levels={
        1: [dict(m=3, n=2)],
        2: [dict(m=3, n=3), dict(m=5, n=2), dict(m=3, n=3, constant=True), dict(m=4, n=3, constant=True)],
        3: [dict(m=5, n=3), dict(m=5, n=4, constant=True)],
    },
    draw=draw,
)
def work(X: Matrix, ddof: int, setting: str) -> Work:
    _columns.require_two_rows(X)
    headings = SETTINGS[setting].headings(X.cols)
    options = {f"column-{j + 1}": heading for j, heading in enumerate(headings)}

    def steps(means: Matrix, stds: Matrix, unusable: list[str], Z: Matrix) -> Iterator[Text]:
        yield from _columns.statistics_steps(X, ddof, headings, means, stds)
        if unusable:
            yield text(
                """A z-score divides by $s$, and $s = 0$ for <which>. A constant column cannot be standardized. It does
                not tell one row from another, so in practice it is dropped; here it is filled with zeros.""",
                which=in_words([options[name] for name in unusable]),
            )
        else:
            yield text("No deviation is 0, so every column can be standardized.")
        yield text(
            """Divide each zero-mean column by its own deviation, where that is not 0: $$Z = <Z>$$ The entries have no
            units, so the columns can now be compared.""",
            Z=Z,
        )
        yield text(
            "Check: a column of z-scores adds up to 0, and its squares add up to $<divisor> = <count>$.<zeros>",
            divisor=_columns.divisor(ddof),
            count=X.rows - ddof,
            zeros=" The squares of a column that was filled with zeros do not." * bool(unusable),
        )

    slips = [
        ("along-rows", _columns.ALONG_ROWS, lambda: z_scores(X.T, *own_statistics(X.T, ddof)).T),
        ("wrong-divisor", _columns.divisor_advice(ddof), lambda: z_scores(X, *own_statistics(X, 1 - ddof))),
        (*_columns.BY_VARIANCE, lambda means: z_scores(X, means, _columns.variances(X, means, ddof))),
        (
            "divided-by-norm",
            "Dividing by the length gives unit columns; z-scores divide by the deviation.",
            lambda: z_scores(X, *own_statistics(X, X.rows - 1)),
        ),
        ("not-centred", "Subtract each column's mean before you divide.", lambda stds: z_scores(X, 0 * stds, stds)),
        (
            "not-scaled",
            "This is the zero-mean form: now divide by the deviations.",
            lambda means: _columns.centred(X, means),
        ),
    ]
    return Work(
        text(
            "The table has a row for each of $m = <m>$ <things>. Standardize each variable. <convention><table>",
            m=X.rows,
            things=SETTINGS[setting].things,
            convention=_columns.convention(ddof),
            table=table(headings, X),
        ),
        [
            _columns.means_part(X),
            _columns.stds_part(X, ddof),
            Part(
                "unusable",
                text("Which columns, if any, cannot be standardized?"),
                Choices(options),
                lambda stds: [name for name, s in zip(options, stds.flat(), strict=True) if is_zero(s)],
                advice="Look at what a z-score divides by.",
            ),
            Part(
                "Z",
                text("Give the standardized table $Z$. Fill any column that cannot be standardized with zeros."),
                Array(*X.shape),
                lambda means, stds: z_scores(X, means, stds),
                [Mistake(*slip, incidental=True) for slip in slips],
                points=2,
            ),
        ],
        [
            text("A variable is a column. Treat each column as a vector by itself."),
            text("Subtract the column's mean, and find its deviation from what is left."),
            text("Divide each zero-mean column by its deviation. When is that impossible?"),
        ],
        steps,
    )
