"""Reporting marks."""

from typing import TYPE_CHECKING, NoReturn

import click

from workbook.cli._arguments import print_json

if TYPE_CHECKING:
    from workbook.model import Marks

WRONG = 1
UNCLEAR = 3
STATUSES = "Exit status: 0 all right, 1 an answer is wrong, 2 bad usage, 3 none is wrong but one is unclear."


def report(marks: "Marks", as_json: bool) -> NoReturn:
    """Prints marks, and exits with the status that they call for."""
    if as_json:
        print_json({name: mark.as_json() for name, mark in marks.items()})
    else:
        click.echo(marks)
    verdicts = {mark.verdict for mark in marks.values()}
    click.get_current_context().exit(WRONG if "incorrect" in verdicts else UNCLEAR if "unclear" in verdicts else 0)
