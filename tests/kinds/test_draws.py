"""Drawn problems are varied, and the same wherever they are drawn."""

import os
import subprocess
import sys

import pytest

import workbook
from tests.kinds.test_own_givens import CORE

DRAW_ALL = """
import workbook
for kind in workbook.kinds():
    for level in 1, 2, 3:
        problem = workbook.problem(kind, seed=11, level=level)
        print(ascii((problem, problem.key, problem.solution)))
"""

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("kind", CORE)
def test_a_core_kind_is_varied(kind):
    assert len({workbook.problem(kind, seed=seed) for seed in range(1000)}) >= 900


def test_a_seed_gives_the_same_problem_in_any_process():
    first, second = (
        subprocess.check_output([sys.executable, "-c", DRAW_ALL], env=os.environ | {"PYTHONHASHSEED": salt})
        for salt in "12"
    )
    assert first.splitlines() == second.splitlines() and first.count(b"\n") > 100
