"""Who can force a third recipe in a cooking phase."""

from dataclasses import replace

from rules.hibachi.model import Position
from solver.budget import Budget
from solver.hibachi.smt.recipes import third_recipe
from solver.hibachi.smt.round.actions import Secrets
from solver.hibachi.smt.round.cooking import cooking_phase
from solver.hibachi.smt.round.decisions import Round
from solver.hibachi.smt.round.view import View
from solver.smt.session import Session
from solver.smt.terms import FALSE, any_of, pinned_number


def forced_winner(position: Position, budget: Budget) -> str | None:
    """Who cooks a third recipe first, whatever all the others do, if anyone can be sure to.

    The position is at the start of the cooking phase. Whoever has three already has won.
    """
    session = Session(budget)
    for name in position.players:
        if session.possible(third_recipe(pinned_number(position.cooked[name]))):
            return name
    return next((name for name in position.players if _forces(position, name, budget)), None)


def _forces(position: Position, hero: str, budget: Budget) -> bool:
    """Whether the hero wins whatever the others cook, by counterexample-guided search.

    Z3 looks for meals of the others that defeat every reply found so far. If there are none, the
    hero wins. If there are, it looks for a new winning reply to them.
    """
    round_, view = Round(position, hero), View.of(position)
    hands = tuple(tuple(pinned_number(held.low) for held in hand) for hand in view.hands)
    chilies = tuple(pinned_number(held.low) if held.low else held for held in view.chilies)
    nothing = Secrets((FALSE,) * len(round_.ingredients), {}, view.fresh)
    wins, meals = cooking_phase(round_, replace(view, hands=hands, chilies=chilies), nothing)
    session = Session(budget)
    session.add(*round_.facts)
    others = [each.options for each in round_.decisions if each.options is not meals]
    has_turn = any_of(each.who[round_.hero] for each in round_.decisions)
    answered = FALSE
    shown = [term for options in others for term in options.terms()]
    while (values := session.find(shown, ~answered)) is not None:
        theirs = [options.made(options.read(values)) for options in others]
        reply = session.find(meals.terms(), wins, *theirs)
        if reply is None:
            return False
        answered |= has_turn & meals.allows(meals.read(reply))
    return True
