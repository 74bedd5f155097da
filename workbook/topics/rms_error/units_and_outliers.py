"""What a change of units, or one large miss, does to an RMS error."""

from collections.abc import Iterator
from math import hypot, sqrt
from random import Random

from sympy import Expr, Integer, Matrix, Rational, S

from workbook.algebra import is_zero, mean, sign, tidy
from workbook.algebra import rms as rms_of
from workbook.answers import Number, NumberGiven, VectorGiven
from workbook.errors import InputError
from workbook.model import Givens, Mistake, Part, Work, kind
from workbook.text import Text, bracketed, combination, coordinates, math, text, with_decimal
from workbook.topics import _scores

# The units that a factor and an offset convert between.
CONVERSIONS = {
    (Integer(100), S.Zero): ("metres", "centimetres"),
    (Integer(60), S.Zero): ("minutes", "seconds"),
    (Integer(12), S.Zero): ("feet", "inches"),
    (Integer(7), S.Zero): ("weeks", "days"),
    (Rational(1, 10), S.Zero): ("millimetres", "centimetres"),
    (Rational(9, 5), Integer(32)): ("degrees Celsius", "degrees Fahrenheit"),
    (S.One, Rational(27315, 100)): ("degrees Celsius", "kelvins"),
}


def stands_out(e: list[int], miss: int) -> bool:
    """Whether `miss`, in place of the last residual, raises the RMS more than the mean size. A mild one may not."""
    rise = (hypot(*e[:-1], miss) - hypot(*e)) / sqrt(len(e))
    return miss >= 2 * max(map(abs, e)) and rise > 1.1 * (miss - abs(e[-1])) / len(e)


def draw(rng: Random, m: int, shifts: bool, rational: bool = False) -> Givens | None:
    e = _scores.draw_errors(rng, m, 8 if rational else 4, rational)
    misses = [x for x in range(10, 31) if stands_out(e, x) and _scores.has_easy_rms([*e[:-1], x], rational)]
    if not misses or len(set(map(abs, e))) == 1:
        return None
    factor, offset = rng.choice([pair for pair in CONVERSIONS if bool(pair[1]) == shifts])
    outlier = Integer(rng.choice(misses) * rng.choice((-1, 1)))
    return {"e": Matrix(e), "factor": factor, "offset": offset, "outlier": outlier}


@kind(
    title="Units and outliers",
    teaches="An RMS error has the units of the data, and one large miss moves it more than it moves the mean size.",
    asks=[
        "Find the RMS error and the mean absolute error from residuals.",
        "Say what a change of units does to an RMS error.",
        "Say what one outlier does to the RMS error and to the mean absolute error.",
    ],
    minutes=6,
    givens={
        "e": VectorGiven("the residuals"),
        "factor": NumberGiven("the factor a in the change of units v = au + b"),
        "offset": NumberGiven("the offset b in that change", default=S.Zero),
        "outlier": NumberGiven("a residual to put in place of the last one", default=None),
    },
    levels={
        1: [dict(m=4, shifts=False, rational=True)],
        2: [dict(m=m, shifts=shifts) for m in (4, 5) for shifts in (False, True)],
        3: [dict(m=m, shifts=shifts) for m in (6, 8) for shifts in (False, True)],
    },
    draw=draw,
)
def work(e: Matrix, factor: Expr, offset: Expr, outlier: Expr | None) -> Work:
    if is_zero(factor):
        raise InputError("A factor of 0 would turn every value into the same number, which is no change of units.")
    old, new = CONVERSIONS.get((factor, offset), ("the old units", "new units"))
    size = sign(factor) * factor
    spoiled = None if outlier is None else Matrix([*e[:-1], outlier])

    def steps(rms: Expr, converted: Expr) -> Iterator[Text]:
        yield _scores_step(text("Square and add the residuals, divide by their number, and take the root:"), e)
        yield text(
            "A residual is a difference<cancels>, so <effect> The model is no better or worse than before.",
            cancels="" if is_zero(offset) else ", in which the offset cancels",
            effect="the residuals and their RMS stay as they were."
            if factor == 1
            else text(
                r"""each is multiplied by $<factor>$. The RMS is multiplied by the size of that factor:
                $$<size> \cdot <rms> = <converted>$$""",
                factor=factor,
                size=bracketed(size),
                rms=bracketed(rms),
                converted=with_decimal(converted),
            ),
        )
        if spoiled is not None:
            yield _scores_step(text("With the last residual changed, $e = <e>$.", e=coordinates(spoiled)), spoiled)
        yield text(
            """Check: the RMS is never below the mean absolute error. Squaring gives large misses extra weight, so the
            gap is wide when one miss dwarfs the rest."""
        )

    parts = [
        _scores.rms_part("rms", text("Find the RMS error."), lambda: [e]),
        _mae_part("mae", text("Find the mean absolute error."), e),
        Part(
            "converted",
            text(
                "Every observation and prediction $u$ is converted to <new>, by $v = <v>$. Find the RMS error now.",
                new=new,
                v=combination([(factor, math("u")), (offset, None)]),
            ),
            Number(),
            lambda rms: tidy(size * rms),
            _conversion_mistakes(size, offset),
        ),
    ]
    if spoiled is not None:
        what_if = text(
            "Back in <old>, the last residual changes to $<x>$ and the rest stay the same. Find the RMS error.",
            old=old,
            x=outlier,
        )
        parts.append(_scores.rms_part("outlier_rms", what_if, lambda: [spoiled]))
        parts.append(_mae_part("outlier_mae", text("Find the mean absolute error in that case."), spoiled))
    return Work(
        text(
            r"A model leaves these $m = <m>$ residuals, in <old>. $$e = <e>$$ Every mean here divides by $m$.",
            m=len(e),
            old=old,
            e=coordinates(e),
        ),
        parts,
        [
            text("The RMS is the root of the mean square. The mean absolute error is the mean size."),
            text("Convert one observation and its prediction, and subtract. What happened to that residual?"),
        ],
        steps,
    )


def _conversion_mistakes(size: Expr, offset: Expr) -> list[Mistake]:
    squared = "The factor is squared in the MSE, but an RMS has the units of the data."
    slips = [
        ("shift-changes-spread", "The offset cancels in each residual.", lambda rms: size * rms + offset),
        ("factor-squared", squared, lambda rms: size**2 * rms),
        ("units-ignored", "An RMS error has the units of the data, so it changes too.", lambda rms: rms),
    ]
    return [Mistake(*slip, incidental=True) for slip in slips]


def _mae_part(name: str, prompt: Text, errors: Matrix) -> Part:
    cancelling = "Errors of opposite signs have cancelled: take the size of each first."
    slips = [
        Mistake("signs-kept", cancelling, lambda: mean(errors), incidental=True),
        Mistake("rms-for-mae", "This is the RMS; here nothing is squared.", lambda: rms_of(errors), incidental=True),
    ]
    return Part(name, prompt, Number(), mean(_scores.sizes_of(errors)), slips)


def _scores_step(opening: Text, errors: Matrix) -> Text:
    return text(
        r"<opening> <rms> The mean absolute error averages the sizes instead: $$\text{MAE} = <mae>$$",
        opening=opening,
        rms=_scores.rms_working(errors),
        mae=_scores.mean_working(_scores.sizes_of(errors)),
    )
