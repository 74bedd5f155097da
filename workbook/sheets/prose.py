"""An instructor's own words, with LaTeX between dollar signs."""

import re
from functools import lru_cache
from textwrap import shorten
from typing import Any

from workbook.errors import InputError
from workbook.sheets.conversion import to_typst
from workbook.text import Text, text

_PIECE = re.compile(
    r"""\$\$(?P<display>(?:\\.|[^\\$])+)\$\$ | \\\[(?P<bracketed>.+?)\\\]
      | \$(?P<inline>(?:\\.|[^\\$])+)\$ | \\\((?P<parenthesized>.+?)\\\)
      | \*\*(?P<strong>.+?)\*\* | `(?P<code>[^`]+)` | \\(?P<escaped>[$%&#_*]) | (?P<stray>\$|\\[A-Za-z(\[\\]+)
      | (?P<paragraph>\n\s*\n|\n(?=[ \t]*(?:[-*•]|\(?\w{1,3}\)|\d+\.)\s)) | (?P<words>[^$\\*`\n]+|.)""",
    re.DOTALL | re.VERBOSE,
)


@lru_cache(maxsize=512)
def own_text(source: str) -> tuple[Any, ...]:
    """A value for `Output.render`. A blank line starts a paragraph, and so does a line like `(a) ...` or `- ...`."""
    return tuple(_piece(str(match.lastgroup), match[str(match.lastgroup)]) for match in _PIECE.finditer(source.strip()))


def _piece(sort: str, content: str) -> Any:
    match sort:
        case "display" | "bracketed":
            return _formula(content, "$$")
        case "inline" | "parenthesized":
            return _formula(content, "$")
        case "strong":
            return text("**<words>**", words=own_text(content))
        case "code":
            return text(f"`{content}`")
        case "paragraph":
            return text("\n\n")
        case "stray" if content == "$":
            raise InputError(r"A $ has no partner. For a dollar sign, write \$.")
        case "stray":
            raise InputError(f"{content} is outside a formula. Put LaTeX between $ signs; for bold, use **stars**.")
    return content.replace("\n", " ")


def _formula(latex: str, dollars: str) -> Text:
    # In a template <b> would be a slot, and any \qquad a place to cut the formula in two.
    safe = latex.replace("<", "< ") if re.search(r"<[A-Za-z]\w*>", latex) else latex
    if re.search(r"\\begin|\\left|\{[^}]*\\qquad", safe):
        safe = safe.replace(r"\qquad", r"\quad\quad")
    try:
        if "\\$" in safe:
            raise InputError("Write a dollar sign outside the formula.")
        for piece in safe.split(r"\qquad"):
            to_typst(piece)
    except (InputError, RecursionError) as error:
        reason = error if isinstance(error, InputError) else "It is nested too deeply."
        raise InputError(f"The formula {shorten(f'$ {latex} $', 80)} cannot be set. {reason}") from None
    return text(f"{dollars}{safe}{dollars}")
