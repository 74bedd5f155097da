"""A LaTeX formula as Typst. What is not understood is refused, so nothing is ever dropped or changed.

All punctuation comes out escaped and spaced, so a converted piece means the same in any slot of another.
"""

import re
from collections.abc import Iterable
from difflib import get_close_matches

from workbook.errors import InputError
from workbook.sheets.symbols import COMMANDS, DELIMITERS, MATRICES, SIZED, STYLES, SYMBOLS, WORDS
from workbook.text.template import SLOT

_TOKEN = re.compile(r"<[A-Za-z]\w*>|\\[A-Za-z]+|\\.|[0-9]+(?:\.[0-9]+)?|.", re.DOTALL)
_STOPS = ("", "}", "&", r"\\", r"\end", r"\right")
_ALIGNMENTS = {"l": "left", "c": "center", "r": "right"}
_NOTHING = '""'
# About how many digits fit across a page, and how many rows down half of one.
_WIDEST, _TALLEST = 62, 24


def quoted(words: str) -> str:
    """A Typst string literal."""
    return '"' + words.replace("\\", "\\\\").replace('"', '\\"') + '"'


def matrix(rows: list[list[str]], options: str = "") -> str:
    """A matrix cannot break across lines or pages, so a very large one is set in smaller type."""
    body = f"mat({options}{'; '.join(', '.join(map(str.strip, row)) for row in rows)})"
    if len(body) < _WIDEST:
        return body
    width = sum(max(map(_width, column)) + 2 for column in zip(*rows, strict=True))
    scale = min(_WIDEST / width, _TALLEST / len(rows))
    return body if scale >= 1 else f"shrunk(#{scale:.2f}, {body})"


def _width(cell: str) -> int:
    narrowed = re.sub(r"frac\((\d+), ?(\d+)\)", lambda match: max(match.groups(), key=len), cell)
    return len(re.sub(r"[a-z]{2,}|[\s\\(),^_]", "", narrowed))


def to_typst(latex: str) -> str:
    reader = _Reader(latex)
    converted = reader.sequence()
    if stray := reader.take():
        raise InputError(f"{stray} is out of place. For several lines, use \\begin{{aligned}} and \\end{{aligned}}.")
    return f" {converted} "


