"""For every kind: a right answer is correct however it is written, and a near miss never is."""

import random
from functools import cache

import pytest
import sympy
from sympy import Matrix, Rational

import workbook
from tests import spellings

SEEDS = range(3)
EXACT = {
    "number": spellings.number,
    "vector": spellings.vector,
    "matrix": spellings.matrix,
    "values": spellings.values,
    "basis": spellings.basis,
}


@cache
def drawn(kind, seed):
    return workbook.problem(kind, seed=seed, level=seed % 3 + 1)


@pytest.fixture(params=workbook.kinds())
def kind(request):
    return request.param


def numeric_parts(kind):
    """Each part whose key holds numbers, with its problem and a generator of its own."""
    for seed in SEEDS:
        problem = drawn(kind, seed)
        for part in problem.parts:
            key = problem.answers[part.name]
            if part.answer.form in EXACT and key is not None and key != []:
                yield problem, part, key, random.Random(f"{kind} {seed} {part.name}")


def verdict(problem, part, answer):
    return problem.check(**{part.name: answer})[part.name].verdict


def as_matrix(part, key):
    if part.answer.form == "basis":
        return Matrix.hstack(*key)
    return Matrix([key] if part.answer.form == "number" else key)


def test_a_respelled_key_is_correct(kind):
    for seed in SEEDS:
        problem, rng = drawn(kind, seed), random.Random(seed)
        answers = problem.key
        for part in problem.parts:
            key = problem.answers[part.name]
            if part.answer.form in EXACT and key is not None:
                answers[part.name] = EXACT[part.answer.form](key, rng)
            elif key is None:
                answers[part.name] = rng.choice(["None", "DNE", "does not exist", None])
        assert {mark.verdict for mark in problem.check(**answers).values()} == {"correct"}, (problem.givens, answers)


def test_a_rounded_or_printed_key_is_correct(kind):
    for problem, part, key, rng in numeric_parts(kind):
        matrix, digits = as_matrix(part, key), rng.randint(4, 9)
        array = spellings.floats(matrix)
        rounded = spellings.table(array, lambda x, digits=digits: f"{x:.{digits - 1}e}", ", ", "; ")
        for answer in (f"[{rounded}]", spellings.printed(matrix, rng), array):
            assert verdict(problem, part, answer) == "correct", (problem.givens, part.name, answer)


def test_a_recombined_basis_is_correct_and_a_spoiled_one_is_not(kind):
    for problem, part, key, rng in numeric_parts(kind):
        if part.answer.form == "basis" and not part.conditions:
            vectors = [rng.choice([-2, Rational(1, 3), sympy.sqrt(2)]) * vector for vector in rng.sample(key, len(key))]
            vectors[1:] = [vector + rng.randint(-3, 3) * vectors[0] for vector in vectors[1:]]
            assert verdict(problem, part, spellings.basis(vectors, rng)) == "correct", (problem.givens, vectors)
            for spoiled in (vectors[1:], [*vectors, 2 * vectors[0]], [0 * vectors[0], *vectors[1:]]):
                assert verdict(problem, part, spoiled) == "incorrect", (problem.givens, spoiled)


def near_misses(matrix, rng, every_entry):
    """The matrix moved a little: exactly, and as decimals that are precise enough to show it."""
    moved = rng.randrange(len(matrix))
    steps = [rng.randint(100, 999) if every_entry or place == moved else 0 for place in range(len(matrix))]
    step = Matrix(*matrix.shape, steps) * (int(abs(spellings.floats(matrix)).max()) + 1)
    yield matrix + step / 10**9, lambda miss: spellings.matrix(miss, rng)
    yield matrix + step / 10**5, lambda miss: spellings.table(spellings.floats(miss), "{:.8e}".format, ", ", "; ")


def test_a_near_miss_is_never_correct(kind):
    for problem, part, key, rng in numeric_parts(kind):
        matrix = as_matrix(part, key)
        # Where many answers are right, moving one entry may only give another of them.
        for miss, write in near_misses(matrix, rng, every_entry=part.has_alternatives):
            if part.answer.form == "basis" and matrix.is_square:  # any independent vectors span the whole space
                continue
            answer = write(miss)
            mark = problem.check(**{part.name: answer})[part.name]
            assert mark.read_as, (answer, mark.message)
            assert mark.verdict != "correct", (problem.givens, part.name, answer)
