"""The 2-norm and the condition number, and what scaling or forming AᵀA does to them."""

from collections.abc import Iterator
from random import Random

from sympy import Expr, Integer, Matrix

from workbook import algebra
from workbook.algebra import is_zero, root, sign, tidy
from workbook.answers import MatrixGiven, Number, NumberGiven, Vector
from workbook.errors import InputError
from workbook.model import Givens, Mistake, Part, Work, kind
from workbook.text import Text, combination, math, text, with_decimal
from workbook.topics._scores import squared_length
from workbook.topics.svd._matrices import matrix_and_svd
from workbook.topics.svd._values import singular_value_steps, singular_values_part, squares_check

FROBENIUS = "This is the Frobenius norm, the root of the sum of the squared entries."
OF_EIGENVALUES = "This is a ratio of eigenvalues of AᵀA."
AT_LEAST_ONE = "A condition number is at least 1."
BOTH_GROW = "The smallest stretch grows by the same factor as the largest."


def draw(rng: Random, rows: int, cols: int, rational: bool = False) -> Givens | None:
    found = matrix_and_svd(rng, rows, cols, cols, rational)
    if found is None or (rational and not (found[0].T * found[0]).is_diagonal()):  # its eigenvalues run into hundreds
        return None
    return {"A": found[0], "k": Integer(rng.choice((2, 3, 5, 10, -2, -3)))}


@kind(
    title="Norm and condition number",
    teaches="The 2-norm is the largest stretch, and κ the largest over the smallest. Forming AᵀA squares κ.",
    asks=["Find the 2-norm and the condition number of a matrix, and say how scaling it or forming AᵀA changes them."],
    minutes=6,
    extension=True,
    givens={
        "A": MatrixGiven("a matrix with independent columns"),
        "k": NumberGiven("a factor by which A is scaled", default=Integer(10)),
    },
    levels={
        1: [dict(rows=2, cols=2, rational=True)],
        2: [dict(rows=m, cols=2) for m in (2, 3)],
        3: [dict(rows=3, cols=3)],
    },
    draw=draw,
)
def work(A: Matrix, k: Expr) -> Work:
    if algebra.rank(A) < A.cols:
        raise InputError(
            "The columns of A are dependent, so its condition number is infinite. Its 2-norm is the first singular "
            "value that the kind svd finds."
        )
    if is_zero(k):
        raise InputError("k cannot be 0, since the zero matrix has no condition number.")
    values, size, multiple = algebra.singular_values(A), sign(k) * k, combination([(k, math("A"))])

    def steps(norm: Expr, condition: Expr, gram_condition: Expr, scaled: Matrix) -> Iterator[Text]:
        yield from singular_value_steps(A, values)
        yield text(
            r"""The largest stretch is $\sigma_1$, and the smallest is the last singular value:
            $$\|A\|_2 = <norm> \qquad \kappa(A) = \frac{<norm>}{<last>} = <condition>$$""",
            norm=norm,
            last=values[-1],
            condition=with_decimal(condition),
        )
        yield text(
            r"""The singular values of $A^T A$ are the $\sigma_i^2$, so $\kappa(A^T A) = \kappa(A)^2 = <square>$. This
            is why the normal equation loses more accuracy than a method that works on $A$ itself.""",
            square=gram_condition,
        )
        yield text(
            r"""In $<multiple>$ every singular value is multiplied by $<size>$. The norm becomes $<norm>$, but the
            factor cancels in $\kappa$, which stays $<condition>$.""",
            multiple=multiple,
            size=size,
            norm=scaled[0],
            condition=condition,
        )
        yield squares_check(A, values)

    return Work(
        text(
            r"""The 2-norm $\|A\|_2$ is the largest value of $\|Ax\|$ over unit vectors $x$. The condition number
            $\kappa(A)$ is that largest value divided by the smallest. $$A = <A>$$""",
            A=A,
        ),
        [
            singular_values_part(values),
            Part(
                "norm",
                text(r"Find $\|A\|_2$."),
                Number(),
                lambda singular_values: singular_values[0],
                [Mistake("frobenius-norm", FROBENIUS, lambda: tidy(root(squared_length(A))), True)],
            ),
            Part(
                "condition",
                text(r"Find $\kappa(A)$."),
                Number(),
                lambda singular_values: tidy(singular_values[0] / singular_values[-1]),
                [
                    Mistake("no-root", OF_EIGENVALUES, lambda condition: tidy(condition**2), True),
                    Mistake("ratio-reversed", AT_LEAST_ONE, lambda condition: tidy(1 / condition), True),
                ],
            ),
            Part("gram_condition", text(r"Find $\kappa(A^T A)$."), Number(), lambda condition: tidy(condition**2)),
            Part(
                "scaled",
                text("Give the 2-norm of $<multiple>$, and then its condition number.", multiple=multiple),
                Vector(2),
                lambda norm, condition: tidy(Matrix([size * norm, condition])),
                [
                    Mistake(
                        "condition-scaled", BOTH_GROW, lambda norm, condition: size * Matrix([norm, condition]), True
                    )
                ],
            ),
        ],
        [
            text("The stretches of $A$ along its right singular vectors are its singular values."),
            text("What are the singular values of $A^T A$, and of a multiple of $A$?"),
        ],
        steps,
    )
