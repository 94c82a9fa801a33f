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
from solver.hanami.search import first_solutions, only_solution
from solver.hanami.solve import check_solvable
from tests.puzzles.hanami.composed import composed
from tests.samples import DATA, PUZZLE
from tests.solver.hanami.search.small import drawing_position, small_position

SPACE = re.compile(r"\b[A-Z]{1,2}\d+\b")


def study_of(position):
    return COMPOSER.study(position, only_solution(position), Budget())


def test_a_small_puzzle_is_told_in_full():
    study = study_of(loads(PUZZLE, "p.yaml").position)
    assert study.themes == ("fill-ties", "forced-tie")
    assert study.idea == (
        "Do not take the rice at B2, but only tie it, with the rice 3: "
        "that fourth tie ends the game while you lead."
    )
    assert study.hints[1:] == (
        "Tie the rice at B2: that fourth tie ends the game while you lead.",
        "Play just the rice 3. The place is yours to find.",
    )
    assert study.explanation[1] == (
        "The rice 3 at C2 fills the last gap at B2, and adds 3 there. "
        "The rice 4 at C2 would take the rice at B2 rather than tie it, and the game would go on."
    )
    assert study.figures.rows == (("rice at B2", "you 0, green 3", "you 3, green 3", "tied"),)
    assert (str(study.tries[-1].move), study.tries[-1].reason) == (
        "rice 4 at C2",
        "You take the rice at B2, 4 to 3, so it is no tie. "
        "The game goes on: one tie space is still free.",
    )


def test_an_authors_five_actions_are_each_given_a_job():
    study = study_of(load(DATA / "hanami" / "puzzle-01.yaml").position)
    text = " ".join(study.explanation)
    assert {"late-copy", "torii", "two-parks", "empty-type", "forced-tie"} < set(study.themes)
    assert "The copy at R8 faces your boat 3 at S9, and gives you 3 for every type." in text
    assert all(words in text for words in ("The swap puts", "cat 1 at V6", "boat 1 at R6"))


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
    assert str(miss.move) == "rice 3 at C2" and "green wins, with 2 points to your 0" in miss.reason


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


@pytest.mark.parametrize(
    ("hand", "pile", "move", "reason"),
    [
        ("draw", "boat 2, cover, boat 1", "draw at C2", "If the draw brings boat 1, nothing wins"),
        ("lantern 4, rice 2", "", "rice 2 at C2", "Green takes the rice at B2, 3 to 2"),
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
    assert "Green takes the rice at B1, 3 to 0, so yellow gets no point for rice" in " ".join(
        study_of(loads(text, "p.yaml").position).explanation
    )


def test_a_tie_between_rivals_is_told_as_theirs():
    text = """\
game: hanami
board: {map: "- . -\\n. 1 .\\n- - -"}
players: [blue, green, yellow]
partial: true
tokens: {B2: [rice]}
tiles: {A2: green rice 2, B1: yellow rice 2}
hands: {blue: [lantern 4, cat 4]}
collected: {blue: {lantern: 1}}
ties: [rice, rice, rice]
"""
    study = study_of(loads(text, "p.yaml").position)
    words = " ".join(study.explanation)
    assert study.idea.startswith("The rice at B2 is a tie already")
    assert "adds nothing for the rice at B2" in words
    assert "The rice at B2 is tied between green and yellow, 2 all" in words


def test_a_plan_does_not_blame_the_draw_for_a_park_that_would_stay_open():
    _, _, study = composed(1, Criteria(theme="draw-plan"))
    assert "Without the draw" not in " ".join(study.explanation)


def test_the_idea_is_the_tile_that_decides_and_not_the_ability_that_fills_a_gap():
    text = """\
game: hanami
board: {map: "- . -\\n. 1 .\\n- - -"}
players: [blue, green]
partial: true
tokens: {B2: [rice]}
tiles: {A2: green rice 4}
hands: {blue: [lantern 2, copy]}
abilities: {blue: dango}
collected: {blue: {lantern: 1}}
ties: [rice, rice, rice]
"""
    study = study_of(loads(text, "p.yaml").position)
    assert study.idea.startswith("Borrow green's rice 4 with the copy to tie the rice")
