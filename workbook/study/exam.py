"""A mock exam: what goes on the paper, and what a handed-in paper earns."""

from collections.abc import Sequence
from random import Random
from typing import Any

from workbook.errors import InputError
from workbook.model import Kind, Marks, Problem
from workbook.study.choosing import STANDARD, another
from workbook.study.sections import section_of
from workbook.topics import TOPICS, all_kinds, scope


def _kinds_for(topics: Sequence[str], minutes: int, rng: Random) -> list[Kind]:
    """Topics take turns until the time is full, and no kind comes twice. Each topic gets a question if it can."""
    pools = {topic: [kind for kind in all_kinds(topic) if scope(kind) == "test"] for topic in topics}
    waiting = [pool for pool in pools.values() if pool]
    rng.shuffle(waiting)
    chosen: list[Kind] = []
    unserved = len(waiting)
    while waiting:
        pool, unserved = waiting.pop(0), max(unserved - 1, 0)
        reserved = sum(min(kind.minutes for kind in other) for other in waiting[:unserved])
        room = min(minutes, max(minutes - reserved, min(kind.minutes for kind in pool)))
        if fitting := [kind for kind in pool if kind.minutes <= room]:
            # A test is mostly worked problems, so the longer kinds are the likelier.
            [kind] = rng.choices(fitting, [kind.minutes for kind in fitting])
            chosen.append(kind)
            minutes -= kind.minutes
            if rest := [other for other in pool if other is not kind]:
                waiting.append(rest)
    return sorted(chosen, key=lambda kind: topics.index(kind.topic))


def mock_exam(topics: Sequence[str], minutes: int, rng: Random) -> list[Problem]:
    """Test-standard problems that take at most `minutes` by hand, in the order of the topics."""
    if not (kinds := _kinds_for(topics, minutes, rng)):
        raise InputError("None of this course's topics is on the test, so there is no mock exam.")
    return [another(kind, STANDARD, rng) for kind in kinds]


def earned(problem: Problem, marks: Marks) -> int:
    return sum(part.points for part in problem.parts if part.name in marks and marks[part.name].earns_marks)


def score(paper: Sequence[tuple[Problem, Marks]]) -> dict[str, Any]:
    """Marks for the paper, for each question and for each topic, with the sections to review."""
    topics: dict[str, dict[str, Any]] = {}
    for problem, marks in paper:
        topic = problem.kind.topic
        row = topics.setdefault(topic, dict(topic=topic, title=TOPICS[topic].title, earned=0, points=0, review=[]))
        row["earned"] += earned(problem, marks)
        row["points"] += problem.points
        if earned(problem, marks) < problem.points and section_of(problem.kind.name) not in row["review"]:
            row["review"].append(section_of(problem.kind.name))
    return {
        "earned": sum(row["earned"] for row in topics.values()),
        "points": sum(row["points"] for row in topics.values()),
        "questions": [earned(problem, marks) for problem, marks in paper],
        "topics": list(topics.values()),
    }
