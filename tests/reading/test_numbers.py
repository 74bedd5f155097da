import re

import numpy as np
import pytest
import sympy

from tests.reading.tables import cases, exact, values
from workbook.answers.reading import Unclear, means_none, read_number

SPELLINGS = {
    "3/2": [
        "1 1/2", "1½", "1 ½", "1 1⁄2", "³⁄₂", "1¹⁄₂", "3⁄2", "3∕2", "３／２", "١٫٥", "１．５", "1,5", "1,50", "150%",
        "1\u00a01/2", "\u200b1.5\ufeff", "3 ÷ 2", "0.5(3)", "3 x 0.5", "3·0.5", "15E-1", "1.5e+00", "15*^-1",
        r"1\frac12", r"1 \frac{1}{2}", r"\(\tfrac{3}{2}\)", r"$$\boxed{1{,}5}$$", r"\frac 3 2", r"1.4\overline{9}",
        "μ = 3/2", "x̄ = 1.5", r"\bar{u} = 1.5", "Mean: 1.5", "the mean is 1.5", "≈ 1.5", "~1.5", "= 3/2", "3/2.",
        "1.5.", "1.5…", "3/2 = 1.5", "mean = 6/4 = 3/2", "‖e‖ = 3/2", "mean(u) = 1.5", "w <- 1.5", "1.5;", "`3/2`",
        "[1] 1.5", "ans =\n\n    1.5000\n", "Out[3]= 3/2", "Out[12]: 1.5", "1.5`", '"1.5"', "[3/2]", "[[1.5]]",
        "Rational(3, 2)", "sp.Rational(3,2)", "Fraction(3, 2)", "Fraction('3/2')", "Decimal('1.5')", "S(3)/2",
        "np.float32(1.5)", "array(1.5)", "array([1.5], dtype=float32)", "Matrix([[3/2]])", "Rational[3, 2]", "[1+2]/2",
        "{3}/{2}", "3*2^-1", "3×2⁻¹", "3*2^{-1}", "0.15×10¹", "0.15 x 10^1", "(1.5+0j)", "3\n─\n2", "1 and 1/2",
        r"{3 \over 2}", "1.50 (3 s.f.)", "3/2 (≈1.5)", "matrix(c(1.5), nrow=1)", "ans = 1.5\n\n>>", "root(9)/2",
        "root 9 / 2", "1.5 + 0.0000i", "(1 1/2)", "(2 +1)/2", "(4 -1)/2", "[(4 -1)/2]", "2 -1/2", "[1+2]/[1+1]",
        "3*[1/2]", "about 1.5", "approx 1.5", "approx. 1.5", "approximately 1.5", "rms ≈ 1.5", "rms ~ 1.5",
        "‖c - p‖ = 1.5", "1.5 (approx)", "1.5 (approx.)", "1.5 (approximately)", "1.5 (rounded)", "1.5 (exactly)",
        "1.50 (to 2 d.p.)", "1.5. (exact)", "3/2 (approx 1.5)", "3x0.5", "3\n/2", "mean 1.5", "rms 3/2", "det 1.5",
        "15\n──\n10", " 3\n──\n 2", "'3/2'", "Out[3]//N= 1.5", "1.5`16.", "3/2 // N", "fractions.Fraction(3, 2)",
        "decimal.Decimal('1.5')", "double(1.5)", "sym(3)/2", "sympify(3)/2", "Rational(1.5)", "Integer(3)/2",
        "np.int64(3)/2",
    ],
    "-3/2": ["-1 1/2", "−1½", "- 3/2", "‐3/2", "－1.5", "3/-2", "-1,5", r"-1\frac{1}{2}", r"\frac{-3}{2}", "-(3/2)"],
    "sqrt(2)/2": [
        "SQRT(2)/2", "sqrt 2 / 2", "√(2)/2", "√2⁄2", "½√2", "(1/2)sqrt(2)", "1/2*sqrt(2)", "1/Sqrt[2]", "2^-0.5",
        "2**(1/2)/2", "math.sqrt(2)/2", r"\frac12\sqrt2", r"\frac{1}{\sqrt 2}", r"\sqrt{\frac12}", "sqrt{2}/2", "√2̅/2",
        "sqrt(0,5)", "√½", "(1/2)^(1/2)", "0.5 sqrt(2)", "2/(2 Sqrt[2])", "√2\n──\n2 ", "sqrt(2)/2 ≈ 0.707",
        r"\left(\frac{1}{2}\right)^{\frac12}", "0.707 ≈ 1/√2", "pow(2, -1/2)", "√3/√6", "√2√2/√8", "root(1/2, 2)",
    ],
    "2": [
        "cbrt(8)", "∛8", "³√8", "∜16", r"\sqrt[3]{8}", "8^(1/3)", "-cbrt(-8)", "-(-8)^(1/3)", "2.", "2.e+00", "√2^2",
        "two", "rank 2", "✓4", r"\surd 4", "square root of 4", "Float('2.0', precision=53)", "4/2 ~ 2.0", "⁴√16",
        r"\sqrt{1+3}", r"\sqrt{4}1", "sqr(4)", "cuberoot(8)", "Power[4, 1/2]", "4¹ᐟ²", "4¹/²", "∛(4 +4)", "dim 2",
        "dimension 2", "numpy.sqrt(4)", "sympy.sqrt(4)", "sym.sqrt(4)", "smp.sqrt(4)", "cmath.sqrt(4)",
        "torch.tensor(2)", "4/ [1+1]", "4 ./ 2", "4.000./2", "4.000.../2", "[1+3]/(2 √1)",
    ],
    "512": ["2^3^2", "2⁹"],
    "1/3": ["⅓", r"0.\overline{3}", "0.3̅", "0.3̄3̄"],
    "1234567": ["1,234,567"],
    "1234.5": ["1,234.5", "1234,5"],
    "0.707": ["0,707", "0.707...", "707e-3"],
    "2*pi": ["2pi", "2π", r"2\pi", "2*np.pi", "2 Pi"],
    "1 + 2*I": [
        "1+2i", "1 + 2 I", "1+2*I", "(1+2j)", "1.+2.j", "1. +2.j", "complex(1, 2)", "1+sqrt(-4)", "1 + 2ⅈ", "1 + 2im",
        "np.complex128(1+2j)", "1.0000 + 2.0000i", "1 + isqrt(4)",
    ],
    "sqrt(15 - sqrt(221))": ["√(15−√221)", r"\sqrt{15-\sqrt{221}}", "Sqrt[15 - Sqrt[221]]"],
    "-2": ["minus 2", "negative 2", "-2L", "it's -2", "-2 (exact)", "ans = (sym) -2", "mpf('-2')", "-4/2 (about -2.0)"],
    "3645000": ["3 645 000"],
    "(1 + sqrt(5))/2": ["1/2 (1 + Sqrt[5])", "(1 +√5)/2"],
    "2000": ["2e3"],
    "125000": ["1.25e5"],
    "3": ["1½√4", r"\sqrt(9)", "three"],
    "2/3": ["1/1½"],
    "1/6": [r"0.1\dot6"],
    "7/2": [r"1+2\frac12", "3¹/₂"],
    "11": [r"\frac{11}{2}2"],
    "0.33": ["0.33 ≈ 0.335"],
    "0.3": ["0.30 = 0.31"],
    "1/2": [".5", "0.25.*2", "1.0./2"],
    "16": ["2³√4"],
    "0": ["zero"],
    "1": ["one"],
    "4": ["four"],
    "5": ["five"],
    "6": ["six"],
    "7": ["seven"],
    "8": ["eight"],
    "2*I": ["√-4"],
    "3*sqrt(2)": [r"\sqrt{2} 3"],
    "101/100": ["     1\n1 + ───\n    100"],
}  # fmt: skip

