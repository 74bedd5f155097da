"""Trying out the instructor's own words before a run, so that a fault in them gets a message with its place."""

import re
from pathlib import Path

from typst import TypstError

from workbook.errors import InputError
from workbook.sheets.blueprint import at
from workbook.sheets.exam import Exam
from workbook.sheets.markup import TYPST, Document
from workbook.sheets.prose import own_text
from workbook.sheets.typesetting import runs_off_the_page, typeset


def require_printable(exam: Exam, fonts: Path | None) -> None:
    cover = exam.cover
    words = {"The title": cover.title, "The course": cover.course, "The date": cover.date}
    for student in (paper.student for paper in exam.papers):
        words[f"The name {student.name!r}"], words[f"The ID {student.id!r}"] = student.name, student.id
    _require_typeset({place: TYPST.escape(x) for place, x in words.items() if re.search(r"[^ -~]", x)}, fonts)
    prose = {"The text of the instructions": cover.instructions}
    for number, question in enumerate(exam.questions, 1):
        prose[f"Question {number}"], prose[f"The answer to question {number}"] = question.text, question.answer
    for place, source in prose.items():
        with at(place):
            piece = TYPST.render(own_text(source))
        if piece:
            _require_typeset({place: piece}, fonts)
            if runs_off_the_page(_document([piece]), fonts):
                raise InputError(f"{place} has a formula or a word that is too large for the page. Split it.")


def _document(pieces: list[str]) -> Document:
    return Document("Trial", "a4", [f"{piece}\n\n" for piece in pieces])


def _require_typeset(pieces: dict[str, str], fonts: Path | None) -> None:
    """Halves the pieces of markup, each under the name of its place, until the first that fails is found."""
    try:
        typeset(_document(list(pieces.values())), fonts)
    except TypstError as error:
        places = list(pieces)
        if len(places) > 1:
            for half in (places[: len(places) // 2], places[len(places) // 2 :]):
                _require_typeset({place: pieces[place] for place in half}, fonts)
            raise
        if missing := re.search(r'the text `?"(.*?)"`? could not be displayed', error.message):
            raise InputError(
                f"{places[0]} has {missing[1]}, which the fonts cannot show. Spell it another way, or give --fonts a "
                "folder that holds a font for it."
            ) from None
        raise InputError(f"{places[0]} cannot be typeset: {error.message}.") from None
