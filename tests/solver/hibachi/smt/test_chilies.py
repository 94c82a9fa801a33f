"""The retail rules in Z3 alone, against results worked out from the rules' text."""

import pytest

from rules.record import loads
from rules.ruling import Award
from solver.budget import Budget
from solver.hibachi.smt import stages
from solver.hibachi.smt.cooking import forced_winner
from solver.hibachi.smt.forcing import unrolled
from solver.hibachi.smt.ruling import rule
from solver.smt.session import Session

MISSES = 'phase: actions\nchips: {miss: [red 100, red 200, "blue ?", blue 300], out: [red 300]'
COOKING = "phase: cooking\nmenu: [egg+meat+rice, egg+egg+fish]\nhands: {red: [egg, meat]}\n"


def record(text):
    return loads(f"game: hibachi\nedition: retail\nplayers: [red, blue]\n{text}")


def ruled(text):
    return rule(record(text).position, record(text).play, Budget())


def facts(ruling, name):
    return [figures for _, each, figures in ruling.unprinted if each == name]


@pytest.mark.parametrize(
    ("text", "red", "blue"),
    [
        ("}", 2, 2),
        ("}\noptions: {chili_per: player}", 1, 1),
        ("}\nchilies: {blue: 7}", 2, 8),
        (", head-chef: [blue 100]}\nchilies: {blue: 7}", 1, 9),
        ("}\ncomponents: {chilies: 1}", 1, 0),
        ("}\ncomponents: {chilies: 0}", 0, 0),
        (", bonus-throw: [red 400]}\nplay: [red: throws 500 -> miss]", 3, 2),
        (", bonus-throw: [red 400]}", 0, 0),
    ],
)
def test_misses_earn_chilies_in_chef_order_while_they_last(text, red, blue):
    assert ruled(MISSES + text).position.chilies == {"red": red, "blue": blue}


def test_misses_have_earned_once_the_bowls_begin():
    assert ruled(MISSES.replace("actions", "bowls") + "}").position.chilies["red"] == 0


def test_a_player_who_gets_none_has_figures_and_no_award():
    ruling = ruled(MISSES + "}\nchilies: {red: 9}")
    assert ruling.awards == (Award(0, "chilies earned", "red", 1),)
    assert facts(ruling, "chili-earn") == [
        {"player": "red", "misses": 2, "taken": 1, "chilies": 10, "supply": 0},
        {"player": "blue", "misses": 2, "taken": 0, "chilies": 0, "supply": 0},
    ]


@pytest.mark.parametrize(
    ("step", "hand", "replaced"),
    [
        ("egg+meat+rice", (), ["rice"]),
        ("egg+meat+rice using chili for rice", (), ["rice"]),
        ("egg+meat+rice using chili for meat", ("meat",), ["meat", "rice"]),
        ("egg+egg+fish using chili for egg", ("meat",), ["egg", "fish"]),
    ],
)
def test_chilies_pay_for_the_cards_named_and_those_lacking(step, hand, replaced):
    ruling = ruled(COOKING + f"chilies: {{red: 5}}\nplay: [red: cooks {step}]")
    assert ruling.position.hands["red"] == hand
    assert ruling.position.chilies["red"] == 5 - 2 * len(replaced)
    assert [each["ingredients"] for each in facts(ruling, "chili-cook")] == [replaced]
    assert Award(0, "chilies paid", "red", 2 * len(replaced)) in ruling.awards


def test_too_few_chilies_break_the_rule():
    ruling = ruled(COOKING + "chilies: {red: 3}\nplay: [red: cooks egg+egg+fish]")
    assert ruling.illegal.rule == "chili-cook"
    assert ruling.waiting.options == ("cooks egg+meat+rice", "stops")


def test_the_reset_takes_the_boxs_menu_and_deal():
    ruling = ruled(f"""
phase: reset
components: {{market: 11, menu: 1}}
recipe_deck: [egg+meat+rice, egg+egg+fish]
deck: [{"egg, " * 5}{"fish, " * 5}meat, rice, onion]
""")
    assert ruling.position.market == {"egg": 5, "fish": 5, "meat": 1}
    assert (len(ruling.position.menu), ruling.position.deck) == (1, ("rice", "onion"))


@pytest.mark.parametrize(
    ("text", "winner"),
    [
        ("chilies: {red: 2}", "red"),
        ("chilies: {red: 1}", None),
        ("chilies: {red: 2}\ncomponents: {chilies_per_card: 3}", None),
        ("chilies: {red: 2, blue: 6}\nhead_chef: blue", None),
        ("chilies: {red: 4, blue: 6}\nhead_chef: blue", "red"),
    ],
)
def test_who_can_force_a_third_recipe(text, winner):
    position = record(COOKING + "cooked: {red: 2}\n" + text).position
    assert forced_winner(position, Budget()) == winner


@pytest.mark.parametrize(
    ("text", "can_win"),
    [
        ("", True),
        ("options: {chili_per: player}", False),
        ("chilies: {blue: 4}", True),
        ("chilies: {blue: 5}", False),
    ],
)
def test_the_last_throw_can_miss_for_the_second_chili(text, can_win):
    round_, hero_wins = unrolled(
        record(f"""
head_chef: blue
cooked: {{red: 2}}
hands: {{red: [egg, meat]}}
menu: [egg+meat+rice]
aims: {{wide: [miss]}}
chips: {{miss: [red 100, blue 100, blue 200, blue 300, blue 400], out: [red 200, red 300]}}
{text}
""").position
    )
    session = Session(Budget())
    session.add(*round_.facts)
    assert session.possible(hero_wins) == can_win


def test_the_stages_prove_a_true_table_and_find_a_wrong_row():
    last, dish = (1, (2, 2), (0, 7), 10, False), ("egg", "egg", "rice")
    table = {(0, (2, 0), (0, 0), 10, True): (1, 0), last: (1, 2)}
    assert stages.chili_earning(table, Budget()) is None
    assert stages.chili_earning(table | {last: (2, 1)}, Budget()) == last
    start = 0, False, (-1,), ("egg", "rice"), dish, False
    last = *start, 5, 2, ("rice",)
    table = {(*start, 2, 3, ()): None, last: (False, ("rice",), 1)}
    assert stages.cooking_step([dish], table, Budget()) is None
    assert stages.cooking_step([dish], table | {last: (False, (), 3)}, Budget()) == last
