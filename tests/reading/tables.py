"""A table maps a value, in SymPy's notation, to ways in which people and programs write it."""

import sympy

from workbook.answers.reading import Entry


def cases(*tables):
    return [(answer, value) for table in tables for value, answers in table.items() for answer in answers]


def exact(text):
    """A table's value, as `values` would give it."""
    value = sympy.sympify(text, rational=True) if isinstance(text, str) else text
    return [exact(part) for part in value] if isinstance(value, list | tuple) else sympy.expand(value)


def values(read):
    """What was read, as nested lists of SymPy values that == can compare."""
    return sympy.expand(read.value) if isinstance(read, Entry) else [values(part) for part in read]
