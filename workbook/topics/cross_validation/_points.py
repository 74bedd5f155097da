"""Drawing points whose fit, residuals and leave-one-out errors are all small."""

from collections.abc import Sequence
from fractions import Fraction
from random import Random
from typing import NamedTuple

from sympy import Matrix

from workbook.topics import _draws
from workbook.topics.cross_validation._fits import MODELS


class Points(NamedTuple):
    model: str
    xs: list[int]
    weights: tuple[int, int]  # the intercept and the slope of the best fit
    residuals: list[int]

    def predict(self, x: int) -> int:
        return self.weights[0] + self.weights[1] * x

    @property
    def ys(self) -> list[int]:
        return [self.predict(x) + e for x, e in zip(self.xs, self.residuals, strict=True)]

    @property
    def leverages(self) -> list[Fraction]:
        model, m = MODELS[self.model], len(self.xs)
        spread = [m * x - sum(self.xs) * model.has_intercept for x in self.xs]
        squares = _draws.inner(spread, spread)
        return [Fraction(model.has_intercept * squares + model.has_slope * m * d * d, m * squares) for d in spread]

    @property
    def left_out_errors(self) -> list[Fraction]:
        return [e / (1 - h) for e, h in zip(self.residuals, self.leverages, strict=True)]

    def givens(self) -> dict[str, object]:
        return as_givens(self.model, self.xs, self.ys)


def as_givens(model: str, xs: Sequence[int], ys: Sequence[int]) -> dict[str, object]:
    return {"x": Matrix(xs) if MODELS[model].has_slope else None, "y": Matrix(ys), "model": model}


def draw_residuals(rng: Random, xs: Sequence[int], model: str, bound: int) -> list[int] | None:
    """Whole residuals of a best fit at these x: not all zero, and at most `bound`."""
    has_intercept, has_slope = MODELS[model].has_intercept, MODELS[model].has_slope
    for _ in range(10):
        # Residuals are perpendicular to each column, which fixes the last of them.
        e = _draws.integers(rng, len(xs) - has_intercept - has_slope, bound)
        if has_slope:
            arms = [x - xs[-1] * has_intercept for x in xs]
            e.append(-_draws.inner(arms[: len(e)], e) // arms[len(e)])
        e += [-sum(e)] * has_intercept
        if 0 < max(map(abs, e)) <= bound and not (has_slope and _draws.inner(xs, e)):
            return e
    return None


def draw_inputs(rng: Random, m: int, model: str) -> list[int]:
    start = rng.randint(-3, 1)
    return sorted(rng.sample([x for x in range(start, start + m + 3) if x or MODELS[model].has_intercept], m))


def draw_points(rng: Random, m: int, model: str, bound: int = 4) -> Points | None:
    """`m` points at different x, whose least-squares weights are whole and whose residuals are at most `bound`."""
    form, xs = MODELS[model], draw_inputs(rng, m, model)
    e = draw_residuals(rng, xs, model, bound)
    if e is None:
        return None
    intercept = rng.randint(1, 9) if form.has_slope else rng.randint(bound + 1, 20)
    return Points(model, xs, (intercept * form.has_intercept, _draws.nonzero(rng, 1, 3)[0] * form.has_slope), e)
