"""Choosing among the ways in which commas and spaces can be meant, by the shape that was asked for."""

import re
from collections.abc import Callable, Iterator

from workbook.answers.reading.arrays import Array
from workbook.answers.reading.layout import LONG_ROW, Layout, Spaces
from workbook.answers.reading.limits import TwoReadings, Unclear

# A comma between two runs of digits that have no other comma or point.
DECIMAL_COMMA = re.compile(r"(?<![\d.⁄])(?<!\d,)(?<!\d/)(\d+),(\d+)(?![\d⁄]|[.,]\d)")
THOUSANDS = re.compile(r"[1-9]\d{0,2},\d{3}")
# (1,2) is a pair, whatever was asked for; sqrt(0,5) is not.
PAIR = re.compile(r"(?<![√∛∜/^])[(\[{<] *[-+]?\d+,\d+ *[)\]}>](?![*/]? *[(\[{<])")
# Beside a decimal point, in a spreadsheet's cells, a comma can only group thousands.
GROUPED = re.compile(r"(?<![^\s-])[1-9]\d{0,2}(?:,\d{3})+(?=\.\d|\s|\Z)")
# No entry starts as 05 does, so the comma in 1,05 parts none.
LEADING_ZERO = re.compile(r"\d,0\d")


def chosen(text: str, fits: Callable[[Array], bool], *, sized: bool, may_wrap: bool = True) -> Array:
    """The likeliest reading that fits, or else the likeliest of all.

    `sized` says whether `fits` knows a size, and `may_wrap` whether one long row may run over several lines.
    """
    if not text:
        raise Unclear("Nothing was typed.")
    first: Array | Unclear | None = None
    for spelling, layout in _guesses(text, may_wrap):
        try:
            array = layout.read(spelling)
            if fits(array):
                break
            first = first or array
        except Unclear as error:
            # A question about what was meant helps more than a reading of the wrong shape.
            if first is None or (isinstance(error, TwoReadings) and isinstance(first, Array)):
                first = error
    else:
        if isinstance(first, Array):
            return first
        raise first or Unclear("A comma stands both for a decimal point and between entries. Use a point.")
    if spelling != text and "." not in text:
        _check_decimal_commas(text)
    elif not sized and array.is_vector and ", " in text and _with_points(text):
        raise _comma_or_point(text)
    return array


def _guesses(text: str, may_wrap: bool) -> Iterator[tuple[str, Layout]]:
    """The spellings of the text and the layouts to read them by, the likeliest first."""
    as_typed = [] if LEADING_ZERO.search(text) else [text]
    if as_typed:
        yield text, Layout()
    with_points = _with_points(text)
    for spelling in with_points:
        yield spelling, Layout()
    if "." in text and re.search("[\t\n]", text) and GROUPED.search(text):
        yield GROUPED.sub(lambda number: number[0].replace(",", ""), text), Layout()
    if may_wrap and text.find("\n") > LONG_ROW:
        yield text, Layout(wrapped=True)
    if any(map(str.isspace, text)):
        for spaces in (Spaces.JOIN, Spaces.PART):
            for spelling in as_typed + with_points:
                yield spelling, Layout(spaces)


def _with_points(text: str) -> list[str]:
    """The text with its decimal commas as points, if it may have any."""
    if "." in text or (PAIR.search(text) and not LEADING_ZERO.search(text)):
        return []
    spelling, count = DECIMAL_COMMA.subn(r"\1.\2", text)
    # Where commas part entries anyway, one more is likelier to have lost its space than to be a point.
    if count < (2 if "," in spelling else 1) or re.search(r"\d,[-\d]", spelling):
        return []
    return [spelling]


def _check_decimal_commas(text: str) -> None:
    numbers = list(DECIMAL_COMMA.finditer(text))
    if all(THOUSANDS.fullmatch(number[0]) for number in numbers):
        typed = numbers[0][0]
        raise TwoReadings(typed, typed.replace(",", ""), typed.replace(",", "."))
    if re.fullmatch(r"\[(?: *-?\d+,(?:\d|[1-9]\d) *(?:;|(?=\])))+ *\]", text):  # as likely a matrix of two columns
        raise _comma_or_point(text)


def _comma_or_point(text: str) -> TwoReadings:
    return TwoReadings(text, DECIMAL_COMMA.sub(r"\1.\2", text), DECIMAL_COMMA.sub(r"\1, \2", text))
