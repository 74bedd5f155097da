"""How a kind makes a problem from givens or a seed, and what a problem and its marks show."""

import pytest
from sympy import Integer, Matrix, Rational, S, Symbol, sqrt

import workbook
from tests.marking.made_up import kind, part, problem
from workbook import InputError
from workbook.answers import (
    Array,
    Basis,
    Choice,
    Choices,
    Expression,
    Number,
    NumberGiven,
    Values,
    Vector,
    VectorGiven,
    WholeGiven,
)
from workbook.model import LEVELS, Condition, Mistake, Repair
from workbook.model.links import read_link, write_link
from workbook.topics import find_kind

OPTIONS = {"up": "It rises.", "down": "It falls."}
E1, E2, k = Matrix([1, 0]), Matrix([0, 1]), Symbol("k")
FIRST_ON_AXIS = [Condition(lambda M: M.column(0).lies_in([E1]), "Off the axis.")]
IN_ROWS = Repair("in-rows", "Transpose it.", lambda M: M.T)
SCALED = kind(
    lambda x, v, n: [
        part("zero", Number(), S.Zero),
        part("count", Number(), n),
        part("basis", Basis(2), [E1], points=3),
    ],
    {"x": NumberGiven("a number"), "v": VectorGiven("a vector", default=None), "n": WholeGiven("n", 0, 9, default=2)},
)


def is_set(parts, level=2):
    """Whether a draw that gives these parts is kept, rather than drawn again."""
    draws = iter([None, {"again": 0}, {"again": 1}])
    made_up = kind(
        lambda again: [] if again else parts,
        {"again": WholeGiven("again", 0, 1)},
        lambda rng: next(draws),
        {level: [{}] for level in LEVELS},
    )
    return not made_up.from_seed(0, level).givens["again"]


@pytest.mark.parametrize(
    ("key", "levels"),
    [
        (Rational(1, 100), [1, 2, 3]),
        (Rational(1, 101), []),
        (sqrt(199) / 100, [2, 3]),
        (sqrt(2) / 101, []),
        (sqrt(201), []),
        (Matrix([1, Rational(1, 101)]), []),
        ([Matrix([1, sqrt(2)])], [2, 3]),
        (k / 101, [1, 2, 3]),
        (None, [1, 2, 3]),
    ],
)
def test_only_hand_sized_keys_are_set(key, levels):
    assert [level for level in LEVELS if is_set([part("a", Number(), key)], level)] == levels


@pytest.mark.parametrize(
    ("answer", "key", "same", "different"),
    [
        (Number(), sqrt(2) + sqrt(3), [sqrt(5 + 2 * sqrt(6))], [S(3), None, lambda: S(1) / 0]),
        (Number(or_none=True), None, [None], [S(3), lambda: S(1) / 0]),
        (Vector(2), E1, [Matrix([(sqrt(2) + 1) * (sqrt(2) - 1), 0])], [E2, None]),
        (Basis(2), [E1], [[2 * E1]], [[E2], [], [E1, E1], [Matrix([1])]]),
        (Basis(2), [], [[]], [[E1]]),
        (Values(), [1, 1, 2], [[2, 1, 1]], [[1, 2, 2], [1, 1, 2, 3]]),
        (Choices(OPTIONS), ["up", "down"], [["down", "up"]], [["up"]]),
        (Choice(OPTIONS), "up", ["up"], ["down"]),
        (Expression("k"), k, [k], [k + 1]),
    ],
)
def test_numbers_that_hide_a_mistake_are_not_set(answer, key, same, different):
    def is_set_with(value, incidental=False):
        return is_set([part("a", answer, key, [Mistake("slip", "Advice.", value, incidental)])])

    assert all(map(is_set_with, different)) and not any(map(is_set_with, same))
    assert is_set_with(same[0], incidental=True)


@pytest.mark.parametrize(("key", "kept"), [(Matrix([[1, 1], [0, 1]]), True), (Matrix.eye(2), False), (None, True)])
def test_numbers_that_need_no_repair_are_not_set(key, kept):
    assert is_set([part("M", Array(2, 2), key, [IN_ROWS], conditions=FIRST_ON_AXIS)]) is kept


def test_a_seed_a_level_and_a_case_decide_the_problem():
    made_up = kind(
        lambda x, n: [],
        {"x": NumberGiven("x"), "n": WholeGiven("n", 0, 9, default=7)},
        lambda rng, low: {"x": low + rng.random()},
        {1: [{"low": 10}], 2: [{"low": 20}, {"low": 30}], 3: [{"low": 10}]},
    )
    assert {int(made_up.from_seed(seed).givens["x"]) for seed in range(10)} == {20, 30}
    assert {int(made_up.from_seed(seed, 2, {"low": 30}).givens["x"]) for seed in range(10)} == {30}
    assert made_up.from_seed(1, 1) == made_up.from_seed(1, 1) != made_up.from_seed(1, 3)
    assert made_up.from_seed(1).givens["n"] == 7
    with pytest.raises(InputError, match="1, 2 or 3, not 4"):
        made_up.from_seed(1, 4)


