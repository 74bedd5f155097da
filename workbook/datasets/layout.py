"""Sets out a report's sentences and tables for a terminal or for Jupyter. Everything in them is plain text."""

import textwrap
from collections.abc import Sequence
from html import escape
from typing import NamedTuple


class Grid(NamedTuple):
    """A table whose first column labels its lines. It may have no headings."""

    headings: list[str]
    lines: list[list[str]]


Block = str | Grid


def printable(text: str) -> str:
    """Text on one line, with control characters spelled out, so that a column's name cannot drive a terminal."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in " ".join(text.split()))


def as_text(blocks: Sequence[Block]) -> str:
    return "\n\n".join(textwrap.fill(block, 80) if isinstance(block, str) else _text_grid(block) for block in blocks)


def as_html(blocks: Sequence[Block]) -> str:
    # Jupyter and the site would otherwise typeset whatever lies between the dollar signs of two names.
    body = "".join(f"<p>{escape(block)}</p>" if isinstance(block, str) else _html_grid(block) for block in blocks)
    return f'<div class="workbook-fit tex2jax_ignore mathjax_ignore">{body}</div>'


def _text_grid(grid: Grid) -> str:
    lines = [list(map(printable, line)) for line in (grid.headings, *grid.lines) if line]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return "\n".join("  ".join(map(str.ljust, line, widths)).rstrip() for line in lines)


def _html_grid(grid: Grid) -> str:
    head = "".join(f'<th scope="col">{escape(heading)}</th>' for heading in grid.headings)
    body = "".join(
        f'<tr><th scope="row">{escape(printable(label))}</th>'
        + "".join(f"<td>{escape(printable(cell))}</td>" for cell in cells)
        + "</tr>"
        for label, *cells in grid.lines
    )
    return f"<table>{f'<thead><tr>{head}</tr></thead>' if head else ''}<tbody>{body}</tbody></table>"
