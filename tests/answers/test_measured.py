"""Conditions on a typed matrix allow for its rounding, and for no more."""

import pytest
from sympy import Matrix, Rational, S

from workbook.answers.base import Reading, exact_reading
from workbook.answers.measured import Strictness, TooCoarse, measure
from workbook.answers.reading import read_matrix


def measured(text):
    return measure(Reading(None, read_matrix(text)).columns, Strictness.EXACT)


@pytest.mark.parametrize(
    ("text", "holds"),
    [
        ("[3 -4; 4 3]/5", True),
        ("[0.707 -0.707; 0.707 0.707]", True),
        ("[0.447 0.894; 0.894 -0.447]", True),
        ("[0.577; 0.577; 0.578]", True),
        ("[1 0.000; 0.0 1.00]", True),
        ("[0.708 -0.708; 0.708 0.708]", False),
        ("[0.706; 0.706]", False),
        ("[0.600 0.799; 0.800 -0.602]", False),
        ("[1 10^-40; 0 1]", False),
    ],
)
def test_is_orthonormal(text, holds):
    assert measured(text).is_orthonormal() is holds


@pytest.mark.parametrize(
    ("text", "holds"),
    [
        ("[1 1; 1 1 + 10^-60]", True),
        ("[1.00e-30 1.00e30; 1.00e-30 2.00e30]", True),
        ("[1 1; 0.100 0.102]", True),
        ("[1 1.00e3; 0 1]", True),
        ("[1 1; 0.0000 8/10^5]", True),
        ("[1 1; 0.0000 4/10^5]", False),
        ("[1 1; 0.100 0.101]", False),
        ("[1 1; 0.1000 0.100]", False),
        ("[1 2; 2 4]", False),
        ("[1 0; 2 0]", False),
    ],
)
def test_is_independent(text, holds):
    assert measured(text).is_independent() is holds


@pytest.mark.parametrize(
    ("text", "holds"),
    [
        ("[3.00; 1]", True),
        ("[1; 0.333]", True),
        ("[1.00; 0.335]", True),
        ("[1.00; 0.336]", False),
        ("[3; 1 + i]", False),
        ("[3/10^50; 2/10^50]", False),
    ],
)
def test_lies_in(text, holds):
    assert measured(text).lies_in([Matrix([3, 1])]) is holds


@pytest.mark.parametrize(("x", "holds"), [("1.004", True), ("1.006", False)])
def test_every_entry_may_be_near_the_end_of_its_rounding_at_once(x, holds):
    assert measured("[1.00; 1.00; 1.00; 1.00]").lies_in([Matrix([S(x), 2 - S(x)] * 2)]) is holds


@pytest.mark.parametrize(("x", "slack", "holds"), [("0.3334", 0, True), ("0.3336", 0, False), ("0.3336", 2e-4, True)])
def test_an_entry_may_be_what_rounds_to_it(x, slack, holds):
    assert measured("[1 0.333; 0 1]").T.entry_may_be(1, 0, S(x), slack) is holds


def test_rounding_is_carried_through_a_product_and_an_inverse():
    A, typed = Matrix([[10, -10]]), measured("[0.333; 0.167]")
    assert [typed.mapped_by(A).agrees(Matrix([x])) for x in (Rational(5, 3), Rational(1671, 1000))] == [True, False]
    inverse = measured("[0.333 0; 0 1]").inv()
    assert [inverse.agrees(Matrix.diag(x, 1)) for x in (3, Rational(2998, 1000))] == [True, False]
    assert [typed.agrees(measured(f"[{x}; 0.167]")) for x in ("0.334", "0.335")] == [True, False]


@pytest.mark.parametrize(
    ("text", "b", "holds"),
    [
        ("[1; 1]", 3, True),
        ("[0.333; 1.33]", 3, True),
        ("[0.333; 1.34]", 3, False),
        ("[0.667; -0.333]", 0, True),
        ("[3.1e-17; 6.2e-17]", 0, True),
        ("[3.1e-8; 6.2e-8]", 0, False),
        ("[3.1e-17; 6.2e-17]", 3, False),
        ("[1/10^17; 0]", 0, False),
    ],
)
def test_solves(text, b, holds):
    assert measured(text).solves(Matrix([[1, 2]]), Matrix([b])) is holds


@pytest.mark.parametrize(("size", "text"), [(Rational(1, 1000), "[8.56e-11; 0]"), (1000, "[1.41e-9; 0]")])
def test_the_size_of_a_system_never_widens_what_counts_as_round_off(size, text):
    assert not measured(text).solves(size * Matrix([[1, 2]]), Matrix([0]))


def test_rounding_is_weighed_against_the_size_of_the_solution():
    assert measured("[6.67e3; 1.17e4]").solves(Matrix([[1, 2]]), Matrix([30_000]))


def test_a_key_is_measured_as_exact():
    key = Matrix([[1, Rational(1, 3)]])
    loosely = measure(exact_reading(key).columns, Strictness.LOOSE)
    assert [loosely.agrees(key * x) for x in (1, 1 + Rational(1, 10**20))] == [True, False]
    assert exact_reading(key).value == key and exact_reading(None) == Reading(None, [])


@pytest.mark.parametrize("b", [0, 1])
def test_rounding_far_out_along_a_free_direction_decides_nothing(b):
    with pytest.raises(TooCoarse):
        measured("[2.000e3 + 0.500; -1.000e3 + 0.100]").solves(Matrix([[1, 2]]), Matrix([b]))
