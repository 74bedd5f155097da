"""The CSV reader gives the same table however a spreadsheet saved it."""

import pytest

from workbook import spreadsheet
from workbook.errors import InputError
from workbook.spreadsheet import read_table

CLEAN = "Name,ID\nZoë Müller,007\nAnn Lee,12\n"
CELLS = [["Zoë Müller", "007"], ["Ann Lee", "12"]]


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "class.csv"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_table(path, lambda cells: "name" in cells, "a column of names")

    return read


@pytest.mark.parametrize(
    ("content", "numbers"),
    [
        *((CLEAN.encode(encoding), [2, 3]) for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1252")),
        *((CLEAN.replace(",", separator), [2, 3]) for separator in (";", "\t", "|", ", ")),
        *((CLEAN.replace("\n", end), [2, 3]) for end in ("\r\n", "\r")),
        (CLEAN.replace("ë", "e\u0308"), [2, 3]),
        (CLEAN.replace("Name", " NAME "), [2, 3]),
        ("sep=:\n" + CLEAN.replace(",", ":"), [3, 4]),
        ("Class list, autumn, room 4\n\n" + CLEAN.replace(",", ";"), [4, 5]),
        ("Name,\n" + CLEAN, [3, 4]),
        ('"Name","ID"\n\n"Zoë Müller","007",\n , \nAnn Lee,12\n,\n,', [3, 5]),
    ],
)
def test_ways_of_saving_give_the_same_cells(read, content, numbers):
    table = read(content)
    assert [row.cells for row in table.rows] == CELLS
    assert [row.number for row in table.rows] == numbers
    assert (table.column("name"), table.column("id")) == (0, 1)


@pytest.mark.parametrize("cell", ["−1.5", "°", "½", "ÀÉÎÕÜ", "李明", "Łukasz"])
def test_utf8_is_never_taken_for_another_encoding(read, cell):
    assert read(f"name,x\n1.5,{cell}\n2,{cell}\n").rows[0].cells[1] == cell


def test_a_line_break_in_a_cell_does_not_count_as_a_row(read):
    assert read('name,note\nAnn,"a\nb"\nBo\n').rows == [(2, ["Ann", "a\nb"]), (3, ["Bo", ""])]


def test_a_single_column_keeps_its_commas(read):
    assert read("Name\nLee, Ann\n").rows == [(2, ["Lee, Ann"])]


def test_columns_that_differ_only_in_case_are_told_apart(read):
    table = read("name,t,T,x,x\nAnn,1,2,3,4")
    assert (table.column("t"), table.column("T")) == (1, 2)
    with pytest.raises(InputError, match="2 columns named 'x'"):
        table.column("x")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "is empty"),
        ("\n,,\n", "is empty"),
        ("Name,ID\n", "no rows under its header"),
        ("Nom;Code\n1,5;2,5\n", "no header row with a column of names. Row 1 has 'Nom', 'Code'"),
        (CLEAN + "Lee, Bo,3\n", "row 4 has more cells"),
        (CLEAN + '"Bo,3\nCy,4\n', "from row 4.*quotation mark"),
        (b"PK\x03\x04\x14\x00\x06\x00" + bytes(range(256)), "is not CSV text"),
        ("Name\n山田　太郎\n".encode("shift_jis"), "CSV UTF-8"),
    ],
)
def test_a_bad_file_gets_its_cause(read, content, message):
    with pytest.raises(InputError, match=message):
        read(content)


@pytest.mark.parametrize(("limit", "enough"), [("MAX_BYTES", len(CLEAN.encode())), ("MAX_ROWS", 2), ("MAX_CELLS", 4)])
def test_limits(read, monkeypatch, limit, enough):
    monkeypatch.setattr(spreadsheet, limit, enough)
    assert len(read(CLEAN).rows) == 2
    monkeypatch.setattr(spreadsheet, limit, enough - 1)
    with pytest.raises(InputError, match="limit"):
        read(CLEAN)


def test_a_missing_file_or_a_folder_is_refused(tmp_path):
    for path in (tmp_path / "absent.csv", tmp_path):
        with pytest.raises(InputError, match="Cannot read"):
            read_table(path, bool, "anything")
