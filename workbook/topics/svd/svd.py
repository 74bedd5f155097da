"""A full singular value decomposition."""

from collections.abc import Iterator, Sequence
from itertools import permutations
from random import Random

from sympy import Expr, Matrix

from workbook.algebra import SVD, eigenspaces, eigenvalues, is_real, product, root, svd, tidy
from workbook.answers import Array, MatrixGiven, Vector
from workbook.model import Givens, Mistake, Part, Work, kind
from workbook.text import Text, counted, math, text
from workbook.topics._normal_equation import PRODUCT_REVERSED
from workbook.topics._steps import eigenspace_step
from workbook.topics.svd._factors import rank_of
from workbook.topics.svd._matrices import neat_svd, rational_svd
from workbook.topics.svd._values import NO_ROOT, NOT_SORTED, SQUARES_ADD_UP, gram_eigenvalue_step, squares
from workbook.topics.svd._vector_parts import vector_parts

NEGATIVE = "A singular value is never negative: a minus sign belongs in U or V."


def draw(rng: Random, rows: int = 2, cols: int = 2, rank: int = 2, rational: bool = False) -> Givens | None:
    found = rational_svd(rng, 3) if rational else neat_svd(rng, rows, cols, rank)
    return None if found is None else {"A": found[0]}


@kind(
    title="Find a full SVD",
    teaches="The eigenvectors of AᵀA give V, the roots of its eigenvalues give Σ, and u = Av/σ gives U.",
    asks=["Find singular values from AᵀA.", "Find the full SVD of a square, tall or wide matrix, of any rank."],
    minutes=12,
    givens={"A": MatrixGiven("any matrix")},
    levels={
        1: [dict(rational=True)],
        2: [
            dict(rows=m, cols=n, rank=r)
            for m, n, r in ((2, 2, 2), (3, 2, 2), (3, 2, 2), (3, 2, 2), (2, 3, 2), (2, 3, 2), (3, 2, 1), (2, 3, 1))
        ],
        3: [dict(rows=3, cols=3, rank=r) for r in (2, 3)],
    },
    draw=draw,
)
def work(A: Matrix) -> Work:
    (m, n), factors = A.shape, svd(A)
    gram, outer = product(A.T, A), product(A, A.T)

    def values_from(AtA: Matrix) -> Matrix:
        # The key is known already. Only a student's own AᵀA needs its eigenvalues found.
        return Matrix(factors.values if AtA is gram else _roots_of_eigenvalues(AtA)[: min(m, n)])

    return Work(
        text(
            r"""Find a full singular value decomposition $A = U \Sigma V^T$: $U$ and $V$ are square with orthonormal
            columns, and the singular values run down the diagonal of $\Sigma$ from largest to smallest. $$A = <A>$$""",
            A=A,
        ),
        [
            Part("AtA", text("Compute $A^T A$."), Array(n, n), gram, [Mistake(*PRODUCT_REVERSED, outer)]),
            Part(
                "singular_values",
                text(r"Give the diagonal of $\Sigma$, largest first and with any zeros."),
                Vector(min(m, n)),
                values_from,
                _value_mistakes(factors.values),
                points=2,
                advice=SQUARES_ADD_UP,
            ),
            *vector_parts(A, factors, gram, outer),
        ],
        [
            text(
                r"""The eigenvalues of $A^T A$ are the squares $\sigma_i^2$, and its unit eigenvectors are the columns
                of $V$."""
            ),
            text(r"For each $\sigma_i > 0$, take $u_i = A v_i / \sigma_i$. That fixes its sign."),
            text("Fill any remaining columns of $U$ with orthonormal solutions of $A^T u = 0$."),
        ],
        lambda AtA: _steps(A, AtA, factors),
    )


def _roots_of_eigenvalues(AtA: Matrix) -> list[Expr]:
    values = eigenvalues(AtA)
    if not all(is_real(root(x)) for x in values):
        raise ArithmeticError("no matrix has this for its AᵀA")
    return [tidy(root(x)) for x in values]


def _value_mistakes(values: list[Expr]) -> list[Mistake]:
    count = len(values)
    orders = list(permutations(values))[1:] if count <= 3 else [tuple(values[::-1])]
    negated = [range(count), *([i] for i in range(count))]
    return [
        Mistake("no-root", NO_ROOT, lambda: Matrix(squares(values))),
        *(Mistake("not-sorted", NOT_SORTED, Matrix(order)) for order in orders),
        *(Mistake("negative-singular-value", NEGATIVE, lambda at=at: _negated(values, at), True) for at in negated),
    ]


def _negated(values: list[Expr], places: Sequence[int]) -> Matrix:
    return Matrix([-x if i in places else x for i, x in enumerate(values)])


def _steps(A: Matrix, AtA: Matrix, factors: SVD) -> Iterator[Text]:
    r = rank_of(factors.values)
    U, V, name, spaces = factors.U, factors.V, math("A^T A"), eigenspaces(AtA)
    yield text("Take dot products of the columns: $$A^T A = <AtA>$$", AtA=AtA)
    yield gram_eigenvalue_step(AtA, [space.value for space in spaces for _ in range(space.multiplicity)], name)
    yield text(
        r"""The singular values are their roots, largest first. $\Sigma$ has the shape of $A$<room>. The rank is
        the number that are not zero, <r>. $$\Sigma = <Sigma>$$""",
        room=text(", so it has room for only the first <m>", m=A.rows) if A.rows < A.cols else "",
        r=r,
        Sigma=factors.Sigma,
    )
    yield from (eigenspace_step(AtA, space.value, space.basis, name) for space in spaces)
    yield text(
        "<gram_schmidt>Divide each vector by its length, with either sign, to get the columns of $$V = <V>$$",
        gram_schmidt="Make the vectors of a repeated eigenvalue perpendicular by Gram–Schmidt. "
        * (len(spaces) < A.cols),
        V=V,
    )
    for i in range(r):
        yield text(
            r"""Column <i> of $V$ decides column <i> of $U$:
            $$u_{<i>} = \frac{A v_{<i>}}{\sigma_{<i>}} = \frac{1}{<value>} <Av> = <u>$$""",
            i=i + 1,
            value=factors.values[i],
            Av=product(A, V[:, i]),
            u=U[:, i],
        )
    if r < A.rows:
        yield text(
            r"""$U$ needs <more>, from the left null space. Solving $A^T u = 0$ gives $<vectors>$<perpendicular>. Divide
            by the length.""",
            more=counted(A.rows - r, "more column"),
            vectors=factors.left[r:],
            perpendicular=", chosen perpendicular to each other" * (A.rows - r > 1),
        )
    yield text(
        r"""So $$U = <U>$$ This means that $A$ sends the perpendicular directions $v_i$ to the perpendicular directions
        $u_i$, stretching each by its $\sigma_i$.""",
        U=U,
    )
    yield text(r"Check: $$U \Sigma V^T = <A> = A$$", A=product(U, factors.Sigma, V.T))
