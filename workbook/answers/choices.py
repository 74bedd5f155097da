"""Answers picked from options: one, several, or all of them in order."""

import re
from collections.abc import Mapping, Set
from dataclasses import dataclass
from itertools import zip_longest
from string import ascii_lowercase
from typing import Any

from sympy.logic.boolalg import BooleanAtom

from workbook.answers.base import RIGHT, Answer, Finding, Reading, wrong
from workbook.answers.reading import Unclear, means_none
from workbook.answers.reading.labels import bare
from workbook.text import HTML, PLAIN, Text

LONGEST_CHOICE = 1000
_AFFIRMING = {"yes", "y", "true", "t"}
_DENYING = {"no", "n", "false", "f"}
_PADDING = re.compile(r"\A(?:(?:the )?answers?(?: is| are|:| =)|options?|choices?|only|both|\[1\]) | only\Z")
_AROUND = " .,!_^*()[]{}'\""


def _words(answer: object) -> str:
    """An answer in lower case, without brackets, quotes and full stop that people put round it."""
    answer = answer.tolist() if hasattr(answer, "tolist") else answer
    if isinstance(answer, list | tuple | Set) and len(answer) < LONGEST_CHOICE:
        answer = ", ".join(item if isinstance(item, str) else "?" for item in answer)
    if not isinstance(answer, str | bool | BooleanAtom) or len(str(answer)) > LONGEST_CHOICE:
        raise Unclear("Type the letter of an option, such as a.")
    return _PADDING.sub("", " ".join(bare(str(answer)).split())).strip(_AROUND)


@dataclass(frozen=True)
class Choice(Answer):
    """One of `options`, which maps a name to its wording. The value is the name; a student types its letter."""

    options: Mapping[str, Text | str]
    form = "choice"

    @property
    def labels(self) -> dict[str, str]:
        """What to type for each name."""
        return dict(zip(self.options, ascii_lowercase, strict=False))

    def read(self, answer: object) -> Reading:
        return Reading(self._name(_words(answer)))

    def _name(self, words: str) -> str:
        by_label = {label: name for name, label in self.labels.items()}
        if words in by_label:
            return by_label[words]
        named = [name for name in self.options if self._is_meant(name, words)]
        if len(named) != 1:
            raise Unclear(f"That is not one of the options. Type {self.guide()}.")
        return named[0]

    def _is_meant(self, name: str, words: str) -> bool:
        """Whether `words` are an option's name or its wording, with or without its letter."""
        wording = "(?:the )?" + re.escape(_words(PLAIN.render(self.options[name])).removeprefix("the "))
        spaced = name.casefold().replace("-", " ")
        is_wording = re.fullmatch(rf"(?:{self.labels[name]}(?:[).:]| -) )?{wording}", words)
        return bool(is_wording) or (len(name) > 1 and words.removeprefix("the ") in (name.casefold(), spaced))

    def compare(self, reading: Reading, value: Any, scale: float) -> Finding:
        return RIGHT if reading.value == value else wrong("That is not the one.")

    def spell(self, value: Any) -> str:
        return self.labels[value]

    def guide(self) -> str:
        return f"one letter from a to {ascii_lowercase[len(self.options) - 1]}"

    def show(self, value: Any) -> Any:
        return (f"({self.labels[value]}) ", self.options[value])

    def listed(self) -> list[Any]:
        return [Choice.show(self, name) for name in self.options]

    def describe(self) -> dict[str, Any]:
        options = [{"label": self.labels[name], "html": HTML.render(x)} for name, x in self.options.items()]
        return super().describe() | {"options": options}


class YesNo(Choice):
    """A yes-or-no question, or with `words=("true", "false")` a statement. The value is True or False."""

    def __init__(self, words: tuple[str, str] = ("yes", "no")) -> None:
        super().__init__({word: word.capitalize() for word in words})

    @property
    def labels(self) -> dict[str, str]:
        return {word: word for word in self.options}

    def read(self, answer: object) -> Reading:
        words, *reason = re.split(r", | (?=(?:it|they|there|because|since)\b)", _words(answer))
        if words not in _AFFIRMING | _DENYING or re.search(r"\b(?:yes|no|true|false|but|or)\b", " ".join(reason)):
            raise Unclear(f"Type {self.guide()}.")
        return Reading(words in _AFFIRMING)

    def compare(self, reading: Reading, value: Any, scale: float) -> Finding:
        return RIGHT if reading.value == bool(value) else wrong("That is not right.")

    def spell(self, value: Any) -> str:
        return list(self.options)[0 if value else 1]

    def guide(self) -> str:
        return " or ".join(self.options)

    def show(self, value: Any) -> Any:
        return self.spell(value)

    def listed(self) -> list[Any]:
        return []


class _Several(Choice):
    _between: str  # what may stand between two letters, beside commas, spaces and "and"

    def _names(self, answer: object) -> list[str]:
        pieces = [piece for piece in re.split(rf"\band\b|{self._between}|[\s,;&()'\"]|\. ", _words(answer)) if piece]
        if len(pieces) == 1 and set(pieces[0]) <= set(self.labels.values()):
            pieces = list(pieces[0])
        phrases = re.split(r"[,;] (?:and |then )?| and | then | -> ", _words(answer))
        # A lone letter is always a label, so it cannot be mixed with wordings, one of which might be that letter.
        if all(len(phrase) > 1 and any(self._is_meant(name, phrase) for name in self.options) for phrase in phrases):
            pieces = phrases
        if isinstance(answer, list | tuple | Set):
            pieces = [_words(item) for item in answer]
        names = [self._name(piece) for piece in pieces]
        if not names or len(set(names)) < len(names):
            raise Unclear(f"Type {self.guide()}, each once.")
        return names

    def spell(self, value: Any) -> str:
        return ", ".join(self.labels[name] for name in value) or "none"

    def show(self, value: Any) -> Any:
        return self.spell(value)


class Choices(_Several):
    """Every option that applies. The value is a list of names."""

    form = "choices"
    _between = r"\+"  # not a dash, because a-c may include b

    def read(self, answer: object) -> Reading:
        if isinstance(answer, str) and re.fullmatch(r"all(?: of (?:them|these|the above))?", _words(answer)):
            return Reading(list(self.options))
        names = [] if means_none(answer) else self._names(answer)
        return Reading([name for name in self.options if name in names])

    def compare(self, reading: Reading, value: Any, scale: float) -> Finding:
        if set(reading.value) - set(value):
            return wrong("At least one that you chose does not hold.")
        return wrong("You have left out at least one that holds.") if set(value) - set(reading.value) else RIGHT

    def spell(self, value: Any) -> str:
        return super().spell([name for name in self.options if name in value])

    def guide(self) -> str:
        return "the letters of all that apply, or none"


class Ordering(_Several):
    """All the options, in order. The value is a list of names."""

    form = "ordering"
    _between = r"\bthen\b|[-=]>|[-→]|\b\d+[.)]"  # not < or >, which may run against the order asked for

    def read(self, answer: object) -> Reading:
        if isinstance(answer, Set):
            raise Unclear("A set has no order. Pass a list.")
        return Reading(self._names(answer))

    def shape_fault(self, reading: Reading) -> str | None:
        return None if len(reading.value) == len(self.options) else f"List all {len(self.options)} letters, in order."

    def compare(self, reading: Reading, value: Any, scale: float) -> Finding:
        for place, (typed, right) in enumerate(zip_longest(reading.value, value), 1):
            if typed != right:
                return wrong(f"The order first goes wrong at place {place}.")
        return RIGHT

    def guide(self) -> str:
        return "all the letters, in order"
