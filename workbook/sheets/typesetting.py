"""A document as a tagged PDF."""

import re
from functools import cache
from pathlib import Path
from threading import get_ident
from typing import Any

import typst

from workbook.sheets.conversion import quoted
from workbook.sheets.markup import Document

# In centimetres, between the margins of preamble.typ.
TEXT_HEIGHTS = {"a4": 25.5, "letter": 23.7}


@cache
def _compiler(fonts: Path | None, thread: int) -> typst.Compiler:
    """Each thread needs its own. Without the system's fonts, a paper looks the same on every machine."""
    found = typst.Fonts(include_system_fonts=False, font_paths=[fonts] if fonts else [])
    return typst.Compiler(font_paths=found, root=Path(__file__).parent)


def _compile(document: Document, fonts: Path | None, **options: Any) -> Any:
    arguments = ",".join(map(quoted, (document.title, document.paper, *document.pieces)))
    source = f'#import "driver.typ": run\n#run({arguments})'.encode()
    output, warnings = _compiler(fonts, get_ident()).compile_with_warnings(source, **options)
    if warnings:  # Typst only warns when it leaves out something that it cannot place
        raise typst.TypstError(warnings[0].message, warnings[0].diagnostic)
    return output


def typeset(document: Document, fonts: Path | None = None) -> bytes:
    """PDF/UA, under which Typst refuses a character that it has no font for, and a formula without alt text."""
    return bytes(_compile(document, fonts, format="pdf", pdf_standards="ua-1"))


def room_below(document: Document) -> float:
    """The centimetres that the document would leave free on one page; negative if it is longer."""
    piece = f"#set page(height: auto, margin: (y: 0pt))\n{''.join(document.pieces)}"
    svg = _compile(document._replace(pieces=[piece]), None, format="svg")
    return TEXT_HEIGHTS[document.paper] - float(re.findall(rb'viewBox="0 0 \S+ (\S+)"', svg)[0]) * 2.54 / 72


def runs_off_the_page(document: Document, fonts: Path | None = None) -> bool:
    """Whether there is ink well into the left, right or bottom margin. Typst gives no warning of that."""
    from io import BytesIO

    from matplotlib.image import imread

    pages = _compile(document, fonts, format="png", ppi=25.4)  # a dot to a millimetre
    for page in pages if isinstance(pages, list) else [pages]:
        dots = imread(BytesIO(page))
        if min(dots[:, :17].min(), dots[:, -17:].min(), dots[-10:].min()) < 1:
            return True
    return False
