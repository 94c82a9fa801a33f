"""Reading box files, and picking a game's box from those that a caller gives."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from rules import limits
from rules.box import Box
from rules.english import one_line, printable, quoted
from rules.errors import BadInput
from rules.game import Game, game_named, game_of
from rules.reading.document import parse_document, read_document
from rules.reading.linked import check_format, follow
from rules.reading.node import Fields, Node

# What every `box=` takes: boxes or the paths of box files, at most one for each game.
Boxes = Box | str | Path | Iterable[Box | str | Path] | None


def load_box(path: str | Path) -> Box:
    """Read a box file. Raises `BadInput` with all of its errors."""
    return _read_whole(read_document(path))


def loads_box(text: str, name: str = "<box>", *, follow_paths: bool = True) -> Box:
    """Read the text of a box file. Without `follow_paths`, naming another file is an error."""
    document = parse_document(text, name)
    document.report.follows_paths = follow_paths
    return _read_whole(document)


def load_boxes(boxes: Boxes) -> tuple[Box, ...]:
    """The boxes that a `box=` gives. Call it once before a loop, so that no file is read again."""
    given = [boxes] if isinstance(boxes, Box | str | Path) else boxes or ()
    by_game: dict[str, Box] = {}
    for each in given:
        box = each if isinstance(each, Box) else load_box(each)
        if other := by_game.get(box.game):
            both = f"{quoted(other.name)} and {quoted(box.name)}"
            raise BadInput(f"{both} are both boxes of {box.game}; give one for each game")
        by_game[box.game] = box
    return tuple(by_game.values())


def box_for(game: str, boxes: Boxes = None) -> Any:
    """The game's own kind of `Box`: the one among `boxes`, or else ours."""
    rules = game_named(game)
    return next((box for box in load_boxes(boxes) if box.game == rules.name), rules.our_box)


def box_of_file(game: Game[Any, Any], fields: Fields, boxes: Boxes) -> Box:
    """A game file's box: its own keys, over the file that its `box` names, over the one given."""
    given: Box = box_for(game.name, boxes)
    report = fields.whole.report
    earlier_errors = len(report.errors)
    linked = fields["box"].read(lambda node: _read_linked(game, node, given), given)
    if len(report.errors) > earlier_errors:
        report.raise_errors()  # with the wrong box, every name would be one more error
    return game.read_box(fields, linked, fields["name"].read(_read_name, ""))


def _read_linked(game: Game[Any, Any], node: Node, base: Box) -> Box:
    if not node.is_text:
        raise BadInput(
            "`box` is the path of a box file; a box's keys can stand in this file itself"
        )
    document = follow(node, "box")
    if (other := game_of(document, "box file")) is not game:
        raise BadInput(f"{quoted(node.text())} is a box of {other.name}, not of {game.name}")
    return _read(game, document, base)


def _read_whole(document: Node) -> Box:
    game = game_of(document, "box file")
    box = _read(game, document, game.our_box)
    document.report.raise_errors()
    return replace(box, warnings=tuple(document.report.warnings))


def _read(game: Game[Any, Any], document: Node, base: Box) -> Box:
    if "players" in document.by_key():
        raise document.refusal(
            f"is a game file, not a box; `gyoji box --new {game.name}` makes one"
        )
    fields = document.fields(("game", "format", *game.box_keys))
    fields["format"].read(check_format, None)
    file_name = printable(Path(document.report.file).name)[: limits.BOX_NAME_LENGTH]
    box = game.read_box(fields, base, fields["name"].read(_read_name, "") or file_name)
    if not document.report.errors:
        game.check_box(box, fields)
    return box


def _read_name(node: Node) -> str:
    name = printable(one_line(node.text()))
    if len(name) > limits.BOX_NAME_LENGTH:
        raise BadInput(f"a box's name is limited to {limits.BOX_NAME_LENGTH} letters")
    return name
