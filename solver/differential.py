"""Both engines on seeded random games."""

from collections.abc import Iterator
from random import Random

from rules.box import Box
from rules.game import Game, P, S
from rules.record import Record
from solver.crosscheck import Adjudication, adjudicate


def random_record(
    game: Game[P, S], seed: int, index: int, spoil: bool = False, box: Box | None = None
) -> Record[P, S]:
    """One whole game of a seeded series, or the same game with one step made illegal."""
    players = game.player_counts[index % len(game.player_counts)]
    random = Random(f"{game.name} {seed} {index}")
    return Record(game, *game.random_game(players, random, spoil, box))


def random_records(
    game: Game[P, S], count: int, seed: int = 0, box: Box | None = None
) -> Iterator[Record[P, S]]:
    """Two records for each game: as it was played, and spoiled."""
    return (
        random_record(game, seed, index, spoil, box)
        for index in range(count)
        for spoil in (False, True)
    )


def compare_engines(
    game: Game[P, S], count: int, seed: int = 0, box: Box | None = None
) -> Iterator[Adjudication[P, S]]:
    return map(adjudicate, random_records(game, count, seed, box))
