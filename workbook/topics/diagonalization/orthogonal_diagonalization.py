"""A = QDQᵀ for a symmetric matrix."""

from collections.abc import Iterator
from random import Random

from sympy import Expr, Matrix

from workbook.algebra import Eigenspace, eigenspaces, from_columns, norm, orthogonalize, product, unit
from workbook.answers import Array, Diagonal, MatrixGiven, Measured
from workbook.model import Condition, Givens, Part, Repair, Work, kind
from workbook.text import Text, math, text
from workbook.topics._steps import eigenspace_step, eigenvalue_step
from workbook.topics.diagonalization._factors import draw_symmetric, plus_identity, require_symmetric
from workbook.topics.diagonalization._parts import as_worked, eigenvalues_part, in_same_order

AS_ROWS = Repair(
    "eigenvectors-as-rows",
    "Your eigenvectors are in the rows of Q, and they belong in its columns.",
    lambda Q: Q.T,
    incidental=True,
)


def draw(rng: Random, size: int, repeated: bool = False, rational: bool = False) -> Givens | None:
    if rational:  # the sides of a 3-4-5 triangle are the only small eigenvectors with a whole length
        (a, b), sign = rng.choice(((3, 4), (4, 3), (3, -4), (4, -3))), rng.choice((1, -1))
        A = plus_identity([[sign * a * a, sign * a * b], [sign * a * b, sign * b * b]], -sign * rng.randint(0, 25), 16)
    else:
        drawn = draw_symmetric(rng, size, repeated)
        A = None if drawn is None else plus_identity(drawn[0], rng.randint(-8, 8), 12 if size == 2 else 6)
    return None if A is None else {"A": A}


def orthonormal_eigenvectors(A: Matrix, spaces: list[Eigenspace]) -> list[Condition]:
    def is_eigenvector(v: Measured, eigenvalues: list[Expr]) -> bool:
        return not v.may_be_zero() and any(v.lies_in(space.basis) for space in as_worked(A, spaces, eigenvalues))

    def are_perpendicular(Q: Measured, eigenvalues: list[Expr]) -> bool:
        """Eigenvectors of different eigenvalues are, though rounding the eigenvalues leaves them a little askew."""
        worked = as_worked(A, spaces, eigenvalues)
        return Q.is_orthonormal() or A.rows == len({x.value for x in worked for v in Q.columns() if v.lies_in(x.basis)})

    return [
        Condition(is_eigenvector, "Your {nth} column is not an eigenvector of A.", each_column=True),
        Condition(
            Measured.is_orthonormal,
            "Your {nth} column is an eigenvector, but its length is not 1.",
            each_column=True,
            mistake="not-normalized",
        ),
        Condition(
            are_perpendicular,
            "Your columns are unit eigenvectors, but they are not all perpendicular to each other.",
            mistake="not-orthogonalized",
        ),
    ]


@kind(
    title="Diagonalize a symmetric matrix orthogonally",
    teaches="A symmetric matrix has orthonormal eigenvectors, so A = QDQᵀ with no inverse to find.",
    asks=["Find an orthogonal Q and a diagonal D with A = QDQᵀ, also when an eigenvalue is repeated."],
    minutes=10,
    givens={"A": MatrixGiven("a symmetric matrix", square=True)},
    levels={
        1: [dict(size=2, rational=True)],
        2: [dict(size=2), dict(size=2), dict(size=3, repeated=True)],
        3: [dict(size=3), dict(size=3, repeated=True)],
    },
    draw=draw,
)
def work(A: Matrix) -> Work:
    require_symmetric(A)
    n, spaces = A.rows, eigenspaces(A)
    values = [space.value for space in spaces for _ in space.basis]
    bases = [orthogonalize(space.basis) if len(space.basis) > 1 else space.basis for space in spaces]
    vectors = [v for basis in bases for v in basis]

    def steps(Q: Matrix, D: Matrix) -> Iterator[Text]:
        yield eigenvalue_step(A, values, math("A"))
        for space, basis in zip(spaces, bases, strict=True):
            yield eigenspace_step(A, space.value, space.basis, math("A"))
            if basis != space.basis:
                yield text(
                    r"""These are not perpendicular. Keep the first, and take from each later $v$ its projection
                    $\frac{u \cdot v}{u \cdot u}u$ onto each $u$ already kept. With fractions cleared, that gives
                    $$<basis>$$""",
                    basis=basis,
                )
        yield text(
            r"""A symmetric matrix's eigenvectors for different eigenvalues are already perpendicular. Divide the
            vectors by their lengths, $<lengths>$, to get the columns of $Q$, and put the eigenvalues into $D$ in the
            same order. $$Q = <Q> \qquad D = <D>$$ So $A$ only stretches along perpendicular axes. Another order, or
            the opposite of any column, is just as right.""",
            lengths=[norm(v) for v in vectors],
            Q=Q,
            D=D,
        )
        yield text(r"Check: $$Q^TQ = <I> \qquad AQ = <AQ> = QD$$", I=product(Q.T, Q), AQ=product(A, Q))

    return Work(
        text("Find a diagonal $D$ and an orthogonal $Q$, one with $Q^TQ = I$, such that $A = QDQ^T$. $$A = <A>$$", A=A),
        [
            eigenvalues_part(A, values),
            Part(
                "Q",
                text("Give $Q$."),
                Array(n, n),
                from_columns([unit(v) for v in vectors]),
                [AS_ROWS],
                conditions=orthonormal_eigenvectors(A, spaces),
                points=3,
            ),
            Part(
                "D",
                text("Give $D$ to go with your $Q$."),
                Diagonal(n),
                lambda eigenvalues: Matrix.diag(*eigenvalues),
                conditions=[in_same_order("Q", A, spaces)],
            ),
        ],
        [
            text("Find the eigenvalues, and a basis of each eigenspace, as for any matrix."),
            text("Different eigenspaces are already perpendicular. Within one, you may need Gram–Schmidt."),
            text("Divide each eigenvector by its length before it becomes a column of $Q$."),
        ],
        steps,
    )
