"""Eigenvalues from the trace or the determinant, and those of a power, a shift and the inverse."""

from collections.abc import Callable, Iterator, Sequence
from math import prod
from random import Random

from sympy import Expr, Integer, Matrix, S

from workbook.algebra import is_zero, tidy
from workbook.answers import Number, NumberGiven, Values, VectorGiven, WholeGiven
from workbook.errors import InputError
from workbook.model import Givens, Mistake, Part, Work, kind
from workbook.text import Math, Text, bracketed, combination, in_words, joined, math, text, total
from workbook.topics import _draws
from workbook.topics._steps import LAMBDA

RULE = "The trace is the sum of the eigenvalues, and the determinant is their product."
_CASES = [dict(by_trace=t, singular=s) for t in (True, False) for s in (True, False)]


def draw(rng: Random, size: int, by_trace: bool, singular: bool = False) -> Givens | None:
    values = _draws.nonzero(rng, size, 5)
    if singular:
        values[-1] = 0
    return {
        "known": Matrix(values[:-1]),
        **({"trace": Integer(sum(values))} if by_trace else {"det": Integer(prod(values))}),
        "power": rng.choice((2, 3)),
        "shift": Integer(_draws.nonzero(rng, 1, 5)[0]),
    }


def multiplied(numbers: Sequence[Expr]) -> tuple[object, ...]:
    return joined(math(r" \cdot "), map(bracketed, numbers))


@kind(
    title="Use the rules for eigenvalues",
    teaches="Eigenvalues add up to the trace, multiply to the determinant, and follow A into powers and shifts.",
    asks=[
        "Find a missing eigenvalue from the trace or the determinant.",
        "Find the trace or the determinant from the eigenvalues.",
        "Find the eigenvalues of a power, a shift and the inverse of a matrix.",
    ],
    minutes=4,
    givens={
        "known": VectorGiven("all but one of the eigenvalues", longest=7),
        "trace": NumberGiven("the trace, unless the determinant is given", default=None),
        "det": NumberGiven("the determinant, unless the trace is given", default=None),
        "power": WholeGiven("the power of A to ask about", 2, 10, default=2),
        "shift": NumberGiven("the multiple of I to add to A", default=S.One),
    },
    levels={
        1: [dict(size=2, by_trace=by_trace) for by_trace in (True, False)],
        2: [dict(size=3, **case) for case in _CASES],
        3: [dict(size=4, **case) for case in _CASES],
    },
    draw=draw,
)
def work(known: Matrix, trace: Expr | None, det: Expr | None, power: int, shift: Expr) -> Work:
    listed, n = known.flat(), known.rows + 1
    if trace is not None and det is None:
        given, last = text("trace $<x>$", x=trace), tidy(trace - sum(listed))
        equation = math(r"<known> + \lambda = <x>", known=total(listed), x=trace)
        other = Part(
            "determinant", text(r"Find $\det A$."), Number(), lambda last: tidy(prod(listed) * last), advice=RULE
        )
    elif det is not None and trace is None:
        if any(map(is_zero, listed)):
            raise InputError("With an eigenvalue of 0, the determinant says nothing of the others. Give the trace.")
        given, last = text("determinant $<x>$", x=det), tidy(det / prod(listed))
        equation = math(r"<known> \cdot <last> = <x>", known=multiplied(listed), last=LAMBDA, x=det)
        other = Part(
            "sum", text("Find the trace of $A$."), Number(), lambda last: tidy(sum(listed) + last), advice=RULE
        )
    else:
        raise InputError("Give either trace or det, but not both.")
    shifted = math("<sum>", sum=combination([(1, math("A")), (shift, math("I"))]))

    def steps(last: Expr, of_power: list[Expr], of_shift: list[Expr], of_inverse: list[Expr] | None) -> Iterator[Text]:
        values = [*listed, last]
        yield text(
            r"""The eigenvalues add up to the trace and multiply to the determinant. So the last one satisfies
            $<equation>$, and $\lambda = <last>$.""",
            equation=equation,
            last=last,
        )
        if det is None:
            yield text(r"Then $\det A = <terms> = <x>$.", terms=multiplied(values), x=tidy(prod(values)))
        else:
            yield text("Then the trace is $<terms> = <x>$.", terms=total(values), x=tidy(sum(values)))
        yield text(
            r"""If $Av = \lambda v$, each factor $A$ multiplies $v$ by $\lambda$ again: $A^{<k>}v = \lambda^{<k>}v$.
            So $A^{<k>}$ has the eigenvalues $<values>$.""",
            k=power,
            values=of_power,
        )
        yield text(
            "In the same way $(<M>)v = (<x>)v$, so $<M>$ has the eigenvalues $<values>$.",
            M=shifted,
            x=combination([(1, LAMBDA), (shift, None)]),
            values=of_shift,
        )
        if of_inverse is None:
            yield text("One eigenvalue is 0, so $A$ sends its eigenvector to zero and has no inverse.")
        else:
            yield text(
                r"""No eigenvalue is 0, so $A$ is invertible, and $A^{-1}v = v/\lambda$. So $A^{-1}$ has the
                eigenvalues $<values>$.""",
                values=of_inverse,
            )
        yield text(
            """Only the eigenvalues change: each eigenvector of $A$ is still an eigenvector of these matrices. Check:
            the shift adds $<shift>$ to each of $<n>$ diagonal entries, so the trace goes from $<old>$ to $<new>$, which
            is $<terms>$.""",
            shift=shift,
            n=n,
            old=tidy(sum(values)),
            new=tidy(sum(values) + n * shift),
            terms=total(of_shift),
        )

    return Work(
        text(
            r"""A $<n> \times <n>$ matrix $A$ has <given>. Its eigenvalues, with repeats, are <known>.""",
            n=n,
            given=given,
            known=in_words([*listed, "one more"]),
        ),
        [
            Part("last", text("Find the remaining eigenvalue."), Number(), last, advice=RULE),
            other,
            *_related_parts(listed, power, shift, shifted),
        ],
        [text(RULE), text(r"Take a vector with $Av = \lambda v$, and work out what each new matrix does to it.")],
        steps,
    )


def _related_parts(listed: list[Expr], power: int, shift: Expr, shifted: Math) -> list[Part]:
    """The eigenvalues of a power, a shift and the inverse. Each follows from the student's last eigenvalue."""
    n = len(listed) + 1

    def each(rule: Callable[[Expr], Expr]) -> Callable[[Expr], list[Expr]]:
        return lambda last: [tidy(rule(x)) for x in (*listed, last)]

    def reciprocals(last: Expr) -> list[Expr] | None:
        return None if any(map(is_zero, (*listed, last))) else each(lambda x: 1 / x)(last)

    times = Mistake("power-as-factor", "Each factor A multiplies by λ again.", each(lambda x: x * power))
    backwards = Mistake(
        "shift-sign", "Apply the matrix to an eigenvector, and watch the sign.", each(lambda x: x - shift)
    )
    negated = Mistake("negated-for-inverse", "An inverse undoes multiplying by λ, so it divides.", each(lambda x: -x))
    return [
        Part(
            "of_power",
            text("List the eigenvalues of $A^{<k>}$.", k=power),
            Values(n),
            each(lambda x: x**power),
            [times],
        ),
        Part(
            "of_shift",
            text("List the eigenvalues of $<M>$.", M=shifted),
            Values(n),
            each(lambda x: x + shift),
            [backwards],
        ),
        Part(
            "of_inverse",
            text("List the eigenvalues of $A^{-1}$, or answer none if there is no inverse."),
            Values(n, or_none=True),
            reciprocals,
            [negated],
        ),
    ]
