"""Multiplying out PDP⁻¹, and symmetric matrices with whole eigenvalues."""

from collections.abc import Iterator, Sequence
from random import Random

from sympy import Expr, Matrix, eye

from workbook.algebra import equal, inverse, product
from workbook.errors import InputError
from workbook.model import Mistake
from workbook.text import Math, Text, augmented, factored, math, text
from workbook.topics import _draws
from workbook.topics._steps import row_reduction_steps, small_inverse_step


def similar(P: Matrix, values: Sequence[Expr]) -> Matrix:
    """The matrix whose eigenvectors are the columns of `P`, with these eigenvalues."""
    return product(P, Matrix.diag(*values), inverse(P))


def orders_differ(P: Matrix, values: Sequence[Expr]) -> Mistake:
    advice = "Each diagonal entry of D must belong to the column of P in the same position."
    return Mistake("orders-differ", advice, lambda: similar(P, values[::-1]), incidental=True)


def multiplying_out(P: Matrix, values: Sequence[Expr], result: Math, middle: Math) -> Iterator[Text]:
    """Inverting `P`, and then the product called `result`, whose diagonal factor is called `middle`."""
    undo, D = inverse(P), Matrix.diag(*values)
    if P.rows == 2:
        yield small_inverse_step(P, math("P"))
    else:
        yield text("To invert $P$, row-reduce it beside $I$: $$<M>$$", M=augmented(P, eye(P.rows)))
        yield from row_reduction_steps(P, eye(P.rows))
    yield text(
        r"""Multiplying by $<middle>$ scales each column of $P$. Then multiply by $P^{-1}$:
        $$<result> = (P<middle>)P^{-1} = <PD> \cdot <undo> = <M>$$""",
        middle=middle,
        result=result,
        PD=product(P, D),
        undo=factored(undo),
        M=product(P, D, undo),
    )


def require_symmetric(A: Matrix) -> None:
    if not equal(A, A.T):
        raise InputError("This question needs a symmetric matrix: A must equal its transpose.")


def draw_symmetric(rng: Random, size: int, repeated: bool = False) -> tuple[list[list[int]], list[int]] | None:
    """The rows and eigenvalues of a singular symmetric matrix. Adding a multiple of I moves the eigenvalues."""
    frame = _draws.frame(rng, size)
    if frame is None:
        return None
    count = 1 if repeated else size - 1
    terms = list(zip(_draws.nonzero(rng, count, 5 if size == 2 else 2), frame[:count], strict=True))
    rows = [[sum(t * v[i] * v[j] for t, v in terms) for j in range(size)] for i in range(size)]
    values = [t * _draws.inner(v, v) for t, v in terms] + [0] * (size - count)
    off_diagonal = [abs(rows[i][j]) for i in range(size) for j in range(i)]
    fits = len(set(values)) == count + 1 and 0 < max(off_diagonal) <= (8 if size == 2 else 4)
    return (rows, values) if fits else None


def plus_identity(rows: list[list[int]], shift: int, bound: int) -> Matrix | None:
    """The matrix plus `shift` times I, unless an entry would pass `bound`."""
    moved = [[x + shift * (i == j) for j, x in enumerate(row)] for i, row in enumerate(rows)]
    return Matrix(moved) if all(abs(x) <= bound for row in moved for x in row) else None
