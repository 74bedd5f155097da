"""The folder of a set. It changes only once the whole set is ready, and nothing in it is ever deleted."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from tempfile import mkdtemp

from workbook.errors import InputError

PARTS = ("papers", "keys")
EARLIER = "earlier"


def _require_free(folder: Path, overwrite: bool) -> None:
    for place in (folder.resolve(), *folder.resolve().parents):
        if place.name in ("docs", "site") and (place.parent / "mkdocs.yml").exists():
            raise InputError(f"{folder} is inside the site, where it would be published. Choose another folder.")
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder} is a file. --out needs a folder.")
    if not overwrite and (taken := [name for name in PARTS if (folder / name).exists()]):
        raise InputError(f"{folder / taken[0]} already exists. Choose another folder with --out, or add --overwrite.")


def _private(folder: Path) -> Path:
    """A folder that git ignores, in whatever repository it stands."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / ".gitignore").write_text("*\n", encoding="utf-8")
    return folder


@contextmanager
def staged(folder: Path, overwrite: bool) -> Iterator[Path]:
    """A place to write `papers` and `keys`, which move into `folder` if all goes well."""
    _require_free(folder, overwrite)
    is_new = not folder.exists()
    folder.mkdir(parents=True, exist_ok=True)
    stage = Path(mkdtemp(prefix=".unfinished-", dir=folder))
    try:
        for place in (stage, *(stage / name for name in PARTS)):
            _private(place)
        yield stage
        _require_free(folder, overwrite)
        _move_all([*_retirements(folder), *((stage / name, folder / name) for name in PARTS)])
    finally:
        shutil.rmtree(stage)
        if is_new and not any(folder.iterdir()):
            folder.rmdir()


def _retirements(folder: Path) -> list[tuple[Path, Path]]:
    """An old set may hold the only record of papers already sat, or files of the instructor's own, so it is kept."""
    old = [name for name in PARTS if (folder / name).exists()]
    if not old:
        return []
    shelf = _private(next(x for n in count(1) if not (x := folder / EARLIER / str(n)).exists()))
    return [(folder / name, shelf / name) for name in old]


def _move_all(moves: list[tuple[Path, Path]]) -> None:
    """All of the moves or none. One can fail on Windows, while a PDF in its folder is open."""
    done = []
    try:
        for source, target in moves:
            source.rename(target)
            done.append((source, target))
    except BaseException:
        for source, target in reversed(done):
            target.rename(source)
        raise
