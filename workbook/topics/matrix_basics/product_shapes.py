"""The shape of a product, or that there is no such product."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from random import Random

from workbook.answers import Given, OptionsGiven, Shape
from workbook.errors import InputError
from workbook.model import Givens, Mistake, Part, Work, kind
from workbook.text import Math, Text, in_words, math, text

Size = tuple[int, int]
PLAIN_PAIRS = ("AB", "BA", "AC", "CA", "BC", "CB")
TRANSPOSED_PAIRS = ("AtB", "ABt", "BtA", "BAt", "AtC", "ACt", "BtC", "BCt", "AtBt", "BtAt", "AtA", "AAt")
TRIPLES = ("ABC", "CBA", "BCA", "AtBC", "ABtC", "ABCt", "AtAB", "BAtA", "AtBA", "CtBtAt", "ABBt", "CtAC")


class ShapeGiven(Given):
    form = "shape"

    def _read(self, given: object) -> Size:
        size: Size = Shape().read(given).value
        return size

    def write(self, value: Size) -> str:
        return Shape().spell(value)


def factors(name: str) -> list[str]:
    return re.findall("[ABC]t?", name)


def sizes_in(name: str, shapes: Mapping[str, Size]) -> list[Size]:
    return [shapes[x[0]][::-1] if "t" in x else shapes[x] for x in factors(name)]


def shape_of(sizes: Sequence[Size]) -> Size | None:
    return (sizes[0][0], sizes[-1][1]) if all(left[1] == right[0] for left, right in pairwise(sizes)) else None


def written(name: str) -> Math:
    return math("<x>", x=tuple(math(x.replace("t", "^T")) for x in factors(name)))


def draw(rng: Random, pools: Sequence[Sequence[str]]) -> Givens | None:
    sides = rng.sample(range(1, 10), 3)
    shapes = {letter: (rng.choice(sides), rng.choice(sides)) for letter in "ABC"}
    if len(set(shapes.values())) < 3 or sum(m == n for m, n in shapes.values()) > 1:
        return None
    products: list[str] = []
    for pool, exists in zip(pools, rng.sample((True, True, False, rng.random() < 0.5), 4), strict=True):
        fitting = [x for x in pool if x not in products and bool(shape_of(sizes_in(x, shapes))) == exists]
        if not fitting:
            return None
        products.append(rng.choice(fitting))
    return {**shapes, "products": tuple(products)}


@kind(
    title="Find the shape of a product",
    teaches="A product exists when the inner sizes agree, and the outer sizes are its shape.",
    asks=["Give the shape of a product of matrices and transposes, or say that it is not defined."],
    minutes=2,
    givens={
        "A": ShapeGiven("the shape of A, such as 3 x 2"),
        "B": ShapeGiven("the shape of B"),
        "C": ShapeGiven("the shape of C, if there is one", default=None),
        "products": OptionsGiven(
            "the products, with t for a transpose", PLAIN_PAIRS + TRANSPOSED_PAIRS + TRIPLES, default=("AB", "BA")
        ),
    },
    levels={
        1: [dict(pools=[PLAIN_PAIRS] * 4)],
        2: [dict(pools=[PLAIN_PAIRS, TRANSPOSED_PAIRS, TRANSPOSED_PAIRS, TRIPLES])],
        3: [dict(pools=[TRANSPOSED_PAIRS, TRIPLES, TRIPLES, TRIPLES])],
    },
    draw=draw,
)
def work(A: Size, B: Size, C: Size | None, products: Sequence[str]) -> Work:
    if C is None and "C" in "".join(products):
        raise InputError("One of the products uses C, so give the shape of C too.")
    shapes, show = {"A": A, "B": B} | ({"C": C} if C else {}), Shape().show

    def part(name: str) -> Part:
        sizes = sizes_in(name, shapes)
        key, mistakes = shape_of(sizes), []
        if key:
            mistakes.append(
                Mistake("rows-and-columns-swapped", "A shape gives the rows first.", key[::-1], incidental=True)
            )
        else:
            unchecked = "Before you take the outer sizes, compare the inner ones."
            mistakes.append(Mistake("inner-sizes-unchecked", unchecked, (sizes[0][0], sizes[-1][1])))
        if "t" in name:
            ignored = shape_of(sizes_in(name.replace("t", ""), shapes))
            mistakes.append(
                Mistake("transpose-ignored", "A transpose exchanges the two sizes.", ignored, incidental=True)
            )
        return Part(name, text("What is the shape of $<x>$?", x=written(name)), Shape(or_none=True), key, mistakes)

    def steps() -> Iterator[Text]:
        yield text(
            """Each row on the left is multiplied by each column on the right, so the two must be equally long: the
            inner sizes must agree. A transpose exchanges a matrix's two sizes."""
        )
        for name in products:
            sizes = sizes_in(name, shapes)
            clashes = [(left[1], right[0]) for left, right in pairwise(sizes) if left[1] != right[0]]
            yield text(
                "$<name>$ is $<chain>$. <verdict>",
                name=written(name),
                chain=tuple(math("(<x>)", x=show(size)) for size in sizes),
                verdict=text("The inner sizes <x> differ, so it is not defined.", x=in_words(clashes[0]))
                if clashes
                else text("The inner sizes agree, and the outer ones give $<x>$.", x=show(shape_of(sizes))),
            )

    listed = [text("$<name>$ is $<size>$", name=written(name), size=show(size)) for name, size in shapes.items()]
    return Work(
        text("<shapes>. Give the shape of each product, or none if it is not defined.", shapes=in_words(listed)),
        [part(name) for name in products],
        [
            text("Write the factors' shapes side by side, in order. A transpose exchanges rows and columns."),
            text("Each factor needs as many columns as the next one has rows."),
        ],
        steps,
    )
