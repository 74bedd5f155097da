"""The four ways to state the size of an error vector."""

from typing import NamedTuple

from sympy import Expr

from workbook.algebra import root, tidy
from workbook.text import Math, math, with_decimal


class Measure(NamedTuple):
    words: str
    symbol: Math
    is_mean: bool
    is_root: bool
    recipe: str = ""  # from the SSE

    def of(self, sse: Expr, m: int) -> Expr:
        square = sse / m if self.is_mean else sse
        return tidy(root(square) if self.is_root else square)

    def to_sse(self, value: Expr, m: int) -> Expr:
        return tidy((value**2 if self.is_root else value) * (m if self.is_mean else 1))

    def working(self, sse: Expr, m: int) -> Math:
        square = math(r"\frac{<sse>}{<m>}", sse=sse, m=m) if self.is_mean else sse
        formula = math(r"\sqrt{<x>}", x=square) if self.is_root else square
        value = self.of(sse, m)
        if not self.is_mean and sse.is_Integer and value.is_Pow:  # a root that does not simplify
            return math("<name> = <x>", name=self.symbol, x=with_decimal(value))
        return math("<name> = <formula> = <x>", name=self.symbol, formula=formula, x=with_decimal(value))


MEASURES = {
    "sse": Measure("sum of squared errors", math(r"\text{SSE}"), False, False),
    "mse": Measure("mean squared error", math(r"\text{MSE}"), True, False, "Divide the sum by the number of errors"),
    "norm": Measure("length of the error vector", math(r"\|e\|"), False, True, "A length is the root of the sum"),
    "rms": Measure("RMS error", math(r"\text{RMS}"), True, True, "The RMS is the root of the mean"),
}
