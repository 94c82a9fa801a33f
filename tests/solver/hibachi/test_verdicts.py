"""`solve` before the last throw and at the bonus throw, and Z3's refusal of forged scripts."""

from dataclasses import replace
from random import Random

import pytest

import gyoji
from rules.errors import BadInput, NoVerdict
from rules.hibachi.engine.flow import next_decision
from rules.hibachi.engine.game_state import HibachiState
from rules.hibachi.engine.log import Log
from rules.hibachi.steps import Outcome
from solver.budget import Budget
from solver.hibachi.analysis.threats import with_each_value
from solver.hibachi.arguments import denial
from solver.hibachi.confirm import confirm_result
from solver.hibachi.outlook import Outlook
from solver.hibachi.policy import Kind
from solver.hibachi.script import Landed, Purchase
from solver.hibachi.search import Search
from solver.hibachi.smt.scripts import forces, forces_after
from solver.hibachi.solve import solve
from solver.solving import Crosscheck, Engine
from tests.rules.hibachi.helpers import game, record
from tests.solver.hibachi.search.small import small_position, small_retail_position

LACKS_MEAT = "cooked: {red: 2}; menu: [egg+meat+rice]; hands: {red: [egg, rice]}; recipe_deck: []"
TWO_LEFT = "chips: {miss: [red 500, red 600, blue 100, blue 200]}"
# Blue can pay more for the only meat than red has.
OUTBID = f"{LACKS_MEAT}; {TWO_LEFT}; market: {{meat: 1}}; money: {{red: 100, blue: 600}}"
PLENTY = f"{LACKS_MEAT}; {TWO_LEFT}; market: {{meat: 4}}; money: {{red: 1000, blue: 0}}"
BONUS = (
    f"{LACKS_MEAT}; market: {{meat: 1}}; money: {{red: 500}}; chips: {{bonus-throw: [red 600],"
    " meat: [blue 400], miss: [red 100, red 200, red 400, blue 100, blue 200, blue 300]}"
)


def outlook(keys):
    return Outlook(Search(record(keys).position))


def test_one_script_refutes_every_throw_of_a_whole_round():
    position = record(OUTBID.replace(f"{TWO_LEFT}; ", "").replace("red: 100", "red: 0")).position
    position = replace(position, hands={"red": ("egg",)}, market={"meat": 1, "rice": 1})
    solved = solve(position, limit=20)
    assert (solved.winnable, solved.complete, solved.crosscheck) == (False, True, Crosscheck.AGREE)
    assert len(solved.extras["refutations"]) == 6 * 14
    assert "lacks meat and rice" in solved.extras["refutations"][0]["reason"]


@pytest.mark.parametrize("keys", [OUTBID, PLENTY])
def test_the_arguments_give_the_verdicts_of_the_search(keys):
    position = record(keys).position
    solved, search = solve(position, limit=100), Search(position)
    assert solved.crosscheck is Crosscheck.AGREE
    assert solved.winnable == (keys == PLENTY)
    assert all(search.wins(it.chip, it.aim) for it in solved.solutions)
    assert not any(search.wins(it["chip"], it["aim"]) for it in solved.extras["refutations"])
    undecided = solved.extras.get("undecided", ())
    assert len(solved.solutions) + len(solved.extras["refutations"]) + len(undecided) == 4 * 14
    assert solved.complete == (not undecided)
    exact = solve(position, Engine.RULES).extras["winning_landings"]
    assert exact == {str(chip): list(it) for chip, it in search.winning_landings().items()}


def moved(script, **changes):
    return replace(script, throws=tuple(it._replace(**changes) for it in script.throws))


@pytest.mark.parametrize(
    "forge",
    [
        lambda script: replace(script, purchases=()),
        lambda script: moved(script, space="miss"),
        lambda script: moved(script, value=600),  # one chip twice
        lambda script: replace(script, throws=script.throws[1:]),
        lambda script: replace(
            script, throws=(*script.throws, script.throws[0]._replace(value=500))
        ),
        lambda script: replace(script, choices={**script.choices, Kind.DRAW: ()}),
        lambda script: replace(
            script, choices={**script.choices, Kind.OUTCOME: (Outcome("miss"),)}
        ),
    ],
)
def test_z3_refuses_a_forged_script_of_the_rivals(forge):
    found = outlook(OUTBID)
    assert forces(found.game.position, found.stopper, Budget())
    assert not forces(found.game.position, forge(found.stopper), Budget())


