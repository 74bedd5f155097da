"""Problems as they stand on a page. Each is one line of HTML, which Markdown leaves alone."""

from string import ascii_lowercase

import workbook
from workbook.model import Part, Problem
from workbook.text import HTML, Text


def _block(sort: str, content: str) -> str:
    # Drawn numbers would only clutter the search results.
    return f'<div class="{sort}" data-search-exclude>{content}</div>'


def _items(lines: list[Text]) -> str:
    return "".join(f"<li>{HTML.render(line)}</li>" for line in lines)


def _part(part: Part, label: str) -> str:
    options = "".join(f'<span class="option">{HTML.render(option)}</span>' for option in part.answer.listed())
    return f'<div class="asked">{label}{HTML.render(part.prompt)}{options}</div>'


def _question(problem: Problem) -> str:
    labels = [f"<strong>({letter})</strong> " for letter in ascii_lowercase] if len(problem.parts) > 1 else [""]
    parts = "".join(map(_part, problem.parts, labels))
    return f'<div class="question">{HTML.render(problem.statement)}{parts}</div>'


def worked(kind: str, /, **givens: object) -> str:
    """A problem on the page's own numbers, with its solution showing."""
    problem = workbook.problem(kind, **givens)  # type: ignore[arg-type]
    statement = f'<div class="question">{HTML.render(problem.statement)}</div>'
    return _block("worked", f"{statement}<ol>{_items(list(problem.solution))}</ol>")


def folded(problem: Problem) -> str:
    """A problem to read, with a solution that folds out."""
    solution = (
        f'<details class="solution"><summary>Solution</summary><ol>{_items(list(problem.solution))}</ol></details>'
    )
    return _block("worked", _question(problem) + solution)
