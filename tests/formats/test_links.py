"""Links that were handed out keep opening the same problem.

links-v1.json holds a link of each kind, with answers that earned full marks. Add to it, and never change what is there.
"""

import json
from pathlib import Path

import pytest

import workbook
from workbook.model.links import read_link, write_link

SAVED = json.loads(Path(__file__).with_name("links-v1.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("link", SAVED, ids=lambda link: link.split("&")[1])
def test_a_saved_link_opens(link):
    kind, givens = read_link(link)
    marks = workbook.problem(kind, **givens).check(**SAVED[link])
    assert {mark.verdict for mark in marks.values()} == {"correct"}


def test_a_link_that_is_cut_short_anywhere_is_refused():
    link = write_link(workbook.problem("standardize", u=[10, 25, 345], ddof=0))
    for end in range(len(link)):
        with pytest.raises(workbook.InputError, match="cut short"):
            read_link(link[:end])


def test_a_later_format_is_named_as_such():
    with pytest.raises(workbook.InputError, match="later release"):
        read_link("#v=2&kind=inverse&A=1&end")
