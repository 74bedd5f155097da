"""Least squares and projection, for matrices of any rank."""

from sympy import Matrix, eye, zeros

from workbook.algebra.elimination import column_space, general_solution, solve
from workbook.algebra.vectors import from_columns, product


def min_norm_solution(A: Matrix, B: Matrix) -> Matrix:
    """The shortest solution of AX = B. Raises ArithmeticError if there is no solution."""
    solution, free = general_solution(A, B)
    if not free:
        return solution
    # The shortest solution is the one perpendicular to the null space.
    return solve(A.col_join(from_columns(free).T), B.col_join(zeros(len(free), B.cols)))


def least_squares(A: Matrix, c: Matrix) -> Matrix:
    """The shortest w that minimises ‖c - Aw‖."""
    return min_norm_solution(product(A.T, A), product(A.T, c))


def pseudoinverse(A: Matrix) -> Matrix:
    return least_squares(A, eye(A.rows))


def projection_matrix(A: Matrix) -> Matrix:
    """The matrix that projects onto the column space of `A`."""
    C = from_columns(column_space(A), A.rows)
    return product(C, solve(product(C.T, C), C.T))
