"""The matrix that projects onto a column space."""

from collections.abc import Iterator
from random import Random

from sympy import Matrix, eye

from workbook.algebra import (
    columns,
    determinant,
    dot,
    from_columns,
    inverse,
    norm,
    product,
    projection_matrix,
    rref,
    tidy,
)
from workbook.answers import MOST_ROWS, Array, MatrixGiven
from workbook.model import Givens, Mistake, Part, Work, kind
from workbook.text import Text, factored, in_words, math, text
from workbook.topics.projection._subspaces import spanning


def draw(rng: Random, rows: int, cols: int, rank: int) -> Givens | None:
    A = spanning(rng, rows, cols, rank)
    return None if A is None or not 1 < determinant(A[:, :rank].T * A[:, :rank]) <= 35 else {"A": A}


@kind(
    title="Find a projection matrix",
    teaches="P = A(AᵀA)⁻¹Aᵀ needs independent columns; otherwise use a basis of the column space.",
    asks=[
        "Find the matrix that projects onto a column space.",
        "Find a projection matrix when the columns are dependent.",
    ],
    minutes=6,
    givens={"A": MatrixGiven("a matrix whose columns span the subspace", rows=MOST_ROWS)},
    levels={
        1: [dict(rows=rows, cols=1, rank=1) for rows in (2, 3)],
        2: [
            dict(rows=m, cols=n, rank=r)
            for m, n, r in ((4, 1, 1), (3, 2, 2), (3, 2, 2), (4, 2, 2), (3, 3, 2), (3, 2, 1))
        ],
        3: [dict(rows=m, cols=n, rank=r) for m, n, r in ((4, 2, 2), (5, 2, 2), (4, 3, 2))],
    },
    draw=draw,
)
def work(A: Matrix) -> Work:
    m, P = A.rows, projection_matrix(A)

    def sum_over_lines() -> Matrix:
        scaled = from_columns([a / dot(a, a) for a in columns(A)])
        return product(scaled, A.T)

    mistakes = [
        Mistake(
            "inverse-left-out",
            "This is AAᵀ, which projects only when the columns are orthonormal.",
            lambda: product(A, A.T),
        ),
        Mistake(
            "complement",
            "This projects onto the vectors perpendicular to the columns, not onto their span.",
            lambda: tidy(eye(m) - P),
        ),
        Mistake(
            "length-not-squared",
            "Divide aaᵀ by the squared length aᵀa, not by the length.",
            lambda: product(A / norm(A), A.T),
        )
        if A.cols == 1
        else Mistake(
            "columns-one-at-a-time",
            "Projections onto the columns add up to P only when the columns are perpendicular.",
            sum_over_lines,
        ),
    ]

    return Work(
        text(
            """Find the matrix $P$ for which $Pc$ is the orthogonal projection of any $c$ onto the column space of
            $$A = <A>$$""",
            A=A,
        ),
        [
            Part(
                "P",
                text("Give $P$."),
                Array(m, m),
                P,
                mistakes,
                points=4,
                advice="A projection matrix is symmetric, and PA = A.",
            )
        ],
        [
            text("First ask whether the columns are independent. If not, drop columns until they are."),
            text("With independent columns, $p = Aw$ and $w = (A^T A)^{-1} A^T c$. Put the two together."),
        ],
        lambda P: _steps(A, P),
    )


def _steps(A: Matrix, P: Matrix) -> Iterator[Text]:
    reduced, pivots = rref(A)
    if not pivots:
        yield text("Every column is zero, so the column space holds only the zero vector, and $P = <P>$.", P=P)
        yield text("Check: $P$ sends every vector to zero, and $P^2 = P = P^T$.")
        return
    C, name = A[:, pivots], math("A")
    if len(pivots) < A.cols:
        name = math("C")
        yield text(
            r"""The columns are dependent, so $A^T A$ has no inverse. Row reduction finds <pivots> <which>, so keep
            only <those>. The column space stays the same. $$A \to <reduced> \qquad C = <C>$$""",
            pivots="pivots in columns" if len(pivots) > 1 else "a pivot in column",
            which=in_words([j + 1 for j in pivots]),
            those="those columns of the original matrix" if len(pivots) > 1 else "that column of the original matrix",
            reduced=reduced,
            C=C,
        )
    gram = product(C.T, C)
    if C.cols == 1:
        yield text(
            r"""With one column, $<C>^T <C> = <n>$ is a number, so
            $$P = \frac{<C><C>^T}{<C>^T <C>} = \frac{1}{<n>} <outer>$$""",
            C=name,
            n=gram[0],
            outer=product(C, C.T),
        )
    else:
        yield text(
            r"""The columns of $<C>$ are independent, so $<C>^T <C>$ has an inverse:
            $$<C>^T <C> = <gram> \qquad (<C>^T <C>)^{-1} = <inverse>$$""",
            C=name,
            gram=gram,
            inverse=factored(inverse(gram)),
        )
        yield text(
            r"""Multiply from the right:
            $$(<C>^T <C>)^{-1} <C>^T = <right> \qquad P = <C>(<C>^T <C>)^{-1} <C>^T = <P>$$""",
            C=name,
            right=factored(product(inverse(gram), C.T)),
            P=factored(P),
        )
    yield text(
        """Check: $P$ is symmetric, it leaves each column of $A$ as it is, and its trace is $<trace>$, the dimension
        of the column space.""",
        trace=tidy(P.trace()),
    )
