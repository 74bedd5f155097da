"""The steps that lead to the normal equation, by geometry or by calculus, and their use as a test of given weights."""

from collections.abc import Iterator
from itertools import permutations
from random import Random

from sympy import Matrix

from workbook.algebra import is_zero, product, tidy
from workbook.answers import OptionGiven, Ordering, Vector, VectorGiven, WholeGiven, YesNo
from workbook.model import Givens, Mistake, Part, Work, kind
from workbook.text import Text, text
from workbook.topics import _draws
from workbook.topics._normal_equation import DATA, require_one_each

# Each line follows from the one before it, and from no other, so only one order is right.
ROUTES = {
    "geometry": {
        "goal": text(r"We want the $w$ that makes $\|c - Aw\|$ smallest."),
        "restate": text("So $Aw$ is the point of the column space that is closest to $c$."),
        "condition": text("At that point the error is perpendicular to each column of $A$."),
        "equation": text("In matrix form, $A^T(c - Aw) = 0$."),
        "result": text("Rearranging gives $A^T A w = A^T c$."),
    },
    "calculus": {
        "goal": text("We want the $w$ that makes $f(w) = (c - Aw)^T(c - Aw)$ smallest."),
        "restate": text("Multiplied out, $f(w) = c^T c - 2w^T A^T c + w^T A^T A w$."),
        "condition": text("Term by term, the gradient is $2A^T A w - 2A^T c$."),
        "equation": text("At the minimum, $2A^T A w - 2A^T c = 0$."),
        "result": text("Rearranging gives $A^T A w = A^T c$."),
    },
}
LINES = list(ROUTES["geometry"])
# A link holds the number of a shuffle, since the names of the lines in their listed order would spell out the answer.
SHUFFLES = list(permutations(LINES))


def draw(rng: Random, rows: int, degree: int, route: str) -> Givens | None:
    A, shuffle = _draws.design(rng, rows, degree), rng.randrange(1, len(SHUFFLES))
    right, nearly = _draws.residual(rng, A), _draws.zero_sum(rng, rows, 3)
    if right is None or nearly is None:
        return None
    w = Matrix(_draws.nonzero(rng, A.cols, 3))
    return {
        "A": A,
        "c": A * w + (right if rng.random() < 0.5 else Matrix(nearly)),
        "w": w,
        "route": route,
        "shuffle": shuffle,
    }


@kind(
    title="Derive the normal equation",
    teaches="A perpendicular error and a zero gradient are the same condition: Aᵀ(c − Aw) = 0.",
    asks=[
        "Put the steps of the derivation of the normal equation in order, by geometry or by calculus.",
        "Test whether given weights are the least-squares ones, without solving.",
    ],
    minutes=5,
    givens={
        **DATA,
        "w": VectorGiven("the weights to test, one for each column of A"),
        "route": OptionGiven("how the equation is derived", tuple(ROUTES), default="geometry"),
        "shuffle": WholeGiven("a number that decides how the lines are shuffled", 1, len(SHUFFLES) - 1, default=67),
    },
    levels={
        1: [dict(rows=3, degree=1, route="geometry")],
        2: [dict(rows=4, degree=1, route=route) for route in ROUTES],
        3: [dict(rows=5, degree=2, route=route) for route in ROUTES],
    },
    draw=draw,
)
def work(A: Matrix, c: Matrix, w: Matrix, route: str, shuffle: int) -> Work:
    require_one_each("c", c, A.rows, "row")
    require_one_each("w", w, A.cols, "column")
    lines = Ordering({line: ROUTES[route][line] for line in SHUFFLES[shuffle]})
    e = tidy(c - product(A, w))

    def steps(Ate: Matrix, is_best: bool) -> Iterator[Text]:
        yield text(
            "Start from the goal, and let each line use the one before it.<lines>",
            lines=tuple(text("\n\n(<label>) <line>", label=lines.labels[x], line=lines.options[x]) for x in LINES),
        )
        yield text(
            r"For the given weights, $$e = c - Aw = <c> - <p> = <e> \qquad A^T e = <Ate>$$",
            c=c,
            p=product(A, w),
            e=e,
            Ate=Ate,
        )
        yield text(
            "The error is perpendicular to every column and the gradient is zero, so no weights fit better."
            if is_best
            else "The error is not perpendicular to every column, so other weights fit better.",
        )
        yield text(
            r"Check with the two sides of the normal equation: $$A^T A w = <left> \qquad A^T c = <right>$$",
            left=product(A.T, A, w),
            right=product(A.T, c),
        )

    return Work(
        text(
            r"""Derive the normal equation by <route>. Then use it to test these weights, without solving anything.
            $$A = <A> \qquad c = <c> \qquad w = <w>$$""",
            route=route,
            A=A,
            c=c,
            w=w,
        ),
        [
            Part(
                "derivation",
                text("Put the lines in order, from the goal to the normal equation."),
                lines,
                LINES,
                points=2,
            ),
            Part(
                "Ate",
                text("Compute $A^T(c - Aw)$ for the given $w$."),
                Vector(A.cols),
                product(A.T, e),
                [Mistake("error-reversed", "You used Aw − c in place of c − Aw.", lambda: product(A.T, -e), True)],
            ),
            Part("is_best", text("Is this $w$ a least-squares solution?"), YesNo(), lambda Ate: is_zero(Ate)),
        ],
        [
            text("Begin with what is to be made small. Each later line should need only the line before it."),
            text("The normal equation is the same as $A^T(c - Aw) = 0$, in every entry."),
        ],
        steps,
    )
