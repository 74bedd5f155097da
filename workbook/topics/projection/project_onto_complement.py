"""Splitting a vector between a subspace and its orthogonal complement, and naming the complement."""

from collections.abc import Iterator
from random import Random

from sympy import Integer, Matrix

from workbook.algebra import least_squares, product, rank, tidy
from workbook.answers import Choice, MatrixGiven, Number, OptionGiven, Vector, VectorGiven
from workbook.model import Givens, Mistake, Part, Work, kind
from workbook.text import Text, math, text
from workbook.topics import _draws
from workbook.topics._normal_equation import normal_equation_steps, require_one_each
from workbook.topics._options import arranged, order_given, shuffled
from workbook.topics.projection._subspaces import spanning

SUBSPACES = {
    "column-space": text("the column space of $A$"),
    "row-space": text("the row space of $A$"),
    "null-space": text("the null space of $A$"),
    "left-null-space": text("the left null space of $A$"),
}


def draw(rng: Random, length: int, count: int, rank: int) -> Givens | None:
    A = spanning(rng, length, count, rank)
    c = None if A is None else _draws.observations(rng, A)
    if A is None or c is None:
        return None
    span = rng.choice(("columns", "rows"))
    return {"A": A if span == "columns" else A.T, "c": c, "span": span, "order": shuffled(rng, SUBSPACES)}


@kind(
    title="Project onto the orthogonal complement",
    teaches="The projection onto the complement is the error c − p, and the complement is a null space.",
    asks=[
        "Project a vector onto the orthogonal complement of a subspace.",
        "Say which of the four subspaces holds the error of a projection.",
    ],
    minutes=6,
    givens={
        "A": MatrixGiven("a matrix whose columns, or rows, span the subspace"),
        "c": VectorGiven("the vector to project"),
        "span": OptionGiven("what spans the subspace", ("columns", "rows"), default="columns"),
        "order": order_given(SUBSPACES),
    },
    levels={
        1: [dict(length=3, count=1, rank=1)],
        2: [dict(length=m, count=n, rank=r) for m, n, r in ((3, 2, 2), (4, 2, 2), (4, 2, 2), (4, 2, 1))],
        3: [dict(length=m, count=n, rank=r) for m, n, r in ((5, 2, 2), (4, 3, 2), (5, 3, 3))],
    },
    draw=draw,
)
def work(A: Matrix, c: Matrix, span: str, order: tuple[str, ...]) -> Work:
    by_rows = span == "rows"
    B = A.T if by_rows else A
    require_one_each("c", c, B.rows, "column" if by_rows else "row")
    w, r = least_squares(B, c), rank(B)
    inside = product(B, w)
    complement, other = ("null-space", "left-null-space") if by_rows else ("left-null-space", "null-space")
    test = math("Ae") if by_rows else math("A^T e")

    def steps(p: Matrix, e: Matrix) -> Iterator[Text]:
        if by_rows:
            yield text("The method works on columns, so put the rows of $A$ in the columns of $$B = A^T = <B>$$", B=B)
        yield from normal_equation_steps(product(B.T, B), product(B.T, c), w, math("B" if by_rows else "A"))
        yield text("The projection onto $S$ is $$p = <B><w> = <p>$$", B=B, w=w, p=p)
        yield text(r"What is left is the projection onto $S^\perp$: $$e = c - p = <c> - <p> = <e>$$", c=c, p=p, e=e)
        yield text(
            r"""A vector $e$ is perpendicular to all the <span> exactly when $<test> = 0$, so $S^\perp$ is <space>. The
            dimension of $S$ is the rank, <r>, which leaves $<m> - <r> = <rest>$ for $S^\perp$.""",
            span=span,
            test=test,
            space=SUBSPACES[complement],
            r=r,
            m=B.rows,
            rest=B.rows - r,
        )
        yield text(r"Check: $<test> = <zero>$, so $e$ does lie in $S^\perp$.", test=test, zero=product(B.T, e))

    return Work(
        text(
            r"""$S$ is the subspace spanned by the <span> of $A$, and $S^\perp$ is its orthogonal complement.
            $$A = <A> \qquad c = <c>$$""",
            span=span,
            A=A,
            c=c,
        ),
        [
            Part(
                "p",
                text("Find the projection $p$ of $c$ onto $S$."),
                Vector(B.rows),
                inside,
                [Mistake("weights-for-projection", "These are the weights; p is the combination that they make.", w)],
                points=2,
                advice=f"The vector c − p must be perpendicular to all the {span} of A.",
            ),
            Part(
                "e",
                text(r"Find the projection $e$ of $c$ onto $S^\perp$."),
                Vector(B.rows),
                lambda p: tidy(c - p),
                [
                    Mistake("error-reversed", "This is p − c, but p and e must add up to c.", lambda p: tidy(p - c)),
                    Mistake("complement", "This is the projection onto S itself.", lambda p: p),
                ],
            ),
            Part(
                "subspace",
                text("Which subspace holds $e$, whatever the entries of $A$ and $c$ are?"),
                Choice(arranged(SUBSPACES, order)),
                complement,
                [Mistake("null-spaces-swapped", "Ax = 0 makes x perpendicular to the rows, not the columns.", other)],
            ),
            Part(
                "dimension",
                text(r"Find the dimension of $S^\perp$."),
                Number(),
                Integer(B.rows - r),
                advice="The dimensions of S and its complement add up to the number of entries of c.",
            ),
        ],
        [
            text(r"Every vector is the sum of its projections onto $S$ and onto $S^\perp$."),
            text("Write “$e$ is perpendicular to all the <span> of $A$” as one matrix equation.", span=span),
        ],
        steps,
    )
