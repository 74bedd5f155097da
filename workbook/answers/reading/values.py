"""Reading values whose order does not matter and which may repeat, such as eigenvalues."""

import re
from collections.abc import Mapping, Set
from typing import TypeVar

import sympy

from workbook.answers.reading.arrays import Array
from workbook.answers.reading.brackets import is_enclosed, split
from workbook.answers.reading.entry import Entry
from workbook.answers.reading.evaluation import evaluate
from workbook.answers.reading.grammar import Tree
from workbook.answers.reading.labels import bare, unlabelled, unnamed
from workbook.answers.reading.limits import Unclear, check_count, quote
from workbook.answers.reading.objects import array_of
from workbook.answers.reading.printouts import as_rows, without_names
from workbook.answers.reading.readings import chosen
from workbook.answers.reading.shapes import AND, array_in_string, number_tree, read_number, vector_cells

Value = TypeVar("Value")

TIMES = {"once": 1, "simple": 1, "twice": 2, "double": 2, "thrice": 3, "triple": 3}
COUNT = r"(\d{1,4}|two|three|four)"
REPEATS = re.compile(
    rf"""(?:,\ *)?(\(\ *)?(?:
        (?:with\ )?(?:algebraic\ |alg\.?\ )?mult(?:iplicity|\.)?(?:\ of)?[ =:]*{COUNT}
        |(?:repeated\ )?(?:{COUNT}\ times|(once|simple|twice|double|thrice|triple)(?:\ root)?)
        |(?<=\()(?:[x*]\ ?(\d{{1,4}})|(\d{{1,4}})\ ?[x*])(?=\ *\))
    )(?(1)\ *\))""",
    re.VERBOSE,
)
ROUNDED_ASIDE = re.compile(r"(?<=[\d)]) *≈ *-?[\d.]+(?=[,;\n]|\Z)")
# λ1 = λ2 = 3 and λ_{1,2} = 3 both say that 3 occurs twice, unless a second value follows.
SHARED = re.compile(
    r"((?:[^\W\d]_?\{?\d\}? *= *){2,8}|[^\W\d]_?\{?\d(?:,_?\d){1,7}\}? *=)"
    r"([^,;\n±∓=]{1,80}?)(?=(?:[,;\n]| and )\s*(?:[^\W\d]_?\{?\d|\Z)|\Z)"
)


def read_values(answer: object, count: int | None = None) -> list[Entry]:
    """The values, each as often as it is said to occur. `count` only chooses between readings."""
    if isinstance(answer, str):
        trees = _typed_values(answer, count)
    elif isinstance(answer, Mapping | sympy.Dict):
        check_count(len(answer))
        return _repeated([(read_number(value), _multiplicity(times)) for value, times in answer.items()])
    else:
        listed = list(answer) if isinstance(answer, Set | sympy.FiniteSet) else answer
        trees = _signed(vector_cells(array_of(listed, array_in_string)))
    return [evaluate(tree) for tree in trees]


def _typed_values(answer: str, count: int | None) -> list[Tree]:
    """Every way of saying that a value repeats is first rewritten as value@times."""
    text = re.sub(r"\+/?-", "±", bare(answer))
    text = REPEATS.sub(_as_count, text)
    text = SHARED.sub(lambda shared: f"{shared[2]}@{len(re.findall('[=,]', shared[1]))}", text)
    text = re.sub(r"(?<=[\d.)ij]) *: *(?=\d)", "@", text) if "{" in text else text
    text = AND.sub(",", without_names(as_rows(unnamed(unlabelled(text)))))
    text = ROUNDED_ASIDE.sub("", text).removeprefix("diag")
    if "@" not in text:
        return _signed(vector_cells(chosen(text, lambda array: _fits(array, count), sized=bool(count))))
    inside = text[1:-1] if is_enclosed(text) else text
    pairs = [piece.partition("@") for piece in split(inside, r"[,;\n]") if piece.strip()]
    return _signed(_repeated([(number_tree(value.strip()), _multiplicity(times or 1)) for value, _, times in pairs]))


def _as_count(match: re.Match[str]) -> str:
    word = next(group for group in match.groups()[1:] if group)
    return f"@{TIMES.get(word, word)}"


def _fits(array: Array, count: int | None) -> bool:
    return array.is_vector and count in (None, len(_signed(array.cells())))


def _multiplicity(times: object) -> int:
    value = read_number(times).value
    if not value.is_Integer or value < 1:
        raise Unclear(f"A multiplicity is a whole number of times, which {quote(str(value))} is not.")
    return int(value)


def _repeated(pairs: list[tuple[Value, int]]) -> list[Value]:
    check_count(sum(times for _, times in pairs))
    if not pairs:
        raise Unclear("That has no values. Type them such as 2, 3.")
    return [value for value, times in pairs for _ in range(times)]


def _signed(trees: list[Tree]) -> list[Tree]:
    """Both values of each tree that holds ±."""
    signed = []
    for tree in trees:
        upper, lower = _with_signs(tree, {"±": "+", "∓": "-"}), _with_signs(tree, {"±": "-", "∓": "+"})
        signed += [tree] if upper == lower else [upper, lower]
    return signed


def _with_signs(tree: Tree, signs: dict[str, str]) -> Tree:
    operands = (_with_signs(part, signs) if isinstance(part, tuple) else part for part in tree[1:])
    return (signs.get(tree[0], tree[0]), *operands)
