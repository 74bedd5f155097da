"""The package stands on its own, away from the checkout."""

import subprocess
import sys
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

    # The notebook extra is only resolved, since installing JupyterLab would take longer than all of the above.
    assert "jupyterlab" in install(installed, "--dry-run", f"{next(installed.glob('*.whl'))}[notebook]")
