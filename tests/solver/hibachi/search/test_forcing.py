"""The pruned search against two plain ones. Set GYOJI_SEEDS=0:5000 for a long run."""

import os
from contextlib import suppress
from dataclasses import fields, replace
from random import Random

import pytest

from bench.hibachi_positions import random_position
from rules.errors import BadInput, NoVerdict
from rules.hibachi import after, choices, settle
from rules.hibachi.model import Phase
from rules.record import loads
from solver.budget import Budget
from solver.hibachi.search import Handicap, Search, forcing, winning_landings
from tests.solver.hibachi.search.plain import Plain
from tests.solver.hibachi.search.small import close_positions, throws_to_compare
from tests.solver.hibachi.search.worlds import TooBig, Worlds

# Seeds whose worlds are few. Most have face-down chips, or a rival still to throw.
QUICK_WORLDS = (1012, 1226, 1268, 1373, 1387, 1394, 1395, 1396, 1465, 1470, 1475, 1518, 1554, 1558)


def seeds(quick):
    asked = os.environ.get("GYOJI_SEEDS")
    return range(*map(int, asked.split(":"))) if asked else quick


def position(text):
    """Unless the text says otherwise, red lacks only meat. `chips.meat` is a key of `chips`."""
    base = {
        "game": "hibachi",
        "players": "[red, blue]",
        "head_chef": "blue",
        "hands": "{red: [egg, rice]}",
        "cooked": "{red: 2}",
        "menu": "[egg+meat+rice, egg+fish+noodles]",
        "market": "{meat: 1}",
        "recipe_deck": "[]",
    }
    lines = dict(line.strip().split(": ", 1) for line in text.strip().splitlines())
    if chips := [f"{key[6:]}: {lines.pop(key)}" for key in list(lines) if key.startswith("chips.")]:
        lines["chips"] = f"{{{', '.join(chips)}}}"
    return loads("\n".join(f"{key}: {value}" for key, value in (base | lines).items())).position


def compare(reference, search, throws):
    for outcome in throws:
        for chip in search.chips:
            assert search.wins(chip, outcome) == reference.wins(chip, outcome), (chip, outcome)


def test_it_agrees_with_explicit_worlds():
    whole = 0
    for _, small in close_positions(seeds(QUICK_WORLDS)):
        worlds, search = Worlds(small, most_steps=4_000), Search(small)
        assert worlds.chips == search.chips
        with suppress(TooBig):
            compare(worlds, search, throws_to_compare(small))
            whole += 1
    assert whole >= len(QUICK_WORLDS)


def test_it_agrees_with_minimax_in_every_state_and_under_every_handicap():
    states = 0
    for seed, small in close_positions(seeds(range(80)), size=1):
        random = Random(seed)
        handicap = Handicap(*(random.random() < 0.15 for _ in fields(Handicap)))
        plain, search = Plain(small, 3_000, handicap), Search(small, handicap=handicap)
        with suppress(TooBig):
            compare(plain, search, throws_to_compare(small))
        for state in random.sample(list(plain.results), min(150, len(plain.results))):
            assert search.is_won(state) == plain.results[state], (seed, state)
            states += 1
    assert states > 1_000


def test_a_rival_cannot_show_their_one_high_chip_twice():
    """Blue's 600 beats red in either bowl, but whichever has the 100 is red's."""
    either = position("""
        hands: {red: [egg, rice, noodles]}
        market: {meat: 1, fish: 1}
        chips.meat: [blue hidden, red 300]
        chips.fish: [blue hidden]
        chips.out: [blue 200, blue 300, blue 400, blue 500, red 100, red 600]
    """)
    assert Search(either).wins(200, "fish")
    assert not Search(replace(either, market={"meat": 1})).wins(200, "fish")


