import pytest

from rules import BadInput, load, loads
from solver import adjudicate
from tests.samples import CUT_OUT, DISPUTE, write


def problems(text):
    with pytest.raises(BadInput) as raised:
        loads(text, "f.yaml")
    return [(problem.line, problem.cause) for problem in raised.value.problems]


def warnings(text):
    return [warning.cause for warning in loads(text).warnings]


def test_a_file_as_typed_reads_like_a_clean_one():
    typed = """
GAME: Hanami
Board:
  Map: |
      -  .  .  .  .

      .  2  .  .  .
      ~  .  ~  ~  .
Players: blue, green
Partial: Yes
Tokens: {b2: “Lanterns, Rice Balls”}
Tiles:
  b1: Green  rice3
  A2: green's Lantern 2
Hands: {BLUE: [rice ball 2, lucky cat 1, boat1, airplane, Copy]}
Piles: {blue: cat 4}
Play:
  Blue: [cat 1 at b3, rice 2 at c2, boat 1 at a3]
"""
    assert loads(typed).to_data() == loads(DISPUTE).to_data()


@pytest.mark.parametrize(
    "name", ["no", "Anna Maria", "Şükrü", "花子", "4.10", "rice", "<b>", "a:b"]
)
def test_any_name_is_a_name(name):
    record = loads(DISPUTE.replace("blue", name))
    ruling = adjudicate(loads(record.to_yaml()), "rules").ruling
    assert ruling.position.count(name, "rice") == 1


def test_every_error_is_reported_at_once_with_its_line():
    text = CUT_OUT + (
        "tokens: {B2: [rice, rice], C2: rice}\n"
        "tiles:\n  B1: blue boat 1\n  Z9: blue cat 1\n  A2: bleu cat 1\n  b1: blue cat 1\n"
        "  A3: blue cat 2\n  C1: blue copy\n  B2: blue cat 2\n"
        "hand: {}\nties: [rise]\nties: []\noptions: {moved_copy: keep}\n"
        "play:\n  - blue: rice 2 at C9\n"
    )
    expected = [
        (9, "two tokens of one type"),
        (9, "C2 is land"),
        (11, "no boat can lie"),
        (12, "unknown space Z9"),
        (13, "did you mean `blue`"),
        (14, "first on line 11"),
        (15, "is no boat"),
        (16, "needs `facing"),
        (17, "on a park"),
        (18, "did you mean `hands`"),
        (19, "did you mean `rice`"),
        (20, "repeated"),
        (21, "keep"),
        (23, "unknown space C9"),
    ]
    found = problems(text)
    assert [line for line, _ in found] == [line for line, _ in expected]
    assert all(words in cause for (_, cause), (_, words) in zip(found, expected, strict=True))


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("game: hanami\nplayers: [a, b]", 1, "`board` is missing"),
        ("game: hanami\nboard: nihom\nplayers: [a, b]", 2, "did you mean `nihon`"),
        ("game: hanami\nboard: nihon\nplayers: [a, A]", 3, "two players are named"),
        ("game: hanami\nboard: nihon\nplayers: [a]", 3, "2 to 4"),
        ("game: hanami\nboard: nihon\nplayers: [a, b]\ntokens: {C2: rice}", 4, "not in play"),
        ("gaem: hanami", 1, "did you mean `game`"),
        (CUT_OUT + "format: 2", 9, "later gyoji"),
        (CUT_OUT.replace(". 2 .", ". 5 ."), 5, "`5` at B2"),
        (CUT_OUT + "hands: {blue: [" + "cat 1, " * 13 + "]}", 9, "limit is 12"),
        (CUT_OUT + "tile_set: [{tile: copy, fast: true}]", 9, "never fast"),
        (CUT_OUT + "play: [" + "{blue: pass}, " * 2001 + "]", 9, "2,000 steps"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_refusals(text, line, cause):
    [(found_line, found_cause)] = problems(text)
    assert found_line == line and cause in found_cause


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (CUT_OUT + "hands: {blue: [cat 4, cat 4]}", "2 of `cat 4`, but a set has 1"),
        (CUT_OUT + "tiles: {B1: blue rice 9}", "`rice 9`, but a set has 0"),
        (CUT_OUT + "collected: {blue: {rice: 8}}", "8 rice in all"),
        (CUT_OUT + "tiles: {E1: blue cat 4}", "touches no park"),
        (CUT_OUT.replace("true", "false"), "add `partial: true`"),
    ],
    ids=lambda value: value[-20:],
)
def test_warnings(text, cause):
    assert any(cause in warning for warning in warnings(text))


def test_a_sound_cut_out_draws_no_warning():
    assert warnings(DISPUTE) == []


def test_a_board_and_a_tile_set_can_be_files_of_their_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("own/board.yaml", "game: hanami\nmap: |\n  . 1 .\nareas: |\n  2 2 3\n")
    write("own/tiles.yaml", "tiles: [{tile: cat 5, fast: true}, {tile: cover, strength: 6}]")
    text = "game: hanami\nboard: board.yaml\ntile_set: tiles.yaml\nplayers: [a, b]\n"
    play = "tokens: {B1: rice}\nplay: [{a: 'cat 5 at A1, cover at A1'}]"
    record = load(write("own/game.yaml", text + play))
    result = adjudicate(record)
    assert result.crosscheck == "agree"
    assert [e.figures["strengths"] for e in result.ruling.events if e.rule == "strength"] == [
        {"a": 6, "b": 0}
    ]
    assert loads(record.to_yaml()).position == record.position


def test_an_error_in_a_board_file_names_that_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("board.yaml", "map: |\n  . 1\n  . x\n")
    with pytest.raises(BadInput, match=r"board\.yaml:3: `x` at B2"):
        load(write("game.yaml", "game: hanami\nboard: board.yaml\nplayers: [a, b]"))
