"""The retail edition's ideas: how the hero comes by the chilies for a card, and who has the rest.

Like a route, a plan only proposes, and the search decides what works.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from puzzles.hibachi.compose import routes
from puzzles.hibachi.compose.draft import Draft, Unfit, above, below
from puzzles.hibachi.compose.routes import Route
from puzzles.hibachi.grade.themes import CHILI_COVER, DELIBERATE_MISS, LAST_CHILI
from rules.hibachi.components import HEAD_CHEF, MISS, Chip
from rules.hibachi.engine.arithmetic import chilies_taken
from rules.hibachi.steps import Knock, Outcome

_RIVALS_CHILIES = (0, 0, 1, 1, 2)


class ChiliPlan(NamedTuple):
    leads: tuple[Route, ...]  # any one of them starts the winning aim
    finish: Callable[[Draft, list[Outcome]], list[Outcome]]  # once all the routes are laid
    has_gaps: bool = False  # chilies stand for a card after every landing
    fewest_outcomes: int = 1


def _give(draft: Draft, count: int, may_have_missed: bool) -> None:
    """Give the hero so many chilies. One may still be due, for a miss that is already down."""
    if count and may_have_missed and draft.unplaced(draft.hero) and draft.chance(0.4):
        draft.put(draft.hero, MISS)
        draft.to_earn += 1
        count -= 1
    draft.chilies[draft.hero] = count


def _one_short(draft: Draft, outcomes: list[Outcome]) -> list[Outcome]:
    """One more miss gives the hero the chilies for a card."""
    draft.to_earn += 1
    _give(draft, draft.components.chilies_per_card - 1, draft.box.options.chili_per == "chip")
    return outcomes


def _shared_supply(draft: Draft, outcomes: list[Outcome]) -> list[Outcome]:
    """A rival has missed too, so it matters who takes first."""
    draft.put(draft.rival(), MISS)
    return _one_short(draft, outcomes)


def _knock_own_to_miss(draft: Draft, outcomes: list[Outcome]) -> list[Outcome]:
    """Every landing turns an idle chip of the hero's into a miss."""
    source = draft.claim(draft.bowls)
    knock = Knock(Chip(draft.hero, draft.put(draft.hero, source)), source, MISS)
    return _one_short(draft, [replace(it, knocks=(*it.knocks, knock)) for it in outcomes])


def _outbid_for_gap(draft: Draft, outcomes: list[Outcome]) -> list[Outcome]:
    """The hero has bid for a card that chilies can replace, and a rival has bid more."""
    card = draft.any_of(draft.gaps)
    draft.market[card] = 1
    mine = draft.put(draft.hero, card, below(600))
    draft.put(draft.poor_rival(), card, above(mine))
    _give(draft, draft.components.chilies_per_card, may_have_missed=True)
    return outcomes


def _miss(draft: Draft) -> Outcome:
    return Outcome(MISS)


def chef_for_chili(draft: Draft) -> Outcome:
    """The hero and an earlier rival have each missed, and only the first to take gets a chili."""
    draft.put(draft.hero, MISS)
    draft.put(draft.earlier_rival(), MISS)
    draft.to_earn, draft.chilies[draft.hero] = 1, draft.components.chilies_per_card - 1
    return routes.seize_chef(draft)


def _with_a_use(draft: Draft, outcomes: list[Outcome]) -> list[Outcome]:
    """Some recipe lacks a card for the chilies to replace."""
    if not draft.lacking:
        draft.market[draft.wanted_elsewhere()] = draft.random.randint(0, 1)
    return outcomes


_PURCHASES = (routes.bid(), routes.bid(), routes.stack, routes.funded_bid)
# Any chip can miss, so another landing has to settle which one to throw.
_BY_MISS = ChiliPlan((_miss,), _one_short, fewest_outcomes=2)
_BY_KNOCK = ChiliPlan(_PURCHASES, _knock_own_to_miss, has_gaps=True)
_BY_CHEF = ChiliPlan((chef_for_chili,), _with_a_use)
CHILI_PLANS = {
    DELIBERATE_MISS: (_BY_MISS, _BY_MISS, _BY_KNOCK),
    CHILI_COVER: (ChiliPlan(_PURCHASES, _outbid_for_gap, has_gaps=True),),
    LAST_CHILI: (_BY_CHEF, _BY_CHEF, _BY_CHEF, _BY_MISS._replace(finish=_shared_supply)),
}


def deal_chilies(draft: Draft) -> None:
    """Give the rivals a few chilies, or so many that the hero takes the last."""
    rivals = [player for player in draft.players if player != draft.hero]
    left = draft.components.chilies - draft.chilies.get(draft.hero, 0) - draft.to_earn
    if draft.takes_last_chili:
        earlier = draft.order[: draft.order.index(draft.hero)]
        is_first = draft.takes_chef or HEAD_CHEF in draft.near
        owners = [chip.owner for space, chip in draft.chips if space == MISS]
        misses = [owners.count(rival) for rival in earlier if not is_first]
        left -= sum(chilies_taken(misses, draft.components.chilies, draft.box.options.chili_per))
        # A hoard lets its owner cook at will, so most of it goes to those who cook too late.
        holders = draft.random.choices(rivals, [1 if it in earlier else 2 for it in rivals], k=left)
        for rival in earlier:
            draft.cooked.setdefault(rival, draft.random.randint(0, 1))
    else:
        holders = [it for it in rivals for _ in range(draft.random.choice(_RIVALS_CHILIES))][:left]
    if left < 0:
        raise Unfit("the box has too few chilies")
    draft.chilies.update({rival: holders.count(rival) for rival in rivals})
