"""What the build writes for the modules in docs/assets/practice/, so that a page is of use before the runtime loads."""

import json
from collections.abc import Callable, MutableMapping
from typing import Any

from scripts.site import problems
from scripts.site.course import Course
from workbook import browser
from workbook.answers.givens import REQUIRED, OptionsGiven
from workbook.model import Kind, Problem
from workbook.study import STANDARD
from workbook.topics import all_kinds

STYLES = [f"assets/practice/{name}.css" for name in ("controls", "problem", "pages")]
MODULES = {'class="practice live"': "assets/practice/embedded.js", 'id="plan"': "assets/js/diagnostic.js"}

# The kind that stands for each topic, in the diagnostic and on first opening the practice page.
CORE_KINDS = {
    "regression": "least-squares",
    "standardization": "standardize",
    "projection": "project",
    "diagonalization": "diagonalize",
    "rms-error": "rms",
    "svd": "svd",
    "cross-validation": "k-fold",
    "matrix-basics": "inverse",
    "gradient-descent": "gradient-step",
}


def _holding(data: object, attributes: str, content: str = "") -> str:
    """One line of HTML with data for a module. No text in the data can close its element."""
    script = json.dumps(data, ensure_ascii=False).replace("<", "\\u003c")
    return f'<div {attributes} data-search-exclude><script type="application/json">{script}</script>{content}</div>'


def _with_solution(problem: Problem, level: int) -> dict[str, Any]:
    return browser.view(problem, level) | {"steps": browser.steps(problem)}


def _stand_in(problem: Problem) -> str:
    """What shows until a module replaces it, which is too soon for typesetting it to be worth the time."""
    return f'<div class="stand-in no-math">{problems.folded(problem)}</div>'


def live(problem: Problem, level: int, another: bool) -> str:
    """A problem to answer in the page."""
    data = {"view": _with_solution(problem, level), "another": another}
    return _holding(data, 'class="practice live"', _stand_in(problem))


def openers(course: Course, drawn: Callable[[str, int], Problem]) -> str:
    """A problem on each topic, for the practice page to open on."""
    found = [drawn(kind, STANDARD) for topic, kind in CORE_KINDS.items() if topic in course.topics]
    return _holding([_with_solution(x, STANDARD) for x in found], 'id="current" class="practice"', _stand_in(found[0]))


def _form(kind: Kind, example: Problem) -> dict[str, Any]:
    written = example.written_givens
    givens = [{"name": name, "example": written.get(name)} | given.describe() for name, given in kind.givens.items()]
    return {"asks": list(kind.asks), "givens": givens}


def homework_kinds(topic: str) -> list[Kind]:
    """A topic's kinds, without those that only pick from a bank of statements."""
    return [
        kind
        for kind in all_kinds(topic)
        if not any(isinstance(given, OptionsGiven) and given.default is REQUIRED for given in kind.givens.values())
    ]


def homework_forms(course: Course, drawn: Callable[[str, int], Problem]) -> str:
    kinds = [kind for topic in course.topics for kind in homework_kinds(topic)]
    return _holding({kind.name: _form(kind, drawn(kind.name, 1)) for kind in kinds}, 'id="forms"')


def equipped(html: str, meta: MutableMapping[str, Any], course: Course) -> str:
    """A page's HTML, with what any practice on it needs. Styles and modules are added to its front matter."""
    if 'class="practice' not in html:
        return html
    meta["styles"] = [*STYLES, *meta.get("styles", [])]
    meta["modules"] = [*(path for sign, path in MODULES.items() if sign in html), *meta.get("modules", [])]
    return html + _holding({"topics": course.topics, "tested": course.tested}, 'id="course" hidden')
