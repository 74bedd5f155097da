"""Kinds, problems, parts and marks."""

from workbook.model.kinds import LEVELS, Givens, Kind, kind
from workbook.model.marks import Mark, Marks, Verdict
from workbook.model.parts import Condition, Mistake, Part, Repair, Using, Work
from workbook.model.problem import Problem

__all__ = [
    "LEVELS",
    "Condition",
    "Givens",
    "Kind",
    "Mark",
    "Marks",
    "Mistake",
    "Part",
    "Problem",
    "Repair",
    "Using",
    "Verdict",
    "Work",
    "kind",
]
