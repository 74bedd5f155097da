"""Calls the runtime from a page that does not itself practise."""

QUIET_PAGE = "notation/"
SVD = {"kind": "svd", "level": 2, "seed": 1}

_CONNECT = """async () => {
    const anyScript = document.querySelector('script[src$="/js/page.js"]').src;
    window.runtime = await import(new URL("../practice/runtime.js", anyScript));
    window.offline = await import(new URL("../practice/offline.js", anyScript));
    window.statuses = [];
    runtime.onStatus((status) => statuses.push(status));
    window.outcome = (name, args) => runtime.call(name, args).catch((error) => ({ rejected: error.message }));
}"""


def connected(page):
    page.evaluate(_CONNECT)
    return page


def call(page, name, **args):
    """The result, or {"rejected": message}."""
    return page.evaluate("([name, args]) => outcome(name, args)", [name, args])
