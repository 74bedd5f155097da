"""Feed the reader and the marker mangled answers and token soup. They must give a verdict, and soon.

python -m scripts.fuzz --seconds 600 --seed 1
"""

import random
import re
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import cycle, islice

import click
import sympy

import workbook
from workbook.answers import reading
from workbook.model import Problem

SLOW = 1.0  # seconds of CPU for one call

VALID = [
    *["3/2", "-1 1/2", "1½", "1,5", "0.707", "1.5e-3", "√2/2", "sqrt(15-sqrt(221))", "2^(-1/2)", "1 ± i", "none"],
    *[r"\frac{\sqrt{2}}{2}", r"\frac16\begin{pmatrix}3&-1\\0&2\end{pmatrix}", r"\sqrt[3]{8}", r"0.\overline{3}"],
    *["[1/2, -1/6; 0, 1/3]", "(3/2)[1, -1]ᵀ", "[[ 0.5 -0.1]\n [ 0.  1.+2.j]]", "array([1.5, -1.5], dtype=float32)"],
    *["ans =\n\n 1.0e+03 *\n\n Columns 1 through 2\n 0.5000 1.0000\n Column 3\n 2.0000", "diag(2, 3)", "2I", "eye(2)"],
    *["     [,1] [,2]\n[1,] 1 2\n[2,] 3 4", "matrix(c(1,2,3,4), nrow=2, byrow=TRUE)", "Matrix(2, 1, [1, 2])"],
    *["⎡√2   1⎤\n⎢──    ⎥\n⎢2     ⎥\n⎢      ⎥\n⎣0    1⎦", "span{(1,-1,0), (0,1,-1)}", "{{1, 2}, {3, Sqrt[2]}}"],
    *["λ1 = λ2 = 2, λ3 = 3", "{2: 1, 3: 2}", "2 (twice), 3", "(1,0) + t(2,-1), t ∈ ℝ", "(1+2t, -t)", "1\t2\n3\t4"],
    *["(k-1)(k+2)/k^2", "(AB)^T A^-1 + 2I", "inv(B) @ A.T", "w0 = 1, w1 = 2", "cbind(c(1,2), c(3,4))", "2/3 ≈ 0.667"],
    *["(Intercept)  x \n 5  -3 ", ">> inv(A)\n\nans = 2×2\n  1 2\n  3 4", "{x -> 1/2 (1 + Sqrt[5])}", "1,234.5\t2,000"],
    *["option (b)", "a and c", "b -> a -> c", "yes, it is", "3 rows by 2 columns", "x1 = 1 - x2, x2 is free"],
]
TOKEN = re.compile(r"\\?[a-zA-Z]+|\d+|.", re.DOTALL)
SOUP = [
    *sorted({token for text in VALID for token in TOKEN.findall(text)}),
    *["9" * 60, "9" * 399, "e308", "e-320", "e-399", "^999", "^20", "0.0000", "**", "%", "pi", "∛", "root(", "zeros("],
    chr(0xD800),
    *["\x00", "\u202e", "ﷺ", "²", "⁻", "₁", "٣", "ꀀ", "#", "@", "$", "|", "...", "<b>", "nan", "oo", '"', "\r"],
]
NUMBERS = ["0", "1", "2", "7", "-1", "0.5", "0.000", "1.234", "i", "pi", "k", "1e-300", "1e140", "9" * 29, "(1+√2)"]
FORMS = ["({}+{})", "({}-{})", "({0}-{0})", "({}*{})", "({}/{})", "({})^({})", "√({})", "∛({})", "({})^7", "({})^-2"]

READERS: list[Callable[[str], object]] = [
    reading.means_none,
    reading.read_number,
    reading.read_vector,
    reading.read_values,
    reading.read_matrix,
    partial(reading.read_vector, length=2),
    partial(reading.read_matrix, shape=(2, 2)),
    partial(reading.read_vectors, length=3),
    partial(reading.read_expression, symbol="k"),
    partial(reading.read_matrix_expression, names=["A", "B"]),
    partial(reading.read_general_solution, length=2),
]


def formula(rng: random.Random, depth: int) -> str:
    """Well-formed arithmetic, which gets past the grammar and tries the bounds on size."""
    if depth == 0 or rng.random() < 0.15:
        return rng.choice(NUMBERS)
    return rng.choice(FORMS).format(formula(rng, depth - 1), formula(rng, depth - 1))


def mangled(text: str, rng: random.Random) -> str:
    tokens = TOKEN.findall(text)
    for _ in range(rng.randint(1, 3)):
        start = rng.randint(0, len(tokens))
        span = slice(start, start + rng.randint(0, 3))
        repeats = rng.choice([2, 2, 2, 3, 25, 120, 4000, 40_000])
        tokens[span] = rng.choice(
            [
                [],
                [rng.choice(SOUP)],
                [rng.choice(VALID)],
                [formula(rng, 2)],
                (tokens[span] * repeats)[: reading.limits.MAX_CHARACTERS],
            ]
        )
    return "".join(tokens)


