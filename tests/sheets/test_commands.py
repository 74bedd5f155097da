import csv
import json
import subprocess
from pathlib import Path

import pytest
import typst

import workbook
from tests.sheets.pdfs import formulas, links, opened, pages, words
from workbook.cli import main
from workbook.model.links import read_link
from workbook.sheets import printer_file, printing

SAVED = Path(__file__).parents[1] / "formats" / "manifest-v1.json"
SEED = 918273645546372819
QUIZ = """
title = "Quiz"
site = "https://example.edu/w"
[[question]]
kind = "least-squares"
level = 1
[[question]]
text = 'Why is $P^2 = P$?'
answer = 'It is idempotent: $$PP = P$$'
space = 0
"""
ROSTER = "Class;\n\nNAME;id\nAda King;007\n;\n=1+1 #x $y$;008\nAda King;009\n"
ADA = "001-Ada-King-007"


@pytest.fixture(scope="module")
def quiz(tmp_path_factory):
    folder = tmp_path_factory.mktemp("quiz")
    (folder / "q.toml").write_text(QUIZ, encoding="utf-8")
    (folder / "r.csv").write_text(ROSTER, encoding="utf-8-sig")
    arguments = ["sheet", folder / "q.toml", "--roster", folder / "r.csv", "--seed", SEED, "--out", folder / "set"]
    assert main([*map(str, arguments), "--source", "typst", "--source", "latex"]) == 0
    return folder / "set"


def givens(folder):
    manifest = json.loads(Path(folder, "keys", "manifest.json").read_text(encoding="utf-8"))
    return [paper["givens"] for paper in manifest["papers"]]


def files(folder):
    return {x.relative_to(folder).as_posix(): x.read_bytes() for x in Path(folder).rglob("*") if x.is_file()}


def test_a_default_sheet_has_a_paper_and_solutions(run):
    status, output, _ = run("sheet", "--questions", 2, "--out", "a")
    seed = int(output.split("Seed: ")[1])
    assert status == 0 and seed > 2**40
    assert "Question 2" in words("a/papers/paper.pdf") and "Answers" in words("a/keys/solutions.pdf")
    run("sheet", "--questions", 2, "--seed", seed, "--out", "b")
    assert files("a") == files("b")


def test_each_page_has_its_version_and_number(quiz):
    first, *_ = found = pages(quiz / "papers" / "002-1-1-x-y-008.pdf")
    assert "=1+1 #x $y$" in first and "008" in first
    assert all("Version 002" in page and f"Page {n} of {len(found)}" in page for n, page in enumerate(found, 1))


def test_each_paper_starts_a_fresh_sheet_in_the_printers_file(quiz):
    expected = []
    for paper in sorted((quiz / "papers").glob("0*.pdf")):
        expected += pages(paper) + [""] * (len(pages(paper)) % 2)
    assert "" in expected and pages(quiz / "papers" / "all-for-the-printer.pdf") == expected


def test_papers_hold_no_answer_seed_or_link(quiz):
    for name, content in files(quiz / "papers").items():
        if name.endswith(".pdf"):
            assert not links(content)
            content = f"{words(content)} {opened(content).metadata}".encode() + content
        assert b"idempotent" not in content and str(SEED).encode() not in content
    assert (quiz / "keys" / "seed.txt").read_text(encoding="utf-8").strip() == str(SEED)


def test_pdfs_are_tagged_and_the_key_is_whole(quiz):
    for pdf in (f"papers/{ADA}.pdf", f"keys/solutions/{ADA}-solutions.pdf", "keys/key.pdf"):
        assert formulas(quiz / pdf) and all(formulas(quiz / pdf))
    key = formulas(quiz / "keys" / "key.pdf")
    weights = [workbook.problem("least-squares", **x[0]).key["w"] for x in givens(quiz)]
    assert key.count("PP = P") == 3 and [alt[1:-1] for alt in key[2::4]] == [w[1:-1] for w in weights]


