"""The package stands on its own, away from the checkout."""

import json
import os
import re
import shutil
import subprocess
import sys
import time
from contextlib import closing, suppress
from http.client import HTTPConnection
from pathlib import Path

import pytest
from pypdf import PdfReader

import workbook

ROOT = Path(__file__).parents[2]
UV = Path(sys.executable).with_name("uv")

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """A folder that holds the wheel, and a new environment with it and only its own dependencies."""
    folder = tmp_path_factory.mktemp("elsewhere")
    run(folder, UV, "build", "--wheel", "--out-dir", folder, ROOT)
    run(folder, UV, "venv", "--python", sys.executable)
    install(folder, next(folder.glob("*.whl")))
    return folder


def run(folder, *command):
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
    assert not done.returncode, done.stderr
    return done.stdout + done.stderr


def install(folder, *arguments):
    return run(folder, UV, "pip", "install", "--python", ".venv", "--constraint", ROOT / "requirements.txt", *arguments)


def test_every_command_works_on_the_plain_install(installed):
    def command(*arguments):
        return run(installed, installed / ".venv/bin/workbook", *arguments)

    command("sheet", "--out", "exam")
    pdfs = list((installed / "exam").rglob("*.pdf"))
    assert len(pdfs) >= 2 and all(PdfReader(pdf).pages[0].extract_text() for pdf in pdfs)

    assert set(workbook.kinds()) <= set(command("list").split())
    assert "w = [5, -3]" in command("solve", "least-squares", "A=[1 0; 1 1; 1 2]", "c=[6 0 0]")
    assert "✓ correct" in command("check", "inverse", "A=[1 2; 3 4]", "det=-2")

    command("notebooks", "notebooks")
    assert len(list((installed / "notebooks").glob("*.ipynb"))) == 9

    (installed / "table.csv").write_text("x,y\n0,6\n1,0\n2,0\n", encoding="utf-8")
    command("fit", "table.csv", "--target", "y", "--plot", "fit.png")
    assert (installed / "fit.png").read_bytes().startswith(b"\x89PNG")


def test_an_install_from_a_git_address_opens_the_notebooks_in_jupyterlab(tmp_path):
    repository = tmp_path / "repository"
    shutil.copytree(ROOT / "workbook", repository / "workbook", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, repository)
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    for arguments in (["init"], ["add", "."], ["commit", "--no-verify", "--message=Copy the package"]):
        run(repository, *git, *arguments)
    run(tmp_path, UV, "venv", "--python", sys.executable)
    install(tmp_path, f"linalg-workbook[notebook] @ git+{repository.as_uri()}")
    run(tmp_path, ".venv/bin/workbook", "notebooks", "my-notebooks")

    lab = [".venv/bin/jupyter", "lab", "my-notebooks", "--no-browser", "--allow-root", "--ip=127.0.0.1"]
    settings = os.environ | {"HOME": str(tmp_path)}
    with subprocess.Popen(lab, cwd=tmp_path, env=settings, stderr=subprocess.PIPE, encoding="utf-8") as server:
        try:
            address = next(found for line in server.stderr if (found := re.search(r"http://(\S+)/lab(\?\S+)", line)))
            files = json_once_listening(server, address[1], f"/api/contents{address[2]}")["content"]
            assert [file["type"] for file in files] == ["notebook"] * 9
        finally:
            server.kill()


def json_once_listening(server, host, path):
    """JupyterLab prints its address a moment before it listens there."""
    while server.poll() is None:
        with suppress(ConnectionRefusedError), closing(HTTPConnection(host)) as connection:
            connection.request("GET", path)
            return json.load(connection.getresponse())
        time.sleep(0.05)
    pytest.fail(server.stderr.read())
