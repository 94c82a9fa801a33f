from dataclasses import replace
from itertools import combinations
from xml.etree import ElementTree

import pytest

from rules.hibachi.components import Chip
from rules.hibachi.table import default_table
from rules.hibachi.views.picture.position import draw
from rules.hibachi.views.picture.puzzle import solution_diagram
from rules.hibachi.views.picture.table import Plan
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
    size, centres = Plan(default_table(), trays=True).area(space).places(count)
    assert len(centres) == count
    for (x, y), (other_x, other_y) in combinations(centres, 2):
        assert max(abs(x - other_x), abs(y - other_y)) >= size


def test_a_solution_letters_each_landing_and_knock():
    diagram = solution_diagram(POSITION, Chip("blue", 600), POSITION.aims["hard"].outcomes)
    assert words(diagram.svg())[-3:] == ["a", "b", "b"]
    assert words(diagram.svg()).count("600") == 1
