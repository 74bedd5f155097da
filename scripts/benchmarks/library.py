"""Drawing, solving and marking, on fresh random input each run."""

from collections.abc import Callable, Iterator
from importlib import import_module
from random import Random
from statistics import mean, median
from typing import Any

from sympy import Matrix, Rational, latex, sqrt

import workbook
from scripts.benchmarks.clock import each, unit
from workbook.answers import MOST_ROWS
from workbook.model import LEVELS, Problem

rng = Random()
SEEDS = 60
CORE = "inverse diagonalize standardize project projection-matrix least-squares rms k-fold svd four-subspaces"


def _drawn(name: str, level: int) -> Problem:
    problem = workbook.problem(name, level=level)
    _ = problem.key, problem._repr_html_()
    return problem


def _units(name: str, level: int) -> list[float]:
    """The mean cost of a draw with its key and statement, of its solution, and of marking all its parts."""
    problems = [_drawn(name, level) for _ in range(10)]  # templates are converted once
    _ = problems[0].solution._repr_html_(), problems[0].check(**problems[0].key)
    draws = each(lambda _: problems.append(_drawn(name, level)), range(SEEDS))
    solutions = each(lambda problem: problem.solution._repr_html_(), problems[-20:])
    marks = each(lambda pair: pair[0].check(**pair[1]), [(problem, problem.key) for problem in problems[-20:]])
    return [mean(seconds) / unit() for seconds in (draws, solutions, marks)]


def kinds() -> Iterator[str]:
    yield f"{'units at levels 1, 2, 3':30} {'draw':18} {'solution':18} marking"
    table = {}
    for name in workbook.kinds():
        table[name] = list(zip(*(_units(name, level) for level in LEVELS), strict=True))
        yield f"{name:30} " + "     ".join(" ".join(f"{x:4.2f}" for x in levels) for levels in table[name])
    for i, work in enumerate(("draw", "solution", "marking")):
        slowest = max(table, key=lambda name: max(table[name][i]))
        medians = ", ".join(f"{median(row[i][level - 1] for row in table.values()):.2f}" for level in LEVELS)
        yield f"{work}: median kind {medians} units; slowest {slowest}, {max(table[slowest][i]):.2f}"


def _root() -> tuple[Problem, str, Any, str, str]:
    a, b = rng.randint(1, 999), rng.choice((2, 3, 5, 6, 7, 10, 11, 13, 14, 15))
    key = a / sqrt(b)
    return (
        workbook.problem("standardize", u=[key - 1, key + 1]),
        "mean",
        key,
        f"{a}/sqrt({b})",
        rf"$\frac{{{a}}}{{\sqrt{{{b}}}}}$",
    )


def _fractions() -> tuple[Problem, str, Any, str, str]:
    key = Matrix(3, 3, lambda i, j: Rational(rng.randint(1, 30) + 1000 * (i == j), rng.randint(2, 30)))
    problem = workbook.problem("inverse", A=key.inv())
    return problem, "inverse", key, problem.key["inverse"], f"${latex(key, mat_str='pmatrix', mat_delim='')}$"


def _side_by_side(make: Callable[[], tuple[Problem, str, Any, str, str]]) -> str:
    """Each marker gets the key ready made, and the answer in its own notation. Both must accept it."""
    peer = import_module("math_verify")
    ours, theirs = [], []
    for problem, part, key, typed, in_latex in [make() for _ in range(200)]:
        accepted: list[bool] = []
        ours += each(lambda _: accepted.append(problem.check(**{part: typed})[part].earns_marks), [0])  # noqa: B023
        theirs += each(lambda _: accepted.append(peer.verify(key, peer.parse(in_latex))), [0])  # noqa: B023
        assert all(accepted), typed
    our_units, their_units = median(ours) / unit(), median(theirs) / unit()
    return f"{our_units:.3f} units; math-verify {their_units:.2f}; {their_units / our_units:.1f} times faster"


def marking() -> Iterator[str]:
    yield f"a/sqrt(b):           {_side_by_side(_root)}"
    yield f"3 × 3 of fractions:  {_side_by_side(_fractions)}"


def own_givens() -> Iterator[str]:
    entries: dict[str, Callable[[], Any]] = {
        "whole": lambda: rng.randint(-99, 99),
        "17 digits": rng.random,
        "roots": lambda: sqrt(rng.randint(1, 20)),
    }
    yield f"seconds for the key and solution at the size limit, with entries: {', '.join(entries)}"
    for name in CORE.split():
        seconds = each(_solve, [(name, _largest_givens(name, entry)) for entry in entries.values()])
        yield f"{name:20} " + "  ".join(f"{x:5.2f}" for x in seconds)


def _solve(job: tuple[str, dict[str, Any]]) -> tuple[object, object]:
    problem = workbook.problem(job[0], **job[1])
    return problem.key, problem.solution._repr_html_()


def _largest_givens(name: str, entry: Callable[[], Any]) -> dict[str, Any]:
    declared = workbook.problem(name).kind.givens
    A = [[entry() for _ in range(8)] for _ in range(getattr(declared.get("A"), "rows", 1))]
    if name == "diagonalize":  # symmetric, so that there are eigenvectors to find
        A = [[A[min(i, j)][max(i, j)] for j in range(8)] for i in range(8)]
    column = [entry() for _ in range(MOST_ROWS)]
    givens = {"A": A, "c": column, "u": column, "folds": list(range(MOST_ROWS))}
    return {given: value for given, value in givens.items() if given in declared}
