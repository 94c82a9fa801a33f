import _thread
import itertools
import threading

import pytest

from rules.errors import NoVerdict
from solver.budget import Budget
from solver.smt.session import Session, Undetermined
from solver.smt.terms import FALSE, flag, number


def pigeons(budget):
    """Unsatisfiable, and far too hard to show so."""
    session, holes = Session(budget), [number(29) for _ in range(31)]
    session.add(*(~a.eq(b) for a, b in itertools.combinations(holes, 2)))
    return session


def test_assumptions_last_for_one_question_and_facts_for_ever():
    session, value = Session(Budget()), number(9)
    assert not session.possible(FALSE)
    assert session.find([value + 1], value.eq(4)).popitem()[1] == 5
    session.add(value > 7)
    assert not session.possible(value.eq(4))
    assert session.only([value], value < 9) == {value: 8}


def test_only_refuses_no_outcome_and_several():
    session, value = Session(Budget()), flag()
    with pytest.raises(Undetermined, match="more than one"):
        session.only([value])
    with pytest.raises(Undetermined, match="no outcome"):
        session.only([value], value, ~value)


def test_least_is_lexicographic():
    session, a, b, c = Session(Budget()), number(50), number(50), flag()
    session.add((a * b).eq(91), c.eq(a < b))
    assert session.least([c, a, b]) == {c: 0, a: 13, b: 7}
    assert session.least([a], a > 13) is None


@pytest.mark.parametrize("budget", [lambda: Budget(rlimit=5000), lambda: Budget.of(0.2, 2**40)])
def test_running_out_is_no_verdict(budget):
    with pytest.raises(NoVerdict):
        pigeons(budget()).possible()


def test_ctrl_c_comes_through():
    session = pigeons(Budget.of(60, 2**40))
    with pytest.raises(KeyboardInterrupt):
        threading.Timer(0.2, _thread.interrupt_main).start()
        session.possible()
