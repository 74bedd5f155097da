"""A student who knows no mathematics, only tricks for guessing, does no better than chance."""

import re
from collections import Counter

import numpy as np
import pytest

from tests.kinds.concepts import questions_of
from workbook.text import PLAIN, text
from workbook.topics import TOPICS

QUESTIONS = [question for topic in TOPICS for question in questions_of(topic).values()]
STATEMENTS = [question for question in QUESTIONS if not question.options]
MULTIPLE_CHOICE = [question for question in QUESTIONS if question.options]
TRUTH = np.array([statement.key for statement in STATEMENTS])
CUES = ["always", "never", "must", "can", "every", "all", "any", "only", "exactly", "not|no", "same", "^if"]
CUES += ["even|whatever|whether", "^for", "two"]


def plain(template):
    return PLAIN.render(text(template)).lower()


def words(template):
    return set(re.findall(r"[a-z]{2,}", plain(template)))


def test_there_are_enough_questions_and_more_on_tested_topics():
    assert len(STATEMENTS) >= 150
    assert len({question.wording for question in QUESTIONS}) == len(QUESTIONS)
    counts = {
        tested: [len(questions_of(name)) for name, topic in TOPICS.items() if topic.tested == tested]
        for tested in (False, True)
    }
    assert np.mean(counts[True]) > np.mean(counts[False])


@pytest.mark.parametrize("topic", TOPICS)
@pytest.mark.parametrize("level", [1, 2, 3])
def test_true_and_false_are_balanced(topic, level):
    assert 0.4 <= np.mean([question.key for question in questions_of(topic).values() if question.level == level]) <= 0.6


@pytest.mark.parametrize("cue", CUES)
def test_a_cue_word_does_not_tell(cue):
    uses = np.array([bool(re.search(rf"\b({cue})\b", plain(statement.wording))) for statement in STATEMENTS])
    assert 1 / 3 <= TRUTH[uses].mean() <= 2 / 3, f"{TRUTH[uses].sum()} of {uses.sum()} are true"


def test_no_cut_off_in_length_tells():
    lengths = np.array([len(plain(statement.wording)) for statement in STATEMENTS])
    scores = [np.mean((lengths > cut) == TRUTH) for cut in lengths]
    assert 0.4 <= min(scores) <= max(scores) <= 0.6


@pytest.mark.parametrize("field", ["wording", "nudge"])
def test_words_learned_from_the_other_statements_do_not_tell(field):
    """Naive Bayes, scored by leaving each statement out in turn."""
    bags = [words(getattr(statement, field)) for statement in STATEMENTS]
    seen = {True: Counter(), False: Counter()}
    for bag, truth in zip(bags, TRUTH, strict=True):
        seen[truth].update(bag)
    guesses = [
        sum(np.log((seen[True][word] - truth + 1) / (seen[False][word] - (not truth) + 1)) for word in bag) > 0
        for bag, truth in zip(bags, TRUTH, strict=True)
    ]
    assert np.mean(guesses == TRUTH) <= 0.6


@pytest.mark.parametrize(
    "appeal",
    [
        lambda question, option: len(plain(option)),
        lambda question, option: -len(plain(option)),
        lambda question, option: len(words(option) & words(question.wording)),
        lambda question, option: sum(
            len(words(option) & words(other)) for other in question.options if other != option
        ),
        *(lambda question, option, place=place: question.options[place] == option for place in range(4)),
    ],
    ids=["longest", "shortest", "echoes-the-question", "most-like-the-rest", "1", "2", "3", "4"],
)
def test_no_way_of_picking_an_option_tells(appeal):
    """Chance is a quarter. The written position counts too, since a link shows it."""
    scores = []
    for question in MULTIPLE_CHOICE:
        appeals = np.array([appeal(question, option) for option in question.options])
        picked = appeals == appeals.max()
        scores.append(picked[int(question.key) - 1] / picked.sum())
    assert 0.125 <= np.mean(scores) <= 0.375
