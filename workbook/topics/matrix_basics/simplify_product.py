"""Removing the brackets from transposes and inverses of products."""

from collections.abc import Iterator
from functools import lru_cache
from random import Random

from sympy import Expr, MatMul, MatPow, Matrix, MatrixSymbol, Transpose, eye

from workbook.algebra import inverse, product, tidy
from workbook.answers import Given, MatrixExpression
from workbook.answers.reading import Unclear
from workbook.errors import InputError
from workbook.model import Givens, Mistake, Part, Work, kind
from workbook.text import Text, in_words, math, text
from workbook.topics.matrix_basics._words import Word, word_of

# No two of these commute and none is symmetric, so a wrong order shows.
EXAMPLES = {
    "A": Matrix([[1, 1], [0, 1]]),
    "B": Matrix([[1, 0], [2, 1]]),
    "C": Matrix([[0, -1], [1, 1]]),
    "D": Matrix([[1, 2], [1, 1]]),
    "P": Matrix([[2, -1], [1, 0]]),
    "X": Matrix([[0, 1], [-1, 3]]),
}
FORMULA = MatrixExpression(list(EXAMPLES))
MOST_FACTORS = 16


@lru_cache(maxsize=256)
def parsed(formula: str) -> Expr:
    return FORMULA.read(formula).value


class FormulaGiven(Given):
    """Kept as the text that was typed, since SymPy would remove the brackets that the question is about."""

    form = "matrix-expression"

    def _read(self, given: object) -> str:
        if not isinstance(given, str):
            raise Unclear("Type the product as text, such as (A B^T)^-1.")
        parsed(given)
        return " ".join(given.split())


def draw(rng: Random, shape: str, shortens: bool = False) -> Givens | None:
    """In `shape`, a, b and c are different matrices, ? may mark one, ! marks a bracket and n is a number."""
    names = dict(zip("abc", rng.sample("ABC" if "c" in shape else "ABCD", 3), strict=True))
    marks = {"?": ("", "", "^T", "^-1"), "!": ("^T", "^-1"), "n": "2345"}
    formula = "".join(rng.choice(marks[x]) if x in marks else names.get(x, x) for x in shape)
    word = word_of(parsed(formula))
    return {"formula": formula} if (word.cancelled() != word) == shortens else None


def at_examples(x: Expr) -> Matrix:
    if isinstance(x, MatrixSymbol):
        return EXAMPLES[x.name]
    if isinstance(x, MatMul):
        return product(*map(at_examples, x.args))
    if isinstance(x, Transpose):
        return at_examples(x.arg).T
    if isinstance(x, MatPow):
        base = at_examples(x.base)
        return product(eye(2), *[base if x.exp > 0 else inverse(base)] * abs(int(x.exp)))
    return eye(2) if x.is_Matrix else tidy(x * eye(2))


def bracket_steps(x: Expr) -> Iterator[Text]:
    """A line for each bracket, from the inside out."""
    if isinstance(x, MatMul):
        for factor in x.args:
            yield from bracket_steps(factor)
    elif isinstance(x, Transpose | MatPow) and not isinstance(inner := x.args[0], MatrixSymbol):
        yield from bracket_steps(inner)
        inside, after = word_of(inner), word_of(x).expression()
        if isinstance(x, Transpose):
            rule = "Transpose each matrix, and reverse their order."
            rule += " Two transposes cancel." * any(letter.transposed for letter in inside.letters)
        elif x.exp < 0:
            rule = "Invert each matrix, and reverse their order."
            rule += " Two inverses cancel." * any(letter.inverted for letter in inside.letters)
            rule += " The number becomes its reciprocal." * (inside.number != 1)
            rule += " The power then repeats the result." * bool(x.exp < -1)
        else:
            rule = "A power repeats the whole bracket."
        before = MatPow(inside.expression(), x.exp) if isinstance(x, MatPow) else Transpose(inside.expression())
        if before != after:
            yield text("<rule> $$<a> = <b>$$", rule=rule, a=FORMULA.show(before), b=FORMULA.show(after))


@kind(
    title="Simplify a transpose or inverse of a product",
    teaches="Both a transpose and an inverse reverse the order of a product, and only an inverse cancels.",
    asks=["Remove the brackets from transposes and inverses of products, and cancel what cancels."],
    minutes=3,
    givens={"formula": FormulaGiven(f"a product of {', '.join(EXAMPLES)}, such as (A B^T)^-1 A")},
    levels={
        1: [dict(shape="(a? b?)!"), dict(shape="(a? b? c?)!")],
        2: [dict(shape=shape, shortens=True) for shape in ("(a? b? c?)! a?", "c? (a? b? c?)!", "(a? b?)! (c? a?)!")]
        + [dict(shape="(n a? b? c?)!")],
        3: [
            dict(shape=shape, shortens=True) for shape in ("(a? (b? c?)!)! (n b? a?)!", "(a? (b? a?)! c?)! (n c? a?)!")
        ],
    },
    draw=draw,
)
def work(formula: str) -> Work:
    x = parsed(formula)
    word = word_of(x)
    if len(word.letters) > MOST_FACTORS:
        raise InputError(f"This product has {len(word.letters)} factors, and the limit is {MOST_FACTORS}.")
    names, short = sorted(symbol.name for symbol in x.atoms(MatrixSymbol)), word.cancelled()
    if not names:
        raise InputError("The product must name at least one matrix, such as A.")
    mistakes = [
        Mistake(
            "order-not-reversed",
            "The transpose or inverse of a product has its factors in the opposite order.",
            lambda: word_of(x, reverse=False).cancelled().expression(),
        ),
        Mistake(
            "number-mishandled",
            "An inverse turns a number into its reciprocal, and a transpose leaves it alone.",
            lambda: Word(1 / short.number, short.letters).expression(),
            incidental=True,
        ),
    ]

    def steps(simplified: Expr) -> Iterator[Text]:
        yield from bracket_steps(x)
        if isinstance(x, MatMul):
            yield text("Put the pieces side by side, in order: $$<x>$$", x=FORMULA.show(word.expression()))
        yield text(
            "<cancelling>Nothing more cancels, and factors cannot change places. So the answer is $$<x>$$",
            cancelling="A matrix next to its own inverse makes I, and drops out. " * (short != word),
            x=FORMULA.show(simplified),
        )
        yield text(
            "Check with <examples>. The question and the answer both come to $$<M>$$",
            examples=in_words([math("<x> = <M>", x=math(name), M=EXAMPLES[name]) for name in names]),
            M=at_examples(x),
        )

    return Work(
        text(
            """Every matrix here is square and invertible, and all have one size. Nothing else is known about them.
            $$<x>$$""",
            x=FORMULA.show(x),
        ),
        [
            Part(
                "simplified",
                text("Write this with as few factors as you can, and with no product inside a bracket."),
                MatrixExpression(names),
                short.expression(),
                mistakes,
                points=3,
            )
        ],
        [
            text("Work from the innermost bracket outwards. What does each operation do to the order of a product?"),
            text("A transpose and an inverse can be taken in either order: $(A^T)^{-1} = (A^{-1})^T$."),
            text("A matrix cancels only with its own inverse, and only when the two are side by side."),
        ],
        steps,
    )
