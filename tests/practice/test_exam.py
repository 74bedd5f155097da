"""Sitting a mock exam."""

import json

import pytest
from playwright.sync_api import expect

import workbook
from tests.practice.student import FIT, answer, box, expect_sound, expect_verdicts, press, store, stored
from workbook.topics import TOPICS, scope

pytestmark = pytest.mark.slow

KEY = "workbook:/courses/review/:exam"


def test_an_exam_survives_a_reload_and_is_marked_only_when_handed_in(visit):
    page = visit("practice/exam/")
    page.get_by_label("30 minutes").check()
    press(page, "Start the exam")
    expect(page.get_by_role("timer")).to_contain_text("29:")
    expect(page.locator("#exam")).to_contain_text("4 significant digits")
    exam = json.loads(stored(page, "exam")[KEY])
    problems = [workbook.problem(question["kind"], **question["givens"]) for question in exam["questions"]]
    assert {scope(problem.kind) for problem in problems} == {"test"}
    sheets = page.locator(".problem")
    for n, problem in enumerate(problems[:-1]):
        answer(sheets.nth(n), **problem.key)

    page.reload()
    expect(sheets).to_have_count(len(problems))
    assert json.loads(stored(page, "exam")[KEY])["deadline"] == exam["deadline"]
    press(page, "Hand in")
    expect(page.locator("#exam")).to_contain_text(f"You have left {len(problems[-1].parts)} part")
    expect(page.locator("[data-verdict], #exam .solution")).to_have_count(0)
    press(page, "Hand in anyway")
    points = sum(problem.points for problem in problems)
    expect(page.locator(".result > .title")).to_contain_text(f"{points - problems[-1].points} of {points}")
    to_review = page.locator(".topic-rows li").filter(has=page.get_by_role("link"))
    expect(to_review).to_contain_text(TOPICS[problems[-1].kind.topic].title)
    assert len(stored(page, "progress:")) == len(problems)
    sheets.last.get_by_text("Solution", exact=True).click()
    expect(sheets.last.locator(".solution li")).to_have_count(len(problems[-1].solution))
    expect_sound(page)


def test_when_time_is_up_only_unclear_answers_can_be_retyped(visit):
    page = visit("practice/progress/")
    question = {"kind": FIT.kind.name, "givens": FIT.written_givens, "level": 2, "answers": {"AtA": FIT.key["AtA"]}}
    exam = {"version": 1, "id": "x", "deadline": page.evaluate("Date.now()") + 3_600_000, "handedIn": False}
    store(page, {KEY: json.dumps(exam | {"questions": [question]})})
    page.clock.install()
    page.goto("practice/exam/")
    answer(page, Atc="(6, 2)", w="(4, -2")
    expect(page.locator("[data-part=w] .reading")).to_contain_text("bracket")
    expect(page.locator("[data-part=Atc] .reading")).to_contain_text("Read as")
    page.clock.fast_forward(3_600_000)
    expect(page.locator("#exam")).to_contain_text("1 answer cannot be marked as typed")
    expect(page.get_by_role("timer")).to_have_text("Time is up")
    expect(page.locator("[data-verdict]")).to_have_count(1)
    expect(box(page, "Atc")).to_be_disabled()
    press(page, "Question 1(c)")
    expect(box(page, "w")).to_be_focused()
    expect_sound(page)
    answer(page, w="(4, -2)")
    press(page, "Hand in")
    expect_verdicts(page, AtA="correct", Atc="incorrect", w="follow-through")

    page.reload()
    expect(page.locator(".result > .title")).to_contain_text(f"{FIT.points - FIT.parts[1].points} of {FIT.points}")
    press(page, "Sit another exam")
    expect(page.get_by_role("button", name="Start the exam")).to_be_focused()


def test_a_damaged_exam_is_set_aside(visit):
    page = visit("practice/progress/")
    store(page, {KEY: '{"version": 1, "id": "cut sho'})
    page.goto("practice/exam/")
    expect(page.locator("#warnings")).to_contain_text("set aside")
    expect(page.get_by_role("button", name="Start the exam")).to_be_visible()
    assert list(stored(page, "progress:").values()) == ['{"version": 1, "id": "cut sho']
