"""Each note on a default is checked by giving the key, and seeing the answer change as it said."""

from random import Random

import pytest
import yaml

import solver
from rules import BadInput, NoVerdict, Record, loads
from rules.hanami.game import GAME
from solver.game import solver_for
from tests.samples import CUT_OUT, DATA, DISPUTE, PUZZLE


def edited(base, dropped="", added="{}"):
    """A text, or a file of tests/data, without some keys and with others."""
    text = base if "\n" in base else next(DATA.glob(f"*/{base}*.yaml")).read_text("utf-8")
    data = {k: v for k, v in yaml.safe_load(text).items() if k not in dropped.split()}
    return loads(yaml.safe_dump(data | yaml.safe_load(added)))


def notes(result):
    return {" ".join(default.keys): default.text for default in result.defaults}


def verdict(ruling):
    return ruling.illegal and ruling.illegal.step, ruling.winners, ruling.awards, ruling.waiting


def hibachi(keys):
    return "game: hibachi\nplayers: [red, blue]\n" + keys.replace("; ", "\n")


NO_PILE = CUT_OUT + "hands: {blue: [cat 2], green: []}\npasses: 0\n"
NO_PILE += "play: [blue: cat 2 at B1, green: pass, blue: pass]"
TIED = hibachi("phase: bowls; market: {meat: 1}; chips: {meat: [red 400, blue 400]}")
COSTLY = hibachi("phase: bowls; market: {meat: 1}; chips: {meat: [red 600 500 400 300 200 100]}")
RESERVING = hibachi(
    "phase: actions; chips: {reserve: [red 100]}; play: [red: reserves egg+egg+rice]"
)
DRAWING = hibachi("phase: actions; hands: {blue: 6 egg}; chips: {bonus-ingredient: [red 100]}")
DRAWING += "\nplay: [red: keeps egg]"
COOKS = "the-third-recipe-wins"


@pytest.mark.parametrize(
    ("base", "keys", "given", "change"),
    [
        ("torii-swaps-before", "abilities", "abilities: {blue: torii}", "step 1 would be legal"),
        ("dango-allows", "abilities", "abilities: {blue: dango}", "an unused dango"),
        ("two-token-park", "to_move", "to_move: yellow", "yellow were to move"),
        ("boats-without-water", "hands", "hands: {blue: []}", "step 1 would be legal"),
        (NO_PILE, "piles", "piles: {blue: []}", "step 3 would be legal"),
        (DISPUTE, "partial", "partial: true", "the game would go on"),
        (DISPUTE, "ties", "ties: [rice, rice, rice]", "3 tokens lay there, blue would win"),
        ("two-points-beat-one", "ties", "ties: [rice, rice, rice, rice]", "blue would win"),
        ("takoyaki-trades", "ties", "ties: [lantern]", "step 1 would be legal"),
        ("takoyaki-trades", "collected", "collected: {blue: rice}", "step 1 would be legal"),
        ("fifth-tied", "collected", "collected: {blue: [5 blossom, 5 rice]}", "blue would win"),
        ("boats-without-water", "passes", "passes: 1", "would share the victory"),
        (TIED, "head_chef", "head_chef: blue", "next blue would have to buy"),
        (TIED + "\nplay: [red: buys meat for 400]", "head_chef", "head_chef: blue", "illegal"),
        (TIED, "phase", "phase: actions", "next red would have to buy"),
        (TIED, "market", "market: {meat: 1}", "next red would have to buy"),
        (COSTLY, "money", "money: {red: 10000}", "next red would have to buy"),
        ("the-whole-total", "money", "money: {red: 0}", "step 1 would be illegal"),
        (COOKS, "cooked", "cooked: {blue: 2}", "blue would win"),
        (COOKS, "hands", "hands: {blue: [egg, meat, rice]}", "step 1 would be legal"),
        (COOKS, "menu", "menu: [egg+meat+rice]", "step 1 would be legal"),
        (
            COOKS,
            "phase hands menu",
            "{phase: cooking, hands: {blue: [egg, meat, rice]}, menu: [egg+meat+rice]}",
            "step 1 would be legal",
        ),
        ("several-reserved", "reserved", "reserved: {red: [broccoli+egg+shrimp]}", "step 1"),
        (DRAWING, "deck", "deck: [egg]", "step 1 would be legal"),
        (DRAWING + "\ndeck: []", "discards", "discards: [egg]", "step 1 would be legal"),
        (RESERVING, "recipe_deck", "recipe_deck: [egg+egg+rice]", "step 1 would be legal"),
    ],
    ids=lambda value: value[:14] if "\n" not in value else "",
)
def test_a_default_that_decides_a_ruling_is_named(base, keys, given, change):
    without = solver.adjudicate(edited(base, keys))
    assert without.crosscheck == "agree" and change in notes(without)[keys]
    with_it = solver.adjudicate(edited(base, keys, given), "rules")
    assert verdict(with_it.ruling) != verdict(without.ruling) and keys not in notes(with_it)


@pytest.mark.parametrize(
    ("base", "dropped"),
    [
        ("torii-cannot-double", "abilities"),
        ("four-beats-three", "to_move ties collected abilities passes piles"),
        ("second-normal-tile", "to_move abilities piles"),
        ("a-chip-that-is-out", "phase money hands market menu cooked deck"),
        (TIED.replace("blue 400", "blue 300"), "head_chef money hands"),
    ],
    ids=range(5),
)
def test_a_default_that_decides_nothing_is_not_named(base, dropped):
    assert notes(solver.adjudicate(edited(base, dropped), "rules")) == {}


