"""Whatever the spelling, a drawn value is read back as itself."""

import random

import numpy as np
import pytest
import sympy

from tests import spellings
from tests.reading.tables import values
from workbook.answers import reading


def draw(rng):
    fraction = sympy.Rational(rng.randint(-30, 30), rng.choice([1, 1, 2, 3, 7, 12]))
    root = sympy.sqrt(rng.choice([2, 3, 5, 30]))
    return rng.choice([fraction] * 5 + [fraction * root, fraction + root, 1 + fraction * sympy.I])


def draw_matrix(rng):
    return sympy.Matrix(rng.randint(1, 3), rng.randint(1, 4), lambda *_: draw(rng))


@pytest.fixture(params=range(60))
def rng(request):
    return random.Random(request.param)


def test_numbers(rng):
    value = draw(rng)
    text = spellings.number(value, rng)
    assert values(reading.read_number(text)) == value, text


def test_vectors(rng):
    value = [draw(rng) for _ in range(rng.randint(1, 5))]
    text = spellings.vector(value, rng)
    assert values(reading.read_vector(text, len(value))) == value, text


def test_matrices(rng):
    value = draw_matrix(rng)
    text = spellings.matrix(value, rng)
    assert values(reading.read_matrix(text, value.shape)) == value.tolist(), text


def test_bases(rng):
    length = rng.randint(2, 4)
    vectors = [[draw(rng) for _ in range(length)] for _ in range(rng.randint(0, length))]
    text = spellings.basis(vectors, rng)
    assert values(reading.read_vectors(text, length)) == vectors, text


def test_unordered_values(rng):
    value = rng.choices([draw(rng) for _ in range(3)], k=rng.randint(1, 4))
    text = spellings.values(value, rng)
    assert sorted(values(reading.read_values(text, len(value))), key=str) == sorted(value, key=str), text


def test_printed_matrices(rng):
    value = draw_matrix(rng)
    text = spellings.printed(value, rng)
    read = values(reading.read_matrix(text, value.shape))
    assert np.allclose(spellings.floats(read), spellings.floats(value), atol=1e-4), text


def test_matrices_that_sympy_draws(rng):
    value = draw_matrix(rng)
    text = sympy.pretty(value, use_unicode=True, wrap_line=False)
    assert values(reading.read_matrix(text, value.shape)) == value.tolist(), text


@pytest.mark.parametrize("show", [str, repr])
@pytest.mark.parametrize("shape", [(10,), (12,), (50,), (3, 12), (2, 10), (50, 8)])
@pytest.mark.parametrize("scale", [1, 1e-300, 1 + 2j])
def test_numpy_wraps_long_rows(show, shape, scale):
    array = np.random.default_rng(1).normal(size=shape) * scale
    if len(shape) == 1:
        reads = [reading.read_vector(show(array)), reading.read_vector(show(array), len(array))]
    else:
        reads = [reading.read_matrix(show(array)), reading.read_matrix(show(array), shape)]
    for read in reads:
        assert np.allclose(np.array(values(read), dtype=complex), array, rtol=1e-4, atol=0)


def test_wrapped_rows_of_values_a_basis_and_a_matrix():
    thirds = np.arange(1, 13) / 3
    for read in (reading.read_values(str(thirds), 12), *reading.read_vectors(str(thirds), 12)):
        assert list(map(float, values(read))) == pytest.approx(thirds)
    assert len(reading.read_matrix(str(thirds), (1, 12))[0]) == len(reading.read_matrix(str(thirds), (12, 1))) == 12
