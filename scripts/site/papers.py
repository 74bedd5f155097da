"""The ready-made papers: practice exams, a drill on each topic, and the formula sheet."""

import hashlib
from collections.abc import Iterator
from pathlib import Path

from scripts.site.cache import cached
from scripts.site.course import Course
from workbook.sheets import Sheet, formula_sheet_markdown, formula_sheet_pdf, practice_exam, topic_drill

EXAMS = range(1, 6)


def _sheets(course: Course) -> Iterator[tuple[str, Sheet]]:
    for number in EXAMS:
        name, title = f"exam-{number}", f"Practice exam {number}"
        yield name, practice_exam(f"{course.seed}/{name}", course.topics, course.url, title, course.name)
    for topic in course.topics:
        name = f"drill-{topic}"
        yield name, topic_drill(topic, f"{course.seed}/{name}", course.url, course.name)


def write(course: Course, folder: Path) -> None:
    for name, sheet in _sheets(course):
        (folder / f"{name}.pdf").write_bytes(sheet.paper)
        (folder / f"{name}-solutions.pdf").write_bytes(sheet.solutions)
    (folder / "formula-sheet.pdf").write_bytes(formula_sheet_pdf(course.topics))


def files(course: Course) -> dict[str, Path]:
    """Each paper, by its path in the site."""
    settings = hashlib.sha256(repr(course).encode()).hexdigest()[:12]
    folder = cached(f"papers-{settings}", lambda empty: write(course, empty))
    return {f"papers/{path.name}": path for path in sorted(folder.iterdir())}


def formulas(course: Course) -> str:
    """The formula sheet as Markdown, without its title."""
    return formula_sheet_markdown(course.topics).partition("\n")[2]
