import sympy

from workbook.answers.reading import Entry


def exact(text):
    """A table's value, which is written in SymPy's notation."""
    value = sympy.sympify(text, rational=True) if isinstance(text, str) else text
    return [exact(part) for part in value] if isinstance(value, list | tuple) else sympy.expand(value)


def cases(table):
    return [(text, value) for value, texts in table.items() for text in texts]


def values(read):
    """What was read, as nested lists of SymPy values that == can compare."""
    return sympy.expand(read.value) if isinstance(read, Entry) else [values(part) for part in read]
