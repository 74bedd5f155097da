"""Text is a constant template plus exact values, so each template is converted once for each output.

A template is prose with `$inline$` and `$$displayed$$` LaTeX, `**strong**`, `` `code` `` and `<name>` slots. A blank
line starts a paragraph. In a display, `\\qquad` marks where a narrow page may break the line.

A slot takes a number, a matrix, a string (which stays text), a `Text`, `Math`, `Grid` or `Table`, a list (written with
commas) or a tuple (written end to end).
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from textwrap import indent
from typing import Any

SLOT = re.compile(r"<([A-Za-z]\w*)>")
_TOKEN = re.compile(
    r"\s*\$\$(?P<display>.+?)\$\$\s*|\$(?P<inline>.+?)\$|\*\*(?P<strong>.+?)\*\*|`(?P<code>.+?)`"
    r"|<(?P<slot>[A-Za-z]\w*)>|(?P<paragraph>\n\s*\n)",
    re.DOTALL,
)


@dataclass(slots=True, repr=False)
class Text:
    """Prose. It shows as typeset mathematics in Jupyter, and as plain text when printed."""

    template: str
    values: dict[str, Any]

    def __repr__(self) -> str:
        from workbook.text.plain import PLAIN

        return PLAIN.page(self)

    def _repr_html_(self) -> str:
        from workbook.text.html import HTML

        return f"<div>{HTML.render(self)}</div>"


@dataclass(slots=True)
class Math:
    """A piece of a formula: LaTeX with slots, and no dollar signs."""

    template: str
    values: dict[str, Any]


@dataclass(slots=True)
class Grid:
    """A matrix whose cells are any values, with a vertical bar after `bar` columns if it is augmented."""

    rows: Sequence[Sequence[Any]]
    bar: int | None = None


def in_rows(cells: list[Any], width: int) -> list[list[Any]]:
    return [cells[i : i + width] for i in range(0, len(cells), width)]


@dataclass(slots=True)
class Table:
    """A table in prose. Its first row is the heading."""

    rows: Sequence[Sequence[Any]]


class Steps(tuple[Text, ...]):
    """Hints, or the lines of a solution, in order."""

    def __repr__(self) -> str:
        labels = [f"{number}. " for number in range(1, len(self) + 1)]
        return "\n\n".join(x + indent(str(step), " " * len(x))[len(x) :] for x, step in zip(labels, self, strict=True))

    def _repr_html_(self) -> str:
        return "<ol>" + "".join(f"<li>{step._repr_html_()}</li>" for step in self) + "</ol>"


def text(template: str, /, **values: Any) -> Text:
    return Text(template, values)


def math(template: str, /, **values: Any) -> Math:
    return Math(template, values)


@cache
def tokens(template: str) -> tuple[tuple[str, str], ...]:
    """A template as (sort, content) pairs. The sorts are `prose` and the groups of `_TOKEN`."""
    found, position = [], 0
    for match in _TOKEN.finditer(template):
        sort = str(match.lastgroup)
        found += [("prose", template[position : match.start()]), (sort, match[sort])]
        position = match.end()
    found.append(("prose", template[position:]))
    return tuple((sort, re.sub(r"\s+", " ", content)) for sort, content in found if content)
