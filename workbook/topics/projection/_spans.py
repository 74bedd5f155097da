"""Subspaces that can be projected onto by hand."""

from random import Random

from sympy import Matrix

from workbook.topics._draws import of_rank


def spanning(rng: Random, rows: int, cols: int, rank: int) -> Matrix | None:
    """The larger the normal equation, the smaller the entries, or its elimination runs into awkward fractions."""
    return of_rank(rng, rows, cols, rank, 4 if cols == 1 else 2 if rank < 3 else 1)
