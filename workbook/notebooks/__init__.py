"""One notebook for each topic, kept as jupytext percent files named NUMBER_topic.py."""

from pathlib import Path

import jupytext

from workbook.errors import InputError

KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}


def sources() -> dict[str, Path]:
    """Each notebook's source file, by topic slug, in the course's order."""
    paths = sorted(Path(__file__).parent.glob("[0-9]_*.py"))
    return {path.stem.partition("_")[2].replace("_", "-"): path for path in paths}


def as_ipynb(slug: str) -> str:
    """The topic's notebook as the text of an .ipynb file, not yet run. It is the same text every time."""
    notebook = jupytext.reads(sources()[slug].read_text(encoding="utf-8"), fmt="py:percent")
    notebook.metadata = {"kernelspec": KERNEL}
    for number, cell in enumerate(notebook.cells, start=1):
        cell.id = f"{slug}-{number}"
        cell.metadata.pop("lines_to_next_cell", None)
    return str(jupytext.writes(notebook, fmt="ipynb")) + "\n"


def write_all(folder: Path) -> dict[Path, bool]:
    """Writes the notebooks that the folder lacks, and tells for each notebook's path whether it was written."""
    paths = {slug: folder / source.with_suffix(".ipynb").name for slug, source in sources().items()}
    try:
        folder.mkdir(parents=True, exist_ok=True)
        return {path: _create(path, as_ipynb(slug)) for slug, path in paths.items()}
    except OSError as error:
        raise InputError(f"Cannot write to {folder}: {error.strerror}.") from None


def _create(path: Path, text: str) -> bool:
    try:
        stream = path.open("x", encoding="utf-8")
    except FileExistsError:
        return False
    try:
        with stream:
            stream.write(text)
    except BaseException:
        path.unlink()  # The next run would take half a notebook for the student's own copy.
        raise
    return True
