"""A function of `gyoji` gives exactly what its command prints, and the same exit code."""

import json
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import gyoji as api
from gyoji.commands.group import COMMANDS
from gyoji.commands.group import gyoji as group
from tests.samples import DISPUTE, ROOT, write
from tests.solver.test_crosscheck import a_tie_goes_to_the_first_player

ADAPTER = shlex.join([sys.executable, str(ROOT / "examples/adapters/adapter.py")])
CALLS = {
    "adjudicate dispute.yaml": lambda: api.adjudicate(api.load("dispute.yaml")),
    "adjudicate illegal.yaml --engine z3": lambda: api.adjudicate(api.load("illegal.yaml"), "z3"),
    "solve last-tie.yaml": lambda: api.solve(api.load("last-tie.yaml")),
    "analyse last-tie.yaml --limit 2": lambda: api.analyse(api.load("last-tie.yaml"), limit=2),
    "review dispute.yaml": lambda: api.review(api.load("dispute.yaml")),
    "verify last-tie.yaml none.yaml": lambda: api.verify(["last-tie.yaml", "none.yaml"]),
    "annotate last-tie.yaml": lambda: api.annotate(api.load("last-tie.yaml")),
    "check case.yaml --coverage": lambda: api.check("case.yaml", coverage=True),
    "prove copy-of-a-copy": lambda: api.prove("copy-of-a-copy"),
    "compare hanami --games 1": lambda: api.compare("hanami", 1),
    "aim last-throw.yaml --along 40 --across 40 --at egg --no-solve": lambda: api.aim(
        api.load("last-throw.yaml"), along=40.0, across=40.0, at=["egg"], solve=False
    ),
    "generate hanami --count 1 --jobs 1 -o out": lambda: api.generate("hanami", 1, output="out"),
    "generate hanami --list-themes": lambda: api.list_themes("hanami"),
    "book last-tie.yaml -o a.html": lambda: api.make_book("a.html", "last-tie.yaml"),
    "export case.yaml -o out": lambda: api.export("out", "case.yaml"),
    "box --new hanami": lambda: api.new_box("hanami"),
    f"test hanami case.yaml --games 0 -- {ADAPTER}": lambda: api.test(
        "hanami", ADAPTER, "case.yaml", games=0
    ),
    "new hibachi --seed 3": lambda: api.new("hibachi", seed=3),
    "rules hanami cover a boat": lambda: api.find_rules("cover a boat", "hanami"),
    "park --tokens rice 'a rice 3' 'b cat 2'": lambda: api.park("rice", ["a rice 3", "b cat 2"]),
    "score 'x: 3 rice' 'y: 2 rice'": lambda: api.score(["x: 3 rice", "y: 2 rice"]),
    "action reserve 'red 300' blue": lambda: api.action("reserve", ["red 300", "blue"]),
    "bowl 'red 600' 'blue 100' --stock 1": lambda: api.bowl(["red 600", "blue 100"], stock=1),
    "cook --menu egg+meat+rice 'red: holds egg meat rice' blue": lambda: api.cook(
        ["red: holds egg meat rice", "blue"], menu=["egg+meat+rice"]
    ),
}


def untimed(text):
    return re.sub(r'"seconds": [\d.]+|\([\d.]+ s\b', "", text)


def assert_prints(run, result):
    assert untimed(run.out) == untimed(json.dumps(result.to_json(), indent=2)) + "\n"


@pytest.mark.parametrize("line", CALLS, ids=lambda line: line.split()[0])
def test_a_result_is_what_the_command_prints(gyoji, line):
    for file in (ROOT / "tests/released/files").glob("*.yaml"):
        shutil.copy(file, ".")
    result, words = CALLS[line](), shlex.split(line)
    assert_prints(gyoji(words[0], "--json", *words[1:]), result)
    run = gyoji(*words)
    assert (untimed(run.out), run.code) == (untimed(result.to_text()), result.status)
    assert all(message in run.err for message in result.messages())


def test_every_command_with_json_is_compared():
    commands = (group.get_command(None, name) for name in COMMANDS)
    with_json = {c.name for c in commands if any("--json" in each.opts for each in c.params)}
    assert with_json == {line.split()[0] for line in CALLS}


@pytest.mark.parametrize("command", ["adjudicate", "solve"])
def test_no_answer_at_all_has_json_too(gyoji, command):
    file = ROOT / "examples/last-tie.yaml"
    with pytest.raises(api.Undecided) as raised:
        getattr(api, command)(api.load(file), "z3", budget=api.Budget(rlimit=1))
    assert_prints(gyoji(command, file, "--engine", "z3", "--z3-budget", 1, "--json"), raised.value)


def test_a_disagreement_is_saved_and_named(gyoji, monkeypatch):
    a_tie_goes_to_the_first_player(monkeypatch)
    result = api.adjudicate(api.load(write("case.yaml", DISPUTE)))
    assert result.status is api.Status.NO_VERDICT
    assert Path(result.to_json()["disagreement_file"]).is_file()
    assert_prints(gyoji("adjudicate", "case.yaml", "--json"), result)


def test_no_module_hides_a_function():
    modules = {path.stem for path in (ROOT / "gyoji").iterdir()}
    assert modules.isdisjoint(api.__all__)


def test_python_dash_m_runs_the_command():
    command = [sys.executable, "-m", "gyoji", "rules", "penguin"]
    assert subprocess.run(command, cwd=ROOT, capture_output=True).returncode == 2
