"""A Hibachi position. Data only: both engines and the search share it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from enum import StrEnum

from rules.box import Sources
from rules.hibachi.components import Chip, Components, Edition, Recipe, default_components
from rules.hibachi.steps import Aim, Outcome
from rules.hibachi.table import Table, default_table


class Phase(StrEnum):
    THROWING = "throwing"
    ACTIONS = "actions"
    BOWLS = "bowls"
    COOKING = "cooking"
    RESET = "reset"


class Stage(StrEnum):
    """How far a phase has gone. Each comment names the fields of `Progress` that the stage uses."""

    REVEAL = "reveal"  # `space`, an action space or the opened bowl, is about to be revealed
    REWARD = "reward"  # `player` has won the action `space`, with the now cleared `chips`
    SALE = "sale"  # `player` may sell at `price` in the bowl `space`
    PURCHASE = "purchase"  # the sales in the bowl `space` are over
    COOK = "cook"  # it is the cooking turn of `player`; `used_menu`
    DEAL = "deal"  # only the market's new cards are still to come


@dataclass(frozen=True)
class Progress:
    stage: Stage
    space: str = ""
    player: str = ""
    chips: tuple[int, ...] = ()  # highest first
    price: int = 0
    used_menu: bool = False


@dataclass(frozen=True)
class Options:
    """The readings that a file can choose."""

    bonus_chip: str = "unthrown"  # or "returned"
    sale_price: str = "fixed"  # or "falling"
    rotation: str = "holder"  # or "round-start"
    chili_per: str = field(default="chip", repr=False)  # or "player"; retail only


@dataclass(frozen=True)
class Position:
    """Everything in a file but its play.

    A position puts itself into one form when it is made, so that equal states compare equal:
    every player has an entry in `money`, `hands`, `chilies`, `cooked` and `reserved`; `market` and
    `chips` have no empty entries; and everything whose order does not matter is sorted.
    """

    players: tuple[str, ...]  # clockwise
    head_chef: str = ""  # default: the first player
    hero: str | None = None  # None: whoever throws next
    phase: Phase = Phase.THROWING
    progress: Progress | None = None
    round_began_by: str | None = None  # None while that player is still head chef
    money: Mapping[str, int] = field(default_factory=dict)
    hands: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    cooked: Mapping[str, int] = field(default_factory=dict)
    reserved: Mapping[str, tuple[Recipe, ...]] = field(default_factory=dict)
    menu: tuple[Recipe, ...] = ()
    market: Mapping[str, int] = field(default_factory=dict)
    chips: Mapping[str, tuple[Chip, ...]] = field(default_factory=dict)  # by space
    deck: tuple[str, ...] = ()  # always every card in it; top first unless `shuffled`
    shuffled: bool = False  # the deck's order is not known
    discards: tuple[str, ...] = ()
    recipe_deck: tuple[Recipe, ...] | None = None  # top first; None: any unseen recipe can come
    served: tuple[Recipe, ...] = ()  # known to be cooked; kept only if `recipe_deck` is None
    aims: Mapping[str, Aim] = field(default_factory=dict)  # none: see `aims_in_force`
    rival_outcomes: tuple[Outcome, ...] = ()  # none: see `rival_outcomes_in_force`
    options: Options = Options()
    components: Components = field(default_factory=default_components)
    table: Table = field(default_factory=default_table)
    # The keys that the file left out, and `money.PLAYER`. They explain, and decide nothing.
    omitted: frozenset[str] = field(default=frozenset(), compare=False, repr=False)
    chilies: Mapping[str, int] = field(default_factory=dict)  # by player; 0 in the prototype
    sources: Sources = field(default_factory=dict, compare=False)  # they decide nothing
    # See `with_unlisted_deck`. It is no field, so that no changed copy of the position has it.
    deck_is_unlisted = False

    def __post_init__(self) -> None:
        players = self.players
        head_chef = self.head_chef or players[0]
        vars(self).update(
            head_chef=head_chef,
            round_began_by=None if self.round_began_by == head_chef else self.round_began_by,
            money={name: self.money.get(name, self.components.money) for name in players},
            hands={name: tuple(sorted(self.hands.get(name, ()))) for name in players},
            chilies={name: self.chilies.get(name, 0) for name in players},
            cooked={name: self.cooked.get(name, 0) for name in players},
            reserved={name: tuple(sorted(self.reserved.get(name, ()))) for name in players},
            menu=tuple(sorted(self.menu)),
            market={name: count for name, count in sorted(self.market.items()) if count},
            chips={
                space: tuple(sorted(self.chips[space], key=self._chip_order))
                for space in self.components.spaces
                if self.chips.get(space)
            },
            deck=tuple(sorted(self.deck) if self.shuffled else self.deck),
            discards=tuple(sorted(self.discards)),
            served=tuple(sorted(self.served)) if self.recipe_deck is None else (),
        )
        if self.progress == Progress(Stage.COOK, player=head_chef):
            vars(self)["progress"] = None  # the same as the start of the phase

    def _chip_order(self, chip: Chip) -> tuple[int, int]:
        return self.players.index(chip.owner), -(chip.value or 0)

    def chips_on(self, space: str) -> tuple[Chip, ...]:
        return self.chips.get(space, ())

    @property
    def edition(self) -> Edition:
        return self.components.edition

    @property
    def is_retail(self) -> bool:
        return self.edition is Edition.RETAIL

    def has_retail_money(self, player: str) -> bool:
        """Whether a player's money is the retail set-up's, because the file gave none."""
        return self.is_retail and f"money.{player}" in self.omitted

    @property
    def market_deal(self) -> int:
        return self.components.market_deal(len(self.players))

    @property
    def menu_size(self) -> int:
        return self.components.menu_size(len(self.players))

    @property
    def options_in_force(self) -> dict[str, str]:
        """The value of each option that this edition has."""
        options = asdict(self.options)
        if not self.is_retail:
            del options["chili_per"]
        return options

    @property
    def aims_in_force(self) -> Mapping[str, Aim]:
        """The file's aims, or else one sure aim at each landing, named for it."""
        return self.aims or {name: Aim((Outcome(name),)) for name in self.components.landings}

    @property
    def rival_outcomes_in_force(self) -> tuple[Outcome, ...]:
        return self.rival_outcomes or tuple(map(Outcome, self.components.landings))

    def with_unlisted_deck(self) -> "Position":
        """The position with the unseen cards as its deck, marked so that Z3 counts them itself."""
        position = replace(self, deck=self.unseen_cards, shuffled=True)
        vars(position)["deck_is_unlisted"] = True
        return position

    @property
    def cards_outside_deck(self) -> Counter[str]:
        held = Counter(card for hand in self.hands.values() for card in hand)
        return held + Counter(self.market) + Counter(self.discards)

    @property
    def unseen_cards(self) -> tuple[str, ...]:
        """What a file that lists no `deck` has in it, sorted."""
        return tuple(sorted((Counter(self.components.cards) - self.cards_outside_deck).elements()))
