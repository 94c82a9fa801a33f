"""Timing whole processes against the floor, and noting their memory."""

import os
import statistics
import subprocess
import sys
import time
from dataclasses import dataclass, field
from pathlib import Path

from rules import NoVerdict

ROOT = Path(__file__).parent.parent
_FLOOR_RUNS = 5
_FLOOR_LIFE = 15  # seconds


@dataclass(frozen=True)
class Row:
    work: str
    measured: float
    target: float | None = None
    unit: str = "floors"
    at_least: bool = False

    @property
    def missed(self) -> bool:
        if self.target is None:
            return False
        return self.measured < self.target if self.at_least else self.measured > self.target

    def __str__(self) -> str:
        bound = "" if self.target is None else f"{'≥' if self.at_least else '≤'} {self.target:g}"
        figure = f"{self.measured:.{2 if 0 < self.measured < 1 else 1}f} {self.unit}"
        return f"| {self.work} | {figure} | {bound}{' MISSED' * self.missed} |"


@dataclass
class Bench:
    folder: Path  # for files made on the way
    by_processor: bool = False
    floors: list[float] = field(default_factory=list)
    floor_time: float = 0.0
    peak_megabytes: float = 0.0
    output: str = ""  # of the last command

    def _measure_floor(self) -> None:
        floor = ["-c", "import z3, networkx, click, yaml"]
        self.floors.append(statistics.median(self._seconds(floor) for _ in range(_FLOOR_RUNS)))
        self.floor_time = time.monotonic()

    def gyoji(self, *arguments: object, runs: int = 1) -> float:
        """The median time of a command, in floors."""
        command = ["-c", "import cli; cli.main()", *map(str, arguments)]
        before = self._fresh_floor()
        seconds = statistics.median(self._seconds(command) for _ in range(runs))
        self.output = (self.folder / "output").read_text()
        return seconds / statistics.mean((before, self._fresh_floor()))

    def in_floors(self, seconds: float) -> float:
        return seconds / self._fresh_floor()

    def _fresh_floor(self) -> float:
        """A machine's speed drifts, so a long command is set against the floor on both sides."""
        if not self.floors or time.monotonic() - self.floor_time > _FLOOR_LIFE:
            self._measure_floor()
        return self.floors[-1]

    def write(self, name: str, text: str) -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
        return path

    def _seconds(self, arguments: list[str]) -> float:
        environment = os.environ | {"XDG_CACHE_HOME": str(self.folder / "cache")}
        log = self.folder / "output"
        with log.open("w") as out, (self.folder / "errors").open("w") as errors:
            started = time.perf_counter()
            process = subprocess.Popen(
                [sys.executable, *arguments], stdout=out, stderr=errors, cwd=ROOT, env=environment
            )
            _, status, usage = os.wait4(process.pid, 0)
            elapsed = time.perf_counter() - started
        process.returncode = os.waitstatus_to_exitcode(status)
        # A quick failure must not pass for a quick answer.
        if process.returncode not in (0, 1):
            raise (NoVerdict if process.returncode == 3 else RuntimeError)(
                f"{arguments}: {(self.folder / 'errors').read_text()}"
            )
        self.peak_megabytes = max(self.peak_megabytes, usage.ru_maxrss / 1024)
        return usage.ru_utime + usage.ru_stime if self.by_processor else elapsed
