"""The browser's Python is the installed package: nothing that it needs was left out, and it gives the same results."""

import json
from random import Random

import pytest

import workbook
from tests.kinds.test_own_givens import CORE, ENTRIES, arbitrary_givens
from tests.runtime.driver import QUIET_PAGE, call, connected
from workbook import browser as installed
from workbook.model import LEVELS

pytestmark = pytest.mark.slow

UNTIDY_ANSWERS = [
    "sqrt(2 + sqrt(3))/(1 - sqrt(5))",
    "2^(1/3) + 3i",
    "1.2345e-1",
    r"\begin{bmatrix} \frac{1}{2} & \sqrt{3} \\ −1 & 0 \end{bmatrix}",
    "np.array([[1., 2.], [3., 4.]])",
    "(A^T A)^-1 A^T c",
    "(1, 2) + t(1, -1)",
    "k^2 - 1",
    "[1 2; é",
]


@pytest.fixture(scope="module")
def same(browser, site_url):
    """same(name, **args) makes a call in both places, and gives the result that they agree on."""
    with browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.goto(site_url + QUIET_PAGE)
        connected(page)

        def same(name, **args):
            expected = json.loads(installed.call(name, json.dumps(args)))
            assert call(page, name, **args) == expected
            return expected

        yield same


def earns_full_marks(same, view):
    problem = {"kind": view["kind"], "givens": view["givens"]}
    key = same("solution", **problem)["key"]
    marks = same("check", **problem, answers=key)
    assert {part: mark["verdict"] for part, mark in marks.items()} == {
        part["name"]: "correct" for part in view["parts"]
    }
    return problem, key


@pytest.mark.parametrize("kind", workbook.kinds())
def test_a_seed_draws_the_same_problem_and_its_key_earns_full_marks(same, kind):
    for level in LEVELS:
        problem, key = earns_full_marks(same, same("draw", kind=kind, level=level, seed=f"browser {level}"))
    for answer in UNTIDY_ANSWERS:
        same("check", **problem, answers=dict.fromkeys(key, answer))


@pytest.mark.parametrize("kind", CORE)
def test_untidy_givens_are_solved_alike(same, kind):
    for sort, entry in ENTRIES.items():
        givens = workbook.problem(kind, **arbitrary_givens(kind, Random(kind + sort), entry, largest=3)).written_givens
        earns_full_marks(same, same("own", kind=kind, givens=givens))


@pytest.mark.parametrize(
    "kind, A",
    [
        ("diagonalize", "[0 1 0; 0 0 1; 2 0 0]"),
        ("diagonalize", "[1 -1; 1 1]"),
        ("diagonalize", "[sqrt(2) 1; 1 sqrt(3)]"),
        ("svd", "[2 4; 1 3]"),
        ("svd", "[1 2 3; 4 5 6; 7 8 10]"),
    ],
)
def test_awkward_roots_are_solved_alike(same, kind, A):
    earns_full_marks(same, same("own", kind=kind, givens={"A": A}))


def test_the_runtime_is_small_even_from_a_host_that_compresses_nothing(site_dir):
    assert sum(part.stat().st_size for part in (site_dir / "runtime").iterdir()) < 9_000_000
