"""Projecting a vector onto a column space."""

from collections.abc import Iterator
from random import Random

from sympy import Matrix

from workbook.algebra import is_zero, norm, product, tidy
from workbook.answers import MOST_ROWS, MatrixGiven, Vector, VectorGiven
from workbook.model import Givens, Mistake, Part, Work, kind
from workbook.text import Text, text
from workbook.topics import _draws
from workbook.topics._normal_equation import (
    normal_equation_parts,
    normal_equation_steps,
    require_one_each,
    separate_weights,
)
from workbook.topics.projection._subspaces import ERROR_REVERSED, spanning


def draw(rng: Random, rows: int, cols: int, rank: int) -> Givens | None:
    A = spanning(rng, rows, cols, rank)
    c = None if A is None else _draws.observations(rng, A)
    return None if c is None else {"A": A, "c": c}


@kind(
    title="Project onto a column space",
    teaches="The closest point of a subspace is the one whose error is perpendicular to it.",
    asks=[
        "Project a vector onto a line.",
        "Project a vector onto a column space: the weights, the projection and the error.",
    ],
    minutes=7,
    givens={
        "A": MatrixGiven("a matrix whose columns span the subspace", rows=MOST_ROWS),
        "c": VectorGiven("the vector to project"),
    },
    levels={
        1: [dict(rows=rows, cols=1, rank=1) for rows in (2, 3)],
        2: [dict(rows=m, cols=n, rank=r) for m, n, r in ((4, 1, 1), (3, 2, 2), (3, 2, 2), (4, 2, 2), (4, 3, 2))],
        3: [dict(rows=m, cols=n, rank=r) for m, n, r in ((5, 2, 2), (4, 3, 3), (5, 3, 3), (5, 3, 2))],
    },
    draw=draw,
)
def work(A: Matrix, c: Matrix) -> Work:
    require_one_each("c", c, A.rows, "row")
    on_line = A.cols == 1
    not_squared = "Divide by the squared length aᵀa, not by the length."
    separately = "Projections onto the columns add up to p only when the columns are perpendicular."

    def steps(AtA: Matrix, Atc: Matrix, w: Matrix, p: Matrix, e: Matrix) -> Iterator[Text]:
        yield from normal_equation_steps(AtA, Atc, w)
        yield text(
            "The projection is the combination of the columns with those weights: $$p = Aw = <A><w> = <p>$$",
            A=A,
            w=w,
            p=p,
        )
        yield text("The error is what is left of $c$: $$e = c - p = <c> - <p> = <e>$$", c=c, p=p, e=e)
        if is_zero(e):
            yield text("The error is zero: $c$ already lies in the column space, and is its own projection.")
        elif is_zero(p):
            yield text("The projection is zero: $c$ is perpendicular to the column space.")
        yield text(
            """Check: $A^T e = <zero>$. The error is perpendicular to every column, so $p$ is the point of the column
            space that is closest to $c$.""",
            zero=product(A.T, e),
        )

    return Work(
        text(
            r"""Project $c$ onto the column space of $A$. The projection is $p = Aw$ and the error is $e = c - p$.
            $$A = <A> \qquad c = <c>$$""",
            A=A,
            c=c,
        ),
        [
            *normal_equation_parts(
                A, c, [Mistake("length-not-squared", not_squared, lambda Atc: tidy(Atc / norm(A)))] * on_line
            ),
            Part(
                "p",
                text("Find the projection $p$."),
                Vector(A.rows),
                lambda w: product(A, w),
                [
                    Mistake(
                        "weights-for-projection",
                        "These are the weights w; the projection is the vector Aw.",
                        lambda w: w,
                    ),
                    Mistake(
                        "inverse-left-out",
                        "This is AAᵀc: the factor (AᵀA)⁻¹ between A and Aᵀ is missing.",
                        lambda Atc: product(A, Atc),
                    ),
                    Mistake(
                        "error-for-projection",
                        "This is the part of c that is perpendicular to the columns, not the part along them.",
                        lambda w: tidy(c - product(A, w)),
                    ),
                    Mistake("length-not-squared", not_squared, lambda Atc: tidy(A * Atc / norm(A)), True)
                    if on_line
                    else Mistake("columns-one-at-a-time", separately, lambda: product(A, separate_weights(A, c))),
                ],
                advice="The vector c − p must be perpendicular to every column of A.",
            ),
            Part(
                "e",
                text("Find the error $e$."),
                Vector(A.rows),
                lambda p: tidy(c - p),
                [Mistake(*ERROR_REVERSED, lambda p: tidy(p - c))],
                advice="The error must be perpendicular to every column of A.",
            ),
        ],
        [
            text("The error must be perpendicular to every column of $A$. That says $A^T(c - Aw) = 0$."),
            text("Solve $A^T A w = A^T c$. It has one unknown for each column."),
            text("The weights are not yet the projection: $p$ has as many entries as $c$."),
        ],
        steps,
    )
