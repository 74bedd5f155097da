"""The RMS error of given weights, or of the best fit."""

from collections.abc import Iterator
from random import Random

from sympy import Matrix

from workbook.algebra import is_zero, least_squares, product, rank, tidy
from workbook.algebra import rms as rms_of
from workbook.answers import Vector, VectorGiven
from workbook.model import Condition, Givens, Mistake, Part, Work, kind
from workbook.text import Text, text
from workbook.topics import _draws, _scores
from workbook.topics._normal_equation import DATA, normal_equation_steps, require_one_each


def draw(rng: Random, rows: int, best: bool, degree: int = 1, whole: bool = False) -> Givens | None:
    A = _draws.design(rng, rows, degree)
    e = _draws.residual(rng, A) if best else Matrix(_scores.draw_errors(rng, rows, 5, whole))
    # Errors of one size have the same RMS as their mean size, which would let that mistake pass.
    if e is None or len(set(map(abs, e.flat()))) == 1:
        return None
    w = Matrix(_draws.nonzero(rng, degree + 1, 4))
    c = A * w + e
    return None if best and _draws.largest(c) > 20 else {"A": A, "c": c, "w": None if best else w}


@kind(
    title="RMS error of a linear model",
    teaches="The RMS error ‖e‖/√m is the size of a typical error, in the units of the data.",
    asks=["Find the RMS error of given weights.", "Find the RMS error of the best fit."],
    minutes=6,
    givens=DATA | {"w": VectorGiven("the weights; leave them out for the best fit", default=None)},
    levels={
        1: [dict(rows=4, best=False, whole=True)],
        2: [dict(rows=rows, best=best) for rows in (4, 5) for best in (False, True)],
        3: [dict(rows=6, best=False, degree=2), dict(rows=6, best=True), dict(rows=5, best=True, degree=2)],
    },
    draw=draw,
)
def work(A: Matrix, c: Matrix, w: Matrix | None) -> Work:
    m = A.rows
    require_one_each("c", c, m, "row")
    if w is not None:
        require_one_each("w", w, A.cols, "column")
    used = least_squares(A, c) if w is None else w

    def error(weights: Matrix) -> Matrix:
        return tidy(c - product(A, weights))

    def steps(e: Matrix) -> Iterator[Text]:
        if w is None:
            yield from normal_equation_steps(product(A.T, A), product(A.T, c), used)
        yield text(
            "Subtract the predictions from the observations: $$e = c - Aw = <c> - <p> = <e>$$",
            c=c,
            p=product(A, used),
            e=e,
        )
        yield text(
            "Square and add, divide by the number of errors, and take the root: <working> <meaning>",
            working=_scores.rms_working(e),
            meaning="The model fits exactly." if is_zero(e) else "A typical prediction is off by about that much.",
        )
        yield _scores.rms_check(e)

    slips = [
        Mistake("error-reversed", "This is Aw − c; the error here is c − Aw.", lambda: -error(used)),
        Mistake(
            "predictions-for-error", "These are the predictions Aw: subtract them from c.", lambda: product(A, used)
        ),
    ]
    of_data = Mistake("rms-of-data", "This is the RMS of the observations c, not of the errors.", lambda: rms_of(c))
    return Work(
        text(
            r"""A model predicts the $m = <m>$ observations $c$ by $Aw$<which>. Find its RMS error $\|e\|/\sqrt{m}$,
            where $e = c - Aw$. <givens>""",
            m=m,
            which=", with the least-squares weights" if w is None else ", with the weights given",
            givens=text(
                r"$$A = <A> \qquad c = <c>$$" if w is None else r"$$A = <A> \qquad c = <c> \qquad w = <w>$$",
                A=A,
                c=c,
                w=w,
            ),
        ),
        [
            *([_weights_part(A, c, used)] if w is None else []),
            Part("e", text("Find the error vector $e$."), Vector(m), error if w is None else error(w), slips, points=2),
            _scores.rms_part("rms", text("Find the RMS error."), lambda e: [e], [of_data]),
        ],
        [
            text("The best weights solve $A^T A w = A^T c$.")
            if w is None
            else text("The predictions are $Aw$, one for each row."),
            text("Subtract each prediction from its observation."),
            text("Read the name backwards: square, then mean, then root."),
        ],
        steps,
    )


def _weights_part(A: Matrix, c: Matrix, shortest: Matrix) -> Part:
    any_solution = Condition(
        lambda w: w.solves(product(A.T, A), product(A.T, c)), "These weights do not satisfy AᵀAw = Aᵀc."
    )
    return Part(
        "weights",
        text("Find the least-squares weights $w$. If there are many, give any."),
        Vector(A.cols),
        shortest,
        conditions=[any_solution] if rank(A) < A.cols else [],
        points=2,
        advice="The best weights satisfy AᵀAw = Aᵀc.",
    )
