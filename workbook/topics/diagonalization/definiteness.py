"""The sign of xᵀAx, from the eigenvalues of a symmetric matrix."""

from collections.abc import Iterable, Iterator
from random import Random

from sympy import Expr, Matrix

from workbook.algebra import dot, eigenspace, eigenvalues, is_zero, product, sign
from workbook.answers import Choice, MatrixGiven
from workbook.errors import InputError
from workbook.model import Givens, Mistake, Part, Work, kind
from workbook.text import Text, coordinates, math, text
from workbook.topics._steps import eigenvalue_step
from workbook.topics.diagonalization._factors import draw_symmetric, plus_identity, require_symmetric
from workbook.topics.diagonalization._parts import eigenvalues_part

CLASSES = {
    "positive-definite": "Positive definite",
    "positive-semidefinite": "Positive semidefinite, but not definite",
    "indefinite": "Indefinite",
    "negative-semidefinite": "Negative semidefinite, but not definite",
    "negative-definite": "Negative definite",
}
_REASONS = {
    "positive-definite": text("Every eigenvalue is positive, so $x^TAx$ is too: $A$ is positive definite."),
    "positive-semidefinite": text(
        "No eigenvalue is negative, but 0 is one of them. So $A$ is positive semidefinite, and not definite."
    ),
    "indefinite": text("There are eigenvalues of both signs, so $x^TAx$ takes both signs: $A$ is indefinite."),
    "negative-semidefinite": text(
        "No eigenvalue is positive, but 0 is one of them. So $A$ is negative semidefinite, and not definite."
    ),
    "negative-definite": text("Every eigenvalue is negative, so $x^TAx$ is too: $A$ is negative definite."),
}


def draw(rng: Random, size: int, repeated: bool = False) -> Givens | None:
    if (drawn := draw_symmetric(rng, size, repeated)) is None:
        return None
    rows, values = drawn
    low, high, gap = min(values), max(values), rng.randint(1, 6)
    inside = rng.randint(-high, -low)
    A = plus_identity(
        rows, rng.choice((gap - low, gap - low, -low, inside, inside, -high, -high - gap)), 24 // size + 1
    )
    return None if A is None else {"A": A}


def classify(values: Iterable[Expr]) -> str:
    signs = set(map(sign, values))
    if {1, -1} <= signs:
        return "indefinite"
    return f"{'negative' if -1 in signs else 'positive'}-{'semi' * (0 in signs)}definite"


@kind(
    title="Classify a symmetric matrix by definiteness",
    teaches="The signs of the eigenvalues decide which signs xᵀAx can take.",
    asks=["Decide whether a symmetric matrix is definite, semidefinite or indefinite."],
    minutes=4,
    givens={"A": MatrixGiven("a symmetric matrix", square=True)},
    levels={1: [dict(size=2)], 2: [dict(size=2), dict(size=3, repeated=True)], 3: [dict(size=3)]},
    draw=draw,
    extension=True,
)
def work(A: Matrix) -> Work:
    require_symmetric(A)
    if is_zero(A):
        raise InputError("The zero matrix is both positive and negative semidefinite, so it has no single class.")
    values, by_diagonal = eigenvalues(A), classify(A.diagonal())
    misled = Mistake(
        "judged-by-entries",
        "The signs of the entries do not decide this. Use the signs of the eigenvalues.",
        by_diagonal,
        incidental=True,
    )

    def witness(value: Expr) -> Text:
        x = eigenspace(A, value)[0]
        return text("$x = <x>$ gives $x^TAx = <q>$", x=coordinates(x), q=dot(x, product(A, x)))

    def steps(definiteness: str) -> Iterator[Text]:
        yield eigenvalue_step(A, values, math("A"))
        yield text(
            r"""In coordinates $y$ along orthonormal eigenvectors, $x^TAx = \sum \lambda_i y_i^2$. <reason>""",
            reason=_REASONS[definiteness],
        )
        yield text(
            "Check with eigenvectors of the largest and the smallest eigenvalue: <high>, and <low>.",
            high=witness(values[0]),
            low=witness(values[-1]),
        )

    return Work(
        text(r"Classify this symmetric matrix by the signs that $x^TAx$ takes for $x \ne 0$. $$A = <A>$$", A=A),
        [
            eigenvalues_part(A, values),
            Part(
                "definiteness",
                text("Which describes $A$?"),
                Choice(CLASSES),
                lambda eigenvalues: classify(eigenvalues),
                [misled],
                advice="Look at the sign of every eigenvalue, and at whether any is 0.",
            ),
        ],
        [
            text(r"For an eigenvector $x$, the number $x^TAx$ is $\lambda\|x\|^2$."),
            text("Definite means always one strict sign. Semidefinite also allows 0, and indefinite takes both signs."),
        ],
        steps,
    )
