"""Each type of given reads a value, writes it so that it reads back, and refuses with the reason."""

import pytest
from sympy import Matrix, Rational, sqrt

from workbook import InputError
from workbook.answers import MatrixGiven, NumberGiven, OptionGiven, OptionsGiven, VectorGiven, WholeGiven

NUMBER, WHOLE, VECTOR = NumberGiven("x"), WholeGiven("x", 2, 5), VectorGiven("x", longest=3)
MATRIX, SQUARE = MatrixGiven("x", rows=3, cols=2), MatrixGiven("x", square=True)
OPTION, OPTIONS = OptionGiven("x", ["Line", "plane"]), OptionsGiven("x", ["Line", "plane"])


@pytest.mark.parametrize(
    ("given", "typed", "value"),
    [
        (NUMBER, "0.1", Rational(1, 10)),
        (NUMBER, "-1e15", -(10**15)),
        (NUMBER, "1e-20", Rational(1, 10**20)),
        (NUMBER, "0." + "7" * 40, Rational(int("7" * 40), 10**40)),
        (NUMBER, "(1 + √2)(1 - √2) + 1", 0),
        (WHOLE, "2", 2),
        (WHOLE, 5.0, 5),
        (VECTOR, "1 √2 -1/2", Matrix([1, sqrt(2), Rational(-1, 2)])),
        (MATRIX, "x\ty\n1,5\t2\n3\t4\n5\t6\n", Matrix([[Rational(3, 2), 2], [3, 4], [5, 6]])),
        (SQUARE, [[1, 2], [3, 4]], Matrix([[1, 2], [3, 4]])),
        (OPTION, " LINE ", "Line"),
        (OPTIONS, "plane, line", ("plane", "Line")),
        (OPTIONS, ["plane"], ("plane",)),
    ],
)
def test_what_is_read_can_be_written_and_read_again(given, typed, value):
    assert given.read("x", typed) == value
    assert given.read("x", given.write(given.read("x", typed))) == value


@pytest.mark.parametrize(
    ("given", "typed", "reason"),
    [
        (NUMBER, "i", "real"),
        (NUMBER, "2e15", "units"),
        (NUMBER, "9e-21", "units"),
        (NUMBER, "0." + "7" * 41, "40 digits"),
        *[(WHOLE, typed, "from 2 to 5") for typed in (1, 6, 2.5)],
        (VECTOR, "1 2 3 4", "limit is 3"),
        (VECTOR, [], "no entries"),
        (MATRIX, "[1; 2; 3; 4]", "4 × 1, and the limit is 3 × 2"),
        (MATRIX, "[1 2 3]", "1 × 3, and the limit is 3 × 2"),
        (MATRIX, [[]], "no entries"),
        (SQUARE, "[1 2]", "square"),
        (OPTION, "cube", "one of: Line, plane"),
        (OPTIONS, "line line", "at most once"),
        (OPTIONS, "", "at most once"),
    ],
)
def test_refusals(given, typed, reason):
    with pytest.raises(InputError, match=f"^x: .*{reason}"):
        given.read("x", typed)


@pytest.mark.parametrize(
    ("given", "described"),
    [
        (NUMBER, {"form": "number", "label": "x", "required": True, "default": None}),
        (VectorGiven("x", default=None), {"required": False, "default": None}),
        (WholeGiven("x", 0, 1, default=1), {"required": False, "default": "1"}),
        (OPTION, {"options": ["Line", "plane"]}),
    ],
)
def test_form_fields(given, described):
    assert described.items() <= given.describe().items()
