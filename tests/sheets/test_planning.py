from collections import Counter

import pytest

from workbook.model import LEVELS
from workbook.sheets.blueprint import Blueprint, Request
from workbook.sheets.documents import asked, shared_out
from workbook.sheets.drawing import Dealer, Deck, find_case, written_case
from workbook.sheets.exam import Cover, Question, Student
from workbook.sheets.planning import TESTED, balanced, plan
from workbook.topics import all_kinds, find_kind, scope


def dealt(requests, papers, seed=1):
    exam = plan(Blueprint(Cover(), tuple(requests)), [Student()] * papers, seed, pytest.fail)
    dealer = Dealer(exam, seed)
    return [[x.problem for x in asked(exam.questions, paper, dealer)] for paper in exam.papers], dealer


@pytest.mark.parametrize("count", [3, 7, 10])
def test_a_default_paper_is_spread_over_the_tested_topics(count):
    exam = plan(Blueprint(Cover(), balanced(TESTED, count, 4)), [Student()], 4, pytest.fail)
    kinds = [find_kind(question.kind) for question in exam.questions]
    topics = Counter(kind.topic for kind in kinds)
    assert len({kind.name for kind in kinds}) == count and {scope(kind) for kind in kinds} == {"test"}
    assert len(topics) == min(count, 7) and max(topics.values()) - min(topics.values()) <= 1


@pytest.mark.parametrize("seed", range(4))
def test_versions_have_one_shape_and_rank_but_other_numbers_and_answers(seed):
    papers, dealer = dealt([Request("four-subspaces")], 12, seed)
    problems = [problem for [problem] in papers]
    assert len({(x.givens["A"].shape, x.answers["rank"]) for x in problems}) == 1
    assert len({str(x.key) for x in problems}) == 12 and not list(dealer.shortages())


def test_a_kind_asked_twice_never_repeats_a_problem():
    papers, _ = dealt([Request("inverse", level=1, count=5)], 6)
    assert len({problem for paper in papers for problem in paper}) == 30


def test_a_case_that_runs_out_is_reported_and_reused_evenly(monkeypatch):
    kind = find_kind("inverse")
    three = [kind.from_givens({"A": [[n]]}) for n in (1, 2, 3)]
    monkeypatch.setattr(type(kind), "from_seed", lambda self, seed, *_: three[hash(seed) % 3])
    papers, dealer = dealt([Request("inverse")], 9)
    assert sorted(Counter(problem for [problem] in papers).values()) == [3, 3, 3]
    [message] = dealer.shortages()
    assert "Question 1 (inverse) ran out" in message and "after 3" in message


def test_a_case_that_a_release_has_dropped_reuses_an_old_problem():
    deck = Deck(Question(1, 1, "inverse", 2, {"gone": "True"}), "seed", [{"A": "[1, 2; 3, 4]"}])
    assert deck.deal()[0] == {"A": "[1, 2; 3, 4]"} and deck.repeated == 1


def test_every_case_is_found_again_from_its_text():
    for kind in all_kinds():
        for level in LEVELS:
            for case in kind.levels[level]:
                assert find_case(kind, level, written_case(case)) == case, kind.name
                assert " at 0x" not in str(written_case(case)), kind.name


def test_too_many_minutes_get_a_warning():
    warnings = []
    plan(Blueprint(Cover(duration=10), (Request("svd", minutes=6, count=2),)), [Student()], 1, warnings.append)
    assert warnings == ["The questions take about 12 minutes, and the duration is 10."]


@pytest.mark.parametrize(
    ("total", "weights", "points"),
    [
        (4, (1, 3), [1, 3]),
        (8, (1, 3), [2, 6]),
        (5, (1, 1, 2), [1, 1, 3]),
        (2, (1, 1, 2), [0.5, 0.5, 1]),
        (2.5, (1, 1), [1, 1.5]),
        (1.2, (1, 1, 2), [0.3, 0.3, 0.6]),
    ],
)
def test_points_are_shared_among_the_parts(total, weights, points):
    assert shared_out(total, weights) == points


def test_shares_add_up_to_the_total():
    for total in (0.5, 1, 3.3, 7, 100):
        for weights in ((1,), (2, 1, 1), (1,) * 7, (3, 1, 1, 1, 2)):
            shares = shared_out(total, weights)
            assert sum(shares) == pytest.approx(total) and min(shares) > 0
