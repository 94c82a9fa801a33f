"""A quick test, during the throws, that the hero can no longer get the cards for any win.

Each card that the hero lacks must be bought, which takes a chip of theirs in its bowl, or be the
one card kept from a draw. Money and rivals are left out, so the test can only err towards hope.
The opponent is held to one choice of recipe, which can only help the hero, and fills the draw with
useless cards if the deck has enough of them.
"""

from collections import Counter

from rules.hibachi.components import BOWLS, CHIP_VALUES
from solver.hibachi.search import cells
from solver.hibachi.search.goals import winning_meals
from solver.hibachi.search.setting import Setting
from solver.hibachi.search.state import AT_BONUS_THROW, State

Lack = tuple[tuple[int, int], ...]  # each bowl, and how many of its cards must be bought


class Hope:
    def __init__(self, setting: Setting) -> None:
        self._hero = hero = setting.hero
        throwers = setting.throwers
        # By turn. The last is the turn of the bonus throw.
        self.throws_left = [throwers[turn:].count(hero) for turn in range(len(throwers) + 1)]
        self._lacks = _lacks(setting)
        self._heros = sum(cells.KNOWN << cells.place(i, hero) for i in range(AT_BONUS_THROW + 1))
        self._knocked_in = 0
        for push in setting.pushes:
            self._knocked_in |= push.target & self._heros
        self._gone: dict[tuple[int, int], bool] = {}

    def is_gone(self, state: State) -> bool:
        chips = state.board & self._heros | self._knocked_in
        if state.space == AT_BONUS_THROW:
            throws = int(state.seat == self._hero)
        else:
            # A chip that is yet to be thrown there can only win back its own throw.
            throws = self.throws_left[state.turn] + bool(cells.cell_at(chips, AT_BONUS_THROW))
        if (chips, throws) not in self._gone:
            lying = [cells.cell_at(chips, bowl).bit_count() for bowl in range(BOWLS)]
            needs = (sum(max(0, n - lying[bowl]) for bowl, n in lack) for lack in self._lacks)
            self._gone[chips, throws] = all(need > throws for need in needs)
        return self._gone[chips, throws]


def _lacks(setting: Setting) -> set[Lack]:
    """What the hero would have to buy, for each way to win."""
    position, hero = setting.position, setting.hero
    hand = Counter(position.hands[setting.players[hero]])
    worst = next((recipe for recipe in setting.recipes if not setting.in_reach(hero, recipe)), None)
    if worst is None and setting.recipes:
        worst = min(setting.recipes, key=lambda recipe: sum(card in hand for card in recipe))
    meals = winning_meals(setting, hero, (worst,) if worst else ())
    lacks = [Counter(goal.cards) - hand for goal in meals]
    useful = {card for lack in lacks for card in lack}
    if sum(card not in useful for card in position.deck) < len(CHIP_VALUES):
        lacks += [lack - Counter([card]) for lack in lacks for card in lack]
    return {
        tuple((setting.index[card], count) for card, count in lack.items())
        for lack in lacks
        if all(count <= position.market.get(card, 0) for card, count in lack.items())
    }
