"""The parts that ask for U and V, where any pair that makes an SVD is right."""

from sympy import Expr, Matrix, S

from workbook.algebra import SVD, eigenspace, null_space, sign, workable
from workbook.answers import Array, Measured
from workbook.model import Condition, Part, Repair
from workbook.text import text
from workbook.topics._rounding import is_near
from workbook.topics.svd._factors import rank_of

# Dividing by a small σ magnifies the rounding of v. Past this, Av/σ is no longer a singular vector in any sense.
MOST_DRIFT = 0.05
SWAPPED = "U and V are swapped: V holds the eigenvectors of AᵀA, and U those of AAᵀ."
U_IN_ROWS = "Your singular vectors are in the rows of U, and they belong in its columns."
V_IN_ROWS = "This is Vᵀ: the right singular vectors are the columns of V."
NOT_ORTHONORMAL = "The columns must be perpendicular to each other, and each of length 1."
NOT_LEFT = "Your {nth} column is not a left singular vector for the singular value in that place."
NOT_RIGHT = "Your {nth} column is not an eigenvector of AᵀA for the singular value in that place."
SIGNS_DIFFER = (
    "Your U and V do not go together in their {nth} columns: Av must be σu, so choose v and let it decide u, sign and "
    "all."
)


def _at(values: Matrix, i: int) -> Expr:
    """The singular value that goes with column `i` of U or V. Past the end of the diagonal it is 0."""
    return values[i] if i < len(values) else S.Zero


def _worked_from_V(A: Matrix, values: list[Expr]) -> list[Condition]:
    """That each u is Av/σ for the student's own rounded v, and the columns past the rank are right as they stand."""
    r = rank_of(values)

    def is_image(u: Measured, typed_V: Measured, singular_values: Matrix) -> bool:
        if u.index >= r:
            return u.lies_in(null_space(A.T))
        images = (typed_V.column(u.index).mapped_by(workable(A) / x[u.index]) for x in (singular_values, values))
        return any(max(image.error) <= MOST_DRIFT and u.agrees(image.as_exact()) for image in images)

    def rest_is_orthonormal(typed_U: Measured) -> bool:
        return r == A.rows or typed_U.T.mapped_by(Matrix.eye(A.rows)[r:, :]).T.is_orthonormal()

    return [Condition(is_image, NOT_LEFT, each_column=True, pair="V"), Condition(rest_is_orthonormal, NOT_ORTHONORMAL)]


def vector_parts(A: Matrix, factors: SVD, gram: Matrix, outer: Matrix) -> list[Part]:
    """`gram` is AᵀA and `outer` is AAᵀ. Each condition takes the student's singular values, for follow-through."""
    U, V, r = factors.U, factors.V, rank_of(factors.values)

    def unrounded(values: Matrix, i: int) -> Expr:
        return factors.values[i] if i < r and is_near(values[i], factors.values[i]) else _at(values, i)

    def rounded_by(values: Matrix, i: int) -> Expr:
        """The factor by which the student rounded σ, and so by which their u = Av/σ is too short."""
        sigma = unrounded(values, i)
        return S.One if sigma == _at(values, i) else values[i] / sigma

    def belongs(column: Measured, M: Matrix, values: Matrix) -> bool:
        meant = {_at(values, column.index), unrounded(values, column.index)}
        return any(column.lies_in(eigenspace(M, sigma**2)) for sigma in meant)

    def is_orthonormal(typed_U: Measured, singular_values: Matrix) -> bool:
        restored = Matrix.diag(*(rounded_by(singular_values, u.index) for u in typed_U.columns()))
        return typed_U.T.mapped_by(restored).T.is_orthonormal()

    def signs_agree(v: Measured, typed_U: Measured, singular_values: Matrix) -> bool:
        # UVᵀ over the first r columns carries each v to its u, however small its singular value is.
        carry, side = workable(U[:, :r]) * workable(V[:, :r]).T, sign(_at(singular_values, v.index))
        u = v.mapped_by(carry * (side / rounded_by(singular_values, v.index)))
        return side == 0 or u.agrees(typed_U.column(v.index))

    left = [
        Condition(lambda u, singular_values: belongs(u, outer, singular_values), NOT_LEFT, each_column=True),
        Condition(is_orthonormal, NOT_ORTHONORMAL),
    ]
    right = [
        Condition(lambda v, AtA, singular_values: belongs(v, AtA, singular_values), NOT_RIGHT, each_column=True),
        Condition(Measured.is_orthonormal, NOT_ORTHONORMAL),
    ]
    signs = Condition(signs_agree, SIGNS_DIFFER, each_column=True, pair="U", mistake="signs-chosen-separately")
    return [
        Part(
            "U",
            text("Give the full, square $U$. It is easiest to find $V$ first."),
            Array(*U.shape),
            U,
            [
                Repair("u-and-v-swapped", SWAPPED, conditions=right),
                Repair("transposed", U_IN_ROWS, lambda U: U.T, incidental=True),
            ],
            conditions=left,
            points=3,
            from_later=_worked_from_V(A, factors.values),
        ),
        Part(
            "V",
            text("Give $V$ itself, not $V^T$, to go with your $U$."),
            Array(*V.shape),
            V,
            [
                Repair("transposed", V_IN_ROWS, lambda V: V.T),
                *[Repair("u-and-v-swapped", SWAPPED, conditions=left, incidental=True)] * (outer != gram),
            ],
            conditions=[*right, signs],
            points=2,
        ),
    ]
