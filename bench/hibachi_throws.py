"""Hibachi positions from random whole games, and how many `solve` confirms in 60 floors."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count, islice
from random import Random

from bench.measuring import Bench, Row
from rules.errors import NoVerdict
from rules.hibachi.components import OUT, RECIPES_TO_WIN, THROWS, Chip
from rules.hibachi.engine.game_state import HibachiState
from rules.hibachi.game import GAME
from rules.hibachi.model import Phase, Position
from rules.hibachi.steps import Throw
from rules.record import Record

BONUS = 0  # as a number of throws left
_EACH = 5  # positions for each number of players and of throws left
_FLOORS = 60
_FIRST_SEED = 500


def throws_in(seed: int, players: int) -> Iterator[tuple[int, Position]]:
    """Each throw of a random game by a player with a third recipe in view, and their throws left.

    In every other game the rivals' chips lie face down, as the thrower would see them.
    """
    start, play = GAME.random_game(players, Random(seed), False)
    state = HibachiState(start)
    for step in play:
        now, hero = state.position, step.player
        if isinstance(step, Throw) and _is_near_a_win(now, hero):
            thrown = sum(chip.owner == hero for chips in now.chips.values() for chip in chips)
            left = THROWS[players] - thrown if now.phase is Phase.THROWING else BONUS
            yield left, replace(_face_down(now, hero) if seed % 2 else now, hero=hero)
        state.apply_step(step)


def _is_near_a_win(position: Position, player: str) -> bool:
    """Whether a player has cooked two recipes, or one and has reserved another."""
    cooked = position.cooked[player]
    return cooked + bool(position.reserved[player]) >= RECIPES_TO_WIN - 1


def _face_down(position: Position, hero: str) -> Position:
    chips = {
        space: tuple(
            chip if chip.owner == hero or space == OUT else Chip(chip.owner, None) for chip in lying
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


def hibachi_throws(bench: Bench) -> Iterator[Row]:
    def is_confirmed(position: Position) -> bool:
        file = bench.write("throw.yaml", Record(GAME, position).to_yaml())
        # The timeout only ends a hopeless run; it is the measured time that counts.
        timeout = 2 * _FLOORS * bench.floors[-1] if bench.floors else _FLOORS
        try:
            return bench.gyoji("solve", file, "--timeout", timeout) <= _FLOORS
        except NoVerdict:
            return False

    for left in range(BONUS, max(THROWS.values()) + 1):
        when = f"with {left} of the hero's throws left" if left else "at the bonus throw"
        for players in (players for players, throws in THROWS.items() if left <= throws):
            share = sum(map(is_confirmed, positions(players, left, _EACH, _FIRST_SEED))) / _EACH
            work = f"Hibachi, {players} players, {when}: confirmed in {_FLOORS} floors"
            yield Row(work, 100 * share, 100, "%", at_least=True)
