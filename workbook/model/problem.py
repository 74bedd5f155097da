"""A problem: a kind, and the givens that it works on."""

from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any

from sympy import Expr, Integer, MatrixBase

from workbook.answers.precision import approximate
from workbook.errors import InputError, unknown
from workbook.model.judging import Keys
from workbook.model.marking import Marker
from workbook.model.marks import Marks
from workbook.model.parts import Part, apply
from workbook.text import HTML, PLAIN, Steps, Text, in_decimals, text
from workbook.text.numerals import SHOWN_DIGITS, holds_long_number

if TYPE_CHECKING:
    from workbook.model.kinds import Kind

_ROUNDING_NOTE = text(
    "Where a number has no short exact form, it is shown as a decimal rounded to <n> significant digits. The working "
    "keeps many more.",
    n=SHOWN_DIGITS,
)


def _handed_out(value: Any) -> Any:
    """A copy for the caller, who could otherwise change the key by changing a matrix."""
    if isinstance(value, list):
        return [_handed_out(item) for item in value]
    return value.copy() if isinstance(value, MatrixBase) else Integer(value) if type(value) is int else value


def _size(value: Any) -> float:
    if isinstance(value, MatrixBase):
        return max(map(_size, value.flat()))
    return abs(approximate(value)) if isinstance(value, Expr) else 0.0


class Problem:
    """Made by `workbook.problem`. It displays as its statement and parts."""

    def __init__(self, kind: "Kind", givens: Mapping[str, Any]) -> None:
        self.kind = kind
        self._givens = givens
        self._work = kind.work(**givens)
        self.statement: Text = self._work.statement
        self.parts: tuple[Part, ...] = tuple(self._work.parts)
        self.hints = Steps(self._work.hints)
        self.true_values = Keys(self.parts)  # `answers` without the copying, so never to be changed

    @property
    def givens(self) -> dict[str, Any]:
        return {name: _handed_out(value) for name, value in self._givens.items()}

    @property
    def written_givens(self) -> dict[str, str]:
        """The givens as text, which is how links, progress and manifests store them."""
        return {name: self.kind.givens[name].write(x) for name, x in self._givens.items() if x is not None}

    @property
    def answers(self) -> dict[str, Any]:
        return {name: _handed_out(value) for name, value in self.true_values.items()}

    @property
    def key(self) -> dict[str, str]:
        """For each part, text that a student could type for full marks."""
        return {part.name: part.answer.spell(self.true_values[part.name]) for part in self.parts}

    @property
    def points(self) -> int:
        return sum(part.points for part in self.parts)

    @cached_property
    def solution(self) -> Steps:
        steps = list(apply(self._work.steps, self.true_values))
        decimals = {name.replace("_", " "): x for name, key in self.true_values.items() if (x := in_decimals(key))}
        if decimals:
            lines = tuple(text(r"$$<name> \approx <x>$$", name=name, x=x) for name, x in decimals.items())
            steps.append(text("To compare with a calculator:<lines>", lines=lines))
        return Steps([*steps, _ROUNDING_NOTE] if holds_long_number(steps) else steps)

    def check(self, /, **answers: object) -> Marks:
        """Marks for any of the parts. Nothing is remembered, so pass the earlier parts too for follow-through."""
        for name in answers:
            if name not in self.true_values:
                raise InputError(unknown(f"part of {self.kind.name}", name, self.true_values))
        return Marker(self.parts, self.true_values, self._scale).mark(answers)

    @cached_property
    def _scale(self) -> float:
        return max(map(_size, self._givens.values()), default=0.0) or 1.0

    def as_text(self) -> Text:
        return text("<statement><parts>", statement=self.statement, parts=tuple(map(_part_as_text, self.parts)))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Problem) and (self.kind.name, self._givens) == (other.kind.name, other._givens)

    def __hash__(self) -> int:
        return hash((self.kind.name, *sorted(self.written_givens.items())))

    def __repr__(self) -> str:
        return PLAIN.page(self.as_text())

    def _repr_html_(self) -> str:
        return f'<div class="wb-statement">{HTML.render(self.as_text())}</div>'


def _part_as_text(part: Part) -> Text:
    return text(
        "\n\n**<name>:** <prompt> (<guide>)<options>",
        name=part.name,
        prompt=part.prompt,
        guide=part.answer.guide(),
        options=tuple(text("\n\n<option>", option=option) for option in part.answer.listed()),
    )
