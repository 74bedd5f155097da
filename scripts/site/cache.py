"""Keeps slow build products between builds, and never past a change in what made them."""

import hashlib
import shutil
import tempfile
import time
from collections.abc import Callable, Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CACHE = ROOT / ".cache" / "site"
KEPT_SECONDS = 24 * 3600
SOURCES = ("workbook/**/*", "scripts/site/**/*", "requirements.txt", "deno.lock")


def files_in(root: Path, *patterns: str) -> list[Path]:
    found = {path for pattern in patterns for path in root.glob(pattern)}
    return sorted(path for path in found if path.is_file() and "__pycache__" not in path.relative_to(root).parts)


def fingerprint(root: Path, *patterns: str) -> str:
    """A digest of the names and contents of the files that match."""
    digest = hashlib.sha256()
    for path in files_in(root, *patterns):
        digest.update(path.relative_to(root).as_posix().encode() + hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()[:12]


def cached(name: str, fill: Callable[[Path], object], sources: Iterable[str] = SOURCES) -> Path:
    """A folder that `fill` has written, now or in an earlier build from the same sources.

    The name must hold every other input, such as a seed. A folder appears whole or not at all, so builds may overlap.
    """
    folder = CACHE / f"{name}-{fingerprint(ROOT, *sources)}"
    if not folder.is_dir():
        CACHE.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            draft = Path(scratch) / name
            draft.mkdir()
            fill(draft)
            try:
                draft.rename(folder)
            except OSError:
                if not folder.is_dir():  # Otherwise another build finished first.
                    raise
    folder.touch()
    return folder


def forget_unused() -> None:
    for folder in CACHE.glob("*"):
        if time.time() - folder.stat().st_mtime > KEPT_SECONDS:
            shutil.rmtree(folder, ignore_errors=True)
