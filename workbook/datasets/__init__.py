"""Least squares on a table of real data, in exact arithmetic."""

from workbook.datasets.fitting import fit
from workbook.datasets.results import Fit, Fold

__all__ = ["Fit", "Fold", "fit"]
