"""One template gives every output, and reads as a person would write it."""

import pytest
from sympy import Float, I, Matrix, Rational, S, sqrt

from workbook.text import (
    HTML,
    PLAIN,
    Rounded,
    Table,
    augmented,
    combination,
    factored,
    in_words,
    math,
    ordinal,
    polynomial,
    spell,
    sum_of_products,
    sum_of_squares,
    text,
    total,
    with_decimal,
)

x, y = math("x"), math("y")


@pytest.mark.parametrize(
    ("value", "plain"),
    [
        (combination([(3, None), (-1, x), (1, y)]), "3 - x + y"),
        (combination([(0, None), (-2, x), (0, y)]), "-2x"),
        (combination([(0, x)]), "0"),
        (combination([(Rational(1, 2), x)]), "(1/2)x"),
        (combination([(1 - sqrt(2), x)]), "(1 - √2)x"),
        (polynomial([1, 0, -4], math(r"\lambda")), "λ² - 4"),
        (total([S(3), S(-1), S(4)]), "3 - 1 + 4"),
        (sum_of_squares(Matrix([2, -3])), "2² + (-3)²"),
        (sum_of_squares(Matrix(range(1, 20))), "1² + 2² + 3² + … + 19²"),
        (sum_of_products(Matrix([1, -2]), Matrix([-3, 4])), "1 · (-3) + (-2) · 4"),
        (factored(Matrix([[1, 2], [3, 4]]) / 6), "1/6[1, 2; 3, 4]"),
        (augmented(Matrix([[1, 2]]), Matrix([3])), "[1, 2, |, 3]"),
        (3 - 12 * I, "3 - 12i"),
        (with_decimal(sqrt(2)), "√2 ≈ 1.414"),
        (with_decimal(Rational(1, 2)), "1/2"),
        (Matrix([[Rational(21, 10), 4]]), "[2.1, 4]"),
        (math(r"\frac{<a> + 1}{\sqrt{<b>}}", a=2, b=5), "(2 + 1)/√5"),
        (math(r"\det(A^{-1}) = \|w_1\|^2"), "det(A⁻¹) = ‖w₁‖²"),
        (math("x = <x>", x=Float("0.123456789", 50)), "x ≈ 0.123457"),
        (math("z = <z>", z=Rounded(1 - sqrt(2) * I, 3)), "z ≈ 1.00 - 1.41i"),
    ],
)
def test_formulas(value, plain):
    assert str(text("$<value>$", value=value)) == plain


def test_prose():
    assert str(text("Rows <rows>.", rows=in_words([1, 2, 5]))) == "Rows 1, 2 and 5."
    assert [ordinal(i) for i in (0, 9, 10, 20, 21, 111)] == ["first", "tenth", "11th", "21st", "22nd", "112th"]


def test_a_displayed_matrix_is_laid_out_in_rows():
    shown = text(r"Let $$A = <A> \qquad c = <c>$$", A=Matrix([[1, -20], [3, 4]]), c=Matrix([5, 6]))
    assert str(shown) == "Let\n\n    A = [1  -20]    c = [5]\n        [3    4]        [6]"
    assert r"\begin{bmatrix} 1 &amp; -20 \\ 3 &amp; 4 \end{bmatrix}" in HTML.render(shown)


@pytest.mark.parametrize("template", ["<typed>", "**<typed>**", "$<typed>$", "<table>"])
def test_a_string_stays_text(template):
    typed = r"<img src=x> \(\href{x}{y}\) $z$ <table>" + "\x1b[2J"
    shown = text(template, typed=typed, table=Table([["heading"], [typed]]))
    assert not any(markup in HTML.render(shown) for markup in ("<img", r"\(\href", " $z$"))
    assert "<img src=x>" in PLAIN.render(shown) and "\x1b" not in PLAIN.render(shown)


@pytest.mark.parametrize(
    ("value", "typed"),
    [
        (Rational(-3, 7), "-3/7"),
        (3 / sqrt(5), "3*sqrt(5)/5"),
        (1 + 2 * I, "1 + 2*i"),
        (Rational(10**20 + 1, 3 * 10**20), "0.333333333333"),
        (S(10) ** 30 / 7, "1.42857142857e+29"),
    ],
)
def test_a_key_is_exact_where_that_is_short(value, typed):
    assert spell(value) == typed
