"""Least squares and projection, for matrices of any rank."""

from sympy import Matrix, eye, zeros

from workbook.algebra.elimination import column_space, null_space, solve
from workbook.algebra.vectors import from_columns, product


def min_norm_solution(A: Matrix, B: Matrix) -> Matrix:
    """The shortest solution of AX = B. Raises ArithmeticError if there is no solution."""
    N = from_columns(null_space(A), A.cols)
    # The shortest solution is the one perpendicular to the null space.
    return solve(A.col_join(N.T), B.col_join(zeros(N.cols, B.cols))) if N.cols else solve(A, B)


def least_squares(A: Matrix, c: Matrix) -> Matrix:
    """The shortest w that minimises ‖c - Aw‖."""
    return min_norm_solution(product(A.T, A), product(A.T, c))


def pseudoinverse(A: Matrix) -> Matrix:
    return least_squares(A, eye(A.rows))


def projection_matrix(A: Matrix) -> Matrix:
    """The matrix that projects onto the column space of `A`."""
    C = from_columns(column_space(A), A.rows)
    return product(C, solve(product(C.T, C), C.T)) if C.cols else zeros(A.rows)
