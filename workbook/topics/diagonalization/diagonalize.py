"""Eigenvalues, and the factors of A = PDP⁻¹."""

from collections.abc import Iterator
from random import Random

from sympy import Matrix

from workbook.algebra import Eigenspace, eigenspaces, from_columns, is_real, product, tidy
from workbook.answers import Array, Diagonal, MatrixGiven, Measured
from workbook.model import Condition, Givens, Mistake, Part, Repair, Work, kind
from workbook.text import Text, counted, math, text
from workbook.topics import _draws
from workbook.topics._steps import eigenspace_step, eigenvalue_step
from workbook.topics.diagonalization._parts import as_worked, eigenvalues_part, in_same_order


def draw(rng: Random, size: int, spectrum: str, lone_row: bool = False) -> Givens | None:
    values = rng.sample(range(-4, 7) if size == 2 else range(-3, 5), size)
    if spectrum != "distinct":
        values[1 if spectrum == "defective" else -1] = values[0]
    A = _draws.with_eigenvalues(rng, values, spectrum == "defective", lone_row)
    return None if A is None else {"A": A}


REPEATED_MEANS_DEFECTIVE = Mistake(
    "repeated-means-defective",
    "A repeated eigenvalue is not enough to decide: count its independent eigenvectors.",
    None,
)
MISPLACED = [
    Repair(
        "eigenvectors-as-rows", "Your eigenvectors are in the rows of P, and they belong in its columns.", lambda P: P.T
    ),
    Repair(
        "inverse-for-p",
        "This is P⁻¹: in A = PDP⁻¹ the eigenvectors are the columns of the left factor.",
        lambda P: P.inv(),
    ),
]


def eigenvector_basis(A: Matrix, spaces: list[Eigenspace]) -> list[Condition]:
    return [
        Condition(
            lambda v: not v.may_be_zero(),
            "Your {nth} column is zero, and an eigenvector never is.",
            each_column=True,
            mistake="zero-vector",
        ),
        Condition(
            lambda v, eigenvalues: any(v.lies_in(space.basis) for space in as_worked(A, spaces, eigenvalues)),
            "Your {nth} column is not an eigenvector of A.",
            each_column=True,
        ),
        Condition(Measured.is_independent, "Your columns are eigenvectors, but not independent, so P has no inverse."),
    ]


@kind(
    title="Diagonalize a matrix",
    teaches="A = PDP⁻¹ exists exactly when there is a basis of eigenvectors.",
    asks=[
        "Find the eigenvalues of a matrix.",
        "Find P and D with A = PDP⁻¹.",
        "Decide whether a matrix is diagonalizable.",
    ],
    minutes=8,
    givens={"A": MatrixGiven("a square matrix", square=True)},
    levels={
        1: [dict(size=2, spectrum="distinct")],
        2: [dict(size=2, spectrum=spectrum) for spectrum in ("distinct", "defective")]
        + [dict(size=3, spectrum=spectrum, lone_row=True) for spectrum in ("distinct", "repeated", "defective")],
        3: [
            dict(size=3, spectrum=spectrum)
            for spectrum in ("distinct", "distinct", "repeated", "defective", "defective")
        ],
    },
    draw=draw,
)
def work(A: Matrix) -> Work:
    n, spaces = A.rows, eigenspaces(A)
    values = [space.value for space in spaces for _ in range(space.multiplicity)]
    vectors = [v for space in spaces for v in space.basis]
    exists = len(vectors) == n
    repeats = [REPEATED_MEANS_DEFECTIVE] * (exists and len(spaces) < n)

    def steps(P: Matrix | None, D: Matrix | None) -> Iterator[Text]:
        yield eigenvalue_step(A, values, math("A"))
        if not all(map(is_real, values)):
            yield text("An eigenvalue that is not real has no real eigenvector, so there is no real pair $P$, $D$.")
        elif P is None:
            short = next(space for space in spaces if len(space.basis) < space.multiplicity)
            yield eigenspace_step(A, short.value, short.basis, math("A"))
            yield text(
                r"""The eigenvalue $<value>$ occurs <times> but has only <vectors>. There are too few eigenvectors to
                fill an invertible $P$: the matrix is defective, and cannot be diagonalized.""",
                value=short.value,
                times=counted(short.multiplicity, "time"),
                vectors=counted(len(short.basis), "independent eigenvector"),
            )
        else:
            yield from (eigenspace_step(A, space.value, space.basis, math("A")) for space in spaces)
            yield text(
                r"""That makes a full set of independent eigenvectors. They are the columns of $P$, and their
                eigenvalues go into $D$ in the same order. Another order or scaling is just as right.
                $$P = <P> \qquad D = <D>$$""",
                P=P,
                D=D,
            )
            yield text("Check, with no need for $P^{-1}$: $$AP = <AP> = PD$$", AP=product(A, P))
            return
        yield text(
            "Check: the eigenvalues add up to $<trace>$, as the diagonal entries of $A$ do.", trace=tidy(A.trace())
        )

    return Work(
        text(
            """Find the eigenvalues of $A$, and if possible a real invertible $P$ and a real diagonal $D$ with
            $A = PDP^{-1}$. $$A = <A>$$""",
            A=A,
        ),
        [
            eigenvalues_part(A, values),
            Part(
                "P",
                text("Give $P$, or none if $A$ cannot be diagonalized."),
                Array(n, n, or_none=True),
                from_columns(vectors) if exists else None,
                [*MISPLACED, *repeats],
                conditions=eigenvector_basis(A, spaces),
                points=3,
            ),
            Part(
                "D",
                text("Give $D$ to go with your $P$, or none."),
                Diagonal(n, or_none=True),
                lambda eigenvalues: Matrix.diag(*eigenvalues) if exists else None,
                repeats,
                conditions=[in_same_order("P", A, spaces)],
            ),
        ],
        [
            text(r"The eigenvalues are the solutions of $\det(\lambda I - A) = 0$."),
            text(r"For each eigenvalue, row-reduce $A - \lambda I$. Each free variable gives one eigenvector."),
            text("$P$ needs <n> independent eigenvectors as its columns. Count how many you have.", n=n),
        ],
        steps,
    )
