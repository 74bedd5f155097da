"""What the commands that print a set of papers have in common."""

import signal
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from secrets import randbits
from typing import TYPE_CHECKING, Any, TypeVar

import click

from workbook.cli._arguments import UserPath

if TYPE_CHECKING:
    from workbook.sheets.drawing import Dealer
    from workbook.sheets.exam import Exam, Paper

F = TypeVar("F", bound=Callable[..., Any])
_SHORTEST_WITH_BAR = 10

seed_option = click.option(
    "--seed",
    type=int,
    metavar="N",
    default=lambda: randbits(96),
    help="The same seed gives the same papers. Left out, it is one that nobody can guess.",
)


def printing_options(command: F) -> F:
    """Adds the fields of `workbook.sheets.printing.Options`."""
    for option in (
        click.option(
            "--fonts",
            type=UserPath(exists=True, file_okay=False, path_type=Path),
            metavar="DIR",
            help="A folder of fonts, for names in a script that the built-in ones lack.",
        ),
        click.option(
            "--source",
            "sources",
            type=click.Choice(["typst", "latex"], case_sensitive=False),
            multiple=True,
            help="Also write editable sources. Give it twice for both.",
        ),
        click.option("--overwrite", is_flag=True, help="Replace a set that is there. The old one moves to earlier/."),
    ):
        command = option(command)
    return command


def warn(message: str) -> None:
    click.echo(f"Warning: {message}", err=True)


def print_with_progress(
    exam: "Exam", out: Path, options: dict[str, Any], dealer: "Dealer | None" = None, only: Sequence["Paper"] = ()
) -> None:
    from workbook.sheets.printing import Options, print_set

    count = len(only or exam.papers)
    hidden = count < _SHORTEST_WITH_BAR or not sys.stderr.isatty()
    # A request to stop tidies up as Ctrl-C does.
    usual = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with click.progressbar(length=count, label="Printing", hidden=hidden, file=sys.stderr) as bar:
            print_set(exam, out, Options(**options), dealer, only, lambda: bar.update(1))
    finally:
        signal.signal(signal.SIGTERM, usual)
    click.echo(f"Wrote {count} paper{'s' * (count != 1)} to {out / 'papers'}")
    click.echo(f"The key, the solutions and the manifest are in {out / 'keys'}")
