"""What attempts earn, and what they add up to."""

import pytest

import workbook
from tests.study.logs import attempts, sitting
from workbook.study import frequent_mistakes, plan, standings
from workbook.topics import TOPICS


@pytest.mark.parametrize(
    "actions, score, solved",
    [
        (["++"], 1, True),
        (["+.", ".+"], 1, True),
        (["??", "++"], 1, True),
        (["++", "solution"], 1, True),
        (["++", "--"], 1, True),
        (["-~"], 0.75, False),
        (["+-", "++"], 0.25 + 0.375, True),
        (["+.", "hint", "++"], 0.25 + 0.75 * 0.75, True),
        (["solution", "++"], 0, False),
        (["+-", "solution", "++"], 0.25, False),
        (["hand-in"], 0, False),
    ],
)
def test_an_attempt_earns_what_was_done_unaided(actions, score, solved):
    [attempt] = attempts(sitting(*actions))
    assert (attempt.score, attempt.solved) == (score, solved)


def test_hints_and_unclear_answers_are_no_attempt():
    assert attempts(sitting("hint", "??")) == []


@pytest.mark.parametrize("first, scores", [("solution", [0]), ("+++", [1]), ("---", [0, 1])])
def test_a_problem_counts_again_only_while_its_answer_is_unknown(first, scores):
    problem = workbook.problem("least-squares", seed=1)
    assert [x.score for x in attempts(sitting(first, problem=problem), sitting("+++", problem=problem))] == scores


def test_a_solution_opened_in_another_tab_spoils_the_rest_of_an_attempt():
    problem = workbook.problem("least-squares", seed=1)
    begun, finished = sitting("+..", ".++", problem=problem)
    assert not any(x.solved for x in attempts([begun], sitting("solution", problem=problem), [finished]))


@pytest.mark.parametrize(
    "results, mastery, band",
    [
        ([], 0, "Not started"),
        (["--"], 0, "Needs work"),
        (["++"], 1 / 3, "On the way"),
        (["++"] * 3, 1, "Secure"),
        (["--"] * 9 + ["++"] * 5, 1, "Secure"),
        (["++"] * 9 + ["--"] * 3, 0.4, "Needs work"),
    ],
)
def test_mastery_follows_recent_problems(results, mastery, band):
    [standing] = standings(attempts(*map(sitting, results)), ["regression"])
    assert (standing.mastery, standing.band, standing.tried) == (pytest.approx(mastery), band, len(results))


def test_standings_leave_out_untried_background_hidden_topics_and_unknown_kinds():
    done = attempts(*(sitting("++", kind=kind) for kind in ("inverse", "svd", "from-a-later-release")))
    shown = standings(done, ["matrix-basics", "gradient-descent", "projection"])
    assert [(standing.topic, standing.solved) for standing in shown] == [("matrix-basics", 1), ("projection", 0)]


def test_mistakes_are_counted_once_a_problem_with_their_latest_advice():
    swaps = [sitting("--", "-.", mistake="swapped"), sitting("-.", mistake="swapped")]
    done = attempts(*swaps, sitting("-.", mistake="sign"), sitting("-.", kind="svd", mistake="hidden"))
    found = frequent_mistakes(done, ["regression"])
    assert [(x["name"], x["count"]) for x in found] == [("swapped", 2), ("sign", 1)]
    assert found[0]["advice"] == swaps[1][0].marks["a"]["message"]
    assert found[0]["section"]["anchor"] == "the-normal-equation"


def test_a_plan_puts_the_worst_question_first_and_ignores_other_problems():
    questions = [workbook.problem(kind, seed=1) for kind in ("diagonalize", "standardize", "least-squares", "rms")]
    right, _, nearly, wrong = questions
    done = attempts(
        sitting("+++", problem=right),
        sitting("-~~", problem=nearly),
        sitting("--", problem=wrong, mistake="no-root"),
        sitting("++", kind="standardize"),
    )
    steps = plan(done, questions)
    assert [(step["topic"], step["advice"], len(step["mistakes"])) for step in steps] == [
        ("rms-error", "read", 1),
        ("regression", "practise", 0),
        ("standardization", "untried", 0),
        ("diagonalization", "fine", 0),
    ]
    assert steps[0]["title"] == TOPICS["rms-error"].title
