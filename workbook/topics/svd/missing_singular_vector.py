"""From one singular vector to its singular value and its partner, by Av = σu."""

from collections.abc import Iterator
from random import Random

from sympy import Expr, Matrix

from workbook.algebra import dot, equal, is_zero, product, root, tidy, unit, whole
from workbook.answers import MatrixGiven, Number, OptionGiven, Vector, VectorGiven
from workbook.errors import InputError
from workbook.model import Givens, Mistake, Part, Work, kind
from workbook.text import Math, Text, bracketed, math, sum_of_squares, text
from workbook.topics._frames import shown_as_unit
from workbook.topics._normal_equation import require_one_each
from workbook.topics._scores import squared_length
from workbook.topics.svd._matrices import matrix_and_svd
from workbook.topics.svd._values import SQUARES_ADD_UP

# For each side: the vector given, its partner, and the matrix that carries the one to the other and back.
NAMES = {
    "right": dict(x=math("v"), y=math("u"), M=math("A"), back=math("A^T")),
    "left": dict(x=math("u"), y=math("v"), M=math("A^T"), back=math("A")),
}


def draw(rng: Random, rows: int, cols: int, side: str, rational: bool = False) -> Givens | None:
    found = matrix_and_svd(rng, rows, cols, min(rows, cols), rational)
    if found is None or found[0] == found[0].T:  # a symmetric matrix would make u the same as ±v
        return None
    A, factors = found
    return {"A": A, "vector": rng.choice((factors.right if side == "right" else factors.left)[:2]), "side": side}


@kind(
    title="Find the missing singular vector",
    teaches="Av = σu gives both at once: σ is the length of Av, and u is its direction, sign and all.",
    asks=["Find a singular value and a missing singular vector from Av = σu, or from Aᵀu = σv."],
    minutes=4,
    givens={
        "A": MatrixGiven("any matrix"),
        "vector": VectorGiven("a singular vector of A; it is scaled to length 1 for you", longest=8),
        "side": OptionGiven("right if the vector is a column of V, left if of U", tuple(NAMES), default="right"),
    },
    levels={
        1: [dict(rows=2, cols=2, side="right", rational=True)],
        2: [
            dict(rows=m, cols=n, side=side)
            for m, n, side in ((2, 2, "right"), (3, 2, "right"), (2, 3, "right"), (2, 3, "left"))
        ],
        3: [dict(rows=3, cols=3, side=side) for side in NAMES],
    },
    draw=draw,
)
def work(A: Matrix, vector: Matrix, side: str) -> Work:
    require_one_each("vector", vector, *((A.cols, "column") if side == "right" else (A.rows, "row")))
    M, names = A if side == "right" else A.T, NAMES[side]
    image = product(M, vector)
    if is_zero(image):
        raise InputError("This vector is sent to zero, so σ = 0, and it does not decide a partner.")
    square = tidy(dot(image, image) / dot(vector, vector))
    if not equal(product(M.T, image), tidy(square * vector)):
        raise InputError(f"This is not a {side} singular vector of A. Type exact values in place of rounded ones.")
    total, has_one_other = squared_length(A), min(A.shape) == 2
    no_root = Mistake("no-root", "This is σ²: take its square root.", square)
    not_divided = Mistake(
        "not-normalised", "A singular vector has length 1: divide by σ.", lambda: product(M, unit(vector)), True
    )
    flipped = Mistake(
        "signs-chosen-separately", "The sign is not free: Av must be σu, with σ > 0.", lambda: -unit(image), True
    )
    parts = [
        Part(
            "sigma",
            text(r"Find the singular value $\sigma$ of $<x>$.", **names),
            Number(),
            tidy(root(square)),
            [no_root],
            divisor=True,
        ),
        Part(
            "partner",
            text("Find the singular vector $<y>$ that goes with it.", **names),
            Vector(M.rows),
            lambda sigma: tidy(image * tidy(root(1 / dot(vector, vector)) / sigma)),
            [not_divided, flipped],
            points=2,
        ),
        Part(
            "other",
            text("Find the other singular value of $A$."),
            Number(),
            lambda sigma: tidy(root(tidy(total - sigma**2))),
            advice=SQUARES_ADD_UP,
        ),
    ]

    return Work(
        text(
            r"""$<x>$ is a <side> singular vector in an SVD $A = U \Sigma V^T$: it is a column of $<factor>$.
            $$A = <A> \qquad <x> = <vector>$$""",
            side=side,
            factor=math("V" if side == "right" else "U"),
            A=A,
            vector=shown_as_unit(vector),
            **names,
        ),
        parts[: 2 + has_one_other],
        [
            text("You need no eigenvalues. What does $<M>$ do to a <side> singular vector?", side=side, **names),
            text(r"$<M> <x> = \sigma <y>$, where $<y>$ has length 1 and $\sigma$ is positive.", **names),
        ],
        lambda sigma, partner: _steps(M, vector, names, sigma, partner),
    )


def _steps(M: Matrix, vector: Matrix, names: dict[str, Math], sigma: Expr, partner: Matrix) -> Iterator[Text]:
    total, square = squared_length(M), tidy(sigma**2)
    scaled, front = product(M, unit(vector)), root(dot(vector, vector))
    yield text(
        r"""The SVD says that $<M> <x> = \sigma <y>$. Multiply: $$<M> <x> = <front><matrix><vector> = <scaled>$$""",
        front=() if front == 1 else math(r"\frac{1}{<length>}", length=tidy(front)),
        matrix=M,
        vector=vector,
        scaled=scaled,
        **names,
    )
    yield text(
        r"""Since $<y>$ has length 1, $\sigma$ is the length of that vector, and $<y>$ is its direction:
        $$\sigma^2 = \|<M> <x>\|^2 = <squares> = <square> \qquad \sigma = <sigma> \qquad
        <y> = \frac{<M> <x>}{\sigma} = <partner>$$ The sign of $<x>$ decides the sign of $<y>$.""",
        squares=sum_of_squares(scaled),
        square=square,
        sigma=sigma,
        partner=shown_as_unit(whole(product(M, vector))),
        **names,
    )
    if min(M.shape) == 2:
        yield text(
            r"""The squared entries of $A$ add up to $<total>$, and so do the squares of its two singular values. So
            the other is $\sqrt{<total> - <square>} = <other>$.""",
            total=total,
            square=bracketed(square),
            other=tidy(root(tidy(total - square))),
        )
    yield text(r"Check the way back: $$<back> <y> = <found> = \sigma <x>$$", found=product(M.T, partner), **names)
