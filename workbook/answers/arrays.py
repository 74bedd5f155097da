"""Answers with one right value: a number, a vector, a matrix, and values in any order."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sympy import Expr, Matrix, S

from workbook.algebra import equal, is_zero
from workbook.answers.base import CLOSE, RIGHT, Answer, Finding, Fit, Reading, compare_absence, wrong
from workbook.answers.precision import as_typed, fit, round_off, zeros_restored
from workbook.answers.reading import Entry, means_none, read_matrix, read_number, read_values, read_vector
from workbook.text import Grid, counted, math, ordinal, spell

# Numerical routines split a repeated eigenvalue by about this much.
REPEATED_SLACK = 1e-4


def _best_possible(entries: Sequence[Entry], keys: Sequence[Expr]) -> Fit:
    """An answer that is all zeros never matches a key that is not, however small the key."""
    return Fit.CLOSE if all(entry.value == 0 for entry in entries) and not all(map(is_zero, keys)) else Fit.RIGHT


def _fits(entries: Sequence[Entry], keys: Sequence[Expr], scale: float) -> list[Fit]:
    ignored, best = round_off(entries, keys, scale), _best_possible(entries, keys)
    return [min(fit(entry, key, ignored), best) for entry, key in zip(zeros_restored(entries), keys, strict=True)]


def _finding(found: Fit, complaint: str) -> Finding:
    if found is Fit.WRONG:
        return wrong(complaint)
    return RIGHT if found is Fit.RIGHT else CLOSE


@dataclass(frozen=True)
class Number(Answer):
    or_none: bool = False
    form = "number"

    def read(self, answer: object) -> Reading:
        if self.or_none and means_none(answer):
            return Reading(None)
        entry = read_number(answer)
        return Reading(entry.value, [[entry]])

    def compare(self, reading: Reading, value: Any, scale: float) -> Finding:
        return compare_absence(reading, value) or _finding(
            _fits(reading.rows[0], [value], scale)[0], "That is not the value."
        )

    def spell(self, value: Any) -> str:
        return "none" if value is None else spell(value)

    def guide(self) -> str:
        return "a number" + ", or none" * self.or_none

    def show_reading(self, reading: Reading) -> Any:
        return as_typed(reading.rows[0][0]) if reading.rows else "none"


@dataclass(frozen=True)
class Array(Answer):
    """A matrix. Leave its size out where finding the size is part of the question."""

    rows: int | None = None
    cols: int | None = None
    or_none: bool = False
    form = "matrix"

    def read(self, answer: object) -> Reading:
        if self.or_none and means_none(answer):
            return Reading(None)
        rows = self._read_rows(answer)
        return Reading(Matrix([[entry.value for entry in row] for row in rows]), rows)

    def _read_rows(self, answer: object) -> list[list[Entry]]:
        return read_matrix(answer, (self.rows, self.cols) if self.rows and self.cols else None)

    def shape_fault(self, reading: Reading) -> str | None:
        if reading.value is None or self.rows is None or reading.value.shape == (self.rows, self.cols):
            return None
        rows, cols = reading.value.shape
        advice = " Put ; between rows." if rows == 1 < self.rows else ""
        return f"This reads as a {rows} × {cols} matrix, but the answer is {self.rows} × {self.cols}.{advice}"

    def compare(self, reading: Reading, value: Any, scale: float) -> Finding:
        if absence := compare_absence(reading, value):
            return absence
        if reading.value.shape != value.shape:
            return wrong("The size is not right. Work out the size of the answer before its entries.")
        fits = _fits(reading.entries, value.flat(), scale)
        if Fit.WRONG not in fits:
            return CLOSE if Fit.CLOSE in fits else RIGHT
        count, (i, j) = fits.count(Fit.WRONG), divmod(fits.index(Fit.WRONG), value.cols)
        place = f"the {ordinal(i)} entry" if value.cols == 1 else f"row {i + 1}, column {j + 1}"
        if count == 1:
            return wrong(f"Check {place}." if len(fits) > 1 else "That is not the value.")
        return wrong(f"{count} of the {len(fits)} entries are not right. Start with {place}.")

    def spell(self, value: Any) -> str:
        return "none" if value is None else f"[{'; '.join(', '.join(map(spell, row)) for row in value.tolist())}]"

    def guide(self) -> str:
        return (f"a {self.rows} × {self.cols} matrix" if self.rows else "a matrix") + ", or none" * self.or_none

    def show_reading(self, reading: Reading) -> Any:
        return Grid([[as_typed(entry) for entry in row] for row in reading.rows]) if reading.rows else "none"

    def describe(self) -> dict[str, Any]:
        return super().describe() | {"rows": self.rows, "cols": self.cols}


class Vector(Array):
    """A vector, typed as a row or a column."""

    form = "vector"

    def __init__(self, length: int | None = None, or_none: bool = False) -> None:
        super().__init__(length, 1, or_none)

    def _read_rows(self, answer: object) -> list[list[Entry]]:
        return [[entry] for entry in read_vector(answer, self.rows)]

    def shape_fault(self, reading: Reading) -> str | None:
        if super().shape_fault(reading) is None:
            return None
        typed = counted(len(reading.rows), "entry", "entries")
        return f"This reads as {typed}, but the answer has {self.rows}. Put a comma and a space between entries."

    def spell(self, value: Any) -> str:
        return "none" if value is None else f"[{', '.join(map(spell, value.flat()))}]"

    def guide(self) -> str:
        length = f" with {counted(self.rows, 'entry', 'entries')}" if self.rows else ""
        return f"a vector{length}" + ", or none" * self.or_none


def _pair_off(options: list[list[int]]) -> bool:
    """Whether each list can be given an index of its own, by augmenting paths."""
    holder: dict[int, int] = {}

    def place(i: int, tried: set[int]) -> bool:
        for j in options[i]:
            if j not in tried:
                tried.add(j)
                if j not in holder or place(holder[j], tried):
                    holder[j] = i
                    return True
        return False

    return all(place(i, set()) for i in range(len(options)))


def _fit_in_any_order(entries: Sequence[Entry], keys: Sequence[Expr], scale: float) -> Fit:
    if len(entries) != len(keys):
        return Fit.WRONG
    ignored = round_off(entries, keys, scale)
    slack = [ignored + REPEATED_SLACK * (sum(equal(key, other) for other in keys) > 1) for key in keys]
    table = [
        [fit(entry, key, allowed) for key, allowed in zip(keys, slack, strict=True)]
        for entry in zeros_restored(entries)
    ]
    for least in (Fit.RIGHT, Fit.CLOSE):
        if _pair_off([[j for j, found in enumerate(row) if found >= least] for row in table]):
            return min(least, _best_possible(entries, keys))
    return Fit.WRONG


@dataclass(frozen=True)
class Values(Answer):
    """A list of numbers in any order, repeats included. Leave `count` out where it is part of the question."""

    count: int | None = None
    or_none: bool = False
    form = "values"

    def read(self, answer: object) -> Reading:
        if self.or_none and means_none(answer):
            return Reading(None)
        entries = read_values(answer, self.count)
        return Reading([entry.value for entry in entries], [entries])

    def shape_fault(self, reading: Reading) -> str | None:
        if reading.value is None or self.count in (None, len(reading.value)):
            return None
        typed = counted(len(reading.value), "value")
        return f"This reads as {typed}, but {self.count} are asked for. List a repeated value as often as it occurs."

    def compare(self, reading: Reading, value: Any, scale: float) -> Finding:
        complaint = "Those are not the values, in any order."
        return compare_absence(reading, value) or _finding(_fit_in_any_order(reading.entries, value, scale), complaint)

    def spell(self, value: Any) -> str:
        return "none" if value is None else ", ".join(map(spell, value))

    def guide(self) -> str:
        numbers = counted(self.count, "number") if self.count else "numbers"
        return f"{numbers}, in any order" + ", or none" * self.or_none

    def show_reading(self, reading: Reading) -> Any:
        return math("<values>", values=[as_typed(entry) for entry in reading.entries]) if reading.rows else "none"

    def describe(self) -> dict[str, Any]:
        return super().describe() | {"count": self.count}


class Diagonal(Array):
    """A diagonal matrix whose entries may come in any order."""

    has_alternatives = True

    def __init__(self, size: int, or_none: bool = False) -> None:
        super().__init__(size, size, or_none)

    def compare(self, reading: Reading, value: Any, scale: float) -> Finding:
        if absence := compare_absence(reading, value):
            return absence
        if reading.value.shape != value.shape:
            return wrong("The size is not right.")
        keys = value.diagonal().flat()
        ignored = round_off(reading.entries, keys, scale)
        outside = [entry for i, row in enumerate(reading.rows) for j, entry in enumerate(row) if i != j]
        if any(fit(entry, S.Zero, ignored) is not Fit.RIGHT for entry in outside):
            return wrong("This matrix is not diagonal: every entry off its main diagonal must be 0.")
        found = _fit_in_any_order([row[i] for i, row in enumerate(reading.rows)], keys, scale)
        return _finding(found, "The entries on the diagonal are not the right ones, in any order.")
