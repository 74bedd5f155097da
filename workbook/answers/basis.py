"""A basis: any independent vectors that span the same subspace as the key."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sympy import Matrix

from workbook.answers.base import RIGHT, Answer, Finding, Reading, wrong
from workbook.answers.measured import Measured, at_typed_precision, measure
from workbook.answers.precision import as_typed
from workbook.answers.reading import read_vectors
from workbook.text import Grid, counted, math, ordinal, spell


@dataclass(frozen=True)
class Basis(Answer):
    """Vectors with `length` entries. `space` names the subspace in messages.

    With `length_is_asked`, working out the length is part of the question, so the wrong one is wrong, not unclear.
    """

    length: int
    space: str = "the subspace"
    length_is_asked: bool = False
    form = "basis"
    has_alternatives = True

    def read(self, answer: object) -> Reading:
        vectors = read_vectors(answer, self.length)
        return Reading([Matrix([entry.value for entry in vector]) for vector in vectors], vectors)

    def shape_fault(self, reading: Reading) -> str | None:
        odd = next((len(v) for v in reading.value if len(v) != self.length), None)
        if odd is None or self.length_is_asked:
            return None
        if reading.value == [Matrix([0])]:
            return "The subspace that holds only the zero vector has the empty basis, which is typed as none."
        return (
            f"This has a vector with {counted(odd, 'entry', 'entries')}, but those of {self.space} have {self.length}."
        )

    def compare(self, reading: Reading, value: Any, scale: float) -> Finding:
        if not reading.value:
            return wrong(f"There is more in {self.space} than the zero vector.", "vectors-missed") if value else RIGHT
        if any(len(v) != (len(value[0]) if value else self.length) for v in reading.value):
            return wrong(f"The vectors of {self.space} have a different number of entries.")
        return at_typed_precision(
            reading.entries, lambda strictness: self._judge(measure(reading.rows, strictness), value)
        )

    def _judge(self, typed: Measured, basis: Sequence[Matrix]) -> Finding:
        vectors = typed.columns()
        for v in vectors:
            yours = f"Your {ordinal(v.index)} vector" if len(vectors) > 1 else "Your vector"
            if v.may_be_zero():
                advice = f"{yours} is zero, and a basis never holds the zero vector. The empty basis is typed as none."
                return wrong(advice, "zero-vector")
            if not v.lies_in(basis):
                return wrong(f"{yours} is not in {self.space}.")
        if len(vectors) > len(basis) or not typed.is_independent():
            return wrong(f"Your vectors lie in {self.space}, but they are not independent at the precision typed.")
        if len(vectors) < len(basis):
            return wrong(f"What you gave lies in {self.space}, but does not span all of it.", "vectors-missed")
        return RIGHT

    def spell(self, value: Any) -> str:
        return ", ".join(f"({', '.join(map(spell, v.flat()))})" for v in value) or "none"

    def guide(self) -> str:
        return "a list of vectors, or none if the basis is empty"

    def show(self, value: Any) -> Any:
        return math(r"\left\{<vectors>\right\}", vectors=list(value)) if value else "none"

    def show_reading(self, reading: Reading) -> Any:
        return self.show([Grid([[as_typed(entry)] for entry in vector]) for vector in reading.rows])

    def describe(self) -> dict[str, Any]:
        return super().describe() | {"rows": None if self.length_is_asked else self.length, "cols": None}
