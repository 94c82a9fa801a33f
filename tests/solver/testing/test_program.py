"""An engine's faults are reported with their cause, and leave no process behind."""

import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path
from xml.etree import ElementTree

import pytest

import gyoji as api
from solver.testing.program import ProtocolError, started
from tests.samples import ROOT

CASE = ROOT / "tests/released/files/case.yaml"
START = "import sys, json, os, time\nq = json.loads(input())\n"


def run_with(gyoji, code, *flags):
    return gyoji("test", "hanami", CASE, "--games", 0, *flags, "--", sys.executable, "-c", code)


@pytest.mark.parametrize(
    "code, cause",
    [
        ("1 / 0", "exited with code 1 before answering; it last wrote `ZeroDivisionError"),
        ("os.kill(os.getpid(), 9)", "killed by signal 9"),
        ("pass", "exited with code 0 before answering"),
        ("print('Loading \\x1b[2J')", "wrote `Loading \\x1b[2J`, which is not JSON"),
        ("print(json.dumps(q, indent=1))", "wrote `{`, which is not JSON"),
        ("print('[' * 100_000)", "is not JSON"),
        ("print('[' * 50 + ']' * 50)", "nested more than"),
        ("while True: print('x' * 9999, end='')", "a line longer than 5,000,000 bytes"),
        ("print(3)", "an answer is a JSON object"),
        ("""print('{"id": "x", "legal": true}')""", 'has the id `"x"`; it must repeat'),
        ("print(json.dumps({'id': q['id'], 'legal': 'yes'}))", "needs `legal`, as true or false"),
        ("print(json.dumps({'id': q['id'], 'winner': 1}))", "did you mean `winners`?"),
        ("print(json.dumps({'id': q['id'], 'skip': True}))", "Nothing was answered"),
    ],
)
def test_a_fault_is_named(gyoji, code, cause):
    run = run_with(gyoji, START + code)
    assert run.code == 1 and cause in run.out and "\x1b" not in run.out


def test_a_hang_is_a_failure_in_json_and_junit(gyoji):
    run = run_with(gyoji, START + "time.sleep(99)", "--timeout", 0.3, "--json", "--junit", "r.xml")
    assert (run.code, run.json["failed"]) == (1, 1)
    assert "no answer within 0.3 seconds" in run.json["failures"][0]["differs"]
    assert "no answer" in ElementTree.parse("r.xml").find(".//failure").get("message")


def test_a_full_pipe_does_not_block():
    deaf = [sys.executable, "-c", "import time; time.sleep(99)"]
    with started(deaf, 0.3, print) as program, pytest.raises(ProtocolError, match="pipe is full"):
        program({"padding": "x" * 1_000_000})


def test_standard_error_is_passed_on_as_text_however_much_there_is(gyoji):
    answer = "print(json.dumps({'id': q['id'], 'legal': True}))"
    run = run_with(gyoji, START + f"sys.stderr.write('[red]\\x1b[2J\\n' * 20_000)\n{answer}")
    assert run.code == 0 and run.err.count("[red]\\x1b[2J\n") == 20_000


@pytest.mark.parametrize("words", [["--", "./no-such-engine"], ["--"], []])
def test_a_command_that_cannot_start_is_bad_input(gyoji, words):
    assert gyoji("test", "hanami", CASE, *words).code == 2


def is_running(pid):
    stat = Path(f"/proc/{pid}/stat")
    return stat.exists() and stat.read_text().split()[2] != "Z"


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_no_child_or_grandchild_outlives_an_interrupt(number):
    engine = START + "os.fork()\nos.write(2, b'%d\\n' % os.getpid())\ntime.sleep(99)"
    command = [sys.executable, ROOT / "cli.py", "test", "hanami", CASE, "--timeout", "99"]
    with subprocess.Popen(
        [*command, "--", sys.executable, "-c", engine],
        stderr=subprocess.PIPE,
    ) as process:
        pids = [int(process.stderr.readline()) for _ in range(2)]
        assert all(map(is_running, pids))
        process.send_signal(number)
        assert process.wait() == 130
    for _ in range(100):
        time.sleep(0.05 * any(map(is_running, pids)))
    assert not any(map(is_running, pids))


@pytest.mark.parametrize("program, file", [(sys.executable, "adapter.py"), ("node", "adapter.mjs")])
def test_the_adapters_pass(program, file):
    if not shutil.which(program) and os.environ.get("GYOJI_REQUIRE_NODE") != "1":
        pytest.skip("node is not installed")
    api.assert_passes("hanami", [program, ROOT / "examples/adapters" / file], games=0)
