"""Figures load late, answer to mouse, finger and keyboard, and leave a static version."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.figures.explorer import PHONE, TOPICS, Explorer, centre

pytestmark = pytest.mark.slow

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
DRAGGED = [name for name in TOPICS if name != "folds"]


@pytest.mark.parametrize("name", DRAGGED)
def test_mouse_and_keyboard_move_a_handle_and_the_numbers_are_announced(shared_page, name):
    figure = Explorer(shared_page, name)
    at_first = figure.readout
    figure.drag(centre(figure.handles.first), (-25, 25))
    dragged = figure.readout
    assert dragged != at_first

    figure.figure.locator("figcaption").click()
    figure.page.keyboard.press("Tab")
    expect(figure.handles.first).to_be_focused()
    scroll = figure.page.evaluate("scrollY")
    figure.page.keyboard.press("ArrowUp")
    figure.page.keyboard.press("ArrowRight")
    assert figure.readout != dragged
    expect(figure.live.get_by_role("status")).to_contain_text(figure.live.locator(".fig-verdict").text_content())
    assert figure.page.evaluate("scrollY") == scroll

    figure.drag(centre(figure.handles.first), (300, -300))
    box = figure.live.locator(".fig-canvas:has(.handle)").first.bounding_box()
    x, y = centre(figure.handles.first)
    assert 0 < x - box["x"] < box["width"] and 0 < y - box["y"] < box["height"]
    assert figure.errors == []


def assert_a_finger_drags_a_handle_and_scrolls_from_anywhere_else(figure):
    scroll, at_first = figure.page.evaluate("scrollY"), figure.readout
    figure.swipe(centre(figure.handles.last) + 8, (-40, 40))
    dragged = figure.readout
    assert dragged != at_first
    assert figure.page.evaluate("scrollY") == scroll

    box = figure.live.locator(".fig-canvas:has(.handle)").first.bounding_box()
    figure.swipe((box["x"] + 8, box["y"] + 8), (0, 120))
    figure.page.wait_for_function("before => scrollY < before", arg=scroll)
    assert figure.readout == dragged


def assert_accessible_in_both_themes(figure):
    figure.figure.evaluate("figure => figure.parentElement.replaceChildren(figure)")  # axe indexes the whole page.
    figure.page.add_script_tag(path=AXE)
    figure.page.add_style_tag(content="* { transition: none !important }")
    for scheme in ("default", "slate"):
        figure.page.evaluate("scheme => document.body.dataset.mdColorScheme = scheme", scheme)
        assert figure.figure.evaluate("async figure => (await axe.run(figure)).violations") == []


@pytest.mark.parametrize("name", TOPICS)
def test_on_a_phone_a_figure_fits_answers_to_a_finger_and_is_accessible(shared_page, name):
    figure = Explorer(shared_page, name, **PHONE)
    assert figure.figure.evaluate("figure => figure.scrollWidth <= figure.clientWidth")
    if name in DRAGGED:
        assert_a_finger_drags_a_handle_and_scrolls_from_anywhere_else(figure)
    assert_accessible_in_both_themes(figure)


def test_a_finger_takes_the_nearest_of_crowded_handles(shared_page):
    figure = Explorer(shared_page, "z-scores", **PHONE)
    figure.click("All equal")
    for index in (2, 1):
        figure.swipe(centre(figure.handles.nth(index)) + 5, (-90, 0))
    assert list(figure["u"] < 4) == [False, True, True, False, False]


def test_sliders_answer_to_keys_and_a_finger_and_keep_to_the_folds_there_are(shared_page):
    figure = Explorer(shared_page, "folds", **PHONE)
    figure.press("Degree", Right=1)
    assert "choose it" in figure.readout
    figure.choose("12")
    slider = figure.live.get_by_role("slider", name="Fold held out")
    slider.tap(position={"x": slider.bounding_box()["width"] - 2, "y": 18})
    assert "Fold 12," in figure.readout
    figure.choose("3")
    assert "Fold 3," in figure.readout


def test_a_handle_follows_the_mouse_after_the_window_is_resized(shared_page):
    figure = Explorer(shared_page, "eigenvector")
    figure.page.set_viewport_size({"width": 360, "height": 800})
    canvas = figure.live.locator(".fig-canvas")
    figure.page.wait_for_function(
        "canvas => Math.abs(canvas.querySelector('svg').getAttribute('width') - canvas.clientWidth) < 2",
        arg=canvas.element_handle(),
    )
    canvas.scroll_into_view_if_needed()
    handle = centre(figure.handles.first)
    figure.drag(handle, centre(canvas) - handle)
    assert list(figure["v"]) == [0, 0]


def test_the_library_is_fetched_only_when_a_figure_is_near(shared_page):
    page = shared_page(**PHONE)
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto("topics/svd/", wait_until="networkidle")
    assert not any("jsxgraph" in url for url in requests)
    for figure in page.locator("figure.explore").all():
        height = figure.bounding_box()["height"]
        figure.scroll_into_view_if_needed()
        expect(figure).to_have_attribute("data-live", "")
        assert figure.bounding_box()["height"] == pytest.approx(height, abs=2)
    assert sum("jsxgraph" in url for url in requests) == 1


def test_print_shows_the_static_version(open_page):
    figure = Explorer(open_page, "line-fit")
    still = figure.figure.locator(".fig-still")
    expect(still).to_be_hidden()
    expect(still.locator("dd")).to_have_text(figure.live.locator("dd").all_text_contents())
    figure.page.emulate_media(media="print")
    expect(still.get_by_role("img")).to_be_visible()
    expect(figure.live).to_be_hidden()


def test_without_javascript_every_topic_has_its_picture_figure_and_description(shared_page):
    page = shared_page(java_script_enabled=False)
    for name, topic in TOPICS.items():
        page.goto(f"topics/{topic}/")
        expect(page.locator(".picture").get_by_role("img")).to_be_visible()
        figure = page.locator(f'[data-figure="{name}"]')
        expect(figure.get_by_role("img").first).to_be_visible()
        expect(figure.get_by_text("Text description")).to_be_visible()
