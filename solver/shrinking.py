"""Cutting a file down to the least that still shows a disagreement."""

import json
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from rules.errors import BadInput, NoVerdict
from rules.game import P, S
from rules.record import Record, loads

_SECONDS = 60.0
_KEPT = ("game", "format", "board")


def smallest(record: Record[P, S], shows: Callable[[Record[P, S]], bool]) -> Record[P, S]:
    """Drop steps, then other entries, for as long as `shows` holds and time allows."""
    deadline = time.monotonic() + _SECONDS

    def still_shows(candidate: Record[P, S]) -> bool:
        with suppress(BadInput, NoVerdict):
            return time.monotonic() < deadline and shows(candidate)
        return False

    for cuts in (_shorter_plays, _later_starts):
        while smaller := next(filter(still_shows, cuts(record)), None):
            record = smaller
    size = None
    while size != (size := len(record.to_yaml())) and time.monotonic() < deadline:
        for key, entry in _entries(record.to_data()):
            if (smaller := _without(record, key, entry)) and still_shows(smaller):
                record = smaller
    return record


def _halvings(length: int) -> Iterator[int]:
    """How many steps to try to drop: the most first, and never all."""
    count = length // 2
    while count:
        yield count
        count //= 2


def _shorter_plays(record: Record[P, S]) -> Iterator[Record[P, S]]:
    for count in _halvings(len(record.play)):
        yield replace(record, play=record.play[:-count])


def _later_starts(record: Record[P, S]) -> Iterator[Record[P, S]]:
    for count in _halvings(len(record.play)):
        ruling = record.game.adjudicate(record.position, record.play[:count])
        if ruling.legal:
            yield replace(record, position=ruling.position, play=record.play[count:])


def _entries(data: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    """Whole keys first. A list's items go from the last, so that the others keep their places."""
    keys = [key for key in data if key not in _KEPT]
    yield from ((key, None) for key in keys)
    for key in keys:
        if isinstance(data[key], dict):
            yield from ((key, entry) for entry in data[key])
        elif isinstance(data[key], list):
            yield from ((key, index) for index in reversed(range(len(data[key]))))


def _without(record: Record[P, S], key: str, entry: Any) -> Record[P, S] | None:
    data = record.to_data()
    size = len(json.dumps(data))
    with suppress(BadInput, LookupError):
        if entry is None:
            del data[key]
        else:
            del data[key][entry]
        candidate = loads(json.dumps(data))
        return candidate if len(json.dumps(candidate.to_data())) < size else None
    return None
