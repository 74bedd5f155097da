"""A typed matrix together with how far rounding may have moved each entry.

Conditions on a basis or a factor are asked of this. Each asks whether some matrix that rounds to the typed one has the
property, except `is_independent`, which asks whether all of them do.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from sympy import Matrix

from workbook.algebra import MP, evaluate, evaluate_matrix, from_columns, is_zero, min_norm_solution, null_space
from workbook.answers.base import CLOSE, Finding, Fit
from workbook.answers.precision import ROUND_OFF, approximate, rounding, zeros_restored
from workbook.answers.reading import Entry

# An exact entry gets this relative error, far below what can be typed, so that one computation serves all entries.
_EXACT = MP.mpf(10) ** -90
# Rounding this large beside the value that it is compared with would let wrong answers through.
_TOO_COARSE = 0.05
# How far, as a share of its vector, rounding in the middle of a calculation commonly moves an entry.
_DRIFT = 0.005
_DRIFTED = "It is close, so if you rounded on the way, keep two more digits there than you type."


class TooCoarse(Exception):
    """The digits typed cannot decide a condition."""


def _largest(M: Any) -> Any:
    return max(map(abs, M))


@dataclass(frozen=True)
class Measured:
    value: Any  # mpmath matrices of one shape
    error: Any
    index: int = 0  # of a column, in the matrix that it came from

    @property
    def T(self) -> "Measured":
        return Measured(self.value.T, self.error.T)

    def column(self, j: int) -> "Measured":
        return Measured(self.value.column(j), self.error.column(j), j)

    def columns(self) -> list["Measured"]:
        return [self.column(j) for j in range(self.value.cols)]

    def mapped_by(self, A: Matrix) -> "Measured":
        """`A` times this."""
        M = evaluate_matrix(A)
        return Measured(M * self.value, M.apply(abs) * self.error)

    def as_exact(self) -> "Measured":
        """These very numbers, as a student who goes on from them takes them."""
        return Measured(self.value, 0 * self.error, self.index)

    def inv(self) -> "Measured":
        inverse = MP.inverse(self.value)
        size = inverse.apply(abs)
        return Measured(inverse, size * self.error * size)

    def agrees(self, other: "Measured | Matrix") -> bool:
        if isinstance(other, Measured):
            target, error = other.value, self.error + other.error
        else:
            target, error = evaluate_matrix(other), self.error
        return all(abs(gap) <= allowed + _EXACT for gap, allowed in zip(self.value - target, error, strict=True))

    def entry_may_be(self, i: int, j: int, x: Any, slack: float) -> bool:
        return bool(abs(self.value[i, j] - evaluate(x)) <= self.error[i, j] + slack)

    def may_be_zero(self) -> bool:
        return all(abs(x) <= allowed for x, allowed in zip(self.value, self.error, strict=True))

    def is_orthonormal(self) -> bool:
        """Whether the columns are perpendicular and have length 1."""
        size = self.value.apply(abs)
        error = size.T * self.error + self.error.T * (size + self.error)
        return Measured(self.value.T * self.value, error).agrees(Matrix.eye(self.value.cols))

    def is_independent(self) -> bool:
        """Whether the columns stay independent however their entries were rounded.

        They do if |V⁺|E has spectral radius below 1. Both tests here ignore the scale of each column.
        """
        lengths = [MP.norm(v.value) for v in self.columns()]
        if not all(lengths):
            return False
        scaling = MP.diag([1 / length for length in lengths])
        V, E = self.value * scaling, self.error * scaling
        if abs(MP.det(V.T * V)) < _EXACT**2:
            return False
        growth = (MP.inverse(V.T * V) * V.T).apply(abs) * E
        return bool(MP.mnorm(growth, 1) < 1 or MP.mnorm(growth**16, 1) < 1)

    def lies_in(self, basis: Sequence[Matrix], through: Matrix | None = None) -> bool:
        """Whether this vector lies in the span of `basis`, moved if need be to pass `through` a point.

        Measure each entry in units of its error, and let t be the part perpendicular to the span. Rounding moves no
        entry by more than 1, so it can account for t only if t·t ≤ Σ|tᵢ|.
        """
        if any(abs(x.imag) > allowed for x, allowed in zip(self.value, self.error, strict=True)):
            return False
        weights = MP.diag([1 / allowed for allowed in self.error])
        t = weights * (self.value if through is None else self.value - evaluate_matrix(through)).apply(MP.re)
        done: list[Any] = []
        for b in basis:
            q = weights * evaluate_matrix(b)
            for earlier in done:
                q -= earlier * MP.fdot(earlier, q)
            done.append(q / MP.norm(q))
            t -= done[-1] * MP.fdot(done[-1], t)
        return bool(MP.fdot(t, t) <= MP.norm(t, 1))

    def solves(self, A: Matrix, b: Matrix) -> bool:
        """Whether this vector is one of the solutions of Ax = b."""
        shortest, free = min_norm_solution(A, b), null_space(A)
        is_decimal = _largest(self.error) > ROUND_OFF * _largest(self.value)
        if is_decimal and is_zero(b) and _largest(self.value) < ROUND_OFF * min(_largest(evaluate_matrix(A)), 1):
            return True  # round-off about zero
        if not self.lies_in(free, through=shortest):
            return False
        # Far out along the free directions, rounding could hide any error.
        size = _largest(evaluate_matrix(shortest)) or _largest(evaluate_matrix(from_columns(free)))
        if _largest(self.error) > _TOO_COARSE * size:
            raise TooCoarse
        return True


class Strictness(Enum):
    """How a short decimal, such as 0.5, is taken. These are tried in order."""

    EXACT = auto()
    PADDED = auto()  # as 0.500, if the answer has longer ones
    ROUNDED = auto()  # as rounded, if its own vector has longer ones
    LOOSE = auto()  # as rounded in any case, which is too loose to earn marks
    DRIFTED = auto()  # as out in its last digits, like any other decimal; this only explains a wrong answer


_TRIED = [strictness for strictness in Strictness if strictness is not Strictness.DRIFTED]


def _radii(vector: Sequence[Entry], strictness: Strictness, among_precise: bool) -> list[complex]:
    if strictness is Strictness.LOOSE:
        return [entry.coarse for entry in vector]
    if strictness is Strictness.ROUNDED and any(map(rounding, vector)):
        return [rounding(entry) if entry.places is None else entry.coarse for entry in vector]
    if strictness is not Strictness.EXACT and among_precise:
        vector = zeros_restored(vector, among_precise)
    return list(map(rounding, vector))


def measure(columns: Sequence[Sequence[Entry]], strictness: Strictness) -> Measured:
    value = MP.matrix([[evaluate(entry.value) for entry in row] for row in zip(*columns, strict=True)])
    error = MP.matrix(value.rows, value.cols)
    among_precise = any(rounding(entry) for vector in columns for entry in vector)
    for j, vector in enumerate(columns):
        size = max(abs(approximate(entry.value)) for entry in vector) or 1
        slack = (_DRIFT if strictness is Strictness.DRIFTED else ROUND_OFF) * size
        for i, (entry, radius) in enumerate(zip(vector, _radii(vector, strictness, among_precise), strict=True)):
            error[i, j] = _EXACT * size + (abs(radius) + slack if entry.decimal else 0)
    return Measured(value, error)


def at_typed_precision(entries: Sequence[Entry], judge: Callable[[Strictness], Finding]) -> Finding:
    """What `judge` finds at the strictest reading that passes, or its complaint at the strictest if none does."""
    has_short_decimals = any(entry.coarse != entry.fine for entry in entries)
    findings = []
    for strictness in _TRIED if has_short_decimals else [Strictness.EXACT]:
        try:
            findings.append(judge(strictness))
        except TooCoarse:
            return CLOSE
        if findings[-1].fit is Fit.RIGHT:
            return CLOSE if strictness is Strictness.LOOSE else findings[-1]
    with suppress(TooCoarse):
        if any(entry.decimal for entry in entries) and judge(Strictness.DRIFTED).fit is Fit.RIGHT:
            return findings[0]._replace(message=f"{findings[0].message} {_DRIFTED}")
    return findings[0]
