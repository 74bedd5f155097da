"""Each row is a value, and ways in which people and programs write it."""

import pytest
import sympy

from tests.reading.values import cases, exact, values
from workbook.answers import reading

NUMBERS = {
    "3/2": [
        *["1 1/2", "1½", "1 ½", "1 1⁄2", "³⁄₂", "1¹⁄₂", "3⁄2", "3∕2", "３／２", "١٫٥", "１．５", "1,5", "1,50", "150%"],
        *["1\u00a01/2", "\u200b1.5\ufeff", "3 ÷ 2", "0.5(3)", "3 x 0.5", "3·0.5", "15E-1", "1.5e+00", "15*^-1"],
        *[r"1\frac12", r"1 \frac{1}{2}", r"\(\tfrac{3}{2}\)", r"$$\boxed{1{,}5}$$", r"\frac 3 2", r"1.4\overline{9}"],
        *["μ = 3/2", "x̄ = 1.5", r"\bar{u} = 1.5", "Mean: 1.5", "the mean is 1.5", "≈ 1.5", "~1.5", "= 3/2", "3/2."],
        *["1.5.", "1.5…", "3/2 = 1.5", "mean = 6/4 = 3/2", "‖e‖ = 3/2", "mean(u) = 1.5", "w <- 1.5", "1.5;", "`3/2`"],
        *["[1] 1.5", "ans =\n\n    1.5000\n", "Out[3]= 3/2", "Out[12]: 1.5", "1.5`", '"1.5"', "[3/2]", "[[1.5]]"],
        *["Rational(3, 2)", "sp.Rational(3,2)", "Fraction(3, 2)", "Fraction('3/2')", "Decimal('1.5')", "S(3)/2"],
        *["np.float32(1.5)", "array(1.5)", "array([1.5], dtype=float32)", "Matrix([[3/2]])", "Rational[3, 2]"],
        *["[1+2]/2", "{3}/{2}", "3*2^-1", "3×2⁻¹", "3*2^{-1}", "0.15×10¹", "0.15 x 10^1", "(1.5+0j)", "3\n─\n2"],
        *["1 and 1/2", r"{3 \over 2}", "1.50 (3 s.f.)", "3/2 (≈1.5)", "matrix(c(1.5), nrow=1)", "ans = 1.5\n\n>>"],
        *["root(9)/2", "root 9 / 2"],
        *["1.5 + 0.0000i", "(1 1/2)", "(2 +1)/2", "(4 -1)/2", "[(4 -1)/2]", "2 -1/2", "[1+2]/[1+1]", "3*[1/2]"],
    ],
    "-3/2": ["-1 1/2", "−1½", "- 3/2", "‐3/2", "－1.5", "3/-2", "-1,5", r"-1\frac{1}{2}", r"\frac{-3}{2}", "-(3/2)"],
    "sqrt(2)/2": [
        *["SQRT(2)/2", "sqrt 2 / 2", "√(2)/2", "√2⁄2", "½√2", "(1/2)sqrt(2)", "1/2*sqrt(2)", "1/Sqrt[2]", "2^-0.5"],
        *["2**(1/2)/2", "math.sqrt(2)/2", r"\frac12\sqrt2", r"\frac{1}{\sqrt 2}", r"\sqrt{\frac12}", "sqrt{2}/2"],
        *["√2̅/2", "sqrt(0,5)", "√½", "(1/2)^(1/2)", "0.5 sqrt(2)", "2/(2 Sqrt[2])", "√2\n──\n2 ", "sqrt(2)/2 ≈ 0.707"],
        *[r"\left(\frac{1}{2}\right)^{\frac12}", "0.707 ≈ 1/√2", "pow(2, -1/2)", "√3/√6", "√2√2/√8", "root(1/2, 2)"],
    ],
    "2": ["cbrt(8)", "∛8", "³√8", "∜16", r"\sqrt[3]{8}", "8^(1/3)", "-cbrt(-8)", "-(-8)^(1/3)", "2.", "2.e+00", "√2^2"],
    "512": ["2^3^2", "2⁹"],
    "1/3": ["⅓", r"0.\overline{3}", "0.3̅"],
    "1234567": ["1,234,567"],
    "1234.5": ["1,234.5", "1234,5"],
    "0.707": ["0,707", "0.707...", "707e-3"],
    "2*pi": ["2pi", "2π", r"2\pi", "2*np.pi", "2 Pi"],
    "1 + 2*I": [
        "1+2i",
        "1 + 2 I",
        "1+2*I",
        "(1+2j)",
        "1.+2.j",
        "1. +2.j",
        "complex(1, 2)",
        "1+sqrt(-4)",
        "1 + 2ⅈ",
        "1 + 2im",
        "np.complex128(1+2j)",
        "1.0000 + 2.0000i",
    ],
    "sqrt(15 - sqrt(221))": ["√(15−√221)", r"\sqrt{15-\sqrt{221}}", "Sqrt[15 - Sqrt[221]]"],
}

