import math

import pytest

from scripts import fuzz


@pytest.mark.parametrize("seed", range(4))
def test_mangled_text_is_read_or_unclear(seed):
    assert list(fuzz.faults(seed, 60, slow=math.inf)) == []
