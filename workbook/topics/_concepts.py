"""True-or-false and multiple-choice questions. Each topic lists its own in `TOPIC_concepts.py`.

To add one, add an entry there, and a function of the same name in `tests/kinds/concepts/TOPIC.py`. Links store the
name and the positions of the options, so the name must not hint at the answer, and neither may change afterwards.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any

from sympy import Matrix, Rational

from workbook.answers import Choice, OptionsGiven, YesNo
from workbook.model import Givens, Kind, Part, Work
from workbook.text import Text, coordinates, ordinal, text
from workbook.topics._options import arranged, order_given, shuffled

POSITIONS = ("1", "2", "3", "4")
_TRUE_OR_FALSE = YesNo(("true", "false"))


def _exact(value: Any) -> Any:
    return [_exact(x) for x in value] if isinstance(value, list | tuple) else Rational(str(value))


@dataclass(frozen=True)
class Question:
    """`wording`, `reason` and `options` are templates, and `example` fills the slots of `reason`.

    In `example` a list of rows is a matrix, a tuple is a vector, and a number is written as 3, 0.5 or "1/3". `nudge` is
    plain text that is both a hint and the reply to a wrong answer, so it must not tell the answer.
    """

    wording: str
    nudge: str
    reason: str
    example: Mapping[str, Any]
    key: bool | str
    level: int | None = None
    options: Sequence[str] = ()

    @cached_property
    def numbers(self) -> dict[str, Any]:
        exact = {name: _exact(value) for name, value in self.example.items()}
        return {name: Matrix(value) if isinstance(value, list) else value for name, value in exact.items()}

    def part(self, name: str, order: Sequence[str]) -> Part:
        if not self.options:
            return Part(name, text(self.wording), _TRUE_OR_FALSE, self.key, advice=self.nudge)
        options = arranged(dict(zip(POSITIONS, map(text, self.options), strict=True)), order)
        return Part(name, text(self.wording), Choice(options), self.key, advice=self.nudge)

    def explained(self, part: Part) -> Text:
        shown = {
            name: coordinates(x) if isinstance(self.example[name], tuple) else x for name, x in self.numbers.items()
        }
        reason = text(self.reason, **shown)
        if self.options:
            answer = part.answer.show(self.key)
            return text("<asked> **<answer>**\n\n<reason>", asked=part.prompt, answer=answer, reason=reason)
        return text("**<verdict>:** “<asked>”\n\n<reason>", verdict=str(self.key), asked=part.prompt, reason=reason)


def true(level: int, wording: str, nudge: str, reason: str, /, **example: Any) -> Question:
    """A statement that holds in every case. `level` is 1 if it is basic, 2 if usual on a test and 3 if subtle."""
    return Question(wording, nudge, reason, example, True, level)


def false(level: int, wording: str, nudge: str, reason: str, /, **counterexample: Any) -> Question:
    return Question(wording, nudge, reason, counterexample, False, level)


def which(wording: str, options: Sequence[str], right: int, nudge: str, reason: str, /, **example: Any) -> Question:
    """Four options, with the `right` one counted from 1. They are shuffled, so `reason` cannot use their letters."""
    return Question(wording, nudge, reason, example, POSITIONS[right - 1], options=options)


def concept_kind(topic: str, questions: Mapping[str, Question], *, setting: str, hint: str, **declared: Any) -> Kind:
    """The kind that asks a few of `questions`. `setting` states the notation and conventions that they all share."""
    multiple_choice = [name for name, question in questions.items() if question.options]

    def draw(rng: Random, levels: Sequence[int], statements: int, choices: int) -> Givens:
        pool = [name for name, question in questions.items() if question.level in levels]
        asked = (*rng.sample(pool, statements), *rng.sample(multiple_choice, choices))
        return {"questions": asked, "order": shuffled(rng, POSITIONS) if choices else POSITIONS}

    def work(**givens: Sequence[str]) -> Work:
        asked = [questions[name] for name in givens["questions"]]
        parts = [question.part(f"q{number}", givens["order"]) for number, question in enumerate(asked, 1)]
        nudges = tuple(
            text("\n\nFor the <nth> question: <nudge>", nth=ordinal(index), nudge=question.nudge)
            for index, question in enumerate(asked)
        )

        def steps() -> Iterator[Text]:
            return map(Question.explained, asked, parts)

        return Work(
            text(
                "<setting>\n\nA statement or an option counts as true only if it holds in every case it covers.",
                setting=text(setting),
            ),
            parts,
            [text(hint), text("One counterexample is enough to make a statement false.<nudges>", nudges=nudges)],
            steps,
        )

    return Kind(
        f"{topic}-concepts",
        topic,
        work,
        minutes=4,
        givens={
            "questions": OptionsGiven("the names of the questions to ask", sorted(questions)),
            "order": order_given(POSITIONS),
        },
        levels={
            1: [dict(levels=(1,), statements=3, choices=0)],
            2: [dict(levels=(1, 2), statements=3, choices=1)],
            3: [dict(levels=(2, 3), statements=4, choices=1)],
        },
        draw=draw,
        **declared,
    )
