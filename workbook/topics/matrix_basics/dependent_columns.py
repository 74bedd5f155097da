"""The value of an unknown entry that makes a matrix singular."""

from collections.abc import Iterator
from random import Random

from sympy import Expr, Matrix, S, Symbol

from workbook.algebra import columns, determinant, is_zero, null_space, rref, tidy
from workbook.answers import Expression, MatrixGiven, Measured, Number, Vector
from workbook.errors import InputError
from workbook.model import Condition, Givens, Mistake, Part, Work, kind
from workbook.text import Text, bracketed, combination, coordinates, math, text
from workbook.topics import _draws
from workbook.topics._rounding import is_near, near_null_vectors
from workbook.topics._unknown_entry import POSITION, K, at_zero_and_one, linear_in_k, position, with_entry, with_unknown

UNKNOWN = Symbol("k")


def draw(rng: Random, size: int, bound: int) -> Givens | None:
    A, i, j = _draws.of_rank(rng, size, size, size - 1, bound), rng.randrange(size), rng.randrange(size)
    if A is None or A[i, j] == 0 or determinant(A.minor_submatrix(i, j)) == 0:
        return None
    return {"A": with_entry(A, (i, j), S.Zero), "row": i + 1, "column": j + 1}


def zero_of(line: Expr) -> Expr:
    """Where an expression that is linear in k is 0."""
    at = [line.xreplace({UNKNOWN: S(x)}) for x in range(3)]
    if not is_zero(at[0] - 2 * at[1] + at[2]):
        raise ArithmeticError("the expression is not linear")
    return tidy(at[0] / (at[0] - at[1]))


def signs_ignored(filled: Matrix, row: int) -> Mistake:
    def unsigned() -> Expr:
        return sum(x * determinant(filled.minor_submatrix(row, j)) for j, x in enumerate(filled.row(row)))

    if filled.rows == 2:
        return Mistake("products-added", "Subtract the two products: ad − bc.", unsigned)
    return Mistake(
        "cofactor-signs",
        "The terms change sign in a chessboard pattern, with + at the top left.",
        unsigned,
        incidental=True,
    )


def expansion_step(A: Matrix, place: tuple[int, int], line: object) -> Text:
    """The determinant, expanded along the row that holds k."""
    i, column = place
    minors = [A.minor_submatrix(i, j) for j in range(A.cols)]

    def expansion(values: list[object]) -> tuple[object, ...]:
        return combination(
            ((-1) ** (i + j), math(r"<a> \cdot <x>", a=K if j == column else bracketed(A[i, j]), x=value))
            for j, value in enumerate(values)
        )

    return text(
        r"""Expand the determinant along row <row>, which holds $k$. Each entry multiplies the determinant left when
        its row and column are crossed out. The signs alternate, and in this row they start with $<sign>$: <minors>
        $$\det A = <numbers> = <line>$$""",
        row=i + 1,
        sign=math("-" if i % 2 else "+"),
        minors=text(r"$$\det A = <x>$$ Work out each one:", x=expansion([math(r"\det <M>", M=M) for M in minors]))
        if A.rows > 2
        else (),
        numbers=expansion([bracketed(determinant(M)) for M in minors]),
        line=line,
    )


@kind(
    title="Choose an entry to make columns dependent",
    teaches="The columns of a square matrix are dependent exactly when its determinant is 0.",
    asks=["Find the value of an unknown entry that makes the columns dependent, and the dependence."],
    minutes=5,
    givens={"A": MatrixGiven("a square matrix, with 0 in place of k", square=True), **POSITION},
    levels={1: [dict(size=2, bound=7)], 2: [dict(size=3, bound=3)], 3: [dict(size=3, bound=6)]},
    draw=draw,
)
def work(A: Matrix, row: int, column: int) -> Work:
    n, place = A.rows, position(A, row, column)
    if n == 1:
        raise InputError("This question needs at least two columns.")
    slope, constant = linear_in_k(*at_zero_and_one(A, place))
    if is_zero(slope):
        always = "always" if is_zero(constant) else "never"
        raise InputError(f"The determinant does not depend on this entry: the columns are {always} dependent.")
    true_k = tidy(-constant / slope)
    singular = with_entry(A, place, true_k)
    null, line = null_space(singular), combination([(slope, K), (constant, None)])

    def is_solution(x: Measured, k: Expr) -> bool:
        from_own_k = near_null_vectors(singular, with_entry(A, place, k)) if is_near(k, true_k) else ()
        return x.lies_in(null) or any(x.lies_in([v]) for v in from_own_k)

    def steps(k: Expr, x: Matrix) -> Iterator[Text]:
        yield expansion_step(A, place, line)
        yield text(
            """The columns are dependent exactly when $<line> = 0$, so $k = <k>$. For every other $k$, $A$ is
            invertible.""",
            line=line,
            k=k,
        )
        yield text(
            r"""With that $k$, row-reduce to solve $Ax = 0$: $$<M> \to <reduced>$$ One variable is free, and any value
            for it but 0 gives an answer, such as $x = <x>$.""",
            M=singular,
            reduced=rref(singular)[0],
            x=coordinates(x),
        )
        yield text(
            "Check: with these weights the columns cancel. $$<mixture> = <zero>$$",
            mixture=combination(zip(x, columns(singular), strict=True)),
            zero=x * 0,
        )

    return Work(
        text("For one value of $k$, the columns of $A$ are dependent. $$A = <A>$$", A=with_unknown(A, place)),
        [
            Part(
                "det",
                text(r"Find $\det A$ in terms of $k$."),
                Expression("k"),
                slope * UNKNOWN + constant,
                [signs_ignored(with_entry(A, place, UNKNOWN), place[0])],
                advice="Expand along the row that holds k, with signs that alternate.",
                points=2,
            ),
            Part(
                "k",
                text("Find that value of $k$."),
                Number(),
                lambda det: zero_of(det),
                advice="Set the determinant to 0.",
            ),
            Part(
                "x",
                text("For that $k$, give a vector $x$, not zero, with $Ax = 0$."),
                Vector(n),
                null[0],
                conditions=[
                    Condition(
                        lambda x: not x.may_be_zero(),
                        "The zero vector solves Ax = 0 for every matrix, so it shows nothing.",
                        mistake="zero-vector",
                    ),
                    Condition(is_solution, "With the right k, A times this vector is not zero."),
                ],
                points=2,
            ),
        ],
        [
            text("Expand the determinant along the row that holds $k$."),
            text("A square matrix has dependent columns exactly when it has no inverse."),
            text("The entries of $x$ are weights that make the columns add up to zero. Row-reduce to find them."),
        ],
        steps,
    )
