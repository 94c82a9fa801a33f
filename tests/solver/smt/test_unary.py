import random

import pytest

from solver.budget import Budget
from solver.smt import unary
from solver.smt.session import Session
from solver.smt.terms import TRUE, count, flag, num, number

OPERATIONS = [
    (lambda a, b: a + b, lambda a, b: a + b),
    (lambda a, b: unary.total([a, 2, b]), lambda a, b: a + 2 + b),
    (lambda a, b: unary.choose(a < b, a, 7), lambda a, b: a if a < b else 7),
    (lambda a, b: unary.select([(a > 2, b)], a), lambda a, b: b if a > 2 else a),
    (lambda a, b: a.minus(b), lambda a, b: max(0, a - b)),
    (
        lambda a, b: unary.count([a <= b, a >= b, a > b, a.eq(b), a < 3]),
        lambda a, b: sum([a <= b, a >= b, a > b, a == b, a < 3]),
    ),
]


@pytest.mark.parametrize("seed", range(8))
def test_tallies_constants_and_bit_vectors_mix(seed):
    rng, session, pool = random.Random(seed), Session(Budget()), [(num(0), 0), (num(3), 3)]
    for high in (1, 1, 2, 3, 4, 4, 9):
        term, value = number(high), rng.randint(0, high)
        session.add(term.eq(value))
        pool += [(term, value), (unary.as_unary(term), value)]
    while len(pool) < 80:
        (a, x), (b, y) = rng.choices([item for item in pool if item[0].high < 30], k=2)
        symbolic, plain = rng.choice(OPERATIONS)
        pool.append((symbolic(a, b), plain(x, y)))
    values = session.only(term for term, _ in pool)
    assert [values[term] for term, _ in pool] == [value for _, value in pool]


@pytest.mark.parametrize("enough", range(5))
def test_a_count_is_exact_up_to_enough(enough):
    flags = [TRUE, *(flag() for _ in range(6))]
    rough, exact = unary.count(flags, enough), count(flags)
    assert not Session(Budget()).possible((rough > exact) | ((rough < exact) & (rough < enough)))
