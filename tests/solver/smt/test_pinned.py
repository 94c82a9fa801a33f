from random import Random

import pytest

from rules.errors import NoVerdict
from solver.budget import Budget
from solver.smt.pinned import PinnedSession
from solver.smt.session import Undetermined
from solver.smt.terms import TRUE, choose, flag, num, pinned_flag, pinned_number


def test_the_same_terms_follow_each_question_s_own_pins():
    session, random = PinnedSession(Budget()), Random(0)
    for _ in range(40):
        a, b, add = random.randrange(20), random.randrange(20), random.random() < 0.5
        first, second = pinned_number(a), pinned_number(b)
        result = choose(pinned_flag(add), first + second, first.minus(second))
        session.forget_terms()
        assert session.holds(first < second) == (a < b)
        expected = {result: a + b if add else max(0, a - b), second: b, num(9): 9, TRUE: 1}
        assert session.only(expected) == expected


def test_a_variable_that_is_not_pinned_does_not_inherit_a_value():
    session = PinnedSession(Budget())
    assert session.holds(pinned_flag(True))
    session.forget_terms()
    with pytest.raises(Undetermined):
        session.holds(flag())


@pytest.mark.parametrize("budget", [Budget(rlimit=1), Budget.of(-1)])
def test_running_out_is_no_verdict(budget):
    with pytest.raises(NoVerdict):
        PinnedSession(budget).holds(pinned_number(3) < pinned_number(4))
