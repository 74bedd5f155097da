"""What every answer type does: read what was typed, compare it with a value, and write a value back."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, NamedTuple

from sympy import Matrix

from workbook.answers.reading import Entry


class Fit(IntEnum):
    """How well an answer fits a value. The worst entry decides for the whole."""

    WRONG = 0
    CLOSE = 1  # too few digits to tell
    RIGHT = 2


class Finding(NamedTuple):
    fit: Fit
    message: str = ""
    mistake: str | None = None


RIGHT = Finding(Fit.RIGHT)
# One message for every close answer, so that it does not tell whether the rounding was right.
CLOSE = Finding(
    Fit.CLOSE,
    "This cannot be marked as it is rounded. Type the exact value, or keep more digits through your working and give "
    "at least 4 significant digits.",
)
_NONE_GIVEN = Finding(Fit.WRONG, "That is not right. Go through the test for whether there is an answer again.")
_NONE_WITHHELD = Finding(
    Fit.WRONG, "That is not right. Put your answer back into the definition, and see whether it holds."
)


def wrong(message: str, mistake: str | None = None) -> Finding:
    return Finding(Fit.WRONG, message, mistake)


@dataclass(frozen=True, slots=True)
class Reading:
    """An answer as it was read. `value` is None for "none"; `rows` holds its numbers with their precision.

    Of a list of vectors, each vector is one of the `rows`.
    """

    value: Any
    rows: Sequence[Sequence[Entry]] = ()

    @property
    def entries(self) -> list[Entry]:
        return [entry for row in self.rows for entry in row]

    @property
    def columns(self) -> list[Sequence[Entry]]:
        return list(zip(*self.rows, strict=True))


def compare_absence(reading: Reading, value: Any) -> Finding | None:
    """The finding when either side is "none"."""
    if reading.value is None:
        return RIGHT if value is None else _NONE_GIVEN
    return _NONE_WITHHELD if value is None else None


def exact_reading(value: Matrix | None) -> Reading:
    """A matrix, or "none", as if it had been typed exactly."""
    rows = [] if value is None else value.tolist()
    return Reading(value, [[Entry(x) for x in row] for row in rows])


class Answer(ABC):
    """An answer type. `form` and `describe` tell a front end which input to offer."""

    form: str
    # True where the key is only one of the answers that earn full marks.
    has_alternatives = False

    @abstractmethod
    def read(self, answer: object) -> Reading:
        """Raises Unclear. It knows the shape asked for, and never the key."""

    @abstractmethod
    def compare(self, reading: Reading, value: Any, scale: float) -> Finding:
        """`scale` is the size of the givens, against which round-off is judged when `value` is zero."""

    @abstractmethod
    def spell(self, value: Any) -> str:
        """Text that a student could type for `value`."""

    @abstractmethod
    def guide(self) -> str:
        """A few words on what to type."""

    def show(self, value: Any) -> Any:
        """`value` for a slot in a template."""
        return "none" if value is None else value

    def show_reading(self, reading: Reading) -> Any:
        return self.show(reading.value)

    def shape_fault(self, reading: Reading) -> str | None:
        """Why the statement rules this answer's shape out, if it does."""
        return None

    def listed(self) -> list[Any]:
        """The options to print under the prompt, if the answer is picked from some."""
        return []

    def describe(self) -> dict[str, Any]:
        return {"form": self.form, "guide": self.guide()}
