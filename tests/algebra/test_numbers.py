"""Comparing numbers, taking roots and finding short forms."""

import pytest
from sympy import Float, I, Matrix, Rational, S, cbrt, pi, sqrt, zoo

from workbook import algebra
from workbook.algebra.closed_forms import quadratic_roots
from workbook.algebra.numbers import as_decimal, over_rationals


def decimal(x):
    return as_decimal(algebra.evaluate(S(x)))


@pytest.mark.parametrize("x", ["2/3", "-sqrt(2)/3", "1 + sqrt(3)*I", "2**(1/3)", "pi", "Abs(1 - pi)", "exp(I)", "0.5"])
def test_evaluate_agrees_with_sympy_to_200_digits(x):
    assert abs(decimal(x) - S(x).evalf(250)) < Float("1e-200")


def test_round_off_about_zero_is_removed():
    assert as_decimal(algebra.MP.mpc(2, "1e-290")) == decimal(2)


@pytest.mark.parametrize("n", [2, 3, 5, 6, 7, 10, 11, 13])
def test_a_root_does_not_magnify_the_round_off_of_a_sum(n):
    assert algebra.evaluate(sqrt((10**9 + sqrt(n)) ** 2 - 2 * 10**9 * sqrt(n) - 10**18 - n)) == 0


@pytest.mark.parametrize("x", [2, Rational(1, 2), sqrt(2)])
def test_entries_are_sympy_numbers_row_by_row(x):
    assert [entry / 3 for entry in algebra.entries(Matrix([[1, x], [0, 3]]))] == [Rational(1, 3), S(x) / 3, 0, 1]


def test_what_is_not_finite_cannot_be_evaluated():
    with pytest.raises(ArithmeticError):
        algebra.evaluate(zoo)


@pytest.mark.parametrize(
    ("x", "y", "same"),
    [
        (Rational(1, 3), Rational(2, 6), True),
        (Rational(1, 3), Rational(2, 3), False),
        (Rational(1, 3), Rational(1, 2), False),
        (S.Zero, S(10) ** -200, False),
        (S.One, (1 + sqrt(2)) * (sqrt(2) - 1), True),
        (sqrt(2) + sqrt(3), sqrt(5 + 2 * sqrt(6)), True),
        (sqrt(2), decimal(sqrt(2)), True),
        (sqrt(2), sqrt(2) + S(10) ** -140, False),
        (sqrt(2), -sqrt(2), False),
        (1 + I, 1 - I, False),
    ],
)
def test_equality(x, y, same):
    assert algebra.equal(x, y) is algebra.equal(y, x) is algebra.is_zero(x - y) is same
    assert algebra.equal(Matrix([1, x]), Matrix([1, y])) is algebra.is_zero(Matrix([0, x - y])) is same


@pytest.mark.parametrize("x", [S.One, sqrt(2)])
def test_a_row_is_not_a_column(x):
    assert not algebra.equal(Matrix([x, x]), Matrix([x, x]).T)


@pytest.mark.parametrize(("x", "real"), [(S(2), True), (sqrt(2), True), ((1 + I) * (1 - I), True), (1 + I / 9, False)])
def test_is_real(x, real):
    assert algebra.is_real(x) is real


@pytest.mark.parametrize(
    ("x", "sign"), [("1/10**200", 1), ("-3", -1), ("0", 0), ("1 - sqrt(2)", -1), ("(1 + sqrt(2))*(1 - sqrt(2)) + 1", 0)]
)
def test_sign(x, sign):
    assert algebra.sign(S(x)) == sign


@pytest.mark.parametrize("x", [0, 1, 2, 4, 8, 12, 18, 720, -1, -12, "1/2", "9/8", "50/27", 2 * 997**2, 1009**2, "pi"])
def test_a_root_is_written_as_sympy_writes_it(x):
    assert algebra.root(S(x)) == sqrt(S(x))


def test_roots_of_long_close_numbers_can_be_multiplied():
    a, b = 10**50 + 151, 10**50 + 309
    assert (algebra.root(a) * algebra.root(b)) ** 2 == a * b


def test_a_matrix_whose_root_has_gone_is_rational():
    A = Matrix([[sqrt(2), Rational(1, 2)]])
    assert not algebra.is_rational(A)
    assert [type(x) for x in algebra.workable(A)] == [Float, type(S.Half)]
    A[0] = 3
    assert algebra.is_rational(A) and algebra.workable(A) is A
    assert over_rationals(A).domain.is_QQ


@pytest.mark.parametrize(
    "x",
    [
        *["0", "-7/3", "1/10**19", "sqrt(2)", "-3*sqrt(5)/7", "sqrt(99991)/1000", "1 + sqrt(5)", "1/2 - sqrt(13)/2"],
        *["sqrt(15 - sqrt(5))", "-sqrt(2 + sqrt(2))", "sqrt(2) + sqrt(3)", "1 - sqrt(3)*I", "2*I"],
        *["1 + I*(1 + sqrt(5))", "723/133 + sqrt(524857)/133"],
    ],
)
def test_a_long_decimal_gets_its_short_form_back(x):
    assert algebra.tidy(decimal(x)) == S(x)


@pytest.mark.parametrize(
    "x",
    [
        *[pi, cbrt(2), 1 + pi * I, pi + I, 10**9 * pi, pi / 10**9, 10**80 * pi, pi / 10**100],
        *[sqrt(2) + 1 + pi / 10**60, *(Rational(p, q) + pi / 10**60 for p, q in [(1, 3), (7, 2), (997, 13)])],
    ],
)
def test_no_short_form_is_invented(x):
    assert algebra.tidy(decimal(x)) == decimal(x)


def test_an_expression_stays_exact_only_while_it_is_short():
    assert algebra.tidy((1 + sqrt(2)) ** 2 - 2 * sqrt(2)) == 3
    assert algebra.tidy(1 + pi) == 1 + pi
    assert algebra.tidy(sum(pi**k for k in range(9))).is_Float
    assert algebra.tidy(decimal(3) * pi).is_Float


def test_only_a_small_matrix_is_searched_for_sums_of_roots():
    golden, half = (1 + sqrt(5)) / 2, sqrt(2) / 2
    assert algebra.tidy(Matrix([decimal(golden)] * 16)) == Matrix([golden] * 16)
    assert algebra.tidy(Matrix([decimal(golden)] * 16 + [decimal(half)]))[-2:] == [decimal(golden), half]
    assert algebra.tidy(Matrix([decimal(pi), decimal(golden)]))[1].is_Float


@pytest.mark.parametrize(
    ("x", "simple"),
    [
        ("2/3", True),
        ("-2*sqrt(3)/5", True),
        *((x, False) for x in ["1 + sqrt(2)", "2**(1/3)", "sqrt(pi)", "0.1*sqrt(2)"]),
    ],
)
def test_is_simple(x, simple):
    assert algebra.is_simple(S(x)) is simple


@pytest.mark.parametrize(
    ("coefficients", "roots"), [((2, -6, 4), [2, 1]), ((3, 6, 3), [-1, -1]), ((1, -2, 3), [1 + sqrt(-2), 1 - sqrt(-2)])]
)
def test_quadratic_roots(coefficients, roots):
    assert quadratic_roots(*coefficients) == roots
