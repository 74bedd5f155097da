"""Projecting with an orthonormal basis, where there is no system to solve."""

from collections.abc import Iterator
from random import Random

from sympy import Expr, Matrix

from workbook.algebra import columns, dot, norm, product, tidy
from workbook.answers import MatrixGiven, Number, Vector, VectorGiven
from workbook.model import Givens, Mistake, Part, Work, kind
from workbook.text import Text, added, combination, math, sum_of_products, sum_of_squares, text
from workbook.topics import _draws
from workbook.topics._frames import frame_of_size, require_perpendicular, shown_as_unit, unit_columns
from workbook.topics._normal_equation import require_one_each, separate_weights
from workbook.topics._steps import indexed


def draw(rng: Random, size: int, count: int, rational: bool = False) -> Givens | None:
    basis, c = frame_of_size(rng, size, rational)[:count], _draws.integers(rng, size, 6)
    products = [_draws.inner(q, c) for q in basis]
    if not all(products) or any(
        6 * x % _draws.inner(q, q) and not rational for x, q in zip(products, basis, strict=True)
    ):
        return None
    return {"Q": Matrix(basis).T, "c": Matrix(c)}


@kind(
    title="Project with an orthonormal basis",
    teaches="When QᵀQ = I there is nothing to solve: the weights are Qᵀc, and p = QQᵀc.",
    asks=["Project a vector onto a subspace that has an orthonormal basis."],
    minutes=4,
    givens={
        "Q": MatrixGiven("a matrix with perpendicular columns; each is scaled to length 1 for you"),
        "c": VectorGiven("the vector to project"),
    },
    levels={
        1: [dict(size=3, count=2, rational=True)],
        2: [dict(size=3, count=2), dict(size=4, count=2)],
        3: [dict(size=4, count=3)],
    },
    draw=draw,
)
def work(Q: Matrix, c: Matrix) -> Work:
    require_perpendicular("Q", Q)
    require_one_each("c", c, Q.rows, "row", "Q")
    units, vectors = unit_columns(Q), columns(Q)
    weights, multiples = product(units.T, c), separate_weights(Q, c)
    projection = product(Q, multiples)  # the key goes round the roots in `units`, and so stays exact
    names = [indexed(math("q"), j) for j in range(Q.cols)]
    not_divided = "You left out the denominators that give the columns length 1."
    not_squared = Mistake("not-squared", "This is ‖p‖, and its square is wanted.", lambda p: norm(p), True)

    def steps(w: Matrix, p: Matrix, length_squared: Expr) -> Iterator[Text]:
        yield text("The columns are orthonormal, so $Q^T Q = I$, and $Q^T Q w = Q^T c$ is just $w = Q^T c$.")
        yield from (_weight_step(j, a, c, w[j]) for j, a in enumerate(vectors))
        yield text(
            r"""Add up the projections onto the basis vectors, moving each one's denominator into its weight:
            $$p = <terms> \qquad = <multiples> = <p>$$""",
            terms=added([math("w_{<j>} <q>", j=j + 1, q=q) for j, q in enumerate(names)]),
            multiples=combination(zip(multiples.flat(), vectors, strict=True)),
            p=p,
        )
        yield text(
            r"An orthonormal basis keeps lengths, so $$\|p\|^2 = \|w\|^2 = <squares> = <total>$$",
            squares=sum_of_squares(w),
            total=length_squared,
        )
        yield text(
            "Check: the error $e = c - p = <e>$ is perpendicular to the basis, since $Q^T e = <zero>$.",
            e=tidy(c - p),
            zero=product(units.T, c - p),
        )

    return Work(
        text(
            r"""The columns $<names>$ of $Q$ are an orthonormal basis of a subspace. Project $c$ onto it.
            $$Q = <Q> \qquad c = <c>$$""",
            names=names,
            Q=shown_as_unit(Q),
            c=c,
        ),
        [
            Part(
                "w",
                text("Find the weights $w$ for which the projection is $p = Qw$."),
                Vector(Q.cols),
                weights,
                [Mistake("not-normalised", not_divided, lambda: product(Q.T, c))],
                advice="Each weight is the dot product of c with one column.",
            ),
            Part(
                "p",
                text("Find the projection $p$."),
                Vector(Q.rows),
                lambda w: projection if w is weights else product(units, w),
                [
                    Mistake("weights-for-projection", "These are the weights w; the projection is Qw.", lambda w: w),
                    Mistake("identity-assumed", "QᵀQ is the identity, but QQᵀ is so only when Q is square.", c),
                ],
                points=2,
                advice="The vector c − p must be perpendicular to every column of Q.",
            ),
            Part(
                "length_squared",
                text(r"Find $\|p\|^2$."),
                Number(),
                lambda p: dot(p, p),
                [not_squared],
                other_ways=[lambda w: dot(w, w)],
            ),
        ],
        [
            text("What is $Q^T Q$ when the columns are orthonormal? Put that into the normal equation."),
            text("Each weight is one dot product, and $p$ is the sum of the columns with those weights."),
        ],
        steps,
    )


def _weight_step(j: int, a: Matrix, c: Matrix, weight: Expr) -> Text:
    """The weight on column `j`, which is `a` scaled to length 1."""
    products = sum_of_products(a, c)
    return text(
        r"For column <j>, $$w_{<j>} = q_{<j>}^T c \qquad = <working> \qquad = <w>$$",
        j=j + 1,
        working=products if norm(a) == 1 else math(r"\frac{<top>}{<length>}", top=products, length=norm(a)),
        w=weight,
    )
