"""The `workbook` command. Each module here, unless its name starts with an underscore, is one subcommand."""

import io
import pkgutil
import sys
from importlib import import_module

import click

from workbook.errors import InputError, unknown

BAD_USAGE = 2
INTERRUPTED = 130


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [module.name.replace("_", "-") for module in pkgutil.iter_modules(__path__) if module.name[0] != "_"]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in self.list_commands(ctx):
            raise InputError(unknown("command", cmd_name, self.list_commands(ctx)))
        found: click.Command = import_module(f"{__name__}.{cmd_name.replace('-', '_')}").command
        return found


@click.group("workbook", cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="linalg-workbook")
def commands() -> None:
    """Practice problems, marking and exam papers for the linear algebra of data analysis."""


def main(arguments: list[str] | None = None) -> int:
    """Runs a command and returns its exit status. Bad input gets one line, and no traceback."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a pipe on Windows would otherwise refuse λ and √
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        return int(commands.main(arguments, "workbook", standalone_mode=False) or 0)
    except click.exceptions.NoArgsIsHelpError as error:
        click.echo(error.format_message())
        return 0
    except click.Abort:
        return INTERRUPTED
    except (InputError, click.ClickException, OSError) as error:
        message = error.format_message() if isinstance(error, click.ClickException) else str(error)
        click.echo(f"Error: {message}", err=True)
        return BAD_USAGE
