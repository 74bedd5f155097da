"""What an entry knows about its rounding, whether it was typed or passed by a program."""

from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest
import sympy
from sympy import Matrix, Rational

from tests.reading.values import values
from workbook.answers import reading


@pytest.mark.parametrize(
    ("answer", "decimal", "places", "fine", "coarse"),
    [
        *[
            (exact, False, None, 0, 0)
            for exact in ["3", "1.", "1e3", "1.e+03", "707/1000", "sqrt(2)", 3, Fraction(1, 3)]
        ],
        ("-0.707", True, 3, 5e-4, 5e-4),
        ("0.71", True, 2, 0, 5e-3),
        ("0.0012", True, 4, 5e-5, 5e-5),
        ("1.5e-3", True, 4, 5e-5, 5e-5),
        ("1.5×10⁻³", True, 4, 0, 5e-5),
        ("1.23e5", True, -3, 500, 500),
        ("33.3%", True, 3, 5e-4, 5e-4),
        ("1.0e+03 *\n\n  1.2345", True, 1, 0.05, 0.05),
        ("2*0.707", True, None, 1e-3, 1e-3),
        ("[0.707]/2", True, None, 2.5e-4, 2.5e-4),
        ("0.5*[4.00]", True, None, 2.5e-3, 0.2025),
        ("1/2.00", True, None, 1.25e-3, 1.25e-3),
        ("sqrt(4.00)", True, None, 1.25e-3, 1.25e-3),
        ("sqrt(0.0000)", True, None, 5e-5**0.5, 5e-5**0.5),
        ("2^0.5", True, None, 0, 0),
        ("1.00 + 2.0000i", True, None, 5e-3 + 5e-5j, 5e-3 + 5e-5j),
        (1.0, True, 1, 0, 0.05),
        (1e16, True, -15, 0, 5e14),
        (np.float32(0.707), True, 3, 5e-4, 5e-4),
        (np.array([[0.707]], dtype=np.float32), True, 3, 5e-4, 5e-4),
        (sympy.Float(0.707), True, 3, 5e-4, 5e-4),
        (Decimal("0.7070"), True, 4, 5e-5, 5e-5),
    ],
)
def test_rounding(answer, decimal, places, fine, coarse):
    entry = reading.read_number(answer)
    assert entry[1:] == (decimal, places, pytest.approx(fine), pytest.approx(coarse))
    assert not entry.value.has(sympy.Float)


@pytest.mark.parametrize(
    "answer",
    [
        *[
            [[1, 2], [3, 4]],
            ((1, 2), (3, 4)),
            [["1", 2.0], [Fraction(3), "√16"]],
            ["1 2", "3 4"],
            [range(1, 3), [3, 4]],
        ],
        *[np.array([[1, 2], [3, 4]], dtype=dtype) for dtype in (np.uint8, np.float16, complex, object, str)],
        *[np.array([[1, 2], [3, 4]]).view(np.matrix), Matrix([[1, 2], [3, 4]]), [Matrix([1, 3]), Matrix([2, 4])]],
        sympy.Array([[1, 2], [3, 4]]),
    ],
)
def test_matrices_from_programs(answer):
    assert values(reading.read_matrix(answer)) == [[1, 2], [3, 4]]


@pytest.mark.parametrize(
    "answer",
    [
        *[[(1, 2), (3, 4)], [Matrix([1, 2]), Matrix([3, 4])], [np.array([1, 2]), np.array([3, 4])], ["(1,2)", "(3,4)"]],
        *[[[1, 3], [2, 4]], np.array([[1, 3], [2, 4]]), Matrix([[1, 3], [2, 4]]), [Matrix([[1, 2]]), Matrix([[3, 4]])]],
    ],
)
def test_bases_from_programs(answer):
    assert values(reading.read_vectors(answer, 2)) == [[1, 2], [3, 4]]


@pytest.mark.parametrize("answer", [None, [], (), np.empty((2, 0)), sympy.zeros(2, 0), sympy.EmptySet])
def test_none_from_programs(answer):
    assert reading.means_none(answer)


def test_what_sympy_returns():
    t = sympy.Symbol("t", real=True)
    assert sorted(values(reading.read_values(sympy.diag(2, 3, 3).eigenvals()))) == [2, 3, 3]
    assert values(reading.read_general_solution(Matrix([1 + 2 * t, -t / 2]), 2)) == [[1, 0], [[2, Rational(-1, 2)]]]
    assert reading.read_expression(t**2 - 0.5, "t") == sympy.Symbol("t") ** 2 - Rational(1, 2)
    assert float(reading.read_number(sympy.CRootOf(t**3 - t - 1, 0)).value) == pytest.approx(1.324717957244746)


def self_containing():
    nest = []
    nest.append(nest)
    return nest


@pytest.mark.parametrize(
    "answer",
    [
        *[True, np.True_, float("nan"), -np.inf, Decimal("nan"), sympy.zoo, sympy.oo, sympy.Symbol("x"), sympy.sin(1)],
        *[None, b"1", object(), {1: 2}, [1, None], np.array([True]), np.timedelta64(1), np.ndarray, sympy.Matrix],
        *[1e200, 10**5000, Decimal("1e999999"), sympy.Pow(9, 9**9, evaluate=False), range(10**30), self_containing()],
        *[np.zeros((2, 2, 2)), np.broadcast_to(0.0, (10**6, 10**6)), [[[0] * 2000] * 2000] * 2000],
        np.ma.array([1, 2], mask=[0, 1]),
    ],
    ids=lambda answer: type(answer).__name__,
)
def test_objects_that_are_not_numbers(answer):
    for read in (reading.read_number, reading.read_vector, reading.read_matrix):
        with pytest.raises(reading.Unclear):
            read(answer)
