from dataclasses import replace

import pytest

from rules.hibachi.engine import actions, arithmetic, bowls, lookahead
from rules.hibachi.engine.cooking import Cooking
from rules.hibachi.steps import Cook
from solver.hibachi import action
from solver.hibachi.oneline import cooking, rulings

BOWL = ("bowl", "red 600 100", "blue 100", "black 500")
MENU = ("cook", "--menu", "egg+meat+rice")
READY = "cooked 2; holds egg meat rice"


def offers(run):
    assert (run.code, run.json["crosscheck"]) == (0, "agree")
    return [tuple(offer.values()) for offer in run.json["offers"]]


def test_a_bowl(gyoji):
    run = gyoji(*BOWL, "--stock", 3, "--sells", "black", "--json")
    assert run.json["sale_price"] == 1300
    assert offers(run) == [("red", 700), ("red", 100), ("blue", 100)]


@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        ((), [("red", 700), ("black", 500), ("red", 100), ("blue", 100)]),
        (("--stock", 0), []),
        (("--stock", 3, "--head-chef", "Blue"), [("red", 700), ("black", 500), ("blue", 100)]),
        (("--stock", 1, "--money", "red=¥600"), [("red", 700, False), ("black", 500)]),
        (("--sells", "red 2, black"), [("blue", 100)]),
        (("--sells", "red 0", "--stock", 1), [("red", 700)]),
    ],
)
def test_a_bowls_flags(gyoji, flags, expected):
    assert offers(gyoji(*BOWL, *flags, "--json")) == expected


def test_money_is_no_object_unless_it_is_given(gyoji):
    run = gyoji("bowl", "Anna Maria: 600, 500, 400", "--json")
    assert offers(run) == [("Anna Maria", 1500), ("Anna Maria", 900), ("Anna Maria", 400)]


def test_a_falling_price_for_a_seller_with_no_chips(gyoji):
    run = gyoji(*BOWL, "green", "--sells", "black,green", "--sale-price", "falling", "--json")
    assert [sale["price"] for sale in run.json["sales"]] == [1300, 800]


def test_a_bowl_in_words(gyoji):
    out = gyoji(*BOWL, "--sells", "black", "--money", "red 600").out
    for words in (
        "sells for 1,300",
        "must decline. [afford]",
        "[chef-order]",
        "Both engines agree",
    ):
        assert words in out


@pytest.mark.parametrize(
    ("players", "winner"),
    [
        (
            (f"red: {READY}", "blue: cooked 1; holds fish onion rice; reserved fish+onion+rice"),
            "red",
        ),
        ((f"red: {READY}", f"blue: {READY}", "--head-chef", "blue"), "blue"),
        (("red: holds egg meat rice", f"blue: {READY}"), None),
        (("red: holds egg meat rice", f"blue: {READY}; reserved egg+meat+rice"), "blue"),
        (("red: reserved egg+fish+rice", "blue: cooked 2, holds egg, fish, rice"), None),
        (("red", "blue cooked 1 holds 2 eggs 2 meat 2 rice reserved egg + meat + rice"), "blue"),
        (("red", "blue: cooked 1; holds egg meat rice; reserved egg+meat+rice"), None),
    ],
)
def test_who_can_force_a_third_recipe(gyoji, players, winner):
    run = gyoji(*MENU, *players, "--json")
    assert (run.code, run.json["winner"], run.json["crosscheck"]) == (0, winner, "agree")


def test_a_rival_chooses_between_two_winners(gyoji):
    players = ("red: holds egg meat rice", f"blue: {READY}", "green: cooked 2; holds egg fish rice")
    out = gyoji(*MENU, "--menu", "egg+fish+rice", *players).out
    assert "Nobody can force" in out
    assert "If red cooks egg+meat+rice from the menu and green cooks" in out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("bowl", "red 650", "blue"), "a chip is 100"),
        (("bowl", "red 100 100", "blue"), "one chip of each value"),
        (("bowl", "red ?", "blue"), "every value"),
        (("bowl", "red", "blue"), "no chips"),
        (("bowl", "red 100", "Red 200"), "two players"),
        ((*BOWL, "--sells", "blak"), "did you mean `black`"),
        ((*BOWL, "--money", "red"), "needs an amount"),
        ((*MENU, "red: hlds egg", "blue"), "did you mean `holds`"),
        ((*MENU, "red: cooked 3", "blue"), "from 0 to 2"),
        (("cook", "--menu", "egg+meat", "red", "blue"), "three ingredients"),
    ],
)
def test_bad_input(gyoji, arguments, cause):
    run = gyoji(*arguments)
    assert run.code == 2
    assert cause in run.err


