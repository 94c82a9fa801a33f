"""A position as variables, and back again."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from enum import IntEnum
from functools import partial
from typing import NamedTuple

from rules.hibachi.components import BOWLS, CHIP_VALUES, Chip, Recipe
from rules.hibachi.model import Options, Phase, Position, Progress, Stage
from rules.hibachi.steps import Reserve, Show, Step, Throw
from solver.hibachi.smt import setup
from solver.hibachi.smt.cards import Cards, count_each, counted
from solver.hibachi.smt.chilies import Chilies
from solver.hibachi.smt.chips import FIRST_ACTION, UNTHROWN, Slot, Slots
from solver.hibachi.smt.play import deck_order
from solver.hibachi.smt.recipes import ON_MENU, SERVED, UNSEEN, RecipeCard
from solver.hibachi.smt.seats import Who, of, seated
from solver.smt.terms import Num, Term, num, number


class At(IntEnum):
    """Which transition comes next. The four rewards are in the order of their spaces."""

    THROW = 0
    ACTION = 1  # reveal the first action space, from `space` on, that has chips
    BONUS_THROW = 2
    KEEP = 3
    RESERVE = 4
    HEAD_CHEF = 5
    OPEN = 6
    PRICE = 7  # reveal the bowl `space`
    SALE = 8  # of the first holder from `player` on
    OFFER = 9
    COOK = 10
    SHOW = 11
    DEAL = 12


REWARDS = (At.BONUS_THROW, At.KEEP, At.RESERVE, At.HEAD_CHEF)
_PHASES = {
    Phase.THROWING: (At.THROW,),
    Phase.ACTIONS: (At.ACTION, *REWARDS),
    Phase.BOWLS: (At.OPEN, At.PRICE, At.SALE, At.OFFER),
    Phase.COOKING: (At.COOK,),
    Phase.RESET: (At.SHOW, At.DEAL),
}
_OTHER = {
    "bonus_chip": "returned",
    "sale_price": "falling",
    "rotation": "round-start",
    "chili_per": "player",
}
_STAGES = {Stage.SALE: At.SALE, Stage.PURCHASE: At.OFFER, Stage.DEAL: At.DEAL}


class OptionFlags(NamedTuple):
    """For each option, 0 for its default and 1 for its other value."""

    bonus_chip: Num
    sale_price: Num
    rotation: Num
    chili_per: Num


class State(NamedTuple):
    """A position as numbers. Money and chips are in yen, and a yes or no is 1 or 0."""

    at: Num
    space: Num
    player: Num
    price: Num  # as revealed
    won_with: tuple[Num, ...]  # how many chips of each value the action's winner had there
    used_menu: Num
    head_chef: Num
    began_by: Num
    slots: Slots
    money: tuple[Num, ...]
    hands: tuple[Cards, ...]
    chilies: tuple[Num, ...]  # constant zeros in the prototype
    market: Cards
    discards: Cards
    deck: Cards
    order: Num  # see `deck_order`; it means nothing once the deck is shuffled
    shuffled: Num
    cooked: tuple[Num, ...]
    recipe_cards: tuple[RecipeCard, ...]
    options: OptionFlags

    @property
    def chef(self) -> Who:
        return seated(self.head_chef, len(self.money))

    @property
    def actor(self) -> Who:
        return seated(self.player, len(self.money))


def numbers(part: object) -> Iterator[Num]:
    """Every number of a state, in a fixed order."""
    if isinstance(part, Num):
        yield part
    elif isinstance(part, tuple):
        for each in part:
            yield from numbers(each)


class Variables:
    """A `state` of variables, with room for a position and all that its play can lead to.

    `values` pins them to that position. `recipes` names each of `state.recipe_cards`.
    """

    def __init__(
        self, position: Position, play: Sequence[Step], most_money: int, most_cards: int
    ) -> None:
        self.position = position
        self.spaces = setup.places(position)
        self.values: dict[Term, int] = {}
        self.most_money, self.most_cards = most_money, most_cards
        placed = list(_recipe_cards(position, play))
        self.recipes = [recipe for recipe, _ in placed]
        self.state = self._state(play, placed)

    @property
    def shape(self) -> object:
        """All that a transition's terms depend on, so that equal shapes can share circuits."""
        owners = [slot.owner for slot in self.state.slots]
        highs = [variable.high for variable in numbers(self.state)]
        position = self.position
        return owners, highs, self.recipes, position.recipe_deck is None, position.components

    def chilies_of(self, state: State, who: Who) -> Chilies:
        return Chilies(of(who, state.chilies), self.position.components.chilies_per_card)

    def _variable(self, value: int, high: int = 1) -> Num:
        variable = number(max(1, high, value))
        self.values[variable] = int(value)
        return variable

    def _cards(self, cards: Iterable[str]) -> Cards:
        counts = count_each(cards, self.position.components.ingredients)
        return tuple(self._variable(count, self.most_cards) for count in counts)

    def _state(self, play: Sequence[Step], placed: list[tuple[Recipe, int]]) -> State:
        position, variable = self.position, self._variable
        players, components, options = position.players, position.components, position.options
        progress, last = position.progress or Progress(Stage.COOK), len(players) - 1
        space = self.spaces.index(progress.space) if progress.space else FIRST_ACTION
        slots, retail = self._slots(play), setup.has_chilies(position)
        order = () if position.shuffled else position.deck
        return State(
            at=variable(_next_up(position, space), max(At)),
            space=variable(space, UNTHROWN),
            player=variable(players.index(progress.player or position.head_chef), last),
            price=variable(progress.price, len(slots) * CHIP_VALUES[-1]),
            won_with=tuple(variable(progress.chips.count(v), len(slots)) for v in CHIP_VALUES),
            used_menu=variable(progress.used_menu),
            head_chef=variable(players.index(position.head_chef), last),
            began_by=variable(players.index(position.round_began_by or position.head_chef), last),
            slots=slots,
            money=tuple(variable(position.money[name], self.most_money) for name in players),
            hands=tuple(self._cards(position.hands[name]) for name in players),
            chilies=tuple(
                variable(position.chilies[name], components.chilies) if retail else num(0)
                for name in players
            ),
            market=self._cards(n for n, count in position.market.items() for _ in range(count)),
            discards=self._cards(position.discards),
            deck=self._cards(setup.deck(position)),
            order=variable(*deck_order.packed([components.ingredients.index(n) for n in order])),
            shuffled=variable(position.shuffled),
            cooked=tuple(variable(position.cooked[name], 3) for name in players),
            recipe_cards=tuple(
                RecipeCard(counted(recipe, components.ingredients), variable(place, SERVED))
                for recipe, place in placed
            ),
            options=OptionFlags(
                *(variable(getattr(options, name) == other) for name, other in _OTHER.items())
            ),
        )

    def _slots(self, play: Sequence[Step]) -> Slots:
        """A slot for each chip listed, and enough for the throws to come."""
        slots = []
        for seat, name in enumerate(self.position.players):
            lying = [
                (chip.value or 0, place)
                for place, space in enumerate(self.spaces)
                for chip in self.position.chips.get(space, ())
                if chip.owner == name
            ]
            throws = sum(isinstance(step, Throw) and step.player == name for step in play)
            spare = min(throws + 1, len(CHIP_VALUES) - len(lying))
            slots += [
                Slot(seat, self._variable(value, CHIP_VALUES[-1]), self._variable(place, UNTHROWN))
                for value, place in lying + [(0, UNTHROWN)] * spare
            ]
        return tuple(slots)

    def card_names(self, cards: Cards, values: Mapping[Term, int]) -> tuple[str, ...]:
        counts = zip(self.position.components.ingredients, cards, strict=True)
        return tuple(name for name, count in counts for _ in range(values[count]))

    def read(self, values: Mapping[Term, int]) -> Position:
        """The position for which the variables have these values."""
        state, players = self.state, self.position.players
        names, spaces = self.position.components.ingredients, self.spaces
        listed = partial(self.card_names, values=values)

        def recipes(place: int) -> tuple[Recipe, ...]:
            cards = zip(self.recipes, state.recipe_cards, strict=True)
            return tuple(recipe for recipe, card in cards if values[card.place] == place)

        at, shuffled = At(values[state.at]), bool(values[state.shuffled])
        options = state.options._asdict().items()
        ordered = tuple(names[kind] for kind in deck_order.unpacked(values[state.order]))
        return replace(
            self.position,
            phase=next(phase for phase, stages in _PHASES.items() if at in stages),
            progress=self._progress(at, values),
            head_chef=players[values[state.head_chef]],
            round_began_by=players[values[state.began_by]],
            money={name: values[yen] for name, yen in zip(players, state.money, strict=True)},
            hands=dict(zip(players, map(listed, state.hands), strict=True)),
            chilies={
                name: values.get(it, 0) for name, it in zip(players, state.chilies, strict=True)
            },
            cooked={name: values[each] for name, each in zip(players, state.cooked, strict=True)},
            reserved={name: recipes(seat) for seat, name in enumerate(players)},
            menu=recipes(ON_MENU),
            market={name: values[each] for name, each in zip(names, state.market, strict=True)},
            chips={
                space: tuple(
                    Chip(players[slot.owner], values[slot.value] or None)
                    for slot in state.slots
                    if values[slot.place] == place
                )
                for place, space in enumerate(spaces)
            },
            deck=listed(state.deck) if shuffled else ordered,
            shuffled=shuffled,
            discards=listed(state.discards),
            recipe_deck=None if self.position.recipe_deck is None else recipes(UNSEEN),
            served=recipes(SERVED),
            options=Options(**{name: _OTHER[name] for name, other in options if values[other]}),
        )

    def _progress(self, at: At, values: Mapping[Term, int]) -> Progress | None:
        state = self.state
        if at in (At.THROW, At.OPEN, At.SHOW, At.DEAL):
            return Progress(Stage.DEAL) if at is At.DEAL else None
        player = self.position.players[values[state.player]]
        if at is At.COOK:
            return Progress(Stage.COOK, player=player, used_menu=bool(values[state.used_menu]))
        if at is At.ACTION and all(values[it.place] != values[state.space] for it in state.slots):
            return None
        space = self.spaces[values[state.space]]
        if at in REWARDS:
            won = zip(CHIP_VALUES, state.won_with, strict=True)
            chips = [value for value, copies in won for _ in range(values[copies])]
            return Progress(Stage.REWARD, space, player, tuple(reversed(chips)))
        if at is At.SALE:
            return Progress(Stage.SALE, space, player, price=values[state.price])
        return Progress(Stage.PURCHASE if at is At.OFFER else Stage.REVEAL, space)


def _next_up(position: Position, space: int) -> At:
    stage = position.progress.stage if position.progress else None
    if stage is Stage.REWARD:
        return REWARDS[space - FIRST_ACTION]
    if stage is Stage.REVEAL and space < BOWLS:
        return At.PRICE
    return _STAGES[stage] if stage in _STAGES else _PHASES[position.phase][0]


def _recipe_cards(position: Position, play: Sequence[Step]) -> Iterator[tuple[Recipe, int]]:
    """Each recipe card and its place. With no listed deck, the unseen are those in the play."""
    yield from ((recipe, ON_MENU) for recipe in position.menu)
    for seat, name in enumerate(position.players):
        yield from ((recipe, seat) for recipe in position.reserved[name])
    yield from ((recipe, SERVED) for recipe in position.served)
    named = dict.fromkeys(step.recipe for step in play if isinstance(step, Reserve | Show))
    to_come = named if position.recipe_deck is None else position.recipe_deck
    yield from ((recipe, UNSEEN) for recipe in to_come)
