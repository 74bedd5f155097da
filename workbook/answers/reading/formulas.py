"""Reading a formula in one parameter, or in named matrices."""

import re
from collections.abc import Sequence

import sympy
from sympy import Identity, Inverse, MatAdd, MatMul, MatPow, MatrixExpr, MatrixSymbol, Transpose

from workbook.answers.reading.brackets import masked
from workbook.answers.reading.characters import plain
from workbook.answers.reading.evaluation import CONSTANTS, evaluate
from workbook.answers.reading.grammar import FUNCTIONS, ONE, PAIRS, Tree, leaves, parse, written
from workbook.answers.reading.labels import bare, unlabelled
from workbook.answers.reading.limits import MAX_DEGREE, MAX_TERMS, Unclear, quote, too_large
from workbook.answers.reading.objects import tree_of
from workbook.answers.reading.readings import DECIMAL_COMMA

SIZE = 3  # of the named matrices
STAND_IN = ord("ꀀ")  # the first of a run of letters that nobody types
MATRIX_SPELLINGS = [
    (r"(?<![\d.^/])(?<!\^-)\d+/\d+(?= ?\(*[a-z])", r"(\g<0>)"),  # a fraction before a matrix scales it
    (r"\^ *(?:- *t|[({] *- *t *[)}])", "'^-1"),
    (r"\.inv(?:erse)?\(\)|\.i\b", "^-1"),
    (r"@|\.dot|(?<=[a-z)\]'])[ ]*\.(?= *[a-z(])|%\*%", "*"),
    (r"(?<![a-z])t(?=\()", "transpose"),
    (r"(?<![a-z])solve(?=\()", "inv"),
    (r"(?:eye|identity)\(\w\)|(?<![a-z])i_\{?\w\}?|(?<![a-z])id(?![a-z])", "i"),
]


def read_expression(answer: object, symbol: str) -> sympy.Expr:
    """A formula in `sympy.Symbol(symbol)`, with its decimals exact."""
    if not isinstance(answer, str):
        return evaluate(_with_symbols(tree_of(answer), "variable", {symbol: symbol})).value
    text = bare(answer)
    if re.search(r"[\w)] *\n *[\w(]", unlabelled(text).strip()):  # a drawing has its exponents on a line of their own
        raise Unclear(f"Type the expression on one line, such as {symbol}^2 - 1.")
    left, _, right = text.rpartition("=")
    is_equation = right.strip() == "0" and re.search(r"[-+^]|\) *\(", masked(left))  # λ^2 - 1 = 0
    tree = _parsed(unlabelled(left if is_equation else text), [symbol])
    if stranger := leaves(tree, "name") - CONSTANTS.keys():
        raise Unclear(f"Cannot read {quote(min(stranger))} in {quote(answer)}. The only letter here is {symbol}.")
    return evaluate(tree).value


def _parsed(text: str, names: Sequence[str]) -> Tree:
    """The tree of a formula, in which each of the names is a ("symbol", name) leaf."""
    if not text.strip():
        raise Unclear("Nothing was typed.")
    masked(text)  # refuses brackets that do not pair up
    # Names may be whole words, so each is swapped for one letter.
    stand_ins = {chr(STAND_IN + place): name for place, name in enumerate(names)}
    letters = {plain(name): letter for letter, name in stand_ins.items()}
    words = "|".join(map(re.escape, sorted(letters, key=len, reverse=True)))
    text = re.sub(f"{FUNCTIONS}|{PAIRS}|{words}", lambda word: letters.get(word[0], word[0]), text)
    try:
        tree = parse(text if re.search(PAIRS, text) else DECIMAL_COMMA.sub(r"\1.\2", text))
    except Unclear as error:
        raise Unclear(str(error).translate(str.maketrans(stand_ins))) from None
    if numbered := {name[0] for name in leaves(tree, "name") if name[1:]} & stand_ins.keys():
        raise Unclear(f"A number follows {stand_ins[min(numbered)]}. Type ^ before a power, or * before a factor.")
    return _with_symbols(tree, "name", stand_ins)


