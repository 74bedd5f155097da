"""The steps from which a testing procedure is put together, in the order in which they would be done.

A step's name is its stage and a number. Links show the names, so the number says nothing about whether it leaks.
"""

from typing import NamedTuple


class Step(NamedTuple):
    wording: str
    leaks: bool
    reason: str


_ROW_BY_ROW = "Each row is changed by a fixed rule, so no row learns anything from another."
_TRAINING_ONLY = "The numbers come from the training rows alone. Applying them to the testing rows is as it should be."

STEPS = {
    "prepare-1": Step("Convert every length in the table from inches to centimetres.", False, _ROW_BY_ROW),
    "prepare-2": Step("Add the square of the first feature as a new column, in all <m> rows.", False, _ROW_BY_ROW),
    "prepare-3": Step("Replace one feature by its logarithm, throughout the table.", False, _ROW_BY_ROW),
    "fill-1": Step(
        "Fill each missing value with the mean of its column.",
        True,
        "The rows are not yet split, so testing rows are in those means. Split first, and use the training means.",
    ),
    "scale-2": Step(
        "Standardize each feature with its mean and deviation.",
        True,
        "The rows are not yet split, so testing rows shape the scale. Split first, and use the training statistics.",
    ),
    "select-3": Step(
        "Keep the five features that are most correlated with the target.",
        True,
        "The rows are not yet split, so the testing targets help to pick the features. Pick them after the split.",
    ),
    "split-1": Step(
        "The rows are unrelated cases. Set aside <held> at random for testing, and keep the rest for training.",
        False,
        "Unrelated rows may be split at random.",
    ),
    "split-2": Step(
        "Each patient has several rows, and the model is for new patients. Set aside <held> random rows for testing.",
        True,
        "The same patient lands on both sides, so the test is not of new patients. Split by patient.",
    ),
    "split-3": Step(
        "Each patient has several rows, and the model is for new patients. Set aside for testing all the rows of some "
        "patients, <held> rows in total.",
        False,
        "Each patient is wholly on one side, so the testing patients are new to the model.",
    ),
    "split-4": Step(
        "Each row is a day, and the model is to forecast later days. Set aside the last <held> days for testing.",
        False,
        "The model trains on the past and is tested on the future, just as it will be used.",
    ),
    "split-5": Step(
        "Each row is a day, and the model is to forecast later days. Set aside <held> random days for testing.",
        True,
        "The model trains on days that come after its testing days, which no forecast can do. Test on the last days.",
    ),
    "split-6": Step(
        "Many cases were entered twice, as two rows. Set aside <held> rows at random for testing.",
        True,
        "A testing row can have its twin among the training rows. Remove the repeats before the split.",
    ),
    "split-7": Step(
        "Many cases were entered twice, as two rows. Set aside <held> rows for testing, keeping each pair together.",
        False,
        "No testing row has a twin among the training rows.",
    ),
    "fill-2": Step(
        "Fill the missing values of all <m> rows with the training rows' column means.", False, _TRAINING_ONLY
    ),
    "fill-3": Step(
        "Fill the training rows' missing values with the column means of all <m> rows.",
        True,
        "Those means include the testing rows. Take the means of the training rows alone.",
    ),
    "scale-1": Step("Standardize all <m> rows with the training rows' means and deviations.", False, _TRAINING_ONLY),
    "scale-3": Step(
        "Standardize the training rows, and then the testing rows, with the whole table's means and deviations.",
        True,
        "The whole table includes the testing rows. Take the statistics of the training rows alone.",
    ),
    "select-1": Step(
        "Keep the five features that are most correlated with the target over the testing rows.",
        True,
        "The testing targets pick the features. Pick them on the training rows.",
    ),
    "select-2": Step(
        "Keep, in all the rows, the five features that are most correlated with the target over the training rows.",
        False,
        "Only the training rows have a say in which features are kept.",
    ),
    "fit-1": Step("Fit the model to the <rest> training rows.", False, "The weights never see a testing row."),
    "fit-2": Step(
        "Fit polynomials of degree 1 to 5 to the training rows, and keep the one with the least testing RMS.",
        True,
        "The testing rows choose the degree, so they no longer test it. Choose it within the training rows.",
    ),
    "fit-3": Step(
        "Fit the model to all <m> rows, to make the most of the data.",
        True,
        "The weights are fitted to the very rows that test them. Fit to all the rows only after scoring.",
    ),
    "fit-4": Step(
        "Choose a polynomial's degree by cross-validation within the training rows, and fit it to those rows.",
        False,
        "Both the degree and the weights come from the training rows alone.",
    ),
}


def stage(name: str) -> str:
    return name.partition("-")[0]
