import math

import pytest

from scripts import fuzz
from workbook import answers


@pytest.mark.parametrize("seed", range(3))
def test_mangled_text_is_read_or_unclear(seed):
    assert list(fuzz.faults(seed, 60, slow=math.inf)) == []


def test_the_fuzzer_reaches_every_answer_type():
    types = {name for name in answers.__all__ if answers.Answer in getattr(getattr(answers, name), "__mro__", ())[1:]}
    assert types <= set(fuzz.parts_by_type())
