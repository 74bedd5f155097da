import pytest

from workbook.cli import main


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    """Runs `workbook` in an empty folder, and returns its status, output and errors."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        status = main([str(x) for x in arguments])
        return status, *capsys.readouterr()

    return run
