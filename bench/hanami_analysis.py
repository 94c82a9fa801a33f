"""Hanami's `analyse` and `review`, on sensibly played games."""

import json
import statistics
from collections.abc import Iterator
from dataclasses import replace

from bench.hanami_games import sensible_game
from bench.measuring import Bench, Row
from rules.hanami.model import Position
from rules.hanami.steps import Turn
from rules.record import Record

_GAMES = 8
_TURNS_FROM_THE_END = (2, 3, 5)


def hanami_analysis(bench: Bench) -> Iterator[Row]:
    games = [sensible_game(seed) for seed in range(100, 100 + _GAMES)]
    late, complete = [], 0
    for position in (_seen_by_mover(g, -back) for g in games for back in _TURNS_FROM_THE_END):
        late.append(bench.gyoji("analyse", bench.write("late.yaml", position), "--json"))
        complete += json.loads(bench.output)["complete"]
    what = f"Hanami `analyse`, {len(late)} late positions with the rival's hand hidden"
    yield Row(f"{what}, median", statistics.median(late), 10)
    yield Row(f"{what}, worst", max(late), 60)
    yield Row(f"{what}, complete", 100 * complete / len(late), 100, "%", at_least=True)
    first = (bench.write("first.yaml", _seen_by_mover(game, 0)) for game in games)
    early = [bench.gyoji("analyse", file) for file in first]
    yield Row("Hanami `analyse` of a first turn, median", statistics.median(early))
    whole = [bench.gyoji("review", bench.write("game.yaml", game.to_yaml())) for game in games]
    yield Row(f"Hanami `review`, worst of {_GAMES} two-player games", max(whole), 60)


def _seen_by_mover(game: Record[Position, Turn], steps: int) -> str:
    position = game.game.start(game.position).replay(game.play[:steps]).position
    hands = {position.to_move: position.hands[position.to_move]}
    return Record(game.game, replace(position, hands=hands, piles={})).to_yaml()