def _with_symbols(tree: Tree, leaf: str, names: dict[str, str]) -> Tree:
    if tree[0] == leaf and tree[1] in names:
        return ("symbol", names[tree[1]])
    return tuple(_with_symbols(part, leaf, names) if isinstance(part, tuple) else part for part in tree)


def read_matrix_expression(answer: object, names: Sequence[str]) -> MatrixExpr:
    """A formula in square matrices of these names, left unevaluated so that its brackets can be seen."""
    if isinstance(answer, MatrixExpr) and not isinstance(answer, sympy.MatrixBase):
        answer = str(answer)
    if not isinstance(answer, str):
        raise Unclear("A formula in matrices is wanted here. Type it such as B^T A^-1.")
    # After a space, a transpose mark would be taken for an opening quotation mark, and dropped.
    text = re.sub(r"(?<=[\w)\]}'])\s+(?=')", "", plain(answer))
    text = bare(text).rpartition("=")[2]
    for pattern, spelling in MATRIX_SPELLINGS:
        text = re.sub(pattern, spelling, text)
    tree = _parsed(text, names)
    if stranger := leaves(tree, "name") - {"i"}:
        raise Unclear(f"Cannot read {quote(min(stranger))} in {quote(answer)}. Use only {', '.join(names)} and I.")
    result = _matrix(tree)
    if _factors(result) > MAX_TERMS:
        raise too_large()
    return result


def _is_scalar(tree: Tree) -> bool:
    return not leaves(tree, "name", "symbol")


def _matrix(tree: Tree) -> MatrixExpr:
    if _is_scalar(tree):
        if evaluate(tree).value == 0:
            return sympy.ZeroMatrix(SIZE, SIZE)
        raise Unclear(f"{quote(written(tree))} is a number where a matrix is wanted. Type I for the identity.")
    match tree:
        case ("symbol", name):
            return MatrixSymbol(name, SIZE, SIZE)
        case ("name", _):
            return Identity(SIZE)
        case ("()" | "+", inner):
            return _matrix(inner)
        case ("-", inner):
            return _matrix(("*", ("-", ONE), inner))
        case ("'" | "transpose", inner):
            return Transpose(_matrix(inner))
        case ("inv" | "inverse", inner):
            return Inverse(_matrix(inner))
        case ("+" | "-" as sign, left, right):
            return MatAdd(*_operands(MatAdd, _matrix(left)), _matrix((sign, right)))
        case ("*" | "beside", left, right):
            factors = [evaluate(side).value if _is_scalar(side) else _matrix(side) for side in (left, right)]
            return MatMul(*(part for factor in factors for part in _operands(MatMul, factor)))
        case ("/", left, right) if _is_scalar(right):
            return _matrix(("*", ("/", ONE, right), left))
        case ("^", base, exponent) if _is_scalar(exponent):
            return _power(base, exponent)
    raise Unclear("Matrices can be added, multiplied, transposed (A^T) and inverted (A^-1), and nothing else here.")


def _operands(operation: type[MatrixExpr], value: sympy.Expr) -> tuple[sympy.Expr, ...]:
    return tuple(value.args) if isinstance(value, operation) else (value,)


def _power(base: Tree, exponent: Tree) -> MatrixExpr:
    match exponent:  # the mark in A^-1' is meant for the matrix
        case ("'", inner):
            return Transpose(_power(base, inner))
        case ("-", ("'", inner)):
            return Transpose(_power(base, ("-", inner)))
    times = evaluate(exponent).value
    if not times.is_Integer or abs(times) > MAX_DEGREE:
        raise Unclear(f"The power of a matrix must be a whole number, at most {MAX_DEGREE}.")
    return Inverse(_matrix(base)) if times == -1 else MatPow(_matrix(base), times)


def _factors(value: sympy.Expr) -> int:
    """How many matrices the formula names once its powers are written out."""
    if isinstance(value, MatPow):
        return _factors(value.base) * max(abs(int(value.exp)), 1)
    return sum(map(_factors, value.args)) if isinstance(value, MatAdd | MatMul | Transpose) else 1
