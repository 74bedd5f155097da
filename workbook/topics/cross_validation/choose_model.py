"""Choosing a model from a table of errors, and saying what is wrong with the others."""

from collections.abc import Iterator
from random import Random

from sympy import Expr, Matrix

from workbook.algebra import mean, sign
from workbook.answers import MOST_ROWS, Choice, Choices, MatrixGiven, Vector, VectorGiven
from workbook.errors import InputError
from workbook.model import Givens, Mistake, Part, Work, kind
from workbook.text import Text, text
from workbook.topics import _draws, _scores
from workbook.topics._measurements import require_same_rows, table

DIAGNOSES = {
    "overfit": """<model> has the lower training error, $<train>$, but the higher testing error, $<test>$. It
        **overfits**: it has learned noise, and needs fewer features or more rows.""",
    "underfit": """<model> is worse on both, with $<train>$ in training and $<test>$ in testing. It **underfits**: it is
        too simple for the pattern, and needs more features.""",
    "neither": """<model> has $<train>$ in training and $<test>$ in testing. It trains no better than the best model,
        yet most of what it loses is in the gap between the two. The signs are mixed, so it counts as **neither**.""",
}
# Stated only for a table with mixed signs, which has no one answer without it.
RULE = """ Compare each with the best model. Say that it overfits only if its training error is lower, and underfits
    only if its extra training error is at least half of its extra testing error."""


def draw(rng: Random, models: int, k: int) -> Givens | None:
    best = rng.randint(10, 24)
    simpler = rng.choice([0, models - 1, *[*range(1, models - 1)] * 3])
    # An underfitted model tests about as badly as it trains, and an overfitted one far worse.
    rows = [(best, best + rng.randint(1, 3))]
    rows += [(x, x + rng.randint(1, 3)) for x in rng.sample(range(best + 6, 2 * best + 6, 3), simpler)]
    lows = sorted(rng.sample(range(1, best - 2), models - 1 - simpler), reverse=True)
    rows += zip(lows, sorted(rng.sample(range(best + 6, 2 * best + 12), len(lows))), strict=True)
    rng.shuffle(rows)
    noise = [_draws.zero_sum(rng, k, 5) if k > 1 else [0] for _ in rows]
    if None in noise:
        return None
    test = [[middle + x for x in spread or ()] for (_, middle), spread in zip(rows, noise, strict=True)]
    return {"train": Matrix([x for x, _ in rows]), "test": Matrix(test)}


def diagnose(extra_training_error: Expr, extra_testing_error: Expr) -> str:
    """What is wrong with a model, from how far its errors are above those of the best one."""
    if sign(extra_training_error) < 0:
        return "overfit"
    return "neither" if sign(2 * extra_training_error - extra_testing_error) < 0 else "underfit"


@kind(
    title="Choose a model, and diagnose the rest",
    teaches="Testing error chooses the model, and training error tells whether a loser is too simple or too flexible.",
    asks=["Choose a model from its cross-validation errors.", "Diagnose overfitting and underfitting from a table."],
    minutes=4,
    givens={
        "train": VectorGiven("each model's mean training RMS", _scores.MOST_MODELS),
        "test": MatrixGiven(
            "the testing RMS, with a row for each model and a column for each fold",
            cols=MOST_ROWS,
            rows=_scores.MOST_MODELS,
        ),
    },
    levels={1: [dict(models=3, k=1)], 2: [dict(models=4, k=3)], 3: [dict(models=5, k=4)]},
    draw=draw,
)
def work(train: Matrix, test: Matrix) -> Work:
    # One score for each model is as likely to be typed in a row as in a column.
    test = test.T if test.rows == 1 else test
    if len(train) < 2:
        raise InputError("There is nothing to choose from. Give the errors of at least two models.")
    require_same_rows(train=train, test=test)
    _scores.require_not_negative("train", train.flat())
    _scores.require_not_negative("test", test.flat())
    models, by_fold = _scores.lettered("model", len(train)), test.cols > 1
    means = Matrix([mean(test[i, :]) for i in range(test.rows)])
    chosen = _scores.lowest(models, means)
    if chosen == _scores.TIE:
        raise InputError("Two models tie for the least testing error, and this question needs one best model.")
    trained, tested = (dict(zip(models, errors.flat(), strict=True)) for errors in (train, means))

    def diagnoses(best: str) -> dict[str, str]:
        return {x: diagnose(trained[x] - trained[best], tested[x] - tested[best]) for x in models if x != best}

    def those(diagnosis: str, best: str) -> list[str]:
        return [name for name, found in diagnoses(best).items() if found == diagnosis]

    def diagnosis_part(name: str, opposite: str, advice: str) -> Part:
        swapped = "You have the two swapped: an overfitted model does too well on its training rows."
        prompt = text("Compared with the best model, which of the others <name>, if any?", name=name)
        slip = Mistake("over-under-swapped", swapped, lambda best: those(opposite, best), True)
        return Part(name, prompt, Choices(models), lambda best: those(name, best), [slip], advice=advice)

    def steps(best: str) -> Iterator[Text]:
        if by_fold:
            workings = [
                text(r"$$<model>: <mean>$$", model=label, mean=_scores.mean_working(test[i, :]))
                for i, label in enumerate(models.values())
            ]
            yield text("Average each model's testing errors over the folds. <all>", all=tuple(workings))
        yield text(
            """Only testing error says how a model does on rows that it has not seen. <best> has the least, $<test>$, so
            choose it. Compare the others with it, and with its training error of $<train>$.""",
            best=models[best],
            test=tested[best],
            train=trained[best],
        )
        for name, found in diagnoses(best).items():
            yield text(DIAGNOSES[found], model=models[name], train=trained[name], test=tested[name])
        yield text("Check: training error played no part in the choice. It would favour the most flexible model.")

    flattered = _scores.lowest(models, train)
    by_training = "Training error favours the most flexible model; choose by the error on rows that were held out."
    scores = Part("scores", text("Give each model's mean testing RMS, in order."), Vector(len(train)), means)
    return Work(
        text(
            """These <count> regression models, with different numbers of features, were cross-validated on the same
            folds. The table gives each one's mean training RMS, and its <testing>.<rule><table>""",
            count=len(train),
            testing="testing RMS on each fold" if by_fold else "mean testing RMS",
            rule=text(RULE) if those("neither", chosen) else "",
            table=table(
                ["Model", "Training", *([f"Fold {j + 1}" for j in range(test.cols)] if by_fold else ["Testing"])],
                train.row_join(test),
                [label[-1] for label in models.values()],
            ),
        ),
        [
            *[scores] * by_fold,
            Part(
                "best",
                text("Which model should be used to predict new data?"),
                Choice(models),
                (lambda scores: _scores.lowest(models, scores)) if by_fold else chosen,
                [Mistake("chosen-by-training-error", by_training, flattered, True)] * (flattered != _scores.TIE),
            ),
            diagnosis_part("overfit", "underfit", "Look for a wide gap between training and testing."),
            diagnosis_part("underfit", "overfit", "Look for a model that cannot even fit its training rows."),
        ],
        [
            text("Which errors were measured on rows that the model had not seen?"),
            text("A model that is too simple misses everywhere. One that is too flexible misses only on new rows."),
        ],
        steps,
    )
