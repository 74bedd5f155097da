"""Text split into rows and cells, under one guess at what its spaces and line breaks mean."""

import re
from enum import Enum, auto
from typing import NamedTuple

from workbook.answers.reading.arrays import Array, Form, collected, gathered, grid, number
from workbook.answers.reading.brackets import BRACKET, groups, masked, split
from workbook.answers.reading.constructors import CONSTRUCTOR, constructed
from workbook.answers.reading.grammar import ONE, PAIRS, Tree, parse
from workbook.answers.reading.limits import Unclear, quote


class Spaces(Enum):
    USUAL = auto()  # they part entries in a row that has no other separator, as in MATLAB
    JOIN = auto()  # wherever they can, they lie inside an entry: 1 1/2, 2 sqrt(3), 1 +2i
    PART = auto()  # they part entries even beside commas


LONG_ROW = 35  # characters; NumPy breaks its lines at 75, so none that it broke is shorter
LONGEST_NAME = 24  # of a function, with some spaces after it
ROW_END = r"[;\n]"
# A space between the end of one value and the start of another. A sign starts one only if no space follows it.
GAP = r"(?<=[\w.)\]}>'%])\s+(?=[-+±∓]?[\w.(\[{<√∛∜])"
TOUCHING_GROUPS = r"(?<=[)\]])(?=[(\[])"
# A line break beside a sign that no row could end or start with.
CONTINUED = r"(?<=[,*/+-]) *\n|\n(?= *[,*/])"
# What stands before brackets that can only hold a number.
SCALAR_GROUP = re.compile(rf"(?:[√∛∜/^]|{PAIRS})\Z")
NUMPY_IMAGINARY = re.compile(r"[-+]\d+\.\d*(?:e[-+]\d+)?j")
# A piece that may be the rest of the number before it: a signed term, a root, a letter or an imaginary part.
JOINS_ON = re.compile(r"[+±∓√∛∜]|[^\W\d]|-.*[ij]\Z")
PROPER_FRACTION = re.compile(r"(\d+)[/⁄](\d+)")


