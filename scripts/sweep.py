"""Holds every kind and level to the contract and its independent check, on many seeds.

    .venv/bin/python -m scripts.sweep [--seeds N] [--first N] [KIND...]

Each line gives the faults, the number of different problems, the largest numerator and denominator in a key, and the
share of yes among the answers to each yes-or-no part (an answer of none counts as no).
"""

import sys
import traceback
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from importlib import import_module
from itertools import product
from typing import Any

import click
from sympy import Basic, MatrixBase, Rational

import workbook
from workbook.answers import YesNo
from workbook.model import LEVELS, Problem


@dataclass
class Tally:
    name: str
    level: int
    faults: list[str] = field(default_factory=list)
    different: set[int] = field(default_factory=set)
    numerator: int = 0
    denominator: int = 1
    yes: dict[str, list[bool]] = field(default_factory=lambda: defaultdict(list))

    def count(self, problem: Problem) -> None:
        self.different.add(hash(problem))
        keys = problem.answers
        for x in _fractions(list(keys.values())):
            self.numerator, self.denominator = max(self.numerator, abs(x.p)), max(self.denominator, x.q)
        for part in problem.parts:
            if isinstance(part.answer, YesNo):
                self.yes[part.name].append(bool(keys[part.name]))
            elif getattr(part.answer, "or_none", False):
                self.yes[part.name].append(keys[part.name] is not None)

    def __str__(self) -> str:
        shares = "  ".join(f"{name} {sum(said) / len(said):.0%}" for name, said in self.yes.items())
        return (
            f"{self.name:30} L{self.level}  faults {len(self.faults):<4} different {len(self.different):<5} "
            f"largest {self.numerator:>6}/{self.denominator:<4} {shares}"
        ).rstrip() + "".join(f"\n{fault}" for fault in self.faults[:1])


def _fractions(value: Any) -> Iterator[Rational]:
    if isinstance(value, list | tuple | MatrixBase):
        for item in value:
            yield from _fractions(item)
    elif isinstance(value, Basic):
        yield from value.atoms(Rational)


def sweep(job: tuple[str, int, range]) -> Tally:
    name, level, seeds = job
    tally, contract = Tally(name, level), import_module("tests.kinds.contract")
    for seed in seeds:
        try:
            problem = workbook.problem(name, seed=seed, level=level)
            if hash(problem) not in tally.different:
                contract.check(problem)
            tally.count(problem)
        except Exception:
            tally.faults.append(f"seed {seed}: {traceback.format_exc(limit=-2)}")
    tally.yes = dict(tally.yes)
    return tally


@click.command(help=__doc__)
@click.argument("kinds", nargs=-1)
@click.option("--seeds", default=1000, help="How many seeds for each kind and level.")
@click.option("--first", default=0, help="The first seed.")
def main(kinds: tuple[str, ...], seeds: int, first: int) -> None:
    faults = 0
    with ProcessPoolExecutor() as pool:
        for tally in pool.map(sweep, product(kinds or workbook.kinds(), LEVELS, [range(first, first + seeds)])):
            click.echo(tally)
            faults += len(tally.faults)
    click.echo(f"{faults} faults")
    sys.exit(faults > 0)


if __name__ == "__main__":
    main()