def test_a_key_that_is_given_as_empty_is_no_default():
    assert notes(solver.adjudicate(edited("torii-swaps-before", "", "abilities: {}"))) == {}


def test_a_record_made_in_code_has_no_defaults():
    record = edited("torii-swaps-before", "abilities")
    assert notes(solver.adjudicate(Record(record.game, record.position, record.play))) == {}


@pytest.mark.parametrize("seed", range(4))
def test_a_whole_game_from_its_set_up_gets_no_note(seed):
    text = Record(GAME, *GAME.random_game(2 + seed % 3, Random(seed), False)).to_yaml()
    assert notes(solver.adjudicate(edited(text, "ties collected passes partial"), "rules")) == {}


DRAWS = PUZZLE.replace("rice 4, rice 3, lantern 3", "draw")
BOTH_HANDS = PUZZLE.replace("[blue, green]", "[green, blue]").replace("3]}", "3], green: [boat 1]}")
PASSING = PUZZLE.replace("rice 4, rice 3, lantern 3", "")
COVER_WINS = """\
hands: {blue: [lantern 3, cover]}
tiles: {B1: green rice 3, A2: green lantern 2, B3: green blossom 2}"""
OUTBID, STEAL = "solve-outbid-but", "solve-steal"


@pytest.mark.parametrize(
    ("base", "keys", "given"),
    [
        ("puzzle-01", "abilities", "abilities: {green: torii}"),
        (PUZZLE, "ties", None),
        (PUZZLE, "collected", None),
        (PUZZLE, "ties collected", None),
        (BOTH_HANDS, "to_move", "to_move: blue"),
        (DRAWS, "piles", "piles: {blue: [cat 3]}"),
        (PASSING, "passes", "passes: 1"),
        (OUTBID, "cooked", None),
        (OUTBID, "hands", None),
        (OUTBID, "menu", None),
        (OUTBID, "market", None),
        (OUTBID, "cooked market", None),
        (OUTBID, "money", "money: {red: 0}"),
        (STEAL, "aims", "aims: {any: [miss]}"),
        ("solve-knock", "aims", None),
        ("solve-four-cards", "deck", None),
        ("solve-inflate", "rival_outcomes", None),
    ],
    ids=lambda value: str(value)[:14] if "\n" not in str(value) else "",
)
def test_a_default_that_decides_a_solve_is_named(base, keys, given):
    without = solver.solve(edited(base, keys), limit=1)
    with_it = solver.solve(edited(base, keys, given) if given else edited(base), "rules", 1)
    assert with_it.winnable != without.winnable and keys not in notes(with_it)
    assert notes(without)[keys].endswith(f"would {'' if with_it.winnable else 'not '}be winnable.")


def test_a_solve_that_no_default_decides_gets_no_note():
    assert notes(solver.solve(loads(PUZZLE))) == {}
    assert "abilities" not in notes(solver.solve(edited(PUZZLE, "", "hands: {blue: []}")))


def test_an_option_left_at_its_default_is_named():
    solved = solver.solve(edited(PUZZLE, "", COVER_WINS))
    assert "`same_turn_target` were `forbidden`, it would not be" in notes(solved)["options"]


def test_the_hero_is_named_if_a_rival_is_nearer_to_winning():
    record = edited(OUTBID, "hero", "cooked: {blue: 2}")
    assert "blue is not about to throw" in notes(solver.solve(record))["hero"]


@pytest.mark.parametrize(
    ("record", "hint"),
    [
        (edited(PUZZLE, "", "players: [green, blue]"), "If blue were to move, it would be win"),
        (edited(hibachi("hero: blue")), "If blue were head chef, it would not be winnable"),
    ],
)
def test_a_default_that_leaves_nothing_to_solve_is_named(record, hint):
    with pytest.raises(BadInput, match=hint):
        solver.solve(record, "rules")


def test_the_text_and_the_json_both_have_the_note(gyoji):
    for command, text in (("adjudicate", DISPUTE), ("solve", PUZZLE.replace("ties:", "#"))):
        (note,) = gyoji(command, "-", "--json", stdin=text).json["defaults"]
        assert (note["keys"], note["decided"]) == (["ties"], True)
        assert note["text"] in gyoji(command, "-", stdin=text).out


def test_a_search_that_runs_out_of_effort_claims_nothing(monkeypatch):
    monkeypatch.setattr(solver_for("hanami").defaults, "EFFORT", -1)
    (note,) = solver.solve(edited("puzzle-01", "abilities"), "rules").defaults
    assert note.decided is None and "abilities" in note.keys and "would" not in note.text


def test_a_change_that_z3_does_not_confirm_is_not_claimed(monkeypatch):
    hanami = type(solver_for("hanami"))
    rule = hanami.rule

    def only_as_given(self, position, play, budget):
        if position.abilities:
            raise NoVerdict("out of budget")
        return rule(self, position, play, budget)

    monkeypatch.setattr(hanami, "rule", only_as_given)
    (note,) = solver.adjudicate(edited("torii-swaps-before", "abilities")).defaults
    assert (note.keys, note.decided) == (("abilities",), None)
