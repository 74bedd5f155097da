"""What NumPy, SymPy, MATLAB, R and Mathematica print around their numbers, taken away."""

import re
from collections.abc import Iterable
from itertools import groupby

from workbook.answers.reading.limits import Unclear, check_count

NOISE = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        (r"\A```[a-z]*\n|\A`+|(?<!`)`+\Z|\A(?:>>>?|(?:out|in) ?\[\d+\](?://\w+)?(?::?=|:))", ""),
        (r"(?<![a-z])(?:np|numpy|sp|sym|sympy|smp|math|cmath|fractions|decimal|torch)\.(?:linalg\.)?(?=[a-z√∛])", ""),
        (r", *(?:dtype *= *[\w'\"<]+|shape *= *\([\d, ]*\))|,\n *dtype=\w+|// *(?:matrixform|n)\Z", ""),
        (r"(?<![a-z])(?:(?:u?int|float|complex)\d+|float|integer|decimal|double|sym)(?=\()", ""),
        (r"(?<![\w)\]}'])'([-+\w./√()*^ ;]+)'(?=[,)\]]|\Z)|\"([^\"\n]*)\"", r"\1\2"),
        (r"(?<![a-z])(?:s|rational|fraction)(?=\( *-?[\d./]+ *\))", ""),
        (r"(?<=[\d.])`[\d.]*|\Adiagonal matrix\n|\A\$?(?:values|vectors)\n", ""),
        (r" \.\.\. *\n", " "),
        (r"(?<=[^]]\]\))\.reshape\(\(?-1, ?1\)?\)", ""),
        (r"root ?(?=\d|\([^(),]*\))", "√"),
        (r"\A\d+(?:-element|\*\d+) (?:vector|matrix)\{[\w{}]+\}:\n", ""),
        (r"\.(?=[*/^])(?<=[\s)\]]\.)", ""),  # MATLAB's entry-by-entry operators
    ]
]
COMMON_FACTOR = re.compile(r"\A1(?:\.0*)?e([-+]\d+) *\*(?=\s*[\n\[])")
MATLAB_HEADER = re.compile(r"^ *columns? \d+(?: (?:through|and|to) \d+)?:? *$", re.MULTILINE)
R_HEADER = re.compile(r"^ *(?:\[,\d+\]|\(intercept\)|[a-z]).*(?=\n *\[1,\] )", re.MULTILINE)
BOX = "⎡⎢⎣⎤⎥⎦⎛⎜⎝⎞⎟⎠│┌┐└┘"


def without_noise(text: str) -> str:
    """Drop prompts, module names, type names and quotation marks."""
    text = text.strip("\n")
    for pattern, replacement in NOISE:
        text = pattern.sub(replacement, text)
    return text


def as_rows(text: str) -> str:
    """A printed table as lines of entries, with MATLAB's common factor written after it."""
    if "\n" in text and any(sign in text for sign in BOX + "─"):
        return _drawn_table(text)
    text = text.strip()
    if (size := re.match(r"(\d+)\*\d+(?: complex)?\n+(?= )", text)) and size[1] == str(_height(text[size.end() :])):
        text = text[size.end() :].strip()  # MATLAB's Live Editor states the size first
    if factor := COMMON_FACTOR.match(text):
        return f"[{as_rows(text[factor.end() :])}]*10^({factor[1]})" if text.count("*") == 1 else text
    if re.match(r"\(intercept\) .*\n|\[1\] +[-\d]", text):
        return " ".join(re.sub(r"(?m)^ *(?:\[\d+\]|\(intercept\).*)", "", text).split())
    if "\n" not in text and not text.startswith("[1,] "):
        return text
    if re.search(r"(?m)^ *\[1,\] ", text):
        return _side_by_side(re.sub(r"(?m)^ *\[\d+,\] ", "", block) for block in R_HEADER.split(text))
    if MATLAB_HEADER.search(text):
        return _side_by_side(MATLAB_HEADER.split(text))
    lines = [line.strip() for line in text.split("\n")]
    if all(line.startswith("|") and line.endswith("|") for line in lines):
        return "\n".join(line[1:-1].replace("|", "&") for line in lines if line.strip("|-: "))
    return re.sub(r"(?m)^ *\[ *\] *\n", "", text)  # SymPy's spacer between the rows that it draws in ASCII


def _height(table: str) -> int:
    return sum(bool(line.strip()) and "*" not in line for line in table.split("\n"))


def _side_by_side(blocks: Iterable[str]) -> str:
    """Rejoin a wide matrix that was printed a few columns at a time."""
    tables = [[line for line in block.split("\n") if line.strip()] for block in blocks if block.strip()]
    if len({len(table) for table in tables}) != 1:
        raise Unclear("The blocks of columns have different numbers of rows. Paste the whole matrix.")
    return "\n".join(" ".join(row) for row in zip(*tables, strict=True))


def _drawn_table(text: str) -> str:
    """A matrix drawn with box characters, in which a blank line parts the rows and a fraction takes three lines."""
    lines = re.sub(f"[{BOX},]", " ", text).split("\n")
    check_count(len(lines) * max(map(len, lines)) // 20)
    bands = [list(band) for filled, band in groupby(lines, lambda line: bool(line.strip())) if filled]
    if len(bands) == 1 and "─" not in text:
        return "[" + ";".join(bands[0]) + "]"
    return "[" + ";".join(re.sub(r" {2,}", "&", _one_line(band).strip()) + "&" for band in bands) + "]"


def _one_line(band: list[str]) -> str:
    if len(band) == 1:
        return band[0]
    if len(band) == 3:
        above, middle, below = band
        bars = [bar.span() for bar in re.finditer("─+", middle)]
        parts = [[line[start:end].strip() for start, end in bars] for line in (above, below)]
        if "".join(parts[0] + parts[1]).replace(" ", "") == (above + below).replace(" ", ""):
            fractions = zip(*parts, strict=True)
            return re.sub("─+", lambda _: "(({})/({}))".format(*next(fractions)), middle)
    raise Unclear("Cannot read that drawing. Paste what print() shows, or type rows such as [1 2; 3 4].")
