"""Testing a claimed SVD, which may have one flaw."""

from collections.abc import Iterator
from itertools import pairwise
from random import Random

from sympy import Expr, Matrix, eye

from workbook import algebra
from workbook.algebra import SVD, columns, equal, evaluate, from_columns, is_rational, is_zero, norm, product
from workbook.answers import Array, Choices, MatrixGiven, YesNo
from workbook.errors import InputError
from workbook.model import Givens, Mistake, Part, Work, kind
from workbook.text import Text, math, text
from workbook.topics._frames import require_unrounded, unit_columns
from workbook.topics._options import arranged, order_given, shuffled
from workbook.topics.svd._matrices import matrix_and_svd
from workbook.topics.svd._values import squares

FAULTS = {
    "u": text("The columns of $U$ are not orthonormal."),
    "v": text("The columns of $V$ are not orthonormal."),
    "negative": text(r"An entry of $\Sigma$ is negative."),
    "unsorted": text(r"Signs aside, the diagonal of $\Sigma$ does not run from largest to smallest."),
    "product": text(r"The product $U \Sigma V^T$ is not $A$."),
}
FLAWS = ("negative", "unsorted", "sign", "squared", "transposed", "long-u", "long-v", "slanted")
SHARE_FLAWLESS = 0.36


def _with_flaw(rng: Random, A: Matrix, factors: SVD, flaw: str) -> tuple[Matrix, list[Expr], Matrix] | None:
    """U, the diagonal of Σ, and V. Each flaw breaks one requirement, and keeps all the others."""
    left, values, right = (list(x) for x in factors)
    i = rng.randrange(2)
    # These two flaws change the product, which must stay small and free of roots.
    if flaw == "squared" and not (is_rational(Matrix(values)) and values[0] <= 10):
        return None
    if flaw == "transposed" and len({v.dot(v) for v in right}) > 1:
        return None
    if flaw in ("negative", "sign"):
        left[i] = -left[i]
        values[i] *= -1 if flaw == "negative" else 1
    elif flaw == "unsorted":
        for side in (left, values, right):
            side[:2] = side[1::-1]
    elif flaw == "squared":
        values = squares(values)
    elif flaw == "slanted":  # the columns of A itself, scaled to length 1, pass every test but perpendicularity
        if A.rows < A.cols or (A.T * A).is_diagonal():
            return None
        order = sorted(range(A.cols), key=lambda j: -A[:, j].dot(A[:, j]))
        left[: A.cols], right = columns(A[:, order]), columns(eye(A.cols)[:, order])
        values = [norm(a) for a in left[: A.cols]]
    U, V = unit_columns(from_columns(left)), unit_columns(from_columns(right))
    if flaw.startswith("long"):  # the last singular value shrinks to make up for it, and so stays last
        (U if flaw == "long-u" else V)[:, len(values) - 1] *= 2
        values[-1] /= 2
    if flaw == "transposed" and V == V.T:
        return None
    return U, values, V.T if flaw == "transposed" else V


def draw(rng: Random, rows: int, cols: int, rational: bool = False) -> Givens | None:
    found = matrix_and_svd(rng, rows, cols, min(rows, cols), rational)
    flaw = "" if rng.random() < SHARE_FLAWLESS else rng.choice(FLAWS)
    claimed = None if found is None else _with_flaw(rng, *found, flaw)
    if found is None or claimed is None:
        return None
    U, values, V = claimed
    Sigma = Matrix.diag(*values, rows=rows, cols=cols)
    return {"A": found[0], "U": U, "Sigma": Sigma, "V": V, "order": shuffled(rng, FAULTS)}


