"""What the server refuses, and what it leaves behind. The server is the tests' own."""

import json
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import httpx
import pytest

import gyoji
from gyoji.workbench.app import LARGEST_REQUEST
from rules import limits
from tests.gyoji.workbench.running import EXAMPLES, ROOT, SERVE, served

LAST_TIE = (EXAMPLES / "last-tie.yaml").read_text()
BOARD = "map: |\n  . 1 .\n"
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")


def port_of(server):
    return httpx.URL(server.address).port


@on_linux
def test_it_listens_on_the_loopback_address_alone(server):
    tables = (file for name in ("tcp", "tcp6") if (file := Path("/proc/net", name)).exists())
    rows = [line.split() for table in tables for line in table.read_text().splitlines()]
    port = f"{port_of(server):04X}"
    listening = {row[1] for row in rows if row[1].endswith(f":{port}") and row[3] == "0A"}
    assert listening == {f"0100007F:{port}"}


@pytest.mark.parametrize(
    ("header", "value", "status"),
    [
        ("host", "localhost:{}", 200),
        ("host", "other.example:{}", 403),
        ("host", "127.0.0.1.other.example:{}", 403),
        ("host", "127.0.0.1:1", 403),
        ("origin", "http://127.0.0.1:{}", 200),
        ("origin", "http://other.example:{}", 403),
        ("origin", "http://127.0.0.1:1", 403),
        ("origin", "null", 403),
    ],
)
def test_only_its_own_host_and_origin_are_answered(server, client, header, value, status):
    headers = {header: value.format(port_of(server))}
    for response in (
        client.get("/", headers=headers),
        client.post("/api/welcome", json={}, headers=headers),
    ):
        assert response.status_code == status
        policy = response.headers["content-security-policy"]
        assert "default-src 'none'" in policy and "unsafe" not in policy


def test_a_plain_form_is_refused(client):
    response = client.post("/api/welcome", content="{}", headers={"content-type": "text/plain"})
    assert response.status_code == 415


def test_only_the_pages_own_files_are_served(client):
    assert client.get("/gyoji/workbench/static/main.js").status_code == 200
    for path in ("/gyoji/workbench/app.py", "/gyoji/workbench/static/%2e%2e/app.py"):
        assert client.get(path).status_code == 404


@pytest.mark.parametrize("path", ["open", "view", "jobs/ruling", "jobs/puzzle", "jobs/book"])
@pytest.mark.parametrize("key", ["board", "box"])
def test_a_path_is_refused_with_the_way_to_open_it(api, tmp_path, path, key):
    file = tmp_path / "named.yaml"
    file.write_text({"board": BOARD, "box": "game: hanami\n"}[key])
    text = json.dumps({"game": "hanami", "players": ["a", "b"], "board": "nihon", key: str(file)})
    assert gyoji.loads(text)
    assert "gyoji serve FILE" in api(path, 400, text=text, puzzles=[text])["errors"][0]["cause"]


def test_no_other_field_can_name_a_file(api, tmp_path):
    (file := tmp_path / "board.yaml").write_text(BOARD)
    for dealt in (True, False):
        api("new", 400, game="hanami", variant=str(file), players=["a", "b"], dealt=dealt)
    api("welcome", 400, boxes=[f"game: hanami\nboards: {{mine: {file}}}"])
    edit = {"do": "set", "edits": [{"key": "board", "value": str(file)}]}
    api("view", 400, text="{game: hanami, board: nihon, players: [a, b]}", change=edit)
    nested = f"{LAST_TIE}proof_game: {{game: hanami, players: [blue, green], board: {file}}}\n"
    assert "no file is read" in api("jobs/book", 400, puzzles=[nested])["errors"][0]["cause"]


def test_no_other_command_is_a_job(api):
    assert "unknown job" in api("jobs/test", 400, text=LAST_TIE)["errors"][0]["cause"]


def test_the_limits_hold(api):
    too_long = LAST_TIE + "#" * limits.FILE_BYTES
    assert "limit" in api("view", 400, text=too_long)["errors"][0]["cause"]
    api("view", 413, text="#" * LARGEST_REQUEST)


def test_a_port_in_use_is_a_clear_error(server):
    command = [*SERVE, "--port", str(port_of(server))]
    run = subprocess.run(command, cwd=ROOT, text=True, capture_output=True, timeout=60)
    assert (run.returncode, run.stdout) == (2, "")
    assert "already in use; choose another with --port" in run.stderr


def workers_of(server):
    lists = Path(f"/proc/{server.pid}/task").glob("*/children")
    return {int(pid) for each in lists for pid in each.read_text().split()}


def is_running(pid):
    with suppress(OSError):
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    return False


def wait_until(condition):
    for _ in range(600):
        if condition():
            return
        time.sleep(0.05)
    raise AssertionError("it never happened")


def long_job(server):
    """A connection on which a job of some minutes has been asked for."""
    puzzles = [f"{LAST_TIE}source: copy {number}\n" for number in range(1000)]
    body = json.dumps({"puzzles": puzzles})
    connection = socket.create_connection(("127.0.0.1", port_of(server)))
    head = f"host: 127.0.0.1:{port_of(server)}\r\ncontent-type: application/json\r\n"
    request = f"POST /api/jobs/book HTTP/1.1\r\n{head}content-length: {len(body)}\r\n\r\n{body}"
    connection.sendall(request.encode())
    for path in ("welcome", "view"):  # which are answered meanwhile
        url = f"{server.address}api/{path}"
        httpx.post(url, json={"text": LAST_TIE}, trust_env=False, timeout=60).raise_for_status()
    return connection


@on_linux
def test_cancelling_and_stopping_leave_no_process(tmp_path):
    (tmp_path / "board.yaml").write_text(BOARD)
    (file := tmp_path / "game.yaml").write_text("game: hanami\nboard: board.yaml\nplayers: [a, b]")
    with served(file) as server:
        text = httpx.post(f"{server.address}api/welcome", json={}, trust_env=False).json()["text"]
        assert gyoji.loads(text, follow_paths=False) == gyoji.load(file)
        (first,) = workers_of(server)
        long_job(server).close()
        wait_until(lambda: not is_running(first))
        with long_job(server):
            workers = workers_of(server)
            server.send_signal(signal.SIGINT)
            assert server.wait(30) == 0
        assert workers and not any(map(is_running, workers))
        assert "Traceback" not in server.stderr.read()
