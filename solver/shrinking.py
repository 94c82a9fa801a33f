"""Cutting a file down to the least that still shows a disagreement."""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from typing import Any

from rules.errors import BadInput, NoVerdict
from rules.game import P, S
from rules.record import Record, loads
from rules.writing import to_yaml

_SECONDS = 20.0
_KEPT = ("game", "format", "board")


def smallest(record: Record[P, S], shows: Callable[[Record[P, S]], bool]) -> Record[P, S]:
    """Drop steps, then other entries, for as long as `shows` holds and time allows."""
    deadline = time.monotonic() + _SECONDS

    def still_shows(candidate: Record[P, S]) -> bool:
        with suppress(BadInput, NoVerdict):
            return shows(candidate)
        return False

    for cuts in (_shorter_plays, _later_starts, _with_an_entry_less):
        while time.monotonic() < deadline:
            in_time = (cut for cut in cuts(record) if time.monotonic() < deadline)
            smaller = next(filter(still_shows, in_time), None)
            if smaller is None:
                break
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


def _with_an_entry_less(record: Record[P, S]) -> Iterator[Record[P, S]]:
    data = record.to_data()
    keys = [key for key in data if key not in _KEPT]
    paths: list[tuple[str, Any]] = [(key, None) for key in keys]
    for key in keys:
        if isinstance(data[key], dict | list):
            inner = data[key] if isinstance(data[key], dict) else range(len(data[key]))
            paths += [(key, entry) for entry in inner]
    size = len(to_yaml(data))
    for key, entry in paths:
        cut = deepcopy(data)
        if entry is None:
            del cut[key]
        else:
            del cut[key][entry]
        with suppress(BadInput):
            candidate = loads(to_yaml(cut))
            if len(candidate.to_yaml()) < size:
                yield candidate
