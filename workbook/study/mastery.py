"""What attempts add up to: a standing in each topic, the mistakes that recur, and a plan of study."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from workbook.model import Problem
from workbook.study.attempts import Attempt, by_topic
from workbook.study.sections import section_of
from workbook.topics import TOPICS

RECENT = 5
ENOUGH = 3
SECURE = 0.8
WEAK = 0.5
RECENT_FOR_MISTAKES = 60
MOST_MISTAKES = 8


class Standing(NamedTuple):
    topic: str
    title: str
    tried: int
    solved: int
    mastery: float
    band: str


def _recent_scores(attempts: Sequence[Attempt]) -> list[float]:
    return [attempt.score for attempt in attempts[-RECENT:]]


def strength(attempts: Sequence[Attempt]) -> float:
    """For ranking topics. One that has not been tried comes after those that went badly, and before the rest."""
    scores = _recent_scores(attempts)
    return (sum(scores) + WEAK) / (len(scores) + 1)


def _standing(topic: str, attempts: Sequence[Attempt]) -> Standing:
    scores = _recent_scores(attempts)
    mastery = sum(scores) / max(len(scores), ENOUGH)  # One lucky problem does not master a topic.
    band = "Secure" if mastery >= SECURE else "Needs work" if strength(attempts) < WEAK else "On the way"
    solved = sum(attempt.solved for attempt in attempts)
    return Standing(topic, TOPICS[topic].title, len(attempts), solved, mastery, band if attempts else "Not started")


def standings(attempts: Iterable[Attempt], topics: Iterable[str]) -> list[Standing]:
    """A standing for each tested topic, and for each background topic that has been tried."""
    grouped = by_topic(attempts)
    return [_standing(topic, grouped[topic]) for topic in topics if TOPICS[topic].tested or grouped[topic]]


def frequent_mistakes(attempts: Sequence[Attempt], topics: Sequence[str]) -> list[dict[str, Any]]:
    """The named mistakes of recent attempts, commonest and then latest first. Each counts once in a problem."""
    counts: Counter[tuple[str, str]] = Counter()
    latest: dict[tuple[str, str], dict[str, Any]] = {}
    for attempt in reversed(attempts[-RECENT_FOR_MISTAKES:]):
        if (topic := attempt.topic) and topic in topics:
            for name, advice in attempt.mistakes.items():
                counts[topic, name] += 1
                found = {"name": name, "advice": advice, "kind": attempt.kind, "section": section_of(attempt.kind)}
                latest.setdefault((topic, name), found)
    return [latest[mistake] | {"count": count} for mistake, count in counts.most_common(MOST_MISTAKES)]


def _advice_for(share: float) -> str:
    """What to do about a topic, from the share of its marks that was earned."""
    return "fine" if share >= 1 else "practise" if share >= WEAK else "read"


def plan(attempts: Sequence[Attempt], questions: Iterable[Problem]) -> list[dict[str, Any]]:
    """A diagnostic's result: what to do about each question's topic, the most urgent first."""

    def step(question: Problem) -> dict[str, Any]:
        kind, givens = question.kind, question.written_givens
        latest = next((x for x in reversed(attempts) if x.kind == kind.name and x.givens == givens), None)
        return {
            "topic": kind.topic,
            "title": TOPICS[kind.topic].title,
            "section": section_of(kind.name),
            "advice": _advice_for(latest.score) if latest else "untried",
            "mistakes": list(latest.mistakes.values()) if latest else [],
        }

    urgency = ["read", "practise", "untried", "fine"]
    return sorted(map(step, questions), key=lambda step: urgency.index(step["advice"]))
