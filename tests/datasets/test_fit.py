"""Exact fits, against NumPy where floats suffice and against constructed answers where they do not."""

import math
from decimal import Decimal
from fractions import Fraction

import mpmath
import numpy as np
import pytest

from workbook.datasets import fit
from workbook.errors import InputError


def random_columns(seed):
    """Columns on different scales; some seeds add a dependent one, or one that a fold can leave constant."""
    rng = np.random.default_rng(seed)
    rows = int(rng.integers(4, 14))
    a, b = rng.permutation(40)[:rows] / 8, rng.permutation(40)[:rows] - 9
    extras = [{}, {"sum": 2 * a + b + 1}, {"rare": np.eye(rows)[0] / 2}, {"c": rng.normal(size=rows), "twice": 2 * a}]
    return {"y": rng.normal(size=rows), "a": a, "b": b, **extras[seed % 4]}


def design(columns, degree, training, standardize):
    powers = np.column_stack([x**d for name, x in columns.items() if name != "y" for d in range(1, degree + 1)])
    if standardize:
        deviations = powers[training].std(axis=0, ddof=1)
        powers = (powers - powers[training].mean(axis=0)) / np.where(deviations, deviations, np.inf)
    return np.column_stack([np.ones(len(powers)), powers])


def rms(errors):
    return pytest.approx(math.sqrt(np.mean(errors**2)), rel=1e-6, abs=1e-7)


@pytest.mark.parametrize("standardize", [False, True])
@pytest.mark.parametrize("seed", range(48))
def test_everything_agrees_with_numpy(seed, standardize):
    columns = random_columns(seed)
    c, degree = columns["y"], 1 + seed // 24
    everything = np.arange(len(c))
    folds = [3, len(c) - 1, len(c)][seed % 3]
    result = fit(columns, "y", degree=degree, folds=folds, standardize=standardize, seed=seed)

    A = design(columns, degree, everything, standardize)
    w, _, rank, _ = np.linalg.lstsq(A, c, rcond=1e-11)
    assert result.weights == pytest.approx(w, rel=1e-6, abs=1e-8)
    assert result.residuals() == pytest.approx(c - A @ w, abs=1e-7)
    assert result.rms == rms(c - A @ w)
    assert result.rank == rank
    assert result.condition_number == (pytest.approx(np.linalg.cond(A)) if rank == len(w) else math.inf)
    assert ("These are the minimum-norm weights" in " ".join(result.notes)) == (rank < len(w))

    held_out = np.zeros(len(c))
    for fold in result.folds:
        testing = np.array(fold.rows) - 1
        training = np.setdiff1d(everything, testing)
        A = design(columns, degree, training, standardize)
        w, _, rank, _ = np.linalg.lstsq(A[training], c[training], rcond=1e-11)
        errors = c - A @ w
        held_out[testing] = errors[testing]
        assert (fold.train_rms, fold.test_rms, fold.rank) == (rms(errors[training]), rms(errors[testing]), rank)
    assert result.pooled_test_rms == rms(held_out)
    assert result.mean_test_rms == pytest.approx(np.mean([fold.test_rms for fold in result.folds]))


def test_an_ill_conditioned_polynomial_is_recovered_exactly():
    # The 11th difference of a polynomial of degree 10 is zero, so these residuals are orthogonal to every column.
    residuals = [(-1) ** i * math.comb(11, i) for i in range(12)]
    xs = [Fraction(60 + i, 10) for i in range(12)]
    ys = [sum(x**power for power in range(11)) + e for x, e in zip(xs, residuals, strict=True)]
    columns = {name: [Decimal(v.numerator) / v.denominator for v in vs] for name, vs in (("x", xs), ("y", ys))}
    result = fit(columns, "y", degree=10)
    assert result.original_weights == [1] * 11
    assert result.residuals() == residuals
    assert result.sse == math.comb(22, 11)
    with mpmath.workdps(80):
        A = mpmath.matrix([[(mpmath.mpf(x.numerator) / x.denominator) ** power for power in range(11)] for x in xs])
        sigma = mpmath.svd_r(A, compute_uv=False)
        assert result.condition_number == pytest.approx(float(max(sigma) / min(sigma)), rel=1e-12)
    assert result.condition_number > 1e16


def test_folds_are_even_disjoint_and_follow_the_seed():
    def folds(seed):
        result = fit({"x": range(11), "y": range(11)}, "y", folds=3, seed=seed)
        assert f"seed {seed}" in repr(result)
        return [fold.rows for fold in result.folds]

    assert [len(rows) for rows in folds(5)] == [4, 4, 3]
    assert sorted(row for rows in folds(5) for row in rows) == list(range(1, 12))
    assert folds(5) == folds(5) != folds(6)


@pytest.mark.parametrize(
    ("columns", "options", "weights"),
    [
        ({"y": [1, 2, 6]}, {"degree": 0}, [3]),
        ({"y": [10], "x": [2]}, {}, [2, 4]),
        ({"y": [0, 0], "x": [0, 0]}, {"folds": 2}, [0, 0]),
        ({"y": [1, 3], "x": [0, 1]}, {"folds": 2, "standardize": True}, [2, math.sqrt(2)]),
        ({"y": [1, 3, 2], "a,b": [0, 1, 0], "c": [0, 0, 1]}, {"features": 'C, "a,b"'}, [1, 1, 2]),
        ({"y": [1, 3], "a,b": [0, 1]}, {"features": "a,b"}, [1, 2]),
        ({"y": [1, 3], 0: [5, 9], 1: [0, 1]}, {"features": [1]}, [1, 2]),
        ({"y": [1, 3], 0: [5, 9], 1: [0, 1]}, {"features": 1}, [1, 2]),
    ],
)
def test_small_cases(columns, options, weights):
    assert fit(columns, "y", **options).weights == weights


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"degree": -1}, "from 0 to 20"),
        ({"degree": 1.5}, "whole number"),
        ({"degree": 17}, "52 columns, and the limit is 50"),
        ({"folds": 1}, "from 2 to 3"),
        ({"folds": 4}, "from 2 to 3"),
        ({"seed": "x"}, "The seed"),
        ({"decimal": ";"}, "decimal mark"),
        ({"features": ["y"]}, "cannot also be a feature"),
        ({"features": ["z"]}, "no column 'z'. Its columns are 'y', 'x'"),
        ({"features": []}, "no column of numbers"),
        ({"standardize": True}, "'k' is constant"),
        ({"features": "far", "degree": 20}, "limit of exact arithmetic"),
    ],
)
def test_bad_options_get_their_cause(options, message):
    with pytest.raises(InputError, match=message):
        fit({"y": [1, 2, 4], "x": [1, 2, 3], "k": [7, 7, 7], "far": [1e-99, 1, 1e99]}, "y", **options)


def test_results_beyond_floats_are_refused():
    with pytest.raises(InputError, match="too large or too small"):
        fit({"y": [1, 0, 0, 0, 5], "x": [f"{i}e-99" for i in range(5)]}, "y", degree=4)


@pytest.mark.parametrize("source", [{"y": [1, 2], "x": [1]}, {"y": 3}, np.eye(2), None])
def test_anything_but_columns_is_refused(source):
    with pytest.raises(InputError, match="dict of columns"):
        fit(source, "y")
