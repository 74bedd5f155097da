"""Three ways to turn the folds' testing errors into one number."""

from collections.abc import Iterator
from random import Random

from sympy import Expr, Matrix, ones

from workbook.algebra import dot, mean, root, tidy
from workbook.algebra import rms as rms_of
from workbook.answers import Number, VectorGiven
from workbook.errors import InputError
from workbook.model import Givens, Mistake, Part, Work, kind
from workbook.text import Text, added, math, squared, sum_of_squares, text, with_decimal
from workbook.topics import _draws, _scores
from workbook.topics._measurements import require_same_rows, table

NO_ROOT = "no-root", "This is a mean squared error; take its root."
# The mistake of following each rule where another was asked for.
OTHER_RULE = {
    "mean_rms": ("folds-averaged", "This averages the RMS errors themselves; this rule averages squares."),
    "root_mean_mse": ("folds-weighted-equally", "This is the root of the mean of the folds' MSEs, another rule."),
    "pooled": ("folds-pooled", "This pools the rows, so that a larger fold counts for more."),
}


def draw(rng: Random, k: int, even: bool, rational: bool = False) -> Givens | None:
    errors = rng.choices(range(1, 17 if rational else 10), k=k)
    if len(set(errors)) == 1 or not _scores.has_easy_rms(errors, rational):
        return None
    size, extra = rng.randint(2, 12 if even else 5), 0 if even else rng.randint(1, k - 1)
    sizes = [size + (i < extra) for i in range(k)]
    total = _draws.inner(sizes, [x * x for x in errors])
    if not _scores.has_easy_root(total, sum(sizes)) or (
        not even and total * k == _draws.inner(errors, errors) * sum(sizes)
    ):
        return None
    return {"test_rms": Matrix(errors), "sizes": Matrix(sizes)}


@kind(
    title="Combine the folds' errors",
    teaches="The mean RMS, the root of the mean MSE and the pooled RMS differ, so a report must say which it uses.",
    asks=["Combine the testing errors of the folds into one score, by each of the three usual rules."],
    minutes=5,
    givens={
        "test_rms": VectorGiven("the testing RMS of each fold"),
        "sizes": VectorGiven("the number of rows in each fold; leave it out if they are equal", default=None),
    },
    levels={
        1: [dict(k=k, even=True, rational=True) for k in (3, 4, 4)],
        2: [dict(k=3, even=False), dict(k=4, even=False), dict(k=4, even=True)],
        3: [dict(k=5, even=False), dict(k=6, even=False)],
    },
    draw=draw,
)
def work(test_rms: Matrix, sizes: Matrix | None) -> Work:
    k = len(test_rms)
    if k < 2:
        raise InputError("A cross-validation has at least two folds, so test_rms needs at least two entries.")
    _scores.require_not_negative("test_rms", test_rms.flat())
    counts = ones(k, 1) if sizes is None else sizes
    require_same_rows(test_rms=test_rms, sizes=counts)
    if not all(x.is_Integer and x > 0 for x in counts.flat()):
        raise InputError("sizes counts the rows of each fold, so its entries must be whole numbers above 0.")
    m, mses = sum(counts.flat()), tidy(test_rms.multiply_elementwise(test_rms))
    sse = dot(counts, mses)
    rules = {"mean_rms": mean(test_rms), "root_mean_mse": rms_of(test_rms), "pooled": tidy(root(sse / m))}

    def rule_part(name: str, prompt: Text, *slips: Mistake) -> Part:
        others = [Mistake(*OTHER_RULE[other], value, True) for other, value in rules.items() if other != name]
        return Part(name, prompt, Number(), rules[name], [*others, *slips], points=1 + (name == "pooled"))

    def steps(root_mean_mse: Expr, pooled: Expr) -> Iterator[Text]:
        yield text("The mean RMS is the plain average: $$<mean>$$", mean=_scores.mean_working(test_rms))
        yield text(
            r"""A fold's MSE is its RMS squared. Add these, divide by the number of folds, and take the root:
            $$<terms> = <sum> \qquad \sqrt{\frac{<sum>}{<k>}} = <x>$$""",
            terms=sum_of_squares(test_rms),
            sum=_scores.squared_length(test_rms),
            k=k,
            x=with_decimal(root_mean_mse),
        )
        if sizes is not None:
            yield text(
                r"""A fold's sum of squared errors is its size times its MSE. Add these, divide by all <m> rows, and
                take the root: $$<terms> = <sse> \qquad \sqrt{\frac{<sse>}{<m>}} = <x>$$""",
                terms=added([math(r"<n> \cdot <x>", n=n, x=squared(x)) for n, x in zip(sizes, test_rms, strict=True)]),
                sse=sse,
                m=int(m),
                x=with_decimal(pooled),
            )
        yield text(
            "Pooling gives every row the same weight, and the second rule every fold. <result>",
            result="The folds are equal in size, so the two agree."
            if len(set(counts.flat())) == 1
            else "With folds of different sizes, the two need not agree.",
        )
        yield text(
            "Check: all three lie within the range of the folds' errors, and the first is never above the second."
        )

    return Work(
        text(
            "A cross-validation with <k> folds<equal> gave these testing errors. Combine them in three ways.<table>",
            k=k,
            equal=" of equal size" * (sizes is None),
            table=table(["Fold", "Testing RMS"], test_rms, range(1, k + 1))
            if sizes is None
            else table(["Fold", "Rows", "Testing RMS"], sizes.row_join(test_rms), range(1, k + 1)),
        ),
        [
            rule_part("mean_rms", text("Find the mean of the folds' RMS errors, with every fold counting equally.")),
            rule_part(
                "root_mean_mse",
                text("Find the root of the mean of the folds' mean squared errors, again counting the folds equally."),
                Mistake(*NO_ROOT, lambda: mean(mses), True),
            ),
            rule_part(
                "pooled",
                text("Find the pooled RMS: one RMS over the testing errors of all the rows."),
                Mistake(*NO_ROOT, lambda: tidy(sse / m), True),
                Mistake(
                    "rms-weighted-by-size",
                    "Weight the squared errors by the sizes, not the RMS errors themselves.",
                    lambda: tidy(dot(counts, test_rms) / m),
                    True,
                ),
            ),
        ],
        [
            text("Squaring a fold's RMS gives its mean squared error."),
            text("To pool, recover each fold's sum of squared errors from its MSE and its number of rows."),
        ],
        steps,
    )
