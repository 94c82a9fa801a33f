"""The Z3 side takes strengths, token counts and the abilities' limits from the position."""

import random
from dataclasses import replace

import pytest

from rules.hanami.box import HanamiBox
from rules.hanami.model import Ability
from rules.hanami.tiles import Kind, Tile, TileSet
from rules.record import loads
from solver.budget import Budget
from solver.hanami.smt.ruling import rule
from solver.proof import Verdict
from solver.proving import prove, select_proofs
from tests.solver.hanami.smt import samples
from tests.solver.hanami.smt.test_ruling import disagreement, some_turn
from tests.solver.hanami.smt.test_solving import check_against_enumeration, small_puzzle

BOARD = "game: hanami\nboard: {map: '. 1 . .'}\nplayers: [blue, green]\n"


def ruled(text):
    record = loads(BOARD + text)
    return rule(record.position, record.play, Budget())


@pytest.mark.parametrize(
    ("ability", "turn"),
    [("dango", "dango rice 3 at A1"), ("rainy-day", "rainy-day D1, cat 2 at A1")],
)
@pytest.mark.parametrize("limit", [1, 3])
def test_an_ability_takes_strengths_up_to_the_boxs_limit(ability, turn, limit):
    ruling = ruled(f"""
tokens: {{B1: [rice]}}
tiles: {{D1: green rice 3}}
abilities: {{blue: {ability}}}
ability_limits: {{{ability}: {limit}}}
play: [blue: '{turn}']
""")
    assert ruling.legal == (limit == 3)
    assert ruling.legal or "strength 1" in ruling.illegal.reason


@pytest.mark.parametrize(("count", "over"), [(1, True), (2, False)])
def test_a_game_starts_finished_only_if_all_the_boxs_tokens_are_listed(count, over):
    ruling = ruled(f"""
token_counts: {{2: {count}}}
tokens: {{B1: [rice]}}
collected: {{blue: {{lantern: 1, blossom: 1}}}}
play: [blue: 'cat 2 at A1']
""")
    assert (ruling.illegal is not None and ruling.illegal.rule == "end") == over


def check_rulings(seed):
    rng = random.Random(seed)
    position = samples.with_odd_box(rng, samples.small_position(rng, 4, 3, hand=6, full=0.6))
    position = replace(position, abilities={"blue": rng.choice(list(position.ability_limits))})
    assert not disagreement(position, [some_turn(rng, position)])


def check_solutions(seed):
    position = samples.with_odd_box(random.Random(seed), small_puzzle(seed))
    ability = Ability.DANGO if seed % 4 < 2 else Ability.RAINY_DAY
    unfinished = dict.fromkeys(position.token_counts, 40)
    position = replace(position, abilities={"blue": ability}, token_counts=unfinished)
    return check_against_enumeration(position)


def test_the_engines_agree_on_rulings_with_odd_boxes():
    for seed in range(25):
        check_rulings(seed)


def test_z3_finds_what_enumeration_finds_with_odd_boxes():
    assert sum(len(check_solutions(seed)) for seed in (158, 206, 30, 32, 34))


def test_the_proofs_take_a_boxs_values():
    tiles = TileSet((Tile(Kind.RICE, 20), Tile(Kind.CAT, 7), Tile(Kind.BOAT, 11, True)))
    boxes = [HanamiBox(tile_set=tiles, token_counts={2: 5, 3: 9, 4: 30})]
    bounds = {proof.name: proof.bounds for proof in select_proofs(["hanami"], boxes=boxes)}
    assert "0, 7, 11 and 20" in bounds["hanami.equal-sums"]
    assert "up to 30 tokens" in bounds["hanami.always-a-winner"]
    assert "hanami.copy-of-a-copy" not in bounds
    found = [it.finding for it in prove(["tile-worth", "always-a-winner"], boxes=boxes)]
    assert [(it.verdict, it.cases) for it in found] == [
        (Verdict.PROVED, 12),
        (Verdict.PROVED, None),
    ]
