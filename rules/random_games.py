"""Seeded random whole games of any game, legal or with one illegal step."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from itertools import count
from random import Random
from typing import Any, Generic

from rules.errors import IllegalAction
from rules.state import GameState, P, S

MOST_STEPS = 300  # a game that has not ended by then is set up again


class RandomPlayer(ABC, Generic[P, S]):
    """The random choices that make one game, for every seat and for chance."""

    forced_share = 0.0  # how many of the forced steps the record writes
    avoids_readings = False  # it should not start what must later rest on a reading
    seeks_rare = False  # it steers towards what an engine under test seldom meets

    def __init__(self, random: Random) -> None:
        self.random = random

    @abstractmethod
    def set_up(self, players: int) -> P:
        """A starting position, with varied components and options."""

    def choose(self, state: GameState[P, S]) -> Any:
        """The next action, which must be legal."""
        return state.random_action(self.random)

    def hide(self, start: P) -> P:
        """The start as the record gives it, perhaps without some of what is face down."""
        return start

    @abstractmethod
    def alter(self, step: S, position: P) -> S:
        """A well-formed step like this one, which may well be illegal in the position."""


def random_game(
    new_state: Callable[[P], GameState[P, S]],
    player: RandomPlayer[P, S],
    players: int,
    spoil: bool = False,
) -> tuple[P, tuple[S, ...]]:
    """A start, and legal play to the end. `new_state` is a `Game.start`.

    `spoil` makes one step illegal.
    """
    attempts = (play_out(new_state(player.set_up(players)), player) for _ in count())
    state = next(attempt for attempt in attempts if attempt.over)
    start = player.hide(state.start)
    # Hiding can make a step illegal, such as a pass when a hidden tile might have fitted.
    if start is not state.start and not _is_legal(new_state(start), state.play):
        start = state.start
    return start, spoiled(new_state(start), state.play, player) if spoil else state.play


def play_out(
    state: GameState[P, S], player: RandomPlayer[P, S], steps: int = MOST_STEPS
) -> GameState[P, S]:
    """Play on until the game is over or has so many steps, and return the state."""
    while not state.over and len(state.play) < steps:
        if not state.pending:
            for step in state.forced_steps:
                if player.random.random() < player.forced_share:
                    state.apply_step(step)
        state.apply(player.choose(state))
    return state


def spoiled(state: GameState[P, S], play: Sequence[S], player: RandomPlayer[P, S]) -> tuple[S, ...]:
    """Legal play from `state`, made illegal: a step is altered, dropped, repeated or added."""
    random = player.random
    if random.random() < 0.04 and not _is_legal(state, too_long := (*play, play[-1])):
        return too_long
    # Choosing the kind first gives the rare kinds of step their share.
    kind = random.choice(list(dict.fromkeys(map(type, play))))
    index = random.choice([i for i, step in enumerate(play) if type(step) is kind])
    state, step, later = state.copy().replay(play[:index]), play[index], play[index + 1 :]
    while True:
        altered = player.alter(step, state.position)
        [instead] = random.choices([(), (step, step), (altered,)], (1, 1, 38))
        if not _is_legal(state, (*instead, *later)[: len(instead) or 1]):
            return (*play[:index], *instead, *later)


def _is_legal(state: GameState[P, S], play: Sequence[S]) -> bool:
    try:
        state.copy().replay(play)
    except IllegalAction:
        return False
    return True
