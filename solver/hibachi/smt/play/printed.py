"""Parts of a state as the figures that a ruling may print."""

from collections import Counter
from typing import Any

from solver.hibachi.smt import chips
from solver.hibachi.smt.cards import Cards
from solver.hibachi.smt.chips import Pile
from solver.hibachi.smt.play.state import State, Variables
from solver.hibachi.smt.seats import Who
from solver.smt.figures import Decoded, Statement, item_at, the_one, those
from solver.smt.terms import Bool, Num, at_most


def player(variables: Variables, who: Who) -> Decoded:
    return the_one(who, variables.position.players)


def space(variables: Variables, place: Num) -> Decoded:
    return item_at(place, variables.spaces)


def chip_value(value: Num) -> Decoded:
    return Decoded(value, lambda yen: yen or None)


def by_ingredient(variables: Variables, cards: Cards) -> dict[str, Num]:
    return dict(zip(variables.position.components.ingredients, cards, strict=True))


def card_list(variables: Variables, cards: Cards) -> Decoded:
    return Decoded(by_ingredient(variables, cards), lambda it: sorted(Counter(it).elements()))


def bids(variables: Variables, pile: Pile) -> dict[str, Any]:
    """The total and the chips of each player who has any there."""
    names = variables.position.players
    totals = [chips.total_of(pile, seat) for seat in range(len(names))]
    own = [[bid for bid in pile if bid.owner == seat] for seat in range(len(names))]
    values = [those((bid.here for bid in mine), (bid.value for bid in mine)) for mine in own]
    bidding = [total > 0 for total in totals]
    return {
        key: those(bidding, zip(names, each, strict=True), dict)
        for key, each in (("totals", totals), ("bids", values))
    }


def tie(variables: Variables, state: State, place: Num, pile: Pile, when: Bool) -> Statement:
    """The statement `chef-order`, which holds if several players share the highest total."""
    first, top = chips.highest_total(state.chef, pile)
    level = [chips.total_of(pile, seat).eq(top) for seat in range(len(first))]
    figures = {
        "space": space(variables, place),
        "tied": those(level, variables.position.players),
        "total": top,
        "player": player(variables, first),
        "head_chef": player(variables, state.chef),
    }
    return Statement("chef-order", figures, when & ~at_most(1, level))


def face_down(variables: Variables, place: Num, pile: Pile) -> dict[str, Any]:
    owners = [variables.position.players[bid.owner] for bid in pile]
    whose = those(map(chips.face_down, pile), owners, lambda found: sorted(set(found)))
    return {"space": space(variables, place), "owners": whose}
