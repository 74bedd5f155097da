"""Reading a general solution: a point, and a direction for each free parameter."""

import re

import sympy

from workbook.answers.reading.brackets import is_enclosed, masked, split
from workbook.answers.reading.entry import Entry
from workbook.answers.reading.evaluation import evaluate
from workbook.answers.reading.grammar import ONE, ZERO, Tree, leaves
from workbook.answers.reading.labels import bare, only_numbers
from workbook.answers.reading.layout import Layout
from workbook.answers.reading.limits import Unclear, check_count
from workbook.answers.reading.objects import array_of
from workbook.answers.reading.readings import chosen
from workbook.answers.reading.shapes import array_in_string, basis_trees, fits_vector, vector_cells

MAX_VECTORS = 20
MAX_RANGE = 100  # characters; RANGE would be slow on a long text
LETTERS = r"[^\W\d]_?\d?(?:(?:, ?| and )[^\W\d]_?\d?){0,8}"
# "for all t", ", s, t in R", "| t is free"
RANGE = re.compile(
    rf"[,;:|]? ?\(?(?:(?:for |where |with |∀ ?)(?:all |any |every |some )?(?:reals? |scalars? )?(?:numbers? )?{LETTERS}"
    rf"|(?<=[,;:|( ]){LETTERS}(?= ?∈| in | is | are | free| real| arbitrary))"
    r"(?: ?(?:∈|in|is|are) ?)?(?: ?(?:any|a|r|real|reals|free|arbitrary|numbers?|scalars?))*(?:(?<![\d)])\))?(?=\}?\Z)"
)
FREE = re.compile(r"\b([^\W\d]_?\d?) (?:is |= )?(?:free|arbitrary)\b")
TERM_START = r"(?<=[\w)\]}>'])\s*(?=[-+])"
CONSTANT = ""

Linear = dict[str, Tree]  # the coefficient of each parameter, and of CONSTANT


def read_general_solution(answer: object, length: int) -> tuple[list[Entry], list[list[Entry]]]:
    """The point and the directions of `(1, 0) + t(2, -1)`, `(1, 0) + span{(2, -1)}` or `(1 + 2t, -t)`."""
    if isinstance(answer, str):
        terms, spanning = _typed_terms(answer, length)
    else:  # SymPy's linsolve gives a set that holds one tuple
        listed = list(answer) if isinstance(answer, sympy.FiniteSet) else answer
        terms, spanning = [vector_cells(array_of(listed, array_in_string))], []
    if len({len(vector) for vector in terms + spanning}) != 1:
        raise Unclear("The point and every direction need the same number of entries, as in (1, 0) + t(2, -1).")
    forms: list[Linear] = [{} for _ in (terms + spanning)[0]]
    for term in terms:
        forms = [_sum(form, _linear(cell)) for form, cell in zip(forms, term, strict=True)]
    parameters = dict.fromkeys(name for form in forms for name in form if name != CONSTANT)
    check_count(len(forms) * len(parameters))
    directions = [[form.get(name, ZERO) for form in forms] for name in parameters] + spanning
    point = [evaluate(form.get(CONSTANT, ZERO)) for form in forms]
    return point, [[evaluate(tree) for tree in direction] for direction in directions]


def _typed_terms(answer: str, length: int) -> tuple[list[list[Tree]], list[list[Tree]]]:
    """The vectors that are added up, and those in a span."""
    text = bare(answer)
    if re.match(r"[^\W\d]\S* *(?:= *[^\s(\[{<]|(?:is )?free)", text) and "(" not in text:  # x1 = 1 - x2, x2 is free
        text = FREE.sub(r"\1 = \1", text)
    text = text[:-MAX_RANGE] + RANGE.sub("", text[-MAX_RANGE:])
    if text.startswith("{") and is_enclosed(text) and "+" in masked(text[1:-1]):  # {(1, 0) + t(2, -1)}
        text = text[1:-1]
    text = only_numbers(text, ordered=True)
    pieces = split(text, TERM_START)
    if not all(map(Layout().holds_array, pieces)):
        pieces = [text]
    if len(pieces) > MAX_VECTORS:
        raise Unclear(f"That adds up too many vectors. The limit is {MAX_VECTORS}.")
    terms, spanning = [], []
    for piece in (piece.strip().removeprefix("+").strip() for piece in pieces):
        if piece.startswith("span"):
            spanning += basis_trees(piece, length)
        else:
            # Here t(2, -1) and c(2, -1) are multiples of a vector, not R's functions.
            piece = re.sub(r"(?<![a-z])([ct]) *(?=[(\[{<])", r"\1*", piece)
            terms.append(vector_cells(chosen(piece, fits_vector(length), sized=True)))
    return terms, spanning


def _sum(left: Linear, right: Linear) -> Linear:
    return left | {name: ("+", left[name], tree) if name in left else tree for name, tree in right.items()}


def _linear(tree: Tree) -> Linear:
    if not _has_parameter(tree):
        return {CONSTANT: tree}
    match tree:
        case ("name" | "variable", name):
            return {name: ONE}
        case ("()" | "+", inner):
            return _linear(inner)
        case ("-", inner):
            return {name: ("-", part) for name, part in _linear(inner).items()}
        case ("+" | "-" as sign, left, right):
            return _sum(_linear(left), _linear((sign, right)))
        case ("*" | "beside" | "/" as operator, left, right) if not _has_parameter(right):
            return {name: _product(operator, part, right) for name, part in _linear(left).items()}
        case ("*" | "beside", left, right) if not _has_parameter(left):
            return {name: _product("*", part, left) for name, part in _linear(right).items()}
    raise Unclear("Each parameter must be one letter, multiplied only by numbers, as in (1, 0) + t(2, -1).")


def _product(operator: str, coefficient: Tree, factor: Tree) -> Tree:
    return factor if coefficient == ONE and operator != "/" else (operator, coefficient, factor)


def _has_parameter(tree: Tree) -> bool:
    return bool(leaves(tree, "name", "variable") - {"pi", "π"})
