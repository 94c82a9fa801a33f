from fractions import Fraction

import pytest

from solver.budget import Budget
from solver.smt.circuits import Circuits
from solver.smt.session import Undetermined
from solver.smt.terms import FALSE, equals, flag, num, number, select, verbatim


def test_a_circuit_follows_its_pins():
    a, b, circuits = number(9), number(2**70), Circuits(Budget())
    circuit = circuits.define([a + b, a < b, num(5)])
    for x, y in [(3, 4), (9, 2**70), (3, 0), (3, 4)]:
        assert circuits.only(circuit, {a: x, b: y}) == [x + y, x < y, 5]


def test_reals_are_exact():
    circuits = Circuits(Budget(), reals=["x"])
    circuit = circuits.define([verbatim("(= (* 3.0 x) 0.3)")])
    assert circuits.only(circuit, {"x": Fraction(1, 10)}) == [1]
    assert circuits.only(circuit, {"x": Fraction(0.1)}) == [0]


def test_an_output_that_the_pins_leave_open_is_no_verdict():
    circuits = Circuits(Budget())
    with pytest.raises(Undetermined, match="more than one"):
        circuits.only(circuits.define([flag()]), {})


def test_a_value_beyond_a_variable_is_not_wrapped_round():
    a, circuits = number(7), Circuits(Budget())
    with pytest.raises(Undetermined, match="bounds"):
        circuits.only(circuits.define([a + 1]), {a: 8})


def test_equals_sees_through_choices():
    a, circuits = number(3), Circuits(Budget())
    term = select([(a.eq(0), 9), (a.eq(1), a + 1)], 6)
    assert equals(term, 7) is FALSE
    circuit = circuits.define([equals(term, value) for value in range(10)])
    assert [circuits.only(circuit, {a: x}).index(1) for x in range(4)] == [9, 2, 6, 6]
