"""The sheets that the site offers."""

from collections.abc import Sequence
from typing import NamedTuple

from workbook.sheets.blueprint import Blueprint, Request, site_address
from workbook.sheets.documents import Writer, asked
from workbook.sheets.drawing import Dealer
from workbook.sheets.exam import Cover, Student
from workbook.sheets.markup import TYPST
from workbook.sheets.planning import ESTIMATE, TESTED, balanced, plan
from workbook.sheets.typesetting import typeset
from workbook.topics import TOPICS, all_kinds, scope


class Sheet(NamedTuple):
    paper: bytes
    solutions: bytes


def _sheet(requests: Sequence[Request], seed: int | str, site: str | None, title: str, course: str) -> Sheet:
    cover = Cover(title, course, duration=ESTIMATE, site=site_address(site) if site else "")
    exam = plan(Blueprint(cover, tuple(requests)), [Student()], seed, warn=lambda _: None)
    [paper] = exam.papers
    writer = Writer(TYPST, exam.cover, paper, asked(exam.questions, paper, Dealer(exam, seed)), is_alone=True)
    return Sheet(typeset(writer.paper()), typeset(writer.solutions()))


def practice_exam(
    seed: int | str,
    topics: Sequence[str] = TESTED,
    site: str | None = None,
    title: str = "Practice exam",
    course: str = "",
) -> Sheet:
    """A paper on those of the topics that are tested, or on all of them if none is."""
    tested = [topic for topic in topics if topic in TESTED] or topics
    return _sheet(balanced(tested, len(TESTED), seed), seed, site, title, course)


def topic_drill(topic: str, seed: int | str, site: str | None = None, course: str = "") -> Sheet:
    """One question of each of a topic's kinds but its extensions, the shortest first."""
    kinds = sorted((kind for kind in all_kinds(topic) if scope(kind) != "extension"), key=lambda kind: kind.minutes)
    return _sheet([Request(kind.name) for kind in kinds], seed, site, f"Drill: {TOPICS[topic].title}", course)
