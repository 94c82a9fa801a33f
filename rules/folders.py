"""The game files in the folders that a user names."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from rules.boxes import Boxes, load_boxes
from rules.errors import BadInput
from rules.exports import is_from_export, load_export
from rules.reading.document import read_document
from rules.reading.words import fold
from rules.record import NOTES, Record, load, read_record

_SUFFIXES = (".yaml", ".yml", ".json")
_SIGNS_OF_A_GAME_FILE = {"players", "play", "board", "menu", *NOTES} - {"title", "author"}


def load_all(
    paths: Iterable[str | Path], box: Boxes = None
) -> Iterator[Record[Any, Any] | BadInput]:
    """Each file's record or error, one at a time. Boards and the like in a folder are skipped."""
    box = load_boxes(box)
    for path in paths:
        if is_from_export(path):
            yield from load_export(path)
        elif Path(path).is_dir():
            yield from _load_folder(Path(path), box)
        else:
            try:
                yield load(path, box)
            except BadInput as bad:
                yield bad


def _load_folder(folder: Path, box: Boxes) -> Iterator[Record[Any, Any] | BadInput]:
    """An export is read only if nothing else is there, since it may be a copy of the rest."""
    files = files_in(folder)
    exports = [file for file in files if is_from_export(file)]
    if not (others := [file for file in files if file not in exports]):
        yield from (found for file in exports for found in load_export(file))
    for file in others:
        try:
            if _SIGNS_OF_A_GAME_FILE & (document := read_document(file)).by_key().keys():
                yield read_record(document, box)
        except BadInput as bad:
            yield bad


def files_in(folder: Path) -> list[Path]:
    return [
        file
        for file in sorted(folder.rglob("*"), key=natural_order)
        if file.suffix.lower() in _SUFFIXES
        and not any(part.startswith(".") for part in file.relative_to(folder).parts)
        and file.is_file()
    ]


def natural_order(file: Path) -> tuple[list[list[str | int]], Path]:
    """A key that puts `2` before `10`, and `a` before `B`."""
    parts = (re.split(r"(\d+)", fold(part)) for part in (*file.parent.parts, file.stem))
    return [[int(run) if run.isdecimal() else run for run in runs] for runs in parts], file
