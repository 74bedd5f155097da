"""Every kind in the registry keeps the contract, so a new kind needs only its function in oracles/."""

import pytest

import workbook
from tests.kinds import contract
from workbook.model import LEVELS
from workbook.topics import find_kind


@pytest.mark.parametrize("name", workbook.kinds())
def test_every_case_keeps_the_contract(name):
    kind = find_kind(name)
    for level in LEVELS:
        for seed, case in enumerate(kind.levels[level]):
            contract.check(kind.from_seed(seed, level, case))


@pytest.mark.slow
@pytest.mark.parametrize("name", workbook.kinds())
def test_many_seeds_keep_the_contract(name):
    for level in LEVELS:
        for seed in range(100, 110):
            contract.check(workbook.problem(name, seed=seed, level=level))


@pytest.mark.parametrize("name", workbook.kinds())
def test_a_kind_declares_itself(name):
    kind = find_kind(name)
    assert kind.name == name and kind.title and kind.teaches and kind.asks and kind.minutes > 0
    assert tuple(kind.levels) == LEVELS
