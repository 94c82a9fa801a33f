"""The benchmark's scoring of guessers must be able to find a tell."""

from bench.guessers.scoring import Guesser, Sample, best, score

HIGHEST = Guesser("takes the highest", lambda chips, _: best(chips, int), lambda _, chip: [chip])


def test_a_guesser_is_set_against_chance_among_the_same_options():
    samples = [Sample(chips, "", max(chips), "easy") for chips in ([1, 2], [1, 2, 3, 4])]
    assert score(HIGHEST, samples) == (2, 100, 37.5)


def test_a_puzzle_that_leaves_no_choice_is_not_counted():
    assert score(HIGHEST, [Sample([3], "", 3, "easy")]).puzzles == 0
