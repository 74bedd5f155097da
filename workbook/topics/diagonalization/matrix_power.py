"""A power of a matrix, through its diagonalization."""

from collections.abc import Iterator, Sequence
from random import Random

from sympy import Expr, Matrix

from workbook.algebra import eigenspaces, evaluate, from_columns, is_rational, tidy, workable
from workbook.answers import Array, MatrixGiven, Values, WholeGiven
from workbook.errors import InputError
from workbook.model import Givens, Mistake, Part, Work, kind
from workbook.text import Text, math, text, total
from workbook.topics import _draws
from workbook.topics._steps import eigenspace_step, eigenvalue_step
from workbook.topics.diagonalization._factors import multiplying_out, orders_differ, similar
from workbook.topics.diagonalization._parts import eigenvalues_part

# Fractions stay exact, and need only be short enough to type. Roots are carried as decimals, which must not run out.
MOST_DIGITS, MOST_DIGITS_WITH_ROOTS = 120, 40


def draw(rng: Random, size: int, largest: int, lone_row: bool = False) -> Givens | None:
    values = rng.sample(range(-3, 5) if size == 2 else range(-2, 4), size)
    biggest = max(map(abs, values))
    powers = [k for k in range(4, 11 if biggest > 1 else 41) if biggest**k <= largest]
    A = _draws.with_eigenvalues(rng, values, lone_row=lone_row) if powers else None
    return None if A is None else {"A": A, "power": rng.choice(powers)}


@kind(
    title="Raise a matrix to a power",
    teaches="If A = PDP⁻¹, a power of A needs only the same power of each eigenvalue.",
    asks=["Find a high power of a matrix by diagonalizing it."],
    minutes=10,
    givens={"A": MatrixGiven("a diagonalizable matrix", square=True), "power": WholeGiven("the exponent", 2, 100)},
    levels={
        1: [dict(size=2, largest=81)],
        2: [dict(size=2, largest=1024)],
        3: [dict(size=3, largest=256, lone_row=True)],
    },
    draw=draw,
)
def work(A: Matrix, power: int) -> Work:
    n, spaces = A.rows, eigenspaces(A)
    values = [space.value for space in spaces for _ in space.basis]
    if len(values) < n:
        raise InputError("A cannot be diagonalized with real numbers, so this method does not find its powers.")
    digits = MOST_DIGITS if is_rational(Matrix([*A, *values])) else MOST_DIGITS_WITH_ROOTS
    if not all(x == 0 or 10.0**-digits < abs(evaluate(x)) ** power < 10.0**digits for x in values):
        raise InputError(f"A power of an eigenvalue would run to more than {digits} digits. Choose a smaller power.")
    P = from_columns([v for space in spaces for v in space.basis])

    def raised(numbers: Sequence[Expr]) -> list[Expr]:
        return [tidy(x**power) for x in workable(Matrix(numbers)).flat()]

    entrywise = Mistake(
        "entrywise-power",
        "Only a diagonal matrix can be raised to a power entry by entry.",
        lambda: Matrix(n, n, raised(A.flat())),
    )

    def steps(diagonal: list[Expr], result: Matrix) -> Iterator[Text]:
        yield eigenvalue_step(A, values, math("A"))
        yield from (eigenspace_step(A, space.value, space.basis, math("A")) for space in spaces)
        yield text(
            r"""So $A = PDP^{-1}$. In a product of copies of $A$, each $P^{-1}P$ in the middle cancels, which leaves
            $A^{<k>} = PD^{<k>}P^{-1}$. $$P = <P> \qquad D = <D> \qquad D^{<k>} = <Dk>$$""",
            k=power,
            P=P,
            D=Matrix.diag(*values),
            Dk=Matrix.diag(*diagonal),
        )
        yield from multiplying_out(P, diagonal, math("A^{<k>}", k=power), math("D^{<k>}", k=power))
        yield text(
            "Check: its diagonal entries add up to $<trace>$, and so do its eigenvalues, $<sum>$.",
            trace=tidy(result.trace()),
            sum=total(diagonal),
        )

    return Work(
        text("Write $A$ as $PDP^{-1}$ with $D$ diagonal, and use that to find $A^{<k>}$. $$A = <A>$$", k=power, A=A),
        [
            eigenvalues_part(A, values),
            Part(
                "diagonal",
                text("List the diagonal entries of $D^{<k>}$.", k=power),
                Values(n),
                lambda eigenvalues: raised(eigenvalues),
                advice="Raise each eigenvalue, with its sign, to the power.",
            ),
            Part(
                "result",
                text("Find $A^{<k>}$.", k=power),
                Array(n, n),
                similar(P, raised(values)),
                [entrywise, orders_differ(P, raised(values))],
                points=3,
                advice="Only D is raised to the power: P stays on the left and P⁻¹ on the right.",
            ),
        ],
        [
            text("Find the eigenvalues, and an eigenvector for each column of $P$."),
            text("Write out $A^2 = PDP^{-1}PDP^{-1}$, and see what cancels."),
            text("To raise a diagonal matrix to a power, raise each diagonal entry to it."),
        ],
        steps,
    )
