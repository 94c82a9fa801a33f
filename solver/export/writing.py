"""Writing an export: one file for each game and edition, and their schema."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rules.box import Box
from rules.boxes import Boxes, box_for, load_boxes
from rules.catalogue import Ground
from rules.errors import BadInput, Problem
from rules.game import GAMES, Game, game_named
from rules.record import Record
from rules.writing import write_atomically
from solver.budget import DEFAULT_RLIMIT, DEFAULT_SECONDS, Budget
from solver.differential import random_record
from solver.export.entries import entry
from solver.export.results import FIRMEST_FIRST, case_result, load_cases
from solver.export.schema import SCHEMA as SCHEMA
from solver.export.schema import export_schema

FORMAT = "gyoji-export"
VERSION = 1

_SPOIL_EVERY = 4
_MARK_WITHIN = 200  # bytes from the start, in which every file of ours names its format

_Named = tuple[str, Record[Any, Any]]


@dataclass(frozen=True)
class Exported:
    """What one game's file holds, and how much `ground` kept out of it."""

    game: str
    file: str
    cases: int
    games: int
    cases_left_out: int
    games_left_out: int


def export(
    folder: str | Path,
    paths: Sequence[str | Path] = (),
    *,
    games: int = 0,
    seed: int = 0,
    edition: str | None = None,
    box: Boxes = None,
    ground: Ground | str = Ground.STAND_IN,
    force: bool = False,
    seconds: float = DEFAULT_SECONDS,
    rlimit: int = DEFAULT_RLIMIT,
    on_game: Callable[[], None] = lambda: None,
) -> list[Exported]:
    """Write the cases in `paths`, by default the built-in ones, and `games` random games of each.

    `ground` is the least firm ground to keep. Nothing is written unless both engines confirm
    everything, and a file that no export wrote is replaced only with `force`. A game that has
    `edition` is played in it. A further edition's file is written only if it has entries.
    With a `box`, a built-in case that comes out otherwise is left out, since its reasoning is void.
    """
    boxes = load_boxes(box)
    targets = {
        (game, each): Path(folder, f"{game.name}-{each}.json" if each else f"{game.name}.json")
        for game in map(game_named, GAMES)
        for each in (None, *game.editions)
    }
    if not force:
        _refuse_others([*targets.values(), Path(folder, SCHEMA.name)])
    kept = FIRMEST_FIRST[: FIRMEST_FIRST.index(Ground(ground)) + 1]

    def lines(records: Iterable[_Named]) -> Iterator[str]:
        for name, record in records:
            budget = Budget.of(seconds, rlimit)
            if (case := case_result(record, budget)).ground in kept:
                yield json.dumps(entry(name, case, budget), separators=(",", ":"))

    named = _named(load_cases(paths, boxes))
    texts = {Path(folder, SCHEMA.name): json.dumps(export_schema(), indent=2) + "\n"}
    summary = []
    for (game, each), target in targets.items():
        own = [(n, r) for n, r in named if r.game is game and game.edition(r.position) == each]
        own_box = box_for(game.name, boxes).with_edition(edition)
        is_played = each == own_box.further_edition
        count = games if game.has_random_games and is_played else 0
        if each and not (own or count or target.exists()):
            continue
        cases, played = [*lines(own)], [*lines(_random_games(game, own_box, count, seed, on_game))]
        texts[target] = _document(game, each, Ground(ground), seed, cases, played)
        left_out = len(own) - len(cases), count - len(played)
        summary.append(Exported(game.name, str(target), len(cases), len(played), *left_out))
    for target, text in texts.items():
        write_atomically(target, text)
    return summary


def _refuse_others(targets: Iterable[Path]) -> None:
    """Raise `BadInput` if any of these files exists and was not written by an export."""

    def is_ours(path: Path) -> bool:
        with path.open("rb") as file:
            return f'"{FORMAT}"'.encode() in file.read(_MARK_WITHIN)

    cause = "already exists, and is not part of an export; add --force to overwrite it"
    if others := [path for path in targets if path.is_file() and not is_ours(path)]:
        raise BadInput(Problem(cause, str(path)) for path in others)


def _named(cases: Iterable[Record[Any, Any]]) -> list[_Named]:
    """Each case with its name, which is its file's, so that adding others changes no id."""
    found: dict[tuple[str, str], Record[Any, Any]] = {}
    for case in cases:
        first = found.setdefault((case.game.name, Path(case.file).stem), case)
        if Path(first.file).resolve() != Path(case.file).resolve():
            cause = f"would have the same id as {first.file}; rename one of them"
            raise BadInput([Problem(cause, case.file)])
    return [(name, found[game, name]) for game, name in sorted(found)]


def _random_games(
    game: Game[Any, Any], box: Box, count: int, seed: int, on_game: Callable[[], None]
) -> Iterator[_Named]:
    series = f"random-{box.further_edition}" if box.further_edition else "random"
    for index in range(count):
        spoil = (index + 1) % _SPOIL_EVERY == 0
        yield f"{series}/{seed}/{index}", random_record(game, seed, index, spoil, box)
        on_game()


def _document(
    game: Game[Any, Any],
    edition: str | None,
    ground: Ground,
    seed: int,
    cases: list[str],
    games: list[str],
) -> str:
    """A game's file, with one entry to a line, so that two exports can be compared with diff."""
    head = {"format": FORMAT, "version": VERSION, "game": game.name, "ground": ground, "seed": seed}
    head |= {"edition": edition} if edition else {}
    rules = [
        json.dumps({"id": rule.id, "ground": rule.ground, "text": rule.text})
        for rule in game.catalogue.of_edition(edition)
    ]
    parts = [f'"{key}": {json.dumps(value)}' for key, value in head.items()]
    for key, items in (("rules", rules), ("cases", cases), ("games", games)):
        parts.append(f'"{key}": [' + ",".join(f"\n{item}" for item in items) + "\n]")
    return "{\n" + ",\n".join(parts) + "\n}\n"