VECTORS = {
    "[3/2, -3/2]": [
        *["⟨1.5, −1.5⟩", "（１．５，－１．５）", "{3/2, -3/2}", "(3/2 -3/2)", "3/2 -3/2", "3/2; -3/2", "1.5\t-1.5"],
        *["(1½, -1½)", "[1 1/2, -1 1/2]", "[1 1/2 -1 1/2]", "(1,5; -1,5)", "1,5 -1,5", "1,5\n-1,5", "1,5\t-1,5"],
        *["[1,5, -1,5]", "[1,5000; -1,5000]", "3/2 [1 -1]", "3/2(1,-1)", "[1 -1]*1.5", "[1 -1] 1.5", "-3/2*[-1; 1]"],
        *["-(-1.5, 1.5)", "½(3, -3)ᵀ", "[3 -3]'/2", "[3 -3].'/2", "[3; -3]./2", "(3, -3)^t / 2", "([3, -3])/2"],
        *["w0 = 1.5, w1 = -1.5", "w₁ = 3/2, w₂ = −3/2", "x = 1.5\ny = -1.5", "(w0, w1) = (1.5, -1.5)", "1.5 and -1.5"],
        *["ŵ = (1.5, -1.5).", "A^T c = [1.5, -1.5]", "w* = (1.5, -1.5,)", "[1.5,\n -1.5]", "['3/2', '-3/2']"],
        *["w[0] = 1.5, w[1] = -1.5", "np.array([1.5, -1.5]).reshape(-1, 1)"],
        *["[1]  1.5 -1.5", "     [,1]\n[1,]  1.5\n[2,] -1.5", "(Intercept)      x \n   1.5   -1.5 ", "t(c(1.5, -1.5))"],
        *["[np.float64(1.5), np.float64(-1.5)]", "np.array([[1.5, -1.5]]).T", "Matrix([\n[ 3/2],\n[-3/2]])"],
        *["[Fraction(3, 2), Fraction(-3, 2)]", "⎡3/2 ⎤\n⎢    ⎥\n⎣-3/2⎦", "{{3/2}, {-(3/2)}}", "[3/2 ]\n[    ]\n[-3/2]"],
        *[r"\left(\frac32,\ -\frac32\right)^\top", r"\langle 1.5, -1.5 \rangle", r"\frac{3}{2}\binom{1}{-1}"],
        *[r"\vec{w} = \left[\begin{array}{r} 1.5 \\ -1.5 \\ \end{array}\right]", r"\frac{(3, -3)}{2}"],
        *["w =\n\n   1.0e+03 *\n\n    0.0015\n   -0.0015", "w = 2×1\n    1.5000\n   -1.5000", "transpose([1.5 -1.5])"],
        *["2-element Vector{Float64}:\n  1.5\n -1.5", "[ 1.5e+00 -1.5e+00]", "[[1.5]\n [-1.5]]", "[3/2, - 3/2]"],
    ],
    "[1, 1/2]": ["[1 1/2]", "1 1/2", "(1 ½)", "1,1/2"],
    "[1, -2]": ["1 -2", "(1 -2)", "[2 - 1 -2]", "[2-1 -2]", "[3 -2, -2]", "1,-2"],
    "[1, 5]": ["1,5", "(1,5)"],
    "[1, 2, 3]": ["1,2,3", "[1, 2 3]", "1 2 3", "1,\t2,\t3", "[1] 1 2\n[3] 3", "Columns 1 through 2\n1 2\nColumn 3\n3"],
    "[1, sqrt(2)]": ["[1 sqrt(2)]", "(1 √2)", "[1 sqrt (2)]", "√2(1/√2, 1)", "[√2 2]/√2"],
    "[2*sqrt(5)/5, 3*sqrt(5)/5]": ["{(2 Sqrt[5])/5, (3 Sqrt[5])/5}", "1/sqrt(5) [2 3]", "1/√5(2,3)", "2 √5/5\n3 √5/5"],
    "[1 + 2*I, 3.5 - I]": ["[1. +2.j 3.5-1.j]", "1.0000 + 2.0000i   3.5000 - 1.0000i", "[1 +2i 3.5 -1i]"],
    "[1, 1, 1]": ["ones(3)", "ones(3, 1)", "np.ones((3,))"],
}

