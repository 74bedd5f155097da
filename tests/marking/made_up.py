"""Kinds with no mathematics in them, for testing the model by itself."""

from workbook.model import Kind, Part, Work
from workbook.text import text


def part(name, answer, value, mistakes=(), **options):
    return Part(name, text("Find it."), answer, value, mistakes, **options)


def kind(parts, givens=None, draw=None, levels=None):
    """`parts` takes the givens and returns the parts."""

    def work(**values):
        return Work(text("Statement."), parts(**values), [text("Hint.")], lambda: [text("Step.")])

    return Kind("made-up", "svd", work, "Title", "Nothing", [], 1, givens or {}, levels or {}, draw)


def problem(*parts):
    return kind(lambda: parts).from_givens({})
