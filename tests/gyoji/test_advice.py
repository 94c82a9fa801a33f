"""`analyse` of Hanami, as a player uses it."""

from dataclasses import replace
from itertools import count

import pytest

import gyoji as api
from solver.budget import CountedBudget
from solver.hanami.analysis import advice, hands, ranking, risk, threats
from tests.samples import write

# Green wins by tying the rice at B2, which takes a strength of 3 at C2.
POSITION = """
game: hanami
board:
  map: |
    - . . . .
    . 1 . . .
    - . - ~ .
players: [blue, green]
partial: true
tokens: {B2: [rice]}
tiles: {B1: blue rice 3, A2: green lantern 2, B3: green blossom 2}
hands: {blue: [cat 2, lantern 3], green: HAND}
collected: {green: {blossom: 2, lantern: 2}}
ties: [rice, rice, lantern]
"""


def position(hand='["?"]', more=""):
    return api.loads(POSITION.replace("HAND", hand) + more)


def analysed(record, *tries, **options):
    return api.analyse(record, tries, **options).to_json()


def test_the_json_has_the_parks_the_threats_and_the_turns():
    found = analysed(position(), limit=2)
    assert found["parks"] == {"B2": {"gaps": ["C2"], "strength": {"rice": {"blue": 3, "green": 0}}}}
    assert (found["leaders"], found["winnable"], found["complete"]) == (["green"], False, True)
    assert [threat["tiles"] for threat in found["threats"]] == [["cat 3"], ["copy"], ["rice 3"]]
    assert [(turn["actions"], turn["risk"], turn["confirmed"]) for turn in found["turns"]] == [
        (["cat 2 at C2"], 0, True),
        (["lantern 3 at C2"], 0, False),
    ]
    assert (found["safe_spaces"], found["crosscheck"]) == (["C2"], "agree")


@pytest.mark.parametrize(
    ("hand", "share"),
    [('["?"]', 3 / 20), ("[rice 3]", 1), ("[rice 4]", 0), ('[cat 3, "?"]', 1), ("[]", 0)],
)
def test_tries_are_judged_in_the_order_given(hand, share):
    found = analysed(position(hand), "cat 2 at E3", "blue: cat 2 at C2")
    assert [(t["risk"], t["confirmed"]) for t in found["turns"]] == [(share, True), (0, True)]


def test_a_try_that_needs_a_lucky_draw_names_it():
    record = api.loads(POSITION.replace("HAND", "[]").replace("cat 2, lantern 3", "draw"))
    (turn,) = analysed(record, "draw at E3, rice 4 at C2")["turns"]
    assert turn["actions"] == ["draw at E3 drawing rice 4", "rice 4 at C2"]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("cat 2 at B1", "is illegal: B1 already holds"),
        ("cat 4 at C2", "blue does not hold `cat 4`"),
        ("green: cat 2 at C2", "it is blue's turn"),
        ("", "write a turn as in `play`"),
    ],
)
def test_a_bad_try_is_refused_with_its_cause(gyoji, typed, cause):
    run = gyoji("analyze", write("p.yaml", POSITION.replace("HAND", "[]")), "--try", typed)
    assert run.code == 2
    assert cause in run.err


def test_early_in_a_game_the_first_line_says_that_nothing_threatens():
    result = api.analyse(api.new("hanami", seed=1), limit=1)
    assert "Nothing threatens" in next(result.text_lines())
    assert "does not mean good" in result.to_text()


def test_the_picture_marks_a_threatened_space_and_a_safe_one(tmp_path):
    api.analyse(position(), limit=1, output=tmp_path / "a.svg")
    api.analyse(position("[]"), ["cat 2 at E3"], output=tmp_path / "b.svg")
    threatened, calm = ((tmp_path / name).read_text() for name in ("a.svg", "b.svg"))
    assert (threatened.count("#f7b99c"), calm.count("#f7b99c"), calm.count("#b5e6c8")) == (1, 0, 1)


def test_out_of_time_gives_what_was_found_and_calls_no_turn_safe():
    lists = []
    for checks in (0, *(2**power for power in range(2, 12))):
        result = api.analyse(position(), budget=CountedBudget(checks=count(checks, -1)))
        if result.status is api.Status.YES:
            break
        found = result.to_json()
        assert (found["complete"], found["crosscheck"]) == (False, "undecided")
        assert all(turn["risk"] != 0 for turn in found["turns"])
        assert ": safe" not in result.to_text()
        assert "Nothing threatens" not in result.to_text()
        lists.append((len(found["threats"]), len(found["turns"])))
    assert lists[0] == (0, 0)
    assert all(lists[-1])


def test_too_many_turns_are_not_called_complete(monkeypatch):
    monkeypatch.setattr(ranking, "MOST_TURNS", 0)
    record = api.loads(POSITION.replace("HAND", "[]").replace("lantern 3]", "boat 1]"))
    assert analysed(record)["complete"] is False


@pytest.mark.parametrize(("module", "limit"), [(hands, "MOST_HANDS"), (advice, "MOST_SEARCHES")])
def test_a_sample_has_a_margin_and_is_never_called_safe(monkeypatch, module, limit):
    monkeypatch.setattr(module, limit, 0)
    result = api.analyse(position(), ["cat 2 at E3", "cat 2 at C2"])
    risky, closing = result.to_json()["turns"]
    assert not risky["exact"]
    assert abs(risky["risk"] - 3 / 20) < risky["margin"] < 0.05
    assert (closing["risk"], closing["exact"]) == (0, False)
    assert ": safe" not in result.to_text()
    assert result.status is api.Status.YES


def blind_to_copies(monkeypatch):
    search = risk.some_win

    def some_win(position, *arguments, **options):
        kept = {name: [t for t in held if t.strength] for name, held in position.hands.items()}
        return search(replace(position, hands=kept), *arguments, **options)

    monkeypatch.setattr(risk, "some_win", some_win)


def spoil_threats(change):
    def plant(monkeypatch):
        found = threats.Threats.found.fget
        monkeypatch.setattr(threats.Threats, "found", property(lambda self: change(found(self))))

    return plant


def forgetful_weighing(monkeypatch):
    monkeypatch.setattr(advice.Weighing, "__init__", forgetting(risk.Weighing.__init__))


def forgetting(init):
    def start(self, rival, state):
        init(self, rival, state)
        self.unknown *= "E3" not in state.tiles

    return start


@pytest.mark.parametrize(
    ("plant", "doubt"),
    [
        (blind_to_copies, "copy also wins"),
        (spoil_threats(lambda found: [replace(found[0], solution=found[1].solution)]), "not win"),
        (spoil_threats(lambda found: found[1:]), "cat 3 also wins"),
        (forgetful_weighing, "3 of 20 hands win, not the search's 0 of 20"),
    ],
)
def test_z3_catches_a_planted_fault(monkeypatch, plant, doubt):
    plant(monkeypatch)
    result = api.analyse(position(), ["cat 2 at E3"])
    assert (result.status, result.to_json()["crosscheck"]) == (api.Status.NO_VERDICT, "disagree")
    assert doubt in result.to_text()