MATRICES = {
    "[[1, 2], [3, 4]]": [
        *[
            "(1 2; 3 4)",
            "1,2;3,4",
            "1,2\n3,4",
            "1;2\n3;4",
            "[1 2\n 3 4]",
            "[1 2;\n 3 4;]",
            "[1, 2,\n 3, 4]",
            "[1,2;3,4]",
        ],
        *["((1,2),(3,4))", "[(1,2),(3,4)]", "[[1 2] [3 4]]", "[[1,2];[3,4]]", "[[1 2][3 4]]", "[1, 2]\n[3, 4]"],
        *["(1 2)\n(3 4)", "(1,3)\n(2,4)"],
        *["(1,3), (2,4)", "[1,3], [2,4]", "{(1,3), (2,4)}", "[1;3] [2;4]", "[[1;3], [2;4]]", "[(1,3)^T, (2,4)^T]"],
        *["[Matrix([[1],[3]]), Matrix([[2],[4]])]", "Matrix(2, 2, [1, 2, 3, 4])", "Matrix([[1, 2], [3, 4]])"],
        *["matrix([[1., 2.],\n        [3., 4.]])", "np.array([[1, 3], [2, 4]]).T", "Transpose[{{1, 3}, {2, 4}}]"],
        *["array([[1, 2],\n       [3, 4]], dtype=int32)", "np.matrix('1 2; 3 4')", "{{1,2},{3,4}} // MatrixForm"],
        *["matrix(c(1,3,2,4), nrow=2)", "matrix(c(1,2,3,4), 2, 2, byrow = TRUE)", "matrix(c(1,3,2,4), ncol = 2)"],
        *["cbind(c(1,3), c(2,4))", "rbind(c(1,2), c(3,4))", "     [,1] [,2]\n[1,]    1    2\n[2,]    3    4"],
        *[
            "     [,1]\n[1,] 1\n[2,] 3\n     [,2]\n[1,] 2\n[2,] 4",
            "A =\n  Column 1\n\n 1\n 3\n\n  Column 2\n\n 2\n 4\n",
        ],
        *["⎡1  2⎤\n⎢    ⎥\n⎣3  4⎦", "⎡1 2⎤\n⎣3 4⎦", "|1 2|\n|3 4|", "| 1 | 2 |\n| 3 | 4 |", "1\t2\t\n3\t4\t\n\n"],
        *[r"\left[\begin{matrix}1 & 2\\3 & 4\end{matrix}\right]", r"\begin{array}{c|c}1&2\\[2pt]3&4\end{array}"],
        *[
            "A^{-1} = [2 4; 6 8]/2",
            "A⁻¹ = 0.5 [2 4; 6 8]",
            "AᵀA = [1 2; 3 4]",
            "A'*A = [1 2; 3 4]",
            "1/2 *\n[2 4; 6 8]",
        ],
        *["ans =\n\n   1.0e-03 *\n\n   1000 2000\n   3000 4000", "[1 2; ...\n 3 4]", "1/2 * (2 4; 6 8)"],
        *[
            "2×2 Matrix{Int64}:\n 1  2\n 3  4",
            "```\n1 2\n3 4\n```",
            "matrix([1,2],[3,4])",
            "    a b\n[1,] 1 2\n[2,] 3 4",
        ],
    ],
    "[[1/2, 3/2], [5/2, 4]]": ["0,5\t1,5\n2,5\t4", "0,5;1,5\n2,5;4", "[0,5 1,5; 2,5 4]", "[½ 1½; 2½ 4]"],
    "[[2, 0], [0, 3]]": [
        "diag(2, 3)",
        "diag([2 3])",
        "np.diag([2, 3])",
        "DiagonalMatrix[{2, 3}]",
        "diag(c(2,3))",
        r"\operatorname{diag}(2,3)",
        "D = Diag(2,3)",
        "diag{2, 3}",
        "Diagonal Matrix\n\n 2 0\n 0 3",
        "diag(4, 6)/2",
    ],
    "[[1, 0], [0, 1]]": ["I", "I_2", "I₂", "eye(2)", "np.eye(2)", "identity", "IdentityMatrix[2]", "diag(1,1)"],
    "[[1/2, 0], [0, 1/2]]": ["I/2", "0.5I", "(1/2) I", "1/2*eye(2)", r"\frac12 I_2"],
    "[[0, 0], [0, 0]]": ["zeros(2)", "np.zeros((2, 2))"],
    "[[sqrt(2)/2, -sqrt(2)/2], [1/2, 1]]": ["⎡√2   -√2 ⎤\n⎢──   ────⎥\n⎢2     2  ⎥\n⎢         ⎥\n⎣1/2   1  ⎦"],
    "[[1], [2]]": ["1 2", "(1, 2)", "[1; 2]"],
    "[[1, 2]]": ["1 2", "[[1, 2]]"],
    "[[1 - I/2]]": ["1 - I/2"],
    "[[3]]": ["3", "[3]"],
}

