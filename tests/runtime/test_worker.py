"""Loading the worker, and getting over one that fails or hangs."""

import pytest

from tests.runtime.driver import QUIET_PAGE, SVD, call, connected

pytestmark = pytest.mark.slow

# The real worker, with two more calls.
MISBEHAVING = """
const behave = onmessage;
onmessage = (event) => {
    while (event.data.name === "hang");
    behave(event);
};
"""


def states(page):
    return page.evaluate("statuses.map((status) => status.state).filter((x, i, all) => x !== all[i - 1])")


def test_a_failed_download_is_reported_and_tried_again_with_progress(open_page):
    page = connected(open_page(QUIET_PAGE))
    for answer, message in [
        (lambda route: route.abort(), "Check your connection"),
        (lambda route: route.fulfill(body="Sign in to the Wi-Fi"), "Check your connection"),
        (lambda route: route.fulfill(status=404), "has been updated"),
    ]:
        page.route("**/runtime/wasm-*", answer, times=1)
        assert message in call(page, "draw", **SVD)["rejected"]
    page.context.route(
        "**/worker.js", lambda route: route.fulfill(content_type="text/javascript", body="throw 1"), times=1
    )
    assert "could not start" in call(page, "draw", **SVD)["rejected"]

    page.evaluate("statuses.length = 0; runtime.start(); runtime.start()")
    assert call(page, "draw", **SVD)["kind"] == "svd"
    assert states(page) == ["loading", "ready"]
    loaded = page.evaluate("statuses.map((status) => status.loaded)")
    assert loaded == sorted(loaded)
    assert loaded[-1] == page.evaluate("statuses.at(-1).total") > 0
    assert "square" in call(page, "own", kind="inverse", givens={"A": "[1 2]"})["rejected"]


def test_a_worker_that_hangs_or_raises_is_replaced_and_the_calls_behind_it_are_answered(open_page):
    page = open_page()
    page.context.route(
        "**/worker.js", lambda route: route.fulfill(response=(real := route.fetch()), body=real.text() + MISBEHAVING)
    )
    page.clock.install()
    page.goto(QUIET_PAGE)
    expected = call(connected(page), "draw", **SVD)
    page.route("**/runtime/*", lambda route: route.abort())  # A restart downloads nothing.

    queue = "(svd) => { window.both = Promise.all([outcome(window.first), outcome('draw', svd)]) }"
    page.evaluate("window.first = 'hang'")
    page.evaluate(queue, SVD)
    page.clock.fast_forward(31_000)
    hung, after = page.evaluate("both")
    assert "took too long" in hung["rejected"]
    assert after == expected

    page.evaluate("window.first = 'no such call'")
    page.evaluate(queue, SVD)
    raised, after = page.evaluate("both")
    assert "was restarted" in raised["rejected"]
    assert after == expected
    assert states(page) == ["idle", *["loading", "ready"] * 3]
