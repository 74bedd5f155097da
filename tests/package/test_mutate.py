"""The manual's command for mutation testing, on one small function."""

import os
import re
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.mark.slow
def test_mutate_counts_the_mutants_and_shows_those_that_survive(tmp_path):
    output = subprocess.check_output(
        [ROOT / "scripts/mutate", "algebra", "*.numbers.x_sign__*"],
        env=os.environ | {"TMPDIR": str(tmp_path)},
        encoding="utf-8",
    )
    *_, mutated, summary = output.splitlines()
    assert re.fullmatch(r"\d+ killed, 1 survived", summary)
    assert mutated.startswith("+") and ">= 0" in mutated  # no test can tell, because zero has been dealt with
    assert not list(tmp_path.glob("mutate-*"))
