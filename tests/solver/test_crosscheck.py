"""The cross-check agrees on sound engines, and catches planted faults."""

from pathlib import Path

import pytest

from rules import load
from rules.game import game_named
from rules.hanami.engine import contest, placing, scoring
from rules.hanami.tiles import Kind
from solver import compare_engines
from solver.differential import random_record
from tests.samples import CUT_OUT, DISPUTE, write


def test_random_hanami_games_get_one_ruling():
    results = list(compare_engines(game_named("hanami"), 6, seed=1))
    assert [result.crosscheck for result in results] == ["agree"] * 12
    assert [result.ruling.legal for result in results] == [True, False] * 6


def a_copy_chains(monkeypatch):
    touching = contest.touching

    def chained(board, tiles, park):
        for tile in touching(board, tiles, park):
            if tile.faced and tile.faced.facing is not None:
                yield tile._replace(
                    faced=tiles.get(board.ring[tile.faced_space][tile.faced.facing])
                )
            else:
                yield tile

    monkeypatch.setattr(contest, "touching", lambda *arguments: tuple(chained(*arguments)))
    return CUT_OUT + (
        "tokens: {B2: rice}\ntiles: {B1: green rice 2, A2: green lantern 2, B3: green blossom 2, "
        "D2: green copy facing E2, E2: green rice 4}\nplay: [{blue: copy at C2 facing D2}]"
    )


def the_move_tile_is_fast(monkeypatch):
    monkeypatch.setattr(placing, "is_normal", lambda t: not t.fast and t.kind is not Kind.MOVE)
    return CUT_OUT + "tiles: {B1: blue rice 2}\nplay: [{blue: 'move B1 to C2, cat 4 at B3'}]"


def a_tie_goes_to_the_first_player(monkeypatch):
    monkeypatch.setattr(contest, "leader", lambda totals: max(totals, key=totals.get))
    return DISPUTE


def all_tokens_come_before_other_tokens(monkeypatch):
    standing = scoring.standing

    def swapped(counts, taken):
        points, other, total = standing(counts, taken)
        return scoring.Standing(points, total, other)

    monkeypatch.setattr(scoring, "standing", swapped)
    return CUT_OUT + (
        "ties: [rice, rice, rice, rice]\n"
        "collected: {blue: {blossom: 6}, green: {lantern: 1, blossom: 1}}"
    )


@pytest.mark.parametrize(
    "plant",
    [
        a_copy_chains,
        the_move_tile_is_fast,
        a_tie_goes_to_the_first_player,
        all_tokens_come_before_other_tokens,
    ],
)
def test_a_planted_fault_exits_3_with_a_file_that_reproduces_it(gyoji, plant):
    with pytest.MonkeyPatch.context() as faulty:
        run = gyoji("adjudicate", write("case.yaml", plant(faulty)), "--json")
        assert (run.code, run.json["crosscheck"]) == (3, "disagree")
        saved = run.json["disagreement_file"]
        again = gyoji("adjudicate", saved)
        assert again.code == 3
        assert "The rules engine:" in again.out and "Z3:" in again.out
    assert gyoji("adjudicate", saved).out.endswith("Both engines agree.\n")


def test_a_whole_game_shrinks_to_one_turn(gyoji, monkeypatch):
    record = random_record(game_named("hanami"), 0, 0)
    a_tie_goes_to_the_first_player(monkeypatch)
    saved = gyoji("adjudicate", write("game.yaml", record.to_yaml()), "--json").json
    smallest = load(saved["disagreement_file"])
    assert len(smallest.play) <= 1 and len(smallest.position.tokens) == 1


@pytest.mark.parametrize(
    ("plant", "proof"),
    [
        (a_tie_goes_to_the_first_player, "equal-leader"),
        (all_tokens_come_before_other_tokens, "equal-standing"),
    ],
)
def test_a_planted_fault_refutes_a_proof(gyoji, monkeypatch, plant, proof):
    plant(monkeypatch)
    run = gyoji("prove", f"hanami.{proof}", "--json")
    [result] = run.json["proofs"]
    assert (run.code, result["verdict"]) == (1, "refuted")
    assert gyoji("adjudicate", result["counterexample"]).code == 3


def test_z3_out_of_budget_is_no_verdict(gyoji):
    run = gyoji("adjudicate", write("case.yaml", DISPUTE), "--z3-budget", 1, "--json")
    assert (run.code, run.json["crosscheck"]) == (3, "undecided")
    assert gyoji("adjudicate", "case.yaml", "--z3-budget", 1, "--engine", "z3").code == 3
    assert not list(Path().glob("gyoji-*"))
