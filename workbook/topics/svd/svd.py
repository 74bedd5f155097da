"""A full singular value decomposition."""

from collections.abc import Iterator
from itertools import permutations
from random import Random

from sympy import Expr, Matrix, S

from workbook.algebra import (
    SVD,
    eigenspace,
    eigenspaces,
    eigenvalues,
    is_real,
    is_zero,
    product,
    root,
    svd,
    tidy,
    workable,
)
from workbook.answers import Array, MatrixGiven, Measured, Vector
from workbook.model import Condition, Givens, Mistake, Part, Repair, Work, kind
from workbook.text import Text, counted, math, text
from workbook.topics._steps import eigenspace_step, eigenvalue_step
from workbook.topics.svd._matrices import with_neat_svd, with_rational_svd


def draw(rng: Random, rows: int = 2, cols: int = 2, rank: int = 2, rational: bool = False) -> Givens | None:
    A = with_rational_svd(rng) if rational else with_neat_svd(rng, rows, cols, rank)
    return None if A is None else {"A": A}


def belongs(v: Measured, gram: Matrix, values: Matrix) -> bool:
    """Whether a column of U or V is an eigenvector of AAᵀ or AᵀA, for the singular value in its place."""
    return v.lies_in(eigenspace(gram, values[v.index] ** 2 if v.index < len(values) else S.Zero))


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
    U, V, gram, outer = factors.U, factors.V, product(A.T, A), product(A, A.T)
    r = sum(not is_zero(value) for value in factors.values)

    def values_from(AtA: Matrix) -> Matrix:
        return Matrix(factors.values if AtA is gram else roots_of_eigenvalues(AtA)[: min(m, n)])

    def signs_agree(v: Measured, typed_U: Measured) -> bool:
        # UVᵀ over the first r columns carries each v to its u, however small its singular value is.
        return v.index >= r or v.mapped_by(workable(U[:, :r]) * workable(V[:, :r]).T).agrees(typed_U.column(v.index))

    orthonormal = Condition(
        Measured.is_orthonormal, "The columns must be perpendicular to each other, and each of length 1."
    )
    left = [
        Condition(
            lambda u, singular_values: belongs(u, outer, singular_values),
            "Your {nth} column is not a left singular vector for the singular value in that place.",
            each_column=True,
        ),
        orthonormal,
    ]
    right = [
        Condition(
            lambda v, AtA, singular_values: belongs(v, AtA, singular_values),
            "Your {nth} column is not an eigenvector of AᵀA for the singular value in that place.",
            each_column=True,
        ),
        orthonormal,
    ]
    signs = Condition(
        signs_agree,
        "Your U and V do not go together in their {nth} columns: Av must be σu, so choose v and let it decide u, "
        "sign and all.",
        each_column=True,
        pair="U",
        mistake="signs-chosen-separately",
    )
    swapped = "U and V are swapped: V holds the eigenvectors of AᵀA, and U those of AAᵀ."
    key = Matrix(factors.values)
    negative = "A singular value is never negative: a minus sign belongs in U or V."

    return Work(
        text(
            r"""Find a full singular value decomposition $A = U \Sigma V^T$: $U$ and $V$ are square with orthonormal
            columns, and the singular values run down the diagonal of $\Sigma$ from largest to smallest. $$A = <A>$$""",
            A=A,
        ),
        [
            Part(
                "AtA",
                text("Compute $A^T A$."),
                Array(n, n),
                gram,
                [
                    Mistake(
                        "product-reversed", "This is AAᵀ; the entries of AᵀA are dot products of the columns.", outer
                    )
                ],
            ),
            Part(
                "singular_values",
                text("Give the diagonal of $\\Sigma$, largest first and with any zeros."),
                Vector(min(m, n)),
                values_from,
                [
                    Mistake(
                        "no-root",
                        "These are the eigenvalues of AᵀA; the singular values are their square roots.",
                        lambda: tidy(key.applyfunc(lambda x: x**2)),
                    ),
                    *[
                        Mistake("not-sorted", "List the singular values from largest to smallest.", key[list(order), :])
                        for order in other_orders(len(key))
                    ],
                    *[
                        Mistake(
                            "negative-singular-value", negative, lambda signs=signs: Matrix.diag(*signs) * key, True
                        )
                        for signs in sign_changes(len(key))
                    ],
                ],
                points=2,
                advice="Their squares add up to the sum of the squares of all the entries of A.",
            ),
            Part(
                "U",
                text("Give $U$. It is easiest to find $V$ first."),
                Array(m, m),
                U,
                [
                    Repair("u-and-v-swapped", swapped, conditions=right),
                    Repair(
                        "transposed",
                        "Your singular vectors are in the rows of U, and they belong in its columns.",
                        lambda U: U.T,
                        incidental=True,
                    ),
                ],
                conditions=left,
                points=3,
            ),
            Part(
                "V",
                text("Give $V$ itself, not $V^T$, to go with your $U$."),
                Array(n, n),
                V,
                [
                    Repair("transposed", "This is Vᵀ: the right singular vectors are the columns of V.", lambda V: V.T),
                    *[Repair("u-and-v-swapped", swapped, conditions=left, incidental=True)] * (outer != gram),
                ],
                conditions=[*right, signs],
                points=2,
            ),
        ],
        [
            text(
                r"""The eigenvalues of $A^T A$ are the squares $\sigma_i^2$, and its unit eigenvectors are the columns
                of $V$."""
            ),
            text(r"For each $\sigma_i > 0$, take $u_i = A v_i / \sigma_i$. That fixes its sign."),
            text("Fill any remaining columns of $U$ with orthonormal solutions of $A^T u = 0$."),
        ],
        lambda AtA: _steps(A, AtA, factors, r),
    )


def roots_of_eigenvalues(AtA: Matrix) -> list[Expr]:
    values = eigenvalues(AtA)
    if not all(is_real(root(x)) for x in values):
        raise ArithmeticError("no matrix has this for its AᵀA")
    return [tidy(root(x)) for x in values]


def other_orders(count: int) -> list[tuple[int, ...]]:
    return list(permutations(range(count)))[1:] if count <= 3 else [tuple(range(count))[::-1]]


def sign_changes(count: int) -> list[list[int]]:
    return [[-1] * count, *([-1 if i == j else 1 for i in range(count)] for j in range(count))]


def _steps(A: Matrix, AtA: Matrix, factors: SVD, r: int) -> Iterator[Text]:
    U, V, name, spaces = factors.U, factors.V, math("A^T A"), eigenspaces(AtA)
    yield text("Take dot products of the columns: $$A^T A = <AtA>$$", AtA=AtA)
    yield eigenvalue_step(AtA, [space.value for space in spaces for _ in range(space.multiplicity)], name)
    yield text(
        r"""The singular values are their roots, largest first. $\Sigma$ has the shape of $A$, and the rank is the
        number that are not zero, <r>. $$\Sigma = <Sigma>$$""",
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
    yield text(r"So $$U = <U>$$ Check: $$U \Sigma V^T = <A> = A$$", U=U, A=product(U, factors.Sigma, V.T))
