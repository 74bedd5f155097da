"""The formula sheet. formulas.md has a heading for each topic, in order, and under it a list of facts."""

import re
from collections.abc import Collection
from functools import cache

from workbook.sheets.markup import TYPST, Document, Markup, shipped
from workbook.sheets.prose import own_text
from workbook.sheets.typesetting import typeset
from workbook.topics import TOPICS

TITLE = "Formula sheet"


def formula_sheet_markdown(topics: Collection[str] = tuple(TOPICS)) -> str:
    opening, *sections = re.split(r"(?m)^(?=## )", shipped("formulas.md"))
    return opening + "".join(section for topic, section in zip(TOPICS, sections, strict=True) if topic in topics)


@cache
def formula_pages(markup: Markup, topics: tuple[str, ...] = tuple(TOPICS)) -> str:
    body = []
    for piece in re.split(r"(?m)^(?=## )|^- ", formula_sheet_markdown(topics).removeprefix(f"# {TITLE}")):
        words = own_text(" ".join(piece.removeprefix("## ").split()))
        body.append(markup.call("topic" if piece.startswith("## ") else "fact", markup.render(words)))
    return markup.call("formulas", TITLE, "".join(body))


def formula_sheet_pdf(topics: Collection[str] = tuple(TOPICS)) -> bytes:
    return typeset(Document(TITLE, "a4", [formula_pages(TYPST, tuple(topics)), TYPST.call("footer", TITLE)]))
