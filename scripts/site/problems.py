"""Problems as they stand on a page. Each is one line of HTML, which Markdown leaves alone."""

from string import ascii_lowercase

import workbook
from workbook.model import Part, Problem
from workbook.text import HTML


def _box(content: str) -> str:
    # Drawn numbers would only clutter the search results.
    return f'<div class="worked" data-search-exclude>{content}</div>'


def _steps(problem: Problem) -> str:
    return f"<ol>{''.join(f'<li>{HTML.render(step)}</li>' for step in problem.solution)}</ol>"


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
    return _box(f'<div class="question">{HTML.render(problem.statement)}</div>{_steps(problem)}')


def folded(problem: Problem) -> str:
    """A problem to read, with a solution that folds out."""
    return _box(f'{_question(problem)}<details class="solution"><summary>Solution</summary>{_steps(problem)}</details>')
