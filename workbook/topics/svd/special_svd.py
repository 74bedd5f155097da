"""SVDs that can be seen without AᵀA: of a matrix of rank 1, a symmetric one, and an orthogonal one."""

from collections.abc import Callable, Iterator
from random import Random

from sympy import Expr, Matrix, eye

from workbook import algebra
from workbook.algebra import dot, eigenspace, eigenvalues, equal, norm, product, tidy, unit, whole
from workbook.answers import Choices, MatrixGiven, Measured, Vector
from workbook.errors import InputError
from workbook.model import Condition, Givens, Mistake, Part, Work, kind
from workbook.text import Text, bracketed, factored, math, text
from workbook.topics import _draws
from workbook.topics._frames import frame_of_size, shown_as_unit
from workbook.topics._options import arranged, order_given, shuffled
from workbook.topics._steps import eigenspace_step, eigenvalue_step
from workbook.topics.svd._values import singular_values_part, squares_check

SORTS = {
    "rank-one": "It has rank 1.",
    "symmetric": "It is symmetric.",
    "orthogonal": "It is an orthogonal matrix, or a multiple of one.",
}


def draw(rng: Random, sort: str, rows: int, cols: int, rational: bool = False) -> Givens | None:
    left, right = ([Matrix(v) for v in frame_of_size(rng, size, rational)] for size in (rows, cols))
    a, b = _draws.nonzero(rng, 2, 3)
    if sort == "rank-one":
        A = abs(a) * left[0] * right[0].T
    elif sort == "orthogonal":
        lengths = [norm(v) for v in left]
        A = Matrix.hstack(*left) * (a if not rational or rng.random() < 0.5 else 1 / lengths[0])
        if len(set(lengths)) > 1:
            return None
    elif rows == 2:  # the shift makes one eigenvalue negative, which is where σ and λ differ
        shift = rng.randrange(1, left[0].dot(left[0]) * abs(a))
        A = (abs(a) * left[0] * left[0].T - shift * eye(2)) * rng.choice((-1, 1))
    else:  # singular, so that the cubic factors at sight
        A = abs(a) * left[0] * left[0].T - abs(b) * left[1] * left[1].T
    return {"A": A, "order": shuffled(rng, SORTS)} if _draws.largest(A) <= (32 if rational else 12) else None


@kind(
    title="An SVD at sight",
    teaches="A matrix that has rank 1, is symmetric or is orthogonal shows its singular values without AᵀA.",
    asks=["Find the singular values and first singular vectors of a rank-1, symmetric or orthogonal matrix."],
    minutes=5,
    givens={
        "A": MatrixGiven("a matrix that has rank 1, is symmetric, or is a multiple of an orthogonal one"),
        "order": order_given(SORTS),
    },
    levels={
        1: [dict(sort=sort, rows=2, cols=2, rational=True) for sort in SORTS],
        2: [
            *(dict(sort="rank-one", rows=m, cols=5 - m) for m in (2, 3)),
            *[dict(sort="symmetric", rows=2, cols=2)] * 2,
            dict(sort="orthogonal", rows=2, cols=2),
            dict(sort="orthogonal", rows=3, cols=3, rational=True),
        ],
        3: [
            dict(sort=x, rows=m, cols=n) for x, m, n in (("rank-one", 4, 3), ("symmetric", 3, 3), ("orthogonal", 4, 4))
        ],
    },
    draw=draw,
)
def work(A: Matrix, order: tuple[str, ...]) -> Work:
    gram, r = product(A.T, A), algebra.rank(A)
    holds = {
        "rank-one": r == 1,
        "symmetric": equal(A, A.T),
        "orthogonal": A.is_square and equal(gram, gram[0] * eye(A.cols)),
    }
    if not r or not any(holds.values()):
        raise InputError(
            "A must have rank 1, or be symmetric or a multiple of an orthogonal matrix, and not be zero. Use the "
            "kind svd."
        )
    values = algebra.singular_values(A)
    square = tidy(values[0] ** 2)
    top = eigenspace(gram, square)
    # Where λ and -λ tie, only an eigenvector of A itself would suit the working that is shown.
    signed = sorted(eigenvalues(A), key=lambda x: -abs(algebra.evaluate(x))) if holds["symmetric"] else []
    direction = eigenspace(A, signed[0])[0] if signed and not holds["orthogonal"] else top[0]
    negative = Mistake(
        "negative-singular-value",
        "These are the eigenvalues; a singular value is never negative.",
        Matrix(signed),
        True,
    )

    def steps() -> Iterator[Text]:
        yield text("Look at $A$ before computing. <facts>", facts=" ".join(SORTS[x] for x in SORTS if holds[x]))
        if holds["rank-one"]:
            yield _rank_one_step(A, direction, values[0])
        elif holds["orthogonal"]:
            yield _orthogonal_step(gram, values[0])
        else:
            yield from _symmetric_steps(A, signed, values)
        yield text(
            r"""Scale $v_1$ to length 1, with either sign. It then decides $u_1$:
            $$v_1 = <v> \qquad u_1 = \frac{A v_1}{\sigma_1} = <u>$$""",
            v=shown_as_unit(direction),
            u=shown_as_unit(whole(product(A, direction))),
        )
        yield squares_check(A, values)

    return Work(
        text(r"Look for a short way to an SVD $A = U \Sigma V^T$ of this matrix. $$A = <A>$$", A=factored(A)),
        [
            Part(
                "sort",
                text("What is special about $A$?"),
                Choices(arranged(SORTS, order)),
                [x for x in SORTS if holds[x]],
            ),
            singular_values_part(values, *[negative] * bool(signed)),
            *_first_vector_parts(A, top, direction),
        ],
        [
            text("Are the columns multiples of each other? Are they perpendicular and equally long? Is $A^T = A$?"),
            text(
                r"$\sigma_1$ is the most that $A$ stretches a unit vector, and $v_1$ is one that it stretches so much."
            ),
            text(r"Once you have $v_1$, take $u_1 = A v_1 / \sigma_1$."),
        ],
        steps,
    )


