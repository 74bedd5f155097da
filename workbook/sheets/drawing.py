"""Dealing out problems, so that papers are equally hard and no two are the same."""

from collections import deque
from collections.abc import Iterator, Sequence
from itertools import count, islice

from workbook.model import Kind, Problem
from workbook.model.kinds import Case
from workbook.sheets.exam import Exam, Question, Written
from workbook.topics import find_kind

# After this many old problems in a row, a case is taken to have no more.
PATIENCE = 60
# A problem whose answer was already dealt is put back: this often at first, and then once in so many deals.
# The search has to be bounded, because a yes-or-no question has only two answers.
FIRST_RETURNS, DEALS_PER_RETURN = 30, 20


def written_case(case: Case) -> Written:
    return {name: getattr(value, "__name__", str(value)) for name, value in case.items()}


def find_case(kind: Kind, level: int, written: Written | None) -> Case | None:
    """None if this release no longer draws it."""
    return next((case for case in kind.levels[level] if written_case(case) == written), None)


class Deck:
    """The problems of one case, besides those already `dealt`. When they run out, the oldest are used again."""

    def __init__(self, question: Question, seed: str, dealt: Sequence[Written]) -> None:
        self.kind = find_kind(question.kind)
        self.dealt = deque(dealt)
        self.new = self.repeated = 0
        self._fresh = self._new_problems(question, seed)

    def _new_problems(self, question: Question, seed: str) -> Iterator[tuple[Written, Problem]]:
        case = find_case(self.kind, question.level, question.case)
        if case is None:
            return
        seen, answers, returned = {frozenset(givens.items()) for givens in self.dealt}, set(), 0
        problems = (self.kind.from_seed(f"{seed}/{n}", question.level, case) for n in count())
        while True:
            candidates = ((problem.written_givens, problem) for problem in islice(problems, PATIENCE))
            if (found := next((x for x in candidates if frozenset(x[0].items()) not in seen), None)) is None:
                return
            answer = tuple(found[1].key.values())
            if answer in answers and returned < FIRST_RETURNS + self.new // DEALS_PER_RETURN:
                returned += 1
                continue
            answers.add(answer)
            seen.add(frozenset(found[0].items()))
            yield found

    def deal(self) -> tuple[Written, Problem]:
        if found := next(self._fresh, None):
            self.new += 1
        else:
            self.repeated += 1
            givens = self.dealt.popleft()
            found = givens, self.kind.from_givens(givens)
        self.dealt.append(found[0])
        return found


class Dealer:
    """A deck for each drawn question of an exam. Questions of the same case share one."""

    def __init__(self, exam: Exam, seed: int | str) -> None:
        self.seed = seed
        self.decks: dict[int, Deck] = {}
        cases = [(x.kind, x.level, x.case) for x in exam.questions]
        for index, question in enumerate(exam.questions):
            if question.case is not None:
                alike = [i for i, case in enumerate(cases) if case == cases[index]]
                dealt = [paper.givens[i] for paper in exam.papers for i in alike if paper.givens[i]]
                self.decks[index] = self.decks.get(alike[0]) or Deck(question, f"{seed}/{index}", dealt)

    def fill(self, givens: list[Written]) -> dict[int, Problem]:
        """Fills in a paper's missing givens, and returns their problems to save working them out again."""
        problems = {}
        for index, deck in self.decks.items():
            if not givens[index]:
                givens[index], problems[index] = deck.deal()
        return problems

    def shortages(self) -> Iterator[str]:
        for deck in dict.fromkeys(self.decks.values()):
            if deck.repeated:
                numbers = [str(index + 1) for index, other in self.decks.items() if other is deck]
                yield (
                    f"Question{'s' * (len(numbers) > 1)} {', '.join(numbers)} ({deck.kind.name}) ran out of different "
                    f"problems that are equally hard, after {len(deck.dealt)}. Earlier ones are used again for the "
                    f"other {deck.repeated}."
                )
