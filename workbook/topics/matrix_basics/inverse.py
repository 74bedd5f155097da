"""The determinant and the inverse of a square matrix."""

from collections.abc import Callable, Iterator
from random import Random

from sympy import Expr, Matrix, eye

from workbook.algebra import determinant, inverse, is_zero, null_space, product, row_reduction, tidy
from workbook.answers import Array, MatrixGiven, Number
from workbook.model import Givens, Mistake, Part, Work, kind
from workbook.text import Text, added, augmented, bracketed, combination, factored, joined, math, text
from workbook.topics import _draws
from workbook.topics._steps import cross_difference, row_reduction_steps


def draw(rng: Random, size: int, singular: bool) -> Givens | None:
    if singular:
        A = _draws.of_rank(rng, size, size, size - 1, 4)
        return None if A is None else {"A": A * rng.choice((1, 1, 2)) if size == 2 and _draws.largest(A) < 7 else A}
    if size == 2:
        a, b, c, d = _draws.nonzero(rng, 4, 7)
        return {"A": Matrix([[a, b], [c, d]])} if 1 < abs(a * d - b * c) <= 12 else None
    A = _draws.unimodular(rng, size, size + 2) * Matrix.diag(*[1] * (size - 1), rng.choice((2, -2, 3)))
    return {"A": A} if _draws.largest(A) <= 6 and A.flat().count(0) <= size * (size - 2) else None


def adjugate(A: Matrix, det: Expr) -> Matrix:
    if not is_zero(det):  # one elimination, in place of a determinant for every entry
        return tidy(inverse(A) * det)
    return Matrix(A.rows, A.rows, lambda i, j: (-1) ** (i + j) * determinant(A.minor_submatrix(j, i)))


def over(M: Matrix, det: Expr) -> Matrix | None:
    return None if is_zero(det) else tidy(M / det)


def determinant_mistakes(A: Matrix, det: Expr) -> list[Mistake]:
    added_up = Mistake("products-added", "Subtract the two products: ad − bc.", lambda: tidy(A[0] * A[3] + A[1] * A[2]))
    only_the_sign = "Only the sign is wrong: check each subtraction and each row swap."
    return [added_up] * (A.rows == 2) + [Mistake("sign-reversed", only_the_sign, -det, incidental=True)]


def inverse_mistakes(A: Matrix, adj: Matrix, singular: bool) -> list[Mistake]:
    n = A.rows

    def wrong_adjugate(name: str, advice: str, M: Callable[[], Matrix]) -> Mistake:
        return Mistake(name, advice, lambda det: over(M(), det), incidental=singular)

    not_swapped = wrong_adjugate(
        "adjugate-not-swapped",
        "In the 2 × 2 formula the two diagonal entries change places.",
        lambda: Matrix([[A[0], -A[1]], [-A[2], A[3]]]),
    )
    return [
        Mistake("determinant-left-out", "This is the adjugate, which must still be divided by the determinant.", adj),
        Mistake(
            "entrywise-reciprocal",
            "An inverse is not the reciprocal of each entry: it satisfies AA⁻¹ = I.",
            lambda: tidy(A.applyfunc(lambda x: 1 / x if x else x)),
        ),
        wrong_adjugate(
            "adjugate-signs",
            "The adjugate's entries change sign in a chessboard pattern.",
            lambda: Matrix(n, n, lambda i, j: (-1) ** (i + j) * adj[i, j]),
        ),
        wrong_adjugate(
            "adjugate-not-transposed",
            "Your rows and columns are exchanged: the adjugate is the transpose of the cofactors.",
            lambda: adj.T,
        ),
        *[not_swapped] * (n == 2),
    ]