@kind(
    title="Is this an SVD?",
    teaches="An SVD needs orthonormal U and V, a sorted diagonal that is never negative, and the right product.",
    asks=["Decide whether three given factors are an SVD of a matrix, and find the flaw if they are not."],
    minutes=6,
    givens={
        "A": MatrixGiven("any matrix"),
        "U": MatrixGiven("the claimed U, exactly as it stands", square=True),
        "Sigma": MatrixGiven("the claimed Σ, a diagonal matrix with the shape of A"),
        "V": MatrixGiven("the claimed V, not Vᵀ, exactly as it stands", square=True),
        "order": order_given(FAULTS),
    },
    levels={
        1: [dict(rows=2, cols=2, rational=True)],
        2: [dict(rows=m, cols=n) for m, n in ((2, 2), (3, 2), (2, 3))],
        3: [dict(rows=3, cols=3)],
    },
    draw=draw,
)
def work(A: Matrix, U: Matrix, Sigma: Matrix, V: Matrix, order: tuple[str, ...]) -> Work:
    m, n = A.shape
    if (U.rows, Sigma.shape, V.rows) != (m, (m, n), n):
        raise InputError(f"A full SVD of this A has U {m} × {m}, Sigma {m} × {n} and V {n} × {n}, so this is not one.")
    diagonal = [Sigma[i, i] for i in range(min(m, n))]
    if not equal(Sigma, Matrix.diag(*diagonal, rows=m, cols=n)):
        raise InputError("Sigma has an entry off its diagonal that is not 0, so this is not an SVD.")
    multiplied, grams = product(U, Sigma, V.T), {"u": product(U.T, U), "v": product(V.T, V)}
    fails = _failures(A, multiplied, diagonal, grams)
    faults = [name for name in FAULTS if fails[name]]
    if faults == ["product"]:
        for claimed, value in zip(diagonal, algebra.singular_values(A), strict=True):
            require_unrounded("Sigma", Matrix([claimed]), Matrix([value]))
    one_test = Mistake("one-test-only", "The right product is not enough: test each factor too.", True)

    def steps() -> Iterator[Text]:
        yield text(
            r"""Scale the columns of $U$ by the diagonal, then multiply by $V^T$:
            $$U \Sigma = <US> \qquad U \Sigma V^T = <M>$$ This <verdict> $A$.""",
            US=product(U, Sigma),
            M=multiplied,
            verdict="is not" if fails["product"] else "is",
        )
        for name, gram in grams.items():
            yield text(
                "Take dot products of the columns of $<Q>$: $$<Q>^T <Q> = <gram>$$ So they <verdict> orthonormal.",
                Q=math(name.upper()),
                gram=gram,
                verdict="are not" if fails[name] else "are",
            )
        yield text(
            r"The diagonal of $\Sigma$ is $<diagonal>$. It has <negative> negative entry, and its sizes <sorted>.",
            diagonal=diagonal,
            negative="a" if fails["negative"] else "no",
            sorted="are out of order" if fails["unsorted"] else "run from largest to smallest",
        )
        yield text(
            "<verdict> Check against the roots of the eigenvalues of $A^T A$: the singular values are $<values>$.",
            verdict="One failed test is enough, so this is not an SVD."
            if faults
            else "Every test passes, so this is an SVD.",
            values=algebra.singular_values(A),
        )

    return Work(
        text(
            r"""Every number here is exact. A classmate says that $U \Sigma V^T$ is a full SVD of $A$, with the singular
            values from largest to smallest. $$A = <A> \qquad U = <U> \qquad \Sigma = <Sigma> \qquad V^T = <Vt>$$""",
            A=A,
            U=U,
            Sigma=Sigma,
            Vt=V.T,
        ),
        [
            Part(
                "product",
                text(r"Compute $U \Sigma V^T$."),
                Array(m, n),
                multiplied,
                [Mistake("transposed", "You used V, not the Vᵀ that is shown.", lambda: product(U, Sigma, V), True)],
                points=2,
            ),
            Part(
                "is_svd",
                text("Is the classmate right?"),
                YesNo(),
                not faults,
                [one_test] * bool(faults and not fails["product"]),
            ),
            Part("faults", text("What, if anything, is wrong?"), Choices(arranged(FAULTS, order)), faults, points=2),
        ],
        [
            text(r"There are four things to test: $U$, $V$, the diagonal of $\Sigma$, and the product."),
            text("Columns are orthonormal when each has length 1 and each pair has dot product 0."),
        ],
        steps,
    )


def _failures(A: Matrix, multiplied: Matrix, diagonal: list[Expr], grams: dict[str, Matrix]) -> dict[str, bool]:
    """Whether each of FAULTS is there. `grams` holds UᵀU and VᵀV."""
    for name, gram in grams.items():
        require_unrounded(name.upper(), gram, eye(gram.rows))
    return {name: not equal(gram, eye(gram.rows)) for name, gram in grams.items()} | {
        "negative": any(evaluate(x) < 0 for x in diagonal),
        "unsorted": any(
            abs(evaluate(a)) < abs(evaluate(b)) and not is_zero(a**2 - b**2) for a, b in pairwise(diagonal)
        ),
        "product": not equal(multiplied, A),
    }
