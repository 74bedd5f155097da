"""What can be checked of the figures without a browser."""

import json
import subprocess
from pathlib import Path

import pytest
from deno import find_deno_bin

from tests.figures.explorer import TOPICS

ROOT = Path(__file__).parents[2]


def run(*arguments):
    command = [find_deno_bin(), "run", "--allow-read", *arguments]
    return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


@pytest.mark.parametrize("name", TOPICS)
def test_no_state_shows_a_non_number(name):
    report = json.loads(run("tests/figures/wander.js", name))
    assert report["visited"] >= 4
    assert report["broken"] == []


def test_the_static_versions_are_up_to_date(tmp_path):
    def pages(folder):
        return {path.relative_to(folder): path.read_text(encoding="utf-8") for path in folder.glob("*/*.html")}

    run("--allow-write", "scripts/figures/render.js", tmp_path)
    assert len(pages(tmp_path)) == len(TOPICS) + len(set(TOPICS.values()))
    assert pages(ROOT / "docs/assets/figures") == pages(tmp_path), "Run scripts/figures/render.js, as its header says."
