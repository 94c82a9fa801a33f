import json
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.errors import BadInput
from rules.hibachi.game import GAME
from rules.reading.document import parse_document
from rules.record import Record, load, loads
from tests.rules.hibachi.helpers import EXAMPLES, HARD, problems, record, rule

OWN_BOX = (
    "components: {ingredients: [broccoli, egg, fish, meat, mushroom, noodles, Spring Onion, tofu,"
    " chili], cards: {tofu: 2}, money: 1600}"
)


@pytest.mark.parametrize("path", EXAMPLES + HARD, ids=lambda path: path.stem)
def test_what_is_written_loads_again(path):
    first = load(path)
    for position in (first.position, GAME.adjudicate(first.position, first.play).position):
        written = Record(GAME, position, first.play)
        assert loads(written.to_yaml()) == written
        assert loads(json.dumps(written.to_data())) == written


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("Money: {RED: ¥1,300, blue: 700 yen}", "money: {red: 1300, blue: 700}"),
        ("hands: {red: Eggs}", "hands: {red: [egg]}"),
        (
            "hands: {red: {egg: 2}, blue: 2 eggs rice}",
            "hands: {red: [egg, egg], blue: [egg, rice, egg]}",
        ),
        ("market: egg, egg, noodle", "market: {egg: 2, noodles: 1, meat: 0}"),
        ("deck: {rice: 1, egg: 2}", "deck: [egg, rice, egg]; shuffled: true"),
        ("menu: Rice + Egg + Meat", "menu: [[egg, meat, rice]]"),
        ("chips: {Head Chef: blue hidden}", 'chips: {head-chef: ["blue ?"]}'),
        ("chips: {egg: [blue ?, red100]}", "chips: {egg: [red 100, blue hidden]}"),
        ("chips: {egg: {red: [100, 200]}}", "chips: {egg: [red 200 100]}"),
        ("phase: Bowl; head chef: Blue", "phase: bowls; head_chef: blue"),
        ("aims: {a: {egg: 25%, miss: 3/4}}", "aims: {a: {egg: 0.25, miss: .75}}"),
        ("aims: {a: egg}; rival_outcomes: miss", "aims: {a: [egg]}; rival_outcomes: [miss]"),
    ],
)
def test_files_as_people_type_them(typed, clean):
    assert record(typed).position == record(clean).position


def test_a_chip_or_a_step_may_be_typed_in_other_ways():
    start = "game: hibachi\nplayers: [red, blue]\n"
    typed = "chips: {beef: [400 red]}\nplay:\n- blue throws 300 egg"
    meant = "chips: {meat: [red 400]}\nplay:\n- blue: throws 300 -> egg"
    assert loads(start + typed) == loads(start + meant)


def test_a_box_may_have_both_beef_and_meat():
    box = "{ingredients: [beef, egg, fish, meat, mushroom, noodles, onion, prawn, rice]}"
    text = f"game: hibachi\nplayers: [a, b]\ncomponents: {box}\nmenu: [beef+meat+prawns]"
    assert loads(text).position.menu == (("beef", "meat", "prawn"),)


def test_players_with_awkward_names():
    play = ("no: throws 100 -> egg", "Table: throws 200 -> egg knocking no 100 from egg to out")
    found = record("", *play, "table: deals egg", players="no, Table")
    assert [step.player for step in found.play] == ["no", "Table", "table"]
    assert loads(found.to_yaml()) == found


def test_a_file_replaces_the_components():
    found = record(f"{OWN_BOX}; hands: {{red: [spring onions, chilies, tofu]}}")
    position = found.position
    assert position.money["blue"] == 1600
    assert position.hands["red"] == ("chili", "spring onion", "tofu")
    assert position.deck.count("tofu") == 1
    assert ("egg", "meat", "tofu") in position.components.recipes
    assert loads(found.to_yaml()) == found


def test_a_reshuffled_deck_keeps_its_contents():
    keys = "phase: reset; recipe_deck: []; deck: []; discards: [4 eggs, 2 rice]"
    position = rule(keys, "table: deals 3 eggs, rice").position
    assert (GAME.write(position)["deck"], GAME.write(position)["shuffled"]) == (
        ["egg", "rice"],
        True,
    )
    assert loads(Record(GAME, position).to_yaml()).position == position


def test_weights_are_exact():
    found = record("aims: {a: {egg: 1/3, miss: 0.1, out: 1e-12}}")
    assert found.position.aims["a"].weights == (
        Fraction(1, 3),
        Fraction(1, 10),
        Fraction(1, 10**12),
    )
    assert loads(found.to_yaml()) == found


