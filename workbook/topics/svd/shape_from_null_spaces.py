"""What the two null spaces say about a matrix that is not shown."""

from collections.abc import Iterator
from random import Random

from sympy import Integer, Matrix, zeros

from workbook.algebra import columns, null_space, rank, rref
from workbook.answers import Basis, MatrixGiven, Number, Shape
from workbook.errors import InputError
from workbook.model import Givens, Mistake, Part, Work, kind
from workbook.text import Text, counted, text
from workbook.topics import _draws

HOW_LISTED = "vectors typed as (1, 2, 3), (0, 1, 1), or the columns of a matrix; it may be a zero vector"
SWAPPED = "For Ax to be defined, x needs an entry for each column of A."
DEPENDENT = "The vectors listed need not be independent: find the dimension that they span."
COLUMN_SPACE = "This is the column space, which is the complement of the left null space."


def _spanning(rng: Random, length: int, dimension: int, spare: bool = False) -> Matrix | None:
    """Columns that span a subspace. A `spare` one is a combination of the others."""
    if not dimension:
        return zeros(length, 1)
    return _draws.of_rank(rng, length, dimension + spare, dimension, 3 if dimension == 1 else 2)


def draw(rng: Random, rows: int, cols: int, rank: int, spare: bool = False) -> Givens | None:
    null, left = _spanning(rng, cols, cols - rank, spare), _spanning(rng, rows, rows - rank)
    if null is None or left is None or any(_draws.largest(v) > 9 for v in null_space(null.T)):
        return None
    return {"null_vectors": null, "left_null_vectors": left}


@kind(
    title="Shape and rank from the null spaces",
    teaches="Null vectors have n entries and left null vectors m, and either dimension gives the rank.",
    asks=["Find the shape, rank and row space of a matrix from its null space and left null space."],
    minutes=4,
    givens={
        "null_vectors": MatrixGiven(f"what spans the null space: {HOW_LISTED}"),
        "left_null_vectors": MatrixGiven(f"what spans the left null space: {HOW_LISTED}"),
    },
    levels={
        1: [dict(rows=2, cols=3, rank=2), dict(rows=3, cols=2, rank=1), dict(rows=2, cols=3, rank=1)],
        2: [
            dict(rows=m, cols=n, rank=r, spare=spare)
            for m, n, r, spare in (
                (4, 3, 2, False),
                (3, 4, 2, False),
                (3, 4, 3, False),
                (5, 3, 2, True),
                (2, 3, 1, True),
                (2, 4, 2, True),
            )
        ],
        3: [dict(rows=m, cols=n, rank=r, spare=True) for m, n, r in ((4, 5, 3), (5, 4, 2), (3, 5, 2))],
    },
    draw=draw,
)
def work(null_vectors: Matrix, left_null_vectors: Matrix) -> Work:
    N, left = _in_rows(null_vectors, left_null_vectors)
    m, n, nullity, left_nullity = left.cols, N.cols, rank(N), rank(left)
    r, row_basis = n - nullity, null_space(N)
    if r != m - left_nullity:
        raise InputError(
            f"No matrix has both. The null space makes the rank {n} − {nullity} = {r}, "
            f"and the left null space makes it {m} − {left_nullity} = {m - left_nullity}. In a matrix or a nested "
            "list, each column is taken as a vector."
        )

    def steps() -> Iterator[Text]:
        yield text(
            r"""In $Ax = 0$ the vector $x$ has an entry for each column, and in $A^T y = 0$ the vector $y$ has one for
            each row. So $A$ is $<m> \times <n>$.""",
            m=m,
            n=n,
        )
        yield text(
            r"""Put the null vectors in the rows of $N$, and row-reduce: $$N = <N> \to <R>$$ With <pivots>, the null
            space has dimension <nullity>. So the rank of $A$ is $<n> - <nullity> = <r>$.""",
            N=N,
            R=rref(N)[0],
            pivots=counted(nullity, "pivot"),
            nullity=nullity,
            n=n,
            r=r,
        )
        yield text(
            "The row space is all that is perpendicular to the null space, so solve $Nx = 0$. <basis>",
            basis=text("Each free variable gives one vector of a basis: $$<basis>$$", basis=row_basis)
            if r
            else "No variable is free, so the basis is empty.",
        )
        yield text(
            "Check: the left null space has dimension <left>, which gives the same rank, $<m> - <left> = <r>$.",
            left=left_nullity,
            m=m,
            r=r,
        )

    swapped = Mistake("null-spaces-swapped", SWAPPED, (n, m))
    return Work(
        text(
            "The null space of a matrix $A$ <null> Its left null space, the null space of $A^T$, <left>",
            null=_described(N, nullity),
            left=_described(left, left_nullity),
        ),
        [
            Part("shape", text("Give the shape of $A$."), Shape(), (m, n), [swapped]),
            Part(
                "rank",
                text("Find the rank of $A$."),
                Number(),
                Integer(r),
                [
                    Mistake("dependent-vectors-counted", DEPENDENT, Integer(n - N.rows), True),
                    Mistake("nullity-for-rank", "This is the dimension of the null space.", Integer(nullity), True),
                ],
            ),
            Part(
                "row_space",
                text("Give a basis of the row space of $A$."),
                Basis(n, "the row space", length_is_asked=True),
                row_basis,
                [Mistake("row-space-for-column-space", COLUMN_SPACE, lambda: null_space(left), True)],
                points=2,
            ),
        ],
        [
            text("How many entries must $x$ have for $Ax$ to make sense? And $y$, for $A^T y$?"),
            text("The rank and the dimension of the null space add up to the number of columns."),
            text("$Ax = 0$ says that $x$ is perpendicular to every row of $A$."),
        ],
        steps,
    )


def _in_rows(null_vectors: Matrix, left_null_vectors: Matrix) -> tuple[Matrix, Matrix]:
    """Both with a vector in each row. One vector by itself may have been typed either way up."""
    N, left = (M if M.rows == 1 else M.T for M in (null_vectors, left_null_vectors))
    if N.rows > N.cols and left.rows > left.cols:  # typed in rows, they could pass for those of another matrix
        raise InputError(
            "Each column of a matrix is taken as a vector, which here gives more vectors than each has entries. "
            "List the vectors as (1, 2, 3), (0, 1, 1), and leave out any that the others span."
        )
    return N, left


def _described(vectors: Matrix, dimension: int) -> Text:
    if not dimension:
        return text("holds only $$<zero>$$", zero=zeros(vectors.cols, 1))
    return text("is spanned by $$<vectors>$$", vectors=columns(vectors.T))
