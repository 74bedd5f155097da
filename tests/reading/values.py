import sympy

from workbook.answers.reading import Entry


def values(read):
    """What was read, as nested lists of SymPy values that == can compare."""
    return sympy.expand(read.value) if isinstance(read, Entry) else [values(part) for part in read]
