"""One notebook for each topic, kept as jupytext percent files named NUMBER_topic.py."""

from pathlib import Path

import jupytext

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
