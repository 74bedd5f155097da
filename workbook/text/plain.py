"""Plain text for a terminal: Unicode symbols, and displayed matrices laid out in rows."""

import re
from functools import cache, lru_cache
from typing import Any

from sympy import Basic

from workbook.text.numerals import spell_exactly
from workbook.text.output import Output
from workbook.text.template import SLOT, Math

# A matrix travels through a formula between these marks, and is laid out once the whole line is known.
_OPEN, _CLOSE, _ROW, _CELL = "\ue001\ue002\ue003\ue004"
_MATRIX = re.compile(f"{_OPEN}(.*?){_CLOSE}")
# So do the arguments of \frac, \sqrt, ^ and _, which need brackets only if they turn out to be long.
_GROUP = re.compile(r"([\^_√]?)⟦([^⟦⟧]*)⟧")
_SCRIPTS = {
    "^": dict(zip("0123456789-+Tknm()⊥*", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺ᵀᵏⁿᵐ⁽⁾⊥*", strict=True)),
    "_": dict(zip("0123456789-+ijkmnrx", "₀₁₂₃₄₅₆₇₈₉₋₊ᵢⱼₖₘₙᵣₓ", strict=True)),
}
LINE_WIDTH = 100
_THIN_SPACE = "\u2009"
_FRACTION_AS_FACTOR = re.compile(rf"(√?\d+(?:√\d+)?/√?\d+){_THIN_SPACE}")
# Where pylatexenc has no text for a command, or one that reads badly in a formula.
_SYMBOLS = {"frac": "⟦%s⟧/⟦%s⟧", "sqrt": "√⟦%(2)s⟧", "|": "‖", "lVert": "‖", "rVert": "‖", "top": "T", "perp": "⊥"}
_SYMBOLS |= {"ne": "≠", "le": "≤", "ge": "≥", "iff": "⇔", "implies": "⇒", "cdots": "…", "mid": "|"}
_SYMBOLS |= {"quad": "  ", ",": _THIN_SPACE, ";": " ", "{": "{", "}": "}", "operatorname": ""}
_SYMBOLS |= dict.fromkeys(("left", "right", "big", "Big", "bigl", "bigr", "displaystyle", "allowbreak", "!"), "")


@cache
def _converter() -> Any:
    from pylatexenc import latex2text

    context = latex2text.get_default_latex_context_db()
    macros = [latex2text.MacroTextSpec(name, simplify_repl=symbol) for name, symbol in _SYMBOLS.items()]
    context.add_context_category("workbook", prepend=True, macros=macros)
    # By default an unknown command, such as \det, would vanish.
    context.set_unknown_macro_spec(latex2text.MacroTextSpec("", simplify_repl=lambda node: node.macroname))
    return latex2text.LatexNodes2Text(context, strict_latex_spaces={"between-latex-constructs": True})


@lru_cache(maxsize=4096)
def _ungroup(mark: str, content: str) -> str:
    content = content.strip()
    if mark in _SCRIPTS and all(character in _SCRIPTS[mark] for character in content):
        return "".join(_SCRIPTS[mark][character] for character in content)
    return mark + (content if re.fullmatch(r"[\d.]+|√\d+|[^\W\d][₀-₉ᵢⱼ]?|[a-z]{3,}", content) else f"({content})")


def _cells(packed: str) -> list[list[str]]:
    return [row.split(_CELL) for row in packed.split(_ROW)]


def _aligned(rows: list[list[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(cell.rjust(width) for cell, width in zip(row, widths, strict=True)) for row in rows]


def _side_by_side(line: str) -> str:
    pieces = _MATRIX.split(line)
    blocks = [[f"[{row}]" for row in _aligned(_cells(x))] if i % 2 else [x] for i, x in enumerate(pieces)]
    height = max(map(len, blocks))
    padded = []
    for block in blocks:
        above, blank = (height - 1) // 2 - (len(block) - 1) // 2, " " * len(block[0])
        padded.append([blank] * above + block + [blank] * (height - above - len(block)))
    return "\n".join(("    " + "".join(row)).rstrip() for row in zip(*padded, strict=True))


class Plain(Output):
    paragraph = "\n\n"
    approximately = "≈"

    def escape(self, words: str) -> str:
        return "".join(character if character.isprintable() else " " for character in words)

    def convert(self, latex: str) -> str:
        # A slot's name may hold an underscore, which is no subscript.
        latex = SLOT.sub(lambda slot: slot[0].replace("_", _CELL), latex)
        latex = re.sub(r"\\[dt]frac", r"\\frac", latex)
        latex = re.sub(r"([\^_])(?:\{((?:[^{}]|\{[^{}]*\})*)\}|(\\[A-Za-z]+|\w|\+))", r"\1⟦\2\3⟧", latex)
        return str(_converter().latex_to_text(latex)).replace(_CELL, "_")

    def expression(self, x: Basic) -> str:
        spelled = re.sub(r"sqrt\((\d+)\)", r"√\1", str(x) if x.is_Matrix else spell_exactly(x))
        spelled = re.sub(r"(?<![√\d])(\d+)\*i\b", r"\1i", spelled)
        return spelled.replace("sqrt", "√").replace("*√", "√").replace("lambda", "λ")

    def scientific(self, digits: str, exponent: int) -> str:
        return f"{digits}e{exponent}"

    def words_in_formula(self, words: str) -> str:
        return self.escape(words)

    def matrix(self, rows: list[list[str]], bar: int | None) -> str:
        if bar is not None:
            rows = [[*row[:bar], "|", *row[bar:]] for row in rows]
        return _OPEN + _ROW.join(map(_CELL.join, rows)) + _CLOSE

    def formula(self, formula: Math) -> str:
        line, changed = super().formula(formula), 1
        while changed and "⟦" in line:
            line, changed = _GROUP.subn(lambda group: _ungroup(*group.groups()), line)
        return _FRACTION_AS_FACTOR.sub(r"(\1)", line).replace(_THIN_SPACE, "") if _THIN_SPACE in line else line

    def inline(self, formula: Math) -> str:
        return _MATRIX.sub(lambda match: f"[{'; '.join(map(', '.join, _cells(match[1])))}]", self.formula(formula))

    def display(self, formulas: list[Math]) -> str:
        lines = [self.formula(formula) for formula in formulas]
        together = _side_by_side("    ".join(lines))
        fits = all(len(row) <= LINE_WIDTH for row in together.splitlines())
        return "\n\n" + (together if fits else "\n\n".join(map(_side_by_side, lines))) + "\n\n"

    def strong(self, rendered: str) -> str:
        return rendered

    def code(self, words: str) -> str:
        return f"`{words}`"

    def table(self, rows: list[list[str]]) -> str:
        return "\n\n" + "\n".join("    " + row for row in _aligned(rows)) + "\n\n"

    def page(self, value: Any) -> str:
        """A value as prose, without the blank lines that its displays leave over."""
        return re.sub(r"(?: *\n){2,}(?: (?=\S))?", "\n\n", self.render(value)).strip("\n")


PLAIN = Plain()
