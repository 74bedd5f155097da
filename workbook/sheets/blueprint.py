"""Reading a blueprint: the TOML file that describes an exam."""

import datetime
import re
import tomllib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from workbook.errors import InputError, unknown
from workbook.model import Problem
from workbook.sheets.exam import FORMAT, MOST_QUESTIONS, MOST_SPACE, Cover
from workbook.sheets.prose import own_text
from workbook.topics import TOPICS, find_kind

MOST_CHARACTERS = 200_000
LONGEST_TEXT = 5000


@dataclass(frozen=True)
class Request:
    """One [[question]] table. It has a kind, a topic or its own text."""

    kind: str = ""
    topic: str = ""
    level: int = 2
    count: int = 1
    points: float | None = None
    space: float | None = None
    minutes: float | None = None
    fixed: Problem | None = None
    text: str = ""
    answer: str = ""


@dataclass(frozen=True)
class Blueprint:
    cover: Cover = field(default_factory=Cover)
    requests: tuple[Request, ...] = ()


@contextmanager
def at(place: str) -> Iterator[None]:
    """Puts a place before the message of any InputError."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{place}: {error}") from None


def _typed(sort: type, what: str) -> Callable[[Any], Any]:
    def read(value: Any) -> Any:
        if not isinstance(value, sort):
            raise InputError(f"This must be {what}, not {str(value)[:40]!r}.")
        return value

    return read


_string = _typed(str, "text in quotation marks")


def _line(value: Any) -> str:
    if len(_string(value)) > 150:
        raise InputError("This is longer than the limit of 150 characters.")
    return " ".join(value.split())


def _title(value: Any) -> str:
    if not _line(value):
        raise InputError("A paper needs a title.")
    return _line(value)


def _prose(value: Any) -> str:
    if len(_string(value)) > LONGEST_TEXT:
        raise InputError(f"This is longer than the limit of {LONGEST_TEXT} characters.")
    own_text(value)
    return str(value).strip()


def _number(low: float, high: float, unit: str, whole: bool = False) -> Callable[[Any], Any]:
    def read(value: Any) -> Any:
        if type(value) not in (int, float) or not low <= value <= high or (whole and value % 1):
            what = f"a {'whole ' * whole}number{unit} from {low} to {high}"
            raise InputError(f"This must be {what}, without quotation marks; it is {repr(value)[:40]}.")
        return int(value) if whole else value

    return read


def _one_of(what: str, names: Mapping[str, Any] | tuple[str, ...]) -> Callable[[Any], str]:
    def read(value: Any) -> str:
        name = re.sub(r"[\s_]+", "-", _string(value).strip().lower())
        if name not in names:
            raise InputError(unknown(what, value, names))
        return name

    return read


def _date(value: Any) -> str:
    if not isinstance(value, datetime.date):
        return _line(value)
    return f"{value.day} {value:%B %Y}" + (f", {value:%H:%M}" if isinstance(value, datetime.datetime) else "")


def site_address(value: Any) -> str:
    if not re.fullmatch(r"https?://[A-Za-z0-9][\w.:/~%+@-]{0,200}", _string(value), re.ASCII):
        raise InputError("This must be the address of the site's home page, such as https://example.edu/workbook/.")
    return str(value).removesuffix("index.html").rstrip("/") + "/"


def _format(value: Any) -> None:
    if value != FORMAT:
        raise InputError(f"This release reads blueprints of format {FORMAT}. Update it to read a later one.")


_COVER: dict[str, Callable[[Any], Any]] = {
    "title": _title,
    "course": _line,
    "date": _date,
    "duration": _number(1, 10_000, " of minutes", whole=True),
    "instructions": _prose,
    "paper": _one_of("paper size", ("a4", "letter")),
    "formula_sheet": _typed(bool, "true or false, without quotation marks"),
    "site": site_address,
    "format": _format,
    "question": _typed(list, "a list of tables, each under the line [[question]] with two pairs of brackets"),
}
_QUESTION: dict[str, Callable[[Any], Any]] = {
    "kind": lambda value: find_kind(_string(value)).name,
    "topic": _one_of("topic", TOPICS),
    "level": _number(1, 3, "", whole=True),
    "count": _number(1, MOST_QUESTIONS, "", whole=True),
    "points": _number(0.5, 1000, ""),
    "space": _number(0, MOST_SPACE, " of centimetres"),
    "minutes": _number(0, 1000, ""),
    "givens": _typed(dict, 'a table, such as { A = "[1 2; 3 4]" }'),
    "text": _prose,
    "answer": _prose,
}


def _fields(table: Mapping[str, Any], readers: Mapping[str, Callable[[Any], Any]], source: str) -> dict[str, Any]:
    fields = {}
    for typed, value in table.items():
        key = typed.lower().replace("-", "_")
        if key in _COVER and key not in readers:
            raise InputError(f"{typed} belongs at the top of the file, above the first [[question]].")
        if key not in readers:
            raise InputError(unknown("key", typed, readers))
        with at(typed):
            if key in fields:
                raise InputError("This is given twice, in different letter case. Spell it one way throughout.")
            if isinstance(value, str) and value not in source:
                _refuse_swallowed_commands(value)
            fields[key] = readers[key](value)
    return fields


def _refuse_swallowed_commands(value: str) -> None:
    r"""Between double quotes TOML reads \times as a tab and "imes", which would be set without complaint."""
    tab, newline = r"\t(?:imes|heta|ext|op|au|ilde|frac|o|an|herefore)", r"\n(?:eq?|abla|u|eg|i|otin)\b"
    if re.search(rf"[\b\f\r]|{tab}", value) or any(re.search(newline, x) for x in value.split("$")[1::2]):
        raise InputError("Between double quotes a backslash is swallowed. Put LaTeX in 'single quotes' or '''three'''.")


def _request(table: Any, source: str) -> Request:
    fields = _fields(_typed(dict, "a table under the line [[question]]")(table), _QUESTION, source)
    if sum(bool(fields.get(key)) for key in ("kind", "topic", "text")) != 1:
        raise InputError("Give exactly one of kind, topic and text.")
    if bool(fields.get("text")) != bool(fields.get("answer")):
        raise InputError("Your own question needs both text and answer. A kind or a topic works out its own answer.")
    if "givens" in fields and "kind" not in fields:
        raise InputError("Fixed givens need a kind.")
    for key in ("level", "count"):
        if key in fields and ("givens" in fields or "text" in fields):
            raise InputError(f"{key} is for drawn questions, and this one is fixed. Leave it out.")
    if "givens" in fields:
        with at("givens"):
            fields["fixed"] = find_kind(fields["kind"]).from_givens(fields.pop("givens"))
    return Request(**fields)


def read_blueprint(path: Path) -> Blueprint:
    with at(path.name):
        source = _source(path)
        try:
            fields = _fields(tomllib.loads(source), _COVER, source)
        except (tomllib.TOMLDecodeError, RecursionError) as error:
            hint = "Put LaTeX in 'single quotes'" if "\\" in str(error) else 'Text needs straight "quotation marks"'
            raise InputError(
                f"This is not valid TOML. {error}. {hint}, and each question starts [[question]]."
            ) from None
    requests = []
    for number, table in enumerate(fields.pop("question", []), 1):
        with at(f"{path.name}, [[question]] {number}"):
            requests.append(_request(table, source))
    fields.pop("format", None)
    return Blueprint(Cover(**fields), tuple(requests))


def _source(path: Path) -> str:
    try:
        with path.open(encoding="utf-8-sig") as stream:
            source = stream.read(MOST_CHARACTERS + 1)
    except OSError as error:
        raise InputError(f"It cannot be read: {error.strerror}. `workbook blueprint` writes an example.") from None
    except UnicodeDecodeError:
        raise InputError("It is not UTF-8 text. Save it again as UTF-8.") from None
    if len(source) > MOST_CHARACTERS:
        raise InputError(f"It is longer than the limit of {MOST_CHARACTERS:,} characters.")
    return source
