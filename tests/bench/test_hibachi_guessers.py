"""The Hibachi guessers find the tells of recipe 1."""

from pathlib import Path

from bench.guessers.hibachi import GUESSERS
from bench.guessers.scoring import Sample, score
from puzzles.claims import read_answer
from rules.record import load

STORED = Path(__file__).parents[1] / "released" / "files" / "puzzles"


def test_they_find_the_known_tells():
    records = [load(file) for file in sorted(STORED.glob("hibachi-v1-*"))]
    samples = [
        Sample(it.position, it.title, read_answer(it.notes["solution"], it), "") for it in records
    ]
    edges = {guesser.name: score(guesser, samples).edge for guesser in GUESSERS}
    assert len(edges) == len(GUESSERS)
    assert edges["a chip that is neither lowest nor highest"] > 30
    assert edges["the highest chip"] < -10
    assert edges["the aim with most landings on spaces with chips"] > 10
