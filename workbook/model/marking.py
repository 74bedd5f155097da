"""Marking a set of answers: the order of verdicts, and follow-through from a student's own earlier parts."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import combinations
from typing import Any

from sympy import Expr, MatrixBase, Rational

from workbook.algebra import is_zero
from workbook.answers.base import Fit, Reading
from workbook.answers.givens import MOST_DIGITS
from workbook.answers.reading import Unclear
from workbook.model.judging import MEANINGLESS, UNDEFINED, Judge, Keys, attempt
from workbook.model.marks import Mark, Marks, Verdict
from workbook.model.parts import Part, needs

_RIGHT = "That is right."
_FOLLOWS = "This is right for your own earlier answer, so it keeps its marks. Mend that answer, and this one changes."
# With more rounded parts than this, a student is taken to have used all of their roundings or none.
_MOST_MIXED = 3


def _is_trivial(value: Any, one_counts: bool) -> bool:
    """Whether a value is zeros, one, the identity or "none", which take no work to carry forward."""
    if isinstance(value, MatrixBase):
        identity = value.is_square and is_zero(value - value.eye(value.rows))
        return is_zero(value) or (identity and (one_counts or value.rows > 1))
    if isinstance(value, Expr) and value.is_number:
        return is_zero(value) or (one_counts and is_zero(value - 1))
    if isinstance(value, list):
        return all(_is_trivial(item, one_counts=False) for item in value)
    return value is None


def _is_jump(value: Any, key: Any) -> bool:
    """Whether a value differs from the key in a way that no rounding excuses: in a choice, a count or being "none"."""
    if isinstance(value, list | tuple) and isinstance(key, list | tuple):
        return len(value) != len(key) or any(map(_is_jump, value, key))
    return not all(isinstance(x, Expr | MatrixBase) for x in (value, key)) and bool(value != key)


def _inputs(part: Part) -> set[str]:
    """The earlier parts that its value and its conditions read."""
    by_conditions = (name for c in part.conditions for name in needs(c.holds, 2 if c.pair else 1))
    return {*needs(part.value), *by_conditions}


class Marker:
    """Marks one set of answers, part by part in order."""

    def __init__(self, parts: Sequence[Part], keys: Keys, scale: float) -> None:
        self.parts, self.keys, self.scale = parts, keys, scale
        self.marks = Marks()
        self.readings: dict[str, Reading] = {}
        self.wrong: dict[str, Any] = {}  # values that later parts may follow through from

    def mark(self, answers: Mapping[str, object]) -> Marks:
        for part in self.parts:
            if part.name in answers:
                self.marks[part.name] = self._mark(part, answers[part.name])
        for part in filter(self._is_right_from_later, self.parts):
            self.marks[part.name] = Mark(Verdict.CORRECT, _RIGHT, None, part.answer, self.readings[part.name])
        return self.marks

    def _is_right_from_later(self, part: Part) -> bool:
        if not part.from_later or part.name not in self.readings:
            return False
        correct = {name for name, mark in self.marks.items() if mark.verdict is Verdict.CORRECT}
        if part.name in correct or not correct >= {condition.pair for condition in part.from_later if condition.pair}:
            return False
        worked = replace(part, conditions=part.from_later, mistakes=())
        return self._verdict(worked, self.readings[part.name])[0] is Verdict.CORRECT

    def _mark(self, part: Part, answer: object) -> Mark:
        try:
            reading = self.readings[part.name] = part.answer.read(answer)
        except Unclear as trouble:
            return Mark(Verdict.UNCLEAR, str(trouble), None, part.answer, None)
        verdict, message, mistake = self._verdict(part, reading)
        if verdict is Verdict.INCORRECT and _can_be_followed(part, reading, self.keys[part.name]):
            self.wrong[part.name] = reading.value
        return Mark(verdict, message, mistake, part.answer, reading)

    def _verdict(self, part: Part, reading: Reading) -> tuple[Verdict, str, str | None]:
        judge = self._judge(part, reading, Verdict.CORRECT)
        if fault := part.answer.shape_fault(reading):
            known = judge.known_mistake(self.keys)
            return (Verdict.INCORRECT, known.advice, known.name) if known else (Verdict.UNCLEAR, fault, None)
        found = judge.finding(self.keys)
        if found.fit is Fit.RIGHT:
            return Verdict.CORRECT, _RIGHT, None
        close = found if found.fit is Fit.CLOSE else None
        following = self._judge(part, reading, Verdict.CORRECT, Verdict.FOLLOW_THROUGH)
        for verdict, values in self._own_workings(part):
            try:
                own = (judge if verdict is Verdict.CORRECT else following).finding(values)
            except MEANINGLESS:
                continue
            if own.fit is Fit.RIGHT:
                return verdict, _FOLLOWS if verdict is Verdict.FOLLOW_THROUGH else _RIGHT, None
            close = close or (own if own.fit is Fit.CLOSE else None)
        if known := judge.known_mistake(self.keys):
            return Verdict.INCORRECT, known.advice, known.name
        if close and not found.mistake:
            return Verdict.UNCLEAR, close.message, None
        return Verdict.INCORRECT, f"{found.message} {'' if found.mistake else part.advice}".strip(), found.mistake

    def _judge(self, part: Part, reading: Reading, *credited: Verdict) -> Judge:
        partners = {name: self.readings[name] for name, mark in self.marks.items() if mark.verdict in credited}
        return Judge(part, reading, partners, self.scale)

    def _own_workings(self, part: Part) -> Iterator[tuple[Verdict, dict[str, Any]]]:
        """Each way in which the student may have carried their earlier answers to `part`, and what it would earn."""
        chains = [self._chain(part), *(self._chain(replace(part, value=way)) for way in part.other_ways)]
        # A student who typed a rounded value may have gone on with it, or with the one in their calculator.
        for chain in chains:
            correct = self._given(chain, Verdict.CORRECT)
            for used in _mixtures(self._rounded(correct)):
                if used and (values := self._carry(chain, {name: correct[name] for name in used}, from_wrong=False)):
                    yield Verdict.CORRECT, values
        for chain in chains:
            if wrong := {step.name: self.wrong[step.name] for step in chain if step.name in self.wrong}:
                accepted = self._given(chain, Verdict.CORRECT, Verdict.FOLLOW_THROUGH)
                rounded = self._rounded(accepted)
                for used in _mixtures(rounded):
                    own = {name: value for name, value in accepted.items() if name in used or name not in rounded}
                    if values := self._carry(chain, own | wrong, from_wrong=True):
                        yield Verdict.FOLLOW_THROUGH, values

    def _given(self, chain: list[Part], *verdicts: Verdict) -> dict[str, Any]:
        """The student's values along a chain, of the parts that got one of these verdicts."""
        marks = {step.name: self.marks[step.name] for step in chain if step.name in self.marks}
        return {name: self.readings[name].value for name, mark in marks.items() if mark.verdict in verdicts}

    def _rounded(self, names: Iterable[str]) -> list[str]:
        return [name for name in names if any(entry.decimal for entry in self.readings[name].entries)]

    def _chain(self, part: Part) -> list[Part]:
        """The parts that `part` rests on, in order and ending with itself."""
        chain, wanted = [part], _inputs(part)
        for step in reversed(self.parts):
            if step.name in wanted:
                chain.append(step)
                wanted |= _inputs(step)
        return chain[::-1]

    def _carry(self, chain: list[Part], own: Mapping[str, Any], from_wrong: bool) -> dict[str, Any] | None:
        """Every value along a chain, taking those in `own` as they are.

        None if one is undefined, or a wrong answer makes it trivial, or a mere rounding makes it jump.
        """
        values, changed = dict(self.keys), set[str]()
        for step in chain:
            if step.name in own:
                value = own[step.name]
            elif changed & _inputs(step):
                value = attempt(step.value, values)
                if value is UNDEFINED or (not from_wrong and _is_jump(value, self.keys[step.name])):
                    return None
            else:
                continue
            is_last = step is chain[-1]
            if is_last or value != self.keys[step.name]:
                is_only_a_sample = is_last and step.is_judged_by_conditions and value is not None
                if from_wrong and not is_only_a_sample and _is_trivial(value, is_last or step.divisor):
                    return None
                values[step.name] = value
                changed.add(step.name)
        return values if chain[-1].name in changed else None


def _can_be_followed(part: Part, reading: Reading, key: Any) -> bool:
    """Whether a wrong answer is one that later parts could honestly have been worked from."""
    numbers = [x for entry in reading.entries for x in entry.value.atoms(Rational)]
    return (
        not part.answer.shape_fault(reading)
        and getattr(reading.value, "shape", None) == getattr(key, "shape", None)
        and all(max(abs(x.p), x.q) <= 10**MOST_DIGITS for x in numbers)
        and not _is_trivial(reading.value, part.divisor)
    )


def _mixtures(names: list[str]) -> list[Sequence[str]]:
    """The subsets of `names`, largest first."""
    if len(names) > _MOST_MIXED:
        return [names, []]
    return [used for size in range(len(names), -1, -1) for used in combinations(names, size)]
