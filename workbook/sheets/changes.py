"""Changes to an exam that was already printed. Each leaves every other question of every paper as it was."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from workbook.errors import InputError
from workbook.model import Marks
from workbook.sheets.documents import asked
from workbook.sheets.drawing import Dealer, find_case, written_case
from workbook.sheets.exam import MOST_PAPERS, Exam, Paper, Question, Student, Written
from workbook.sheets.planning import Warn, working_space
from workbook.spreadsheet import folded, quoted
from workbook.topics import find_kind


def add_student(exam: Exam, student: Student, seed: int, warn: Warn) -> Exam:
    if len(exam.papers) == MOST_PAPERS:
        raise InputError(f"This exam is at the limit of {MOST_PAPERS:,} papers.")
    for paper in exam.papers:
        if student.id and paper.student.id == student.id:
            raise InputError(f"The ID {quoted(student.id)} already has a paper: {paper.file_name}.")
        if not student.id and folded(paper.student.name) == folded(student.name):
            raise InputError(f"{quoted(student.name)} already has {paper.file_name}. For a namesake, give --id.")
    dealer = Dealer(exam, seed)
    givens = [{} if i in dealer.decks else fixed for i, fixed in enumerate(exam.papers[0].givens)]
    dealer.fill(givens)
    for shortage in dealer.shortages():
        warn(shortage)
    version = max(int(paper.version) for paper in exam.papers) + 1
    return replace(exam, papers=[*exam.papers, Paper(f"{version:03}", student, givens)])


def _with(exam: Exam, number: int, question: Question, givens: Mapping[str, Written]) -> Exam:
    """The exam with one question changed, on the papers whose versions are the keys of `givens`."""
    papers = [
        replace(x, givens=[*x.givens[: number - 1], givens[x.version], *x.givens[number:]])
        if x.version in givens
        else x
        for x in exam.papers
    ]
    return replace(exam, questions=[*exam.questions[: number - 1], question, *exam.questions[number:]], papers=papers)


def pin(exam: Exam, number: int, givens: Mapping[str, str]) -> Exam:
    """Every paper gets these givens for the question, and so does any that is added later."""
    question = exam.question(number)
    problem = find_kind(question.kind).from_givens(givens)
    question = replace(question, case=None, space=working_space(problem, question.level, exam.cover, question.space))
    return _with(exam, number, question, {paper.version: problem.written_givens for paper in exam.papers})


def redraw(exam: Exam, number: int, papers: Sequence[Paper], kind: str | None, seed: int, warn: Warn) -> Exam:
    """New numbers for the question on these papers, or on all. On all, it may also become another kind."""
    question = exam.question(number)
    old_kind, found = question.kind, find_kind(kind or question.kind)
    if kind or find_case(found, question.level, question.case) is None:
        if papers:
            raise InputError(
                f"New numbers for question {number} would not be as hard as the others'. Redraw it on every paper."
            )
        case = found.levels[question.level][seed % len(found.levels[question.level])]
        sample = found.from_seed(0, question.level, case)
        space = working_space(sample, question.level, exam.cover, None if kind else question.space)
        question = replace(question, kind=found.name, case=written_case(case), space=space)
    # Old numbers of the same kind are kept in view, so that they are not dealt again.
    exam = _with(exam, number, question, {x.version: {} for x in exam.papers if found.name != old_kind})
    dealer = Dealer(exam, seed)
    givens = {paper.version: dealer.decks[number - 1].deal()[0] for paper in papers or exam.papers}
    for shortage in dealer.shortages():
        warn(shortage)
    return _with(exam, number, question, givens)


def check(exam: Exam, paper: Paper, answers: Mapping[str, str]) -> Marks:
    """Marks answers that are given under the labels on the paper, such as 3.2, or as 3.w with the part's name."""
    questions = asked(exam.questions, paper)
    by_question: dict[int, dict[str, tuple[str, str]]] = {}
    for label, answer in answers.items():
        digits = label.partition(".")[0]
        if not (digits.isascii() and digits.isdigit() and len(digits) < 5):
            raise InputError(
                f'{quoted(label)} is not the label of a part. Give it as on the paper, as in 3.2="[1, 2]".'
            )
        exam.question(number := int(digits))
        parts = list(questions[number - 1].parts)
        name = next((part.name for x, _, part in parts if label in (x, f"{number}.{part.name}")), None)
        if name is None:
            listed = ", ".join(f"{x} ({part.name})" for x, _, part in parts)
            raise InputError(f"There is no part {quoted(label)}. Question {number} has {listed}.")
        if name in by_question.setdefault(number, {}):
            raise InputError(f"Part {label} is given twice.")
        by_question[number][name] = label, answer
    marks = Marks()
    for number, typed in by_question.items():
        if problem := questions[number - 1].problem:
            found = problem.check(**{name: answer for name, (_, answer) in typed.items()})
            marks.update({typed[name][0]: mark for name, mark in found.items()})
    return marks
