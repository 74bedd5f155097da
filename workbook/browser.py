"""What the site's pages may ask of the package, which runs in their Web Worker. JSON goes in and JSON comes out."""

import json
from collections.abc import Callable
from typing import Any

from workbook.errors import InputError
from workbook.model import Problem
from workbook.topics import find_kind


def view(problem: Problem) -> dict[str, Any]:
    return {
        "kind": problem.kind.name,
        "givens": problem.written_givens,
        "parts": [{"name": part.name} for part in problem.parts],
    }


def draw(kind: str, level: int, seed: int | str) -> dict[str, Any]:
    return view(find_kind(kind).from_seed(seed, level))


def check(kind: str, givens: dict[str, str], answers: dict[str, Any]) -> dict[str, Any]:
    return {name: mark.as_json() for name, mark in find_kind(kind).from_givens(givens).check(**answers).items()}


CALLS: dict[str, Callable[..., Any]] = {"draw": draw, "check": check}


def call(name: str, arguments_json: str) -> str:
    try:
        return json.dumps(CALLS[name](**json.loads(arguments_json)))
    except InputError as error:
        return json.dumps({"error": str(error)})
