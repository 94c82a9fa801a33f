from pathlib import Path
from xml.etree import ElementTree

import pytest

from tests.samples import DATA, DISPUTE, PUZZLE, write


def check(gyoji, text, *flags):
    return gyoji("check", write("case.yaml", text), *flags)


@pytest.mark.parametrize("game", ["hanami", "hibachi"])
def test_the_examples_pass(gyoji, game):
    run = gyoji("check", DATA / game, "--json")
    assert run.code == 0
    assert run.json["passed"] == len(list((DATA / game).glob("*.yaml")))
    assert {case["crosscheck"] for case in run.json["cases"]} == {"agree"}


@pytest.mark.parametrize(
    "expect",
    [
        "{legal: Yes, illegal: null, winners: []}",
        "{position: {collected: {BLUE: {Rice Balls: 1, lantern: 0}}, ties: Lanterns}}",
        "{position: {hands: {blue: [cat4, copy, airplane]}, piles: {blue: []}, tokens: {b2: []}}}",
        "{position: {tiles: {c2: Blue rice2, E1: null}, tokens: {}}}",
        "{events: [{rule: tie, token: lantern}], crosscheck: agree}",
    ],
)
def test_what_holds_passes(gyoji, expect):
    assert check(gyoji, f"{DISPUTE}expect: {expect}").code == 0


@pytest.mark.parametrize(
    ("expect", "difference"),
    [
        ("{legal: false}", "legal: expected false, got true"),
        ("{illegal: {step: 1}}", "illegal: expected {step: 1}, got nothing"),
        ("{winners: [blue]}", "winners: expected [blue], got []"),
        ("{position: {collected: {blue: {rice: 0}}}}", "collected.blue.rice: expected 0, got 1"),
        ("{position: {collected: {blue: {}}}}", "collected.blue: expected {}"),
        ("{position: {ties: []}}", "ties: expected [], got [lantern]"),
        ("{position: {ties: [lantern, lantern]}}", "got [lantern]"),
        ("{position: {tiles: {C2: null}}}", "got blue rice 2"),
        ("{events: [{rule: end}]}", "events: expected {rule: end}"),
    ],
)
def test_what_does_not_hold_fails_with_the_difference(gyoji, expect, difference):
    run = check(gyoji, f"{DISPUTE}expect: {expect}")
    assert run.code == 1 and difference in run.out


@pytest.mark.parametrize(
    "expect",
    [
        "{leagl: true}",
        "{illegal: {stp: 1}}",
        "{position: {colected: {}}}",
        "{position: {collected: {bleu: {rice: 0}}}}",
        "{position: {collected: {blue: {rise: 0}}}}",
        "{position: {}}",
        "{legal: }",
        "{legal: true, winnable: true}",
        "{}",
    ],
)
def test_an_expectation_that_could_check_nothing_is_bad_input(gyoji, expect):
    run = check(gyoji, f"{DISPUTE}expect: {expect}")
    assert run.code == 2 and "case.yaml:17:" in run.err


@pytest.mark.parametrize(
    ("claim", "code"),
    [
        ("expect: {winnable: true}\nsolution: Rice 3 at c2", 0),
        ("solution: rice 3 at C2", 0),
        ("expect: {winnable: true, complete: true, solutions: [{actions: [rice 3 at C2]}]}", 0),
        ("expect: {winnable: true}\nsolution: rice 4 at C2", 1),
        ("expect: {winnable: true, solutions: []}", 1),
        ("expect: {winnable: false}", 1),
    ],
)
def test_cases_to_solve(gyoji, claim, code):
    assert check(gyoji, PUZZLE + claim).code == code


def test_a_solution_must_be_the_only_one(gyoji):
    two_ways = PUZZLE.replace("lantern 3]", "cat 3]")
    assert check(gyoji, f"{two_ways}expect: {{winnable: true}}\nsolution: rice 3 at C2").code == 1


def test_a_folder_with_filter_coverage_and_junit(gyoji):
    write("cases/board.yaml", "map: |\n  . 1\n")
    write("cases/good.yaml", f"{DISPUTE}rules: [tie]\nexpect: {{legal: true}}")
    title = '"<b>]]> \\e[31m"'
    write("cases/deep/bad.yaml", f"{DISPUTE}title: {title}\nrules: hand\nexpect: {{over: true}}")
    run = gyoji("check", "cases", "--junit", "out.xml", "--json")
    assert (run.code, run.json["passed"], run.json["failed"]) == (1, 1, 1)
    assert run.json["coverage"]["hanami"]["hand"] == {"cases": 1, "illegal": 0}
    [failed] = ElementTree.parse("out.xml").findall(".//testcase[failure]")
    assert failed.get("name") == "<b>]]> \\x1b[31m"
    assert "\x1b" not in gyoji("check", "cases").out
    assert gyoji("check", "cases", "--rule", "tie").code == 0
    assert gyoji("check", "cases", "--rule", "copy").code == 2


def test_a_run_with_no_cases_is_bad_input(gyoji):
    Path("empty").mkdir()
    assert gyoji("check", "empty").code == 2
    assert check(gyoji, DISPUTE).code == 2


@pytest.mark.parametrize(
    "name", ["hanami/dango-refuses-strength-three", "hibachi/no-second-bonus-throw"]
)
def test_a_saved_case_passes(gyoji, name):
    assert gyoji("adjudicate", DATA / f"{name}.yaml", "--save-case", "saved.yaml").code == 1
    assert gyoji("check", "saved.yaml").code == 0


def test_a_saved_case_pins_the_ruling_and_overwrites_nothing(gyoji):
    assert gyoji("adjudicate", write("a.yaml", DISPUTE), "--save-case", "a.yaml").code == 2
    assert Path("a.yaml").read_text() == DISPUTE
    assert gyoji("adjudicate", "a.yaml", "--save-case", "a.yaml", "--force").code == 0
    assert gyoji("check", "a.yaml").code == 0
    assert (
        check(gyoji, Path("a.yaml").read_text().replace("green rice 3", "green rice 4")).code == 1
    )


def test_junit_names_never_repeat(gyoji):
    for name, legal in (("a", "true"), ("b", "false")):
        write(f"{name}.yaml", f"{DISPUTE}title: Same\nexpect: {{legal: {legal}}}\n")
    gyoji("check", "a.yaml", "b.yaml", "b.yaml", "--junit", "report.xml")
    names = [case.get("name") for case in ElementTree.parse("report.xml").iter("testcase")]
    assert names == ["Same (a.yaml)", "Same (b.yaml)", "Same (b.yaml) (2)"]
