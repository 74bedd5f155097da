"""Exact mathematics on SymPy numbers and matrices: no text, no randomness.

Use these functions rather than SymPy's own `inv`, `rref`, `eigenvects` or `simplify`. They take a bounded time on any
givens, roots included, and return each result in its shortest form.
"""

from workbook.algebra.closed_forms import is_simple, tidy
from workbook.algebra.eigen import Eigenspace, characteristic_coefficients, eigenspace, eigenspaces, eigenvalues
from workbook.algebra.elimination import (
    RowOperation,
    column_space,
    determinant,
    inverse,
    null_space,
    rank,
    row_reduction,
    rref,
    solve,
)
from workbook.algebra.fitting import least_squares, min_norm_solution, projection_matrix, pseudoinverse
from workbook.algebra.numbers import (
    MP,
    entries,
    equal,
    evaluate,
    evaluate_matrix,
    is_rational,
    is_real,
    is_zero,
    root,
    sign,
    workable,
)
from workbook.algebra.svd import SVD, singular_values, svd
from workbook.algebra.vectors import (
    columns,
    dot,
    from_columns,
    mean,
    norm,
    orthogonalize,
    product,
    rms,
    shifted,
    unit,
    whole,
)

__all__ = [
    "MP",
    "SVD",
    "Eigenspace",
    "RowOperation",
    "characteristic_coefficients",
    "column_space",
    "columns",
    "determinant",
    "dot",
    "eigenspace",
    "eigenspaces",
    "eigenvalues",
    "entries",
    "equal",
    "evaluate",
    "evaluate_matrix",
    "from_columns",
    "inverse",
    "is_rational",
    "is_real",
    "is_simple",
    "is_zero",
    "least_squares",
    "mean",
    "min_norm_solution",
    "norm",
    "null_space",
    "orthogonalize",
    "product",
    "projection_matrix",
    "pseudoinverse",
    "rank",
    "rms",
    "root",
    "row_reduction",
    "rref",
    "shifted",
    "sign",
    "singular_values",
    "solve",
    "svd",
    "tidy",
    "unit",
    "whole",
    "workable",
]
