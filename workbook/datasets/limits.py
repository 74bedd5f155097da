"""How large a fit may be. The limits on the file itself are in `workbook.spreadsheet`."""

from collections.abc import Sequence

from workbook.errors import InputError

MAX_DEGREE = 20
MAX_COLUMNS = 50
MAX_DIGITS = 60
# In products of machine words: about a minute's work.
MAX_WORK = 4e10
WORD_BITS = 30
STEP_OVERHEAD = 150


def elimination_work(bits: Sequence[int]) -> float:
    """The cost of exact elimination on a square matrix whose rows have entries of these sizes.

    Its entries grow into minors, which are about as long as one entry from each row put together.
    """
    return len(bits) ** 3 * (STEP_OVERHEAD + (sum(bits) / WORD_BITS) ** 2 / 3)


def row_work(bits: Sequence[int]) -> float:
    """The cost of leaving one row out, given the inverse of a Gram matrix with entries of these sizes."""
    return len(bits) ** 2 * STEP_OVERHEAD + (len(bits) + 10) * (sum(bits) / WORD_BITS) ** 2 / 2


def check_work(work: float) -> None:
    if work > MAX_WORK:
        raise InputError(
            "This fit is past the limit of exact arithmetic: it would take minutes. "
            "Use fewer features, a lower degree or fewer folds, or round the data to fewer digits."
        )
