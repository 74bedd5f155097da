"""Exact values, written in the many ways that people and programs write them. `rng` is a `random.Random`."""

import re

import numpy as np
import sympy

SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
FULL_WIDTH = {code: code + 0xFEE0 for code in range(0x21, 0x7F)}


def compact(value, rng):
    """One exact number, without a space."""
    value = sympy.sympify(value)
    text = str(value).replace(" ", "")
    choices = [
        text,
        text.upper(),
        text.replace("-", rng.choice("−–")).replace("sqrt", "√").replace("*√", "√").replace("**", "^"),
        text.replace("**", "^").replace("*", rng.choice("×·")).replace("/", rng.choice("÷∕")),
        re.sub(r"sqrt\((\d+)\)", rng.choice([r"\1^(1/2)", r"np.sqrt(\1)", r"Sqrt[\1]", r"√\1"]), text),
        text.replace("I", rng.choice(["i", "j"])),
        text.translate(FULL_WIDTH),
    ]
    if value.is_Rational:
        sign, top, bottom, factor = "-" * (value.p < 0), abs(value.p), value.q, rng.randint(2, 5)
        stacked = f"{str(top % bottom).translate(SUPERSCRIPTS)}⁄{str(bottom).translate(SUBSCRIPTS)}"
        choices += [f"{sign}{top * factor}/{bottom * factor}", f"Rational({value.p},{bottom})", f"({text})"]
        choices += [f"{sign}{top // bottom or ''}{stacked}" if bottom > 1 else f"{text}."]
    return rng.choice(choices)


def spaced(value, rng):
    """One exact number, as it may stand alone or between commas."""
    value = sympy.sympify(value)
    choices = [compact(value, rng), str(value), sympy.latex(value), sympy.mathematica_code(value)]
    if value.is_Rational and abs(value.p) > value.q > 1:
        choices.append(f"{int(value)} {abs(value.p) % value.q}/{value.q}")
    return rng.choice(choices)


def labelled(text, rng):
    return rng.choice(["", "", "", " ", "w = ", "ans =\n\n", "x̂="]) + text + rng.choice(["", "", " ", "\n"])


def number(value, rng):
    return labelled(rng.choice([spaced(value, rng), f"${sympy.latex(value)}$"]), rng)


def table(rows, write, between_cells, between_rows):
    return between_rows.join(between_cells.join(map(write, row)) for row in rows)


def bracketed(value, rng):
    """A matrix in one pair of brackets, so that a factor or a transpose mark can go with it."""
    rows = sympy.Matrix(value).tolist()
    return rng.choice(
        [
            lambda: "[" + table(rows, lambda x: compact(x, rng), " ", rng.choice([";", "; ", "\n"])) + "]",
            lambda: "[" + table(rows, lambda x: spaced(x, rng), ", ", "; ") + "]",
            lambda: "[[" + table(rows, lambda x: spaced(x, rng), ", ", "], [") + "]]",
            lambda: "{{" + table(rows, sympy.mathematica_code, ", ", "}, {") + "}}",
            lambda: "np.array([[" + table(rows, str, ", ", "],\n  [") + "]])",
            lambda: f"matrix(c({table(rows, str, ', ', ', ')}), nrow={len(rows)}, byrow=TRUE)",
            lambda: sympy.latex(sympy.Matrix(value), mat_str=rng.choice(["matrix", "array"])),
            lambda: sympy.latex(sympy.Matrix(value), mat_str=rng.choice(["bmatrix", "pmatrix"]), mat_delim=""),
            lambda: repr(sympy.Matrix(value)),
        ]
    )()


def matrix(value, rng):
    value, factor = sympy.Matrix(value), rng.randint(2, 6)
    before = rng.choice([f"1/{factor} ", f"(1/{factor})", f"1/{factor} * ", rf"\frac{{1}}{{{factor}}}"])
    text = rng.choice(
        [
            lambda: bracketed(value, rng),
            lambda: bracketed(value.T, rng) + rng.choice(["'", "^T", "ᵀ", ".T", r"^\top"]),
            lambda: before + bracketed(value * factor, rng),
            lambda: bracketed(value * factor, rng) + f"/{factor}",
            lambda: table(value.tolist(), lambda x: compact(x, rng), rng.choice(" \t"), rng.choice(["\n", "\r\n"])),
        ]
    )()
    return labelled(text, rng)


def listed(value, rng):
    """A vector as a list in brackets."""
    opener, closer = rng.choice(["()", "()", "[]", "<>", "⟨⟩"] if len(value) > 1 else ["[]"])
    return opener + ", ".join(spaced(x, rng) for x in value) + closer + rng.choice(["", "", "^T"])


def vector(value, rng):
    value = sympy.Matrix(value)
    return rng.choice([matrix(value, rng), matrix(value.T, rng), labelled(listed(value, rng), rng)])


def basis(vectors, rng):
    if not vectors:
        return rng.choice(["none", "{}", "[]", "∅", "span{}"])
    columns = [sympy.Matrix(column) for column in vectors]
    listing = rng.choice([", ", "; ", " and "]).join(listed(column, rng) for column in columns)
    as_matrix = matrix(sympy.Matrix.hstack(*columns), rng)
    return rng.choice([listing, f"{{{listing}}}", f"span{{{listing}}}", str(columns), as_matrix])


def values(unordered, rng):
    """Values in a shuffled order, with repeats listed or counted."""
    shuffled = rng.sample(list(unordered), len(unordered))
    counts = {value: shuffled.count(value) for value in shuffled}
    return rng.choice(
        [
            vector(shuffled, rng),
            "{" + ", ".join(spaced(x, rng) for x in shuffled) + "}",
            " and ".join(spaced(x, rng) for x in shuffled),
            ", ".join(f"λ{place} = {spaced(x, rng)}" for place, x in enumerate(shuffled, 1)),
            ", ".join(f"{x} (multiplicity {times})" for x, times in counts.items()),
            str(counts),
        ]
    )


def floats(value):
    array = np.array(sympy.Matrix(value).evalf(20).tolist(), dtype=complex)
    return array if array.imag.any() else array.real


def printed(value, rng):
    """A matrix as a numerical program prints it: rounded, to four places or more."""
    array = floats(value)
    r_rows = [f"[{place},] " + " ".join(f"{x:.7g}" for x in row) for place, row in enumerate(array, 1)]
    return rng.choice(
        [
            str(array),
            repr(array),
            str(array.tolist()),
            "ans =\n\n" + table(array, lambda x: f"{x:10.4f}" if x else f"{0:10}", " ", "\n") + "\n",
            table(array, lambda x: f"{x:.15g}", "\t", "\r\n"),
            " ".join(f"[,{place + 1}]" for place in range(array.shape[1])) + "\n" + "\n".join(r_rows),
        ]
    )
