"""HTML with LaTeX between `\\(` and `\\)`, which KaTeX typesets on the site and MathJax in Jupyter."""

import re
from html import escape

from pylatexenc.latexencode import unicode_to_latex
from sympy import Basic, latex

from workbook.text.output import Output
from workbook.text.template import Math


class LatexFormulas(Output):
    """What the outputs that keep their formulas in LaTeX have in common."""

    approximately = r"\approx "

    def convert(self, latex: str) -> str:
        # A value that begins with a letter must not run on from a command.
        return re.sub(r"(\\[A-Za-z]+)(?=<|$)", r"\1 ", latex).replace(r",\ ", r",\allowbreak\ ")

    def expression(self, x: Basic) -> str:
        if x.is_Rational:  # SymPy's printer takes twenty times as long
            return rf"{'-' * (x.p < 0)}\frac{{{abs(x.p)}}}{{{x.q}}}"
        return str(latex(x, mat_symbol_style="plain"))

    def words_in_formula(self, words: str) -> str:
        return rf"\text{{{unicode_to_latex(words, unknown_char_warning=False)}}}"

    def matrix(self, rows: list[list[str]], bar: int | None) -> str:
        # Fractions in neighbouring rows would touch.
        gap = r" \\[3pt] " if any(r"\frac" in cell for row in rows for cell in row) else r" \\ "
        body = gap.join(map(" & ".join, rows))
        if bar is None:
            return rf"\begin{{bmatrix}} {body} \end{{bmatrix}}"
        return rf"\left[\begin{{array}}{{{'c' * bar}|{'c' * (len(rows[0]) - bar)}}} {body} \end{{array}}\right]"


class Html(LatexFormulas):
    """Styles are inline because a notebook has no stylesheet of ours."""

    paragraph = '<span style="display:block;height:.6em"></span>'

    def escape(self, words: str) -> str:
        # An element of its own keeps a typed \( or $ from being taken for a delimiter.
        return re.sub(r"[\\$]", r"<span>\g<0></span>", escape(words, quote=False))

    def inline(self, formula: Math) -> str:
        return rf"\({escape(self.formula(formula), quote=False)}\)"

    def display(self, formulas: list[Math]) -> str:
        # Unlike \[ \], inline mathematics in display style wraps at its equals signs on a phone.
        filled = [rf"\(\displaystyle {escape(self.formula(formula), quote=False)}\)" for formula in formulas]
        spans = " ".join(f'<span style="display:inline-block;margin:.3em .7em">{x}</span>' for x in filled)
        return f'<span class="wb-display" style="display:block;text-align:center;overflow-x:auto">{spans}</span>'

    def strong(self, rendered: str) -> str:
        return f"<strong>{rendered}</strong>"

    def code(self, words: str) -> str:
        return f"<code>{escape(words)}</code>"

    def table(self, rows: list[list[str]]) -> str:
        head = "".join(f"<th>{cell}</th>" if cell else "<td></td>" for cell in rows[0])
        body = "".join("<tr>" + "".join(f"<td>{cell}</td>" for cell in row) + "</tr>" for row in rows[1:])
        return f'<div class="wb-table" style="overflow-x:auto"><table><tr>{head}</tr>{body}</table></div>'


HTML = Html()
