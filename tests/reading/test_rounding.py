"""What an entry knows about its rounding, whether it was typed or passed by a program."""

from decimal import Decimal
from fractions import Fraction
from math import pi

import numpy as np
import pytest
import sympy

from workbook.answers.reading import read_general_solution, read_number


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
        ("(1.00 + 1.00i)(1 + i)", True, None, 0.01 + 0.01j, 0.01 + 0.01j),
        ("1.00 * i", True, None, 0.005j, 0.005j),
        ("1.00π", True, None, 0.005 * pi, 0.005 * pi),
        ("(π - 1) * 1.00", True, None, 0.005 * (pi - 1), 0.005 * (pi - 1)),
        (10**20, False, None, 0, 0),
        (Decimal("1E+3"), False, None, 0, 0),
        (1e22, True, -21, 0, 5e20),
        (2.5, True, 1, 0, 0.05),
        (1234.5, True, 1, 0.05, 0.05),
        (1 / 3, True, 16, 5e-17, 5e-17),
        (sympy.Float(2), True, 1, 0, 0.05),
        (np.float32(0.5), True, 1, 0, 0.05),
        (np.float32(1000 / 3), True, 5, 5e-4 / 3, 5e-4 / 3),
        ("1e-3 * 2", True, None, 0, 1e-3),
        ("0.707/2", True, None, 2.5e-4, 2.5e-4),
        ("-[0.707]", True, 3, 5e-4, 5e-4),
        (1e-5, True, 5, 5e-6, 5e-6),
        (sympy.Float(1e16), True, -15, 0, 5e14),
        (1.0, True, 1, 0, 0.05),
        (1e16, True, -15, 0, 5e14),
        (np.float32(0.707), True, 3, 5e-4, 5e-4),
        (np.array([[0.707]], dtype=np.float32), True, 3, 5e-4, 5e-4),
        (sympy.Float(0.707), True, 3, 5e-4, 5e-4),
        (Decimal("0.7070"), True, 4, 5e-5, 5e-5),
    ],
)
def test_rounding(answer, decimal, places, fine, coarse):
    entry = read_number(answer)
    assert entry[1:] == (decimal, places, pytest.approx(fine, rel=1e-6, abs=0), pytest.approx(coarse, rel=1e-6, abs=0))
    assert not entry.value.has(sympy.Float)


def test_a_decimal_keeps_its_places_beside_a_parameter():
    _, [[entry]] = read_general_solution("0.707t", 1)
    assert entry.places == 3


def test_a_root_of_nearly_nothing_shrinks_the_rounding():
    assert abs(read_number("1.00 * √(√(10^40 + 1) - 10^20)").fine) < 1e-12
