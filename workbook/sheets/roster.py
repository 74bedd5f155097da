"""The students in a CSV file, as a spreadsheet, Canvas or Moodle saves it."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from pathlib import Path

from workbook.errors import InputError
from workbook.sheets.blueprint import at
from workbook.sheets.exam import Student
from workbook.spreadsheet import Row, Table, folded, quoted, read_table

# Headings, without spaces and punctuation. Where a roster has several, the earliest here is used.
WHOLE_NAME = ("fullname", "studentname", "name", "student", "names", "students", "sortablename", "displayname")
GIVEN_NAME = ("firstname", "givenname", "givennames", "forename", "first", "name")
FAMILY_NAME = ("lastname", "surname", "familyname", "last")
ID = ["studentid", "studentnumber", "studentno", "idnumber", "sisuserid", "orgdefinedid", "sid", "id", "userid"]
ID += ["number", "sisloginid", "netid", "username", "emailaddress", "email"]
# Rows that Canvas adds to a gradebook.
NOT_STUDENTS = {"pointspossible", "studenttest", "teststudent"}
LONGEST_NAME, LONGEST_ID = 120, 60


def _heading(cell: str) -> str:
    return re.sub(r"\W", "", folded(cell).replace("#", "number"))


def _columns(header: Sequence[str], wanted: Sequence[str]) -> list[int]:
    return [index for name in wanted for index, cell in enumerate(header) if _heading(cell) == name]


def _name_columns(header: Sequence[str]) -> list[int]:
    given, family = _columns(header, GIVEN_NAME), _columns(header, FAMILY_NAME)
    return [given[0], family[0]] if given and family else (_columns(header, WHOLE_NAME) or family or given)[:1]


def student(name: str, number: str = "") -> Student:
    """A student whose name and ID are each one line of printable text."""
    name, number = (" ".join(unicodedata.normalize("NFC", x).replace("\u200b", "").split()) for x in (name, number))
    if any(unicodedata.category(character) in ("Cc", "Cs", "Co") for character in name + number):
        raise InputError(f"{quoted(name + ' ' + number)} holds a character that cannot be printed. Type it again.")
    if len(name) > LONGEST_NAME or len(number) > LONGEST_ID:
        raise InputError(f"A name may have {LONGEST_NAME} characters and an ID {LONGEST_ID}. Shorten {quoted(name)}.")
    if re.fullmatch(r"\d[.,]\d+E\+\d+", number):
        raise InputError(f"The spreadsheet rounded an ID to {number}. Format that column as text, and save it again.")
    return Student(name, number)


def _id_column(table: Table, rows: list[Row]) -> int | None:
    """The best column that is filled for everyone, or else the fullest."""
    filled = {index: sum(bool(row.cells[index]) for row in rows) for index in _columns(table.header, ID)}
    return max((index for index in filled if filled[index]), key=filled.__getitem__, default=None)


def read_roster(path: Path, warn: Callable[[str], None]) -> list[Student]:
    table = read_table(path, lambda cells: bool(_name_columns(cells)), "Name, or First name and Last name")
    columns = _name_columns(table.header)
    rows = []
    for row in table.rows:
        name = " ".join(row.cells[i] for i in columns)
        if "?" in name:  # what a spreadsheet writes for a letter that plain "CSV" lacks
            raise InputError(f'{table.name}, row {row.number}: {quoted(name)} has lost letters. Save as "CSV UTF-8".')
        if _heading(name) in NOT_STUDENTS or row.cells == table.header:
            warn(f"{table.name}, row {row.number}: {quoted(name)} is not a student, and gets no paper.")
        elif _heading(name):
            rows.append(row)
        elif any(row.cells[i] for i in _columns(table.header, ID)):
            raise InputError(f"{table.name}, row {row.number} has an ID and no name. Fill it in, or delete the row.")
        else:
            warn(f"{table.name}, row {row.number} has no name, and gets no paper.")
    if not rows:
        raise InputError(f"{table.name} has no students.")
    id_column, students = _id_column(table, rows), []
    first_rows: dict[str | Student, int] = {}
    for number, cells in rows:
        with at(f"{table.name}, row {number}"):
            found = student(" ".join(cells[i] for i in columns), "" if id_column is None else cells[id_column])
            first = first_rows.setdefault(found.id or found, number)
            if first != number and found.id:
                raise InputError(f"The ID {quoted(found.id)} is also in row {first}. Each student needs their own.")
        if first != number:
            warn(f"{table.name}, rows {first} and {number} are both {quoted(found.name)}. Each gets a paper.")
        if id_column is not None and not found.id:
            warn(f"{table.name}, row {number}: {quoted(found.name)} has no ID, and gets a paper without one.")
        students.append(found)
    return students