BASES = {
    "[[1, -1, 0], [1, 0, -1]]": [
        *["(1,-1,0) (1,0,-1)", "(1,-1,0); (1,0,-1)", "(1,-1,0)\n(1,0,-1)", "(1,-1,0) and (1,0,-1)", "(1,-1,0)(1,0,-1)"],
        *["(1 -1 0), (1 0 -1)", "<1,-1,0>, <1,0,-1>", "[1;-1;0], [1;0;-1]", "{[1 -1 0]', [1 0 -1]'}", "1 -1 0; 1 0 -1"],
        *["Span((1,-1,0), (1,0,-1))", "span {(1,-1,0), (1,0,-1)}", "span([1 1; -1 0; 0 -1])", "{{1,-1,0},{1,0,-1}}"],
        *["N(A) = span{(1,-1,0)ᵀ, (1,0,-1)ᵀ}", "v1 = (1,-1,0), v2 = (1,0,-1)", "span of (1,-1,0) and (1,0,-1)"],
        *[
            "1/2 (2,-2,0), -(-1,0,1)",
            "1/2 (2,-2,0) 1/3 (3,0,-3)",
            "basis: {(1,-1,0), (1,0,-1)}",
            "span (1,-1,0), (1,0,-1)",
        ],
        *["[Matrix([\n[ 1],\n[-1],\n[ 0]]), Matrix([\n[ 1],\n[ 0],\n[-1]])]", "[array([1,-1,0]), array([1,0,-1])]"],
        "⎡⎡1 ⎤  ⎡1 ⎤⎤\n⎢⎢  ⎥  ⎢  ⎥⎥\n⎢⎢-1⎥, ⎢0 ⎥⎥\n⎢⎢  ⎥  ⎢  ⎥⎥\n⎣⎣0 ⎦  ⎣-1⎦⎦",
        r"\text{span}\left\{\begin{bmatrix}1\\-1\\0\end{bmatrix},\begin{bmatrix}1\\0\\-1\end{bmatrix}\right\}",
    ],
    "[[1, 2], [3, 4]]": [
        "(1,2), (3,4)",
        "[(1,2), (3,4)]",
        "{[1,2], [3,4]}",
        "[1 3; 2 4]",
        "[[1,3],[2,4]]",
        "span{{1,2},{3,4}}",
        "span([1,2],[3,4])",
        "span[[1,2],[3,4]]",
        "np.array([(1,3),(2,4)])",
    ],
    "[[1, 2, 3]]": ["the span of (1,2,3)", "sp{(1,2,3)}", "basis {(1,2,3)}", "⊥U = {(1,2,3)}", "(1,2,3)T", {(1, 2, 3)}],
    "[[-1, 2]]": ["span{<-1, 2>}", "v <- c(-1, 2)"],
    "[[1, 2]]": ["1, 2", "{(1,2)}", "span{(1,2)}", "span(1, 2)", "[1; 2]", "[[1, 2]]", "{{1, 2}}", "[Matrix([1, 2])]"],
    "[[2*sqrt(5), 3*sqrt(5)]]": ["{{2 Sqrt[5], 3 Sqrt[5]}}", "{(2 Sqrt[5]), (3 Sqrt[5])}"],
}

