"""LaTeX, rewritten as what one would type. The text is already in lower case."""

import re

from workbook.answers.reading.limits import Unclear, check_nesting, quote

# The commands for each sign. Any other command stands for its own name, as \{ and \pi do.
SPELLINGS = {
    "": "left right big bigl bigr bigg biggl biggr displaystyle textstyle hline rm bf ! ( ) [ ]",
    " ": ", ; : quad qquad enspace thinspace",
    "*": "cdot times ast",
    "/": "div",
    "±": "pm",
    "∓": "mp",
    "≈": "approx simeq",
    "∅": "emptyset varnothing",
    "t": "top intercal",
    "'": "prime",
    "{": "lbrace",
    "}": "rbrace",
    "[": "lbrack",
    "]": "rbrack",
    "<": "langle",
    ">": "rangle",
    "|": "vert mid",
    "...": "dots ldots cdots",
    "∈": "in",
    "√": "surd",
    "∀": "forall",
    "→": "to rightarrow",
    "none": "nexists",
    "λ": "lambda",
    "i": "imath",
    "\n": "\\ cr newline",
}
SIGNS = {command: sign for sign, commands in SPELLINGS.items() for command in commands.split()}
DECORATION = re.compile(
    r"text(?:rm|bf|it)?|math(?:rm|bf|it|sf|bb|cal)|operatorname|boldsymbol|bm|mbox|boxed"
    r"|(?:wide)?hat|bar|vec|tilde|overline"
)
FRACTION = re.compile(r"[dtcs]?frac|nicefrac")
MATRIX = re.compile(r"[pb]?(?:small)?matrix\*?|array")
GROUPED_CELL = re.compile(r"(?<![^& ])\{([^{}&,]*)\}")
PIECE = re.compile(r"\\(?:[a-z]+|.)|.", re.DOTALL)


def without_latex(text: str) -> str:
    text = text.replace("$", "").replace("{,}", ",").replace("~", " ")
    text = re.sub(r"(?<![\d.])(\d*)\.(\d*)\\(?:overline|bar|dot) *(?:\{(\d+)\}|(\d))", _repeating, text)
    text = re.sub(r"\\(?:left|right)\.|(?<=\\\\)\[[\d.]+(?:pt|ex|em|mm)\]", "", text)
    text = re.sub(r"\\(?:begin|end)\{(?:equation|displaymath|align(?:ed)?|gather)\*?\}|&(?= *=)", "", text)
    text = re.sub(r"(?:(?<=[\d}i])|(?<=\\right\))) +(?=\\left\()", "", text)  # a product, not two entries
    text = re.sub(r"\\(?:text|mbox)\{ *(and|or) *\}", r" \1 ", text)
    return _Rewriter(text).until(None)


def _repeating(match: re.Match[str]) -> str:
    """A repeating decimal as a fraction."""
    whole, fixed, cycle = match[1] or "0", match[2], match[3] or match[4]
    return f"(({whole}{fixed}{cycle}-{whole}{fixed})/{'9' * len(cycle)}{'0' * len(fixed)})"


class _Rewriter:
    """Takes commands and single characters off a stack, the next one last."""

    def __init__(self, text: str) -> None:
        self.pieces = PIECE.findall(text)[::-1]
        self.depth = 0

    def until(self, end: str | None) -> str:
        """Rewrite up to a closing piece, which is dropped."""
        written: list[str] = []
        numerator = None
        while self.pieces:
            piece = self.pieces.pop()
            if piece == end:
                break
            if piece == "\\over" and numerator is None:
                numerator, written = "".join(written), []
                continue
            rewritten = self.rewrite(piece)
            # Keep a fraction's digits apart from those beside it. `plain` makes a mixed number of 1\frac12.
            follows_digit = bool(written) and "⁄" in rewritten and written[-1][-1:].isdigit()
            written.append("\0" + rewritten if follows_digit and rewritten[0].isdigit() else rewritten)
            if rewritten[-1:].isdigit() and "⁄" in rewritten and self.pieces and self.pieces[-1].isdigit():
                written.append("*")
        else:
            if end is not None:
                raise Unclear(f"The LaTeX lacks a closing {quote(end)}.")
        return "".join(written) if numerator is None else f"({numerator})/({''.join(written)})"

    def argument(self) -> str:
        while self.pieces and self.pieces[-1].isspace():
            self.pieces.pop()
        if not self.pieces:
            raise Unclear("The LaTeX stops too soon. A fraction is written \\frac{3}{2}.")
        piece = self.pieces.pop()
        rewritten = self.rewrite(piece)
        return (rewritten[1:-1] if piece == "{" else rewritten).strip()

    def rewrite(self, piece: str) -> str:
        if len(piece) == 1 and piece != "{":
            return piece
        self.depth += 1
        check_nesting(self.depth)
        rewritten = "{" + self.until("}") + "}" if piece == "{" else self.command(piece[1:])
        self.depth -= 1
        return rewritten

    def command(self, name: str) -> str:
        if name in SIGNS:
            return SIGNS[name]
        if FRACTION.fullmatch(name):
            top, bottom = self.argument(), self.argument()
            return f"{top}⁄{bottom}" if top.isdigit() and bottom.isdigit() else f"(({top})/({bottom}))"
        if name == "sqrt" and self.pieces[-1:] == ["["]:
            self.pieces.pop()
            index = self.until("]")
            return f"root({self.argument()}, {index})"
        if name == "sqrt":
            return f"√({self.argument()})" if self.pieces[-1:] == ["{"] else "√"
        if name == "binom":
            return f"[{self.argument()}&;{self.argument()}&]"
        if name == "begin":
            return self.matrix()
        if name in ("phantom", "hphantom", "vphantom", "hspace"):
            self.argument()
            return ""
        return self.argument() if DECORATION.fullmatch(name) else name

    def matrix(self) -> str:
        environment = self.argument()
        if not MATRIX.fullmatch(environment):
            raise Unclear(f"Cannot read the environment {quote(environment)}. Use bmatrix or pmatrix.")
        if environment == "array":
            self.argument()
        elif self.pieces[-1:] == ["["] and self.pieces[-3:-2] == ["]"] and self.pieces[-2] in "lcr":
            self.until("]")
        rows: list[list[str]] = [[]]
        while self.pieces and (piece := self.pieces.pop()) != "\\end":
            if piece in ("\\\\", "\\cr", "\\newline"):
                rows.append([])
            else:
                rows[-1].append(piece)
        self.argument()
        return "[" + ";".join(row + "&" for row in map(self.row, rows) if row) + "]"

    def row(self, pieces: list[str]) -> str:
        rest, self.pieces = self.pieces, pieces[::-1]
        row = " ".join(self.until(None).split())
        self.pieces = rest
        return GROUPED_CELL.sub(r"(\1)", row)
