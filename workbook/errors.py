"""The one error that users are meant to see."""

from collections.abc import Iterable
from difflib import get_close_matches

_MOST_LISTED = 12


class InputError(ValueError):
    """Input that cannot be used. The message names the cause."""


def unknown(what: str, name: object, known: Iterable[str], otherwise: str = "") -> str:
    """A message for a name that does not exist, with the likely one."""
    names, typed = list(known), str(name)[:60]
    folded = {candidate.casefold(): candidate for candidate in names}
    likely = get_close_matches(typed.casefold(), folded, n=1) or [x for x in folded if typed and typed.casefold() in x]
    suggestion = f" Did you mean {folded[likely[0]]}?" if likely else ""
    choices = f"The choices are {', '.join(names)}." if len(names) <= _MOST_LISTED else otherwise
    return f"{typed!r} is not a {what}.{suggestion} {choices}".strip()
