"""A position under construction: the last throws of a round, built up piece by piece."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import TypeVar

from puzzles.hibachi.grade.skills import Skill
from puzzles.puzzle import Difficulty
from rules.hibachi.box import HibachiBox
from rules.hibachi.components import (
    CHIP_VALUES,
    HEAD_CHEF,
    MISS,
    OUT,
    RECIPES_TO_WIN,
    THROWS,
    Chip,
    Components,
    Recipe,
)
from rules.hibachi.engine.arithmetic import clockwise_from
from rules.hibachi.engine.hole import lie_together
from rules.hibachi.steps import Outcome
from rules.hibachi.table import Table

T = TypeVar("T")

STEP = 100  # from one chip's value to the next
DEEP_GRADES = (Difficulty.HARD, Difficulty.EXPERT)
_MOST_RESERVED = 2


class Unfit(Exception):
    """The pieces chosen so far leave no room for the next one."""

    def __init__(self, cause: str = "the draft's pieces do not fit together") -> None:
        super().__init__(cause)


@dataclass
class Draft:
    """The pieces so far. Every chip has its value here; `shaping` turns some face down."""

    random: Random
    box: HibachiBox
    players: tuple[str, ...]
    hero: str
    later: int  # how many rivals throw after the hero
    chip: int  # the answer
    in_hand: tuple[int, ...]  # the hero's unthrown chips
    purses: tuple[int, ...] = ()  # the sums that the hero may have, if they are fixed beforehand
    chips: list[tuple[str, Chip]] = field(default_factory=list)
    face_down: list[tuple[str, Chip]] = field(default_factory=list)  # those of `chips` that must be
    money: dict[str, int] = field(default_factory=dict)
    hands: dict[str, Counter[str]] = field(default_factory=dict)
    cooked: dict[str, int] = field(default_factory=dict)
    reserved: list[Recipe] = field(default_factory=list)  # the hero's
    menu: list[Recipe] = field(default_factory=list)
    market: Counter[str] = field(default_factory=Counter)
    corner: tuple[str, ...] = ()  # four bowls kept for the cards that the hero lacks, if any are
    near: list[str] = field(default_factory=list)  # the spaces that the winning aim names
    busy: set[str] = field(default_factory=set)  # the spaces that have a part to play
    lacking: list[str] = field(default_factory=list)  # cards that the hero must not hold
    standing: dict[str, int] = field(default_factory=dict)  # the hero's bids, by bowl
    other_aims: list[tuple[Outcome, ...]] = field(default_factory=list)  # for a bonus throw
    is_deep: bool = False  # meant for one of the `DEEP_GRADES`
    tricky: bool = False  # whether to add difficulties beyond those of the routes
    skills: set[Skill] = field(default_factory=set)  # that the routes should call for
    is_capped: bool = False  # a second payment leaves too little for a chip above the answer
    has_floor: bool = False  # a rival's bid is too high for the chip below the answer
    takes_chef: bool = False
    reserves: float = 0.05  # how often a recipe is reserved although the menu has room
    chilies: dict[str, int] = field(default_factory=dict)
    to_earn: int = 0  # the chilies that the hero's misses have to bring
    takes_last_chili: bool = False
    has_gaps: bool = False  # each recipe of the hero's lacks a further card, for chilies to replace
    gaps: list[str] = field(default_factory=list)  # those cards

    def __post_init__(self) -> None:
        self.hands = {player: Counter() for player in self.players}
        self.cooked[self.hero] = RECIPES_TO_WIN - 1

    @property
    def bowls(self) -> tuple[str, ...]:
        return self.components.ingredients

    @property
    def components(self) -> Components:
        return self.box.components

    @property
    def table(self) -> Table:
        return self.box.table

    @property
    def chip_below(self) -> int:
        """The hero's next chip down from the answer, or 0."""
        return max((value for value in self.in_hand if value < self.chip), default=0)

    @property
    def draws(self) -> bool:
        """Whether the deck must be so thin that the answer draws a wanted card."""
        return Skill.DRAW in self.skills

    @property
    def needs_cap(self) -> bool:
        """Whether the hero could as well pay for a chip above the answer."""
        can_pay = (self.chip < value <= min(self.purses, default=0) for value in self.in_hand)
        return any(can_pay) and not self.is_capped

    @cached_property
    def order(self) -> tuple[str, ...]:
        """The order of throwing."""
        first = (self.players.index(self.hero) + self.later + 1) % len(self.players)
        return clockwise_from(self.players[first], self.players)

    @property
    def wasted(self) -> str:
        """Where a chip does nothing at all."""
        return OUT if self.components.chilies else MISS

    def astray(self, player: str) -> str:
        """Where a chip with no part to play ends. Only a plan gives the hero a chili."""
        if self.wasted == MISS:
            return self.random.choice((MISS, MISS, MISS, OUT))
        return OUT if player == self.hero else self.random.choice((OUT, OUT, MISS))

    def chance(self, share: float) -> bool:
        return self.random.random() < share

    def any_of(self, options: Iterable[T]) -> T:
        """One of these at random. Raises `Unfit` if there is none."""
        found = list(options)
        if not found:
            raise Unfit
        return self.random.choice(found)

    def wins_ties_with(self, rival: str) -> bool:
        return self.takes_chef or self.order.index(self.hero) < self.order.index(rival)

    def unplaced(self, player: str) -> int:
        """How many of the chips that a player has thrown are not yet on the table."""
        to_come = self.order.index(player) >= self.order.index(self.hero)
        return THROWS[len(self.players)] - to_come - sum(c.owner == player for _, c in self.chips)

    def free_values(self, player: str) -> list[int]:
        used = {chip.value for _, chip in self.chips if chip.owner == player}
        used.update(self.in_hand if player == self.hero else ())
        return [value for value in CHIP_VALUES if value not in used]

    def rival(self, such_that: Callable[[str], bool] = bool) -> str:
        """A rival who has a chip still to be placed."""
        rivals = (name for name in self.players if name != self.hero and such_that(name))
        return self.any_of(name for name in rivals if self.unplaced(name) > 0)

    def poor_rival(self) -> str:
        """A rival whose money is not yet fixed, so that a route can leave them short."""
        return self.rival(lambda name: name not in self.money)

    def earlier_rival(self) -> str:
        """A rival who beats the hero in a tie, and cooks before them."""
        return self.rival(lambda name: not self.wins_ties_with(name))

    def put(self, player: str, space: str, values: Iterable[int] = CHIP_VALUES) -> int:
        """Place the player's chip of any of these values, and return its value."""
        free = self.free_values(player) if self.unplaced(player) else []
        value = self.any_of(value for value in values if value in free)
        self.chips.append((space, Chip(player, value)))
        return value

    def total(self, player: str, space: str) -> int:
        return sum(c.value or 0 for at, c in self.chips if at == space and c.owner == player)

    def claim(self, spaces: Sequence[str]) -> str:
        """A new space for the winning aim, beside those that it has."""
        space = self.any_of(
            space
            for space in spaces
            if space not in self.busy and lie_together(self.table, [space, *self.near])
        )
        self.near.append(space)
        self.busy.add(space)
        return space

    def claim_lacking(self) -> str:
        """A bowl for the winning aim, whose card the hero does not hold."""
        return self.claim([it for it in self.corner or self.bowls if not self.hands[self.hero][it]])

    def claim_wanted(self) -> str:
        """A bowl for the winning aim, whose card is all that a new recipe of the hero's lacks."""
        self.want(bowl := self.claim_lacking())
        return bowl

    def elsewhere(self, held: bool = False) -> str:
        """A bowl with no part yet. Unless `held`, the hero has none of its card."""
        hand = self.hands[self.hero]
        free = (b for b in self.bowls if b not in self.busy and not (held and b in self.corner))
        bowl = self.any_of(b for b in free if held or not hand[b])
        self.busy.add(bowl)
        return bowl

    def wanted_elsewhere(self) -> str:
        """A bowl outside the winning aim, whose card is all that a new recipe lacks."""
        self.want(bowl := self.elsewhere())
        return bowl

    def wanted_beside(self, other: str) -> str:
        """The same, next to another bowl."""
        free = (b for b in self.bowls if b not in self.busy and not self.hands[self.hero][b])
        bowl = self.any_of(b for b in free if lie_together(self.table, (b, other)))
        self.busy.add(bowl)
        self.want(bowl)
        return bowl

    def recipe(self, containing: Sequence[str], without: Iterable[str]) -> Recipe:
        """A new recipe with all the cards of `containing`, and no other of `without`."""
        needed, taken = set(containing), (*self.menu, *self.reserved)
        barred = {*without, *self.corner} - needed
        return self.any_of(
            recipe
            for recipe in self.components.recipes
            if barred.isdisjoint(recipe) and needed.issubset(recipe) and recipe not in taken
        )

    @property
    def menu_has_room(self) -> bool:
        return len(self.menu) < self.components.menu_size(len(self.players))

    def want(self, *cards: str) -> None:
        """Give the hero a recipe that lacks these cards and any gap, and put them on the market."""
        recipe = self.recipe(cards, without=set(self.lacking) - set(self.gaps))
        rest = [card for card in recipe if card not in cards]
        gap = self._gap_among(rest) if self.has_gaps else None
        if self.menu_has_room and not self.chance(self.reserves):
            self.menu.append(recipe)
        elif len(self.reserved) < _MOST_RESERVED:
            self.reserved.append(recipe)
        else:
            raise Unfit
        self.lacking += cards
        self.hands[self.hero] |= Counter(card for card in rest if card != gap)
        self.market |= Counter(cards)
        if gap and gap not in self.gaps:
            self.gaps.append(gap)
            self.lacking.append(gap)
            self.busy.add(gap)
            self.market[gap] = self.random.randint(0, 1)

    def _gap_among(self, cards: Sequence[str]) -> str:
        """The one of a recipe's cards that chilies are to replace."""
        known = [card for card in cards if card in self.gaps]
        if len(known) > 1:
            raise Unfit
        hand = self.hands[self.hero]
        return self.any_of(known or (it for it in cards if not hand[it] and it not in self.busy))

    def stand(self, bowl: str, values: Iterable[int] = CHIP_VALUES) -> int:
        """Give the hero a bid that is already on the table."""
        self.standing[bowl] = self.put(self.hero, bowl, values)
        return self.standing[bowl]

    def payable(self, values: Iterable[int], with_chip: bool) -> list[int]:
        """The bids that the hero can pay for. With the answer's chip too, but no higher one."""
        self.is_capped |= with_chip
        if Skill.SALE in self.skills:
            return list(values)
        if not with_chip:
            return self.suiting(values, lambda bid, money: bid <= money)
        return self.suiting(values, lambda bid, money: self.is_highest_within(money - bid))

    def is_highest_within(self, money: int) -> bool:
        """Whether this money pays for the answer, and for no higher chip."""
        return max((value for value in self.in_hand if value <= money), default=0) == self.chip

    def points_higher(self, bid: int) -> bool:
        """Whether the lowest chip that beats this bid is one above the answer.

        If too many bids in view did, the answer would never be the chip that beats the top bid.
        """
        return self.chip <= bid < self.in_hand[-1]

    def suiting(self, values: Iterable[int], test: Callable[[int, int], bool]) -> list[int]:
        """The values that pass a test with some sum of the hero's; all, if no sums are set."""
        return [v for v in values if not self.purses or any(test(v, sum_) for sum_ in self.purses)]

    def be_chef(self) -> None:
        """See that the hero opens the bowls, wherever the throw lands."""
        if self.takes_chef:
            return
        if HEAD_CHEF in self.busy:
            raise Unfit
        self.busy.add(HEAD_CHEF)
        self.takes_chef = True
        free = self.free_values(self.hero)
        mine = self.put(self.hero, HEAD_CHEF, free[-1:] if self.later else free)
        if mine > CHIP_VALUES[0] and self.chance(0.3):
            self.put(self.rival(), HEAD_CHEF, below(mine))


def below(total: int) -> list[int]:
    return [value for value in CHIP_VALUES if value < total]


def above(total: int) -> list[int]:
    return [value for value in CHIP_VALUES if value > total]
