"""Lines of working that many solutions share."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import Any

from sympy import Expr, Matrix, S, eye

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
from workbook.text import Grid, Math, Text, augmented, bracketed, combination, in_words, math, polynomial, text, total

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
        shown = tidy(after) if right is None else augmented(tidy(after)[:, : A.cols], tidy(after)[:, A.cols :])
        yield text("Apply <operations>: $$<M>$$", operations=in_words([_operation(x) for x in operations]), M=shown)


def eigenvalue_step(A: Matrix, values: Sequence[Expr], name: Math) -> Text:
    """From the characteristic polynomial of the matrix called `name` to its roots."""
    coefficients = characteristic_coefficients(A)
    line: tuple[Any, ...] = polynomial(coefficients, LAMBDA)
    factored: tuple[Any, ...] = ()
    if A.rows > 1 and is_rational(Matrix(values)):
        roots = sorted(dict.fromkeys(values), key=lambda x: x != 0)  # a bare λ stands first
        factors = [
            LAMBDA if x == 0 else math(r"\left(<f>\right)", f=combination([(1, LAMBDA), (-x, None)])) for x in roots
        ]
        powers = [values.count(x) for x in roots]
        product = tuple(f if k == 1 else math("<f>^{<k>}", f=f, k=k) for f, k in zip(factors, powers, strict=True))
        factored = product if any(values) else ()
    return text(
        r"""The eigenvalues of $<name>$ are the roots of its characteristic polynomial:
        $$\det(\lambda I - <name>) = <determinant><line>"""
        + r" \qquad = <factored>" * bool(factored)
        + r"$$ <how>So $\lambda = <values>$.",
        factored=factored,
        name=name,
        determinant=math(r"\det <M> = ", M=_lambda_minus(A)) if 1 < A.rows <= 3 else (),
        line=line,
        how=_cubic_by_hand(A, coefficients, values) if A.rows == 3 else (),
        values=list(values),
    )


def _cubic_by_hand(A: Matrix, coefficients: Sequence[Expr], values: Sequence[Expr]) -> Text:
    """How a student gets from a 3 × 3 determinant to one root and a quadratic."""
    for i in range(3):
        for line, entries in (("row", A.row(i)), ("column", A.col(i))):
            if all(x == 0 for j, x in enumerate(entries) if j != i):
                return text(
                    "The quick way is to expand along <line> <i>, which has two zeros. That gives $<a>(<b>)$. ",
                    line=line,
                    i=i + 1,
                    a=math("(<f>)", f=polynomial([S.One, -A[i, i]], LAMBDA)) if A[i, i] != 0 else LAMBDA,
                    b=polynomial(characteristic_coefficients(A.minor_submatrix(i, i)), LAMBDA),
                )
    factoring: Any = ()
    if is_rational(Matrix(coefficients)) and (rational := [x for x in values if x.is_Rational]):
        x = min(rational, key=abs)
        factoring = text(
            "Trial finds the root $<x>$, and dividing by $<factor>$ leaves $<rest>$. ",
            x=x,
            factor=polynomial([S.One, -x], LAMBDA),
            rest=polynomial(list(accumulate(coefficients[:3], lambda carried, c: carried * x + c)), LAMBDA),
        )
    return text(
        r"""The coefficient of $\lambda^2$ is minus the trace, and the constant is minus the determinant. That of
        $\lambda$ adds up the three determinants left by crossing out row $i$ and column $i$: $<minors>$.
        <factoring>""",
        minors=total([determinant(A.minor_submatrix(i, i)) for i in range(3)]),
        factoring=factoring,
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
    det = determinant(A)
    return text(
        r"""The determinant of $<name>$ is $<ad> = <det>$. Swap the diagonal entries, change the signs of the other two,
        and divide: $$<name>^{-1} = <divided><inverse>$$""",
        name=name,
        ad=cross_difference(A),
        det=det,
        divided=math(r"\frac{1}{<det>}<M> = ", det=det, M=Matrix([[A[3], -A[1]], [-A[2], A[0]]])) if det != 1 else (),
        inverse=inverse(A),
    )
