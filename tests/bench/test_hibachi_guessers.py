"""The Hibachi guessers find the tells of recipe 1, and fitted weights remove a tell."""

from pathlib import Path
from random import Random

import numpy as np

from bench.guessers.hibachi import GUESSERS
from bench.guessers.hibachi_weights import fitted, measured
from bench.guessers.scoring import Sample, score
from puzzles.claims import read_answer
from puzzles.game import Criteria
from puzzles.hibachi.compose.tells import TELLS
from puzzles.identity import checked_criteria
from rules.record import load
from tests.puzzles.hibachi.compose.test_composer import composed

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


def test_the_weights_make_a_tell_as_often_wrong_as_right():
    right_three_times_in_four = np.array([[1.0], [1.0], [1.0], [-1.0]])
    (weight,) = fitted([right_three_times_in_four] * 500)
    assert abs(3 * np.exp(-weight) / np.exp(weight) - 1) < 0.01


def test_a_finished_puzzle_gives_line_ups_to_fit_even_if_it_needs_a_second_aim():
    bonus_throw = checked_criteria("hibachi", None, "hard", "bonus-throw")
    for criteria, grades in ((Criteria(), "easy"), (bonus_throw, "hard and expert")):
        name, tells = measured(composed(criteria, 0).position, Random(0))
        assert name == f"prototype, {grades}"
        assert len(tells) > 1 and tells.shape[1] == len(TELLS)