def test_a_draw_that_never_succeeds_is_given_up():
    with pytest.raises(RuntimeError, match="made-up found no numbers"):
        kind(None, {}, lambda rng: None, {2: [{}]}).from_seed(0)


def test_a_kind_is_named_after_its_file_and_folder():
    like = find_kind("k-fold")
    fields = {name: getattr(like, name) for name in ["title", "teaches", "asks", "minutes", "givens", "levels", "draw"]}
    assert workbook.model.kind(**fields)(like.work) == like
    assert (like.name, like.topic) == ("k-fold", "cross-validation")


@pytest.mark.parametrize(
    ("givens", "reason"),
    [
        ({"X": 1}, "given of made-up. Did you mean x"),
        ({"x": None}, "made-up needs x: a number"),
        ({"x": "?"}, "^x: "),
    ],
)
def test_givens_that_cannot_be_used(givens, reason):
    with pytest.raises(InputError, match=reason):
        SCALED.from_givens(givens)


@pytest.mark.parametrize(
    ("givens", "passes", "fails"),
    [
        ({"x": -1000}, "9e-7", "2e-6"),
        ({"x": 1, "v": "[2, -1000]"}, "9e-7", "2e-6"),
        ({"x": "1/1000"}, "9e-13", "2e-12"),
        ({"x": 0}, "9e-10", "1.5e-9"),
    ],
)
def test_round_off_about_zero_goes_by_the_largest_given(givens, passes, fails):
    made_up = SCALED.from_givens(givens)
    assert [made_up.check(zero=typed)["zero"].verdict for typed in (passes, fails)] == ["correct", "incorrect"]


def test_what_a_problem_hands_out():
    made_up = SCALED.from_givens({"x": "0.5"})
    made_up.answers["basis"][0][0] = 99
    assert made_up.answers == {"zero": 0, "count": 2, "basis": [Matrix([1, 0])]}
    assert isinstance(made_up.givens["n"], Integer) and made_up.points == 5
    assert made_up.written_givens == {"x": "1/2", "n": "2"}
    same, other = SCALED.from_givens({"x": "1/2"}), SCALED.from_givens({"x": 1})
    assert made_up == same != other and hash(made_up) == hash(same) != hash(other) and made_up != "made-up"


def test_a_link_holds_the_kind_and_its_givens():
    link = write_link(SCALED.from_givens({"x": "1/2", "v": "1 2"}))
    assert link == "v=1&kind=made-up&x=1/2&v=%5B1,+2%5D&n=2&end"
    assert read_link("#" + link) == ("made-up", {"x": "1/2", "v": "[1, 2]", "n": "2"})
    assert read_link(write_link(problem())) == ("made-up", {})


def test_a_part_knows_whether_other_answers_are_right():
    parts = [part("a", Array(), E1), part("a", Array(), E1, conditions=FIRST_ON_AXIS), part("a", Basis(2), [E1])]
    assert [x.has_alternatives for x in parts] == [False, True, True]


def test_what_a_problem_shows():
    made_up = problem(part("a", Choice(OPTIONS), "up"))
    assert (
        " ".join(repr(made_up).split()) == "Statement. a: Find it. (one letter from a to b) (a) It rises. (b) It falls."
    )
    assert "Statement." in made_up._repr_html_()
    assert [str(step) for step in (*made_up.hints, *made_up.solution)] == ["Hint.", "Step."]


def test_a_solution_says_when_it_has_rounded():
    assert "significant digits" in str(workbook.problem("diagonalize", A="[2 1 0; 1 3 1; 0 1 7]").solution[-1])


def test_what_marks_show():
    made_up = problem(part("a", Number(), S(2), [Mistake("slip", "Advice.", S(3))]), part("b", Vector(2), E1))
    marks = made_up.check(a="3.0", b="1 2 3")
    assert marks["a"].as_json() == {"verdict": "incorrect", "message": "Advice.", "read_as": "3.0", "mistake": "slip"}
    assert repr(marks).startswith("a: ✗ incorrect. Advice. Read as 3.0.\nb: ? unclear. This reads as 3 entries")
    assert "Advice." in marks._repr_html_() and "Advice." in marks["a"]._repr_html_()
    assert "Read as" not in repr(made_up.check(a="?")) and repr(marks["a"].verdict) == "'incorrect'"
    assert repr(made_up.check()) == "No answers were given." and "No answers" in made_up.check()._repr_html_()
