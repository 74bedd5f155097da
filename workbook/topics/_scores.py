"""Scoring predictions and picking the best, which RMS error and cross-validation share."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from string import ascii_uppercase

from sympy import Expr, Matrix, Rational

from workbook.algebra import equal, evaluate, mean, root, tidy, workable
from workbook.answers import Choice, Number, Vector
from workbook.errors import InputError
from workbook.model import Mistake, Part, Using
from workbook.model.kinds import LARGEST_RADICAND
from workbook.model.parts import needs
from workbook.text import Math, Text, added, math, sum_of_squares, text, with_decimal
from workbook.text.numerals import numerals
from workbook.topics._draws import inner, integers, is_square

TIE = "tie"
REVERSED = "error-reversed", "This is predicted minus observed; the error here is observed minus predicted."
MOST_MODELS = 12
MOST_OBSERVATIONS = 10**9
Errors = Callable[..., Sequence[Matrix]] | Using


def squared_length(e: Matrix) -> Expr:
    """The sum of the squared entries, of a vector or a matrix."""
    return tidy(sum(x * x for x in workable(e).flat()))


def sizes_of(e: Matrix) -> Matrix:
    return tidy(Matrix([abs(x) for x in workable(e).flat()]))


def has_easy_root(top: int, bottom: int, rational: bool = False) -> bool:
    """Whether the root of a fraction is fit to be a key. A draw asks this before it builds any matrix."""
    if is_square(top * bottom):
        return True
    return not rational and bool(root(Rational(top, bottom)).as_coeff_Mul()[1].base.p <= LARGEST_RADICAND)


def has_easy_rms(e: Sequence[int], rational: bool = False) -> bool:
    return any(e) and has_easy_root(inner(e, e), len(e), rational)


def draw_errors(rng: Random, count: int, bound: int, rational: bool = False) -> list[int]:
    """Whole errors, not all zero, whose RMS is fit to be a key."""
    while not has_easy_rms(e := integers(rng, count, bound), rational):
        pass
    return e


def require_not_negative(name: str, values: Iterable[Expr]) -> None:
    if any(evaluate(x) < 0 for x in values):
        raise InputError(f"{name} measures the size of an error, so it cannot be negative.")


def lettered(noun: str, count: int) -> dict[str, str]:
    """Options such as Model A and Model B, whose letters are the ones to type."""
    return {f"{noun}-{letter.lower()}": f"{noun.capitalize()} {letter}" for letter in ascii_uppercase[:count]}


def lowest(options: Mapping[str, str], scores: Matrix) -> str:
    """The name of the option with the least score, or TIE."""
    least = min(scores.flat(), key=evaluate)
    winners = [name for name, score in zip(options, scores.flat(), strict=True) if equal(score, least)]
    return winners[0] if len(winners) == 1 else TIE


def best_part(prompt: Text, options: Mapping[str, str]) -> Part:
    """Asks which option has the least entry in the earlier part `rms`."""
    return Part("best", prompt, Choice({**options, TIE: "There is a tie"}), lambda rms: lowest(options, rms))


def winner(options: Mapping[str, str], best: str) -> Text:
    if best == TIE:
        return text("The least RMS error is shared, so there is a tie.")
    return text("<best> has the least RMS error, so it is the best.", best=options[best])


def rms_working(e: Matrix) -> Text:
    """A display that leads from the errors to their RMS."""
    squares = squared_length(e)
    return text(
        r"$$\|e\|^2 = <terms> = <squares> \qquad \text{RMS} = \sqrt{\frac{<squares>}{<m>}} = <rms>$$",
        terms=sum_of_squares(e),
        squares=squares,
        m=len(e),
        rms=with_decimal(tidy(root(squares / len(e)))),
    )


def mean_working(sizes: Matrix) -> Math:
    """The mean of numbers that are not negative, written out."""
    return math(
        r"\frac{<sum>}{<m>} = <mean>", sum=added(numerals(sizes.flat())), m=len(sizes), mean=with_decimal(mean(sizes))
    )


def rms_check(e: Matrix) -> Text:
    sizes = sorted(sizes_of(e).flat(), key=evaluate)
    return text(
        "Check: an RMS lies between the smallest and the largest size of an error, here $<low>$ and $<high>$.",
        low=sizes[0],
        high=sizes[-1],
    )


def rms_part(name: str, prompt: Text, errors: Errors, mistakes: Sequence[Mistake] = (), count: int = 1) -> Part:
    """Asks for the RMS of each of `count` error vectors. `errors` lists them, and names the earlier parts it needs."""
    listed = errors.function if isinstance(errors, Using) else errors

    def each(score: Callable[[Matrix], Expr]) -> Using:
        def scores(*earlier: Matrix) -> Expr | Matrix:
            found = [tidy(score(e)) for e in listed(*earlier)]
            return found[0] if count == 1 else Matrix(found)

        return Using(needs(errors), scores)

    def slip(slip_name: str, advice: str, score: Callable[[Matrix], Expr]) -> Mistake:
        return Mistake(slip_name, advice, each(score), incidental=slip_name != "no-root")

    slips = [
        slip("no-root", "This is the mean squared error; take its root.", lambda e: squared_length(e) / len(e)),
        slip(
            "norm-for-rms",
            "This is the length of e; an RMS takes a mean before the root.",
            lambda e: root(squared_length(e)),
        ),
        slip("norm-over-m", "Divide the length of e by √m, not by m.", lambda e: root(squared_length(e)) / len(e)),
        slip(
            "wrong-divisor",
            "An RMS divides by the number of errors, not by one fewer.",
            lambda e: root(squared_length(e) / (len(e) - 1)),
        ),
        slip("mean-absolute-error", "This averages the errors' sizes; square them first.", lambda e: mean(sizes_of(e))),
        slip("sum-of-squares", "This is the sum of the squares: take their mean, then the root.", squared_length),
    ]
    value = each(lambda e: root(squared_length(e) / len(e)))
    return Part(name, prompt, Number() if count == 1 else Vector(count), value, [*mistakes, *slips], points=2)
