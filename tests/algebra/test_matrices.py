"""Each function against NumPy or its defining equation, on matrices of every awkward sort."""

import numpy as np
import pytest
from sympy import I, Matrix, Rational, S, eye, sqrt, zeros

from workbook import InputError, algebra

SQUARE = {
    "one entry": "[[-3]]",
    "one root": "[[sqrt(2)]]",
    "plain": "[[4, 2], [1, 3]]",
    "zero": "[[0, 0], [0, 0]]",
    "singular": "[[2, 4], [3, 6]]",
    "fractions": "[[1/2, 2/3], [-3/4, 5]]",
    "complex eigenvalues": "[[1, -2], [1, 1]]",
    "defective": "[[5, 1, 0], [-1, 3, 0], [0, 0, 2]]",
    "repeated": "[[2, 1, 1], [1, 2, 1], [1, 1, 2]]",
    "cubic": "[[0, 2, 3], [4, 5, 6], [7, 8, 10]]",
    "quadratic factor": "[[2, 0, 0], [0, 1, 1], [0, 1, 0]]",
    "roots": "[[0, sqrt(2), 1], [sqrt(3), 1, 0], [2, 0, 1]]",
    "singular roots": "[[sqrt(2), 2], [1, sqrt(2)]]",
    "defective roots": "[[sqrt(2) + 1, 1], [-1, sqrt(2) - 1]]",
}
OBLONG = {
    "row": "[[1, 2, 2]]",
    "column": "[[3], [4]]",
    "tall": "[[1, 0], [1, 1], [1, 2]]",
    "wide": "[[0, 2, 4, 1], [0, 3, 6, 2]]",
    "dependent": "[[1, 2, 3], [2, 4, 6], [1, 0, 1], [0, 1, 1]]",
    "wide roots": "[[0, sqrt(2), 2], [0, 1, sqrt(2)]]",
}


@pytest.fixture(params=SQUARE)
def square(request):
    return Matrix(S(SQUARE[request.param]))


@pytest.fixture(params=SQUARE | OBLONG)
def A(request):
    return Matrix(S((SQUARE | OBLONG)[request.param]))


def floats(x):
    return np.array(x.tolist() if isinstance(x, Matrix) else x, dtype=complex)


def assert_close(x, y, atol=1e-9):
    np.testing.assert_allclose(floats(x), floats(y), atol=atol, strict=True)


def numpy_rank(A):
    return np.linalg.matrix_rank(floats(A)) if len(A) else 0


def test_the_reduced_form_and_rank(A):
    reduced, pivots = algebra.rref(A)
    expected, expected_pivots = A.rref(simplify=True)
    assert_close(reduced, expected)
    assert pivots == list(expected_pivots) and algebra.rank(A) == numpy_rank(A)


def test_the_row_operations_are_the_ones_that_were_done(A):
    M = floats(A)
    for operations, after in algebra.row_reduction(A):
        assert operations
        for action, row, other, factor in operations:
            if action == "swap":
                M[[row, other]] = M[[other, row]]
            else:
                assert factor != {"scale": 1, "add": 0}[action]
                M[row] = complex(factor) * M[other] + M[row] * (action == "add")
        assert_close(M, after)
    assert_close(M, algebra.rref(A)[0])


@pytest.mark.parametrize("unit", [1, -1])
def test_a_pivot_of_one_is_preferred(unit):
    operations, _ = next(algebra.row_reduction(Matrix([[2, 3], [unit, 5]])))
    assert operations[0] == ("swap", 0, 1, 1)


def test_an_augmented_column_gives_no_pivot():
    *_, (_, last) = algebra.row_reduction(Matrix([[1, 1, 2], [1, 1, 5]]), width=2)
    assert last == Matrix([[1, 1, 2], [0, 0, 3]])


def test_the_determinant_and_inverse(square):
    assert_close(algebra.determinant(square), np.linalg.det(floats(square)))
    if numpy_rank(square) == square.rows:
        assert_close(algebra.inverse(square), np.linalg.inv(floats(square)))
    else:
        with pytest.raises(ArithmeticError):
            algebra.inverse(square)


def test_the_bases(A):
    null = algebra.from_columns(algebra.null_space(A), A.cols)
    assert null.shape == (A.cols, A.cols - numpy_rank(A)) and numpy_rank(null) == null.cols
    assert_close(A * null, zeros(A.rows, null.cols))
    spanning = algebra.from_columns(algebra.column_space(A), A.rows)
    assert spanning.cols == numpy_rank(spanning) == numpy_rank(spanning.row_join(A)) == numpy_rank(A)


def test_free_variables_are_zero_in_a_solution_and_whole_in_a_basis():
    A = Matrix([[0, 2, 3, 0], [0, 0, 0, 1]])
    assert algebra.solve(A, Matrix([4, 5])) == Matrix([0, 2, 0, 5])
    assert algebra.null_space(A) == [Matrix([1, 0, 0, 0]), Matrix([0, -3, 2, 0])]
    with pytest.raises(ArithmeticError):
        algebra.solve(Matrix([[1, 0], [0, 1], [1, 1]]), Matrix([1, 1, 3]))


