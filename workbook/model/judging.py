"""Judging one answer against one set of earlier values: by its value, its conditions, or a known mistake."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from mpmath.libmp import NoConvergence
from sympy import Basic, MatrixBase, S

from workbook.algebra import entries
from workbook.answers import Measured
from workbook.answers.base import RIGHT, Finding, Fit, Reading, compare_absence, wrong
from workbook.answers.measured import Strictness, at_typed_precision, measure
from workbook.model.parts import Condition, Mistake, Part, Repair, apply
from workbook.text import ordinal

UNDEFINED: Any = object()
# What mathematics raises on values that it was not meant for: a singular matrix, a complex length, "none".
MEANINGLESS = (ArithmeticError, ValueError, TypeError, LookupError, AttributeError, NoConvergence)


def attempt(rule: Any, earlier: Mapping[str, Any]) -> Any:
    """A rule's value on earlier values that may be wrong, or UNDEFINED."""
    try:
        value = apply(rule, earlier)
    except MEANINGLESS:
        return UNDEFINED
    return value if _is_finite(value) else UNDEFINED


def _is_finite(value: Any) -> bool:
    if isinstance(value, MatrixBase | list | tuple):
        return all(map(_is_finite, entries(value) if isinstance(value, MatrixBase) else value))
    return not isinstance(value, Basic) or value.is_Rational or not value.has(S.NaN, S.ComplexInfinity, S.Infinity)


class Keys(dict[str, Any]):
    """The true value of each part, by name."""

    def __init__(self, parts: Sequence[Part]) -> None:
        self._mistaken: dict[int, Any] = {}
        for part in parts:
            self[part.name] = apply(part.value, self)

    def mistaken(self, mistake: Mistake) -> Any:
        """The value that a known mistake gives, or UNDEFINED. It is worked out once, and only if it is wanted."""
        if id(mistake) not in self._mistaken:
            self._mistaken[id(mistake)] = attempt(mistake.value, self)
        return self._mistaken[id(mistake)]


@dataclass(frozen=True)
class Judge:
    """`partners` are the student's earlier answers that earned marks, for conditions on a pair of parts."""

    part: Part
    reading: Reading
    partners: Mapping[str, Reading]
    scale: float

    def finding(self, values: Mapping[str, Any]) -> Finding:
        """How the answer fits, if `values` were the true ones of this part and those before it."""
        part, value = self.part, values[self.part.name]
        if not part.is_judged_by_conditions:
            found = part.answer.compare(self.reading, value, self.scale)
            if found.fit is not Fit.RIGHT or value is None or not part.conditions:
                return found
        return compare_absence(self.reading, value) or self._meets(part.conditions, values, lambda typed: typed)

    def known_mistake(self, keys: Keys) -> Mistake | Repair | None:
        return next((mistake for mistake in self.part.mistakes if self.shows(mistake, keys)), None)

    def shows(self, mistake: Mistake | Repair, keys: Keys) -> bool:
        if isinstance(mistake, Mistake):
            value = keys.mistaken(mistake)
            return value is not UNDEFINED and self.part.answer.compare(self.reading, value, self.scale).fit is Fit.RIGHT
        if keys[self.part.name] is None or self.reading.value is None:
            return False
        return self._meets(mistake.conditions or self.part.conditions, keys, mistake.mend).fit is Fit.RIGHT

    def _meets(
        self, conditions: Sequence[Condition], earlier: Mapping[str, Any], mend: Callable[[Measured], Measured]
    ) -> Finding:
        pairs = {condition.pair for condition in conditions}
        partners = {name: x for name, x in self.partners.items() if name in pairs and x.value is not None}
        applying = [condition for condition in conditions if condition.pair is None or condition.pair in partners]

        def judge(strictness: Strictness) -> Finding:
            typed = mend(measure(self.reading.columns, strictness))
            for condition in applying:
                partner = [measure(partners[condition.pair].columns, strictness)] if condition.pair else []
                for piece in typed.columns() if condition.each_column else [typed]:
                    if not apply(condition.holds, earlier, piece, *partner):
                        return wrong(condition.failure.replace("{nth}", ordinal(piece.index)), condition.mistake)
            return RIGHT

        judged = [entry for reading in (self.reading, *partners.values()) for entry in reading.entries]
        try:
            return at_typed_precision(judged, judge)
        except MEANINGLESS:
            return wrong("That is not right.")
