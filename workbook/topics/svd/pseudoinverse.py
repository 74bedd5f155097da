"""The pseudoinverse from an SVD, and the least-squares weights that it gives."""

from collections.abc import Iterator
from random import Random

from sympy import Matrix

from workbook.algebra import dot, is_zero, product, tidy
from workbook.answers import Array, Choice, Vector, VectorGiven
from workbook.model import Givens, Mistake, Part, Work, kind
from workbook.text import Text, factored, text
from workbook.topics import _draws
from workbook.topics._normal_equation import require_one_each
from workbook.topics._options import arranged, order_given, shuffled
from workbook.topics.svd import _factors
from workbook.topics.svd._matrices import neat_svd

MEANINGS = {
    "exact-only": text("$Aw = c$, and no other weights do as well."),
    "exact-shortest": text("$Aw = c$, and some longer weights do just as well."),
    "closest-only": text(r"$Aw \ne c$, and no other weights do as well."),
    "closest-shortest": text(r"$Aw \ne c$, and some longer weights do just as well."),
}


def draw(rng: Random, rows: int, cols: int, rank: int, rational: bool = False) -> Givens | None:
    if rational:
        givens = _factors.draw_factors(rng, rows, cols, rank, True)
    else:
        found = neat_svd(rng, rows, cols, rank)
        givens = None if found is None else _factors.as_givens(found[1])
    if givens is None:
        return None
    c = givens["U"][:, :rank] * Matrix(_draws.nonzero(rng, rank, 3))
    if rank < rows and rng.random() < 0.6:
        c += givens["U"][:, rank] * _draws.nonzero(rng, 1, 2)[0]
    return givens | {"c": c, "order": shuffled(rng, MEANINGS)}


@kind(
    title="The pseudoinverse",
    teaches="A⁺ = VΣ⁺Uᵀ undoes what can be undone, so A⁺c is the shortest least-squares solution.",
    asks=["Find the pseudoinverse from an SVD, and use it to solve a least-squares problem."],
    minutes=8,
    extension=True,
    givens={
        **_factors.FACTORS,
        "c": VectorGiven("the vector to fit, with an entry for each row of U"),
        "order": order_given(MEANINGS),
    },
    levels={
        1: [dict(rows=2, cols=2, rank=1, rational=True)],
        2: [dict(rows=m, cols=n, rank=r) for m, n, r in ((3, 2, 2), (2, 3, 2), (3, 2, 1), (2, 3, 1))],
        3: [dict(rows=3, cols=3, rank=2)],
    },
    draw=draw,
)
def work(U: Matrix, singular_values: Matrix, V: Matrix, c: Matrix, order: tuple[str, ...]) -> Work:
    left, values, right = factors = _factors.read_factors(U, singular_values, V)
    require_one_each("c", c, U.rows, "row", "U")
    m, n, r = U.rows, V.rows, _factors.rank_of(values)
    reciprocals = [tidy(1 / x) for x in values[:r]]
    inverted = Matrix.diag(*reciprocals, rows=n, cols=m)
    is_exact = all(is_zero(dot(u, c)) for u in left[r:])

    def from_sigma(Sigma_plus: Matrix) -> Matrix:
        if Sigma_plus is inverted:  # the key goes round the roots in U and V, and so stays exact
            return _factors.layered(right, reciprocals, left)
        return product(factors.V, Sigma_plus, factors.U.T)

    def steps(pseudoinverse: Matrix, w: Matrix) -> Iterator[Text]:
        yield text(r"Transpose $\Sigma$, and invert each entry that is not zero: $$\Sigma^+ = <S>$$", S=inverted)
        yield text(r"Then $A^+ = V \Sigma^+ U^T$ has a layer $v_i u_i^T / \sigma_i$ for each $\sigma_i$ that is not 0.")
        yield from _factors.layer_steps(r"\frac{v_{<i>} u_{<i>}^T}{\sigma_{<i>}}", right, reciprocals, left)
        yield text("So $$A^+ = <A>$$", A=factored(pseudoinverse))
        yield text("Multiply: $$w = <A><c> = <w>$$", A=factored(pseudoinverse), c=c, w=w)
        yield text(
            "<fit> <choice>",
            fit=text("$c$ is perpendicular to any $u_i$ past the rank, so it is in the column space, and $Aw = c$.")
            if is_exact
            else text("$c$ is not perpendicular to every $u_i$ past the rank, so $Aw$ is only its projection."),
            choice="The null space is zero, so these are the only best weights."
            if r == n
            else "Adding a null vector gives longer weights with the same fit, so these are the shortest of many.",
        )
        A = _factors.layered(left, values, right)
        yield text(
            r"Check: the error is perpendicular to the columns. $$Aw = <p> \qquad A^T(c - Aw) = <zero>$$",
            p=product(A, w),
            zero=product(A.T, tidy(c - product(A, w))),
        )

    return Work(
        text(
            r"<svd> Use its pseudoinverse $A^+$ to fit $Aw \approx c$ by least squares. $$c = <c>$$",
            svd=_factors.shown(factors),
            c=c,
        ),
        [
            Part(
                "Sigma_plus",
                text(r"Find $\Sigma^+$, the pseudoinverse of $\Sigma$."),
                Array(),
                inverted,
                [
                    Mistake("not-transposed", "Σ⁺ has the shape of Aᵀ, since it leads back.", inverted.T, True),
                    Mistake(
                        "not-inverted", "Each singular value that is not zero must be inverted.", factors.Sigma.T, True
                    ),
                ],
            ),
            Part(
                "pseudoinverse",
                text("Find $A^+$."),
                Array(),
                from_sigma,
                points=2,
                advice="The factors come in the reverse order.",
            ),
            Part("w", text("Find $w = A^+ c$."), Vector(n), lambda pseudoinverse: product(pseudoinverse, c)),
            Part(
                "meaning",
                text("Which is true of this $w$?"),
                Choice(arranged(MEANINGS, order)),
                f"{'exact' if is_exact else 'closest'}-{'only' if r == n else 'shortest'}",
                advice="Ask whether c is in the column space, and whether the null space is zero.",
            ),
        ],
        [
            text(r"$A$ sends $v_i$ to $\sigma_i u_i$. The pseudoinverse sends it back, wherever $\sigma_i$ is not 0."),
            text(r"$A^+ = V \Sigma^+ U^T$."),
            text("The left null space decides whether the fit is exact, and the null space whether it has rivals."),
        ],
        steps,
    )
