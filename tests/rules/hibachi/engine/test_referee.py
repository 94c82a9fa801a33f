from collections import Counter

import pytest

from rules.errors import BadStep
from rules.hibachi.game import GAME
from rules.hibachi.model import Phase, Progress, Stage
from rules.record import load
from rules.ruling import Award
from solver.matching import Matcher
from tests.rules.hibachi.helpers import EXAMPLES, MENU, rule

BOWL = "phase: bowls; market: {meat: 3}; chips: {meat: [red 600 100, blue 500]}"
BONUS = "phase: actions; chips: {bonus-throw: [red 400], miss: [red 100 200 300]}"
DRAW = "phase: actions; chips: {bonus-ingredient: [red 300]}"
COOK = f"phase: cooking; {MENU}"
PLAYED = [path for path in EXAMPLES if not path.name.startswith("solve")]


@pytest.mark.parametrize("path", PLAYED, ids=lambda path: path.stem)
def test_example(path):
    record = load(path)
    ruling = GAME.adjudicate(record.position, record.play)
    expect = record.notes["expect"].fields(("legal", "illegal", "over", "winners", "position"))
    assert ruling.legal == expect["legal"].flag()
    assert list(ruling.winners) == (expect["winners"].plain() or [])
    for key, value in (expect["illegal"].plain() or {}).items():
        assert str(getattr(ruling.illegal, key)) == value
    wanted = GAME.read_expected(expect["position"], record.position)
    matcher = Matcher(GAME.ordered_keys, partial=True)
    assert not wanted or not list(matcher.differences(wanted, GAME.write(ruling.position)))