class _Reader:
    def __init__(self, latex: str) -> None:
        self.tokens: list[str] = _TOKEN.findall(latex)[::-1]

    def peek(self) -> str:
        while self.tokens and self.tokens[-1].isspace():
            self.tokens.pop()
        return self.tokens[-1] if self.tokens else ""

    def take(self) -> str:
        return self.tokens.pop() if self.peek() else ""

    def expect(self, token: str) -> None:
        if self.take() != token:
            raise InputError(f"{token} is missing.")

    def sequence(self, *stops: str) -> str:
        atoms = []
        while self.peek() not in (*_STOPS, *stops):
            if self.peek() in STYLES:
                atoms.append(f"{STYLES[self.take()]}({self.sequence(*stops) or _NOTHING})")
            else:
                atoms.append(self.scripted())
        return " ".join(filter(None, atoms))

    def scripted(self) -> str:
        is_group = self.peek() == "{"
        base = _NOTHING if self.peek() in ("^", "_", "'") else self.atom()
        scripts: dict[str, str] = {}
        primes = ""
        while self.peek() in ("^", "_", "'"):
            mark = self.take()
            if mark.replace("'", "^") in scripts:
                raise InputError(f"There are two of {mark} in a row. Add braces.")
            if mark == "'":
                primes += "′ "
            else:
                scripts[mark] = self.argument()
        if primes:
            scripts["^"] = primes + scripts.get("^", "")
        if scripts and (is_group or not base):
            base = f"scripts({base or _NOTHING})"
        return base + "".join(f"{mark}({script})" for mark, script in scripts.items())

    def argument(self) -> str:
        if self.peek() in (*_STOPS, "^", "_"):
            raise InputError("A command, ^ or _ has nothing to act on.")
        if self.peek()[0].isdigit():  # x^23 raises only the 2
            number = self.take()
            self.tokens += _TOKEN.findall(number[1:])[::-1]
            return number[0]
        return self.atom() or _NOTHING

    def atom(self) -> str:
        token = self.take()
        if token == "{":
            group = self.sequence()
            self.expect("}")
            return group
        if token == r"\sqrt" and self.peek() == "[":
            self.take()
            index = self.sequence("]")
            self.expect("]")
            return f"root({index or _NOTHING}, {self.argument()})"
        if token in COMMANDS:
            if self.peek() == "[":
                raise InputError(f"{token} cannot take an argument in square brackets.")
            return COMMANDS[token].format(*[self.argument() for _ in range(COMMANDS[token].count("{}"))])
        if token in WORDS:
            return WORDS[token].format(self.words())
        if token == r"\dots" and self.peek() in ("+", "-", "=", "<", ">", r"\le", r"\ge", r"\times"):
            return SYMBOLS[r"\cdots"]
        if (
            token == "," and self.peek() == "\\ "
        ):  # Typst breaks a line only after a relation, so lists get an empty one
            self.take()
            return '\\, class("relation", zws)'
        if token in SIZED:
            return f"lr({self.delimiter() or _NOTHING}, size: #{SIZED[token]}%)"
        if token == r"\left":
            opening, inside = self.delimiter(), self.sequence()
            self.expect(r"\right")
            return f"lr({opening} {inside or _NOTHING} {self.delimiter()})"
        return self.environment() if token == r"\begin" else _symbol(token)

    def delimiter(self) -> str:
        token = self.take()
        if token != "." and token not in DELIMITERS:
            raise InputError(f"A bracket should follow \\left, \\right or \\big, not {token!r}.")
        return DELIMITERS.get(token, "")

    def verbatim(self) -> list[str]:
        """The tokens between braces, spaces included."""
        self.expect("{")
        found = []
        while self.tokens and self.tokens[-1] != "}":
            found.append(self.tokens.pop())
        self.expect("}")
        return found

    def words(self) -> str:
        plain = {"~": " ", "\\ ": " ", r"\,": " ", "'": "’"} | {"\\" + x: x for x in "%$#&_{}"}
        tokens = self.verbatim()
        for token in tokens:
            if token not in plain and token[0] in "\\{$%^_&#":
                raise InputError(f"{token} cannot stand among the words of \\text.")
        pieces = SLOT.split("".join(plain.get(token, token) for token in tokens))
        return " ".join(f"<{x}>" if i % 2 else quoted(x) for i, x in enumerate(pieces) if x) or _NOTHING

    def environment(self) -> str:
        name = "".join(self.verbatim())
        if name not in MATRICES:
            raise InputError(_unknown("environment", name, MATRICES))
        columns = "".join(self.verbatim()).replace(" ", "") if name == "array" else "l" * (name == "cases")
        rows = self.rows()
        self.expect(r"\end")
        if "".join(self.verbatim()) != name:
            raise InputError(f"\\end{{{name}}} is missing.")
        if name == "aligned":
            rows = [[" & ".join(row)] for row in rows]
        width = max(map(len, rows))
        padded = [row + [_NOTHING] * (width - len(row)) for row in rows]
        return matrix(padded, f"delim: {MATRICES[name]}, {_column_options(columns, width)}")

    def rows(self) -> list[list[str]]:
        rows = [[self.sequence() or _NOTHING]]
        while self.peek() in ("&", r"\\"):
            if self.take() == r"\\":
                rows.append([])
                if self.tokens[-1:] == ["["]:  # extra space between rows, which Typst sets by itself
                    self.sequence("]")
                    self.expect("]")
            rows[-1].append(self.sequence() or _NOTHING)
        return rows[:-1] if len(rows) > 1 and rows[-1] == [_NOTHING] else rows


def _unknown(what: str, name: str, known: Iterable[str]) -> str:
    """Unlike other names, these differ by letter case."""
    likely = "".join(f" Did you mean {x}?" for x in get_close_matches(name[:60], list(known), n=1, cutoff=0.7))
    return f"{name[:60]} is not a LaTeX {what} that a sheet can print.{likely}"


def _symbol(token: str) -> str:
    if token in SYMBOLS:
        return SYMBOLS[token]
    if SLOT.fullmatch(token) or token[0].isalnum():
        return token
    if token[0] == "\\":
        raise InputError(_unknown("command", token, [*SYMBOLS, *COMMANDS, *WORDS]))
    if token in "%#$" or not token.isprintable():
        raise InputError(f"{token!r} cannot stand in a formula. Write \\% or \\# for those signs.")
    return "\\" + token


def _column_options(columns: str, width: int) -> str:
    if not columns:
        return ""
    bars = [len(columns[:i].replace("|", "")) for i, x in enumerate(columns) if x == "|"]
    if not re.fullmatch(r"([lcr])(\|?\1)*", columns) or any(bar >= width for bar in bars):
        raise InputError("The columns of an array must be all l, all c or all r, with single bars between them.")
    options = f"align: #{_ALIGNMENTS[columns[0]]}, "
    return options + (f"augment: #(vline: ({''.join(f'{bar},' for bar in bars)})), " if bars else "")
