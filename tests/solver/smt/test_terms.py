import itertools
import operator
import random

import pytest

from solver.budget import Budget
from solver.smt import terms as t
from solver.smt.session import Session

NUMERIC = [
    (operator.add, operator.add),
    (operator.mul, operator.mul),
    (t.Num.minus, lambda a, b: max(0, a - b)),
    (t.larger, max),
    (lambda a, b: t.capped(a + b, 5), lambda a, b: min(a + b, 5)),
    (lambda a, b: t.capped(a, 0) + b, lambda a, b: b),
    (lambda a, b: t.total([a, b, 3]), lambda a, b: a + b + 3),
    (lambda a, b: t.choose(a < b, a, 9), lambda a, b: a if a < b else 9),
    (
        lambda a, b: t.count([a <= b, a >= b, a > b, a.eq(b), a.among([1, 4])]),
        lambda a, b: sum([a <= b, a >= b, a > b, a == b, a in (1, 4)]),
    ),
    (
        lambda a, b: t.select([(a > 2, b), (a > 1, 7)], a),
        lambda a, b: b if a > 2 else 7 if a > 1 else a,
    ),
]


@pytest.mark.parametrize("seed", range(12))
def test_numbers_behave_as_python_integers(seed):
    rng, session, pool = random.Random(seed), Session(Budget()), []
    for _ in range(12):
        value = rng.choice([0, 1, 2, 3, 7, 8, 15, 16, 100])
        term = t.number(value + rng.choice([0, 0, 1, 9]), rng.choice([0, value]))
        session.add(term.eq(value))
        pool.append((term, value))
    while len(pool) < 120:
        (a, x), (b, y) = rng.choices([item for item in pool if item[0].high < 500], k=2)
        symbolic, plain = rng.choice(NUMERIC)
        pool.append((symbolic(a, b), plain(x, y)))
    values = session.only(term for term, _ in pool)
    assert [values[term] for term, _ in pool] == [value for _, value in pool]
    assert all(term.low <= value <= term.high for term, value in pool)


def test_booleans_fold_to_the_same_values_as_variables():
    session, yes, no = Session(Budget()), t.flag(), t.flag()
    session.add(yes, ~no)
    pool, expected = [(t.TRUE, 1), (t.FALSE, 0), (yes, 1), (no, 0), (~yes, 0)], []
    for (a, x), (b, y), (c, z) in itertools.product(pool, repeat=3):
        expected += [
            (a.pick(b, c), y if x else z),
            (a & b | ~c, (x and y) or not z),
            (a.implies(b).eq(c), (x <= y) == z),
            (t.all_of([a, b, c]), x and y and z),
            (t.any_of([a, b, c]), x or y or z),
            *((t.at_most(limit, [a, b, c]), x + y + z <= limit) for limit in range(-1, 4)),
        ]
    values = session.only(term for term, _ in expected)
    assert [values[term] for term, _ in expected] == [int(value) for _, value in expected]


def test_a_variable_keeps_to_its_bounds():
    session, value = Session(Budget()), t.number(5, 2)
    assert session.least([value]) == {value: 2}
    assert not session.possible(~value.among(range(2, 6)))


def test_python_cannot_branch_on_a_term():
    with pytest.raises(TypeError):
        bool(t.flag())