@pytest.mark.parametrize(
    ("keys", "play", "cited", "reason"),
    [
        ("", ["blue: throws 100 -> egg"], "throw", "red's turn"),
        ("chips: {meat: [red 100]}", ["red: buys meat for 100"], "throw", "no `phase`, so blue"),
        ("phase: throwing", ["red: stops"], "throw", "red must first throw"),
        ("", ["red: throws 100 -> egg knocking red 100 from egg to out"], "knock", "before this"),
        (
            "chips: {out: [red 100]}",
            ["blue: throws 100 -> egg knocking red 100 from out to egg"],
            "knock",
            "off the board",
        ),
        (
            "chips: {egg: [red 100]}",
            ["blue: throws 100 -> egg knocking red ? from egg to out"],
            "knock",
            "egg has red 100",
        ),
        (
            "chips: {egg: [red hidden]}",
            ["blue: throws 100 -> egg knocking red ? from egg to out and red ? from egg to miss"],
            "knock",
            "more than once",
        ),
        (BONUS, ["red: throws 400 -> egg"], "bonus-throw", "can throw 500 or 600"),
        (BONUS, ["blue: throws 400 -> egg"], "bonus-throw", "red won bonus-throw"),
        (BONUS, ["blue: declines throw"], "bonus-throw", "red won bonus-throw"),
        (BOWL, ["red: throws 200 -> egg"], "throw", "throwing is over"),
        (
            f"{DRAW}; deck: [egg, egg, egg, rice]",
            ["red: keeps rice"],
            "bonus-ingredient",
            "draw egg",
        ),
        (f"{DRAW}; market: {{egg: 6}}", ["red: keeps egg"], "bonus-ingredient", "none can come"),
        (DRAW, ["blue: keeps egg"], "bonus-ingredient", "red won"),
        (BOWL, ["red: reserves egg+meat+rice"], "reserve", "no recipe to reserve"),
        (BOWL, ["blue: opens meat"], "bowl-order", "head chef, red"),
        (BOWL, ["red: opens egg"], "bowl-order", "egg bowl has no chips"),
        (BOWL, ["red: opens meat", "red: opens meat"], "bowl-order", "already open"),
        (BOWL, ["blue: sells 1 meat"], "sale", "the file lists no hands"),
        (f"{BOWL}; hands: {{red: [egg]}}", ["red: sells 0 meat"], "sale", "holds no meat"),
        (f"{BOWL}; hands: {{red: [egg]}}", ["red: sells 1 egg"], "sale", "has no chips"),
        (f"{BOWL}; hands: {{red: [meat]}}", ["red: sells 2 meat"], "sale", "holds 1 meat"),
        (
            f"{BOWL}; hands: {{blue: [meat]}}",
            ["red: buys meat for 700"],
            "sale",
            "blue must first sell or keep their meat",
        ),
        (
            f"{BOWL}; hands: {{red: [meat], blue: [meat]}}",
            ["blue: sells 1 meat"],
            "sale",
            "red must first sell",
        ),
        (BOWL, ["red: buys meat for 700", "red: sells 1 meat"], "sale", "has passed"),
        (
            "phase: bowls; market: {egg: 1}; chips: {egg: [red 100, blue 100]}",
            ["blue: buys egg for 100"],
            "purchase",
            "tie at 100; red is head chef",
        ),
        (
            "phase: bowls; market: {egg: 1}; chips: {egg: [red 100], rice: [blue 100]}",
            ["red: buys egg for 100"],
            "bowl-order",
            "red must first open a bowl: egg or rice",
        ),
        (BOWL, ["red: buys meat for 600"], "purchase", "700, not 600"),
        (BOWL, ["blue: buys meat for 500"], "purchase", "red must first buy or decline"),
        (
            f"{BOWL}; money: {{red: 600}}",
            ["red: buys meat for 700"],
            "afford",
            "has 600, needs 700",
        ),
        (
            "phase: bowls; money: {red: 0}; market: {egg: 1}; chips: {egg: [red 100]}",
            ["red: buys egg for 100"],
            "afford",
            "has 0, needs 100",
        ),
        (
            "phase: bowls; chips: {egg: [red 100]}",
            ["red: buys egg for 100"],
            "purchase",
            "the file lists no market",
        ),
        (COOK, ["red: cooks egg+meat+rice"], "cook", "lacks egg, meat and rice"),
        (COOK, ["blue: cooks egg+meat+rice"], "cook", "the file lists no hands"),
        (COOK, ["blue: stops", "red: stops"], "cook", "turn is over"),
        (
            f"{COOK}; hands: {{red: [egg, meat, rice]}}",
            ["red: cooks reserved egg+meat+rice"],
            "cook",
            "has not reserved it",
        ),
        (
            f"{COOK}; hands: {{red: [egg, meat, rice]}}",
            ["blue: stops"],
            "cook",
            "red must first cook or stop",
        ),
        (COOK, ["table: shows fish+onion+rice"], "reset", "no recipe is due"),
        (COOK, ["table: deals egg, egg, egg"], "reset", "4 cards, not 3"),
        (f"{COOK}; market: {{egg: 4}}", ["table: deals 3 eggs, fish"], "reset", "only 2 egg"),
        (f"{COOK}; deck: [4 eggs, fish]", ["table: deals 3 eggs, fish"], "reset", "next cards"),
        ("phase: reset", ["table: shows egg+egg+rice"], "reset", "three different"),
        (
            f"{COOK}; hands: {{red: [egg, meat, rice]}}",
            ["red: cooks egg+meat+rice", "table: shows egg+meat+rice"],
            "reset",
            "already been cooked",
        ),
        ("cooked: {blue: 3}", ["red: throws 100 -> egg"], "third-recipe", "game is over"),
    ],
)
def test_an_illegal_step_names_its_cause(keys, play, cited, reason):
    ruling = rule(keys, *play)
    assert (ruling.illegal.step, ruling.illegal.rule) == (len(play), cited)
    assert reason in ruling.illegal.reason
    cut = rule(keys, *play[:-1])
    assert (ruling.position, ruling.awards, ruling.waiting) == (
        cut.position,
        cut.awards,
        cut.waiting,
    )


def test_forced_steps_may_be_written_or_left_out():
    keys = (
        "phase: actions; money: {red: 0}; market: {egg: 1}; menu: [egg+meat+rice]"
        "; chips: {bonus-ingredient: [blue 100], reserve: [red 200], egg: [red 100]}"
        "; deck: [fish, 4 rice]; recipe_deck: [egg+fish+rice, egg+fish+meat]"
    )
    forced = [
        *("blue: keeps fish", "red: reserves egg+fish+rice", "red: opens egg"),
        *("red: declines egg for 100", "red: stops", "blue: stops"),
        *("table: shows egg+fish+meat", "table: deals 4 rice"),
    ]
    throw = "blue: throws 100 -> egg"
    plain = rule(keys, throw)
    for written in (forced, *([step] for step in forced)):
        ruling = rule(keys, *written, throw)
        assert ruling.legal
        assert ruling.position == plain.position


