"""Settings for tables of measurements, and the parts of a fit that starts from such a table."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from sympy import Expr, Matrix, ones

from workbook.algebra import dot, least_squares, product, rank, solve, tidy
from workbook.answers import Array, Number, OptionGiven, Vector
from workbook.errors import InputError
from workbook.model import Mistake, Part
from workbook.text import Math, Table, Text, combination, math, sum_of_products, text
from workbook.topics._normal_equation import MOST_ROWS_BY_HAND, PRODUCT_REVERSED, normal_equation_steps
from workbook.topics._steps import indexed

X, Y = math("x"), math("y")


class Setting(NamedTuple):
    """Each quantity is a change or a departure from the usual, so that it may be negative."""

    target: str
    features: tuple[str, str, str]


SETTINGS = {
    "plain": Setting("the response", ("the first input", "the second input", "the third input")),
    "greenhouse": Setting(
        "the change in a plant's weekly growth (mm)",
        ("the change in temperature (°C)", "the change in daily light (hours)", "the change in watering (litres)"),
    ),
    "shop": Setting(
        "the change in a shop's daily sales (items)",
        ("the change in rainfall (mm)", "the change in opening time (hours)", "the change in staff (people)"),
    ),
    "sensor": Setting(
        "a sensor's error (mV)",
        ("the temperature (°C)", "the tilt (degrees)", "the change in pressure (kPa)"),
    ),
}
SETTING = OptionGiven("what was measured", tuple(SETTINGS), default="plain")
DRAWN_SETTINGS = tuple(SETTINGS)[1:]


def feature_names(count: int) -> list[Math]:
    return [X] if count == 1 else [indexed(X, j) for j in range(count)]


def legend(setting: str, count: int) -> Text:
    """A sentence that says what y and each feature are, with a space after it. The plain setting has none."""
    target, features = SETTINGS[setting]
    if setting == "plain" or count > len(features):
        return text("")
    meanings = [
        text("$<x>$ is <what>", x=x, what=what) for x, what in zip(feature_names(count), features, strict=False)
    ]
    return text("Here <meanings>, and $y$ is <target>. ", meanings=meanings, target=target)


def model_formula(w: Matrix) -> tuple[Any, ...]:
    """The right side of a model whose first weight is the intercept."""
    return combination(zip(w.flat(), [None, *feature_names(len(w) - 1)], strict=True))


def measurements(features: Matrix, y: Sequence[Any]) -> Table:
    """An observation in each row."""
    rows = [[*row, value] for row, value in zip(features.tolist(), y, strict=True)]
    return Table([[*feature_names(features.cols), Y], *rows])


def with_ones(features: Matrix) -> Matrix:
    return ones(features.rows, 1).row_join(features)


def require_model(w: Matrix) -> None:
    if len(w) < 2:
        raise InputError("w needs the intercept and then a weight for each feature, so it has at least two entries.")


def fit_parts(design: Matrix, y: Matrix, new_row: Matrix, has_ones: bool, ask: Text) -> list[Part]:
    """From the design matrix to the prediction at `new_row`, which `ask` asks for."""
    n = design.cols
    if rank(design) < n:
        raise InputError(
            "These observations do not decide the weights, because the design matrix has dependent columns. Add "
            "observations, or use the kind all-solutions."
        )
    for_A, for_w = [], []
    if has_ones and n > 1:
        no_ones = "The intercept needs its own column, of ones."
        for_A = [
            Mistake("no-column-of-ones", no_ones, lambda: design[:, 1:]),
            Mistake(
                "ones-last",
                "The column of ones comes first here.",
                lambda: design[:, [*range(1, n), 0]],
                incidental=True,
            ),
        ]
        for_w = [
            Mistake("no-column-of-ones", no_ones, lambda: Matrix([0, *least_squares(design[:, 1:], y)]), True),
            Mistake(
                "weights-swapped",
                "Your weights are in the reverse order: the intercept comes first.",
                lambda AtA, Aty: least_squares(AtA, Aty)[::-1, :],
            ),
        ]
    elif not has_ones:
        extra = "This model has no intercept, so it has no column of ones."
        for_w = [Mistake("ones-added", extra, lambda: least_squares(with_ones(design), y)[1:, :], True)]
    wrong_way = [Mistake(*PRODUCT_REVERSED, lambda A: product(A, A.T))] * (len(y) <= MOST_ROWS_BY_HAND)
    return [
        Part(
            "A",
            text("Write the design matrix $A$, with its rows in the order of the table."),
            Array() if n > 1 else Vector(),
            design,
            for_A,
            advice="A has a row for each observation and a column for each weight.",
        ),
        Part("AtA", text("Compute $A^T A$."), Array(n, n), lambda A: product(A.T, A), wrong_way),
        Part("Aty", text("Compute $A^T y$."), Vector(n), lambda A: product(A.T, y)),
        Part(
            "w",
            text("Find the least-squares weights $w$."),
            Vector(n),
            lambda AtA, Aty: solve(AtA, Aty),
            for_w,
            points=2,
            advice="Multiply your w by AᵀA: you should get Aᵀy.",
        ),
        Part("prediction", ask, Number(), lambda w: dot(new_row, w), advice="Put the new values into the model."),
    ]


def fit_steps(A: Matrix, y: Matrix, w: Matrix, terms: Sequence[Any], new_row: Matrix) -> Iterator[Text]:
    """The solution of `fit_parts`. `terms` are what the weights multiply, with None for the intercept."""
    yield text(
        r"""Each observation gives a row of $A$, holding what the weights multiply: $<terms>$.
        $$A = <A> \qquad y = <y>$$""",
        terms=[1 if term is None else term for term in terms],
        A=A,
        y=y,
    )
    yield from normal_equation_steps(product(A.T, A), product(A.T, y), w, c=Y)
    prediction: Expr = dot(new_row, w)
    yield text(
        r"""The fitted model is $\hat{y} = <model>$. For the new observation, multiply the weights by its row:
        $$\hat{y} = <sum> = <prediction>$$""",
        model=combination(zip(w.flat(), terms, strict=True)),
        sum=sum_of_products(w, new_row),
        prediction=prediction,
    )
    e = tidy(y - product(A, w))
    yield text(
        r"Check: the residuals are perpendicular to the columns. $$e = y - Aw = <e> \qquad A^T e = <zero>$$",
        e=e,
        zero=product(A.T, e),
    )


FIT_HINTS = [
    text(
        "Write the model's equation once for each observation. The numbers that multiply the weights are a row of $A$."
    ),
    text("Solve the normal equation $A^T A w = A^T y$."),
    text("To predict, build the new observation's row in the same way, and multiply it by $w$."),
]
