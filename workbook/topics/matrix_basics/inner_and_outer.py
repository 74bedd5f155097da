"""The two products of two vectors."""

from collections.abc import Iterator
from random import Random

from sympy import Expr, Integer, Matrix

from workbook.algebra import dot, is_zero, product, rank, tidy
from workbook.answers import Array, Number, Vector, VectorGiven
from workbook.errors import InputError
from workbook.model import Givens, Mistake, Part, Work, kind
from workbook.text import Text, bracketed, sum_of_products, text
from workbook.topics import _draws


def draw(rng: Random, size: int) -> Givens | None:
    u, v = _draws.nonzero(rng, size, 5), _draws.nonzero(rng, size, 4)
    return {"u": Matrix(u), "v": Matrix(v)} if abs(_draws.inner(u, v)) <= 15 else None


@kind(
    title="Find an inner and an outer product",
    teaches="A row times a column is one number; a column times a row is a matrix of rank 1.",
    asks=["Find the inner product and the outer product of two vectors.", "Give the rank of an outer product."],
    minutes=3,
    givens={"u": VectorGiven("a vector", longest=8), "v": VectorGiven("a vector of the same length", longest=8)},
    levels={level: [dict(size=level + 1)] for level in (1, 2, 3)},
    draw=draw,
)
def work(u: Matrix, v: Matrix) -> Work:
    if u.rows != v.rows:
        raise InputError(f"An inner product needs vectors of one length, but u has length {u.rows} and v has {v.rows}.")
    table = product(u, v.T)
    exchanged = Mistake(
        "product-reversed", "This is vuᵀ; in uvᵀ, row i comes from entry i of u.", lambda: product(v, u.T)
    )
    one_number = Mistake(
        "inner-for-outer", "This is a row times a column, but uvᵀ is a column times a row.", lambda: product(u.T, v)
    )
    full = Mistake("size-for-rank", "Compare the columns: how many of them are independent?", Integer(u.rows))

    def steps(inner: Expr, outer: Matrix, image: Matrix) -> Iterator[Text]:
        yield text("A row times a column is one number: $$u^Tv = <terms> = <x>$$", terms=sum_of_products(u, v), x=inner)
        yield text(
            "A column times a row is a matrix, with $u_i v_j$ in row $i$ and column $j$: $$uv^T = <u><vt> = <M>$$",
            u=u,
            vt=v.T,
            M=outer,
        )
        yield (
            text("Every entry is 0, so the rank is 0.")
            if is_zero(outer)
            else text("Every column is a multiple of $u$, and they are not all zero. So the rank is 1.")
        )
        yield text(
            r"""Moving the brackets saves work, since $v^Tu$ is the number already found:
            $$(uv^T)u = u(v^Tu) = <x> \cdot <u> = <image>$$ Likewise, $uv^T$ sends every vector to a multiple
            of $u$.""",
            x=bracketed(inner),
            u=u,
            image=image,
        )
        yield text("Check: the diagonal of $uv^T$ adds up to $<x>$, the inner product.", x=tidy(outer.trace()))

    return Work(
        text(r"Both vectors are columns. $$u = <u> \qquad v = <v>$$", u=u, v=v),
        [
            Part("inner", text("Find $u^Tv$."), Number(), dot(u, v)),
            Part("outer", text("Find $uv^T$."), Array(), table, [exchanged, one_number], points=2),
            Part("rank", text("What is the rank of $uv^T$?"), Number(), Integer(rank(table)), [full]),
            Part(
                "image",
                text("Find $(uv^T)u$."),
                Vector(u.rows),
                lambda inner: tidy(inner * u),
                other_ways=[lambda outer: product(outer, u)],
            ),
        ],
        [
            text("Write down the shape of each factor. The outer sizes give the shape of the product."),
            text("The rank counts independent columns. What do the columns of $uv^T$ have in common?"),
            text("In a product of three factors, the brackets can be moved."),
        ],
        steps,
    )
