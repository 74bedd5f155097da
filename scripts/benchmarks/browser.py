"""What a student waits for on the practice page, in Chromium, from a host that compresses nothing."""

import os
import signal
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Browser, Page, sync_playwright

import workbook
from scripts.site.trial import chromium_options, serving

RUNS = 3
PATIENCE_MS = 180_000

# Acts as a student who answers the moment that there is a box, and notes the seconds since the page was asked for.
FIRST_MARK = """
window.seconds = {};
const done = Promise.withResolvers();
window.firstMark = done.promise;
new MutationObserver(() => {
    const box = document.querySelector(".problem .part textarea");
    if (box && !("problem" in seconds)) {
        seconds.problem = null;
        requestAnimationFrame(() => setTimeout(() => {
            seconds.problem = performance.now() / 1000;
            box.value = String(Math.random());
            box.dispatchEvent(new Event("input", { bubbles: true }));
            box.form.requestSubmit();
        }));
        const neighbour = document.querySelector('script[src$="/practice-page.js"]').src;
        import(new URL("runtime.js", neighbour)).then((runtime) => {
            window.runtime = runtime;
            runtime.onStatus(({ state }) => state === "ready" && (seconds.ready ??= performance.now() / 1000));
        });
    }
    if (document.querySelector(".part[data-verdict]")) done.resolve({ ...seconds, mark: performance.now() / 1000 });
}).observe(document, { subtree: true, childList: true, attributeFilter: ["data-verdict"] });
"""
# The milliseconds from a press of the button until the page has changed.
PRESS = """async ([label, changing]) => {
    const before = document.querySelector(changing);
    const start = performance.now();
    [...document.querySelectorAll(".problem button")].find((button) => button.textContent === label).click();
    await new Promise((changed) => new MutationObserver((_, observer) => {
        if ([null, before].includes(document.querySelector(changing))) return;
        observer.disconnect();
        changed();
    }).observe(document.body, { subtree: true, childList: true }));
    document.body.offsetHeight;  // Layout is part of the wait.
    return performance.now() - start;
}"""
TYPE_KEY = """async () => {
    const problem = await runtime.call("follow", { link: location.hash.slice(1) });
    const { key } = await runtime.call("solution", { kind: problem.kind, givens: problem.givens });
    for (const part of document.querySelectorAll(".part")) {
        const box = part.querySelector("textarea") ?? part.querySelector("input");
        if (box.matches("textarea")) box.value = key[part.dataset.part];
        else box.checked = true;
        box.dispatchEvent(new Event("input", { bubbles: true }));
    }
    await new Promise((previewed) => setTimeout(previewed, 400));
}"""


@contextmanager
def _slowed(browser: Browser, times: int) -> Iterator[None]:
    """Pauses the browser's renderers most of the time. Chromium's own throttling would leave a worker at full speed."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    renderers = [process["id"] for process in processes if process["type"] == "renderer"]
    finished = threading.Event()

    def stutter() -> None:
        while not finished.is_set():
            for order, seconds in [(signal.SIGSTOP, 0.005 * (times - 1)), (signal.SIGCONT, 0.005)]:
                for renderer in renderers:
                    with suppress(ProcessLookupError):
                        os.kill(renderer, order)
                time.sleep(seconds)

    thread = threading.Thread(target=stutter)
    thread.start()
    try:
        yield
    finally:
        finished.set()
        thread.join()


@contextmanager
def _new_student(browser: Browser, url: str) -> Iterator[Page]:
    with browser.new_context(viewport={"width": 360, "height": 800}) as context:
        context.set_default_timeout(PATIENCE_MS)
        page = context.new_page()
        page.goto(f"{url}absent")  # Starts the renderer that the site will use, and loads nothing of the site.
        page.add_init_script(FIRST_MARK)
        yield page


def _visit(page: Page, url: str) -> dict[str, float]:
    page.goto(f"{url}practice/", wait_until="commit")
    seconds: dict[str, float] = page.evaluate("firstMark")
    return seconds


def _medians(visit: str, runs: list[dict[str, float]]) -> dict[str, float]:
    events = {"problem": "problem shown", "ready": "runtime ready", "mark": "first mark"}
    return {f"{visit}: {words} (s)": median(run[event] for run in runs) for event, words in events.items()}


def _first_visit(browser: Browser, url: str, slowdown: int = 1) -> dict[str, float]:
    with _new_student(browser, url) as page, _slowed(browser, slowdown) if slowdown > 1 else nullcontext():
        return _visit(page, url)


def _later_visit(page: Page, url: str) -> dict[str, float]:
    page.evaluate("localStorage.clear(); sessionStorage.clear()")
    page.goto("about:blank")
    return _visit(page, url)


def _loop(page: Page) -> dict[str, float]:
    """As many problems as there are kinds, so that most are the first of their kind, which is the slowest."""
    draws, checks = [], []
    for _ in workbook.kinds():
        draws.append(page.evaluate(PRESS, ["New problem", ".problem"]))
        page.evaluate(TYPE_KEY)
        checks.append(page.evaluate(PRESS, ["Check", ".tally"]))
    figures = {}
    for name, times in {"new problem": draws, "check": checks}.items():
        figures[f"{name}: median (ms)"] = median(times)
        figures[f"{name}: 95th percentile (ms)"] = quantiles(times, n=20)[-1]
    return figures


def measure(site_dir: Path) -> dict[str, float]:
    figures = {"runtime (MB)": sum(part.stat().st_size for part in (site_dir / "runtime").iterdir()) / 1e6}
    with sync_playwright() as playwright, playwright.chromium.launch(**chromium_options(playwright)) as browser:
        with serving(site_dir) as url:
            figures |= _medians("first visit", [_first_visit(browser, url) for _ in range(RUNS)])
            with _new_student(browser, url) as page:
                _visit(page, url)
                figures |= _medians("from the cache", [_later_visit(page, url) for _ in range(RUNS)])
                figures |= _loop(page)
        with serving(site_dir, bits_per_second=10e6) as url:
            figures |= _medians("10 Mbit/s, CPU 4 times slower", [_first_visit(browser, url, 4) for _ in range(RUNS)])
    return figures
