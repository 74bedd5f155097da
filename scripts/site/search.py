"""Makes the search index readable: its excerpts are shown as plain text, so they must hold no TeX."""

import html
import json
import re
from functools import cache
from pathlib import Path

from pylatexenc.latex2text import LatexNodes2Text

MATHEMATICS = re.compile(r"\\\((.*?)\\\)|\\\[(.*?)\\\]", re.DOTALL)
# The converter would drop these, or turn letters into look-alikes that a search does not match.
SPELLINGS = {
    r"\^(T|\\top)": "ᵀ",
    r"\^\{-1\}": "⁻¹",
    r"\^2": "²",
    r"\\[lr]Vert": "‖",
    r"\\[lr]vert": "|",
    r"\\(mathbf|boldsymbol|operatorname)": "",
}
CONVERTER = LatexNodes2Text()


@cache
def plain(tex: str) -> str:
    for pattern, spelling in SPELLINGS.items():
        tex = re.sub(pattern, spelling, tex)
    return " ".join(CONVERTER.latex_to_text(f"${tex}$").split())


def without_tex(markup: str) -> str:
    return MATHEMATICS.sub(lambda m: html.escape(plain(html.unescape(m[1] or m[2] or ""))), markup)


def tidy_index(path: Path) -> None:
    index = json.loads(path.read_text(encoding="utf-8"))
    for entry in index["docs"]:
        entry["title"], entry["text"] = without_tex(entry["title"]), without_tex(entry["text"])
    path.write_text(json.dumps(index, ensure_ascii=False, separators=(",", ":")), encoding="utf-8")