def texts(rng: random.Random) -> Iterator[str]:
    while True:
        yield mangled(rng.choice(VALID), rng)
        yield mangled(rng.choice(VALID), rng)
        yield "".join(rng.choices(SOUP, k=rng.randint(1, 12)))
        cells = [formula(rng, rng.randint(1, 4)) for _ in range(4)]
        yield rng.choice(["{}", "{}", "[{}, {}]", "[{}, {}; {}, {}]", "({}, {}, {})"]).format(*cells)
        if rng.random() < 0.1:
            opener, closer = rng.choice(["()", "[]", "{}", ("(1 ", ")"), ("2 (", ") 3"), ("c(", ")"), ("√(1+", ")")])
            depth = rng.choice([2, 5, 28, 500])
            yield opener * depth + rng.choice(VALID) + closer * depth


def is_finite(read: object) -> bool:
    if isinstance(read, reading.Entry):
        broken = read.value.has(sympy.nan, sympy.zoo, sympy.oo, sympy.Float, sympy.Symbol)
        return not broken and 0 <= read.fine.real <= read.coarse.real < float("inf")
    return all(map(is_finite, read)) if isinstance(read, list | tuple) else True


def fault(call: Callable[[str], object], text: str, slow: float) -> str | None:
    start = time.process_time()
    try:
        if not is_finite(call(text)):
            return "a value that is not a finite, exact number"
    except reading.Unclear as error:
        if call not in READERS or not str(error).isprintable() or len(str(error)) > 300:
            return f"the message {str(error)[:300]!r}"
    except Exception as error:
        return repr(error)[:200]
    spent = time.process_time() - start
    return f"{spent:.1f} s" if spent > slow else None


@cache
def parts_by_type() -> dict[str, list[tuple[str, str]]]:
    """The kind and name of every part, under its answer type, so that a rare type is tried as often as a common one."""
    parts = defaultdict(list)
    for kind in workbook.kinds():
        for part in workbook.problem(kind, seed=0).parts:
            parts[type(part.answer).__name__].append((kind, part.name))
    return dict(sorted(parts.items()))


def renumbered(key: str, rng: random.Random) -> str:
    """A key with other numbers in it. It keeps its shape, so it reaches the conditions and follow-through."""
    share, depth = rng.random(), rng.choice([0, 0, 1, 2])

    def other(number: re.Match[str]) -> str:
        rounded = f"{float(number[0]) * rng.choice([1, 1, 1.001, 1e-9, 1e9]):.{rng.randint(1, 5)}f}"
        return number[0] if rng.random() > share else rng.choice([rounded, "0", f"({formula(rng, depth)})"])

    return re.sub(r"[\d.]+", other, key)


def faults(seed: int, count: int, slow: float = SLOW) -> Iterator[str]:
    """Try `count` texts on every reader, and as many answers on parts of drawn problems."""
    rng = random.Random(seed)
    for parts, text in zip(islice(cycle(parts_by_type().values()), count), texts(rng), strict=False):
        kind, part = rng.choice(parts)
        problem = workbook.problem(kind, seed=rng.randrange(10**6), level=rng.choice([1, 2, 2, 3]))
        key = problem.key.get(part) or problem.key[part := rng.choice(list(problem.key))]
        answer = rng.choice([text, mangled(key, rng), renumbered(key, rng), renumbered(key, rng)])
        others = {name: rng.choice([right, right, renumbered(right, rng)]) for name, right in problem.key.items()}
        if found := fault(partial(check, problem, others, part), answer, slow):
            yield f"seed {seed}: {found} from {kind} {problem.written_givens} on {others | {part: answer[:300]}}"
        for reader in READERS:
            if found := fault(reader, text, slow):
                yield f"seed {seed}: {found} from {str(reader)[:90]} on {text[:300]!r} ({len(text)} characters)"
                break


def check(problem: Problem, others: dict[str, str], part: str, text: str) -> object:
    marks = problem.check(**others | {part: text})
    return marks._repr_html_(), [mark.as_json() for mark in marks.values()]


@click.command(help=__doc__)
@click.option("--seconds", default=60.0)
@click.option("--seed", "first_seed", default=0, help="The first seed. Each gives 100 texts.")
def main(seconds: float, first_seed: int) -> None:
    seed, found, end = first_seed, 0, time.monotonic() + seconds
    while time.monotonic() < end:
        for line in faults(seed, 100):
            print(line, flush=True)
            found += 1
        seed += 1
    print(f"{100 * (seed - first_seed)} texts and as many answers, of {len(parts_by_type())} types: {found} faults")
    raise SystemExit(found > 0)


if __name__ == "__main__":
    main()
