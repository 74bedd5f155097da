"""Bases of the four fundamental subspaces, by elimination."""

from collections.abc import Iterator
from random import Random

from sympy import Integer, Matrix

from workbook.algebra import columns, null_space, rref
from workbook.answers import Basis, MatrixGiven, Number
from workbook.model import Givens, Mistake, Part, Work, kind
from workbook.text import Text, counted, in_words, text
from workbook.topics import _draws
from workbook.topics._steps import row_reduction_steps

ROW_FOR_COLUMN = "You have exchanged the row space and the column space: the column space is spanned by the columns."
WRONG_SIDE = "You have exchanged the two null spaces: the null space solves Ax = 0, and the left null space Aᵀy = 0."
FROM_REDUCED = "Row operations change the column space, so take the pivot columns from A itself."


def draw(rng: Random, rows: int, cols: int, rank: int) -> Givens | None:
    A = _draws.of_rank(rng, rows, cols, rank, 2 if rank > 1 else 3)
    if A is None:
        return None
    if rank < cols and rng.random() < 0.5:  # so that the pivots are not always the first columns
        A = A[:, rng.sample(range(cols), cols)]
    return {"A": A} if all(_draws.largest(v) <= 9 for v in null_space(A.T)) else None


@kind(
    title="The four subspaces by elimination",
    teaches="One row reduction gives the rank, and with it the dimensions of all four subspaces.",
    asks=["Find the rank of a matrix and a basis of each of its four subspaces, by elimination."],
    minutes=9,
    givens={"A": MatrixGiven("any matrix")},
    levels={
        1: [dict(rows=2, cols=n, rank=1) for n in (2, 3)],
        2: [
            dict(rows=m, cols=n, rank=r)
            for m, n, r in ((3, 3, 2), (3, 4, 2), (4, 3, 2), (2, 4, 2), (3, 2, 2), (3, 4, 1))
        ],
        3: [dict(rows=m, cols=n, rank=r) for m, n, r in ((4, 5, 2), (4, 5, 3), (3, 5, 3), (5, 4, 3), (4, 3, 3))],
    },
    draw=draw,
)
def work(A: Matrix) -> Work:
    (m, n), (reduced, pivots) = A.shape, rref(A)
    r = len(pivots)
    column_basis, row_basis = [A[:, j] for j in pivots], columns(reduced[:r, :].T)
    null_basis, left_basis = null_space(A), null_space(A.T)

    def basis_part(name: str, length: int, basis: list[Matrix], *mistakes: Mistake) -> Part:
        space = "the " + name.replace("_", " ")
        return Part(name, text("Give a basis of <space>.", space=space), Basis(length, space), basis, mistakes)

    def steps() -> Iterator[Text]:
        yield from row_reduction_steps(A)
        if r:
            yield text(
                r"""The reduced form has <pivots>, in <columns> <which>, so the rank is <r>. Its rows that are not zero
                are a basis of the row space: $$<rows>$$""",
                pivots=counted(r, "pivot"),
                columns="columns" if r > 1 else "column",
                which=in_words([j + 1 for j in pivots]),
                r=r,
                rows=row_basis,
            )
            yield text(
                "For the column space, take the pivot columns from $A$ itself, not from the reduced form: $$<basis>$$",
                basis=column_basis,
            )
        else:
            yield text("Every entry is zero, so the rank is 0, and the row and column spaces have the empty basis.")
        yield _null_step(text("For the null space, the reduced form of $Ax = 0$"), null_basis)
        yield text(r"For the left null space, reduce the transpose: $$A^T = <T> \to <R>$$", T=A.T, R=rref(A.T)[0])
        yield _null_step(text("The system $A^T y = 0$"), left_basis)
        yield text(
            """Check the dimensions: the row space and null space have $<r> + <a> = <n>$, the number of columns, and the
            column space and left null space have $<r> + <b> = <m>$, the number of rows.""",
            r=r,
            a=len(null_basis),
            b=len(left_basis),
            m=m,
            n=n,
        )

    return Work(
        text(
            """Find the rank of $A$ and a basis of each of its four subspaces. The left null space is the null space of
            $A^T$. If a subspace holds only the zero vector, its basis is empty: answer none. $$A = <A>$$""",
            A=A,
        ),
        [
            Part("rank", text("Find the rank."), Number(), Integer(r), advice="The rank is the number of pivots."),
            basis_part(
                "column_space",
                m,
                column_basis,
                Mistake("columns-of-reduced-matrix", FROM_REDUCED, [reduced[:, j] for j in pivots], r == m),
                Mistake("row-space-for-column-space", ROW_FOR_COLUMN, row_basis),
            ),
            basis_part(
                "row_space", n, row_basis, Mistake("row-space-for-column-space", ROW_FOR_COLUMN, column_basis, True)
            ),
            basis_part("null_space", n, null_basis, Mistake("null-spaces-swapped", WRONG_SIDE, left_basis, True)),
            basis_part("left_null_space", m, left_basis, Mistake("null-spaces-swapped", WRONG_SIDE, null_basis, True)),
        ],
        [
            text("Row-reduce $A$. The number of pivots is the rank $r$."),
            text("Row operations keep the row space and the null space, but they change the column space."),
            text("The null space has dimension $<n> - r$, and the left null space $<m> - r$.", m=m, n=n),
        ],
        steps,
    )


def _null_step(equation: Text, basis: list[Matrix]) -> Text:
    if not basis:
        return text(
            "<equation> has no free variable, so only the zero vector solves it, and the basis is empty.",
            equation=equation,
        )
    return text(
        """<equation> has <free>. Set <each> to 1<others>, solve for the pivot variables, and clear any fractions:
        $$<basis>$$""",
        equation=equation,
        free=counted(len(basis), "free variable"),
        each="each in turn" if len(basis) > 1 else "it",
        others=" and the others to 0" * (len(basis) > 1),
        basis=basis,
    )
