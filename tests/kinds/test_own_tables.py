"""The kinds on standardization, RMS error and cross-validation, on numbers that nobody chose to be neat."""

from random import Random

import pytest
from sympy import Matrix

import workbook
from tests.kinds.test_own_givens import ENTRIES, holds_up
from workbook.answers import NumberGiven

SIZES = {"train", "test", "test_rms", "std", "seconds", "minutes", "other_sse"}
# Givens that stay as they were drawn, because they count or label things.
COUNTS = {"folds", "sizes"}
KINDS = [
    *("correlation", "range-scaling", "shift-and-scale", "standardize-columns", "standardize-new-row", "z-score-facts"),
    *("best-explained-column", "error-measures", "r-squared", "score-predictions", "units-and-outliers"),
    *("choose-model", "combine-folds", "compare-schemes", "leave-one-out", "leverage-shortcut", "one-fold"),
    "training-optimism",
]


def scrambled(name, seed, entry):
    """The givens of a drawn problem, with every measurement replaced."""
    rng, problem = Random(f"{name}{seed}"), workbook.problem(name, seed=seed, level=1 + seed % 3)
    givens = problem.givens
    for given, declared in problem.kind.givens.items():
        number = (lambda: abs(entry(rng))) if given in SIZES or name == "error-measures" else (lambda: entry(rng))
        if isinstance(givens[given], Matrix) and given not in COUNTS:
            givens[given] = Matrix(*givens[given].shape, [number() for _ in givens[given]])
        elif isinstance(declared, NumberGiven):
            givens[given] = number()
    return givens


@pytest.mark.parametrize("seeds", [range(1, 2), pytest.param(range(2, 6), marks=pytest.mark.slow)], ids=["few", "many"])
@pytest.mark.parametrize("name", KINDS)
def test_arbitrary_numbers_agree_with_numpy_or_are_refused(name, seeds):
    solved = 0
    for seed in seeds:
        for entry in ENTRIES.values():
            try:
                problem = workbook.problem(name, **scrambled(name, seed, entry))
            except workbook.InputError:
                continue
            holds_up(problem)
            solved += 1
    assert solved >= 2 * len(seeds)


@pytest.mark.parametrize(
    ("name", "givens", "expected"),
    [
        ("score-predictions", {"observed": "[1, 2]", "predicted": "[2, 9]"}, {"rms": "5"}),
        ("score-predictions", {"observed": "[3]", "predicted": "[1]"}, {"rms": "2"}),
        ("score-predictions", {"observed": "[0, 0]", "predicted": "[1 -1; 1 1]"}, {"best": "c"}),
        ("best-explained-column", {"X": "[1 2; 2 1]"}, {"best": "c"}),
        ("error-measures", {"known": "rms", "value": 0, "m": 1}, {"sse": "0"}),
        ("units-and-outliers", {"e": "[1, -7]", "factor": -2, "offset": 9}, {"converted": "10"}),
        ("r-squared", {"observed": "[1, 3]", "predicted": "[2, 2]"}, {"better": "no", "r2": "0"}),
        ("fold-sizes", {"m": 23, "k": 5}, {"largest": "5", "how_many": "3", "train": "18", "fits": "6"}),
        ("fold-sizes", {"m": 2, "k": 2}, {"largest": "1", "how_many": "2"}),
        ("compare-schemes", {"m": 60, "k": 5, "held": 1}, {"affordable": "a, b, c"}),
        ("combine-folds", {"test_rms": "[1, 7]"}, {"mean_rms": "4", "pooled": "5"}),
        (
            "choose-model",
            {"train": "[1, 2, 2]", "test": "[9, 3, 4]"},
            {"best": "b", "overfit": "a", "underfit": "none"},
        ),
        ("one-fold", {"y": "[1, 5]", "model": "constant", "folds": "[1, 2]"}, {"w": "5", "test_rms": "4"}),
        ("leave-one-out", {"x": "[0, 1, 2]", "y": "[1, 5, 3]"}, {"errors": "[-6, 3, -6]", "score": "5"}),
        ("leverage-shortcut", {"y": "[1, 3]", "model": "constant"}, {"errors": "[-2, 2]"}),
        ("spot-the-leak", {"procedure": "fit-1, split-1, scale-2"}, {"leaks": "a"}),
    ],
)
def test_edge_cases_worked_by_hand(name, givens, expected):
    problem = workbook.problem(name, **givens)
    assert {part: problem.key[part] for part in expected} == expected
    holds_up(problem)


