"""Signs that keyboards, word processors and LaTeX write in many ways. Each is read as its plainest spelling is."""

import pytest

from tests.reading.tables import cases, exact, values
from workbook.answers.reading import means_none, read_general_solution, read_matrix, read_values

# A matrix with a gap at ?, its value, and the characters that may fill the gap.
LOOK_ALIKES = [
    ("?2", -2, "−–—‒‐‑―﹣➖˗ー"),
    ("2 ? 3", 5, "➕"),
    ("2 ? 3", 6, "×·⋅∙•∗✕✖⨯⋆"),
    ("6 ? 3", 2, "÷∕⁄➗⧸"),
    ("2?3", 8, "ˆ∧"),
    ("?4", 2, "✓⎷"),
    ("1?0", 1, "、‚،٫。"),
    ("2 ? 3", 6, "х"),
    ("2?2", 200, "е"),
    ("2? * i", -2, "іı"),
    ("? 2", 2, "≃≅≒≐∼"),
    ("[2]?", 2, "′’‘´ʹʼᵀᵗ"),
    ("[2]^?", 2, "Т⊤⊺"),
    ('?2"', 2, "“”„"),
    ("?2>", 2, "⟨\u2329\u3008‹"),
    ("<2?", 2, "⟩\u232a\u3009›"),
    ("?2]", 2, "【〔⟦"),
    ("[2?", 2, "】〕⟧"),
    ("w?2", 2, "\u2028\u2029\x85"),
    ("1?2", 12, "\u200b\u200c\u200d\u200e\u200f\u202a\u202c\u2060\u2061\u2062\ufeff\ufe0f\xad"),
]

LATEX = {
    "[[6]]": [
        r"2 \cdot 3", r"2 \times 3", r"2 \ast 3", r"12 \div 2", r"\nicefrac{12}{2}", r"600\%", r"\approx 6",
        r"x \simeq 6", r"\lvert x \rvert = 6", r"\vert x \vert = \displaystyle 6", r"\textstyle \rm \bf 6\!", r"\[6\]",
        r"-6\imath\imath", r"6\dots", r"6\ldots", r"6\cdots", r"\textrm{6}", r"\textbf{6}", r"\textit{6}",
        r"\mathrm{6}", r"\mathbf{6}", r"\mathit{6}", r"\mathsf{6}", r"\mathcal{6}", r"\boldsymbol{6}", r"\bm{6}",
        r"\mbox{6}", r"\phantom{-}6\vphantom{1}\hspace{1em}", r"5.\bar9", r"\left. 6 \right.", r"2 \left(1 + 2\right)",
        r"\left(1 + 1\right) \left(1 + 2\right)", r"\begin{equation}6\end{equation}",
        r"\begin{displaymath}6\end{displaymath}", r"\begin{aligned}6\end{aligned}", r"\begin{gather}6\end{gather}",
        r"\big(\bigl(\bigg(\biggl(6\biggr)\bigg)\bigr)\big)", r"x\approx6", r"\left. 6 \right. + 0",
        r"\begin{matrix}[1+2]*2\end{matrix}",
    ],
    "[[1/3]]": [r".\overline{3}"],
    "[[3*sqrt(2)]]": [r"\sqrt{2}3"],
    "[[1, 2]]": [
        r"1\,2", r"1\;2", r"1\:2", r"1\ 2", "$1~2$", r"1\qquad 2", r"1\enspace 2", r"1\thinspace 2",
        r"\lbrace 1, 2 \rbrace", r"\lbrack 1, 2 \rbrack", r"(1, \left(2\right))", r"\hat x = 1, \widehat{y} = 2",
        r"\bar x = 1, \overline{y} = 2", r"\tilde x = 1, \vec{y} = 2", r"\begin{smallmatrix}1 & 2\end{smallmatrix}",
        r"1,\,2", r"\bar{x_1} = 1, \tilde{x_2} = 2",
    ],
    "[[1], [2]]": [
        r"[1, 2]^\intercal", r"[1, 2]^\prime", r"1 \\ 2", r"1 \cr 2", r"1 \newline 2",
        r"\begin{matrix}1 \cr 2\end{matrix}", r"\begin{matrix}1 \newline 2\end{matrix}",
        r"\begin{array}{c}1 \\ \hline 2\end{array}", r"\begin{matrix}1 \\[1ex] 2\end{matrix}",
        r"\begin{matrix}1 \\[1em] 2\end{matrix}", r"\begin{matrix}1 \\[1mm] 2\end{matrix}",
    ],
    "[[3]]": [r"\begin{matrix}(3)\end{matrix}"],
}  # fmt: skip


@pytest.mark.parametrize(("text", "value", "signs"), LOOK_ALIKES)
def test_look_alikes(text, value, signs):
    for sign in signs:
        assert values(read_matrix(text.replace("?", sign), (1, 1))) == [[value]], sign


@pytest.mark.parametrize(("text", "value"), cases(LATEX))
def test_latex(text, value):
    assert values(read_matrix(text)) == exact(value)


@pytest.mark.parametrize("text", ["⌀", "ø", "∄", r"\varnothing"])
def test_signs_for_none(text):
    assert means_none(text)


@pytest.mark.parametrize("text", [r"1 \mp 1", r"\lambda \in \{0, 2\}", r"x \to 0, x \rightarrow 2", r"0 \mbox{or} 2"])
def test_latex_between_values(text):
    assert values(read_values(text)) == [0, 2]


@pytest.mark.parametrize("text", [r"(1, t) \forall t", r"(1, t) \vert t \in R", r"(1, t) \mid t \in \mathbb{R}"])
def test_latex_after_a_general_solution(text):
    assert values(read_general_solution(text, 2)) == [[1, 0], [[0, 1]]]
