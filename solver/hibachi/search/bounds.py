"""A quick test, during the throws, that the hero can no longer get the cards for any win.

Each card that the hero lacks must be bought, which takes a chip of theirs in its bowl, or be the
one card kept from a draw, or be paid for with chilies, which may take chips on `miss`. Money and
the rivals' chips are left out, and every knock that could help is taken as made, so the test errs
only towards the hero. The opponent picks each aim's outcome, is held to one choice of recipe, and
fills the draw with useless cards if the deck has enough of them.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cache, reduce
from operator import or_

from rules.hibachi.components import ACTIONS, BOWLS, CHIP_VALUES, HEAD_CHEF
from rules.hibachi.steps import Outcome
from solver.hibachi.search import chip_bits
from solver.hibachi.search.chilies import less_any
from solver.hibachi.search.context import Context
from solver.hibachi.search.goals import winning_meals
from solver.hibachi.search.state import AT_BONUS_THROW, AT_MISS, NOWHERE, State, changed

Lack = tuple[tuple[int, int], ...]  # bowls and `miss`, each with the chips that it must have


class Bounds:
    def __init__(self, context: Context) -> None:
        self._hero = hero = context.hero
        throwers = context.throwers
        # By turn. The last is the turn of the bonus throw.
        self.throws_left = [throwers[turn:].count(hero) for turn in range(len(throwers) + 1)]
        self._lacks = lacks_of(context)
        spaces = (*range(AT_BONUS_THROW + 1), *[AT_MISS] * bool(context.chilies.supply))
        self._heros = sum(chip_bits.KNOWN << chip_bits.place(space, hero) for space in spaces)
        self._knocked_in = reduce(or_, (knock.target for knock in context.knocks), 0) & self._heros
        useful = {bowl for lack in self._lacks for bowl, _ in lack} | {AT_BONUS_THROW}
        landings = ({context.index[each.landing] for each in aim} for aim in context.aims.values())
        self._aims = {frozenset(s if s in useful else NOWHERE for s in aim) for aim in landings}
        fewest = min(self._lacks, key=lambda lack: (sum(n for _, n in lack), lack), default=())
        self._urgency = {
            **{context.spaces[bowl]: 2 for bowl in useful},
            **dict.fromkeys(ACTIONS, 2),
            HEAD_CHEF: 3,
            **{context.spaces[bowl]: 4 for bowl, _ in fewest},
        }
        self._in_bowls = cache(_chips_by_space)
        self._can_reach = cache(self._some_aims_reach)

    def urgency(self, outcome: Outcome | None) -> int:
        """A guess at how much a landing matters, to either side. It only orders the moves."""
        return self._urgency.get(outcome.landing, 0) if outcome else 1

    def is_lost(self, state: State) -> bool:
        """True if the hero surely loses from this throw. False says nothing."""
        chips = state.board & self._heros | self._knocked_in
        if state.space == AT_BONUS_THROW:
            throws, has_bonus = int(state.seat == self._hero), True
        else:
            has_bonus = bool(chip_bits.cell_at(chips, AT_BONUS_THROW))
            throws = self.throws_left[state.turn] + has_bonus
        return not self._can_reach(self._in_bowls(chips), throws, has_bonus)

    def _some_aims_reach(self, lying: tuple[int, ...], throws: int, has_bonus: bool) -> bool:
        """Whether some aims get enough chips into the bowls, however each of them ends."""
        needs = (sum(max(0, n - lying[bowl]) for bowl, n in lack) for lack in self._lacks)
        need = min(needs, default=throws + 1)
        return not need or (
            need <= throws
            and any(all(self._after(at, lying, throws, has_bonus) for at in a) for a in self._aims)
        )

    def _after(self, space: int, lying: tuple[int, ...], throws: int, has_bonus: bool) -> bool:
        if space == AT_BONUS_THROW and not has_bonus:
            return self._can_reach(lying, throws, True)
        more = changed(lying, space, 1) if 0 <= space < BOWLS or space == AT_MISS else lying
        return self._can_reach(more, throws - 1, has_bonus)


def _chips_by_space(chips: int) -> tuple[int, ...]:
    return tuple(chip_bits.cell_at(chips, space).bit_count() for space in range(AT_MISS + 1))


def lacks_of(context: Context) -> set[Lack]:
    """What the hero would have to buy, and to miss with, for each way to win."""
    position, hero = context.position, context.hero
    hand = Counter(position.hands[context.players[hero]])
    worst = next((recipe for recipe in context.recipes if not context.in_reach(hero, recipe)), None)
    if worst is None and context.recipes:
        worst = min(context.recipes, key=lambda recipe: sum(card in hand for card in recipe))
    meals = winning_meals(context, hero, (worst,) if worst else ())
    lacks = [Counter(goal.cards) - hand for goal in meals]
    useful = {card for lack in lacks for card in lack}
    if sum(card not in useful for card in position.deck) < len(CHIP_VALUES):
        lacks += [lack - Counter([card]) for lack in lacks for card in lack]
    return {
        (*((context.index[card], count) for card, count in rest.items()), *misses)
        for lack in lacks
        for wilds, misses in _ways_to_wilds(context)
        for rest in map(Counter, less_any(tuple(lack.elements()), wilds))
        if all(count <= position.market.get(card, 0) for card, count in rest.items())
    }


def _ways_to_wilds(context: Context) -> Iterator[tuple[int, Lack]]:
    """Each number of cards that the hero's chilies may stand for, and the misses that it takes."""
    chilies, hero = context.chilies, context.hero
    sure = chilies.as_wilds(hero, chilies.held[hero])
    yield sure, ()
    for wilds in range(sure + 1, context.most_wilds[hero] + 1):
        yield wilds, ((AT_MISS, wilds * chilies.per_card - chilies.held[hero]),)
