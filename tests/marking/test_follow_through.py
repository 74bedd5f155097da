"""The order of verdicts and follow-through, on small made-up parts that each show one rule."""

from dataclasses import replace

import pytest
from sympy import Matrix, Rational, S, eye, zeros

from tests.marking.made_up import part, problem
from workbook.answers import Array, Number, Values, Vector, YesNo
from workbook.model import Condition, Mistake, Repair, Using

third = Rational(1, 3)
NUMBER, PAIR, LISTED = Number(or_none=True), Vector(2), Values(or_none=True)


def on_the_line(v, a):
    return v.lies_in([Matrix([1, a])])


A = part("a", NUMBER, S(5))
THIRD = part("a", NUMBER, third)
TRIPLED = part("b", NUMBER, lambda a: 3 * a)
ALONG = part("v", PAIR, Matrix([1, 5]), conditions=[Condition(on_the_line, "Not along it.")])
MATCHING = Condition(lambda w, v: w.agrees(v), "Not the same as v.", pair="v", mistake="differs")
SCALED = Condition(lambda w, v, a: w.agrees(v.mapped_by(a * eye(2))), "Not a times v.", pair="v")
ANY = Condition(lambda w: True, "")
THIRDS = [part(name, NUMBER, third) for name in "abcd"]

TABLES = [
    # Trivial values carry no work forward. One is trivial as a result or a divisor, and not as a plain first answer.
    (
        [A, TRIPLED],
        {"follow-through": ["a=2 b=6", "a=1 b=3", "a=10^40 b=3*10^40"], "correct": ["a=2 b=15"]}
        | {"incorrect": ["a=0 b=0", "a=1/3 b=1", "a=none b=none", "a=10^41 b=3*10^41", "a=1/10^41 b=3/10^41"]},
    ),
    ([A, part("b", NUMBER, lambda a: a + 2)], {"incorrect": ["a=0 b=2", "a=-2 b=0"]}),
    ([part("a", NUMBER, S(5), divisor=True), TRIPLED], {"incorrect": ["a=1 b=3"], "follow-through": ["a=2 b=6"]}),
    (
        [A, part("b", Array(), lambda a: (a - 1) * eye(2))],
        {"incorrect": ["a=2 b=[1,0;0,1]"], "follow-through": ["a=3 b=[2,0;0,2]"]},
    ),
    ([part("a", Array(), 5 * eye(2)), part("b", Array(), lambda a: 3 * a)], {"incorrect": ["a=[1,0;0,1] b=[3,0;0,3]"]}),
    (
        [part("a", Vector(1), Matrix([5])), part("b", Vector(1), lambda a: 3 * a)],
        {"follow-through": ["a=1 b=3"], "incorrect": ["a=1/3 b=1"]},
    ),
    (
        [A, part("b", LISTED, lambda a: [a - 2, (a - 2) * (a - 4)] if a != 7 else None)],
        {"follow-through": ["a=4 b=2,0", "a=3 b=1,-1"], "incorrect": ["a=2 b=0,0", "a=7 b=none"]},
    ),
    ([A, part("b", LISTED, lambda a: [a - 2])], {"follow-through": ["a=3 b=1"]}),
    ([A, part("b", YesNo(), lambda a: a > 3)], {"follow-through": ["a=2 b=no"], "incorrect": ["a=4 b=no"]}),
    # Parts between are recomputed where they were left out, and must themselves be defined and not trivial.
    (
        [A, part("b", NUMBER, lambda a: (a - 2) / (a - 4)), part("c", NUMBER, Using(["b"], lambda x: 1 / x + 7))],
        {"follow-through": ["a=6 c=15/2", "a=6 b=4 c=29/4"], "incorrect": ["a=4 c=7", "a=2 c=7"]},
    ),
    (
        [A, part("b", NUMBER, lambda a: a - 2), part("c", NUMBER, lambda b: b + 7)],
        {"follow-through": ["a=3 c=8"], "incorrect": ["a=2 c=7"]},
    ),
    (
        [A, part("b", NUMBER, lambda a: a - 2, divisor=True), part("c", NUMBER, lambda b: 7 / b)],
        {"incorrect": ["a=3 c=7"]},
    ),
    (
        [A, part("b", NUMBER, lambda a: a * a - 25), part("c", NUMBER, lambda a, b: a + b)],
        {"follow-through": ["a=-5 c=-5"]},
    ),
    ([A, part("b", PAIR, lambda a: Matrix([1, 1 / (a - 2)]))], {"incorrect": ["a=2 b=1,7"]}),
    (
        [A, part("b", LISTED, lambda a: [S(1), 1 / (a - 2)]), part("c", NUMBER, lambda a, b: a * b[0])],
        {"incorrect": ["a=2 c=2"]},
    ),
    (
        [part("a", Vector(), Matrix([1, 2])), part("b", NUMBER, lambda a: sum(a))],
        {"follow-through": ["a=1,3 b=4"], "incorrect": ["a=1,2,3 b=6"]},
    ),
    (
        [part("a", Values(2), [S(1), S(2)]), part("b", NUMBER, lambda a: sum(a))],
        {"follow-through": ["a=1,3 b=4"], "incorrect": ["a=1,2,3 b=6"]},
    ),
    *[
        ([A, part("b", LISTED, value), part("c", NUMBER, lambda a, b: a * b[0])], {"incorrect": ["a=2 c=2"]})
        for value in (lambda a: [S(1), (a - 2) / (a - 2)], lambda a: [S(1), abs(1 / (a - 2))])
    ],
    # A wrong answer that cannot be followed counts as left out.
    (
        [part("a", NUMBER, S(5), divisor=True), part("b", NUMBER, S(3)), part("c", NUMBER, lambda a, b: a * b)],
        {"follow-through": ["a=1 b=2 c=10"], "incorrect": ["a=1 b=2 c=2"]},
    ),
    ([A, part("b", NUMBER, lambda a, k=3: k * a)], {"follow-through": ["a=2 b=6"]}),
    # A student may go on with any mixture of their roundings and their calculator's values.
    ([THIRD, TRIPLED], {"correct": ["a=0.333 b=999/1000"], "incorrect": ["b=999/1000", "a=0.33 b=99/100"]}),
    ([*THIRDS, part("e", NUMBER, lambda a, b, c: a + b + c)], {"correct": ["a=0.333 b=0.333 c=0.333 e=2999/3000"]}),
    (
        [*THIRDS, part("e", NUMBER, lambda a, b, c, d: a + b + c + d)],
        {"correct": ["a=0.333 b=0.333 c=0.333 d=0.333 e=333/250"]}
        | {"incorrect": ["a=0.333 b=0.333 c=0.333 d=0.333 e=1333/1000"]},
    ),
    (
        [*THIRDS, part("e", NUMBER, lambda a, b: a + b)],
        {"follow-through": ["a=0.333 b=2 e=7/3", "a=0.333 b=2 e=2333/1000"], "unclear": ["a=0.333 b=2 e=2.3"]},
    ),
    # A rounding never changes a choice, a count, or whether there is an answer.
    ([THIRD, part("b", YesNo(), lambda a: a == third)], {"incorrect": ["a=0.333 b=no"]}),
    ([THIRD, part("b", NUMBER, lambda a: None if a == third else a)], {"incorrect": ["a=0.333 b=0.333"]}),
    ([THIRD, part("b", LISTED, lambda a: sorted({a, third}))], {"incorrect": ["a=0.333 b=1/3,0.333"]}),
    ([THIRD, part("b", LISTED, lambda a: None if a == third else [a])], {"incorrect": ["a=0.333 b=0.333"]}),
    ([THIRD, part("b", LISTED, lambda a: [a, 3 * a])], {"correct": ["a=0.333 b=333/1000,999/1000"]}),
    ([THIRD, part("b", NUMBER, lambda a: 1 / (1000 * a - 333))], {"incorrect": ["a=0.333 b=7"]}),
    ([THIRD, part("b", NUMBER, lambda a: 1000 * a - 333)], {"correct": ["a=0.333 b=0"]}),
    # Another route to the same key.
    (
        [A, part("b", NUMBER, third), part("c", NUMBER, lambda a: 2 * a, other_ways=[lambda b: 30 * b])],
        {"follow-through": ["a=2 c=4", "a=2 b=2 c=60"], "correct": ["a=999/200 b=0.333 c=999/100"]},
    ),
    (
        [A, part("b", PAIR, lambda a: Matrix([a, 1]) if a > 3 else a, other_ways=[lambda a: Matrix([a, 1])])],
        {"follow-through": ["a=2 b=2,1"]},
    ),
    # Conditions follow through too, whatever the sample, and a pair of parts must agree once both earn marks.
    ([A, ALONG], {"correct": ["v=2,10"], "follow-through": ["a=2 v=2,4"], "incorrect": ["a=2 v=2,6"]}),
    (
        [A, part("v", PAIR, lambda a: Matrix([a - 2, 0]), conditions=[Condition(on_the_line, "Not along it.")])],
        {"follow-through": ["a=2 v=2,4"]},
    ),
    (
        [A, ALONG, part("w", PAIR, Matrix([1, 5]), conditions=[*ALONG.conditions, MATCHING])],
        {"correct": ["w=2,10", "v=1,7 w=2,10", "a=2 v=1,2 w=2,10", "v=2,10 w=2,10"], "differs": ["v=1,5 w=2,10"]}
        | {"follow-through": ["a=2 v=1,2 w=1,2"], "incorrect": ["a=2 v=1,2 w=2,4", "a=2 v=1,5 w=1,2"]},
    ),
    (
        [A, ALONG, part("w", PAIR, lambda v: v * 1, conditions=[MATCHING])],
        {"differs": ["v=2,10 w=1,5"], "incorrect": ["w=2,10"], "follow-through": ["a=2 v=2,4 w=2,4"]},
    ),
    (
        [A, ALONG, part("w", PAIR, Matrix([5, 25]), conditions=[ANY, SCALED])],
        {"correct": ["v=1,5 w=5,25"], "follow-through": ["a=2 v=1,5 w=2,10"]},
    ),
    (
        [THIRD, ALONG, part("w", PAIR, Matrix([3, 1]), conditions=[ANY, MATCHING])],
        {"correct": ["v=1.00,0.33 w=1,1/3"], "differs": ["v=1.00,0.33 w=1,1/2"]},
    ),
    (
        [
            THIRD,
            part("b", NUMBER, S(5)),
            part("v", PAIR, lambda b: Matrix([1, b])),
            replace(ALONG, name="w", conditions=[*ALONG.conditions, MATCHING]),
        ],
        {"correct": ["a=0.333 b=2 v=1,2 w=1000,333"]},
    ),
    (
        [part("v", Array(2, 1, or_none=True), None), part("w", PAIR, Matrix([1, 5]), conditions=[MATCHING])],
        {"correct": ["v=none w=1,5"]},
    ),
    # A known mistake comes after follow-through, and before too few digits or the wrong shape.
    (
        [A, part("b", NUMBER, lambda a: 3 * a, [Mistake("added", "Multiply.", lambda a: a + 3)])],
        {"added": ["b=8", "a=2 b=8"], "follow-through": ["a=8/3 b=8"]},
    ),
    (
        [part("a", NUMBER, third, [Mistake("never", "", lambda: S(1) / 0), Mistake("cut", "Go on.", S("33/100"))])],
        {"cut": ["a=0.33"], "unclear": ["a=0.3"], "incorrect": ["a=2"]},
    ),
    (
        [part("a", PAIR, Matrix([1, 2]), [Mistake("long", "Too long.", zeros(3, 1))])],
        {"long": ["a=0,0,0", "a=0,0,1e-12"], "unclear": ["a=0,0,1"]},
    ),
    (
        [
            A,
            part(
                "M",
                Array(2, 2, or_none=True),
                Matrix([[1, 2], [5, 10]]),
                [Repair("inverted", "", lambda M: M.inv()), Repair("in-rows", "Transpose it.", lambda M: M.T)],
                conditions=[Condition(on_the_line, "Not the {nth}.", each_column=True)],
            ),
        ],
        {"in-rows": ["M=[1,5;2,10]"], "incorrect": ["M=none", "M=[1,1;1,1]"], "unclear": ["M=[1,1,1]"]},
    ),
    (
        [part("M", Array(1, 1, or_none=True), None, [Repair("any", "Advice.")], conditions=[ANY])],
        {"incorrect": ["M=2"]},
    ),
    (
        [part("M", Array(), eye(2), conditions=[Condition(lambda M: M.inv().agrees(eye(2)), "")])],
        {"incorrect": ["M=[1,1;1,1]"]},
    ),
    ([A], {"unclear": ["a=?"]}),
]


