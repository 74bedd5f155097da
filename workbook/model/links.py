"""A problem as the text after the # of a link. It holds the givens and no seed, so it outlives changes to `draw`."""

from urllib.parse import parse_qsl, urlencode

from workbook.errors import InputError
from workbook.model.problem import Problem

LINK_VERSION = "1"
LONGEST_LINK = 50_000
_DAMAGED = "This link is damaged or cut short. Ask for it again, or choose a new problem."


def write_link(problem: Problem) -> str:
    """Such as `v=1&kind=inverse&A=%5B1,+2;+3,+4%5D&end`. The last word shows that nothing was cut off."""
    givens = problem.written_givens
    return urlencode([("v", LINK_VERSION), ("kind", problem.kind.name), *givens.items()], safe=",;/") + "&end"


def read_link(fragment: str) -> tuple[str, dict[str, str]]:
    """The kind and the givens."""
    fields = parse_qsl(fragment[:LONGEST_LINK].removeprefix("#"), keep_blank_values=True)
    if len(fields) < 3 or [fields[0][0], fields[1][0], fields[-1][0]] != ["v", "kind", "end"]:
        raise InputError(_DAMAGED)
    if fields[0][1] != LINK_VERSION:
        raise InputError("This link is from a later release of the workbook, or is damaged. Reload the page to update.")
    return fields[1][1], dict(fields[2:-1])
