"""A kind of problem: `draw` chooses givens, and `work` solves any valid ones."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from sympy import Expr, MatrixBase

from workbook.algebra import entries, equal, from_columns, is_simple, rank
from workbook.answers import Basis, Choices, Given, Values
from workbook.answers.base import exact_reading
from workbook.answers.givens import REQUIRED
from workbook.errors import InputError, unknown
from workbook.model.judging import UNDEFINED, Judge
from workbook.model.parts import Mistake, Part, Repair, Work
from workbook.model.problem import Problem

LEVELS = (1, 2, 3)
LARGEST_DENOMINATOR = 100
LARGEST_RADICAND = 200
MOST_DRAWS = 10_000

Case = Mapping[str, Any]
Givens = dict[str, Any]


@dataclass(frozen=True)
class Kind:
    """Declared with `@kind`; its name and topic are those of its file and folder.

    `levels` lists the equally likely cases of each level. A case holds the keyword arguments of `draw`, and fixes all
    that makes a problem easier or harder: its shape, rank and special case. `draw` returns None to be called again.
    """

    name: str
    topic: str
    work: Callable[..., Work]
    title: str
    teaches: str
    asks: Sequence[str]
    minutes: int
    givens: Mapping[str, Given]
    levels: Mapping[int, Sequence[Case]]
    draw: Callable[..., Givens | None]
    extension: bool = False

    def from_givens(self, givens: Mapping[str, object]) -> Problem:
        for name in givens:
            if name not in self.givens:
                raise InputError(unknown(f"given of {self.name}", name, self.givens))
        read = {}
        for name, given in self.givens.items():
            if givens.get(name) is not None:
                read[name] = given.read(name, givens[name])
            elif given.default is REQUIRED:
                raise InputError(f"{self.name} needs {name}: {given.label}.")
        return self._problem(read)

    def from_seed(self, seed: int | str, level: int = 2, case: Case | None = None) -> Problem:
        """The same problem in any process. Problems drawn with the same `case` are equally hard."""
        if level not in LEVELS:
            raise InputError(f"The level must be 1, 2 or 3, not {level!r}.")
        rng = Random(f"{self.name}/{level}/{seed}")
        # The case is chosen once, so that rejections do not make the awkward cases rare.
        case = rng.choice(self.levels[level]) if case is None else case
        for _ in range(MOST_DRAWS):
            givens = self.draw(rng, **case)
            if givens is not None and _is_fit_to_set(problem := self._problem(givens), level):
                return problem
        raise RuntimeError(f"{self.name} found no numbers for {case} in {MOST_DRAWS} draws")

    def _problem(self, givens: Givens) -> Problem:
        return Problem(self, {name: givens.get(name, given.default) for name, given in self.givens.items()})


def kind(**declared: Any) -> Callable[[Callable[..., Work]], Kind]:
    """Turns the `work` function of `workbook/topics/TOPIC/NAME.py` into a `Kind`, with these fields."""

    def declare(work: Callable[..., Work]) -> Kind:
        topic, name = work.__module__.replace("_", "-").split(".")[-2:]
        return Kind(name, topic, work, **declared)

    return declare


def _is_fit_to_set(problem: Problem, level: int) -> bool:
    """Whether the answers are hand-sized, and none of them is also the result of a known mistake."""
    keys = problem.true_values
    return all(_is_hand_sized(key, level) for key in keys.values()) and not any(
        _is_harmless(mistake, part, problem)
        for part in problem.parts
        for mistake in part.mistakes
        if not mistake.incidental
    )


def _is_harmless(mistake: Mistake | Repair, part: Part, problem: Problem) -> bool:
    """Whether making this mistake gives a right answer."""
    keys = problem.true_values
    if isinstance(mistake, Mistake):
        return _is_same(part, keys.mistaken(mistake), keys[part.name])
    readings = {x.name: exact_reading(keys[x.name]) for x in problem.parts if x.conditions}
    return Judge(part, readings[part.name], readings, scale=1.0).shows(mistake, keys)


def _is_hand_sized(value: Any, level: int) -> bool:
    if isinstance(value, MatrixBase | list):
        return all(_is_hand_sized(x, level) for x in (value if isinstance(value, list) else entries(value)))
    if not isinstance(value, Expr) or not is_simple(value):
        return True
    if value.is_Rational:
        return bool(value.q <= LARGEST_DENOMINATOR)
    coefficient, radical = value.as_coeff_Mul()
    return bool(level > 1 and coefficient.q <= LARGEST_DENOMINATOR and radical.base.p <= LARGEST_RADICAND)


def _is_same(part: Part, value: Any, key: Any) -> bool:
    if value is UNDEFINED or value is None or key is None:
        return value is key
    if isinstance(part.answer, Basis):
        same_shape = [v.shape for v in value] == [v.shape for v in key]
        return same_shape and (not key or rank(from_columns(value + key)) == len(key))
    if isinstance(part.answer, Values | Choices):
        return len(value) == len(key) and all(value.count(x) == key.count(x) for x in key)
    return equal(value, key) if isinstance(key, MatrixBase) or getattr(key, "is_number", False) else bool(value == key)
