"""Drawing many different problems of one case."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from workbook.model import Kind, Problem
from workbook.model.kinds import Case
from workbook.sheets.exam import Written
from workbook.topics import find_kind

# After this many old problems in a row, a case is taken to have no more.
PATIENCE = 60


class Order(NamedTuple):
    """A call for `wanted` problems that are not among those `taken`."""

    kind: str
    level: int
    case: Written
    wanted: int
    seed: str
    taken: Sequence[Written] = ()


def written_case(case: Case) -> Written:
    return {name: getattr(value, "__name__", str(value)) for name, value in case.items()}


def find_case(kind: Kind, level: int, written: Written | None) -> Case | None:
    """None if this release no longer draws it."""
    return next((case for case in kind.levels[level] if written_case(case) == written), None)


def _new_problems(order: Order) -> Iterator[tuple[Written, Problem]]:
    kind = find_kind(order.kind)
    case = find_case(kind, order.level, order.case)
    seen, stale = {frozenset(givens.items()) for givens in order.taken}, 0
    for number in count():
        if case is None or stale == PATIENCE:
            return
        problem = kind.from_seed(f"{order.seed}/{number}", order.level, case)
        givens = problem.written_givens
        stale += 1
        if frozenset(givens.items()) not in seen:
            seen.add(frozenset(givens.items()))
            stale = 0
            yield givens, problem


def draw(order: Order) -> list[Written]:
    """Different givens: fewer than were wanted, if the case runs out. Those with a new answer are preferred."""
    rounds: dict[tuple[str, ...], list[Written]] = {}
    # A yes-or-no question has only two answers, so the search for new ones has to be bounded.
    most = order.wanted + min(30, 4 * order.wanted) + order.wanted // 20
    for drawn, (givens, problem) in enumerate(_new_problems(order), 1):
        rounds.setdefault(tuple(problem.key.values()), []).append(givens)
        if len(rounds) == order.wanted or drawn == most:
            break
    ranked = [(rank, givens) for alike in rounds.values() for rank, givens in enumerate(alike)]
    return [givens for _, givens in sorted(ranked, key=lambda pair: pair[0])[: order.wanted]]
