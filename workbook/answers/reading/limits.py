"""How much the reader takes on, and the error for everything that it cannot read."""

MAX_CHARACTERS = 100_000
MAX_ENTRIES = 4_000
MAX_NESTING = 30  # brackets inside brackets
MAX_TOKENS = 250  # numbers and signs in one entry
MAX_DIGITS = 400  # of any numerator or denominator, typed or worked out
MAX_MAGNITUDE = 1e150  # so that an entry's square is still a float
MAX_ROOTS = 400  # in one answer
MAX_RADICAND_DIGITS = 60  # SymPy tries to factor what is under a root
MAX_ROOT_INDEX = 6
MAX_ROOT_NESTING = 3
MAX_DEGREE = 20  # of a power of anything but a fraction
MAX_TERMS = 200  # of one entry, were its brackets multiplied out


class Unclear(Exception):
    """An answer that cannot be read with certainty. The message says where, and what to type."""


class TwoReadings(Unclear):
    """Text that an honest writer could mean in two ways."""

    def __init__(self, text: str, first: str, second: str) -> None:
        super().__init__(f"{quote(text)} can be read in two ways. Type {quote(first)} or {quote(second)}.")


def quote(text: str) -> str:
    """A short, printable excerpt of what was typed, in quotation marks."""
    line = " ".join(text[:200].replace("⁄", "/").split())
    excerpt = line if len(line) <= 50 else line[:47] + "…"
    return "“" + "".join(c if c.isprintable() else "?" for c in excerpt) + "”"


def too_large() -> Unclear:
    return Unclear("That holds a number, power or root too large to work out at once. Type its simplified value.")


def check_count(entries: int) -> None:
    if entries > MAX_ENTRIES:
        raise Unclear(f"That has too many entries. The limit is {MAX_ENTRIES}.")


def check_nesting(depth: int) -> None:
    if depth > MAX_NESTING:
        raise Unclear(f"Brackets are nested too deeply. The limit is {MAX_NESTING} levels.")
