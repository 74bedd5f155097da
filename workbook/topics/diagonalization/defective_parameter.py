"""The values of an unknown entry that decide whether a matrix can be diagonalized."""

from collections.abc import Iterator
from random import Random

from sympy import Expr, Matrix, S, eye

from workbook.algebra import eigenspace, equal, is_zero, root, sign, tidy
from workbook.answers import MatrixGiven, Number, Values
from workbook.answers.base import Reading
from workbook.errors import InputError
from workbook.model import Givens, Mistake, Part, Work, kind
from workbook.text import Text, combination, math, ordinal, polynomial, text
from workbook.topics import _draws
from workbook.topics._steps import eigenspace_step
from workbook.topics._unknown_entry import POSITION, K, at_zero_and_one, linear_in_k, position, with_entry, with_unknown


class DifferentValues(Values):
    """A double root may be typed once or twice."""

    def read(self, answer: object) -> Reading:
        reading = super().read(answer)
        entries = list({entry.value: entry for entry in reading.entries}.values())
        return Reading([entry.value for entry in entries], [entries]) if entries else reading


def draw(rng: Random, where: str) -> Givens | None:
    if where == "triangular":
        (twice, once), (a, b, c) = rng.sample(range(-3, 6), 2), _draws.nonzero(rng, 3, 6)
        rows, (i, j) = [[twice, a, b], [0, once, c], [0, 0, twice]], rng.choice(((0, 1), (0, 2), (1, 2)))
        if a * c != b * (once - twice):
            return None
    else:
        value, (skew, b) = rng.randint(-4, 6), _draws.nonzero(rng, 2, 6)
        if skew**2 % b or abs(skew) > 4:
            return None
        rows, i = [[value + skew, b], [-(skew**2) // b, value - skew]], rng.randrange(2)
        j = i if where == "diagonal" else 1 - i
    rows[i][j] = 0
    if rng.random() < 0.5:
        return {"A": Matrix(rows).T, "row": j + 1, "column": i + 1}
    return {"A": Matrix(rows), "row": i + 1, "column": j + 1}


@kind(
    title="Choose an entry to make a matrix defective",
    teaches="A matrix is defective only when an eigenvalue repeats and has too few eigenvectors.",
    asks=[
        "Find the values of an unknown entry that make a 2 × 2 matrix defective.",
        "Find the one value that lets a triangular matrix with a repeated eigenvalue be diagonalized.",
    ],
    minutes=6,
    givens={
        "A": MatrixGiven("a 2 × 2 or triangular 3 × 3 matrix, with 0 in place of k", rows=3, cols=3, square=True),
        **POSITION,
    },
    levels={
        1: [dict(where="off-diagonal")],
        2: [dict(where=where) for where in ("off-diagonal", "diagonal", "triangular")],
        3: [dict(where=where) for where in ("diagonal", "triangular")],
    },
    draw=draw,
)
def work(A: Matrix, row: int, column: int) -> Work:
    place = position(A, row, column)
    filled = with_entry(A, place, S.One)
    if A.rows == 2 and (row == column or not is_zero(A[place[::-1]])):
        return by_discriminant(A, place)
    if A.rows > 1 and row != column and (filled.is_upper or filled.is_lower):
        return by_rank(A, place)
    raise InputError("This question needs a 2 × 2 matrix, or a triangular 3 × 3 one with k off its diagonal.")


def by_discriminant(A: Matrix, place: tuple[int, int]) -> Work:
    """A 2 × 2 matrix is defective when its discriminant is 0, unless it is a multiple of I."""
    (i, j), shown = place, with_unknown(A, place)
    if i == j:
        other, bc = A[1 - i, 1 - i], tidy(A[0, 1] * A[1, 0])
        if is_zero(A[0, 1]) and is_zero(A[1, 0]):
            raise InputError("This matrix is already diagonal, whatever k is.")
        offset = tidy(2 * root(-bc))
        found = [] if sign(bc) > 0 else list(dict.fromkeys([tidy(other + offset), tidy(other - offset)]))
        trace, det = [S.One, other], [other, -bc]
        discriminant = [S.One, tidy(-2 * other), tidy(other**2 + 4 * bc)]
    else:
        trace, det = [tidy(A.trace())], [-A[j, i], tidy(A[0, 0] * A[1, 1])]
        discriminant = [4 * A[j, i], tidy((A[0, 0] - A[1, 1]) ** 2)]
        found = [tidy(-discriminant[1] / discriminant[0])]

    missed = "That value works, but it is not the only one: the discriminant is a quadratic in k."

    def double_roots(k: list[Expr] | None) -> list[Expr] | None:
        return None if k is None else [tidy(with_entry(A, place, x).trace() / 2) for x in k]

    def steps(k: list[Expr] | None, repeated: list[Expr] | None) -> Iterator[Text]:
        yield text(
            r"""Different eigenvalues have independent eigenvectors, so a defective matrix needs a repeated one. The
            characteristic polynomial is $\lambda^2 - t\lambda + d$, with trace $t = <t>$ and determinant $d = <d>$.""",
            t=polynomial(trace, K),
            d=polynomial(det, K),
        )
        yield text(
            "It has a double root when its discriminant is 0: $$t^2 - 4d = <D> = 0$$ <result>",
            D=polynomial(discriminant, K),
            result=text(r"So $k = <k>$, and the double root is $\lambda = t/2$.", k=k)
            if k
            else "No real k solves this, so the matrix is never defective.",
        )
        for x, value in zip(k or [], repeated or [], strict=True):
            M = with_entry(A, place, x)
            yield text("Take $k = <k>$. <step>", k=x, step=eigenspace_step(M, value, eigenspace(M, value), math("A")))
        if k:
            yield text("A double eigenvalue with only one independent eigenvector confirms that $A$ is defective.")

    return Work(
        text(
            """A matrix is defective if a repeated eigenvalue has fewer independent eigenvectors than repeats. For which
            real $k$ is $A$ defective? $$A = <A>$$""",
            A=shown,
        ),
        [
            Part(
                "k",
                text("List every such $k$, or answer none."),
                DifferentValues(or_none=True),
                found or None,
                [Mistake("root-missed", missed, [x]) for x in found if len(found) == 2],
                points=3,
                advice="Find every k at which the characteristic polynomial has a double root.",
            ),
            Part(
                "repeated",
                text("Give the repeated eigenvalue for each such $k$."),
                DifferentValues(or_none=True),
                double_roots,
                advice="A double eigenvalue is half the trace.",
            ),
        ],
        [
            text("Write the characteristic polynomial, with $k$ in its coefficients."),
            text("A quadratic has a repeated root exactly when its discriminant is 0."),
        ],
        steps,
    )


def by_rank(A: Matrix, place: tuple[int, int]) -> Work:
    """A double eigenvalue of a triangular matrix has two eigenvectors when one minor of A - λI is 0."""
    n = A.rows
    pairs = [(i, j) for j in range(n) for i in range(j) if equal(A[i, i], A[j, j])]
    if len(pairs) != 1:
        raise InputError("This question needs exactly two equal entries on the diagonal of a triangular matrix.")
    first, last = pairs[0]
    value = A[first, first]
    shifted = tidy(A - value * eye(n))
    crossed = (last, first) if place[0] < place[1] else (first, last)
    slope, constant = linear_in_k(*(M.minor_submatrix(*crossed) for M in at_zero_and_one(shifted, place)))
    if is_zero(slope):
        raise InputError("In this position, k makes no difference to whether A can be diagonalized.")

    def steps(k: Expr) -> Iterator[Text]:
        yield text(
            r"""A triangular matrix has its eigenvalues on its diagonal, and $\lambda = <x>$ is there twice. It needs
            two independent eigenvectors, so this matrix must have rank $<n> - 2 = <rank>$:
            $$A - \lambda I = <M>$$""",
            x=value,
            n=n,
            rank=n - 2,
            M=with_unknown(shifted, place),
        )
        yield text(
            """Cross out the <row> row and the <column> column, which cannot add to the rank. What is left must have
            determinant 0, so $<minor> = 0$<solved>.""",
            row=ordinal(crossed[0]),
            column=ordinal(crossed[1]),
            minor=combination([(slope, K), (constant, None)]),
            solved=text(" and $k = <k>$", k=k) if (slope, constant) != (1, 0) else (),
        )
        M = with_entry(A, place, k)
        yield text("Check with $k = <k>$. <step>", k=k, step=eigenspace_step(M, value, eigenspace(M, value), math("A")))
        yield text("For every other $k$ the rank is higher, an eigenvector is missing, and $A$ cannot be diagonalized.")

    return Work(
        text(
            "This matrix has a repeated eigenvalue, and can be diagonalized for only one $k$. $$A = <A>$$",
            A=with_unknown(A, place),
        ),
        [
            Part(
                "repeated", text("Which eigenvalue is repeated?"), Number(), value, advice="The matrix is triangular."
            ),
            Part(
                "k",
                text("For which $k$ can $A$ be diagonalized?"),
                Number(),
                tidy(-constant / slope),
                points=3,
                advice="With the right k, A − λI has two free variables at the repeated eigenvalue.",
            ),
        ],
        [
            text("The eigenvalues of a triangular matrix are on its diagonal."),
            text(r"A double eigenvalue needs two independent eigenvectors. What rank must $A - \lambda I$ then have?"),
        ],
        steps,
    )
