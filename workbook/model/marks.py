"""The result of checking an answer."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from workbook.answers import Answer
from workbook.answers.base import Reading
from workbook.text import HTML, PLAIN, Text, text


class Verdict(StrEnum):
    CORRECT = "correct"
    FOLLOW_THROUGH = "follow-through"
    INCORRECT = "incorrect"
    UNCLEAR = "unclear"

    def __repr__(self) -> str:
        return repr(self.value)


_SIGNS = {Verdict.CORRECT: "✓", Verdict.FOLLOW_THROUGH: "✓", Verdict.INCORRECT: "✗", Verdict.UNCLEAR: "?"}


@dataclass(frozen=True, repr=False)
class Mark:
    verdict: Verdict
    message: str
    mistake: str | None
    answer: Answer = field(compare=False)
    reading: Reading | None = field(compare=False)

    @property
    def earns_marks(self) -> bool:
        return self.verdict in (Verdict.CORRECT, Verdict.FOLLOW_THROUGH)

    @property
    def shown(self) -> Any:
        """What was read, for a slot in a template; empty if nothing could be."""
        return "" if self.reading is None else self.answer.show_reading(self.reading)

    @property
    def read_as(self) -> str:
        return PLAIN.render(self.shown)

    def as_text(self) -> Text:
        template = "<sign> **<verdict>.** <message>" + ("" if self.reading is None else " Read as <shown>.")
        return text(
            template, sign=_SIGNS[self.verdict], verdict=str(self.verdict), message=self.message, shown=self.shown
        )

    def as_json(self) -> dict[str, Any]:
        return {"verdict": str(self.verdict), "message": self.message, "read_as": self.read_as, "mistake": self.mistake}

    def __repr__(self) -> str:
        return str(self.as_text())

    def _repr_html_(self) -> str:
        return self.as_text()._repr_html_()


class Marks(dict[str, Mark]):
    """A mark for each part that was answered."""

    def __repr__(self) -> str:
        return "\n".join(f"{name}: {mark}" for name, mark in self.items()) or "No answers were given."

    def _repr_html_(self) -> str:
        lines = (f"<div><code>{name}</code> {HTML.render(mark.as_text())}</div>" for name, mark in self.items())
        return "".join(lines) or f"<div>{self}</div>"
