"""Projecting onto a plane that is given by its equation."""

from collections.abc import Iterator
from math import gcd
from random import Random

from sympy import Expr, Integer, Matrix, S

from workbook.algebra import dot, is_zero, norm, tidy
from workbook.answers import NumberGiven, Vector, VectorGiven
from workbook.errors import InputError
from workbook.model import Condition, Givens, Mistake, Part, Work, kind
from workbook.text import Text, bracketed, combination, math, text
from workbook.topics import _draws
from workbook.topics._steps import indexed
from workbook.topics.projection._subspaces import ERROR_REVERSED, NOT_SQUARED, distance_part, distance_step


def draw(rng: Random, size: int, whole: bool = False, shifted: bool = False) -> Givens | None:
    n = _draws.integers(rng, size, 4 if whole else 3)
    n[0] = abs(n[0])
    if gcd(*n) != 1 or n.count(0) > 1 or n[0] == 0 or (whole and not _draws.has_whole_length(n)):
        return None
    c, d = _draws.integers(rng, size, 6), _draws.nonzero(rng, 1, 6)[0] * shifted
    gap, length_squared = _draws.inner(n, c) - d, _draws.inner(n, n)
    if gap == 0 or 2 * gap % length_squared or (whole and gap % length_squared):
        return None
    if _draws.inner(n, c) ** 2 == length_squared * _draws.inner(c, c):  # c along the normal leaves nothing to project
        return None
    return {"coefficients": Matrix(n), "c": Matrix(c), "d": Integer(d)}


@kind(
    title="Project onto a plane given by an equation",
    teaches="A plane's equation shows its normal: find the part of c along the normal, and take it away.",
    asks=["Project a vector onto a plane that is given by an equation, and find its distance from the plane."],
    minutes=5,
    givens={
        "coefficients": VectorGiven("the coefficients on the left of the plane's equation", longest=8),
        "c": VectorGiven("the vector to project", longest=8),
        "d": NumberGiven("the right side of the equation", default=S.Zero),
    },
    levels={1: [dict(size=3, whole=True)], 2: [dict(size=3)], 3: [dict(size=4), dict(size=3, shifted=True)]},
    draw=draw,
)
def work(coefficients: Matrix, c: Matrix, d: Expr) -> Work:
    n, size = coefficients, len(c)
    if len(n) != size or size < 2:
        raise InputError("Give at least two coefficients, one for each entry of c. A missing variable has 0.")
    if is_zero(n):
        raise InputError("The coefficients are all zero, so the equation does not describe a plane.")
    plane = {2: "line", 3: "plane"}.get(size, "hyperplane")
    letters = [math("x"), math("y"), math("z")][:size] if size <= 3 else [indexed(math("x"), i) for i in range(size)]
    gap = tidy(dot(n, c) - d)
    error = tidy(n * (gap / dot(n, n)))

    def steps(e: Matrix, p: Matrix) -> Iterator[Text]:
        yield text(
            "The equation says $n^T v = <d>$ for each point $v$ of the <plane>, so its coefficients are a normal: "
            "$$n = <n>$$",
            d=d,
            plane=plane,
            n=n,
        )
        yield text(
            r"""The error is perpendicular to the <plane>, so $e = tn$ for some $t$. Putting $p = c - tn$ into the
            equation gives $$t = \frac{<formula>}{n^T n} = \frac{<gap>}{<nn>} \qquad e = tn = <e>$$""",
            plane=plane,
            formula=math("n^T c") if is_zero(d) else math("n^T c - <d>", d=bracketed(d)),
            gap=gap,
            nn=dot(n, n),
            e=e,
        )
        yield text("Take it away from $c$: $$p = c - e = <c> - <e> = <p>$$", c=c, e=e, p=p)
        yield distance_step(e)
        yield text("Check: $n^T p = <d>$, so $p$ satisfies the equation of the <plane>.", d=dot(n, p), plane=plane)

    return Work(
        text(
            r"""Project $c$ onto the <plane> with this equation. The projection $p$ is its closest point to $c$, and the
            error is $e = c - p$. $$<left> = <d> \qquad c = <c>$$""",
            plane=plane,
            left=combination(zip(n.flat(), letters, strict=True)),
            d=d,
            c=c,
        ),
        [
            Part(
                "normal",
                text("Give one nonzero vector that is perpendicular to the <plane>.", plane=plane),
                Vector(size),
                n,
                conditions=[
                    Condition(lambda v: not v.may_be_zero(), "The zero vector has no direction."),
                    Condition(lambda v: v.lies_in([n]), f"This vector is not perpendicular to the {plane}."),
                ],
            ),
            Part(
                "e",
                text("Find the error $e$."),
                Vector(size),
                error,
                _error_mistakes(n, c, error),
                points=2,
                advice="The error is a multiple of the normal.",
            ),
            Part(
                "p",
                text("Find the projection $p$."),
                Vector(size),
                lambda e: tidy(c - e),
                [
                    Mistake("error-for-projection", "This is the part along the normal: take it away from c.", error),
                    Mistake("error-reversed", "You added the error to c; p is c − e.", lambda: tidy(c + error)),
                ],
                advice="The projection must satisfy the equation.",
            ),
            distance_part(text("Find the distance from $c$ to the <plane>.", plane=plane)),
        ],
        [
            text("You need no basis. Read the left side of the equation as a dot product."),
            text("The error is a multiple $tn$ of the normal. Choose $t$ so that $c - tn$ satisfies the equation."),
        ],
        steps,
    )


def _error_mistakes(n: Matrix, c: Matrix, error: Matrix) -> list[Mistake]:
    return [
        Mistake(*ERROR_REVERSED, -error),
        Mistake("length-not-squared", NOT_SQUARED, lambda: tidy(error * norm(n))),
        Mistake("projection-for-error", "This is p; e is the part along the normal.", lambda: tidy(c - error)),
    ]
