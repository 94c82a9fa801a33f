from dataclasses import replace
from itertools import combinations, pairwise, product
from random import Random
from xml.etree import ElementTree

import pytest

from rules.drawing.svg import text_width
from rules.hibachi.components import Chip
from rules.hibachi.steps import Aim, Knock, Outcome
from rules.hibachi.table import default_table
from rules.hibachi.views.picture.aims import aim_letters
from rules.hibachi.views.picture.plan import LEAST_TEXT, Plan
from rules.hibachi.views.picture.position import draw
from rules.hibachi.views.picture.puzzle import puzzle_diagram, solution_diagram
from rules.hibachi.views.picture.table import name_lines, plan_for, table_figure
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


def crowded_position(seed):
    """Chips in five spaces, with aims that land among them and knock two."""
    chance, table = Random(seed), default_table()
    spaces = [space.name for space in table.spaces]
    chips = {
        space: tuple(Chip("blue", 100 * value) for value in range(1, chance.randint(2, 3)))
        for space in chance.sample(spaces, 5)
    }
    aims = {}
    for name, source in zip("AB", chips, strict=False):
        target = chance.choice(
            [chance.choice([it for it in spaces if it != source]), "miss", "out"]
        )
        knock = Knock(chance.choice(chips[source]), source, target)
        aims[name] = Aim((Outcome(source, (knock,)), Outcome(chance.choice(spaces))))
    return replace(POSITION, chips=chips, aims=aims)


def lettering_of(position):
    """The centre, half width and half height of each name and chip value on the table."""
    plan = plan_for(position.table, position.chips)
    for space, (x, y, _) in plan.discs.items():
        for line, baseline, size in name_lines(plan, space):
            yield x, y + baseline - size * 0.3, text_width(line, size) / 2, size * 0.4
        size, centres = plan.chip_places(space)
        yield from ((*centre, size * 0.38, size * 0.2) for centre in centres)


def test_no_arrow_crosses_a_name_or_a_chips_value():
    for seed in range(60):
        position = crowded_position(seed)
        paths = ElementTree.fromstring(puzzle_diagram(position).svg()).iter()
        lines = [it.get("d") for it in paths if it.get("stroke-width") == "3" and it.get("d")]
        assert len(lines) == 2
        boxes = list(lettering_of(position))
        for line in lines:
            points = [tuple(map(float, point.split())) for point in line[1:].split("L")]
            for ((x, y), (next_x, next_y)), share in product(pairwise(points), (0, 0.3, 0.6, 1)):
                at = x + (next_x - x) * share, y + (next_y - y) * share
                assert not any(
                    abs(at[0] - middle) < across + 1.5 and abs(at[1] - level) < down + 1.5
                    for middle, level, across, down in boxes
                ), seed


@pytest.mark.parametrize("chips", [0, 1])
@pytest.mark.parametrize(
    ("name", "letters"), [("bok choy", "BC"), ("white wine", "WW"), ("wasabi", "Wa")]
)
def test_an_ingredient_from_a_box_keeps_its_letters_in_its_bowl(name, letters, chips):
    table = default_table()
    spaces = tuple(replace(it, name=name) if it.name == "egg" else it for it in table.spaces)
    figure = table_figure(Plan(replace(table, spaces=spaces), {name: chips}))
    assert letters in words(figure.svg()) and figure.smallest_text >= LEAST_TEXT
