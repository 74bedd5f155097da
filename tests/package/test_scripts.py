"""The manual's commands for contributors."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]

pytestmark = pytest.mark.slow


def output(*command):
    return subprocess.check_output(command, cwd=ROOT, encoding="utf-8")


def test_lock_writes_the_requirements_that_are_committed(tmp_path):
    (tmp_path / "scripts").mkdir()
    (tmp_path / ".venv").symlink_to(ROOT / ".venv")
    for name in ("scripts/lock", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path / name)
    committed = (ROOT / "requirements.txt").read_text(encoding="utf-8")
    (tmp_path / "requirements.txt").write_text(committed + "no-longer-needed==1.0\n", encoding="utf-8")
    output(tmp_path / "scripts/lock")
    assert (tmp_path / "requirements.txt").read_text(encoding="utf-8") == committed


def test_the_benchmark_reports_the_sections_named():
    report = output(ROOT / "scripts/benchmark", "start", "marking")
    assert re.findall(r"(?m)^(\w+)$", report) == ["start", "marking"]
    assert re.search(r"workbook check +[\d.]+ s .* \d+ MB", report)
    assert len(re.findall(r"math-verify [\d.]+; [\d.]+ times faster", report)) == 2


def test_the_fuzzer_counts_what_it_tried():
    # It takes a slow answer for a fault, so its verdict is left to test_fuzz.py, which turns the clock off.
    run = subprocess.run([sys.executable, "-m", "scripts.fuzz", "--seconds=0.1"], cwd=ROOT, capture_output=True)
    assert re.search(rb"(?m)^[1-9]\d* texts .*: \d+ faults$", run.stdout), run.stderr
