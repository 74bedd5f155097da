"""The RMS error of given weights, or of the best fit."""

from collections.abc import Iterator
from math import isqrt
from random import Random

from sympy import Expr, Matrix

from workbook.algebra import dot, is_zero, least_squares, mean, norm, product, rank, root, tidy
from workbook.algebra import rms as rms_of
from workbook.answers import Number, Vector, VectorGiven
from workbook.model import Condition, Givens, Mistake, Part, Work, kind
from workbook.text import Text, sum_of_squares, text, with_decimal
from workbook.topics import _draws
from workbook.topics._normal_equation import DATA, normal_equation_steps, require_one_each


def draw(rng: Random, rows: int, best: bool, degree: int = 1, whole: bool = False) -> Givens | None:
    if best:
        A = _draws.design(rng, rows, degree)
        c = _draws.observations(rng, A)
        return None if c is None else {"A": A, "c": c}
    e = _draws.integers(rng, rows, 5)
    square = rows * _draws.inner(e, e)
    if whole and isqrt(square) ** 2 != square:
        return None
    A, w = _draws.design(rng, rows, degree), Matrix(_draws.nonzero(rng, degree + 1, 4))
    return {"A": A, "c": A * w + Matrix(e), "w": w}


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

    def steps(e: Matrix, rms: Expr) -> Iterator[Text]:
        if w is None:
            yield from normal_equation_steps(product(A.T, A), product(A.T, c), used)
        yield text(
            "Subtract the predictions from the observations: $$e = c - Aw = <c> - <p> = <e>$$",
            c=c,
            p=product(A, used),
            e=e,
        )
        yield text(r"Square and add: $$\|e\|^2 = <squares> = <sum>$$", squares=sum_of_squares(e), sum=dot(e, e))
        yield text(
            r"""Take the mean over the <m> observations, and then the root:
            $$\text{RMS} = \sqrt{\frac{<sum>}{<m>}} = <rms>$$ <meaning>""",
            m=m,
            sum=dot(e, e),
            rms=with_decimal(rms),
            meaning="The model fits exactly." if is_zero(e) else "A typical prediction is off by about that much.",
        )
        sizes = sorted(tidy(abs(x)) for x in e)
        yield text(
            "Check: an RMS lies between the smallest and the largest size of an error, here $<low>$ and $<high>$.",
            low=sizes[0],
            high=sizes[-1],
        )

    fit_part = Part(
        "weights",
        text("Find the least-squares weights $w$. If there are many, give any."),
        Vector(A.cols),
        used,
        conditions=[
            Condition(lambda v: v.solves(product(A.T, A), product(A.T, c)), "These weights do not satisfy AᵀAw = Aᵀc.")
        ]
        * (w is None and rank(A) < A.cols),
        points=2,
        advice="The best weights satisfy AᵀAw = Aᵀc.",
    )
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
            *[fit_part] * (w is None),
            Part(
                "e",
                text("Find the error vector $e$."),
                Vector(m),
                (lambda weights: error(weights)) if w is None else error(w),
                [
                    Mistake("error-reversed", "This is Aw − c; the error here is c − Aw.", lambda: -error(used)),
                    Mistake(
                        "predictions-for-error",
                        "These are the predictions Aw: subtract them from c.",
                        lambda: product(A, used),
                    ),
                ],
                points=2,
            ),
            Part(
                "rms",
                text("Find the RMS error."),
                Number(),
                lambda e: rms_of(e),
                [
                    Mistake(
                        "no-root",
                        "This is the mean of the squares; the RMS is its square root.",
                        lambda e: tidy(dot(e, e) / m),
                    ),
                    Mistake(
                        "norm-for-rms", "This is the length of e, which must still be divided by √m.", lambda e: norm(e)
                    ),
                    Mistake("norm-over-m", "Divide the length of e by √m, not by m.", lambda e: tidy(norm(e) / m)),
                    Mistake(
                        "wrong-divisor",
                        "An RMS divides by m; m − 1 belongs to the sample deviation.",
                        lambda e: tidy(root(dot(e, e) / (m - 1))),
                    ),
                    Mistake(
                        "mean-absolute-error",
                        "This is the mean of the errors' sizes: square them first, and take the root last.",
                        lambda e: mean(e.applyfunc(abs)),
                    ),
                    Mistake(
                        "rms-of-data", "This is the RMS of the observations c, not of the errors.", lambda: rms_of(c)
                    ),
                    Mistake(
                        "sum-of-squares",
                        "This is the sum of the squares: take their mean, and then the root.",
                        lambda e: dot(e, e),
                    ),
                ],
                points=2,
            ),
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
