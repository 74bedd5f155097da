"""Whether Aw = c has a solution, decided by the left null space."""

from collections.abc import Iterator
from random import Random

from sympy import Expr, Matrix

from workbook.algebra import dot, is_zero, null_space, rref, solve, tidy
from workbook.answers import Basis, Choice, MatrixGiven, Number, VectorGiven
from workbook.model import Givens, Mistake, Part, Work, kind
from workbook.text import Text, combination, counted, math, sum_of_products, text
from workbook.topics import _draws
from workbook.topics._normal_equation import require_one_each
from workbook.topics._options import arranged, order_given, shuffled

COUNTS = {"no-solution": "No solution", "one": "Exactly one", "many": "Infinitely many"}


def draw(rng: Random, rows: int, cols: int, rank: int) -> Givens | None:
    A = _draws.of_rank(rng, rows, cols, rank, 2 if rank > 1 else 3)
    if A is None:
        return None
    basis, c = null_space(A.T), A * Matrix(_draws.nonzero(rng, cols, 3))
    if is_zero(c) or not any(y[-1] for y in basis) or any(_draws.largest(y) > 6 for y in basis):
        return None
    if rng.random() < 0.5:
        # With several conditions, only a change to the last entry can be undone in the last entry.
        c[rng.randrange(rows) if len(basis) == 1 else -1] += _draws.nonzero(rng, 1, 3)[0]
    return {"A": A, "c": c, "order": shuffled(rng, COUNTS)}


@kind(
    title="Is there a solution?",
    teaches="Aw = c has a solution exactly when c is perpendicular to the left null space.",
    asks=["Use the left null space to decide whether Aw = c has a solution, and to find a c for which it does."],
    minutes=6,
    givens={
        "A": MatrixGiven("any matrix"),
        "c": VectorGiven("the right side, with an entry for each row of A"),
        "order": order_given(COUNTS),
    },
    levels={
        1: [dict(rows=2, cols=2, rank=1), dict(rows=3, cols=2, rank=2)],
        2: [dict(rows=m, cols=n, rank=r) for m, n, r in ((3, 2, 2), (3, 3, 2), (4, 2, 2), (3, 2, 1))],
        3: [dict(rows=m, cols=n, rank=r) for m, n, r in ((4, 3, 3), (4, 3, 2), (4, 4, 3), (5, 3, 3))],
    },
    draw=draw,
)
def work(A: Matrix, c: Matrix, order: tuple[str, ...]) -> Work:
    require_one_each("c", c, A.rows, "row")
    basis = null_space(A.T)
    r, products = A.rows - len(basis), [dot(y, c) for y in basis]
    count = "no-solution" if not all(map(is_zero, products)) else "one" if r == A.cols else "many"
    # With t for the last entry of c, each vector of the basis asks that constant + slope · t = 0.
    lines = [(tidy(x - y[-1] * c[-1]), y[-1]) for x, y in zip(products, basis, strict=True)]
    roots = [tidy(-constant / slope) for constant, slope in lines if not is_zero(slope)]
    last: Expr | None = roots[0] if roots and all(is_zero(a + b * roots[0]) for a, b in lines) else None
    swapped = Mistake("null-spaces-swapped", "This solves Ax = 0; you need Aᵀy = 0.", lambda: null_space(A), True)
    parts = [
        Part(
            "left_null_space",
            text("Give a basis of the left null space."),
            Basis(A.rows, "the left null space"),
            basis,
            [swapped] * (r < A.cols),
            points=2,
        ),
        Part(
            "count",
            text("How many solutions does $Aw = c$ have?"),
            Choice(arranged(COUNTS, order)),
            count,
            advice="First ask whether c is perpendicular to the left null space, and then look at the rank.",
        ),
        Part(
            "last_entry",
            text("Replace the last entry of $c$ by $t$. For which $t$ is there a solution?"),
            Number(),
            last,
            advice="The new c must be perpendicular to every vector of the basis.",
        ),
    ]

    return Work(
        text(
            r"""Use the left null space of $A$, which is the null space of $A^T$, to decide whether $Aw = c$ can be
            solved exactly. $$A = <A> \qquad c = <c>$$""",
            A=A,
            c=c,
        ),
        parts[: 2 + (last is not None)],
        [
            text("There is a solution exactly when $c$ is in the column space."),
            text("The column space is all that is perpendicular to the left null space."),
            text("If there is a solution, the null space decides how many there are."),
        ],
        lambda: _steps(A, c, basis, count, lines, last),
    )


def _steps(
    A: Matrix, c: Matrix, basis: list[Matrix], count: str, lines: list[tuple[Expr, Expr]], last: Expr | None
) -> Iterator[Text]:
    r = A.rows - len(basis)
    yield text(
        r"Row-reduce to solve $A^T y = 0$: $$A^T = <T> \to <R>$$ The rank is <r>, with <free><basis>",
        T=A.T,
        R=rref(A.T)[0],
        r=r,
        free=counted(len(basis), "free variable"),
        basis=text(". A basis is $$<basis>$$", basis=basis) if basis else ", so the basis is empty.",
    )
    if basis:
        yield text(
            "If $Aw = c$, then $y^T c = (A^T y)^T w = 0$ for each $y$ of the basis. Test this: <tests>",
            tests=tuple(text("$$<sum> = <x>$$", sum=sum_of_products(y, c), x=dot(y, c)) for y in basis),
        )
    if count == "no-solution":
        yield text("So $c$ has a part in the left null space, which no $Aw$ can match. There is no solution.")
    else:
        yield text(
            """$c$ is perpendicular to the left null space, so it is in the column space, and there is a solution.
            The rank is <r> and $A$ has <columns>, so <verdict>.""",
            r=r,
            columns=counted(A.cols, "column"),
            verdict="it is the only one" if count == "one" else "adding null vectors gives infinitely many",
        )
    if last is not None:
        yield text(
            "With $t$ as the last entry, the test is <equations> So $t = <t>$.",
            equations=tuple(
                text("$$<line> = 0$$", line=combination([(a, None), (b, math("t"))]))
                for a, b in lines
                if not is_zero(b)
            ),
            t=last,
        )
    if last is None and count == "no-solution":
        yield text("Check that $A^T y = 0$ for each $y$ of the basis, since the whole argument rests on it.")
    else:
        reached = c if last is None else Matrix([*c[:-1], last])
        yield text(
            "Check<when>: elimination finds a solution, $$A <w> = <c>$$",
            when="" if last is None else text(" with that $t$"),
            w=solve(A, reached),
            c=reached,
        )
