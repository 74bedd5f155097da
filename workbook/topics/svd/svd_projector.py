"""The matrix that projects onto one of the four subspaces, built from U or V."""

from collections.abc import Iterator
from random import Random

from sympy import Integer, Matrix, S, eye

from workbook.algebra import columns, tidy
from workbook.answers import Array, Choice, Number, OptionGiven
from workbook.model import Givens, Mistake, Part, Work, kind
from workbook.text import Text, factored, math, text
from workbook.topics._frames import unit_columns
from workbook.topics._options import arranged, order_given, shuffled
from workbook.topics.svd import _factors

FORMULAS = {
    "u-outer": text("$U_r U_r^T$"),
    "v-outer": text("$V_r V_r^T$"),
    "u-complement": text("$I - U_r U_r^T$"),
    "v-complement": text("$I - V_r V_r^T$"),
    "u-inner": text("$U_r^T U_r$"),
    "v-inner": text("$V_r^T V_r$"),
}
LAYERS = {"u": "u_{<i>} u_{<i>}^T", "v": "v_{<i>} v_{<i>}^T"}
# Each subspace's singular vectors, and whether it is the complement of the first r of them.
SPACES = {
    "column-space": ("u", False),
    "row-space": ("v", False),
    "null-space": ("v", True),
    "left-null-space": ("u", True),
}


def draw(rng: Random, rows: int, cols: int, rank: int, space: str, rational: bool = False) -> Givens | None:
    givens = _factors.draw_factors(rng, rows, cols, rank, rational)
    return None if givens is None else givens | {"space": space, "order": shuffled(rng, FORMULAS)}


@kind(
    title="A projection matrix from an SVD",
    teaches="With orthonormal columns Q there is nothing to invert: QQᵀ projects onto them, and I − QQᵀ onto the rest.",
    asks=["Build the projection onto any of the four subspaces from U or V."],
    minutes=5,
    givens={
        **_factors.FACTORS,
        "space": OptionGiven("the subspace to project onto", tuple(SPACES), default="column-space"),
        "order": order_given(FORMULAS),
    },
    levels={
        1: [dict(rows=2, cols=2, rank=1, space=space, rational=True) for space in SPACES],
        2: [
            dict(rows=m, cols=5 - m, rank=r, space=space)
            for space, (letter, _) in SPACES.items()
            for m in [3 if letter == "u" else 2]
            for r in (1, 2)
        ],
        3: [dict(rows=3 + (x == "u"), cols=3 + (x == "v"), rank=2, space=space) for space, (x, _) in SPACES.items()],
    },
    draw=draw,
)
def work(U: Matrix, singular_values: Matrix, V: Matrix, space: str, order: tuple[str, ...]) -> Work:
    factors = _factors.read_factors(U, singular_values, V)
    (letter, is_null), words = SPACES[space], space.replace("-", " ")
    r = _factors.rank_of(factors.values)
    own, other = (factors.left, factors.right) if letter == "u" else (factors.right, factors.left)
    ones = [S.One] * r

    def projector(vectors: list[Matrix], complement: bool = is_null) -> Matrix:
        P = _factors.layered(vectors, ones, vectors)
        return tidy(eye(len(vectors)) - P) if complement else P

    mistakes = [
        Mistake("complement", "This projects onto the orthogonal complement.", lambda: projector(own, not is_null)),
        Mistake("u-and-v-swapped", "You used the wrong one of U and V.", lambda: projector(other), True),
        Mistake(
            "transposed",
            "You took columns of Vᵀ; the right singular vectors are its rows.",
            lambda: projector(columns(unit_columns(V).T)),
            True,
        ),
    ]
    formula = f"{letter}-{'complement' if is_null else 'outer'}"

    def steps(P: Matrix, trace: Integer) -> Iterator[Text]:
        yield text(
            """The rank is $r = <r>$. The columns of $<Q>_r$ are an orthonormal basis of the <span>, so $<Q>_r <Q>_r^T$
            projects onto it. In the other order the product is only the identity.""",
            r=r,
            Q=math(letter.upper()),
            span="column space" if letter == "u" else "row space",
        )
        yield from _factors.layer_steps(LAYERS[letter], own, ones, own)
        yield text(
            "With one such layer for each of those columns, $$<Q>_r <Q>_r^T = <P>$$",
            Q=math(letter.upper()),
            P=factored(projector(own, False)),
        )
        if is_null:
            yield text(
                "The <space> is the orthogonal complement, so subtract from $I$: $$P = <P>$$",
                space=words,
                P=factored(P),
            )
        yield text(
            """Check: $P$ is symmetric, and its trace, $<trace>$, is the dimension of the <space>. The sizes of the
            singular values play no part.""",
            trace=trace,
            space=words,
        )

    return Work(
        text(
            """<svd> Let $U_r$ and $V_r$ be the first $r$ columns of $U$ and $V$, where $r$ is the rank. The matrix $P$
            projects orthogonally onto the <space> of $A$.""",
            svd=_factors.shown(factors),
            space=words,
        ),
        [
            Part(
                "formula",
                text("Which formula gives $P$ for every matrix $A$?"),
                Choice(arranged(FORMULAS, order)),
                formula,
                advice="Decide first whether the subspace lies among the inputs of A or among its outputs.",
            ),
            Part("P", text("Find $P$."), Array(), projector(own), mistakes[: 2 + (letter == "v")], points=2),
            Part(
                "trace",
                text("Find the trace of $P$."),
                Number(),
                lambda P: tidy(P.trace()),
                advice="The trace of a projection is the dimension of the subspace.",
            ),
        ],
        [
            text("Which singular vectors span the <space>?", space=words),
            text(r"Put orthonormal columns into the projection formula $C (C^T C)^{-1} C^T$. What is left of it?"),
        ],
        steps,
    )
