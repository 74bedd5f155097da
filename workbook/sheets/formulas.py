"""The formula sheet. formulas.md has a heading for each topic, and under it a list of facts."""

import re
from functools import cache

from workbook.sheets.markup import TYPST, Markup, shipped
from workbook.sheets.prose import own_text
from workbook.sheets.typesetting import typeset

TITLE = "Formula sheet"


def formula_sheet_markdown() -> str:
    return shipped("formulas.md")


@cache
def formula_pages(markup: Markup) -> str:
    body = []
    for mark, content in re.findall(r"^(## |- |(?=\w))(.+?)(?=^## |^- |\Z)", formula_sheet_markdown(), re.M | re.S):
        body.append(
            markup.call("topic" if mark == "## " else "fact", markup.render(own_text(" ".join(content.split()))))
        )
    return markup.call("formulas", TITLE, "".join(body))


def formula_sheet_pdf() -> bytes:
    return typeset(TYPST.document(TITLE, "a4", TYPST.call("pages", TITLE, formula_pages(TYPST))))