@kind(
    title="Invert a matrix",
    teaches="A matrix has an inverse exactly when its determinant is not zero.",
    asks=[
        "Invert a 2 × 2 matrix by the formula.",
        "Invert a 3 × 3 matrix by row reduction.",
        "Decide whether a matrix is invertible.",
    ],
    minutes=5,
    givens={"A": MatrixGiven("a square matrix", square=True)},
    levels={
        1: [dict(size=2, singular=False)],
        2: [dict(size=n, singular=False) for n in (2, 3, 3)] + [dict(size=n, singular=True) for n in (2, 3)],
        3: [dict(size=4, singular=singular) for singular in (False, False, False, True, True)],
    },
    draw=draw,
)
def work(A: Matrix) -> Work:
    n, true_det = A.rows, determinant(A)
    adj = adjugate(A, true_det)

    def steps(det: Expr, inverse: Matrix | None) -> Iterator[Text]:
        yield from _determinant_steps(A, det)
        if inverse is None:
            x = null_space(A)[0]
            yield text(
                """The determinant is 0, so $A$ has no inverse. Check: $A$ sends a vector that is not zero to zero, and
                no matrix can undo that. $$<A><x> = <zero>$$""",
                A=A,
                x=x,
                zero=x * 0,
            )
            return
        if n == 2:
            yield text(
                r"""It is not 0, so swap the diagonal entries, change the signs of the other two, and divide:
                $$A^{-1} = <divided><inverse>$$""",
                divided=math(r"\frac{1}{<det>} <adj> = ", det=det, adj=adj) if det != 1 else (),
                inverse=inverse,
            )
        else:
            yield text("It is not 0, so $A$ is invertible. Row-reduce $A$ beside $I$: $$<M>$$", M=augmented(A, eye(n)))
            yield from row_reduction_steps(A, eye(n))
            yield text(
                "The left half is $I$, so the right half is the inverse: $$A^{-1} = <inverse>$$", inverse=inverse
            )
        yield text(
            r"Check: $$A A^{-1} = <A> \cdot <inverse> = <I>$$", A=A, inverse=factored(inverse), I=product(A, inverse)
        )

    return Work(
        text("Decide whether this matrix is invertible, and find its inverse if it is. $$A = <A>$$", A=A),
        [
            Part("det", text(r"Find $\det A$."), Number(), true_det, determinant_mistakes(A, true_det), divisor=True),
            Part(
                "inverse",
                text("Find $A^{-1}$, or answer none if there is no inverse."),
                Array(n, n, or_none=True),
                lambda det: over(adj, det),
                inverse_mistakes(A, adj, is_zero(true_det)),
                points=3,
                advice="A times its inverse must be I, and there is one exactly when det A is not 0.",
            ),
        ],
        [
            text("Find the determinant first: it tells you whether there is an inverse at all."),
            text(r"For rows $(a, b)$ and $(c, d)$, the determinant is $ad - bc$.")
            if n == 2
            else text("Expand the determinant along a row, or row-reduce and keep track of swaps and scalings."),
            text("If there is an inverse, the row operations that turn $A$ into $I$ turn $I$ into $A^{-1}$."),
        ],
        steps,
    )


def _determinant_steps(A: Matrix, det: Expr) -> Iterator[Text]:
    if A.rows == 1:
        yield text(r"The determinant of a $1 \times 1$ matrix is its entry: $\det A = <det>$.", det=det)
    elif A.rows == 2:
        yield text(r"The determinant is $\det A = <ad> = <det>$.", ad=cross_difference(A), det=det)
    elif A.rows == 3:
        minors = [((-1) ** j * A[j], A.minor_submatrix(0, j)) for j in range(3) if A[j] != 0]
        products = [math(r"<a> \cdot <b>", a=bracketed(a), b=bracketed(determinant(M))) for a, M in minors]
        yield text(
            r"Expand along the first row, with signs $+, -, +$: $$\det A = <minors> = <products> = <det>$$",
            minors=combination((a, math(r"\det <M>", M=M)) for a, M in minors),
            products=added(products) or 0,
            det=det,
        )
    elif is_zero(det):
        yield from row_reduction_steps(A)
        yield text(r"There is a row of zeros, so $\det A = 0$.")
    else:
        operations = [x for some, _ in row_reduction(A) for x in some if x.action != "add"]
        factors = [bracketed(-1 if x.action == "swap" else tidy(1 / x.factor)) for x in operations]
        yield text(
            r"""The row reduction below also gives the determinant. Take a factor $-1$ for each swap, and each pivot
            that a row is divided by: $\det A = <factors> = <det>$.""",
            factors=joined(math(r" \cdot "), factors) or 1,
            det=det,
        )
