"""The kinds on projection, regression and the SVD, on numbers that nobody chose to be neat."""

from collections import Counter
from itertools import product
from random import Random

import pytest
from sympy import Matrix, MatrixBase

import workbook
from tests.kinds.test_own_givens import CORE, ENTRIES, holds_up
from workbook.algebra import from_columns, orthogonalize, rank
from workbook.topics import all_kinds

# Random numbers never meet the requirements of these, so they have examples of their own.
PARTICULAR = [
    ("missing-observation", dict(x="[0.5 1 1.5]", y="[1 1.6]", row=2, w="[0.8 0.6]")),
    ("missing-observation", dict(x="[1 2]", y="[3]", row=2, w="[1.5]")),
    ("missing-singular-vector", dict(A="[1 1; 0 0]", vector="[0.707 0.707]")),
    ("missing-singular-vector", dict(A="[sqrt(2) 0; 0 1/3; 0 0]", vector="[0 -5 0]", side="left")),
    ("missing-singular-vector", dict(A="[1 1; 0 1]", vector="[2, 1 + sqrt(5)]")),
    ("special-svd", dict(A="[0 1; 1 0]")),
    ("special-svd", dict(A="[1 1; 1 0]")),
    ("special-svd", dict(A="[1 2; 2 4]")),
    ("special-svd", dict(A="[2 0 0; 0 -2 0; 0 0 1]")),
    ("special-svd", dict(A="[1 2 3; 2 5 7; 3 7 -1]")),
    ("special-svd", dict(A="[0.5 sqrt(2); 1 2*sqrt(2)]")),
    ("special-svd", dict(A="[1/2, -sqrt(3)/2; sqrt(3)/2, 1/2]")),
    ("singular-values-vs-eigenvalues", dict(A="[0 -1; 1 0]")),
    ("singular-values-vs-eigenvalues", dict(A="[0 1; 0 0]")),
    ("shape-from-null-spaces", dict(null_vectors="[1 0; 0 1]", left_null_vectors="[1 0; 1 1]")),
    ("shape-from-null-spaces", dict(null_vectors="[0; 0]", left_null_vectors="[0; 0]")),
    ("solvability", dict(A="[1 0; 0 1]", c="[1 2]")),
    ("solvability", dict(A="[1; 1; 1]", c="[1 2 3]")),
    ("svd-shapes", dict(rows=5, cols=3, singular_values="[2.5]")),
]


def untidy(name, value, rng, entry):
    if not isinstance(value, MatrixBase):
        return value
    M = Matrix(*value.shape, lambda i, j: entry(rng))
    if name == "singular_values":
        return sorted(map(abs, M), reverse=True)
    if name == "Sigma":
        return Matrix(*M.shape, lambda i, j: M[i, j] * int(i == j))
    if name in ("U", "V", "Q"):
        whole = Matrix(*value.shape, lambda i, j: rng.randint(-3, 3))
        return from_columns(orthogonalize([whole[:, j] for j in range(M.cols)])) if rank(whole) == M.cols else value
    return M


@pytest.mark.slow
@pytest.mark.parametrize("topic", ["projection", "regression", "svd"])
def test_untidy_numbers_are_solved_or_refused(topic):
    names = [kind.name for kind in all_kinds(topic) if kind.name not in CORE and not kind.name.endswith("concepts")]
    solved = 0
    for name, (seed, entry) in product(names, enumerate([*ENTRIES.values(), *ENTRIES.values(), lambda rng: 0])):
        rng, drawn = Random(seed), workbook.problem(name, seed=seed).givens
        try:
            problem = workbook.problem(name, **{key: untidy(key, x, rng, entry) for key, x in drawn.items()})
        except workbook.InputError:
            continue
        holds_up(problem)
        solved += 1
    assert solved >= 4 * len(names)


@pytest.mark.parametrize(("name", "givens"), PARTICULAR)
def test_particular_givens(name, givens):
    holds_up(workbook.problem(name, **givens))


@pytest.mark.parametrize("null", ["(1, 2, 3), (0, 1, 1)", "[1 0; 2 1; 3 1]"])
@pytest.mark.parametrize("left", ["(1, 1)", "[1 1]", "[1; 1]"])
def test_spanning_vectors_are_read_however_they_are_listed(null, left):
    answers = workbook.problem("shape-from-null-spaces", null_vectors=null, left_null_vectors=left).answers
    assert (answers["shape"], answers["rank"]) == ((2, 3), 1)


@pytest.mark.parametrize(
    ("A", "v1", "u1", "verdict"),
    [
        ("[0 -2; 2 0]", "[3/5, 4/5]", "[-4/5, 3/5]", "correct"),
        ("[0 -2; 2 0]", "[3/5, 4/5]", "[0, 1]", "incorrect"),
        ("[-2 -1; -1 -2]", "[-0.707, -0.707]", "[0.707, 0.707]", "correct"),
        ("[-2 -1; -1 -2]", "[0.707, 0.707]", "[0.707, 0.707]", "incorrect"),
    ],
)
def test_any_first_singular_vectors_are_right_if_they_go_together(A, v1, u1, verdict):
    marks = workbook.problem("special-svd", A=A).check(v1=v1, u1=u1)
    assert (marks["v1"].verdict, marks["u1"].verdict) == ("correct", verdict)


