"""What happens to a fit when its data are swapped, scaled or shifted."""

from collections.abc import Iterator
from random import Random
from typing import Any

from sympy import Expr, Integer, Matrix, S

from workbook.algebra import evaluate, is_zero, tidy
from workbook.answers import Number, NumberGiven, OptionGiven, Vector, VectorGiven, WholeGiven
from workbook.errors import InputError
from workbook.model import Givens, Mistake, Part, Work, kind
from workbook.text import Text, bracketed, combination, counted, math, text
from workbook.topics import _draws
from workbook.topics.regression import _models

CHANGES = {
    "swap": "The columns of $<x>$ and $<other>$ change places in the design matrix",
    "scale-feature": "Every value of $<x>$ is multiplied by $<k>$",
    "shift-feature": "The number $<k>$ is added to every value of $<x>$",
    "scale-target": "Every value of $y$ is multiplied by $<k>$",
    "shift-target": "The number $<k>$ is added to every value of $y$",
}
REASONS = {
    "swap": "The columns are the same ones in another order, and each weight stays with its column.",
    "scale-feature": """The new feature is $z = <scaled>$, so $<x> = \\frac{z}{<k>}$. Put that into the model: the
        weight on $z$ is the old one divided by $<k>$.""",
    "shift-feature": """The new feature is $z = <shifted>$. Put $<x> = <unshifted>$ into the model: $z$ has the old
        weight, and the intercept becomes $<w0> - <wj> \\cdot <factor> = <intercept>$.""",
    "scale-target": """The right side of $A^T A w = A^T y$ is multiplied by $<k>$, and so is every weight, the intercept
        too.""",
    "shift-target": "This adds $<k>$ times the column of ones to $y$, and the intercept takes up all of it.",
}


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
        "change": OptionGiven("what is done to the data", tuple(CHANGES)),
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
    other, names = j % count + 1, _models.feature_names(count)

    def replaced(entries: dict[int, Expr]) -> Matrix:
        return tidy(Matrix([entries.get(i, x) for i, x in enumerate(w.flat())]))

    new, slip = _outcome(w, change, j, other, k)
    new_w, x = replaced(new), names[j - 1]
    slots: dict[str, Any] = dict(x=x, other=names[other - 1], k=k, factor=bracketed(k), w0=w[0], wj=bracketed(w[j]))
    slots |= dict(scaled=combination([(k, x)]), shifted=combination([(1, x), (k, None)]), intercept=new_w[0])
    slots |= dict(unshifted=combination([(1, math("z")), (-k, None)]))
    stretched = tidy(rms * k * (1 if evaluate(k) > 0 else -1))

    def steps(new_rms: Expr) -> Iterator[Text]:
        yield text("<reason> The new weights are $$<w>$$", reason=text(REASONS[change], **slots), w=new_w)
        if change == "scale-target":
            yield text(
                "Every residual is multiplied by $<k>$ too, so the RMS error becomes $|<k>| \\cdot <rms> = <new>$.",
                k=k,
                rms=rms,
                new=new_rms,
            )
        else:
            yield text(
                "<why>, so the residuals are the same, and the RMS error is still $<rms>$.",
                why="The predictions move just as the data do"
                if change == "shift-target"
                else "The column space has not changed, and so the best predictions have not either",
                rms=rms,
            )
        row = Matrix([1] * len(w))
        moved = {"scale-feature": {j: k}, "shift-feature": {j: 1 + k}}.get(change, {})
        yield text(
            "Check with an observation whose features were all 1: the old model predicts $<old>$, and the new one "
            "$<new>$.",
            old=tidy(w.dot(row)),
            new=tidy(sum(weight * moved.get(i, 1) for i, weight in enumerate(new_w.flat()))),
        )

    return Work(
        text(
            r"""A least-squares fit with an intercept and independent columns has RMS error $<rms>$ and the model
            $$\hat{y} = <model>$$ <change>, and the model is fitted again.""",
            rms=rms,
            model=_models.model_formula(w),
            change=text(CHANGES[change], **slots),
        ),
        [
            Part(
                "new_w",
                text("Give the new weights in the order of the new columns, with the intercept first."),
                Vector(len(w)),
                new_w,
                [Mistake(slip[0], slip[1], lambda: replaced(slip[2]))],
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


def _outcome(
    w: Matrix, change: str, j: int, other: int, k: Expr
) -> tuple[dict[int, Expr], tuple[str, str, dict[int, Expr]]]:
    """The weights that change, by position; and the usual mistake, with its name, advice and weights."""
    match change:
        case "swap":
            return {j: w[other], other: w[j]}, ("weights-not-moved", "Each weight moves with its column.", {})
        case "scale-feature":
            advice = "The product of the weight and the feature must stay the same."
            return {j: w[j] / k}, ("scaled-the-same-way", advice, {j: w[j] * k})
        case "shift-feature":
            advice = "The intercept must cancel what the shift adds to each prediction."
            return {0: w[0] - k * w[j]}, ("shifted-the-same-way", advice, {0: w[0] + k * w[j]})
        case "scale-target":
            scaled = dict(enumerate((k * w).flat()))
            advice = "The intercept is in the units of y too."
            return scaled, ("intercept-left-alone", advice, scaled | {0: w[0]})
    return {0: w[0] + k}, ("intercept-left-alone", "The predictions must move with y.", {})
