import itertools

import pytest

from solver.budget import Budget
from solver.smt.proving import counterexample, differing_row
from solver.smt.session import Undetermined
from solver.smt.terms import number

A, B = number(9), number(9)
SUMS = {(a, b): (a + b, a < b) for a, b in itertools.product(range(10), repeat=2)}


def test_a_property_is_proved_or_refuted_by_its_least_counterexample():
    assert counterexample(A < B, A + 1 <= B, [A, B], Budget()) is None
    assert counterexample(A < B, A + B < 12, [A, B], Budget()) == {A: 3, B: 9}


def test_an_empty_proof_is_refused():
    with pytest.raises(Undetermined):
        counterexample((A < B) & (B < A), A.eq(B), [], Budget())
    with pytest.raises(Undetermined):
        differing_row([A], [A], {}, Budget())


@pytest.mark.parametrize(
    ("changes", "row"),
    [({}, None), ({(7, 3): (11, 0), (8, 0): (8, 1)}, (7, 3)), ({(10, 0): (10, 0)}, (10, 0))],
)
def test_a_table_is_compared_on_every_row(changes, row):
    assert differing_row([A, B], [A + B, A < B], SUMS | changes, Budget()) == row
