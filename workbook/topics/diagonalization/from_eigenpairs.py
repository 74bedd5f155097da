"""The matrix that has given eigenvalues and eigenvectors."""

from collections.abc import Iterator
from random import Random

from sympy import Expr, Matrix

from workbook.algebra import columns, inverse, product, rank
from workbook.answers import Array, MatrixGiven, VectorGiven
from workbook.errors import InputError
from workbook.model import Givens, Mistake, Part, Work, kind
from workbook.text import Table, Text, coordinates, math, text
from workbook.topics import _draws
from workbook.topics.diagonalization._factors import multiplying_out, orders_differ, similar


def draw(rng: Random, size: int, whole: bool, steps: int = 3) -> Givens | None:
    if whole:
        P = _draws.unimodular(rng, size, steps)
        if _draws.largest(P) > 7 - size or P.flat().count(0) > size * (size - 2):
            return None
    else:
        a, b, c, d = _draws.nonzero(rng, 4, 3)
        if not 1 < abs(a * d - b * c) <= 5:
            return None
        P = Matrix([[a, b], [c, d]])
    return {"vectors": P, "values": Matrix(rng.sample(range(-4, 7) if size == 2 else range(-2, 4), size))}


@kind(
    title="Rebuild a matrix from its eigenvectors",
    teaches="A basis of eigenvectors and their eigenvalues fix the matrix: it is PDP⁻¹.",
    asks=["Find the matrix that has given eigenvalues and eigenvectors."],
    minutes=6,
    givens={
        "vectors": MatrixGiven("a square matrix whose columns are the eigenvectors", square=True),
        "values": VectorGiven("their eigenvalues, in the same order"),
    },
    levels={
        1: [dict(size=2, whole=True)],
        2: [dict(size=2, whole=False), dict(size=3, whole=True, steps=4)],
        3: [dict(size=3, whole=True, steps=6)],
    },
    draw=draw,
)
def work(vectors: Matrix, values: Matrix) -> Work:
    P, n, D = vectors, vectors.rows, Matrix.diag(*values)
    if values.rows != n:
        raise InputError(f"There must be one eigenvalue for each eigenvector: {n}, not {values.rows}.")
    if rank(P) < n:
        raise InputError("The eigenvectors must be independent, or they do not fix a matrix.")
    undo = inverse(P)
    as_rows = Mistake("eigenvectors-as-rows", "The eigenvectors belong in the columns of P.", undo.T, incidental=True)

    def steps(A: Matrix) -> Iterator[Text]:
        yield text(
            r"""Side by side, the equations $Av = \lambda v$ say that $AP = PD$. So $A = PDP^{-1}$, with
            $$P = <P> \qquad D = <D>$$""",
            P=P,
            D=D,
        )
        yield from multiplying_out(P, values.flat(), math("A"), math("D"))
        yield text(
            "Check: $A$ multiplies the first eigenvector by its eigenvalue, $<x>$. $$<A><v> = <Av>$$",
            x=values[0],
            A=A,
            v=P.col(0),
            Av=product(A, P.col(0)),
        )

    pairs = [[x, coordinates(v)] for x, v in zip(values, columns(P), strict=True)]
    return Work(
        text(
            """A matrix $A$ has these eigenvalues and eigenvectors. Let $P$ hold the eigenvectors, exactly as listed and
            in this order, so that $A = PDP^{-1}$ with $D$ diagonal. <table>""",
            table=Table([["Eigenvalue", "Eigenvector"], *pairs]),
        ),
        [
            Part(
                "P_inverse",
                text("Find $P^{-1}$."),
                Array(n, n),
                undo,
                [as_rows],
                points=2,
                advice="P times its inverse must be I.",
            ),
            Part(
                "A",
                text("Find $A$."),
                Array(n, n),
                lambda P_inverse: product(P, D, P_inverse),
                _product_mistakes(P, values.flat()),
                points=2,
                advice="A times each eigenvector must be that vector times its eigenvalue.",
            ),
        ],
        [
            text("The eigenvectors are the columns of $P$. The eigenvalues go into $D$ in the same order."),
            text("Find $PD$ by scaling each column of $P$, and then multiply by $P^{-1}$ on the right."),
        ],
        steps,
    )


def _product_mistakes(P: Matrix, values: list[Expr]) -> list[Mistake]:
    exchanged = "P and its inverse have changed places: the eigenvectors are the columns of the left factor."
    as_rows = "The eigenvectors belong in the columns of P, not in its rows."
    transposed = "The transpose of P is its inverse only when its columns are orthonormal."
    return [
        Mistake("inverse-for-p", exchanged, lambda: similar(inverse(P), values), incidental=True),
        orders_differ(P, values),
        Mistake("eigenvectors-as-rows", as_rows, lambda: similar(P.T, values), incidental=True),
        Mistake("transpose-for-inverse", transposed, lambda: product(P, Matrix.diag(*values), P.T)),
    ]
