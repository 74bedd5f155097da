"""Draws a fit, its residuals and its folds."""

import io
from collections.abc import Sequence
from fractions import Fraction
from os import PathLike

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from workbook.datasets.columns import Column, Data
from workbook.datasets.layout import printable
from workbook.datasets.regression import Regression
from workbook.errors import InputError
from workbook.spreadsheet import user_path

FORMATS = (".png", ".svg", ".pdf")
PANEL_INCHES = 4
CURVE_POINTS = 200
# More markers than this go into a vector file as one picture, to keep it small.
MANY = 2000


def plot(
    regression: Regression, data: Data, errors: Sequence[tuple[float, float]], file: str | PathLike[str] | None
) -> None:
    """Shows the panels, or saves them to `file`. `errors` has each fold's training and testing RMS."""
    if file is None:
        from matplotlib import pyplot  # Only showing needs a window system.

        _draw(pyplot.figure(), regression, data, errors)
        pyplot.show()
        return
    path = user_path(file)
    if path.suffix.lower() not in FORMATS:
        raise InputError(f"A plot's file name must end in {', '.join(FORMATS)}, and {path.name!r} does not.")
    figure, image = Figure(), io.BytesIO()
    _draw(figure, regression, data, errors)
    figure.savefig(image, format=path.suffix[1:].lower(), dpi=150)
    try:
        path.write_bytes(image.getvalue())
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from None


def _draw(figure: Figure, regression: Regression, data: Data, errors: Sequence[tuple[float, float]]) -> None:
    count = 3 if errors else 2
    figure.set_size_inches(PANEL_INCHES * count, PANEL_INCHES * 0.9)
    figure.set_layout_engine("constrained")
    fit, scatter, *folds = figure.subplots(1, count)
    observed, residuals = np.array(data.target.floats()), np.array(regression.residuals())
    one_feature = len(data.features) == 1
    across = np.array(data.features[0].floats()) if one_feature else observed - residuals
    label = data.features[0].name if one_feature else f"fitted {data.target.name}"

    _points(fit, across, observed, "o", "observed")
    if one_feature:
        fit.plot(*_curve(regression, data.features[0]), color="C1", label="fitted")
    else:
        ends = [across.min(), across.max()]
        fit.plot(ends, ends, color="C1", label="a perfect fit")
    fit.legend(loc="best" if len(observed) <= MANY else "upper left")
    _label(fit, "The fit", label, data.target.name)

    _points(scatter, across, residuals, "o", "residual")
    scatter.axhline(0, color="C1")
    _label(scatter, "Residuals", label, "observed − fitted")

    for axes in folds:
        numbers, (training, testing) = np.arange(1, len(errors) + 1), np.transpose(errors)
        _points(axes, numbers, testing, "o", "testing")
        _points(axes, numbers, training, "s", "training")
        axes.xaxis.set_major_locator(MaxNLocator("auto", integer=True))
        axes.set_ylim(0, 1.1 * np.max(errors) or 1)
        axes.legend(loc="best" if len(errors) <= MANY else "upper left")
        _label(axes, "Folds", "fold", "RMS error")


def _points(axes: Axes, x: np.ndarray, y: np.ndarray, marker: str, label: str) -> None:
    size, alpha = (5, 1.0) if len(x) <= 100 else (2.5, 0.6)
    axes.plot(x, y, marker, markersize=size, alpha=alpha, label=label, rasterized=len(x) > MANY)


def _curve(regression: Regression, feature: Column) -> tuple[list[float], list[float]]:
    """The fitted polynomial, evaluated exactly: its terms may cancel by more digits than a float has."""
    values, weights = feature.floats(), regression.original_weights()
    grid = np.linspace(min(values), max(values), CURVE_POINTS).tolist()
    return grid, [float(sum(weight * Fraction(x) ** power for power, weight in enumerate(weights))) for x in grid]


def _label(axes: Axes, title: str, x: str, y: str) -> None:
    axes.set_title(title)
    axes.set_xlabel(printable(x)[:50], parse_math=False)
    axes.set_ylabel(printable(y)[:50], parse_math=False)
