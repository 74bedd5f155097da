"""The parts and steps of AᵀAw = Aᵀc, which projection and regression share."""

from collections.abc import Iterator, Sequence

from sympy import Matrix

from workbook.algebra import (
    columns,
    determinant,
    dot,
    is_zero,
    min_norm_solution,
    null_space,
    product,
    rank,
    solve,
    tidy,
)
from workbook.answers import MOST_ROWS, Array, MatrixGiven, Vector, VectorGiven
from workbook.errors import InputError
from workbook.model import Condition, Mistake, Part
from workbook.text import Math, Text, augmented, counted, math, text
from workbook.topics._steps import cross_difference, row_reduction_steps

DATA = {
    "A": MatrixGiven("the design matrix, with a row for each observation", rows=MOST_ROWS),
    "c": VectorGiven("the observed values, one for each row of A"),
}
# AAᵀ is built only for a mistake. For more rows than this, nobody has worked it out by hand.
MOST_ROWS_BY_HAND = 8
PRODUCT_REVERSED = "product-reversed", "This is AAᵀ; the entries of AᵀA are dot products of the columns."
_A, _C = math("A"), math("c")


def require_one_each(name: str, v: Matrix, count: int, each: str, matrix: str = "A") -> None:
    """Refuses a vector that does not have an entry for each row, or each column, of A."""
    if len(v) != count:
        raise InputError(
            f"{name} has {counted(len(v), 'entry', 'entries')} but {matrix} has {counted(count, each)}, and there "
            f"must be one entry for each {each}. In {matrix}, a semicolon starts a new row."
        )


def separate_weights(A: Matrix, c: Matrix) -> Matrix:
    """The weights from projecting c onto each column by itself."""
    return tidy(Matrix([dot(a, c) / dot(a, a) for a in columns(A)]))


def normal_equation_parts(A: Matrix, c: Matrix, mistakes: Sequence[Mistake] = ()) -> list[Part]:
    """AtA, Atc and w. `mistakes` are the kind's own for w."""
    n = A.cols
    wrong_way = Mistake(*PRODUCT_REVERSED, lambda: product(A, A.T))
    no_inverse = Mistake(
        "inverse-left-out", "This is Aᵀc, which is only the right side: now solve AᵀAw = Aᵀc.", lambda Atc: Atc
    )
    one_at_a_time = Mistake(
        "columns-one-at-a-time",
        "You projected onto each column separately, which works only when the columns are perpendicular.",
        lambda: separate_weights(A, c),
    )
    any_solution = Condition(
        lambda w, AtA, Atc: w.solves(AtA, Atc),
        "These weights do not satisfy the normal equation. Multiply them by AᵀA and compare with Aᵀc.",
    )
    return [
        Part(
            "AtA", text("Compute $A^T A$."), Array(n, n), product(A.T, A), [wrong_way] * (A.rows <= MOST_ROWS_BY_HAND)
        ),
        Part("Atc", text("Compute $A^T c$."), Vector(n), product(A.T, c)),
        Part(
            "w",
            text("Solve $A^T A w = A^T c$ for $w$. If there are many solutions, give any one."),
            Vector(n),
            lambda AtA, Atc: min_norm_solution(AtA, Atc),
            [*mistakes, no_inverse, *[one_at_a_time] * (n > 1)],
            conditions=[any_solution] * (rank(A) < n),
            points=2,
            advice="Multiply your w by AᵀA: you should get Aᵀc.",
        ),
    ]


def normal_equation_steps(AtA: Matrix, Atc: Matrix, w: Matrix, A: Math = _A, c: Math = _C) -> Iterator[Text]:
    """Forming and solving the normal equation, where `w` is its shortest solution. `A` and `c` are their letters."""
    yield text(
        r"""Entry $(i, j)$ of $<A>^T <A>$ is the dot product of columns $i$ and $j$ of $<A>$, and entry $i$ of
        $<A>^T <c>$ is the dot product of column $i$ with $<c>$: $$<A>^T <A> = <AtA> \qquad <A>^T <c> = <Atc>$$""",
        A=A,
        c=c,
        AtA=AtA,
        Atc=Atc,
    )
    det = determinant(AtA)
    if AtA.rows == 1 and not is_zero(det):
        yield text(r"There is one equation, so divide: $w = \frac{<b>}{<a>} = <w>$.", a=AtA[0], b=Atc[0], w=w[0])
    elif AtA.rows == 2 and not is_zero(det):
        yield text(
            r"""The determinant of $<A>^T <A>$ is $<ad> = <det>$, so the $2 \times 2$ inverse gives
            $$w = (<A>^T <A>)^{-1} <A>^T <c> = <scale><adjugate> <Atc> = <w>$$""",
            A=A,
            c=c,
            ad=cross_difference(AtA),
            det=det,
            scale=math(r"\frac{1}{<det>} ", det=det) if det != 1 else (),
            adjugate=Matrix([[AtA[3], -AtA[1]], [-AtA[2], AtA[0]]]),
            Atc=Atc,
            w=w,
        )
    else:
        yield text(
            "Row-reduce the augmented matrix of $<A>^T <A> w = <A>^T <c>$: $$<M>$$", A=A, c=c, M=augmented(AtA, Atc)
        )
        yield from row_reduction_steps(AtA, Atc)
        if is_zero(det):
            yield from _many_solutions(AtA, Atc, w, A)
        else:
            yield text("The last column is the solution: $w = <w>$.", w=w)


def _many_solutions(AtA: Matrix, Atc: Matrix, w: Matrix, A: Math) -> Iterator[Text]:
    point, free = solve(AtA, Atc), null_space(AtA)
    those = "that vector" if len(free) == 1 else "those vectors"
    yield text(
        """A column has no pivot, because the columns of $<A>$ are dependent. So there are many solutions, and all give
        the same $<A>w$. Setting each free variable to 0 gives one of them, $<point>$. Adding any <multiple> of $<free>$
        gives the others.""",
        A=A,
        point=point,
        multiple="multiple" if len(free) == 1 else "combination",
        free=free,
    )
    yield text(
        """To get the shortest, take away from that solution its projection onto the span of <those>:
        $$w = <point> - <along> = <w>$$""",
        those=those,
        point=point,
        along=tidy(point - w),
        w=w,
    )
