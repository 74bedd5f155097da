"""Lines of working that many solutions share."""

from collections.abc import Iterator, Sequence
from typing import Any

from sympy import Expr, Matrix, eye

from workbook.algebra import (
    RowOperation,
    characteristic_coefficients,
    determinant,
    inverse,
    is_rational,
    row_reduction,
    rref,
    tidy,
)
from workbook.text import Grid, Math, Text, bracketed, combination, in_words, math, polynomial, text

LAMBDA = math(r"\lambda")


def indexed(letter: Math, index: int) -> Math:
    """A symbol with a subscript, for a position counted from 0."""
    return math("<x>_{<i>}", x=letter, i=index + 1)


def _operation(operation: RowOperation) -> Math:
    row, other = indexed(math("R"), operation.row), indexed(math("R"), operation.other)
    if operation.action == "swap":
        return math(r"<a> \leftrightarrow <b>", a=row, b=other)
    terms = [(1, row)] * (operation.action == "add") + [(tidy(operation.factor), other)]
    return math(r"<a> \leftarrow <b>", a=row, b=combination(terms))


def row_reduction_steps(A: Matrix, right: Matrix | None = None) -> Iterator[Text]:
    """A step for each pivot in reducing `A`, or the augmented matrix [A | right]."""
    for operations, after in row_reduction(A if right is None else A.row_join(right), A.cols):
        shown = tidy(after) if right is None else Grid(tidy(after).tolist(), A.cols)
        yield text("Apply <operations>: $$<M>$$", operations=in_words([_operation(x) for x in operations]), M=shown)


def eigenvalue_step(A: Matrix, values: Sequence[Expr], name: Math) -> Text:
    """From the characteristic polynomial of the matrix called `name` to its roots."""
    coefficients = characteristic_coefficients(A)
    line: tuple[Any, ...] = polynomial(coefficients, LAMBDA)
    if A.rows > 1 and is_rational(Matrix(values)):
        factors = [
            LAMBDA if x == 0 else math(r"\left(<f>\right)", f=combination([(1, LAMBDA), (-x, None)]))
            for x in dict.fromkeys(values)
        ]
        powers = [values.count(x) for x in dict.fromkeys(values)]
        product = tuple(f if k == 1 else math("<f>^{<k>}", f=f, k=k) for f, k in zip(factors, powers, strict=True))
        line = (line, math(" = "), product) if any(values) else line
    return text(
        r"""The eigenvalues of $<name>$ are the roots of its characteristic polynomial:
        $$\det(\lambda I - <name>) = <determinant><line>$$ So $\lambda = <values>$.""",
        name=name,
        determinant=math(r"\det <M> = ", M=_lambda_minus(A)) if 1 < A.rows <= 3 else (),
        line=line,
        values=list(values),
    )


def _lambda_minus(A: Matrix) -> Grid:
    rows = enumerate(A.tolist())
    return Grid([[combination([(int(i == j), LAMBDA), (-x, None)]) for j, x in enumerate(row)] for i, row in rows])


def eigenspace_step(A: Matrix, value: Expr, basis: Sequence[Matrix], name: Math) -> Text:
    """Solving (A - λI)v = 0 for the matrix called `name`."""
    shifted = tidy(A - value * eye(A.rows))
    return text(
        r"""For $\lambda = <value>$, row-reduce to solve $(<name> - \lambda I)v = 0$:
        $$<shifted> \to <reduced>$$ <conclusion>""",
        value=value,
        name=name,
        shifted=shifted,
        reduced=rref(shifted)[0],
        conclusion=text("One variable is free, and every solution is a multiple of $<v>$.", v=basis[0])
        if len(basis) == 1
        else text(
            "<n> variables are free, and the solutions are spanned by $<basis>$.", n=len(basis), basis=list(basis)
        ),
    )


def cross_difference(A: Matrix) -> Math:
    """The determinant of a 2 × 2 matrix, written out as ad - bc."""
    a, b, c, d = map(bracketed, A.flat())
    return math(r"<a> \cdot <d> - <b> \cdot <c>", a=a, b=b, c=c, d=d)


def small_inverse_step(A: Matrix, name: Math) -> Text:
    """Inverting the 2 × 2 matrix called `name` by the formula."""
    return text(
        r"""The determinant of $<name>$ is $<ad> = <det>$. Swap the diagonal entries, change the signs of the other two,
        and divide: $$<name>^{-1} = \frac{1}{<det>}<adjugate> = <inverse>$$""",
        name=name,
        ad=cross_difference(A),
        det=determinant(A),
        adjugate=Matrix([[A[3], -A[1]], [-A[2], A[0]]]),
        inverse=inverse(A),
    )
