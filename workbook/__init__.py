"""Problems in the linear algebra of data analysis, with marking that says what went wrong.

Everything is imported on first use, so that `workbook --help` loads no SymPy.
"""

from typing import TYPE_CHECKING, Any

from workbook.errors import InputError

if TYPE_CHECKING:
    from workbook.datasets import fit
    from workbook.model import Problem

__all__ = ["InputError", "fit", "kinds", "problem"]


def kinds() -> list[str]:
    """The name of every kind of problem, in the order of the topics."""
    from workbook.topics import topic_of_kinds

    return list(topic_of_kinds())


def problem(kind: str, /, seed: int | str | None = None, level: int = 2, **givens: object) -> "Problem":
    """A problem on your own givens, or one drawn from a seed at level 1, 2 or 3. With neither, a fresh one."""
    from secrets import randbits

    from workbook.topics import find_kind

    if givens and seed is not None:
        raise InputError("Give a seed or your own givens, not both.")
    found = find_kind(kind)
    return found.from_givens(givens) if givens else found.from_seed(randbits(64) if seed is None else seed, level)


def __getattr__(name: str) -> Any:
    if name == "fit":
        from workbook.datasets import fit

        return fit
    raise AttributeError(f"module 'workbook' has no attribute {name!r}")
