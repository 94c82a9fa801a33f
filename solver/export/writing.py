"""Writing an export: one file for each game and edition, and their schema."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rules.boxes import Boxes, box_for, load_boxes
from rules.catalogue import Ground
from rules.errors import BadInput, Problem
from rules.exports import FORMAT, VERSION, is_from_export
from rules.game import GAMES, Game, game_named
from rules.record import Record
from rules.writing import write_atomically
from solver.budget import DEFAULT_RLIMIT, DEFAULT_SECONDS, Budget
from solver.export.entries import entry
from solver.export.games import Series
from solver.export.results import case_result, load_cases, named
from solver.export.schema import SCHEMA as SCHEMA
from solver.export.schema import export_schema
from solver.export.selection import Selection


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
    selection = Selection(Ground(ground))

    def lines(records: Iterable[tuple[str, Record[Any, Any]]]) -> Iterator[str]:
        for name, record in records:
            budget = Budget.of(seconds, rlimit)
            if (case := case_result(record, budget)).ground in selection.grounds:
                yield json.dumps(entry(name, case, budget), separators=(",", ":"))

    def random_games(series: Series, count: int) -> Iterator[tuple[str, Record[Any, Any]]]:
        for name, record in series.games(count):
            yield from [(name, record)] if record else []
            on_game()

    loaded = named(load_cases(paths, boxes))
    texts = {Path(folder, SCHEMA.name): json.dumps(export_schema(), indent=2) + "\n"}
    summary = []
    for (game, each), target in targets.items():
        own = [(n, r) for n, r in loaded if r.game is game and game.edition(r.position) == each]
        own_box = box_for(game.name, boxes).with_edition(edition)
        is_played = each == own_box.further_edition
        count = games if game.has_random_games and is_played else 0
        if each and not (own or count or target.exists()):
            continue
        cases = [*lines(own)]
        played = [*lines(random_games(Series(own_box, seed, selection), count))]
        texts[target] = _document(game, each, Ground(ground), seed, cases, played)
        left_out = len(own) - len(cases), count - len(played)
        summary.append(Exported(game.name, str(target), len(cases), len(played), *left_out))
    for target, text in texts.items():
        write_atomically(target, text)
    return summary


def _refuse_others(targets: Iterable[Path]) -> None:
    """Raise `BadInput` if any of these files exists and was not written by an export."""
    cause = "already exists, and is not part of an export; add --force to overwrite it"
    if others := [path for path in targets if path.is_file() and not is_from_export(path)]:
        raise BadInput(Problem(cause, str(path)) for path in others)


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
