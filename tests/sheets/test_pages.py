"""What the pages look like, for every kind."""

import re

import pytest

from tests.sheets.pdfs import formulas, links, pages, words
from workbook.model import LEVELS
from workbook.sheets import formula_sheet_markdown, formula_sheet_pdf, practice_exam, topic_drill
from workbook.sheets.blueprint import Blueprint, Request
from workbook.sheets.documents import Writer, asked, key_document
from workbook.sheets.drawing import Dealer
from workbook.sheets.exam import Cover, Student
from workbook.sheets.formulas import formula_pages
from workbook.sheets.markup import LATEX, TYPST, Document, shipped
from workbook.sheets.planning import plan
from workbook.sheets.typesetting import runs_off_the_page, typeset
from workbook.topics import TOPICS, all_kinds, find_kind

# Letter is the shorter paper, and a QR code narrows the statement.
COVER = Cover(paper="letter", site="https://example.edu/")
NOBODY = Student()


def documents(requests, markup=TYPST, cover=COVER, student=NOBODY):
    """The paper, solutions and key, which must be the same when the problems are rebuilt from the manifest."""
    exam = plan(Blueprint(cover, tuple(requests)), [student], 1, print)
    [paper], made = exam.papers, []
    for dealer in (Dealer(exam, 1), None):
        writer = Writer(markup, cover, paper, asked(exam.questions, paper, dealer), is_alone=True)
        made.append((writer.paper(), writer.solutions(), key_document(markup, cover, [writer.key()])))
    assert made[0] == made[1]
    return made[0]


@pytest.mark.slow
@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("topic", TOPICS)
def test_every_kind_fits_its_page(topic, level):
    kinds = all_kinds(topic)
    paper, *others = documents([Request(kind.name, level=level) for kind in kinds])
    assert not any(map(runs_off_the_page, (paper, *others)))
    assert all(re.match(r"Question \d+ \d+ points", page) for page in pages(typeset(paper))[1:])
    assert all(map(typeset, others))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kind", "givens"),
    [
        ("standardize", {"u": [n * n % 97 for n in range(60)]}),
        ("least-squares", {"A": [[1, n, n * n % 7] for n in range(60)], "c": [n % 5 for n in range(60)]}),
        ("inverse", {"A": [[(i + 2) ** j % 19 + 9 * (i == j) for j in range(8)] for i in range(8)]}),
    ],
)
def test_the_largest_givens_fit_the_page(kind, givens):
    fixed = Request(kind, fixed=find_kind(kind).from_givens(givens), space=22)
    assert not any(map(runs_off_the_page, documents([fixed], cover=Cover())))


def test_ink_beyond_the_margins_is_noticed():
    assert runs_off_the_page(Document("T", "a4", ["w" * 70]))
    assert runs_off_the_page(Document("T", "a4", ["#block(breakable: false, rect(height: 40cm))"]))


def test_a_long_name_and_id_fit():
    student = Student("Wolfeschlegelsteinhausen " * 4, "maria.wolfeschlegelsteinhausen@students.example.edu")
    assert not any(map(runs_off_the_page, documents([Request("inverse")], student=student)))


def test_the_latex_preamble_defines_every_command_that_is_used():
    requests = [Request(kind.name) for kind in all_kinds("rms-error")]
    source = "".join(map(LATEX.source, documents(requests, LATEX))) + formula_pages(LATEX)
    defined = set(re.findall(r"\\(?:newcommand\{|let)\\(wb[a-z]+)", shipped("preamble.tex")))
    assert set(re.findall(r"\\(wb[a-z]+)", source)) == defined


def test_the_formula_sheet_is_two_pages_with_all_of_its_source():
    pdf, source = formula_sheet_pdf(), formula_sheet_markdown()
    assert len(pages(pdf)) == 2
    assert len(formulas(pdf)) == len(re.findall(r"\$+[^$]+\$+", source)) + source.count(r"\qquad")
    assert re.findall("## (.*)", formula_sheet_markdown(["svd", "projection"])) == ["Projection", TOPICS["svd"].title]


def test_the_sites_sheets():
    exam = practice_exam(1, ["matrix-basics", "projection"], "https://example.edu/w", "Mock", "Course 1")
    kinds = [re.search("kind=([^&]+)", link)[1] for link in links(exam.paper)]
    assert len(kinds) == 7 and {find_kind(kind).topic for kind in kinds} == {"projection"}
    assert "Mock: solutions" in words(exam.solutions)
    assert not links(topic_drill("rms-error", 1).paper)