def test_a_bidder_may_have_a_number_in_their_name(gyoji):
    offers = gyoji("bowl", "p1 100 and 200", "player 2 ¥600", "p3", "--json").json["offers"]
    assert [(offer["player"], offer["price"]) for offer in offers[:2]] == [
        ("player 2", 600),
        ("p1", 300),
    ]


@pytest.mark.parametrize(
    "red",
    [
        "red has egg meat rice and has cooked 2 recipes",
        "red, cooked 2 and holds egg meat rice",
        "red: 2 cooked; holds egg meat rice",
        "red cooked: 2; holds: egg meat rice",
    ],
)
def test_a_cook_as_people_type_them(gyoji, red):
    assert gyoji("cook", "--menu", "egg+meat+rice", red, "--json").json["winner"] == "red"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["cook", "--menu", "egg+meat+rice", "egg+fish+rice", "red"], "its own --menu"),
        (["bowl", "red 100", "600"], "in quotes"),
        (["bowl", "red 6", "blue 100"], "a chip is"),
    ],
)
def test_nothing_else_is_taken_for_a_name(gyoji, arguments, cause):
    run = gyoji(*arguments)
    assert run.code == 2 and cause in run.err


@pytest.mark.parametrize(
    ("red", "blue", "meal"),
    [
        ("egg meat rice", "cooked 2", ", with fish+onion+rice from the menu."),
        ("fish onion rice", "cooked 2", ", with egg+meat+rice from the menu."),
        ("egg meat rice fish onion", "cooked 2", "; which meal depends on what they leave"),
        (
            "egg meat rice fish onion",
            "cooked 2; reserved egg+fish+rice",
            ", with their reserved egg+fish+rice.",
        ),
    ],
)
def test_a_winning_meal_is_named_only_if_it_is_sure(gyoji, red, blue, meal):
    players = (f"red: holds {red}", f"blue: {blue}; holds egg meat rice fish onion")
    out = gyoji(*MENU, "--menu", "fish+onion+rice", *players).out
    assert f"blue wins, whatever the others do{meal}" in out


def test_a_recipe_that_is_on_the_menu_twice_is_sure(gyoji):
    out = gyoji(*MENU, "--menu", "egg+meat+rice", "red: holds egg meat rice", f"blue: {READY}").out
    assert "blue wins, whatever the others do, with egg+meat+rice from the menu." in out


@pytest.mark.parametrize(
    ("red", "expected"),
    [
        ("passes", [("red", 700, True), ("red", 100, True), ("blue", 100)]),
        ("passes once", [("red", 700, True), ("red", 100)]),
        ("buys", [("red", 700)]),
        (
            "has 600 yen, passes at 100",
            [("red", 700, False), ("red", 100, True, True), ("blue", 100)],
        ),
    ],
)
def test_a_player_who_passes_leaves_the_card(gyoji, red, expected):
    assert (
        offers(gyoji("bowl", f"red 600 100 {red}", "blue 100", "--stock", 1, "--json")) == expected
    )


@pytest.mark.parametrize(
    ("hand", "dishes"),
    [
        (
            2,
            "their reserved egg+fish+rice and their second reserved egg+fish+rice, which is enough",
        ),
        (1, "their reserved egg+fish+rice. [cook]"),
    ],
)
def test_a_second_identical_recipe_is_named_if_it_can_be_paid_for(gyoji, hand, dishes):
    red = f"red: cooked 1; holds {hand} egg {hand} fish {hand} rice; reserved egg+fish+rice x2"
    run = gyoji("cook", red, "blue")
    assert run.code == 0 and f"red has 1 recipe, and has the cards for {dishes}" in run.out


