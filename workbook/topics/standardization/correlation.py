"""The covariance matrix of a table, and the correlation of its first two columns."""

from collections.abc import Callable, Iterator
from random import Random

from sympy import Expr, Matrix, S

from workbook.algebra import evaluate, is_zero, product, root, sign, tidy
from workbook.answers import Array, Number
from workbook.errors import InputError
from workbook.model import Givens, Mistake, Part, Work, kind
from workbook.text import Text, bracketed, coordinates, sum_of_products, text, with_decimal
from workbook.topics import _draws
from workbook.topics._measurements import SETTING, SETTINGS, draw_setting, table
from workbook.topics.standardization import _columns

WEAK = 0.3
UNCENTRED = "not-centred", "The products of the raw columns are not covariances: subtract the means first."


def draw(rng: Random, m: int, n: int = 2, constant: bool = False) -> Givens | None:
    spreads = [spread for _ in range(n) if (spread := _draws.zero_sum(rng, m, 4))]
    if len(spreads) < n:
        return None
    lengths = _draws.inner(spreads[0], spreads[0]) * _draws.inner(spreads[1], spreads[1])
    if constant:
        spreads[rng.randrange(2)] = [0] * m
    elif not _draws.is_square(lengths) or _draws.inner(spreads[0], spreads[1]) == 0:
        return None
    name, setting = draw_setting(rng)
    return {"X": _columns.draw_table(rng, setting, spreads), "setting": name}


def inner_products(M: Matrix, over: int) -> Matrix:
    return tidy(product(M.T, M) / over)


def correlation(C: Matrix) -> Expr | None:
    return None if is_zero(C[0, 0] * C[1, 1]) else tidy(C[0, 1] / root(tidy(C[0, 0] * C[1, 1])))


def meaning(r: Expr) -> str:
    if is_zero(r):
        return "The two variables show no linear trend."
    trend = "rises" if sign(r) > 0 else "falls"
    if is_zero(r * r - 1):
        return f"The points lie exactly on a line that {trend}."
    if abs(evaluate(r)) < WEAK:
        return "That is near 0, so any linear trend is weak."
    return f"On the whole, the second variable {trend} as the first rises."


@kind(
    title="Covariance and correlation",
    teaches="Covariances are dot products of centred columns, and a correlation is the cosine of their angle.",
    asks=["Find the covariance matrix of a table.", "Find a correlation, or see that it is undefined."],
    minutes=7,
    givens={"X": _columns.TABLE, "ddof": _columns.DDOF, "setting": SETTING},
    levels={
        1: [dict(m=3)],
        2: [dict(m=m, constant=constant) for m in (4, 5) for constant in (False, False, True)],
        3: [dict(m=6), dict(m=5, n=3)],
    },
    draw=draw,
)
def work(X: Matrix, ddof: int, setting: str) -> Work:
    _columns.require_two_rows(X)
    if X.cols < 2:
        raise InputError("A correlation needs two variables. Give X at least two columns, as in [1 2; 3 5; 4 4].")
    count = X.rows - ddof

    def steps(means: Matrix, C: Matrix, r: Expr | None) -> Iterator[Text]:
        M = _columns.centred(X, means)
        yield text(
            "The column means are $<means>$. Subtract each from its column: $$M = <M>$$", means=coordinates(means), M=M
        )
        yield text(
            r"""Take the dot product of each pair of centred columns. For the first two it is $<sum> = <dot>$. Then
            divide by $<divisor> = <count>$:
            $$C = \frac{1}{<count>} M^T M = \frac{1}{<count>} <G> = <C>$$ The variances are on the diagonal.""",
            sum=sum_of_products(M[:, 0], M[:, 1]),
            dot=tidy(C[0, 1] * count),
            divisor=_columns.divisor(ddof),
            count=count,
            G=product(M.T, M),
            C=C,
        )
        if r is None:
            yield text(
                "A correlation divides by both deviations. One of the two columns is constant, so it is undefined."
            )
            yield text("Check: a constant column has only zeros in its row and column of $C$.")
            return
        yield text(
            r"Divide the covariance by both deviations: $$r = \frac{<c>}{\sqrt{<a> \cdot <b>}} = <r>$$ <meaning>",
            c=C[0, 1],
            a=bracketed(C[0, 0]),
            b=bracketed(C[1, 1]),
            r=with_decimal(r),
            meaning=meaning(r),
        )
        yield text("Check: $C$ is symmetric, and $r$ lies between $-1$ and $1$, as a cosine must.")

    return Work(
        text(
            "The table has a row for each of $m = <m>$ <things>. Measure how its variables vary together. "
            "<convention><table>",
            m=X.rows,
            things=SETTINGS[setting].things,
            convention=_columns.convention(ddof),
            table=table(SETTINGS[setting].headings(X.cols), X),
        ),
        [
            _columns.means_part(X),
            Part(
                "C",
                text("Find the covariance matrix $C$ of the columns."),
                Array(X.cols, X.cols),
                lambda means: inner_products(_columns.centred(X, means), count),
                _covariance_mistakes(X, ddof),
                points=2,
            ),
            Part(
                "r",
                text("Find the correlation $r$ of the first two columns, or answer none if it is undefined."),
                Number(or_none=True),
                lambda C: correlation(C),
                _correlation_mistakes(X),
                points=2,
            ),
        ],
        [
            text("Subtract each column's mean first, and call the result $M$."),
            text(
                "Entry $(i, j)$ of $C$ is the dot product of columns $i$ and $j$ of $M$, divided by $<d>$.",
                d=_columns.divisor(ddof),
            ),
            text("A correlation is a covariance divided by both standard deviations."),
        ],
        steps,
    )


def _covariance_mistakes(X: Matrix, ddof: int) -> list[Mistake]:
    def along_rows() -> Matrix:
        return inner_products(_columns.centred(X.T, _columns.column_means(X.T)), X.cols - ddof)

    def centred_over(count: int) -> Callable[[Matrix], Matrix]:
        return lambda means: inner_products(_columns.centred(X, means), count)

    slips = [
        ("wrong-divisor", _columns.divisor_advice(ddof), centred_over(X.rows - 1 + ddof)),
        ("sum-of-squares", "These are the dot products, which must still be divided.", centred_over(1)),
        (*UNCENTRED, lambda: inner_products(X, 1)),
        (*UNCENTRED, lambda: inner_products(X, X.rows - ddof)),
        ("along-rows", _columns.ALONG_ROWS, along_rows),
    ]
    return [Mistake(*slip, incidental=True) for slip in slips]


def _correlation_mistakes(X: Matrix) -> list[Mistake]:
    return [
        Mistake(
            "zero-for-undefined",
            "A covariance of 0 is not enough: look at what the correlation divides it by.",
            lambda C: correlation(C) or S.Zero,
            incidental=True,
        ),
        Mistake(
            "divided-by-variance",
            "Divide by the two deviations, not by the two variances.",
            lambda C: tidy(C[0, 1] / (C[0, 0] * C[1, 1])),
        ),
        Mistake(
            "covariance-for-correlation",
            "This is the covariance; a correlation divides it by both deviations.",
            lambda C: C[0, 1],
        ),
        Mistake(*UNCENTRED, lambda: correlation(product(X.T, X)), incidental=True),
    ]
