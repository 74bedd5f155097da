"""Doing in a page what a student does."""

import json
import re

from playwright.sync_api import expect

import workbook
from tests.site.test_in_browser import faults_of
from workbook.model.links import read_link, write_link

FIT = workbook.problem("least-squares", A="[1 0; 1 1; 1 2]", c=[6, 0, 0])
RUNTIME = re.compile(r"/runtime/|worker\.js|runtime\.json")


def address(problem, page="practice/"):
    return f"{page}#{write_link(problem)}"


def problem_at(page):
    """The problem that the address names."""
    kind, givens = read_link(page.evaluate("location.hash"))
    return workbook.problem(kind, **givens)


def drawn_by_build(holder):
    data = json.loads(holder.string)
    view = data[0] if isinstance(data, list) else data["view"]
    return workbook.problem(view["kind"], **view["givens"])


def part(within, name):
    return within.locator(f".part[data-part='{name}']")


def box(within, name):
    return part(within, name).get_by_role("textbox")


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def answer(within, **answers):
    """Types each answer, or ticks the options that it names."""
    for name, typed in answers.items():
        expect(part(within, name)).to_be_visible()
        if box(within, name).count():
            box(within, name).fill(typed)
        else:
            for label in typed.split(", "):
                part(within, name).locator(f"[value='{label}']").check()


def expect_verdicts(within, **verdicts):
    for name, verdict in verdicts.items():
        expect(part(within, name)).to_have_attribute("data-verdict", verdict)


def solve(within, problem):
    answer(within, **problem.key)
    press(within, "Check")
    expect_verdicts(within, **dict.fromkeys(problem.key, "correct"))


def move_on(page, button):
    """Presses a button that sets a new problem, and gives that problem."""
    old = page.locator(".problem").element_handle()
    press(page, button)
    old.wait_for_element_state("hidden")
    return problem_at(page)


def stored(page, start):
    """What is in storage under the keys that start so, after the course's prefix."""
    items = page.evaluate("Object.entries(localStorage)")
    return {key: text for key, text in items if key.split(":", 2)[-1].startswith(start)}


def store(page, items):
    page.evaluate("(items) => Object.entries(items).forEach((item) => localStorage.setItem(...item))", items)


def expect_sound(page, schemes=("slate",)):
    """No raw TeX, sideways scrolling or serious axe-core finding. It opens every fold and empties every formula."""
    for fold in page.locator(".problem .solution").all():
        fold.evaluate("(fold) => fold.open = true")
        expect(fold.locator("li").first).to_be_visible()
    assert list(faults_of(page, [(360, scheme) for scheme in schemes])) == []
