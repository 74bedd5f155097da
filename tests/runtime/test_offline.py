"""The service worker and the saved copy. To be offline here is to have no server and an empty HTTP cache."""

import re
import shutil
import time
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from scripts.site import offline
from scripts.site.trial import serving
from tests.runtime.driver import QUIET_PAGE, SVD, call, connected

pytestmark = pytest.mark.slow

ROOT = Path(__file__).resolve().parents[2]
SLOW = 60_000
CACHED = """async () => (await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys())))
    .flat().map((request) => request.url)"""


@pytest.fixture(scope="module")
def next_deployment(site_dir, tmp_path_factory):
    """The site as a later build would write it, with a change to every page and to a script."""
    site = shutil.copytree(site_dir, tmp_path_factory.mktemp("next") / "site")
    (assets,) = site.glob("assets-*")
    for page in site.rglob("*.html"):
        markup = page.read_text(encoding="utf-8").replace(assets.name, "assets")
        page.write_text(markup.replace("<body", "<body data-page=new"), encoding="utf-8")
    with (assets / "js/page.js").open("a", encoding="utf-8") as script:
        script.write("document.body.dataset.script = 'new';")
    assets.rename(site / "assets")
    shutil.copyfile(ROOT / "docs/service-worker.js", site / "service-worker.js")
    offline.publish(site)
    return site


class Student:
    """A browser, and a host on which the courses `a` and `b` can be deployed."""

    def __init__(self, page, folder):
        self.page, self.folder, self.host, self.url = page, folder, ExitStack(), ""

    def deploy(self, site, course="a"):
        (self.folder / course).unlink(missing_ok=True)
        (self.folder / course).symlink_to(site)

    def go_online(self):
        self.url = self.host.enter_context(serving(self.folder, urlsplit(self.url).port or 0))

    def go_offline(self):
        self.host.close()
        self.page.context.new_cdp_session(self.page).send("Network.clearBrowserCache")

    def visit(self, path, course="a"):
        self.page.goto(f"{self.url}{course}/{path}")
        self.page.evaluate("document.fonts.ready")
        return self.page

    def wait_for_cache(self, holds):
        deadline = time.monotonic() + SLOW / 1000
        while not holds(cached := set(self.page.evaluate(CACHED))):
            assert time.monotonic() < deadline, sorted(cached)
            self.page.wait_for_timeout(200)

    def wait_until_kept(self):
        """Until all that the page has loaded is cached."""
        loaded = self.page.evaluate("[location.href, ...performance.getEntriesByType('resource').map((x) => x.name)]")
        self.wait_for_cache({url for url in loaded if url.startswith(self.url) and "offline.json" not in url}.issubset)

    def offline_panel(self, course="a"):
        page = connected(self.visit(QUIET_PAGE, course))
        page.evaluate("offline.mountOffline(document.querySelector('h1').appendChild(document.createElement('p')))")
        return page.locator(".offline")

    def save(self, button="Save for offline", course="a"):
        panel = self.offline_panel(course)
        panel.get_by_role("button", name=button).click()
        expect(panel).to_contain_text("Saved.", timeout=SLOW)

    def version_of(self, path, course="a"):
        """Which deployment a page is from. Its scripts must have run, and be from the same one."""
        page = self.visit(path, course)
        expect(page.locator("article .katex").first).to_be_visible()
        body = page.locator("body")
        assert body.get_attribute("data-page") == body.get_attribute("data-script")
        return body.get_attribute("data-page") or "old"


@pytest.fixture
def student(open_page, site_dir, tmp_path):
    student = Student(open_page(width=360, service_workers="allow"), tmp_path)
    student.deploy(site_dir)
    student.go_online()
    with student.host:
        yield student


def test_a_reader_keeps_the_pages_visited_and_never_downloads_the_runtime(student):
    requested = []
    student.page.context.on("request", lambda request: requested.append(request.url))
    for path in ["topics/svd/", "", QUIET_PAGE]:
        student.visit(path)
        student.wait_until_kept()
    assert [url for url in requested if "/runtime/" in url] == []

    student.go_offline()
    assert student.version_of("topics/svd/index.html?q=kernel#traps") == "old"
    expect(student.visit("topics/projection/").locator("h1")).to_have_text("You are offline")


def test_practice_on_a_first_visit_still_works_offline(student):
    student.page.add_init_script("""
        const register = navigator.serviceWorker.register.bind(navigator.serviceWorker);
        navigator.serviceWorker.register = (url) => new Promise(() => window.registerNow = () => register(url));
    """)  # As late as it can be, so that the service worker sees none of the downloads.
    expected = call(connected(student.visit(QUIET_PAGE)), "draw", **SVD)
    student.page.evaluate("void registerNow()")
    student.wait_until_kept()
    student.go_offline()
    assert call(connected(student.visit(QUIET_PAGE)), "draw", **SVD) == expected


def test_an_update_never_mixes_with_what_was_visited(student, next_deployment):
    for path in [QUIET_PAGE, "topics/svd/"]:
        assert student.version_of(path) == "old"
        student.wait_until_kept()
    old_assets = re.search(r"assets-\w+", student.page.content())[0]

    student.deploy(next_deployment)
    assert student.version_of(QUIET_PAGE) == "new"
    student.wait_until_kept()
    student.go_offline()
    assert [student.version_of(path) for path in [QUIET_PAGE, "topics/svd/"]] == ["new", "old"]
    assert any(old_assets in url for url in student.page.evaluate(CACHED))


def test_assets_that_no_visited_page_needs_are_dropped(student, next_deployment):
    old_assets = re.search(r"assets-\w+", student.visit(QUIET_PAGE).content())[0]
    student.wait_until_kept()
    student.deploy(next_deployment)
    student.visit(QUIET_PAGE)
    student.wait_until_kept()
    student.page.evaluate("navigator.serviceWorker.ready.then((registration) => registration.update())")
    student.wait_for_cache(lambda cached: not any(old_assets in url for url in cached))


def test_a_saved_copy_is_whole_and_lasts_until_its_update_is(student, site_dir, next_deployment):
    student.save()
    student.deploy(site_dir, course="b")
    student.save(course="b")

    student.deploy(next_deployment)
    assert student.version_of("topics/svd/") == "new"
    panel = student.offline_panel()
    student.page.context.route("**/a/topics/regression/", lambda route: route.abort(), times=1)
    panel.get_by_role("button", name="Update the saved copy").click()
    expect(panel).to_contain_text("could not be saved", timeout=SLOW)
    student.go_offline()
    assert [student.version_of(path) for path in ["topics/svd/", "topics/rms-error/"]] == ["old", "old"]

    student.go_online()
    student.save("Update the saved copy")
    student.go_offline()
    assert [student.version_of("topics/projection/", course) for course in "ab"] == ["new", "old"]
    assert call(connected(student.visit(QUIET_PAGE)), "draw", **SVD)["kind"] == "svd"
    assert student.page.evaluate("fetch('../papers/exam-1.pdf').then((paper) => paper.text())").startswith("%PDF")
