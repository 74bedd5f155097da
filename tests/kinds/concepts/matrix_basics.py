import numpy as np
from numpy.linalg import inv, norm, solve, svd

from tests.kinds.concepts.trials import invertible, is_invertible, is_zero, matrix, same, size, square, vector
from tests.kinds.oracles import close


def _multiplications_to_solve(n):
    """Each pivot updates the block below it and the right-hand side, and back substitution follows."""
    return sum(k * (k + 2) for k in range(n)) + n * (n + 1) // 2


def transpose_picture(A, At, left, right):
    close([A.T, np.rot90(A), np.rot90(A, -1)], [At, left, right])
    return same(At, left) or same(At, right)


def product_order(A, B, AB):
    close(A @ B, AB)
    assert not same(A, B)
    return not same(A @ B, B @ A)


def transpose_of_product(A, B, left, right):
    close([(A @ B).T, A.T @ B.T], [left, right])
    return same(left, right)


def regrouping(rng):
    A, B, C = matrix(rng, n=3), matrix(rng, 3, 2), matrix(rng, 2)
    return same((A @ B) @ C, A @ (B @ C))


def identity_sides(rng):
    A = matrix(rng)
    return same(np.eye(len(A)) @ A, A) and same(A @ np.eye(A.shape[1]), A)


def gram_symmetry(rng):
    A = matrix(rng)
    return same(A.T @ A, (A.T @ A).T)


def undoing_a_product(A, x, back):
    assert is_invertible(A)
    close(A.T @ A @ x, back)
    return same(back, x)


def zero_product(A, B):
    assert is_zero(A @ B)
    return is_zero(A) or is_zero(B)


def square_of_sum(A, B, left, right):
    close([(A + B) @ (A + B), A @ A + 2 * A @ B + B @ B], [left, right])
    return same(left, right)


def inverse_of_product(rng):
    A, B = invertible(rng, 3), invertible(rng, 3)
    return same(inv(A @ B), inv(B) @ inv(A))


def inverse_of_transpose(rng):
    A = invertible(rng)
    return same(inv(A).T @ A.T, np.eye(len(A)))


def cancelling(rng):
    A, B = invertible(rng, 3), matrix(rng, 3)
    return same(solve(A, A @ B), B)


def orthonormal_columns(Q, QQt):
    close(Q.T @ Q, np.eye(2))
    close(Q @ Q.T, QQt)
    return same(QQt, np.eye(3))


def symmetric_product(A, B, AB):
    close([A.T, B.T, A @ B], [A, B, AB])
    return same(AB, AB.T)


def inverse_and_rounding(a, b, x):
    assert b / a == x > (1 / a) * b
    return (1 / a) * b == b / a


def one_sided_inverse(rng):
    A = invertible(rng)
    return same(solve(A, np.eye(len(A))) @ A, np.eye(len(A)))


def outer_product(rng):
    n = size(rng, 2)
    return not is_invertible(np.outer(vector(rng, n), vector(rng, n)))


def wide_matrix(rng):
    m = size(rng)
    A = matrix(rng, m, m + size(rng))
    x = svd(A)[2][-1]
    return is_zero(A @ x) and not is_zero(x)


def solve_or_invert(rng, n, doubled, growth, a, singular):
    try:
        solves_singular = bool(solve(singular, singular[:, 0]).size)
    except np.linalg.LinAlgError:
        solves_singular = False
    ratio = _multiplications_to_solve(int(doubled)) / _multiplications_to_solve(int(n))
    assert round(ratio) == growth
    hilbert = 1 / (np.arange(1, 11) + np.arange(10)[:, None])
    b = hilbert @ rng.uniform(1, 2, 10)
    is_closer = norm(hilbert @ solve(hilbert, b) - b) < norm(hilbert @ (inv(hilbert) @ b) - b)
    top, bottom = solve([[a]], [1.0])[0].as_integer_ratio()
    return [solves_singular, is_closer, top * int(a) == bottom, round(ratio) == 4]


def laws_of_products(rng, A, B, commutator, squared, expanded):
    assert is_zero([A @ A, B @ B])
    close([A @ B - B @ A, A @ B @ A @ B, (A + B) @ (A - B)], [commutator, squared, expanded])
    C, D = square(rng, 3), square(rng, 3)
    return [is_zero(commutator), is_zero(squared), is_zero(expanded), same(C @ (D + np.eye(3)), C @ D + C)]


def matrix_equation(A, B, X, second, third, fourth):
    close([B @ inv(A), inv(A) @ B, A @ inv(B), inv(B) @ A], [X, second, third, fourth])
    return [same(option @ A, B) for option in (X, second, third, fourth)]
