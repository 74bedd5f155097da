"""Reads a CSV file, as spreadsheets save it, into a header and numbered rows of text."""

import csv
import io
import os
import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from bs4.dammit import UnicodeDammit

from workbook.errors import InputError

MAX_BYTES = 40_000_000
MAX_ROWS = 100_000
MAX_CELLS = 4_000_000
HEADER_WITHIN_ROWS = 50
SEPARATORS = ",;\t|"
# Tried in order when there is no byte-order mark. The second is Excel's plain "CSV" in Western languages.
# A statistical detector is no use here: on a table of numbers it takes UTF-8's minus sign for three letters.
ENCODINGS = ["utf-8", "windows-1252", "latin-1"]
# Latin-1 reads any bytes at all, but turns those that the others refuse into these control characters.
NOT_TEXT = re.compile(r"[\x00\x81\x8d\x8f\x90\x9d]")


class Row(NamedTuple):
    """Trimmed cells, and the row's number as a spreadsheet counts it: from 1, titles and empty rows included."""

    number: int
    cells: list[str]


@dataclass(frozen=True)
class Table:
    """The rows under the header that are not empty, each with one cell for each of the header's."""

    name: str
    header: list[str]
    rows: list[Row]
    separator: str

    def column(self, name: str) -> int:
        """Where the named column is. Letter case and spacing matter only when two columns differ in nothing else."""
        alike = [index for index, cell in enumerate(self.header) if folded(cell) == folded(name)]
        matches = [index for index in alike if self.header[index] == name] or alike
        if not matches:
            raise InputError(f"{self.name} has no column {quoted(name)}. Its columns are {listed(self.header)}.")
        if len(matches) > 1:
            raise InputError(f"{self.name} has {len(matches)} columns named {quoted(name)}. Give each its own name.")
        return matches[0]


def folded(name: str) -> str:
    """A name without its letter case, spaces and underscores: "Student ID" and "student_id" give "studentid"."""
    return re.sub(r"[\s_]+", "", unicodedata.normalize("NFKC", name).casefold())


def quoted(cell: str) -> str:
    """A cell as a message shows it: short, on one line, and with control characters spelled out."""
    return repr(cell if len(cell) <= 60 else cell[:59] + "…")


def listed(cells: Sequence[str]) -> str:
    """The first few cells that are not empty, for a message."""
    filled = [cell for cell in cells if cell]
    return ", ".join(map(quoted, filled[:15])) + (", …" if len(filled) > 15 else "")


def user_path(file: str | os.PathLike[str]) -> Path:
    """The path, with ~ as the home folder. `Path.expanduser` raises on a name such as Excel's "~$data.csv"."""
    return Path(os.path.expanduser(file))  # noqa: PTH111


def read_table(file: str | os.PathLike[str], is_header: Callable[[list[str]], bool], wanted: str) -> Table:
    """The table in a CSV file. Whatever stands above its header is skipped.

    `is_header` is given a row's cells, `folded`, and says whether they could be the header.
    `wanted` ends the message "FILE has no header row with …", as in "a column of names".
    """
    path = user_path(file)
    text = _text(path)
    try:
        separator, header = _layout(text, is_header)
        if not is_header([folded(cell) for cell in header.cells]):
            raise InputError(
                f"{path.name} has no header row with {wanted}. Row {header.number} has {listed(header.cells)}."
            )
        return Table(path.name, header.cells, _body(text, separator, header, path.name), separator)
    except csv.Error as error:
        raise InputError(f"{path.name} cannot be read as CSV, {error}. Look for a stray quotation mark.") from None


def _text(path: Path) -> str:
    try:
        with path.open("rb") as stream:
            data = stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None
    if len(data) > MAX_BYTES:
        raise InputError(f"{path.name} is larger than the limit of {MAX_BYTES // 10**6} MB.")
    text = UnicodeDammit(data, user_encodings=ENCODINGS).unicode_markup or ""
    if NOT_TEXT.search(text):
        raise InputError(f'{path.name} is not CSV text. In your spreadsheet, use Save As and choose "CSV UTF-8".')
    if not re.search(r"\w", text):
        raise InputError(f"{path.name} is empty.")
    return unicodedata.normalize("NFC", text)


def _rows(text: str, separator: str, *, strict: bool) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=strict)
    number = 0
    try:
        for number, cells in enumerate(reader, start=1):
            if "".join(cells).strip():
                yield Row(number, [cell.strip() for cell in cells])
    except csv.Error as error:
        raise csv.Error(f"from row {number + 1} ({error})") from None


def _layout(text: str, is_header: Callable[[list[str]], bool]) -> tuple[str, Row]:
    """The separator and the row that give the likeliest header.

    The header settles the separator, because a title or decimal commas mislead a count of characters.
    """
    declared = re.match(r'"?sep=([^\w\s"]|\t)', text, re.IGNORECASE)
    candidates = []
    for separator in declared[1] if declared else SEPARATORS:
        top = list(islice(_rows(text[: csv.field_size_limit()], separator, strict=False), HEADER_WITHIN_ROWS))
        for row in top:
            recognised = is_header([folded(cell) for cell in row.cells])
            words = sum(any(map(str.isalpha, cell)) for cell in row.cells)
            fits = all(len(other.cells) <= len(row.cells) for other in top if other.number > row.number)
            candidates.append(((recognised, words, fits), separator, row))
    _, separator, header = max(candidates, key=lambda each: each[0], default=(None, ",", Row(1, [])))
    return separator, header


def _body(text: str, separator: str, header: Row, name: str) -> list[Row]:
    width = len(header.cells)
    most = min(MAX_ROWS, MAX_CELLS // width)
    rows: list[Row] = []
    # Strictly, because an unclosed quotation mark would otherwise swallow the rows after it.
    for number, cells in _rows(text, separator, strict=True):
        if number <= header.number:
            continue
        if any(cells[width:]):
            raise InputError(
                f"{name}, row {number} has more cells than the header's {width}. "
                f"A cell that holds {separator!r} must be in quotation marks."
            )
        if len(rows) == most:
            raise InputError(f"{name} is past the limit of {MAX_ROWS:,} rows or {MAX_CELLS:,} cells.")
        rows.append(Row(number, cells[:width] + [""] * (width - len(cells))))
    if not rows:
        raise InputError(f"{name} has no rows under its header.")
    return rows
