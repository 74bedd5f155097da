"""The registry. Each file in a topic's folder is one kind, unless its name starts with an underscore.

A kind is imported only when it is asked for, so listing names costs nothing and loads no SymPy.
"""

import pkgutil
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from workbook.errors import InputError, unknown

if TYPE_CHECKING:
    from workbook.model import Kind


class Topic(NamedTuple):
    title: str
    tested: bool


TOPICS = {
    "matrix-basics": Topic("Matrix basics", False),
    "gradient-descent": Topic("The hypothesis function and gradient descent", False),
    "diagonalization": Topic("Diagonalizable matrices", True),
    "standardization": Topic("Standardization", True),
    "projection": Topic("Projection", True),
    "regression": Topic("Linear regression and the normal equation", True),
    "rms-error": Topic("RMS error", True),
    "cross-validation": Topic("Cross-validation", True),
    "svd": Topic("The SVD and the four subspaces", True),
}


@cache
def topic_of_kinds() -> dict[str, str]:
    """Every kind's name, with its topic, in the order of the topics."""
    return {
        module.name.replace("_", "-"): topic
        for topic in TOPICS
        for module in pkgutil.iter_modules(import_module(f"{__name__}.{topic.replace('-', '_')}").__path__)
        if not module.name.startswith("_")
    }


def find_kind(name: str) -> "Kind":
    wanted = str(name).strip().lower().replace("_", "-")
    if wanted not in topic_of_kinds():
        raise InputError(unknown("kind of problem", name, topic_of_kinds(), "`workbook list` names them all."))
    found: Kind = import_module(f"{__name__}.{topic_of_kinds()[wanted]}.{wanted}".replace("-", "_")).work
    return found


def all_kinds(topic: str | None = None) -> list["Kind"]:
    return [find_kind(name) for name, its_topic in topic_of_kinds().items() if topic in (None, its_topic)]


def scope(kind: "Kind") -> str:
    """`test`, `background` or `extension`. Only the first is in default practice, mock exams and sheets."""
    return "extension" if kind.extension else "test" if TOPICS[kind.topic].tested else "background"