def _first_vector_parts(A: Matrix, top: list[Matrix], direction: Matrix) -> list[Part]:
    """v₁ and u₁. `top` spans the directions that A stretches the most, and the key takes `direction` among them."""
    images, not_unit = [product(A, v) for v in top], "A singular vector has length 1."

    def or_worked(holds: Callable[[Measured], bool], failure: str) -> Condition:
        """Av₁/σ₁ passes too, though it is a little off when the student's v₁ and σ₁ are rounded."""
        return Condition(
            lambda u, v1, singular_values: holds(u) or u.agrees(product(A, v1) / singular_values[0]), failure
        )

    right = [
        Condition(Measured.is_orthonormal, not_unit),
        Condition(lambda v: v.lies_in(top), "This is not a direction that A stretches the most."),
    ]
    left = [
        or_worked(Measured.is_orthonormal, not_unit),
        or_worked(lambda u: u.lies_in(images), "This is not a left singular vector for the largest σ."),
        Condition(
            lambda u, v, singular_values: v.mapped_by(A / singular_values[0]).agrees(u),
            "Your u₁ does not go with your v₁: Av₁ must be σ₁u₁, sign and all.",
            pair="v1",
            mistake="signs-chosen-separately",
        ),
    ]
    return [
        Part("v1", text("Give a first column $v_1$ of $V$."), Vector(A.cols), unit(direction), conditions=right),
        Part(
            "u1",
            text("Give the first column $u_1$ of $U$, to go with your $v_1$."),
            Vector(A.rows),
            unit(product(A, direction)),
            conditions=left,
        ),
    ]


def _rank_one_step(A: Matrix, b: Matrix, value: Expr) -> Text:
    a = tidy(product(A, b) / dot(b, b))
    return text(
        r"""Every row is a multiple of one row $b^T$, so $$A = a b^T = <a> <b>$$ This is already one layer
        $\sigma_1 u_1 v_1^T$, with $v_1$ along $b$ and $\sigma_1 = \|a\| \|b\| = <first> \cdot <second> = <value>$. Any
        other singular value is 0.""",
        a=a,
        b=b.T,
        first=bracketed(norm(a)),
        second=bracketed(norm(b)),
        value=value,
    )


def _orthogonal_step(gram: Matrix, value: Expr) -> Text:
    return text(
        """The columns are perpendicular, and each has length $<value>$: $$A^T A = <gram>$$ So $A$ stretches every
        vector equally. Every singular value is $<value>$, and any direction will do for $v_1$.""",
        gram=gram,
        value=value,
    )


def _symmetric_steps(A: Matrix, signed: list[Expr], values: list[Expr]) -> Iterator[Text]:
    yield eigenvalue_step(A, signed, math("A"))
    yield text(
        r"""Since $A^T A = A^2$, the singular values are the sizes of these: $\sigma = <values>$. The eigenvector for
        $\lambda = <first>$ gives $v_1$. A negative eigenvalue passes its sign to $u$.""",
        values=values,
        first=signed[0],
    )
    yield eigenspace_step(A, signed[0], eigenspace(A, signed[0]), math("A"))
