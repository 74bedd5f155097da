"""The notebooks run, their exercises can be answered, and a student's copy is safe."""

import ast
import errno
import re
from pathlib import Path

import nbformat
import pytest
from click.testing import CliRunner

import workbook
from scripts.site import notebooks
from workbook.cli.notebooks import command
from workbook.errors import InputError
from workbook.notebooks import as_ipynb, sources
from workbook.topics import TOPICS

each_notebook = pytest.mark.parametrize("slug", TOPICS)


def notebook(slug):
    return nbformat.reads(as_ipynb(slug), as_version=4)


def write(folder):
    return CliRunner().invoke(command, [str(folder)], catch_exceptions=False).output


def test_there_is_a_notebook_for_each_topic_in_order():
    assert list(sources()) == list(TOPICS)


@each_notebook
def test_prose_works_both_in_jupyter_and_on_the_site(slug):
    prose = "\n".join(cell.source for cell in notebook(slug).cells if cell.cell_type == "markdown")
    assert prose.startswith(f"# {TOPICS[slug].title}\n")
    assert "**Predict:**" in prose
    assert not re.search(r"^!!!|\]\((?!https://)", prose, re.MULTILINE)


@each_notebook
def test_exercises_ask_for_parts_that_every_draw_has(slug):
    code = [cell.source for cell in notebook(slug).cells if cell.cell_type == "code"]
    exercises = [(cell, code[i + 1]) for i, cell in enumerate(code) if cell.startswith("exercise = ")]
    assert len(exercises) >= 2
    for draw, check in exercises:
        kind, level = re.search(r'workbook\.problem\("(.+)", seed=\d+, level=(\d)\)', draw).groups()
        blanks = {blank.arg: blank.value.value for blank in ast.parse(check).body[0].value.keywords}
        for seed in range(8):
            problem = workbook.problem(kind, seed=seed, level=int(level))
            assert {mark.verdict for mark in problem.check(**blanks).values()} == {"unclear"}
            filled = problem.check(**{name: problem.key[name] for name in blanks})
            assert {mark.verdict for mark in filled.values()} == {"correct"}


@pytest.mark.slow
@each_notebook
def test_it_runs_without_warnings_and_describes_its_plots(slug, site_dir):
    uri = f"notebooks/{slug}.ipynb"
    executed = nbformat.read(notebooks.executed(slug, uri) / uri, as_version=4)  # The site's build has just run it.
    outputs = [(cell, output) for cell in executed.cells for output in cell.get("outputs", [])]
    assert not [output.text for _, output in outputs if "Warning" in output.get("text", "")]
    drawing = [cell for cell, output in outputs if "image/png" in output.get("data", {})]
    assert drawing
    assert drawing == [cell for cell in executed.cells if cell.metadata.get("alt")]


def test_the_command_writes_valid_notebooks_and_keeps_edited_ones(tmp_path):
    folder = tmp_path / "new" / "folder"
    assert write(folder).count("wrote") == len(TOPICS)
    for path in folder.iterdir():
        nbformat.validate(nbformat.read(path, as_version=4))

    edited, deleted = folder / "9_svd.ipynb", folder / "5_projection.ipynb"
    edited.write_text("my work", encoding="utf-8")
    deleted.unlink()
    assert write(folder).count("wrote") == 1
    assert edited.read_text(encoding="utf-8") == "my work"
    assert deleted.read_text(encoding="utf-8") == as_ipynb("projection")


def test_a_full_disk_leaves_no_half_notebook(tmp_path, monkeypatch):
    real_open = Path.open

    def fail(text):
        raise OSError(errno.ENOSPC, "No space left on device")

    def open_on_full_disk(path, *arguments, **options):
        stream = real_open(path, *arguments, **options)
        stream.write = fail
        return stream

    monkeypatch.setattr(Path, "open", open_on_full_disk)
    with pytest.raises(InputError, match="No space left"):
        write(tmp_path)
    assert not list(tmp_path.iterdir())