EIGENVALUES = {
    "[2, 3]": [
        "{2, 3}",
        "2 and 3",
        "λ = 2 or λ = 3",
        "λ1 = 2, λ2 = 3",
        "λ₁=2; λ₂=3",
        "lambda = 2, 3",
        "{2: 1, 3: 1}",
        r"\lambda_1 = 2, \quad \lambda_{2} = 3",
        "2,3",
        "eigenvalues: 2 3",
        "λ_{1,2} = 2, 3",
        "λ1, λ2 = 2, 3",
    ],
    "[2, 2, 3]": [
        "2 (twice), 3",
        "2 (multiplicity 2), 3",
        "{2: 2, 3: 1}",
        "λ1 = λ2 = 2, λ3 = 3",
        "2 (x2), 3",
        "2 with multiplicity 2 and 3",
        "λ = 2 (double), λ = 3",
        "2 (mult. 2); 3 (mult. 1)",
        "2 (×2), 3",
        "2, 2, and 3",
        "λ_{1,2} = 2, λ_3 = 3",
        "2 twice, 3 once",
    ],
    "[1 + I, 1 - I]": ["1 ± i", "1±1j", "1 +/- i", r"\lambda = 1 \pm i", "{1 + I: 1, 1 - I: 1}", "λ₁,₂ = 1 ± i"],
    "[(1 + sqrt(5))/2, (1 - sqrt(5))/2, 0]": ["(1 ± √5)/2, 0", r"\frac{1\pm\sqrt5}{2}, 0"],
    "[2, -2]": ["±2", "+-2", "2 -2"],
}

EXPRESSIONS = {
    "k**2 - 3*k + 2": ["k^2-3k+2", "(k-1)(k-2)", "K² − 3K + 2", "det = k(k-3) + 2", "k^{2} - 3 k + 2 = 0"],
    "k/2": ["0.5k", "0,5k", r"\frac{k}{2}", "(1/2)k", "½k", "k*Rational(1,2)"],
    "1/(k - 1)": ["1/(k-1)", "(k-1)^-1"],
    "k**2 - 2": ["k.^2 - 2", "PurePoly(k**2 - 2, k, domain='ZZ')", sympy.Poly(sympy.Symbol("k") ** 2 - 2)],
    "0": ["k = 0", "0"],
}