def test_the_csv_has_each_papers_answers_as_text(quiz, run):
    rows = list(csv.DictReader((quiz / "keys" / "answers.csv").read_text(encoding="utf-8-sig").splitlines()))
    assert {(row["name"], row["id"]) for row in rows} == {
        ("Ada King", "007"),
        ("'=1+1 #x $y$", "008"),
        ("Ada King", "009"),
    }
    for row in (row for row in rows if row["kind"]):
        answer = f"{row['question']}.{row['part']}={row['answer'].partition(' = ')[2]}"
        assert run("exam", "check", quiz, row["id"], answer)[0] == 0


def test_a_typst_source_compiles_by_itself_to_the_same_pages(quiz):
    source = (quiz / "papers" / "sources" / f"{ADA}.typ").read_bytes()
    pdf = typst.compile(source, ignore_system_fonts=True, pdf_standards="ua-1")
    assert pages(pdf) == pages(quiz / "papers" / f"{ADA}.pdf")


def test_git_ignores_a_set(quiz):
    subprocess.run(["git", "init", "-q", quiz.parent], check=True)
    seen = subprocess.run(["git", "status", "--porcelain", "-uall"], cwd=quiz.parent, capture_output=True, text=True)
    assert seen.stdout.split() == ["??", "q.toml", "??", "r.csv"]


def test_a_practice_sheet_links_to_its_own_problem(quiz, run):
    run("sheet", quiz.parent / "q.toml", "--out", "a")
    [link] = links("a/papers/paper.pdf")
    address, _, fragment = link.partition("#")
    assert address == "https://example.edu/w/practice/"
    assert read_link(fragment) == ("least-squares", givens("a")[0][0])


def test_a_reprint_is_identical(quiz, run):
    run("exam", "reprint", quiz, "--out", "all")
    again, before = files("all"), files(quiz)
    assert len(again) == 12 and all(before[name] == content for name, content in again.items())
    run("exam", "reprint", quiz, "--paper", "007", "--out", "one")
    assert set(files("one/papers")) == {".gitignore", f"{ADA}.pdf"} and givens("one") == givens(quiz)


def test_a_late_student_gets_new_numbers_and_the_old_set_is_kept(run):
    run("exam", "reprint", SAVED, "--out", "a")
    Path("a/keys/marks.txt").write_text("mine", encoding="utf-8")
    old, before = givens("a"), files("a")
    assert run("exam", "add", "a", "Grace Hopper", "--id", "0056")[0] == 2 and files("a") == before
    assert run("exam", "add", "a", "Grace Hopper", "--id", "0056", "--overwrite")[0] == 0
    *same, new = givens("a")
    assert same == old and new[0] not in (old[0][0], old[1][0]) and new[3] == old[0][3]
    assert before.items() <= files("a/earlier/1").items()
    assert "0056" in words("a/papers/003-Grace-Hopper-0056.pdf")


def test_pin_and_redraw_change_one_question(quiz, run):
    old = givens(quiz)
    run("exam", "pin", quiz, 1, "--from", "009", "--out", "pinned")
    assert givens("pinned") == [old[2]] * 3
    run("exam", "add", "pinned", "Late", "--overwrite")
    assert givens("pinned")[3] == old[2]
    run("exam", "redraw", quiz, 1, "--paper", "2", "--out", "one")
    first, second, third = givens("one")
    assert (first, third) == (old[0], old[2]) and second not in old
    run("exam", "redraw", quiz, 1, "--kind", "inverse", "--out", "other")
    assert [list(x[0]) for x in givens("other")] == [["A"]] * 3


