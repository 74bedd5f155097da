"""To z-scores and back again, with the statistics of the training rows."""

from collections.abc import Iterator
from random import Random

from sympy import Matrix, Rational

from workbook.algebra import columns, tidy
from workbook.answers import Vector, VectorGiven
from workbook.errors import InputError
from workbook.model import Givens, Mistake, Part, Work, kind
from workbook.text import Text, bracketed, coordinates, counted, math, text
from workbook.topics import _draws
from workbook.topics._measurements import SETTING, SETTINGS, draw_setting, table
from workbook.topics.standardization import _columns


def draw(rng: Random, m: int, n: int) -> Givens:
    name, setting = draw_setting(rng)
    X = _columns.draw_table(rng, setting, [_columns.draw_spread(rng, m) for _ in range(n)])
    new = _columns.column_means(X) + Matrix(_draws.nonzero(rng, n, 12))
    scores = Matrix([Rational(x, 2) for x in _draws.nonzero(rng, n, 3)])
    return {"X": X, "new": new, "scores": scores, "setting": name}


def restored(scores: Matrix, means: Matrix, stds: Matrix) -> Matrix:
    return tidy(means + stds.multiply_elementwise(scores))


@kind(
    title="Standardize a new observation, and go back",
    teaches="New data is scaled with the training mean and deviation, and the same two numbers undo the scaling.",
    asks=[
        "Standardize a new observation with the statistics of the training data.",
        "Turn z-scores back into the original units.",
    ],
    minutes=7,
    givens={
        "X": _columns.TABLE,
        "new": VectorGiven("the new observation, with an entry for each column of X"),
        "scores": VectorGiven("z-scores to turn back into the original units, one for each column", default=None),
        "ddof": _columns.DDOF,
        "setting": SETTING,
    },
    levels={1: [dict(m=3, n=2)], 2: [dict(m=4, n=2), dict(m=5, n=2)], 3: [dict(m=5, n=3), dict(m=6, n=2)]},
    draw=draw,
)
def work(X: Matrix, new: Matrix, scores: Matrix | None, ddof: int, setting: str) -> Work:
    _columns.require_two_rows(X)
    for name, row in {"new": new, "scores": scores}.items():
        if row is not None and len(row) != X.cols:
            raise InputError(f"X has {counted(X.cols, 'column')}, so {name} needs that many entries, not {len(row)}.")
    if any(map(_columns.is_constant, columns(X))):
        raise InputError("A column of X is constant, so its deviation is 0 and it has no z-scores. Leave it out.")
    headings = SETTINGS[setting].headings(X.cols)

    def scored(means: Matrix, stds: Matrix) -> Matrix:
        return _columns.z_scores(new.T, means, stds).T

    def pooled() -> tuple[Matrix, Matrix]:
        return _columns.own_statistics(X.col_join(new.T), ddof)

    def steps(means: Matrix, stds: Matrix, z: Matrix) -> Iterator[Text]:
        yield text("The model learned its scale from the training rows, so the new row stays out of the statistics.")
        yield from _columns.statistics_steps(X, ddof, headings, means, stds)
        quotients = [
            math(r"\frac{<x> - <mean>}{<s>}", x=x, mean=bracketed(middle), s=s)
            for x, middle, s in zip(new, means, stds, strict=True)
        ]
        yield text(
            r"""Subtract each training mean and divide by each training deviation:
            $$z = \left(<quotients>\right) = <z>$$
            Each entry counts the deviations from the training mean to the new value.""",
            quotients=quotients,
            z=coordinates(z),
        )
        if scores is not None:
            yield _restoring_step(scores, means, stds)
        yield text(
            "Check: each mean plus its deviation times $z$ gives back $<x>$.", x=coordinates(restored(z, means, stds))
        )

    leak = "standardized-before-splitting", "You let the new row into the statistics; use the training rows alone."
    slips = [
        (*leak, lambda: scored(*pooled())),
        (*_columns.BY_VARIANCE, lambda means, stds: scored(means, stds.multiply_elementwise(stds))),
        ("not-centred", "Subtract the mean before you divide.", lambda stds: scored(0 * stds, stds)),
    ]
    parts = [
        _columns.means_part(X, [Mistake(*leak, lambda: pooled()[0], incidental=True)]),
        _columns.stds_part(X, ddof, [Mistake(*leak, lambda: pooled()[1], incidental=True)]),
        Part(
            "z",
            text("Give the z-scores of the new observation."),
            Vector(X.cols),
            scored,
            [Mistake(*slip, incidental=True) for slip in slips],
            points=2,
        ),
    ]
    if scores is not None:
        parts.append(_original_part(scores))
    return Work(
        text(
            """A model was trained on these $m = <m>$ <things>, after each column was standardized. <convention><table>
            Prepare the new observation $<new>$ for that model.""",
            m=X.rows,
            things=SETTINGS[setting].things,
            convention=_columns.convention(ddof),
            table=table(headings, X),
            new=coordinates(new),
        ),
        parts,
        [
            text("The model knows only the scale on which it was trained. Which rows set that scale?"),
            text(r"In each column, $z = (x - \bar x)/s$. Solve that for $x$ to go back."),
        ],
        steps,
    )


def _original_part(scores: Matrix) -> Part:
    no_mean = "This is the distance from the mean: now add the mean."
    wrong_order = "Undo the steps in reverse: multiply by the deviation first, and add the mean last."
    return Part(
        "original",
        text("Another observation has the z-scores $<z>$. Give it in the original units.", z=coordinates(scores)),
        Vector(len(scores)),
        lambda means, stds: restored(scores, means, stds),
        [
            Mistake("mean-not-restored", no_mean, lambda stds: restored(scores, 0 * stds, stds), incidental=True),
            Mistake(
                "undone-in-wrong-order",
                wrong_order,
                lambda means, stds: restored(scores + means, 0 * means, stds),
                incidental=True,
            ),
        ],
    )


def _restoring_step(scores: Matrix, means: Matrix, stds: Matrix) -> Text:
    sums = [
        text(r"$$<mean> + <s> \cdot <z> = <x>$$", mean=middle, s=bracketed(s), z=bracketed(score), x=x)
        for score, middle, s, x in zip(scores, means, stds, restored(scores, means, stds), strict=True)
    ]
    return text("To go back, multiply each z-score by its deviation and then add the mean: <sums>", sums=tuple(sums))
