"""Sums, multiples, a transpose and a product."""

from collections.abc import Iterator
from random import Random

from sympy import Expr, Integer, Matrix, S

from workbook.algebra import product, tidy
from workbook.answers import Array, MatrixGiven, NumberGiven, Vector
from workbook.errors import InputError
from workbook.model import Givens, Mistake, Part, Work, kind
from workbook.text import Text, combination, math, text, total
from workbook.topics import _draws
from workbook.topics.matrix_basics._products import product_mistakes, product_step


def draw(rng: Random, rows: int, cols: int) -> Givens:
    A, B = (_draws.matrix(rng, rows, cols, 5 if rows * cols < 9 else 3) for _ in "AB")
    return {"A": A, "B": B, "s": Integer(rng.randint(2, 4)), "t": Integer(rng.choice((-3, -2, -1, 2, 3)))}


def turned(A: Matrix, quarters: int) -> Mistake:
    advice = "A transpose is a reflection in the main diagonal, not a turn: row 1 becomes column 1, in the same order."
    return Mistake("rotated-for-transposed", advice, lambda: A.rot90(quarters))


@kind(
    title="Add, scale, transpose and multiply",
    teaches="Sums and multiples go entry by entry, but a product takes rows times columns.",
    asks=["Find a sum of multiples of two matrices.", "Transpose a matrix.", "Multiply two matrices."],
    minutes=5,
    givens={
        "A": MatrixGiven("a matrix"),
        "B": MatrixGiven("a matrix that A can multiply, or one of the same shape"),
        "s": NumberGiven("the multiple of A in sA + tB", default=S.One),
        "t": NumberGiven("the multiple of B in sA + tB", default=S.One),
    },
    levels={
        1: [dict(rows=2, cols=2)],
        2: [dict(rows=2, cols=3), dict(rows=3, cols=2)],
        3: [dict(rows=3, cols=3), dict(rows=3, cols=4)],
    },
    draw=draw,
)
def work(A: Matrix, B: Matrix, s: Expr, t: Expr) -> Work:
    direct = A.cols == B.rows
    if not direct and A.shape != B.shape:
        raise InputError(
            f"A is {A.rows} × {A.cols} and B is {B.rows} × {B.cols}, so neither A + B nor AB is defined. A sum needs "
            "equal shapes, and a product needs as many columns in A as rows in B."
        )
    right, name = (B, math("AB")) if direct else (B.T, math("AB^T"))
    mixture = combination([(s, math("A")), (t, math("B"))])
    parts = [
        Part(
            "transpose",
            text("Find $B^T$."),
            Array(),
            B.T,
            [turned(B, 1), turned(B, -1)],
            advice="Row 1 of B becomes column 1.",
        ),
        Part(
            "result",
            text("Find $<name>$.", name=name),
            Vector(A.rows) if right.cols == 1 else Array(),
            product(A, B) if direct else lambda transpose: product(A, transpose),
            product_mistakes(A, right),
            points=2,
            advice="Each entry is a row of the left factor times a column of the right one.",
        ),
    ]
    if A.shape == B.shape:
        parts.insert(0, Part("sum", text("Find $<x>$.", x=mixture), Array(*A.shape), tidy(s * A + t * B)))

    def steps(result: Matrix) -> Iterator[Text]:
        if A.shape == B.shape:
            yield text(
                "Multiply every entry by its matrix's number, and add matching entries: $$<x> = <sA> + <tB> = <sum>$$",
                x=mixture,
                sA=tidy(s * A),
                tB=tidy(t * B),
                sum=tidy(s * A + t * B),
            )
        yield text("Each row of $B$ becomes a column, in the same order: $$B^T = <Bt>$$", Bt=B.T)
        yield product_step(name, A, right)
        sums = tidy(Matrix([sum(row) for row in right.tolist()]))
        yield text(
            """Check with row sums. Add up each row of the right factor, and multiply by $A$: $$A<sums> = <expected>$$
            These must be the row sums of the answer. Its first row gives $<first> = <sum>$.""",
            sums=sums,
            expected=product(A, sums),
            first=total(result.row(0).flat()),
            sum=tidy(sum(result.row(0))),
        )

    return Work(
        text(r"Work with these matrices. $$A = <A> \qquad B = <B>$$", A=A, B=B),
        parts,
        [
            text("A transpose turns row 1 into column 1, row 2 into column 2, and so on."),
            text("Entry $(i, j)$ of a product is row $i$ of the left factor times column $j$ of the right one."),
        ],
        steps,
    )
