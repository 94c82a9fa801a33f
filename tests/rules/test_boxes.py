from collections import Counter

import pytest

from rules import BadInput, load, loads, new_record
from rules.box_text import differences, fingerprint, template
from rules.boxes import box_for, load_box, load_boxes, loads_box
from rules.hibachi.views.picture.pieces import letters

RENAMED = "[broccoli, egg, fish, meat, mushroom, noodles, pepper, tofu, bok choy]"
ISLE = "\n".join(["      " + "3 . " * 8, "      " + ". . " * 8])
HANAMI = f"""\
game: hanami
name: Attic
tile_set: [rice 2, rice 5, lantern 3, blossom 3, cat 5, boat 4, move, copy]
ability_limits: {{dango: 3}}
token_counts: {{2: 6}}
options: {{moved_copy: keep-direction}}
boards:
  isle:
    map: |
{ISLE}
"""
HIBACHI = f"""\
game: hibachi
name: Shelf
edition: retail
components: {{ingredients: {RENAMED}, money: 1200, chilies: 4}}
options: {{sale_price: falling}}
"""


def problems(text):
    with pytest.raises(BadInput) as caught:
        loads_box(text, "box.yaml")
    return [str(problem) for problem in caught.value.problems]


@pytest.mark.parametrize(
    ("game", "edition"), [("hanami", None), ("hibachi", None), ("hibachi", "retail")]
)
def test_a_new_box_reads_back_as_ours(game, edition):
    ours = box_for(game).with_edition(edition)
    box = loads_box(template(ours))
    assert differences(box) == differences(ours)
    assert fingerprint(box) == fingerprint(ours)
    assert not box.warnings


def test_renaming_in_a_new_box_takes_the_recipes_and_the_bowls_along():
    text = template(box_for("hibachi")).replace("onion, rice, shrimp]", "leek, tofu, crab]")
    box = loads_box(text)
    assert list(differences(box)) == ["ingredients"]
    assert ("egg", "meat", "tofu") in box.components.recipes
    assert box.table.outlines("tofu") == box_for("hibachi").table.outlines("rice")


def test_a_measured_table_follows_a_later_renaming():
    measured = template(box_for("hibachi")).replace("stand_in: true", "").replace("19.5", "21")
    text = f"game: hibachi\nplayers: [a, b]\ncomponents: {{ingredients: {RENAMED}}}"
    table = loads(text, box=loads_box(measured)).position.table
    assert (table.chip_radius, table.stand_in) == (21, False)
    assert table.outlines("tofu") == box_for("hibachi").table.outlines("rice")


def test_a_files_keys_win_over_its_box_and_that_over_the_one_given(tmp_path):
    (tmp_path / "near.yaml").write_text(
        "game: hibachi\ncomponents: {money: 900, cards: 5}\noptions: {rotation: round-start}"
    )
    (tmp_path / "game.yaml").write_text(
        "game: hibachi\nbox: near.yaml\nplayers: [a, b]\ncomponents: {cards: 4}\n"
        "options: {sale_price: fixed}"
    )
    position = load(tmp_path / "game.yaml", loads_box(HIBACHI)).position
    assert (position.components.cards["tofu"], position.money["a"]) == (4, 900)
    assert (position.is_retail, position.components.chilies) == (True, 4)
    assert (position.options.sale_price, position.options.rotation) == ("fixed", "round-start")
    assert (position.sources["money"], position.sources["chilies"]) == ("near.yaml", "Shelf")


def test_an_edition_brings_its_money_unless_the_box_gave_that():
    file = "game: hibachi\nedition: prototype\nplayers: [a, b]"
    assert loads(file, box=loads_box("game: hibachi\nedition: retail")).position.money["a"] == 2000
    assert loads(file, box=loads_box(HIBACHI)).position.money["a"] == 1200
    retail = file.replace("prototype", "retail")
    assert loads(retail, box=loads_box(template(box_for("hibachi")))).position.money["a"] == 1600
    generous = loads_box("game: hibachi\ncomponents: {money: 2000}")
    assert loads(retail, box=generous).position.money["a"] == 2000


