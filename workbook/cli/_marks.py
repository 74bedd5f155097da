"""Reading NAME=VALUE arguments, and reporting marks."""

import json
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, NoReturn

import click

from workbook.errors import InputError

if TYPE_CHECKING:
    from workbook.model import Marks

WRONG = 1
UNCLEAR = 3
STATUSES = "Exit status: 0 all right, 1 an answer is wrong, 2 bad usage, 3 none is wrong but one is unclear."

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, for a program to read.")


def print_json(content: Any) -> None:
    click.echo(json.dumps(content, indent=2, ensure_ascii=False))


def assignments(arguments: Iterable[str]) -> dict[str, str]:
    found: dict[str, str] = {}
    for argument in arguments:
        name, equals, value = argument.partition("=")
        if not equals or not name.strip():
            raise InputError(
                f'{argument[:60]!r} is not NAME=VALUE. Quote a value that has spaces, as in A="[1 2; 3 4]".'
            )
        if name.strip() in found:
            raise InputError(f"{name[:60]!r} is given twice.")
        found[name.strip()] = value
    return found


def report(marks: "Marks", as_json: bool) -> NoReturn:
    """Prints marks, and exits with the status that they call for."""
    if as_json:
        print_json({name: mark.as_json() for name, mark in marks.items()})
    else:
        click.echo(marks)
    verdicts = {mark.verdict for mark in marks.values()}
    click.get_current_context().exit(WRONG if "incorrect" in verdicts else UNCLEAR if "unclear" in verdicts else 0)
