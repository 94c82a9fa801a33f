import json
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from rules.record import load, loads
from solver.hibachi.answer import Solution, read_answer
from solver.hibachi.solve import refute, solve
from solver.solving import Crosscheck, Engine
from tests.solver.hibachi.search.small import close_positions

DATA = Path(__file__).parents[2] / "data"
HARD = DATA / "hard" / "hibachi"


def example(name):
    return load(DATA / "hibachi" / f"solve-{name}.yaml").position


@pytest.mark.parametrize("path", sorted(DATA.glob("hibachi/solve-*")), ids=lambda path: path.stem)
def test_both_engines_give_each_examples_solution(path):
    record = load(path)
    solved, claim = solve(record.position), record.notes["solution"]
    assert solved.solutions == (() if claim.is_empty else (read_answer(claim, record.position),))
    assert (solved.crosscheck, solved.complete) == (Crosscheck.AGREE, True)


def test_the_hard_position_in_which_every_throw_wins():
    position = load(HARD / "hard-three-players-every-throw-wins.yaml").position
    solved, chips = solve(position, Engine.RULES), (200, 400, 500, 600)
    assert solved.solutions == tuple(Solution(chip, aim) for chip in chips for aim in "ab")
    anywhere = list(position.components.landings)
    assert solved.extras["winning_landings"] == {str(chip): anywhere for chip in chips}
    cut = solve(position, Engine.RULES, limit=3)
    assert (cut.solutions, cut.complete, cut.unique) == (solved.solutions[:3], False, False)


def test_the_hard_position_in_which_no_aim_wins():
    solved = solve(load(HARD / "hard-two-players-no-aim-wins.yaml").position, Engine.RULES)
    assert (solved.solutions, solved.crosscheck) == ((), Crosscheck.SKIPPED)
    landings = {"500": ["head-chef"], "600": ["bonus-ingredient", "head-chef"]}
    assert solved.extras["winning_landings"] == landings
    assert len(solved.extras["refutations"]) == 12


@pytest.mark.parametrize(
    ("name", "strategy"),
    [
        ("four-cards-must-hold-a-meat", "Keep meat from the draw, then cook egg, meat and rice."),
        ("steal-the-head-chef", "Become head chef, then cook egg, meat and rice."),
        (
            "inflate-the-price-and-sell",
            "Open the fish bowl before the meat bowl, sell 1 fish card, buy meat, "
            "then cook egg, meat and rice.",
        ),
    ],
)
def test_a_solution_has_its_strategy(name, strategy):
    (solution,) = solve(example(name), Engine.RULES).to_json()["solutions"]
    assert solution["strategy"] == [strategy]


def test_a_strategy_names_the_cases_that_change_the_plan():
    position = example("outbid-but-stay-solvent")
    both = ("egg", "fish", "noodles", "rice")
    hands, aims = {"red": both, "blue": (*both, "meat")}, {"meat": position.aims["meat"]}
    (solution,) = solve(replace(position, hands=hands, aims=aims), Engine.RULES).solutions
    assert solution.strategy == (
        "Buy meat, then cook egg, fish and noodles.",
        "But if blue cooks egg, fish and noodles: buy meat, then cook egg, meat and rice.",
    )


def test_weights_give_chances_and_a_best_throw():
    position = example("knock-the-high-bid-away")
    solved = solve(replace(position, aims={"wild": position.aims["wild"]}), Engine.RULES)
    assert not solved.winnable
    assert [each["chance"] for each in solved.extras["chances"]] == [0.9, 0, 0]
    assert solved.extras["best_throw"] == {"chip": 200, "aim": "wild", "chance": 0.9}
    assert "Best throw: chip 200, aim wild, at 90%." in solved.explanation
    assert "chances" not in solve(example("steal-the-head-chef"), Engine.RULES).extras


def test_throws_that_fail_alike_are_told_once():
    solved = solve(example("a-rivals-bonus-throw-can-outbid"), Engine.RULES)
    assert len(solved.extras["refutations"]) == 42
    assert len(solved.explanation) < 30
    assert any("Blue's bonus throw lands in the meat bowl" in line for line in solved.explanation)


def test_it_says_what_the_answer_rests_on():
    def grounds(name):
        rests_on = solve(example(name), Engine.RULES).extras["rests_on"]
        return {(basis["rule"], basis["ground"]) for basis in rests_on}

    assert ("ingredients", "stand-in") in grounds("a-rivals-bonus-throw-can-outbid")
    assert grounds("outbid-but-stay-solvent") == {("afford", "reading")}
    assert grounds("four-cards-must-hold-a-meat") == set()


@pytest.mark.parametrize(
    ("claim", "why"),
    [
        (Solution(500, "chef"), None),
        (
            Solution(500, "risky"),
            "blue cooks egg, fish and noodles, "
            "and that wins the game before your turn, if it misses",
        ),
        (Solution(100, "chef"), "red has already thrown the 100, and can throw 300, 400 or 500"),
        (Solution(500, "lob"), "there is no aim `lob`; the aims are chef, risky and noodles"),
    ],
)
def test_refute(claim, why):
    assert refute(example("steal-the-head-chef"), claim) == why


def test_every_chip_and_aim_is_explained_in_plain_json():
    for seed, position in close_positions(range(70), size=1):
        data = json.loads(json.dumps(solve(position, Engine.RULES).to_json()))
        assert all(each["strategy"] for each in data["solutions"]), seed
        assert all(each["line"] for each in data["refutations"]), seed
        throws = {(each["chip"], each["aim"]) for each in data["solutions"] + data["refutations"]}
        assert len(throws) == len({chip for chip, _ in throws}) * len(position.aims)


def test_the_search_alone_loads_no_z3_and_says_the_same_for_any_hash_seed():
    program = (
        "import sys; from rules.record import load; from solver.hibachi.solve import solve;"
        "print(solve(load(sys.argv[1]).position, 'rules').explanation, 'z3' in sys.modules)"
    )
    command = [sys.executable, "-c", program, HARD / "hard-two-players-no-aim-wins.yaml"]
    first, second = (
        subprocess.check_output(command, env={"PYTHONHASHSEED": seed}, cwd=DATA.parents[1])
        for seed in "12"
    )
    assert first == second
    assert first.endswith(b"False\n")


def told(text):
    return json.dumps(solve(loads(text).position, Engine.RULES).to_json(), ensure_ascii=False)


def test_a_refutation_names_the_lost_card_and_a_plan_buys_nothing_idle():
    words = told("""
game: hibachi
players: [red, blue]
head_chef: blue
money: {red: 700, blue: 800}
hands: {red: [noodles, onion, rice]}
cooked: {red: 2}
menu: [broccoli+onion+rice, egg+noodles+onion]
market: {broccoli: 1, egg: 1}
chips: {broccoli: [blue hidden, red 400], miss: [blue 500, blue 400, blue 200, red 500, red 100]}
aims: {A: [onion], B: [egg]}
""")
    assert 'the last broccoli for ¥600, over your 400."' in words
    assert '"Buy egg, then cook egg, noodles and onion."' in words


def test_a_refutation_says_who_wins_the_action():
    assert "the reserve space with 500, over your 400. No third recipe is within" in told("""
game: hibachi
players: [red, blue]
head_chef: blue
hands: {red: [egg, rice, meat]}
cooked: {red: 2}
menu: [broccoli+fish+onion]
recipe_deck: [egg+meat+rice]
chips: {reserve: [blue 500], miss: [red 100, red 200, red 300, blue 600, blue 100, blue 300]}
aims: {A: [reserve]}
""")
