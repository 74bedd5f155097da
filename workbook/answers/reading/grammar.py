"""The grammar of one entry: lower-case plain text in, a tree of tuples out.

A tree is (operator, operand, ...). The leaves are ("number", digits) and ("name", letter). Brackets stay in the
tree as "()", and implied multiplication as "beside", because `1/(2x)` is clear and `1/2x` is not. Two more leaves are
made elsewhere: ("variable", name) for a SymPy symbol that was passed, and ("symbol", name) for a letter that the
question allows.
"""

import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from typing import Any

from lark import Lark, Token, UnexpectedInput
from lark.lexer import Lexer

from workbook.answers.reading.limits import MAX_TOKENS, TwoReadings, Unclear, quote

Tree = tuple[Any, ...]

ZERO: Tree = ("number", "0")
ONE: Tree = ("number", "1")

GRAMMAR = """
?sum: product | sum SIGN product -> infix
?product: signed | product TIMES signed -> infix
?signed: run | SIGN signed -> prefix
?run: power | run power -> beside
?power: marked | marked POWER exponent -> infix
?exponent: power | SIGN exponent -> prefix
?marked: atom | marked MARK -> postfix
?atom: NUMBER -> number | NAME -> name | FRACTION -> fraction
    | OPEN sum CLOSE -> group | FUNCTION argument -> prefix | PAIR OPEN sum COMMA sum CLOSE -> pair
?argument: atom | SIGN atom -> prefix
%declare SIGN TIMES POWER MARK NUMBER NAME FRACTION OPEN CLOSE COMMA FUNCTION PAIR
"""

FUNCTIONS = r"√|∛|∜|inverse|inv|transpose"
PAIRS = r"rational|fraction|root|complex|power|pow"
# The fraction slash marks a fraction that was written as one sign, such as ½ or \frac12.
TOKEN = re.compile(
    rf"""\s*(?:
    (?P<FRACTION>(?:\d+\ +)?\d+⁄\d+ | \d+\ +\d+/\d+(?![\d.e]|\s*[/^]))
    |(?P<NUMBER>(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)
    |(?P<SIGN>[-+±∓])|(?P<TIMES>[*/])|(?P<OPEN>[(\[{{])|(?P<CLOSE>[)\]}}])|(?P<POWER>\^)|(?P<MARK>['%])|(?P<COMMA>,)
    |(?P<FUNCTION>{FUNCTIONS})|(?P<PAIR>{PAIRS})|(?P<NAME>pi|[^\W\d_](?:_?\d+)?)|(?P<OTHER>\S))""",
    re.VERBOSE,
)
PAIRED_AS = {"rational": "/", "fraction": "/", "power": "^", "pow": "^"}


class _Tokens(Lexer):
    def __init__(self, _configuration: object) -> None:
        pass

    def lex(self, text: str) -> Iterator[Token]:  # type: ignore[override]
        previous, previous_kind = "", ""
        for count, match in enumerate(TOKEN.finditer(text)):
            kind = match.lastgroup or ""
            token = match[kind]
            if count == MAX_TOKENS:
                raise Unclear(f"{quote(text)} is too long for one entry. Type its simplified value.")
            if kind == "OTHER":
                raise Unclear(f"Cannot read {quote(token)} in {quote(text)}. Type a number such as -3/2 or sqrt(2).")
            if kind in ("NUMBER", "FRACTION") and (
                previous_kind in ("NUMBER", "FRACTION") or (" " in token and previous in ("/", "^", "√", "∛", "∜"))
            ):
                raise Unclear(f"Two numbers meet in {quote(text)}. Put a comma or a sign such as * between them.")
            previous, previous_kind = token, kind
            yield Token(kind, token)


class _Trees:
    """What each rule of the grammar builds."""

    def number(self, parts: list[Any]) -> Tree:
        return ("number", parts[0].value)

    def name(self, parts: list[Any]) -> Tree:
        return ("name", parts[0].value.replace("_", ""))

    def fraction(self, parts: list[Any]) -> Tree:
        *whole, top, bottom = re.findall(r"\d+", parts[0])
        fraction = ("/", ("number", top), ("number", bottom))
        if whole and float(top) >= float(bottom):
            raise TwoReadings(parts[0], f"{whole[0]} + {top}/{bottom}", f"{whole[0]} * {top}/{bottom}")
        return ("()", ("+", ("number", whole[0]), fraction) if whole else fraction)

    def group(self, parts: list[Any]) -> Tree:
        return ("()", parts[1])

    def prefix(self, parts: list[Any]) -> Tree:
        return (parts[0].value, parts[1])

    def postfix(self, parts: list[Any]) -> Tree:
        return (parts[1].value, parts[0])

    def beside(self, parts: list[Any]) -> Tree:
        return ("beside", *parts)

    def pair(self, parts: list[Any]) -> Tree:
        function, _, first, _, second, _ = parts
        return ("()", (PAIRED_AS.get(function.value, function.value), first, second))

    def infix(self, parts: list[Any]) -> Tree:
        left, operator, right = parts
        if operator == "/" and _unsigned(right)[0] == "beside":
            first, rest = _first_factor(right)
            top, bottom = written(left), written(first)
            raise TwoReadings(f"{top}/{bottom}{rest}", f"({top}/{bottom})*{rest}", f"{top}/({bottom}*{rest})")
        return (operator.value, left, right)


def _unsigned(tree: Tree) -> Tree:
    return _unsigned(tree[1]) if len(tree) == 2 and tree[0] in "-+±∓" else tree


def _first_factor(tree: Tree) -> tuple[Tree, str]:
    """The first of the factors that stand side by side, and the text of the others."""
    if _unsigned(tree)[0] != "beside":
        return tree, ""
    first, rest = _first_factor(tree[1])
    return (first, rest + written(tree[2])) if tree[0] == "beside" else ((tree[0], first), rest)


def leaves(tree: Tree, *kinds: str) -> set[str]:
    """The text of the leaves of these kinds."""
    if tree[0] in kinds:
        return {tree[1]}
    return {text for part in tree if isinstance(part, tuple) for text in leaves(part, *kinds)}


def written(tree: Tree) -> str:
    """A tree as text that can be typed, for messages."""
    match tree:
        case ("number" | "name" | "symbol" | "variable", text):
            return str(text)
        case ("()", inner):
            return f"({written(inner)})"
        case ("√", inner):
            return f"sqrt{written(inner if inner[0] == '()' else ('()', inner))}"
        case ("'" | "%" as mark, inner):
            return f"{written(inner)}{mark}"
        case (operator, inner):
            return f"{operator}{written(inner)}"
        case ("root" | "complex" as function, left, right):
            return f"{function}({written(left)}, {written(right)})"
    return f"{written(tree[1])}{tree[0].replace('beside', '')}{written(tree[2])}"


@cache
def _parser() -> Callable[[str], Any]:
    return Lark(GRAMMAR, start="sum", parser="lalr", lexer=_Tokens, transformer=_Trees()).parse


@lru_cache(maxsize=4096)
def parse(text: str) -> Tree:
    """The tree of one entry."""
    try:
        tree: Tree = _parser()(text)
    except UnexpectedInput as error:
        token = getattr(error, "token", "")
        trouble = f"has {quote(token)} where it cannot stand" if token else "stops too soon"
        raise Unclear(f"{quote(text)} {trouble}. Type a number such as -3/2 or sqrt(2).") from None
    return tree
