"""One text, many outputs."""

from workbook.text.html import HTML
from workbook.text.numerals import Rounded, spell, spell_exactly
from workbook.text.phrases import (
    added,
    augmented,
    bracketed,
    combination,
    coordinates,
    counted,
    factored,
    in_decimals,
    in_words,
    joined,
    ordinal,
    polynomial,
    squared,
    sum_of_products,
    sum_of_squares,
    total,
    with_decimal,
)
from workbook.text.plain import PLAIN
from workbook.text.template import Grid, Math, Steps, Table, Text, math, text

__all__ = [
    "HTML",
    "PLAIN",
    "Grid",
    "Math",
    "Rounded",
    "Steps",
    "Table",
    "Text",
    "added",
    "augmented",
    "bracketed",
    "combination",
    "coordinates",
    "counted",
    "factored",
    "in_decimals",
    "in_words",
    "joined",
    "math",
    "ordinal",
    "polynomial",
    "spell",
    "spell_exactly",
    "squared",
    "sum_of_products",
    "sum_of_squares",
    "text",
    "total",
    "with_decimal",
]
