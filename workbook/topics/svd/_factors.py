"""An SVD that the question supplies: its givens, how it is shown, and sums of its layers."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random

from sympy import Expr, Matrix, S, zeros

from workbook.algebra import SVD, columns, dot, evaluate, from_columns, is_zero, product, root, tidy
from workbook.answers import MatrixGiven, VectorGiven
from workbook.errors import InputError
from workbook.model import Givens
from workbook.text import Text, bracketed, counted, factored, math, ordinal, text
from workbook.topics._frames import frame_of_size, require_perpendicular, shown_as_unit

DIAGONAL = VectorGiven("the diagonal of Σ, largest first; zeros at the end may be left out", longest=8)
FACTORS = {
    "U": MatrixGiven("the square matrix U; each column is scaled to length 1 for you", square=True),
    "singular_values": DIAGONAL,
    "V": MatrixGiven("the square matrix V, not Vᵀ; each column is scaled to length 1 for you", square=True),
}


def as_givens(factors: SVD) -> Givens:
    return {
        "U": from_columns(factors.left),
        "singular_values": Matrix(factors.values),
        "V": from_columns(factors.right),
    }


def draw_diagonal(rng: Random, count: int, rank: int, largest: int = 9) -> Matrix:
    return Matrix(sorted(rng.sample(range(1, largest + 1), rank), reverse=True) + [0] * (count - rank))


def draw_factors(rng: Random, rows: int, cols: int, rank: int, rational: bool = False) -> Givens | None:
    """Factors for a question that never multiplies them out, so that their product need not be whole."""
    U, V = (Matrix(frame_of_size(rng, size, rational)).T for size in (rows, cols))
    # A symmetric V would hide the difference between V and Vᵀ, and equal factors that between U and V.
    return None if V in (V.T, U) else {"U": U, "singular_values": draw_diagonal(rng, min(rows, cols), rank), "V": V}


def read_diagonal(singular_values: Matrix, rows: int, cols: int) -> list[Expr]:
    """The whole diagonal of Σ."""
    values, count = singular_values.flat(), min(rows, cols)
    if len(values) > count:
        raise InputError(f"A {rows} × {cols} matrix has {counted(count, 'singular value')}, not {len(values)}.")
    if any(evaluate(a) < evaluate(b) for a, b in pairwise([*values, S.Zero])):
        raise InputError("List the singular values from largest to smallest. None can be negative.")
    return [*values, *[S.Zero] * (count - len(values))]


def read_factors(U: Matrix, singular_values: Matrix, V: Matrix) -> SVD:
    require_perpendicular("U", U)
    require_perpendicular("V", V)
    return SVD(columns(U), read_diagonal(singular_values, U.rows, V.rows), columns(V))


def rank_of(values: Sequence[Expr]) -> int:
    return sum(not is_zero(x) for x in values)


def shown(factors: SVD) -> Text:
    return text(
        r"""A matrix has the full SVD $A = U \Sigma V^T$, where
        $$U = <U> \qquad \Sigma = <Sigma> \qquad V^T = <Vt>$$""",
        U=shown_as_unit(from_columns(factors.left)),
        Sigma=factors.Sigma,
        Vt=shown_as_unit(from_columns(factors.right), transposed=True),
    )


def layered(left: Sequence[Matrix], weights: Sequence[Expr], right: Sequence[Matrix]) -> Matrix:
    """The sum of weight · uvᵀ, for as many vectors as there are weights, with each vector scaled to length 1."""
    count = len(weights)
    if not count:
        return zeros(len(left[0]), len(right[0]))
    middle = Matrix.diag(
        *(tidy(x * root(1 / (dot(u, u) * dot(v, v)))) for x, u, v in zip(weights, left, right, strict=False))
    )
    return product(from_columns(left[:count]), middle, from_columns(right[:count]).T)


def layer_steps(name: str, left: Sequence[Matrix], weights: Sequence[Expr], right: Sequence[Matrix]) -> Iterator[Text]:
    """Each term of `layered`, multiplied out. `name` is the template for a term, with `<i>` for its number."""
    for i, (weight, u, v) in enumerate(zip(weights, left, right, strict=False), 1):
        yield text(
            r"The <nth> layer is $$<name> = <weight><u><v> \qquad = <layer>$$",
            nth=ordinal(i - 1),
            name=math(name, i=i),
            weight=() if weight == 1 else bracketed(weight),
            u=shown_as_unit(u),
            v=shown_as_unit(v, transposed=True),
            layer=factored(layered([u], [weight], [v])),
        )
