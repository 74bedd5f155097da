"""A model against the constant one that always predicts the mean."""

from collections.abc import Iterator
from math import gcd
from random import Random

from sympy import Expr, Matrix

from workbook.algebra import is_zero, mean, shifted, sign, tidy
from workbook.answers import Number, VectorGiven, YesNo
from workbook.errors import InputError
from workbook.model import Givens, Mistake, Part, Work, kind
from workbook.text import Text, coordinates, text, total, with_decimal
from workbook.topics import _draws, _scores
from workbook.topics._measurements import SETTING, SETTINGS, draw_setting, require_same_rows, table


def draw(rng: Random, m: int, better: bool, rational: bool = False) -> Givens | None:
    spread = _draws.zero_sum(rng, m, 9 if rational else 6 if better else 4)
    if spread is None or not _scores.has_easy_rms(spread, rational):
        return None
    e = _scores.draw_errors(rng, m, 4 if better else 5, rational)
    left, whole = _draws.inner(e, e), _draws.inner(spread, spread)
    if left == whole or (left < whole) != better or left > 3 * whole or whole // gcd(left, whole) > 50:
        return None
    name, setting = draw_setting(rng)
    observed = shifted(Matrix(spread), setting.middle(rng))
    return {"observed": observed, "predicted": observed - Matrix(e), "setting": name}


def meaning(r2: Expr) -> str:
    if is_zero(r2):
        return "The model does exactly as well as always predicting the mean, and no better."
    if sign(r2) > 0:
        return "The model beats the constant, and removes that share of its squared error."
    return "This is negative: the model does worse than always predicting the mean, as it can on new data."


@kind(
    title="R-squared and the constant model",
    teaches="R² is the share of the constant model's squared error that a model removes, and it can be negative.",
    asks=["Compare a model with the best constant prediction.", "Find and interpret R²."],
    minutes=6,
    givens={
        "observed": VectorGiven("the observed values"),
        "predicted": VectorGiven("the model's predictions"),
        "setting": SETTING,
    },
    levels={
        1: [dict(m=4, better=True, rational=True)],
        2: [dict(m=m, better=better) for m, better in ((4, True), (5, True), (5, True), (4, False), (5, False))],
        3: [dict(m=m, better=better) for m in (6, 7) for better in (True, False)],
    },
    draw=draw,
    extension=True,
)
def work(observed: Matrix, predicted: Matrix, setting: str) -> Work:
    require_same_rows(observed=observed, predicted=predicted)
    if is_zero(shifted(observed, -observed[0])):
        raise InputError("The observations are all the same, so the constant model has no error and R² is undefined.")
    e = tidy(observed - predicted)

    def steps(constant: Expr, r2: Expr) -> Iterator[Text]:
        spread = shifted(observed, -constant)
        yield text(
            r"The constant with the least RMS error is the mean of the observations: $$\frac{<sum>}{<m>} = <mean>$$",
            sum=total(observed.flat()),
            m=len(e),
            mean=constant,
        )
        for whose, errors in (("constant model", spread), ("model in the table", e)):
            yield text(
                "The errors of the <whose> are $$e = <e>$$ <working>",
                whose=whose,
                e=coordinates(errors),
                working=_scores.rms_working(errors),
            )
        yield text(
            r"Compare the two sums of squares: $$R^2 = 1 - \frac{<left>}{<whole>} = <r2>$$ <meaning>",
            left=_scores.squared_length(e),
            whole=_scores.squared_length(spread),
            r2=with_decimal(r2),
            meaning=meaning(r2),
        )
        yield text("Check: $R^2$ is at most 1, and is positive exactly when the model has the smaller RMS error.")

    return Work(
        text(
            r"""The table gives the observed <quantity> for $m = <m>$ <things>, and the predictions of a model. Compare
            it with a constant model, which predicts one number for every row. An RMS error divides by $m$.<table>""",
            quantity=SETTINGS[setting].quantity,
            m=len(e),
            things=SETTINGS[setting].things,
            table=table(["Observed", "Predicted"], observed.row_join(predicted)),
        ),
        [
            Part("constant", text("Which constant has the least RMS error on these rows?"), Number(), mean(observed)),
            _scores.rms_part(
                "constant_rms",
                text("Find the RMS error of that constant."),
                lambda constant: [shifted(observed, -constant)],
            ),
            _scores.rms_part("rms", text("Find the RMS error of the model."), lambda: [e]),
            Part(
                "better",
                text("Does the model beat the constant?"),
                YesNo(),
                lambda constant_rms, rms: sign(rms - constant_rms) < 0,
            ),
            Part(
                "r2",
                text("Find $R^2$, the share of the constant's squared error that the model removes."),
                Number(),
                lambda constant_rms, rms: tidy(1 - (rms / constant_rms) ** 2),
                [
                    Mistake(
                        "ratio-not-squared",
                        "R² compares squared errors, so square the ratio of the RMS errors.",
                        lambda constant_rms, rms: tidy(1 - rms / constant_rms),
                    ),
                    Mistake(
                        "share-left-over",
                        "This is the share of the squared error that is left, not the share removed.",
                        lambda constant_rms, rms: tidy((rms / constant_rms) ** 2),
                    ),
                ],
                points=2,
            ),
        ],
        [
            text("Fitting a constant is least squares with only a column of ones. What does that give?"),
            text("Divide the model's sum of squared errors by the constant's. That is the share that is left."),
        ],
        steps,
    )
