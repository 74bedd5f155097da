"""Each answer type by itself: its verdicts, and that it reads back what it spells."""

import numpy as np
import pytest
from sympy import Add, I, Identity, Matrix, MatrixSymbol, Rational, S, Symbol, ZeroMatrix, cbrt, sqrt, zeros

from tests.answers.verdicts import rows, verdict
from workbook import answers as types
from workbook.algebra import root
from workbook.text import PLAIN, text

k = Symbol("k")
A, B = (MatrixSymbol(name, 3, 3) for name in "AB")
third = Rational(1, 3)
OPTIONS = {"up": "It rises.", "down": text("It falls to $x$"), "small": "σ", "big": "Σ"}
CHOICE, CHOICES, ORDERING = types.Choice(OPTIONS), types.Choices(OPTIONS), types.Ordering(OPTIONS)
FORMULA, SOLUTION = types.MatrixExpression("AB"), types.GeneralSolution(3)


def vectors(*listed):
    return [Matrix(v) for v in listed]


TABLES = [
    (types.Number(), S(2), {"correct": ["2", 2.0], "incorrect": ["0", "-2", "2.01"], "unclear": ["none", "", None]}),
    (types.Number(or_none=True), None, {"correct": ["none", None], "incorrect": ["0"]}),
    (types.Number(or_none=True), S.Zero, {"correct": ["0", "0.0", "9e-10"], "incorrect": ["none", "2e-9", "1/10^99"]}),
    (
        types.Number(),
        sqrt(2) / 2,
        {
            "correct": ["(1 + √2)/(2 + √2)", np.float32(0.5**0.5), "1/1.414", "√0.500"],
            "close": ["0.70710677", "0.7078", "0.8", np.float32(0.707109)],
            "incorrect": ["√2/2 + 10^-200", "√2/2*(1 + 10^-170)", "0.7079", "0.81", "0.707i"],
        },
    ),
    (types.Number(), sqrt(2) + sqrt(3), {"correct": ["√(5 + 2√6)"], "incorrect": ["√(5 + 2√6) + 10^-200"]}),
    (types.Number(), root(2 * 1009**2), {"correct": ["1009√2"]}),
    (types.Number(), Add(sqrt(2), sqrt(2), evaluate=False), {"correct": ["2√2"]}),
    (types.Number(), cbrt(2).evalf(300), {"correct": ["∛2"]}),
    (types.Number(), Rational(12353, 10), {"close": ["1240", "1235"], "incorrect": ["1230"]}),
    (types.Number(), Rational(201, 2), {"close": ["100", "101"]}),
    # A decimal is not close where the key ends sooner than it does, or is over one unit of its last place away.
    (types.Number(), Rational(4193, 10), {"close": ["4.2e2"], "incorrect": ["419.4", "419.500"]}),
    (types.Number(), Rational(2, 3), {"close": ["0.6"], "incorrect": ["0.68", "0.8"]}),
    (types.Number(), Rational(335, 1000) * (1 + I), {"correct": ["1.00/3.00 + (1.00/3.00)i"]}),
    # An expression earns nothing by magnifying its rounding, and a short decimal beside a root is exact.
    (types.Number(), Rational(31, 3), {"correct": ["(2.00 - 1.00)*10.3"], "close": ["(2.00 - 1.90)*100"]}),
    (types.Number(), third, {"close": ["(1.00 - 1.00)*50 + 0.300"], "incorrect": ["(1.00 - 1.00)*5 + 1/3 + i"]}),
    (types.Number(), sqrt(2) / 2 + S(10) ** -5, {"close": ["0.5√2"]}),
    (types.Vector(2, or_none=True), None, {"correct": ["none"]}),
    (types.Array(2, 2, or_none=True), None, {"correct": ["none"]}),
    # NumPy drops the last zeros of what it has rounded.
    (types.Number(), Rational(1, 37), {"correct": ["0.027", round(1 / 37, 4)], "close": ["0.03"]}),
    (types.Number(), Rational(9103, 10000), {"correct": ["0.910"], "close": ["0.91"]}),
    (types.Number(), Rational(10003, 100000), {"correct": ["0.1"], "close": ["0.11"]}),
    (types.Number(), Rational(10007, 100000), {"close": ["0.1"]}),
    (
        types.Vector(2),
        Matrix([Rational(9103, 10000), third]),
        {"correct": ["0.91, 0.333"], "close": ["0.91, 0.33", "0.91, 1/3", "0.9, 0.333"], "incorrect": ["0.91, 0.4333"]},
    ),
    (types.Vector(2), Matrix([Rational(9103, 10000) * I, third]), {"correct": ["0.91i, 0.333"]}),
    (
        types.Vector(3),
        Matrix([Rational(335, 1000), Rational(335, 1000) * I, S.Half]),
        {"correct": ["1.00/3.00, (1.00/3.00)i, 0.5"]},
    ),
    (types.Vector(2), Matrix([Rational(9107, 10000), third]), {"close": ["0.91, 0.333"]}),
    (types.Vector(2), Matrix([Rational(91047, 100000), third]), {"correct": ["0.91, 0.333"]}),
    (
        types.Vector(2, or_none=True),
        Matrix([S(10) ** -6, 0]),
        {"correct": ["1e-6, 1e-16"], "close": ["0.0000, 0"], "incorrect": ["0", "none"], "misshapen": ["1", "1 2 3"]},
    ),
    (types.Vector(), Matrix([1, 2]), {"correct": ["1, 2", "[1; 2]"], "incorrect": ["1, 2, 0"], "unclear": ["none"]}),
    (
        types.Array(2, 3),
        Matrix([[1, 2, 3], [4, 5, 6]]),
        {"correct": ["1 2 3; 4 5 6"], "incorrect": ["1 2 3; 4 5 7"], "misshapen": ["1 4; 2 5; 3 6", "1 2 3"]},
    ),
    (types.Array(), Matrix([[1, 2]]), {"correct": ["[1 2]"], "incorrect": ["[1; 2]", "0"], "unclear": ["none"]}),
    (types.Array(2, 1, or_none=True), Matrix([1, 2]), {"correct": ["(1, 2)"], "incorrect": ["none"]}),
    (
        types.Values(3),
        [S(2), S(2), third],
        {
            "correct": ["1/3, 2, 2", "2.00009, 0.333, 1.99991"],
            "close": ["2, 2, 0.33", "2, 2, 0.3334"],
            "incorrect": ["2, 1/3, 1/3", "2.0002, 2, 1/3", "2 + 10^-9, 2, 1/3"],
            "misshapen": ["2, 1/3"],
            "unclear": ["none"],
        },
    ),
    # The first value fits both keys, and must give way to the second, which fits only one.
    (
        types.Values(),
        [S("1001/1000"), S("1004/1000")],
        {"correct": ["1.00, 1.001"], "incorrect": ["1.001, 1.001", "1"]},
    ),
    (types.Values(2), [S(10) ** -6, S.Zero], {"close": ["0.0000, 0.0000"], "correct": ["0, 1e-6"]}),
    (types.Values(2), [S(4), Rational(5, 2)], {"correct": ["4 2 1/2"]}),
    (types.Basis(2), vectors([8, 5]), {"correct": ["4 2 1/2", "(8/10^50, 5/10^50)"]}),
    (types.GeneralSolution(2), (Matrix([4, Rational(5, 2)]), []), {"correct": ["4 2 1/2"]}),
    (types.GeneralSolution(2), (Matrix([-1, 0]), vectors([-4, 7])), {"correct": ["(-1.570, 1.0) + t(-4, 7)"]}),
    (types.Values(2), [S.Zero, S.Zero], {"correct": ["0, 0"]}),
    (types.Values(or_none=True), None, {"correct": ["none"], "incorrect": ["0"]}),
    (
        types.Values(2),
        [third + I / 37, third - I / 37],
        {"correct": ["0.333 ± 0.027i"], "close": ["0.333 ± 0.03i", "0.33 ± 0.0270i"], "incorrect": ["0.333 ± 0.05i"]},
    ),
    (
        types.Diagonal(2, or_none=True),
        Matrix.diag(2, third),
        {
            "correct": ["diag(1/3, 2)", "[2 1e-16; 0 0.333]"],
            "close": ["diag(2, 0.3)"],
            "incorrect": ["[2 1; 0 1/3]", "[2 0; 0.001 1/3]", "diag(2, 2)", "none"],
            "misshapen": ["2, 1/3"],
        },
    ),
    (types.Diagonal(1), Matrix([2]), {"unclear": ["none"]}),
    (
        types.Basis(2),
        [],
        {"correct": ["none"], "zero-vector": ["(0, 0)"], "incorrect": ["(1, 0)"], "misshapen": ["{0}"]},
    ),
    (
        types.Basis(2, length_is_asked=True),
        vectors([1, 2]),
        {"correct": ["(-2, -4)"], "incorrect": ["(1, 2, 0)", "(1, 2), (2, 4)"], "vectors-missed": ["none"]},
    ),
    (types.Basis(3, length_is_asked=True), vectors([1, 2]), {"correct": ["(2, 4)"]}),
    (types.Basis(2), vectors([37, 1]), {"correct": ["(1, 0.0270)"], "close": ["(1, 0.027)", "(1.2, 0.03)"]}),
    (types.Basis(2), vectors([1, 0], [0, 1]), {"correct": ["(1, 0.5), (1, 0.5003)"], "vectors-missed": ["(1, 2)"]}),
    (
        types.Basis(3),
        vectors([1, 0, third], [0, 1, Rational(2703, 10000)]),
        {
            "correct": ["(3, 0, 1), (0, 1, 0.270)", "(1, 0, 0.333), (0, 1, 0.27)", "(1.00, 0, 0.33), (0, 1, 0.27)"],
            "close": ["(3, 0, 1), (0, 1, 0.27)", "(1, 0, 0.33), (0, 1, 0.270)", "(1.00, 0, 1.0/3.1), (0, 1, 0.270)"],
            "incorrect": ["(3, 0, 1), (0, 1, 0.271)", "(3, 0, 1), (1, 0, 0.333)"],
            "misshapen": ["(3, 0, 1), (0, 1)"],
        },
    ),
    (
        SOLUTION,
        (Matrix([1, 0, 2]), vectors([3, -1, 0])),
        {
            "correct": [
                *["(4, -1, 2) + s(-6, 2, 0)", "(0, 0.333, 2) + t(1, -0.333, 0)", "(1,0,2) + s(0,0,0) + t(3,-1,0)"],
                "(1, 0, 2) + s(1, -0.333, 0) + t(3, -1, 0)",
            ],
            "close": ["(0, 0.33, 2) + t(3, -1, 0)", "(0.0, 0.3, 2.0) + t(3.0, -1.0, 0.0)"],
            "incorrect": ["(1, 0, 3) + t(3, -1, 0)", "(1, 0, 2) + t(3, 1, 0)", "(1, 0, 2) + s(3, -1, 0) + t(0, 0, 1)"],
            "vectors-missed": ["(1, 0, 2)", "(1, 0, 2) + t(0, 0, 0)"],
            "misshapen": ["(1, 0) + t(3, -1)"],
            "unclear": ["(1, 0, 2) + t(3, -1, 0), t > 0"],
        },
    ),
    (SOLUTION, (Matrix([1, 0, 2]), []), {"correct": ["(1, 0, 2)"], "incorrect": ["(1, 0, 2 + t)", "(1, 0, 3)"]}),
    (
        SOLUTION,
        (Matrix([0, 0, 0]), vectors([1, 0, 0], [0, 1, 0], [0, 0, 1])),
        {
            "correct": ["(x + 5, y, z)", "r(1, 0.5, 0) + s(1, 0.5003, 0) + t(0, 0, 1)"],
            "vectors-missed": ["r(0.333, 1, 0) + s(1, 3, 0) + t(0, 0, 1)"],
        },
    ),
    (
        types.Expression("k"),
        (k - 1) * (k - 2) / 3,
        {
            "correct": ["(k^2 - 3k + 2)/3", "(2 - k)(1 - k)/3", "((k - 1.5)^2 - 0.25)/3", (k * k - 3 * k + 2) / 3],
            "close": ["0.33(k - 1)(k - 2)", "0.3333(k - 1)(k - 2)"],
            "incorrect": ["(k - 1)(k + 2)/3", "0.3(k - 1)(k - 2)", "(k - 1)(k - 2)*100/301", "0.5/(1009k - 7919)"],
        },
    ),
    (
        FORMULA,
        B.T * A.I,
        {
            "correct": ["B' inv(A)", "I B^T A^-1", B.T * A.I],
            "close": ["(A^-T B)^T", "B^T A A^-2", "B^T A^-1 + A - A", "(A B^-T)^-1"],
            "incorrect": ["A^-1 B^T", "B A^-1", "B^T A", "(A - A)^-1", "0", "I", "√2 B^T A^-1"],
            "unclear": ["B^T C", 2],
        },
    ),
    (types.Expression("k"), k * Rational(50, 99), {"close": ["0.5k"]}),
    (FORMULA, A**2 - 2 * A * B + Identity(3), {"correct": ["I + AA - 2AB"], "close": ["A(A - 2B) + I", "AA-AB-AB+I"]}),
    (FORMULA, -((A + B).I), {"correct": ["-inv(B + A)"], "incorrect": ["-A^-1 - B^-1"]}),
    (FORMULA, ZeroMatrix(3, 3), {"correct": ["0"], "close": ["A - A"], "incorrect": ["I"]}),
    (FORMULA, Identity(3), {"correct": ["I"], "close": ["A A^-1"]}),
    (
        types.Shape(or_none=True),
        (3, 1),
        {
            "correct": [
                "3x1",
                "3 × 1",
                "3-by-1",
                "3 rows and 1 column",
                "a 3x1 matrix",
                r"\mathbb{R}^{3\times 1}",
                "AB is 3х1",
                "(3, 1)",
                "[1] 3 1",
                "m = 3, n = 1",
                np.ones((3, 1)).shape,
            ],
            "incorrect": ["1x3", "none"],
            "unclear": ["3", "3x1x1", "3.5x1", "0x1", "n = 1, m = 3", "1 column, 3 rows"],
        },
    ),
    (types.Shape(or_none=True), None, {"correct": ["undefined", "cannot be multiplied"], "incorrect": ["1x1"]}),
    (types.Shape(), (1, 1), {"unclear": ["none"]}),
    (
        CHOICE,
        "down",
        {
            "correct": [
                "B",
                "(b)",
                "b.",
                "ｂ",
                "**b**",
                "“b”",
                "option b",
                "Answer: B",
                "down",
                "b. It falls to x",
                ["b"],
            ],
            "incorrect": ["a", "it rises"],
            "unclear": ["", "e", "b or c", "b, c", "a) It falls to x", "Σ", None, 1, [1], "b" + " " * 1000],
        },
    ),
    (
        types.YesNo(),
        True,
        {
            "correct": [
                "yes",
                "Y",
                "TRUE!",
                "[1] TRUE",
                "np.True_",
                "yes, it is",
                "yes they do",
                True,
                np.True_,
                S.true,
            ],
            "incorrect": ["no", "f", False],
            "unclear": ["yes or no", "yes, no", "yes, but only if", "not true", "no idea", "a", 1],
        },
    ),
    (types.YesNo(("true", "false")), False, {"correct": ["No, it isn't"], "incorrect": ["t"]}),
    (
        CHOICES,
        ["small", "up"],
        {
            "correct": [
                "a, c",
                "CA",
                "(a) and (c)",
                "a + c",
                "a. c.",
                "both a and c",
                "a, c only",
                {"a", "c"},
                ["up", "c"],
            ],
            "incorrect": ["a", "a, b, c", "none", "all"],
            "unclear": ["a-c", "a..c", "a or c", "a, a", "a, e", "", "not a"],
        },
    ),
    (CHOICES, ["up", "down"], {"correct": ["It rises and it falls to x", "up; down"]}),
    (
        types.Choice({"left-null": "The null space of Aᵀ"}),
        "left-null",
        {"correct": ["the left null", "null space of A^T"]},
    ),
    (
        types.Ordering({"x": "Run A", "y": "Run B"}),
        ["y", "x"],
        {"correct": ["Run B, Run A", "run b then run a"], "unclear": ["xy"]},
    ),
    (types.Choice({"x": "Run A", "y": "Run B"}), "x", {"unclear": ["x"]}),
    (
        types.Choices({"one": "No", "two": "Run B", "three": "A"}),
        ["one", "two"],
        {"correct": ["no, run b"], "unclear": ["a, run b"]},
    ),
    (FORMULA, (A + B) / 2, {"correct": ["1/2 A + 1/2B"], "close": ["1/2(A + B)"], "unclear": ["A^1/2 B", "1/2√2 A"]}),
    (CHOICES, [], {"correct": ["none of the above", "neither", []], "incorrect": ["a"]}),
    (CHOICES, list(OPTIONS), {"correct": ["all of them", "dcba"]}),
    (
        ORDERING,
        ["down", "up", "big", "small"],
        {
            "correct": ["badc", "b -> a → d => c", "b–a–d–c", "b, then a, then d, then c", "1. b 2. a 3. d 4. c"],
            "incorrect": ["bacd"],
            "misshapen": ["b, a, d"],
            "unclear": ["b > a > d > c", "b < a < d < c", {"a", "b", "c", "d"}, "none"],
        },
    ),
]


