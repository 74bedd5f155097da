"""Runs mutmut on a copy of one folder, against that folder's own tests, and prints the mutants that survive."""

import ast
import contextlib
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from importlib import import_module
from pathlib import Path

import click

from tests.kinds.test_own_givens import CORE

ROOT = Path(__file__).resolve().parents[1]
MUTMUT = Path(sys.executable).with_name("mutmut")
# Where the core kinds keep the parts that other kinds also ask.
SHARED = ["_normal_equation", "_scores", "_parts", "_folds", "_columns", "_rounding", "_vector_parts"]
# Between them, these use what the core kinds leave unused in those files.
SHARERS = ["standardize-columns", "standardize-new-row", "score-predictions", "choose-model", "eigenvector-test"]
# The files to mutate, and pytest's arguments.
FOLDERS = {
    "algebra": (["algebra/*.py"], ["tests/algebra"]),
    "answers": (["answers/*.py"], ["tests/answers"]),
    "model": (
        ["model/*.py"],
        [
            *(f"tests/marking/test_{name}.py" for name in ["follow_through", "problems", "verdicts"]),
            "tests/kinds/test_core_marking.py",
            *["tests/formats/test_links.py", "-k", "not numpy_output and not saved_link"],
        ],
    ),
    "reading": (["answers/reading/*.py"], ["tests/reading", "--ignore=tests/reading/test_fuzz.py"]),
    "kinds": (
        [*(f"topics/*/{name.replace('-', '_')}.py" for name in CORE), *(f"topics/**/{name}.py" for name in SHARED)],
        [
            *["tests/marking/test_verdicts.py", "tests/marking/test_mistakes.py", "tests/kinds/test_own_givens.py"],
            "tests/kinds/test_core_marking.py",
            *(f"tests/kinds/test_contract.py::test_every_case_keeps_the_contract[{name}]" for name in CORE + SHARERS),
        ],
    ),
}
# These only reword a message, or make a call raise at once.
LEFT_OUT = ["string.wrap", "string.lower", "string.upper", "argument.keyword", "assignment"]

# A kind's draw and its worked steps decide no key and no verdict.
NO_KEYS = re.compile(r"(?m)^ *def (?:draw\w*|has_easy\w+|_with_whole_deviation|\w*steps?)\(.*:$")

# pytest starts anew for every mutant, so it does no more than it must.
QUICK_PYTEST = ["-m", "not slow", "--tb=no", "--assert=plain", "-p", "no:cacheprovider", "-p", "no:unraisableexception"]
# mutmut selects tests by id, and pytest escapes an id anew each time that it collects in one process.
CONFTEST = """
def pytest_make_parametrize_id(val, argname):
    return val if argname == "name" else argname
"""


def exposed(source: str) -> str:
    """The source in a form that mutmut sees into: it skips decorated functions, and a warm cache hides a mutant."""
    module = ast.parse(source)
    for call in ast.walk(module):
        if isinstance(call, ast.Call) and ast.unparse(call.func) == "zip":
            call.keywords = []  # `strict` only asserts, so its mutants would all survive
    for body in [module.body, *(node.body for node in module.body if isinstance(node, ast.ClassDef))]:
        for node in list(body):
            if isinstance(node, ast.FunctionDef) and node.decorator_list and node.args.args:
                decorator = ast.unparse(node.decorator_list.pop())
                if not re.match(r"(lru_)?cache\b", decorator):
                    body.insert(body.index(node) + 1, ast.parse(f"{node.name} = {decorator}({node.name})").body[0])
    return NO_KEYS.sub(r"\g<0>  # pragma: no mutate block", ast.unparse(module))


def prepare(copy: Path, folder: str) -> None:
    patterns, tests = FOLDERS[folder]
    for name in ("workbook", "tests", "docs/manual"):
        shutil.copytree(ROOT / name, copy / name, ignore=shutil.ignore_patterns("__pycache__"))
    files = [file for pattern in patterns for file in (copy / "workbook").glob(pattern)]
    for file in files:
        file.write_text(exposed(file.read_text(encoding="utf-8")), encoding="utf-8")
    (copy / "tests/conftest.py").write_text(CONFTEST, encoding="utf-8")
    settings = {
        "source_paths": ["workbook"],
        "only_mutate": [file.relative_to(copy).as_posix() for file in files],
        "also_copy": ["docs"],
        "pytest_add_cli_args_test_selection": tests,
        "pytest_add_cli_args": QUICK_PYTEST,
        "disable_mutation_types": LEFT_OUT,
        "timeout_multiplier": 10,
    }
    table = "\n[tool.mutmut]\n" + "".join(f"{name} = {value!r}\n" for name, value in settings.items())
    project = (ROOT / "pyproject.toml").read_text(encoding="utf-8")
    (copy / "pyproject.toml").write_text(project + table, encoding="utf-8")


def run(mutants: tuple[str, ...]) -> dict[str, str]:
    """What became of each mutant that was tried."""
    environment = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    subprocess.run([MUTMUT, "run", "--max-children=1", *mutants], env=environment, check=True)
    listing = subprocess.check_output([MUTMUT, "results", "--all=true"], encoding="utf-8")
    return {name: result for name, result in re.findall(r"(\S+): (.+)", listing) if result != "not checked"}


def report(results: dict[str, str]) -> None:
    for name, result in results.items():
        if result in ("survived", "no tests"):
            diff = import_module("mutmut.mutation.diff_apply").get_diff_for_mutant(name)
            click.echo("\n".join([name, *re.findall(r"(?m)^[-+] .*", diff)]))
    click.echo(", ".join(f"{count} {result}" for result, count in Counter(results.values()).most_common()))


@click.command()
@click.argument("folder", type=click.Choice(list(FOLDERS)))
@click.argument("mutants", nargs=-1)
@click.option("--keep", type=click.Path(path_type=Path), help="A new folder to leave the copy in, for `mutmut browse`.")
def main(folder: str, mutants: tuple[str, ...], keep: Path | None) -> None:
    with tempfile.TemporaryDirectory(prefix="mutate-") as scratch:
        copy = keep or Path(scratch)
        prepare(copy, folder)
        with contextlib.chdir(copy):
            report(run(mutants))


if __name__ == "__main__":
    main()
