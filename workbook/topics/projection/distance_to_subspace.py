"""How far a vector is from a column space, when it may lie inside it or be perpendicular to it."""

from collections.abc import Iterator
from random import Random

from sympy import Matrix

from workbook.algebra import is_zero, least_squares, norm, product, tidy
from workbook.answers import MOST_ROWS, Choice, MatrixGiven, Vector, VectorGiven
from workbook.errors import InputError
from workbook.model import Givens, Mistake, Part, Work, kind
from workbook.text import Text, text
from workbook.topics import _draws
from workbook.topics._normal_equation import normal_equation_steps, require_one_each
from workbook.topics._options import arranged, order_given, shuffled
from workbook.topics.projection._subspaces import ERROR_REVERSED, distance_part, distance_step, spanning

PLACES = {
    "inside": text("$c$ lies in the subspace."),
    "perpendicular": text("$c$ is perpendicular to the subspace."),
    "neither": text("$c$ is neither in the subspace nor perpendicular to it."),
}
MEANINGS = {
    "inside": text("The error is zero, so $c$ lies in the subspace and is its own projection."),
    "perpendicular": text("The projection is zero, so $c$ is perpendicular to the subspace: all of it is error."),
    "neither": text("Neither $p$ nor $e$ is zero, so $c$ has a part in the subspace and a part perpendicular to it."),
}


def draw(rng: Random, rows: int, cols: int, place: str, whole: bool = False) -> Givens | None:
    A = spanning(rng, rows, cols, cols)
    e = None if A is None else _draws.residual(rng, A, 6)
    if A is None or e is None or (whole and not _draws.has_whole_length([x.p for x in e.flat()])):
        return None
    p = A * Matrix(_draws.nonzero(rng, cols, 3))
    return {"A": A, "c": {"inside": p, "perpendicular": e, "neither": p + e}[place], "order": shuffled(rng, PLACES)}


@kind(
    title="Distance to a subspace",
    teaches="The distance is the length of the error: 0 inside the subspace, and all of ‖c‖ perpendicular to it.",
    asks=[
        "Find the distance from a vector to a subspace.",
        "Recognise a vector that lies in a subspace, or is perpendicular to it, and give its projection.",
    ],
    minutes=6,
    givens={
        "A": MatrixGiven("a matrix whose columns span the subspace", rows=MOST_ROWS),
        "c": VectorGiven("the vector whose distance is wanted"),
        "order": order_given(PLACES),
    },
    levels={
        1: [dict(rows=3, cols=1, place="neither", whole=True)],
        2: [dict(rows=m, cols=2, place=place) for m in (3, 4) for place in PLACES],
        3: [dict(rows=5, cols=n, place=place) for n in (2, 3) for place in PLACES],
    },
    draw=draw,
)
def work(A: Matrix, c: Matrix, order: tuple[str, ...]) -> Work:
    require_one_each("c", c, A.rows, "row")
    if is_zero(c):
        raise InputError("c is zero, which lies in every subspace and is perpendicular to it too. Give another vector.")
    w = least_squares(A, c)
    closest = product(A, w)

    def steps(p: Matrix, e: Matrix, place: str) -> Iterator[Text]:
        if place == "perpendicular":
            yield text(
                "Start with $A^T c = <zero>$. The normal equation $A^T A w = A^T c$ is then solved by $w = 0$.",
                zero=product(A.T, c),
            )
        else:
            yield from normal_equation_steps(product(A.T, A), product(A.T, c), w)
        yield text(r"So $$p = Aw = <p> \qquad e = c - p = <e>$$ <meaning>", p=p, e=e, meaning=MEANINGS[place])
        yield distance_step(e)
        yield text("Check: $A^T e = <zero>$, so no point of the subspace is closer than $p$.", zero=product(A.T, e))

    return Work(
        text(r"The subspace is the column space of $A$. How far is $c$ from it? $$A = <A> \qquad c = <c>$$", A=A, c=c),
        [
            Part(
                "p",
                text("Find the point $p$ of the subspace that is closest to $c$."),
                Vector(A.rows),
                closest,
                [Mistake("weights-for-projection", "These are the weights w; the point is Aw.", w, True)],
                points=2,
                advice="The vector c − p must be perpendicular to every column of A.",
            ),
            Part(
                "e",
                text("Find the error $e = c - p$."),
                Vector(A.rows),
                lambda p: tidy(c - p),
                [Mistake(*ERROR_REVERSED, lambda p: tidy(p - c), True)],
            ),
            distance_part(
                text("Find the distance from $c$ to the subspace."),
                Mistake("length-of-projection", "This is ‖p‖; the distance runs from p to c.", lambda p: norm(p)),
            ),
            Part(
                "place",
                text("Which is true?"),
                Choice(arranged(PLACES, order)),
                lambda p: "perpendicular" if is_zero(p) else "inside" if is_zero(c - p) else "neither",
                advice="Look at whether p or e is zero.",
            ),
        ],
        [
            text("The closest point is the projection of $c$. Compute $A^T c$ first."),
            text("Solve $A^T A w = A^T c$, and take $p = Aw$."),
            text("The distance is the length of what is left of $c$ when $p$ is taken away."),
        ],
        steps,
    )
