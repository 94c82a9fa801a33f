"""A diagram's description says all that the diagram shows."""

import re

import pytest

from puzzles.book.pages import pages_for
from rules.hanami.views.picture.sheet import focused_sheet
from tests.puzzles.book.samples import DATA, FULL_BOARD, SMALL, sample, throwing_puzzle

ROOM = (600, 500)


@pytest.mark.parametrize("path", [*SMALL, FULL_BOARD], ids=lambda path: path.stem)
def test_every_clear_space_is_described_with_what_is_on_it(path):
    puzzle = sample(path)
    position = puzzle.record.position
    words = pages_for("hanami").diagram(puzzle, ROOM).description
    for space in {spot.space for spot in focused_sheet(position, ROOM).spots if not spot.faded}:
        placed = position.tiles.get(space)
        if space in position.tokens:
            holds = re.search(rf"Park {space} holds (.*?), and has", words)[1]
            assert set(re.findall("blossom|lantern|rice", holds)) == set(position.tokens[space])
        elif placed and not placed.face_down:
            assert re.search(rf"\b{space}(, | \(){placed.owner} {placed.tile}", words)
        else:
            assert re.search(rf"\b{space}(, | \()(empty|a face-down)", words)


def test_a_copy_in_hand_is_told_what_it_can_face_from_each_gap():
    puzzle = sample(DATA / "book" / "copy.yaml")
    (copy,) = (action for action in puzzle.solution.actions if action.facing)
    words = pages_for("hanami").diagram(puzzle, ROOM).description
    assert re.search(rf"A copy at {copy.space} can face: .*\b{copy.facing}, ", words)


def test_a_hibachi_table_is_described_with_its_chips_aims_and_cases():
    puzzle, pages = throwing_puzzle(), pages_for("hibachi")
    position = puzzle.record.position
    words, solved = pages.diagram(puzzle, ROOM).description, pages.solution(puzzle, ROOM)[0]
    assert re.findall(r"With aim (\w+)", words) == list(position.aims)
    chips = re.findall(r"\b(?:{}) (?:\d00|face down)".format("|".join(position.players)), words)
    assert len(chips) == sum(map(len, position.chips.values()))
    assert re.findall(r"Case (\w)", solved.description) == ["a", "b"]
    assert "head-chef" not in words + solved.description


def test_a_tile_has_the_strength_and_speed_that_its_picture_shows():
    words = pages_for("hanami").diagram(sample(DATA / "book" / "cover.yaml"), ROOM).description
    assert "cover of strength 3 (fast)" in words
