"""The ways of saying that there is no such thing."""

import re

import sympy

from workbook.answers.reading.labels import bare, unlabelled, unnamed
from workbook.answers.reading.limits import Unclear

MAX_PHRASE = 200
# Most answers start with a number, and need no closer look. The exceptions are MATLAB's "2×0 empty" and R's "[1,]".
NUMERIC = re.compile(r"[-\s(\[{]*\d(?!.*empty|,\])")

SUBJECT = (
    r"(?:(?:the|this|such an?) )?"
    r"(?:it|there|matrix(?: [a-z])?|[a-z]|[a-z]\^[({]?-1[)}]?|[a-z]{2}|inverse|basis|solution|product|[a-z] and [a-z])"
)
THING = r"(?:such )?(?:real )?(?:inverse|solutions?|basis(?: vectors?)?|vectors?|matrix|pair|[a-z]|diagonali[sz]ation)"
VERDICTS = [
    r"nil|null|nothing|no|n/?a|d\.?n\.?e|undefined|impossible|singular(?: matrix)?|defective",
    r"inconsistent|incompatible|(?:none|neither)(?: of (?:them|these|the above))?",
    r"(?:isn'?t|is not) one",
    r"(?:does|do) ?(?:not|n'?t) (?:exist|have (?:an inverse|one))",
    r"(?:not|isn'?t|non|un)[- ]?(?:invert[ia]ble|diagonali[sz]able|diagonable|possible|defined|exist[ae]nt|exists?)"
    r"(?: over (?:the reals|the real numbers|r))?",
    r"(?:cannot|can'?t|can not) (?:be )?(?:invert(?:ed)?|diagonali[sz]ed?|done|multipl(?:y|ied))",
    rf"(?:no|none) (?:{THING}(?: exists?)?|exists?)",
    r"(?:the )?empty(?: ?(?:set|basis|list|matrix))?",
]
PHRASE = rf"(?:{SUBJECT}(?:'s)? )?(?:(?:is|are|has) )?(?:{'|'.join(VERDICTS)})"
EMPTY = [
    r"(?:span|set|list|array|matrix|c)? ?(?:∅|(?:[(\[{<] ?)+(?:∅ ?)?(?:[)\]}>] ?)+)",
    r"[(\[{]none[)\]}]",
    # SymPy and NumPy
    r"matrix\((?:\d+, ?0|0, ?\d+), ?\[\]\)",
    r"zeros\(\(?(?:\d+, ?0|0, ?\d+)\)?\)",
    # MATLAB and Octave
    r"\d+ ?[*x] ?\d+ empty (?:double )?(?:matrix|(?:row|column) vector)",
    r"empty (?:matrix|sym): \d+-by-\d+",
    r"\[\]\(\d+x\d+\)",
    # R, which prints only the names of the rows of a matrix without columns
    r"numeric\(0\)|<\d+ x 0 matrix>|(?:\[\d+,\] ?)+(?<=\[[2-9],\])",
]
# A phrase may be followed by its reason, "none, because A is singular", but not by a second thought.
SECOND_THOUGHT = re.compile(r"[\d=?]|\b(?:or|but|maybe|unless)\b")
REASON = re.compile(r"[,;:(]? ?\b(?:because|since|as|so)\b|[,;]| \(|[.:] | - ")
ZERO_DETERMINANT = re.compile(
    r"[,;: (]*(?:(?:because|since|as) )?det(?:erminant)? ?\(?[a-z]?\)? ?(?:=|is) ?0(?:\)?\Z|,? so |, )"
)


def means_none(answer: object) -> bool:
    """Whether the answer says "none", "singular", "the empty set" or the like."""
    if isinstance(answer, str):
        return len(answer) <= MAX_PHRASE and not NUMERIC.match(answer) and _says_none(answer)
    if isinstance(answer, list | tuple | set | frozenset | dict):
        return not answer
    shape = getattr(answer, "shape", None) if not isinstance(answer, sympy.Expr) or answer.is_Matrix else None
    return answer is None or answer is sympy.EmptySet or (isinstance(shape, tuple) and 0 in shape)


def _says_none(answer: str) -> bool:
    try:
        text = " ".join(bare(answer).split()).rstrip("!")
    except Unclear:
        return False
    text = ZERO_DETERMINANT.sub("", text)
    for spelling in (text, unlabelled(text).strip()):
        if re.fullmatch("|".join(EMPTY), spelling):
            return True
        phrases = [unnamed(phrase).strip(" )") for phrase in REASON.split(spelling)]
        said = [bool(re.fullmatch(PHRASE, phrase)) for phrase in phrases]
        if all(said) or (said[0] and phrases[0] not in ("no", "null") and not SECOND_THOUGHT.search(spelling)):
            return True
    return False