@pytest.mark.parametrize(
    "change",
    [
        ("blue: 600", "blue: 0"),
        ("meat: 1", "meat: 3"),
        ("red: 100,", "red: 2000,"),
        ("recipe_deck: []", "deck: [meat]"),
        ("recipe_deck: []", "edition: retail"),
        ("recipe_deck: []", "rival_outcomes: [miss]"),
    ],
)
def test_z3_refuses_a_script_from_another_position(change):
    position = record(OUTBID.replace(*change)).position
    assert not forces(position, outlook(OUTBID).stopper, Budget())


def test_z3_proves_a_script_of_the_heros_only_where_it_wins():
    found = outlook(PLENTY)
    position, script = found.game.position, next(found.placer.scripts(found.placing))
    (bid,) = (it for it in script.throws if it.space == "meat")
    throws = [Landed(bid.value, "meat"), Landed(bid.value, "miss")]
    assert forces_after(position, script, throws, Budget()) == throws[:1]
    for forged in (replace(script, purchases=()), replace(script, meals={})):
        assert not forces(position, forged, Budget())
    scarce = replace(position, market={"meat": 1}, money={"red": 1000, "blue": 2000})
    assert not forces(scarce, script, Budget())
    for_blue = replace(script, purchases=(Purchase("blue", "meat", 1, 600),))
    assert not forces(position, for_blue, Budget())
    knocking = record(f"{PLENTY}; rival_outcomes: [miss knocking red 100 from meat to miss]")
    assert not forces(knocking.position, script, Budget())


def test_a_wrong_argument_is_a_disagreement(monkeypatch):
    monkeypatch.setattr(denial, "reply_to", lambda *_: None)
    assert solve(record(PLENTY).position, limit=20).crosscheck is Crosscheck.DISAGREE


def test_out_of_budget_is_no_verdict():
    position = record(OUTBID).position
    assert solve(position, budget=Budget(rlimit=1)).crosscheck is Crosscheck.UNDECIDED
    with pytest.raises(NoVerdict):
        solve(position, budget=Budget.of(-1))


@pytest.mark.parametrize("settles", [False, True])
def test_solve_and_aim_take_a_bonus_throw(settles):
    found = record(BONUS)
    if settles:
        found = replace(found, position=HibachiState(found.position).position)
    solved = gyoji.solve(found)
    assert [(it.chip, it.aim) for it in solved.solutions] == [(500, "meat")]
    assert solved.crosscheck is Crosscheck.AGREE
    assert gyoji.aim(found).advice.best.chip == 500


def test_a_bonus_throw_is_only_its_winners():
    with pytest.raises(BadInput, match="red has the bonus throw"):
        gyoji.solve(record(f"{BONUS}; hero: blue"))


@pytest.mark.parametrize("seed", range(3))
def test_z3_confirms_the_search_from_any_moment_after_the_throws(seed):
    start, play = game(seed)
    state, positions = HibachiState(start), []
    for step in play:
        state.apply_step(step)
        if state.position.phase in ("bowls", "cooking") and state.player:
            positions.append(state.position)
    results = set()
    for position in positions[-8:]:
        for hero in position.players:
            search = Search(replace(position, hero=hero))
            results.add(is_won := search.is_won(search.round.start))
            assert confirm_result(search, is_won) == (Crosscheck.AGREE, "")
    assert results == {True, False}


def check_moments(seeds):
    """The results that Z3 confirms, for each player, at a random moment of small positions."""
    results = []
    for seed in seeds:
        random = Random(seed)
        position = (small_retail_position if seed % 2 else small_position)(seed)
        for player in position.players:
            position = next(with_each_value(position, player))
        state = HibachiState(position)
        for _ in range(random.randrange(6)):
            if state.legal_steps() and state.position.phase != "cooking":
                state.apply_step(random.choice(state.legal_steps()))
        if state.player and state.position.chips:
            _, due = next_decision(state.position, Log())
            after = due.take(random.choice(list(due.options())), Log())
            search = Search(replace(after, hero=random.choice(after.players)))
            results.append(search.is_won(search.round.start))
            assert confirm_result(search, results[-1]) == (Crosscheck.AGREE, ""), seed
    return results


def test_z3_confirms_the_search_straight_after_any_step():
    assert set(check_moments(range(30))) == {True, False}
