from solver.budget import Budget
from solver.smt.choice import OneOf
from solver.smt.session import Session
from solver.smt.terms import flag, pinned_flag


def test_a_free_choice_is_one_value_or_none():
    session, choice = Session(Budget()), OneOf.free("abc")
    assert not session.possible(choice["a"], choice["b"])
    assert not session.possible(choice.made, ~choice.among("abc"))
    assert choice.read(session.only([choice.index], ~choice.made)) is None
    assert choice.read(session.only([choice.index], choice.same(OneOf.fixed("c")))) == "c"


def test_a_pinned_choice_has_just_its_value():
    session, first = Session(Budget()), flag()
    either = OneOf.pinned("b", "abc").when(first, OneOf.pinned("z"))
    assert either.read(session.only([either.index], first)) == "b"
    assert either.read(session.only([either.index], first.eq(pinned_flag(False)))) == "z"
