"""The order of a question's options. It is a given, so that a link shows the letters that were drawn."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import TypeVar

from workbook.answers import OptionsGiven

Wording = TypeVar("Wording")


def order_given(names: Iterable[str]) -> OptionsGiven:
    options = tuple(names)
    return OptionsGiven("the order in which the options are listed", options, default=options)


def shuffled(rng: Random, names: Iterable[str]) -> tuple[str, ...]:
    options = list(names)
    return tuple(rng.sample(options, len(options)))


def arranged(options: Mapping[str, Wording], order: Sequence[str]) -> dict[str, Wording]:
    """All the options, starting with those in `order`. None is dropped, since it might be the right one."""
    return {name: options[name] for name in (*order, *options) if name in options}
