"""Keeps the menu and the links true when a build leaves pages out."""

import fnmatch
import posixpath
import re
from collections.abc import Callable, Collection
from typing import Any

LINK = re.compile(r"\[(?P<text>[^\[\]]+)\]\((?P<path>[^()#\s]+)(#[^()\s]*)?\)(\{[^{}]*\})?")


def pruned(nav: list[Any], present: Collection[str]) -> list[Any]:
    """A MkDocs menu with its patterns expanded, and without its absent pages or the sections that this empties."""
    kept: list[Any] = []
    for entry in nav:
        title, target = next(iter(entry.items())) if isinstance(entry, dict) else (None, entry)
        if isinstance(target, list):
            if children := pruned(target, present):
                kept.append({title: children})
        elif "*" in target:
            kept += fnmatch.filter(present, target)
        elif target in present or "://" in target:
            kept.append(entry)
    return kept


def unlinked(markdown: str, page: str, is_left_out: Callable[[str], bool]) -> str:
    """The page's Markdown, with plain text in place of each link to a file that was left out on purpose."""

    def replace(link: re.Match[str]) -> str:
        target = posixpath.normpath(posixpath.join(posixpath.dirname(page), link["path"]))
        return link["text"] if is_left_out(target) else link[0]

    return LINK.sub(replace, markdown)
