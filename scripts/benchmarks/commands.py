"""Whole commands, as a user runs them."""

import shutil
import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from scripts.benchmarks.clock import WORKBOOK, run, unit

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


def sheets() -> Iterator[str]:
    with TemporaryDirectory() as folder:
        # One seed for all the runs, because it chooses the kinds.
        runs, sheet = {}, [WORKBOOK, "sheet", "--questions", 10, "--seed", rng.getrandbits(32)]
        for count in (1, 200, 2000):
            runs[count] = run(*sheet, "--versions", count, "--out", Path(folder, str(count)))
            yield f"{count:5} versions  {runs[count]}"
    yield f"one more version: {(runs[2000].cpu - runs[200].cpu) / 1800 / unit():.1f} units"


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
