"""Reading and editing the text of a game file that came from the page."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

import gyoji
from puzzles.splicing import with_keys
from rules.box import Box
from rules.errors import BadInput
from rules.reading.linked import NOT_FOLLOWED
from rules.record import Record

_WAY_TO_OPEN = "; or save this text, and open it with `gyoji serve FILE`, which follows its paths"


def read(text: str, box: Box | None = None, name: str = "the position") -> Record[Any, Any]:
    """The record in a text, which may name no file."""
    with _way_to_open():
        return gyoji.loads(text, name, box, follow_paths=False)


def read_box(text: str) -> Box:
    with _way_to_open(" with `--box`"):
        return gyoji.loads_box(text, "Your box", follow_paths=False)


@contextmanager
def _way_to_open(flag: str = "") -> Iterator[None]:
    try:
        yield
    except BadInput as bad:
        raise BadInput(
            replace(each, cause=each.cause + (_WAY_TO_OPEN + flag) * (NOT_FOLLOWED in each.cause))
            for each in bad.problems
        ) from None


def edited(record: Record[Any, Any], values: Mapping[str, Any]) -> str:
    """The record's text with these keys set, or removed if None. All else stays as typed."""
    kept = {key: value for key, value in values.items() if value is not None}
    dropped = [key for key in values.keys() - kept.keys() if key in record.notes]
    return with_keys(record.source, record, kept, dropped, in_place=True)


def standing_alone(record: Record[Any, Any]) -> str:
    """The record's text, with whatever it took from other files written out."""
    try:
        if read(record.source) == record:
            return record.source
    except BadInput:
        pass  # it names a file
    written = record.game.write(record.position)
    return edited(
        record, {key: written.get(key) for key in ("box", "board", *record.game.box_keys)}
    )
