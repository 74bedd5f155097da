"""The parts that several kinds ask for: the eigenvalues, and a D to go with the student's eigenvectors."""

from collections.abc import Iterator, Sequence

from sympy import Expr, Integer, Matrix, eye

from workbook.algebra import Eigenspace, equal, evaluate, is_zero, rank, tidy, workable
from workbook.answers import Measured, Values
from workbook.answers.arrays import REPEATED_SLACK
from workbook.model import Condition, Mistake, Part
from workbook.text import text
from workbook.topics._rounding import is_near, near_null_vectors


def _echelon_diagonal(A: Matrix) -> list[Expr]:
    """The diagonal after elimination that never scales a row."""
    return list(tidy(workable(A).LUdecomposition(iszerofunc=is_zero)[1].diagonal()))


def eigenvalues_part(A: Matrix, values: list[Expr]) -> Part:
    reduced = "Row operations change the eigenvalues, so solve det(λI − A) = 0 for A as it is given."
    mistakes = [
        (
            "diagonal-entries",
            "The diagonal holds the eigenvalues only when the matrix is triangular.",
            lambda: A.diagonal().flat(),
        ),
        ("signs-reversed", "A factor (λ + a) gives the root −a, so look at your signs again.", [-x for x in values]),
        ("row-reduced-first", reduced, lambda: _echelon_diagonal(A)),
        ("row-reduced-first", reduced, lambda: [Integer(int(i < rank(A))) for i in range(A.rows)]),
    ]
    return Part(
        "eigenvalues",
        text("List the eigenvalues of $A$, each as often as it is repeated."),
        Values(A.rows),
        values,
        [Mistake(*mistake, incidental=True) for mistake in mistakes],
        points=2,
        advice="Eigenvalues add up to the trace and multiply to the determinant.",
    )


def as_worked(A: Matrix, spaces: Sequence[Eigenspace], eigenvalues: Sequence[Expr]) -> Iterator[Eigenspace]:
    """The true eigenspaces, and then the lines that a student finds from their own rounded `eigenvalues`."""
    yield from spaces
    for x in eigenvalues:
        space = min(spaces, key=lambda space: abs(evaluate(x - space.value)))
        if not equal(x, space.value) and is_near(x, space.value):
            for v in near_null_vectors(A - space.value * eye(A.rows), A - x * eye(A.rows)):
                yield space._replace(basis=[v])


def in_same_order(factor: str, A: Matrix, spaces: Sequence[Eigenspace]) -> Condition:
    """That each diagonal entry of D is the eigenvalue of that column of the part called `factor`."""

    def belongs(D: Measured, v: Measured, space: Eigenspace) -> bool:
        slack = REPEATED_SLACK * (space.multiplicity > 1)
        return D.entry_may_be(v.index, v.index, space.value, slack) and v.lies_in(space.basis)

    return Condition(
        lambda D, P, eigenvalues: all(
            any(belongs(D, v, space) for space in as_worked(A, spaces, eigenvalues)) for v in P.columns()
        ),
        f"{factor} and D are in different orders: each diagonal entry must be the eigenvalue of the matching column.",
        pair=factor,
        mistake="orders-differ",
    )
