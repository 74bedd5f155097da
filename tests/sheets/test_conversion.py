import string
import unicodedata
from collections import Counter
from random import Random

import pytest

from tests.sheets.pdfs import formulas, words
from workbook.errors import InputError
from workbook.sheets import symbols
from workbook.sheets.conversion import to_typst
from workbook.sheets.markup import LATEX, TYPST, Document
from workbook.sheets.prose import own_text
from workbook.sheets.typesetting import typeset


def pdf_of(value):
    return typeset(Document("Test", "a4", [TYPST.render(value)]))


def printed(value):
    """The characters on the page, without spaces and with mathematical letters made plain."""
    return unicodedata.normalize("NFKC", words(pdf_of(value))).replace("Page 1 of 1", "").replace(" ", "")


@pytest.mark.parametrize(
    ("latex", "typst"),
    [
        ("x^23", "x^(2) 3"),
        (r"\frac12", "frac(1,2)"),
        ("ab - 1.5", "a b − 1.5"),
        ("A'_1", "A_(1)^(′ )"),
        ("{x^2}^3", "scripts(x^(2))^(3)"),
        ("a/b", r"a \/ b"),
        (r"\sqrt[3]{x}", "root(3, x)"),
        (r"\left(<x>\right)^2", r"lr(\( <x> \))^(2)"),
        (r"\text{if <x>, not}", '"if " <x> ", not"'),
        (r"\begin{bmatrix} (a, b) & c \\ d \\ \end{bmatrix}", r'mat(delim: "[", \( a \, b \), c; d, "")'),
        (
            r"\begin{array}{cc|c} 1 & 2 & 3 \end{array}",
            "mat(delim: #none, align: #center, augment: #(vline: (2,)), 1, 2, 3)",
        ),
    ],
)
def test_conversion(latex, typst):
    assert to_typst(latex).strip() == typst


@pytest.mark.parametrize(
    ("latex", "characters"),
    [
        (r"f(a, b; c) \ne [0, 1)", "f(a,b;c)≠[0,1)"),
        ("a<b>c", "a<b>c"),
        ("x -> y := z!", "x−>y:=z!"),
        (r"sin + pi \in \{1, \dots\}", "sin+pi∈{1,...}"),
        (r"\frac{a, b: c}{d; e}", "a,b:cd;e"),
        (r"\lVert u\rVert - |v|", "‖u‖−|v|"),
        (r"\begin{aligned} a &= 1 \\[2pt] b &= 2 \qquad c \end{aligned}", "a=1b=2c"),
    ],
)
def test_each_character_of_a_formula_is_printed(latex, characters):
    assert Counter(printed(own_text(f"${latex}$"))) == Counter(characters)


def test_every_listed_command_can_be_set():
    uses = list(symbols.SYMBOLS)
    uses += [name + "{a}" * pattern.count("{}") for name, pattern in (symbols.COMMANDS | symbols.WORDS).items()]
    uses += [rf"\left{x} a \right{x}" for x in symbols.DELIMITERS] + [f"{x}(" for x in symbols.SIZED]
    uses += [rf"\begin{{{x}}}{'{cc}' * (x == 'array')} a & b \\ c & d \end{{{x}}}" for x in symbols.MATRICES]
    alts = formulas(pdf_of([own_text(f"$x {use} y$") for use in uses]))
    assert len(alts) == len(uses) and all(alts)


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (r"$\lamda$", r"Did you mean \lambda?"),
        (r"$\input{secret}$", "not a LaTeX command"),
        (r"$\frac{1}$", "nothing to act on"),
        (r"$\frac{1}{2$", "} is missing"),
        (r"$\left( a$", r"\right is missing"),
        ("$x^2^3$", "two of"),
        ("$a & b$", "out of place"),
        ("$50% more$", "cannot stand"),
        (r"$\text{a \alpha}$", "cannot stand"),
        (r"$\begin{bmatrx} 1 \end{bmatrx}$", "Did you mean bmatrix?"),
        (r"$\begin{bmatrix} 1 \end{pmatrix}$", "is missing"),
        (r"$\begin{array}{c||c} 1 & 2 \end{array}$", "single bars"),
        (r"$\begin{array}{lr} 1 & 2 \end{array}$", "all l, all c or all r"),
        ("$" + "{" * 2000 + "$", "too deeply"),
        ("It costs $5.", "no partner"),
        (r"\textbf{Hint}", "outside a formula"),
    ],
)
def test_what_cannot_be_converted_is_refused(source, cause):
    with pytest.raises(InputError) as caught:
        own_text(source)
    assert cause in str(caught.value)


def test_any_formula_is_either_refused_or_set():
    rng, accepted = Random(1), []
    tokens = r"x 12 0.5 ^ _ ' { } ( ) , ; : . | < > - / \frac \sqrt \left( \right) \hat \text{a} \qquad \, \\ [ ] \sum"
    for _ in range(1500):
        try:
            accepted.append(own_text(f"$${''.join(x + ' ' for x in rng.choices(tokens.split(), k=4))}$$"))
        except InputError:
            continue
    assert len(accepted) > 200
    assert len(formulas(pdf_of(tuple(accepted)))) >= len(accepted)


@pytest.mark.parametrize("typed", [string.punctuation, "= 1. - a -- b... // c /* d", "#read('x') https://a.b <c> @d"])
def test_words_stay_text(typed):
    assert printed(typed) == typed.replace(" ", "")


def test_prose_has_bold_code_dollars_and_other_delimiters():
    source = r"**Pay** \$5 for `a_b` <now>, \(x\) and \[y\]"
    assert printed(own_text(source)) == "Pay$5fora_b<now>,xandy"
    assert LATEX.render(own_text(r"50% & $\lambda$")) == r"50\% \& \(\lambda \)"
