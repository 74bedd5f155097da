"""Judging learning rates by what the cost does."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random
from string import ascii_uppercase

from sympy import Matrix, Rational

from workbook.algebra import equal, evaluate, sign
from workbook.answers import MOST_ROWS, Choice, MatrixGiven, OptionGiven, Ordering
from workbook.errors import InputError
from workbook.model import Givens, Mistake, Part, Work, kind
from workbook.text import Text, in_words, text
from workbook.topics._measurements import table
from workbook.topics._options import arranged, order_given, shuffled

RUNS = ascii_uppercase[:5]
REMEDIES = {
    "lower": "Run it again with a lower learning rate",
    "raise": "Run it again with a higher learning rate",
    "keep": "Keep the learning rate that it has now",
    "restart": "Start elsewhere, to avoid a local minimum",
}
STUCK = Mistake("local-minimum", "The least-squares cost is a bowl, with no false bottom to be stuck in.", "restart")


def draw(rng: Random, runs: int, dips: bool) -> Givens | None:
    """The true costs on a bowl with a steep direction, of curvature 1, and a gentler one."""
    floor, gentle, far = rng.randint(1, 9), rng.uniform(0.5, 0.7), rng.randint(15, 90)
    # With little of the error in the steep direction, even a rate that diverges lowers the cost at first.
    steep = rng.uniform(0.2, 1) if dips else rng.randint(10, 30)
    rates = [rng.uniform(2.2, 2.6), rng.uniform(0.9, 1.2), rng.uniform(0.01, 0.03), rng.uniform(0.06, 0.1)][:runs]
    rng.shuffle(rates)
    costs = [
        [round(10 * (floor + steep * (1 - a) ** (2 * k) + far * (1 - a * gentle) ** (2 * k))) for a in rates]
        for k in range(6)
    ]
    wild = [row[rates.index(max(rates))] for row in costs]
    if not wild[-2] * 1.2 < wild[-1] < 9999 or (dips and wild[-1] > wild[0]) or (wild[1] < wild[0]) != dips:
        return None
    return {"costs": Matrix(costs) * Rational(1, 10), "run": rng.choice(RUNS[:runs]), "order": shuffled(rng, REMEDIES)}


def by_rate(costs: Matrix) -> list[int]:
    """The runs from the smallest learning rate to the largest."""
    if costs.rows < 2 or costs.cols < 3:
        raise InputError(
            "costs needs a column for each of at least three runs, and a row for each step from the start."
        )
    if not all(equal(x, costs[0]) for x in costs.row(0)):
        raise InputError("The runs must start at the same point, so the first row of costs must repeat one number.")
    runs = [[evaluate(x) for x in costs.col(j)] for j in range(costs.cols)]
    rising = [j for j, run in enumerate(runs) if any(after > before for before, after in pairwise(run))]
    falling = sorted((j for j in range(costs.cols) if j not in rising), key=lambda j: -sum(runs[j]))
    if len(rising) != 1:
        raise InputError(f"This question needs exactly one run whose cost rises at some step, and has {len(rising)}.")
    for slower, faster in pairwise(falling):
        if runs[slower] == runs[faster] or any(a < b for a, b in zip(runs[slower], runs[faster], strict=True)):
            raise InputError(
                f"Neither of runs {RUNS[slower]} and {RUNS[faster]} stays ahead of the other, so the table does not "
                "tell which has the larger learning rate."
            )
    return falling + rising


@kind(
    title="Diagnose a learning rate",
    teaches="A cost that ever rises means too large a rate, and one that barely falls means too small a rate.",
    asks=["Tell from a table of costs which learning rate is too large, which too small, and what to do about it."],
    minutes=2,
    givens={
        "costs": MatrixGiven("the costs: a column for each run, a row for each step", rows=MOST_ROWS, cols=len(RUNS)),
        "run": OptionGiven("the run to advise on", list(RUNS), default="A"),
        "order": order_given(REMEDIES),
    },
    levels={
        1: [dict(runs=3, dips=False)],
        2: [dict(runs=3, dips=False), dict(runs=3, dips=True)],
        3: [dict(runs=4, dips=True)],
    },
    draw=draw,
)
def work(costs: Matrix, run: str, order: Sequence[str]) -> Work:
    *slow, good, wild = ranked = by_rate(costs)
    if (asked := RUNS.index(run)) >= costs.cols:
        raise InputError(f"There is no run {run}: costs has only {costs.cols} columns.")
    runs = {f"run-{letter.lower()}": f"Run {letter}" for letter in RUNS[: costs.cols]}
    names, titles = list(runs), list(runs.values())
    remedy = {wild: "lower", good: "keep"}.get(asked, "raise")
    highest = max(range(costs.cols), key=lambda j: evaluate(costs[-1, j]))
    by_last_row = Mistake(
        "judged-by-last-cost",
        "A high cost may only mean slow progress. Follow each column down.",
        names[highest],
        incidental=True,
    )

    def steps() -> Iterator[Text]:
        k = next(k for k in range(1, costs.rows) if sign(costs[k, wild] - costs[k - 1, wild]) > 0)
        yield text(
            """With a small enough rate, no step raises the cost. <run> raises it at step <k>. It is jumping across
            the valley and landing higher up, so its rate is too large.""",
            run=titles[wild],
            k=k,
        )
        yield text(
            "Of the other runs, <run> lowers the cost fastest, so its rate is the one that is about right.",
            run=titles[good],
        )
        yield text(
            """That leaves <runs>. There the cost falls too, but more slowly, and the smaller the rate, the less it
            falls. So from the smallest rate to the largest, the order is <order>.""",
            runs=in_words([titles[j] for j in sorted(slow)]),
            order=[RUNS[j] for j in ranked],
        )
        advice = {"lower": "needs a lower rate", "raise": "needs a higher rate", "keep": "can keep its rate"}
        yield text(
            "So Run <run> <advice>. A new start would not help any run: this cost has no local minimum to escape.",
            run=run,
            advice=advice[remedy],
        )

    return Work(
        text(
            """Batch gradient descent is run <count> times on one least-squares cost, from one start, with different
            learning rates. One rate is too large, one is about right, and <rest> too small. The table gives the cost
            after each step. <table>""",
            count=costs.cols,
            rest="one is" if costs.cols == 3 else "the rest are",
            table=table(["Step", *titles], costs, range(costs.rows)),
        ),
        [
            Part(
                "too_large",
                text("Which run's rate is too large?"),
                Choice(runs),
                names[wild],
                [by_last_row],
                advice="Look for a step at which the cost goes up.",
            ),
            Part(
                "ranking",
                text("Order the runs from the smallest rate to the largest."),
                Ordering(runs),
                [names[j] for j in ranked],
                advice="Among runs whose cost only falls, a smaller rate makes slower progress.",
            ),
            Part(
                "remedy",
                text("You want a low cost in few steps. What should you do about Run <run>?", run=run),
                Choice(arranged(REMEDIES, order)),
                remedy,
                [STUCK],
            ),
        ],
        [
            text("Read each column from top to bottom. Does the cost fall at every step?"),
            text("A short step downhill is safe but gains little. What can a very long one do?"),
        ],
        steps,
    )
