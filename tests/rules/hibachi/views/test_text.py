from rules.hibachi.game import GAME
from tests.rules.hibachi.helpers import record


def test_the_drawing_shows_what_a_player_sees():
    keys = (
        "chips: {meat: [red 400, blue hidden]}; hands: {red: [egg, egg]}; money: {blue: 1300}"
        "; aims: {hard: {meat: 3, miss: 1}}"
    )
    text = GAME.text(record(keys).position)
    for shown in (
        "red to throw",
        "red 400",
        "blue ?",
        "2 egg",
        "1,300",
        "or miss (25%)",
        "Stand-ins",
    ):
        assert shown in text


def test_the_order_of_the_decks_stays_hidden():
    first = record("deck: [egg, rice]; recipe_deck: [egg+meat+rice, egg+fish+rice]")
    second = record("deck: [rice, egg]; recipe_deck: [egg+fish+rice, egg+meat+rice]")
    assert GAME.text(first.position) == GAME.text(second.position)


def test_names_stay_text_and_keep_the_grid_straight():
    text = GAME.text(record("chips: {egg: [赤 100]}", players='赤, "\\e[31m"').position)
    assert "\x1b" not in text
    grid = [line.replace("赤", "XX") for line in text.splitlines() if line.startswith(("|", "+"))]
    assert len({len(line) for line in grid}) == 1
