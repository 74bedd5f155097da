"""Multiplying matrices in full view, and the ways in which that goes wrong."""

from sympy import Matrix

from workbook.algebra import product, tidy
from workbook.model import Mistake
from workbook.text import Math, Text, sum_of_products, text


def product_step(name: Math, A: Matrix, B: Matrix) -> Text:
    """The product called `name`, with one entry written out."""
    result = product(A, B)
    return text(
        r"""Each entry of $<name>$ is a row of the left factor times a column of the right one. Row 1 times column <j>
        is $<terms> = <entry>$, and the rest go the same way: $$<name> = <A> \cdot <B> = <result>$$""",
        name=name,
        j=B.cols,
        terms=sum_of_products(A.row(0), B.col(-1)),
        entry=result[0, -1],
        A=A,
        B=B,
        result=result,
    )


def product_mistakes(A: Matrix, B: Matrix, may_commute: bool = False) -> list[Mistake]:
    entrywise = Mistake(
        "entrywise-product",
        "A matrix product does not go entry by entry: multiply each row on the left by each column on the right.",
        lambda: tidy(A.multiply_elementwise(B)),
    )
    exchanged = Mistake(
        "product-reversed",
        "The factors are in the wrong order: rows come from the left one, and columns from the right.",
        lambda: product(B, A),
        incidental=may_commute,
    )
    return [entrywise] * (A.shape == B.shape) + [exchanged] * (B.cols == A.rows)
