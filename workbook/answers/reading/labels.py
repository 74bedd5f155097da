"""The words around an answer: `w =` before it, `v1 =` before each piece, a full stop after it."""

import re

from workbook.answers.reading.characters import plain
from workbook.answers.reading.constructors import R_ARGUMENTS
from workbook.answers.reading.limits import Unclear
from workbook.answers.reading.printouts import as_rows, without_names, without_noise

# A name with its marks, such as w, x_1, A'A, A^-1, N(A), ||e|| or c - p; but no sum, so no equation.
NAME = r"(?:[^\W\d]|[|‖⊥]|\((?=[^\W\d]))(?:[\w '*@^|‖.(){}[\]⊥]|±(?= *=)|(?<=\^)-|(?<=\^[({])-|-(?= ?[^\W\d])){0,60}"
# Several names at once, such as (w0, w1).
NAMES = r"[(\[]?[^\W\d]\w{0,20}(?:[,; ]{1,9}[^\W\d]\w{0,20}){1,20}[)\]]?'?"
LEADING = re.compile(
    rf"\s*(?:(?:{NAME}|{NAMES} *)(?::?=|≈|~=?|<-(?![^>]*>)|:| is | are )|it's|=|≈|~|approx(?:imately|\.)?|about)"
)
NEXT_PIECE = re.compile(r"[^(\[{]*(?:[,;]| and | or )")
# The name of one piece, as its stem and its number: v1 =, w[0] =, λ_{1,2} =.
INNER = re.compile(r"(?<![\w.])([^\W\d]{1,12}?)_?(?:[(\[{]?((?:\d{1,2},_?){0,7}\d{1,2})[)\]}]?)? *(?:==?|[≈:])")
NAMED = re.compile("[=≈:]")  # much quicker to look for than INNER
REMARK = re.compile(r"\((?:approx(?:imately|\.)?|rounded|exact(?:ly)?|(?:to )?\d ?(?:s\.?f|d\.?p)\.?)\)\Z|\n>>>?\Z")
TIMES = re.compile(r"(?<=[\d)]) x (?=[\d√[])|(?<=\d)x(?=[\d√[])")
TRANSPOSED = re.compile(r"(?<=[)\]]) ?(?:t|transposed?)(?= *(?:[,;/}]|\Z))")


def bare(answer: str) -> str:
    """Plain text without the signs that programs and people put around any answer."""
    text = REMARK.sub("", without_noise(plain(answer)).rstrip()).rstrip()
    if aside := re.search(r" \((?:[≈=~]|about|approx\.?) ?([-\d./]+)\)\Z", text):
        text = f"{text[: aside.start()]} ≈ {aside[1]}"
    text = re.sub(r"(?<=\d)\.\.\.(?![\d.])", "", text).removesuffix(";")
    return text[:-1] if text.endswith(".") and not text.endswith("..") else text


def unlabelled(text: str) -> str:
    """The text without the names of the whole answer, such as `w = A^-1 c =`."""
    start = 0
    while label := LEADING.match(text, start):
        # In `x = t, y = 1`, the t is a value, and not the first of two more names.
        starts_next_piece = start > 0 and text[start - 1] == label[0][-1] != " " and NEXT_PIECE.match(label[0])
        if starts_next_piece or label[0].count("(") > label[0].count(")"):
            break
        start = label.end()
    return text[start:]


def unnamed(text: str) -> str:
    """The text without the name before each of its pieces."""
    return INNER.sub(lambda label: label[0] if label[1] in R_ARGUMENTS else "", text)


def cleaned(answer: str, ordered: bool = True) -> str:
    """Only the numbers of an answer, with the brackets and separators between them."""
    return TRANSPOSED.sub("'", TIMES.sub("*", without_names(only_numbers(bare(answer), ordered))))


def only_numbers(text: str, ordered: bool) -> str:
    """Bare text without its labels and a program's headers. An x stays, since it may be a parameter."""
    labels = [label for label in INNER.finditer(text) if label[1] not in R_ARGUMENTS] if NAMED.search(text) else []
    if len(labels) > 1 and re.search(r"[,;\n]|(?<!\^-)\d |and", text[labels[0].end() : labels[-1].start()]):
        if ordered:
            _check_order(labels)
        text = unnamed(unlabelled(text))
    return as_rows(unlabelled(text))


def _check_order(labels: list[re.Match[str]]) -> None:
    """Named entries are read by position, so the names must show that this is their order."""
    names = [(label[1], int(re.sub(r"\D", "", label[2] or "0"))) for label in labels]
    one_series = len({stem for stem, _ in names}) == 1 or all(len(stem) == 1 for stem, _ in names)
    if not one_series or names != sorted(names):
        raise Unclear("The names leave the order of the entries in doubt. Type them in order, such as (1, 2).")
