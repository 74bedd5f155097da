"""Reading what a student typed, pasted or passed: as it was meant, or not at all.

Text goes through `characters`, `printouts` and `labels`, which reduce it to plain numbers and separators; `layout`,
which splits it into cells under each guess that `readings` makes; `grammar`, which makes a tree of each cell; and
`evaluation`, which makes an exact `Entry` of each tree. What a program passes becomes trees in `objects`. The readers
are in `shapes`, `values`, `solutions`, `formulas` and `nothing`. Each raises `Unclear` and nothing else.
"""

from workbook.answers.reading import limits
from workbook.answers.reading.entry import Entry
from workbook.answers.reading.formulas import read_expression, read_matrix_expression
from workbook.answers.reading.limits import Unclear
from workbook.answers.reading.nothing import means_none
from workbook.answers.reading.shapes import read_matrix, read_number, read_vector, read_vectors
from workbook.answers.reading.solutions import read_general_solution
from workbook.answers.reading.values import read_values

__all__ = [
    "Entry",
    "Unclear",
    "limits",
    "means_none",
    "read_expression",
    "read_general_solution",
    "read_matrix",
    "read_matrix_expression",
    "read_number",
    "read_values",
    "read_vector",
    "read_vectors",
]
