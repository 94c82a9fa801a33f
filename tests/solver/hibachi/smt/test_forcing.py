from dataclasses import replace

import pytest

from rules.errors import NoVerdict
from rules.hibachi.components import CHIP_VALUES
from rules.hibachi.steps import Outcome
from rules.record import loads
from solver.budget import Budget
from solver.hibachi.policy import (
    Condition,
    Entry,
    Fact,
    Kind,
    Meal,
    Measure,
    Move,
    Opening,
    Policy,
    Side,
)
from solver.hibachi.smt.forcing import Prover

DINNER = ("egg", "meat", "rice")
START = """
game: hibachi
players: [red, blue]
hero: red
cooked: {red: 2}
menu: [egg+meat+rice]
"""
OUTBID = """
head_chef: blue
money: {red: 450}
hands: {red: [egg, rice]}
market: {meat: 1}
chips: {meat: [blue 300], miss: [red 100, red 200, red 600, blue 100, blue 200, blue 400]}
"""
# Red must sell a fish before buying the meat.
SELL_FIRST = """
money: {red: 0}
hands: {red: [egg, rice, fish]}
market: {meat: 1}
chips: {meat: [red 500], fish: [blue 100], miss: [red 100, red 600, blue 200, blue 300]}
rival_outcomes: [miss]
"""
# Blue's chip is 100 or 600. Red's 500 wins the meat only against the first.
FACE_DOWN = """
head_chef: blue
hands: {red: [egg, rice]}
market: {meat: 1}
chips:
  meat: [blue hidden]
  miss: [red 100, red 200, red 300, blue 200, blue 300, blue 400, blue 500]
"""


def always(*choices):
    return tuple(Entry((), choice) for choice in choices)


def when(choice, measure, low, high=None, **fields):
    return (Entry((Condition(Fact(measure, **fields), low, high),), choice),)


def position_of(text):
    return loads(START + text).position


def flaw(text, side, opening, budget=None, **changes):
    position = position_of(text)
    tables = {
        Kind.OUTCOME: always(*(Outcome(space) for space in position.components.landings)),
        Kind.THROW: always(*position.rival_outcomes_in_force),
        Kind.REVEAL: always(*reversed(CHIP_VALUES)),
        Kind.OPEN: always(*position.components.ingredients),
        Kind.SELL: always(0),
        Kind.BUY: always(True, False),
        Kind.COOK: always(Meal(DINNER), Meal()),
    } | {Kind(name): table for name, table in changes.items()}
    policy = Policy(side, (Opening(*opening),), tables)
    return Prover(position, budget or Budget()).flaw(policy)


@pytest.mark.parametrize(("chip", "wins"), [(300, False), (400, True), (500, False)])
def test_only_the_side_that_is_right_is_proved(chip, wins):
    assert (flaw(OUTBID, Side.HERO, (chip, "meat")) is None) == wins
    assert (flaw(OUTBID, Side.OPPONENT, (chip, "meat")) is None) != wins


def test_a_flaw_is_the_line_that_beats_the_policy():
    line = flaw(OUTBID, Side.HERO, (300, "meat"))
    assert line[:2] == (Move(Kind.CHIP, "red", "", 300), Move(Kind.AIM, "red", "", "meat"))
    assert Move(Kind.BUY, "blue", "meat", True) in line


def test_one_prover_keeps_its_policies_apart():
    prover = Prover(position_of(OUTBID), Budget())
    tables = {Kind.BUY: always(True, False), Kind.COOK: always(Meal(DINNER))}
    good = Policy(Side.HERO, (Opening(400, "meat"),), tables)
    mixed = replace(good, openings=(*good.openings, Opening(500, "meat")))
    assert [prover.flaw(each) is None for each in (good, mixed, good)] == [True, False, True]


@pytest.mark.parametrize("opening", [(600, "meat"), (400, "nowhere"), (450, "meat")])
@pytest.mark.parametrize("side", Side)
def test_an_illegal_opening_proves_nothing(side, opening):
    assert flaw(OUTBID, side, opening) is not None


@pytest.mark.parametrize(
    "changes",
    [
        {"buy": always(False)},
        {"buy": ()},
        {"buy": when(True, Measure.PRICE, 500)},
        {"cook": always(Meal(reserved=(DINNER,)), Meal())},
        {"cook": always(Meal(fresh=DINNER), Meal())},
    ],
)
def test_wrong_incomplete_and_illegal_strategies_fail(changes):
    assert flaw(OUTBID, Side.HERO, (400, "meat"), **changes) is not None


