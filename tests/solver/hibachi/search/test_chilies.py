"""The search on retail positions. Set GYOJI_SEEDS=0:5000 for a long run."""

from contextlib import suppress
from dataclasses import fields, replace
from random import Random

import pytest

from rules.hibachi.steps import Outcome
from solver.hibachi.search import Handicap, Search
from tests.solver.hibachi.search.plain import Plain
from tests.solver.hibachi.search.small import (
    close_positions,
    small_retail_position,
    throws_to_compare,
)
from tests.solver.hibachi.search.test_forcing import compare, position, seeds
from tests.solver.hibachi.search.worlds import TooBig, Worlds

# Seeds whose worlds are few, and in which a miss wins where a chip that goes out does not.
QUICK_WORLDS = (82, 137, 183, 206, 327, 338)


def test_it_agrees_with_explicit_worlds_played_by_the_referee():
    whole = 0
    for _, small in close_positions(seeds(QUICK_WORLDS), make=small_retail_position):
        with suppress(TooBig):
            compare(Worlds(small, most_steps=3_000), Search(small), throws_to_compare(small))
            whole += 1
    assert whole >= len(QUICK_WORLDS)


def test_it_agrees_with_minimax_that_leaves_out_no_meal():
    states = 0
    for seed, small in close_positions(seeds(range(50)), size=1, make=small_retail_position):
        random = Random(seed)
        handicap = Handicap(*(random.random() < 0.1 for _ in fields(Handicap)))
        plain, search = Plain(small, 3_000, handicap), Search(small, handicap=handicap)
        plain.game.in_reach = lambda seat, cards: True
        with suppress(TooBig):
            compare(plain, search, throws_to_compare(small))
        for state in random.sample(list(plain.results), min(150, len(plain.results))):
            assert search.is_won(state) == plain.results[state], (seed, state)
            states += 1
    assert states > 1_000


class NoLooseChips(Search):
    _plain = frozenset()


def test_leaving_a_rivals_landing_open_changes_no_answer():
    compared = 0
    for seed in seeds(range(40)):
        small = small_retail_position(seed, size=2)
        search, some = Search(small), small.rival_outcomes[:2]
        if search.round.chilies.supply and 1 < len(search.round.throwers) < 5:
            small = replace(small, rival_outcomes=tuple(dict.fromkeys((*some, Outcome("miss")))))
            compare(NoLooseChips(small), Search(small), throws_to_compare(small))
            compared += 1
    assert compared > 10


LAST_THROW = """
    edition: retail
    market: {}
    chips.out: [blue 200, blue 300, blue 400, red 400, red 500, red 600]
    chips.miss: [blue hidden]
"""


@pytest.mark.parametrize(
    ("chilies", "landing", "wins"),
    [
        ("{red: 1}", "miss", True),
        ("{red: 1}", "out", False),
        ("{red: 0}", "miss", False),
        ("{red: 2}", "out", True),
        ("{red: 1, blue: 7}", "miss", False),  # blue cooks first with them
    ],
)
def test_a_miss_wins_if_it_brings_a_second_chili(chilies, landing, wins):
    assert Search(position(f"{LAST_THROW}chilies: {chilies}")).wins(100, landing) == wins


def test_the_head_chef_takes_the_last_chili():
    text = LAST_THROW + "chilies: {red: 1}\ncomponents: {chilies: 2}"
    assert not Search(position(text)).wins(100, "miss")
    seizing = text.replace("blue 200", "blue 100, blue 200").replace(", red 600", "")
    seizing = seizing.replace("blue 400, ", "") + "\nchips.head-chef: [red 600]"
    assert Search(position(seizing)).wins(100, "miss")


def test_a_rivals_later_miss_can_take_the_chili_that_the_hero_needs():
    late = position("""
        edition: retail
        components: {chilies: 2}
        players: [red, blue, green]
        head_chef: red
        chilies: {red: 1}
        market: {}
        chips.out: [red 400, red 500, red 600, blue 100, blue 200, green 100, green 200, green 300]
        chips.head-chef: [blue 600]
        rival_outcomes: [egg, fish, miss]
    """)
    assert not Search(late).wins(100, "miss")
    assert Search(replace(late, rival_outcomes=late.rival_outcomes[:2])).wins(100, "miss")


def test_a_hero_barred_from_chilies_loses_the_win_that_needs_them():
    two = position(LAST_THROW + "chilies: {red: 2}")
    assert not Search(two, handicap=Handicap(no_chilies=True)).wins(100, "miss")
