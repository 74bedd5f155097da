"""What the site's pages may ask of the package, which runs in their Web Worker. JSON goes in and JSON comes out.

A problem is named by its kind and its written givens. An answer is text, or the rows of a grid of texts. `records` is
the browser's store of progress, by key.
"""

import json
from collections.abc import Callable
from functools import lru_cache
from random import Random
from typing import Any

from workbook import study
from workbook.answers.reading import Unclear
from workbook.errors import InputError
from workbook.model import Marks, Problem
from workbook.model.links import read_link, write_link
from workbook.text import HTML
from workbook.topics import find_kind

Json = dict[str, Any]
_EMPTY_CELL = "Fill in every cell of the grid."


def view(problem: Problem, level: int | None = None, reason: str = "") -> Json:
    """All that a page needs to set a problem. It holds neither the key nor the solution."""
    return {
        "kind": problem.kind.name,
        "givens": problem.written_givens,
        "level": level,
        "reason": reason,
        "link": write_link(problem),
        "title": problem.kind.title,
        "section": study.section_of(problem.kind.name),
        "statement": HTML.render(problem.statement),
        "parts": [
            {"name": part.name, "prompt": HTML.render(part.prompt), "points": part.points} | part.answer.describe()
            for part in problem.parts
        ],
        "hints": list(map(HTML.render, problem.hints)),
    }


def steps(problem: Problem) -> list[str]:
    return list(map(HTML.render, problem.solution))


@lru_cache(maxsize=32)  # A problem is asked for again at each keystroke.
def _remembered(kind: str, givens_json: str) -> Problem:
    return find_kind(kind).from_givens(json.loads(givens_json))


def _problem(kind: str, givens: Json) -> Problem:
    return _remembered(kind, json.dumps(givens))


def _has_gap(typed: object) -> bool:
    return isinstance(typed, list) and any(not cell.strip() for row in typed for cell in row)


def _as_meant(problem: Problem, answers: Json) -> Json:
    """The grid for a basis labels its columns as the vectors, so the reader must not be free to take its rows."""
    bases = {part.name for part in problem.parts if part.answer.form == "basis"}
    return {
        name: list(zip(*typed, strict=True)) if name in bases and isinstance(typed, list) else typed
        for name, typed in answers.items()
    }


def _marked(problem: Problem, answers: Json) -> Marks:
    return problem.check(**_as_meant(problem, answers))


def _marks_as_json(marks: Marks, answers: Json) -> Json:
    return {
        name: mark.as_json()
        | {"shown": HTML.render(mark.shown)}
        | ({"message": _EMPTY_CELL} if _has_gap(answers[name]) else {})
        for name, mark in marks.items()
    }


def draw(kind: str, level: int, seed: int | str) -> Json:
    """The very problem that `workbook.problem` draws, for comparing and timing the browser. No page asks for it."""
    return view(find_kind(kind).from_seed(seed, level), level)


def own(kind: str, givens: Json) -> Json:
    for name, given in givens.items():
        if _has_gap(given):
            raise InputError(f"{name}: {_EMPTY_CELL}")
    return view(_problem(kind, givens))


def follow(link: str) -> Json:
    return own(*read_link(link))


def preview(kind: str, givens: Json, part: str, answer: object) -> Json:
    """How an answer is read, without a word on whether it is right."""
    problem = _problem(kind, givens)
    [form] = [x.answer for x in problem.parts if x.name == part]
    try:
        return {"shown": HTML.render(form.show_reading(form.read(_as_meant(problem, {part: answer})[part])))}
    except Unclear as trouble:
        return {"trouble": _EMPTY_CELL if _has_gap(answer) else str(trouble)}


def check(kind: str, givens: Json, answers: Json) -> Json:
    return _marks_as_json(_marked(_problem(kind, givens), answers), answers)


def solution(kind: str, givens: Json) -> Json:
    problem = _problem(kind, givens)
    return {"steps": steps(problem), "key": problem.key}


def another(kind: str, level: int, seed: str, old: Json | None = None) -> Json:
    return view(study.another(find_kind(kind), level, Random(seed), _problem(**old) if old else None), level)


def any_problem(topics: list[str], level: int, recent: list[str], seed: str, old: Json | None = None) -> Json:
    return view(*study.any_problem(topics, level, recent, Random(seed), _problem(**old) if old else None))


def _attempts(records: dict[str, str]) -> list[study.Attempt]:
    return study.attempts_in(study.read_store(records).entries)


def weakest(records: dict[str, str], topics: list[str], recent: list[str], seed: str) -> Json:
    return view(*study.weakest(_attempts(records), topics, recent, Random(seed)))


def mock_exam(topics: list[str], minutes: int, seed: str) -> list[Json]:
    return [view(problem, study.STANDARD) for problem in study.mock_exam(topics, minutes, Random(seed))]


def score(questions: list[Json]) -> Json:
    """Each question has a kind, givens and answers."""
    problems = [_problem(question["kind"], question["givens"]) for question in questions]
    paper = [(problem, _marked(problem, x["answers"])) for problem, x in zip(problems, questions, strict=True)]
    marks = [_marks_as_json(found, x["answers"]) for (_, found), x in zip(paper, questions, strict=True)]
    return study.score(paper) | {"marks": marks}


def plan(records: dict[str, str], questions: list[Json]) -> list[Json]:
    """What the attempts at these questions, each a kind and givens, call for."""
    return study.plan(_attempts(records), [_problem(**question) for question in questions])


def progress(records: dict[str, str], topics: list[str]) -> Json:
    store = study.read_store(records)
    attempts = study.attempts_in(store.entries)
    return {
        "standings": [standing._asdict() for standing in study.standings(attempts, topics)],
        "mistakes": study.frequent_mistakes(attempts, topics),
        "damaged": store.damaged,
        "later": store.later,
    }


def export_progress(records: dict[str, str]) -> str:
    return study.write_progress(study.read_store(records).entries)


def import_progress(records: dict[str, str], text: str) -> list[str]:
    """A record for each entry of a file that the store lacks."""
    known = {entry.id for entry in study.read_store(records).entries}
    return [study.write_progress([entry]) for entry in study.read_progress(text) if entry.id not in known]


_CALLS: list[Callable[..., Any]] = [
    *(draw, own, follow, another, any_problem, weakest),
    *(preview, check, solution),
    *(mock_exam, score, plan, progress, export_progress, import_progress),
]
CALLS = {function.__name__: function for function in _CALLS}


def call(name: str, arguments_json: str) -> str:
    """The result of one of `CALLS`, or {"error": message} for input that cannot be used."""
    try:
        return json.dumps(CALLS[name](**json.loads(arguments_json)))
    except InputError as error:
        return json.dumps({"error": str(error)})
