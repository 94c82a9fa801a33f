from collections import Counter
from itertools import product
from random import Random

import pytest

from rules import loads, new_record
from rules.hanami import IllegalAction, State, play_random_turn, read_action
from rules.hanami.game import GAME
from rules.hanami.model import Ability
from rules.hanami.steps import Turn
from rules.hanami.tiles import TOKENS
from solver.hanami.answer import canonical
from tests.samples import CUT_OUT, DISPUTE

CROWDED = CUT_OUT.replace(". 2 . . .", ". 2 . 1 .") + (
    "tokens: {B2: [lantern, rice], D2: [rice]}\nties: [lantern]\ncollected: {blue: {rice: 1}}\n"
    "tiles: {B1: blue rice 3, A2: green rice 2, C1: blue copy facing B1, A3: green boat 1, "
    "E1: blue cat 1, E3: blue lantern 2 face down}\n"
    "hands: {blue: [move, copy, cover, boat 2, cat 2, rice 4]}\n"
)


def every_phrase(position, ability):
    spaces, tiles = list(position.board.terrain), position.tile_set.by_name
    placements = [f"{tile} at {space}" for tile in tiles if tile != "move" for space in spaces]
    pairs = list(product(spaces, repeat=2))
    yield from placements
    yield from (f"copy at {a} facing {b}" for a, b in pairs)
    yield from (f"move {a} to {b}" for a, b in pairs)
    yield from (f"move C1 to {a} facing {b}" for a, b in pairs)
    ends = [f"{token} {park}" for token in TOKENS for park in position.board.parks]
    arguments = {
        "torii": [f"{a} with {b}" for a in ends for b in ends],
        "takoyaki": [f"{a} for {b}" for a in TOKENS for b in TOKENS],
        "taiyaki": placements,
        "dango": placements,
        "green-tea": [f"{a} with {b}" for a, b in pairs],
        "bicycle": [f"{a} to {b}" for a, b in pairs],
    }
    arguments["fruit-sandwich"] = arguments["torii"]
    yield from (f"{ability} {words}" for words in arguments.get(ability, spaces))


@pytest.mark.parametrize("ability", Ability)
def test_the_actions_listed_are_exactly_those_accepted(ability):
    position = loads(f"{CROWDED}abilities: {{blue: {ability}}}").position
    accepted = set()
    for phrase in every_phrase(position, ability):
        state, action = State(position), read_action(phrase, position)
        try:
            state.apply(action)
        except IllegalAction:
            assert vars(state) == vars(State(position))
        else:
            accepted.add(canonical(action))
    listed = State(position).legal_actions()
    assert Counter(map(canonical, listed)) == Counter(accepted)
    assert any(hasattr(action, "ability") for action in listed)
    assert [listed[index] for index in range(len(listed))] == list(listed)


def test_an_illegal_turn_changes_nothing():
    position = loads(DISPUTE).position
    state = State(position)
    actions = [read_action(text, position) for text in ("rice 2 at C2", "move C2 to B3")]
    with pytest.raises(IllegalAction, match="one-normal"):
        state.play(Turn("blue", tuple(actions)))
    assert state.position() == position


@pytest.mark.parametrize("players", [2, 3, 4])
def test_random_play_conserves_tokens_and_tiles(players):
    start = new_record("hanami", players, seed=players, abilities="dealt").position
    state, random = State(start), Random(players)
    while not state.over:
        play_random_turn(state, random)
    tokens = Counter(state.ties) + Counter(t for held in state.tokens.values() for t in held)
    for name in state.players:
        tokens.update(state.collected[name])
        on_board = [
            t for p in state.tiles.values() if p.owner == name for t in (p.tile, p.under) if t
        ]
        assert sorted([*on_board, *state.hands[name], *state.piles[name]]) == sorted(
            start.tile_set.tiles
        )
    assert tokens == Counter(token for held in start.tokens.values() for token in held)
    assert state.legal_actions() == () and state.winners()


def test_random_games_use_every_ability_on_both_boards():
    games = [GAME.random_game(2 + seed % 3, Random(seed), False) for seed in range(24)]
    actions = [action for _, turns in games for turn in turns for action in turn.actions]
    assert {action.ability for action in actions if hasattr(action, "ability")} == set(Ability)
    assert {start.board.layout.name for start, _ in games} == {"nihon", "tokyo"}
