"""What to practise next."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random
from typing import NamedTuple

from workbook.answers import Choice
from workbook.errors import InputError
from workbook.model import Kind, Problem
from workbook.study.attempts import Attempt, by_topic
from workbook.study.mastery import strength
from workbook.text import PLAIN
from workbook.topics import all_kinds, find_kind, scope

STANDARD = 2
MOST_REDRAWS = 40
# How many problems pass before a kind may come round again.
REST = 2


class Chosen(NamedTuple):
    """A problem to set. Its level is None if it was not drawn."""

    problem: Problem
    level: int | None
    reason: str = ""


def default_kinds(topic: str) -> list[Kind]:
    """A topic's kinds, without those that go beyond it."""
    return [kind for kind in all_kinds(topic) if scope(kind) != "extension"]


def _wording(problem: Problem) -> set[str]:
    options = [x for part in problem.parts if isinstance(part.answer, Choice) for x in part.answer.options.values()]
    return set(map(PLAIN.render, [problem.statement, *(part.prompt for part in problem.parts), *options]))


def _differs(new: Problem, old: Problem) -> bool:
    """Whether there is other work to do, and not just the same in another setting or with its options shuffled."""
    # To insist on another option would give away the answer to a yes-or-no question.
    worked = [part.name for part in old.parts if not isinstance(part.answer, Choice)]
    if worked:
        return [new.key.get(name) for name in worked] != [old.key[name] for name in worked]
    return _wording(new) != _wording(old)


def another(kind: Kind, level: int, rng: Random, old: Problem | None = None) -> Problem:
    """A problem of this kind that really differs from `old`."""
    for redraw in range(MOST_REDRAWS + 1):
        problem = kind.from_seed(rng.getrandbits(64), level)
        if old is None or old.kind is not kind:
            break
        # Where every problem of a level has one answer, other givens must do.
        if problem != old and (_differs(problem, old) or redraw >= MOST_REDRAWS // 2):
            break
    return problem


def _least_recent(kinds: Sequence[Kind], recent: Sequence[str], rng: Random) -> Kind:
    last_set = {name: position for position, name in enumerate(recent)}
    return min(kinds, key=lambda kind: (last_set.get(kind.name, -1), rng.random()))


def any_problem(
    topics: Sequence[str], level: int, recent: Sequence[str], rng: Random, old: Problem | None = None
) -> Chosen:
    """A problem from one of the topics. `recent` names the kinds set so far: topics, and their kinds, take turns."""
    last_set = {find_kind(name).topic: position for position, name in enumerate(recent)}
    topic = min(topics, key=lambda topic: (last_set.get(topic, -1), rng.random()))
    return Chosen(another(_least_recent(default_kinds(topic), recent, rng), level, rng, old), level)


def _second_chance(attempt: Attempt, rng: Random) -> Chosen:
    kind, level = find_kind(attempt.kind), attempt.level or STANDARD
    with suppress(InputError):  # An imported file may hold any givens.
        old = kind.from_givens(attempt.givens)
        if not attempt.solved and not attempt.saw_solution:
            return Chosen(old, attempt.level, "You did not get this one out earlier.")
        return Chosen(another(kind, level, rng, old), level, "This kind went wrong earlier. The numbers are new.")
    return Chosen(another(kind, level, rng), level)


def weakest(attempts: Sequence[Attempt], topics: Sequence[str], recent: Sequence[str], rng: Random) -> Chosen:
    """A kind whose last attempt went wrong, or failing that a problem from the weakest topic."""
    grouped = by_topic(attempts)
    strengths = {topic: strength(grouped[topic]) for topic in topics}
    latest = {attempt.kind: attempt for attempt in attempts if attempt.topic in topics}
    due = [x for x in latest.values() if (x.missed or not x.solved) and x.kind not in recent[-REST:]]
    if due:
        return _second_chance(min(due, key=lambda x: (strengths[str(x.topic)], x.score, rng.random())), rng)
    topic = min(topics, key=lambda topic: (strengths[topic], rng.random()))
    tried = [attempt.kind for attempt in grouped[topic]]
    problem = another(_least_recent(default_kinds(topic), [*tried, *recent], rng), STANDARD, rng)
    reason = "This is your weakest topic so far." if tried else "You have not tried this topic yet."
    return Chosen(problem, STANDARD, reason)
