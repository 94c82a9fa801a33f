"""Retail `solve` against the prototype's, on the same positions."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from bench.hibachi_positions import random_position
from bench.measuring import ROOT, Bench, Row
from rules import load
from rules.hibachi.box import HibachiBox
from rules.hibachi.components import Edition
from rules.hibachi.game import GAME
from rules.hibachi.model import Position
from rules.record import Record

_RANDOM_POSITIONS = 12


def as_retail(position: Position, seed: int) -> Position:
    """The same position in the retail edition, in which each player holds up to two chilies."""
    random, box = Random(seed), HibachiBox.of(position).with_edition(Edition.RETAIL)
    chilies = {player: random.choice((0, 1, 1, 2)) for player in position.players}
    return replace(position, components=box.components, chilies=chilies)


def retail(bench: Bench) -> Iterator[Row]:
    def timed(position: Position, engine: str) -> float:
        file = bench.write("position.yaml", Record(GAME, position).to_yaml())
        return bench.gyoji("solve", file, "--engine", engine)

    folders = ROOT / "tests" / "data" / "hard" / "hibachi", ROOT / "bench" / "positions" / "hibachi"
    hard = [load(file).position for folder in folders for file in sorted(folder.glob("*.yaml"))]
    last_throws = [random_position(seed) for seed in range(_RANDOM_POSITIONS)]
    for label, positions, engine in (("hard", hard, "rules"), ("random", last_throws, "both")):
        prototype = sum(timed(position, engine) for position in positions)
        ours = sum(timed(as_retail(each, seed), engine) for seed, each in enumerate(positions))
        work = f"retail `solve --engine {engine}`, {len(positions)} {label} positions"
        yield Row(work, ours / prototype, 2, "times the prototype's")
