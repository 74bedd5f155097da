"""All the solutions of a system: any one of them, plus a span."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, count
from typing import Any

from sympy import Matrix, Symbol

from workbook.algebra import from_columns, null_space, product
from workbook.answers.base import RIGHT, Answer, Finding, Reading, wrong
from workbook.answers.basis import Basis
from workbook.answers.measured import Strictness, at_typed_precision, measure
from workbook.answers.reading import Entry, read_general_solution
from workbook.text import counted, joined, math

_TOO_FEW = wrong("These are not all the solutions: add a parameter for each free variable.", "vectors-missed")


def _with_letters(directions: Sequence[Any]) -> Iterator[tuple[str, Any]]:
    return zip(chain("tsrqpuvh", (f"t{i}" for i in count(9))), directions, strict=False)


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
        if typed == self.length:
            return None
        return f"This has {counted(typed, 'entry', 'entries')}, but a solution has {self.length}."

    def compare(self, reading: Reading, value: Any, scale: float) -> Finding:
        point, directions = value
        if len(point) != len(reading.value[0]):
            return wrong("The number of entries is not right.")
        # The solution set is that of Nx = N·point, where the rows of N are perpendicular to every direction.
        N = from_columns(null_space(from_columns(directions, len(point)).T)).T

        def judge(strictness: Strictness) -> Finding:
            fixed, *moving = measure(reading.rows, strictness).columns()
            if N.rows and not fixed.solves(N, product(N, point)):
                return wrong("Your fixed point is not a solution.")
            if not all(v.lies_in(directions) for v in moving):
                return wrong("Moving along your directions leaves the set of solutions.")
            independent: list[Sequence[Entry]] = []
            for v in reading.rows[1:]:
                if measure([*independent, v], strictness).is_independent():
                    independent.append(v)
            return _TOO_FEW if len(independent) < len(directions) else RIGHT

        return at_typed_precision(reading.entries, judge)

    def spell(self, value: Any) -> str:
        point, *directions = (Basis(self.length).spell([v]) for v in (value[0], *value[1]))
        return " + ".join([point, *(f"{letter}*{v}" for letter, v in _with_letters(directions))])

    def guide(self) -> str:
        return "a point, plus a parameter times a vector for any free variable, in the form (1, 2) + t(3, 4)"

    def show(self, value: Any) -> Any:
        terms = [math("<t> <v>", t=Symbol(letter), v=v) for letter, v in _with_letters(value[1])]
        return math("<sum>", sum=joined(math(" + "), [value[0], *terms]))
