"""From any one of SSE, MSE, norm and RMS to the others, and what more data does to them."""

from collections.abc import Callable, Iterator
from random import Random

from sympy import Expr, Integer

from workbook.algebra import root, sign, tidy
from workbook.answers import Choice, Number, NumberGiven, OptionGiven, WholeGiven
from workbook.errors import InputError
from workbook.model import Givens, Mistake, Part, Using, Work, kind
from workbook.text import Text, bracketed, counted, math, squared, text, with_decimal
from workbook.topics import _scores
from workbook.topics._scores import MOST_OBSERVATIONS
from workbook.topics.rms_error._measures import MEASURES, Measure

VERDICTS = {"first": "The first model", "second": "The second model", "equal": "Neither: they are equal"}


def draw(rng: Random, known: str, counts: tuple[int, ...], rational: bool = False) -> Givens | None:
    m, other_m = rng.sample(counts, 2)
    mse = rng.randint(2, 12) ** 2 if rational or known == "rms" else rng.randint(2, 40)
    value, other_mse = MEASURES[known].of(Integer(m * mse), m), max(2, mse + rng.randint(-8, 8))
    # The sums rank the two models one way and the means another, or there would be nothing to learn.
    misleads = (m * mse - other_m * other_mse) * (mse - other_mse) <= 0
    if not value.is_Integer or mse == m or not misleads or not _scores.has_easy_root(m * mse, 1):
        return None
    return {"known": known, "value": value, "m": m, "other_sse": Integer(other_m * other_mse), "other_m": other_m}


def smaller(first: Expr, second: Expr) -> str:
    return {-1: "first", 0: "equal", 1: "second"}[sign(first - second)]


@kind(
    title="SSE, MSE, norm and RMS",
    teaches="The four measures hold the same information, but only the means compare data sets of different sizes.",
    asks=[
        "Convert between the sum of squared errors, the mean squared error, the norm of the error and the RMS error.",
        "Compare errors that were measured on different numbers of observations.",
    ],
    minutes=4,
    givens={
        "known": OptionGiven("the measure that you know", list(MEASURES)),
        "value": NumberGiven("its value"),
        "m": WholeGiven("the number of observations", 1, MOST_OBSERVATIONS),
        "other_sse": NumberGiven("the sum of squared errors of a second model, to compare", default=None),
        "other_m": WholeGiven("the second model's number of observations", 1, MOST_OBSERVATIONS, default=None),
    },
    levels={
        1: [dict(known=known, counts=(4, 9, 16, 25, 100), rational=True) for known in ("sse", "rms")],
        2: [dict(known=known, counts=(5, 6, 8, 9, 10, 12, 16, 18, 20, 25, 50)) for known in MEASURES],
        3: [dict(known=known, counts=(24, 27, 32, 45, 48, 72, 75, 80, 120, 200)) for known in MEASURES],
    },
    draw=draw,
)
def work(known: str, value: Expr, m: int, other_sse: Expr | None, other_m: int | None) -> Work:
    if (other_sse is None) != (other_m is None):
        raise InputError("To compare with a second model, give both other_sse and other_m.")
    _scores.require_not_negative("value", [value])
    given = MEASURES[known]
    total = given.to_sse(value, m)
    wanted = [name for name in MEASURES if name != known]
    other_mse = None if other_sse is None else tidy(other_sse / other_m)

    def ways_from(earlier: list[str], rule: Callable[[Expr], object]) -> list[object]:
        """`rule` applied to the SSE that each earlier part leads back to, or to the given one if there is none."""
        return [Using([x], lambda found, x=x: rule(MEASURES[x].to_sse(found, m))) for x in earlier] or [rule(total)]

    def measure_part(name: str) -> Part:
        usual, *others = ways_from(wanted[: wanted.index(name)], lambda sse: MEASURES[name].of(sse, m))
        prompt = text("Find the <words>.", words=MEASURES[name].words)
        return Part(name, prompt, Number(), usual, _confusions(name, total, m), other_ways=others)

    def steps() -> Iterator[Text]:
        if known != "sse":
            square = squared(value) if given.is_root else bracketed(value)
            undo = ["undo the root by squaring"] * given.is_root + ["undo the mean by multiplying"] * given.is_mean
            yield text(
                r"Go back to the sum of squares: <how>. $$\text{SSE} = <formula> = <sse>$$",
                how=", and ".join(undo),
                formula=math(r"<m> \cdot <x>", m=m, x=square) if given.is_mean else square,
                sse=total,
            )
        for name in wanted:
            if name != "sse":
                yield text("<how>: $$<working>$$", how=MEASURES[name].recipe, working=MEASURES[name].working(total, m))
        if other_sse is not None and other_m is not None:
            yield _comparison_step(total / m, other_sse, other_m)
        yield text(
            r"""Check: $\|e\|/\sqrt{m}$ is also $<rms>$. That is the size of a typical error, in the units of the
            data.""",
            rms=MEASURES["rms"].of(total, m),
        )

    parts = [measure_part(name) for name in wanted]
    if other_sse is not None and other_m is not None:
        _scores.require_not_negative("other_sse", [other_sse])
        question = text(
            r"A second model has $\text{SSE} = <sse>$ on <m>. Which has the smaller RMS error?",
            sse=other_sse,
            m=counted(other_m, "observation"),
        )
        by_sums = "A sum of squares grows with the number of observations, so compare means."
        sums = Mistake("sums-compared", by_sums, smaller(total, other_sse), incidental=True)
        usual, *others = ways_from(wanted, lambda sse: smaller(sse / m, other_mse))
        parts.append(Part("closer", question, Choice(VERDICTS), usual, [sums], other_ways=others))
    return Work(
        text(
            """A model is scored on $m = <m>$ <observations>, and the <words> is $<symbol> = <value>$. Every mean here
            divides by $m$.""",
            m=m,
            observations="observation" if m == 1 else "observations",
            words=given.words,
            symbol=given.symbol,
            value=value,
        ),
        parts,
        [
            text(r"Write each measure in terms of the sum of squares $e_1^2 + \cdots + e_m^2$, and find that first."),
            text("Two of the four measures are means, and two are square roots."),
        ],
        steps,
    )


def _confusions(asked: str, sse: Expr, m: int) -> list[Mistake]:
    def given_instead(other: Measure) -> Mistake:
        measure = MEASURES[asked]
        name = "no-root" if measure.is_root and other.is_mean == measure.is_mean else "wrong-measure"
        advice = f"This is the {other.words}: ask whether you need a sum or a mean, and a square or a root."
        return Mistake(name, advice, lambda: other.of(sse, m), incidental=True)

    over_m = Mistake(
        "norm-over-m", "Divide the length of e by √m, not by m.", lambda: tidy(root(sse) / m), incidental=True
    )
    return [given_instead(other) for name, other in MEASURES.items() if name != asked] + [over_m] * (asked == "rms")


def _comparison_step(mse: Expr, other_sse: Expr, other_m: int) -> Text:
    other_mse = tidy(other_sse / other_m)
    return text(
        r"""A sum grows with the number of observations, so compare means. The second model has
        $$\text{MSE} = \frac{<sse>}{<m>} = <other>$$ against the first model's $<mse>$.
        A root keeps the order, so <which> model has the smaller RMS error.""",
        sse=other_sse,
        m=other_m,
        other=with_decimal(other_mse),
        mse=tidy(mse),
        which={"first": "the first", "second": "the second"}.get(smaller(mse, other_mse), "neither"),
    )
