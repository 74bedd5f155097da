"""`workbook solve`: the worked solution for your own numbers."""

import click

from workbook.cli._arguments import assignments, json_option
from workbook.cli._problems import print_problem


@click.command("solve")
@click.argument("kind")
@click.argument("givens", nargs=-1, metavar="NAME=VALUE...")
@click.option("--hints", is_flag=True, help="Print hints in place of the solution.")
@json_option
def command(kind: str, givens: tuple[str, ...], hints: bool, as_json: bool) -> None:
    """Solve a problem on your own numbers, step by step.

    `workbook list` names each KIND and its givens.

    \b
    Example:
      workbook solve least-squares A="[1 0; 1 1; 1 2]" c="[6, 0, 0]"
    """
    from workbook.topics import find_kind

    print_problem(find_kind(kind).from_givens(assignments(givens)), {}, hints, not hints, as_json)
