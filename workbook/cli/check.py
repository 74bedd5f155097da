"""`workbook check`: mark answers."""

import click

from workbook.cli._arguments import assignments, json_option, level_option
from workbook.cli._marks import STATUSES, report
from workbook.errors import InputError


@click.command("check", epilog=STATUSES)
@click.argument("kind")
@click.argument("values", nargs=-1, metavar="NAME=VALUE...")
@click.option(
    "--seed", type=int, metavar="N", help="The seed of a drawn problem. Leave it out to give your own givens."
)
@level_option
@json_option
def command(kind: str, values: tuple[str, ...], seed: int | None, level: int, as_json: bool) -> None:
    """Mark your answers, without giving the right ones away.

    Each NAME is a given or a part. Give earlier parts too, so that a slip in one does not cost you the rest.

    \b
    Examples:
      workbook check least-squares --seed 7 w="[1, 2]"
      workbook check least-squares A="[1 0; 1 1; 1 2]" c="[6, 0, 0]" w="[5, -3]"
    """
    from workbook.topics import find_kind

    found, answers = find_kind(kind), assignments(values)
    givens = {name: answers.pop(name) for name in found.givens if name in answers}
    if seed is None and not givens:
        raise InputError(f"Say which problem: --seed N for a drawn one, or your own {', '.join(found.givens)}.")
    if seed is not None and givens:
        raise InputError(f"{next(iter(givens))} is a given of this kind. Give --seed or your own givens, not both.")
    problem = found.from_givens(givens) if seed is None else found.from_seed(seed, level)
    if not answers:
        raise InputError(f"There is no answer to check. The parts are {', '.join(problem.key)}.")
    report(problem.check(**answers), as_json)
