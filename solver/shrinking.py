"""Cutting a file down to the least that still shows a difference between two referees."""

import json
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import reduce
from itertools import islice
from operator import getitem
from typing import Any

from rules.errors import BadInput, NoVerdict
from rules.game import P, S
from rules.record import Record, loads

Shows = Callable[[Record[Any, Any]], bool]  # whether a record still has the difference
Variants = Callable[[Record[Any, Any]], Iterable[Record[Any, Any]]]

_SECONDS = 60.0
_MOST_STEPS_KEPT = 100  # by a later start; that is more than any round has
_KEPT = ("game", "format", "board", "players", "to_move", "head_chef", "phase", "options")
_WHOLE = ("play", "progress", "tile_set", "boards", "components", "table")  # kept or dropped


def smallest(record: Record[P, S], shows: Shows) -> Record[P, S]:
    """Drop steps, then pieces, for as long as `shows` holds and time allows."""
    shows = bounded(shows, _SECONDS)
    return fewest_pieces(latest_start(earliest_end(record, shows), shows), shows)


def bounded(shows: Shows, seconds: float) -> Shows:
    """Return `shows`, made false for a record that cannot be ruled on, and after so long."""
    deadline = time.monotonic() + seconds

    def still_shows(candidate: Record[Any, Any]) -> bool:
        with suppress(BadInput, NoVerdict):
            return time.monotonic() < deadline and shows(candidate)
        return False

    return still_shows


def earliest_end(record: Record[P, S], shows: Shows) -> Record[P, S]:
    """Return the record up to a step after which it shows, and before which it does not."""
    too_few, enough = 0, len(record.play)
    while enough - too_few > 1:
        middle = (too_few + enough) // 2
        if shows(replace(record, play=record.play[:middle])):
            enough = middle
        else:
            too_few = middle
    return replace(record, play=record.play[:enough])


def latest_start(record: Record[P, S], shows: Shows) -> Record[P, S]:
    """Return the record from the last position on the way from which it still shows."""
    positions = record.game.positions_after(record.position, record.play[:-1])
    later = (
        replace(record, position=position, play=record.play[taken:])
        for taken, position in reversed([*enumerate(positions, 1)])
    )
    return next(filter(shows, islice(later, _MOST_STEPS_KEPT)), record)


def fewest_steps(record: Record[P, S], shows: Shows, simpler: Variants) -> Record[P, S]:
    """Return the record after each of a game's own simplifications that shortens its play."""

    def shorter(longer: Record[Any, Any]) -> Iterator[Record[Any, Any]]:
        return (each for each in simpler(longer) if len(each.play) < len(longer.play))

    while variant := next(filter(shows, shorter(record)), None):
        record = variant
    return record


def fewest_pieces(
    record: Record[P, S], shows: Shows, simpler: Variants = lambda _: ()
) -> Record[P, S]:
    """Return the record without each step, action, piece and player that it can do without.

    `simpler` gives a game's own simplifications, of which no endless chain may exist.
    """
    before = None
    while record != before:
        before = record
        for variants in (simpler, _with_less_play, _with_fewer_players):
            while variant := next(filter(shows, variants(record)), None):
                record = variant
        for key in [key for key in record.to_data() if key not in _KEPT]:
            record = _dropping(record, shows, (), [key])
            record = record if key in _WHOLE else _pruned(record, shows, (key,))
    return record


def _pruned(record: Record[P, S], shows: Shows, path: tuple[Any, ...]) -> Record[P, S]:
    """Drop the entries under a path: all, then halves and so on, and then what is in each."""
    size = len(keys := _keys(record, path))
    while size:
        # From the last, so that a list's other items keep their places.
        for end in range(len(keys), 0, -size):
            record = _dropping(record, shows, path, keys[max(0, end - size) : end])
        size = min(size // 2, len(keys := _keys(record, path)))
    for key in keys:
        record = _pruned(record, shows, (*path, key))
    return record


def _keys(record: Record[Any, Any], path: tuple[Any, ...]) -> list[Any]:
    with suppress(LookupError):
        match reduce(getitem, path, record.to_data()):
            case dict() as mapping:
                return [key for key, value in mapping.items() if value]
            case list() as items:
                return [*range(len(items))]
    return []


def _dropping(
    record: Record[P, S], shows: Shows, path: tuple[Any, ...], keys: list[Any]
) -> Record[P, S]:
    data = record.to_data()
    size = _size(data)
    with suppress(LookupError):
        for key in reversed(keys):
            del reduce(getitem, path, data)[key]
        # A key that is dropped can come back with a default that is no smaller.
        for smaller in _if_valid(data):
            if _size(smaller.to_data()) < size and shows(smaller):
                return smaller
    return record


def _size(data: dict[str, Any]) -> int:
    return len(json.dumps(data).replace(": 0", ""))  # a count of zero is as good as none


def _with_less_play(record: Record[P, S]) -> Iterator[Record[P, S]]:
    """Each step but the last left out, and each action of a step that has several."""
    for index in range(len(record.play) - 1):
        yield replace(record, play=record.play[:index] + record.play[index + 1 :])
    data = record.to_data()
    for index, step in enumerate(data.get("play", ())):
        [(player, written)] = step.items()
        actions = written.split(", ")
        for place in range(len(actions) if len(actions) > 1 else 0):
            shorter = {player: ", ".join(actions[:place] + actions[place + 1 :])}
            play = [*data["play"][:index], shorter, *data["play"][index + 1 :]]
            yield from _if_valid(data | {"play": play})


def _with_fewer_players(record: Record[P, S]) -> Iterator[Record[P, S]]:
    for player in record.game.players(record.position):
        data = record.to_data()
        data["players"].remove(player)
        data["play"] = [step for step in data.get("play", ()) if player not in step]
        for key, value in data.items():
            if isinstance(value, dict) and key not in (*_KEPT, *_WHOLE):
                value.pop(player, None)
        yield from _if_valid(data)


def _if_valid(data: dict[str, Any]) -> list[Record[Any, Any]]:
    try:
        return [loads(json.dumps(data))]
    except BadInput:
        return []
