"""What NumPy, SymPy, MATLAB, R and Mathematica print around their numbers, taken away."""

import re
from collections.abc import Iterable
from itertools import groupby

from workbook.answers.reading.limits import Unclear, check_count

# Text of these signs alone holds no noise.
TYPED = re.compile(r"[-+\d/√()\[\],; ]*")
MODULES = "np|numpy|sp|sym|sympy|smp|math|cmath|fractions|decimal|torch|as|matrix"
NOISE = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        # Code fences, prompts, and a command above its result
        (r"\A```[a-z]*\n|\A`+|(?<!`)`+\Z|(?m:^#[#>] ?)", ""),
        (r"\A(?:>{1,3}|in ?\[\d+\]:=?)[^][\n]*(?:\[[^\n]*\][^][\n]*)?\n\s*(?=[^\s>.])", ""),
        (r"\A(?:>{1,3}|(?:out|in) ?\[\d+\](?://\w+)?(?::?=|:))", ""),
        # Python
        (r"(?<= )# [^][\n]{0,200}", ""),
        (rf"(?<![a-z])(?:{MODULES})\.(?:linalg\.)?(?=[a-z√∛])", ""),
        (r",\s*(?:(?:dtype|precision) *= *[\w'\"<]+|shape *= *\([\d, ]*\)|float(?=\)))", ""),
        (r"\A(?:pure)?poly\((.*), \w+, domain='\w+'\)\Z", r"\1"),
        (r"(?<![a-z])(?:(?:u?int|float|complex)\d+|float|integer|decimal|double|sym|mpf|dict_keys)(?=\()", ""),
        (r"(?<![\w)\]}'])'([-+\w./√()*^ ;]+)'(?=[,)\]]|\Z)|\"([^\"\n]*)\"", r"\1\2"),
        (r"(?<![a-z])(?:s|sympify|rational|fraction)(?=\( *-?[\d./]+ *\))", ""),
        (r"(?<=[^]]\]\))(?:\.reshape\(\(?(?:-1|\d+), ?1\)?\)|\[:, ?(?:none|newaxis)\])", ""),
        (r"(?<![a-z])array(\(\[[^][]*\]\))\.reshape\(\(?(\d+), ?(\d+)\)?\)", r"matrix(c\1, \2, \3, true)"),
        # R
        (r"(?<=\d)l(?=[,)]|\Z)|\A(?:eigen\(\) decomposition\n)?(?:values|[duv])\n(?= *\[)", ""),
        (r"(?s)\nattr\(,.*|\A(?:call:.*\n)?coefficients:\n", ""),
        # MATLAB's continued lines and entry-by-entry operators, and the types that Octave and Julia name
        (r"(?<=[ ,;])\.\.\. *\n", " "),
        (r"(?<!\.)\.(?=[*/^])", ""),
        (r"\(sym\) |\A\d+(?:-element|\*\d+) (?:vector|matrix)\{[\w{}]+\}:\n", ""),
        # Mathematica's precision marks, rules and alternatives
        (r"(?<=[\d.])`[\d.]*|// *(?:matrixform|n)\Z", ""),
        (r"(?<=[\w\]]) *(?:->|→|∈(?= *\{))(?= *[-\d.√({])", " ="),
        (r" \|\| (?=\w+ ==)", ", "),
        (r"(?:square )?root(?: of)? ?(?=\d|\([^(),]*\))", "√"),
    ]
]
# In Mathematica a space multiplies, so its 1/2 (1 + Sqrt[5]) has only one reading.
MATHEMATICA_PRODUCT = re.compile(r"(?<=[\d\]i]) (?=[(√i])|(?<=\)) (?=[√i])")
COMMON_FACTOR = re.compile(r"\A1(?:\.0*)?e([-+]\d+) *\*(?=\s*[\n\[])")
MATLAB_HEADER = re.compile(r"^ *columns? \d+(?: (?:through|and|to) \d+)?:? *$", re.MULTILINE)
MATLAB_SIZE = re.compile(r"(\d+)[*x]\d+(?: [a-z\d]+){0,3} *\n+(?= )")
NAME = r"(?:\(intercept\)|i\(\S+\)|(?!(?:i|j|pi)\b)[a-z][\w.]*)"
COLUMN_NAMES = re.compile(rf"^[ \t,;]*(?:(?:\[,\d+\]|{NAME})(?:[ \t,;]+|$))+$", re.MULTILINE)
ROW_NAME = re.compile(rf"^ *(?:\[\d+,\]|{NAME})[ \t]+(?=[-\d.])", re.MULTILINE)
BOX = "⎡⎢⎣⎤⎥⎦⎛⎜⎝⎞⎟⎠│┌┐└┘"


