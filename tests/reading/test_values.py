"""Values whose order does not matter and which may repeat, such as eigenvalues."""

import pytest
import sympy

from tests.reading.tables import cases, exact, values
from workbook.answers.reading import Unclear, read_values

SPELLINGS = {
    "[2, 3]": [
        "{2, 3}", "2 and 3", "λ = 2 or λ = 3", "λ1 = 2, λ2 = 3", "λ₁=2; λ₂=3", "lambda = 2, 3", "{2: 1, 3: 1}",
        r"\lambda_1 = 2, \quad \lambda_{2} = 3", "2,3", "eigenvalues: 2 3", "λ_{1,2} = 2, 3", "λ1, λ2 = 2, 3",
        "eigen() decomposition\n$values\n[1] 2 3", "{{x -> 2}, {x -> 3}}", "x == 2 || x == 3", "FiniteSet(2, 3)",
        "dict_keys([2, 3])", "λ ∈ {2, 3}", "λ1: 2, λ2: 3", r"\lambda_1=2\text{ and }\lambda_2=3", "diag(2, 3)",
        {2: 1, 3: 1}, {2: 1, 3: 1}.keys(), sympy.FiniteSet(2, 3), sympy.Dict({2: 1, 3: 1}), "4/2 ≈ 2.0, 6/2 ≈ 3.0",
        "sigma1 = 2, sigma2 = 3", "lamda1 = 2, lamda2 = 3", ["2", "3"], "eigenvalues: λ1, λ2 = 2, 3",
        "matrix(c(2, 3), byrow=TRUE)",
    ],
    "[2, 2, 3]": [
        "2 (twice), 3", "2 (multiplicity 2), 3", "{2: 2, 3: 1}", "λ1 = λ2 = 2, λ3 = 3", "2 (x2), 3",
        "2 with multiplicity 2 and 3", "λ = 2 (double), λ = 3", "2 (mult. 2); 3 (mult. 1)", "2 (×2), 3", "2, 2, and 3",
        "λ_{1,2} = 2, λ_3 = 3", "2 twice, 3 once", "2 (2x), 3", "2 (two times), 3", {2: 2, 3: 1},
        "2, multiplicity 2, 3", "2 (algebraic multiplicity two), 3", "2 (alg. mult. of 2), 3", "2 repeated twice, 3",
        "2 (2 times), 3", "2 (double root), 3 (simple)", "λ1 = λ2 = 2 and λ3 = 3",
    ],
    "[1 + I, 1 - I]": ["1 ± i", "1±1j", "1 +/- i", r"\lambda = 1 \pm i", "{1 + I: 1, 1 - I: 1}", "λ₁,₂ = 1 ± i"],
    "[(1 + sqrt(5))/2, (1 - sqrt(5))/2, 0]": ["(1 ± √5)/2, 0", r"\frac{1\pm\sqrt5}{2}, 0"],
    "[2, -2]": ["±2", "+-2", "2 -2"],
    "[1 + 2*I, 1 - 2*I]": ["λ± = 1 ± 2i", "1 plus or minus 2i", "[1] 1+2i 1-2i", "e =\n\n   1 + 2i\n   1 - 2i\n"],
    "[3, 2, 2]": ["λ1 = 3, λ2 = λ3 = 2", "λ1 = 3; λ2 = λ3 = 2,"],
    "[2, 2, 2]": ["2 (three times)", "2 thrice", "2 (triple)", "2 (multiplicity three)"],
    "[2, 2, 2, 2]": ["2 (four times)", "2 (multiplicity four)"],
    "[13, 13]": ["{13: 2}"],
    "[1 - I, 1 + I]": ["1 ∓ i"],
    "[1, 5, 2, 5]": ["1,5, 2,5"],
    "[0, 6]": ["0, 2*3"],
    "[I, -I]": ["λ1 = i, λ2 = -i", "λ = i and λ = -i", "λ = i or λ = -i", "λ1: i; λ2: -i", r"i\mbox{or}-i"],
    "[(2*sqrt(2) + 7)/2, 1]": ["(2*sqrt(2) + 7)/2, 1"],
    "[sqrt(6), 1]": ["sqrt(2*3), 1", "√(2×3), 1"],
    "[1, -1, 2, -2]": ["±(1, 2)", "∓(-1, -2)"],
}  # fmt: skip

# Where their number is not given.
UNCOUNTED = {
    "[1, 2]": ["λ2 = 1, λ1 = 2"],
    "[3]": [3],
    "[2, 3, 3]": [sympy.diag(2, 3, 3).eigenvals()],
    "[3/2]": ["matrix(c(1.5), nrow=1)"],
}

UNCLEAR = [
    {2: 0}, {2: 1.5}, "2w = 3", "{2: }", "0.707 ≈ 3√2", "1,5, 2,5",
]  # fmt: skip


@pytest.mark.parametrize(("answer", "value"), cases(SPELLINGS))
def test_values(answer, value):
    assert values(read_values(answer, len(exact(value)))) == exact(value)


@pytest.mark.parametrize(("answer", "value"), cases(UNCOUNTED))
def test_any_number_of_values(answer, value):
    assert values(read_values(answer)) == exact(value)


@pytest.mark.parametrize("answer", UNCLEAR)
def test_not_values(answer):
    with pytest.raises(Unclear):
        read_values(answer)


def test_a_fraction_before_i_is_asked_about():
    with pytest.raises(Unclear, match="two ways"):
        read_values("-1/2 ± √3/2 i", 2)
