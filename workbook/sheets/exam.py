"""An exam: its questions, and the givens of every paper. Saved as JSON, this is the manifest."""

import re
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from workbook.errors import InputError, unknown
from workbook.model import Problem
from workbook.spreadsheet import folded, quoted
from workbook.topics import find_kind

FORMAT = 1
MOST_PAPERS = 5000
MOST_QUESTIONS = 100
MOST_SPACE = 22
MANIFEST = Path("keys", "manifest.json")

Written = dict[str, str]


class Cover(Struct, frozen=True):
    """What a paper says before its questions. With a `site`, each question has a link to it."""

    title: Annotated[str, Meta(pattern=r"\S")] = "Practice exam"
    course: str = ""
    date: str = ""
    duration: int = 0
    instructions: str = ""
    paper: Literal["a4", "letter"] = "a4"
    formula_sheet: bool = False
    site: str = ""


class Question(Struct, frozen=True, omit_defaults=True):
    """A kind, with the level and case that its versions share (no case, if its givens are fixed), or one's own text."""

    points: Annotated[float, Meta(ge=0.5, le=1000)]
    space: Annotated[float, Meta(ge=0, le=MOST_SPACE)]
    kind: str = ""
    level: Annotated[int, Meta(ge=1, le=3)] = 2
    case: Written | None = None
    text: str = ""
    answer: str = ""


class Student(Struct, frozen=True):
    name: str = ""
    id: str = ""


class Paper(Struct, frozen=True):
    """`givens` has an entry for each question."""

    version: Annotated[str, Meta(pattern=r"\A[0-9]{1,9}\Z")]
    student: Student
    givens: list[Written]

    @property
    def file_name(self) -> str:
        """Safe on any system, and unique because it starts with the version."""
        words = re.findall(r"[^\W_]+", self.student.name[:40] + " " + self.student.id[:20])
        return "-".join([self.version, *words])


class Exam(Struct, frozen=True):
    format: int
    cover: Cover
    questions: Annotated[list[Question], Meta(min_length=1, max_length=MOST_QUESTIONS)]
    papers: Annotated[list[Paper], Meta(min_length=1, max_length=MOST_PAPERS)]

    def question(self, number: int) -> Question:
        """The drawn or fixed question with this number."""
        if not 1 <= number <= len(self.questions):
            raise InputError(f"There is no question {number}. The last is {len(self.questions)}.")
        if not self.questions[number - 1].kind:
            raise InputError(f"Question {number} is your own text, so it has no numbers to change or check.")
        return self.questions[number - 1]

    def paper(self, who: str) -> Paper:
        """The paper with this version, student's name, ID or file name."""
        wanted = folded(who.removesuffix(".pdf"))
        found = [x for x in self.papers if wanted == folded(x.file_name) and x.student != Student()] or [
            x for x in self.papers if wanted in {x.version, str(int(x.version)), *_names(x.student)} - {""}
        ]
        if len(found) > 1:
            raise InputError(
                f"{quoted(who)} could be {' or '.join(x.file_name for x in found[:5])}. Give one of these."
            )
        if not found:
            known = [name for x in self.papers for name in (x.student.name or x.version, x.student.id) if name]
            raise InputError(unknown("version, name or ID in this exam", who, known))
        return found[0]

    def as_json(self) -> bytes:
        return msgspec.json.format(msgspec.json.encode(self), indent=1) + b"\n"


def _names(student: Student) -> list[str]:
    family, _, given = student.name.partition(",")
    return [folded(name) for name in (student.name, given + family, student.id)]


def problem_of(question: Question, givens: Written) -> Problem | None:
    return find_kind(question.kind).from_givens(givens) if question.kind else None


class _Stamp(Struct):
    format: int


def read_manifest(path: Path) -> Exam:
    """`path` is a manifest, or the folder of the set that holds it."""
    path = path / MANIFEST if path.is_dir() else path
    try:
        text = path.read_text(encoding="utf-8-sig")
        if msgspec.json.decode(text, type=_Stamp).format != FORMAT:
            raise InputError(f"{path} is from a later release of the workbook. Update yours to open it.")
        exam = msgspec.json.decode(text, type=Exam)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise InputError(f"{path} is not the manifest of an exam, or is damaged: {error}.") from None
    if any(len(paper.givens) != len(exam.questions) for paper in exam.papers):
        raise InputError(f"{path} is damaged: a paper does not have givens for each question.")
    if len({int(paper.version) for paper in exam.papers}) < len(exam.papers):
        raise InputError(f"{path} is damaged: two papers have the same version.")
    return exam
