import re
from dataclasses import replace

import pytest

from puzzles.game import Criteria
from puzzles.hanami.game import COMPOSER
from rules.errors import BadInput
from rules.hanami.notation import read_actions
from rules.record import load, loads
from solver.budget import Budget
from solver.hanami.answer import Solution
from solver.hanami.played_turn import play_turn
from solver.hanami.search import first_solutions, only_solution
from solver.hanami.solve import check_solvable
from tests.puzzles.hanami.composed import RUN, composed
from tests.samples import DATA, PUZZLE
from tests.solver.hanami.search.small import drawing_position, small_position

SPACE = re.compile(r"\b[A-Z]{1,2}\d+\b")


def study_of(position):
    return COMPOSER.study(position, only_solution(position), Budget())


def test_a_small_puzzle_is_told_in_full():
    study = study_of(loads(PUZZLE, "p.yaml").position)
    assert study.themes == ("fill-ties", "forced-tie")
    assert study.hints[1:] == (
        "The turn surrounds B2, and then the four tie spaces are full.",
        "It takes one tile, and no ability, copy, move, cover or draw.",
    )
    assert study.explanation[1] == "For the rice at B2, you have 3 and green has 3, so it is tied."
    assert "you win by 1 point to 0" in study.explanation[2]
    assert (str(study.tries[0].move), study.tries[0].reason) == (
        "rice 4 at C2",
        "You take the rice at B2 (4 to 3). But the game goes on: one tie space is still free.",
    )


def test_the_reasoning_says_what_each_action_is_for():
    study = study_of(load(DATA / "hanami" / "puzzle-01.yaml").position)
    text = " ".join(study.explanation)
    assert {"late-copy", "torii", "two-parks", "empty-type", "forced-tie"} < set(study.themes)
    assert "The copy at R8 faces the boat 3 at S9, and so gives you 3 for every type." in text
    assert (
        "(6 to 0); the game still ends, but blue leads in rice, and nobody leads in lantern" in text
    )


@pytest.mark.parametrize("index", RUN)
def test_each_try_fails_as_it_says_and_the_first_hint_names_no_space(index):
    candidate, solution, study = composed(index)
    assert not SPACE.search(study.hints[0]) and SPACE.search(study.hints[1])
    assert len({attempt.move for attempt in study.tries} - {solution}) == len(study.tries) > 0
    for attempt in study.tries:
        turn = play_turn(candidate.position, attempt.move.actions)
        assert not turn.wins
        if "the draw brings" not in attempt.reason:
            assert ("The game ends" in attempt.reason) == turn.after.over
            assert set(SPACE.findall(attempt.reason)) == set(turn.parks)


def test_a_plan_is_explained_for_each_draw():
    _, solution, study = composed(1, Criteria(theme="draw-plan"))
    assert len(solution.then) > 1
    assert all(f"you draw the {tile}" in " ".join(study.explanation) for tile in solution.then)


@pytest.mark.parametrize(
    ("move", "fault"),
    [("rice 3 at C2", "it wins"), ("cat 4 at C2", "it is not legal"), ("rice 4 at C2", None)],
)
def test_a_try_must_be_legal_and_must_fail(move, fault):
    position = loads(PUZZLE, "p.yaml").position
    found = COMPOSER.try_fault(position, Solution(read_actions(move, position)), Budget())
    assert (found and found.split(":")[0]) == fault


def test_the_nearest_miss_ends_the_game_however_far_behind_the_player_is():
    position = loads(PUZZLE, "p.yaml").position
    behind = replace(position, collected={"green": {"rice": 3, "lantern": 3}})
    miss = COMPOSER.near_misses(behind, Budget())[0]
    assert str(miss.move) == "rice 3 at C2" and "green wins by 2 points to 0" in miss.reason


