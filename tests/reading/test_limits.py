"""What is too large to read, and objects that hold no numbers."""

from decimal import Decimal

import numpy as np
import pytest
import sympy

from workbook.answers.reading import Unclear, limits, read_matrix, read_number, read_vector


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        ("1" + " " * limits.MAX_CHARACTERS, "too long"),
        ("(" * 31 + "1" + ")" * 31, "nested too deeply"),
        (r"\frac{" * 500 + "1" + "}{2}" * 500, "nested too deeply"),
        ("1+" * limits.MAX_TOKENS + "1", "too long for one entry"),
        ("1 " * (limits.MAX_ENTRIES + 1), "too many entries"),
        ("()" * 20_000, "too many entries"),
        *[(text, "too many entries") for text in ["eye(9999)", "zeros(100, 100)", f"diag({'1, ' * 99}1)"]],
        (sympy.zeros(100, 100), "too many entries"),
        ("√2 " * (limits.MAX_ROOTS + 1), "too many roots"),
        *[(text, "too large") for text in ["9^9^9", "1e999999999", "1e-999", "1e200", "1/" + "7" * 401, "(1+√2)^999"]],
        *[(text, "too large") for text in [f"sqrt({'7' * 70})", "√(1+√(1+√(1+√2)))", "((1+√2+√3)^9+1)^9"]],
    ],
    ids=len,
)
def test_limits(answer, message):
    with pytest.raises(Unclear, match=message):
        read_matrix(answer)


def test_real_use_is_within_the_limits():
    table = "\n".join("\t".join(["-1.2345678901234567e-300"] * 60) for _ in range(60))
    fractions = "; ".join(", ".join([f"-{'7' * 30}/{'9' * 29}8"] * 8) for _ in range(8))
    assert [len(read_matrix(text)) for text in (table, fractions)] == [60, 8]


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
    for read in (read_number, read_vector, read_matrix):
        with pytest.raises(Unclear):
            read(answer)
