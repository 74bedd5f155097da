"""Whether a given vector is an eigenvector."""

from collections.abc import Iterator
from random import Random

from sympy import Expr, Matrix

from workbook.algebra import equal, is_zero, product, tidy
from workbook.answers import MatrixGiven, Number, Vector, VectorGiven, YesNo
from workbook.errors import InputError
from workbook.model import Givens, Mistake, Part, Work, kind
from workbook.text import Grid, Text, bracketed, combination, ordinal, text, total
from workbook.topics import _draws
from workbook.topics._rounding import ratio_from_entry
from workbook.topics._steps import LAMBDA


def draw(rng: Random, size: int, may_be_zero: bool = False) -> Givens | None:
    v, j, value = _draws.nonzero(rng, size, 3), rng.randrange(size), rng.randint(-4, 5)
    v[j] = rng.choice((1, -1))
    image = [value * x for x in v]
    if rng.random() < 0.45:  # a near miss, so that one entry is not enough to decide
        image[rng.randrange(size)] += _draws.nonzero(rng, 1, 3)[0]
    rows = [_draws.integers(rng, size, 4 if size == 2 else 3) for _ in v]
    for row, wanted in zip(rows, image, strict=True):
        row[j] += (wanted - _draws.inner(row, v)) * v[j]
    if any(abs(row[j]) > 9 for row in rows):
        return None
    return {"A": Matrix(rows), "v": Matrix([0] * size if may_be_zero and rng.random() < 0.04 else v)}


def leading(v: Matrix) -> int:
    return next(i for i, x in enumerate(v) if not is_zero(x))


def stretch(v: Matrix, image: Matrix) -> Expr | None:
    """The λ with image = λv, if there is exactly one."""
    if is_zero(v):
        return None
    ratio = tidy(image[leading(v)] / v[leading(v)])
    return ratio if equal(image, ratio * v) else None


@kind(
    title="Test a candidate eigenvector",
    teaches="An eigenvector is a vector, not zero, that A sends to a multiple of itself.",
    asks=["Decide whether a vector is an eigenvector, and give its eigenvalue."],
    minutes=2,
    givens={"A": MatrixGiven("a square matrix", square=True), "v": VectorGiven("the vector to test")},
    levels={1: [dict(size=2)], 2: [dict(size=3, may_be_zero=True)], 3: [dict(size=4, may_be_zero=True)]},
    draw=draw,
)
def work(A: Matrix, v: Matrix) -> Work:
    if v.rows != A.rows:
        raise InputError(f"v must have as many entries as A has columns: {A.cols}, not {v.rows}.")
    image, zero = product(A, v), is_zero(v)
    transposed = Mistake(
        "columns-for-rows",
        "Each entry of Av comes from a row of A, not a column.",
        lambda: product(A.T, v),
        incidental=True,
    )
    traps = [Mistake("zero-vector", "Look again at which vector the definition leaves out.", True)] * zero
    if not zero and is_zero(image):
        traps.append(Mistake("zero-eigenvalue-refused", "An eigenvector cannot be zero, but an eigenvalue can.", False))

    def steps(Av: Matrix, eigenvalue: Expr | None) -> Iterator[Text]:
        rows = Grid([[total(tidy(A.row(i).multiply_elementwise(v.T)).flat())] for i in range(A.rows)])
        yield text("Multiply each row of $A$ by $v$, term by term, and add: $$Av = <rows> = <Av>$$", rows=rows, Av=Av)
        if zero:
            yield text(
                r"""The zero vector satisfies $Av = \lambda v$ for every matrix and every $\lambda$, so it says nothing
                about $A$. The definition leaves it out: $v$ is not an eigenvector, and has no eigenvalue."""
            )
            return
        i = leading(v)
        ratio = tidy(Av[i] / v[i])
        yield text(
            r"""If $Av = \lambda v$, the <nth> entries give $<a> = <b>$, so $\lambda = <ratio>$. Try that on the
            whole vector: $$<factor> \cdot <v> = <scaled>$$""",
            nth=ordinal(i),
            a=Av[i],
            b=combination([(v[i], LAMBDA)]),
            ratio=ratio,
            factor=bracketed(ratio),
            v=v,
            scaled=tidy(ratio * v),
        )
        if eigenvalue is None:
            j = next(j for j in range(v.rows) if not equal(Av[j], ratio * v[j]))
            yield text(
                """Its <nth> entry differs from that of $Av$. So $A$ moves $v$ off its own line, and $v$ is not an
                eigenvector.""",
                nth=ordinal(j),
            )
        else:
            yield text(
                "This is $Av$ in every entry, and $v$ is not zero. So $v$ is an eigenvector with eigenvalue $<x>$.",
                x=eigenvalue,
            )

    return Work(
        text(r"Decide whether $v$ is an eigenvector of $A$. $$A = <A> \qquad v = <v>$$", A=A, v=v),
        [
            Part("Av", text("Find $Av$."), Vector(v.rows), image, [transposed]),
            Part(
                "is_eigenvector",
                text("Is $v$ an eigenvector of $A$?"),
                YesNo(),
                lambda Av: stretch(v, Av) is not None,
                traps,
                advice="Ask whether one number times v gives every entry of Av.",
            ),
            Part(
                "eigenvalue",
                text("Give its eigenvalue, or none if it is not an eigenvector."),
                Number(or_none=True),
                lambda Av: stretch(v, Av),
                other_ways=[lambda Av, i=i: ratio_from_entry(Av, v, i) for i in range(v.rows)],
                advice="One number λ must give Av = λv in every entry.",
            ),
        ],
        [
            text("You do not need the characteristic polynomial. Start from the definition."),
            text(r"An eigenvector is a vector $v \ne 0$ with $Av = \lambda v$. One $\lambda$ must fit every entry."),
        ],
        steps,
    )
