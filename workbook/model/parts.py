"""The parts of a problem, and what a kind says about marking them.

A function given here receives earlier parts by naming them as its parameters: `lambda AtA, Atc: solve(AtA, Atc)`. On
the true earlier values it gives the key, and on the student's it gives follow-through.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from types import FunctionType
from typing import Any

from workbook.answers import Answer, Measured
from workbook.text import Text


@dataclass(frozen=True, slots=True)
class Using:
    """A function of earlier parts whose names are only known at run time. It takes their values in order."""

    names: Sequence[str]
    function: Callable[..., Any]


def needs(rule: Any, skip: int = 0) -> Sequence[str]:
    """The earlier parts that a rule reads. A constant reads none, and nor does a parameter with a default."""
    if isinstance(rule, FunctionType):
        code = rule.__code__
        return code.co_varnames[skip : code.co_argcount - len(rule.__defaults__ or ())]
    return rule.names if isinstance(rule, Using) else ()


def apply(rule: Any, earlier: Mapping[str, Any], *first: Any) -> Any:
    if isinstance(rule, FunctionType | Using):
        function = rule.function if isinstance(rule, Using) else rule
        return function(*first, *[earlier[name] for name in needs(rule, len(first))])
    return rule


@dataclass(frozen=True, slots=True)
class Mistake:
    """A known wrong value. `advice` is one sentence, which does not give the answer.

    Numbers on which the mistake gives the right answer are not drawn, unless it is `incidental`: not what the kind is
    there to catch, or unavoidably harmless in some of its cases.
    """

    name: str
    advice: str
    value: Any
    incidental: bool = False


@dataclass(frozen=True, slots=True)
class Condition:
    """What any right value of a part satisfies. `holds` takes the answer, as a `Measured`, and then earlier parts.

    With `each_column` it is asked of every column, and `{nth}` in `failure` is the one that fails. With `pair` it takes
    the student's answer to that part as its second argument, and applies only when that answer earned marks.
    """

    holds: Callable[..., bool]
    failure: str
    _: KW_ONLY
    each_column: bool = False
    pair: str | None = None
    mistake: str | None = None


@dataclass(frozen=True, slots=True)
class Repair:
    """A known mistake among many right values: after `mend`, the answer meets the part's conditions, or these."""

    name: str
    advice: str
    mend: Callable[[Measured], Measured] = lambda typed: typed
    conditions: Sequence[Condition] = ()
    incidental: bool = False


@dataclass(frozen=True, slots=True)
class Part:
    """One thing to answer. `value` is a constant or a function of earlier parts; with conditions it is a sample.

    `advice` follows a wrong answer that is no known mistake. Mark as a `divisor` a number that later parts divide or
    multiply by: a wrong 1 there skips their work, so it earns no follow-through. `other_ways` are more functions
    of earlier parts that give the same key, where a student may have followed through by another route.
    `from_later` are conditions to meet in place of the usual ones, for a part that is often worked from a rounded
    answer to a later part. They apply when that `pair` is correct.
    """

    name: str
    prompt: Text
    answer: Answer
    value: Any
    mistakes: Sequence[Mistake | Repair] = ()
    _: KW_ONLY
    conditions: Sequence[Condition] = ()
    points: int = 1
    advice: str = ""
    divisor: bool = False
    other_ways: Sequence[Any] = ()
    from_later: Sequence[Condition] = ()

    @property
    def is_judged_by_conditions(self) -> bool:
        return any(condition.pair is None for condition in self.conditions)

    @property
    def has_alternatives(self) -> bool:
        """Whether answers other than the key are also right."""
        return self.is_judged_by_conditions or self.answer.has_alternatives


@dataclass(frozen=True, slots=True)
class Work:
    """What a kind makes of its givens. `steps` takes the keys by name, and runs only when the solution is wanted."""

    statement: Text
    parts: Sequence[Part]
    hints: Sequence[Text]
    steps: Callable[..., Iterable[Text]] | Using
