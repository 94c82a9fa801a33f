import random
from dataclasses import replace

import pytest

from rules.errors import NoVerdict
from rules.hanami import steps
from rules.hanami.model import Ability
from rules.hanami.tiles import Kind
from rules.record import file_data, loads
from rules.ruling import Award
from rules.writing import to_yaml
from solver.budget import Budget
from solver.crosscheck import differences
from solver.hanami.smt.reasons import REASONS
from solver.hanami.smt.ruling import rule
from tests.solver.hanami.smt import samples
from tests.solver.hanami.smt.samples import GAME

PARK = """
game: hanami
board:
  map: |
    - ~ - -
    - 2 . 1
    . . ~ .
players: [blue, green]
tokens: {B2: [lantern, rice], D2: [blossom]}
tiles: {A3: green lantern 4, B3: blue copy facing A3}
"""


def on_park(*lines):
    record = loads(PARK + "\n".join(lines))
    return rule(record.position, record.play, Budget())


def some_turn(rng, position):
    """Mostly legal actions, so that the later ones and the awards are reached too."""
    mover, actions = position.to_move, []
    spaces = [*position.board.terrain]
    held = [tile for tile in position.hands.get(mover, ()) if tile]
    tiles = [*held, *position.piles.get(mover, ())[:1], *rng.sample(position.tile_set.tiles, 2)]
    for index in range(rng.randint(1, 4)):
        ability = position.abilities.get(mover) if rng.random() < 0.9 else rng.choice(list(Ability))
        uses = samples.ability_uses(position, ability, tiles, spaces)
        placings = samples.placements(position, rng.sample(tiles, 2), spaces)
        pool = uses if rng.random() < (0.05 if index else 0.5) else list(placings)
        careful = rng.random() < 0.9
        for action in rng.sample(pool, min(len(pool), 60)):
            if isinstance(action, steps.Place | steps.Dango) and action.tile.kind is Kind.DRAW:
                action = replace(action, drawing=rng.choice([None, *tiles[-3:]]))
            illegal = samples.ruled(position, [*actions, action]).illegal
            if not careful or not illegal or illegal.rule == "must-place":
                actions.append(action)
                break
    if not actions or rng.random() < 0.05:
        actions.insert(rng.randint(0, len(actions)), steps.Pass())
    return steps.Turn(mover if rng.random() < 0.98 else position.players[-1], tuple(actions))


def disagreement(position, play):
    found = list(differences(GAME, GAME.adjudicate(position, play), rule(position, play, Budget())))
    return found and f"{found}\n{to_yaml(file_data(GAME, position, play))}"


def odd_game(seed):
    rng = random.Random(seed)
    position = samples.small_position(rng, 4, 3, hand=6, full=0.5)
    position = replace(position, partial=True) if seed % 3 else position
    position, play = samples.half_hidden(rng, position) if seed % 2 else position, []
    for _ in range(rng.choice([0, 1, 2, 3, 4])):
        play.append(some_turn(rng, GAME.adjudicate(position, play).position if play else position))
    return position, play


@pytest.mark.parametrize("first", range(0, 90, 30))
def test_agrees_with_the_other_engine_on_odd_positions(first):
    for seed in range(first, first + 30):
        assert not disagreement(*odd_game(seed))


def test_agrees_on_a_whole_game():
    assert not disagreement(*GAME.random_game(3, random.Random(1), False))


def test_agrees_when_parks_are_resolved_a_few_at_a_time(monkeypatch):
    monkeypatch.setattr("solver.hanami.smt.ruling._PARKS_AT_ONCE", 2)
    position = samples.small_position(random.Random(2), 7, 6, full=1)
    assert len(rule(position, [], Budget()).awards) > 8
    assert not disagreement(position, [])


def test_a_park_is_split_by_type():
    ruling = on_park("play: [blue: 'rice 3 at C2']")
    assert set(ruling.awards) == {Award(1, "lantern at B2", None), Award(1, "rice at B2", "blue")}
    assert (ruling.over, ruling.winners) == (True, ("blue",))


def test_every_rule_that_the_first_illegal_action_breaks_is_given():
    illegal = on_park(
        "hands: {blue: [rice 3]}", "play: [blue: 'rice 3 at C2, cat 4 at B2, boat 1 at A3']"
    ).illegal
    assert (illegal.step, illegal.also) == (1, {"hand", "terrain", "one-normal"})
    assert illegal.reason.startswith("cat 4 at B2: ")


def test_every_reason_is_for_a_rule():
    assert set(REASONS) <= set(GAME.catalogue.rules)


def test_no_budget_is_no_verdict():
    with pytest.raises(NoVerdict):
        rule(loads(PARK).position, [], Budget(rlimit=1))
