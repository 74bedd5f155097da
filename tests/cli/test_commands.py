"""The commands that draw, solve and check."""

import json
import re
import subprocess
import sys

import pytest

import workbook
from workbook.cli import main

LINE = ["least-squares", "A=[1 0; 1 1; 1 2]", "c=[6, 0, 0]"]


@pytest.fixture
def run(capsys):
    def run(*arguments):
        status = main(list(arguments))
        return status, *capsys.readouterr()

    return run


def test_list_names_every_kind(run):
    assert set(workbook.kinds()) <= set(run("list")[1].split())
    listed = {kind["name"]: kind for kind in json.loads(run("list", "--json")[1])}
    assert list(listed) == workbook.kinds()
    assert (listed["svd"]["scope"], listed["inverse"]["scope"]) == ("test", "background")


def test_the_seed_that_is_printed_draws_the_problem_again(run):
    first = run("problem", "svd")[1]
    assert run("problem", "svd", "--seed", re.search(r"seed (\d+)", first)[1])[1] == first


def test_the_key_is_printed_only_when_asked_for(run):
    drawn = ["problem", "project", "--seed", "3", "--level", "1", "--json"]
    assert not {"key", "solution", "hints"} & set(json.loads(run(*drawn)[1]))
    assert json.loads(run(*drawn, "--solution")[1])["key"] == workbook.problem("project", seed=3, level=1).key
    assert "[5, -3]" not in run("solve", *LINE, "--hints")[1]
    assert "w = [5, -3]" in run("solve", *LINE)[1]


@pytest.mark.parametrize(
    ("answers", "status", "verdicts"),
    [
        (["w=(5, -3)"], 0, ["correct"]),
        (["w=(5, 3)"], 1, ["incorrect"]),
        (["w=(5, "], 3, ["unclear"]),
        (["Atc=[6 6]", "w=[2 0]"], 1, ["incorrect", "follow-through"]),
        (["Atc=six", "w=[2 0]"], 1, ["unclear", "incorrect"]),
    ],
)
def test_the_status_of_check(run, answers, status, verdicts):
    found, printed, _ = run("check", *LINE, *answers, "--json")
    assert (found, [mark["verdict"] for mark in json.loads(printed).values()]) == (status, verdicts)


def test_a_drawn_problem_is_checked_at_its_level(run):
    key = workbook.problem("inverse", seed=5, level=3).key["inverse"]
    assert run("check", "inverse", "--seed", "5", "--level", "3", f"inverse={key}")[0] == 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["problem", "least-sqares"], "Did you mean least-squares?"),
        (["chek"], "Did you mean check?"),
        (["problem", "svd", "--level", "4"], "--level"),
        (["problem", "svd", "--seed", "x"], "--seed"),
        (["solve", "inverse"], "needs A"),
        (["solve", "inverse", "a=[1]"], "Did you mean A?"),
        (["solve", "inverse", "A=[1", "2]"], "Quote a value"),
        (["solve", "inverse", "A=[1 2 3]"], "square"),
        (["solve", "inverse", "A=1", "A=2"], "twice"),
        (["check", "inverse", "det=1"], "Say which problem"),
        (["check", "inverse", "--seed", "1", "A=[1]", "det=1"], "not both"),
        (["check", "inverse", "--seed", "1"], "det, inverse"),
        (["check", "inverse", "--seed", "1", "determinant=1"], "not a part"),
    ],
)
def test_bad_usage_gets_one_line(run, arguments, cause):
    status, printed, error = run(*arguments)
    assert (status, printed, error.count("\n")) == (2, "", 1)
    assert cause in error


def test_a_tilde_is_the_home_folder_or_else_part_of_a_name(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    (tmp_path / "~$data.csv").write_text("x,y\n0,1\n1,3\n", encoding="utf-8")
    for file in ("~$data.csv", "~/~$data.csv"):
        assert json.loads(run("fit", file, "--target", "y", "--json")[1])["weights"] == [1, 2]
    assert "must end in" in run("fit", "~$data.csv", "--target", "y", "--plot", "~plot")[2]
    for file in ("~quiz.toml", "~/quiz.toml"):
        run("blueprint", "quiz", file)
    assert {path.name for path in tmp_path.glob("*.toml")} == {"~quiz.toml", "quiz.toml"}


def test_help_loads_no_mathematics():
    code = "import sys; from workbook.cli import main; main(['--help']); print(*sys.modules)"
    printed = subprocess.run([sys.executable, "-c", code], capture_output=True, encoding="utf-8", check=True).stdout
    assert "Commands:" in printed and not {"sympy", "numpy", "typst", "lark"} & set(printed.split())


def test_output_is_utf8_whatever_the_locale(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    done = subprocess.run([sys.executable, "-m", "workbook", "solve", *LINE], capture_output=True, check=True)
    assert "Aᵀ" in done.stdout.decode("utf-8")
