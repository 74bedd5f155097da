"""Forms that are one step from being read another way, and values exactly at a limit."""

from functools import partial

import pytest

from tests.reading.values import exact, values
from workbook.answers.reading import Unclear, read_matrix, read_number, read_vector, read_vectors

basis = partial(read_vectors, length=2)


@pytest.mark.parametrize(
    ("read", "typed", "value"),
    [
        (read_number, "2e3", "2000"),
        (read_number, "1.25e5", "125000"),
        (read_number, "1" + "0" * 149 + "/1" + "0" * 149, "1"),
        (read_number, "1e-400 * 0", "0"),
        (read_number, "2^(1/5) * 2^(1/6)", "2**(11/30)"),
        (read_number, "π^20", "pi**20"),
        (read_number, "3 * 2^(1/3)", "3 * 2**(1/3)"),
        (read_number, "2(1 + √2) - 2√2", "2"),
        (read_number, "√2 * 3", "3*sqrt(2)"),
        (read_number, "1/2^(1/3)", "2**(2/3)/2"),
        (read_number, "(-1)^3", "-1"),
        (read_number, "(1 +√5)/2", "(1 + sqrt(5))/2"),
        (read_vector, "(2 √3)", "[2*sqrt(3)]"),
        (read_vector, "2 √3", "[2, sqrt(3)]"),
        (read_vector, "(1 -2)/2", "[1/2, -1]"),
        (read_vector, "(1 2/2)/2", "[1/2, 1/2]"),
        (partial(read_vector, length=3), "1 2/2", "[1, 1]"),
        (partial(read_vector, length=3), "(1 2/2)", "[1, 1]"),
        (partial(read_vector, length=3), "(1 2/2)/2", "[1/2, 1/2]"),
        (partial(read_vector, length=3), "1 +\n2 4", "[3, 4]"),
        (partial(read_matrix, shape=(2, 2)), "[1 2][3 4]", "[[1, 3], [2, 4]]"),
        (basis, "[1 2]\n-[3 4]", "[[1, -3], [2, -4]]"),
        (read_vector, "(1 2)/2", "[1/2, 1]"),
        (read_vector, "(1 -2 3)/2", "[1/2, -1, 3/2]"),
        (read_vector, "[sqrt (4), 3]", "[2, 3]"),
        (partial(read_vector, length=2), "[1 3/2]", "[1, 3/2]"),
        (read_matrix, "[[1, 2]\n[3, 4]]", "[[1, 2], [3, 4]]"),
        (read_matrix, "1;2;\n3;4;", "[[1, 2], [3, 4]]"),
        (read_matrix, "-[1 2]\n-[3 4]", "[[-1, -2], [-3, -4]]"),
        (read_matrix, "a b\n1 5 6\n2 7 8", "[[5, 6], [7, 8]]"),
        (basis, "[(1, 2) (3, 4) (5, 6)]", "[[1, 2], [3, 4], [5, 6]]"),
        (basis, "[2 (1, 2) (3, 4)]", "[[2, 4], [3, 4]]"),
    ],
)
def test_what_is_read(read, typed, value):
    assert values(read(typed)) == exact(value)


@pytest.mark.parametrize(
    ("read", "typed"),
    [
        (read_vector, "[1, 2]*[3, 4]"),
        (read_vector, "[1 [2, 3]]"),
        (read_vector, "[[1 2\n3 4]]"),
        (read_number, "1 3/2"),
        (read_number, "1 2/2"),
        (read_number, "0.5 1/2"),
        (read_number, "π^21"),
        (read_number, "(10^200)^3"),
    ],
)
def test_what_is_refused(read, typed):
    with pytest.raises(Unclear):
        read(typed)


@pytest.mark.parametrize(
    ("typed", "error"), [("1.00π", 0.005 * 3.14159), ("1.00 * i", 0.005j), ("(π - 1) * 1.00", 0.005 * 2.14159)]
)
def test_a_constant_scales_the_rounding_by_its_value(typed, error):
    assert read_number(typed).fine == pytest.approx(error, rel=1e-4)
