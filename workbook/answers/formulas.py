"""Answers that hold letters: an expression in one parameter, and one in named matrices.

Two formulas are taken to be equal when they agree exactly at some awkward rational values of their letters.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from operator import add, mul
from random import Random
from typing import Any

from sympy import Expr, Identity, MatAdd, MatMul, MatPow, Matrix, MatrixSymbol, Rational, Symbol, Transpose, eye, zeros

from workbook.algebra import equal, evaluate, inverse, workable
from workbook.answers.base import RIGHT, Answer, Finding, Fit, Reading, wrong
from workbook.answers.reading import read_expression, read_matrix_expression
from workbook.answers.reading.formulas import SIZE
from workbook.text import PLAIN, Math, bracketed, joined, math, spell_exactly

_POINTS = (Rational(7919, 1009), Rational(-3571, 2003), Rational(613, 4001), Rational(-104729, 3001))
_ROUGHLY = 0.02  # as 0.33 is to 1/3
_USE_FRACTIONS = Finding(Fit.CLOSE, "A formula is marked exactly, so write its coefficients as fractions or roots.")
_GO_ON = Finding(Fit.CLOSE, "This is not finished: remove the brackets, cancel what cancels, and collect like terms.")


@dataclass(frozen=True)
class Expression(Answer):
    """An expression in `Symbol(symbol)`, in any equivalent form."""

    symbol: str
    form = "expression"

    def read(self, answer: object) -> Reading:
        return Reading(read_expression(answer, self.symbol))

    def compare(self, reading: Reading, value: Any, scale: float) -> Finding:
        pairs = [[x.xreplace({Symbol(self.symbol): point}) for x in (reading.value, value)] for point in _POINTS]
        try:
            if all(equal(typed, key) for typed, key in pairs):
                return RIGHT
            near = all(abs(evaluate(typed - key)) <= _ROUGHLY * abs(evaluate(key)) for typed, key in pairs)
        except ArithmeticError:
            near = False
        has_decimals = any(x.q > 1 and 10**20 % x.q == 0 for x in reading.value.atoms(Rational))
        return _USE_FRACTIONS if near and has_decimals else wrong("That is not equal to the right expression.")

    def spell(self, value: Any) -> str:
        return spell_exactly(value)

    def guide(self) -> str:
        return f"an expression in {'λ' if self.symbol == 'lambda' else self.symbol}"


def _at_sample(x: Expr) -> Any:
    """A matrix expression, with a fixed matrix of no special sort in place of each name."""
    if isinstance(x, MatrixSymbol):
        return Matrix(SIZE, SIZE, Random(x.name).sample(range(-999, 1000), SIZE * SIZE))
    if not x.is_Matrix:
        return workable(Matrix([x]))[0]
    if isinstance(x, MatAdd | MatMul):
        return reduce(add if isinstance(x, MatAdd) else mul, map(_at_sample, x.args))
    if isinstance(x, Transpose):
        return _at_sample(x.arg).T
    if isinstance(x, MatPow):
        return (_at_sample(x.base) if x.exp >= 0 else inverse(_at_sample(x.base))) ** abs(x.exp)
    return eye(SIZE) if isinstance(x, Identity) else zeros(SIZE)


def _letters(x: Expr) -> int:
    """How many names it takes to write `x` without powers."""
    if isinstance(x, MatPow):
        return _letters(x.base) * abs(int(x.exp))
    return 1 if isinstance(x, MatrixSymbol) else sum(map(_letters, x.args))


def _brackets(x: Expr) -> int:
    """How many sums and products stand under a transpose, an inverse, a power or a product."""
    is_tight = isinstance(x, MatMul | Transpose | MatPow)
    own = sum(is_tight and isinstance(arg, MatAdd | MatMul) for arg in x.args)
    return own + sum(map(_brackets, x.args))


def _shown(x: Expr) -> Any:
    def factor(inner: Expr, *loose: type) -> Any:
        if not inner.is_Matrix:
            return math("-") if inner == -1 else bracketed(inner)
        return math("(<x>)", x=_shown(inner)) if isinstance(inner, loose) else _shown(inner)

    if isinstance(x, MatAdd):
        negative = [isinstance(term, MatMul) and term.args[0].is_number and term.args[0] < 0 for term in x.args]
        signs = [math(("-" if i == 0 else " - ") if minus else " + " * (i > 0)) for i, minus in enumerate(negative)]
        return tuple(
            (sign, _shown(-term if minus else term)) for sign, minus, term in zip(signs, negative, x.args, strict=True)
        )
    if isinstance(x, MatMul):
        return joined(math(r"\,"), (factor(arg, MatAdd) for arg in x.args))
    if isinstance(x, Transpose):
        return math("<x>^T", x=factor(x.arg, MatAdd, MatMul, Transpose, MatPow))
    if isinstance(x, MatPow):
        return math("<x>^{<k>}", x=factor(x.base, MatAdd, MatMul, Transpose, MatPow), k=x.exp)
    return Symbol(x.name) if isinstance(x, MatrixSymbol) else math("I" if isinstance(x, Identity) else "0")


@dataclass(frozen=True)
class MatrixExpression(Answer):
    """An expression in `MatrixSymbol(name, 3, 3)`s. It must be as far simplified as the key, in any equivalent way."""

    names: Sequence[str]
    form = "matrix-expression"

    def read(self, answer: object) -> Reading:
        return Reading(read_matrix_expression(answer, self.names))

    def compare(self, reading: Reading, value: Any, scale: float) -> Finding:
        try:
            same = equal(_at_sample(reading.value), _at_sample(value))
        except ArithmeticError:
            return wrong("This inverts a matrix that is zero.")
        if not same:
            return wrong("That is not equal to the expression for all matrices. The order of factors matters.")
        is_longer = _brackets(reading.value) > _brackets(value) or _letters(reading.value) > _letters(value)
        return _GO_ON if is_longer else RIGHT

    def spell(self, value: Any) -> str:
        return PLAIN.formula(self.show(value))

    def guide(self) -> str:
        return "a formula, with ^T for a transpose and ^-1 for an inverse"

    def show(self, value: Any) -> Math:
        return math("<x>", x=_shown(value))
