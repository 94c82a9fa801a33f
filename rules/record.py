"""A game file: a position, its play, and the notes that make it a case or a puzzle."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any, Generic

from rules import limits
from rules.box import Box
from rules.boxes import Boxes, box_for, box_of_file
from rules.errors import BadInput, BadStep, Problem
from rules.game import Game, P, S, game_named, game_of
from rules.json_text import TEXT_NOTES
from rules.reading.document import parse_document, read_document
from rules.reading.linked import FORMAT, check_format
from rules.reading.node import Fields, Node, Report
from rules.reading.players import check_player_count
from rules.reading.words import fold, one_of, split_name
from rules.writing import to_yaml

NOTES = (
    *TEXT_NOTES,
    *("rules", "expect", "solution", "difficulty", "themes", "tries", "hints", "proof_game"),
    *("idea", "explanation", "figures"),
)


def _no_notes() -> Fields:
    return Fields(Node(None, 1, Report("<record>")), {})


@dataclass(frozen=True)
class Record(Generic[P, S]):
    """`notes` keeps its line numbers, for the layers that give those keys their meaning."""

    game: Game[P, S]
    position: P
    play: tuple[S, ...] = ()
    notes: Fields = field(default_factory=_no_notes, compare=False)
    warnings: tuple[Problem, ...] = field(default=(), compare=False)

    @property
    def file(self) -> str:
        return self.notes.whole.report.file

    @property
    def source(self) -> str:
        """The text of the file, as typed."""
        return self.notes.whole.report.source

    @property
    def box(self) -> Box:
        return self.game.box_of(self.position)

    @property
    def title(self) -> str:
        return self.note("title")

    @property
    def rules(self) -> tuple[str, ...]:
        """The ids of the rules that the file says it exercises."""
        return tuple(_rule_ids(self.notes["rules"], self.game))

    def read_nested(self, node: Node) -> "Record[Any, Any]":
        """A game inside this file, such as its `proof_game`, played with this file's box."""
        return read_record(node, self.box if self.box.name else None)

    def note(self, key: str) -> str:
        return self.notes[key].read(Node.text, "")

    def placed(self, bad: BadInput) -> BadInput:
        """Give this file's name, and a step's line, to an error found after reading."""
        line = self.notes.whole.line
        if isinstance(bad, BadStep) and 0 < bad.step <= len(steps := self.notes["play"].items()):
            line = steps[bad.step - 1].line
        return BadInput(
            found if found.file else Problem(found.cause, self.file, line) for found in bad.problems
        )

    def to_data(self) -> dict[str, Any]:
        """The position and play in the file's own keys, without notes."""
        return file_data(self.game, self.position, self.play)

    def to_yaml(self, **notes: Any) -> str:
        """A file's text. Notes that introduce it go at the top, and the others at the end."""
        data = self.to_data()
        top = {key: notes[key] for key in (*TEXT_NOTES, "rules") if key in notes}
        return to_yaml({"game": data["game"], "format": FORMAT, **top, **data, **notes})


def file_data(game: Game[P, S], position: P, play: Sequence[S] = ()) -> dict[str, Any]:
    data = {"game": game.name, "format": FORMAT, **game.write(position)}
    if play:
        data["play"] = [game.write_step(step) for step in play]
    return data


def load(path: str | Path, box: Boxes = None) -> Record[Any, Any]:
    """Read a game file, or standard input for `-`. Raises `BadInput` with all of its errors."""
    return read_record(read_document(path), box)


def loads(
    text: str, name: str = "<text>", box: Boxes = None, *, follow_paths: bool = True
) -> Record[Any, Any]:
    """Read the text of a game file. Without `follow_paths`, naming another file is an error."""
    document = parse_document(text, name)
    document.report.follows_paths = follow_paths
    return read_record(document, box)


def new_record(
    game: str, players: int = 2, seed: int = 0, *, box: Boxes = None, **setup: Any
) -> Record[Any, Any]:
    """A fresh set-up. `setup` takes the game's flags of `gyoji new`, such as `board="tokyo"`."""
    rules = game_named(game)
    check_player_count(players, rules.player_counts)
    return Record(rules, rules.new(players, Random(seed), setup, box_for(game, box)))


def read_record(document: Node, box: Boxes = None) -> Record[Any, Any]:
    game = game_of(document)
    report = document.report
    # A proof game shares its file's report, but not the warnings that are there already.
    earlier_warnings = 0 if document is report.root else len(report.warnings)
    fields = document.fields(("game", "format", "box", *game.keys, "play", *NOTES))
    fields["format"].read(check_format, None)
    for key in TEXT_NOTES:
        fields[key].read(Node.text, "")
    _rule_ids(fields["rules"], game)
    for key in ("expect", "solution", "tries", "proof_game"):
        _note_repeats(fields[key])
    if len(fields["play"].items()) > limits.STEPS:
        fields["play"].error(f"`play` has more than the limit of {limits.STEPS:,} steps")
        report.raise_errors()
    position, play = game.read(fields, box_of_file(game, fields, box))
    report.raise_errors()
    return Record(game, position, play, fields, tuple(report.warnings[earlier_warnings:]))


def _note_repeats(node: Node) -> None:
    """Only some commands read these keys, but a repeat in them is an error for all."""
    if node.is_mapping:
        node.table(fold, _note_repeats)
    elif isinstance(node.value, list):
        for item in node.value:
            _note_repeats(item)


def _rule_ids(node: Node, game: Game[Any, Any]) -> list[str]:
    return node.each(lambda typed: one_of("rule", typed, game.catalogue.rules), most=1000)


def step_parts(node: Node, players: Sequence[str]) -> tuple[str, Node]:
    """Who acts in one item of `play`, and what they do."""
    if node.is_text and ":" in node.text():  # `- blue:pass`, or a quoted step
        name, action = node.text().split(":", 1)
        return one_of("player", name, players), Node(action, node.line, node.report)
    if node.is_text:
        with suppress(BadInput):
            name, action = split_name(node.text(), players)
            return name, Node(action, node.line, node.report)
    if not node.is_mapping or len(node.pairs()) != 1:
        raise BadInput("write each step on its own line, as `- PLAYER: what they do`")
    key, value = node.pairs()[0]
    return one_of("player", key.text(), players), value
