"""The stored format of progress: a list of entries, each one thing that a student did.

An entry is never changed once it is written, so two lists merge by their union and nothing can be overwritten. The
browser keeps each entry under a key of its own, as a list of one.
"""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from typing import Any, NamedTuple

from workbook.errors import InputError
from workbook.model import LEVELS, Verdict

FORMAT = "linalg-workbook-progress"
VERSION = 1
MOST_CHARACTERS = 20_000_000
ACTIONS = ("hint", "check", "hand-in", "solution")


class LaterVersion(InputError):
    """Progress that a later release wrote."""


@dataclass(frozen=True)
class Entry:
    """Entries with the same `attempt` belong to one sitting of one problem.

    `points` has every part of the problem. `marks` has the `verdict`, `mistake` and `message` of each part that a check
    or a hand-in answered. `level` is None for a problem that was not drawn.
    """

    id: str
    attempt: str
    time: str
    action: str
    kind: str
    givens: dict[str, str]
    level: int | None
    points: dict[str, int]
    marks: dict[str, dict[str, Any]]

    @property
    def order(self) -> tuple[float, int]:
        return datetime.fromisoformat(self.time).timestamp(), ACTIONS.index(self.action)


def _is_sound(entry: Entry) -> bool:
    messages = [mark["message"] for mark in entry.marks.values()]
    mistakes = [mark["mistake"] for mark in entry.marks.values() if mark["mistake"] is not None]
    texts = [entry.id, entry.attempt, entry.kind, *entry.givens.values(), *messages, *mistakes]
    return (
        all(isinstance(text, str) for text in texts)
        and datetime.fromisoformat(entry.time).tzinfo is not None
        and entry.action in ACTIONS
        and entry.level in (None, *LEVELS)
        and all(type(points) is int and 0 < points < 1000 for points in entry.points.values())
        and len(entry.points) > 0
        and all(name in entry.points and mark["verdict"] in list(Verdict) for name, mark in entry.marks.items())
    )


def _entry(number: int, fields: Any) -> Entry:
    try:
        if _is_sound(entry := Entry(**fields)):
            return entry
    except (TypeError, ValueError, LookupError, AttributeError):
        pass
    raise InputError(f"Entry {number} of this progress file is damaged.")


def read_progress(text: str) -> list[Entry]:
    if len(text) > MOST_CHARACTERS:
        raise InputError(f"This is too large for a progress file: the limit is {MOST_CHARACTERS // 10**6} MB.")
    try:
        content = json.loads(text)
    except (ValueError, RecursionError):
        raise InputError("This is not a progress file, or it has been cut short.") from None
    if not isinstance(content, dict) or content.get("format") != FORMAT:
        raise InputError("This is not a progress file. Choose one that the Export button saved.")
    if isinstance(version := content.get("version"), int) and version > VERSION:
        raise LaterVersion("This progress is from a later release of the workbook. Reload the page to update.")
    if version != VERSION or not isinstance(content.get("entries"), list):
        raise InputError("This progress file is damaged.")
    return [_entry(number, fields) for number, fields in enumerate(content["entries"], 1)]


def write_progress(entries: Iterable[Entry]) -> str:
    return json.dumps({"format": FORMAT, "version": VERSION, "entries": list(map(vars, entries))})


class Store(NamedTuple):
    """What a browser holds: its entries in order of time, and the keys of the records that cannot be read."""

    entries: list[Entry]
    damaged: list[str]
    later: list[str]


# The whole store is sent with each request, and little of it is new.
_read_record = lru_cache(maxsize=20_000)(read_progress)


def read_store(records: Mapping[str, str]) -> Store:
    entries: dict[str, Entry] = {}
    damaged, later = [], []
    for key, text in records.items():
        try:
            entries |= {entry.id: entry for entry in _read_record(text)}
        except LaterVersion:
            later.append(key)
        except InputError:
            damaged.append(key)
    return Store(sorted(entries.values(), key=lambda entry: entry.order), damaged, later)