SOLUTIONS = {
    "[[1, 0], [[2, -1]]]": [
        *["(1,0) + t(2,-1)", "[1;0] + span{(2,-1)}", "(1+2t, -t)", "x = (1,0) + c (2,-1)", "(1,0) - s(-2,1)"],
        *["t*[2 -1]' + [1 0]'", "(1,0) + (2,-1)t", "(1,0) + x₂(2,-1)", "(1,0) + t(2,-1), t ∈ ℝ", "(1,0)+α(2,-1)"],
        *["(1,0) + t(2,-1) for any real t", "{(1,0) + t(2,-1) : t in R}", "x1 = 1 + 2t, x2 = -t", "(1,0) + t/2 (4,-2)"],
        *["(1 + 2x2, -x2)", "x = (1,0) + 2 x (1,-1/2)"],
        *["(1 + 2t, -t) where t is free", "(1,0) + 2t(1,-1/2)", "[1 + 2*tau0; -tau0]", "(1,0) + t(2,-1) (t real)"],
        r"\begin{bmatrix}1\\0\end{bmatrix} + t\begin{bmatrix}2\\-1\end{bmatrix},\ t \in \mathbb{R}",
    ],
    "[[1, 0, 0], [[1, 1, 0], [0, 2, 1]]]": ["(1,0,0) + s(1,1,0) + t(0,2,1), s, t in R", "(1+a, a+2b, b)"],
    "[[1, 0, 2], [[-1, 1, 0]]]": [
        *["x1 = 1 - x2, x2 is free, x3 = 2", "<1,0,2> + t<-1,1,0>", "(1,0,2) + t(-1,1,0), ∀t ∈ ℝ", "1-t\nt\n2"],
        sympy.FiniteSet(sympy.sympify("(1 - tau0, tau0, 2)")),
    ],
    "[[0, 0], [[1, 2]]]": ["t(1,2)", "span{(1,2)}", "(t, 2t)"],
    "[[1, 2], []]": ["(1, 2)", "1 2", "[1; 2]", "1 -(-2)", "(2, 4)/2"],
}


@pytest.mark.parametrize(("text", "value"), cases(NUMBERS))
def test_numbers(text, value):
    assert values(reading.read_number(text)) == exact(value)
    assert not reading.means_none(text)


@pytest.mark.parametrize(("text", "value"), cases(VECTORS))
def test_vectors(text, value):
    assert values(reading.read_vector(text, len(exact(value)))) == exact(value)


@pytest.mark.parametrize(("text", "value"), cases(MATRICES))
def test_matrices(text, value):
    assert values(reading.read_matrix(text, sympy.Matrix(exact(value)).shape)) == exact(value)


@pytest.mark.parametrize(("text", "value"), cases(BASES))
def test_bases(text, value):
    assert values(reading.read_vectors(text, len(exact(value)[0]))) == exact(value)


@pytest.mark.parametrize(("text", "value"), cases(EIGENVALUES))
def test_eigenvalues(text, value):
    assert values(reading.read_values(text, len(exact(value)))) == exact(value)


@pytest.mark.parametrize(("text", "value"), cases(EXPRESSIONS))
def test_expressions(text, value):
    assert sympy.expand(reading.read_expression(text, "k")) == exact(value)


@pytest.mark.parametrize(("text", "value"), cases(SOLUTIONS))
def test_general_solutions(text, value):
    assert values(reading.read_general_solution(text, len(exact(value)[0]))) == exact(value)


