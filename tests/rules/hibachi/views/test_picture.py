from dataclasses import replace
from itertools import combinations
from xml.etree import ElementTree

import pytest

from rules.hibachi.components import Chip
from rules.hibachi.table import default_table
from rules.hibachi.views.picture.aims import aim_letters
from rules.hibachi.views.picture.plan import LEAST_TEXT, Plan
from rules.hibachi.views.picture.position import draw
from rules.hibachi.views.picture.puzzle import puzzle_diagram, solution_diagram
from rules.record import loads

POSITION = loads("""
game: hibachi
players: ["<b>&]]>", blue]
money: {blue: 1300}
hands: {blue: [egg, egg]}
menu: [egg+meat+rice]
market: {fish: 3}
chips: {meat: [blue 400, blue hidden], out: [blue 100]}
deck: [onion, shrimp, onion, rice]
recipe_deck: [fish+onion+rice, broccoli+egg+shrimp]
aims: {hard: {meat: 3, meat knocking blue 400 from meat to miss: 1}}
""").position


def words(svg):
    return [node.text for node in ElementTree.fromstring(svg).iter() if node.tag.endswith("text")]


def test_the_picture_shows_all_that_is_known():
    shown = set(words(draw(POSITION)))
    assert {
        "<b>&]]>",
        "¥1,300",
        "egg ×2",
        "fish ×3",
        "egg + meat + rice",
        "400",
        "?",
        "100",
    } <= shown
    assert "• meat knocking blue 400 from meat to miss (25%)" in shown
    assert "stand-in" in draw(POSITION)


def test_the_picture_does_not_show_the_order_of_a_deck():
    turned = replace(POSITION, deck=POSITION.deck[::-1], recipe_deck=POSITION.recipe_deck[::-1])
    assert draw(turned) == draw(POSITION)


@pytest.mark.parametrize("space", ["meat", "reserve", "miss"])
@pytest.mark.parametrize("count", [1, 3, 7, 16])
def test_chips_never_hide_each_other(space, count):
    size, centres = Plan(default_table(), {space: count}).chip_places(space)
    assert len(centres) == count
    for (x, y), (other_x, other_y) in combinations(centres, 2):
        assert max(abs(x - other_x), abs(y - other_y)) >= size


def test_a_solution_letters_each_landing_and_knock():
    diagram = solution_diagram(POSITION, Chip("blue", 600), POSITION.aims["hard"].outcomes)
    assert words(diagram.svg())[-3:] == ["a", "b", "b"]
    assert words(diagram.svg()).count("600") == 1


@pytest.mark.parametrize("space", ["meat", "reserve", "miss", "out"])
@pytest.mark.parametrize("count", range(1, 13))
def test_no_crowd_of_chips_makes_any_text_small(space, count):
    chips = [Chip(POSITION.players[n % 2], 100 * (n // 2 + 1)) for n in range(count)]
    position = replace(POSITION, chips={space: tuple(chips)})
    solved = solution_diagram(position, Chip("blue", 600), POSITION.aims["hard"].outcomes)
    for diagram in (puzzle_diagram(position), solved):
        assert diagram.smallest_text >= LEAST_TEXT
        assert sum(word.endswith("00") for word in words(diagram.svg())) >= count
        assert not any("-" in word for word in words(diagram.svg()))


def test_each_aim_has_a_pin_at_each_landing_and_each_knock_one_arrow():
    position = loads("""
game: hibachi
players: [red, blue]
chips: {meat: [blue 400]}
aims:
  A: [meat, meat knocking blue 400 from meat to out, head-chef]
  B: [miss knocking blue 400 from meat to out]
""").position
    lettered = [word for word in words(puzzle_diagram(position).svg()) if word.isupper()]
    assert sorted(lettered) == ["A", "A", "A B", "B"]


@pytest.mark.parametrize(
    ("names", "letters"), [("A B", "A B"), ("soft firm", "S F"), ("soft slow B", "1 2 3")]
)
def test_no_two_aims_have_the_same_pin(names, letters):
    aims = dict.fromkeys(names.split(), POSITION.aims["hard"])
    assert list(aim_letters(aims).values()) == letters.split()
