"""The types of givens. Each reads its value from text or a program, writes it as text, and describes its form field."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any

from sympy import Expr, Matrix, S

from workbook.algebra import evaluate, is_real, is_zero
from workbook.answers.reading import Entry, Unclear, read_matrix, read_number, read_vector
from workbook.errors import InputError
from workbook.text import spell_exactly

MOST_ROWS = 60
MOST_COLUMNS = 8
LARGEST = 1e15
SMALLEST = 1e-20
MOST_DIGITS = 40
REQUIRED: Any = object()
_USE_FIT = "For a larger table of data, use `workbook fit`."


@dataclass(frozen=True)
class Given(ABC):
    """`label` says what it is. One with a `default` may be left out; None then means that it is absent."""

    label: str
    _: KW_ONLY
    default: Any = REQUIRED

    form = ""

    def read(self, name: str, given: object) -> Any:
        try:
            return self._read(given)
        except Unclear as trouble:
            raise InputError(f"{name}: {trouble}") from None

    @abstractmethod
    def _read(self, given: object) -> Any:
        """Raises Unclear."""

    def write(self, value: Any) -> str:
        """Text that reads back as exactly `value`."""
        return str(value)

    def describe(self) -> dict[str, Any]:
        required = self.default is REQUIRED
        default = None if required or self.default is None else self.write(self.default)
        return {"form": self.form, "label": self.label, "required": required, "default": default}


def _real(entry: Entry) -> Expr:
    x = entry.value
    if not is_real(x):
        raise Unclear("The givens must be real numbers.")
    if not is_zero(x) and not SMALLEST <= abs(evaluate(x)) <= LARGEST:
        raise Unclear(
            f"A number that is not 0 must lie between {SMALLEST:g} and {LARGEST:g} in size. Change its units."
        )
    if x.is_Rational and max(abs(x.p), x.q) > 10**MOST_DIGITS:
        raise Unclear(f"A number may have at most {MOST_DIGITS} digits.")
    return S.Zero if is_zero(x) else x


class NumberGiven(Given):
    form = "number"

    def _read(self, given: object) -> Expr:
        return _real(read_number(given))

    def write(self, value: Any) -> str:
        return spell_exactly(value)


@dataclass(frozen=True)
class WholeGiven(Given):
    """A Python int from `low` to `high`."""

    low: int
    high: int
    form = "number"

    def _read(self, given: object) -> int:
        x = read_number(given).value
        if not x.is_Integer or not self.low <= x <= self.high:
            raise Unclear(f"This must be a whole number from {self.low} to {self.high}.")
        return int(x)


@dataclass(frozen=True)
class VectorGiven(Given):
    longest: int = MOST_ROWS
    form = "vector"

    def _read(self, given: object) -> Matrix:
        entries = read_vector(given)
        if len(entries) > self.longest:
            raise Unclear(f"This has {len(entries)} entries, and the limit is {self.longest}. {_USE_FIT}")
        return Matrix([_real(entry) for entry in entries])

    def write(self, value: Any) -> str:
        return f"[{', '.join(map(spell_exactly, value.flat()))}]"


@dataclass(frozen=True)
class MatrixGiven(Given):
    """Pass `rows=MOST_ROWS` for a table of observations."""

    rows: int = MOST_COLUMNS
    cols: int = MOST_COLUMNS
    square: bool = False
    form = "matrix"

    def _read(self, given: object) -> Matrix:
        rows = read_matrix(given)
        size = f"{len(rows)} × {len(rows[0])}"
        if len(rows) > self.rows or len(rows[0]) > self.cols:
            raise Unclear(f"This matrix is {size}, and the limit is {self.rows} × {self.cols}. {_USE_FIT}")
        if self.square and len(rows) != len(rows[0]):
            raise Unclear(f"This question needs a square matrix, and this one is {size}.")
        return Matrix([[_real(entry) for entry in row] for row in rows])

    def write(self, value: Any) -> str:
        return f"[{'; '.join(', '.join(map(spell_exactly, row)) for row in value.tolist())}]"


@dataclass(frozen=True)
class OptionGiven(Given):
    """One of some names, such as the setting of a problem. Links store the name, so it can never be withdrawn."""

    options: Sequence[str]
    form = "option"

    def _read(self, given: object) -> str:
        match = {option.casefold(): option for option in self.options}.get(str(given).strip().casefold())
        if match is None:
            raise Unclear(f"This must be one of: {', '.join(self.options)}.")
        return match

    def describe(self) -> dict[str, Any]:
        return super().describe() | {"options": list(self.options)}


@dataclass(frozen=True)
class OptionsGiven(OptionGiven):
    """Some different names in order, as a tuple: the shuffled options of a question, say."""

    form = "options"

    def _read(self, given: object) -> Any:
        pieces = given if isinstance(given, list | tuple) else str(given).replace(",", " ").split()
        names = tuple(OptionGiven._read(self, piece) for piece in pieces)
        if not names or len(set(names)) < len(names):
            raise Unclear(f"List some of these, each at most once: {', '.join(self.options)}.")
        return names

    def write(self, value: Any) -> str:
        return ", ".join(value)