def test_a_rivals_secret_card_can_be_any_in_the_deck_but_only_one():
    text = """
        hands: {red: [egg, meat, rice], blue: [%s]}
        cooked: {red: 2, blue: 2}
        deck: [%s]
        chips.bonus-ingredient: [blue 100]
        chips.out: [blue 200, blue 300, blue 400, red 400, red 500, red 600]
    """
    assert not Search(position(text % ("egg, fish", "onion, noodles"))).wins(100, "miss")
    assert Search(position(text % ("egg, fish", "onion, shrimp"))).wins(100, "miss")
    assert Search(position(text % ("egg", "fish, noodles"))).wins(100, "miss")


def test_a_long_draw_reaches_the_discards():
    short = position("""
        deck: [onion]
        discards: [meat, shrimp]
        chips: {out: [blue 100, blue 200, blue 300, blue 400, red 400, red 500, red 600]}
    """)
    search = Search(short)
    assert [search.wins(chip, "bonus-ingredient") for chip in search.chips] == [False, False, True]


SQUEEZE = """
    head_chef: red
    money: {red: 0}
    hands: {red: [egg, rice, fish]}
    chips.meat: [red 500]
    chips.fish: [blue 100]
    chips.out: [red 100, red 600, blue 200, blue 300]
    rival_outcomes: [miss]
"""


@pytest.mark.parametrize(
    ("handicap", "wins"),
    [
        (Handicap(), True),
        (Handicap(no_sales=True), False),
        (Handicap(no_bowl_order=True), False),
        (Handicap(first_offer_only=True, no_bonus_throw=True, no_reserved=True), True),
    ],
)
def test_a_handicap_takes_away_only_the_wins_that_need_it(handicap, wins):
    assert Search(position(SQUEEZE), handicap=handicap).wins(400, "fish") == wins


def test_winning_landings_leave_out_chips_with_none():
    landings = {200: ("bonus-throw",), 300: ("bonus-throw",), 400: ("fish",)}
    assert winning_landings(position(SQUEEZE)) == landings
    assert winning_landings(replace(position(SQUEEZE), market={}, deck=())) == {}


def test_a_position_from_any_phase_is_won_if_the_right_steps_keep_it_so():
    """Once nothing is hidden, the referee's own steps are the whole game."""
    checked = 0
    for seed, small in close_positions(range(250)):
        if any(chip.value is None for chips in small.chips.values() for chip in chips):
            continue
        search, random = Search(small), Random(seed)
        now = settle(replace(small, phase=Phase.BOWLS))
        while now.phase in (Phase.BOWLS, Phase.COOKING) and (steps := choices(now)):
            nexts = [after(now, step) for step in steps]
            results = [
                each.phase is not Phase.THROWING and search.wins_from(each) for each in nexts
            ]
            best = any if steps[0].player == small.hero else all
            assert search.wins_from(now) == best(results), seed
            now, checked = random.choice(nexts), checked + 1
    assert checked > 30


def test_forgetting_changes_no_answer(monkeypatch):
    wide = random_position(12, throws_left=2)
    search = Search(wide)
    expected = [search.wins(chip, "head-chef") for chip in search.chips]
    monkeypatch.setattr(forcing, "_MOST_RESULTS", 200)
    forgetful = Search(wide)
    assert [forgetful.wins(chip, "head-chef") for chip in search.chips] == expected
    assert forgetful.work > search.work


def test_out_of_time_is_no_verdict():
    with pytest.raises(NoVerdict):
        winning_landings(position(SQUEEZE), Budget(deadline=0))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("hero: red", "red is not about to throw: by the chips listed, blue is next"),
        ("hero: red\nphase: bowls", "the phase is `bowls`"),
        ("phase: cooking", "nobody is about to throw"),
        ("cooked: {red: 3}", "the game is over: red"),
        ("chips: {miss: [blue hidden, red 100]}", "give the value of `blue \\?`"),
    ],
)
def test_a_position_that_is_not_one_to_solve_is_bad_input(text, cause):
    with pytest.raises(BadInput, match=cause):
        winning_landings(position(text))
