"""Reading an export back, as one case for each of its entries."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from rules import limits
from rules.english import quoted
from rules.errors import BadInput, Problem
from rules.game import Game, game_named
from rules.record import Record, loads

FORMAT = "gyoji-export"
VERSION = 1
# What JSON of the wrong shape raises on its way into a file's keys.
MALFORMED = (AttributeError, LookupError, RecursionError, TypeError, ValueError)

_MARK_WITHIN = 200  # bytes from the start, in which every file of an export names its format
_ENTRY_MARK = ".json#"  # between the file and the id, in the name of an entry's record


def is_from_export(path: str | Path) -> bool:
    """Whether a file is a game's part of an export, or the schema beside it."""
    if Path(path).suffix != ".json" or not Path(path).is_file():
        return False
    with Path(path).open("rb") as file:
        return f'"{FORMAT}"'.encode() in file.read(_MARK_WITHIN)


def case_name(record: Record[Any, Any]) -> str:
    """Return a case's id without its game: its file's name, or the id that it was exported with."""
    _, is_entry, exported = record.file.partition(f"{_ENTRY_MARK}{record.game.name}/")
    return exported if is_entry else Path(record.file).stem


def load_export(path: str | Path) -> Iterator[Record[Any, Any] | BadInput]:
    """Each entry's record or error. The schema has no entries."""
    try:
        data = _parsed(Path(path))
        if "$schema" in data:
            return
        if data["version"] != VERSION:
            raise BadInput(f"is an export of version {data['version']}; gyoji reads {VERSION}")
        game = game_named(data["game"])
        entries = [(f"{path}#{each['id']}", each) for each in data["cases"] + data["games"]]
    except BadInput as bad:
        yield BadInput(Problem(each.cause, str(path), each.line) for each in bad.problems)
    except MALFORMED as error:
        yield _malformed(str(path), error)
    else:
        yield from (_record(game, name, entry) for name, entry in entries)


def _parsed(path: Path) -> Any:
    if path.stat().st_size > limits.EXPORT_BYTES:
        raise BadInput(f"an export is limited to {limits.EXPORT_BYTES:,} bytes")
    try:
        return json.loads(path.read_bytes())
    except json.JSONDecodeError as error:
        raise BadInput([Problem(f"not valid JSON: {error.msg}", "", error.lineno)]) from None


def _record(game: Game[Any, Any], name: str, entry: Any) -> Record[Any, Any] | BadInput:
    try:
        notes = {key: entry[key] for key in ("title", "reasoning", "rules") if entry.get(key)}
        data = {"game": game.name, **notes, **game.import_entry(entry)}
        text = json.dumps(data | {"expect": _expectation(game, entry)})
        return loads(text, name, follow_paths=False)
    except BadInput as bad:
        return BadInput(Problem(each.cause, name) for each in bad.problems)
    except MALFORMED as error:
        return _malformed(name, error)


def _expectation(game: Game[Any, Any], entry: Any) -> dict[str, Any]:
    expect = entry["expect"]
    if entry["kind"] == "solve":
        solutions = [game.import_solution(each) for each in expect["solutions"]]
        return {"winnable": expect["winnable"], "solutions": solutions}
    after = game.import_entry(entry | {"position": expect["position"], "play": []})
    illegal, waiting = expect["illegal"], expect["waiting_for"]
    return {
        **{key: expect[key] for key in ("legal", "awards", "over", "winners")},
        **({"illegal": {"step": illegal["step"], "rule": illegal["rule"]}} if illegal else {}),
        **({"waiting": {"player": waiting}} if waiting else {}),
        "position": {key: after[key] for key in expect["position"] if key in after},
    }


def _malformed(name: str, error: Exception) -> BadInput:
    what = f"the key {quoted(str(error.args[0]))} is missing" if isinstance(error, KeyError) else ""
    cause = f"does not fit the export's schema: {what or 'a value is of the wrong kind'}"
    return BadInput([Problem(cause, name)])
