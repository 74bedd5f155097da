"""A product of named matrices with its brackets removed: a number, and a row of letters."""

from collections.abc import Iterable
from itertools import groupby
from math import prod
from typing import NamedTuple

from sympy import Expr, Identity, MatMul, MatPow, MatrixSymbol, S, Transpose

from workbook.algebra import is_zero, tidy
from workbook.answers.reading.formulas import SIZE
from workbook.errors import InputError


class Letter(NamedTuple):
    name: str
    transposed: bool = False
    inverted: bool = False

    def expression(self, times: int = 1) -> Expr:
        x = MatrixSymbol(self.name, SIZE, SIZE)
        base, power = Transpose(x) if self.transposed else x, -times if self.inverted else times
        return base if power == 1 else MatPow(base, power)


class Word(NamedTuple):
    number: Expr
    letters: tuple[Letter, ...] = ()

    def expression(self) -> Expr:
        factors = [letter.expression(len(list(run))) for letter, run in groupby(self.letters)] or [Identity(SIZE)]
        factors = [self.number] * (self.number != 1) + factors
        return factors[0] if len(factors) == 1 else MatMul(*factors)

    def cancelled(self) -> "Word":
        """Without any matrix that stands next to its own inverse."""
        kept: list[Letter] = []
        for letter in self.letters:
            if kept and kept[-1] == letter._replace(inverted=not letter.inverted):
                kept.pop()
            else:
                kept.append(letter)
        return Word(self.number, tuple(kept))


def _chained(words: Iterable[Word]) -> Word:
    numbers, rows = zip(*words, strict=True)
    return Word(tidy(prod(numbers)), tuple(letter for row in rows for letter in row))


def word_of(x: Expr, reverse: bool = True) -> Word:
    """`x` without brackets. With `reverse` off, transposes and inverses wrongly keep the order."""
    step = -1 if reverse else 1
    if isinstance(x, MatrixSymbol):
        return Word(S.One, (Letter(x.name),))
    if isinstance(x, Identity):
        return Word(S.One)
    if isinstance(x, MatMul):
        return _chained(word_of(factor, reverse) for factor in x.args)
    if isinstance(x, Transpose):
        number, letters = word_of(x.arg, reverse)
        return Word(number, tuple(a._replace(transposed=not a.transposed) for a in letters[::step]))
    if isinstance(x, MatPow):
        number, letters = word_of(x.base, reverse)
        if x.exp < 0:
            letters = tuple(a._replace(inverted=not a.inverted) for a in letters[::step])
        return Word(tidy(number**x.exp), letters * abs(int(x.exp)))
    if x.is_Matrix or is_zero(x):
        raise InputError("This question takes a product of invertible matrices, so it can hold no sum and no zero.")
    return Word(x)
