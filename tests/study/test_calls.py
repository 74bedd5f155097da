"""What the pages ask of the package."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

import workbook
from workbook import browser
from workbook.study.sections import HEADINGS, section_of

FIT = {"kind": "least-squares", "givens": {"A": "[1 0; 1 1; 1 2]", "c": "[6, 0, 0]"}}
PAGES = Path(__file__).parents[2] / "docs/topics"


def call(name, **arguments):
    return json.loads(browser.call(name, json.dumps(arguments)))


@pytest.mark.parametrize("kind", workbook.kinds())
def test_a_link_opens_the_same_problem_and_its_key_is_previewed_and_marked(kind):
    view = call("draw", kind=kind, level=1, seed=1)
    assert call("follow", link=view["link"]) == view | {"level": None}
    named = {"kind": kind, "givens": view["givens"]}
    key = call("solution", **named)["key"]
    marks = call("check", **named, answers=key)
    for part in view["parts"]:
        mark = marks[part["name"]]
        assert mark["verdict"] == "correct"
        assert call("preview", **named, part=part["name"], answer=key[part["name"]]) == {"shown": mark["shown"]}


def test_each_kind_points_to_a_heading_of_its_own_topic():
    assert {kind for kinds in HEADINGS.values() for kind in kinds} <= set(workbook.kinds())
    for kind in workbook.kinds():
        section = section_of(kind)
        headings = re.findall(r"^##+ (.+)", (PAGES / f"{section['topic']}.md").read_text(encoding="utf-8"), re.M)
        assert section["title"] in headings or section["anchor"] == "what-to-know", kind


def test_a_grid_is_read_cell_by_cell_and_a_gap_is_unclear():
    marks = call("check", **FIT, answers={"AtA": [["3,0", "1 + 2"], ["3", "5"]], "w": [["5"], [" "]]})
    assert marks["AtA"]["verdict"] == "correct"
    assert (marks["w"]["verdict"], marks["w"]["message"]) == ("unclear", "Fill in every cell of the grid.")
    assert call("own", kind="inverse", givens={"A": [["1", ""]]}) == {"error": "A: Fill in every cell of the grid."}


@pytest.mark.parametrize(
    "grid, verdict",
    [
        ([["-2", "-1,5"], ["1", "0"], ["0", "1/2"]], "correct"),
        ([["-2", "1", "0"], ["-3", "0", "1"]], "unclear"),  # Its rows are a basis, but its columns are the vectors.
        ([["-2"], ["1"], ["0"]], "incorrect"),
        ([["-2", "1", "0"]], "unclear"),
    ],
)
def test_the_columns_of_a_basis_grid_are_its_vectors_whatever_its_shape(grid, verdict):
    named = {"kind": "four-subspaces", "givens": {"A": "[1 2 3; 2 4 6]"}}
    marks = call("check", **named, answers={"null_space": grid})
    assert marks["null_space"]["verdict"] == verdict
    assert call("score", questions=[named | {"answers": {"null_space": grid}}])["marks"] == [marks]
    assert call("preview", **named, part="null_space", answer=grid)["shown"].count("begin{bmatrix}") == len(grid[0])


def test_setting_and_checking_a_problem_send_nothing_of_its_key():
    named = {"kind": "inverse", "givens": {"A": "[101 7; 13 59]"}}
    sent = json.dumps([call("own", **named), call("check", **named, answers={"det": "1", "inverse": "[1 2; 3 4]"})])
    assert "5868" in str(call("solution", **named))
    assert "5868" not in sent


def test_exported_progress_imports_as_the_same_records():
    saved = (Path(__file__).parents[1] / "formats/progress-v1.json").read_text(encoding="utf-8")
    records = dict(enumerate(call("import_progress", records={}, text=saved)))
    assert call("import_progress", records=records | {2: "{"}, text=saved) == [records[2]]
    assert json.loads(call("export_progress", records=records | {"torn": "{"})) == json.loads(saved)


def test_the_front_end_needs_nothing_that_the_browser_lacks():
    code = "import sys, workbook.browser; print({'numpy', 'click', 'typst', 'msgspec'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout.strip() == "set()"
