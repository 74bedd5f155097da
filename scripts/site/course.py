"""What one copy of the site shows."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import Any

from workbook.errors import InputError, unknown
from workbook.topics import TOPICS


@dataclass(frozen=True)
class Course:
    name: str
    topics: tuple[str, ...]
    seed: int
    url: str | None = None
    quick: bool = False

    @classmethod
    def from_config(cls, config: Mapping[str, Any]) -> "Course":
        """From the block at the top of mkdocs.yml. The topics keep the order in which they build on each other."""
        extra = config["extra"]
        for topic in (chosen := extra.get("topics") or []):
            if topic not in TOPICS:
                raise InputError("mkdocs.yml: " + unknown("topic", topic, TOPICS))
        if not chosen:
            raise InputError("mkdocs.yml: list at least one topic under extra.topics.")
        topics = tuple(topic for topic in TOPICS if topic in chosen)
        return cls(config["site_name"], topics, extra["seed"], config.get("site_url"), bool(extra["quick"]))

    @property
    def tested(self) -> list[str]:
        return [topic for topic in self.topics if TOPICS[topic].tested]

    @property
    def background(self) -> list[str]:
        return [topic for topic in self.topics if not TOPICS[topic].tested]

    def leaves_out(self, uri: str) -> bool:
        """Whether a file belongs to a hidden topic, or is one that a quick build skips."""
        path = PurePosixPath(uri)
        if self.quick and path.suffix in (".ipynb", ".pdf"):
            return True
        return path.stem in TOPICS and path.stem not in self.topics
