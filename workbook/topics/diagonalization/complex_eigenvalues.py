"""A real 2 × 2 matrix that turns every vector, and so has complex eigenvalues."""

from collections.abc import Iterator
from random import Random

from sympy import Expr, I, Matrix, S

from workbook.algebra import determinant, evaluate, root, sign, tidy
from workbook.answers import MatrixGiven, Number, Values
from workbook.errors import InputError
from workbook.model import Givens, Mistake, Part, Work, kind
from workbook.text import Text, bracketed, combination, math, polynomial, squared, text
from workbook.topics import _draws
from workbook.topics._steps import LAMBDA

# Real and imaginary parts whose modulus is whole.
WHOLE_MODULUS = [(3, 4), (4, 3), (-3, 4), (-4, 3), (0, 1), (0, 2), (0, 3), (0, 4)]
PATHS = {
    -1: "inwards on a spiral, since the modulus is below 1",
    0: "round an ellipse, since the modulus is 1",
    1: "outwards on a spiral, since the modulus is above 1",
}


def draw(rng: Random, whole_modulus: bool = False, denominator: int = 1) -> Givens | None:
    real, imaginary = rng.choice(WHOLE_MODULUS) if whole_modulus else (_draws.nonzero(rng, 1, 5)[0], rng.randint(1, 5))
    skew = rng.randint(-3, 3)
    # With a = real + skew and d = real - skew, the determinant is right when bc is this.
    bc, c = -(imaginary**2) - skew**2, _draws.nonzero(rng, 1, 5)[0]
    if bc % c or abs(bc // c) > 13:
        return None
    return {"A": Matrix([[real + skew, bc // c], [c, real - skew]]) / denominator}


def upper_of(values: list[Expr]) -> Expr:
    return max(values, key=lambda x: evaluate(x).imag)


@kind(
    title="Find complex eigenvalues",
    teaches="A real matrix that turns every vector has a conjugate pair of eigenvalues, and their modulus scales.",
    asks=["Find the complex eigenvalues of a real 2 × 2 matrix, their modulus, and an eigenvector."],
    minutes=6,
    givens={"A": MatrixGiven("a 2 × 2 matrix with complex eigenvalues", rows=2, cols=2, square=True)},
    levels={1: [dict(whole_modulus=True)], 2: [dict()], 3: [dict(denominator=d) for d in (2, 5)]},
    draw=draw,
    extension=True,
)
def work(A: Matrix) -> Work:
    trace, det = tidy(A.trace()), determinant(A)
    discriminant = tidy(trace**2 - 4 * det)
    if A.rows != 2 or sign(discriminant) >= 0:
        raise InputError("The eigenvalues of this matrix are real. Use the kind diagonalize for it.")
    real, imaginary, (c, d) = tidy(trace / 2), tidy(root(-discriminant) / 2), A.row(1)
    upper, lower = real + imaginary * I, real - imaginary * I

    def first_entry(value: Expr) -> Expr:
        x, y = value.as_real_imag()
        return tidy((x - d) / c) + tidy(y / c) * I

    def steps(modulus: Expr, z: Expr) -> Iterator[Text]:
        yield text(
            r"""The trace is $<trace>$ and the determinant is $<det>$, so $$\det(\lambda I - A) = <polynomial>$$""",
            trace=trace,
            det=det,
            polynomial=polynomial([S.One, -trace, det], LAMBDA),
        )
        yield text(
            r"""Its discriminant is negative, so the roots are a conjugate pair:
            $$\lambda = \frac{<trace> \pm \sqrt{<discriminant>}}{2} \qquad \lambda = <values>$$""",
            trace=trace,
            discriminant=discriminant,
            values=[upper, lower],
        )
        yield text(
            r"""Both have modulus $\sqrt{<a> + <b>} = <modulus>$. No real vector keeps its direction, and multiplying
            by $A$ again and again takes it <path>.""",
            a=squared(real),
            b=squared(imaginary),
            modulus=modulus,
            path=PATHS[sign(modulus - 1)],
        )
        yield text(
            r"For $v = (z, 1)$, the second row of $Av = \lambda v$ says $<row> = <value>$.<solved>",
            row=combination([(c, math("z")), (d, None)]),
            value=upper,
            solved=text(" So $z = <z>$.", z=z) if (c, d) != (1, 0) else (),
        )
        yield text(
            r"Check: the eigenvalues multiply to the determinant, $<a> \cdot <b> = <det>$.",
            a=bracketed(upper),
            b=bracketed(lower),
            det=det,
        )

    conjugate = Mistake(
        "conjugate-eigenvector", "This eigenvector belongs to the other eigenvalue.", lambda: first_entry(lower)
    )
    negated = Mistake(
        "signs-reversed", "The two eigenvalues must add up to the trace.", [-upper, -lower], incidental=True
    )
    return Work(
        text("This real matrix has no real eigenvalue. Work with complex numbers, where $i^2 = -1$. $$A = <A>$$", A=A),
        [
            Part("eigenvalues", text("List both eigenvalues."), Values(2), [upper, lower], [negated], points=2),
            Part(
                "modulus",
                text(r"Find their modulus $|\lambda|$."),
                Number(),
                lambda eigenvalues: tidy(root(tidy(sum(x**2 for x in upper_of(eigenvalues).as_real_imag())))),
                [Mistake("no-root", "The modulus of a + bi is the square root of a² + b².", det, incidental=True)],
            ),
            Part(
                "z",
                text("The eigenvalue with positive imaginary part has an eigenvector $(z, 1)$. Find $z$."),
                Number(),
                lambda eigenvalues: first_entry(upper_of(eigenvalues)),
                [conjugate],
                points=2,
            ),
        ],
        [
            text(r"Solve $\det(\lambda I - A) = 0$ with the quadratic formula."),
            text(r"The modulus of $a + bi$ is $\sqrt{a^2 + b^2}$."),
            text(r"Put $v = (z, 1)$ into $Av = \lambda v$. The second row is enough to give $z$."),
        ],
        steps,
    )
