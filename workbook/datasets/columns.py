"""Chooses a table's columns and reads their cells as exact numbers."""

import csv
import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from math import lcm
from os import PathLike

from workbook.datasets.limits import MAX_DIGITS
from workbook.errors import InputError
from workbook.spreadsheet import MAX_ROWS, Row, Table, folded, listed, quoted, read_table

Source = str | PathLike[str] | Mapping[str, Iterable[object]]

# By decimal mark. Thousands are set off by the other mark, a space or an apostrophe.
NUMBER = {
    mark: re.compile(
        rf"[+-]?(?=[{mark}]?\d)(?:[1-9]\d{{0,2}}(?:[{other} '’]\d{{3}})+|\d*)(?:[{mark}]\d*)?"
        r"(?:[eE][+-]?0?\d\d?)?"
    )
    for mark, other in (".,", ",.")
}
PLAIN = {".": str.maketrans("", "", ", '’"), ",": str.maketrans(",", ".", ". '’")}
# "12 kg" and "$5" are numbers gone wrong, not labels: a column of them is refused rather than left out.
MEANT_AS_NUMBER = re.compile(r"\W*\d")
SUMMARIES = {"total", "totals", "grandtotal", "sum", "average", "mean"}
# These may follow a summary. Alone they prove nothing: SD is also a state, and Max a name.
STATISTICS = re.compile(r"sd|st\.?d.*|standard.+|var(iance)?|median|mode|(min|max)(imum)?|range|count|n")


@dataclass(frozen=True)
class Column:
    """Exact values: each is one of `integers` over `scale`."""

    name: str
    integers: list[int]
    scale: int

    def power(self, exponent: int) -> "Column":
        if exponent == 1:
            return self
        return Column(f"{self.name}^{exponent}", [value**exponent for value in self.integers], self.scale**exponent)

    def floats(self) -> list[float]:
        return [value / self.scale for value in self.integers]


@dataclass(frozen=True)
class Data:
    """The columns that a fit uses, and what the reader should be told about them."""

    target: Column
    features: list[Column]
    row_numbers: list[int]
    notes: list[str]


def table_of(source: Source, target: str) -> Table:
    """The table in a CSV file, or in columns by name, such as a dict of lists."""
    if isinstance(source, str | PathLike):
        return read_table(source, lambda cells: folded(target) in cells, f"a column {quoted(target)}")
    try:
        header = [str(name) for name in source]
        lines = list(zip(*(source[name] for name in source), strict=True))
    except (TypeError, ValueError, IndexError):
        raise InputError("Give the path of a CSV file, or a dict of columns that all have the same length.") from None
    if not 1 <= len(lines) <= MAX_ROWS:
        raise InputError(f"The table must have from 1 to {MAX_ROWS:,} rows.")
    return Table("The table", header, [Row(n, list(map(str, line))) for n, line in enumerate(lines, start=1)], ",")


def choose(table: Table, target: str, features: str | Sequence[str] | None) -> tuple[list[int], list[str]]:
    """Where the target and then the features are, and a note on any column that the default leaves out."""
    wanted = table.column(target)
    if features is not None:
        if isinstance(features, str):
            whole = folded(features) in map(folded, table.header)
            features = [features] if whole else next(csv.reader(features.splitlines(), skipinitialspace=True), [])
        names = map(str, features if isinstance(features, Iterable) else [features])  # Columns may be named 0, 1, …
        chosen = [table.column(name) for name in names if name.strip()]
        if wanted in chosen:
            raise InputError(f"{quoted(target)} is the target, so it cannot also be a feature.")
        return [wanted, *chosen], []

    others = [index for index in range(len(table.header)) if index != wanted]
    numeric = {index for index in others if any(MEANT_AS_NUMBER.match(row.cells[index]) for row in table.rows)}
    notes = [
        f"Column {index + 1} is left out, because it has no name."
        for index in sorted(numeric)
        if not table.header[index]
    ]
    if labels := listed([table.header[index] for index in others if index not in numeric]):
        notes.append(f"Left out, because they hold no numbers: {labels}.")
    return [wanted, *(index for index in sorted(numeric) if table.header[index])], notes


