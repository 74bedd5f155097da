"""Adding a feature that is a combination of the columns already there."""

from collections.abc import Iterator
from random import Random

from sympy import Expr, Integer, Matrix, S

from workbook.algebra import is_zero, tidy
from workbook.answers import Basis, Choices, NumberGiven, OptionsGiven, Vector, VectorGiven
from workbook.errors import InputError
from workbook.model import Givens, Mistake, Part, Work, kind
from workbook.text import Text, bracketed, text
from workbook.topics import _draws
from workbook.topics._options import shuffled
from workbook.topics.regression import _models

CLAIMS = {
    "same-fit": text("The fitted values stay the same."),
    "smaller-error": text("The RMS error becomes smaller."),
    "singular": text("$A^T A$ no longer has an inverse."),
    "no-solution": text("The normal equation has no solution."),
    "many-solutions": text("The best weights are not unique."),
    "rank-rises": text("The rank of $A$ goes up by one."),
    "rank-falls": text("The rank of $A$ goes down by one."),
    "larger-error": text("The RMS error becomes larger."),
    "same-space": text("The column space stays the same."),
    "same-residuals": text("The residuals stay the same."),
    "zero-eigenvalue": text("$A^T A$ gains the eigenvalue 0."),
    "zero-weight": text("All the best weights have 0 as their last entry."),
    "same-intercept": text("All the best weights have the same first entry."),
}
ALWAYS_TRUE = {"same-fit", "singular", "many-solutions", "same-space", "same-residuals", "zero-eigenvalue"}
LISTED = 5


def draw(rng: Random, count: int) -> Givens | None:
    recipe = [rng.choice((0, *_draws.nonzero(rng, 1, 3))), *_draws.integers(rng, count, 3)]
    # The claim about the intercept is always listed, since it is the one whose truth depends on the numbers.
    claims = ["same-intercept", *rng.sample([name for name in CLAIMS if name != "same-intercept"], LISTED - 1)]
    if not any(recipe[1:]) or not ALWAYS_TRUE.intersection(claims):
        return None
    w, t = Matrix(_draws.nonzero(rng, count + 1, 9)), Integer(_draws.nonzero(rng, 1, 3)[0])
    return {"w": w, "recipe": Matrix(recipe), "t": t, "order": shuffled(rng, claims)}


@kind(
    title="A redundant feature",
    teaches="A feature made from the others adds nothing to the column space: the same fit, from many weights.",
    asks=["Say what a redundant feature does to the fit, the weights and the normal equation."],
    minutes=4,
    givens={
        "w": VectorGiven("the fitted weights, with the intercept first", longest=7),
        "recipe": VectorGiven("the new feature: its constant, then its multiple of each old feature", longest=7),
        "t": NumberGiven("the weight that is put on the new feature", default=S.One),
        "order": OptionsGiven("the claims to list, in order", tuple(CLAIMS), default=tuple(CLAIMS)[:6]),
    },
    levels={1: [dict(count=1)], 2: [dict(count=2)], 3: [dict(count=3)]},
    draw=draw,
)
def work(w: Matrix, recipe: Matrix, t: Expr, order: tuple[str, ...]) -> Work:
    _models.require_model(w)
    if len(recipe) != len(w):
        raise InputError(f"recipe needs {len(w)} entries, as w has: a constant, then a multiple of each feature.")
    n, padded, direction = len(w) + 1, Matrix([*w, 0]), Matrix([*-recipe, 1])
    weights = tidy(padded + t * direction)
    keeps_intercept, claims = is_zero(recipe[0]), Choices({name: CLAIMS[name] for name in order})
    true = [name for name in order if name in ALWAYS_TRUE or (name == "same-intercept" and keeps_intercept)]
    kept = "The new term adds to every prediction, so the old weights must give that much up."

    def steps() -> Iterator[Text]:
        yield text(
            """The new column is a combination of the old ones, so the column space and the rank stay the same. So do
            the fitted values, which are the projection of $y$, and with them the residuals and the RMS error."""
        )
        yield text(
            r"""The new column minus that combination is zero, so $Av = 0$ for $$v = <v>$$ The old columns are
            independent, so every other null vector is a multiple of $v$. Since $A^T A v = 0$ too, $A^T A$ has the
            eigenvalue 0, and no inverse.""",
            v=direction,
        )
        yield text(
            """The old weights, with 0 on $z$, still solve the normal equation. Adding any multiple of $v$ gives other
            weights that are just as good, so $z$ can have any weight. <intercept> The claims that hold: <true>.""",
            intercept=text("The first entry of $v$ is 0, so the first weight never moves.")
            if keeps_intercept
            else text("The first entry of $v$ is not 0, so the first weight moves too."),
            true=claims.show(true),
        )
        yield text(
            "For the weight $<t>$ on $z$: $$<padded> + <factor> <v> = <weights>$$",
            t=t,
            padded=padded,
            factor=() if is_zero(t - 1) else bracketed(t),
            v=direction,
            weights=weights,
        )
        yield text(
            "Check: putting $z = <z>$ into the new model gives back $<model>$.",
            z=_models.model_formula(recipe),
            model=_models.model_formula(tidy(weights[:-1, :] + t * recipe)),
        )

    return Work(
        text(
            r"""A design matrix has independent columns, and least squares gives $$\hat{y} = <model>$$ The feature
            $z = <z>$ is then added as a last column. Call the new design matrix $A$. Its first column is the ones.""",
            model=_models.model_formula(w),
            z=_models.model_formula(recipe),
        ),
        [
            Part("effects", text("What does adding $z$ do?"), claims, true, points=2),
            Part("null_space", text("Give a basis of the null space of $A$."), Basis(n, "the null space"), [direction]),
            Part(
                "weights",
                text(
                    """Put the weight $<t>$ on $z$, and choose the others to get the old model's predictions. Give all
                    the weights, in the order of the columns.""",
                    t=t,
                ),
                Vector(n),
                weights,
                [Mistake("old-weights-kept", kept, Matrix([*w, t]))],
                advice="Putting the formula for z into your model must give the old model.",
            ),
        ],
        [
            text("Does the new column reach any vector that the old columns could not?"),
            text("Move all of the formula for $z$ to one side. That is a combination of columns that gives zero."),
        ],
        steps,
    )
