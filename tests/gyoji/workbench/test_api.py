import base64

import pytest

import gyoji
from tests.gyoji.workbench.running import EXAMPLES

DISPUTE, THREAT, LAST_TIE, LAST_THROW = (
    (EXAMPLES / f"{name}.yaml").read_text()
    for name in ("dispute", "threat", "last-tie", "last-throw")
)
ROUND = """\
game: hibachi
players: [red, blue]
market: {egg: 2}
chips:
  miss: [red 100, red 200, red 300, blue 100, blue 200]
  meat: [blue ?]
play:
  - red: throws ? -> egg knocking blue ? from meat to egg
  - blue: throws ? -> miss
"""


def setting(key, value, entry=None):
    return {"do": "set", "edits": [{"key": key, "entry": entry, "value": value}]}


@pytest.mark.parametrize("file", sorted(EXAMPLES.glob("*.yaml")), ids=lambda file: file.stem)
def test_opening_a_file_changes_no_letter(api, file):
    text = file.read_text()
    assert api("view", text=api("open", text=text)["text"])["text"] == text


def test_an_edit_changes_only_its_own_lines(api):
    text = THREAT.replace("hands:", "# as blue remembers it\nhands:")
    edited = api("view", text=text, change=setting("tiles", "blue cat 1", "C1"))["text"]
    assert edited == text.replace("# as blue", "  C1: blue cat 1\n# as blue")


def test_an_edit_that_cannot_be_laid_out_says_why(api):
    refused = api("view", 400, text=THREAT, change=setting("tiles", "blue boat 1", "C1"))
    assert "no boat can lie" in refused["errors"][0]["cause"]


def test_strengths_and_trays_follow_the_position(api):
    scene = api("view", text=THREAT, setting_up=True)["scene"]
    assert scene["strengths"] == [{"park": "B2", "token": "rice", "totals": [3, 0], "gaps": ["C2"]}]
    left = {tile["name"]: tile["left"] for tile in scene["tiles"][0]}
    assert (left["rice 3"], left["lantern 3"], left["rice 4"]) == (0, 0, 1)


def test_an_illegal_action_is_ruled_on_and_then_replaced(api):
    view = api("view", text=THREAT, change={"do": "act", "action": "boat 1 at C2"})
    assert view["ruling"]["illegal"]["rule"] == "terrain"
    assert api("jobs/ruling", text=view["text"])["crosscheck"] == "agree"
    view = api("view", text=view["text"], change={"do": "act", "action": "cat 2 at C2"})
    assert (view["steps"], view["pending"]) == ([], ["cat 2 at C2"])
    view = api("view", text=view["text"], pending=view["pending"], change={"do": "end"})
    assert view["scene"]["awards"] == ["The rice at B2 goes to blue, 5 against 0."]


@pytest.mark.parametrize("name", ["dispute", "whole-game"])
def test_starting_from_a_step_keeps_its_position(api, name):
    record = gyoji.load(EXAMPLES / f"{name}.yaml")
    restarted = gyoji.loads(
        api("view", text=record.source, step=1, change={"do": "restart"})["text"]
    )
    assert (restarted.position, restarted.play) == (gyoji.at_step(record, 2, "rules").position, ())


def test_a_chip_that_is_turned_over_is_written_where_it_came_from(api):
    text = ROUND
    for owner, value in (("red", "400"), ("blue", "500")):
        assert api("view", text=text)["scene"]["question"]["player"] == owner
        text = api("view", text=text, change={"do": "reveal", "value": value})["text"]
    assert "meat: [blue 500]" in text
    assert "throws 400 -> egg knocking blue 500 from meat to egg" in text
    assert "throws ? -> miss" in text
    assert "buys egg for 500" in api("view", text=text)["scene"]["question"]["steps"]


@pytest.mark.parametrize(("game", "variant"), [("hanami", "tokyo"), ("hibachi", "retail")])
def test_a_dealt_game_has_the_players_own_names(api, game, variant):
    names = ["green", "Ai: 1", "blue"]
    record = gyoji.loads(api("new", game=game, variant=variant, players=names, dealt=True)["text"])
    assert (list(record.position.hands), record.warnings) == (names, ())


def test_a_box_is_written_into_the_file(api):
    box = "game: hibachi\nname: Ours\ncomponents: {money: 1500}\n"
    assert api("open", text=box) == {"box_of": "hibachi"}
    record = gyoji.loads(api("open", text=LAST_THROW, boxes=[box])["text"])
    assert (record.box.name, record.position.money) == ("Ours", {"red": 500, "blue": 1500})


def test_advice_is_on_the_step_that_is_shown(api):
    missed = LAST_TIE + "play:\n  - blue: rice 3 at E1\n"
    (solution,) = api("jobs/solve", text=missed, step=0)["moves"]
    assert (solution["step"], solution["marks"][0]["space"]) == ("rice 3 at C2", "C2")
    (finding,) = api("jobs/review", text=missed)["moves"]
    assert (finding["at"], finding["step"]) == (0, "rice 3 at C2")


def test_threats_are_marked(api):
    marks = api("jobs/analyse", text=THREAT)["marks"]
    assert ("C2", "threat") in {(mark["space"], mark["label"]) for mark in marks}


def test_a_position_that_is_no_puzzle_says_why(api):
    answer = api("jobs/puzzle", text=THREAT)
    assert (answer["headline"], "text" in answer) == ("The position has no solution.", False)
    assert "did not pass" in api("jobs/book", 400, puzzles=[THREAT])["errors"][0]["cause"]


def test_a_book_has_the_authors_words(api):
    text = api("view", text=LAST_TIE, change=setting("hints", ["Count the ties."]))["text"]
    book = api(
        "jobs/book", puzzles=[api("jobs/puzzle", text=text)["text"], LAST_THROW], format="html"
    )
    page = base64.b64decode(book["file"]).decode()
    assert "Count the ties." in page and "The last egg" in page


@pytest.mark.parametrize(
    "body",
    [
        {},
        {"text": 3},
        {"text": "game: [\n"},
        {"text": DISPUTE, "step": "one"},
        {"text": DISPUTE, "pending": [1]},
        {"text": THREAT, "pending": ["boat 1 at C2"]},
        {"text": DISPUTE, "change": []},
        {"text": DISPUTE, "change": {"do": "reveal"}},
        {"text": DISPUTE, "change": setting("players", 1, "blue")},
        {"text": DISPUTE, "change": setting("players", None)},
        {"text": LAST_THROW, "change": {"do": "draw"}},
    ],
)
def test_a_malformed_request_is_bad_input(api, body):
    assert api("view", 400, **body)["errors"][0]["cause"]
