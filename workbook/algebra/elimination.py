"""Row reduction, and what it decides: rank, determinant, inverse and the bases of subspaces."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from sympy import Expr, Matrix, S, eye

from workbook.algebra.closed_forms import tidy
from workbook.algebra.numbers import is_rational, is_zero, over_rationals, workable
from workbook.algebra.vectors import whole
from workbook.errors import InputError


class RowOperation(NamedTuple):
    """Swap `row` with `other`, scale `row` by `factor`, or add `factor` times `other` to `row`."""

    action: Literal["swap", "scale", "add"]
    row: int
    other: int
    factor: Expr


def row_reduction(A: Matrix, width: int | None = None) -> Iterator[tuple[list[RowOperation], Matrix]]:
    """Gauss-Jordan elimination as done by hand: for each pivot, the operations and the matrix after them.

    Pivots are taken from the first `width` columns only, which leaves the right half of an augmented matrix alone.
    """
    rows, top = workable(A).tolist(), 0
    for j in range(A.cols if width is None else width):
        candidates = [i for i in range(top, A.rows) if not is_zero(rows[i][j])]
        if not candidates:
            continue
        # A pivot of 1 or -1 keeps fractions out for as long as possible.
        chosen = min(candidates, key=lambda i: rows[i][j] not in (1, -1))
        operations = []
        if chosen != top:
            rows[top], rows[chosen] = rows[chosen], rows[top]
            operations.append(RowOperation("swap", top, chosen, S.One))
        if not is_zero(rows[top][j] - 1):
            factor = 1 / rows[top][j]
            rows[top] = [factor * x for x in rows[top]]
            operations.append(RowOperation("scale", top, top, factor))
        for i in range(A.rows):
            if i != top and not is_zero(factor := -rows[i][j]):
                rows[i] = [x + factor * y for x, y in zip(rows[i], rows[top], strict=True)]
                operations.append(RowOperation("add", i, top, factor))
        top += 1
        if operations:
            yield operations, Matrix(rows)


def _eliminate(A: Matrix) -> tuple[Matrix, list[int]]:
    """The reduced form, not yet tidied, and its pivot columns."""
    if is_rational(A):
        # Left to itself, SymPy takes longer to choose a method than to reduce a small matrix. These are
        # fraction-free, plain Gauss-Jordan, and fraction-free after clearing denominators.
        M = over_rationals(A)
        reduced, pivots = M.rref(method="FF" if M.domain.is_ZZ else "GJ" if len(A) <= 25 else "CD")
        return reduced.to_Matrix(), list(pivots)
    reduced = [A, *(after for _, after in row_reduction(A))][-1]
    leading = [next((j for j, x in enumerate(row) if not is_zero(x)), None) for row in reduced.tolist()]
    return reduced, [j for j in leading if j is not None]


def rref(A: Matrix) -> tuple[Matrix, list[int]]:
    """The reduced row echelon form and its pivot columns, counted from 0."""
    reduced, pivots = _eliminate(A)
    return tidy(reduced), pivots


def rank(A: Matrix) -> int:
    return len(_eliminate(A)[1])


def determinant(A: Matrix) -> Expr:
    if is_rational(A):
        return (M := over_rationals(A)).domain.to_sympy(M.det())
    if rank(A) < A.rows:
        return S.Zero
    result = S.One
    for operations, _ in row_reduction(A):
        for action, _, _, factor in operations:
            result *= {"swap": -1, "scale": 1 / factor, "add": 1}[action]
    if is_zero(result):  # It would pass for zero, and the matrix for singular.
        raise InputError("This matrix holds a root, and its determinant is too small to work with. Change its units.")
    return tidy(result)


def general_solution(A: Matrix, B: Matrix) -> tuple[Matrix, list[Matrix]]:
    """The solution of AX = B whose free variables are zero, and a basis of the null space.

    Raises ArithmeticError if there is no solution.
    """
    reduced, pivots = _eliminate(A.row_join(B))
    if pivots and pivots[-1] >= A.cols:
        raise ArithmeticError("the system has no solution")
    if len(pivots) == A.cols:
        return tidy(reduced[: A.cols, A.cols :]), []
    solved = dict(zip(pivots, reduced[:, A.cols :].tolist(), strict=False))
    solution = Matrix([solved.get(j, [0] * B.cols) for j in range(A.cols)])
    return tidy(solution), _special_solutions(reduced, pivots, A.cols)


def solve(A: Matrix, B: Matrix) -> Matrix:
    """A solution of AX = B. Raises ArithmeticError if there is none."""
    return general_solution(A, B)[0]


def inverse(A: Matrix) -> Matrix:
    """Raises ArithmeticError if `A` is singular."""
    return solve(A, eye(A.rows))


def column_space(A: Matrix) -> list[Matrix]:
    """A basis: the pivot columns of `A`."""
    return [A[:, j] for j in _eliminate(A)[1]]


def null_space(A: Matrix) -> list[Matrix]:
    """A basis: one vector for each free variable, scaled to whole numbers."""
    return _special_solutions(*_eliminate(A), A.cols)


def _special_solutions(reduced: Matrix, pivots: list[int], unknowns: int) -> list[Matrix]:
    rows = dict(zip(pivots, reduced.tolist(), strict=False))
    return [
        whole(tidy(Matrix([-rows[j][free] if j in rows else int(j == free) for j in range(unknowns)])))
        for free in range(unknowns)
        if free not in rows
    ]