@pytest.mark.parametrize(
    ("earlier", "u1", "verdict"),
    [
        (dict(singular_values="2.24, 0", v1="1, 0"), "0.446, 0.893", "correct"),  # (1, 2)/2.24
        (dict(singular_values="2.24, 0", v1="1, 0"), "-0.446, -0.893", "incorrect"),
        (dict(singular_values="2.24, 0", v1="-1.00, 0"), "-0.446, -0.893", "correct"),
        (dict(singular_values="2.24, 0", v1="-1, 0"), "0.446, 0.893", "incorrect"),
        (dict(v1="1, 0"), "0.446, 0.893", "incorrect"),
        (dict(v1="3/5, 4/5"), "(3, 6)/(5√5)", "follow-through"),
    ],
)
def test_a_first_left_vector_may_be_worked_from_the_students_own_parts(earlier, u1, verdict):
    assert workbook.problem("special-svd", A="[1 0; 2 0]").check(**earlier, u1=u1)["u1"].verdict == verdict


@pytest.mark.parametrize(
    ("name", "givens", "cause"),
    [
        ("missing-observation", dict(x="[1 2 3]", y="[1 5]", row=2, w="[0 1]"), "No value"),
        ("missing-singular-vector", dict(A="[1 2; 3 4]", vector="[1 0]"), "not a right singular vector"),
        ("missing-singular-vector", dict(A="[1 1; 1 1]", vector="[1 -1]"), "sent to zero"),
        ("special-svd", dict(A="[1 2; 3 4]"), "Use the kind svd"),
        ("svd-shapes", dict(rows=3, cols=2, singular_values="[1 2]"), "largest to smallest"),
        ("svd-shapes", dict(rows=3, cols=2, singular_values="[3 2 1]"), "has 2 singular values"),
        ("shape-from-null-spaces", dict(null_vectors="[1 1 1]", left_null_vectors="[1 1]"), "No matrix has both"),
        ("subspaces-from-svd", dict(U="[1 1; 0 1]", singular_values="[1]", V="[1]"), "not perpendicular"),
        ("low-rank-approximation", dict(U="[1 0; 0 1]", singular_values="[2 2]", V="[1 0; 0 1]"), "are equal"),
        ("polar-decomposition", dict(U="[1 0; 0 1]", singular_values="[2]", V="[1 0; 0 1]"), "invertible"),
        ("condition-number", dict(A="[1 2; 2 4]"), "infinite"),
        ("is-it-an-svd", dict(A="[1; 1]", U="[1]", Sigma="[1]", V="[1]"), "U 2 × 2"),
        ("is-it-an-svd", dict(A="[1 1]", U="[1]", Sigma="[1.414 0]", V="[0.707 -0.707; 0.707 0.707]"), "V .* rounded"),
        ("is-it-an-svd", dict(A="[1 1]", U="[1]", Sigma="[1.414 0]", V="[1 -1; 1 1]/sqrt(2)"), "Sigma .* rounded"),
        ("shape-from-null-spaces", dict(null_vectors="[1 0 0; 0 1 0]", left_null_vectors="[1 0 0; 0 1 1]"), "more vec"),
        ("fit-from-table", dict(x="[1 2 3]", y="[1 2]"), "y has 2 entries but x has 3"),
        ("is-projection-matrix", dict(M="[0.333 0.471; 0.471 0.667]"), "rounded"),
        ("shape-from-null-spaces", dict(null_vectors=[[1, 0, 0], [0, 1, 0]], left_null_vectors=[1, 1]), "each column"),
    ],
)
def test_givens_that_make_no_problem_get_the_reason(name, givens, cause):
    with pytest.raises(workbook.InputError, match=cause):
        workbook.problem(name, **givens)


@pytest.mark.parametrize(
    ("normal", "verdict"),
    [
        ("(-2, 4, -4)", "correct"),
        ("[0.333 -0.667 0.667]", "correct"),
        ("(0, 0, 0)", "incorrect"),
        ("(2, 1, 0)", "incorrect"),
    ],
)
def test_any_nonzero_normal_is_right(normal, verdict):
    problem = workbook.problem("project-onto-plane", coefficients="[1 -2 2]", c="[1 1 5]")
    assert problem.check(normal=normal)["normal"].verdict == verdict


@pytest.mark.parametrize(("name", "part"), [("redundant-feature", "effects"), ("interpret-model", "meaning")])
def test_a_choice_cannot_be_learnt_by_heart(name, part):
    answers = Counter(str(workbook.problem(name, seed=seed).answers[part]) for seed in range(60))
    assert max(answers.values()) <= 30


@pytest.mark.parametrize(("recipe", "key"), [("[0 2]", "a, b"), ("[1 2]", "b")])
def test_a_redundant_feature_moves_the_intercept_only_if_it_has_a_constant(recipe, key):
    problem = workbook.problem("redundant-feature", w="[3 4]", recipe=recipe, order="same-intercept, same-fit")
    assert problem.key["effects"] == key


def test_the_place_of_a_vector_follows_from_the_students_projection():
    marks = workbook.problem("distance-to-subspace", A="[1; 0]", c="[3 4]").check(p="[3 4]", place="inside")
    assert (marks["p"].verdict, marks["place"].verdict) == ("incorrect", "follow-through")


def test_a_squared_length_follows_from_the_weights_as_the_solution_does():
    problem = workbook.problem("orthonormal-projection", Q="[3; 4]", c="[1 2]")
    assert problem.check(w="11", p="[33 44]", length_squared="121")["length_squared"].verdict == "follow-through"


def test_a_basis_of_the_wrong_length_is_wrong_whichever_way_it_is_read():
    problem = workbook.problem(
        "subspaces-from-svd", U="[1 2 2; 2 1 -2; 2 -2 1]", singular_values="2, 1", V="[3 -4; 4 3]"
    )
    for from_U in ([[1, 2], [2, 1], [2, -2]], "(1, 2, 2), (2, 1, -2)"):
        assert problem.check(row_space=from_U)["row_space"].verdict == "incorrect"
