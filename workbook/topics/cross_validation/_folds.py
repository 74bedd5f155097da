"""The folds of any design matrix, each with what is needed to fit without it and to score the fit."""

from operator import mul
from typing import NamedTuple

from sympy import Expr, Matrix

from workbook.algebra import column_space, dot, product, rank, tidy, whole, workable
from workbook.errors import InputError
from workbook.text import Text, coordinates, in_words, text
from workbook.topics._normal_equation import require_one_each


class Fold(NamedTuple):
    number: int
    train: list[int]
    test: list[int]
    products: dict[str, Matrix]  # [A c]ᵀ[A c] over the `train` rows and over the `test` rows

    @property
    def normal_equation(self) -> tuple[Matrix, Matrix]:
        return self.products["train"][:-1, :-1], self.products["train"][:-1, -1]

    def squared_error(self, side: str, *w: Expr) -> Expr:
        """‖c − Aw‖² on one side's rows. It is xᵀ[A c]ᵀ[A c]x for x = (w, −1), which needs no pass over the rows."""
        x = whole(workable(Matrix([*w, -1]))).flat()  # whole numbers multiply much faster than long fractions
        rows = self.products[side].tolist()
        return tidy(sum(a * sum(map(mul, row, x)) for a, row in zip(x, rows, strict=True)) / x[-1] ** 2)


def split(A: Matrix, c: Matrix, folds: Matrix) -> list[Fold]:
    require_one_each("c", c, A.rows, "row")
    require_one_each("folds", folds, A.rows, "row")
    if not all(x.is_Integer and 0 <= x < 1000 for x in folds):
        raise InputError("folds must give each row the number of its fold, such as [1, 1, 2, 2].")
    numbers = [int(x) for x in folds]
    if len(set(numbers)) < 2:
        raise InputError("All the rows are in one fold, which leaves nothing to train on. Use at least two folds.")
    table = workable(A.row_join(c))
    of_all_rows, found = table.T * table, []
    for number in sorted(set(numbers)):
        test = [i for i, x in enumerate(numbers) if x == number]
        # Taking one fold out of the whole product is much quicker than multiplying out the others.
        held = (rows := table[test, :]).T * rows
        train = [i for i in range(A.rows) if i not in test]
        found.append(Fold(number, train, test, {"train": of_all_rows - held, "test": held}))
    return found


def _shortest(gram: Matrix, moment: Matrix) -> Text | str:
    """How to pick the weights, where the normal equation leaves a choice."""
    if (r := rank(gram)) == gram.cols:
        return ""
    why = "The training columns are dependent, so this is the shortest of many solutions: the one in their row space."
    if r != 1:
        return why
    v = whole(column_space(gram)[0])
    return text(
        r"<why> To find it, put $w = t\,<v>$ into the equation, which gives $t = <t>$.",
        why=why,
        v=coordinates(v),
        t=tidy(dot(v, moment) / dot(v, product(gram, v))),
    )


def fold_step(fold: Fold, e: Matrix, w: Matrix, train_rms: Expr, test_rms: Expr) -> Text:
    """One round worked out. `e` holds the errors of `w` on all the rows."""
    gram, moment = map(tidy, fold.normal_equation)
    return text(
        r"""**Fold <j>.** Hold out <rows> <held>, and solve the normal equation of the other rows:
        $$<gram> w = <moment> \qquad w = <w>$$ <shortest> The errors $c - Aw$ are $<train>$ on the training rows and
        $<test>$ on the fold. $$\text{training RMS} = \sqrt{\frac{<a>}{<m>}} = <train_rms> \qquad \text{testing RMS} =
        \sqrt{\frac{<b>}{<n>}} = <test_rms>$$""",
        j=fold.number,
        rows="rows" if len(fold.test) > 1 else "row",
        held=in_words([i + 1 for i in fold.test]),
        gram=gram,
        moment=moment,
        w=w,
        shortest=_shortest(gram, moment),
        train=coordinates(tidy(e[fold.train, :])),
        test=coordinates(tidy(e[fold.test, :])),
        a=tidy(train_rms**2 * len(fold.train)),
        m=len(fold.train),
        b=tidy(test_rms**2 * len(fold.test)),
        n=len(fold.test),
        train_rms=train_rms,
        test_rms=test_rms,
    )