def test_fitting(A):
    c, plus = Matrix([k * k - 3 for k in range(A.rows)]), np.linalg.pinv(floats(A))
    assert_close(algebra.pseudoinverse(A), plus)
    assert_close(algebra.least_squares(A, c), plus @ floats(c))
    assert_close(algebra.projection_matrix(A), floats(A) @ plus)


def test_eigenvalues(square):
    values, polynomial = algebra.eigenvalues(square), np.poly(floats(square))
    assert_close(algebra.characteristic_coefficients(square), polynomial)
    assert_close(np.poly(floats(values)), polynomial)
    parts = [(z.real, z.imag) for z in floats(values)]
    assert parts == sorted(parts, reverse=True)


def test_eigenspaces(square):
    spaces = algebra.eigenspaces(square)
    assert sum(space.multiplicity for space in spaces) == square.rows
    assert len({complex(space.value) for space in spaces}) == len(spaces)
    for value, _, basis in spaces:
        shifted = floats(square) - complex(value) * np.eye(square.rows)
        assert len(basis) == (0 if complex(value).imag else square.rows - np.linalg.matrix_rank(shifted, 1e-9))
        for v in basis:
            assert_close(shifted @ floats(v), zeros(square.rows, 1))


@pytest.mark.parametrize(
    ("A", "values"),
    [
        (Matrix.diag(3, Matrix([[0, -(10**6)], [7, 0]])), [3, 1000 * sqrt(7) * I, -1000 * sqrt(7) * I]),
        (Matrix.diag(Rational(1, 10**30 + 1), 2, 2), [2, 2, Rational(1, 10**30 + 1)]),
        (Matrix([[sqrt(2), 1], [0, sqrt(2)]]), [sqrt(2), sqrt(2)]),
        (sqrt(2) * eye(3) + Matrix([[2, 2, -2], [5, 1, -3], [1, 5, -3]]), [sqrt(2)] * 3),  # with one eigenvector
    ],
)
def test_eigenvalues_are_exact_where_they_can_be(A, values):
    assert algebra.eigenvalues(A) == values


@pytest.mark.parametrize("scale", [1, S(10) ** -19])
def test_close_eigenvalues_are_not_taken_for_a_repeated_one(scale):
    assert len(algebra.eigenspaces(scale * Matrix.diag(sqrt(2), sqrt(2) + S(10) ** -30, *range(2, 7)))) == 7


def test_close_eigenvalues_with_no_short_form_are_found_to_full_precision():
    M, shift = Matrix([[2, 1, 0], [1, 3, 1], [0, 1, 7]]), S(10) ** 80
    for near, apart in zip(algebra.eigenvalues(M + shift * eye(3)), algebra.eigenvalues(M), strict=True):
        assert algebra.equal(near - shift, apart)


def test_a_tiny_determinant_is_never_taken_for_zero():
    assert algebra.determinant(eye(8) / 10**20) == S(10) ** -160
    with pytest.raises(InputError, match="units"):
        algebra.determinant(eye(8) * sqrt(2) / 10**20)


def test_the_svd(A):
    factors, values = algebra.svd(A), np.linalg.svd(floats(A), compute_uv=False)
    U, V = floats(factors.U), floats(factors.V)
    assert_close(factors.values, values)
    assert_close(algebra.singular_values(A), values)
    assert_close(U @ floats(factors.Sigma) @ V.T, A)
    assert_close(U.T @ U, eye(A.rows))
    assert_close(V.T @ V, eye(A.cols))
    assert_close(np.linalg.det(V), 1)


@pytest.mark.parametrize(
    ("function", "expected"),
    [
        (algebra.mean, Rational(5, 3)),
        (algebra.norm, sqrt(21)),
        (algebra.rms, sqrt(7)),
        (algebra.unit, Matrix([-1, 2, 4]) / sqrt(21)),
        (lambda v: algebra.dot(v, Matrix([sqrt(2), 1, 0])), 2 - sqrt(2)),
        (lambda v: algebra.shifted(v, S(2)), Matrix([1, 4, 6])),
        (lambda v: algebra.whole(v * Rational(4, 6)), Matrix([-1, 2, 4])),
        (lambda v: algebra.whole(v * 2), Matrix([-1, 2, 4])),
        (lambda v: algebra.whole(v * sqrt(2)), Matrix([-1, 2, 4]) * sqrt(2)),
        (lambda v: algebra.whole(v * 0), zeros(3, 1)),
        (lambda v: algebra.product(v.T, v, Matrix([[1, sqrt(2)]])), Matrix([[21, 21 * sqrt(2)]])),
        (lambda v: algebra.columns(v.row_join(v * 0)), [Matrix([-1, 2, 4]), zeros(3, 1)]),
        (lambda v: algebra.orthogonalize([v, Matrix([1, 0, 0])]), [Matrix([-1, 2, 4]), Matrix([10, 1, 2])]),
    ],
)
def test_vectors(function, expected):
    assert function(Matrix([-1, 2, 4])) == expected
