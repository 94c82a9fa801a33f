"""Hibachi positions from random whole games, and how many `solve` confirms in 60 floors.

python -m bench.hibachi_throws --each 3 [--seed 100]
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count, islice
from random import Random

from rules.hibachi.components import RECIPES_TO_WIN, THROWS, Chip
from rules.hibachi.engine.game_state import HibachiState
from rules.hibachi.game import GAME
from rules.hibachi.model import Phase, Position
from rules.hibachi.steps import Throw

BONUS = 0  # as a number of throws left


def throws_in(seed: int, players: int) -> Iterator[tuple[int, Position]]:
    """Each throw of a random game by a player with a third recipe in view, and their throws left.

    In every other game the rivals' chips lie face down, as the thrower would see them.
    """
    start, play = GAME.random_game(players, Random(seed), False)
    state = HibachiState(start)
    for step in play:
        now, hero = state.position, step.player
        if isinstance(step, Throw) and (
            now.cooked[hero] + max(0, len(now.reserved[hero])) >= RECIPES_TO_WIN - 1
            and now.cooked[hero]
        ):
            thrown = sum(chip.owner == hero for chips in now.chips.values() for chip in chips)
            left = THROWS[players] - thrown if now.phase is Phase.THROWING else BONUS
            yield left, replace(_face_down(now, hero) if seed % 2 else now, hero=hero)
        state.apply_step(step)


def _face_down(position: Position, hero: str) -> Position:
    chips = {
        space: tuple(
            chip if chip.owner == hero or space == "out" else Chip(chip.owner, None)
            for chip in lying
        )
        for space, lying in position.chips.items()
    }
    return replace(position, chips=chips)


def positions(players: int, throws_left: int, each: int, seed: int = 0) -> list[Position]:
    """So many positions with this many throws left, each from a game of its own."""

    def one_a_game() -> Iterator[Position]:
        for game in count(seed + 1000 * throws_left):
            if fitting := [it for left, it in throws_in(game, players) if left == throws_left]:
                yield Random(game).choice(fitting)

    return list(islice(one_a_game(), each))