@pytest.mark.parametrize(
    ("answer", "key", "typed", "expected"),
    rows(*TABLES),
)
def test_verdicts(answer, key, typed, expected):
    assert verdict(answer, key, typed) == expected


@pytest.mark.parametrize(("answer", "key"), [table[:2] for table in TABLES])
def test_a_spelled_key_is_correct_and_so_is_what_is_shown_back(answer, key):
    assert verdict(answer, key, answer.spell(key)) == "correct"
    assert verdict(answer, key, PLAIN.render(answer.show_reading(answer.read(answer.spell(key))))) == "correct"


@pytest.mark.parametrize(("x", "expected"), [("1e-5", "correct"), ("1e-3", "incorrect")])
@pytest.mark.parametrize(
    ("answer", "key", "typed"),
    [
        (types.Number(), S.Zero, "{}"),
        (types.Vector(2), zeros(2, 1), "0, {}"),
        (types.Values(1), [S.Zero], "{}"),
        (types.Diagonal(2), zeros(2), "[0 {}; 0 0]"),
        (types.Diagonal(2), zeros(2), "[0 0; 0 {}]"),
    ],
)
def test_round_off_about_a_zero_key_is_judged_by_the_size_of_the_givens(answer, key, typed, x, expected):
    assert verdict(answer, key, typed.format(x), scale=100_000) == expected
