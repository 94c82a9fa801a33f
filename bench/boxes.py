"""Rulings and solving with an owner's box, against the targets that hold without one."""

import statistics
from collections.abc import Iterator

import gyoji
from bench.measuring import ROOT, Bench, Row
from rules.game import GAMES

_DATA = ROOT / "tests" / "data"
_CORRECTIONS = {
    "cat 4": "cat 5",
    "boat 3": "boat 4",
    "dango: 2": "dango: 3",
    "cards: 6": "cards: 7",
}


def boxes(bench: Bench) -> Iterator[Row]:
    files = {}
    for game in GAMES:
        text = gyoji.new_box(game).text  # the longest usual box: it has every value
        for ours, theirs in _CORRECTIONS.items():
            text = text.replace(ours, theirs)
        files[game] = box = bench.write(f"{game}-box.yaml", text)
        cases = [file for file in sorted((_DATA / game).glob("*.yaml")) if gyoji.load(file).play]
        slowest = max(bench.gyoji("adjudicate", case, "--box", box, runs=3) for case in cases[:5])
        yield Row(f"`adjudicate --box`, one {game} ruling, slowest of 5", slowest, 2.5)
    hard = sorted((_DATA / "hard" / "hanami").glob("*.yaml"))
    times = [bench.gyoji("solve", file, "--limit", 1, "--box", files["hanami"]) for file in hard]
    yield Row("`solve --limit 1 --box`, hard Hanami positions, median", statistics.median(times), 5)
    yield Row("the same, worst", max(times), 20)
