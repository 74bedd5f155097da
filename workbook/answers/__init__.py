"""Reading what a student typed, and the types of answers and givens."""

from workbook.answers.arrays import Array, Diagonal, Number, Values, Vector
from workbook.answers.base import Answer
from workbook.answers.basis import Basis
from workbook.answers.choices import Choice, Choices, Ordering, YesNo
from workbook.answers.givens import (
    MOST_ROWS,
    Given,
    MatrixGiven,
    NumberGiven,
    OptionGiven,
    OptionsGiven,
    VectorGiven,
    WholeGiven,
)
from workbook.answers.measured import Measured

__all__ = [
    "MOST_ROWS",
    "Answer",
    "Array",
    "Basis",
    "Choice",
    "Choices",
    "Diagonal",
    "Given",
    "MatrixGiven",
    "Measured",
    "Number",
    "NumberGiven",
    "OptionGiven",
    "OptionsGiven",
    "Ordering",
    "Values",
    "Vector",
    "VectorGiven",
    "WholeGiven",
    "YesNo",
]
