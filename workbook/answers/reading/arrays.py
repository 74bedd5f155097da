"""Entries in rows, and what the way they were grouped says about rows and columns."""

from collections.abc import Callable, Iterable
from enum import Enum, auto
from typing import NamedTuple

from workbook.answers.reading.grammar import Tree
from workbook.answers.reading.limits import Unclear, check_count


class Form(Enum):
    NUMBER = auto()  # 3
    FLAT = auto()  # (1, 2), neither a row nor a column
    GRID = auto()  # [1 2; 3 4] and [[1, 2], [3, 4]]
    VECTORS = auto()  # (1, 2), (3, 4), the columns of a matrix
    TUPLES = auto()  # [(1, 2), (3, 4)], the rows of a matrix but the vectors of a basis


class Array(NamedTuple):
    form: Form
    lines: list[list[Tree]]

    @property
    def is_vector(self) -> bool:
        return len(self.lines) == 1 or (self.form is not Form.VECTORS and all(len(line) == 1 for line in self.lines))

    @property
    def is_column(self) -> bool:
        return self.form is Form.GRID and len(self.lines) > 1 and self.is_vector

    def cells(self) -> list[Tree]:
        return [cell for line in self.lines for cell in line]

    def rows(self) -> list[list[Tree]]:
        """The rows of the matrix that this stands for."""
        for number, line in enumerate(self.lines, 1):
            if len(line) != len(self.lines[0]):
                noun = "vector" if self.form is Form.VECTORS else "row"
                lengths = f"{noun} 1 has {len(self.lines[0])} and {noun} {number} has {len(line)}"
                raise Unclear(f"Every {noun} needs the same number of entries, but {lengths}.")
        return flipped(self.lines) if self.form is Form.VECTORS else self.lines

    def transposed(self) -> "Array":
        return Array(Form.GRID, flipped(self.rows()))


Reader = Callable[[str], Array]


def flipped(rows: list[list[Tree]]) -> list[list[Tree]]:
    return [list(column) for column in zip(*rows, strict=True)]


def number(tree: Tree) -> Array:
    return Array(Form.NUMBER, [[tree]])


def grid(rows: list[list[Tree]]) -> Array:
    return Array(Form.GRID, Array(Form.GRID, rows).rows())


def collected(arrays: Iterable[Array]) -> list[Array]:
    """The arrays, counted as they are made, so that too many are refused before they are all built."""
    items, entries = [], 0
    for array in arrays:
        items.append(array)
        check_count(entries := entries + max(sum(map(len, array.lines)), 1))
    return items


def gathered(items: list[Array], form: Form) -> Array:
    """The array that lists the items. If they are vectors of no stated direction, `form` says what they make."""
    if len(items) == 1 and not items[0].cells():  # [[]] is as empty as []
        items = []
    if all(item.form is Form.NUMBER for item in items):
        return Array(Form.FLAT, [[item.lines[0][0] for item in items]] if items else [])
    if len(items) == 1 and items[0].form is not Form.FLAT:
        return items[0]
    if not all(item.is_vector and item.form is not Form.NUMBER for item in items):
        raise Unclear("Cannot tell the rows from the entries. Type a vector as (1, 2) and a matrix as [1 2; 3 4].")
    lines = [item.cells() for item in items]
    if any(item.is_column for item in items):
        return Array(Form.VECTORS, lines)
    return Array(form, lines)
