"""Every page of the built site, in Chromium, under a sub-path."""

import gzip
import re
from itertools import chain, cycle
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from playwright.sync_api import expect

from workbook.topics import TOPICS

pytestmark = pytest.mark.slow

AXE = Path(__file__).resolve().parents[2] / "node_modules/axe-core/axe.min.js"
SECTIONS = ["topics", "catalogue", "notebooks", "manual", "practice", "other"]
# axe is slow, so a section's first page gets every look, and the others, which share its markup, take turns.
LOOKS = [(360, "default"), (1280, "slate"), (360, "slate"), (1280, "default")]
RAW_TEX = re.compile(r"\\[(\[]|\\(frac|begin|top|sqrt|lambda|sigma)\b|\$[^$\s][^$\n]*\$|<<|<%")

# Most of a page's elements only repeat what axe has seen: the insides of formulas, code tokens and further examples.
WITHOUT_REPEATS = """() => {
    document.querySelectorAll("article > .worked ~ .worked ~ .worked").forEach((example) => example.remove());
    const boxes = [...document.querySelectorAll(".katex-html")].map((drawn) => [drawn, drawn.getBoundingClientRect()]);
    for (const [drawn, { width, height }] of boxes) {
        drawn.style = `display: inline-block; width: ${width}px; height: ${height}px`;
    }
    document.querySelectorAll(".katex-html, math").forEach((formula) => formula.replaceChildren());
    const seen = new Set();
    for (const token of document.querySelectorAll(".highlight code span")) {
        if (seen.has(token.className)) token.replaceWith(token.textContent);
        seen.add(token.className);
    }
    document.body.normalize();
}"""
SERIOUS_FINDINGS = """async (scope) => {
    const serious = (found) => ["serious", "critical"].includes(found.impact);
    const { violations } = await axe.run(scope, { resultTypes: ["violations"], preload: false });
    return violations.filter(serious)
        .map((found) => `${found.id}: ${found.nodes[0].html.slice(0, 150)} ${found.nodes[0].failureSummary}`);
}"""
PROSE = """() => {
    const copy = document.querySelector("article").cloneNode(true);
    copy.querySelectorAll(".katex, code, pre, script, style, textarea").forEach((element) => element.remove());
    return copy.textContent;
}"""
SETTLED = "document.fonts.ready.then(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))))"


def pages_of(site_dir, section):
    paths = [page.relative_to(site_dir).as_posix().removesuffix("index.html") for page in site_dir.rglob("index.html")]
    return sorted(path for path in paths if section == (top if (top := path.split("/")[0]) in SECTIONS else "other"))


def watch(page, site_url):
    """A list that collects whatever goes wrong while the page is in use."""
    faults = []
    page.on("console", lambda message: message.type == "error" and faults.append(message.text))
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.on("response", lambda response: response.status >= 400 and faults.append(f"{response.status} {response.url}"))
    page.on("requestfailed", lambda r: "ABORTED" in r.failure or faults.append(f"{r.failure} {r.url}"))
    page.on(
        "request", lambda r: r.url.startswith((site_url, "data:", "blob:")) or faults.append(f"third party {r.url}")
    )
    return faults


def show(page, width, scheme):
    page.set_viewport_size({"width": width, "height": 800})
    page.evaluate("(scheme) => document.body.dataset.mdColorScheme = scheme", scheme)
    page.evaluate(SETTLED)


def faults_of(page, looks):
    """What is wrong with a page that has all its folds open."""
    page.add_style_tag(content="*, ::before, ::after { transition: none !important }")
    page.evaluate("document.querySelectorAll('article details').forEach((details) => details.open = true)")
    for width in (1280, 360):
        show(page, width, "default")
        if page.evaluate("document.documentElement.scrollWidth > document.documentElement.clientWidth"):
            yield f"scrolls sideways at {width} px"
    yield from (f"raw TeX: {match[0]}" for match in RAW_TEX.finditer(page.evaluate(PROSE)))
    yield from page.locator(".katex-error, .katex [style*='#cc0000'], .katex [mathcolor='#cc0000']").all_text_contents()
    page.evaluate(WITHOUT_REPEATS)
    page.evaluate(AXE.read_text(encoding="utf-8"))
    for look in looks:
        show(page, *look)
        yield from page.evaluate(SERIOUS_FINDINGS, "html" if looks == LOOKS else "article")


def search(page, words):
    """The best three results. The words go in at once, so that no results for their first letters come and go."""
    box = page.get_by_role("textbox", name="Search")
    box.fill(words)
    box.press("End")  # The theme searches when a key is released.
    return page.locator(".md-search-result__item:nth-child(-n+3) > a:first-child")


@pytest.mark.parametrize("section", SECTIONS)
def test_every_page_is_sound_at_both_widths_and_in_both_themes(open_page, site_dir, site_url, section):
    page = open_page(reduced_motion="reduce")
    watched, found = watch(page, site_url), {}
    paths = pages_of(site_dir, section)
    assert paths
    for path, looks in zip(paths, chain([LOOKS], cycle([look] for look in LOOKS)), strict=False):
        page.goto(site_url + path)
        if faults := [*faults_of(page, looks), *watched]:
            found[path] = faults
        watched.clear()
    assert found == {}


def test_the_theme_follows_the_system_and_its_switch(open_page):
    page = open_page("notation/", color_scheme="dark")
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
    page.get_by_title("Switch to the light theme").click()
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "default")


def test_mathematics_is_still_typeset_after_moving_between_pages(open_page):
    page = open_page("topics/projection/")
    for move, heading in [
        (page.locator(".md-footer__link--next").click, "Linear regression"),
        (page.locator("article a[href*='notebooks/regression']").click, "egression"),
        (page.go_back, "Linear regression"),
    ]:
        move()
        expect(page.locator("h1")).to_contain_text(heading)
        page.wait_for_load_state()
        expect(page.locator("article .katex").first).to_be_visible()
        assert not RAW_TEX.search(page.evaluate(PROSE))


@pytest.mark.parametrize(
    "words, place",
    [
        ("z-score", "topics/standardization/"),
        ("normal equations", "topics/regression/"),
        ("kernel", "topics/svd/"),
        ("RMSE", "topics/rms-error/"),
    ],
)
def test_search_finds_the_topic_and_shows_no_tex(shared_page, words, place):
    page = shared_page("notation/")
    expect(search(page, words).and_(page.locator(f"[href*='{place}']"))).to_be_visible(timeout=20_000)
    assert "\\" not in page.locator(".md-search-result__list").inner_text()


@pytest.mark.parametrize("topic", TOPICS)
def test_a_topic_page_is_light_until_its_figure_comes_into_view(shared_page, site_dir, site_url, topic):
    page = shared_page(width=360)
    requested = set()
    page.context.on("request", lambda request: request.url.startswith("http") and requested.add(request.url))
    page.goto(f"{site_url}topics/{topic}/", wait_until="networkidle")
    paths = [site_dir / unquote(urlsplit(url).path).removeprefix(urlsplit(site_url).path) for url in requested]
    files = [path / "index.html" if path.is_dir() else path for path in paths]
    assert any(file.name == "katex.min.js" for file in files)  # What the browser had cached is counted too.
    assert sum(len(gzip.compress(file.read_bytes(), 6)) for file in files) <= 600_000
