"""What is too large to read, and objects that hold no numbers."""

from decimal import Decimal

import numpy as np
import pytest
import sympy

from tests.reading.tables import cases
from workbook.answers.reading import Unclear, limits, read_general_solution, read_matrix, read_number, read_vector

# What each message says, and answers that get it.
PAST_A_LIMIT = {
    "too long": ["1" + " " * limits.MAX_CHARACTERS],
    "too long for one entry": ["1+" * limits.MAX_TOKENS + "1"],
    "nested too deeply": [
        "(" * 31 + "1" + ")" * 31, r"\frac{" * 500 + "1" + "}{2}" * 500, r"{\!" * 500, r"\!\!{" * 31 + "1" + "}" * 31,
    ],
    "too many entries": [
        "1 " * (limits.MAX_ENTRIES + 1), "()" * 20_000, "[" * 12_003, "eye(9999)", "zeros(100, 100)",
        f"diag({'1, ' * 99}1)", "⎡1⎤\n" * 200 + " " * 500 + "1", sympy.zeros(100, 100),
    ],
    "too many roots": [text * (limits.MAX_ROOTS + 1) for text in ["√2 ", "2^2 ", "root(2, 3) "]],
    "too large": [
        "9^9^9", "1e999999999", "1e-999", "1e200", "0.0e200", "1/" + "7" * 401, "(1+√2)^999", f"sqrt({'7' * 70})",
        "√(1+√(1+√(1+√2)))", "√(1+2√(1+2√(1+√2)))", "((1+√2+√3)^9+1)^9", "2^(1/4) * 2^(1/5) * 2^(1/6)",
        f"∛(({10**29}(1+√2))^7)", [sympy.Add(*range(300), evaluate=False)],
    ],
}  # fmt: skip


@pytest.mark.parametrize(("answer", "message"), cases(PAST_A_LIMIT), ids=len)
def test_what_is_past_a_limit_is_refused(answer, message):
    with pytest.raises(Unclear, match=message):
        read_matrix(answer)


@pytest.mark.parametrize(
    ("answer", "entries"),
    [
        ("1".ljust(limits.MAX_CHARACTERS), 1),
        ([0] * limits.MAX_ENTRIES, limits.MAX_ENTRIES),
        *[(zeros, 2001) for zeros in (sympy.zeros(1, 2001), sympy.zeros(2001, 1), np.zeros((1, 2001), int))],
        (f"diag({'1, ' * 19}1)", 400),
        ("√2 " * limits.MAX_ROOTS, limits.MAX_ROOTS),
        ("(" * 30 + "1" + ")" * 30, 1),
        ("$" + "{" * 30 + "1" + "}" * 30, 1),
        (r"\frac{1}{2}, " * 40, 40),
        ("0." + "3" * 398, 1),
        ("1e150", 1),
        (f"√{10**60}", 1),
        ("(1 + √2)^19 * (1 + √3)^9", 1),
        ([[[[1]]]], 1),
    ],
    ids=lambda answer: type(answer).__name__,
)
def test_what_is_at_a_limit_is_read(answer, entries):
    assert sum(map(len, read_matrix(answer))) == entries


def test_the_most_vectors_in_a_general_solution():
    assert read_general_solution("+(1, t)" * 20, 2)[0][0].value == 20
    with pytest.raises(Unclear, match="too many vectors"):
        read_general_solution("+(1, t)" * 21, 2)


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
