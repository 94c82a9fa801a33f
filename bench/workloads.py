"""The groups of rows that the benchmark measures."""

import json
import shutil
import statistics
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from random import Random

from bench import hanami_positions, hibachi_positions
from bench.boxes import boxes
from bench.guessers.report import guessers
from bench.hanami_analysis import hanami_analysis
from bench.hibachi_throws import hibachi_throws
from bench.measuring import ROOT, Bench, Row
from bench.retail import retail
from bench.testing import testing
from bench.workbench import workbench
from puzzles.generating import UNCONFIRMED
from rules import NoVerdict, load, new_record
from rules.game import GAMES, game_named
from rules.hanami import Position, State, play_random_turn
from rules.record import Record
from solver import Budget, Crosscheck, solve
from solver.check.running import corpus_folders

_HARD = ROOT / "tests" / "data" / "hard"
_OWN = ROOT / "bench" / "positions"
_PUZZLES = 50
_RANDOM_POSITIONS = 60


def _files(folder: Path) -> list[Path]:
    return sorted(folder.glob("*.yaml"))


def rulings(bench: Bench) -> Iterator[Row]:
    for name in GAMES:
        cases = [file for file in _files(ROOT / "tests" / "data" / name) if load(file).play][:5]
        slowest = max(bench.gyoji("adjudicate", case, runs=3) for case in cases)
        yield Row(f"`adjudicate`, one {name} ruling, slowest of 5", slowest, 2.5)
        game = game_named(name)
        games = [Record(game, *game.random_game(4, Random(seed), False)) for seed in range(10)]
        longest = max(games, key=lambda record: len(record.play))
        floors = bench.gyoji("adjudicate", bench.write("game.yaml", longest.to_yaml()), runs=3)
        yield Row(
            f"`adjudicate`, a four-player {name} game of {len(longest.play)} steps", floors, 8
        )


def hanami_solving(bench: Bench) -> Iterator[Row]:
    def first_solution(file: Path) -> float:
        return bench.gyoji("solve", file, "--limit", 1)

    hard = _files(_HARD / "hanami")
    times = list(map(first_solution, hard))
    yield Row("`solve --limit 1`, hard Hanami positions, median", statistics.median(times), 5)
    yield Row("the same, worst", max(times), 20)
    variants = {}
    for record in map(load, hard):
        others = dict(hanami_positions.with_other_abilities(record.position))
        others["a draw tile"] = hanami_positions.with_draw_tile(record.position)
        for change, position in others.items():
            file = bench.write("variant.yaml", replace(record, position=position).to_yaml())
            variants[f"{Path(record.file).stem} with {change}"] = first_solution(file)
    worst = max(variants, key=variants.__getitem__)
    yield Row(f"the same with another ability or a draw tile, worst: {worst}", variants[worst], 40)
    own = {file.stem: first_solution(file) for file in _files(_OWN / "hanami")}
    worst = max(own, key=own.__getitem__)
    yield Row(f"our slowest Hanami positions, with both, worst: {worst}", own[worst])


def hibachi_solving(bench: Bench) -> Iterator[Row]:
    for label, folder, target in (("hard", _HARD, 10), ("our slowest", _OWN, None)):
        times = [bench.gyoji("solve", f, "--engine", "rules") for f in _files(folder / "hibachi")]
        yield Row(f"`solve --engine rules`, {label} Hibachi positions, worst", max(times), target)
    confirmed = 0
    for seed in range(_RANDOM_POSITIONS):
        record = Record(game_named("hibachi"), hibachi_positions.random_position(seed))
        try:
            confirmed += (
                solve(record, limit=None, budget=Budget.of()).crosscheck is Crosscheck.AGREE
            )
        except NoVerdict:
            continue
    work = f"{_RANDOM_POSITIONS} random Hibachi positions at the last throw, confirmed by Z3"
    yield Row(work, 100 * confirmed / _RANDOM_POSITIONS, 95, "%", at_least=True)


