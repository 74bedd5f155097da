"""What happens to a fit when its data are swapped, scaled or shifted."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from sympy import Expr, Integer, Matrix, S

from workbook.algebra import dot, evaluate, is_zero, sign, tidy
from workbook.answers import Number, NumberGiven, OptionGiven, Vector, VectorGiven, WholeGiven
from workbook.errors import InputError
from workbook.model import Givens, Mistake, Part, Work, kind
from workbook.text import Text, bracketed, combination, coordinates, counted, math, text
from workbook.topics import _draws
from workbook.topics.regression import _models

CHANGES = ("swap", "scale-feature", "shift-feature", "scale-target", "shift-target")


class Outcome(NamedTuple):
    """What is done to the data, and what follows. Weights that change are listed by position."""

    action: Text
    reason: Text
    weights: dict[int, Expr]
    slip: str
    advice: str
    slipped: dict[int, Expr]


def draw(rng: Random, count: int, change: str) -> Givens | None:
    k = rng.choice((2, 3, 4, 5, 10, -2)) if "scale" in change else _draws.nonzero(rng, 1, 6)[0]
    w = _draws.nonzero(rng, count + 1, 12)
    feature = rng.randint(1, count)
    if change == "swap" and len(set(w)) <= count:
        return None
    return {"w": Matrix(w), "change": change, "feature": feature, "k": Integer(k), "rms": Integer(rng.randint(2, 9))}


@kind(
    title="Swap, scale or shift a column",
    teaches="A change that keeps the column space keeps the predictions; the weights move so as to undo it.",
    asks=["Find the new weights and error after columns are swapped, or a feature or the target is scaled or shifted."],
    minutes=3,
    givens={
        "w": VectorGiven("the fitted weights, with the intercept first", longest=8),
        "change": OptionGiven("what is done to the data", CHANGES),
        "feature": WholeGiven("the number of the feature that changes; a swap takes the next one too", 1, 7, default=1),
        "k": NumberGiven("the factor, or the amount added", default=Integer(2)),
        "rms": NumberGiven("the RMS error of the fit", default=S.One),
    },
    levels={
        1: [dict(count=1, change=change) for change in CHANGES if change != "swap"],
        2: [dict(count=2, change=change) for change in CHANGES],
        3: [dict(count=3, change=change) for change in CHANGES],
    },
    draw=draw,
)
def work(w: Matrix, change: str, feature: int, k: Expr, rms: Expr) -> Work:
    _models.require_model(w)
    count, j = len(w) - 1, feature
    if j > count or (change == "swap" and count < 2):
        raise InputError(f"This change needs a feature that the model lacks: it has only {counted(count, 'feature')}.")
    if evaluate(rms) < 0 or ("scale" in change and is_zero(k)):
        raise InputError("rms cannot be negative, and a factor k cannot be 0.")
    outcome = _outcome(w, change, j, k)
    stretched = tidy(rms * k * sign(k))

    def replaced(entries: dict[int, Expr]) -> Matrix:
        return tidy(Matrix([entries.get(i, x) for i, x in enumerate(w.flat())]))

    def steps(new_w: Matrix, new_rms: Expr) -> Iterator[Text]:
        yield text("<reason> The new weights are $$<w>$$", reason=outcome.reason, w=new_w)
        if change == "scale-target":
            yield text(
                r"Every residual is multiplied by $<k>$ too, so the RMS error becomes $|<k>| \cdot <rms> = <new>$.",
                k=k,
                rms=rms,
                new=new_rms,
            )
        else:
            yield text(
                "<why>. So the residuals are the same, and the RMS error is still $<rms>$.",
                why="The predictions move just as the data do"
                if change == "shift-target"
                else "The column space has not changed, and nor have the best predictions",
                rms=rms,
            )
        yield _check(w, new_w, change, j, k)

    return Work(
        text(
            r"""A least-squares fit with an intercept and independent columns has RMS error $<rms>$ and the model
            $$\hat{y} = <model>$$ <change>, and the model is fitted again.""",
            rms=rms,
            model=_models.model_formula(w),
            change=outcome.action,
        ),
        [
            Part(
                "new_w",
                text("Give the new weights in the order of the new columns, with the intercept first."),
                Vector(len(w)),
                replaced(outcome.weights),
                [Mistake(outcome.slip, outcome.advice, lambda: replaced(outcome.slipped))],
                points=2,
            ),
            Part(
                "new_rms",
                text("Give the new RMS error."),
                Number(),
                stretched if change == "scale-target" else rms,
                advice="Ask what happens to each residual.",
            ),
        ],
        [
            text("You do not need the data. Ask whether the column space of the design matrix changes."),
            text("Write the old quantity in terms of the new one, and put that into the model."),
        ],
        steps,
    )


def _next_feature(w: Matrix, j: int) -> int:
    return j % (len(w) - 1) + 1


def _outcome(w: Matrix, change: str, j: int, k: Expr) -> Outcome:
    names, other = _models.feature_names(len(w) - 1), _next_feature(w, j)
    x = names[j - 1]
    if change == "swap":
        return Outcome(
            text("The columns of $<x>$ and $<z>$ change places in the design matrix", x=x, z=names[other - 1]),
            text("The columns are the same ones in another order, and each weight stays with its column."),
            {j: w[other], other: w[j]},
            "weights-not-moved",
            "Each weight moves with its column.",
            {},
        )
    changed = x if change.endswith("feature") else _models.Y
    if change.startswith("scale"):
        action = text("Every value of $<x>$ is multiplied by $<k>$", x=changed, k=k)
    else:
        action = text("The number $<k>$ is added to every value of $<x>$", x=changed, k=k)
    if change == "scale-feature":
        reason = text(
            r"""The new feature is $z = <z>$, so $<x> = \frac{z}{<k>}$. Put that into the model: the weight on $z$ is
            the old one divided by $<k>$.""",
            z=combination([(k, x)]),
            x=x,
            k=k,
        )
        advice = "The product of the weight and the feature must stay the same."
        return Outcome(action, reason, {j: w[j] / k}, "scaled-the-same-way", advice, {j: w[j] * k})
    if change == "shift-feature":
        reason = text(
            r"""The new feature is $z = <z>$. Put $<x> = <back>$ into the model: $z$ has the old weight, and the
            intercept becomes $<w0> - <wj> \cdot <k>$.""",
            z=combination([(1, x), (k, None)]),
            x=x,
            back=combination([(1, math("z")), (-k, None)]),
            w0=w[0],
            wj=bracketed(w[j]),
            k=bracketed(k),
        )
        advice = "The intercept must cancel what the shift adds to each prediction."
        return Outcome(action, reason, {0: w[0] - k * w[j]}, "shifted-the-same-way", advice, {0: w[0] + k * w[j]})
    if change == "scale-target":
        reason = text(
            "The right side of $A^T A w = A^T y$ is multiplied by $<k>$, and so is every weight, the intercept too.",
            k=k,
        )
        scaled, advice = dict(enumerate((k * w).flat())), "The intercept is in the units of y too."
        return Outcome(action, reason, scaled, "intercept-left-alone", advice, scaled | {0: w[0]})
    reason = text("This adds $<k>$ times the column of ones to $y$, and the intercept takes up all of it.", k=k)
    return Outcome(action, reason, {0: w[0] + k}, "intercept-left-alone", "The predictions must move with y.", {})


def _check(w: Matrix, new_w: Matrix, change: str, j: int, k: Expr) -> Text:
    """Both models on one observation, whose features differ so that a swap shows."""
    row, other = Matrix([1, *range(2, len(w) + 1)]), _next_feature(w, j)
    moved = {"swap": {j: row[other], other: row[j]}, "scale-feature": {j: k * row[j]}, "shift-feature": {j: row[j] + k}}
    new_row = tidy(Matrix([moved.get(change, {}).get(i, x) for i, x in enumerate(row.flat())]))
    return text(
        """Check with an observation whose row was $<row>$, and <now>. The old model predicts $<old>$ and the new one
        $<new>$: <verdict>.""",
        row=coordinates(row),
        now=text("is now $<row>$", row=coordinates(new_row)) if change in moved else "still is",
        old=dot(w, row),
        new=dot(new_w, new_row),
        verdict="the same" if change in moved else text("it has changed just as $y$ did"),
    )
