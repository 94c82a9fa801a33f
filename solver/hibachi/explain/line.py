"""A line of play after the hero's throw, as events, and the hero's plan in it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from rules.hibachi.components import HEAD_CHEF
from rules.hibachi.steps import Outcome
from solver.hibachi.policy import Kind, Meal, Move
from solver.hibachi.search.state import State

AWARD = None  # the kind of event in which an action space is won, or misses earn chilies


class Earning(NamedTuple):
    """What a player's misses bring them."""

    misses: int
    taken: int
    supply: int  # left afterwards


@dataclass(frozen=True, eq=False)
class Event:
    """One decision or award, with the figures as they stood just before it."""

    kind: Kind | None
    player: str
    space: str
    choice: Any  # as `Kind` describes it; an outcome has only the knocks that are made
    state: State
    money: int  # the player's
    chips: Sequence[int]  # the player's on the space, as far as they have been shown
    totals: Mapping[str, int]  # of the shown chips on the space, by player
    chef: str
    drawn: Sequence[str]  # the card that a rival drew unseen, if this sale or meal shows it
    unsure: Sequence[str]  # the players whose totals count a chip that was face down
    chilies: int = 0  # the player's, with those earned so far
    chili_for: Sequence[str] = ()  # the cards of this meal that chilies stand for
    earning: Earning | None = None  # of an award on `miss`
    reduced: Sequence[str] = ()  # the players who have had an offer here, and so lost a chip

    @property
    def price(self) -> int:
        return self.state.price

    @property
    def cannot_pay(self) -> bool:
        return self.kind is Kind.BUY and self.money < self.price

    @property
    def move(self) -> Move:
        assert self.kind is not AWARD
        return Move(self.kind, self.player, self.space, self.choice)


class Plan(NamedTuple):
    """What the hero does in a line, without the prices. Lines with one plan count as the same."""

    throws_again: bool
    draws: bool
    seizes_chef: bool
    sells: tuple[str, ...]
    buys: tuple[str, ...]
    meal: Meal


@dataclass(frozen=True)
class Line:
    outcome: Outcome  # as the aim has it
    throw: Event  # the hero's
    won: bool
    events: tuple[Event, ...]  # all that follow the throw
    goal: Meal  # the meal that the hero plays for
    lacking: tuple[str, ...]  # the cards of it that they lack at the end
    winning_cards: tuple[str, ...]  # those of which the hero's draw must bring one, if it must
    covered: tuple[str, ...] = ()  # the goal's cards that chilies stand for; not in `lacking`

    @property
    def hero(self) -> str:
        return self.throw.player

    def all(self, kind: Kind | None, space: str | None = None) -> list[Event]:
        """The events of a kind, on one space or on any."""
        return [it for it in self.events if it.kind is kind and space in (None, it.space)]

    def done(self, kind: Kind | None, player: str | None = None) -> list[Event]:
        """The events of a kind in which a player, by default the hero, does not just pass."""
        own = (it for it in self.all(kind) if it.player == (player or self.hero))
        return [it for it in own if it.choice or kind is AWARD]

    def reveals(self, player: str, space: str) -> list[Event]:
        return [it for it in self.all(Kind.REVEAL, space) if it.player == player]

    def before(self, event: Event) -> tuple[Event, ...]:
        return self.events[: self.events.index(event)]

    @cached_property
    def plan(self) -> Plan:
        knocked = (space for knock in self.outcome.knocks for space in (knock.source, knock.target))
        return Plan(
            throws_again=bool(self.done(Kind.CHIP)),
            draws=bool(self.winning_cards),
            seizes_chef=HEAD_CHEF in (self.outcome.landing, *knocked)
            and any(it.space == HEAD_CHEF for it in self.done(AWARD)),
            sells=tuple(sorted(it.space for it in self.done(Kind.SELL))),
            buys=tuple(sorted(it.space for it in self.done(Kind.BUY))),
            meal=next((it.choice for it in self.done(Kind.COOK)), Meal()),
        )

    @property
    def chili_for(self) -> list[str]:
        """The cards that the hero pays chilies for."""
        return [card for cook in self.done(Kind.COOK) for card in cook.chili_for]

    @property
    def has_chilies(self) -> bool:
        return bool(self.covered or self.events[-1].chilies)

    @property
    def heros_moves(self) -> list[Move]:
        return [it.move for it in self.events if it.player == self.hero and it.choice]
