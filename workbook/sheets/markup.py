"""Text as Typst and as LaTeX. Each preamble defines the same commands, so a document is laid out once for both."""

import re
from abc import abstractmethod
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

from pylatexenc.latexencode import unicode_to_latex
from sympy import Basic, latex

from workbook.sheets.conversion import matrix, quoted, to_typst
from workbook.text import PLAIN, Math
from workbook.text.html import LatexFormulas
from workbook.text.output import Output

_NUMBER = re.compile(r"-?[0-9]+(\.[0-9]+)?")


@cache
def shipped(name: str) -> str:
    return (files("workbook.sheets") / name).read_text(encoding="utf-8")


class Document(NamedTuple):
    """The smaller its pieces of markup, the more of them recur from one version to the next."""

    title: str
    paper: str
    pieces: Sequence[str]


class Markup(Output):
    suffix: str
    paragraph = "\n\n"

    @abstractmethod
    def call(self, command: str, *arguments: str) -> str:
        """A command of the preamble, on arguments that are already markup."""

    @abstractmethod
    def grid(self, command: str, rows: list[list[str]]) -> str:
        """A command of the preamble that sets a table."""

    def table(self, rows: list[list[str]]) -> str:
        return self.grid("data", rows)

    @abstractmethod
    def source(self, document: Document) -> str:
        """A file that compiles by itself."""

    @abstractmethod
    def code_square(self, address: str, modules: list[list[int]]) -> str:
        """A QR code that is also a link."""


class Typst(Markup):
    suffix = "typ"
    approximately = "≈"

    def prose(self, words: str) -> str:
        return self.escape(words.replace("'", "’"))

    def escape(self, words: str) -> str:
        # A full stop could make a numbered list or an ellipsis.
        return re.sub(r"[!-'*+\-/<=>@\[-`{-~]|(?<![^\d.])\.", r"\\\g<0>", re.sub(r"[^\S\xa0]", " ", words))

    def convert(self, latex: str) -> str:
        return to_typst(latex)

    def expression(self, x: Basic) -> str:
        if x.is_Rational:
            return f"{'−' * (x.p < 0)}frac({abs(x.p)},{x.q})"
        return to_typst(latex(x, mat_symbol_style="plain"))

    def words_in_formula(self, words: str) -> str:
        return f" {quoted(words)} "

    def matrix(self, rows: list[list[str]], bar: int | None) -> str:
        return f" {matrix(rows, '' if bar is None else f'augment: #{bar}, ')} "

    def _numeral(self, x: Any) -> str:
        return f" {super()._numeral(x)} "  # the numbers of a tuple must not run into a name or a shorthand

    def inline(self, formula: Math) -> str:
        converted = " ".join(self.formula(formula).split())
        if _NUMBER.fullmatch(converted):  # looks the same as text, and is set in half the time
            return converted.replace("-", "−").replace(".", r"\.")
        # In a line's own style, a matrix would have the tiny digits of a subscript.
        return f"#{'d' if 'mat(' in converted else 'm'}({_alt(formula)}, ${converted}$);"

    def display(self, formulas: list[Math]) -> str:
        pieces = [f"d({_alt(x)}, ${' '.join(self.formula(x).split())}$)" for x in formulas]
        if len(pieces) > 1:  # a line then breaks between the formulas rather than inside one
            pieces = [f"{gap and gap + ', '}box({x})" for gap, x in zip(_gaps(formulas), pieces, strict=True)]
        return f"\n#shown({', '.join(pieces)})\n"

    def strong(self, rendered: str) -> str:
        return f"#strong[{rendered}];"

    def code(self, words: str) -> str:
        return f"#raw({quoted(words)});"

    def grid(self, command: str, rows: list[list[str]]) -> str:
        return f"\n#{command}({len(rows[0])}, {', '.join(f'[{cell}]' for row in rows for cell in row)})\n"

    def call(self, command: str, *arguments: str) -> str:
        return f"#{command}({', '.join(f'[{x}]' for x in arguments)})\n"

    def source(self, document: Document) -> str:
        opening = f'#show: sheet.with({quoted(document.title)}, "{document.paper}")'
        return f"{shipped('preamble.typ')}\n{opening}\n\n{''.join(document.pieces)}"

    def code_square(self, address: str, modules: list[list[int]]) -> str:
        path = "".join(f"M{x} {y}h{length}v1H{x}z" for x, y, length in _runs(modules))
        return f'#qr({quoted(address)}, {len(modules)}, "{path}");'


class Latex(Markup, LatexFormulas):
    suffix = "tex"

    def escape(self, words: str) -> str:
        escaped = str(unicode_to_latex(words, unknown_char_warning=False))
        return escaped.replace("--", "-{}-").replace("ᵀ", r"\textsuperscript{T}")

    def convert(self, latex: str) -> str:
        return str(unicode_to_latex(super().convert(latex), non_ascii_only=True, unknown_char_warning=False))

    def inline(self, formula: Math) -> str:
        return rf"\({self.formula(formula)}\)"

    def display(self, formulas: list[Math]) -> str:
        pieces = zip(_gaps(formulas), map(self.formula, formulas), strict=True)
        return self.call("shown", "".join(rf"{gap and self.call(gap)}\(\displaystyle {x}\)" for gap, x in pieces))

    def strong(self, rendered: str) -> str:
        return rf"\textbf{{{rendered}}}"

    def code(self, words: str) -> str:
        return rf"\texttt{{{self.escape(words)}}}"

    def grid(self, command: str, rows: list[list[str]]) -> str:
        head, *body = (" & ".join(f"{{{cell}}}" for cell in row) + r" \\" for row in rows)
        return self.call(command, str(len(rows[0])), head, "\n".join(body))

    def call(self, command: str, *arguments: str) -> str:
        return f"\\wb{command}{''.join(f'{{{x}}}' for x in arguments)}\n"

    def source(self, document: Document) -> str:
        opening, body = rf"\documentclass[11pt,{document.paper}paper]{{article}}", "".join(document.pieces)
        return f"{opening}\n{shipped('preamble.tex')}\n\\begin{{document}}\n{body}\\end{{document}}\n"

    def code_square(self, address: str, modules: list[list[int]]) -> str:
        rules = "".join(rf"\wbrun{{{x}}}{{{len(modules) - 1 - y}}}{{{length}}}" for x, y, length in _runs(modules))
        return self.call("qr", re.sub(r"[%#&]", r"\\\g<0>", address), str(len(modules)), rules)


def _gaps(formulas: list[Math]) -> list[str]:
    """The command for the space before each formula. One that starts with a sign carries on from the last."""
    return ["", *("onward" if re.match(r"[=+]|\\approx|\\to\b", x.template) else "apart" for x in formulas[1:])]


def _alt(formula: Math) -> str:
    return quoted(PLAIN.inline(formula).strip() or " ")


def _runs(modules: list[list[int]]) -> list[tuple[int, int, int]]:
    """The column, row and length of each stretch of dark modules."""
    rows = enumerate(map(bytes, modules))
    return [(run.start(), y, len(run[0])) for y, row in rows for run in re.finditer(rb"\x01+", row)]


TYPST, LATEX = Typst(), Latex()
MARKUPS: dict[str, Markup] = {"typst": TYPST, "latex": LATEX}
