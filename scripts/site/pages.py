"""Fills in a page's template. The delimiters are << >> and <% %>, because TeX is full of Jinja's usual braces."""

from pathlib import Path, PurePosixPath

import jinja2

import workbook
from scripts.site import navigation, papers, practice, problems, snippets, values
from scripts.site.course import Course
from workbook.model import Kind, Problem
from workbook.topics import TOPICS, all_kinds, scope

FOLDER = Path(__file__).parent / "templates"
LABELS = {"test": "On the test", "background": "Background", "extension": "Extension"}


def label(kind: Kind) -> str:
    return LABELS[scope(kind)]


def in_study_order(topic: str) -> list[Kind]:
    """The shortest first, and the extensions last."""
    return sorted(all_kinds(topic), key=lambda kind: (kind.extension, kind.minutes))


TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(FOLDER),
    variable_start_string="<<",
    variable_end_string=">>",
    block_start_string="<%",
    block_end_string="%>",
    comment_start_string="<#",
    comment_end_string="#>",
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
    undefined=jinja2.StrictUndefined,
    finalize=values.shown,
)
TEMPLATES.globals |= values.VOCABULARY | {
    "TOPICS": TOPICS,
    "CORE_KINDS": practice.CORE_KINDS,
    "EXAMS": papers.EXAMS,
    "kinds": in_study_order,
    "homework_kinds": practice.homework_kinds,
    "label": label,
    "worked": problems.worked,
}
TEMPLATES.filters["run"] = snippets.run


def catalogue(course: Course) -> dict[str, str]:
    """The catalogue's pages, a topic to each, still to be rendered. All kinds on one page would be slow on a phone."""
    template = (FOLDER / "catalogue.md").read_text(encoding="utf-8")
    return {f"catalogue/{topic}.md": f"---\ntitle: {TOPICS[topic].title}\n---\n\n{template}" for topic in course.topics}


def render(markdown: str, uri: str, course: Course) -> str:
    """The page at `uri`, with its values computed and its problems drawn."""

    def drawn(kind: str, level: int = 2) -> Problem:
        return workbook.problem(kind, seed=f"{course.seed}/{uri}", level=level)

    if not uri.startswith("manual/"):  # The manual quotes shells and templates, whose brackets must stay as they are.
        context = {
            "course": course,
            "topic": PurePosixPath(uri).stem,
            "formulas": lambda: papers.formulas(course),
            "example": lambda kind: problems.folded(drawn(kind)),
            "live": lambda kind, level=2, another=True: practice.live(drawn(kind, level), level, another),
            "openers": lambda: practice.openers(course, drawn),
            "homework_forms": lambda: practice.homework_forms(course, drawn),
        }
        directives = vars(TEMPLATES.get_template("directives.md").make_module(context))
        markdown = TEMPLATES.from_string(markdown).render(context | directives)
    return navigation.unlinked(markdown, uri, course.leaves_out)
