"""Whole commands, as a user runs them."""

import shutil
import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from scripts.benchmarks.clock import WORKBOOK, Run, run, unit

ROOT = Path(__file__).parents[2]
rng = Random()


def start() -> Iterator[str]:
    yield f"import workbook    {run(sys.executable, '-c', 'import workbook', times=5)}"
    for arguments in (
        ["--help"],
        ["list"],
        ["problem", "svd", "--solution"],
        ["check", "least-squares", "A=[1 0; 1 1; 1 2]", "c=[6, 0, 0]", "w=[5, -3]"],
    ):
        yield f"workbook {arguments[0]:9} {run(WORKBOOK, *arguments, times=5)}"


def _sheet(seed: int, versions: int) -> Run:
    with TemporaryDirectory() as folder:
        return run(WORKBOOK, "sheet", "--questions", 10, "--seed", seed, "--versions", versions, "--out", folder)


def sheets() -> Iterator[str]:
    # The seed chooses the kinds, and some take longer to print than others.
    seeds = [rng.getrandbits(32) for _ in range(7)]
    costs = sorted((_sheet(seed, 120).cpu - _sheet(seed, 20).cpu) / 100 / unit() for seed in seeds)
    yield f"one more version: median {median(costs):.1f} units, {costs[0]:.1f} to {costs[-1]:.1f}"
    for versions in (1, 200, 2000):
        yield f"{versions:5} versions  {_sheet(seeds[0], versions)}"


def fit() -> Iterator[str]:
    with TemporaryDirectory() as folder:
        for rows in (10_000, 100_000):
            lines = [",".join("yabcdefghij"), *(",".join(str(rng.gauss()) for _ in range(11)) for _ in range(rows))]
            (table := Path(folder, "table.csv")).write_text("\n".join(lines), encoding="utf-8")
            yield f"{rows:6} rows, 10 features, 10 folds  {run(WORKBOOK, 'fit', table, '--target', 'y', '--folds', 10)}"


def site() -> Iterator[str]:
    shutil.rmtree(ROOT / ".cache", ignore_errors=True)
    for state in ("cold", "warm"):
        yield f"{state} build  {run(ROOT / 'scripts' / 'build')}"


def browser() -> Iterator[str]:
    from scripts.benchmarks.browser import measure

    run(ROOT / "scripts" / "build")
    for name, figure in measure(ROOT / "site").items():
        yield f"{name:55} {figure:8.2f}"