@pytest.mark.parametrize(
    ("name", "givens", "cause"),
    [
        ("correlation", {"X": "[1; 2]"}, "two variables"),
        ("standardize-columns", {"X": "[1 2 3]"}, "semicolon"),
        ("standardize-new-row", {"X": "[1 2; 1 3]", "new": "[1, 2]"}, "constant"),
        ("range-scaling", {"u": "[4, 4]"}, "range is 0"),
        ("score-predictions", {"observed": "[1, 2]", "predicted": "[1, 2, 3]"}, "predicted has 3 entries"),
        ("error-measures", {"known": "mse", "value": -1, "m": 3}, "negative"),
        ("error-measures", {"known": "mse", "value": 1, "m": 3, "other_m": 4}, "both"),
        ("best-explained-column", {"X": "[1 2; 2 4]"}, "dependent"),
        ("r-squared", {"observed": "[2, 2]", "predicted": "[1, 2]"}, "undefined"),
        ("fold-sizes", {"m": 3, "k": 4}, "cannot fill"),
        ("compare-schemes", {"m": 5, "k": 5, "held": 1}, "is leave-one-out"),
        ("combine-folds", {"test_rms": "[1, 2]", "sizes": "[1, 0.5]"}, "whole numbers"),
        ("choose-model", {"train": "[1, 2]", "test": "[3, 3]"}, "tie"),
        ("one-fold", {"x": "[1, 2]", "y": "[1, 2]", "folds": "[1, 2]", "held": 3}, "Fold 3"),
        ("leave-one-out", {"y": "[1, 2, 3]"}, "needs x"),
        ("leave-one-out", {"x": "[1, 1, 2]", "y": "[1, 2, 3]"}, "Without row 3"),
        ("leverage-shortcut", {"x": "[1, 1, 2]", "y": "[1, 2, 3]"}, "leverage 1"),
        ("spot-the-leak", {"procedure": "split-1"}, "one fit step"),
    ],
)
def test_givens_that_make_no_problem_get_the_reason(name, givens, cause):
    with pytest.raises(workbook.InputError, match=cause):
        workbook.problem(name, **givens)


@pytest.mark.parametrize(("train", "underfit"), [("2, 8", "b"), ("2, 5", "b"), ("2, 4.9", "none"), ("2, 2.1", "none")])
def test_a_wide_gap_is_not_underfitting_and_the_rule_is_then_stated(train, underfit):
    problem = workbook.problem("choose-model", train=train, test="3, 9")
    assert (problem.key["overfit"], problem.key["underfit"]) == ("none", underfit)
    assert ("at least half" in " ".join(str(problem).split())) == (underfit == "none")


def test_diagnoses_follow_the_model_that_the_student_chose():
    problem = workbook.problem("choose-model", train="[1, 2, 3, 4]", test="[9, 5, 6, 8]")
    marks = problem.check(best="c", overfit="a, b", underfit="d")
    assert [mark.verdict for mark in marks.values()] == ["incorrect", "follow-through", "follow-through"]


@pytest.mark.parametrize(
    ("name", "givens", "answer", "mistake"),
    [
        ("correlation", {"X": "[1 2; 1 5; 1 3]"}, {"r": "0"}, "zero-for-undefined"),
        ("correlation", {"X": "[0 0; 1 2; 2 4]"}, {"r": "2"}, "covariance-for-correlation"),
        ("compare-schemes", {"m": 23, "k": 5, "held": 3}, {"train": "20, 19, 22"}, "leftover-rows-dropped"),
    ],
)
def test_a_slip_is_named_for_its_real_cause(name, givens, answer, mistake):
    assert [mark.mistake for mark in workbook.problem(name, **givens).check(**answer).values()] == [mistake]


def test_a_drawn_outlier_moves_the_rms_more_than_the_mean_size():
    for seed in range(30):
        found = workbook.problem("units-and-outliers", seed=seed, level=1 + seed % 3).answers
        assert found["outlier_rms"] - found["rms"] > found["outlier_mae"] - found["mae"]


def test_why_training_error_is_optimistic_cannot_be_answered_from_memory():
    assert len({workbook.problem("training-optimism", seed=seed).answers["why"] for seed in range(20)}) == 3


def test_two_drawn_folds_have_different_errors():
    for seed in range(10):
        case = {"sizes": (3, 3), "model": "line"}
        first, second = workbook.problem("k-fold", seed=0).kind.from_seed(seed, 2, case).answers["train_rms"]
        assert first != second
