"""Which laws of algebra hold for matrices, and what goes wrong when two do not commute."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from sympy import Matrix, eye

from workbook.algebra import equal, product, tidy
from workbook.answers import Array, Choices, MatrixGiven, OptionsGiven, YesNo
from workbook.errors import InputError
from workbook.model import Givens, Mistake, Part, Work, kind
from workbook.text import Text, math, text
from workbook.topics import _draws
from workbook.topics.matrix_basics._products import product_mistakes, product_step


class Law(NamedTuple):
    equation: Text
    holds: bool
    reason: Text


def _law(equation: str, holds: bool, reason: str) -> Law:
    return Law(text(equation), holds, text(reason))


# A true law and a false one that looks like it make a pair, in either order. A problem shows only one of the two.
LAWS = {
    "brackets-1": _law("$(XY)Z = X(YZ)$", True, "Both sides apply $Z$, then $Y$, then $X$."),
    "brackets-2": _law("$(XY)Z = (YX)Z$", False, "With $Z = I$ it says $XY = YX$."),
    "sum-1": _law("$X(Y + Z) = YX + ZX$", False, "With $Z = 0$ it says $XY = YX$."),
    "sum-2": _law("$X(Y + Z) = XY + XZ$", True, "$X$ stays on the left of each term."),
    "identity-1": _law("$XIY = IXY$", True, "The identity changes nothing, wherever it stands."),
    "identity-2": _law("$XIY = YIX$", False, "Without the identity it says $XY = YX$."),
    "transpose-1": _law("$(XY)^T = X^TY^T$", False, "The right side is $(YX)^T$."),
    "transpose-2": _law("$(XY)^T = Y^TX^T$", True, "Rows become columns, so the factors change sides."),
    "difference-1": _law("$(X + I)(X - I) = X^2 - I$", True, "The middle terms, $IX - XI$, cancel."),
    "difference-2": _law("$(X + Y)(X - Y) = X^2 - Y^2$", False, "The middle terms, $YX - XY$, need not cancel."),
    "square-1": _law("$(XY)^2 = X(XY)Y$", False, "The left side is $XYXY$, whose middle factors cannot be exchanged."),
    "square-2": _law("$(XY)^2 = X(YX)Y$", True, "Both sides are $XYXY$."),
    "multiple-1": _law("$X(3Y) = 3(XY)$", True, "A number can move anywhere in a product."),
    "multiple-2": _law("$X(3Y) = (3Y)X$", False, "Divided by 3, it says $XY = YX$."),
}


def draw(rng: Random, size: int, commuting: bool, count: int) -> Givens | None:
    A = Matrix(size, size, _draws.nonzero(rng, size * size, 6 - size))
    # A matrix commutes with every polynomial in itself.
    B = _draws.nonzero(rng, 1, 2)[0] * A + _draws.nonzero(rng, 1, 3)[0] * eye(size)
    if not commuting:
        B = _draws.matrix(rng, size, size, 4)
    if _draws.largest(B) > 7 or (A * B == B * A) != commuting:
        return None
    names = list(LAWS)
    laws = tuple(names[2 * i + rng.randrange(2)] for i in rng.sample(range(len(names) // 2), count))
    return {"A": A, "B": B, "laws": laws} if len({LAWS[name].holds for name in laws}) == 2 else None


@kind(
    title="Decide which laws hold",
    teaches="Brackets can move in a matrix product, but factors change places only for special pairs.",
    asks=["Decide whether two matrices commute.", "Pick the laws of algebra that hold for all matrices."],
    minutes=6,
    givens={
        "A": MatrixGiven("a square matrix", square=True),
        "B": MatrixGiven("a matrix of the same size", square=True),
        "laws": OptionsGiven(
            "the laws to ask about", list(LAWS), default=("brackets-1", "transpose-1", "difference-2", "identity-1")
        ),
    },
    levels={
        level: [dict(size=size, commuting=commuting, count=count) for commuting in (True, False)]
        for level, size, count in ((1, 2, 3), (2, 2, 5), (3, 3, 6))
    },
    draw=draw,
)
def work(A: Matrix, B: Matrix, laws: Sequence[str]) -> Work:
    if A.shape != B.shape:
        raise InputError(f"A is {A.rows} × {A.rows} and B is {B.rows} × {B.rows}, so they cannot be multiplied.")
    n, options = A.rows, Choices({name: LAWS[name].equation for name in laws})
    forwards, backwards = product(A, B), product(B, A)
    assumed = (
        Mistake("never-commute", "AB and BA differ in general, but compare them for this pair.", False)
        if equal(forwards, backwards)
        else Mistake("always-commute", "Matrices need not commute: compare your two products entry by entry.", True)
    )

    def steps(commute: bool) -> Iterator[Text]:
        yield product_step(math("AB"), A, B)
        yield text("In the other order: $$BA = <B><A> = <BA>$$", A=A, B=B, BA=backwards)
        yield (
            text("The two products are equal, so this pair commutes. That is special: most pairs do not.")
            if commute
            else text("The two products differ, so this pair does not commute, and nor do most pairs.")
        )
        for name in laws:
            verdict = "always holds" if LAWS[name].holds else "can fail"
            yield text(
                "<law> <verdict>. <why>", law=options.listed()[laws.index(name)], verdict=verdict, why=LAWS[name].reason
            )
        if not all(LAWS[name].holds for name in laws):
            X, Y = Matrix([[1, 1], [0, 1]]), Matrix([[1, 0], [1, 1]])
            yield text(
                r"Each such failure shows for this pair: $$X = <X> \qquad Y = <Y> \qquad XY = <XY> \qquad YX = <YX>$$",
                X=X,
                Y=Y,
                XY=X * Y,
                YX=Y * X,
            )
        yield text(
            "Check: $AB$ and $BA$ always have the same sum down the diagonal. Here it is $<x>$ for both.",
            x=tidy(forwards.trace()),
        )

    return Work(
        text(
            r"Two matrices commute if their product is the same in either order. $$A = <A> \qquad B = <B>$$", A=A, B=B
        ),
        [
            Part("AB", text("Find $AB$."), Array(n, n), forwards, product_mistakes(A, B, may_commute=True)),
            Part("BA", text("Find $BA$."), Array(n, n), backwards, product_mistakes(B, A, may_commute=True)),
            Part("commute", text("Do $A$ and $B$ commute?"), YesNo(), lambda AB, BA: equal(AB, BA), [assumed]),
            Part(
                "always",
                text("Which of these hold for **all** square matrices $X$, $Y$ and $Z$ of one size?"),
                options,
                [name for name in laws if LAWS[name].holds],
                points=2,
                advice="Multiply out both sides, and never let two factors change places.",
            ),
        ],
        [
            text("Entry $(i, j)$ of $AB$ is row $i$ of $A$ times column $j$ of $B$."),
            text("For each law, ask whether getting from one side to the other makes two matrices change places."),
        ],
        steps,
    )
