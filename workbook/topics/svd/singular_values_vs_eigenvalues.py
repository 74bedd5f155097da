"""Where the singular values of a square matrix agree with its eigenvalues, and where they do not."""

from collections.abc import Iterator
from math import prod
from random import Random

from sympy import Expr, Matrix

from workbook import algebra
from workbook.algebra import determinant, equal, evaluate, root, tidy
from workbook.answers import Choices, MatrixGiven, Values, YesNo
from workbook.model import Givens, Mistake, Part, Work, kind
from workbook.text import Text, counted, math, text
from workbook.topics._draws import integers, is_square, nonzero
from workbook.topics._options import arranged, order_given, shuffled
from workbook.topics._steps import eigenvalue_step
from workbook.topics.svd._factors import rank_of
from workbook.topics.svd._values import singular_value_steps, singular_values_part, squares_check

FACTS = {
    "product": text(r"The product of the singular values is $|\det A|$."),
    "trace": text("The sum of the singular values is the trace of $A$."),
    "count": text("The rank is the number of nonzero eigenvalues, with repeats."),
    "stretch": text(r"$\sigma_1$ is larger than every $|\lambda|$."),
}


def _neat_block(rng: Random, symmetric: bool, rational: bool) -> list[int] | None:
    """The entries of a 2 × 2 matrix, not diagonal, for which both A and AᵀA have whole eigenvalues."""
    for _ in range(1000):
        a, b, c, d = integers(rng, 4, 8 if rational else 6)
        c = b if symmetric else c
        if (b == c) != symmetric or not (b or c) or not is_square((a - d) ** 2 + 4 * b * c):
            continue
        # These are the squares of the sum and the difference of the singular values.
        p, q = (a + d) ** 2 + (b - c) ** 2, (a - d) ** 2 + (b + c) ** 2
        if (is_square(p) and is_square(q)) if rational else is_square(p * q):
            return [a, b, c, d]
    return None


def draw(rng: Random, size: int, rational: bool = False) -> Givens | None:
    block = _neat_block(rng, rng.random() < 0.45, rational)
    if block is None:
        return None
    A, places = Matrix(2, 2, block), rng.sample(range(size), size)
    return {"A": Matrix.diag(A, *nonzero(rng, size - 2, 6))[places, places], "order": shuffled(rng, FACTS)}


@kind(
    title="Singular values against eigenvalues",
    teaches="Singular values are the sizes of the eigenvalues for a symmetric matrix, but not in general.",
    asks=["Compare the singular values of a square matrix with its eigenvalues."],
    minutes=6,
    givens={"A": MatrixGiven("a square matrix", square=True, rows=6, cols=6), "order": order_given(FACTS)},
    levels={1: [dict(size=2, rational=True)], 2: [dict(size=2)], 3: [dict(size=3)]},
    draw=draw,
)
def work(A: Matrix, order: tuple[str, ...]) -> Work:
    values, spectrum = algebra.singular_values(A), algebra.eigenvalues(A)
    sizes = sorted((tidy(root(tidy(x * x.conjugate()))) for x in spectrum), key=lambda x: -evaluate(x).real)
    same = all(map(equal, values, sizes))
    total, trace = tidy(sum(values)), tidy(A.trace())
    holds = {
        "product": True,
        "trace": equal(total, trace),
        "count": rank_of(values) == rank_of(spectrum),
        "stretch": not equal(values[0], sizes[0]),
    }
    assumed = Mistake(
        "eigenvalues-for-singular-values",
        "These are the sizes of the eigenvalues of A; singular values come from the eigenvalues of AᵀA.",
        Matrix(sizes),
    )
    negative = Mistake(
        "negative-singular-value",
        "These are the eigenvalues of A; a singular value is never negative.",
        lambda: Matrix(sorted(spectrum, key=lambda x: -abs(evaluate(x)))),
        True,
    )

    def steps(eigenvalues: list[Expr]) -> Iterator[Text]:
        yield eigenvalue_step(A, eigenvalues, math("A"))
        yield from singular_value_steps(A, values)
        yield text(
            r"""The sizes of the eigenvalues are $|\lambda| = <sizes>$, so the two lists <verdict>. They agree exactly
            when $A^T A = A A^T$, which is so for every symmetric matrix.""",
            sizes=sizes,
            verdict="agree" if same else "differ",
        )
        yield text(
            r"""The singular values multiply to $<product>$, and $\det A = <det>$: these always have the same size. They
            add up to $<total>$, and the trace is $<trace>$. The rank is <rank>, from the singular values, and $A$ has
            <nonzero>. The largest stretch, $\sigma_1 = <first>$, <compare> the largest $|\lambda|$, and can never be
            smaller.""",
            product=tidy(prod(values)),
            det=determinant(A),
            total=total,
            trace=trace,
            rank=rank_of(values),
            nonzero=counted(rank_of(spectrum), "nonzero eigenvalue"),
            first=values[0],
            compare="is larger than" if holds["stretch"] else "equals",
        )
        yield squares_check(A, values)

    return Work(
        text(r"Compare the eigenvalues $\lambda$ and the singular values $\sigma$ of this matrix. $$A = <A>$$", A=A),
        [
            Part(
                "eigenvalues",
                text("Give the eigenvalues of $A$, with repeats."),
                Values(A.rows),
                spectrum,
                advice="They must add up to the trace.",
            ),
            singular_values_part(values, *[assumed] * (not same), negative),
            Part("same", text(r"Are the singular values the same numbers as the $|\lambda|$?"), YesNo(), same),
            Part(
                "facts",
                text("Which of these hold for this $A$?"),
                Choices(arranged(FACTS, order)),
                [x for x in FACTS if holds[x]],
            ),
        ],
        [
            text(r"The eigenvalues solve $\det(\lambda I - A) = 0$."),
            text("The singular values are the roots of the eigenvalues of another matrix, $A^T A$."),
        ],
        steps,
    )
