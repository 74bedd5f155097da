"""The full singular value decomposition, found from AᵀA as it is by hand."""

from typing import NamedTuple

from sympy import Expr, Matrix

from workbook.algebra.closed_forms import tidy
from workbook.algebra.eigen import eigenspaces, eigenvalues
from workbook.algebra.elimination import determinant, null_space
from workbook.algebra.numbers import is_zero, root
from workbook.algebra.vectors import from_columns, orthogonalize, product, unit, whole


class SVD(NamedTuple):
    """A = UΣVᵀ. The columns of U and V are kept at a length that avoids roots, for solutions to show."""

    left: list[Matrix]
    values: list[Expr]  # descending; min(m, n) of them
    right: list[Matrix]

    @property
    def U(self) -> Matrix:
        return from_columns([unit(u) for u in self.left])

    @property
    def V(self) -> Matrix:
        return from_columns([unit(v) for v in self.right])

    @property
    def Sigma(self) -> Matrix:
        return Matrix.diag(*self.values, rows=len(self.left), cols=len(self.right))


def singular_values(A: Matrix) -> list[Expr]:
    gram = product(A.T, A) if A.rows >= A.cols else product(A, A.T)
    return [tidy(root(x)) for x in eigenvalues(gram)]


def svd(A: Matrix) -> SVD:
    pairs = [(space.value, v) for space in eigenspaces(product(A.T, A)) for v in orthogonalize(space.basis)]
    if determinant(from_columns([v for _, v in pairs])) < 0:
        # A 2 × 2 reflection is symmetric, so it would hide the difference between V and Vᵀ.
        pairs[-1] = (pairs[-1][0], -pairs[-1][1])
    left = [whole(product(A, v)) for value, v in pairs if not is_zero(value)] + orthogonalize(null_space(A.T))
    return SVD(left, [tidy(root(value)) for value, _ in pairs[: min(A.shape)]], [v for _, v in pairs])