ARITHMETIC = {
    "0": ["1e-400 * 0", "√((1 + √2)^2 - 3 - 2√2)", "0√2", "0 ≈ 0.0"],
    "1": [f"{10**149}/{10**149}", "2^0"],
    "-1": ["(-1)^3"],
    "2": ["2(1 + √2) - 2√2", "64^(1/6)", "2^1328/2^1327"],
    "4": ["(-8)^(2/3)"],
    "16": ["(-8)^(4/3)"],
    "2/3": ["(1/2)/(3/4)"],
    "2**100": ["2^100"],
    "2**(11/30)": ["2^(1/5) * 2^(1/6)"],
    "pi**20": ["π^20"],
    "3 * 2**(1/3)": ["3 * 2^(1/3)"],
    "3*sqrt(2)": ["√2 * 3"],
    "2**(2/3)/2": ["1/2^(1/3)"],
    "3*sqrt(2)/4": ["1/((2/3)√2)"],
    "2/(1 + sqrt(2))": ["2/(1 + √2)"],
    "1/((1 + sqrt(2))*(sqrt(2) - 1))": ["1/((1 + √2)(√2 - 1))"],
    "(1 + sqrt(2))**20": ["(1 + √2)^20"],
    f"1/{'7' * 70}**2": [f"(1/{'7' * 70})^2"],
    "sqrt(1 + sqrt(1 + sqrt(2)))": ["√(1 + √(1 + √2))"],
    "1/(1 + 1/(1 + 1/(1 + sqrt(2))))": ["1/(1 + 1/(1 + 1/(1 + √2)))"],
    "2**(1/36)": ["(2^(1/6))^(1/6)"],
    "2**300": ["(2^100)^3"],
    "2**451": ["4^(451/2)"],
    "3 + 2*sqrt(2)": ["(1 + √2)^2 = 5.82842712474619009760"],
}

