"""Whether the projections onto two lines add up to the projection onto their plane."""

from collections.abc import Iterator
from random import Random

from sympy import Matrix

from workbook.algebra import dot, is_zero, least_squares, norm, product, rank, tidy
from workbook.answers import Vector, VectorGiven, YesNo
from workbook.errors import InputError
from workbook.model import Givens, Mistake, Part, Work, kind
from workbook.text import Text, math, text
from workbook.topics._draws import inner, integers
from workbook.topics._normal_equation import normal_equation_steps
from workbook.topics.projection._subspaces import NOT_SQUARED


def draw(rng: Random, size: int, perpendicular: bool, bound: int = 2) -> Givens | None:
    a, b = integers(rng, size, bound), integers(rng, size, bound)
    aa, ab, bb = inner(a, a), inner(a, b), inner(b, b)
    area = aa * bb - ab * ab
    if min(aa, bb) < 2 or not area or (ab == 0) != perpendicular:
        return None
    for _ in range(10):
        c = integers(rng, size, 6)
        ac, bc = inner(a, c), inner(b, c)
        # Every weight is a whole number of sixths.
        fractions = ((ac, aa), (bc, bb), (bb * ac - ab * bc, area), (aa * bc - ab * ac, area))
        if all(top and 6 * top % bottom == 0 for top, bottom in fractions):
            return {"a": Matrix(a), "b": Matrix(b), "c": Matrix(c)}
    return None


@kind(
    title="When projections onto lines add up",
    teaches="Projections onto two lines add up to the projection onto their plane only if the lines are perpendicular.",
    asks=["Decide whether projections onto lines add up to the projection onto their span, and find that projection."],
    minutes=7,
    givens={
        "a": VectorGiven("a vector along the first line"),
        "b": VectorGiven("a vector along the second line"),
        "c": VectorGiven("the vector to project"),
    },
    levels={
        1: [dict(size=3, perpendicular=x, bound=1) for x in (True, False)],
        2: [dict(size=3, perpendicular=x) for x in (True, False)],
        3: [dict(size=4, perpendicular=x) for x in (True, False)],
    },
    draw=draw,
)
def work(a: Matrix, b: Matrix, c: Matrix) -> Work:
    if not len(a) == len(b) == len(c):
        raise InputError("a, b and c must have the same number of entries.")
    A, size = a.row_join(b), len(c)
    if rank(A) < 2:
        raise InputError("a and b must span a plane, so neither may be zero or a multiple of the other.")
    perpendicular, w = is_zero(dot(a, b)), least_squares(A, c)
    summed = Mistake(
        "columns-one-at-a-time",
        "Projections onto the lines add up to p only when the lines are perpendicular.",
        lambda p_a, p_b: tidy(p_a + p_b),
    )

    def line_part(name: str, prompt: Text, v: Matrix) -> Part:
        slip = Mistake("length-not-squared", NOT_SQUARED, lambda: tidy(v * (dot(v, c) / norm(v))))
        return Part(name, prompt, Vector(size), tidy(v * tidy(dot(v, c) / dot(v, v))), [slip])

    def steps(p_a: Matrix, p_b: Matrix, p: Matrix) -> Iterator[Text]:
        for letter, v, p_v in (("a", a, p_a), ("b", b, p_b)):
            yield text(
                r"Onto the line of $<x>$: $$p_{<x>} = \frac{<x>^T c}{<x>^T <x>}\,<x> = \frac{<vc>}{<vv>} <v> = <p>$$",
                x=math(letter),
                vc=dot(v, c),
                vv=dot(v, v),
                v=v,
                p=p_v,
            )
        if perpendicular:
            yield text(
                """Here $a^T b = 0$. Neither line has a part along the other, so for every $c$ the projections add up:
                $$p = p_a + p_b = <p>$$""",
                p=p,
            )
        else:
            yield text(
                """Here $a^T b = <ab>$, so the lines are not perpendicular, and in general the projections do not add
                up. Project onto both at once, with the columns $a$ and $b$ in $A$.""",
                ab=dot(a, b),
            )
            yield from normal_equation_steps(product(A.T, A), product(A.T, c), w)
            yield text(r"Compare: $$p = Aw = <p> \qquad p_a + p_b = <sum>$$", p=p, sum=tidy(p_a + p_b))
        yield text("Check: $c - p = <e>$ has dot product 0 with both $a$ and $b$.", e=tidy(c - p))

    return Work(
        text(
            r"""Let $p_a$ and $p_b$ be the projections of $c$ onto the lines spanned by $a$ and by $b$. Let $p$ be its
            projection onto the plane that they span together. $$a = <a> \qquad b = <b> \qquad c = <c>$$""",
            a=a,
            b=b,
            c=c,
        ),
        [
            line_part("p_a", text("Find $p_a$."), a),
            line_part("p_b", text("Find $p_b$."), b),
            Part(
                "adds_up",
                text("With this $a$ and $b$, is $p = p_a + p_b$ for every $c$?"),
                YesNo(),
                perpendicular,
                advice="Try c = a: what are p and the two projections then?",
            ),
            Part(
                "p",
                text("Find $p$."),
                Vector(size),
                summed.value if perpendicular else product(A, w),
                [] if perpendicular else [summed],
                points=2,
                advice="The vector c − p must be perpendicular to both a and b.",
            ),
        ],
        [
            text(r"The projection onto the line of $a$ is $\frac{a^T c}{a^T a}\,a$."),
            text(
                "With $a$ and $b$ in the columns of $A$, when does $A^T A w = A^T c$ fall into two separate equations?"
            ),
        ],
        steps,
    )
