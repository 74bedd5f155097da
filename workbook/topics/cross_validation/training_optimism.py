"""Why training error flatters a model, seen on data whose true line is known."""

from collections.abc import Iterator
from random import Random

from sympy import Matrix

from workbook.algebra import equal, evaluate, product, root, tidy
from workbook.answers import Choice, OptionGiven, Vector, VectorGiven
from workbook.errors import InputError
from workbook.model import Givens, Mistake, Part, Work, kind
from workbook.text import Text, coordinates, sum_of_squares, text
from workbook.topics import _draws, _scores
from workbook.topics._measurements import require_same_rows, table
from workbook.topics._options import arranged, order_given, shuffled
from workbook.topics.cross_validation import _fits
from workbook.topics.cross_validation._points import draw_points

LINE = _fits.MODELS["line"]
NAMES = ("True line", "Fitted line", "Curve")
ASK_TRAINING = text(
    """On the training values, give the sum of squared errors of the true line, the fitted line and the curve, in that
    order."""
)
ASK_NEW = text("Give the same three sums on the new values, without fitting again.")
OUTCOMES = {
    "training": "It is lower on the training values, since the weights were chosen to suit their noise.",
    "noisier": "It is lower on the training values, since new measurements carry more noise than they do.",
    "new": "It is lower on the new values, since the weights were chosen to suit their noise.",
    "same": "It is the same on both, since neither set of values has more say in the weights.",
}
# Each model that `why` may ask about: its description, its outcome, and the reason.
SUBJECTS = {
    "fitted-line": ("the fitted line", "training", "The fitted line sees only the training values"),
    "curve": ("the curve", "training", "The curve sees only the training values"),
    "true-line": ("the true line", "same", "The true line is fitted to neither set"),
    "both-sets": ("a line fitted to both sets together", "same", "A line fitted to both sets follows each equally"),
    "new-set": (
        "a line fitted to the new values alone",
        "new",
        "A line fitted to the new values sees only their noise",
    ),
}


def draw(rng: Random, m: int) -> Givens | None:
    points = draw_points(rng, m, "line", 3)
    if points is None:
        return None
    off = _draws.integers(rng, 2, 1)
    gaps, fresh = [off[0] + off[1] * x for x in points.xs], _draws.integers(rng, m, 3)
    noise = [gap + e for gap, e in zip(gaps, points.residuals, strict=True)]
    on_new = [[a - b for a, b in zip(fresh, fitted, strict=True)] for fitted in ([0] * m, gaps, noise)]
    true, line, curve = (_draws.inner(e, e) for e in on_new)
    # The typical outcome, from noise of about the same size both times.
    if max(map(abs, noise)) > 4 or not _draws.inner(points.residuals, points.residuals) < true < line < curve:
        return None
    if true > 1.5 * _draws.inner(noise, noise):
        return None
    new = [y - old + now for y, old, now in zip(points.ys, noise, fresh, strict=True)]
    data = {
        "x": points.xs,
        "y": points.ys,
        "new": new,
        "truth": [a - b for a, b in zip(points.weights, off, strict=True)],
    }
    question = {"ask": rng.choice(list(SUBJECTS)), "order": shuffled(rng, OUTCOMES)}
    return {name: Matrix(values) for name, values in data.items()} | question


