"""A game in play: the one way to step through any game."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from copy import copy
from random import Random
from typing import Any, Generic, Self, TypeVar

P = TypeVar("P")  # a position
S = TypeVar("S")  # a step of `play`


class GameState(ABC, Generic[P, S]):
    """A game in play on the procedural engine, changed in place. `Game.start` makes one.

    A step of a record's `play` is made of one or more actions, each by a player or by chance.
    `str` of an action describes it, and tells it from the other legal ones.
    """

    def __init__(self, start: P) -> None:
        self.start = start
        self.play: tuple[S, ...] = ()  # the finished steps; with `start`, the game's record
        self.pending: tuple[Any, ...] = ()  # the actions so far of an unfinished step

    @property
    @abstractmethod
    def position(self) -> P:
        """The position now. Between steps, it is where the ruling on `play` ends."""

    @property
    @abstractmethod
    def player(self) -> str | None:
        """Who is to act: None if chance is, or if the game is over."""

    @property
    @abstractmethod
    def winners(self) -> tuple[str, ...]:
        """Who has won, in seat order: nobody until the game is over."""

    @property
    @abstractmethod
    def over(self) -> bool: ...

    @property
    def is_chance(self) -> bool:
        return self.player is None and not self.over

    @property
    def forced_steps(self) -> tuple[S, ...]:
        """The steps since the last in `play` that left no choice, and so have been taken.

        A record need not write them. `apply_step` of one only adds it to `play`.
        """
        return ()

    @abstractmethod
    def legal_actions(self) -> Sequence[Any]:
        """What the player may do next, or what chance may bring, in a fixed order.

        There is none at the end, or where play needs a fact that the record leaves out.
        """

    def random_action(self, random: Random) -> Any:
        """A legal action: a draw from a deck by its true odds, and any other evenly."""
        return random.choice(self.legal_actions())

    @abstractmethod
    def apply(self, action: Any) -> None:
        """Take one action. Raises `IllegalAction`, and then changes nothing."""

    @abstractmethod
    def apply_step(self, step: S) -> None:
        """Take a whole step of a record, in place of any that is pending. Raises as `apply`."""

    def replay(self, play: Sequence[S]) -> Self:
        """Take these steps, and return this state."""
        for step in play:
            self.apply_step(step)
        return self

    def copy(self) -> Self:
        """A state that goes on independently of this one."""
        return copy(self)
