"""A warm `gyoji serve`, from sending a request to having its answer. This is always clock time."""

import json
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from dataclasses import replace
from random import Random
from subprocess import DEVNULL, PIPE
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

import gyoji
from bench.measuring import ROOT, Bench, Row
from rules.game import game_named

_RUNS = 7
_EDITS = {
    "hanami": {"key": "passes", "value": 1},
    "hibachi": {"key": "market", "entry": "egg", "value": 1},
}


def _mid_game(name: str) -> str:
    """The position halfway through a four-player game, with its next step."""
    game = game_named(name)
    start, play = game.random_game(4, Random(1), False)
    half = len(play) // 2
    before = gyoji.at_step(gyoji.Record(game, start, play), half + 1, "rules")
    return replace(before, play=play[half : half + 1]).to_yaml()


def _seconds(url: str, body: dict[str, Any]) -> float:
    request = Request(url, json.dumps(body).encode(), {"content-type": "application/json"})
    opener, times = build_opener(ProxyHandler({})), []
    for _ in range(_RUNS + 1):
        started = time.perf_counter()
        with opener.open(request) as response:
            answer = json.load(response)
        times.append(time.perf_counter() - started)
        assert answer.get("crosscheck", "agree") == "agree"
    return statistics.median(times[1:])


def workbench(bench: Bench) -> Iterator[Row]:
    command = [sys.executable, "-m", "gyoji", "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, cwd=ROOT, text=True, stdout=PIPE, stderr=DEVNULL) as server:
        assert server.stdout
        try:
            api = server.stdout.readline().strip() + "api"
            for game, edit in _EDITS.items():
                body = {"text": _mid_game(game)}
                ruling = _seconds(f"{api}/jobs/ruling", body)
                change = {"change": {"do": "set", "edits": [edit]}, "setting_up": True}
                edited = _seconds(f"{api}/view", body | change)
                yield Row(f"`serve`, an edit to a {game} mid-game", bench.in_floors(edited), 0.25)
                yield Row("the same, a ruling by both engines", bench.in_floors(ruling), 1)
        finally:
            server.terminate()
