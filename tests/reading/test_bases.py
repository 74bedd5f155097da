import numpy as np
import pytest
from sympy import Matrix

from tests.reading.tables import cases, exact, values
from workbook.answers.reading import Unclear, read_vectors

SPELLINGS = {
    "[[1, -1, 0], [1, 0, -1]]": [
        "(1,-1,0) (1,0,-1)", "(1,-1,0); (1,0,-1)", "(1,-1,0)\n(1,0,-1)", "(1,-1,0) and (1,0,-1)", "(1,-1,0)(1,0,-1)",
        "(1 -1 0), (1 0 -1)", "<1,-1,0>, <1,0,-1>", "[1;-1;0], [1;0;-1]", "{[1 -1 0]', [1 0 -1]'}", "1 -1 0; 1 0 -1",
        "Span((1,-1,0), (1,0,-1))", "span {(1,-1,0), (1,0,-1)}", "span([1 1; -1 0; 0 -1])", "{{1,-1,0},{1,0,-1}}",
        "N(A) = span{(1,-1,0)ᵀ, (1,0,-1)ᵀ}", "v1 = (1,-1,0), v2 = (1,0,-1)", "span of (1,-1,0) and (1,0,-1)",
        "1/2 (2,-2,0), -(-1,0,1)", "1/2 (2,-2,0) 1/3 (3,0,-3)", "basis: {(1,-1,0), (1,0,-1)}",
        "span (1,-1,0), (1,0,-1)", "[Matrix([\n[ 1],\n[-1],\n[ 0]]), Matrix([\n[ 1],\n[ 0],\n[-1]])]",
        "[array([1,-1,0]), array([1,0,-1])]", "⎡⎡1 ⎤  ⎡1 ⎤⎤\n⎢⎢  ⎥  ⎢  ⎥⎥\n⎢⎢-1⎥, ⎢0 ⎥⎥\n⎢⎢  ⎥  ⎢  ⎥⎥\n⎣⎣0 ⎦  ⎣-1⎦⎦",
        r"\text{span}\left\{\begin{bmatrix}1\\-1\\0\end{bmatrix},\begin{bmatrix}1\\0\\-1\end{bmatrix}\right\}",
        "span (1,-1,0)(1,0,-1)",
    ],
    "[[1, 2], [3, 4]]": [
        "(1,2), (3,4)", "[(1,2), (3,4)]", "{[1,2], [3,4]}", "[1 3; 2 4]", "[[1,3],[2,4]]", "span{{1,2},{3,4}}",
        "span([1,2],[3,4])", "span[[1,2],[3,4]]", "np.array([(1,3),(2,4)])", "span({{1, 2}, {3, 4}})",
        "set([(1, 2), (3, 4)])", "v2 = (1, 2), v1 = (3, 4)", "list([(1, 2), (3, 4)])", "span([(1, 2), (3, 4)])",
        "spanned by (1, 2), (3, 4)", "span ((1, 2), (3, 4))", "(1, 2)T, (3, 4)T", "span [1, 2], [3, 4]",
    ],
    "[[1, 2, 3]]": ["the span of (1,2,3)", "sp{(1,2,3)}", "basis {(1,2,3)}", "⊥U = {(1,2,3)}", "(1,2,3)T", {(1, 2, 3)}],
    "[[-1, 2]]": ["span{<-1, 2>}", "v <- c(-1, 2)"],
    "[[1, 2]]": ["1, 2", "{(1,2)}", "span{(1,2)}", "span(1, 2)", "[1; 2]", "[[1, 2]]", "{{1, 2}}", "[Matrix([1, 2])]"],
    "[[2*sqrt(5), 3*sqrt(5)]]": ["{{2 Sqrt[5], 3 Sqrt[5]}}", "{(2 Sqrt[5]), (3 Sqrt[5])}"],
    "[[1, -3], [2, -4]]": ["[1 2]\n-[3 4]"],
    "[[1, 2], [3, 4], [5, 6]]": ["[(1, 2) (3, 4) (5, 6)]"],
    "[[2, 4], [3, 4]]": ["[2 (1, 2) (3, 4)]"],
    "[[3/2, 5/2]]": ["(1,5, 2,5)"],
    "[[1, 5, 2, 5]]": ["(1,5, 2,5)"],
    "[[100, 2]]": ["(1e2, 2)"],
    "[[1, 0], [0, 1]]": ["np.identity(2)"],
    "[[2*sqrt(3), 3*sqrt(2)]]": ["(2 √3; 3 √2)"],
    "[[2, 4]]": ["span 2(1, 2)"],
}  # fmt: skip

OBJECTS = {
    "[[1, 2], [3, 4]]": [
        [(1, 2), (3, 4)], [Matrix([1, 2]), Matrix([3, 4])], [np.array([1, 2]), np.array([3, 4])], ["(1,2)", "(3,4)"],
        [[1, 3], [2, 4]], np.array([[1, 3], [2, 4]]), Matrix([[1, 3], [2, 4]]), [Matrix([[1, 2]]), Matrix([[3, 4]])],
    ],
}  # fmt: skip

# Where vectors of two entries are asked for. The marker can then say what is wrong with them.
MISSHAPEN = {
    "[[1, 2], [3]]": ["[[1, 2], [3]]"],
    "[[1, 2, 3]]": ["[1; 2; 3]", "[[1, 2, 3]]"],
    "[[1, -1, 0], [1, 0, -1]]": ["(1,-1,0)(1,0,-1)"],
    "[]": [[[]], [[], []], "[],"],
}

SUBSPACES = [
    "all of ℝ²", "e1, e2", "s(1, 0) + t(0, 1)",
]  # fmt: skip


@pytest.mark.parametrize(("answer", "value"), cases(SPELLINGS, OBJECTS))
def test_a_basis(answer, value):
    assert values(read_vectors(answer, len(exact(value)[0]))) == exact(value)


@pytest.mark.parametrize(("answer", "value"), cases(MISSHAPEN))
def test_vectors_of_another_length_are_read_as_typed(answer, value):
    assert values(read_vectors(answer, 2)) == exact(value)


@pytest.mark.parametrize("text", SUBSPACES)
def test_a_subspace_is_not_its_basis(text):
    with pytest.raises(Unclear, match="List the vectors"):
        read_vectors(text, 2)
