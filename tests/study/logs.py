"""Writing a student's log in few words."""

from datetime import UTC, datetime, timedelta
from itertools import count

from workbook.study import attempts_in
from workbook.study.records import Entry

_ticks = count()
VERDICTS = {"+": "correct", "~": "follow-through", "-": "incorrect", "?": "unclear"}


def sitting(*actions, problem=None, kind="least-squares", mistake=None):
    """Entries for one attempt. An action is "hint", "solution", or a sign for each part, with "." for none given.

    Without a problem it is a new one of the kind, whose two parts are worth 1 and 3 points.
    """
    attempt = str(next(_ticks))
    kind, givens = (problem.kind.name, problem.written_givens) if problem else (kind, {"A": attempt})
    points = {part.name: part.points for part in problem.parts} if problem else {"a": 1, "b": 3}

    def entry(action):
        tick, is_check = next(_ticks), action not in ("hint", "solution", "hand-in")
        marks = {
            part: {"verdict": VERDICTS[sign], "mistake": mistake if sign == "-" else None, "message": f"Advice {tick}."}
            for part, sign in zip(points, action if is_check else "", strict=False)
            if sign != "."
        }
        time = (datetime(2027, 1, 1, tzinfo=UTC) + timedelta(seconds=tick)).isoformat()
        return Entry(str(tick), attempt, time, "check" if is_check else action, kind, givens, 1, points, marks)

    return [entry(action) for action in actions]


def attempts(*sittings):
    return attempts_in(entry for entries in sittings for entry in entries)
