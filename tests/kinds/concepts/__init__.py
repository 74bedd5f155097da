"""An independent check of each concept question: a module for each topic, and a function for each question.

A function receives the numbers that the solution shows, as NumPy values, and asserts what the solution says of them. It
returns whether the statement held, or for multiple choice whether each option did, in the order written. One that names
`rng` is run on many random cases. The functions use nothing from `workbook`.
"""

from functools import cache
from importlib import import_module
from inspect import signature

import numpy as np

TRIALS = 40


def questions_of(topic):
    return import_module(f"workbook.topics.{topic}.{topic}_concepts".replace("-", "_")).QUESTIONS


def checks_of(topic):
    return import_module(f"{__name__}.{topic}".replace("-", "_"))


def _as_numpy(number):
    array = np.array(number, dtype=float)
    return array if array.ndim else float(array)


@cache
def independent_key(topic, name):
    """True, False or the position of the one right option, as NumPy finds it. Every trial must agree."""
    question, check = questions_of(topic)[name], getattr(checks_of(topic), name.replace("-", "_"))
    numbers = {
        slot: _as_numpy(x.flat() if isinstance(question.example[slot], tuple) else x)
        for slot, x in question.numbers.items()
    }
    if "rng" in signature(check).parameters:
        found = [check(rng=np.random.default_rng(seed), **numbers) for seed in range(TRIALS)]
    else:
        found = [check(**numbers)]
    assert all(outcome == found[0] for outcome in found), (name, found)
    if not question.options:
        assert isinstance(found[0], bool | np.bool_), name
        return bool(found[0])
    assert len(found[0]) == len(question.options) and sum(found[0]) == 1, (name, found[0])
    return str(found[0].index(True) + 1)


def check_keys(problem):
    expected = [independent_key(problem.kind.topic, name) for name in problem.givens["questions"]]
    assert list(problem.answers.values()) == expected
