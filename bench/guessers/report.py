"""The benchmark's rows for the guessers. `python -m bench.guessers.report DIR` scores a folder."""

import sys
from collections.abc import Iterator, Sequence
from importlib import import_module
from pathlib import Path

from bench.guessers.scoring import Sample, score
from bench.measuring import Bench, Row
from puzzles.claims import read_answer
from puzzles.game import COMPOSERS
from rules.record import load

_PUZZLES = 300
_MOST_POINTS = 10


def guessers(bench: Bench) -> Iterator[Row]:
    for game in COMPOSERS:
        folder = bench.folder / f"guessed-{game}"
        bench.gyoji("generate", game, "--count", _PUZZLES, "--seed", 1, "--jobs", 2, "-o", folder)
        yield from folder_rows(folder)


def folder_rows(folder: Path) -> Iterator[Row]:
    """The rows for a folder of one game's generated puzzles."""
    records = [load(path) for path in sorted(folder.glob("*.yaml"))]
    samples = [
        Sample(r.position, r.title, read_answer(r.notes["solution"], r), r.note("difficulty"))
        for r in records
    ]
    yield from rows(records[0].game.name, samples)


def rows(game: str, samples: Sequence[Sample]) -> Iterator[Row]:
    """Each guesser's distance from chance, overall and on the two highest grades."""
    hardest = [sample for sample in samples if sample.difficulty in ("hard", "expert")]
    for guesser in import_module(f"bench.guessers.{game}").GUESSERS:
        for grades, group in (("all", samples), ("hard and expert", hardest)):
            found = score(guesser, group)
            figures = f"{found.rate:.0f}% of {found.puzzles}, by chance {found.chance:.0f}%"
            work = f"{game.title()}, {grades}: {guesser.name} ({figures})"
            yield Row(work, abs(found.edge), _MOST_POINTS, "points")


if __name__ == "__main__":
    sys.stdout.writelines(f"{row}\n" for row in folder_rows(Path(sys.argv[1])))
