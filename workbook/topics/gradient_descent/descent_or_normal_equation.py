"""The shapes in a regression, and which method of fitting it takes less work."""

from collections.abc import Iterator
from random import Random

from sympy import Expr, Integer

from workbook.answers import Choice, Number, Shape, WholeGiven
from workbook.model import Givens, Mistake, Part, Work, kind
from workbook.text import Rounded, Text, counted, text

METHODS = {"descent": "Gradient descent", "normal-equation": "The normal equation", "equal": "They take equal work"}


def draw(rng: Random, scale: int, descent_wins: bool) -> Givens | None:
    n = rng.randint(2, 9) * scale
    m, steps = n * rng.choice((2, 4, 5, 10, 20, 50, 100)), rng.choice((2, 3, 4, 5, 6, 8)) * scale * rng.choice((1, 10))
    gap = (m * n**2 + n**3) - steps * m * n
    return {"examples": m, "features": n - 1, "steps": steps} if gap and (gap > 0) == descent_wins else None


def cheaper_of(descent: Expr, direct: Expr) -> str:
    return "equal" if descent == direct else "descent" if descent < direct else "normal-equation"


@kind(
    title="Choose between descent and the normal equation",
    teaches="The normal equation's work grows faster with the number of features, so descent is for size.",
    asks=[
        "Give the shapes of X, y and θ from the numbers of examples and features.",
        "Choose between gradient descent and the normal equation by counting their work.",
    ],
    minutes=4,
    givens={
        "examples": WholeGiven("the number of examples", 1, 10**12),
        "features": WholeGiven("the number of features, not counting x₀ = 1", 1, 10**9),
        "steps": WholeGiven("the number of steps that descent needs", 1, 10**9),
    },
    levels={level: [dict(scale=10 ** (level - 1), descent_wins=wins) for wins in (True, False)] for level in (1, 2, 3)},
    draw=draw,
)
def work(examples: int, features: int, steps: int) -> Work:
    m, n = Integer(examples), Integer(features + 1)
    x0 = "Count x₀ = 1 too: it has a column of X and a parameter of its own."
    as_columns = Mistake("examples-as-columns", "Each example is a row of X, not a column.", (features + 1, examples))
    one_step = Mistake("one-step-only", "This is the work of a single step.", m * n, incidental=True)
    solve_only = Mistake("forming-left-out", "XᵀX must be formed before the system can be solved.", n**3)

    def solution(descent: Expr, direct: Expr, cheaper: str) -> Iterator[Text]:
        yield text(
            r"""$X$ has a row for each example, and a column for each feature and for $x_0$. So $m = <m>$ and
            $n = <d> + 1 = <n>$, and $X$ is $<m> \times <n>$.""",
            m=m,
            d=features,
            n=n,
        )
        yield text(
            r"""$\theta$ has an entry for each column, so it is $<n> \times 1$. And $y$ has one for each row, so it is
            $<m> \times 1$. Check: $X\theta$ then has the same shape as $y$.""",
            m=m,
            n=n,
        )
        yield text(r"Descent takes $$<k> \cdot <m> \cdot <n> = <total>$$", k=steps, m=m, n=n, total=descent)
        yield text(r"The normal equation takes $$<m> \cdot <n>^2 + <n>^3 = <total>$$", m=m, n=n, total=direct)
        yield _break_even_step(direct / (m * n), cheaper)

    return Work(
        text(
            r"""You fit $h(x) = \theta^Tx$ to <examples> of <features>, to which $x_0 = 1$ is added. The examples are
            the rows of $X$, and $\theta$ and the observed values $y$ are columns. Gradient descent needs <steps>.

            If $X$ has $m$ rows and $n$ columns, count $mn$ operations for a step of descent. For the normal equation,
            count $mn^2$ to form it and $n^3$ to solve it.""",
            examples=counted(examples, "example"),
            features=counted(features, "feature"),
            steps=counted(steps, "step"),
        ),
        [
            Part(
                "X_shape",
                text("What is the shape of $X$?"),
                Shape(),
                (examples, features + 1),
                [Mistake("x0-left-out", x0, (examples, features)), as_columns],
            ),
            Part(
                "theta_shape",
                text(r"What is the shape of $\theta$?"),
                Shape(),
                lambda X_shape: (X_shape[1], 1),
                [Mistake("x0-left-out", x0, (features, 1))],
            ),
            Part("y_shape", text("What is the shape of $y$?"), Shape(), lambda X_shape: (X_shape[0], 1)),
            Part(
                "descent",
                text("How many operations does descent take in all?"),
                Number(),
                lambda X_shape: Integer(steps * X_shape[0] * X_shape[1]),
                [one_step],
            ),
            Part(
                "direct",
                text("How many does the normal equation take in all?"),
                Number(),
                lambda X_shape: Integer(X_shape[0] * X_shape[1] ** 2 + X_shape[1] ** 3),
                [solve_only],
            ),
            Part(
                "cheaper",
                text("Which takes less work?"),
                Choice(METHODS),
                lambda descent, direct: cheaper_of(descent, direct),
            ),
        ],
        [
            text("The constant feature $x_0$ takes up a column of $X$."),
            text(r"$X\theta$ must be defined, and must have the shape of $y$."),
        ],
        solution,
    )


def _break_even_step(even: Expr, cheaper: str) -> Text:
    """`even` is the number of steps of descent that cost as much as the normal equation."""
    verdicts = {
        "descent": "Descent needs fewer steps than that, so it takes less work.",
        "normal-equation": "Descent needs more steps than that, so the normal equation takes less work.",
        "equal": "Descent needs exactly that many, so they take equal work.",
    }
    return text(
        """Divide by $mn$: the normal equation costs as much as $n + n^2/m = <even>$ steps of descent.
        <verdict> More features favour descent, though the normal equation needs no learning rate.""",
        even=even if even.is_Integer else Rounded(even, len(str(int(even))) + 2),
        verdict=verdicts[cheaper],
    )
