"""Z3 against the search's strategies and refutations, where chilies decide."""

from dataclasses import replace

import pytest

from rules.record import loads
from solver.hibachi.confirm import confirm
from solver.hibachi.search import Search
from solver.hibachi.smt import forcing
from solver.solving import Crosscheck
from tests.solver.hibachi.search.small import close_positions, small_retail_position
from tests.solver.hibachi.test_confirm import searched

# Blue's four misses come first, so red's two get a chili each only if blue holds four at most.
LAST_CHILIES = """
game: hibachi
edition: retail
players: [red, blue]
head_chef: blue
cooked: {red: 2}
hands: {red: [egg, meat]}
menu: [egg+meat+rice, fish+fish+fish]
reserved: {red: [egg+meat+rice]}
aims: {wide: [miss]}
chips: {miss: [red 100, blue 100, blue 200, blue 300, blue 400], out: [red 200, red 300]}
"""


def test_z3_confirms_the_search_on_small_positions():
    for seed, position in close_positions(range(40), 1, small_retail_position):
        search = Search(position)
        assert confirm(search, *searched(search)) == (Crosscheck.AGREE, ""), seed


@pytest.mark.parametrize(("real", "believed", "claim"), [(5, 4, "wins"), (4, 5, "fails")])
def test_a_search_that_has_the_supply_wrong_is_caught(real, believed, claim, monkeypatch):
    position = loads(LAST_CHILIES).position
    search = Search(replace(position, chilies={"blue": believed}))
    real_round = forcing.unrolled(replace(position, chilies={"blue": real}))
    monkeypatch.setattr(forcing, "unrolled", lambda *_: real_round)
    crosscheck, said = confirm(search, *searched(search))
    assert crosscheck is Crosscheck.DISAGREE
    assert f"aim wide {claim}, but Z3" in said
