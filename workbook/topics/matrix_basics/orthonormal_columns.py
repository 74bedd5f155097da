"""QᵀQ against QQᵀ."""

from collections.abc import Iterator, Sequence
from random import Random

from sympy import Matrix, eye

from workbook.algebra import equal, product, tidy
from workbook.answers import Array, Choices, MatrixGiven
from workbook.model import Givens, Mistake, Part, Work, kind
from workbook.text import Text, factored, math, text
from workbook.topics._frames import frame_of_size, require_unrounded, unit_columns
from workbook.topics._options import arranged, order_given, shuffled
from workbook.topics.matrix_basics._products import product_step

CLAIMS = {
    "columns": text("The columns of $Q$ are orthonormal"),
    "rows": text("The rows of $Q$ are orthonormal"),
    "inverse": text("$Q$ is invertible, and $Q^{-1} = Q^T$"),
    "lengths": text(r"$\|Qx\| = \|x\|$ for every $x$"),
}


def draw(rng: Random, size: int, count: int, wide: bool = False, rational: bool = False) -> Givens | None:
    vectors = frame_of_size(rng, size, rational)[:count]
    if all(v.count(0) == size - 1 for v in vectors):
        return None
    Q = unit_columns(Matrix(vectors).T)
    return {"Q": Q.T if wide else Q, "order": shuffled(rng, CLAIMS)}


def is_identity(M: Matrix) -> bool:
    return equal(M, eye(M.rows))


def true_claims(QtQ: Matrix, QQt: Matrix) -> list[str]:
    columns, rows = is_identity(QtQ), is_identity(QQt)
    return ["columns", "lengths"] * columns + ["rows"] * rows + ["inverse"] * (columns and rows)


def _shapes(size: int, count: int, rational: bool = False) -> list[dict[str, int]]:
    """Tall, wide and square."""
    return [
        dict(size=size, count=k, wide=wide, rational=rational)
        for k, wide in ((count, False), (count, True), (size, False))
    ]


@kind(
    title="Compare QᵀQ with QQᵀ",
    teaches="Orthonormal columns give QᵀQ = I, but QQᵀ = I too only when Q is square.",
    asks=["Find QᵀQ and QQᵀ for a tall, wide or square matrix, and say what each shows."],
    minutes=5,
    givens={"Q": MatrixGiven("a matrix, with exact entries such as 1/sqrt(2)"), "order": order_given(CLAIMS)},
    levels={1: _shapes(2, 1, True) + _shapes(3, 2, True), 2: _shapes(3, 2), 3: _shapes(4, 2)},
    draw=draw,
)
def work(Q: Matrix, order: Sequence[str]) -> Work:
    m, n = Q.shape
    of_columns, of_rows = product(Q.T, Q), product(Q, Q.T)
    require_unrounded("Q", of_columns, eye(n))
    require_unrounded("Q", of_rows, eye(m))

    def assumed(size: int, other: Matrix) -> list[Mistake]:
        advice = "One of QᵀQ and QQᵀ being I makes the other I only when Q is square. Multiply it out."
        return [Mistake("identity-assumed", advice, eye(size))] * (m != n and is_identity(other))

    def steps() -> Iterator[Text]:
        yield product_step(math("Q^TQ"), Q.T, Q)
        yield (
            text(
                r"""These are the dot products of the columns, so $Q^TQ = I$ says that the columns are orthonormal. Then
                $\|Qx\|^2 = x^TQ^TQx = \|x\|^2$, so $Q$ keeps lengths."""
            )
            if is_identity(of_columns)
            else text(
                r"""These are the dot products of the columns. This is not $I$, so the columns are not orthonormal, and
                $\|Qx\|^2 = x^TQ^TQx$ is not always $\|x\|^2$."""
            )
        )
        yield text(
            "$QQ^T$ holds the dot products of the rows: $$QQ^T = <QQt>$$ <verdict>",
            QQt=factored(of_rows),
            verdict=text("This is $I$, so the rows are orthonormal.")
            if is_identity(of_rows)
            else text("This is not $I$, so the rows are not orthonormal."),
        )
        if is_identity(of_columns) and is_identity(of_rows):
            yield text("Both products are $I$, so $Q^{-1} = Q^T$. For a square matrix, either one implies the other.")
        elif is_identity(of_columns) or is_identity(of_rows):
            yield text(
                """$Q$ is not square, so it has no inverse. The larger product has rank only <r>: it projects onto the
                span of the <vectors>.""",
                r=min(m, n),
                vectors="columns" if m > n else "rows",
            )
        else:
            yield text("Neither product is $I$, so $Q^T$ does not undo $Q$.")
        yield text(
            "Check: the diagonal of each product adds up to $<x>$, the sum of the squares of all the entries of $Q$.",
            x=tidy(of_rows.trace()),
        )

    return Work(
        text("Vectors are orthonormal if they have length 1 and are perpendicular. $$Q = <Q>$$", Q=factored(Q)),
        [
            Part("QtQ", text("Find $Q^TQ$."), Array(n, n), of_columns, assumed(n, of_rows)),
            Part("QQt", text("Find $QQ^T$."), Array(m, m), of_rows, assumed(m, of_columns)),
            Part(
                "facts",
                text("Which of these are true?"),
                Choices(arranged(CLAIMS, order)),
                lambda QtQ, QQt: true_claims(QtQ, QQt),
                points=2,
                advice="One product tells you about the columns and the other about the rows. An inverse needs both.",
            ),
        ],
        [
            text("$Q^TQ$ holds the dot products of the columns, and $QQ^T$ those of the rows."),
            text(r"Write $\|Qx\|^2$ as $(Qx)^T(Qx)$."),
        ],
        steps,
    )
