"""`workbook sheet`: a practice exam, or papers for a whole class."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from workbook.cli._arguments import PATH
from workbook.cli._printing import print_with_progress, printing_options, seed_option, warn
from workbook.errors import InputError

if TYPE_CHECKING:
    from workbook.sheets.blueprint import Blueprint


@click.command("sheet")
@click.argument("blueprint", required=False, type=PATH, metavar="[BLUEPRINT.toml]")
@click.option("--out", required=True, type=PATH, metavar="DIR", help="Where papers/ and keys/ are written.")
@seed_option
@click.option("--questions", type=int, metavar="N", help="How many, without a blueprint.  [default: one a topic]")
@click.option("--versions", type=int, metavar="N", help="So many equally hard papers, with different numbers.")
@click.option("--roster", type=PATH, metavar="FILE", help="A CSV file of students, each of whom gets their own paper.")
@click.option("--site", metavar="URL", help="Print QR codes that open each question, and its answer, on this site.")
@printing_options
def command(
    blueprint: Path | None,
    out: Path,
    seed: int,
    questions: int | None,
    versions: int | None,
    roster: Path | None,
    site: str | None,
    **options: Any,
) -> None:
    """Print a paper as a PDF, with its key and worked solutions.

    Without a blueprint, it is a balanced paper on the tested topics. `workbook blueprint` writes one to start from.

    \b
    Examples:
      workbook sheet --out practice
      workbook sheet test.toml --roster roster.csv --out test
    """
    from workbook.sheets.drawing import Dealer
    from workbook.sheets.exam import MOST_PAPERS, Student
    from workbook.sheets.planning import plan
    from workbook.sheets.roster import read_roster

    if versions is not None and roster:
        raise InputError("Give --versions or --roster, not both. For a spare paper, add a row to the roster.")
    if versions is not None and not 1 <= versions <= MOST_PAPERS:
        raise InputError(f"--versions must be from 1 to {MOST_PAPERS}.")
    design = _with_site(_design(blueprint, questions, seed), site, is_for_class=bool(versions or roster))
    students = read_roster(roster, warn) if roster else [Student()] * (versions or 1)
    exam = plan(design, students, seed, warn)
    dealer = Dealer(exam, seed)
    print_with_progress(exam, out, options, dealer)
    for shortage in dealer.shortages():
        warn(shortage)
    click.echo(f"Seed: {seed}")


def _design(file: Path | None, questions: int | None, seed: int) -> "Blueprint":
    from workbook.sheets.blueprint import Blueprint, read_blueprint
    from workbook.sheets.exam import MOST_QUESTIONS, Cover
    from workbook.sheets.planning import ESTIMATE, TESTED, balanced

    if questions is not None and not 1 <= questions <= MOST_QUESTIONS:
        raise InputError(f"--questions must be from 1 to {MOST_QUESTIONS}.")
    design = read_blueprint(file) if file else Blueprint(Cover(duration=ESTIMATE))
    if design.requests and questions:
        raise InputError("The blueprint lists its own questions. Leave --questions out, or change a count there.")
    if file and not design.requests and not questions:
        warn(f"{file.name} has no [[question]], so this is a balanced paper on the tested topics.")
    return replace(design, requests=design.requests or balanced(TESTED, questions or len(TESTED), seed))


def _with_site(design: "Blueprint", site: str | None, is_for_class: bool) -> "Blueprint":
    """A link shows the answers, so a class set gets links only from the command line, and never from a blueprint."""
    from msgspec import structs

    from workbook.sheets.blueprint import at, site_address

    with at("--site"):
        address = site_address(site) if site else "" if is_for_class else design.cover.site
    if is_for_class and address:
        warn("Each paper has QR codes that lead to its answers.")
    elif is_for_class and design.cover.site:
        warn("The QR codes are left off, because they lead to the answers. To have them, give --site.")
    return replace(design, cover=structs.replace(design.cover, site=address))
