"""Reading an answer as a number, a vector, a matrix or a list of vectors."""

import re
from collections.abc import Callable, Set
from itertools import chain

import sympy

from workbook.algebra import equal
from workbook.answers.reading.arrays import Array, Form, flipped, number
from workbook.answers.reading.brackets import split
from workbook.answers.reading.entry import Entry, estimate
from workbook.answers.reading.evaluation import evaluate
from workbook.answers.reading.grammar import Tree, parse
from workbook.answers.reading.labels import cleaned
from workbook.answers.reading.limits import TwoReadings, Unclear, quote
from workbook.answers.reading.nothing import means_none
from workbook.answers.reading.objects import array_of
from workbook.answers.reading.printouts import with_products, without_numbering
from workbook.answers.reading.readings import chosen

EQUALS = "[=≈~]"
NUMBER_WORDS = dict(zero=0, one=1, two=2, three=3, four=4, five=5, six=6, seven=7, eight=8)
# A whole space, a unit vector by name, or a combination with parameters.
NOT_A_BASIS = re.compile(r"(?<![a-z\d.])(?:r\^|e_?\d)|\+ ?[^\W\dij]_?\d? ?\*?[(\[]")
BASIS_WORDS = re.compile(r"(?:the )?(?:span(?:ned by| of)|span(?= +[^{ ])|basis)|\Asp(?=\{)")
ZEROS = re.compile(r"0|(?:the )?zero(?: vector| matrix)?")
AND = re.compile(r"(?:, *)?(?<![a-z])(?:and|or)(?![a-z])")
GROUPED_THOUSANDS = re.compile(r"-?[1-9]\d{0,2}(?:(?:,\d{3}){2,}|(?:,\d{3})+\.\d+|(?: \d{3}){2,})")
IDENTITY = re.compile(r"(?:(?<![a-z])(?:(?:the )?identity(?: matrix)?|id|i))(?:_?[({]?(\d+)[)}]?)?(?=(?: */.*)?\Z)")


def read_number(answer: object) -> Entry:
    """One number, which may be the only entry of a vector or matrix."""
    if not isinstance(answer, str):
        return evaluate(_only_cell(array_of(answer, array_in_string)))
    return _agreed(cleaned(answer), lambda side: [[number_tree(side)]])[0][0]


def _agreed(text: str, read: Callable[[str], list[list[Tree]]]) -> list[list[Entry]]:
    """The rows that `read` finds. In a chain such as 2/3 ≈ 0.667 the sides must agree, and an exact one is taken."""
    pieces = split(text, EQUALS) if re.search(EQUALS, text) else [text]
    first, *others = sides = [[list(map(evaluate, row)) for row in read(piece.strip())] for piece in pieces]
    for other in others:
        if list(map(len, first)) != list(map(len, other)) or not all(map(_is_near, chain(*first), chain(*other))):
            raise Unclear(f"The sides of {quote(text)} differ. Type only your final value.")
    return next((side for side in sides if not any(entry.decimal for entry in chain(*side))), first)


def _is_near(first: Entry, other: Entry) -> bool:
    if not (first.decimal or other.decimal):
        return equal(first.value, other.value)
    gap = abs(estimate(first.value) - estimate(other.value))
    return gap <= 2 * abs(first.coarse + other.coarse) + 1e-12 * abs(estimate(first.value))


def number_tree(text: str) -> Tree:
    """Cleaned text, where one number is wanted."""
    text = re.sub(r"\A(?:rank|dim(?:ension)?|det|mean|rms) (?=[-\d.]+(?:/\d+)?\Z)", "", text)
    text = with_products(str(NUMBER_WORDS.get(text, text)))
    if repeating := re.fullmatch(r"(-?\d+\.)\((\d+)\)", text):
        raise TwoReadings(text, repeating[1] + repeating[2] * 4, f"{repeating[1]}0*{repeating[2]}")
    text = re.sub(r"(?<=\d) and (?=\d+/\d+\Z)", " ", text)
    if GROUPED_THOUSANDS.fullmatch(text):
        text = re.sub("[, ]", "", text)
    if text and not re.search(r"[][{}<>,;&\t\n']|[a-z]\(", text):  # nothing here could part entries but a space
        return parse(text)
    return _only_cell(chosen(text, lambda array: len(array.cells()) == 1, sized=True))


def _only_cell(array: Array) -> Tree:
    if len(cells := array.cells()) != 1:
        raise Unclear(f"One number is wanted here, and that has {len(cells)}. Type it such as -3/2 or 0.707.")
    return cells[0]


