"""What the reader must not guess at, and what lies past its limits."""

import re

import pytest

from workbook.answers import reading
from workbook.answers.reading import Unclear, limits


@pytest.mark.parametrize(
    ("text", "first", "second"),
    [
        ("1,000", "1000", "1.000"),
        ("1,414", "1414", "1.414"),
        ("1/2sqrt(2)", "(1/2)*sqrt(2)", "1/(2*sqrt(2))"),
        ("3/2 √5", "(3/2)*sqrt(5)", "3/(2*sqrt(5))"),
        ("6/2(1+2)", "(6/2)*(1+2)", "6/(2*(1+2))"),
        ("1/-2i", "(1/-2)*i", "1/(-2*i)"),
        ("2 3/2", "2 + 3/2", "2 * 3/2"),
        ("0.(3)", "0.3333", "0.0*3"),
    ],
)
def test_two_readings_are_shown_and_each_can_be_typed(text, first, second):
    with pytest.raises(Unclear, match=re.escape(f"Type “{first}” or “{second}”")):
        reading.read_number(text)
    assert reading.read_number(first).value != reading.read_number(second).value


@pytest.mark.parametrize(
    "text",
    [
        *[
            "",
            " ",
            "3/",
            "(3/2",
            "3/2)",
            "(3]",
            "banana",
            "1.5.0",
            "1 000",
            "2 3",
            "nan",
            "inf",
            "∞",
            "5!",
            "1:2",
            "±2",
        ],
        *["(1,2)", "[1, 2]", "1; 2", "[1 -2]", "1/2 = 0.7", "x + 1 = 3", "2w = 3", "w ≠ 3", "w > 3", "1 or 2", "2i+3j"],
        *["3/0", "1/(1-1)", "0^-1", "1/((1+√2)^2 - 3 - 2√2)", "2^√2", "2^0.333", "2^1 1/2", "1 1/2^2", "2ⁱ", "1_000"],
        *[r"\frac{1}", r"\frac{1}{2", r"\begin{vmatrix}1\end{vmatrix}", "__import__('os')", "<b>1</b>", "1\x002"],
        *["(-1)^(1/3)", "√2 = √2 + 10^-20", b"1"],
    ],
)
def test_not_a_number(text):
    with pytest.raises(Unclear):
        reading.read_number(text)


@pytest.mark.parametrize(
    "text",
    [
        *[
            "[1 2; 3 4]",
            "[1,2;3,4]",
            "[10,20; 30,40]",
            "(1,2), (3,4)",
            "[1,,2]",
            "[1, [2, 3]]",
            "[1, 2] + [3, 4]",
            "[]",
        ],
        *["1 + 2[1, 2]", "[1, 2] - 1", "[1, 2]^-1", "[1, 2]^2", "1/[1, 2]", "sqrt([1, 2])", "1/2sqrt(2)[1, 1]"],
        *["[1, 1]/2sqrt(2)", "w1 = 1, w0 = 2", "slope = 1, intercept = 2", "[1, 2, ...]", "[1,000; 2,000]"],
        *["(1, 2) = (1, 3)", "(1, 2) = (1, 2, 0)", "1 2\n3 4", b"12", {1, 2}],
    ],
)
def test_not_a_vector(text):
    with pytest.raises(Unclear):
        reading.read_vector(text, 2)


@pytest.mark.parametrize("text", ["[1, 2,3]", "[3/2, -3/2,0]", "[1 -2 3]", "(1 -2 3)", "[1 sqrt(2) 3]", "1,2,3"])
def test_a_vector_is_not_bent_to_the_length_asked_for(text):
    assert len(reading.read_vector(text, 2)) == 3


@pytest.mark.parametrize(
    "text", ["[1 2; 3]", "[[1, 2], [3]]", "[1 2; 3 4][1 0; 0 1]", "diag([1 2; 3 4])", "I", "matrix(c(1,2,3), nrow=2)"]
)
def test_not_a_matrix(text):
    with pytest.raises(Unclear):
        reading.read_matrix(text)


@pytest.mark.parametrize("text", ["all of ℝ²", "e1, e2", "s(1, 0) + t(0, 1)"])
def test_a_subspace_is_not_its_basis(text):
    with pytest.raises(Unclear, match="List the vectors"):
        reading.read_vectors(text, 2)


def test_a_message_names_what_was_typed():
    with pytest.raises(Unclear, match="Cannot read “foo”"):
        reading.read_vector("foo(1, 2)")
    with pytest.raises(Unclear, match="two ways"):
        reading.read_values("-1/2 ± √3/2 i", 2)


def test_with_no_size_to_go_by_commas_that_may_be_points_are_asked_about():
    with pytest.raises(Unclear, match=re.escape("Type “1.5, 2.5” or “1, 5, 2, 5”")):
        reading.read_vector("1,5, 2,5")


@pytest.mark.parametrize(
    "text", [" 2\nk  - 3k", "x + 1", "k2", "1/2k", "2^k", "k^999", "(k+1)^20 (k+2)^20", "1/((k+1)^2-k^2-2k-1)"]
)
def test_not_an_expression(text):
    with pytest.raises(Unclear):
        reading.read_expression(text, "k")


@pytest.mark.parametrize("text", ["AC", "A + 1", "A/B", "A^B", "A^(1/2)", "((A^20)^20)^20", "2", "sqrt(A)"])
def test_not_a_matrix_formula(text):
    with pytest.raises(Unclear):
        reading.read_matrix_expression(text, ["A", "B"])


@pytest.mark.parametrize("text", ["(1, t^2)", "(1, st)", "(1, 1/t)", "(1,0) + t(1,2,3)", "(1,0) + free(1,2)", "none"])
def test_not_a_general_solution(text):
    with pytest.raises(Unclear):
        reading.read_general_solution(text, 2)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1" + " " * limits.MAX_CHARACTERS, "too long"),
        ("(" * 31 + "1" + ")" * 31, "nested too deeply"),
        (r"\frac{" * 500 + "1" + "}{2}" * 500, "nested too deeply"),
        ("1+" * limits.MAX_TOKENS + "1", "too long for one entry"),
        ("1 " * (limits.MAX_ENTRIES + 1), "too many entries"),
        ("()" * 20_000, "too many entries"),
        ("eye(9999)", "too many entries"),
        ("√2 " * (limits.MAX_ROOTS + 1), "too many roots"),
        *[(text, "too large") for text in ["9^9^9", "1e999999999", "1e-999", "1e200", "1/" + "7" * 401, "(1+√2)^999"]],
        *[(text, "too large") for text in [f"sqrt({'7' * 70})", "√(1+√(1+√(1+√2)))", "((1+√2+√3)^9+1)^9"]],
    ],
    ids=len,
)
def test_limits(text, message):
    with pytest.raises(Unclear, match=message):
        reading.read_matrix(text)


def test_real_use_is_within_the_limits():
    table = "\n".join("\t".join(["-1.2345678901234567e-300"] * 60) for _ in range(60))
    fractions = "; ".join(", ".join([f"-{'7' * 30}/{'9' * 29}8"] * 8) for _ in range(8))
    assert [len(reading.read_matrix(text)) for text in (table, fractions)] == [60, 8]


def test_a_message_quotes_little_and_nothing_unprintable():
    with pytest.raises(Unclear) as error:
        reading.read_number("\x1b[31m\u202e" + "?" * 5000 + "]")
    assert str(error.value).isprintable()
    assert len(str(error.value)) < 200
