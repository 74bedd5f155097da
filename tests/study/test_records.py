"""The stored format of progress."""

import json
from pathlib import Path

import pytest

from tests.study.logs import sitting
from workbook import InputError
from workbook.study import attempts_in, read_progress, read_store, write_progress
from workbook.topics import find_kind

SAVED = (Path(__file__).parents[1] / "formats/progress-v1.json").read_text(encoding="utf-8")


def test_progress_saved_by_the_first_release_opens_whole():
    entries = read_progress(SAVED)
    assert json.loads(write_progress(entries)) == json.loads(SAVED)
    for entry in entries:
        assert list(find_kind(entry.kind).from_givens(entry.givens).key) == list(entry.points)
    assert [(x.kind, x.solved, list(x.mistakes)) for x in attempts_in(entries)] == [
        ("least-squares", True, ["weights-swapped"]),
        ("inverse", False, []),
        ("standardize", False, []),
    ]


@pytest.mark.parametrize(
    "text, message",
    [
        ("", "not a progress file"),
        (SAVED[:200], "cut short"),
        ("[" * 100_000, "not a progress file"),
        ('{"version": 1, "entries": []}', "Export button"),
        ("null", "Export button"),
        (SAVED.replace('"version": 1', '"version": 2'), "later release"),
        (SAVED.replace('"entries"', '"other"'), "damaged"),
        (" " * 20_000_001, "limit is 20 MB"),
    ],
    ids=range(8),
)
def test_a_file_that_is_not_progress_is_refused_with_the_cause(text, message):
    with pytest.raises(InputError, match=message):
        read_progress(text)


@pytest.mark.parametrize("field", json.loads(SAVED)["entries"][0])
def test_no_value_in_any_field_gets_past_the_reader_to_break_the_rest(field):
    for junk in [None, 7, 1.5, True, "x", [], [[]], {}, {"w": 0}, {"w": {}}, "0001-01-01T00:00:00+23:00"]:
        content = json.loads(SAVED)
        content["entries"][1][field] = junk
        store = read_store({"key": json.dumps(content)})
        assert store.damaged == ["key"] or attempts_in(store.entries)[0].score <= 1


def test_a_store_is_merged_in_order_of_time_and_names_what_it_cannot_read():
    first, second = sitting("--", "++")
    newer = SAVED.replace('"version": 1', '"version": 2')
    records = {"b": write_progress([second]), "torn": "{", "a": write_progress([first, second]), "newer": newer}
    assert read_store(records) == ([first, second], ["torn"], ["newer"])
