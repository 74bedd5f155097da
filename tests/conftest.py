"""The built site, a server for it, and a browser. Tests that use these are marked slow."""

import fcntl
import os
import subprocess
from contextlib import ExitStack
from functools import cache
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from scripts.site.trial import chromium_options, serving

ROOT = Path(__file__).resolve().parents[1]


@pytest.fixture(scope="session")
def site_dir(tmp_path_factory):
    """The site, built once for the whole run. WORKBOOK_SITE names one that is already built."""
    if built := os.environ.get("WORKBOOK_SITE"):
        return Path(built).resolve()
    shared = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        shared = shared.parent
    site, failure = shared / "site", shared / "site-failure.txt"
    with (shared / "site.lock").open("wb") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not site.exists() and not failure.exists():
            build = subprocess.run([ROOT / "scripts/build", "--site-dir", site], capture_output=True)
            if build.returncode:
                failure.write_bytes(build.stdout + build.stderr)
    if failure.exists():
        pytest.fail(f"The site did not build:\n{failure.read_text(encoding='utf-8')}", pytrace=False)
    return site


@pytest.fixture(scope="session")
def site_url(site_dir):
    """The site's address, under a sub-path and ending in a slash."""
    with serving(site_dir) as url:
        yield url


@pytest.fixture(scope="session")
def assets_url(site_dir, site_url):
    """The address of what docs/assets/ became."""
    (folder,) = site_dir.glob("assets-*")
    return f"{site_url}{folder.name}/"


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        options = chromium_options(playwright)
        options["args"].append("--js-flags=--liftoff-only")  # A test is over before optimising WebAssembly would pay.
        chromium = playwright.chromium.launch(**options)
        yield chromium
        chromium.close()


@pytest.fixture
def open_page(browser, site_url):
    """open_page(path, width=1280, **context_options) gives a loaded page in a fresh profile."""
    contexts = []

    def open_page(path=None, width=1280, **options):
        options.setdefault("service_workers", "block")  # One would hide the page's requests from `route`.
        context = browser.new_context(base_url=site_url, viewport={"width": width, "height": 800}, **options)
        contexts.append(context)
        page = context.new_page()
        if path is not None:
            page.goto(site_url + path)
        return page

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture(scope="module")
def shared_page(browser, site_url):
    """Like open_page at a third of the cost, for tests that store nothing: each set of options has one tab."""
    with ExitStack() as contexts:

        @cache
        def tab(**options):
            context = browser.new_context(base_url=site_url, service_workers="block", **options)
            return contexts.enter_context(context).new_page()

        def shared_page(path=None, width=1280, **options):
            page = tab(**options)
            page.goto("about:blank")
            page.set_viewport_size({"width": width, "height": 800})
            if path is not None:
                page.goto(path)
            return page

        yield shared_page