def test_the_saved_manifest_of_format_1_marks_answers(run):
    assert run("exam", "check", SAVED, "ada lovelace", "1.1=-8", "4.w=[5, -3]")[0] == 0
    status, output, _ = run("exam", "check", SAVED, "0034", "1.det=-8", "--json")
    assert (status, json.loads(output)["1.det"]["verdict"]) == (1, "incorrect")
    assert run("exam", "check", SAVED, "2", "1.1=twelvish")[0] == 3


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["check", "Ada King", "1.1=1"], "could be 001-Ada-King-007 or 003-Ada-King-009"),
        (["check", "Ada Kong", "1.1=1"], "Did you mean Ada King?"),
        (["check", "1", "1.9=1"], "Question 1 has 1.1 (AtA)"),
        (["check", "1", "w=1"], "not the label of a part"),
        (["check", "1", "2=1"], "your own text"),
        (["redraw", "7", "--out", "a"], "no question 7"),
        (["pin", "1", "--out", "a"], "either --from"),
        (["pin", "1", "A=[1 2]", "--out", "a"], "needs c"),
        (["add", "Bo", "--id", "007", "--out", "a"], "already has a paper"),
        (["add", "王小明", "--out", "a"], "has 王, which the fonts cannot show"),
        (["reprint", "--paper", "1", "--overwrite"], "Give --out a new folder."),
    ],
)
def test_a_change_that_cannot_be_made_is_refused(quiz, run, arguments, message):
    status, _, errors = run("exam", arguments[0], quiz, *arguments[1:])
    assert status == 2 and message in errors and not Path("a").exists()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [('"format": 1', '"format": 2', "later release"), ('"001"', '"../x"', "damaged"), ("}", "", "damaged")],
)
def test_a_damaged_manifest_is_refused(run, old, new, message):
    Path("m.json").write_text(SAVED.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    assert message in run("exam", "reprint", "m.json", "--out", "a")[2]


def test_a_set_is_not_overwritten_unasked(quiz, run):
    before = files(quiz)
    status, _, errors = run("sheet", "--out", quiz)
    assert status == 2 and "--overwrite" in errors and files(quiz) == before


def test_an_interrupted_run_changes_nothing(quiz, run, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    before = files(quiz)
    monkeypatch.setattr(printing, "key_document", interrupt)
    assert run("exam", "reprint", quiz, "--overwrite")[0] == 130 and files(quiz) == before
    assert run("exam", "reprint", quiz, "--out", "new")[0] == 130 and not Path("new").exists()


def test_a_set_cannot_be_written_into_the_site(run):
    Path("mkdocs.yml").touch()
    assert "would be published" in run("sheet", "--questions", 1, "--out", "docs/exam")[2]


def test_a_formula_wider_than_the_page_is_refused(run):
    source = f"[[question]]\ntext = '$\\frac{{{'a + ' * 60}b}}{{2}}$'\nanswer = 'c'"
    Path("b.toml").write_text(source, encoding="utf-8")
    assert "Question 1 has a formula or a word that is too large" in run("sheet", "b.toml", "--out", "a")[2]


def test_a_large_set_comes_in_several_files(quiz, run, monkeypatch):
    monkeypatch.setattr(printing, "LONGEST_KEY", 5)
    monkeypatch.setattr(printing, "ANSWERS_IN_A_FILE", 4)
    monkeypatch.setattr(printer_file, "PAPERS_IN_A_FILE", 2)
    run("exam", "reprint", quiz, "--out", "a")
    parts = [pages(f"a/papers/all-for-the-printer-{n}.pdf") for n in (1, 2)]
    assert parts[0] + parts[1] == pages(quiz / "papers" / "all-for-the-printer.pdf")
    assert [words(f"a/keys/key-from-{x}.pdf").count("Version") for x in ("001", "003")] == [2, 1]


@pytest.mark.parametrize("example", ["quiz", "test", "drill"])
def test_each_example_prints_without_a_warning(run, example):
    assert run("blueprint", example)[0] == 0 and run("blueprint", example)[0] == 2
    status, _, errors = run("sheet", f"{example}.toml", "--seed", 1, "--out", "a")
    assert (status, errors) == (0, "")
