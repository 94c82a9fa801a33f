"""What stays the same for the rest of a round, and the state in which the search starts."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property, reduce
from itertools import combinations
from operator import or_
from typing import NamedTuple

from rules.errors import BadInput
from rules.hibachi.components import (
    ACTIONS,
    CHIP_VALUES,
    OUT,
    RECIPE_CARDS,
    RECIPES_TO_WIN,
    THROWS,
    Chip,
    Recipe,
)
from rules.hibachi.model import Phase, Position, Stage
from rules.hibachi.steps import Outcome
from solver.hibachi.policy import Meal
from solver.hibachi.search import chip_bits
from solver.hibachi.search.chilies import Chilies
from solver.hibachi.search.reveals import Bonus
from solver.hibachi.search.state import (
    AT_BONUS_INGREDIENT,
    AT_BONUS_THROW,
    AT_HEAD_CHEF,
    AT_MISS,
    AT_RESERVE,
    NO_HANDICAP,
    NOBODY,
    At,
    Handicap,
    State,
)


class Draw(NamedTuple):
    """All the cards of `sure`, and any `more` of the `pool`."""

    sure: tuple[str, ...]
    pool: tuple[str, ...]
    more: int


class KnockBits(NamedTuple):
    """A knock on a board: if it has any bit of `needs`, take off `source` and add `target`."""

    needs: int
    source: int
    target: int


class OutcomeBits(NamedTuple):
    """An outcome, as the index of its landing and the bits of its knocks."""

    landing: int
    knocks: tuple[KnockBits, ...]


class Context:
    """A position in the search's terms: players are seats, and spaces are indices."""

    def __init__(self, position: Position, handicap: Handicap = NO_HANDICAP) -> None:
        self.position = position
        self.handicap = handicap
        self.players = players = position.players
        self.seats = seats = range(len(players))
        self.spaces = position.components.spaces
        self.ingredients = position.components.ingredients
        self.index = {space: index for index, space in enumerate(self.spaces)}
        self.orders = [(*seats[chef:], *seats[:chef]) for chef in seats]  # by head chef
        self.falling = position.options.sale_price == "falling"
        self.returning = position.options.bonus_chip == "returned"
        self.to_cook = [RECIPES_TO_WIN - position.cooked[player] for player in players]
        owners = [chip.owner for chips in position.chips.values() for chip in chips]
        self.listed = [owners.count(player) for player in players]  # chips thrown so far
        self.throwers = self._throwers()
        self.hero = self._hero()
        self.chilies = Chilies(position, self.hero if handicap.no_chilies else None)
        self.bits_of = cache(self._outcome_bits)

    def _throwers(self) -> tuple[int, ...]:
        """The seat of each throw that is left, in order."""
        if self.position.phase is not Phase.THROWING:
            return ()
        order = self.orders[self.players.index(self.position.head_chef)]
        laps = range(THROWS[len(order)])
        return tuple(seat for lap in laps for seat in order if self.listed[seat] <= lap)

    def _hero(self) -> int:
        """The seat of the hero, who by default is whoever is about to throw."""
        hero = self.position.hero
        seat = self.thrower if hero is None else self.players.index(hero)
        if seat == NOBODY:
            raise BadInput("nobody is about to throw, so there is no throw to find")
        chip = Chip(self.players[seat], None)
        if any(chip in chips for chips in self.position.chips.values()):
            raise BadInput(f"the hero knows their own chips; give the value of `{chip}`")
        return seat

    @cached_property
    def thrower(self) -> int:
        """The seat that is about to make an ordinary throw or the bonus throw, if any is."""
        position, progress = self.position, self.position.progress
        if self.throwers or position.phase not in (Phase.THROWING, Phase.ACTIONS):
            return next(iter(self.throwers), NOBODY)
        if progress and progress.space != ACTIONS[0]:
            return NOBODY
        if progress and progress.stage is Stage.REWARD:
            return self.players.index(progress.player)
        cell = chip_bits.cell_at(self.board, AT_BONUS_THROW)
        if not cell or cell & chip_bits.ANY_FACE_DOWN:
            return NOBODY
        return chip_bits.offers(cell, self.orders[self.players.index(position.head_chef)])[0][0]

    def has_unthrown(self, seat: int) -> bool:
        """Whether a chip is left over for the bonus throw."""
        return self.listed[seat] + self.throwers.count(seat) < len(CHIP_VALUES)

    def bonus_at(self, state: State, space: int) -> Bonus | None:
        if state.bonus_chip is None or state.bonus_chip[1] != space:
            return None
        seat = state.bonus_chip[0]
        return Bonus(seat, state.returnable, self.has_unthrown(seat))

    @cached_property
    def aims(self) -> dict[str, tuple[Outcome, ...]]:
        return {name: aim.outcomes for name, aim in self.position.aims_in_force.items()}

    @cached_property
    def rival_outcomes(self) -> tuple[Outcome, ...]:
        return self.position.rival_outcomes_in_force

    @cached_property
    def knocks(self) -> frozenset[KnockBits]:
        """Every knock that a throw can make."""
        aims = (outcome for aim in self.position.aims.values() for outcome in aim.outcomes)
        outcomes = (*aims, *self.position.rival_outcomes)
        return frozenset(knock for outcome in outcomes for knock in self.bits_of(outcome).knocks)

    @cached_property
    def knockable(self) -> int:
        """The bits of the board that some knock can take a chip from."""
        return reduce(or_, (knock.needs for knock in self.knocks), 0)

    @cached_property
    def most_wilds(self) -> tuple[int, ...]:
        """By seat, a bound on the cards that their chilies can stand for in this round."""
        chilies, most = self.chilies, []
        knocked_in = reduce(or_, (chip_bits.cell_at(k.target, AT_MISS) for k in self.knocks), 0)
        for seat, misses in enumerate(chilies.misses(self.board)):
            to_come = self.throwers.count(seat) + 1  # and a bonus throw
            if chip_bits.share_of(knocked_in, seat):
                to_come += len(CHIP_VALUES)
            earned = min(misses + to_come, chilies.most_earned)
            most.append(chilies.as_wilds(seat, chilies.held[seat] + earned))
        return tuple(most)

    def _outcome_bits(self, outcome: Outcome) -> OutcomeBits:
        knocks = tuple(
            KnockBits(
                self._bits(knock.chip, knock.source, chip_bits.SHARE - chip_bits.KNOWN),
                self._bits(knock.chip, knock.source),
                self._bits(knock.chip, knock.target),
            )
            for knock in outcome.knocks
            if knock.source != OUT
        )
        return OutcomeBits(self.index[outcome.landing], knocks)

    def _bits(self, chip: Chip, space: str, if_face_down: int = chip_bits.FACE_DOWN) -> int:
        share = if_face_down if chip.value is None else chip_bits.BIT[chip.value]
        return share << chip_bits.place(self.index[space], self.players.index(chip.owner))

    def draw(self, wanted: int) -> Draw:
        deck, discards = tuple(sorted(self.position.deck)), self.position.discards
        if wanted <= len(deck):
            return Draw((), deck, wanted)
        return Draw(deck, discards, min(wanted - len(deck), len(discards)))

    def drawable(self, wanted: int) -> frozenset[str]:
        """The ingredients that a draw of so many cards can bring."""
        position = self.position
        return frozenset(position.deck + (position.discards if wanted > len(position.deck) else ()))

    @cached_property
    def recipes(self) -> tuple[Recipe, ...]:
        """The recipes that can be reserved in this round."""
        position = self.position
        if position.recipe_deck is not None:
            return tuple(sorted(set(position.recipe_deck)))
        seen = set(position.menu).union(position.served, *position.reserved.values())
        every = combinations(sorted(self.ingredients), RECIPE_CARDS)
        return tuple(recipe for recipe in every if recipe not in seen)

    def meals(self, seat: int, fresh: Sequence[Recipe], menu: Iterable[Recipe]) -> Iterator[Meal]:
        """Each meal, up to a third recipe, whose recipes are open to a seat and `in_reach`."""
        position, player = self.position, self.players[seat]
        copies = Counter(position.reserved[player]).items()
        reserved = [recipe for recipe, count in copies for _ in range(min(count, RECIPES_TO_WIN))]
        if seat == self.hero and self.handicap.no_reserved:
            reserved, fresh = [], ()
        if position.progress and position.progress.used_menu and position.progress.player == player:
            menu = ()
        within_reach = [
            [recipe for recipe in recipes if self.in_reach(seat, recipe)]
            for recipes in (dict.fromkeys(menu), fresh, reserved)
        ]
        for from_menu in (None, *within_reach[0]):
            for new in (None, *within_reach[1]):
                room = self.to_cook[seat] - bool(from_menu) - bool(new)
                for size in range(room + 1):
                    for own in dict.fromkeys(combinations(within_reach[2], size)):
                        yield Meal(from_menu, own, new)

    def in_reach(self, seat: int, cards: Sequence[str], wilds: int | None = None) -> bool:
        """Whether a seat's hand, the whole market, one card drawn and `wilds` could supply these.

        By default they have `most_wilds`. A meal that fails then is left out of `moves` too.
        """
        hand, market = self.position.hands[self.players[seat]], self.position.market
        wilds = self.most_wilds[seat] if wilds is None else wilds
        short = (cards.count(card) - hand.count(card) - market.get(card, 0) for card in set(cards))
        return sum(count for count in short if count > 0) <= 1 + wilds

    @cached_property
    def board(self) -> int:
        """The position's own chips."""
        lying = self.position.chips.items()
        return sum(self._bits(chip, space) for space, chips in lying for chip in chips)

    @cached_property
    def start(self) -> State:
        position, players = self.position, self.players
        unseen = sum(chip_bits.KNOWN << chip_bits.place(0, seat) for seat in self.seats)
        for chips in position.chips.values():
            for chip in chips:
                unseen &= ~(self._bits(chip, self.spaces[0]) if chip.value else 0)
        chef, money = players.index(position.head_chef), tuple(position.money.values())
        hands = list(position.hands.values())
        held = tuple(tuple(hand.count(card) for hand in hands) for card in self.ingredients)
        stock = tuple(position.market.get(card, 0) for card in self.ingredients)
        return self._resumed(State(At.TURN, self.board, unseen, chef, money, held, stock))

    def _resumed(self, state: State) -> State:
        """The state at the position's own phase and progress."""
        phase, progress = self.position.phase, self.position.progress
        if min(self.to_cook) <= 0 or phase is Phase.RESET:
            return state._replace(at=At.WON if self.to_cook[self.hero] <= 0 else At.LOST)
        seat = self.players.index(progress.player) if progress and progress.player else NOBODY
        if phase is Phase.COOKING:
            order, seat = self.orders[state.chef], seat if progress else state.chef
            is_past = order.index(seat) > order.index(self.hero)
            return state._replace(at=At.LOST if is_past else At.COOK, seat=seat)
        if progress is None:
            return state._replace(at=At.OPEN if phase is Phase.BOWLS else At.TURN)
        state = state._replace(seat=seat, space=self.index[progress.space], price=progress.price)
        if progress.stage is Stage.REWARD:
            return self.rewarded(state, seat, sum(chip_bits.BIT[value] for value in progress.chips))
        stages = {Stage.REVEAL: At.REVEAL, Stage.SALE: At.SELL, Stage.PURCHASE: At.BUY}
        return state._replace(at=stages[progress.stage])

    def rewarded(self, state: State, seat: int, values: int) -> State:
        """The state after a seat wins the current action space with this set of values."""
        space, is_hero = state.space, seat == self.hero
        if space == AT_BONUS_THROW:
            returnable = values if self.returning else 0
            at = At.CHIP if is_hero else At.THROW
            return state._replace(at=at, seat=seat, returnable=returnable)
        if space == AT_BONUS_INGREDIENT and self.drawable(wanted := values.bit_length()):
            if is_hero:
                return state._replace(at=At.DRAW, seat=seat, draw=wanted)
            return next_action(state._replace(secret_card=seat, draw=wanted))
        if space == AT_RESERVE and self.position.recipe_deck != ():
            if is_hero:
                return state._replace(at=At.RECIPE, seat=seat)
            return next_action(state._replace(secret_recipe=seat))
        return next_action(state._replace(chef=seat) if space == AT_HEAD_CHEF else state)


def next_action(state: State) -> State:
    """The state at the next action space, or at the bowls after the last."""
    if state.space + 1 < AT_BONUS_THROW + len(ACTIONS):
        return state._replace(at=At.REVEAL, space=state.space + 1)
    return state._replace(at=At.OPEN)


def cards_of(meal: Meal) -> tuple[str, ...]:
    return sum(meal.reserved, (meal.menu or ()) + (meal.fresh or ()))


def size_of(meal: Meal) -> int:
    return len(meal.reserved) + bool(meal.menu) + bool(meal.fresh)