OBJECTS = {
    "pi + I": [sympy.pi + sympy.I],
    "0.1234567890123456789": [sympy.Float("0.1234567890123456789", 19)],
    "1/2": [np.array("1/2")],
    "15 * 10**15": [1.5e16],
    "10**-310": [sympy.Float("1e-310", 15)],
}

UNCLEAR = [
    "", " ", "3/", "(3/2", "3/2)", "(3]", "banana", "1.5.0", "1 000", "2 3", "nan", "inf", "∞", "5!", "1:2", "±2",
    "(1,2)", "[1, 2]", "1; 2", "[1 -2]", "1/2 = 0.7", "x + 1 = 3", "2w = 3", "w ≠ 3", "w > 3", "1 or 2", "2i+3j", "3/0",
    "1/(1-1)", "0^-1", "1/((1+√2)^2 - 3 - 2√2)", "2^√2", "2^0.333", "2^1 1/2", "1 1/2^2", "2ⁱ", "1_000", r"\frac{1}",
    r"\frac{1}{2", r"\begin{vmatrix}1\end{vmatrix}", "__import__('os')", "<b>1</b>", "1\x002", "(-1)^(1/3)",
    "√2 = √2 + 10^-20", b"1", "1 3/2", "1 2/2", "0.5 1/2", "π^21", "(10^200)^3", "1³⁄₂", "0^0", "(1 + √2)^21",
    "0.33 ≈ 0.342", r"\sin 2", "⅓5", "√½8", "√3½", "1²⁄₂", "1/2 1/2", "√2 1/2", "∛8 1/2", "∜16 1/2", "3/2..", "2'",
    "∓2", "١,٠٠٠", "complex(1, z)", "root(z, 2)", "1 1/2.5", "2 and 3", "x and 1/2", "1L2", "2x", "2i - 3j",
    "2*i + 3*j", "3j + 2i", "-i + j", "i*j", "ij", "2.2½", "0.707....", "det 1 2", "1/22,5", "x - 1 = 3", "x ± 1 = 3",
    "⅓5+1", "2 x + 1", "1#2", r"0..1\dot6", "`1`+`2",
]  # fmt: skip

# What was typed, and the two things that it may mean.
AMBIGUOUS = [
    ("1,000", "1000", "1.000"),
    ("1,414", "1414", "1.414"),
    ("1/2sqrt(2)", "(1/2)*sqrt(2)", "1/(2*sqrt(2))"),
    ("3/2 √5", "(3/2)*sqrt(5)", "3/(2*sqrt(5))"),
    ("6/2(1+2)", "(6/2)*(1+2)", "6/(2*(1+2))"),
    ("1/-2i", "(1/-2)*i", "1/(-2*i)"),
    ("2 3/2", "2 + 3/2", "2 * 3/2"),
    ("0.(3)", "0.3333", "0.0*3"),
]


@pytest.mark.parametrize(("answer", "value"), cases(SPELLINGS, ARITHMETIC, OBJECTS))
def test_a_number(answer, value):
    assert values(read_number(answer)) == exact(value)
    assert not means_none(answer)


@pytest.mark.parametrize("answer", UNCLEAR)
def test_not_a_number(answer):
    with pytest.raises(Unclear):
        read_number(answer)


@pytest.mark.parametrize(("text", "first", "second"), AMBIGUOUS)
def test_two_readings_are_shown_and_each_can_be_typed(text, first, second):
    with pytest.raises(Unclear, match=re.escape(f"Type “{first}” or “{second}”")):
        read_number(text)
    assert read_number(first).value != read_number(second).value


def test_a_root_that_sympy_cannot_write_out():
    root = sympy.CRootOf("t**3 - t - 1", 0)
    assert float(read_number(root).value) == pytest.approx(1.324717957244746)


@pytest.mark.parametrize(("text", "value"), [("0√2", "0"), ("1√2", "sqrt(2)"), ("2/√2", "sqrt(2)")])
def test_a_root_is_left_in_sympys_own_form(text, value):
    assert read_number(text).value == exact(value)
