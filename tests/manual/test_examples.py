"""The manual's examples work as shown. Each page runs from top to bottom in a folder of its own."""

import doctest
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

import pytest

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs/manual").glob("*.md"))]
BLOCK = re.compile(r'^ *```(\w*)(?: title="(.+?)")?\n(.*?)^ *```$', re.DOTALL | re.MULTILINE)
LOOSELY = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
# These pages work inside a checkout, so they get a copy of one.
IN_CHECKOUT = {"adding-a-kind"}
# An `sh` block sets a machine up. Each of its commands is listed here, with what runs it.
SET_UP = {
    "scripts/test": ".ci/run",
    "scripts/build": "tests/conftest.py",
    "scripts/serve": "tests/package/test_serve.py",
    "python -m pip install .": "tests/package/test_wheel.py",
    'python -m pip install ".[notebook]"': "tests/package/test_wheel.py",
    ".venv/bin/python -m scripts.site --seed 2 --out ../seed-2": "tests/site/test_other_courses.py",
}


def blocks(page):
    return [(language, title, dedent(body)) for language, title, body in BLOCK.findall(page.read_text("utf-8"))]


def run_console(block):
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    for command, shown in re.findall(r"(?m)^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", block):
        done = subprocess.run(["bash", "-c", command], env=environment, capture_output=True, encoding="utf-8")
        printed = done.stdout + done.stderr
        # A command may fail only where the page shows the wrong answer or the error.
        assert not done.returncode or re.search("incorrect|unclear|Error", shown), f"{command}\n{printed}"
        assert not shown.strip() or doctest.OutputChecker().check_output(shown, printed, LOOSELY), (
            f"{command}\n{printed}"
        )


def run_pycon(block, names, page):
    test = doctest.DocTestParser().get_doctest(block, names, page.name, str(page), 0)
    assert not doctest.DocTestRunner(optionflags=LOOSELY).run(test, clear_globs=False).failed
    names.update(test.globs)


@pytest.mark.slow
@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if {"console", "pycon"} & {block[0] for block in blocks(page)}],
    ids=lambda p: p.stem,
)
def test_a_page_works_as_shown(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    if page.stem in IN_CHECKOUT:
        for folder in ("workbook", "tests", "scripts"):
            shutil.copytree(ROOT / folder, folder)
        shutil.copy(ROOT / "pyproject.toml", tmp_path)
    names = {}
    for language, title, body in blocks(page):
        if title:
            with Path(title).open("a", encoding="utf-8") as file:
                file.write(body)
        elif language == "console":
            run_console(body)
        elif language == "pycon":
            run_pycon(body, names, page)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_no_example_goes_unrun(page):
    for language, title, body in blocks(page):
        assert title or language in ("console", "pycon", "sh", "text"), body
        if language == "sh":
            for line in body.splitlines():
                assert (ROOT / SET_UP[line.partition("#")[0].strip()]).exists()
