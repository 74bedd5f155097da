"""Every solution of a normal equation whose columns may be dependent."""

from collections.abc import Iterator
from random import Random

from sympy import Integer, Matrix

from workbook.algebra import null_space, product, rank, rref, solve
from workbook.answers import GeneralSolution, Number, Vector
from workbook.model import Givens, Mistake, Part, Work, kind
from workbook.text import Text, augmented, counted, in_words, math, text
from workbook.topics import _draws
from workbook.topics._normal_equation import DATA, normal_equation_parts, require_one_each
from workbook.topics._steps import indexed, row_reduction_steps

Solutions = tuple[Matrix, list[Matrix]]


def draw(rng: Random, rows: int, cols: int, rank: int) -> Givens | None:
    A = _draws.of_rank(rng, rows, cols, rank, 2)
    c = None if A is None else _draws.observations(rng, A[:, :rank])
    return None if c is None else {"A": A, "c": c}


@kind(
    title="All least-squares solutions",
    teaches="With dependent columns the best weights are one solution plus the null space, and all give the same fit.",
    asks=["Find every least-squares solution when the design matrix is rank-deficient."],
    minutes=9,
    givens=DATA,
    levels={
        1: [dict(rows=3, cols=2, rank=1)],
        2: [dict(rows=m, cols=n, rank=r) for m, n, r in ((3, 3, 2), (4, 3, 2), (4, 3, 2), (3, 3, 1))],
        3: [dict(rows=m, cols=n, rank=r) for m, n, r in ((5, 3, 2), (4, 4, 2))],
    },
    draw=draw,
)
def work(A: Matrix, c: Matrix) -> Work:
    require_one_each("c", c, A.rows, "row")
    answer = GeneralSolution(A.cols)

    def steps(AtA: Matrix, Atc: Matrix, solutions: Solutions, p: Matrix) -> Iterator[Text]:
        (point, directions), pivots = solutions, rref(AtA)[1]
        yield text(
            r"Take dot products of the columns, and write $A^T A w = A^T c$ as an augmented matrix: $$<M>$$",
            M=augmented(AtA, Atc),
        )
        yield from row_reduction_steps(AtA, Atc)
        if directions:
            yield text(
                """The rank of $A$ is that of $A^T A$, which has <pivots>, and <free> <is_> free. Setting <them> to 0
                gives one solution. The solutions of $A^T A v = 0$, which are those of $Av = 0$, can be added to it:
                $$w = <all>$$""",
                pivots=counted(len(pivots), "pivot"),
                free=in_words([indexed(math("w"), j) for j in range(A.cols) if j not in pivots]),
                is_="is" if len(directions) == 1 else "are",
                them="it" if len(directions) == 1 else "them",
                all=answer.show(solutions),
            )
        else:
            yield text(
                "Every column has a pivot, so the rank is <r>, and the only solution is $w = <w>$.", r=A.cols, w=point
            )
        yield text(
            "<why>The fit is $$p = Aw = <A><w> = <p>$$",
            why=text("Adding a vector with $Av = 0$ does not change $Aw$, so any solution will do. ")
            if directions
            else "",
            A=A,
            w=point,
            p=p,
        )
        yield text("Check: $A^T(c - p) = <zero>$.", zero=product(A.T, c - p))

    return Work(
        text(
            r"""Find all the weights $w$ that minimise $\|c - Aw\|$. $A$ is the whole design matrix, so add no column to
            it. $$A = <A> \qquad c = <c>$$""",
            A=A,
            c=c,
        ),
        [
            *normal_equation_parts(A, c)[:2],
            Part("rank", text("Find the rank of $A$."), Number(), Integer(rank(A))),
            Part(
                "solutions",
                text("Give the general solution of $A^T A w = A^T c$."),
                answer,
                lambda AtA, Atc: (solve(AtA, Atc), null_space(AtA)),
                points=3,
            ),
            Part(
                "p",
                text("Find the fitted values $p = Aw$."),
                Vector(A.rows),
                lambda solutions: product(A, solutions[0]),
                [Mistake("data-for-fit", "This is c; the fit is Aw, the projection of c.", c)],
                advice="The vector c − p must be perpendicular to every column of A.",
            ),
        ],
        [
            text("The normal equation always has a solution, even when $A^T A$ has no inverse. Row-reduce it."),
            text("Each column without a pivot gives a free variable, and so a direction in which $w$ can move."),
        ],
        steps,
    )
