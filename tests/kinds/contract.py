"""What every kind promises. The tests hold a few seeds to it, and scripts/sweep.py a thousand."""

import re
from importlib import import_module

import numpy as np
from sympy import Expr, Identity, MatrixBase, MatrixExpr, Rational, ones

import workbook
from tests.kinds import concepts
from workbook.answers import Basis, Choice, Choices, GeneralSolution, Ordering, WholeGiven, YesNo
from workbook.model import Mistake
from workbook.model.judging import UNDEFINED, attempt
from workbook.model.links import read_link, write_link
from workbook.text import HTML, PLAIN

CLUMSY = re.compile(
    r"[+-] +-|\+ +\+|(?<![\d./^_(,×] )(?<![\d./^_√])\b1(?:x|λ|R[₀-₉])|\bNone\b|\bnan\b|\bzoo\b|\\|[⟦⟧\ue000-\ue004]|\$"
)


def numeric(value):
    """A SymPy value for NumPy: a float, a 1-D array for a column, a 2-D array, or a list of these."""
    if isinstance(value, list | tuple) and not all(isinstance(item, str | int) for item in value):
        return [numeric(item) for item in value]
    if isinstance(value, MatrixBase) and not value.free_symbols:
        array = np.array([[numeric(x) for x in row] for row in value.tolist()])
        return array[:, 0] if value.cols == 1 else array
    if isinstance(value, Expr) and value.is_number:
        z = complex(value)
        return z if z.imag else z.real
    return value


def check_independently(problem):
    """Runs the kind's function in oracles/, which takes all the givens and answers by name, as NumPy values."""
    if problem.kind.name.endswith("-concepts"):
        concepts.check_keys(problem)
        return
    oracle = getattr(
        import_module(f"tests.kinds.oracles.{problem.kind.topic.replace('-', '_')}"),
        problem.kind.name.replace("-", "_"),
    )
    values = {name: numeric(value) for name, value in (problem.givens | problem.answers).items()}
    for name, given in problem.kind.givens.items():
        if given.form == "matrix" and values[name] is not None:
            values[name] = values[name].reshape(problem.givens[name].shape)
        if isinstance(given, WholeGiven) and values[name] is not None:
            values[name] = int(values[name])
    oracle(**values)


def changed(part, value):
    """A value of the right form that cannot be right."""
    answer = part.answer
    if isinstance(answer, YesNo):
        return not value
    if isinstance(answer, Choices):
        return sorted(set(value) ^ {next(iter(answer.options))})
    if isinstance(answer, Ordering):
        return value[::-1]
    if isinstance(answer, Choice):
        return next(name for name in answer.options if name != value)
    if isinstance(answer, Basis):
        return [*value, value[0] * 2] if value else [ones(answer.length, 1)]
    if value is None:
        return UNDEFINED
    if isinstance(answer, GeneralSolution):
        return value[0], value[1][1:] if value[1] else [ones(answer.length, 1)]
    if isinstance(value, MatrixExpr) and not isinstance(value, MatrixBase):
        return value + Identity(3)
    if isinstance(value, MatrixBase):
        return value + type(value)(*value.shape, lambda i, j: Rational(7 + 3 * i * i + j, 11))
    if isinstance(value, list | tuple):
        return type(value)([changed(part, value[0]), *value[1:]])
    return value + 1


def check_marking(problem):
    marks = problem.check(**problem.key)
    assert [mark.verdict for mark in marks.values()] == ["correct"] * len(problem.parts), marks
    keys = problem.answers
    for part in problem.parts:
        key = keys[part.name]
        assert problem.check(**{part.name: problem.key[part.name]})[part.name].verdict == "correct"
        if (other := changed(part, key)) is not UNDEFINED:
            mark = problem.check(**{part.name: part.answer.spell(other)})[part.name]
            assert mark.verdict == "incorrect" and mark.message, (part.name, mark)
            assert mark._repr_html_()
        assert all(x.advice for x in part.mistakes) and all(x.failure for x in part.conditions), part.name
        for mistake in part.mistakes:
            value = attempt(mistake.value, keys) if isinstance(mistake, Mistake) else _undone(mistake, key)
            if value is UNDEFINED:
                continue
            mark = problem.check(**problem.key | {part.name: part.answer.spell(value)})[part.name]
            assert mark.mistake or (mistake.incidental and mark.verdict != "incorrect"), (part.name, mistake.name, mark)


def _undone(repair, key):
    """The answer that a repair would mend. Repairs are their own inverses."""
    return UNDEFINED if key is None or repair.conditions else repair.mend(key)


def check_rebuilding(problem):
    name, givens = read_link(write_link(problem))
    for rebuilt in (workbook.problem(name, **givens), workbook.problem(name, **problem.givens)):
        assert rebuilt == problem
        assert (rebuilt.key, str(rebuilt)) == (problem.key, str(problem))


def check_text(problem):
    assert 2 <= len(problem.hints) <= 3, "a kind gives two or three hints"
    assert problem.solution
    names = [part.name for part in problem.parts]
    assert len(set(names)) == len(names) and not set(names) & set(problem.kind.givens)
    assert not {"seed", "level"} & set(problem.kind.givens)
    answers = [part.answer.show(problem.answers[part.name]) for part in problem.parts]
    for piece in (problem.as_text(), *problem.hints, *problem.solution, *answers):
        assert HTML.render(piece)
        assert not (found := CLUMSY.search(PLAIN.render(piece))), (found[0], PLAIN.render(piece))


def check(problem):
    for promise in (check_independently, check_marking, check_rebuilding, check_text):
        promise(problem)
