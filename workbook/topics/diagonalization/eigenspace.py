"""All the eigenvectors of one eigenvalue."""

from collections.abc import Iterator
from random import Random

from sympy import Expr, Integer, Matrix, eye

from workbook.algebra import column_space, eigenspace, eigenvalues, equal, from_columns, product, tidy
from workbook.answers import Basis, MatrixGiven, Number, NumberGiven
from workbook.errors import InputError
from workbook.model import Givens, Mistake, Part, Work, kind
from workbook.text import PLAIN, Text, counted, math, text
from workbook.topics import _draws
from workbook.topics._steps import row_reduction_steps


def draw(rng: Random, size: int, repeats: int, defective: bool = False) -> Givens | None:
    value, *others = rng.sample(range(-4, 7) if size == 2 else range(-3, 5), size - repeats + 1)
    A = _draws.with_eigenvalues(rng, [value] * repeats + others, defective)
    return None if A is None else {"A": A, "eigenvalue": Integer(value)}


@kind(
    title="Find an eigenspace",
    teaches="The eigenvectors of λ, with the zero vector, form the null space of A − λI.",
    asks=["Find a basis of the eigenspace of a given eigenvalue, and its dimension."],
    minutes=5,
    givens={"A": MatrixGiven("a square matrix", square=True), "eigenvalue": NumberGiven("one of its eigenvalues")},
    levels={
        1: [dict(size=2, repeats=1)],
        2: [dict(size=3, repeats=1), dict(size=3, repeats=2), dict(size=3, repeats=2, defective=True)],
        3: [dict(size=4, repeats=2), dict(size=4, repeats=2, defective=True), dict(size=4, repeats=3, defective=True)],
    },
    draw=draw,
)
def work(A: Matrix, eigenvalue: Expr) -> Work:
    n, found = A.rows, eigenspace(A, eigenvalue)
    if not found:
        raise InputError(
            f"{PLAIN.render(eigenvalue)} is not an eigenvalue of A, since A − λI is invertible. "
            "Type the eigenvalue exactly, not rounded."
        )
    shifted = tidy(A - eigenvalue * eye(n))
    rows_given = Mistake(
        "rows-for-solutions",
        "The rows of A − λI are the equations. The eigenvectors are the solutions of those equations.",
        lambda: column_space(shifted.T),
    )
    rank_given = Mistake(
        "rank-for-nullity", "Count the free variables, not the pivots.", Integer(n - len(found)), incidental=True
    )

    def steps(basis: list[Matrix]) -> Iterator[Text]:
        yield text(
            r"""$Av = \lambda v$ is the same as $(A - \lambda I)v = 0$. Subtract $\lambda = <value>$ from each diagonal
            entry: $$A - \lambda I = <shifted>$$""",
            value=eigenvalue,
            shifted=shifted,
        )
        yield from row_reduction_steps(shifted)
        yield text(
            """A column with no pivot is a free variable, so there <verb> <free>. Set one free variable at a time to 1,
            with any others 0, solve for the rest, and clear any fractions: $$<basis>$$ The eigenspace has dimension
            <dimension>, and any other basis of it is just as right.""",
            verb="is" if len(basis) == 1 else "are",
            free=counted(len(basis), "free variable"),
            basis=math("<vectors>", vectors=basis),
            dimension=len(basis),
        )
        if (repeats := sum(equal(x, eigenvalue) for x in eigenvalues(A))) > len(basis):
            yield text(
                """This eigenvalue is a root of the characteristic polynomial <n> times, which is more than that
                dimension. So $A$ is defective.""",
                n=repeats,
            )
        V = from_columns(basis)
        yield text("Check: $A$ multiplies the basis by $<x>$. $$A<V> = <AV>$$", x=eigenvalue, V=V, AV=product(A, V))

    return Work(
        text(r"One eigenvalue of $A$ is $\lambda = <x>$. Find its eigenspace. $$A = <A>$$", x=eigenvalue, A=A),
        [
            Part(
                "basis",
                text("Give a basis of the eigenspace."),
                Basis(n, "the eigenspace"),
                found,
                [rows_given] * (len(found) < n),
                points=3,
            ),
            Part(
                "dimension",
                text("What is its dimension?"),
                Number(),
                lambda basis: Integer(len(basis)),
                [rank_given],
            ),
        ],
        [
            text(r"Write $Av = \lambda v$ as a system whose right side is zero."),
            text(r"Row-reduce $A - \lambda I$, not $A$. Each free variable gives one basis vector."),
        ],
        steps,
    )
