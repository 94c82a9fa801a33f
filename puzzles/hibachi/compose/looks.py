"""What a reader can see of an aim without playing it out."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property

from puzzles.hibachi.grade.difficulty import cards_in_chilies, last_cards
from puzzles.hibachi.grade.skills import hero_of, spaces_named
from rules.hibachi.components import ACTIONS, BONUS_INGREDIENT, BONUS_THROW, HEAD_CHEF, MISS
from rules.hibachi.model import Position
from rules.hibachi.steps import Outcome


class Glance:
    """A position as it first strikes the hero."""

    def __init__(self, position: Position) -> None:
        self.position, self.hero = position, hero_of(position)
        self.wanted = last_cards(position, self.hero)

    @cached_property
    def on_menu(self) -> set[str]:
        return {card for recipe in self.position.menu for card in recipe}

    @cached_property
    def completing(self) -> set[str]:
        """The cards that would complete a recipe, if the hero's bids bought the others."""
        position, bowls = self.position, self.position.components.ingredients
        have = Counter([*position.hands[self.hero], *filter(self.own, bowls)])
        lacks = (Counter(it) - have for it in (*position.menu, *position.reserved[self.hero]))
        short = 1 + cards_in_chilies(position, self.hero)
        return {*self.wanted, *(card for lack in lacks if lack.total() == short for card in lack)}

    def own(self, space: str) -> list[int]:
        """The values of the hero's chips on a bowl or an action space."""
        chips = self.position.chips_on(space) * (space != MISS)
        return [chip.value or 0 for chip in chips if chip.owner == self.hero]

    def rivals(self, space: str) -> list[int]:
        """The values of the rivals' chips there, with 0 for one that is face down."""
        chips = self.position.chips_on(space) * (space != MISS)
        return [chip.value or 0 for chip in chips if chip.owner != self.hero]

    def stock(self, space: str) -> int:
        return self.position.market.get(space, 0)

    def is_on_sale(self, space: str) -> bool:
        """Whether the market has this card, and it is all that a recipe of the hero's lacks."""
        return space in self.wanted and self.stock(space) > 0

    def is_unpaid(self, space: str) -> bool:
        """Whether a rival shows more there than they have."""
        chips, money = self.position.chips_on(space) * (space != MISS), self.position.money
        return any(c.owner != self.hero and (c.value or 0) > money[c.owner] for c in chips)


# Each measures one outcome. An aim has the sum over its outcomes.
LOOKS: dict[str, Callable[[Glance, Outcome], int]] = {
    "landings on wanted ingredients": lambda seen, it: it.landing in seen.wanted,
    "landings on wanted cards in the market": lambda seen, it: seen.is_on_sale(it.landing),
    "landings that would complete your bids": lambda seen, it: it.landing in seen.completing,
    "landings on ingredients of the menu": lambda seen, it: it.landing in seen.on_menu,
    "landings on what the menu lacks": lambda seen, it: (
        it.landing in seen.wanted and it.landing in seen.on_menu
    ),
    "landings on spaces with chips": lambda seen, it: bool(
        seen.own(it.landing) or seen.rivals(it.landing)
    ),
    "landings on your own chips": lambda seen, it: bool(seen.own(it.landing)),
    "landings on face-down chips": lambda seen, it: 0 in seen.rivals(it.landing),
    "rivals' chips at its landings": lambda seen, it: len(seen.rivals(it.landing)),
    "yen bid at its landings": lambda seen, it: sum(seen.rivals(it.landing)),
    "landings under a bid of 500 or more": lambda seen, it: any(
        value >= 500 for value in seen.rivals(it.landing)
    ),
    "wanted cards named": lambda seen, it: len({*spaces_named([it])} & {*seen.wanted}),
    "landings where a rival cannot pay": lambda seen, it: seen.is_unpaid(it.landing),
    "market cards at its landings": lambda seen, it: seen.stock(it.landing),
    "landings on cards that you hold": lambda seen, it: (
        it.landing in seen.position.hands[seen.hero]
    ),
    "knocks": lambda seen, it: len(it.knocks),
    "misses": lambda seen, it: it.landing == MISS,
    "action spaces": lambda seen, it: it.landing in ACTIONS,
    "landings on head chef": lambda seen, it: it.landing == HEAD_CHEF,
    "landings on a bonus": lambda seen, it: it.landing in (BONUS_THROW, BONUS_INGREDIENT),
}


def shape_of(aim: Sequence[Outcome]) -> tuple[int, int, int]:
    """An aim's numbers of outcomes, knocks and action spaces."""
    return len(aim), sum(len(it.knocks) for it in aim), sum(it.landing in ACTIONS for it in aim)


def shared_landings(aims: Sequence[Sequence[Outcome]]) -> list[int]:
    """For each aim, how often its landings come up in the others."""
    landings = [{outcome.landing for outcome in aim} for aim in aims]
    return [sum(len(mine & theirs) for theirs in landings) - len(mine) for mine in landings]
