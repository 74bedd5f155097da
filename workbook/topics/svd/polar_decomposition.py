"""The polar decomposition, from an SVD."""

from collections.abc import Iterator

from sympy import Matrix, S

from workbook.algebra import determinant, evaluate, is_zero, product, tidy
from workbook.answers import Array, YesNo
from workbook.errors import InputError
from workbook.model import Mistake, Part, Work, kind
from workbook.text import Text, factored, text
from workbook.topics.svd import _factors
from workbook.topics.svd._values import squares


@kind(
    title="The polar decomposition",
    teaches="Putting VᵀV = I into an SVD splits a matrix into a symmetric stretch and then a rotation or reflection.",
    asks=["Find the polar decomposition A = QS from an SVD."],
    minutes=7,
    extension=True,
    givens=_factors.FACTORS,
    levels={
        1: [dict(rows=2, cols=2, rank=2, rational=True)],
        2: [dict(rows=2, cols=2, rank=2)],
        3: [dict(rows=3, cols=3, rank=3, rational=True)],
    },
    draw=_factors.draw_factors,
)
def work(U: Matrix, singular_values: Matrix, V: Matrix) -> Work:
    left, values, right = factors = _factors.read_factors(U, singular_values, V)
    if U.rows != V.rows or is_zero(values[-1]):
        raise InputError(
            "Q is unique only if A is invertible: U and V need the same size, and no singular value may be 0."
        )
    n, ones = U.rows, [S.One] * U.rows
    turn, stretch = _factors.layered(left, ones, right), _factors.layered(right, values, right)
    is_rotation = evaluate(determinant(U)) * evaluate(determinant(V)) > 0

    def steps() -> Iterator[Text]:
        yield text(
            r"""Since $V^T V = I$, we can write $A = (U V^T)(V \Sigma V^T)$. The first bracket is orthogonal, and the
            second is symmetric with the singular values as its eigenvalues. Multiply each out in layers,
            a column times a row."""
        )
        yield from _factors.layer_steps("u_{<i>} v_{<i>}^T", left, ones, right)
        yield text("These layers add up to $$Q = U V^T = <Q>$$", Q=factored(turn))
        yield from _factors.layer_steps(r"\sigma_{<i>} v_{<i>} v_{<i>}^T", right, values, right)
        yield text(r"These add up to $$S = V \Sigma V^T = <S>$$", S=factored(stretch))
        yield text(
            r"$\det Q = <det>$, so $A$ stretches along the $v_i$ and then <motion>.",
            det=tidy(determinant(turn)),
            motion="rotates" if is_rotation else "turns space over, as a mirror does",
        )
        yield text(r"Check: $$QS = <A> = U \Sigma V^T$$", A=factored(product(turn, stretch)))

    return Work(
        text(
            "<svd> Write it as $A = QS$, where $Q$ is orthogonal and $S$ is symmetric with positive eigenvalues.",
            svd=_factors.shown(factors),
        ),
        [
            Part(
                "Q",
                text("Find $Q$."),
                Array(n, n),
                turn,
                [
                    Mistake("u-and-v-swapped", "This is VUᵀ, which turns the other way.", turn.T, True),
                    Mistake(
                        "transposed", "You multiplied U by V, not by Vᵀ.", lambda: product(factors.U, factors.V), True
                    ),
                ],
                points=2,
            ),
            Part(
                "S",
                text("Find $S$."),
                Array(n, n),
                stretch,
                [
                    Mistake(
                        "u-and-v-swapped",
                        "This is the stretch for A = SQ. In QS it acts first, on the inputs.",
                        lambda: _factors.layered(left, values, left),
                        True,
                    ),
                    Mistake(
                        "no-root",
                        "This is AᵀA, which is S².",
                        lambda: _factors.layered(right, squares(values), right),
                        True,
                    ),
                ],
                points=2,
            ),
            Part("is_rotation", text("Is $Q$ a rotation, with no reflection in it?"), YesNo(), bool(is_rotation)),
        ],
        [
            text(r"Put $V^T V$, which is $I$, between two of the factors of $U \Sigma V^T$."),
            text("An orthogonal matrix has determinant 1 or $-1$. Which one keeps left and right as they were?"),
        ],
        steps,
    )
