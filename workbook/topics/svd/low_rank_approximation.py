"""The best approximation of a given rank, and its error."""

from collections.abc import Iterator
from random import Random

from sympy import Expr, Matrix, S

from workbook.algebra import SVD, equal, is_zero, root, tidy
from workbook.answers import Array, Number, WholeGiven
from workbook.errors import InputError
from workbook.model import Givens, Mistake, Part, Work, kind
from workbook.text import Text, factored, text, total, with_decimal
from workbook.topics._scores import squared_length
from workbook.topics.svd import _factors
from workbook.topics.svd._matrices import matrix_and_svd
from workbook.topics.svd._values import squares

UNWEIGHTED = "Each layer uvᵀ must be multiplied by its singular value."
NOT_SQUARED = "Add the squares of the singular values, not the values themselves."


def draw(rng: Random, rows: int, cols: int, k: int = 1, rational: bool = False) -> Givens | None:
    found = matrix_and_svd(rng, rows, cols, min(rows, cols), rational)
    return None if found is None else _factors.as_givens(found[1]) | {"k": k}


@kind(
    title="Best low-rank approximation",
    teaches="Keep the first k layers σuvᵀ; the singular values that you drop are the error.",
    asks=["Find the best approximation of a given rank from an SVD, its error, and the share that it keeps."],
    minutes=6,
    extension=True,
    givens={**_factors.FACTORS, "k": WholeGiven("the largest rank allowed", 1, 8, default=1)},
    levels={
        1: [dict(rows=2, cols=2, rational=True)],
        2: [dict(rows=m, cols=n) for m, n in ((3, 2), (2, 3), (3, 3))],
        3: [dict(rows=3, cols=3, k=2)],
    },
    draw=draw,
)
def work(U: Matrix, singular_values: Matrix, V: Matrix, k: int) -> Work:
    left, values, right = factors = _factors.read_factors(U, singular_values, V)
    kept, dropped = values[:k], values[k:] or [S.Zero]
    if is_zero(values[0]):
        raise InputError("Every singular value is 0, so A is zero, and there is nothing to approximate.")
    if equal(kept[-1], dropped[0]) and not is_zero(dropped[0]):
        raise InputError(f"Singular values {k} and {k + 1} are equal, so no one approximation of rank {k} is best.")
    lost, everything, ones = tidy(sum(squares(dropped))), tidy(sum(squares(values))), [S.One] * len(kept)

    return Work(
        text(
            r"""<svd> $A_{<k>}$ is the matrix of rank at most <k> for which the squared entries of $A - A_{<k>}$ have
            the smallest sum. The root of such a sum is the Frobenius norm, and the 2-norm is a matrix's largest
            stretch.""",
            svd=_factors.shown(factors),
            k=k,
        ),
        [
            Part(
                "approximation",
                text("Find $A_{<k>}$.", k=k),
                Array(U.rows, V.rows),
                _factors.layered(left, kept, right),
                [Mistake("singular-values-left-out", UNWEIGHTED, lambda: _factors.layered(left, ones, right), True)],
                points=2,
            ),
            Part(
                "error",
                text("Find the 2-norm of $A - A_{<k>}$.", k=k),
                Number(),
                dropped[0],
                [Mistake("last-kept", "This singular value was kept, so it is no part of the error.", kept[-1], True)],
            ),
            Part(
                "frobenius_error",
                text("Find the Frobenius norm of $A - A_{<k>}$.", k=k),
                Number(),
                tidy(root(lost)),
                [Mistake("no-root", "This is the sum of squares: take its root.", lost, True)],
            ),
            Part(
                "share",
                text("Divide the sum of the squared entries of $A_{<k>}$ by that of $A$.", k=k),
                Number(),
                tidy(1 - lost / everything),
                [Mistake("not-squared", NOT_SQUARED, lambda: tidy(sum(kept) / sum(values)), True)],
            ),
        ],
        [
            text(r"Write $A$ as a sum of layers $\sigma_i u_i v_i^T$. Which matter most?"),
            text("What is left over is itself an SVD, so you can read off its singular values."),
        ],
        lambda approximation, frobenius_error, share: _steps(factors, k, approximation, frobenius_error, share),
    )


def _steps(factors: SVD, k: int, approximation: Matrix, frobenius_error: Expr, share: Expr) -> Iterator[Text]:
    left, values, right = factors
    kept, dropped = values[:k], values[k:] or [S.Zero]
    yield text(
        r"""$A$ is the sum of the layers $\sigma_i u_i v_i^T$, where $u_i$ is a column of $U$ and $v_i^T$ a row of
        $V^T$. The largest come first, so keep <which>.""",
        which=text("the first <k>", k=len(kept)) if len(kept) > 1 else "only the first",
    )
    yield from _factors.layer_steps(r"\sigma_{<i>} u_{<i>} v_{<i>}^T", left, kept, right)
    yield text("So $$A_{<k>} = <A>$$", k=k, A=factored(approximation))
    if len(dropped) == 1:
        yield text(
            "The error $A - A_{<k>}$ is what is left, one layer at most. So both of its norms are $<error>$.",
            k=k,
            error=dropped[0],
        )
    else:
        yield text(
            r"""The error $A - A_{<k>}$ is made of the layers that were dropped, so its singular values are
            $<dropped>$. Its 2-norm is the largest, $<error>$. Its Frobenius norm is the root of the sum of their
            squares: $$\sqrt{<squares>} = <frobenius>$$""",
            k=k,
            dropped=dropped,
            error=dropped[0],
            squares=total(squares(dropped)),
            frobenius=with_decimal(frobenius_error),
        )
    yield text(
        r"""Squared entries add up to squared singular values, so the share kept is
        $$\frac{<kept>}{<all>} = <share>$$""",
        kept=total(squares(kept)),
        all=total(squares(values)),
        share=with_decimal(share),
    )
    yield text(
        "Check: the squared entries of $A_{<k>}$ add up to $<total>$, the top of that fraction.",
        k=k,
        total=squared_length(approximation),
    )
