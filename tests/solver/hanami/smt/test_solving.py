import random
import re
from collections import Counter
from dataclasses import replace

import pytest

from rules.errors import NoVerdict
from rules.hanami import steps
from rules.hanami.tiles import Kind
from rules.record import file_data, loads
from rules.writing import to_yaml
from solver.budget import Budget
from solver.hanami.answer import Solution, identity
from solver.hanami.smt.solving import confirm, find
from tests.solver.hanami.smt import samples
from tests.solver.hanami.smt.samples import GAME


def turns(position, tiles, done=()):
    """Every sequence of legal actions that goes on from `done`, and whether it wins."""
    ruling = samples.ruled(position, done or [steps.Pass()])
    if done and ruling.illegal and ruling.illegal.rule != "must-place":
        return
    yield done, ruling.legal and ruling.winners == (position.to_move,)
    spaces = [*position.board.land, *position.board.water]
    left = Counter(tiles)
    for action in done:
        is_move = isinstance(action, steps.Move)
        left[position.tile_set["move"] if is_move else getattr(action, "tile", None)] -= 1
    options = list(samples.placements(position, +left, spaces))
    if position.options.moved_copy == "keep-direction":
        options = [it for it in options if not (isinstance(it, steps.Move) and it.facing)]
    if not done:
        options += samples.ability_uses(position, position.abilities.get("blue"), tiles, spaces)
    for action in options:
        yield from turns(position, tiles, (*done, action))


def draws(action):
    return isinstance(action, steps.Place | steps.Dango) and action.tile.kind is Kind.DRAW


def by_enumeration(position):
    """The identities of the solutions, and of the plans."""
    hand, pile = position.hands["blue"], position.piles["blue"]
    certain = len(set(pile)) == 1
    blind = position if certain else replace(position, piles={"blue": ()})
    every = list(turns(blind, hand + pile * certain))
    won = [Counter(it) for it in {identity(done) for done, wins in every if wins}]
    solutions = {tuple(it.elements()) for it in won if not any(part < it for part in won)}

    def completes(opening, tile):
        rest = list(pile)
        rest.remove(tile)
        sure = tuple(rest) * (len(set(rest)) == 1)
        drawing = replace(position, piles={"blue": (tile, *sure)})
        return any(wins for _, wins in turns(drawing, (*hand, tile, *sure), opening))

    def is_plan(opening):
        bare = (steps.Place(opening[-1].tile, opening[-1].space),)
        return (
            all(completes(opening, tile) for tile in pile)
            and not any(wins for _, wins in turns(blind, hand, opening))
            and (opening == bare or not all(completes(bare, tile) for tile in pile))
        )

    openings = [
        done
        for done, _ in every
        if len(set(pile)) > 1 and len(done) in (1, 2) and draws(done[-1])
        if len(done) == 1 or not (isinstance(done[0], steps.Place | steps.Move) or draws(done[0]))
    ]
    return solutions, {identity(opening) for opening in openings if is_plan(opening)}


def small_puzzle(seed):
    rng = random.Random(seed)
    position = samples.small_position(rng, hand=3 - seed % 2, full=0.65)
    hand = position.hands["blue"] + (position.tile_set["draw"],) * (seed % 2)
    return replace(position, hands={"blue": hand})


def check_against_enumeration(position):
    found, complete = find(position, None, Budget())
    sets = tuple({it.identity for it in found if it.is_plan is plan} for plan in (False, True))
    assert complete
    assert sets == by_enumeration(position), to_yaml(file_data(GAME, position))
    assert confirm(position, found[:6], len(found) <= 6, Budget()) is None
    if 0 < len(found) <= 6:
        assert "is not listed" in confirm(position, found[:-1], True, Budget())
    return found


@pytest.mark.parametrize("seed", range(30, 45))
def test_finds_what_plain_enumeration_finds(seed):
    check_against_enumeration(small_puzzle(seed))