def read_columns(table: Table, indices: Sequence[int], decimal: str | None, notes: Sequence[str]) -> Data:
    """The numbers in these columns, the target's first. Every row is used, or the file is refused."""
    _refuse_summaries(table)
    texts = [[_in_plain_signs(row.cells[index]) for row in table.rows] for index in indices]
    mark = decimal or _decimal_mark(table, [text for column in texts for text in column])
    if mark == ",":
        notes = [*notes, "Commas in numbers are read as decimal marks."]
    target, *features = (_column(table, index, column, mark) for index, column in zip(indices, texts, strict=True))
    return Data(target, features, [row.number for row in table.rows], list(notes))


def _refuse_summaries(table: Table) -> None:
    """A total or a mean at the foot of a table would be fitted as one more observation."""
    for row in reversed(table.rows):
        labels = {folded(cell).rstrip(":"): cell for cell in row.cells}
        if summaries := [cell for label, cell in labels.items() if label in SUMMARIES]:
            raise InputError(
                f"{table.name}, row {row.number} is labelled {quoted(summaries[0])}. "
                "Delete it if it is a summary, or relabel it if it is an observation."
            )
        if not any(map(STATISTICS.fullmatch, labels)):
            return


def _in_plain_signs(cell: str) -> str:
    """A cell with ordinary spaces, digits and minus signs. One such as 10² stays as it is, or it would become 102."""
    if not cell.isascii() and any(unicodedata.category(sign) == "No" for sign in cell):
        return cell
    return unicodedata.normalize("NFKC", cell).replace("−", "-")


def _decimal_mark(table: Table, texts: list[str]) -> str:
    """The mark under which more of the cells are numbers."""
    marked = [text for text in texts if "." in text or "," in text]
    points, commas = (sum(1 for text in marked if NUMBER[mark].fullmatch(text)) for mark in ".,")
    if points != commas:
        return "." if points > commas else ","
    doubtful = [text for text in marked if all(pattern.fullmatch(text) for pattern in NUMBER.values())]
    # Spreadsheets separate cells by semicolons just where the comma is the decimal mark.
    usual, unusual = ",." if table.separator == ";" else ".,"
    for text in doubtful:
        if unusual in text:
            raise InputError(
                f"{table.name}: in numbers such as {quoted(text)}, {unusual!r} could mark decimals or thousands. "
                "Say which is the decimal mark, with --decimal . or --decimal , (in Python, decimal=)."
            )
    return usual if doubtful else "."


def _column(table: Table, index: int, texts: list[str], mark: str) -> Column:
    name = table.header[index]
    ratios = []
    for row, text in zip(table.rows, texts, strict=True):
        if len(text) > MAX_DIGITS or not NUMBER[mark].fullmatch(text):
            raise InputError(f"{table.name}, row {row.number}, column {quoted(name)}: {_fault(text, mark)}")
        ratios.append(Decimal(text.translate(PLAIN[mark])).as_integer_ratio())
    scale = lcm(*{denominator for _, denominator in ratios})
    return Column(name, [numerator * (scale // denominator) for numerator, denominator in ratios], scale)


def _fault(text: str, mark: str) -> str:
    if not text:
        return "the cell is empty. Fill it in, delete the row, or choose other columns with --features."
    if len(text) > MAX_DIGITS or re.fullmatch(r"[+-]?[\d.,]+[eE][+-]?\d{3,}", text):
        return f"{quoted(text)} is past the limit of {MAX_DIGITS} characters and exponents of ±99."
    if any(pattern.fullmatch(text) for pattern in NUMBER.values()):
        return f"{quoted(text)} is not a number when the decimal mark is {mark!r}. Use one mark throughout."
    return f"{quoted(text)} is not a plain number. Correct it, or choose other columns with --features."
