"""Parts of a state as figures that a ruling may print. The fine print lists the figures."""

from typing import Any

from solver.hibachi.smt import chips
from solver.hibachi.smt.cards import Cards
from solver.hibachi.smt.chips import Pile
from solver.hibachi.smt.play.state import Layout, State
from solver.hibachi.smt.seats import Who
from solver.smt.figures import Decoded, Statement, item_at, the_one, those
from solver.smt.terms import Bool, Num, at_most


def player(layout: Layout, who: Who) -> Decoded:
    return the_one(who, layout.position.players)


def space(layout: Layout, place: Num) -> Decoded:
    return item_at(place, layout.spaces)


def chip_value(value: Num) -> Decoded:
    return Decoded(value, lambda yen: yen or None)


def by_ingredient(layout: Layout, cards: Cards) -> dict[str, Num]:
    return dict(zip(layout.position.components.ingredients, cards, strict=True))


def bids(layout: Layout, pile: Pile) -> dict[str, Any]:
    """The total and the chips of each player who has any there."""
    names = layout.position.players
    totals = [chips.total_of(pile, seat) for seat in range(len(names))]
    own = [[bid for bid in pile if bid.owner == seat] for seat in range(len(names))]
    values = [those((bid.here for bid in mine), (bid.value for bid in mine)) for mine in own]
    bidding = [total > 0 for total in totals]
    return {
        key: those(bidding, zip(names, each, strict=True), dict)
        for key, each in (("totals", totals), ("bids", values))
    }


def tie(layout: Layout, state: State, place: Num, pile: Pile, when: Bool) -> Statement:
    """`chef-order`, if several players share the highest total."""
    first, top = chips.highest_total(state.chef, pile)
    level = [chips.total_of(pile, seat).eq(top) for seat in range(len(first))]
    figures = {
        "space": space(layout, place),
        "tied": those(level, layout.position.players),
        "total": top,
        "player": player(layout, first),
        "head_chef": player(layout, state.chef),
    }
    return Statement("chef-order", figures, when & ~at_most(1, level))


def face_down(layout: Layout, place: Num, pile: Pile) -> dict[str, Any]:
    owners = [layout.position.players[bid.owner] for bid in pile]
    whose = those(map(chips.face_down, pile), owners, lambda found: sorted(set(found)))
    return {"space": space(layout, place), "owners": whose}
