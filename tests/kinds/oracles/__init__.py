"""An independent check of each kind's answers: a module for each topic, and a function for each kind.

A function receives the givens and the answers by name, as NumPy values, and uses nothing from `workbook`.
"""

import numpy as np


def close(actual, expected):
    """Equal up to round-off. A column may come as a 1-D or a 2-D array."""
    actual, expected = np.squeeze(actual), np.squeeze(expected)
    assert actual.shape == expected.shape, (actual, expected)
    np.testing.assert_allclose(actual, expected, rtol=1e-7, atol=1e-7)


def rank_of(A):
    return int(np.linalg.matrix_rank(A, tol=1e-9))


def best_weights(A, c):
    return np.linalg.lstsq(A, c, rcond=1e-10)[0]


def with_entry(A, row, column, value):
    changed = A.astype(float)
    changed[row - 1, column - 1] = value
    return changed


def is_basis(vectors, spanning):
    """The vectors are independent, and span what the columns of `spanning` do."""
    assert len(vectors) == rank_of(spanning)
    if vectors:
        assert rank_of(np.column_stack(vectors)) == len(vectors) == rank_of(np.column_stack([*vectors, spanning]))


def onto_null_space(A):
    return np.eye(A.shape[1]) - np.linalg.pinv(A, 1e-10) @ A
