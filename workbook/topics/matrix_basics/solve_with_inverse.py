"""Solving Ax = b with an inverse, and why software does not."""

from collections.abc import Iterator, Sequence
from random import Random

from sympy import Matrix

from workbook.algebra import determinant, inverse, is_zero, product, tidy
from workbook.answers import Array, Choice, MatrixGiven, Vector, VectorGiven, WholeGiven
from workbook.errors import InputError
from workbook.model import Givens, Mistake, Part, Work, kind
from workbook.text import Text, factored, math, ordinal, text
from workbook.topics import _draws
from workbook.topics._options import arranged, order_given, shuffled
from workbook.topics._steps import small_inverse_step

REASONS = {
    "work": "It takes less arithmetic, and round-off usually does less harm",
    "singular": "It finds a unique solution even when the matrix is singular",
    "exact": "It works in exact fractions, so that there is no round-off at all",
    "symmetric": "It takes any matrix, while only symmetric ones have inverses",
}


def draw(rng: Random, size: int, largest_det: int = 1) -> Givens | None:
    if size == 2:
        a, b, c, d = _draws.nonzero(rng, 4, 6)
        if not 0 < abs(a * d - b * c) <= largest_det:
            return None
        A = Matrix([[a, b], [c, d]])
    else:
        A = _draws.unimodular(rng, size, size + 2)
        if _draws.largest(A) > 5 or A.flat().count(0) > size * (size - 2):
            return None
    right = A * Matrix(_draws.nonzero(rng, size, 4))
    givens = {"A": A, "b": right, "entry": rng.randint(1, size), "order": shuffled(rng, REASONS)}
    return givens if _draws.largest(right) <= 15 else None


@kind(
    title="Solve a system with an inverse",
    teaches="If A is invertible, x = A⁻¹b is the only solution of Ax = b, but elimination is the better way to it.",
    asks=[
        "Solve a linear system with the inverse of its matrix.",
        "Say how the solution changes when the right side does.",
        "Say why software should solve a system and not invert its matrix.",
    ],
    minutes=5,
    givens={
        "A": MatrixGiven("an invertible matrix", square=True),
        "b": VectorGiven("the right side of Ax = b"),
        "entry": WholeGiven("which entry of b goes up by 1", 1, 8, default=1),
        "order": order_given(REASONS),
    },
    levels={1: [dict(size=2)], 2: [dict(size=2, largest_det=10), dict(size=3)], 3: [dict(size=4)]},
    draw=draw,
)
def work(A: Matrix, b: Matrix, entry: int, order: Sequence[str]) -> Work:
    n, det = A.rows, determinant(A)
    if b.rows != n:
        raise InputError(f"b must have one entry for each row of A: {n}, not {b.rows}.")
    if entry > n:
        raise InputError(f"entry must be from 1 to {n}, the length of b.")
    if is_zero(det):
        raise InputError("A is singular, so it has no inverse. Ax = b then has either no solution or many.")
    undo = inverse(A)
    # A 2 × 2 inverse is asked for. A larger one is supplied, since finding it is the whole of another kind.
    asked = n == 2
    adjugate = Mistake(
        "determinant-left-out", "Divide by the determinant as well.", lambda: undo * det, incidental=True
    )

    def steps(x: Matrix, change: Matrix) -> Iterator[Text]:
        if asked:
            yield small_inverse_step(A, math("A"))
        yield text(
            "Multiply both sides of $Ax = b$ by $A^{-1}$, on the left: $$x = A^{-1}b = <undo><b> = <x>$$",
            undo=factored(undo),
            b=b,
            x=x,
        )
        yield text(
            """$A^{-1}b$ mixes the columns of $A^{-1}$, with the entries of $b$ as weights. Raising the <nth> weight by
            1 adds the <nth> column to $x$: $$<change>$$""",
            nth=ordinal(entry - 1),
            change=change,
        )
        yield text(
            """Inverting $A$ means solving a system for every column of $I$. `solve` eliminates for $b$ alone, which is
            about a third of the arithmetic, and leaves a smaller residual when $A$ is nearly singular."""
        )
        yield text("Check: $$Ax = <A><x> = <b>$$", A=A, x=x, b=product(A, x))

    return Work(
        text(
            r"Solve $Ax = b$ with the inverse of $A$. $$A = <A> \qquad b = <b>$$<supplied>",
            A=A,
            b=b,
            supplied=() if asked else text("You are told that $$A^{-1} = <undo>$$", undo=undo),
        ),
        [
            *[Part("inverse", text("Find $A^{-1}$."), Array(n, n), undo, [adjugate], points=2)] * asked,
            Part(
                "x",
                text("Find $x$."),
                Vector(n),
                (lambda inverse: product(inverse, b)) if asked else product(undo, b),
                _solution_mistakes(A, undo, b),
                points=2,
            ),
            Part(
                "change",
                text("The <nth> entry of $b$ goes up by 1. What vector is added to $x$?", nth=ordinal(entry - 1)),
                Vector(n),
                (lambda inverse: inverse.col(entry - 1)) if asked else undo.col(entry - 1),
                _change_mistakes(undo, entry - 1),
            ),
            Part(
                "why",
                text("For one large system in NumPy, why is `solve(A, b)` better than `inv(A) @ b`?"),
                Choice(arranged(REASONS, order)),
                "work",
                advice="Finding an inverse means solving one system for each column of I.",
            ),
        ],
        [
            text("What can you multiply both sides by, and on which side, to leave $x$ alone?"),
            text("If $b$ becomes $b + d$, multiply out $A^{-1}(b + d)$."),
        ],
        steps,
    )


def _solution_mistakes(A: Matrix, undo: Matrix, b: Matrix) -> list[Mistake]:
    return [
        Mistake("inverse-left-out", "This is Ab. To undo A, multiply by its inverse.", lambda: product(A, b)),
        Mistake("wrong-side", "Multiply on the left: each row of A⁻¹ times b.", lambda: product(undo.T, b)),
    ]


def _change_mistakes(undo: Matrix, j: int) -> list[Mistake]:
    new_x = "This is the new x. Take the old x from it."
    return [
        Mistake("row-for-column", "A matrix times a vector mixes its columns.", undo.row(j).T),
        Mistake("new-solution-for-change", new_x, lambda x: tidy(x + undo.col(j)), incidental=True),
    ]
