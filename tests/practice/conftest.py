import pytest
from playwright.sync_api import expect

PATIENCE = 60_000  # The runtime is slow to start on a busy machine.


@pytest.fixture
def visit(open_page):
    """Like `open_page`, at a phone's width. An uncaught error in any tab fails the test, and dialogs are accepted."""
    errors = []

    def visit(path=None, width=360, **options):
        page = open_page(None, width, reduced_motion="reduce", **options)
        page.context.set_default_timeout(PATIENCE)
        page.context.on("weberror", lambda error: errors.append(error.error))
        page.on("dialog", lambda dialog: dialog.accept())
        if path is not None:
            page.goto(path or ".")
        return page

    expect.set_options(timeout=PATIENCE)
    yield visit
    expect.set_options(timeout=None)
    assert errors == []
