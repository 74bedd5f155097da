"""Runs the benchmarks and prints their figures."""

import os
import platform

import click

from scripts.benchmarks import commands, library
from scripts.benchmarks.clock import peak_megabytes, unit

SECTIONS = {
    "start": commands.start,
    "kinds": library.kinds,
    "marking": library.marking,
    "own-givens": library.own_givens,
    "sheets": commands.sheets,
    "fit": commands.fit,
    "site": commands.site,
    "browser": commands.browser,
}


@click.command()
@click.argument("sections", nargs=-1, type=click.Choice(list(SECTIONS)))
def main(sections: tuple[str, ...]) -> None:
    """Measure the SECTIONS named, or all of them."""
    machine = f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores"
    click.echo(f"{machine}; 1 unit = {unit() * 1000:.2f} ms")
    for name in sections or SECTIONS:
        click.secho(f"\n{name}", bold=True)
        for line in SECTIONS[name]():
            click.echo(f"  {line}")
        if SECTIONS[name].__module__ == library.__name__:
            click.echo(f"  peak memory of this process so far: {peak_megabytes():.0f} MB")


main()
