"""The command as a process: exit codes, pipes, signals and what it loads."""

import os
import signal
import subprocess
import sys
import time

import pytest

import cli
from gyoji.commands.group import COMMANDS
from tests.samples import DISPUTE, ROOT, write

GYOJI = [sys.executable, str(ROOT / "cli.py")]


@pytest.mark.parametrize("command", COMMANDS)
def test_every_help_has_an_example(gyoji, command):
    run = gyoji(command, "--help")
    assert run.code == 0 and f"    gyoji {command}" in run.out.partition("Example")[2]


def test_version_and_slips(gyoji):
    assert gyoji("--version").out.startswith("gyoji 0.")
    assert "did you mean `adjudicate`" in gyoji("ajudicate").err
    assert gyoji("solve").code == 2
    missing = gyoji("solve", "none.yaml")
    assert (missing.code, missing.err) == (
        2,
        "error: none.yaml: cannot be read: no such file or directory\n",
    )


def test_a_crash_is_no_verdict_rather_than_no(monkeypatch, capsys):
    monkeypatch.delenv("GYOJI_DEBUG", raising=False)
    monkeypatch.setattr("rules.lookup.find_rules", lambda *_: 1 / 0)
    assert cli.run(["rules"]) == 3
    assert "Traceback" not in capsys.readouterr().err


@pytest.mark.parametrize(("closed", "command", "code"), [(0, "show -", 2), (1, "rules copy", 0)])
def test_a_closed_stream_is_an_empty_one(closed, command, code):
    done = subprocess.run(
        [*GYOJI, *command.split()], stderr=subprocess.PIPE, preexec_fn=lambda: os.close(closed)
    )
    assert done.returncode == code and b"Traceback" not in done.stderr


@pytest.mark.parametrize(
    ("path", "loaded"), [("dispute.yaml", "{'networkx'}"), ("last-throw.yaml", "set()")]
)
def test_the_rules_engine_alone_loads_only_the_library_that_its_game_needs(path, loaded):
    text = (ROOT / "tests/released/files" / path).read_text("utf-8")
    script = (
        "import sys, cli; cli.run(['adjudicate', '-', '--engine', 'rules']);"
        "print({'z3', 'numpy', 'typst', 'rich', 'jinja2', 'networkx'} & set(sys.modules))"
    )
    run = subprocess.run(
        [sys.executable, "-c", script], input=text, capture_output=True, text=True, cwd=ROOT
    )
    assert run.stdout.endswith(f"engine ran.\n{loaded}\n")


def test_a_closed_pipe_is_quiet():
    reader, writer = os.pipe()
    os.close(reader)
    run = subprocess.run([*GYOJI, "rules"], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (run.returncode, run.stderr) == (141, b"")


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
def test_a_full_disk_is_an_error():
    with open("/dev/full", "w") as full:
        run = subprocess.run([*GYOJI, "rules", "copy"], stdout=full, stderr=subprocess.PIPE)
    assert (run.returncode, run.stderr) == (2, b"error: the output: no space left on device\n")


def group_is_gone(group):
    """Python's own fork server, where there is one, ends a moment after its parent."""
    for _ in range(600):
        try:
            os.killpg(group, 0)
        except ProcessLookupError:
            return True
        time.sleep(0.05)
    return False


def test_ctrl_c_leaves_whole_files_and_no_workers(tmp_path):
    command = [
        *GYOJI,
        "generate",
        "hanami",
        "--count",
        "500",
        "--jobs",
        "2",
        "-o",
        tmp_path / "out",
    ]
    environment = os.environ | {"XDG_CACHE_HOME": str(tmp_path)}
    process = subprocess.Popen(
        command, stderr=subprocess.PIPE, start_new_session=True, env=environment
    )
    while not list(tmp_path.glob("out/*.yaml")) and process.poll() is None:
        time.sleep(0.05)
    os.killpg(process.pid, signal.SIGINT)
    errors = process.communicate()[1]
    assert (process.returncode, errors) == (130, b"interrupted\n")
    assert group_is_gone(process.pid)
    assert all(
        file.suffix == ".yaml" and "proof_game" in file.read_text()
        for file in (tmp_path / "out").iterdir()
    )


@pytest.mark.parametrize("code_page", ["cp1252", "cp437", "ascii"])
def test_redirected_output_is_utf_8(code_page):
    command = [*GYOJI, "park", "--tokens", "rice", "Zoë rice 3", "花子 cat 2"]
    run = subprocess.run(
        command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": code_page}
    )
    assert "Zoë has 3" in run.stdout.decode() and "花子 has 2" in run.stdout.decode()


def test_a_relative_cache_home_is_ignored(gyoji, monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CACHE_HOME", "relative")
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    assert gyoji("verify", ROOT / "examples/last-tie.yaml").code == 0
    assert [path.name for path in tmp_path.iterdir()] == ["home"]


def test_wildcards_are_expanded_where_the_shell_does_not(gyoji):
    for name in ("p10", "p2", "p[2]"):
        write(f"{name}.yaml", f"{DISPUTE}expect: {{legal: true}}\n")

    def checked(pattern):
        return [case["file"] for case in gyoji("check", pattern, "--json").json["cases"]]

    assert checked("p[0-9]*.yaml") == ["p2.yaml", "p10.yaml"]
    assert checked("p[2].yaml") == ["p[2].yaml"]
    assert "q*.yaml: cannot be read" in gyoji("check", "q*.yaml").err
