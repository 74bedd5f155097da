"""Keeps the menu and the links true when a build leaves pages out."""

from collections.abc import Container
from typing import Any


def pruned(nav: list[Any], present: Container[str]) -> list[Any]:
    """A MkDocs menu without its absent pages, or the sections that this empties."""
    kept: list[Any] = []
    for entry in nav:
        title, target = next(iter(entry.items())) if isinstance(entry, dict) else (None, entry)
        if isinstance(target, list):
            if children := pruned(target, present):
                kept.append({title: children})
        elif target in present or "://" in target:
            kept.append(entry)
    return kept