@kind(
    title="Why training error is optimistic",
    teaches="A fit follows the noise in its own rows, so there it beats even the truth, and new rows bring new noise.",
    asks=["Compare errors on training data and on new data, and say why training error is optimistic."],
    minutes=8,
    givens={
        "x": VectorGiven("the inputs, all different"),
        "y": VectorGiven("the training measurements"),
        "new": VectorGiven("new measurements at the same inputs"),
        "truth": VectorGiven("the intercept and the slope of the true line"),
        "ask": OptionGiven("the model that the last part asks about", list(SUBJECTS), default="fitted-line"),
        "order": order_given(OUTCOMES),
    },
    levels={1: [dict(m=3)], 2: [dict(m=4)], 3: [dict(m=5)]},
    draw=draw,
)
def work(x: Matrix, y: Matrix, new: Matrix, truth: Matrix, ask: str, order: tuple[str, ...]) -> Work:
    require_same_rows(x=x, y=y, new=new)
    if len(truth) != 2:
        raise InputError("truth needs two entries: the intercept of the true line, and then its slope.")
    if len(x) < 3 or any(equal(x[i], x[j]) for i in range(len(x)) for j in range(i)):
        raise InputError("x needs at least three values, all different, so that a curve can pass through every point.")
    A = LINE.design(x, y)
    w = _fits.fit(A, y, "These rows")
    predictions = [product(A, truth), product(A, w), y]
    subject, outcome, reason = SUBJECTS[ask]

    def steps(train_sse: Matrix, new_sse: Matrix) -> Iterator[Text]:
        yield text(
            """At these $x$, the true line predicts $<true>$ and the fitted line $<line>$. The curve passes through the
            training points, so it predicts the training values $<curve>$.""",
            **dict(zip(("true", "line", "curve"), map(coordinates, predictions), strict=True)),
        )
        yield _sums_step("training", y, predictions, train_sse)
        yield _sums_step("new", new, predictions, new_sse)
        yield text(
            """On the training rows, a fit can beat the truth only by following the noise, and the more weights it has
            the more noise it follows. New rows bring new noise, so on them that gain is lost, and on average becomes a
            cost.<luck>""",
            luck=""
            if evaluate(new_sse[1] - train_sse[1]) > 0
            else " These new rows happen to be easy for the fitted line.",
        )
        yield text(
            "<reason>, so on average its error is <where>.",
            reason=reason,
            where="the same on both" if outcome == "same" else f"lower on the {outcome} values",
        )
        yield text(
            r"""Check: least squares beats or equals every other line on its own rows, the true one included, and indeed
            $<fitted> \le <true>$.""",
            fitted=train_sse[1],
            true=train_sse[0],
        )

    return Work(
        text(
            r"""A quantity follows the **true line** $y = <truth>$, but is measured with noise. It was measured twice at
            each $x$: once for training, and once more as new data.<table>Least squares on the training values gives the
            **fitted line** $<fitted>$. A polynomial with <count> weights, the **curve**, passes through all the
            training points.""",
            truth=LINE.right_side(truth),
            table=table([_fits.X, "Training", "New"], Matrix.hstack(x, y, new)),
            fitted=LINE.equation(w),
            count=len(x),
        ),
        [
            _sums_part("train_sse", ASK_TRAINING, y, predictions),
            _sums_part("new_sse", ASK_NEW, new, predictions),
            Part(
                "why",
                text(
                    """The whole experiment is repeated many times, always with independent noise of the same spread.
                    On average, what is true of the sum of squared errors of <subject>?""",
                    subject=subject,
                ),
                Choice(arranged(OUTCOMES, order)),
                outcome,
                advice="Ask which values, if any, its weights were fitted to.",
            ),
        ],
        [
            text("Write down what each of the three predicts at each $x$. The predictions serve for both parts."),
            text("You do not need the curve's formula. What must it predict at a training point?"),
        ],
        steps,
    )


def _sums_part(name: str, prompt: Text, observed: Matrix, predictions: list[Matrix]) -> Part:
    sums = Matrix([_scores.squared_length(tidy(observed - p)) for p in predictions])
    advice = "This question asks for sums of squares, with no mean and no root."
    slips = [
        Mistake("wrong-measure", advice, lambda: sums / len(observed), True),
        Mistake("wrong-measure", advice, lambda: tidy((sums / len(observed)).applyfunc(root)), True),
    ]
    return Part(name, prompt, Vector(3), sums, slips, points=2)


def _sums_step(which: str, observed: Matrix, predictions: list[Matrix], sums: Matrix) -> Text:
    lines = [
        text("$$<name>: <terms> = <sum>$$", name=name, terms=sum_of_squares(tidy(observed - p)), sum=sse)
        for name, p, sse in zip(NAMES, predictions, sums, strict=True)
    ]
    return text("Subtract those from the <which> values, square and add. <lines>", which=which, lines=tuple(lines))
