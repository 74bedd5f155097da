"""`workbook exam`: work on a set that was already printed."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from workbook.cli._arguments import PATH, assignments, json_option
from workbook.cli._marks import STATUSES, report
from workbook.cli._printing import print_with_progress, printing_options, seed_option, warn
from workbook.errors import InputError

if TYPE_CHECKING:
    from workbook.sheets.exam import Exam, Paper

manifest_argument = click.argument("manifest", type=PATH, metavar="EXAM")
out_option = click.option("--out", type=PATH, metavar="DIR", help="Where to write.  [default: EXAM, with --overwrite]")
papers_option = click.option("--paper", "who", multiple=True, metavar="WHO", help="Only this paper. May be repeated.")


@click.group("exam")
def command() -> None:
    """Reprint, change or mark a set that `workbook sheet` wrote.

    EXAM is the set's folder, or its keys/manifest.json. WHO is a version, or a student's name or ID.
    """


def _read(manifest: Path) -> "Exam":
    from workbook.sheets.exam import read_manifest

    return read_manifest(manifest)


def _papers(exam: "Exam", who: Sequence[str]) -> list["Paper"]:
    return list({paper.version: paper for paper in map(exam.paper, who)}.values())


def _print(exam: "Exam", manifest: Path, out: Path | None, only: Sequence["Paper"] = (), **options: Any) -> None:
    if out is None:
        if only or not options["overwrite"]:
            raise InputError("Give --out a new folder" + ("." if only else ", or add --overwrite to replace the set."))
        if not manifest.is_dir() and manifest.resolve().parent.name != "keys":
            raise InputError(f"{manifest} is not in a set's folder, so give --out.")
        out = manifest if manifest.is_dir() else manifest.resolve().parents[1]
    print_with_progress(exam, out, options, only=only)


@command.command("reprint")
@manifest_argument
@papers_option
@out_option
@printing_options
def reprint(manifest: Path, who: tuple[str, ...], **options: Any) -> None:
    """Print the same papers again."""
    exam = _read(manifest)
    _print(exam, manifest, only=_papers(exam, who), **options)


@command.command("add")
@manifest_argument
@click.argument("name")
@click.option("--id", "number", default="", metavar="ID", help="The student's ID.")
@seed_option
@out_option
@printing_options
def add(manifest: Path, name: str, number: str, seed: int, **options: Any) -> None:
    """Add a paper for a late student, as hard as the others."""
    from workbook.sheets.changes import add_student
    from workbook.sheets.roster import student

    if not name.strip():
        raise InputError("The student's name is empty.")
    exam = add_student(_read(manifest), student(name, number), seed, warn)
    if exam.cover.site:
        warn("Each paper has QR codes that lead to its answers.")
    _print(exam, manifest, **options)
    click.echo(f"The new paper is {exam.papers[-1].file_name}.pdf")


@command.command("pin")
@manifest_argument
@click.argument("question", type=int)
@click.argument("givens", nargs=-1, metavar="[NAME=VALUE]...")
@click.option("--from", "who", metavar="WHO", help="Take the numbers from this paper.")
@out_option
@printing_options
def pin(manifest: Path, question: int, givens: tuple[str, ...], who: str | None, **options: Any) -> None:
    """Give everyone the same numbers for a QUESTION: one paper's, or your own."""
    from workbook.sheets import changes

    exam = _read(manifest)
    exam.question(question)
    if bool(givens) == bool(who):
        raise InputError('Give either --from and a paper, or your own givens, as in A="[1 2; 3 4]".')
    chosen = exam.paper(who).givens[question - 1] if who else assignments(givens)
    _print(changes.pin(exam, question, chosen), manifest, **options)


@command.command("redraw")
@manifest_argument
@click.argument("question", type=int)
@papers_option
@click.option("--kind", metavar="KIND", help="Make it this kind of problem, for the same points.")
@seed_option
@out_option
@printing_options
def redraw(manifest: Path, question: int, who: tuple[str, ...], kind: str | None, seed: int, **options: Any) -> None:
    """Draw new numbers for a QUESTION, and leave the others as they are."""
    from workbook.sheets import changes

    exam = _read(manifest)
    _print(changes.redraw(exam, question, _papers(exam, who), kind, seed, warn), manifest, **options)


@command.command("check", epilog=STATUSES)
@manifest_argument
@click.argument("who")
@click.argument("answers", nargs=-1, required=True, metavar="PART=VALUE...")
@json_option
def check(manifest: Path, who: str, answers: tuple[str, ...], as_json: bool) -> None:
    """Mark answers against one student's paper. A PART is its label there.

    \b
    Example:
      workbook exam check test "Ada Lovelace" 4.1="[3 3; 3 5]" 4.3="[5, -3]"
    """
    from workbook.sheets import changes

    exam = _read(manifest)
    report(changes.check(exam, exam.paper(who), assignments(answers)), as_json)
