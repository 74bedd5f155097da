"""What a student has done, and what they should do next."""

from workbook.study.attempts import Attempt, attempts_in
from workbook.study.choosing import STANDARD, another, any_problem, weakest
from workbook.study.exam import mock_exam, score
from workbook.study.mastery import frequent_mistakes, plan, standings
from workbook.study.records import read_progress, read_store, write_progress
from workbook.study.sections import section_of

__all__ = [
    "STANDARD",
    "Attempt",
    "another",
    "any_problem",
    "attempts_in",
    "frequent_mistakes",
    "mock_exam",
    "plan",
    "read_progress",
    "read_store",
    "score",
    "section_of",
    "standings",
    "weakest",
    "write_progress",
]