def test_any_small_position_is_explained():
    kinds = set()
    for position in (*map(small_position, range(300)), *map(drawing_position, range(100))):
        try:
            check_solvable(position)
        except BadInput:
            continue
        found, _ = first_solutions(position, 3)
        if not found:
            misses = COMPOSER.near_misses(position, Budget())
            assert misses and not any(
                COMPOSER.try_fault(position, m.move, Budget()) for m in misses
            )
        elif found[1:]:
            assert COMPOSER.contrast(position, found)
        else:
            study = COMPOSER.study(position, found[0], Budget())
            assert all(
                text[0].isupper() and text[-1] in ".?" for text in study.explanation + study.hints
            )
            assert "None" not in " ".join(study.explanation + study.hints)
        kinds.add("plan" if found and found[0].is_plan else min(len(found), 2))
    assert kinds == {0, 1, 2, "plan"}


@pytest.mark.parametrize(("spare", "forced"), [("lantern 3", True), ("boat 1", False)])
def test_a_tie_is_not_forced_if_the_token_could_be_taken_with_a_win(spare, forced):
    text = f"""\
game: hanami
board:
  map: |
    . 1 . - . 2 .
    - ~ - - - - -
players: [blue, green]
tokens: {{B1: [rice], F1: [blossom, lantern]}}
tiles: {{A1: green rice 3}}
hands: {{blue: [rice 3, {spare}]}}
collected: {{blue: {{lantern: 1}}}}
"""
    position = loads(text, "p.yaml").position
    assert str(only_solution(position)) == "rice 3 at C1"
    assert ("forced-tie" in study_of(position).themes) == forced


@pytest.mark.parametrize(
    ("spare", "themes"),
    [
        ("boat 1", {"gift"}),
        ("boat 1, boat 2", set()),  # together they tie the rice, and that wins too
    ],
)
def test_a_gift_is_no_theme_if_spare_tiles_could_avoid_it(spare, themes):
    text = f"""\
game: hanami
board:
  map: |
    - ~ - - . 2 .
    . 1 . - - - -
    - ~ - - - - -
players: [blue, green]
tokens: {{B2: [rice], F1: [blossom, lantern]}}
tiles: {{A2: green rice 3}}
hands: {{blue: [blossom 2, {spare}]}}
collected: {{blue: {{lantern: 1, blossom: 1}}}}
"""
    position = loads(text, "p.yaml").position
    assert str(only_solution(position)) == "blossom 2 at C2"
    assert {"gift"}.intersection(study_of(position).themes) == themes


def test_a_hint_counts_the_tile_that_an_ability_places():
    _, solution, study = composed(1, Criteria(theme="dango"))
    assert study.hints[2].startswith("It takes a tile placed by your dango")
    assert "other tile" in study.hints[2] or len(solution.actions) == study.hints[2].count("tile")


@pytest.mark.parametrize(
    ("hand", "pile", "move", "reason"),
    [
        ("draw", "boat 2, cover, boat 1", "draw at C2", "If the draw brings boat 1, nothing wins"),
        ("lantern 4, rice 2", "", "rice 2 at C2", "Green takes the rice at B2 (3 to 2)."),
    ],
)
def test_the_nearest_miss_is_a_lucky_draw_or_the_narrowest_loss(hand, pile, move, reason):
    text = f"""\
game: hanami
board: {{map: "- ~ -\\n. 1 ."}}
players: [blue, green]
partial: true
tokens: {{B2: [rice]}}
tiles: {{A2: green rice 3}}
hands: {{blue: [{hand}]}}
piles: {{blue: [{pile}]}}
collected: {{blue: {{lantern: 2}}}}
ties: [rice, rice, rice]
"""
    miss = COMPOSER.near_misses(loads(text, "p.yaml").position, Budget())[0]
    assert str(miss.move) == move and miss.reason.startswith(reason)


def test_the_reasoning_says_why_one_rival_must_get_a_token():
    text = """\
game: hanami
board: {map: ". 1 . - . 2 ."}
players: [blue, green, yellow]
tokens: {B1: [rice], F1: [blossom, lantern]}
tiles: {A1: green rice 3}
hands: {blue: [lantern 2]}
collected: {blue: {lantern: 1}, yellow: {rice: 1}}
"""
    assert (
        "It helps you that green takes the rice at B1: if nobody does, yellow leads in rice"
        in " ".join(study_of(loads(text, "p.yaml").position).explanation)
    )
