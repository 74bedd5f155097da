"""Splitting text at the signs that stand outside every bracket."""

import re

from workbook.answers.reading.limits import Unclear, check_nesting, quote

CLOSERS = {"(": ")", "[": "]", "{": "}", "<": ">"}
BRACKET = re.compile(r"[][(){}<>]")
HIDDEN = "#"


def masked(text: str) -> str:
    """The text with whatever is inside brackets hidden, character for character."""
    pieces, start = [], 0
    awaited: list[str] = []
    for match in BRACKET.finditer(text):
        bracket, place = match[0], match.start()
        if bracket in CLOSERS:
            if not awaited:
                pieces.append(text[start : place + 1])
                start = place + 1
            awaited.append(CLOSERS[bracket])
            check_nesting(len(awaited))
        elif not awaited or awaited.pop() != bracket:
            raise Unclear(
                f"The {quote(bracket)} that ends {quote(text[max(place - 30, 0) : place + 1])} has no partner."
            )
        elif not awaited:
            pieces.append(HIDDEN * (place - start))
            start = place
    if awaited:
        raise Unclear(f"A bracket in {quote(text[start - 1 :])} is never closed. Add {quote(awaited[-1])}.")
    return "".join(pieces) + text[start:]


def split(text: str, separator: str) -> list[str]:
    """The pieces between those matches of a pattern that are outside brackets."""
    pieces, start = [], 0
    for match in re.finditer(separator, masked(text)):
        pieces.append(text[start : match.start()])
        start = match.end()
    return [*pieces, text[start:]]


def groups(text: str) -> list[tuple[int, int]]:
    """Where each outermost pair of brackets starts and ends."""
    return [match.span() for match in re.finditer(rf"[(\[{{<]{HIDDEN}*.", masked(text))]


def is_enclosed(text: str) -> bool:
    """Whether one pair of brackets holds all of the text."""
    return groups(text) == [(0, len(text))]
