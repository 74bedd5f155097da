"""From a table and the user's options to a finished fit."""

import random
from collections.abc import Sequence
from numbers import Integral

from workbook.datasets.columns import Column, Data, Source, choose, read_columns, table_of
from workbook.datasets.limits import MAX_COLUMNS, MAX_DEGREE, check_work, elimination_work, row_work
from workbook.datasets.regression import Regression
from workbook.datasets.results import Fit, Fold, root_mean
from workbook.errors import InputError
from workbook.spreadsheet import quoted


def fit(
    file: Source,
    target: str,
    features: str | Sequence[str] | None = None,
    degree: int = 1,
    folds: int | None = None,
    standardize: bool = False,
    seed: int = 0,
    decimal: str | None = None,
) -> Fit:
    """Fits the column `target` by least squares, with an intercept, in exact arithmetic.

    `file` is the path of a CSV file, or a dict of columns. `features` names the columns to fit from; by default, all
    the others that hold numbers. Each enters with its powers up to `degree`. `standardize` turns those columns into
    z-scores. `folds` cross-validates, on rows shuffled by `seed`. `decimal` is "." or ",", for a file that leaves its
    decimal mark in doubt.

    >>> fit({"x": [0, 1, 2], "y": [6, 0, 0]}, "y").weights
    [5.0, -3.0]
    """
    degree = _whole_number("The degree", degree, 0, MAX_DEGREE)
    seed = _whole_number("The seed", seed, 0, 2**64)
    if decimal not in (None, ".", ","):
        raise InputError('The decimal mark must be "." or ",".')
    data = _data(file, str(target), features if degree else [], degree, decimal)
    rows = len(data.row_numbers)
    if folds is not None and rows < 2:
        raise InputError("Cross-validation needs at least two rows.")
    count = 0 if folds is None else _whole_number(f"With {rows:,} rows, the number of folds", folds, 2, rows)

    solves = _affordable_solves(data, degree, count)
    design = [Column("intercept", [1] * rows, 1)]
    design += [feature.power(exponent) for feature in data.features for exponent in range(1, degree + 1)]
    for column in design[1:] if standardize else []:
        if len(set(column.integers)) == 1:
            raise InputError(f"{quoted(column.name)} is constant, so it cannot be standardized. Leave it out.")
    regression = Regression(design, data.target, standardize=standardize, repeats=solves)
    results = [_fold(regression, data, indices) for indices in split(rows, count, seed)]
    return Fit(regression, data, results, seed if 0 < count < rows else None)


def split(rows: int, folds: int, seed: int) -> list[list[int]]:
    """Row indices dealt into folds like shuffled cards. Leave-one-out has nothing to shuffle."""
    order = list(range(rows))
    if folds < rows:
        random.Random(seed).shuffle(order)
    return [sorted(order[fold::folds]) for fold in range(folds)]


def _whole_number(what: str, value: object, least: int, most: int) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral) or not least <= int(value) <= most:
        raise InputError(f"{what} must be a whole number from {least} to {most:,}, not {value!r}.")
    return int(value)


def _data(file: Source, target: str, features: str | Sequence[str] | None, degree: int, decimal: str | None) -> Data:
    table = table_of(file, target)
    indices, notes = choose(table, target, features)
    width = 1 + degree * (len(indices) - 1)
    if degree and width == 1:
        causes = " ".join(["There is no column of numbers to fit from.", *notes])
        raise InputError(f"{causes} To fit a constant, use degree 0.")
    if width > MAX_COLUMNS:
        raise InputError(
            f"The design matrix would have {width} columns, and the limit is {MAX_COLUMNS}. "
            "Choose fewer with --features, or a lower degree."
        )
    return read_columns(table, indices, decimal, notes)


def _affordable_solves(data: Data, degree: int, folds: int) -> int:
    """How many systems the fit solves. Too much work is refused here, before any of it is done."""
    rows = len(data.row_numbers)
    longest = [max(map(abs, feature.integers)).bit_length() for feature in data.features]
    bits = [rows.bit_length()]
    bits += [2 * exponent * length + bits[0] for length in longest for exponent in range(1, degree + 1)]
    single_rows = max(0, 2 * folds - rows)
    # With no more rows than columns, a single row has leverage 1 and needs a solve of its own.
    solves = 1 + folds - single_rows + (single_rows if rows <= len(bits) else 0)
    for_inverse = 2
    check_work((solves + for_inverse) * elimination_work(bits) + single_rows * row_work(bits))
    return solves


def _fold(regression: Regression, data: Data, indices: list[int]) -> Fold:
    train_sse, test_sse, rank = regression.hold_out(indices)
    return Fold(
        rows=[data.row_numbers[index] for index in indices],
        train_rms=float(root_mean(train_sse, regression.rows - len(indices))),
        test_rms=float(root_mean(test_sse, len(indices))),
        rank=rank,
    )
