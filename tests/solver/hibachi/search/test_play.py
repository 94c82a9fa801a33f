from dataclasses import replace
from pathlib import Path

from rules.hibachi import adjudicate
from rules.hibachi.steps import Keep, Reserve, Throw
from rules.record import load
from solver.hibachi.policy import Kind
from solver.hibachi.search import Search, main_line
from tests.solver.hibachi.search.small import close_positions

DATA = Path(__file__).parents[3] / "data" / "hibachi"


def test_a_refutation_names_the_hidden_value_that_beats_the_throw():
    search = Search(load(DATA / "solve-steal-the-head-chef.yaml").position)
    play = main_line(search, 400, "head-chef")
    assert not play.won
    assert play.moves[0] == (Kind.REVEAL, "blue", "head-chef", 400)
    assert play.story == (
        "blue's face-down chip on the head chef space can be the 400",
        "blue stays head chef with 400, winning the tie with your 400",
        "blue cooks egg, fish and noodles",
        "that wins before your turn, though you have your cards too",
    )


def test_the_referee_accepts_a_line_with_nothing_hidden_and_rules_as_it_says():
    results = []
    for _, position in close_positions(range(400)):
        search = Search(position)
        for aim in position.aims.values():
            chip, outcome = search.chips[-1], aim.outcomes[0]
            play = main_line(search, chip, outcome)
            is_open = all(move.kind not in (Kind.REVEAL, Kind.THROW) for move in play.moves)
            drawn = any(isinstance(step, Keep | Reserve) for step in play.steps)
            rewards = position.chips_on("bonus-ingredient") + position.chips_on("reserve")
            if is_open and not (drawn or rewards or outcome.knocks):
                steps = (Throw(position.hero, chip, outcome.landing), *play.steps)
                ruling = adjudicate(replace(position, shuffled=True), steps)
                assert ruling.legal, ruling.illegal
                assert (ruling.winners == (position.hero,)) == play.won
                results.append(play.won)
    assert min(results.count(True), results.count(False)) >= 3
