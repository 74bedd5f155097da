"""Timing: CPU time for calls, and wall time with peak memory for whole commands."""

import resource
import subprocess
import sys
import time
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from random import Random
from statistics import median
from typing import NamedTuple, TypeVar

from sympy import Matrix

T = TypeVar("T")
WORKBOOK = str(Path(sys.executable).with_name("workbook"))


def each(function: Callable[[T], object], inputs: Iterable[T]) -> list[float]:
    """The CPU seconds that each input takes."""
    seconds = []
    for item in inputs:
        start = time.process_time()
        function(item)
        seconds.append(time.process_time() - start)
    return seconds


@cache
def unit() -> float:
    """The median CPU seconds of SymPy's own least squares on fresh 4 × 3 systems, so that machines can be compared."""
    rng = Random()
    systems = [
        (Matrix(4, 3, lambda i, j: rng.randint(-9, 9)), Matrix(4, 1, lambda i, j: rng.randint(-9, 9)))
        for _ in range(200)
    ]
    return median(
        each(lambda system: system[0].solve_least_squares(system[1]), [x for x in systems if x[0].rank() == 3])
    )


def peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1 << (20 if sys.platform == "darwin" else 10))


class Run(NamedTuple):
    wall: float
    cpu: float
    megabytes: float  # the peak of the largest process

    def __str__(self) -> str:
        return f"{self.wall:7.2f} s  {self.cpu:7.2f} s of CPU  {self.megabytes:5.0f} MB"


def run(*command: object, times: int = 1) -> Run:
    """The run of a command with the median wall time."""
    runs = []
    for _ in range(times):
        # A child's peak memory starts at its parent's, so a small process stands between it and this process.
        measured = subprocess.run(
            [sys.executable, "-S", "-c", _MEASURE, *map(str, command)], capture_output=True, text=True
        )
        if measured.returncode:
            raise RuntimeError(f"{command} failed:\n{measured.stderr}")
        runs.append(Run(*map(float, measured.stdout.split())))
    return sorted(runs)[len(runs) // 2]


_MEASURE = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
megabytes = used.ru_maxrss / 2 ** (20 if sys.platform == "darwin" else 10)
print(time.perf_counter() - start, used.ru_utime + used.ru_stime, megabytes)
"""
