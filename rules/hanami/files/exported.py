"""From an entry of an export to the keys of a file."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from rules.hanami.abilities import CARDS, Ability
from rules.hanami.board import Cell, Layout
from rules.hanami.files.boards import write_map
from rules.hanami.files.tile_sets import list_tiles
from rules.hanami.tiles import Kind, Tile, TileSet, standard_tiles

_SYMBOLS = {"land": ".", "water": "~"}
_SAME_KEYS = ("players", "to_move", "tokens", "collected", "ties", "passes", "partial", "options")
_SPACE_KEYS = ("space", "from", "to", "parks", "spaces")


def import_entry(entry: dict[str, Any]) -> dict[str, Any]:
    position = entry["position"]
    data = {key: position[key] for key in (*_SAME_KEYS, "ability_limits") if key in position}
    if "tokens_per_type" in position:
        data["token_counts"] = {len(position["players"]): position["tokens_per_type"]}
    if not set(tiles := _tiles_seen(entry)) <= set(standard_tiles().tiles):
        data["tile_set"] = list_tiles(TileSet(tiles))
    for key in ("hands", "piles"):
        data[key] = {name: [*map(_name, held)] for name, held in position[key].items()}
    return data | {
        "board": _board(entry),
        "tiles": {space: _placed(placed) for space, placed in position["tiles"].items()},
        "abilities": {name: ability for name, ability in position["abilities"].items() if ability},
        "play": [{turn["player"]: ", ".join(_turn(turn))} for turn in entry["play"]],
    }


def import_solution(solution: dict[str, Any]) -> dict[str, Any]:
    then = {_name(branch["drawn"]): _turn(branch) for branch in solution.get("then") or ()}
    return {"actions": _turn(solution)} | ({"then": then} if then else {})


def _board(entry: dict[str, Any]) -> dict[str, str]:
    """A space that only an illegal action names is put on the map, out of play."""
    cells = {
        space: Cell(space, _SYMBOLS.get(found["terrain"]) or str(found["size"]), 2)
        for space, found in entry["board"].items()
    }
    for action in (action for turn in entry["play"] for action in turn["actions"]):
        for named in filter(None, map(action.get, _SPACE_KEYS)):
            for space in [named] if isinstance(named, str) else named:
                cells.setdefault(space, Cell(space, ".", 4))
    return write_map(Layout(tuple(cells.values())))


def _tiles_seen(entry: dict[str, Any]) -> tuple[Tile, ...]:
    """Return the smallest set that gives each player their tiles, and has each that is played."""
    position = entry["position"]
    most = Counter(set(_tiles_in(entry["play"])))
    for name in position["players"]:
        placed = [each for each in position["tiles"].values() if each["owner"] == name]
        most |= Counter(_tiles_in([placed, position["hands"][name], position["piles"][name]]))
    return tuple(most.elements())


def _tiles_in(value: Any) -> Iterator[Tile]:
    if isinstance(value, dict) and "kind" in value:
        yield _tile(value)
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _tiles_in(item)


def _tile(tile: dict[str, Any]) -> Tile:
    return Tile(Kind(tile["kind"]), tile.get("strength", 0), tile.get("fast", False))


def _name(tile: dict[str, Any]) -> str:
    return str(_tile(tile))


def _facing(value: dict[str, Any]) -> str:
    faced = value.get("facing") or value.get("direction")
    return f" facing {faced}" if faced else ""


def _placed(placed: dict[str, Any]) -> str:
    text = f"{placed['owner']} {_name(placed['tile'])}{_facing(placed)}"
    text += " as boat" * bool(placed["as_boat"]) + " face down" * bool(placed["face_down"])
    return text + (f" over {_name(placed['under'])}" if placed["under"] else "")


def _turn(turn: dict[str, Any]) -> list[str]:
    return [
        _action(action) + (f" drawing {_name(action['drawing'])}" if action.get("drawing") else "")
        for action in turn["actions"]
    ]


def _action(action: dict[str, Any]) -> str:
    match action["type"]:
        case "place":
            return f"{_name(action['tile'])} at {action['space']}{_facing(action)}"
        case "move":
            return f"move {action['from']} to {action['to']}{_facing(action)}"
        case "pass":
            return "pass"
    card = CARDS[Ability(action["type"])]
    values: dict[str, Any] = {}
    for key, fields in card.action.exported.items():
        given: Any = action.get(key)
        values |= {fields: given} if isinstance(fields, str) else zip(fields, given, strict=True)
    words = (
        f"{link} {_name(values[name]) if kind is Tile else values[name]}".strip()
        for name, kind, link in card.action.operands
    )
    return " ".join([card.ability, *words])