@pytest.mark.parametrize(
    ("parts", "typed", "expected"),
    [(parts, typed, expected) for parts, table in TABLES for expected, rows in table.items() for typed in rows],
)
def test_the_last_answer(parts, typed, expected):
    *_, mark = problem(*parts).check(**dict(answer.replace(",", ", ").split("=") for answer in typed.split())).values()
    assert (mark.mistake or mark.verdict) == expected
    assert mark.earns_marks == (expected in ("correct", "follow-through"))
    assert mark.message and "None" not in mark.message
    assert mark.verdict == "incorrect" or not mark.mistake


@pytest.mark.parametrize(
    ("answers", "message"),
    [
        ({"a": 4}, "That is not the value. Count again."),
        ({"a": 5}, "That is right."),
        ({"a": "5.000000001", "M": "[1 2; 5+1/10^9 10+2/10^9]"}, "That is right."),
        ({"a": 2, "M": "[1 2; 2 4]"}, "This is right for your own earlier answer"),
        ({"M": "[1 2; 5 9]"}, "Not the second. Look again."),
        ({"M": "[1 0; 5 0]"}, "Zero."),
    ],
)
def test_what_a_mark_says(answers, message):
    conditions = [
        Condition(lambda v: not v.may_be_zero(), "Zero.", each_column=True, mistake="zero"),
        Condition(on_the_line, "Not the {nth}.", each_column=True),
    ]
    made_up = problem(
        part("a", NUMBER, S(5), advice="Count again."),
        part("M", Array(2, 2), Matrix([[1, 2], [5, 10]]), conditions=conditions, advice="Look again."),
    )
    assert made_up.check(**answers)[list(answers)[-1]].message.split(",")[0] == message
