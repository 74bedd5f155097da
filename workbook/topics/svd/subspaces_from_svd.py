"""Reading bases of the four subspaces off an SVD."""

from collections.abc import Iterator

from sympy import Integer, Matrix

from workbook.algebra import columns
from workbook.answers import Basis, Number
from workbook.model import Mistake, Part, Work, kind
from workbook.text import Text, math, text
from workbook.topics._frames import unit_columns
from workbook.topics._steps import indexed
from workbook.topics.svd._factors import FACTORS, draw_factors, rank_of, read_factors, shown


@kind(
    title="The four subspaces from an SVD",
    teaches="Cut U and V after column r: the four pieces are bases of the four subspaces.",
    asks=["Read the rank and a basis of each of the four subspaces off an SVD."],
    minutes=4,
    givens=FACTORS,
    levels={
        1: [dict(rows=2, cols=2, rank=1, rational=True), dict(rows=3, cols=2, rank=1, rational=True)],
        2: [
            dict(rows=m, cols=n, rank=r)
            for m, n, r in ((3, 2, 2), (2, 3, 2), (3, 3, 2), (3, 2, 1), (2, 3, 1), (3, 3, 1))
        ],
        3: [dict(rows=m, cols=n, rank=r) for m, n, r in ((4, 3, 2), (3, 4, 2), (3, 4, 3), (4, 3, 1))],
    },
    draw=draw_factors,
)
def work(U: Matrix, singular_values: Matrix, V: Matrix) -> Work:
    factors = read_factors(U, singular_values, V)
    r, m, n = rank_of(factors.values), U.rows, V.rows
    first, rest = slice(r), slice(r, None)
    vectors = {"u": factors.left, "v": factors.right}
    spaces = {
        "column_space": ("u", first),
        "row_space": ("v", first),
        "null_space": ("v", rest),
        "left_null_space": ("u", rest),
    }

    def basis_part(name: str, letter: str, piece: slice) -> Part:
        space = "the " + name.replace("_", " ")
        swapped = Mistake(
            "u-and-v-swapped",
            "You used the wrong factor: U holds the outputs Aw, and V the inputs w.",
            vectors["v" if letter == "u" else "u"][piece],
            True,
        )
        transposed = Mistake(
            "transposed",
            "You took columns of Vᵀ; the right singular vectors are its rows.",
            lambda: columns(unit_columns(V).T)[piece],
            True,
        )
        return Part(
            name,
            text("Give a basis of <space>.", space=space),
            Basis(len(vectors[letter]), space, length_is_asked=True),
            vectors[letter][piece],
            [*[swapped] * bool(swapped.value), *[transposed] * (letter == "v")],
        )

    def basis_step(name: str, letter: str, piece: slice) -> Text:
        space, basis = name.replace("_", " "), vectors[letter][piece]
        if not basis:
            return text("No $<x>_i$ is left for the <space>, so its basis is empty.", x=math(letter), space=space)
        return text(
            "The <space> is spanned by $<names>$: $$<basis>$$",
            space=space,
            names=[indexed(math(letter), i) for i in range(len(vectors[letter]))[piece]],
            basis=basis,
        )

    def steps() -> Iterator[Text]:
        yield text(
            r"""The rank is the number of singular values that are not zero: $r = <r>$. The $u_i$ are the columns of
            $U$, and the $v_i$ are the **rows** of $V^T$. Up to $i = r$ we have $A v_i = \sigma_i u_i$, and after that
            $A v_i = 0$ and $A^T u_i = 0$. Lengths do not matter in a basis, so leave out the denominators.""",
            r=r,
        )
        yield from (basis_step(name, *place) for name, place in spaces.items())
        yield text(
            r"""Check: $A$ is $<m> \times <n>$. The column space and left null space have $<r> + <a> = <m>$ vectors, and
            the row space and null space $<r> + <b> = <n>$.""",
            m=m,
            n=n,
            r=r,
            a=m - r,
            b=n - r,
        )

    return Work(
        text(
            """<svd> Without multiplying out, find a basis of each of its four subspaces. The left null space is the
            null space of $A^T$. If a subspace holds only the zero vector, answer none.""",
            svd=shown(factors),
        ),
        [
            Part("rank", text("Find the rank of $A$."), Number(), Integer(r), advice="Look at the diagonal of Σ."),
            *(basis_part(name, *place) for name, place in spaces.items()),
        ],
        [
            text(r"$A v_i = \sigma_i u_i$. Which of the $v_i$ are sent to zero, and which of the $u_i$ are reached?"),
            text("The last factor shown is $V^T$, so the $v_i$ are its rows."),
            text("Every singular vector belongs to one of the four, even one that has no singular value."),
        ],
        steps,
    )
