from random import Random

import pytest

from rules.errors import NoVerdict
from solver.hibachi.policy import Condition, Entry, Fact, Measure
from solver.hibachi.search.decision_lists import Table

PRICE, SEAT = Fact(Measure.PRICE), Fact(Measure.SEAT)


def test_examples_that_agree_become_one_entry():
    table = Table([False])
    for price in range(100, 700, 100):
        for seat in range(3):
            table.add({PRICE: price, SEAT: seat}, [price <= 200], [price > 200])
    table.learn()
    assert table.entries[:2] == (Entry((Condition(PRICE, 0, 200),), True), Entry((), False))


def test_it_fits_examples_that_follow_no_rule():
    random, table, examples = Random(1), Table([0]), {}
    for price in range(1, 9):
        for seat in range(4):
            legal = random.sample(range(5), 3)
            examples[price, seat] = legal
            table.add({PRICE: price, SEAT: seat}, legal[:1], legal[1:])
    table.learn()
    for (price, seat), legal in examples.items():
        assert table.choice({PRICE: price, SEAT: seat}, legal) == legal[0]


def test_examples_that_contradict_each_other_give_no_verdict():
    table = Table([0])
    table.add({PRICE: 100}, [0], [1])
    table.add({PRICE: 100}, [1], [0])
    with pytest.raises(NoVerdict):
        table.learn()
