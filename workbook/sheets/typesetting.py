"""Typst source to a tagged PDF."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from threading import get_ident

import typst

from workbook.errors import InputError
from workbook.sheets.conversion import quoted
from workbook.sheets.markup import Document


@cache
def _compiler(fonts: Path | None, thread: int) -> typst.Compiler:
    """Each thread needs its own."""
    # Without the system's fonts, a paper looks the same on every machine.
    found = typst.Fonts(include_system_fonts=False, font_paths=[fonts] if fonts else [])
    return typst.Compiler(font_paths=found, root=Path(__file__).parent)


def typeset(document: Document, fonts: Path | None = None) -> bytes:
    """PDF/UA, under which Typst refuses a character that it has no font for, and a formula without alt text."""
    arguments = ",".join(map(quoted, (document.title, document.paper, *document.pieces)))
    source = f'#import "driver.typ": run\n#run({arguments})'
    pdf = _compiler(fonts, get_ident()).compile(source.encode(), format="pdf", pdf_standards="ua-1")
    assert isinstance(pdf, bytes)
    return pdf


def require_printable(pieces: Mapping[str, str], fonts: Path | None) -> None:
    """Raises InputError for the first piece of markup that cannot be set. Each is under the name of its place."""
    try:
        typeset(Document("Trial", "a4", [f"Trial {x}\n\n" for x in pieces.values()]), fonts)
    except typst.TypstError as error:
        places = list(pieces)
        if len(places) > 1:
            for half in (places[: len(places) // 2], places[len(places) // 2 :]):
                require_printable({place: pieces[place] for place in half}, fonts)
            raise
        if missing := re.search(r'the text `?"(.*?)"`? could not be displayed', error.message):
            raise InputError(
                f"{places[0]} has {missing[1]}, which the fonts cannot show. Spell it another way, or give --fonts a "
                "folder that holds a font for it."
            ) from None
        raise InputError(f"{places[0]} cannot be typeset: {error.message}.") from None
