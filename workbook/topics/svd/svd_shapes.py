"""What the shape of a matrix and its singular values say: the factors' shapes, the rank and the four dimensions."""

from collections.abc import Iterator
from random import Random

from sympy import Integer, Matrix

from workbook.answers import Number, Shape, Vector, WholeGiven, YesNo
from workbook.model import Givens, Mistake, Part, Work, kind
from workbook.text import Text, math, text
from workbook.topics.svd._factors import DIAGONAL, draw_diagonal, rank_of, read_diagonal

LONGEST_SIDE = 1_000_000
SWAPPED = "U acts on the outputs Aw, and V on the inputs w."
ZEROS_ONLY = "You counted the zero singular values, but every singular vector past the rank is a null vector."
NULL_SPACES_SWAPPED = "The null space lies among the inputs w, and the left null space among the outputs."


def draw(rng: Random, form: str, full_rank: bool, short: range, longer_by: range) -> Givens:
    count = rng.choice(short)
    long = count if form == "square" else count + rng.choice(longer_by)
    rows, cols = (count, long) if form == "wide" else (long, count)
    rank = count if full_rank else rng.randrange(1, count)
    return {"rows": rows, "cols": cols, "singular_values": draw_diagonal(rng, count, rank, 20)}


CASES = [dict(form=form, full_rank=True) for form in ("tall", "wide", "square")]
CASES += [dict(form=form, full_rank=False) for form in ("tall", "wide")]


@kind(
    title="Shapes and dimensions from Σ",
    teaches="The rank counts the singular values that are not zero, and the null spaces take all that is left over.",
    asks=[
        "Give the shapes of U, Σ and V.",
        "Find the rank and the dimensions of the four subspaces from the singular values.",
    ],
    minutes=3,
    givens={
        "rows": WholeGiven("the number of rows of A", 1, LONGEST_SIDE),
        "cols": WholeGiven("the number of columns of A", 1, LONGEST_SIDE),
        "singular_values": DIAGONAL,
    },
    levels={
        1: [case | dict(short=range(2, 4), longer_by=range(1, 3)) for case in CASES[:2]],
        2: [case | dict(short=range(3, 6), longer_by=range(1, 6)) for case in CASES],
        3: [case | dict(short=range(5, 9), longer_by=range(20, 400)) for case in CASES],
    },
    draw=draw,
)
def work(rows: int, cols: int, singular_values: Matrix) -> Work:
    m, n, count = rows, cols, min(rows, cols)
    r = rank_of(read_diagonal(singular_values, m, n))
    thin = "In the full SVD, U and V are square."

    def shape_part(name: str, letter: str, shape: tuple[int, int], *mistakes: Mistake) -> Part:
        return Part(name, text("Give the shape of $<letter>$.", letter=math(letter)), Shape(), shape, mistakes)

    return Work(
        text(
            r"""$A$ is $<m> \times <n>$, with the full SVD $A = U \Sigma V^T$, in which $U$ and $V$ are square. The
            diagonal of $\Sigma$ is $<values>$<rest>.""",
            m=m,
            n=n,
            values=singular_values.flat(),
            rest=", and then zeros" * (len(singular_values) < count),
        ),
        [
            shape_part(
                "U_shape",
                "U",
                (m, m),
                Mistake("u-and-v-swapped", SWAPPED, (n, n), True),
                Mistake("thin-for-full", thin, (m, count), True),
            ),
            shape_part(
                "Sigma_shape",
                r"\Sigma",
                (m, n),
                Mistake("thin-for-full", "In the full SVD, Σ need not be square.", (count, count), True),
            ),
            shape_part(
                "V_shape",
                "V",
                (n, n),
                Mistake("u-and-v-swapped", SWAPPED, (m, m), True),
                Mistake("thin-for-full", thin, (n, count), True),
            ),
            Part(
                "rank",
                text("Find the rank of $A$."),
                Number(),
                Integer(r),
                [Mistake("zeros-counted", "A singular value of 0 adds nothing to the rank.", Integer(count), True)],
            ),
            Part(
                "dimensions",
                text("Give the dimensions of the column space, row space, null space and left null space, in order."),
                Vector(4),
                lambda rank: Matrix([rank, rank, n - rank, m - rank]),
                [
                    Mistake("vectors-missed", ZEROS_ONLY, Matrix([r, r, count - r, count - r]), True),
                    Mistake("null-spaces-swapped", NULL_SPACES_SWAPPED, Matrix([r, r, m - r, n - r]), True),
                ],
                points=2,
            ),
            Part(
                "always_solvable", text("Does $Aw = c$ have a solution for every $c$?"), YesNo(), lambda rank: rank == m
            ),
            Part(
                "unique",
                text(r"Are the least-squares weights for $Aw \approx c$ unique?"),
                YesNo(),
                lambda rank: rank == n,
            ),
        ],
        [
            text(r"The product $U \Sigma V^T$ must be defined, and have the shape of $A$."),
            text(
                "The first $r$ columns of $U$ and $V$ span the column and row spaces. Count the columns that are left."
            ),
        ],
        lambda: _steps(m, n, r),
    )


def _steps(m: int, n: int, r: int) -> Iterator[Text]:
    yield text(
        r"""$\Sigma$ has the shape of $A$, which is $<m> \times <n>$. The other two are square and must fit beside
        it, so $U$ is $<m> \times <m>$ and $V$ is $<n> \times <n>$.""",
        m=m,
        n=n,
    )
    yield text(
        """The rank is the number of singular values that are not zero: $r = <r>$. That is the dimension of both the
        column space and the row space.""",
        r=r,
    )
    yield text(
        """The columns of $V$ after the first $r$ span the null space, which has dimension $<n> - <r> = <null>$.
        Those of $U$ span the left null space, which has dimension $<m> - <r> = <left>$.""",
        m=m,
        n=n,
        r=r,
        null=n - r,
        left=m - r,
    )
    yield text(
        "The left null space is zero, so the columns reach every $c$."
        if r == m
        else "No $w$ reaches a $c$ that has a part in the left null space, so some systems have no solution."
    )
    yield text(
        "The null space is zero, so different weights give different fits, and the best ones are unique."
        if r == n
        else "Adding a null vector to $w$ does not change $Aw$, so the best weights are never unique."
    )
    yield text("Check: the four dimensions add up to $<total>$, the rows plus the columns.", total=m + n)
