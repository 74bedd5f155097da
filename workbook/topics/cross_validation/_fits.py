"""Small models of y against x, which are quick to fit again and again."""

from typing import Any, NamedTuple

from sympy import Matrix, ones

from workbook.algebra import min_norm_solution, product, rank
from workbook.answers import OptionGiven, VectorGiven
from workbook.errors import InputError
from workbook.text import Math, Table, Text, bracketed, combination, math, text, total
from workbook.topics._measurements import require_same_rows, table

X, Y = math("x"), math("y")


class Model(NamedTuple):
    words: str
    formula: Math
    has_intercept: bool
    has_slope: bool

    @property
    def phrase(self) -> Text:
        return text(r"<words>, $\hat{y} = <formula>$", words=self.words, formula=self.formula)

    def design(self, x: Matrix | None, y: Matrix) -> Matrix:
        if x is not None:
            require_same_rows(x=x, y=y)
        elif self.has_slope:
            raise InputError("This model needs x, the input of each row. Only the constant model does without.")
        return Matrix.hstack(*[ones(len(y), 1)] * self.has_intercept, *[x] * self.has_slope)

    def right_side(self, w: Matrix) -> tuple[Any, ...]:
        terms = [None] * self.has_intercept + [X] * self.has_slope
        return combination(zip(w.flat(), terms, strict=True))

    def equation(self, w: Matrix) -> Math:
        return math(r"\hat{y} = <sum>", sum=self.right_side(w))

    def working(self, A: Matrix, c: Matrix, w: Matrix) -> Text:
        """A sentence that fits the model to these rows."""
        if not self.has_slope:
            template = r"The best constant is the mean: $$w = \frac{<sum>}{<m>} = <w>$$"
            return text(template, sum=total(c.flat()), m=len(c), w=w[0])
        if not self.has_intercept:
            template = r"The best slope is $$w = \frac{x^T y}{x^T x} = \frac{<xy>}{<xx>} = <w>$$"
            return text(template, xy=product(A.T, c)[0], xx=product(A.T, A)[0], w=w[0])
        if A.rows == 2:
            return text(
                r"""The best line passes through both points:
                $$w_1 = \frac{<rise>}{<run>} = <slope> \qquad w_0 = <y> - <factor> \cdot <x> = <intercept>$$""",
                rise=math("<a> - <b>", a=c[1], b=bracketed(c[0])),
                run=math("<a> - <b>", a=A[1, 1], b=bracketed(A[0, 1])),
                slope=w[1],
                y=c[0],
                factor=bracketed(w[1]),
                x=bracketed(A[0, 1]),
                intercept=w[0],
            )
        return text(
            r"With rows $(1, x)$ in $A$, solve $A^T A w = A^T y$: $$<AtA> w = <Aty> \qquad w = <w>$$",
            AtA=product(A.T, A),
            Aty=product(A.T, c),
            w=w,
        )


MODELS = {
    "constant": Model("a constant", math("w"), True, False),
    "origin": Model("a line through the origin", math("wx"), False, True),
    "line": Model("a line", math("w_0 + w_1 x"), True, True),
}
POINTS = {
    "x": VectorGiven("the input of each row; the constant model needs none", default=None),
    "y": VectorGiven("the observed value of each row"),
    "model": OptionGiven(
        "what to fit: a constant, a line through the origin, or any line", list(MODELS), default="line"
    ),
}
ALL_ROWS = "fitted-on-all-rows", "You fitted on all the rows, but a row that is being tested must stay out of the fit."
ON_THE_FOLD = (
    "train-test-swapped",
    "You trained on the fold itself; it is held out, and the other rows are the training set.",
)
WRONG_SIDE = (
    "train-test-swapped",
    "Training error is measured on the rows that were fitted, and testing error on the fold held out.",
)
OVER_M = "divided-by-all-rows", "Divide a sum of squares by the number of rows in that sum, not by all m."


def fit(A: Matrix, c: Matrix, rows: str) -> Matrix:
    """The least-squares weights, which must be unique. `rows` says which rows these are, for the refusal."""
    gram = product(A.T, A)
    if rank(gram) < A.cols:
        raise InputError(
            f"{rows} do not decide the weights: a line needs two different x, and a slope an x that is not 0. The kind "
            "k-fold takes such data."
        )
    return min_norm_solution(gram, product(A.T, c))


def points_table(x: Matrix | None, y: Matrix, *more: tuple[Any, Matrix]) -> Table:
    """Numbered rows of x, y and any further columns, each given with its heading."""
    shown = [(heading, column) for heading, column in ((X, x), (Y, y), *more) if column is not None]
    return table(
        ["Row", *(heading for heading, _ in shown)], Matrix.hstack(*(x for _, x in shown)), range(1, len(y) + 1)
    )