@pytest.mark.parametrize("symbol", ["λ", "lambda"])
@pytest.mark.parametrize("text", ["λ^2 - 2λ", "lambda**2 - 2*lambda", r"\lambda(\lambda - 2)", "p(λ) = Λ² − 2Λ"])
def test_a_greek_parameter_may_be_spelled_out(text, symbol):
    letter = sympy.Symbol(symbol)
    assert sympy.expand(reading.read_expression(text, symbol)) == letter**2 - 2 * letter


A, B = (sympy.MatrixSymbol(name, 3, 3) for name in "AB")
MATRIX_FORMULAS = {
    B.T * A.T: ["B^T A^T", "BᵀAᵀ", "B'*A'", "B.T @ A.T", r"B^\top A^{T}", "b^ta^t", "t(B) %*% t(A)", "(AB)^T = B'A'"],
    B.I * A.T: ["inv(B) @ A.T", "B^{-1}A^T", "B⁻¹Aᵀ", "B^-1 A'", "np.linalg.inv(B).dot(A.T)", "B**(-1)*A.T"],
    A.I.T: ["A^-T", "A^{-T}", "A⁻ᵀ", "(A^-1)^T", "A^-1'", "inv(A')"],
    A**2 - 2 * A * B + sympy.Identity(3) / 2: ["A^2 - 2AB + I/2", "AA - A(2B) + 0.5I", "A² − 2·A·B + ½I₃"],
}


@pytest.mark.parametrize(("text", "value"), cases(MATRIX_FORMULAS))
def test_matrix_formulas(text, value):
    numbers = {A: sympy.ImmutableMatrix(3, 3, [1, 2, 0, 0, 1, 3, 4, 0, 1]), B: sympy.ImmutableMatrix.diag(1, 2, 3)}
    read = reading.read_matrix_expression(text, ["A", "B"])
    assert read.xreplace(numbers).doit().as_explicit() == value.xreplace(numbers).doit().as_explicit()


def test_the_brackets_of_a_matrix_formula_stay():
    assert reading.read_matrix_expression("(AB)^T", ["A", "B"]) == sympy.Transpose(sympy.MatMul(A, B))


@pytest.mark.parametrize(
    "text",
    [
        *["NONE", "None.", "P = none", "d.n.e.", "doesn’t exist", "A is singular", "the matrix is not invertible"],
        *["non-invertible", "no inverse", "not diagonalisable", "Not diagonalizable over the reals", "defective"],
        *["none (singular)", "none, because A is singular", "N/A", "undefined", "no solution", "there is no inverse"],
        *[
            "{ }",
            "[ ]",
            "()",
            "∅",
            "Ø",
            r"\emptyset",
            r"\{\}",
            r"\text{none}",
            "span{}",
            "empty set",
            "the empty basis",
        ],
        *["ans =\n\n  2×0 empty double matrix", "Empty matrix: 2-by-0", "[](2x0)", "numeric(0)", "NULL", "EmptySet"],
        *["array([], shape=(2, 0), dtype=float64)", "Matrix(2, 0, [])", "set()", "ｎｏｎｅ", "A⁻¹ does not exist"],
        *["A^{-1} does not exist", "singular, det = 0", "no inverse exists", "np.array([])"],
        *["det = 0, so no inverse", "can't diagonalize", "there isn't one", "(none)", r"\nexists", "AB is undefined"],
        *["not diagonalizable, only one eigenvector", "none (only the zero vector)", "no, it is singular"],
    ],
)
def test_ways_of_saying_none(text):
    assert reading.means_none(text)
    assert reading.read_vectors(text, 2) == []


@pytest.mark.parametrize(
    "text",
    [
        "",
        " ",
        "0",
        "{0}",
        "(0, 0)",
        "not singular",
        "nonsingular",
        "invertible",
        "exists",
        "none or [1 2]",
        ")",
        "no, it is invertible",
        "null: 1, -1",
        "null (A)",
        "none, or maybe I",
        "singular, 2",
        "[1,]",
        "[1,] 2",
    ],
)
def test_what_does_not_say_none(text):
    assert not reading.means_none(text)