def test_all_errors_come_at_once_with_their_lines():
    found = problems("mony: {}; hands: {rde: [egg]}; market: {eg: 1}", "red: throws 50 -> egg")
    assert [problem.line for problem in found] == [3, 4, 5, 7]
    assert all("did you mean" in problem.cause for problem in found[:3])


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("chips: {egg: [red 100], out: [red 100]}", "listed twice, on egg and out"),
        ("chips: {egg: [red 100 200 300 400 500 600, red hidden]}", "only 6 chips"),
        pytest.param(f"chips: {{egg: [{'red hidden, ' * 1000}]}}", "only 6 chips", id="many"),
        ("money: {red: -100}", "whole number"),
        ("cooked: {red: 3, blue: 3}", "first ends the game"),
        ("hands: {red: [400 eggs, 400 eggs]}", "limit is 500"),
        ("menu: [egg, meat]", "three ingredients"),
        ("shuffled: false", "must be listed"),
        ("aims: {a: []}", "1 to 500 outcomes"),
        ("aims: {a: {egg: 0}}", "above 0"),
        ("aims: {a: {egg: 1, miss: }}", "every outcome a weight"),
        ("aims: {a: [egg], A: [miss]}", "repeated"),
        ("options: {sale_price: faling}", "did you mean `falling`"),
        ("components: {ingredients: [egg]}", "9 ingredients"),
        (OWN_BOX.replace("chili", "eggs"), "too like"),
        (OWN_BOX.replace("chili", "salt and pepper"), "word of the notation"),
        ("round_began_by: blue", "until its actions are over"),
        ("progress: {stage: deal}", "has no stage"),
        ("phase: bowls; progress: {stage: sale, space: egg}", "goes with"),
        ("phase: bowls; progress: {stage: purchase, space: miss}", "never resolved"),
        ("phase: actions; progress: {stage: reveal, space: egg}", "not resolved in"),
        ("phase: bowls; progress: {stage: purchase, space: egg}; chips: {egg: red hidden}", "`?`"),
        (
            "phase: actions; progress: {stage: reward, space: reserve, player: red, chips: 100}",
            "under `out`",
        ),
    ],
)
def test_what_cannot_be_laid_out_is_an_error(keys, cause):
    assert cause in problems(keys)[0].cause


@pytest.mark.parametrize(
    ("keys", "warning"),
    [
        ("market: {egg: 7}", "7 egg cards"),
        ("deck: [egg]", "53 cards"),
        ("menu: [egg+meat+rice]", "2 players use 2"),
        ("menu: [egg+meat+rice, egg+meat+rice]", "occurs 2 times"),
        ("money: {red: 150}", "whole hundred"),
        ("chips: {egg: [blue 100]}", "is `phase` missing?"),
        ("phase: bowls; chips: {egg: [blue 100 200 300 400 500 600]}", "throws 4 chips"),
        ("phase: cooking; chips: {egg: [blue 100]}", "do nothing"),
        ("aims: {a: [egg knocking blue 100 from egg to out]}", "finds no blue 100"),
    ],
)
def test_what_no_game_reaches_is_a_warning(keys, warning):
    [found] = record(keys).warnings
    assert warning in found.cause


def test_an_expected_position_has_only_the_keys_given():
    text = (
        "{money: {Red: ¥700}, market: {eggs: 0}, chips: {egg: []}, menu: rice+egg+meat, progress: }"
    )
    assert GAME.read_expected(parse_document(text), record().position) == {
        "money": {"red": 700},
        "market": {"egg": 0},
        "chips": {"egg": []},
        "menu": ["egg+meat+rice"],
        "progress": None,
    }


TEXTS = [path.read_text() for path in EXAMPLES + HARD]
SCRAPS = [*"[]{}:,-?+\n", "", " 0", "red", "[]", "{}", "~", "out", "9" * 30, "\nphase: reset\n"]
DAMAGE = st.tuples(
    st.floats(0, 1), st.integers(0, 12), st.sampled_from(SCRAPS) | st.text(max_size=2)
)


@settings(max_examples=150)
@given(st.sampled_from(TEXTS), st.lists(DAMAGE, min_size=1, max_size=2))
def test_a_damaged_file_gives_a_ruling_or_an_error(text, damage):
    for place, length, scrap in damage:
        cut = int(place * len(text))
        text = text[:cut] + scrap + text[cut + length :]
    try:
        found = loads(text)
        ruling = GAME.adjudicate(found.position, found.play)
    except BadInput as bad:
        assert all(problem.cause for problem in bad.problems)
    else:
        assert loads(Record(GAME, ruling.position).to_yaml()).position == ruling.position


KEYS = st.sampled_from([*GAME.keys, "play"])
LEAVES = st.sampled_from(
    [None, "", 0, 100, "red", "egg", "red 100", "egg+meat+rice", "sale", "stage", "stops", True]
)
NAMES = st.sampled_from(["red", "egg", "stage", "chips", "space", "cards", "ingredients", "table"])
VALUES = st.recursive(
    LEAVES,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(NAMES, inner, max_size=2),
    max_leaves=4,
)


@settings(max_examples=150)
@given(st.dictionaries(KEYS, VALUES, max_size=2))
def test_a_value_of_the_wrong_shape_gives_a_position_or_an_error(values):
    try:
        node = parse_document(json.dumps(values))
        GAME.read_expected(node, record().position)
        found = loads(json.dumps({"game": "hibachi", "players": ["red", "blue"], **values}))
    except BadInput as bad:
        assert bad.problems
    else:
        assert loads(found.to_yaml()) == found
