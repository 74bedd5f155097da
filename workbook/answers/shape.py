"""The size of a matrix, such as 3 × 2."""

import re
from dataclasses import dataclass
from typing import Any

from workbook.answers.base import RIGHT, Answer, Finding, Reading, compare_absence, wrong
from workbook.answers.reading import Unclear, means_none, read_vector
from workbook.answers.reading.labels import bare, unlabelled
from workbook.text import math

_BY = re.compile(
    r"(?:an? |size |r\^)?[({]?(\d+)[ -]?(?:rows?,? (?:and |by |[x*] )?|[x*]|by)[ -]?(\d+)[)}]?"
    r"(?: ?(?:matrix|col(?:umn)?s?))?"
)


@dataclass(frozen=True)
class Shape(Answer):
    """The value is (rows, columns), or None for a product that is not defined."""

    or_none: bool = False
    form = "shape"

    def read(self, answer: object) -> Reading:
        if self.or_none and means_none(answer):
            return Reading(None)
        if isinstance(answer, str) and (size := _BY.fullmatch(" ".join(unlabelled(bare(answer)).split()))):
            answer = size.groups()
        try:
            sizes = [entry.value for entry in read_vector(answer)]
        except Unclear:
            sizes = []
        if len(sizes) != 2 or not all(size.is_Integer and size > 0 for size in sizes):
            raise Unclear(f"Type {self.guide()}.")
        return Reading(tuple(map(int, sizes)))

    def compare(self, reading: Reading, value: Any, scale: float) -> Finding:
        if absence := compare_absence(reading, value):
            return absence
        return RIGHT if reading.value == tuple(value) else wrong("That is not the size. Rows come first, then columns.")

    def spell(self, value: Any) -> str:
        return "none" if value is None else f"{value[0]} x {value[1]}"

    def guide(self) -> str:
        return "rows x columns" + ", or none" * self.or_none

    def show(self, value: Any) -> Any:
        return "none" if value is None else math(r"<m> \times <n>", m=value[0], n=value[1])