def test_a_refutation_must_be_defined_even_where_the_hero_cannot_win():
    assert flaw(OUTBID, Side.OPPONENT, (300, "egg")) is None
    assert flaw(OUTBID, Side.OPPONENT, (300, "egg"), outcome=always(Outcome("miss"))) is not None


@pytest.mark.parametrize(
    ("low", "high", "holds"),
    [(450, 450, True), (451, None, False), (0, 449, False), (401, 499, True)],
)
def test_money_is_read_to_the_yen(low, high, holds):
    buy = when(True, Measure.MONEY, low, high, player="red")
    assert (flaw(OUTBID, Side.HERO, (400, "meat"), buy=buy) is None) == holds


def test_the_order_of_the_bowls_counts():
    sell = when(1, Measure.SPACE, 3, 3) + always(0)
    assert flaw(SELL_FIRST, Side.HERO, (400, "fish"), sell=sell) is None
    line = flaw(SELL_FIRST, Side.HERO, (400, "fish"), sell=sell, open=always("meat", "fish"))
    assert [move.choice for move in line if move.kind is Kind.OPEN] == ["meat", "fish"]


def test_a_rival_head_chef_opens_the_bowls_in_the_worst_order():
    text = SELL_FIRST.replace("blue 300", "blue 300, blue 400") + "head_chef: blue"
    sell = when(1, Measure.SPACE, 3, 3) + always(0)
    assert flaw(text, Side.HERO, (400, "fish"), sell=sell) is not None
    assert flaw(text, Side.OPPONENT, (400, "fish"), open=always("meat", "fish")) is None


def test_a_face_down_chip_can_have_only_an_unseen_value():
    assert Move(Kind.REVEAL, "blue", "meat", 600) in flaw(FACE_DOWN, Side.HERO, (500, "meat"))
    assert flaw(FACE_DOWN, Side.OPPONENT, (500, "meat")) is None
    assert flaw(FACE_DOWN, Side.OPPONENT, (500, "meat"), reveal=always(500)) is not None


# Blue bids 100 for the meat and 600 for the fish, or the other way round. Red's bonus chip wins
# the bowl with the 100, but has to be thrown before either is turned over.
GUESS = """
head_chef: blue
hands: {red: [egg, rice]}
market: {meat: 1, fish: 1}
reserved: {red: [egg+fish+rice]}
chips:
  meat: [blue hidden]
  fish: [blue hidden]
  miss: [red 100, red 200, red 600, blue 200, blue 300, blue 400, blue 500]
"""


@pytest.mark.parametrize(
    "peek",
    [
        when("fish", Measure.LIES, 1, player="blue", space="meat", number=600),
        when("fish", Measure.TOTAL, 600, player="blue", space="meat"),
    ],
)
def test_a_strategy_cannot_peek(peek):
    tables = {
        "chip": always(500),
        "aim": peek + always("meat"),
        "cook": always(Meal(DINNER), Meal(reserved=(("egg", "fish", "rice"),))),
    }
    assert flaw(GUESS, Side.HERO, (300, "bonus-throw"), **tables) is not None
    for values in (("100", "600"), ("600", "100")):
        face_up = GUESS.replace("hidden", values[0], 1).replace("hidden", values[1])
        assert flaw(face_up, Side.HERO, (300, "bonus-throw"), **tables) is None


# Blue cooks first, and lacks only a meat, which the bonus ingredient may bring.
SECRET = """
head_chef: blue
hands: {red: [egg, meat, rice], blue: [egg, rice]}
chips:
  bonus-ingredient: [blue 100]
  miss: [red 100, red 200, red 300, blue 200, blue 300, blue 400]
"""


@pytest.mark.parametrize(
    ("cards", "wins"),
    [
        ("deck: [fish, meat]", False),
        ("deck: [fish]\ndiscards: [meat]", True),
        ("deck: []\ndiscards: [fish, meat]", False),
    ],
)
def test_a_rivals_kept_card_is_any_that_could_be_drawn(cards, wins):
    assert (flaw(SECRET + cards, Side.HERO, (400, "miss")) is None) == wins
    assert (flaw(SECRET + cards, Side.OPPONENT, (400, "miss")) is None) != wins


def test_no_budget_is_no_verdict():
    with pytest.raises(NoVerdict):
        flaw(FACE_DOWN, Side.OPPONENT, (500, "meat"), Budget(rlimit=1))
