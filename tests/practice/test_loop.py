"""The practice page: answering, checking, and moving on."""

import re

import pytest
from playwright.sync_api import expect

import workbook
from tests.practice.student import (
    FIT,
    address,
    answer,
    box,
    expect_sound,
    expect_verdicts,
    move_on,
    part,
    press,
    problem_at,
    solve,
)
from workbook.topics import all_kinds, scope

pytestmark = pytest.mark.slow


def test_the_first_problem_takes_answers_before_the_runtime_and_leads_to_others(visit):
    page, held = visit(), []
    page.route("**/runtime.json", lambda route: held.append(route))
    page.goto("practice/")
    page.get_by_role("textbox", name="(a)").fill("x")
    first = problem_at(page)
    expect(page.locator(".part").get_by_role("textbox")).to_have_count(len(first.parts))
    answer(page, **first.key)
    press(page, "Check")
    expect(page.get_by_role("progressbar", name="Loading")).to_be_visible()
    answer(page, Atc="(1, ")
    held[0].continue_()
    expect_verdicts(page, AtA="correct", w="correct")
    expect(box(page, "Atc")).to_have_value("(1, ")
    expect(part(page, "Atc")).not_to_have_attribute("data-verdict")

    second = move_on(page, "Another like this")
    assert second.kind is first.kind and second.key != first.key
    expect(page.locator(".problem .title")).to_be_focused()
    assert [typed.input_value() for typed in page.locator("textarea").all()] == [""] * len(second.parts)
    solve(page, second)
    third = move_on(page, "New problem")
    assert third.kind.topic != first.kind.topic and scope(third.kind) == "test"
    page.go_back()
    expect(box(page, "w")).to_have_value(second.key["w"])

    page.get_by_text("Choose:").click()
    page.get_by_label("Projection", exact=True).check()
    expect(page.locator(".problem")).not_to_have_attribute("data-kind", "least-squares")
    assert problem_at(page).kind.topic == "projection"
    page.get_by_label("Kind").select_option("inverse")
    page.get_by_label("3, larger").check()
    expect(page.locator(".problem[data-kind=inverse]")).to_contain_text(re.compile("[34] × [34] matrix"))


def test_verdicts_explain_themselves_and_survive_a_reload(visit):
    page = visit(address(FIT), width=1280)
    answer(page, AtA="1/2sqrt(2)", Atc="(6, 2)", w="(4, -2)")
    expect(part(page, "w").locator(".reading .katex")).to_contain_text("−2")
    press(page, "Check")
    expect_verdicts(page, AtA="unclear", Atc="incorrect")
    answer(page, AtA="3\t3\n3\t5")
    press(page, "Check")
    expect_verdicts(page, AtA="correct", Atc="incorrect", w="follow-through")
    expect(page.locator(".problem > [role=status]")).to_contain_text("(b) Incorrect. Check the second entry.")

    answer(page, Atc="(6, 0)")
    expect_verdicts(page, AtA="correct")
    expect(part(page, "w")).not_to_have_attribute("data-verdict")  # It followed through from the old answer.
    answer(page, w="(-3, 5)")
    press(page, "Check")
    expect(part(page, "w")).to_contain_text("✗ Incorrect. Weights swapped")
    expect(part(page, "w").get_by_role("link").first).to_have_attribute("href", re.compile("regression/#the-normal-eq"))
    for count, label in enumerate(["Hint", "Next hint", "Next hint"], 1):
        press(page, label)
        expect(page.locator(".hints li")).to_have_count(count)
    expect(page.locator(".solution li")).to_have_count(0)
    press(page, "Show solution")
    expect(page.locator(".solution li")).to_have_count(len(FIT.solution))

    page.reload()
    expect(box(page, "w")).to_have_value("(-3, 5)")
    expect_verdicts(page, AtA="correct", w="incorrect")
    expect(page.locator(".hints li")).to_have_count(3)
    solve(page, FIT)
    expect(page.locator(".problem > [role=status]")).to_contain_text("You saw the solution")
    answer(page, AtA="?", w="(-3, 5)")
    press(page, "Check")
    expect_verdicts(page, AtA="unclear")
    expect_sound(page, ["default", "slate"])


