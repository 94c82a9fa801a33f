from dataclasses import replace
from random import Random

import pytest

from rules.errors import BadStep, NoVerdict
from rules.game import game_named
from rules.hibachi import steps
from rules.hibachi.components import Chip
from rules.record import Record, loads
from rules.ruling import Award
from solver.budget import Budget
from solver.crosscheck import differences
from solver.hibachi.smt.ruling import rule
from tests.solver.hibachi.smt.boxes import odd_retail_box

GAME = game_named("hibachi")


def ruled(text, players="[red, blue]"):
    record = loads(f"game: hibachi\nplayers: {players}\n{text}")
    return rule(record.position, record.play, Budget())


def assert_engines_agree(position, play):
    try:
        theirs = GAME.adjudicate(position, play)
    except BadStep as bad:
        with pytest.raises(BadStep) as ours:
            rule(position, play, Budget())
        assert ours.value.step == bad.step
        return
    found = list(differences(GAME, theirs, rule(position, play, Budget())))
    assert not found, Record(GAME, position, tuple(play)).to_yaml()


def test_prices_fall_as_the_highest_chips_leave():
    ruling = ruled(
        """
phase: bowls
hands: {black: [meat]}
market: {meat: 3}
chips: {meat: [red 600, red 100, blue 100, black 500]}
play:
  - black: sells 1 meat
  - red: buys meat for 700
  - red: buys meat for 100
""",
        "[red, blue, black]",
    )
    assert ruling.awards == (
        Award(0, "price meat", None, 1300),
        Award(0, "sale meat", "black", 1300),
        Award(0, "purchase meat", "red", 700),
        Award(0, "purchase meat", "red", 100),
    )
    assert ruling.position.money == {"red": 1200, "blue": 2000, "black": 3300}
    assert ruling.waiting.player == "blue"
    assert ruling.waiting.options == ("buys meat for 100", "declines meat for 100")


def test_unkept_cards_go_under_the_deck_in_order():
    ruling = ruled("""
phase: actions
chips: {bonus-ingredient: [blue 400, blue 100], meat: [red 100], egg: [red 200]}
deck: [rice, egg, fish, egg, onion, meat]
play: [blue: keeps egg]
""")
    assert ruling.position.hands["blue"] == ("egg",)
    assert ruling.position.deck == ("onion", "meat", "rice", "fish", "egg")
    assert ruling.waiting.options == ("opens egg", "opens meat")


def test_a_long_draw_shuffles_the_discards_in():
    position = ruled("""
phase: actions
chips: {bonus-ingredient: [blue 200], meat: [red 100], egg: [red 200]}
deck: [rice]
discards: [fish, onion]
play: [blue: keeps onion]
""").position
    assert (position.deck, position.shuffled, position.discards) == (("fish", "rice"), True, ())


@pytest.mark.parametrize(
    ("text", "cited", "also"),
    [
        ("chips: {}\nplay: [blue: throws 100 -> egg]", "throw", {"bonus-throw"}),
        (
            "play: [red: throws 100 -> egg knocking blue 100 from egg to miss]",
            "knock",
            {"throw", "bonus-throw"},
        ),
        (
            "phase: bowls\nmoney: {red: 100}\nmarket: {egg: 1}\n"
            "chips: {egg: [red 300, blue 100]}\nplay: [red: buys egg for 300]",
            "afford",
            {"purchase", "seller-leaves"},
        ),
        ("cooked: {red: 3}\nplay: [red: throws 100 -> egg]", "third-recipe", set()),
    ],
)
def test_an_illegal_step_lists_the_rules_that_it_breaks(text, cited, also):
    illegal = ruled(text).illegal
    assert (illegal.step, illegal.rule, illegal.also) == (1, cited, also)


def test_play_stops_at_a_face_down_chip():
    text = "phase: actions\nchips: {reserve: [blue hidden]}\n"
    ruling = ruled(text)
    assert (ruling.waiting.player, ruling.position.progress.space) == ("table", "reserve")
    with pytest.raises(BadStep):
        ruled(text + "play: [red: stops]")


@pytest.mark.parametrize("budget", [Budget(rlimit=1), Budget(deadline=0.0)])
def test_no_budget_is_no_verdict(budget):
    with pytest.raises(NoVerdict):
        rule(*GAME.random_game(2, Random(0), False), budget)


@pytest.mark.parametrize(("players", "spoil"), [(2, True), (3, True), (4, False)])
def test_whole_games(players, spoil):
    assert_engines_agree(*GAME.random_game(players, Random(players), spoil))


def disturbed(position, random):
    """The same moment of a game, with short decks, little money or face-down chips."""
    changes = {}
    if random.random() < 0.6:
        changes["deck"] = tuple(random.sample(position.deck, len(position.deck)))[
            : random.randrange(7)
        ]
        changes["discards"] = position.discards[: random.randrange(4)]
        changes["shuffled"] = random.random() < 0.5
    if random.random() < 0.3:
        changes["money"] = {name: random.randrange(700) for name in position.players}
    if random.random() < 0.3 and position.recipe_deck:
        changes["recipe_deck"] = random.choice([None, (), position.menu[:1]])
    if random.random() < 0.3 and not position.progress:
        changes["chips"] = {
            space: tuple(Chip(chip.owner, random.choice([chip.value, None])) for chip in pile)
            for space, pile in position.chips.items()
        }
    return replace(position, **changes)


def check_fragments(seed, fragments, box=None):
    random = Random(seed)
    start, play = GAME.random_game(2 + seed % 3, random, False, box)
    cuts = [cut for cut, step in enumerate(play) if not isinstance(step, steps.Throw)]
    for cut in random.sample(cuts, min(fragments, len(cuts))):
        cut = max(0, cut - random.randrange(3))
        position = disturbed(GAME.adjudicate(start, play[:cut]).position, random)
        rest = list(play[cut : cut + random.randrange(8)])
        if rest and random.random() < 0.3:
            rest[random.randrange(len(rest))] = random.choice(play)
        assert_engines_agree(position, rest)


@pytest.mark.parametrize("seed", range(3))
def test_fragments_of_games_from_any_point(seed):
    check_fragments(seed, 12)


@pytest.mark.parametrize("seed", range(2))
def test_fragments_of_retail_games_with_odd_boxes(seed):
    check_fragments(seed, 8, odd_retail_box(Random(seed)))
