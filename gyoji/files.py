"""Reading game files, and writing files without losing any of the user's."""

from collections.abc import Iterable
from pathlib import Path

from rules.box import Box
from rules.boxes import load_box, loads_box
from rules.english import listed
from rules.errors import BadInput, Problem
from rules.json_text import as_json
from rules.record import Record, load, loads
from rules.writing import write_atomically

__all__ = ["Box", "Record", "load", "load_box", "loads", "loads_box"]

Paths = str | Path | Iterable[str | Path]


def path_list(paths: Paths) -> list[str | Path]:
    return [paths] if isinstance(paths, str | Path) else list(paths)


def output_format(path: str | Path, *formats: str) -> str:
    """The format that an output's name asks for. No game file has such a name, so none is lost."""
    suffix = Path(path).suffix.lower().removeprefix(".")
    if suffix not in formats:
        endings = listed((f".{name}" for name in formats), "or")
        raise BadInput([Problem(f"the name of the output must end in {endings}", str(path))])
    return suffix


def write_picture(path: str | Path, svg: str) -> None:
    """Write an SVG as it is, or as a PNG if the name asks for one."""
    from rules.drawing import to_png

    write_atomically(path, to_png(svg) if output_format(path, "svg", "png") == "png" else svg)


def text_for(path: Path, text: str) -> str:
    """A game file's text in the syntax that its name asks for."""
    return as_json(text) if path.suffix.lower() == ".json" else text


def write_game_file(path: Path, text: str, force: bool) -> None:
    """Write a file of a kind that people also write, and so must not lose."""
    text = text_for(path, text)
    if path.is_file() and path.read_bytes() != text.encode():
        refuse_to_overwrite(path, force)
    write_atomically(path, text)


def refuse_to_overwrite(path: Path, force: bool) -> None:
    if path.is_file() and not force:
        raise BadInput([Problem("already exists; add --force to overwrite it", str(path))])