def test_every_form_of_answer_can_be_entered(visit):
    page, covered = visit("practice/"), set()
    for kind in all_kinds():
        problem = kind.from_seed(1)
        if forms := {x.answer.form for x in problem.parts} - covered:
            covered |= forms
            page.goto(address(problem))
            solve(page.locator(f".problem[data-kind='{kind.name}']"), problem)
            if "ordering" in forms:
                expect_sound(page)
    assert covered >= {"number", "vector", "matrix", "basis", "choice", "choices", "ordering", "solution"}


def test_the_keyboard_the_keypad_and_the_grid(visit):
    page = visit(address(FIT), has_touch=True)
    box(page, "AtA").focus()
    for keys in ["3 3\n3 5", "(6, 0)"]:  # Enter after a bare row is a new row.
        page.keyboard.type(keys)
        page.keyboard.press("Tab")
        page.keyboard.press("Tab")
    for key in ["open bracket", "root", "25", "next entry", "minus", "6", "slash", "2", "close bracket"]:
        page.keyboard.type(key) if key.isdigit() else page.get_by_role("button", name=key, exact=True).tap()
    expect(box(page, "w")).to_have_value("(√25, -6/2)")
    page.keyboard.press("Enter")
    expect_verdicts(page, AtA="correct", Atc="correct", w="correct")

    page.goto(address(workbook.problem("four-subspaces", A="[1 2 3; 2 4 6]")))
    basis = part(page, "null_space")
    press(basis, "Grid")
    basis.get_by_label("Vectors").select_option("2")
    basis.get_by_label("Vector 1, entry 1").focus()
    page.keyboard.type("-2\n-1,5\n1\n0\n0\n\n")
    expect(basis).to_contain_text("Unclear. Fill in every cell")
    page.keyboard.type("1/2\n")
    expect_verdicts(page, null_space="correct")
    page.reload()
    expect(basis.get_by_label("Vector 2, entry 3")).to_have_value("1/2")
    expect_sound(page)


def test_a_link_is_copied_and_a_bad_one_gets_its_reason_as_text(visit):
    page = visit(address(FIT), permissions=["clipboard-read", "clipboard-write"])
    press(page, "Copy link")
    expect(page.locator(".problem")).to_contain_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()").endswith(address(FIT))
    for link, message in [
        (address(FIT)[:-9], "damaged or cut short"),
        ("practice/#v=9&kind=svd&A=1&end", "later release"),
        ("practice/#v=1&kind=<img src=x onerror=alert(1)>\\(x\\)&end", "<img src=x onerror=alert(1)>"),
        ("practice/#v=1&kind=inverse&A=9^9^9^9&end", "A: "),
    ]:
        page.goto(link)
        expect(page.locator("#page-status")).to_contain_text(message)
        expect(page.locator("article img, article .katex, .problem")).to_have_count(0)
    press(page, "New problem")
    expect(page.locator(".problem")).to_be_visible()


def test_a_worker_that_fails_is_replaced_and_the_answers_are_kept(visit):
    page = visit()
    page.route("**/runtime.json", lambda route: route.abort())
    # The real worker, which raises on one answer.
    trap = "\nconst behave = onmessage; onmessage = (e) => behave(e.data.json?.includes('42424') ? { data: {} } : e);"
    page.context.route("**/worker.js", lambda route: route.fulfill(response=(x := route.fetch()), body=x.text() + trap))
    page.goto("practice/")
    answer(page, w="?")
    problem = problem_at(page)
    answer(page, **problem.key)
    press(page, "Check")
    expect(page.locator(".problem")).to_contain_text("could not be loaded")
    page.unroute("**/runtime.json")
    press(page, "Try again")
    expect_verdicts(page, w="correct")

    answer(page, w="42424")
    press(page, "Check")
    expect(page.locator(".problem")).to_contain_text("was restarted")
    expect(box(page, "AtA")).to_have_value(problem.key["AtA"])
    solve(page, problem)