def array_in_string(text: str) -> Array:
    """A string inside a list: a number if it can be one."""
    text = cleaned(text)
    try:
        return number(number_tree(text))
    except TwoReadings:
        raise
    except Unclear:
        return chosen(text, lambda _: True, sized=False)


def _typed_vector(text: str, length: int | None) -> list[Tree]:
    if length:
        text = f"zeros({length})" if ZEROS.fullmatch(text) else without_numbering(text, length)
    return vector_cells(chosen(AND.sub(",", text), fits_vector(length), sized=bool(length)))


def fits_vector(length: int | None) -> Callable[[Array], bool]:
    return lambda array: array.is_vector and length in (None, len(array.cells()))


def vector_cells(array: Array) -> list[Tree]:
    if not array.cells():
        raise Unclear("That has no entries. Type them such as (1, -2, 3).")
    if not array.is_vector:
        raise Unclear("One row or column of numbers is wanted here. Type it such as (1, -2, 3).")
    return array.cells()


def read_vector(answer: object, length: int | None = None) -> list[Entry]:
    """A row or a column. `length` only chooses between readings: the result has the length that was typed."""
    if isinstance(answer, str):
        return _agreed(cleaned(answer), lambda side: [_typed_vector(side, length)])[0]
    return list(map(evaluate, vector_cells(array_of(answer, array_in_string))))


def read_matrix(answer: object, shape: tuple[int, int] | None = None) -> list[list[Entry]]:
    """The rows of a matrix. `shape` only chooses between readings: the result has the shape that was typed."""

    def rows_of(array: Array) -> list[list[Tree]]:
        if not array.cells():
            raise Unclear("That has no entries. Type a matrix row by row, such as [1 2; 3 4].")
        is_column = array.form is Form.FLAT and shape is not None and shape[1] == 1
        return flipped(array.lines) if is_column else array.rows()

    def fits(array: Array) -> bool:
        rows = rows_of(array)
        return shape in (None, (len(rows), len(rows[0])))

    def typed_rows(text: str) -> list[list[Tree]]:
        text = _with_identity(AND.sub(",", text), shape)
        return rows_of(chosen(text, fits, sized=bool(shape), may_wrap=shape is not None and 1 in shape))

    if isinstance(answer, str):
        return _agreed(cleaned(answer), typed_rows)
    return [list(map(evaluate, row)) for row in rows_of(array_of(answer, array_in_string))]


def _with_identity(text: str, shape: tuple[int, int] | None) -> str:
    """Spell out 0, I, 2I or I_3, and give the square that MATLAB and SymPy mean by zeros(3)."""
    if shape and ZEROS.fullmatch(text):
        return f"zeros{shape}"
    if shape is None or 1 not in shape:
        text = re.sub(r"(zeros|ones)\( *(\d+) *\)", r"\1(\2, \2)", text)
    identity = IDENTITY.search(text)
    if not identity or re.search(r"[],;\n+]", text):
        return text
    size = identity[1] or (shape[0] if shape and shape[0] == shape[1] else None)
    if identity[0] != text and size in (None, 1):
        return text  # the imaginary unit
    if size is None:
        raise Unclear("Give the size of the identity matrix, such as eye(3).")
    return f"{text[: identity.start()]} eye({size}){text[identity.end() :]}"


def read_vectors(answer: object, length: int) -> list[list[Entry]]:
    """The vectors of a list, or the columns of a matrix (its rows, if only they have this length)."""
    if means_none(answer):
        return []
    return [[evaluate(tree) for tree in vector] for vector in basis_trees(answer, length)]


def basis_trees(answer: object, length: int) -> list[list[Tree]]:
    def vectors_of(array: Array) -> list[list[Tree]]:
        if array.form is not Form.GRID or len({len(line) for line in array.lines}) != 1:
            return array.lines
        height, width = len(array.lines), len(array.lines[0])
        return array.lines if height != length and (width == length or height == 1) else flipped(array.lines)

    def fits(array: Array) -> bool:
        return all(len(vector) == length for vector in vectors_of(array))

    if isinstance(answer, str):
        text = BASIS_WORDS.sub("", cleaned(answer, ordered=False)).strip()
        if NOT_A_BASIS.search(text):
            raise Unclear("List the vectors of a basis by their entries, such as (1, 0), (0, 1), or type none.")
        return vectors_of(chosen(AND.sub(",", text), fits, sized=True))
    if isinstance(answer, Set | sympy.FiniteSet):
        answer = list(answer)
    return vectors_of(array_of(answer, array_in_string))
