"""A quick test, during the throws, that the hero can no longer get the cards for any win.

Each card that the hero lacks must be bought, which takes a chip of theirs in its bowl, or be the
one card kept from a draw. Money and the rivals' chips are left out, and every knock that could
help is taken as made, so the test can only err towards hope. The opponent picks each aim's
outcome, is held to one choice of recipe, and fills the draw with useless cards if the deck has
enough of them.
"""

from collections import Counter

from rules.hibachi.components import ACTIONS, BOWLS, CHIP_VALUES, HEAD_CHEF
from rules.hibachi.steps import Outcome
from solver.hibachi.search import chip_bits
from solver.hibachi.search.context import Context
from solver.hibachi.search.goals import winning_meals
from solver.hibachi.search.state import AT_BONUS_THROW, NOWHERE, State, changed

Lack = tuple[tuple[int, int], ...]  # each bowl, and how many of its cards must be bought


class Bounds:
    def __init__(self, context: Context) -> None:
        self._hero = hero = context.hero
        throwers = context.throwers
        # By turn. The last is the turn of the bonus throw.
        self.throws_left = [throwers[turn:].count(hero) for turn in range(len(throwers) + 1)]
        self._lacks = _lacks(context)
        self._heros = sum(
            chip_bits.KNOWN << chip_bits.place(i, hero) for i in range(AT_BONUS_THROW + 1)
        )
        self._knocked_in = 0
        for knock in context.knocks:
            self._knocked_in |= knock.target & self._heros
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
        self._gone: dict[tuple[int, int, bool], bool] = {}
        self._reachable: dict[tuple[tuple[int, ...], int, bool], bool] = {}

    def urgency(self, outcome: Outcome | None) -> int:
        """A guess at how much a landing matters, to either side."""
        return self._urgency.get(outcome.landing, 0) if outcome else 1

    def is_lost(self, state: State) -> bool:
        chips = state.board & self._heros | self._knocked_in
        if state.space == AT_BONUS_THROW:
            throws, has_bonus = int(state.seat == self._hero), True
        else:
            has_bonus = bool(chip_bits.cell_at(chips, AT_BONUS_THROW))
            throws = self.throws_left[state.turn] + has_bonus
        key = (chips, throws, has_bonus)
        if key not in self._gone:
            lying = tuple(chip_bits.cell_at(chips, bowl).bit_count() for bowl in range(BOWLS))
            self._gone[key] = not self._can_reach(lying, throws, has_bonus)
        return self._gone[key]

    def _can_reach(self, lying: tuple[int, ...], throws: int, has_bonus: bool) -> bool:
        """Whether some aims get enough chips into the bowls, however each of them ends."""
        key = (lying, throws, has_bonus)
        if key not in self._reachable:
            needs = (sum(max(0, n - lying[bowl]) for bowl, n in lack) for lack in self._lacks)
            need = min(needs, default=throws + 1)
            self._reachable[key] = not need or (
                need <= throws
                and any(all(self._after(space, *key) for space in aim) for aim in self._aims)
            )
        return self._reachable[key]

    def _after(self, space: int, lying: tuple[int, ...], throws: int, has_bonus: bool) -> bool:
        if space == AT_BONUS_THROW and not has_bonus:
            return self._can_reach(lying, throws, True)
        more = changed(lying, space, 1) if 0 <= space < BOWLS else lying
        return self._can_reach(more, throws - 1, has_bonus)


def _lacks(context: Context) -> set[Lack]:
    """What the hero would have to buy, for each way to win."""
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
        tuple((context.index[card], count) for card, count in lack.items())
        for lack in lacks
        if all(count <= position.market.get(card, 0) for card, count in lack.items())
    }
