"""Scaling by the range: min-max scaling and mean normalization."""

from collections.abc import Iterator
from random import Random

from sympy import Expr, Integer, Matrix

from workbook.algebra import evaluate, is_zero, mean, shifted, tidy
from workbook.answers import Number, NumberGiven, OptionGiven, Vector, VectorGiven
from workbook.errors import InputError
from workbook.model import Givens, Mistake, Part, Work, kind
from workbook.text import Text, bracketed, coordinates, math, text, total
from workbook.topics import _draws
from workbook.topics._measurements import SETTING, SETTINGS, draw_setting


def draw(rng: Random, m: int, method: str, outside: bool) -> Givens | None:
    offsets = _draws.zero_sum(rng, m, 10)
    if offsets is None or len(set(offsets)) < m:
        return None
    low, high, new = min(offsets), max(offsets), rng.randint(-13, 13)
    if high - low not in (4, 5, 6, 8, 10, 12, 15, 16, 20) or new in offsets or (low < new < high) == outside:
        return None
    name, setting = draw_setting(rng)
    middle = setting.middle(rng)
    return {"u": Matrix([x + middle for x in offsets]), "new": Integer(new + middle), "method": method, "setting": name}


def extremes(u: Matrix) -> tuple[Expr, Expr]:
    return min(u.flat(), key=evaluate), max(u.flat(), key=evaluate)


def scale(u: Matrix, start: Expr, width: Expr) -> Matrix:
    return tidy(shifted(u, -start) / width)


@kind(
    title="Scale by the range",
    teaches="Dividing by the range fits the training data into an interval of width 1, which new data may leave.",
    asks=["Apply min-max scaling or mean normalization.", "Scale a new value with the range of the training data."],
    minutes=4,
    givens={
        "u": VectorGiven("the training data"),
        "new": NumberGiven("a new value to scale", default=None),
        "method": OptionGiven(
            "min-max subtracts the minimum, and mean the mean", ["min-max", "mean"], default="min-max"
        ),
        "setting": SETTING,
    },
    levels={
        1: [dict(m=4, method="min-max", outside=False)],
        2: [dict(m=5, method=method, outside=out) for method in ("min-max", "mean") for out in (True, False)],
        3: [dict(m=7, method=method, outside=True) for method in ("min-max", "mean")],
    },
    draw=draw,
)
def work(u: Matrix, new: Expr | None, method: str, setting: str) -> Work:
    low, high = extremes(u)
    if is_zero(high - low):
        raise InputError("These values are all the same, so their range is 0 and nothing can be divided by it.")
    by_mean = method == "mean"
    origin, other = (mean(u), low) if by_mean else (low, mean(u))

    def refitted() -> Expr:
        pooled = Matrix([*u, new])
        least, most = extremes(pooled)
        return tidy((new - (mean(pooled) if by_mean else least)) / (most - least))

    def steps(width: Expr, scaled: Matrix) -> Iterator[Text]:
        yield text(
            "The range is the largest value less the smallest: $<a> - <b> = <r>$.", a=high, b=bracketed(low), r=width
        )
        if by_mean:
            yield text(
                r"The mean is $$\bar u = \frac{<sum>}{<m>} = <mean>$$", sum=total(u.flat()), m=len(u), mean=origin
            )
        yield text(
            "Subtract $<origin>$ from every value to get $<moved>$, and divide by the range: $$<scaled>$$",
            origin=origin,
            moved=coordinates(shifted(u, -origin)),
            scaled=coordinates(scaled),
        )
        if new is not None:
            yield _new_value_step(new, low, high, origin, width)
        ends = extremes(scaled)
        yield text("Check: the scaled training values run from $<a>$ to $<b>$, a width of 1.", a=ends[0], b=ends[1])

    parts = [
        Part(
            "width",
            text("Find the range of $u$, as one number."),
            Number(),
            tidy(high - low),
            [Mistake("maximum-for-range", "This is the largest value; the range subtracts the smallest.", high)],
            divisor=True,
        ),
        Part(
            "scaled",
            text("Give the scaled values."),
            Vector(len(u)),
            lambda width: scale(u, origin, width),
            _scaling_mistakes(u, origin, other, high),
            points=2,
        ),
    ]
    if new is not None:
        leak = "You let the new value change the scale; the training data alone sets it."
        parts.append(
            Part(
                "new_scaled",
                text("Scale the new value $<new>$ for a model that was trained on these.", new=new),
                Number(),
                lambda width: tidy((new - origin) / width),
                [Mistake("standardized-before-splitting", leak, refitted, incidental=True)],
            )
        )
    return Work(
        text(
            r"""A training set holds the <quantity> for each of <m> <things>. $$u = <u>$$ Apply <method>, which replaces
            each $u_i$ by $$\frac{u_i - <origin>}{\max(u) - \min(u)}$$""",
            quantity=SETTINGS[setting].quantity,
            m=len(u),
            things=SETTINGS[setting].things,
            u=coordinates(u),
            method="mean normalization" if by_mean else "min-max scaling",
            origin=math(r"\bar u") if by_mean else math(r"\min(u)"),
        ),
        parts,
        [
            text("Find the smallest and the largest value first."),
            text("The number subtracted and the number divided by come from the training data, and then never change."),
        ],
        steps,
    )


def _scaling_mistakes(u: Matrix, origin: Expr, other_origin: Expr, high: Expr) -> list[Mistake]:
    slips = [
        ("not-centred", "Subtract first, and then divide by the range.", lambda width: tidy(u / width)),
        ("maximum-for-range", "Divide by the range, not by the maximum.", lambda: scale(u, origin, high)),
        ("wrong-origin", "Look again at what the formula subtracts.", lambda width: scale(u, other_origin, width)),
    ]
    return [Mistake(*slip, incidental=True) for slip in slips]


def _new_value_step(new: Expr, low: Expr, high: Expr, origin: Expr, width: Expr) -> Text:
    inside = evaluate(low) <= evaluate(new) <= evaluate(high)
    return text(
        r"Scale the new value with the same two numbers: $$\frac{<new> - <origin>}{<width>} = <x>$$ <meaning>",
        new=new,
        origin=bracketed(origin),
        width=width,
        x=tidy((new - origin) / width),
        meaning="It lies within the training range, so it lands among the scaled values."
        if inside
        else "It lies outside the training range, so it lands outside the scaled values. That is no fault.",
    )