@pytest.mark.parametrize(
    ("space", "players", "chef", "winner", "reward"),
    [
        (
            "bonus-throw",
            ["red 400", "black 400"],
            "black",
            "black",
            "black may throw one more chip.",
        ),
        (
            "bonus-ingredient",
            ["red 300 200", "black 400"],
            None,
            "red",
            "they draw 3 cards and keep",
        ),
        ("bonus-ingredient", ["red 100"], None, "red", "they draw 1 card and keep it."),
        ("reserve", ["red 300", "blue", "black 200 100"], "blue", "black", "takes the top recipe"),
        (
            "head-chef",
            ["red 100", "blue 200", "black 200"],
            None,
            "blue",
            "blue becomes head chef.",
        ),
        ("head-chef", ["red 200", "blue 200"], "blue", "blue", "blue stays head chef."),
    ],
)
def test_an_action_space(space, players, chef, winner, reward):
    ruling = action(space, players, head_chef=chef).to_json()
    assert [(each["space"], each["winner"]) for each in ruling["spaces"]] == [(space, winner)]
    assert ruling["head_chef"] == (winner if space == "head-chef" else chef or "red")
    assert reward in ruling["events"][-1]["text"] and ruling["crosscheck"] == "agree"


def test_several_spaces_are_resolved_in_order_and_from_the_outgoing_chef(gyoji):
    spaces = ("head chef: red 100, black 600", "bonus ingredient: red 500, blue 100, black 300 200")
    ruling = gyoji("action", *spaces, "--head-chef", "blue", "--json").json
    totals = {"red": 500, "blue": 100, "black": 500}
    assert ruling["spaces"] == [
        {"space": "bonus-ingredient", "winner": "black", "totals": totals, "cards": 3},
        {"space": "head-chef", "winner": "black", "totals": {"red": 100, "black": 600}},
    ]
    assert "chef-order" in [event["rule"] for event in ruling["events"]]


def changed(**fields):
    return lambda real: lambda *given: replace(real(*given), **fields)


def after(change):
    return lambda real: lambda *given: change(real(*given))


def always(value):
    return lambda real: lambda *given: value


ACTION = ("action", "bonus-ingredient", "red 300 200", "black 500")
POOR = (*BOWL, "--money", "red=700")
SURE = (*MENU, "--menu", "egg+fish+rice", "red holds egg meat rice", f"blue {READY} fish")
OPEN = (*MENU, "red holds egg meat rice", f"blue {READY}")
TWICE = ("cook", "red holds egg fish rice; reserved egg+fish+rice x2")
TAKEN = Cook("blue", ("egg", "meat", "rice"))
DOUBLED = after(lambda totals: {player: 2 * total for player, total in totals.items()})
FAULTS = {
    "action totals": (ACTION, arithmetic, "totals", DOUBLED),
    "action tie": (ACTION, arithmetic, "leader", always("black")),
    "cards drawn": (ACTION, actions, "_YEN_PER_CARD", lambda real: 150),
    "prices": (BOWL, arithmetic, "totals", DOUBLED),
    "affordable": (POOR, bowls.Offer, "_affordable", lambda real: False),
    "an offer left out": (
        BOWL,
        rulings,
        "_bowl_steps",
        after(lambda steps: list(steps)[:-1]),
    ),
    "options": (SURE, Cooking, "cookable", after(lambda steps: list(steps)[:1])),
    "no options": (OPEN, lookahead, "cooking_options", changed(options=())),
    "can reach three": (OPEN, lookahead, "cooking_options", changed(winning=())),
    "turn order": (OPEN, cooking, "chef_order", after(lambda order: order[::-1])),
    "winner": (SURE, lookahead, "sure_winner", always(None)),
    "a meal that can be taken": (SURE, lookahead, "sure_win", always((TAKEN,))),
    "no sure meal": (SURE, lookahead, "sure_win", always(())),
    "nobody can win": (OPEN, lookahead, "endings", always({None: ()})),
    "a line": (OPEN, lookahead, "endings", always({"blue": (TAKEN,), None: ()})),
    "copies": (TWICE, arithmetic, "lacking", lambda real: lambda hand, cards: real(hand, {*cards})),
}


@pytest.mark.parametrize("figure", FAULTS)
def test_a_wrong_figure_leaves_no_verdict(gyoji, monkeypatch, figure):
    line, owner, name, fault = FAULTS[figure]
    assert gyoji(*line).code == 0
    monkeypatch.setattr(owner, name, fault(getattr(owner, name)))
    run = gyoji(*line, "--json")
    assert (run.code, run.json["crosscheck"]) == (3, "disagree")


@pytest.mark.parametrize("line", [ACTION, BOWL, SURE], ids=lambda line: line[0])
def test_out_of_budget_is_no_verdict(gyoji, line):
    run = gyoji(*line, "--z3-budget", 1, "--json")
    assert (run.code, run.json["crosscheck"]) == (3, "undecided")
