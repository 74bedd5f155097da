"""An exam as a set of files."""

import csv
import io
import os
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from workbook.sheets.documents import Asked, Writer, asked, key_document
from workbook.sheets.drawing import Dealer
from workbook.sheets.exam import MANIFEST, Exam, Paper
from workbook.sheets.folder import staged
from workbook.sheets.markup import MARKUPS, Document
from workbook.sheets.printer_file import PrinterFile
from workbook.sheets.trial import require_printable
from workbook.sheets.typesetting import typeset

# Typst holds a whole document in memory, so a key with more answers to questions than this comes in smaller files.
LONGEST_KEY, ANSWERS_IN_A_FILE = 3000, 1000
# Typst runs outside Python's lock. One thread that writes documents keeps about this many busy setting them.
MOST_THREADS = 3
COLUMNS = ("version", "name", "id", "question", "kind", "part", "points", "answer", "other answers are right")


class Options(NamedTuple):
    overwrite: bool = False
    sources: Sequence[str] = ()
    fonts: Path | None = None


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)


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


class _Press:
    """Sets documents in the background, and writes their files in order."""

    def __init__(self, stage: Path, options: Options, threads: ThreadPoolExecutor) -> None:
        self.stage, self.options, self.threads = stage, options, threads
        self.waiting: deque[tuple[Future[bytes], Path, PrinterFile | None]] = deque()

    def put(self, path: Path, document: Callable[[str], Document], printer: PrinterFile | None = None) -> None:
        """`document` takes the name of a markup. A source goes to the same side as its PDF: papers or keys."""
        self.waiting.append((self.threads.submit(typeset, document("typst"), self.options.fonts), path, printer))
        for name in self.options.sources:
            file = self.stage / path.parts[0] / "sources" / f"{path.name}.{MARKUPS[name].suffix}"
            _write(file, MARKUPS[name].source(document(name)).encode())
        self.finish(all_but=4 * MOST_THREADS)

    def finish(self, all_but: int = 0) -> None:
        while len(self.waiting) > all_but:
            pdf, path, printer = self.waiting.popleft()
            _write(self.stage / path.with_suffix(".pdf"), pdf.result())
            if printer:
                printer.add(pdf.result())


class _Set:
    def __init__(self, exam: Exam, press: _Press, answers: io.TextIOBase, papers: int) -> None:
        self.exam, self.press, self.answers = exam, press, csv.writer(answers)
        self.answers.writerow(COLUMNS)
        self.printer = PrinterFile(press.stage / "papers", papers) if papers > 1 else None
        self.sections: dict[str, list[str]] = {name: [] for name in ("typst", *press.options.sources)}

    def add_paper(self, paper: Paper, dealer: Dealer | None) -> None:
        questions = asked(self.exam.questions, paper, dealer)
        is_alone = len(self.exam.papers) == 1 and not paper.student.name
        writers = {name: Writer(MARKUPS[name], self.exam.cover, paper, questions, is_alone) for name in self.sections}
        own = Path("papers", "paper" if is_alone else paper.file_name)
        solutions = Path("keys", "solutions", *([] if is_alone else [f"{paper.file_name}-solutions"]))
        self.press.put(own, lambda name: writers[name].paper(), self.printer)
        self.press.put(solutions, lambda name: writers[name].solutions())
        self.answers.writerows(_answer_rows(paper, questions))
        for name, writer in writers.items():
            self.sections[name].append(writer.key())

    def add_key(self, file: str) -> None:
        """The key of the papers since the last one."""
        sections, self.sections = self.sections, {name: [] for name in self.sections}
        self.press.put(Path("keys", file), lambda name: key_document(MARKUPS[name], self.exam.cover, sections[name]))


def print_set(
    exam: Exam,
    folder: Path,
    options: Options,
    dealer: Dealer | None = None,
    only: Sequence[Paper] = (),
    advance: Callable[[], None] = lambda: None,
) -> None:
    """Writes `papers` and `keys` in the folder. With `only`, the manifest still holds every paper."""
    require_printable(exam, options.fonts)
    papers = only or exam.papers
    is_one_key = len(papers) * len(exam.questions) <= LONGEST_KEY
    in_a_key = len(papers) if is_one_key else ANSWERS_IN_A_FILE // len(exam.questions)
    with (
        staged(folder, options.overwrite) as stage,
        ThreadPoolExecutor(min(os.cpu_count() or 1, MOST_THREADS)) as threads,
        (stage / "keys" / "answers.csv").open("w", encoding="utf-8-sig", newline="") as answers,
    ):
        files = _Set(exam, _Press(stage, options, threads), answers, len(papers))
        for start in range(0, len(papers), in_a_key):
            for paper in papers[start : start + in_a_key]:
                files.add_paper(paper, dealer)
                advance()
            files.add_key("key" if is_one_key else f"key-from-{papers[start].version}")
        files.press.finish()
        _write(stage / MANIFEST, exam.as_json())
        if dealer:
            _write(stage / "keys" / "seed.txt", f"{dealer.seed}\n".encode())
