"""The part that asks for the singular values, and the usual way to find them."""

from collections.abc import Iterator, Sequence

from sympy import Expr, Matrix

from workbook.algebra import product, tidy
from workbook.answers import Vector
from workbook.model import Mistake, Part
from workbook.text import Math, Text, math, text
from workbook.topics._scores import squared_length
from workbook.topics._steps import eigenvalue_step

NO_ROOT = "These are the eigenvalues of AᵀA; the singular values are their square roots."
NOT_SORTED = "List the singular values from largest to smallest."
SQUARES_ADD_UP = "The squares of the singular values add up to the sum of the squared entries of A."


def squares(values: Sequence[Expr]) -> list[Expr]:
    return [tidy(x**2) for x in values]


def singular_values_part(values: Sequence[Expr], *mistakes: Mistake) -> Part:
    return Part(
        "singular_values",
        text("Give the singular values of $A$, largest first and with any zeros."),
        Vector(len(values)),
        Matrix(values),
        [
            *mistakes,
            Mistake("no-root", NO_ROOT, lambda: Matrix(squares(values)), True),
            Mistake("not-sorted", NOT_SORTED, lambda: Matrix(values[::-1]), True),
        ],
        points=2,
        advice=SQUARES_ADD_UP,
    )


def gram_eigenvalue_step(gram: Matrix, values: Sequence[Expr], name: Math) -> Text:
    if not gram.is_diagonal():
        return eigenvalue_step(gram, values, name)
    return text(
        r"$<name>$ is diagonal, so its eigenvalues can be read off: $\lambda = <values>$.",
        name=name,
        values=list(values),
    )


def singular_value_steps(A: Matrix, values: Sequence[Expr]) -> Iterator[Text]:
    """By way of the smaller of AᵀA and AAᵀ."""
    name, gram = (math("A^T A"), product(A.T, A)) if A.rows >= A.cols else (math("A A^T"), product(A, A.T))
    yield text("The squares of the singular values are the eigenvalues of $$<name> = <gram>$$", name=name, gram=gram)
    yield gram_eigenvalue_step(gram, squares(values), name)
    yield text(r"Take their roots, largest first: $\sigma = <values>$.", values=list(values))


def squares_check(A: Matrix, values: Sequence[Expr]) -> Text:
    return text(
        "Check: the squares of the singular values add up to $<total>$, and the squared entries of $A$ to $<entries>$.",
        total=tidy(sum(squares(values))),
        entries=squared_length(A),
    )