@pytest.mark.parametrize(("text", "flags"), [(HANAMI, {"board": "isle"}), (HIBACHI, {})])
def test_what_is_written_stands_alone_and_still_names_the_box(text, flags):
    box = loads_box(text)
    record = new_record(box.game, 2, 5, box=box, **flags)
    again = loads(record.to_yaml())
    assert again.position == record.position
    assert record.box.sources.items() <= again.box.sources.items()
    assert "recipes" not in again.box.sources
    assert again.to_yaml() == record.to_yaml()


def test_a_map_with_room_to_spare_gets_just_the_tokens():
    for seed in range(10):
        position = new_record("hanami", 2, seed, box=loads_box(HANAMI)).position
        dealt = Counter(token for held in position.tokens.values() for token in held)
        assert list(dealt.values()) == [6, 6, 6]


def test_the_fingerprint_follows_the_values_alone():
    box = loads_box(HANAMI)
    retyped = HANAMI.replace("Attic", "Loft").replace("rice 2, rice 5", "rice 5, rice 2")
    assert fingerprint(loads_box(retyped)) == fingerprint(box)
    for old, new in (("cat 5", "cat 6"), ("dango: 3", "dango: 1"), ("keep-direction", "re-aim")):
        assert fingerprint(loads_box(HANAMI.replace(old, new))) != fingerprint(box)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("hanami\nboards:\n  tokyo:\n    map: . 3 .", "box.yaml:3: the map `tokyo` is too small"),
        ("hanami\ntoken_counts: {4: 14}", "box.yaml:2: the map `nihon` is too small for 4"),
        ("hanami\ntile_set: [cat 5]", "box.yaml:2: the set has 1 tile"),
        ("hanami\nability_limits: {torii: 2}", "box.yaml:2: torii has no limit"),
        ("hanami\nplayers: [a, b]", "is a game file, not a box"),
        ("hibachi\ncomponents:\n  recipes:\n  - egg+kale+rice", "box.yaml:4: unknown ingredient"),
        ("hibachi\ncomponents:\n  recipes: [egg+meat+rice]", "box.yaml:3: the deck has 1 recipe"),
        ("hibachi\ncomponents:\n  cards: 0", "box.yaml:3: the deck has 0 cards"),
        ("hibachi\ncomponents:\n  cards: {egg: 0}", "box.yaml:3: nobody could cook broccoli+egg"),
    ],
)
def test_a_box_that_cannot_make_a_game_says_where_and_why(text, message):
    assert message in problems(f"game: {text}")[0]


def test_an_error_in_a_linked_box_has_that_files_name(tmp_path):
    (tmp_path / "box.yaml").write_text("game: hanami\n\nability_limits: {dango: lots}")
    (tmp_path / "game.yaml").write_text("game: hanami\nbox: box.yaml\nboard: nihon\nplayers: a, b")
    with pytest.raises(BadInput, match=r"box\.yaml:3: "):
        load(tmp_path / "game.yaml")
    (tmp_path / "box.yaml").write_text("game: hibachi")
    assert load_box(tmp_path / "box.yaml").game == "hibachi"
    with pytest.raises(BadInput, match=r"game\.yaml:2: .* is a box of hibachi, not of hanami"):
        load(tmp_path / "game.yaml")


def test_a_game_has_one_box():
    with pytest.raises(BadInput, match="give one for each game"):
        load_boxes([loads_box(HANAMI), loads_box(HIBACHI), loads_box("game: hanami")])


@pytest.mark.parametrize(
    "keys",
    [
        "hanami\nboard: nihon\nbox: there.yaml",
        "hanami\nboard: there.yaml",
        "hanami\nboard: nihon\nboards: {isle: there.yaml}",
        "hanami\nboard: nihon\ntile_set: there.yaml",
        "hibachi\ntable: there.yaml",
    ],
)
def test_paths_can_be_refused(keys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "there.yaml").write_text("game: hanami")
    with pytest.raises(BadInput, match="no file is read from here"):
        loads(f"game: {keys}\nplayers: [a, b]", follow_paths=False)


def test_no_two_ingredients_get_the_same_letters():
    names = ("bok choy", "pea", "pear", "pepper", "tofu", "tomato", "é")
    found = letters(names)
    assert (found["bok choy"], found["tofu"], found["tomato"]) == ("BC", "Tf", "Tm")
    assert len({caption.lower() for caption in found.values()}) == len(names)