def without_noise(text: str) -> str:
    """Drop prompts, module names, type names and quotation marks."""
    if TYPED.fullmatch(text):
        return text
    text = text.strip("\n")
    for pattern, replacement in NOISE:
        text = pattern.sub(replacement, text)
    return with_products(text) if text.lstrip().startswith("{") else text


def with_products(text: str) -> str:
    """Text in which no space parts two entries, with Mathematica's products marked."""
    return MATHEMATICA_PRODUCT.sub("*", text) if "√[" in text else text


def as_rows(text: str) -> str:
    """A printed table as lines of entries, with MATLAB's common factor written after it."""
    if "\n" in text and any(sign in text for sign in BOX + "─"):
        return _drawn_table(text)
    text = text.strip()
    if (size := MATLAB_SIZE.match(text)) and size[1] == str(_height(text[size.end() :])):
        text = text[size.end() :].strip()  # MATLAB's Live Editor states the size first
    if factor := COMMON_FACTOR.match(text):
        return f"[{as_rows(text[factor.end() :])}]*10^({factor[1]})" if text.count("*") == 1 else text
    if re.match(r"\[1\] +[-\d]", text):
        return " ".join(re.sub(r"(?m)^ *\[\d+\]", "", text).split())
    if "\n" not in text:
        return text
    if MATLAB_HEADER.search(text):
        return _side_by_side(MATLAB_HEADER.split(text))
    lines = [line.strip() for line in text.split("\n")]
    if all(line.startswith("|") and line.endswith("|") for line in lines):
        return "\n".join(line[1:-1].replace("|", "&") for line in lines if line.strip("|-: "))
    return re.sub(r"(?m)^ *\[ *\] *\n", "", text)  # SymPy's spacer between the rows that it draws in ASCII


def without_names(text: str) -> str:
    """A table without the names that R or a spreadsheet gives its columns and rows."""
    if not (("\n" in text and COLUMN_NAMES.match(text)) or text.startswith("[1,] ")):
        return text
    if COLUMN_NAMES.sub("", text).isspace():
        return text
    unheaded, *blocks = (ROW_NAME.sub("", block) for block in COLUMN_NAMES.split(text))
    return _side_by_side([unheaded, *map(_without_row_numbers, blocks, COLUMN_NAMES.findall(text))])


def _without_row_numbers(block: str, header: str) -> str:
    """A data frame numbers its rows, in a first column that has no name."""
    rows, width = [line.split() for line in block.split("\n") if line.strip()], len(header.split())
    if len(rows) > 1 and all(row[0] == str(place) and len(row) == width + 1 for place, row in enumerate(rows, 1)):
        return "\n".join(" ".join(row[1:]) for row in rows)
    return block


def without_numbering(text: str, length: int) -> str:
    """A vector without the 1, 2, 3 that R prints above residuals and fitted values."""
    lines = text.split("\n")
    is_numbered = lines[0].endswith(" ") and " ".join(lines[::2]).split() == [str(i + 1) for i in range(length)]
    return " ".join(lines[1::2]) if is_numbered else text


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
    check_count(len(lines) * max(map(len, lines)) // 20)  # a drawn entry takes about 20 characters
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
