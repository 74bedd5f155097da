"""What the residuals of a least-squares fit must satisfy, with and without an intercept."""

from collections.abc import Iterator
from random import Random

from sympy import Matrix, ones

from workbook.algebra import is_zero, product, rank, solve
from workbook.answers import Choices, Vector, VectorGiven, YesNo
from workbook.model import Givens, Mistake, Part, Work, kind
from workbook.text import Text, text
from workbook.topics import _draws
from workbook.topics._normal_equation import DATA, require_one_each
from workbook.topics._options import arranged, order_given, shuffled

FACTS = {
    "sum-zero": text("The entries of $e$ add up to 0."),
    "same-mean": text("$p$ and $c$ have the same mean."),
    "perpendicular-to-fit": text("$e$ is perpendicular to $p$."),
    "perpendicular-to-data": text("$e$ is perpendicular to $c$."),
    "pythagoras": text(r"$\|c\|^2 = \|p\|^2 + \|e\|^2$."),
    "lengths-add": text(r"$\|c\| = \|p\| + \|e\|$."),
}


def draw(rng: Random, rows: int, model: str) -> Givens | None:
    A = _draws.of_rank(rng, rows, 2, 2, 2) if model == "no intercept" else _draws.design(rng, rows)
    if A is None or (model == "no intercept" and rank(A.row_join(ones(rows, 1))) == 2):
        return None
    if model == "hidden intercept":  # no column is all ones, but the two add up to it
        A = (A[:, 0] - A[:, 1]).row_join(A[:, 1])
    right, nearly = _draws.residual(rng, A, 6), _draws.zero_sum(rng, rows, 4)
    if right is None or nearly is None:
        return None
    return {"A": A, "r": right if rng.random() < 0.5 else Matrix(nearly), "order": shuffled(rng, FACTS)}


@kind(
    title="Facts about residuals",
    teaches="Residuals are perpendicular to every column, so they add up to zero when the model has an intercept.",
    asks=[
        "Decide whether a vector can be the residual of a least-squares fit.",
        "Say what the residuals of a fit must satisfy, with and without an intercept.",
    ],
    minutes=4,
    givens={
        "A": DATA["A"],
        "r": VectorGiven("the vector that is claimed to be the residual"),
        "order": order_given(FACTS),
    },
    levels={
        1: [dict(rows=3, model="line")],
        2: [dict(rows=4, model=model) for model in ("line", "no intercept")],
        3: [dict(rows=5, model=model) for model in ("line", "no intercept", "hidden intercept")],
    },
    draw=draw,
)
def work(A: Matrix, r: Matrix, order: tuple[str, ...]) -> Work:
    require_one_each("r", r, A.rows, "row")
    all_ones, dimension, products = ones(A.rows, 1), rank(A), product(A.T, r)
    has_intercept, always_exact = rank(A.row_join(all_ones)) == dimension, dimension == A.rows
    always = ["perpendicular-to-fit", "pythagoras"]
    with_intercept = ["sum-zero", "same-mean"]
    special = ["perpendicular-to-data"] * always_exact + ["lengths-add"] * (dimension in (0, A.rows))
    assumed = Mistake(
        "residuals-assumed-to-sum-to-zero",
        "Residuals must add up to zero only when some combination of the columns is all ones.",
        always + with_intercept + special,
    )

    def steps(Atr: Matrix, possible: bool) -> Iterator[Text]:
        yield text(
            """The normal equation says $A^T e = 0$: a residual is perpendicular to every column. Here
            $$A^T r = <Atr>$$ <so>""",
            Atr=Atr,
            so=text("So $r$ can be the residual. It is, for example, when $c = r$.")
            if possible
            else text("This is not zero, so $r$ is not the residual for any $c$."),
        )
        yield text(
            r"""The fit $p = Aw$ is a combination of the columns, so $e$ is perpendicular to $p$. Since $c = p + e$,
            Pythagoras gives $\|c\|^2 = \|p\|^2 + \|e\|^2$."""
        )
        if always_exact:
            yield text(r"The columns span the whole space, so $e = 0$ and $p = c$, and every statement holds.")
        elif dimension == 0:
            yield text(r"$A$ is zero, so $p = 0$ and $e = c$. The lengths add up, but $e^T c = \|c\|^2$.")
        else:
            yield text(
                r"""The lengths themselves add up only if $p$ or $e$ is zero, and $e^T c = \|e\|^2$ is 0 only for an
                exact fit."""
            )
        if has_intercept:
            yield text(
                """The vector of ones is in the column space: it is $Av$ for $v = <w>$. So $e$ is perpendicular to it:
                the entries of $e$ add up to 0, and $p = c - e$ has the same mean as $c$.""",
                w=solve(A, all_ones),
            )
        else:
            yield text(
                """No combination of the columns is all ones, so the model has no intercept. Nothing makes the entries
                of $e$ add up to 0, and the means of $p$ and $c$ may differ."""
            )
        yield text("Check any residual in this way: its dot product with each column of $A$ must be 0.")

    return Work(
        text(
            r"""$A$ is the whole design matrix of a least-squares fit to some vector $c$. The fitted values are
            $p = Aw$, and the residual is $e = c - p$. A classmate reports the residual $r$.
            $$A = <A> \qquad r = <r>$$""",
            A=A,
            r=r,
        ),
        [
            Part("Atr", text("Compute $A^T r$."), Vector(A.cols), products),
            Part("possible", text("Can $r$ be the residual, for some $c$?"), YesNo(), lambda Atr: is_zero(Atr)),
            Part(
                "facts",
                text("With this $A$, which of these hold for every $c$?"),
                Choices(arranged(FACTS, order)),
                always + with_intercept * has_intercept + special,
                [assumed] * (not has_intercept),
                points=2,
            ),
        ],
        [
            text("Write the normal equation as a statement about $e$."),
            text("A vector's entries add up to 0 when it is perpendicular to the vector of ones. Must $e$ be?"),
            text("Draw the triangle with sides $p$, $e$ and $c$."),
        ],
        steps,
    )