@pytest.mark.parametrize(
    ("seed", "wanted"),
    [
        (124, "torii"),
        (466, "fruit-sandwich"),
        (600, "takoyaki"),
        (368, "taiyaki"),
        (158, "dango"),
        (659, "akkorokamui"),
        (206, "rainy-day"),
        (9315, "green-tea"),
        (168, "bicycle"),
        (129, "pass"),
        (196, "cover"),
        (306, "copy"),
        (345, "move .* facing"),
        (3043, "move"),
        (363, "^draw .*; if"),
        (8747, "^bicycle .*; if"),
        (16351, " with .*; if"),
    ],
)
def test_each_kind_of_action_is_found_where_it_is_needed(seed, wanted):
    found = check_against_enumeration(small_puzzle(seed))
    assert any(re.search(wanted, str(solution)) for solution in found)


BOARD = """
game: hanami
board:
  map: |
    . 1 .
    - ~ -
players: [blue, green]
tokens: {B1: [rice]}
"""
PLAN = "hands: {blue: [draw]}\npiles: {blue: [rice 2, cat 2]}\n"


def position_and_turn(text, turn="pass"):
    record = loads(f"{BOARD}{text}\nplay: [blue: '{turn}']")
    return record.position, record.play[0].actions


@pytest.mark.parametrize(
    ("turn", "objection"),
    [
        ("cat 1 at A1, rice 2 at C1", None),
        ("rice 2 at C1", "not a legal, winning turn"),
        ("rice 2 at C1, cover at C1, cat 1 at A1", "has a part that wins"),
        ("cover at C1, rice 2 at C1, cat 1 at A1", "not a legal, winning turn"),
        ("cat 1 at A1, draw at C1 drawing cat 2", "not a legal, winning turn"),
    ],
)
def test_a_listed_solution_must_win_in_its_order_and_have_no_winning_part(turn, objection):
    position, actions = position_and_turn("hands: {blue: [cat 1, rice 2, cover, draw]}", turn)
    found = confirm(position, [Solution(actions)], False, Budget())
    assert found is None if objection is None else objection in found


def test_a_pass_can_be_the_solution():
    position, _ = position_and_turn("hands: {blue: []}\npasses: 1\ncollected: {blue: {rice: 1}}")
    assert [str(it) for it in find(position, None, Budget())[0]] == ["pass"]


def test_a_cut_list_is_not_complete():
    position, _ = position_and_turn("hands: {blue: [cat 1, rice 2]}")
    assert [find(position, limit, Budget())[1] for limit in (1, 2, 3)] == [False, True, True]


def test_a_plan_answers_every_tile():
    position, _ = position_and_turn(PLAN)
    plans = check_against_enumeration(position)
    assert str(plans[0]) == "draw at A1; if cat 2: cat 2 at C1; if rice 2: rice 2 at C1"
    opening, then = plans[0].actions, plans[0].then
    tile = position.tile_set["cat 2"]
    for wrong, objection in [
        ([Solution(opening, {tile: then[tile]})], "does not answer"),
        ([Solution(opening, {**then, tile: ()})], "if cat 2 is drawn"),
        ([Solution(opening + then[tile])], "not a legal, winning turn"),
        ([plans[0], plans[0]], "more than once"),
    ]:
        assert objection in confirm(position, wrong, False, Budget())


@pytest.mark.parametrize(
    ("text", "opening", "objection"),
    [
        (PLAN.replace("[draw]", "[draw, cat 1]"), "draw at A1", "need not wait"),
        (PLAN.replace("[draw]", "[draw, boat 1]"), "boat 1 at B2, draw at A1", "does not open"),
        (
            PLAN + "abilities: {blue: akkorokamui}\ntiles: {B2: green boat 1}",
            "akkorokamui B2, draw at A1",
            "without its ability",
        ),
    ],
)
def test_what_is_no_plan(text, opening, objection):
    position, actions = position_and_turn(text, opening)
    then = {tile: (steps.Place(tile, "C1"),) for tile in position.piles["blue"]}
    assert objection in confirm(position, [Solution(actions, then)], False, Budget())


def test_no_budget_is_no_verdict():
    with pytest.raises(NoVerdict):
        confirm(position_and_turn(PLAN)[0], [], True, Budget(rlimit=1))
