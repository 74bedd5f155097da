"""Least-squares weights from the normal equation."""

from collections.abc import Iterator
from random import Random

from sympy import Matrix, ones

from workbook.algebra import is_zero, least_squares, product, tidy
from workbook.model import Givens, Mistake, Work, kind
from workbook.text import Text, combination, math, text
from workbook.topics import _draws
from workbook.topics._normal_equation import DATA, normal_equation_parts, normal_equation_steps, require_one_each


def draw(rng: Random, rows: int, model: str) -> Givens | None:
    A: Matrix | None = _draws.design(rng, rows, 2 if model == "parabola" else 1)
    if model == "no intercept":
        A = _draws.of_rank(rng, rows, 2, 2, 2)
    elif A is not None and model == "dependent":
        A = A.row_join(A * Matrix([rng.randint(-2, 2), rng.choice((-1, 2))]))
    c = None if A is None else _draws.observations(rng, A)
    return None if c is None else {"A": A, "c": c}


@kind(
    title="Solve the normal equation",
    teaches="The weights that minimise ‖c − Aw‖ are the solutions of AᵀAw = Aᵀc.",
    asks=["Form the normal equation.", "Fit a line by least squares, from its design matrix."],
    minutes=6,
    givens=DATA,
    levels={
        1: [dict(rows=3, model="line")],
        2: [
            dict(rows=m, model=model)
            for m, model in ((4, "line"), (4, "line"), (5, "line"), (4, "no intercept"), (4, "dependent"))
        ],
        3: [
            dict(rows=m, model=model)
            for m, model in ((6, "line"), (5, "parabola"), (5, "no intercept"), (5, "dependent"))
        ],
    },
    draw=draw,
)
def work(A: Matrix, c: Matrix) -> Work:
    require_one_each("c", c, A.rows, "row")
    has_intercept = A.cols > 1 and A[:, 0] == ones(A.rows, 1)
    is_line = has_intercept and A.cols == 2
    mistakes = []
    if A.cols == 2:
        order = "Your weights are swapped: each one goes with its own column of A, in order."
        mistakes.append(Mistake("weights-swapped", order, lambda AtA, Atc: least_squares(AtA, Atc)[::-1, :]))
    if has_intercept:
        no_ones = "This is the fit without the column of ones, which forces it through the origin."
        mistakes.append(Mistake("no-column-of-ones", no_ones, lambda: least_squares(A[:, 1:], c), True))
        mistakes.append(Mistake("no-column-of-ones", no_ones, lambda: Matrix([0, *least_squares(A[:, 1:], c)]), True))

    def steps(AtA: Matrix, Atc: Matrix, w: Matrix) -> Iterator[Text]:
        yield from normal_equation_steps(AtA, Atc, w)
        if is_line:
            line = combination([(w[0], None), (w[1], math("x"))])
            yield text("The weight on the ones is the intercept, so the fitted line is $y = <line>$.", line=line)
        e = tidy(c - product(A, w))
        yield text(
            r"Check: the error is perpendicular to the columns. <meaning> $$e = c - Aw = <e> \qquad A^T e = <zero>$$",
            meaning="In fact it is zero, so the fit is exact." if is_zero(e) else "No other weights make it shorter.",
            e=e,
            zero=product(A.T, e),
        )

    return Work(
        text(
            r"""Find the weights $w$ that minimise $\|c - Aw\|$. Each row of $A$ is an observation, and $A$ is the whole
            design matrix<ones>. $$A = <A> \qquad c = <c>$$""",
            ones=": its column of ones gives the intercept, which is the first weight"
            if has_intercept
            else ", so add no column to it",
            A=A,
            c=c,
        ),
        normal_equation_parts(A, c, mistakes),
        [
            text("At the best $w$, the error $c - Aw$ is perpendicular to every column of $A$."),
            text("Each entry of $A^T A$ is a dot product of two columns, so the matrix is square and symmetric."),
            text("Solve $A^T A w = A^T c$ by elimination. If a variable is free, give it any value."),
        ],
        steps,
    )
