"""One plain spelling for each of the signs that keyboards, word processors and programs write in many."""

import re
import unicodedata

from workbook.answers.reading.latex import without_latex
from workbook.answers.reading.limits import MAX_CHARACTERS, MAX_ROOTS, Unclear, check_count

LOOK_ALIKES = {
    "-": "−–—‒‐‑―﹣➖˗ー",
    "+": "➕",
    "*": "×·⋅∙•∗✕✖⨯⋆",
    "/": "÷∕⁄➗⧸",
    "'": "′’‘´ʹʼ",
    '"': "“”„",
    "^": "ˆ∧",
    "<": "⟨\u2329\u3008‹",
    ">": "⟩\u232a\u3009›",
    "[": "【〔⟦",
    "]": "】〕⟧",
    ",": "、‚،٫",
    ".": "。",
    "≈": "≃≅≒≐∼",
    "∅": "Ø⌀ø",
    "^T": "ᵀᵗ",
    "^i": "ⁱ",
    "none": "∄",
    "√": "✓⎷",
    "x": "х",
    "T": "Т⊤⊺",
    "i": "іı",
    "e": "е",
    "\n": "\u2028\u2029\x85",
    "": "\u200b\u200c\u200d\u200e\u200f\u202a\u202c\u2060\u2061\u2062\ufeff\ufe0f\xad",
}
PLAIN = str.maketrans({sign: plain for plain, signs in LOOK_ALIKES.items() for sign in signs})
GREEK = {"lambda": "λ", "lamda": "λ", "sigma": "σ", "alpha": "α", "beta": "β", "theta": "θ", "eta": "η", "mu": "μ"}
GREEK |= {"gamma": "γ", "tau": "τ"}
WORDS = GREEK | {"sqrt": "√", "sqr": "√", "cbrt": "∛", "cuberoot": "∛", "im": "i", "minus": "-", "negative": "-"}
WORDS |= {"plus or minus": "±"}
WORD = re.compile(rf"sqrt|(?<![a-z])(?:{'|'.join(WORDS)})(?![a-z])")
RAISED, LOWERED = "⁰¹²³⁴⁵⁶⁷⁸⁹", "₀₁₂₃₄₅₆₇₈₉"
SUBSCRIPT = re.compile(r"_\{(\d+)\}")
TRANSPOSE = re.compile(r"\^ *(?:t|\( *t *\)|\{ *t *\}|')|\.t\b|\.transpose\(\)|(?<=[^\d\s])\.'")


def plain(text: str) -> str:
    """The text in lower case, with Unicode and LaTeX reduced to the signs that the grammar knows."""
    text = _short(text).replace("\r\n", "\n").replace("\r", "\n")
    if not text.isascii():
        text = _short(_without_unicode(text))
    text = text.lower()
    if "\\" in text or "$" in text:
        text = without_latex(text)
    if "⁄" in text:
        text = re.sub(r"(?<![\w.^√∛∜⁄])(\d+)\0(\d+)⁄(\d+)", _mixed_number, text).replace("\0", " ")
    text = WORD.sub(lambda word: WORDS[word[0]], text)
    text = SUBSCRIPT.sub(r"_\1", text)
    text = TRANSPOSE.sub("'", text.replace("*^", "e").replace("**", "^"))
    # Refuse before the slow work of splitting. An entry may bring a few brackets with it.
    check_count(sum(map(text.count, "([{\t\n")) // 3)
    if sum(map(text.count, "√∛∜^")) + text.count("root") > MAX_ROOTS:
        raise Unclear(f"That has too many roots and powers. The limit is {MAX_ROOTS}.")
    return text


def _short(text: str) -> str:
    if len(text) > MAX_CHARACTERS:
        raise Unclear(f"That is too long. The limit is {MAX_CHARACTERS} characters.")
    return text


def _mixed_number(match: re.Match[str]) -> str:
    whole, top, bottom = match.groups()
    return f"({whole}+{top}⁄{bottom})" if float(top) < float(bottom) else match[0]


def _without_unicode(text: str) -> str:
    # Raised and stacked digits come first, because NFKC would turn 2² into 22.
    text = text.translate(PLAIN)
    text = re.sub(rf"(?<![{RAISED}])([{RAISED}]+)/([{LOWERED}]+)|[¼-¾⅐-⅞↉]", _fraction, text)
    text = re.sub(rf"(?<![\w)\]}}{RAISED}])([³⁴])√", lambda root: "∛" if root[1] == "³" else "∜", text)
    text = text.replace("⁻^T", "^-T")
    text = re.sub(rf"[⁺⁻]?[{RAISED}]+(?:[ᐟ/][{RAISED}]+)?", lambda run: f"^({run[0].replace('ᐟ', '/')})", text)
    text = re.sub(rf"[{LOWERED}]+", r"_\g<0>", text)
    text = re.sub(r"(?<![\d.])(\d*\.\d*?)((?:\d[\u0304\u0305\u0307])+)", _repeating, text)
    text = unicodedata.normalize("NFKD", text).replace("−", "-")
    # Accents decorate a name, as in x̄, or draw the bar of a root.
    text = re.sub(r"[\u0300-\u0337\u20d0-\u20e1]", "", text)
    return re.sub(r"(?![0-9])\d", lambda digit: str(int(digit[0])), text)


def _fraction(match: re.Match[str]) -> str:
    """A fraction written as one sign, after a NUL that keeps it apart from a whole number before it."""
    digits = unicodedata.normalize("NFKC", match[0]).replace("/", "⁄")
    before, after = match.string[match.start() - 1 : match.start()], match.string[match.end() : match.end() + 1]
    return "\0" * before.isdigit() + digits + " " * after.isdigit()


def _repeating(match: re.Match[str]) -> str:
    return match[1] + r"\overline{" + match[2] + "}"
