"""From a blueprint to an exam: which kinds and cases are asked."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import cycle, islice
from math import ceil
from random import Random

from msgspec import structs

from workbook.answers import Choice
from workbook.errors import InputError
from workbook.model import Kind, Problem
from workbook.sheets.blueprint import Blueprint, Request
from workbook.sheets.documents import Asked, Writer
from workbook.sheets.drawing import written_case
from workbook.sheets.exam import FORMAT, MOST_PAPERS, MOST_QUESTIONS, Cover, Exam, Paper, Question, Student
from workbook.sheets.markup import TYPST, Document
from workbook.sheets.typesetting import room_below
from workbook.topics import TOPICS, all_kinds, find_kind, scope

TESTED = [name for name, topic in TOPICS.items() if topic.tested]
OWN_MINUTES = OWN_SPACE = 5
# Centimetres left free, for a version whose words or numbers take a few more lines.
SLACK = 2.5
# As a duration: the time that the questions take.
ESTIMATE = -1
Warn = Callable[[str], None]


def balanced(topics: Sequence[str], questions: int, seed: int | str) -> tuple[Request, ...]:
    """Questions shared evenly among the topics, in the topics' order."""
    shares = Counter(islice(cycle(Random(f"topics/{seed}").sample(list(topics), len(topics))), questions))
    return tuple(Request(topic=topic, count=shares[topic]) for topic in topics if shares[topic])


class _Chooser:
    """Chooses kinds and cases, and repeats none while there is another."""

    def __init__(self, requests: Sequence[Request], seed: int | str) -> None:
        self.rng = Random(f"kinds/{seed}")
        self.kinds = Counter(request.kind for request in requests)
        self.cases = Counter[str]()

    def kind(self, topic: str) -> Kind:
        kinds = [kind for kind in all_kinds(topic) if scope(kind) != "extension"]
        least = min(self.kinds[kind.name] for kind in kinds)
        fresh = [kind for kind in kinds if self.kinds[kind.name] == least]
        # The long kinds are the heart of a topic, and the short ones its side questions.
        [chosen] = self.rng.choices(fresh, [kind.minutes for kind in fresh])
        self.kinds[chosen.name] += 1
        return chosen

    def case(self, kind: Kind, level: int) -> int:
        names = [f"{kind.name} {written_case(case)}" for case in kind.levels[level]]
        chosen = min(self.rng.sample(range(len(names)), len(names)), key=lambda i: self.cases[names[i]])
        self.cases[names[chosen]] += 1
        return chosen


def _question(request: Request, chooser: _Chooser, cover: Cover, warn: Warn) -> Question:
    if request.text:
        space = OWN_SPACE if request.space is None else request.space
        return Question(float(request.points or 1), float(space), text=request.text, answer=request.answer)
    kind, case = find_kind(request.kind), None
    if (sample := request.fixed) is None:
        chosen = kind.levels[request.level][chooser.case(kind, request.level)]
        sample, case = kind.from_seed(0, request.level, chosen), written_case(chosen)
    space = working_space(sample, request.level, cover, request.space)
    if space < (request.space or 0):
        warn(f"The space for {kind.name} is cut to {space:g} cm, to keep the question on one page.")
    return Question(float(request.points or sample.points), space, kind.name, request.level, case)


def working_space(sample: Problem, level: int, cover: Cover, wanted: float | None = None) -> float:
    """The centimetres wanted, or the usual ones, as far as they fit on a page with the question."""
    if wanted is None:
        written = sum(not isinstance(part.answer, Choice) for part in sample.parts)
        usual = sample.kind.minutes * (0.8 + 0.2 * level)
        wanted = max(usual, 1.5 * written) if written else min(usual / 2, 3)
    writer = Writer(TYPST, cover, Paper("1", Student(), []), [], is_alone=True)
    bare = writer.question(Asked(1, Question(sample.points, 0), sample))
    room = room_below(Document(cover.title, cover.paper, list(bare))) - SLACK
    return round(float(max(0, min(wanted, room))), 1)


def _one_by_one(requests: Sequence[Request], chooser: _Chooser) -> Iterator[Request]:
    for request in requests:
        for _ in range(request.count):
            kind = chooser.kind(request.topic).name if request.topic else request.kind
            usual = find_kind(kind).minutes if kind else OWN_MINUTES
            yield replace(request, kind=kind, minutes=usual if request.minutes is None else request.minutes)


def plan(blueprint: Blueprint, students: Sequence[Student], seed: int | str, warn: Warn) -> Exam:
    """An exam whose drawn questions have no givens yet. A `Dealer` fills them in, a paper at a time."""
    if len(students) > MOST_PAPERS:
        raise InputError(f"{len(students):,} papers are more than the limit of {MOST_PAPERS:,}.")
    if (total := sum(request.count for request in blueprint.requests)) > MOST_QUESTIONS:
        raise InputError(f"{total} questions are more than the limit of {MOST_QUESTIONS}.")
    chooser = _Chooser(blueprint.requests, seed)
    requests = list(_one_by_one(blueprint.requests, chooser))
    questions = [_question(request, chooser, blueprint.cover, warn) for request in requests]
    cover, minutes = blueprint.cover, sum(request.minutes or 0 for request in requests)
    if 0 < cover.duration < minutes:
        warn(f"The questions take about {minutes:g} minutes, and the duration is {cover.duration}.")
    if cover.duration == ESTIMATE:
        cover = structs.replace(cover, duration=5 * ceil(minutes / 5))
    fixed = [request.fixed.written_givens if request.fixed else {} for request in requests]
    papers = [Paper(f"{row:03}", student, fixed.copy()) for row, student in enumerate(students, 1)]
    return Exam(FORMAT, cover, questions, papers)
