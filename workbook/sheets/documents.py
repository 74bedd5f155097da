"""What a paper, its solutions and its key say, in Typst or in LaTeX."""

from collections.abc import Iterator, Sequence
from functools import cache
from math import ceil
from typing import Any, NamedTuple

import segno

from workbook.answers import Basis, Choice, Vector, YesNo
from workbook.model import Part, Problem
from workbook.model.links import write_link
from workbook.sheets.blueprint import at
from workbook.sheets.drawing import Dealer
from workbook.sheets.exam import Cover, Paper, Question, problem_of
from workbook.sheets.formulas import formula_pages
from workbook.sheets.markup import Document, Markup
from workbook.sheets.prose import own_text
from workbook.text import coordinates, math, text

USUAL_INSTRUCTIONS = (
    "Answer every question in the space provided, and show your working. Give exact values, such as fractions and "
    "roots, or decimals to at least four significant digits. The points for each part are in square brackets."
)
_HOW_TO_CHOOSE = {
    "choice": "Circle one.",
    "choices": "Circle all that apply, if any.",
    "ordering": "Write the letters in order.",
}
_SCORES_IN_A_ROW = 12
# A step with this much markup might not fit on one page.
_LONG_STEP = 1500
# A longer link makes a code too fine for a phone to read from paper.
_LONGEST_CODE = 1200


class Asked(NamedTuple):
    """A question as it stands on one paper. An instructor's own has no problem."""

    number: int
    question: Question
    problem: Problem | None

    @property
    def statement(self) -> Any:
        return self.problem.statement if self.problem else own_text(self.question.text)

    @property
    def parts(self) -> Iterator[tuple[str, float, Part]]:
        """Each part, after its label and its points."""
        parts = self.problem.parts if self.problem else ()
        points = shared_out(self.question.points, tuple(part.points for part in parts))
        for index, part in enumerate(parts):
            yield f"{self.number}.{index + 1}" if len(parts) > 1 else str(self.number), points[index], part

    def has_others(self, part: Part) -> bool:
        """Whether answers besides the key are right. "None" is the only one of its sort."""
        key = self.problem.true_values[part.name] if self.problem else None
        return part.has_alternatives and key not in (None, [])


@cache
def shared_out(total: float, weights: tuple[int, ...]) -> list[float]:
    """`total` in proportion to the weights: in whole points, or in halves and so on if there are too few of them."""
    if not weights:
        return []
    step = next((x for x in (1, 0.5, 0.25, 0.1) if _is_whole(total / x) and total / x >= len(weights)), 0.01)
    steps = [1] * len(weights)
    for _ in range(round(total / step) - len(weights)):
        steps[max(reversed(range(len(weights))), key=lambda i: weights[i] / (steps[i] + 0.5))] += 1
    return [round(n * step, 2) for n in steps]


def _is_whole(x: float) -> bool:
    return abs(x - round(x)) < 1e-9


def asked(questions: Sequence[Question], paper: Paper, dealer: Dealer | None = None) -> list[Asked]:
    found, dealt = [], dealer.fill(paper.givens) if dealer else {}
    for number, (question, givens) in enumerate(zip(questions, paper.givens, strict=True), 1):
        with at(f"Version {paper.version}, question {number}"):
            found.append(Asked(number, question, dealt.get(number - 1) or problem_of(question, givens)))
    return found


def _points(points: float) -> str:
    return f"{points:g} point{'s' * (points != 1)}"


