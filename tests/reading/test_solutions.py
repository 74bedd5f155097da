"""General solutions. A table's value is the point and the list of directions."""

import pytest
import sympy

from tests.reading.tables import cases, exact, values
from workbook.answers.reading import Unclear, read_general_solution

t = sympy.Symbol("t", real=True)

SPELLINGS = {
    "[[1, 0], [[2, -1]]]": [
        "(1,0) + t(2,-1)", "[1;0] + span{(2,-1)}", "(1+2t, -t)", "x = (1,0) + c (2,-1)", "(1,0) - s(-2,1)",
        "t*[2 -1]' + [1 0]'", "(1,0) + (2,-1)t", "(1,0) + x₂(2,-1)", "(1,0) + t(2,-1), t ∈ ℝ", "(1,0)+α(2,-1)",
        "(1,0) + t(2,-1) for any real t", "{(1,0) + t(2,-1) : t in R}", "x1 = 1 + 2t, x2 = -t", "(1,0) + t/2 (4,-2)",
        "(1 + 2x2, -x2)", "x = (1,0) + 2 x (1,-1/2)", "(1 + 2t, -t) where t is free", "(1,0) + 2t(1,-1/2)",
        "[1 + 2*tau0; -tau0]", "(1,0) + t(2,-1) (t real)",
        r"\begin{bmatrix}1\\0\end{bmatrix} + t\begin{bmatrix}2\\-1\end{bmatrix},\ t \in \mathbb{R}",
        "(1,0) + t(2,-1) with t real", "(1,0) + t(2,-1) for all t", "(1,0) + t(2,-1) for every scalar t",
        "(1,0) + t(2,-1) for some real number t", "(1,0) + t(2,-1), t is any real number",
        "(1,0) + t(2,-1), t is a scalar", "(1,0) + t(2,-1), t free", "(1,0) + t(2,-1), t arbitrary",
        "x = 2(1/2,0) + t(2,-1), t is free", "(1 + t*2, -(t))", "(1 + t 2, -t)", "(1,0) + x_{2}(2,-1)",
        "(1,0) + alpha(2,-1)", "(root(1, 2) + 2t, -t)", "(1,0) + theta(2,-1)", "(1,0) + eta(2,-1)", "(1,0) + mu(2,-1)",
        "{1,0} + t{2,-1}", ["1 + 2t", "-t"],
    ],
    "[[1, 0, 0], [[1, 1, 0], [0, 2, 1]]]": [
        "(1,0,0) + s(1,1,0) + t(0,2,1), s, t in R", "(1+a, a+2b, b)", "(1,0,0) + s(1,1,0) + t(0,2,1) for s, t in reals",
        "(1,0,0) + s(1,1,0) + t(0,2,1) for all s and t", "(1,0,0) + s(1,1,0) + t(0,2,1), s and t are free",
        "(1,0,0) + beta(1,1,0) + gamma(0,2,1)", "(1,0,0) + span{(1,1,0)} + span{(0,2,1)}",
        "(1,0,0) + span([1 1 0; 0 2 1])",
    ],
    "[[1, 0, 2], [[-1, 1, 0]]]": [
        "x1 = 1 - x2, x2 is free, x3 = 2", "<1,0,2> + t<-1,1,0>", "(1,0,2) + t(-1,1,0), ∀t ∈ ℝ", "1-t\nt\n2",
        sympy.FiniteSet(sympy.sympify("(1 - tau0, tau0, 2)")),
    ],
    "[[0, 0], [[1, 2]]]": ["t(1,2)", "span{(1,2)}", "(t, 2t)", "(x_2, 2x2)", "(lamda, 2λ)", "(sigma, 2σ)"],
    "[[1, 2], []]": ["(1, 2)", "1 2", "[1; 2]", "1 -(-2)", "(2, 4)/2", "{3, 6}/3"],
    "[[2, 2], [[1, 1]]]": ["(1, 0) + (1, 2) + t(1, 0) + t(0, 1)"],
    "[[1, 0], [[2, 1]]]": ["{(1, 0) + t(2, 1)}"],
    "[[3/2, 5/2], []]": ["(1,5, 2,5)"],
    "[[1, 0], [[2, -1/2]]]": [sympy.Matrix([1 + 2 * t, -t / 2])],
    "[[0, 1], [[1, -1]]]": [
        "x1 is free, x2 = 1 - x1", "x1 free, x2 = 1 - x1", "x1 = arbitrary, x2 = 1 - x1", "x1 = t, x2 = 1 - t",
    ],
    "[[pi, pi], []]": ["(pi, π)"],
    "[[1, 5, 2, 5], []]": ["(1,5, 2,5)"],
    "[[0, 0], [[1, 0], [0, 1]]]": ["s\nt"],
}  # fmt: skip

UNCLEAR = [
    "(1, t^2)", "(1, st)", "(1, 1/t)", "(1,0) + t(1,2,3)", "(1,0) + free(1,2)", "none", "x2 = t, x1 = 1", "{1, 2)",
    "[1 -1] +1.5", sympy.eye(2),
]  # fmt: skip


@pytest.mark.parametrize(("answer", "value"), cases(SPELLINGS))
def test_a_general_solution(answer, value):
    assert values(read_general_solution(answer, len(exact(value)[0]))) == exact(value)


@pytest.mark.parametrize("answer", UNCLEAR)
def test_not_a_general_solution(answer):
    with pytest.raises(Unclear):
        read_general_solution(answer, 2)
