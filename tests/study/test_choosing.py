"""What is set next, and what goes on a mock exam."""

from random import Random

import pytest

import workbook
from tests.study.logs import attempts, sitting
from workbook.study import another, any_problem, mock_exam, score, weakest
from workbook.topics import TOPICS, find_kind, scope

TESTED = [name for name, topic in TOPICS.items() if topic.tested]


@pytest.mark.parametrize("name", workbook.kinds())
def test_another_problem_differs_even_if_the_first_draw_repeats_the_last(name):
    old = another(find_kind(name), 1, Random(0))
    new = another(find_kind(name), 1, Random(0), old)
    assert new.kind is old.kind
    assert str(new) != str(old)


def test_another_problem_has_other_answers():
    rng, problem = Random(1), workbook.problem("product-shapes", seed=1, level=1)
    for _ in range(60):
        problem, old = another(problem.kind, 1, rng, problem), problem
        assert problem.key != old.key


def test_default_practice_takes_the_tested_topics_and_their_kinds_in_turn():
    rng, kinds = Random(1), []
    for _ in range(6 * len(TESTED)):
        kinds.append(any_problem(TESTED, 1, [kind.name for kind in kinds], rng).problem.kind)
    assert {kind.topic for kind in kinds[: len(TESTED)]} == set(TESTED)
    assert len({kind.name for kind in kinds}) == len(kinds)
    assert set(map(scope, kinds)) == {"test"}


MISSED = workbook.problem("least-squares", seed=1, level=1)


def test_an_unsolved_problem_comes_back_after_a_rest():
    done = attempts(sitting("+--", problem=MISSED), sitting("++", kind="svd"))
    assert weakest(done, TESTED, [], Random(1)).problem == MISSED
    assert weakest(done, ["regression"], ["least-squares"], Random(1)).problem.kind is not MISSED.kind
    assert weakest(done, TESTED, ["least-squares", "svd", "rms"], Random(1)).problem == MISSED
    assert weakest(done, ["svd"], [], Random(1)).problem.kind.topic == "svd"


@pytest.mark.parametrize("ending", ["solution", "+++"])
def test_a_missed_problem_whose_answer_is_known_comes_back_with_new_numbers(ending):
    chosen = weakest(attempts(sitting("+--", ending, problem=MISSED)), TESTED, [], Random(1))
    assert (chosen.problem.kind, chosen.level) == (MISSED.kind, 1)
    assert chosen.problem.key != MISSED.key


def test_with_nothing_to_bring_back_the_weakest_topic_is_set():
    mended = [sitting("--", kind="rms"), sitting("--", kind="rms"), sitting("++", kind="rms")]
    done = attempts(*mended, sitting("++", kind="svd"))
    assert weakest(done, TESTED, [], Random(1)).problem.kind.topic == "rms-error"
    assert weakest(done, ["svd", "projection"], [], Random(1)).problem.kind.topic == "projection"


def test_stored_givens_that_make_no_problem_give_way_to_a_drawn_one():
    assert weakest(attempts(sitting("--", kind="rms")), TESTED, [], Random(1)).problem.kind.name == "rms"


@pytest.mark.parametrize("minutes", [30, 50, 90])
@pytest.mark.parametrize("seed", range(4))
def test_a_mock_exam_fills_its_time_from_every_tested_topic(minutes, seed):
    kinds = [problem.kind for problem in mock_exam(list(TOPICS), minutes, Random(seed))]
    assert minutes - 4 <= sum(kind.minutes for kind in kinds) <= minutes
    assert list(dict.fromkeys(kind.topic for kind in kinds)) == TESTED
    assert set(map(scope, kinds)) == {"test"}
    assert len({kind.name for kind in kinds}) == len(kinds)


def test_a_mock_exam_keeps_to_the_course():
    assert {problem.kind.topic for problem in mock_exam(["svd"], 30, Random(1))} == {"svd"}
    with pytest.raises(workbook.InputError, match="no mock exam"):
        mock_exam(["matrix-basics"], 30, Random(1))


def test_a_paper_is_scored_by_topic_with_follow_through():
    fit = workbook.problem("least-squares", A="[1 0; 1 1; 1 2]", c=[6, 0, 0])
    full, blank = workbook.problem("rms", seed=1), workbook.problem("svd", seed=1)
    slip = fit.check(AtA="[3 3; 3 5]", Atc="(6, 2)", w="(4, -2)")
    result = score([(fit, slip), (full, full.check(**full.key)), (blank, blank.check(AtA="?"))])
    assert result["questions"] == [fit.points - fit.parts[1].points, full.points, 0]
    assert (result["earned"], result["points"]) == (sum(result["questions"]), fit.points + full.points + blank.points)
    assert {row["topic"]: [section["title"] for section in row["review"]] for row in result["topics"]} == {
        "regression": ["The normal equation"],
        "rms-error": [],
        "svd": ["Finding it by hand"],
    }
