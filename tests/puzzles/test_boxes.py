from pathlib import Path

import pytest

import gyoji as api
from puzzles.book.content import prose
from puzzles.book.matter import matter
from puzzles.book.model import Book, Chapter
from rules.box_text import fingerprint
from tests.rules.test_boxes import HANAMI
from tests.rules.test_boxes import RENAMED as NAMES

ODD = """\
game: hanami
name: Odd one
tile_set: [blossom 1, blossom 3, blossom 6, lantern 2, lantern 2, lantern 5, rice 1, rice 3, rice 4,
  {tile: rice 2, fast: true}, {tile: cat 2, count: 3, fast: true}, cat 3, cat 5, cat 7, boat 2,
  boat 4, move, move, {tile: cover, strength: 2, count: 2}, copy, copy]
token_counts: {2: 6}
ability_limits: {dango: 4, rainy-day: 3}
options: {moved_copy: keep-direction, same_turn_target: forbidden}
"""
IDEA = """\
game: hanami
board: {map: "1 ."}
players: [blue, green]
partial: true
tokens: {A1: [rice]}
hands: {blue: [lantern 3, cat 5]}
collected: {blue: 1 rice}
ties: [rice, rice, rice]
"""
RENAMED = f"""\
game: hibachi
name: Renamed
components: {{ingredients: {NAMES}, money: 1850, cards: 7}}
options: {{sale_price: falling}}
"""
BOXES = {"hanami": ODD, "hibachi": RENAMED}


@pytest.fixture(scope="module", params=BOXES)
def made(request):
    box = api.loads_box(BOXES[request.param])
    [puzzle] = api.generate(box.game, 1, box=box, players=2, difficulty="easy").puzzles
    return box, puzzle


def test_a_puzzle_carries_its_box_and_verifies_without_it(made):
    box, generated = made
    record = api.loads(generated.text)
    assert record.box == box
    assert record.box.name == box.name
    assert api.verify(record).status == api.Status.YES


def test_an_id_needs_the_box_that_it_names(made):
    box, generated = made
    ids = [generated.puzzle.id]
    assert f"-box{fingerprint(box)}-" in ids[0]
    assert api.generate(ids=ids, box=box).puzzles[0].text == generated.text
    with pytest.raises(api.BadInput, match="give its file with --box"):
        api.generate(ids=ids)
    with pytest.raises(api.BadInput, match="`Our copy` has other values"):
        api.generate(ids=ids, box=api.loads_box(api.new_box(box.game).text))


def test_a_books_rules_are_those_of_its_puzzles_box(made):
    box, generated = made
    book = Book([Chapter("One", [generated.puzzle])])
    [rules] = matter(book, 5, prose("", ""))["games"]
    assert rules["rules_title"].endswith(f": {box.name}")
    words = {"hanami": ["strength 1, 2, 3 or 4", "A cat 2 is fast", "cat 2, 2, 2, 3, 5, 7"]}
    words["hibachi"] = ["bok choy", "tofu", "the price falls"]
    assert all(each in repr(rules) for each in words[box.game])


@pytest.mark.parametrize("linked", [False, True])
def test_an_annotated_file_stands_alone(gyoji, linked):
    Path("box.yaml").write_text(HANAMI)
    Path("idea.yaml").write_text(IDEA + "box: box.yaml\n" * linked)
    flags = [] if linked else ["--box", "box.yaml"]
    assert gyoji("annotate", "idea.yaml", "-o", "puzzle.yaml", *flags).code == 0
    Path("box.yaml").unlink()
    assert gyoji("verify", "puzzle.yaml").code == 0
    assert api.load("puzzle.yaml").position.ability_limits["dango"] == 3
