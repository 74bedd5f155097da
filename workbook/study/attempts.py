"""From entries to attempts: how much of a problem a student did unaided."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from workbook.model import Verdict
from workbook.study.records import Entry
from workbook.topics import topic_of_kinds

AFTER_A_HINT = 0.75
AFTER_A_MISS = 0.5


@dataclass
class Attempt:
    """One sitting of one problem, up to the moment that its solution was opened."""

    kind: str
    givens: Mapping[str, str]
    level: int | None
    points: Mapping[str, int]
    credit: dict[str, float] = field(default_factory=dict)  # by part, from 0 to 1
    missed: set[str] = field(default_factory=set)
    mistakes: dict[str, str] = field(default_factory=dict)  # name: advice
    hinted: bool = False
    handed_in: bool = False
    saw_solution: bool = False

    @property
    def topic(self) -> str | None:
        """None for a kind that only a later release has."""
        return topic_of_kinds().get(self.kind)

    @property
    def problem(self) -> tuple[object, ...]:
        return self.kind, *sorted(self.givens.items())

    @property
    def score(self) -> float:
        return sum(self.points[part] * credit for part, credit in self.credit.items()) / sum(self.points.values())

    @property
    def solved(self) -> bool:
        return len(self.credit) == len(self.points)

    @property
    def was_tried(self) -> bool:
        """Hints and unclear answers alone cost nothing."""
        return bool(self.credit or self.missed or self.handed_in or self.saw_solution)

    def add(self, entry: Entry) -> None:
        self.hinted |= entry.action == "hint"
        self.handed_in |= entry.action == "hand-in"
        self.saw_solution |= entry.action == "solution"
        for part, mark in entry.marks.items():
            if self.saw_solution or part in self.credit or part not in self.points:
                continue
            if mark["verdict"] == Verdict.INCORRECT:
                self.missed.add(part)
                if mark["mistake"]:
                    self.mistakes[mark["mistake"]] = mark["message"]
            elif mark["verdict"] != Verdict.UNCLEAR:
                self.credit[part] = AFTER_A_MISS if part in self.missed else AFTER_A_HINT if self.hinted else 1


def attempts_in(entries: Iterable[Entry]) -> list[Attempt]:
    """The attempts that count, in the order of their last entries, from entries in order of time."""
    attempts: dict[str, Attempt] = {}
    # A problem that one attempt has solved, or shown the solution of, proves nothing in any other.
    spent: dict[tuple[object, ...], str] = {}
    for entry in entries:
        attempt = attempts.get(entry.attempt) or Attempt(entry.kind, entry.givens, entry.level, entry.points)
        if spent.get(attempt.problem, entry.attempt) == entry.attempt:
            attempt.add(entry)
            attempts.pop(entry.attempt, None)
            attempts[entry.attempt] = attempt
            if attempt.solved or attempt.saw_solution:
                spent[attempt.problem] = entry.attempt
    return [attempt for attempt in attempts.values() if attempt.was_tried]


def by_topic(attempts: Iterable[Attempt]) -> dict[str | None, list[Attempt]]:
    grouped = defaultdict(list)
    for attempt in attempts:
        grouped[attempt.topic].append(attempt)
    return grouped
