"""Scoring predictions and picking the best, which RMS error and cross-validation share."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from string import ascii_uppercase

from sympy import Expr, Matrix, Rational

from workbook.algebra import equal, evaluate, mean, root, tidy, workable
from workbook.answers import Number, Vector
from workbook.errors import InputError
from workbook.model import Mistake, Part, Using
from workbook.model.kinds import LARGEST_RADICAND
from workbook.model.parts import needs
from workbook.text import Math, Text, math, sum_of_squares, with_decimal


def squared_length(e: Matrix) -> Expr:
    return tidy(sum(x * x for x in workable(e).flat()))


def sizes_of(e: Matrix) -> Matrix:
    return tidy(Matrix([abs(x) for x in workable(e).flat()]))


def has_easy_root(top: int, bottom: int, rational: bool = False) -> bool:
    """Whether the root of a fraction is fit to be a key. A draw asks this before it builds any matrix."""
    found = root(Rational(top, bottom))
    return bool(found.is_Rational or (not rational and found.as_coeff_Mul()[1].base.p <= LARGEST_RADICAND))


def require_not_negative(name: str, values: Iterable[Expr]) -> None:
    if any(evaluate(x) < 0 for x in values):
        raise InputError(f"{name} measures the size of an error, so it cannot be negative.")


def model_names(count: int) -> dict[str, str]:
    """Options whose letters match the models' names."""
    return {f"model-{letter.lower()}": f"Model {letter}" for letter in ascii_uppercase[:count]}


def lowest(options: Mapping[str, str], scores: Matrix) -> str:
    """The name of the option with the least score."""
    least = min(scores.flat(), key=evaluate)
    winners = [name for name, score in zip(options, scores.flat(), strict=True) if equal(score, least)]
    if len(winners) > 1:
        tied = " and ".join(options[name] for name in winners)
        raise InputError(f"{tied} have the same error, so no single one is best. This question needs a winner.")
    return winners[0]


def rms_working(e: Matrix) -> Math:
    """From the errors to their RMS, on one line."""
    squares = squared_length(e)
    return math(
        r"\sqrt{\frac{<terms>}{<m>}} = \sqrt{\frac{<squares>}{<m>}} = <rms>",
        terms=sum_of_squares(e),
        squares=squares,
        m=len(e),
        rms=with_decimal(tidy(root(squares / len(e)))),
    )


def rms_part(
    name: str, prompt: Text, errors: Callable[..., Sequence[Matrix]], mistakes: Sequence[Mistake] = (), count: int = 1
) -> Part:
    """Asks for the RMS of each of `count` error vectors. `errors` lists them, and names the earlier parts it needs."""

    def each(score: Callable[[Matrix], Expr]) -> Using:
        def scores(*earlier: Matrix) -> Expr | Matrix:
            found = [tidy(score(e)) for e in errors(*earlier)]
            return found[0] if count == 1 else Matrix(found)

        return Using(needs(errors), scores)

    def slip(slip_name: str, advice: str, score: Callable[[Matrix], Expr]) -> Mistake:
        return Mistake(slip_name, advice, each(score), incidental=slip_name != "no-root")

    slips = [
        slip("no-root", "This is the mean squared error; take its root.", lambda e: squared_length(e) / len(e)),
        slip("norm-for-rms", "Divide the sum of squares by the number of errors.", lambda e: root(squared_length(e))),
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
