"""What both sides can see at one moment of the round."""

from collections.abc import Mapping
from dataclasses import dataclass

from rules.hibachi.components import CHIP_VALUES
from rules.hibachi.model import Position
from solver.hibachi.smt import setup
from solver.hibachi.smt.cards import Cards, counted
from solver.hibachi.smt.chips import HUNDRED, Pile, Slot, Slots, pile_at
from solver.hibachi.smt.seats import Who, seated
from solver.smt.terms import FALSE, Bool, Num, num

VALUES = tuple(value // HUNDRED for value in CHIP_VALUES)


@dataclass(frozen=True)
class View:
    """The public state. It has nothing hidden, so a policy that reads only views cannot peek.

    A face-down chip has the value 0, and a secret card or recipe has no identity.
    """

    chef: Who
    slots: Slots
    thrown: tuple[int, ...]  # by seat, without the bonus throw
    money: tuple[Num, ...]
    hands: tuple[Cards, ...]
    chilies: tuple[Num, ...]  # those paid in this round still count
    market: Cards
    secret_card: tuple[Num, ...]  # by seat: the length of the draw that it came from, or 0
    has_fresh: Who  # who has a fresh recipe: one reserved in this round
    fresh: Cards  # that recipe, if it is the hero's
    returnable: Mapping[int, Bool]  # by value
    served: tuple[Num, ...]  # for each recipe of the menu, the copies cooked
    bonus_slots: tuple[int, ...] = ()  # the indices of the rivals' bonus chips
    opened: tuple[int, Pile] | None = None  # a bowl's chips, which overrule `slots`

    @classmethod
    def of(cls, position: Position) -> "View":
        players, components = position.players, position.components
        slots = tuple(
            Slot(players.index(chip.owner), num((chip.value or 0) // HUNDRED), num(place))
            for place, space in enumerate(setup.places(position))
            for chip in position.chips.get(space, ())
        )
        return cls(
            chef=seated(players.index(position.head_chef), len(players)),
            slots=slots,
            thrown=tuple(sum(slot.owner == seat for slot in slots) for seat in range(len(players))),
            money=tuple(num(position.money[name] // HUNDRED) for name in players),
            hands=tuple(counted(position.hands[name], components.ingredients) for name in players),
            chilies=tuple(num(position.chilies[name]) for name in players),
            market=tuple(num(position.market.get(name, 0)) for name in components.ingredients),
            secret_card=(num(0),) * len(players),
            has_fresh=(FALSE,) * len(players),
            fresh=counted((), components.ingredients),
            returnable=dict.fromkeys(VALUES, FALSE),
            served=(num(0),) * len(position.menu),
        )

    def pile(self, place: int) -> Pile:
        if self.opened and self.opened[0] == place:
            return self.opened[1]
        return pile_at(self.slots, place)
