import pytest

from workbook.errors import InputError
from workbook.sheets.exam import Paper, Student
from workbook.sheets.roster import read_roster

CLASS = [Student("Ada King", "007"), Student("Seán Ó Briain", "012"), Student("Ada King", "013")]


def read(tmp_path, text, encoding="utf-8"):
    (tmp_path / "r.csv").write_text(text, encoding=encoding)
    warnings = []
    return read_roster(tmp_path / "r.csv", warnings.append), warnings


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        "Name,ID\nAda King,007\nSeán Ó Briain,012\nAda King,013",
        "Class list;\n\nSTUDENT NO.;FULL NAME\n007; Ada  King\n;\n012;Seán Ó Briain\n013;Ada King\n\n",
        "First name,Surname,ID number,Email address\nAda,King,007,a@x\nSeán,Ó Briain,012,s@x\nAda,King,013,k@x",
        "Surname\tName\tStudent #\nKing\tAda\t007\nÓ Briain\tSeán\t012\nKing\tAda\t013",
    ],
)
def test_untidy_rosters_give_the_same_class(tmp_path, text, encoding):
    assert read(tmp_path, text, encoding) == (CLASS, [])


def test_canvas_rows_that_are_not_students_are_left_out(tmp_path):
    students, warnings = read(
        tmp_path,
        'Student,ID,SIS User ID,Section,Quiz\n,,,,Manual Posting\n    Points Possible,,,,10\n"King, Ada",55,007,A,\n'
        '"Student, Test",56,,A,',
    )
    assert students == [Student("King, Ada", "007")] and len(warnings) == 3


def test_an_empty_column_of_ids_gives_way_to_a_full_one(tmp_path):
    assert read(tmp_path, "Name,ID number,Email\nAda,,a@x")[0] == [Student("Ada", "a@x")]


def test_a_row_under_the_class_is_pointed_out(tmp_path):
    students, [rule, total] = read(tmp_path, "Name,ID\nAda,1\n-----,\nTotal: 1,")
    assert len(students) == 2 and "row 3 has no name" in rule and "'Total: 1' has no ID" in total


def test_namesakes_without_ids_each_get_a_paper(tmp_path):
    students, [warning] = read(tmp_path, "Name\nAda\nAda")
    assert len(students) == 2 and "rows 2 and 3" in warning


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Ada,1\nBob,2", "no header row with Name"),
        ("Name,ID\nAda,1\nBob,1", "row 3: The ID '1' is also in row 2"),
        ("Name,ID\nAda,1\n,2", "row 3 has an ID and no name"),
        ("Name,ID\nAda,1.23457E+11", "rounded an ID"),
        ("Name,ID\n?ukasz ?ó??,1", "row 2: .* has lost letters"),
        ("Name,ID\nAda,1\n???? ????,2", 'row 3: .* "CSV UTF-8"'),
        ("Name\nA\x07da", "cannot be printed"),
        ("Name\n" + "A" * 500, "120 characters"),
    ],
)
def test_a_doubtful_roster_is_refused(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, text)


def test_a_file_name_holds_only_letters_and_digits():
    assert Paper("003", Student('../CON: "É"|x', "a@b.c"), []).file_name == "003-CON-É-x-a-b-c"
