"""Eigenvalues and eigenspaces."""

from collections import Counter
from typing import NamedTuple

from sympy import QQ, Expr, Matrix, S, eye

from workbook.algebra.closed_forms import quadratic_roots, tidy
from workbook.algebra.elimination import null_space
from workbook.algebra.numbers import DIGITS, MP, as_decimal, evaluate, evaluate_matrix, is_rational, is_real, workable
from workbook.algebra.vectors import product, whole


class Eigenspace(NamedTuple):
    value: Expr
    multiplicity: int  # as a root of the characteristic polynomial; the basis may be shorter
    basis: list[Matrix]


def characteristic_coefficients(A: Matrix) -> list[Expr]:
    """The coefficients of det(λI - A), highest power first, by the Faddeev-LeVerrier recurrence."""
    coefficients, M = [S.One], eye(A.rows)
    for k in range(1, A.rows + 1):
        M = product(A, M)
        coefficients.append(tidy(-M.trace() / k))
        M += coefficients[-1] * eye(A.rows)
    return coefficients


def eigenvalues(A: Matrix) -> list[Expr]:
    """Every eigenvalue, with repeats, in descending order of real and then imaginary part."""
    values = _of_rational(A) if is_rational(A) else _of_irrational(A)
    if all(x.is_Rational for x in values):
        return sorted(values, reverse=True)
    return sorted(values, key=lambda x: (evaluate(x).real, evaluate(x).imag), reverse=True)


def eigenspace(A: Matrix, value: Expr) -> list[Matrix]:
    """A basis of the null space of A - λI, for a real λ."""
    return null_space(workable(A) - workable(value * eye(A.rows)))


def eigenspaces(A: Matrix) -> list[Eigenspace]:
    """One for each distinct eigenvalue, in descending order. That of a complex eigenvalue holds no real vector."""
    counts = Counter(eigenvalues(A))
    return [Eigenspace(x, count, eigenspace(A, x) if is_real(x) else []) for x, count in counts.items()]


def _of_rational(A: Matrix) -> list[Expr]:
    if A.rows == 2:  # factoring would take ten times as long as the formula
        return quadratic_roots(1, -A[0, 0] - A[1, 1], A[0, 0] * A[1, 1] - A[0, 1] * A[1, 0])
    factors = A.to_DM(QQ).charpoly_factor_list()
    return [x for factor, power in factors for x in _roots([QQ.to_sympy(c) for c in factor]) * power]


def _roots(coefficients: list[Expr]) -> list[Expr]:
    """The roots of an irreducible rational polynomial, which are distinct."""
    if len(coefficients) == 2:
        return [-coefficients[1] / coefficients[0]]
    if len(coefficients) == 3:
        return quadratic_roots(*coefficients)
    # Roots that lie close together lose about as many digits as the coefficients have, so these are passed exactly.
    exact = [c.p for c in whole(Matrix(coefficients))]
    extra = MP.prec // 2 + min(max(c.bit_length() for c in exact), 2 * MP.prec)
    found = MP.polyroots(exact, maxsteps=2000, extraprec=extra)
    return [tidy(as_decimal(x)) for x in found]


def _of_irrational(A: Matrix) -> list[Expr]:
    M = evaluate_matrix(A)
    found = [M[0, 0]] if A.rows == 1 else MP.eig(M, right=False)
    # Round-off splits an eigenvalue repeated k times by its k-th root, but leaves the cluster's mean accurate.
    width = MP.mnorm(M, 1) * MP.mpf(10) ** -(DIGITS // (A.rows + 2))
    clusters = [[y for y in found if abs(x - y) <= width] for x in found]
    return [tidy(as_decimal(MP.fsum(cluster) / len(cluster))) for cluster in clusters]
