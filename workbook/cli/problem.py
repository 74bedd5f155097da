"""`workbook problem`: draw a problem."""

from secrets import randbelow

import click

import workbook
from workbook.cli._arguments import json_option, level_option
from workbook.cli._problems import print_problem


@click.command("problem")
@click.argument("kind")
@click.option("--seed", type=int, metavar="N", help="The same seed gives the same problem. One is chosen if left out.")
@level_option
@click.option("--hints", is_flag=True, help="Print the hints too.")
@click.option("--solution", is_flag=True, help="Print the worked solution and the answers too.")
@json_option
def command(kind: str, seed: int | None, level: int, hints: bool, solution: bool, as_json: bool) -> None:
    """Draw a problem of a KIND that `workbook list` names.

    \b
    Example:
      workbook problem least-squares --seed 7
    """
    seed = randbelow(100_000) if seed is None else seed
    problem = workbook.problem(kind, seed=seed, level=level)
    print_problem(problem, {"seed": seed, "level": level}, hints, solution, as_json)
    if not solution and not as_json:
        drawn = f"{problem.kind.name} --seed {seed}" + f" --level {level}" * (level != 2)
        click.echo(f'\nTo check an answer: workbook check {drawn} {problem.parts[0].name}="..."')