def puzzles(bench: Bench) -> Iterator[Row]:
    folder = bench.folder / "puzzles"

    def generate(name: str, count: int, jobs: int, start: int = 0) -> float:
        flags = ("--count", count, "--seed", 1, "--start", start, "--jobs", jobs, "--json")
        target = folder if count == _PUZZLES else bench.folder / "few"
        return bench.gyoji("generate", name, *flags, "-o", target)

    for name in GAMES:
        two = generate(name, _PUZZLES, 2)
        unconfirmed = json.loads(bench.output)["rejections"].get(UNCONFIRMED, 0)
        yield Row(f"{_PUZZLES} {name} puzzles, `--jobs 2`", two, 120)
        yield Row(f"{name} candidates that Z3 left undecided", unconfirmed, 0, "positions")
        tenth = _PUZZLES // 10
        tenths = [generate(name, tenth, 2, start) for start in range(0, _PUZZLES, tenth)]
        yield _growth(f"{name} puzzles", two / statistics.mean(tenths))
        one = generate(name, _PUZZLES, 1)
        yield Row(
            f"{_PUZZLES} {name} puzzles, two jobs against one",
            one / two,
            1.7,
            "times as fast",
            at_least=True,
        )
    files = _files(folder)
    pdf = bench.folder / "book.pdf"
    whole = bench.gyoji("book", *files, "-o", pdf, runs=3)
    yield Row(f"a PDF of {len(files)} verified puzzles", whole, 15)
    yield _growth("puzzles in a PDF", whole / bench.gyoji("book", *files[::10], "-o", pdf))


def _growth(what: str, ratio: float) -> Row:
    return Row(f"ten times the {what}", ratio, 10, "times the cost")


def growth(bench: Bench) -> Iterator[Row]:
    cases = [file for folder in corpus_folders() for file in _files(folder)][::5]
    for copy in range(10):
        (folder := bench.folder / "cases" / str(copy)).mkdir(parents=True)
        for index, case in enumerate(cases):
            shutil.copy(case, folder / f"{index}.yaml")
    yield _growth("cases", bench.gyoji("check", folder.parent) / bench.gyoji("check", folder))
    yield from _larger_boards(bench)


def _larger_boards(bench: Bench) -> Iterator[Row]:
    def timed(position: Position, *command: object) -> float:
        text = Record(game_named("hanami"), position).to_yaml()
        return bench.gyoji(*command, bench.write("board.yaml", text))

    small = [load(file).position for file in _files(_HARD / "hanami")]
    full = [hanami_positions.repeated(position, 10) for position in small]
    roomy = [replace(one, board=ten.board) for one, ten in zip(small, full, strict=True)]
    ruled = [sum(timed(position, "adjudicate") for position in each) for each in (small, full)]
    yield _growth("spaces, tiles and parks, for `adjudicate`", ruled[1] / ruled[0])
    solving = ("solve", "--limit", 1)
    base = [timed(position, *solving) for position in small]
    yield _growth("spaces, for `solve`", sum(timed(each, *solving) for each in roomy) / sum(base))
    in_time = 0
    for position, floors in zip(full, base, strict=True):
        with suppress(NoVerdict):
            timed(position, *solving, "--timeout", 10 * floors * bench.floors[-1])
            in_time += 1
    work = "ten times the contested parks too: hard positions solved in ten times the time"
    yield Row(work, 100 * in_time / len(full), 100, "%", at_least=True)


def random_play(bench: Bench) -> Iterator[Row]:
    import chess

    starts = [new_record("hanami", 2 + seed % 3, seed).position for seed in range(30)]

    def hanami_game(random: Random) -> int:
        state, actions = State(random.choice(starts)), 0
        while not state.over:
            actions += len(play_random_turn(state, random).actions)
        return actions

    def chess_game(random: Random) -> int:
        board = chess.Board()
        while len(board.move_stack) < 200 and (moves := list(board.legal_moves)):
            board.push(random.choice(moves))
        return len(board.move_stack)

    def rate(play: Callable[[Random], int]) -> float:
        random, started = Random(0), time.process_time()
        return sum(play(random) for _ in range(60)) / (time.process_time() - started)

    ratio = statistics.median(rate(hanami_game) / rate(chess_game) for _ in range(5))
    yield Row(
        "random Hanami actions, against python-chess's moves", ratio, 1, "times as many", True
    )


GROUPS: dict[str, Callable[[Bench], Iterator[Row]]] = {
    "rulings": rulings,
    "hanami": hanami_solving,
    "analysis": hanami_analysis,
    "hibachi": hibachi_solving,
    "throws": hibachi_throws,
    "retail": retail,
    "boxes": boxes,
    "puzzles": puzzles,
    "guessers": guessers,
    "testing": testing,
    "workbench": workbench,
    "growth": growth,
    "play": random_play,
}
