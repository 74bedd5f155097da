"""The RMS error of a table of predictions, from one model or from several."""

from collections.abc import Iterator
from random import Random

from sympy import Expr, Matrix

from workbook.algebra import columns, evaluate, tidy
from workbook.algebra import rms as rms_of
from workbook.answers import MOST_ROWS, MatrixGiven, Vector, VectorGiven
from workbook.errors import InputError
from workbook.model import Givens, Mistake, Part, Using, Work, kind
from workbook.text import Text, coordinates, text
from workbook.topics import _draws, _scores
from workbook.topics._measurements import SETTING, SETTINGS, draw_setting, require_same_rows, table


def draw(rng: Random, m: int, models: int, rational: bool = False) -> Givens | None:
    errors = [_scores.draw_errors(rng, m, 6, rational) for _ in range(models)]
    if len({_draws.inner(e, e) for e in errors}) < models or any(len(set(map(abs, e))) == 1 for e in errors):
        return None
    name, setting = draw_setting(rng)
    middle = setting.middle(rng)
    observed = [middle + x for x in _draws.integers(rng, m, 8)]
    predicted = Matrix([[value - e[i] for e in errors] for i, value in enumerate(observed)])
    return {"observed": Matrix(observed), "predicted": predicted, "setting": name}


@kind(
    title="Score and compare predictions",
    teaches="On the same observations, the model with the lower RMS error is the closer one.",
    asks=["Find the RMS error from a table of observations and predictions.", "Compare models by their RMS errors."],
    minutes=5,
    givens={
        "observed": VectorGiven("the observed values"),
        "predicted": MatrixGiven("the predictions, with a column for each model", rows=MOST_ROWS, cols=MOST_ROWS),
        "setting": SETTING,
    },
    levels={
        1: [dict(m=4, models=1, rational=True)],
        2: [dict(m=6, models=1), dict(m=4, models=2), dict(m=5, models=2)],
        3: [dict(m=5, models=3), dict(m=6, models=2)],
    },
    draw=draw,
)
def work(observed: Matrix, predicted: Matrix, setting: str) -> Work:
    # A model's predictions are as likely to be typed in a row as in a column.
    if predicted.rows != len(observed) and (predicted.rows == 1 or predicted.cols == len(observed)):
        predicted = predicted.T
    require_same_rows(observed=observed, predicted=predicted)
    if predicted.cols > _scores.MOST_MODELS:
        raise InputError(f"predicted has {predicted.cols} models, and the limit is {_scores.MOST_MODELS}.")
    models = _scores.lettered("model", predicted.cols)
    several = len(models) > 1
    names = [f"e_{name[-1]}" for name in models] if several else ["e"]
    labels = list(models.values()) if several else ["Predicted"]

    def errors_part(name: str, label: str, p: Matrix) -> Part:
        prompt = text("Find the errors of <model>, from top to bottom.", model=label if several else "the model")
        slip = Mistake(*_scores.REVERSED, lambda: tidy(p - observed), incidental=True)
        return Part(name, prompt, Vector(len(p)), tidy(observed - p), [slip])

    def steps(rms: Expr | Matrix, *errors: Matrix) -> Iterator[Text]:
        for label, e in zip(labels, errors, strict=True):
            yield text(
                """<label>Subtract each prediction from its observation: $$e = <e>$$ Square and add, divide by the
                number of errors, and take the root: <working>""",
                label=text("**<label>.** ", label=label) if several else "",
                e=coordinates(e),
                working=_scores.rms_working(e),
            )
        if several:
            yield _scores.winner(models, _scores.lowest(models, rms))
        yield text("An RMS error is the size of a typical miss, in the units of the data.")
        yield _scores.rms_check(min(errors, key=lambda e: evaluate(_scores.squared_length(e))))

    of_data = "This is the RMS of the observations, not of the errors."
    parts = [
        *map(errors_part, names, labels, columns(predicted)),
        _scores.rms_part(
            "rms",
            text("Give the RMS error of each model, in order.") if several else text("Find the RMS error."),
            Using(names, lambda *errors: errors),
            [] if several else [Mistake("rms-of-data", of_data, lambda: rms_of(observed), incidental=True)],
            len(models),
        ),
    ]
    if several:
        question = text("Which model is closest to these observations, by RMS error?")
        parts.append(_scores.best_part(question, models))
    return Work(
        text(
            r"""The table gives the observed and predicted <quantity> for $m = <m>$ <things>. An error is observed minus
            predicted, and the RMS error is $\|e\|/\sqrt{m}$.<table>""",
            quantity=SETTINGS[setting].quantity,
            m=len(observed),
            things=SETTINGS[setting].things,
            table=table(["Observed", *labels], observed.row_join(predicted)),
        ),
        parts,
        [
            text("Each row gives a model one error. Keep its sign for now."),
            text("Read the name backwards: square, then mean, then root."),
        ],
        Using(["rms", *names], steps),
    )
