"""Finding the steps of a procedure that let the testing rows into the model."""

from collections.abc import Iterator
from random import Random

from workbook.answers import Choice, Choices, OptionsGiven, WholeGiven
from workbook.errors import InputError
from workbook.model import Givens, Mistake, Part, Work, kind
from workbook.text import Text, text
from workbook.topics._options import arranged, order_given, shuffled
from workbook.topics._scores import MOST_OBSERVATIONS
from workbook.topics.cross_validation._procedures import STEPS, stage

REPORTS = {
    "fair": "It is a fair estimate of the error on new data.",
    "low": "It is suspect, and the danger is that it is too low.",
    "high": "It is suspect, and the danger is that it is too high.",
}


def draw(rng: Random, extras: int, leaks: int) -> Givens | None:
    stages = [*rng.sample(["prepare", "fill", "scale", "select"], extras), "split", "fit"]
    leaky = rng.sample([name for name in stages if name != "prepare"], leaks)
    chosen = [
        rng.choice([name for name, step in STEPS.items() if stage(name) == wanted and step.leaks == (wanted in leaky)])
        for wanted in stages
    ]
    m = 20 * rng.randint(5, 40)
    procedure = tuple(name for name in STEPS if name in chosen)
    return {"procedure": procedure, "m": m, "held": m // rng.choice((4, 5, 10)), "order": shuffled(rng, REPORTS)}


@kind(
    title="Spot the leak",
    teaches="Split first, and learn everything, from means to the choice of model, from the training rows alone.",
    asks=["Find the steps of a procedure that leak the testing data, and say what that does to the reported error."],
    minutes=3,
    givens={
        "procedure": OptionsGiven("the steps, each of which has a fixed place in the order", list(STEPS)),
        "m": WholeGiven("the number of rows", 10, MOST_OBSERVATIONS, default=200),
        "held": WholeGiven("the number of testing rows", 2, MOST_OBSERVATIONS, default=40),
        "order": order_given(REPORTS),
    },
    levels={
        1: [dict(extras=2, leaks=1)],
        2: [dict(extras=3, leaks=leaks) for leaks in (0, 1, 2)],
        3: [dict(extras=4, leaks=leaks) for leaks in (0, 1, 2, 3)],
    },
    draw=draw,
)
def work(procedure: tuple[str, ...], m: int, held: int, order: tuple[str, ...]) -> Work:
    stages = [stage(name) for name in procedure]
    if len(set(stages)) < len(stages) or not {"split", "fit"} <= set(stages):
        raise InputError("A procedure needs one split step and one fit step, and at most one of each other sort.")
    if held > m - 2:
        raise InputError("held must leave at least two of the m rows to train on.")
    wordings = {
        name: text(step.wording, m=m, held=held, rest=m - held) for name, step in STEPS.items() if name in procedure
    }
    choices = Choices(wordings)
    leaky = [name for name in wordings if STEPS[name].leaks]

    def steps() -> Iterator[Text]:
        for name, letter in choices.labels.items():
            yield text(
                "(<letter>) <step> **<verdict>** <why>",
                letter=letter,
                step=wordings[name],
                verdict="This leaks." if STEPS[name].leaks else "This is sound.",
                why=STEPS[name].reason,
            )
        yield text(
            """The model was built with knowledge that it will not have about new data. So the test may flatter it, and
            the reported error may be too low. The harm can be tiny or great, and this test cannot tell you which."""
            if leaky
            else "The testing rows are as new to the model as future data will be, so the reported error is fair."
        )
        yield text(
            """Check: in a sound procedure the testing rows stand in for new data, and changing their values would
            change nothing in the fitted model."""
        )

    unscaled = [name for name in leaky if stage(name) != "scale"]
    missed_scaling = "A mean and a deviation are learned from data too: ask which rows they came from."
    return Work(
        text(
            """An analyst has a table of <m> rows, carries out the steps below in order, and reports the model's RMS
            error on the testing rows. A step **leaks** if it gives the model knowledge of the testing rows that it
            would not have of new data in real use, however little. Judge each step by itself.""",
            m=m,
        ),
        [
            Part(
                "leaks",
                text("Which steps leak, if any?"),
                choices,
                leaky,
                [Mistake("standardized-before-splitting", missed_scaling, unscaled)] * (unscaled != leaky),
                points=2,
                advice="For each step, ask which rows it learns from.",
            ),
            Part(
                "report",
                text("What should you make of the reported error?"),
                Choice(arranged(REPORTS, order)),
                lambda leaks: "low" if leaks else "fair",
            ),
        ],
        [
            text("Find the split. A step that comes before it works on all the rows."),
            text("Applying a rule to the testing rows is harmless. Learning the rule from them is not."),
            text("Is a testing row as new to the model as the data that it will meet in use?"),
        ],
        steps,
    )
