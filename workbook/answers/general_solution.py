"""All the solutions of a system: any one of them, plus a span."""

from dataclasses import dataclass
from typing import Any

from sympy import Matrix, Symbol

from workbook.algebra import from_columns, null_space, product, rref
from workbook.answers.base import RIGHT, Answer, Finding, Fit, Reading, wrong
from workbook.answers.basis import Basis
from workbook.answers.measured import at_typed_precision, measure
from workbook.answers.reading import read_general_solution
from workbook.text import counted, joined, math

_PARAMETERS = "tsrqpuvh"


@dataclass(frozen=True)
class GeneralSolution(Answer):
    """The value is (point, directions). The directions typed may be dependent, if they span the right subspace."""

    length: int
    form = "solution"
    has_alternatives = True

    def read(self, answer: object) -> Reading:
        point, directions = read_general_solution(answer, self.length)
        vectors = [Matrix([entry.value for entry in vector]) for vector in (point, *directions)]
        return Reading((vectors[0], vectors[1:]), [point, *directions])

    def shape_fault(self, reading: Reading) -> str | None:
        typed = len(reading.value[0])
        return (
            None
            if typed == self.length
            else f"This has {counted(typed, 'entry', 'entries')}, but a solution has {self.length}."
        )

    def compare(self, reading: Reading, value: Any, scale: float) -> Finding:
        point, directions = value
        if len(point) != len(reading.value[0]):
            return wrong("The number of entries is not right.")
        # The solution set is that of Nx = N·point, where the rows of N are perpendicular to every direction.
        N = from_columns(null_space(from_columns(directions, len(point)).T), len(point)).T

        def judge_point(strictness: int) -> Finding:
            typed = measure([[entry] for entry in reading.rows[0]], strictness)
            return (
                RIGHT
                if not N.rows or typed.solves(N, product(N, point))
                else wrong("Your fixed point is not a solution.")
            )

        kept = rref(from_columns(reading.value[1], len(point)))[1] if len(reading.rows) > 1 else []
        spanning = Reading([reading.value[1][j] for j in kept], [reading.rows[j + 1] for j in kept])
        span = Basis(len(point), "the null space").compare(spanning, directions, scale)
        if span.mistake == "vectors-missed":
            span = wrong("These are not all the solutions: add a parameter for each free variable.", span.mistake)
        elif span.fit is Fit.WRONG:
            span = wrong("Moving along your directions leaves the set of solutions.")
        return min(at_typed_precision(reading.rows[0], judge_point), span, key=lambda finding: finding.fit)

    def spell(self, value: Any) -> str:
        point, *directions = (Basis(self.length).spell([v]) for v in (value[0], *value[1]))
        return " + ".join([point, *(f"{letter}*{v}" for letter, v in zip(_PARAMETERS, directions, strict=False))])

    def guide(self) -> str:
        return "a point, plus a parameter times a vector for any free variable, in the form (1, 2) + t(3, 4)"

    def show(self, value: Any) -> Any:
        letters = _PARAMETERS if len(value[1]) <= len(_PARAMETERS) else [f"t{i + 1}" for i in range(len(value[1]))]
        terms = [math("<t> <v>", t=Symbol(letter), v=v) for letter, v in zip(letters, value[1], strict=False)]
        return math("<sum>", sum=joined(math(" + "), [value[0], *terms]))