class Writer:
    """The documents of one paper. The only paper of a set has no version to show."""

    def __init__(self, markup: Markup, cover: Cover, paper: Paper, questions: list[Asked], is_alone: bool) -> None:
        self.markup, self.cover, self.student, self.questions = markup, cover, paper.student, questions
        self.call, self.show = markup.call, markup.render
        self.version = "" if is_alone else f"Version {paper.version}"
        self.total = sum(x.question.points for x in questions)

    def _dotted(self, *pieces: str) -> str:
        return self.show(" · ".join(filter(None, pieces)))

    def _document(self, title: str, facts: str, body: list[str]) -> Document:
        masthead = self.call("masthead", self.show(self.cover.course), self.show(title), facts)
        footer = self._dotted(self.version, _cut(self.student.name), _cut(title))
        return Document(title, self.cover.paper, [self.call("footer", footer), masthead, *body])

    def paper(self) -> Document:
        cover = self.cover
        body = [
            self.call("candidate", self.show(self.student.name), self.show(self.student.id)),
            self.call("instructions", self.show(own_text(cover.instructions or USUAL_INSTRUCTIONS))),
            *self._score_tables(),
            *(piece for question in self.questions for piece in self.question(question)),
            self.call("finish"),
            formula_pages(self.markup) if cover.formula_sheet else "",
        ]
        duration = f"{cover.duration} minutes" if cover.duration else ""
        facts = self._dotted(cover.date, duration, _points(self.total), self.version)
        return self._document(cover.title, facts, body)

    def _score_tables(self) -> Iterator[str]:
        columns = [(str(x.number), f"{x.question.points:g}", "") for x in self.questions]
        columns.append(("Total", f"{self.total:g}", ""))
        width = ceil(len(columns) / ceil(len(columns) / (_SCORES_IN_A_ROW + 1)))
        for start in range(0, len(columns), width):
            rows = zip(("Question", "Points", "Score"), *columns[start : start + width], strict=True)
            yield self.markup.grid("scores", [list(row) for row in rows])

    def question(self, asked: Asked) -> Iterator[str]:
        number, question, problem = asked
        statement = self.show(asked.statement)
        yield self.call("question", f"Question {number}", _points(question.points), statement, self._link(problem))
        parts = list(asked.parts)
        if not parts:
            yield self.call("lastpart", "", "", "", f"{question.space:g}")
        # A choice needs little room of its own, unless the question has nothing else.
        needs = [0.2 if isinstance(part.answer, Choice) else part.points for _, _, part in parts]
        for index, (label, points, part) in enumerate(parts):
            yield self.call(
                "lastpart" if index == len(parts) - 1 else "part",
                label if len(parts) > 1 else "",
                self.show(f"[{points:g}]"),
                self._prompt(part),
                f"{question.space * needs[index] / sum(needs):.1f}",
            )

    def _prompt(self, part: Part) -> str:
        prompt, answer = self.show(part.prompt), part.answer
        if isinstance(answer, YesNo):
            return prompt + self.call("either", *map(self.show, answer.options.values()))
        if how := _HOW_TO_CHOOSE.get(answer.form):
            prompt += " " + self.call("remark", how)
        return prompt + "".join(self.call("option", self.show(option)) for option in answer.listed())

    def _link(self, problem: Problem | None) -> str:
        if not (problem and self.cover.site):
            return ""
        address = f"{self.cover.site}practice/#{write_link(problem)}"
        if len(address) > _LONGEST_CODE:
            return ""
        return self.markup.code_square(address, [list(row) for row in segno.make_qr(address, error="l").matrix])

    def solutions(self) -> Document:
        body = [piece for question in self.questions for piece in self._solution(question)]
        facts = self._dotted(self.cover.date, self.version, self.student.name, self.student.id)
        return self._document(f"{self.cover.title}: solutions", facts, body)

    def _solution(self, asked: Asked) -> Iterator[str]:
        number, question, problem = asked
        title = f"Question {number}" + (f". {problem.kind.title}" if problem else "")
        yield self.call("numbered", self.show(title), _points(question.points))
        # Practice solutions are read by themselves. A class's go with the paper and the key, and need not repeat them.
        if not self.version:
            prompts = [self.call("task", label, self._prompt(part)) for label, _, part in asked.parts]
            yield self.call("restated", self.show(asked.statement) + "".join(prompts))
        if not problem:
            yield self.show(own_text(question.answer)) + self.markup.paragraph
            return
        for index, step in enumerate(problem.solution, 1):
            shown = self.show(step)
            yield self.call("step" if len(shown) < _LONG_STEP else "longstep", self.show(f"{index}."), shown)
        if not self.version:
            answers = [self.call("answer", label, self.show(_answer(problem, part))) for label, _, part in asked.parts]
            yield self.call("answers", "".join(answers))

    def key(self) -> str:
        """This paper's section of the marker's key."""
        lines = [self.call("keyed", str(x.number), self._answers(x)) for x in self.questions]
        title = self._dotted(self.version, self.student.name, self.student.id, _points(self.total))
        return self.call("version", title, "".join(lines))

    def _answers(self, asked: Asked) -> str:
        if not asked.problem:
            worth = self.call("remark", self.show(f"[{asked.question.points:g}]"))
            return f"{worth} {self.show(own_text(asked.question.answer))}"
        pieces = []
        for label, points, part in asked.parts:
            about = f"{label} {part.name.replace('_', ' ')} [{points:g}]".replace(" ", "\xa0")
            value = (_answer(asked.problem, part), "\xa0†" * asked.has_others(part))
            pieces.append(self.call("answer", self.show(about), self.show(value)))
        return "".join(pieces)


def _answer(problem: Problem, part: Part) -> Any:
    """A part's key, with vectors on one line."""
    key = problem.true_values[part.name]
    if isinstance(part.answer, Basis) and key:
        return math(r"\{<vectors>\}", vectors=[coordinates(v) for v in key])
    is_vector = isinstance(part.answer, Vector) and key is not None
    return coordinates(key) if is_vector else part.answer.show(key)


def _cut(words: str) -> str:
    return words if len(words) <= 36 else words[:35] + "…"


def key_document(markup: Markup, cover: Cover, sections: Sequence[str]) -> Document:
    title = f"{cover.title}: key"
    legend = text("Points are in square brackets. † Other answers are also right; `workbook exam check` tests one.")
    masthead = markup.call("masthead", *map(markup.render, (cover.course, title, legend)))
    return Document(title, cover.paper, [markup.call("footer", markup.render(title)), masthead, *sections])
