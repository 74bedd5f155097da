"""Printing a problem, with or without its solution."""

from typing import TYPE_CHECKING, Any

import click

from workbook.cli._arguments import print_json

if TYPE_CHECKING:
    from workbook.model import Part, Problem


def print_problem(problem: "Problem", drawn: dict[str, int], hints: bool, solution: bool, as_json: bool) -> None:
    """`drawn` holds the seed and level, if there are any."""
    if as_json:
        content: dict[str, Any] = {"kind": problem.kind.name, **drawn, "givens": problem.written_givens}
        content["statement"] = str(problem.statement)
        content["parts"] = [_part_as_json(part) for part in problem.parts]
        if hints or solution:
            content["hints"] = list(map(str, problem.hints))
        if solution:
            content |= {"solution": list(map(str, problem.solution)), "key": problem.key}
        print_json(content)
        return
    origin = ", ".join([problem.kind.name, *(f"{name} {value}" for name, value in drawn.items())])
    sections: dict[str, object] = {f"{problem.kind.title} ({origin})": problem}
    if hints:
        sections["Hints"] = problem.hints
    if solution:
        sections |= {
            "Solution": problem.solution,
            "Answers": "\n".join(f"{name} = {x}" for name, x in problem.key.items()),
        }
    click.echo("\n\n".join(f"{click.style(heading, bold=True)}\n\n{body}" for heading, body in sections.items()))


def _part_as_json(part: "Part") -> dict[str, Any]:
    from workbook.text import PLAIN

    options = [PLAIN.render(option) for option in part.answer.listed()]
    return {
        "name": part.name,
        "prompt": str(part.prompt),
        "points": part.points,
        "guide": part.answer.guide(),
        "options": options,
    }
