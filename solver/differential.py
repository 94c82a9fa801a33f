"""Both engines on seeded random games."""

from collections.abc import Iterator
from random import Random

from rules.game import Game, P, S
from rules.reading.players import PLAYER_COUNTS
from rules.record import Record
from solver.crosscheck import Adjudication, adjudicate


def random_record(game: Game[P, S], seed: int, index: int, spoil: bool = False) -> Record[P, S]:
    """One whole game of a seeded series, or the same game with one step made illegal."""
    players = PLAYER_COUNTS[index % len(PLAYER_COUNTS)]
    return Record(game, *game.random_game(players, Random(f"{game.name} {seed} {index}"), spoil))


def compare_engines(game: Game[P, S], count: int, seed: int = 0) -> Iterator[Adjudication[P, S]]:
    """Two rulings for each game: as it was played, and spoiled."""
    for index in range(count):
        for spoil in (False, True):
            yield adjudicate(random_record(game, seed, index, spoil))
