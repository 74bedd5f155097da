"""The least-squares cost that gradient descent lowers, in this topic's notation."""

from collections.abc import Callable, Sequence
from random import Random

from sympy import Expr, Matrix, Rational

from workbook.algebra import dot, product, sign, tidy
from workbook.answers import MOST_ROWS, MatrixGiven, VectorGiven
from workbook.errors import InputError
from workbook.model import Mistake
from workbook.text import Math, Text, counted, text
from workbook.topics import _draws

COST = text(r"the cost $J(\theta) = \frac{1}{2m}\|X\theta - y\|^2$, where $m$ is the number of observations")
GRADIENT_HINT = text(r"The gradient is $\nabla J(\theta) = X^T(X\theta - y)/m$.")
DESIGN = MatrixGiven("the design matrix, with its column of ones if it has one", rows=MOST_ROWS)
TARGETS = VectorGiven("the observed values")


def require_matching_sizes(X: Matrix, y: Matrix, theta: Matrix) -> None:
    if y.rows != X.rows:
        raise InputError(f"There must be one value of y for each row of data: {X.rows}, not {y.rows}.")
    if theta.rows != X.cols:
        raise InputError(f"θ needs {counted(X.cols, 'entry', 'entries')}, one for each column of X, not {theta.rows}.")


def require_positive_rate(alpha: Expr) -> None:
    if sign(alpha) <= 0:
        raise InputError("The learning rate alpha must be greater than 0.")


def errors_at(X: Matrix, y: Matrix, theta: Matrix) -> Matrix:
    return tidy(product(X, theta) - y)


def gradient_from(X: Matrix, errors: Matrix) -> Matrix:
    return tidy(product(X.T, errors) / X.rows)


def cost_from(errors: Matrix) -> Expr:
    return tidy(dot(errors, errors) / (2 * errors.rows))


def curvature(X: Matrix) -> Matrix:
    """The Hessian of the cost, which is the same at every θ."""
    return tidy(product(X.T, X) / X.rows)


def not_averaged(value: Callable[[], Matrix]) -> Mistake:
    return Mistake("one-over-m-left-out", "The gradient is an average: divide by m.", value)


def gradient_mistakes(X: Matrix, errors: Matrix) -> list[Mistake]:
    def times(factor: Expr | int) -> Matrix:
        return tidy(gradient_from(X, errors) * factor)

    cancels = "The 2 from differentiating the square cancels the 1/2 in J, which leaves the factor 1/m."
    return [
        not_averaged(lambda: times(X.rows)),
        Mistake("half-kept", cancels, lambda: times(Rational(1, 2))),
        Mistake("two-over-m", cancels, lambda: times(2)),
        Mistake("error-sign", "The gradient uses prediction minus observation, Xθ − y.", lambda: times(-1)),
    ]


def intercept_left_out(value: Callable[[], Matrix]) -> Mistake:
    return Mistake("x0-left-out", "Every prediction includes θ₀, which multiplies x₀ = 1.", value)


def errors_line(X: Matrix, y: Matrix, theta: Matrix, name: Math) -> Text:
    return text(
        "Find the errors at $<name>$: $$X<name> - y = <X><theta> - <y> = <errors>$$",
        name=name,
        X=X,
        theta=theta,
        y=y,
        errors=errors_at(X, y, theta),
    )


def gradient_line(X: Matrix, errors: Matrix, gradient: Matrix) -> Text:
    return text(
        r"""Multiply the errors by $X^T$ and divide by $m = <m>$:
        $$\nabla J = \frac{1}{<m>}<Xt><errors> = <gradient>$$""",
        m=X.rows,
        Xt=X.T,
        errors=errors,
        gradient=gradient,
    )


def draw_descent(rng: Random, rows: int, cols: int, steps: int) -> dict[str, Matrix | Expr] | None:
    """Data, a start with a whole gradient, and a rate at which the cost falls and `steps` steps stay short."""
    columns: list[Sequence[int]] = [[1] * rows, sorted(rng.sample(range(-2, 5), rows))]
    columns += [_draws.integers(rng, rows, 2) for _ in range(cols - 2)]
    errors = _draws.integers(rng, rows, 6)
    sums = [_draws.inner(column, errors) for column in columns]
    if not all(sums) or any(x % rows for x in sums):
        return None
    X = list(zip(*columns, strict=True))
    change = [_draws.inner(row, sums) // rows for row in X]
    if steps > 1 and any(_draws.inner(column, change) % rows for column in columns):
        return None
    # The trace of the Hessian bounds its eigenvalues, so every one of these rates converges.
    trace = sum(_draws.inner(column, column) for column in columns)
    rates = [d for d in (2, 4, 5, 10) if trace < 2 * d * rows]
    if not rates:
        return None
    theta = _draws.nonzero(rng, cols, 3)
    y = [_draws.inner(row, theta) - error for row, error in zip(X, errors, strict=True)]
    return {"X": Matrix(X), "y": Matrix(y), "theta": Matrix(theta), "alpha": Rational(1, rng.choice(rates))}
