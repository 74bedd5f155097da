"""Testing P² = P = Pᵀ, and what the result says about rank and eigenvalues."""

from collections.abc import Iterator
from random import Random

from sympy import Expr, Integer, Matrix, eye

from workbook.algebra import eigenvalues, equal, product, rank, rref, tidy
from workbook.answers import Array, MatrixGiven, Number, Values, YesNo
from workbook.model import Givens, Mistake, Part, Work, kind
from workbook.text import Text, factored, math, text
from workbook.topics._draws import inner, integers
from workbook.topics._frames import require_unrounded
from workbook.topics._steps import eigenvalue_step


def draw(rng: Random, size: int) -> Givens | None:
    """An orthogonal projection half the time; otherwise a slanted one, a reflection or a doubled projection."""
    sort = rng.choice(("orthogonal", "orthogonal", "orthogonal", "slanted", "reflection", "doubled"))
    bound = {2: 7, 3: 4, 4: 2}[size]
    for _ in range(50):
        a = integers(rng, size, bound)
        b = integers(rng, size, 3) if sort == "slanted" else a
        if a.count(0) < size - 1 and 1 < inner(a, b) <= (65 if size == 2 else 30):
            P = Matrix([[x * y for y in b] for x in a]) / inner(a, b)
            P = eye(size) - P if rng.random() < 0.5 else P
            return {"M": 2 * P - eye(size) if sort == "reflection" else 2 * P if sort == "doubled" else P}
    return None


@kind(
    title="Is it a projection matrix?",
    teaches="An orthogonal projection has P² = P = Pᵀ, so its eigenvalues are 0 and 1 and its rank is its trace.",
    asks=[
        "Test whether a matrix is an orthogonal projection, by P² = P = Pᵀ.",
        "Find the rank and eigenvalues of a projection matrix.",
    ],
    minutes=6,
    givens={"M": MatrixGiven("the square matrix to test", square=True, rows=6, cols=6)},
    levels={1: [dict(size=2)], 2: [dict(size=3)], 3: [dict(size=4)]},
    draw=draw,
)
def work(M: Matrix) -> Work:
    n, squared, r = M.rows, product(M, M), rank(M)
    idempotent, symmetric = equal(squared, M), equal(M, M.T)
    require_unrounded("M", squared, M)
    values = [Integer(i < r) for i in range(n)] if idempotent else eigenvalues(M)
    one_test = Mistake("one-test-only", "An orthogonal projection must pass both tests: M² = M and Mᵀ = M.", True)

    def steps(eigenvalues: list[Expr]) -> Iterator[Text]:
        yield text(
            "Multiply rows by columns: $$M^2 = <squared>$$ This <verdict> $M$. $M$ <symmetric> symmetric.",
            squared=factored(squared),
            verdict="equals" if idempotent else "is not",
            symmetric="is" if symmetric else "is not",
        )
        if not idempotent:
            yield text("So $M$ is not a projection: projecting a second time must change nothing.")
        elif not symmetric:
            yield text("So $M$ projects at a slant, not orthogonally: its error is not perpendicular to its columns.")
        else:
            yield text("Both tests pass, so $M$ is the orthogonal projection onto its own column space.")
        yield _eigenvalue_working(M, squared, eigenvalues)
        if idempotent or symmetric:
            yield text("$M$ can be diagonalized, so its rank is the number of nonzero eigenvalues, <r>.", r=r)
        else:
            yield text(r"Row-reduce, and count the pivots: $$M \to <R>$$ The rank is <r>.", R=rref(M)[0], r=r)
        yield text(
            "Check: the squares of the eigenvalues add up to the trace of $M^2$, which is $<x>$.",
            x=tidy(squared.trace()),
        )

    return Work(
        text("Decide whether $M$ is the matrix of an orthogonal projection. $$M = <M>$$", M=factored(M)),
        [
            Part(
                "square",
                text("Compute $M^2$."),
                Array(n, n),
                squared,
                [
                    Mistake(
                        "entrywise-product",
                        "You squared each entry; M² is the matrix product of M with itself.",
                        lambda: tidy(M.multiply_elementwise(M)),
                    )
                ],
            ),
            Part(
                "is_projection",
                text("Is $M$ an orthogonal projection matrix?"),
                YesNo(),
                idempotent and symmetric,
                [one_test] * (idempotent != symmetric),
            ),
            Part(
                "eigenvalues",
                text("Give the eigenvalues of $M$, with repeats."),
                Values(n),
                values,
                advice="They must add up to the trace.",
            ),
            Part("rank", text("Find the rank of $M$."), Number(), Integer(r), advice="Count independent columns."),
        ],
        [
            text("Projecting twice is the same as projecting once. An orthogonal projection is also symmetric."),
            text(r"An equation between $M^2$, $M$ and $I$ also holds between $\lambda^2$, $\lambda$ and 1."),
            text("The eigenvalues add up to the trace."),
        ],
        steps,
    )


def _eigenvalue_working(M: Matrix, squared: Matrix, values: list[Expr]) -> Text:
    """A short way where M² is M, I or 2M, and otherwise the characteristic polynomial."""
    for power, equation, same in (
        (M, math(r"\lambda^2 = \lambda"), math("M")),
        (eye(M.rows), math(r"\lambda^2 = 1"), math("I")),
        (2 * M, math(r"\lambda^2 = 2\lambda"), math("2M")),
    ):
        if equal(squared, power):
            return text(
                """Since $M^2 = <same>$, each eigenvalue has $<equation>$. They add up to the trace, $<trace>$, so they
                are $<values>$.""",
                same=same,
                equation=equation,
                trace=tidy(M.trace()),
                values=values,
            )
    return eigenvalue_step(M, values, math("M"))
