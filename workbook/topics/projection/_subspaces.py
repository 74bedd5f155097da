"""What the projection kinds share: drawing a subspace, the error, and its length."""

from random import Random

from sympy import Matrix

from workbook.algebra import dot, norm
from workbook.answers import Number
from workbook.model import Mistake, Part
from workbook.text import Text, sum_of_squares, text, with_decimal
from workbook.topics._draws import of_rank

NOT_SQUARED = "Divide by the squared length of the vector that you project onto, not by its length."
ERROR_REVERSED = "error-reversed", "This is p − c; the error here is c − p."


def spanning(rng: Random, rows: int, cols: int, rank: int) -> Matrix | None:
    """The larger the normal equation, the smaller the entries, or its elimination runs into awkward fractions."""
    return of_rank(rng, rows, cols, rank, 4 if cols == 1 else 2 if rank < 3 else 1)


def distance_part(prompt: Text, *mistakes: Mistake) -> Part:
    """The length of the earlier part `e`."""
    no_root = Mistake("no-root", "This is the squared length: take its square root.", lambda e: dot(e, e), True)
    return Part("distance", prompt, Number(), lambda e: norm(e), [no_root, *mistakes])


def distance_step(e: Matrix) -> Text:
    return text(
        r"The distance is the length of the error: $$\|e\| = \sqrt{<squares>} = <distance>$$",
        squares=sum_of_squares(e),
        distance=with_decimal(norm(e)),
    )
