"""Every concept question has the key that NumPy finds, and is asked, marked and explained properly."""

import re
from inspect import getmembers, isfunction
from itertools import permutations

import pytest

import workbook
from tests.kinds import contract
from tests.kinds.concepts import checks_of, independent_key, questions_of
from workbook.text import PLAIN, text
from workbook.text.template import SLOT
from workbook.topics import TOPICS
from workbook.topics._concepts import POSITIONS

EVERY_QUESTION = [(topic, name) for topic in TOPICS for name in questions_of(topic)]
MULTIPLE_CHOICE = [(topic, name) for topic, name in EVERY_QUESTION if questions_of(topic)[name].options]
VERDICTS = re.compile(r"\b(true|false|wrong|correct|myth|trap|counterexample)\b", re.IGNORECASE)


def asking(topic, name, **givens):
    return workbook.problem(f"{topic}-concepts", questions=name, **givens)


@pytest.mark.parametrize(("topic", "name"), EVERY_QUESTION)
def test_a_question_has_the_right_key_and_explains_it(topic, name):
    question, problem = questions_of(topic)[name], asking(topic, name)
    assert question.key == independent_key(topic, name)
    assert question.key is True or question.example, "anything false needs numbers that show it"
    assert set(SLOT.findall(question.reason)) == set(question.example), "the numbers checked are the numbers shown"
    assert not VERDICTS.search(f"{name} {question.nudge}")
    contract.check(problem)
    wrong = contract.changed(problem.parts[0], question.key)
    assert problem.check(q1=problem.parts[0].answer.spell(wrong))["q1"].message.endswith(question.nudge)


@pytest.mark.parametrize(("topic", "name"), MULTIPLE_CHOICE)
def test_only_the_right_option_is_accepted_in_any_order(topic, name):
    question = questions_of(topic)[name]
    for order in permutations(POSITIONS):
        assert asking(topic, name, order=order).key == {"q1": "abcd"[order.index(question.key)]}
    problem = asking(topic, name, order=POSITIONS[::-1])
    for position, option in zip(POSITIONS, question.options, strict=True):
        verdict = problem.check(q1=PLAIN.render(text(option)))["q1"].verdict
        assert verdict == ("correct" if position == question.key else "incorrect"), option


@pytest.mark.parametrize("topic", TOPICS)
def test_every_check_has_its_question(topic):
    """A question that loses its name breaks every link that holds it."""
    module = checks_of(topic)
    checks = {name for name, f in getmembers(module, isfunction) if f.__module__ == module.__name__ and name[0] != "_"}
    assert checks == {name.replace("-", "_") for name in questions_of(topic)}


@pytest.mark.parametrize("topic", TOPICS)
def test_every_question_is_drawn(topic):
    problems = [workbook.problem(f"{topic}-concepts", seed=seed, level=level) for seed in range(40) for level in (2, 3)]
    assert {name for problem in problems for name in problem.givens["questions"]} == set(questions_of(topic))
    assert {problem.key["q4"] for problem in problems[::2]} == set("abcd")


def test_an_unknown_question_is_refused_with_the_names():
    with pytest.raises(workbook.InputError, match="product-order"):
        asking("matrix-basics", "product-ordering")
