"""Filling templates with values. A subclass supplies the notation of one output."""

import re
from abc import ABC, abstractmethod
from decimal import Decimal
from functools import lru_cache
from typing import Any

from sympy import Basic, MatrixBase

from workbook.algebra import entries
from workbook.text.numerals import Rounded, decimal_text, numerals
from workbook.text.template import SLOT, Grid, Math, Table, Text, math, tokens

# Stands before a rounded value until the whole formula is known, and so whether an equals sign precedes it.
_ROUNDED = "\ue000"
_EQUALS_ROUNDED = re.compile(rf"=(\s*){_ROUNDED}")
_COMMA = math(r",\ ")


class Output(ABC):
    paragraph: str
    approximately: str

    def __init__(self) -> None:
        self._pieces = lru_cache(maxsize=None)(self._cut)
        self._prepared = lru_cache(maxsize=None)(self._prepare)
        self._escaped = lru_cache(maxsize=8192)(self.escape)
        self._number = lru_cache(maxsize=8192, typed=True)(lambda x: self._numeral(numerals([x])[0]))
        self._exact = lru_cache(maxsize=8192, typed=True)(self.expression)

    @abstractmethod
    def escape(self, words: str) -> str:
        """Any characters, as text in prose."""

    @abstractmethod
    def convert(self, latex: str) -> str:
        """A formula in this output's notation, with its `<name>` slots kept."""

    @abstractmethod
    def expression(self, x: Basic) -> str:
        """An exact number, or an expression in symbols."""

    @abstractmethod
    def words_in_formula(self, words: str) -> str: ...

    @abstractmethod
    def matrix(self, rows: list[list[str]], bar: int | None) -> str: ...

    @abstractmethod
    def inline(self, formula: Math) -> str: ...

    @abstractmethod
    def display(self, formulas: list[Math]) -> str:
        """Formulas set off from the prose, side by side where they fit."""

    @abstractmethod
    def strong(self, rendered: str) -> str: ...

    @abstractmethod
    def code(self, words: str) -> str: ...

    @abstractmethod
    def table(self, rows: list[list[str]]) -> str: ...

    def render(self, value: Any) -> str:
        """Any value, as prose."""
        if isinstance(value, Text):
            prepared = self._prepared(value.template)
            return "".join([self._token(sort, x, value.values) if sort else x for sort, x in prepared])
        if isinstance(value, str) or (isinstance(value, int) and value >= 0):
            return self._escaped(str(value))
        if isinstance(value, list | tuple):
            return (self._escaped(", ") if isinstance(value, list) else "").join(map(self.render, value))
        if isinstance(value, Table):
            return self.table([[self.render(cell) for cell in row] for row in value.rows])
        return self.inline(value if isinstance(value, Math) else math("<x>", x=value))

    def formula(self, formula: Math) -> str:
        """A whole formula, without delimiters."""
        filled = self._value(formula)
        if _ROUNDED not in filled:
            return filled
        return _EQUALS_ROUNDED.sub(lambda match: self.approximately + match[1], filled).replace(_ROUNDED, "")

    def prose(self, words: str) -> str:
        """A template's own words."""
        return self.escape(words)

    def _prepare(self, template: str) -> list[tuple[str, str]]:
        """A template's tokens. Those without a slot are rendered here, once, and lose their sort."""
        return [
            (sort, content) if sort == "slot" or SLOT.search(content) else ("", self._token(sort, content, {}))
            for sort, content in tokens(template)
        ]

    def _token(self, sort: str, content: str, values: dict[str, Any]) -> str:
        match sort:
            case "prose":
                return self.prose(content)
            case "inline":
                return self.inline(Math(content, values))
            case "display":
                return self.display([Math(piece.strip(), values) for piece in content.split(r"\qquad")])
            case "slot":
                return self.render(values[content])
            case "strong":
                return self.strong(self.render(Text(content, values)))
            case "code":
                return self.code(content)
        return self.paragraph

    def _cut(self, latex: str) -> tuple[str, list[tuple[str, str]]]:
        """A converted formula's opening, and each slot's name with what follows it."""
        pieces = SLOT.split(self.convert(latex))
        return pieces[0], list(zip(pieces[1::2], pieces[2::2], strict=True))

    def _value(self, value: Any) -> str:
        if isinstance(value, Math):
            filled, slots = self._pieces(value.template)
            for name, after in slots:
                filled += self._value(value.values[name]) + after
            return filled
        if isinstance(value, Basic) and not value.is_Matrix:
            return self._number(value)
        if isinstance(value, MatrixBase):
            cells = [self._numeral(x) for x in numerals(entries(value))]
            rows = [cells[i * value.cols : (i + 1) * value.cols] for i in range(value.rows)]
            return _ROUNDED * any(_ROUNDED in cell for cell in cells) + self._matrix(rows, None)
        if isinstance(value, Grid):
            return self._matrix([[self._value(cell) for cell in row] for row in value.rows], value.bar)
        if isinstance(value, list | tuple):
            return (self._value(_COMMA) if isinstance(value, list) else "").join(map(self._value, value))
        if isinstance(value, str):
            return self.words_in_formula(value)
        if isinstance(value, Basic):
            return self._exact(value)
        return self._numeral(value)

    def _matrix(self, rows: list[list[str]], bar: int | None) -> str:
        return self.matrix(rows, bar).replace(_ROUNDED, "")

    def _numeral(self, x: Any) -> str:
        if isinstance(x, Basic):
            return str(x.p) if x.is_Integer else self._exact(x)
        if isinstance(x, Rounded):
            real, imaginary = x.parts()
            template = "<a>" if not imaginary else "<a> + <b>i" if imaginary > 0 else "<a> - <b>i"
            return _ROUNDED + self._value(math(template, a=real, b=abs(imaginary)))
        if isinstance(x, Decimal):
            digits, _, exponent = decimal_text(x).partition("e")
            return self.scientific(digits, int(exponent)) if exponent else digits
        if isinstance(x, int):
            return str(x)
        raise TypeError(f"{x!r} cannot stand in a formula")

    def scientific(self, digits: str, exponent: int) -> str:
        return digits + self._value(math(r"\times 10^{<n>}", n=exponent))
