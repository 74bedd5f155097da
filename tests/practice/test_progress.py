"""Progress in the browser's storage."""

import json
from pathlib import Path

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
    press,
    problem_at,
    solve,
    store,
    stored,
)
from tests.site.test_in_browser import search
from workbook.study import read_progress

pytestmark = pytest.mark.slow

SAVED = Path(__file__).parents[1] / "formats/progress-v1.json"
BLOCK = """for (const name of ["localStorage", "sessionStorage", "caches"]) {
    Object.defineProperty(window, name, { get() { throw new DOMException("Access is denied.", "SecurityError") } });
}"""
FILL = """() => {
    for (let size = 1 << 22, n = 0; size; n++) {
        try { localStorage.setItem(`filler ${n}`, "x".repeat(size)) } catch { size >>= 1 }
    }
}"""


def standing(page, title):
    return page.locator("#standings li").filter(has_text=title)


def downloaded(page, button):
    with page.expect_download() as download:
        press(page, button)
    return download.value.path().read_text(encoding="utf-8")


def import_file(page, text):
    with page.expect_file_chooser() as chooser:
        press(page, "Import")
    chooser.value.set_files({"name": "progress.json", "mimeType": "application/json", "buffer": text.encode()})


def test_two_tabs_both_count_and_what_went_wrong_comes_back(visit):
    page, other = visit(address(FIT)), workbook.problem("rms", seed=1)
    tab = page.context.new_page()
    tab.goto(address(other))
    answer(page, w="(-3, 5)")
    solve(tab, other)
    press(page, "Check")
    expect_verdicts(page, w="incorrect")
    tab.close()

    page.get_by_role("link", name="My progress").last.click()
    expect(standing(page, "RMS error")).to_contain_text("1 solved of 1 tried")
    expect(standing(page, "Linear regression")).to_contain_text("Needs work")
    expect(page.locator("#mistakes")).to_contain_text("Weights swapped")
    assert [entry.kind for entry in read_progress(downloaded(page, "Export"))] == ["rms", "least-squares"]
    expect_sound(page)
    page.get_by_role("link", name="Practise my weakest").click()
    expect(box(page, "w")).to_have_value("")
    assert problem_at(page) == FIT


def test_progress_is_imported_exported_and_erased_for_this_course_alone(visit):
    page, saved = visit("practice/progress/"), SAVED.read_text(encoding="utf-8")
    neighbour = {"workbook:/courses/review/another/:progress:1": saved}
    store(page, neighbour)
    page.reload()
    expect(page.locator("#standings")).to_contain_text("Nothing yet")
    import_file(page, saved[:-40])
    expect(page.locator("#outcome")).to_contain_text("cut short")
    import_file(page, "\ufeff" + saved.replace("Your weights", "<img src=x> \\\\(x\\\\)"))
    expect(page.locator("#outcome")).to_contain_text("Added 5 records")
    expect(page.locator("#mistakes")).to_contain_text("<img src=x> \\(x\\)")
    import_file(page, saved)
    expect(page.locator("#outcome")).to_contain_text("You already have")

    [first] = [key for key, text in stored(page, "progress:").items() if "<img" in text]
    store(page, {first: '{"torn'})
    page.reload()
    expect(page.locator("#unread")).to_contain_text("1 damaged record")
    expect(standing(page, "Standardization")).to_contain_text("0 solved of 1 tried")
    import_file(page, saved)
    expect(page.locator("#outcome")).to_contain_text("Added 1 record")
    assert downloaded(page, "Download") == '{"torn'
    assert json.loads(downloaded(page, "Export")) == json.loads(saved)

    press(page, "Erase")
    expect(page.locator("#standings")).to_contain_text("Nothing yet")
    assert stored(page, "progress:") == neighbour
    page.evaluate(FILL)
    page.evaluate("localStorage.removeItem('filler 0'); localStorage['filler 0'] = 'x'.repeat((1 << 22) - 900)")
    import_file(page, saved)
    expect(page.locator("#outcome")).to_contain_text("Nothing was imported")
    assert stored(page, "progress:") == neighbour


def practise_despite(page, hindrance):
    page.add_init_script(hindrance)
    page.goto(address(FIT))
    expect(page.get_by_role("alert")).to_contain_text("not being saved")
    solve(page, FIT)


def test_practice_works_with_full_storage_and_says_so(visit):
    practise_despite(visit(), f"({FILL})()")


def test_practice_search_and_the_dark_theme_work_with_blocked_storage(visit):
    page = visit(width=1280, color_scheme="dark")
    practise_despite(page, BLOCK)
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
    press(page, "Save for offline")
    expect(page.locator("#offline")).to_contain_text("storage is blocked")
    expect(search(page, "kernel").first).to_be_visible()
