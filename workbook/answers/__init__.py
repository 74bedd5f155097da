"""Reading what a student typed, and the types of answers and givens."""

from workbook.answers.arrays import Array, Diagonal, Number, Values, Vector
from workbook.answers.base import Answer
from workbook.answers.basis import Basis
from workbook.answers.choices import Choice, Choices, Ordering, YesNo
from workbook.answers.formulas import Expression, MatrixExpression
from workbook.answers.general_solution import GeneralSolution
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
from workbook.answers.shape import Shape

__all__ = [
    "MOST_ROWS",
    "Answer",
    "Array",
    "Basis",
    "Choice",
    "Choices",
    "Diagonal",
    "Expression",
    "GeneralSolution",
    "Given",
    "MatrixExpression",
    "MatrixGiven",
    "Measured",
    "Number",
    "NumberGiven",
    "OptionGiven",
    "OptionsGiven",
    "Ordering",
    "Shape",
    "Values",
    "Vector",
    "VectorGiven",
    "WholeGiven",
    "YesNo",
]
