"""The arguments and options that several commands take."""

import json
import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import click

from workbook.errors import InputError


class UserPath(click.Path):
    """A path in which ~ is the home folder."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        return super().convert(os.path.expanduser(value), param, ctx)  # noqa: PTH111 (pathlib's raises on "~name")


PATH = UserPath(path_type=Path)

level_option = click.option(
    "--level",
    type=click.IntRange(1, 3),
    default=2,
    metavar="L",
    help="1 is the plainest, 2 a test question (default), 3 larger.",
)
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
