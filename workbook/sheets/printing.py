"""An exam as a set of files."""

import csv
import io
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import pikepdf

from workbook.sheets.blueprint import at
from workbook.sheets.documents import Asked, Writer, asked, key_document
from workbook.sheets.exam import MANIFEST, Cover, Exam, Paper, Question
from workbook.sheets.folder import staged
from workbook.sheets.markup import MARKUPS, TYPST, Document
from workbook.sheets.prose import own_text
from workbook.sheets.typesetting import require_printable, typeset
from workbook.sheets.workers import IN_PROCESS, Workers

# Typst holds a whole document in memory, so a larger set's key comes in several files.
KEYS_IN_A_FILE = 250
COLUMNS = ("version", "name", "id", "question", "kind", "part", "points", "answer", "other answers are right")


class Options(NamedTuple):
    overwrite: bool = False
    sources: Sequence[str] = ()
    fonts: Path | None = None


class _Job(NamedTuple):
    cover: Cover
    questions: list[Question]
    paper: Paper
    is_alone: bool
    stage: Path
    options: Options

    def path(self, document: str) -> Path:
        """Where the `paper` or the `solutions` goes, under the set's folder and without a suffix."""
        if self.is_alone:
            return Path("papers" if document == "paper" else "keys", document)
        name = self.paper.file_name
        return Path("papers", name) if document == "paper" else Path("keys", "solutions", f"{name}-solutions")


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)


def _save(stage: Path, path: Path, documents: dict[str, Document], options: Options) -> None:
    """A PDF, and the sources that were asked for. A source stays on the same side as its PDF."""
    _write(stage / path.with_suffix(".pdf"), typeset(documents["typst"], options.fonts))
    for name in options.sources:
        source = MARKUPS[name].source(documents[name])
        _write(stage / path.parts[0] / "sources" / f"{path.name}.{MARKUPS[name].suffix}", source.encode())


def _print_paper(job: _Job) -> tuple[dict[str, str], str]:
    """Writes a paper and its solutions. Returns its section of the key in each markup, and its lines of the CSV."""
    questions = asked(job.questions, job.paper)
    names = {"typst", *job.options.sources}
    writers = {name: Writer(MARKUPS[name], job.cover, job.paper, questions, job.is_alone) for name in names}
    _save(job.stage, job.path("paper"), {name: x.paper() for name, x in writers.items()}, job.options)
    _save(job.stage, job.path("solutions"), {name: x.solutions() for name, x in writers.items()}, job.options)
    lines = io.StringIO()
    csv.writer(lines).writerows(_answer_rows(job.paper, questions))
    return {name: x.key() for name, x in writers.items()}, lines.getvalue()


def _as_text(cell: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    return "'" + cell if cell.startswith(("=", "+", "-", "@")) else cell


def _answer_rows(paper: Paper, questions: list[Asked]) -> Iterator[list[str]]:
    who = [paper.version, _as_text(paper.student.name), _as_text(paper.student.id)]
    for x in questions:
        if x.problem is None:
            yield [*who, str(x.number), "", "", f"{x.question.points:g}", _as_text(x.question.answer), ""]
            continue
        key = x.problem.key
        for index, (_, points, part) in enumerate(x.parts, 1):
            # With its name in front, a spreadsheet does not take 1/2 for a date.
            answer, others = f"{part.name} = {key[part.name]}", "yes" if x.has_others(part) else "no"
            yield [*who, str(x.number), x.question.kind, str(index), f"{points:g}", answer, others]


def _print_key(job: tuple[Cover, list[dict[str, str]], Path, str, Options]) -> None:
    cover, sections, stage, name, options = job
    documents = {x: key_document(MARKUPS[x], cover, [section[x] for section in sections]) for x in sections[0]}
    _save(stage, Path("keys", name), documents, options)


class _PrinterFile:
    """All the papers end to end, with a blank page after any that would leave the next on its back."""

    def __init__(self) -> None:
        self.pdf = pikepdf.new()

    def add(self, path: Path) -> None:
        with pikepdf.open(io.BytesIO(path.read_bytes())) as paper:
            for page in paper.pages:
                self.pdf.pages.append(page)
            if len(paper.pages) % 2:
                _, _, width, height = map(float, paper.pages[0].mediabox)
                self.pdf.add_blank_page(page_size=(width, height))

    def save(self, path: Path) -> None:
        self.pdf.Root.ViewerPreferences = pikepdf.Dictionary(Duplex=pikepdf.Name.DuplexFlipLongEdge)
        self.pdf.save(path, stream_decode_level=pikepdf.StreamDecodeLevel.none)


def _require_printable(exam: Exam, fonts: Path | None) -> None:
    cover = exam.cover
    words = {"The title": cover.title, "The course": cover.course, "The date": cover.date}
    for paper in exam.papers:
        words[f"The name or ID of {paper.student.name!r}"] = f"{paper.student.name} {paper.student.id}"
    pieces = {place: TYPST.escape(x) for place, x in words.items() if not x.isascii()}
    prose = {"The text of the instructions": cover.instructions}
    prose |= {f"Question {n}": f"{x.text}\n\n{x.answer}" for n, x in enumerate(exam.questions, 1)}
    for place, source in prose.items():
        with at(place):
            pieces[place] = TYPST.render(own_text(source))
    require_printable(pieces, fonts)


def print_set(
    exam: Exam,
    folder: Path,
    options: Options,
    workers: Workers = IN_PROCESS,
    seed: int | None = None,
    only: Sequence[Paper] = (),
) -> None:
    """Writes `papers` and `keys` in the folder. With `only`, the manifest still holds every paper."""
    _require_printable(exam, options.fonts)
    papers = only or exam.papers
    is_alone = len(exam.papers) == 1 and not papers[0].student.name
    with staged(folder, options.overwrite) as stage:
        jobs = [_Job(exam.cover, exam.questions, paper, is_alone, stage, options) for paper in papers]
        printer, sections, lines = _PrinterFile(), [], [",".join(COLUMNS) + "\r\n"]
        with workers.stopped_on_failure():
            for job, (section, answers) in zip(jobs, workers.map(_print_paper, jobs, "Printing"), strict=True):
                printer.add(stage / job.path("paper").with_suffix(".pdf"))
                sections.append(section)
                lines.append(answers)
            if len(papers) > 1:
                printer.save(stage / "papers" / "all-for-the-printer.pdf")
            volumes = []
            for start in range(0, len(papers), KEYS_IN_A_FILE):
                name = "key" if len(papers) <= KEYS_IN_A_FILE else f"key-from-{papers[start].version}"
                volumes.append((exam.cover, sections[start : start + KEYS_IN_A_FILE], stage, name, options))
            list(workers.map(_print_key, volumes, "Key"))
        _write(stage / "keys" / "answers.csv", "".join(lines).encode("utf-8-sig"))
        _write(stage / MANIFEST, exam.as_json())
        if seed is not None:
            _write(stage / "keys" / "seed.txt", f"{seed}\n".encode())
