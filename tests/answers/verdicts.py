from workbook.answers.reading import Unclear


def verdict(answer, key, typed, scale=1.0):
    """What an answer type makes of `typed` by itself: a verdict, or the name of a mistake."""
    try:
        reading = answer.read(typed)
    except Unclear as trouble:
        assert str(trouble) not in ("", "None")
        return "unclear"
    if fault := answer.shape_fault(reading):
        assert "None" not in fault
        return "misshapen"
    finding = answer.compare(reading, key, scale)
    assert bool(finding.message) == (finding.fit.name != "RIGHT")
    return finding.mistake or {"RIGHT": "correct", "CLOSE": "close", "WRONG": "incorrect"}[finding.fit.name]


def rows(*tables):
    """Each (answer type, key, {verdict: typed answers}) as rows of a parametrized test."""
    return [
        (answer, key, typed, expected)
        for answer, key, table in tables
        for expected, answers in table.items()
        for typed in answers
    ]