class Layout(NamedTuple):
    spaces: Spaces = Spaces.USUAL
    wrapped: bool = False  # whether a line break only continues a long row

    def read(self, text: str, bracket: str = "", nested: bool = False) -> Array:
        """The array inside one pair of brackets, or outside any. `nested` says that [ ] stand around that pair."""
        rows = self.rows(text, bracket, nested)
        flat = collected(self.item(cell, nested=bracket == "[") for row in rows for cell in row)
        if len(flat) == 1 and bracket in ("", "("):
            return flat[0]
        if len(rows) > 1 and all(item.form is Form.NUMBER for item in flat):
            trees = (item.lines[0][0] for item in flat)
            return grid([[next(trees) for _ in row] for row in rows])
        openers = {cell.lstrip("+-")[:1] for row in rows for cell in row}
        if not bracket:
            form = _unbracketed_form(text, openers) if len(rows) == len(flat) > 1 else Form.VECTORS
        elif bracket in "[{" and openers == {bracket}:
            form = Form.GRID
        else:
            form = Form.VECTORS if bracket in "{<" else Form.TUPLES
        return gathered(flat, form)

    def rows(self, text: str, bracket: str, nested: bool) -> list[list[str]]:
        if "\n" in text:
            text = self.unbroken(text, bracket, nested)
        rows = [self.cells(line, bracket) for line in split(text, ROW_END) if line.strip()]
        if "" in (cell for row in rows for cell in row):
            raise Unclear(f"An entry is missing in {quote(text)}. Type 0 for a zero.")
        return rows

    def unbroken(self, text: str, bracket: str, nested: bool) -> str:
        """The text with only those line breaks that end a row."""
        mask = masked(text)
        lines = [line.strip().rstrip(";") for line in mask.split("\n") if line.strip()]
        if not bracket and len(lines) > 1 and all(";" in line and not re.search(GAP, line) for line in lines):
            return "&".join(split(text, ";"))  # a table saved with semicolons
        if bracket and ";" not in mask and (self.wrapped or (nested and text.find("\n") > LONG_ROW)):
            return " ".join(split(text, ROW_END))
        return text if self.spaces is Spaces.PART else " ".join(split(text, CONTINUED))

    def cells(self, line: str, bracket: str) -> list[str]:
        """One row, parted at its tabs (& in LaTeX), or else at its commas, or else at its spaces."""
        line = line.strip()
        mask = masked(line)
        separator = r"[\t&]" if "&" in mask or ("\t" in mask and not re.search(r", *\t", mask)) else ","
        cells = [cell.strip() for cell in split(line, separator)]
        if len(cells) == 1:
            return self.spaced(line, bracket)
        if not cells[-1]:
            cells.pop()
        if self.spaces is Spaces.PART:
            return [piece for cell in cells for piece in self.spaced(cell, bracket)]
        return cells

    def spaced(self, text: str, bracket: str) -> list[str]:
        """The cells of a row that only spaces divide."""
        pieces = split(text, GAP)
        if BRACKET.search(text) and any(holds := [self.holds_array(piece) for piece in pieces]):
            if bracket == "[" and sum(holds) == 1 < len(pieces):
                raise Unclear(f"Cannot tell the entries of {quote(text)} apart. Put commas between them.")
            return self.with_factors(pieces, holds)
        return self.joined(pieces, bracket)

    def joined(self, pieces: list[str], bracket: str) -> list[str]:
        """The pieces, with those that belong to one number put back together."""
        # In round brackets, (2 sqrt(3)) and (1 +sqrt(5)) are far more often one number than two.
        join = self.spaces is Spaces.JOIN or (
            self.spaces is Spaces.USUAL and bracket == "(" and len(pieces) == 2 and bool(JOINS_ON.match(pieces[1]))
        )
        cells = pieces[:1]
        for piece in pieces[1:]:
            is_imaginary_part = NUMPY_IMAGINARY.fullmatch(piece) and not cells[-1].endswith("j")
            if is_imaginary_part or (join and _continues(cells[-1], piece)):
                cells[-1] += " " + piece
            else:
                cells.append(piece)
        return cells

    def with_factors(self, pieces: list[str], holds: list[bool]) -> list[str]:
        """One cell for each array: a number between them is a factor of the next, or at the end of the last."""
        cells, factor = [], ""
        for piece, is_array in zip(pieces, holds, strict=True):
            factor += " " + piece
            if is_array:
                parts = split(factor.strip(), TOUCHING_GROUPS)
                cells += parts if len(parts) > 1 and all(map(self.holds_array, parts)) else [factor.strip()]
                factor = ""
        cells[-1] += factor
        return cells

    def holds_array(self, cell: str) -> bool:
        return bool(self.arrays_in(cell))

    def arrays_in(self, cell: str) -> list[tuple[int, int]]:
        """The brackets in a cell that list entries, as opposed to grouping a sum."""
        return [(start, end) for start, end in groups(cell) if self.lists_entries(cell, start, end)]

    def lists_entries(self, cell: str, start: int, end: int) -> bool:
        before, inside = cell[max(start - LONGEST_NAME, 0) : start].rstrip(), cell[start + 1 : end - 1].strip()
        if SCALAR_GROUP.search(before):
            return False
        if cell[start] != "(" or CONSTRUCTOR.search(before):
            return True
        if re.search(r"[,;&\t\n]", masked(inside)) or self.holds_array(inside):
            return True
        pieces = self.joined(split(inside, GAP), "(")
        is_numerator = len(pieces) == 2 and pieces[1][0] == "-" and cell[end : end + 1] == "/"  # (1 -√5)/2
        return len(pieces) > 1 and not (is_numerator and self.spaces is Spaces.JOIN)

    def item(self, cell: str, nested: bool) -> Array:
        """One cell: a number, or an array with its factors and transpose mark."""
        found = self.arrays_in(cell) if BRACKET.search(cell) else []
        if not found:
            return number(parse(cell))
        if len(found) > 1:
            raise Unclear(f"Work {quote(cell)} out to one vector or matrix, or put commas between separate vectors.")
        start, end = found[0]
        before, inside, after = cell[:start].strip(), cell[start + 1 : end - 1], cell[end:].strip()
        if call := CONSTRUCTOR.search(before):
            before = before[: call.start()].strip()
            array = constructed(call[0], inside, self.read)
        else:
            array = self.read(inside, cell[start], nested)
        while after.startswith("'"):
            array, after = array.transposed(), after[1:].lstrip()
        return _scaled(array, before, after)


def _unbracketed_form(text: str, openers: set[str]) -> Form:
    """Vectors with only line breaks between them are the drawn rows of a matrix, except (1, 2), which is a list's."""
    if re.search("[;,]", masked(text)):
        return Form.VECTORS
    if openers == {"["}:
        return Form.GRID
    return Form.VECTORS if "," in text else Form.TUPLES


def _continues(cell: str, piece: str) -> bool:
    """Whether the two can be one number. Nobody writes a factor of 1, so 1 √2 is two."""
    if fraction := PROPER_FRACTION.fullmatch(piece):
        return bool(re.fullmatch(r"[-+]?[1-9]\d*", cell)) and float(fraction[1]) < float(fraction[2])
    return bool(JOINS_ON.match(piece)) and (cell != "1" or piece[0] in "+-±∓")


def _scaled(array: Array, before: str, after: str) -> Array:
    """The array times the factors written before and after it."""
    factors = []
    if before:
        factors.append(_factor(before + "1" if before in ("-", "+", "±", "∓") else before.removesuffix("*")))
    if after.startswith(("^", "+", "-", "%")):
        raise Unclear(f"Cannot apply {quote(after)} to a vector or matrix. Work it out, and type the entries.")
    if after:
        factor = _factor("1" + after if after[0] in "*/" else after)
        factors.append(factor[2] if factor[:2] == ("*", ONE) else factor)
    lines = array.lines
    for factor in factors:
        lines = [[("-", cell) if factor == ("-", ONE) else ("*", cell, factor) for cell in line] for line in lines]
    return Array(array.form, lines)


def _factor(text: str) -> Tree:
    tree = parse(text)
    if len(tree) == 3 and tree[0] in "+-±∓":
        raise Unclear(f"Put brackets around {quote(text)} if all of it multiplies the vector or matrix.")
    return tree
