import json

import pytest
import yaml

from puzzles import verifying
from puzzles.generating import regenerate
from rules import loads
from solver.wording import shortened
from tests.samples import PUZZLE, ROOT, write

PUZZLES = ROOT / "tests/released/files/puzzles"


def verify(gyoji, text, *flags):
    return gyoji("verify", write("p.yaml", text), *flags)


@pytest.mark.parametrize(
    "claims", ["", "solution: rice 3 at C2\ntries: [{move: rice 4 at C2, reason: It goes on.}]"]
)
def test_a_sound_puzzle_passes(gyoji, claims):
    assert verify(gyoji, PUZZLE + claims).code == 0


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (PUZZLE + "solution: rice 4 at C2", "does not end the game"),
        (PUZZLE + "solution: cat 3 at C2", "does not hold"),
        (
            PUZZLE.replace("lantern 3]", "cat 3]") + "solution: cat 3 at C2",
            "second solution is: rice 3",
        ),
        (PUZZLE.replace("rice 3,", ""), "no solution"),
        (PUZZLE + "tries: [{move: rice 3 at C2, reason: No.}]", "but it wins"),
        (PUZZLE + "difficulty: expert", "computed grade is easy"),
        (PUZZLE + "themes: [torii]", "`themes` has torii"),
        (PUZZLE + "figures: 7", "`figures` is not the computed table"),
        (PUZZLE + "expect: {winnable: false}", "`expect`: winnable"),
    ],
    ids=lambda value: value[-25:],
)
def test_a_false_claim_fails_and_says_why(gyoji, text, fault):
    run = verify(gyoji, text)
    assert run.code == 1 and fault in run.out


def test_an_undecided_puzzle_is_not_passed_or_failed(gyoji):
    run = verify(gyoji, PUZZLE, "--z3-budget", 1, "--json")
    assert (run.code, run.json["verified"], run.json["failed"]) == (3, False, 0)


@pytest.fixture(scope="module", params=["hanami", "hibachi"])
def generated(request, tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        return regenerate(f"{request.param}-v1-s1-0000").text


def test_a_generated_puzzle_passes_in_either_syntax(gyoji, generated):
    assert verify(gyoji, generated).code == 0
    assert verify(gyoji, json.dumps(yaml.safe_load(generated))).code == 0


def test_a_wrong_cell_in_the_figures_fails(gyoji, generated):
    puzzle = yaml.safe_load(generated)
    puzzle["figures"]["rows"][0][1] += "0"
    run = verify(gyoji, json.dumps(puzzle))
    assert run.code == 1 and "`figures` is not the computed table" in run.out


def stop_short(puzzle):
    del puzzle["proof_game"]["play"][-1]


def repeat_a_step(puzzle):
    puzzle["proof_game"]["play"].insert(1, puzzle["proof_game"]["play"][0])


def start_at_the_end(puzzle):
    puzzle["proof_game"] = loads(json.dumps(puzzle)).to_data()


@pytest.mark.parametrize("tamper", [stop_short, repeat_a_step, start_at_the_end])
def test_a_false_proof_game_fails(gyoji, generated, tamper):
    puzzle = yaml.safe_load(generated)
    tamper(puzzle)
    run = verify(gyoji, json.dumps(puzzle))
    assert run.code == 1 and "`proof_game`" in run.out


def test_only_the_very_same_file_is_remembered(gyoji, monkeypatch):
    first = verifying.verify_once(loads(PUZZLE)).puzzle
    monkeypatch.setattr(verifying, "verify", lambda *_: 1 / 0)
    assert verifying.verify_once(loads(PUZZLE)).puzzle == first
    with pytest.raises(ZeroDivisionError):
        verifying.verify_once(loads(PUZZLE + "solution: rice 4 at C2"))


@pytest.mark.parametrize(
    ("puzzle_id", "fault"),
    [
        ("hibachi-v1-s7-0003", "says hibachi, but the game is hanami"),
        ("hanami-v1-s7-0003-3p", "says 3 players, but there are 2"),
        ("hanami-v2-s7-0003-expert", "says expert, but the computed grade is easy"),
        ("hanami-v1-s7-0003-easy-torii", "says the theme torii"),
        ("hanami-v1-s7-0003-2p-easy-fill-ties", None),
        ("my-hibachi-expert-3p", None),
        ("club-v1-s7-0003-expert", None),
    ],
)
def test_an_id_in_the_generators_form_must_agree_with_its_puzzle(gyoji, puzzle_id, fault):
    run = verify(gyoji, f"{PUZZLE}id: {puzzle_id}")
    assert run.code == (1 if fault else 0) and (fault or "VERIFIED") in run.out


@pytest.mark.parametrize("tamper", [None, stop_short, lambda puzzle: puzzle.pop("proof_game")])
def test_annotate_keeps_a_generated_id_only_on_an_unedited_puzzle(gyoji, generated, tamper):
    puzzle = yaml.safe_load(generated)
    if tamper:
        tamper(puzzle)
    run = gyoji("annotate", "-", stdin=json.dumps(puzzle))
    assert run.json.get("id") == (None if tamper else puzzle["id"])
    assert ("dropped the id" in run.err) == bool(tamper)
    assert ("does not lead to this position" in run.err) == (tamper is stop_short)


@pytest.mark.parametrize("game", ["hanami", "hibachi"])
def test_every_fault_is_short_and_the_cause_is_first(game):
    puzzle = yaml.safe_load((PUZZLES / f"{game}-v1-s1-0001.yaml").read_text("utf-8"))
    puzzle["solution"] = puzzle["tries"][0]["move"]
    puzzle["expect"] = {"position": {"tiles" if game == "hanami" else "chips": {}}}
    del puzzle["proof_game"]["play"][4:]
    faults = verifying.verify(loads(json.dumps(puzzle))).faults
    assert len(faults) == 4 and max(map(len, faults)) <= 200
    cause = "It ends the game, but blue wins" if game == "hanami" else "blue buys the last mushroom"
    assert faults[0].partition("fails: ")[2].startswith(cause)
    assert faults[2].startswith("`proof_game`: it ends with") and faults[2].endswith(" more)")


@pytest.mark.parametrize(
    ("text", "short"),
    [
        ("It is short.", "It is short."),
        ("The first sentence fits. The second one does not.", "The first sentence fits."),
        (
            "draw at C1; if cat 2: cat 2 at C2; if cat 3: cat 3 at C2",
            "draw at C1; if cat 2: cat 2 at C2 ...",
        ),
        ("x" * 50, "x" * 37 + "..."),
    ],
)
def test_a_long_fault_is_cut_at_the_widest_break(text, short):
    assert shortened(text, 40) == short
