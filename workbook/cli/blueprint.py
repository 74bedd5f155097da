"""`workbook blueprint`: an example blueprint to edit."""

from importlib.resources import files
from pathlib import Path

import click

from workbook.cli._arguments import PATH
from workbook.errors import InputError


@click.command("blueprint")
@click.argument("example", type=click.Choice(["quiz", "test", "drill"], case_sensitive=False))
@click.argument("file", required=False, type=PATH)
def command(example: str, file: Path | None) -> None:
    """Write a commented blueprint to edit: a 20-minute quiz, a 50-minute test or a one-topic drill.

    FILE is quiz.toml, test.toml or drill.toml unless you name another. A file that is there is never replaced.
    """
    file = file or Path(f"{example}.toml")
    if file.exists():
        raise InputError(f"{file} already exists. Name another file, as in: workbook blueprint {example} new.toml")
    file.write_bytes((files("workbook") / "sheets" / "examples" / f"{example}.toml").read_bytes())
    click.echo(f'Wrote {file}. Edit it, and print it with: workbook sheet "{file}" --out {example}')