def test_awards_and_figures():
    ruling = rule(
        f"{BOWL}; hands: {{blue: [meat, meat]}}", "blue: sells 2 meat", "red: buys meat for 700"
    )
    assert ruling.awards == (
        Award(0, "price meat", None, 1200),
        Award(0, "sale meat", "blue", 2400),
        Award(0, "purchase meat", "red", 700),
    )
    assert ruling.events[0].figures["totals"] == {"red": 700, "blue": 500}
    assert ruling.waiting.options == ("buys meat for 100", "declines meat for 100")


def test_an_unknown_chip_stops_the_ruling():
    keys = "phase: bowls; chips: {meat: [blue hidden]}"
    ruling = rule(keys, "red: opens meat")
    assert ruling.position.progress == Progress(Stage.REVEAL, "meat")
    assert ruling.waiting.player == "table"
    with pytest.raises(BadStep) as caught:
        rule(keys, "red: opens meat", "red: stops")
    assert caught.value.step == 2


def test_a_falling_price():
    keys = f"{BOWL}; hands: {{red: [meat], blue: [meat]}}"
    play = ("red: sells 1 meat", "blue: sells 1 meat")
    assert rule(keys, *play).position.money["blue"] == 3200
    assert rule(f"{keys}; options: {{sale_price: falling}}", *play).position.money["blue"] == 2500


def test_a_returned_chip_leaves_out():
    keys = f"{BONUS}; market: {{egg: 1}}; options: {{bonus_chip: returned}}"
    chips = GAME.write(rule(keys, "red: throws 400 -> egg").position)["chips"]
    assert (chips["egg"], chips.get("out")) == (["red 400"], None)


@pytest.mark.parametrize(("rotation", "chef"), [("holder", "green"), ("round-start", "blue")])
def test_rotation(rotation, chef):
    keys = f"phase: actions; {MENU}; chips: {{head-chef: [blue 100]}}"
    keys += f"; options: {{rotation: {rotation}}}"
    assert rule(keys, players="red, blue, green").position.head_chef == chef


def test_a_reshuffle_deals_the_old_deck_first():
    keys = f"{COOK}; deck: [fish]; discards: [3 eggs, 2 rice]"
    assert not rule(keys, "table: deals 3 eggs, rice").legal
    position = rule(keys, "table: deals fish, egg, egg, rice").position
    assert (position.deck, position.shuffled, position.discards) == (("egg", "rice"), True, ())


def test_a_deal_is_cut_short_when_the_cards_run_out():
    position = rule(f"{COOK}; deck: [fish]; discards: [egg]").position
    assert (position.phase, position.market) == (Phase.THROWING, Counter(egg=1, fish=1))
    assert rule(f"{COOK}; deck: []").position.phase is Phase.THROWING


def test_cooks_means_the_menu_first_and_then_the_reserved_copy():
    keys = f"{COOK}; reserved: {{red: [egg+meat+rice]}}; hands: {{red: [2 egg, 2 meat, 2 rice]}}"
    ruling = rule(keys, "red: cooks egg+meat+rice", "red: cooks egg+meat+rice")
    assert [award.amount for award in ruling.awards] == [0, 1]


@pytest.mark.parametrize(
    ("keys", "play", "grounds"),
    [
        (BOWL, ["red: buys meat for 700"], []),
        (f"{BOWL}; money: {{red: 0}}", [], [("afford", "reading")]),
        (BONUS, ["red: declines throw"], [("bonus-throw", "reading")]),
        ("", ["red: throws 100 -> 230,230"], [("hole", "stand-in")]),
        (DRAW, ["red: keeps egg"], [("ingredients", "reported"), ("ingredients", "stand-in")]),
        (f"{COOK}; deck: [egg]", [], [("empty-deck", "reading")]),
    ],
)
def test_a_ruling_says_what_it_rests_on(keys, play, grounds):
    assert [(basis.rule, basis.ground) for basis in rule(keys, *play).rests_on] == grounds
