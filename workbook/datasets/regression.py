"""One design matrix and target: the best weights, the condition number, and the errors on held-out rows.

The sums are exact. A result is rounded once, to a `Decimal` of far more digits than are shown.
"""

from collections.abc import Sequence
from decimal import Context, Decimal
from fractions import Fraction
from functools import cached_property
from itertools import product

import numpy as np

from workbook.datasets.columns import Column
from workbook.datasets.gram import (
    Integers,
    Solution,
    gram_of,
    inverse_on,
    least_squares,
    quadratic_form,
    spreads,
    without,
)

PRECISE = Context(prec=40)


def quotient(numerator: int, denominator: int) -> Decimal:
    return PRECISE.divide(numerator, denominator) if numerator else Decimal(0)


class Regression:
    """A w ≈ c. Standardizing never touches the rows: with an intercept it leaves the column space as it is, so it
    changes only the units of the weights, and which of them are shortest when the columns are dependent."""

    def __init__(self, design: Sequence[Column], target: Column, *, standardize: bool, repeats: int) -> None:
        self.design = design
        self.target = target
        self.standardize = standardize
        self._repeats = repeats
        self.columns = [column.integers for column in (*design, target)]
        self.rows = len(target.integers)
        self.gram = gram_of(self.columns)
        self.solution = self._solve(self.gram)
        self.rank = len(self.solution.pivots)
        self._error = self.solution.squared_error(self.gram)

    def sse(self) -> Decimal:
        return self._in_units(self._error, self.solution.denominator**2)

    def original_weights(self) -> list[Fraction]:
        """The weights of the columns as they were before any standardizing."""
        denominator = self.solution.denominator * self.target.scale
        return [
            Fraction(numerator * column.scale, denominator)
            for numerator, column in zip(self.solution.numerators, self.design, strict=True)
        ]

    def weights(self) -> list[Decimal]:
        weights = [quotient(*weight.as_integer_ratio()) for weight in self.original_weights()]
        if not self.standardize:
            return weights
        mean = quotient(self.gram[0][-1], self.rows * self.target.scale)
        return [mean, *map(PRECISE.multiply, weights[1:], self.deviations())]

    def means(self) -> list[Decimal]:
        """Of each column after the intercept's."""
        return [quotient(self.gram[0][j], self.rows * column.scale) for j, column in enumerate(self.design) if j]

    def deviations(self) -> list[Decimal]:
        """The sample standard deviation of each column after the intercept's."""
        return [
            PRECISE.sqrt(quotient(spread, self.rows * (self.rows - 1) * column.scale**2))
            for spread, column in zip(spreads(self.gram)[1:], self.design[1:], strict=True)
        ]

    def residuals(self) -> list[float]:
        denominator = self.solution.denominator * self.target.scale
        return [self.solution.residual(row) / denominator for row in zip(*self.columns, strict=True)]

    def condition_number(self) -> Decimal:
        """σ₁/σₙ, as √(‖AᵀA‖ ‖(AᵀA)⁻¹‖): floats lose a smallest eigenvalue, but find a largest one well."""
        size, gram, rows = len(self.design), self.gram, self.rows
        if self.rank < size:
            return Decimal("Infinity")
        inverse, denominator = self._inverse
        forward, backward = np.full((2, size, size), Decimal(0))
        if self.standardize:
            # ZᵀZ is m, then m − 1 times the correlations, whose inverse is a rescaled block of (AᵀA)⁻¹.
            forward[0, 0], backward[0, 0] = Decimal(rows), quotient(1, rows)
            spread = spreads(gram)
            for i, j in product(range(1, size), repeat=2):
                unit = PRECISE.sqrt(quotient(spread[i] * spread[j], (rows * (rows - 1)) ** 2))
                forward[i, j] = quotient(rows * gram[i][j] - gram[0][i] * gram[0][j], rows) / unit
                backward[i, j] = quotient(inverse[i][j], denominator) * unit
        else:
            for i, j in product(range(size), repeat=2):
                scale = self.design[i].scale * self.design[j].scale
                forward[i, j] = quotient(gram[i][j], scale)
                backward[i, j] = quotient(inverse[i][j] * scale, denominator)
        return PRECISE.sqrt(_norm(forward) * _norm(backward))

    def hold_out(self, indices: Sequence[int]) -> tuple[Decimal, Decimal, int]:
        """The training SSE, the testing SSE and the rank, when these rows are left out of the fit."""
        if len(indices) == 1 and (errors := self._leave_one_out(indices[0])):
            return *errors, self.rank
        testing = gram_of([[column[index] for index in indices] for column in self.columns])
        training = without(self.gram, testing)
        solution = self._solve(training)
        train, test = (self._in_units(solution.squared_error(g), solution.denominator**2) for g in (training, testing))
        return train, test, len(solution.pivots)

    def _leave_one_out(self, index: int) -> tuple[Decimal, Decimal] | None:
        """With leverage h, a row's residual e becomes e/(1 − h) when it is left out, and the SSE falls by e²/(1 − h).

        None when h = 1: the other rows then have a lower rank, and do not settle the prediction.
        """
        row = [column[index] for column in self.columns]
        inverse, whole = self._inverse
        rest = whole - quadratic_form(inverse, [row[j] for j in self.solution.pivots])  # 1 − h = rest / whole
        if not rest:
            return None
        fall = self.solution.residual(row) ** 2 * whole
        denominator = self.solution.denominator**2 * rest
        return self._in_units(self._error * rest - fall, denominator), self._in_units(fall * whole, denominator * rest)

    @cached_property
    def _inverse(self) -> tuple[Integers, int]:
        return inverse_on(self.gram, self.solution.pivots)

    def _solve(self, gram: Integers) -> Solution:
        if not self.standardize:
            return least_squares(gram, [column.scale**2 for column in self.design], self._repeats)
        # A standardized weight is the plain one times its column's deviation over these rows. The intercept is
        # free, so any penalty at all gives a constant column the weight 0.
        return least_squares(gram, [0, *(spread or 1 for spread in spreads(gram)[1:])], self._repeats)

    def _in_units(self, numerator: int, denominator: int) -> Decimal:
        """A squared error of the integer target, in the target's own units."""
        return quotient(numerator, denominator * self.target.scale**2)


def _norm(matrix: "np.ndarray[tuple[int, int], np.dtype[np.object_]]") -> Decimal:
    """The 2-norm of a matrix of decimals, which may lie outside the range of floats."""
    largest: Decimal = np.abs(matrix).max()
    return largest * Decimal(float(np.linalg.norm((matrix / largest).astype(float), 2)))
