"""Using a fitted model: a prediction, a residual, and what a weight means."""

from collections.abc import Iterator
from random import Random

from sympy import Expr, Integer, Matrix, S

from workbook.algebra import dot, evaluate, is_zero, tidy
from workbook.answers import Choice, Number, NumberGiven, OptionGiven, VectorGiven, WholeGiven
from workbook.errors import InputError
from workbook.model import Givens, Mistake, Part, Work, kind
from workbook.text import Math, Text, bracketed, counted, math, sum_of_products, text
from workbook.topics import _draws
from workbook.topics._options import arranged, order_given, shuffled
from workbook.topics.regression import _models

MEANINGS = {
    "partial-effect": "How much the prediction changes when $<x>$ rises by 1 and any other features stay fixed.",
    "cause": "How much $y$ is certain to change when we raise $<x>$ by 1 ourselves.",
    "baseline": "The value that the model predicts for an observation whose features are all 0.",
    "correlation": "The correlation between $<x>$ and $y$, over all the observations.",
    "contribution": "How much the prediction changes as $<x>$ alone goes from 0 to a given value.",
    "prediction": "The value that the model predicts when $<x>$ has a given value.",
}
# What the last part may ask about: its wording, its meaning, and why.
SUBJECTS = {
    "weight": (
        "the weight on $<x>$",
        "partial-effect",
        """The weight is the change in the prediction for each unit of $<x>$. A fit alone does not show that one causes
        the other, and unlike a correlation the weight depends on the units.""",
    ),
    "intercept": (
        "the intercept",
        "baseline",
        """With every feature at 0, only the intercept is left, so it is the prediction there. It need not be the mean
        of $y$, which is the prediction at the means of the features.""",
    ),
    "term": (
        "the weight on $<x>$ times a given value of $<x>$",
        "contribution",
        """The weight is the change in the prediction for each unit of $<x>$. So the weight times the value is the
        change over all the units from 0 to that value. The prediction itself has the intercept in it too.""",
    ),
}


def draw(rng: Random, count: int) -> Givens | None:
    w, x = _draws.nonzero(rng, count + 1, 9), _draws.nonzero(rng, count, 5)
    return {
        "w": Matrix(w),
        "x": Matrix(x),
        "y": Integer(_draws.inner(w, [1, *x]) + _draws.nonzero(rng, 1, 6)[0]),
        "feature": rng.randint(1, count),
        "rise": Integer(rng.randint(2, 5)),
        "setting": rng.choice(_models.DRAWN_SETTINGS),
        "about": rng.choice(list(SUBJECTS)),
        "order": shuffled(rng, MEANINGS),
    }


@kind(
    title="Interpret a fitted model",
    teaches="A weight is the change in the prediction for one unit of its feature, with the other features held fixed.",
    asks=[
        "Predict from a fitted model, and find a residual.",
        "Say what a weight or the intercept of a fitted model means.",
    ],
    minutes=3,
    givens={
        "w": VectorGiven("the weights, with the intercept first", longest=8),
        "x": VectorGiven("the features of one observation, without a leading 1", longest=8),
        "y": NumberGiven("the value measured for that observation"),
        "feature": WholeGiven("the number of the feature that changes", 1, 7, default=1),
        "rise": NumberGiven("how much that feature rises", default=S.One),
        "setting": _models.SETTING,
        "about": OptionGiven("the number whose meaning is asked", tuple(SUBJECTS), default="weight"),
        "order": order_given(MEANINGS),
    },
    levels={1: [dict(count=1)], 2: [dict(count=2)], 3: [dict(count=3)]},
    draw=draw,
)
def work(
    w: Matrix, x: Matrix, y: Expr, feature: int, rise: Expr, setting: str, about: str, order: tuple[str, ...]
) -> Work:
    _models.require_model(w)
    if len(x) != len(w) - 1:
        raise InputError(f"After the intercept w has {counted(len(w) - 1, 'weight')}, and x needs a value for each.")
    if feature > len(x):
        raise InputError(f"feature is {feature}, but the model has only {counted(len(x), 'feature')}.")
    row, names = Matrix([1, *x]), _models.feature_names(len(x))
    name, weight = names[feature - 1], w[feature]
    subject, meaning, reason = SUBJECTS[about]

    def steps(prediction: Expr, residual: Expr, change: Expr) -> Iterator[Text]:
        yield text(
            r"Put the features into the model, with 1 for the intercept: $$\hat{y} = <sum> = <prediction>$$",
            sum=sum_of_products(w, row),
            prediction=prediction,
        )
        yield text(
            r"The residual is $y - \hat{y} = <y> - <prediction> = <residual>$, so the prediction is <how>.",
            y=y,
            prediction=bracketed(prediction),
            residual=residual,
            how="exact" if is_zero(residual) else "too low" if evaluate(residual) > 0 else "too high",
        )
        yield text(
            r"Only the term in $<name>$ moves, so the prediction changes by $<weight> \cdot <rise> = <change>$.",
            name=name,
            weight=weight,
            rise=bracketed(rise),
            change=change,
        )
        yield text(reason, x=name)
        yield text(
            r"Check: at $<name> = <moved>$ the model predicts $<after>$, and $<after> - <before> = <change>$.",
            name=name,
            moved=tidy(x[feature - 1] + rise),
            after=tidy(prediction + change),
            before=bracketed(prediction),
            change=change,
        )

    return Work(
        text(
            r"<legend>Least squares gave the model $$\hat{y} = <model>$$ One observation has <x> and $y = <y>$.",
            legend=_models.legend(setting, len(x)),
            model=_models.model_formula(w),
            x=[math("<x> = <value>", x=letter, value=value) for letter, value in zip(names, x, strict=True)],
            y=y,
        ),
        [
            Part(
                "prediction",
                text(r"Find the prediction $\hat{y}$ for this observation."),
                Number(),
                dot(w, row),
                [Mistake("no-column-of-ones", "You left out the intercept.", lambda: dot(w[1:, :], x))],
            ),
            Part(
                "residual",
                text(r"Find its residual $y - \hat{y}$."),
                Number(),
                lambda prediction: tidy(y - prediction),
                [Mistake("error-reversed", "This is ŷ − y, not y − ŷ.", lambda prediction: tidy(prediction - y))],
            ),
            _change_part(name, w[0], weight, rise),
            Part(
                "meaning",
                text("In any such model, what does <subject> tell you?", subject=text(subject, x=name)),
                Choice({key: text(wording, x=name) for key, wording in arranged(MEANINGS, order).items()}),
                meaning,
                advice="Put simple values, such as 0 and 1, into the model, and see where this number shows up.",
            ),
        ],
        [
            text("A prediction is the model's formula with the observation's features put in."),
            text("Write the prediction before and after the rise, and subtract. Which terms cancel?"),
        ],
        steps,
    )


def _change_part(name: Math, intercept: Expr, weight: Expr, rise: Expr) -> Part:
    with_intercept = Mistake(
        "intercept-in-change", "The intercept is in both, so it cancels.", tidy(intercept + weight * rise)
    )
    return Part(
        "change",
        text(
            r"""If $<name>$ rises by $<rise>$ and any other features stay fixed, what is the new $\hat{y}$ minus
            the old?""",
            name=name,
            rise=rise,
        ),
        Number(),
        tidy(weight * rise),
        [with_intercept],
    )
