"""The tables of the manual's page on typing are true."""

import re
from pathlib import Path

import pytest

import workbook
from workbook.answers import reading

PAGE = Path(__file__).parents[2] / "docs/manual/typing.md"
TABLES = [
    [[cell.strip() for cell in line.strip("|").split("|")] for line in table.splitlines()[2:]]
    for table in re.findall(r"(?m)(?:^\|.*\n)+", PAGE.read_text(encoding="utf-8"))
]
SPELLINGS, AMBIGUOUS, ROUNDING, LIMITS = TABLES

ROOT = ("rms", {"A": "[1 0; 1 1; 1 2]", "c": "[1, 0, 2]"}, "rms")
INVERSE = ("inverse", {"A": "[2 1; 0 3]"}, "inverse")
QUESTIONS = {
    "the number 3/2": ("standardize", {"u": "[1, 2]"}, "mean"),
    "the number √2/2": ROOT,
    "a vector": ("least-squares", {"A": "[1 0; 1 1; 1 2]", "c": "[2, -1, -1]"}, "w"),
    "a matrix, by rows": INVERSE,
    "a matrix, by columns": INVERSE,
    "a diagonal matrix": ("diagonalize", {"A": "[2 1; 0 3]"}, "D"),
    "a basis": ("four-subspaces", {"A": "[1 1 1]"}, "null_space"),
    "the empty basis": ("four-subspaces", {"A": "[1 0; 0 1]"}, "null_space"),
    "no inverse": ("inverse", {"A": "[1 2; 2 4]"}, "inverse"),
    "complex eigenvalues": ("diagonalize", {"A": "[1 -1; 1 1]"}, "eigenvalues"),
    "repeated eigenvalues": ("diagonalize", {"A": "diag(2, 2, 3)"}, "eigenvalues"),
}


def examples(cell):
    return re.findall("`(.+?)`", cell)


def marks(question, cell):
    kind, givens, part = question
    return [workbook.problem(kind, **givens).check(**{part: text})[part] for text in examples(cell)]


@pytest.mark.parametrize(("wanted", "cell"), SPELLINGS)
def test_each_spelling_is_correct(wanted, cell):
    assert {mark.verdict for mark in marks(QUESTIONS[wanted], cell)} == {"correct"}


@pytest.mark.parametrize(("cell", "remedies"), AMBIGUOUS)
def test_ambiguous_text_is_answered_with_its_remedies(cell, remedies):
    [mark] = marks(ROOT, cell)
    assert mark.verdict == "unclear"
    assert re.findall("“(.+?)”", mark.message)[1:] == examples(remedies)


@pytest.mark.parametrize(("verdict", "cell"), [row[:2] for row in ROUNDING])
def test_rounding(verdict, cell):
    assert {mark.verdict for mark in marks(ROOT, cell)} == {verdict}


def test_every_limit_is_stated():
    limits = [limit for name, limit in vars(reading.limits).items() if name.startswith("MAX_")]
    assert sorted(float(limit) for _, limit in LIMITS) == sorted(limits)
