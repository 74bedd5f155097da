"""A finished fit: its numbers, and what its report says about them."""

import math
from dataclasses import asdict, dataclass
from decimal import Decimal
from os import PathLike
from statistics import fmean

from workbook.datasets.columns import Data
from workbook.datasets.layout import Block, Grid, as_html, as_text
from workbook.datasets.regression import PRECISE, Regression
from workbook.errors import InputError

MAX_FOLDS_SHOWN = 50


@dataclass(frozen=True)
class Fold:
    """`rows` are the testing rows, numbered as in the spreadsheet. `rank` is that of the training rows."""

    rows: list[int]
    train_rms: float
    test_rms: float
    rank: int


def root_mean(total: Decimal, count: int) -> Decimal:
    return PRECISE.sqrt(PRECISE.divide(total, count))


class Fit:
    """What `workbook.fit` returns. It has each field of `as_dict` as an attribute, and prints as a report.

    `original_weights` are exact fractions, for the columns as they were before any standardizing.
    """

    def __init__(self, regression: Regression, data: Data, folds: list[Fold], seed: int | None) -> None:
        self._regression = regression
        self._data = data
        self.target = data.target.name
        self.columns = [column.name for column in regression.design]
        self.rows = regression.rows
        self.weights = [_float(weight) for weight in regression.weights()]
        self.original_weights = regression.original_weights()
        self.sse = _float(regression.sse())
        self.rms = _float(root_mean(regression.sse(), self.rows))
        self.rank = regression.rank
        self.minimum_norm = self.rank < len(self.columns)
        self.condition_number = math.inf if self.minimum_norm else _float(regression.condition_number())
        self.standardized = regression.standardize
        self.means = list(map(_float, regression.means())) if self.standardized else None
        self.deviations = list(map(_float, regression.deviations())) if self.standardized else None
        self.folds = folds
        self.seed = seed
        self.mean_train_rms = fmean(fold.train_rms for fold in folds) if folds else None
        self.mean_test_rms = fmean(fold.test_rms for fold in folds) if folds else None
        pooled = math.hypot(*(fold.test_rms * math.sqrt(len(fold.rows) / self.rows) for fold in folds))
        self.pooled_test_rms = _float(Decimal(pooled)) if folds else None
        self.notes = data.notes + self._notes()

    def residuals(self) -> list[float]:
        """e = c − Aw, in the order of the rows."""
        return self._regression.residuals()

    def as_dict(self) -> dict[str, object]:
        """The fit as plain JSON data, in which an infinite condition number is None."""
        names = ["target", "columns", "weights", "rms", "sse", "rows", "rank", "minimum_norm", "standardized", "notes"]
        names += ["means", "deviations"] if self.standardized else []
        names += ["seed", "mean_train_rms", "mean_test_rms", "pooled_test_rms"] if self.folds else []
        fields = {name: getattr(self, name) for name in names}
        fields["condition_number"] = None if self.minimum_norm else self.condition_number
        return fields | ({"folds": [asdict(fold) for fold in self.folds]} if self.folds else {})

    def plot(self, file: str | PathLike[str] | None = None) -> None:
        """Shows the fit, the residuals and any folds, or saves them as a .png, .svg or .pdf file."""
        from workbook.datasets import plots  # Matplotlib takes longer to import than most fits take to run.

        errors = [(fold.train_rms, fold.test_rms) for fold in self.folds]
        plots.plot(self._regression, self._data, errors, file)

    def __repr__(self) -> str:
        return as_text(self._report())

    def _repr_html_(self) -> str:
        return as_html(self._report())

    def _notes(self) -> list[str]:
        notes = []
        width = len(self.columns)
        if self.standardized:
            notes.append("Each column after the intercept is standardized by its sample deviation.")
        if self.minimum_norm:
            notes.append(
                f"The columns are dependent (rank {self.rank} of {width}), so many weights fit equally well. "
                "These are the minimum-norm weights."
            )
        if self.standardized and self.folds:
            notes.append("Each fold is standardized by its own training rows.")
        if deficient := sum(fold.rank < width for fold in self.folds):
            constant = " A column that is constant there gets the weight 0." if self.standardized else ""
            notes.append(
                f"In {deficient} of the folds the training columns are dependent, "
                f"and the minimum-norm weights make the predictions.{constant}"
            )
        return notes

    def _report(self) -> list[Block]:
        regression = self._regression
        headings = ["column", "weight"]
        weights = [[name, _digits(weight)] for name, weight in zip(self.columns, regression.weights(), strict=True)]
        if self.means and self.deviations:
            headings += ["mean", "deviation"]
            weights[0] += ["", ""]
            for line, mean, deviation in zip(weights[1:], self.means, self.deviations, strict=True):
                line += [f"{mean:.6g}", f"{deviation:.6g}"]
        summary = [
            ["target", self.target],
            ["design matrix", f"{self.rows} × {len(self.columns)}"],
            ["rank", str(self.rank)],
            ["condition number", "infinite" if self.minimum_norm else f"{self.condition_number:.4g}"],
            ["RMS error", _digits(root_mean(regression.sse(), self.rows))],
            ["sum of squared errors", _digits(regression.sse())],
        ]
        return [Grid([], summary), Grid(headings, weights), *self._folds_report(), *self.notes]

    def _folds_report(self) -> list[Block]:
        if not self.folds:
            return []
        lines = [
            [str(number), str(len(fold.rows)), f"{fold.train_rms:.6g}", f"{fold.test_rms:.6g}"]
            for number, fold in enumerate(self.folds[:MAX_FOLDS_SHOWN], start=1)
        ]
        lines.append(["mean", "", f"{self.mean_train_rms:.6g}", f"{self.mean_test_rms:.6g}"])
        lines.append(["pooled", str(self.rows), "", f"{self.pooled_test_rms:.6g}"])
        how = "Leave-one-out: each row in turn is a fold."
        if self.seed is not None:
            how = f"{len(self.folds)} folds, shuffled with seed {self.seed}."
        if len(self.folds) > MAX_FOLDS_SHOWN:
            how += f" The first {MAX_FOLDS_SHOWN} are shown; --json (in Python, .folds) has all {len(self.folds):,}."
        return [how, Grid(["fold", "testing rows", "training RMS", "testing RMS"], lines)]


def _float(value: Decimal) -> float:
    if value and not 1e-300 < abs(float(value)) < 1e300:
        raise InputError("The results are too large or too small to report. Change the data's units.")
    return float(value)


def _digits(value: Decimal) -> str:
    """15 significant digits. Rounding a float instead would round twice, and now and then get the last one wrong."""
    return f"{float(f'{value:.14e}'):.15g}"
