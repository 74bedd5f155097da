"""What each answer type shows back, says of a wrong answer, and tells a front end."""

import pytest
from sympy import Matrix, zeros

from workbook import answers as types
from workbook.text import PLAIN

OPTIONS = {"up": "It rises.", "down": "It falls.", "small": "σ", "big": "Σ"}
CHOICE, CHOICES, ORDERING = types.Choice(OPTIONS), types.Choices(OPTIONS), types.Ordering(OPTIONS)
FORMULA, SOLUTION = types.MatrixExpression("AB"), types.GeneralSolution(3)


@pytest.mark.parametrize(
    ("answer", "typed", "shown"),
    [
        (FORMULA, "-A + 2B - (1/2)AB + (1/3)I", "-A + 2B - (1/2)AB + (1/3)I"),
        (FORMULA, "-(A + B)^T", "-(A + B)ᵀ"),
        (FORMULA, "A(A + B) - B", "A(A + B) - B"),
        (FORMULA, "(AB)^T + (A^T)^T + (A^2)^T", "(AB)ᵀ + (Aᵀ)ᵀ + (A²)ᵀ"),
        (FORMULA, "(AB)^2 + (A^T)^2 + (A^2)^3", "(AB)² + (Aᵀ)² + (A²)³"),
        (types.Vector(3), "1.50, 1/2, 0." + "3" * 40, "[1.50; 1/2; 0." + "3" * 40 + "]"),
        (SOLUTION, "(1 + a, 2, b)", "[1; 2; 0] + t [1; 0; 0] + s [0; 0; 1]"),
        (types.Basis(2), "{}", "none"),
        (types.Array(or_none=True), "DNE", "none"),
    ],
)
def test_what_is_shown_back(answer, typed, shown):
    assert PLAIN.render(answer.show_reading(answer.read(typed))) == shown


def test_every_direction_is_shown_back():
    shown = PLAIN.render(SOLUTION.show_reading(SOLUTION.read("(a + b + c + d + f + g + h + k + 7m, 0, 0)")))
    assert shown.count("[") == 10 and shown.endswith("[7; 0; 0]")


@pytest.mark.parametrize(
    ("answer", "key", "typed", "message"),
    [
        (types.Vector(2), Matrix([1, 2]), "1 5", "Check the second entry."),
        (types.Vector(1), Matrix([1]), "2", "That is not the value."),
        (types.Array(), Matrix([[1, 2, 3], [4, 5, 6]]), "1 2 3; 4 5 0", "Check row 2, column 3."),
        (
            types.Array(),
            Matrix([[1, 2], [3, 4]]),
            "1 0; 0 4",
            "2 of the 4 entries are not right. Start with row 1, column 2",
        ),
        (types.Basis(2), [Matrix([1, 2])], "(1, 3)", "Your vector is not in"),
        (types.Basis(2), [Matrix([1, 2])], "(1, 2), (1, 3)", "Your second vector is not in"),
        (types.Diagonal(2), zeros(2), "[1]", "The size is not right."),
        (SOLUTION, (Matrix([1, 0, 2]), []), "(1, 0)", "The number of entries"),
        (ORDERING, list(OPTIONS), "abdc", "The order first goes wrong at place 3."),
        (ORDERING, list(OPTIONS), "badc", "The order first goes wrong at place 1."),
        (CHOICES, ["up"], "ab", "At least one that you chose"),
        (CHOICES, ["up", "big"], "a", "You have left out"),
    ],
)
def test_a_message_says_where(answer, key, typed, message):
    assert answer.compare(answer.read(typed), key, 1.0).message.startswith(message)


@pytest.mark.parametrize(
    ("answer", "described"),
    [
        (types.Number(or_none=True), {"form": "number", "guide": "a number, or none"}),
        (types.Vector(2), {"form": "vector", "guide": "a vector with 2 entries", "rows": 2, "cols": 1}),
        (types.Array(2, 3), {"form": "matrix", "guide": "a 2 × 3 matrix", "rows": 2, "cols": 3}),
        (types.Array(), {"guide": "a matrix", "rows": None}),
        (types.Vector(), {"guide": "a vector"}),
        (types.Values(2), {"guide": "2 numbers, in any order", "count": 2}),
        (types.Values(), {"guide": "numbers, in any order"}),
        (types.Basis(3), {"rows": 3}),
        (types.Basis(3, length_is_asked=True), {"rows": None}),
        (types.Shape(or_none=True), {"guide": "rows x columns, or none"}),
        (types.Expression("lambda"), {"guide": "an expression in λ"}),
        (types.Expression("k"), {"guide": "an expression in k"}),
        (CHOICE, {"guide": "one letter from a to d"}),
    ],
)
def test_a_front_end_is_told_what_to_offer(answer, described):
    assert described.items() <= answer.describe().items()


def test_options_are_listed_with_their_letters():
    assert [PLAIN.render(option) for option in CHOICES.listed()[:2]] == ["(a) It rises.", "(b) It falls."]
    assert types.YesNo().guide() == "yes or no" and types.YesNo().listed() == []


def test_a_vector_and_a_diagonal_know_their_size():
    assert (types.Vector(3).guide(), types.Diagonal(3).guide()) == ("a vector with 3 entries", "a 3 × 3 matrix")
    assert (types.Vector(3).cols, types.Vector(1, or_none=True).guide()) == (1, "a vector with 1 entry, or none")
    assert types.Diagonal(2, or_none=True).guide() == "a 2 × 2 matrix, or none"


@pytest.mark.parametrize(
    ("answer", "typed", "fault"),
    [
        (types.Vector(2), "1 2 3", "This reads as 3 entries, but the answer has 2."),
        (types.Values(2), "1", "This reads as 1 value, but 2 are asked for."),
        (types.Basis(2), "(1, 2, 3)", "This has a vector with 3 entries"),
        (types.Basis(2), "{0}", "The subspace that holds only the zero vector"),
        (SOLUTION, "(1, 2)", "This has 2 entries, but a solution has 3."),
    ],
)
def test_a_misshapen_answer_is_told_its_shape(answer, typed, fault):
    assert answer.shape_fault(answer.read(typed)).startswith(fault)
