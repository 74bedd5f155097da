"""Problems on the topic pages, the home page's diagnostic, and Check my homework."""

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

import workbook
from scripts.site.practice import homework_kinds
from tests.practice.student import (
    FIT,
    RUNTIME,
    answer,
    box,
    drawn_by_build,
    expect_sound,
    expect_verdicts,
    part,
    press,
    problem_at,
    solve,
)
from workbook.topics import TOPICS

pytestmark = pytest.mark.slow


def live_problems(site_dir, path):
    html = BeautifulSoup((site_dir / path / "index.html").read_text(encoding="utf-8"), "html.parser")
    return [drawn_by_build(holder) for holder in html.select(".live > script")]


def test_a_reader_downloads_no_runtime_until_they_answer(visit, site_dir):
    page, fetched = visit(), []
    page.context.on("request", lambda request: RUNTIME.search(request.url) and fetched.append(request.url))
    page.goto("topics/regression/")
    problem, live = live_problems(site_dir, "topics/regression")[0], page.locator(".live").first
    press(live, "Hint")
    live.get_by_text("Solution", exact=True).click()
    expect(live.locator(".solution li")).to_have_count(len(problem.solution))
    page.wait_for_load_state("networkidle")
    assert fetched == []

    solve(live, problem)
    assert fetched
    press(live, "Another like this")
    expect(live.locator("[data-verdict]")).to_have_count(0)
    statement, name = live.locator(".question").inner_text(), problem.parts[0].name
    answer(live, **{name: "7"})
    page.reload()
    expect(box(live, name)).to_have_value("7")
    assert live.locator(".question").inner_text() == statement


def test_the_diagnostic_makes_a_plan_from_the_results(visit, site_dir):
    page, problems = visit(""), live_problems(site_dir, "")
    assert [problem.kind.topic for problem in problems] == [name for name, topic in TOPICS.items() if topic.tested]
    live, plan = page.locator(".live"), page.locator("#plan li")
    live.last.get_by_text("Solution", exact=True).click()
    expect(live.last.locator(".solution li").first).to_be_visible()
    expect(plan).to_have_count(0)
    solve(live.last, problems[-1])
    solve(live.first, problems[0])
    expect(plan.last).to_have_text(f"{TOPICS['diagonalization'].title}✓ Fine")
    expect(plan.first).to_contain_text(f"{TOPICS['svd'].title}Read, then practise")
    expect(plan.nth(1)).to_contain_text("Not tried")
    plan.first.get_by_role("link", name="Practise").click()
    expect(page.locator("#current .problem")).to_have_attribute("data-kind", "svd")


def test_homework_is_checked_without_its_answer_being_shown(visit):
    page = visit("practice/homework/")
    page.locator("[name=A]").fill("[1 0; 1 1; 1 2]")
    page.locator("[name=c]").fill("6, 0")
    press(page, "Use these numbers")
    expect(page.locator("#page-status")).to_contain_text("c has 2 entries")
    page.locator("[name=c]").fill("6, 0, 0")
    page.keyboard.press("Enter")
    answer(page, w="(-3, 5)")
    press(page, "Check")
    expect(part(page, "w")).to_contain_text("Weights swapped")
    assert problem_at(page) == FIT

    page.reload()
    expect_verdicts(page, w="incorrect")
    page.get_by_label("Kind of problem").select_option("svd")
    expect(page.locator(".problem")).to_have_count(0)
    expect(page.locator("[name=A]")).to_have_value(FIT.written_givens["A"])
    page.locator("[name=A]").fill("[1 2 3; 4 5 6; 7 8 10]")
    press(page, "Use these numbers")
    answer(page, singular_values="(1, 2, 3)")
    press(page, "Check")
    expect_verdicts(page, singular_values="incorrect")
    assert "17.4" not in page.locator("#current").inner_html()
    page.locator("#current").get_by_text("Solution", exact=True).click()
    expect(page.locator("#current .solution")).to_contain_text("17.4")
    expect_sound(page)


def test_the_homework_form_takes_every_sort_of_given(visit):
    page, covered = visit("practice/homework/", width=1280), set()
    for kind in (kind for topic in TOPICS for kind in homework_kinds(topic)):
        if forms := {given.form for given in kind.givens.values()} - covered:
            covered |= forms
            problem = workbook.problem(kind.name, seed=1)
            page.get_by_label("Kind of problem").select_option(kind.name)
            page.evaluate("document.querySelector('#givens details')?.setAttribute('open', '')")
            for name, text in problem.written_givens.items():
                field = page.locator(f"#givens [name='{name}']")
                field.select_option(text) if kind.givens[name].form == "option" else field.fill(text)
            press(page, "Use these numbers")
            expect(page.locator(".problem")).to_be_visible()
            assert problem_at(page).written_givens == problem.written_givens
    assert covered >= {"number", "vector", "matrix", "option", "options"}
