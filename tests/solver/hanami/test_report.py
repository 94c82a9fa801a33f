"""What a Hanami `solve` says of its solutions."""

from dataclasses import replace

import pytest

import solver
from rules import NoVerdict, load, loads
from rules.hanami.engine import contest
from solver import crosscheck
from solver.game import solver_for
from solver.hanami import report
from tests.samples import DATA, PUZZLE, ROOT

SEVERAL = PUZZLE.replace("rice 4, rice 3, lantern 3", "rice 3, cat 3, lantern 3, cover")
SEVERAL = SEVERAL.replace("B3: blue blossom 2", "B3: green blossom 2")


def bases(solved):
    return {basis["rule"] for basis in solved.to_json()["rests_on"]}


def test_a_solution_has_its_awards_its_ending_and_its_score(gyoji):
    short = gyoji("solve", "-", stdin=PUZZLE).out.splitlines()[3:-1]
    full = gyoji("solve", "-", "--explain", stdin=PUZZLE).out.splitlines()[3:-1]
    assert short == [line for line in full if "leads in" not in line]
    assert full == [
        "Why it wins:",
        "  The rice at B2 is tied (3 each). [tie]",
        "  The game ends, as the four tie spaces are full. [end]",
        "  Nobody leads in blossoms (0 each). [majority]",
        "  Blue leads in lanterns (1 to 0). [majority]",
        "  Nobody leads in rice (0 each). [majority]",
        "  Blue wins by 1 point to 0. [majority]",
    ]
    (why,) = gyoji("solve", "-", "--json", stdin=PUZZLE).json["why"]
    assert (why["solution"], why["events"][0]["strengths"]) == (1, {"blue": 3, "green": 3})


def test_solutions_that_win_alike_are_explained_once():
    lines = solver.solve(loads(SEVERAL)).explanation
    assert lines[0].startswith("Why 1 to ") and len([x for x in lines if "  " in x]) == 3


def test_each_of_twenty_solutions_has_each_of_its_awards_in_a_short_text():
    solved = solver.solve(load(DATA / "hard/hanami/hard-03.yaml"), "rules")
    why = solved.to_json()["why"]
    assert [each["solution"] for each in why] == list(range(1, 21))
    # The text is narrated from the played turn, and the JSON has the events that Z3 confirmed.
    for event in (e for each in why for e in each["events"] if "strengths" in e):
        second, best = sorted(event["strengths"].values())[-2:]
        figures = f"is tied ({best} each)" if best == second else f"({best} to {second})"
        award = f"he {event['token']} at {event['park']} {figures}"
        assert any(award in line for line in solved.explanation)
    awards = [line.rpartition(": ")[2] for line in solved.explanation if " at " in line]
    assert len(awards) == len(set(awards))
    assert len(solved.explanation) < 30 and max(map(len, solved.explanation)) < 130
    assert "  In 1 and 13: Green takes the blossom at P8 (9 to 2). [strength]" in (
        solved.explanation
    )


def test_a_plan_is_explained_for_each_tile():
    solved = solver.solve(load(ROOT / "tests/released/files/plan.yaml"))
    assert [each["drawn"] for each in solved.to_json()["why"]] == [["copy"], ["lantern 4"]]
    line = "  In 1 (drawing copy): Blue takes the rice at B2 (7 to 3). [strength]"
    assert line in solved.explanation


@pytest.mark.parametrize(
    ("hand", "ability", "rules"),
    [
        ("rice 3", "none", set()),
        ("cat 3", "none", {"strength"}),
        ("rice 4", "none", set()),
        ("cat 4", "none", {"strength"}),
        ("rice 4", "akkorokamui", {"akkorokamui"}),
        ("rice 4, move", "none", {"same-turn-target"}),
    ],
)
def test_an_answer_rests_on_what_the_mover_can_use(hand, ability, rules):
    text = PUZZLE.replace("rice 4, rice 3, lantern 3", hand) + f"abilities: {{blue: {ability}}}"
    solved = solver.solve(loads(text), "rules")
    assert bases(solved) == rules
    assert len([line for line in solved.explanation if line.startswith("Rests on")]) == len(
        solved.to_json()["rests_on"]
    )


def test_a_replay_that_the_engines_rule_differently_leaves_no_verdict(gyoji, monkeypatch):
    hanami = type(solver_for("hanami"))
    rule = hanami.rule
    monkeypatch.setattr(hanami, "rule", lambda *given: replace(rule(*given), awards=()))
    run = gyoji("solve", "-", stdin=PUZZLE)
    assert run.code == 3 and "replaying `rice 3 at C2`" in run.out and "Why" not in run.out


def test_a_wrong_strength_that_changes_no_winner_is_not_printed(gyoji, monkeypatch):
    add_up = contest.add_up

    def doubled(*given):
        return {player: 2 * total for player, total in add_up(*given).items()}

    monkeypatch.setattr(contest, "add_up", doubled)
    run = gyoji("solve", "-", stdin=PUZZLE)
    assert run.code == 3 and "Why" not in run.out and "Both engines agree" not in run.out


def test_figures_that_z3_did_not_confirm_are_not_given(monkeypatch):
    def out_of_budget(*_):
        raise NoVerdict("out of budget")

    monkeypatch.setattr(type(solver_for("hanami")), "rule", out_of_budget)
    solved = solver.solve(loads(PUZZLE))
    assert solved.unique and solved.to_json()["why"] == []
    assert "not replayed" in solved.explanation[0]


def test_a_long_list_says_where_its_explanations_stop(monkeypatch):
    monkeypatch.setattr(report, "_MOST_EXPLAINED", 2)
    assert "from 3 on were not replayed" in " ".join(solver.solve(loads(SEVERAL)).explanation)


def test_a_caller_that_needs_only_the_verdict_replays_nothing(monkeypatch):
    monkeypatch.setattr(type(solver_for("hanami")), "rule", lambda *_: 1 / 0)
    assert crosscheck.solve(loads(PUZZLE)).unique
