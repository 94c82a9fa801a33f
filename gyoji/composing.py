"""`generate` and `list_themes`."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from gyoji.files import write_game_file
from gyoji.result import QUIET, Listener, Result, Status
from puzzles import generating
from puzzles.game import COMPOSERS, composer_for, puzzle_game
from rules.boxes import Boxes, load_boxes
from rules.errors import BadInput


@dataclass
class GenerateResult(Result):
    files: list[str] = field(default_factory=list)
    puzzles: list[generating.Generated] = field(default_factory=list)  # if no folder was given
    rejections: dict[str, int] = field(default_factory=dict)  # by cause, the commonest first
    shortfall: str = ""  # why there are fewer than were asked for

    @property
    def status(self) -> Status:
        return Status.worst(unsettled=bool(self.shortfall))

    def to_json(self) -> dict[str, Any]:
        data = {"files": self.files, "rejections": self.rejections, "shortfall": self.shortfall}
        return data | ({"texts": [each.text for each in self.puzzles]} if self.puzzles else {})

    def text_lines(self) -> list[str]:
        return [*self.files, *(each.text.rstrip("\n") for each in self.puzzles)]

    def messages(self) -> Iterator[str]:
        yield from (f"rejected {number:>7,}: {cause}" for cause, number in self.rejections.items())
        if self.shortfall:
            yield f"no verdict: {self.shortfall}"


def generate(
    game: str | None = None,
    count: int = 10,
    seed: int = 0,
    *,
    ids: Sequence[str] = (),
    output: str | Path | None = None,
    box: Boxes = None,
    force: bool = False,
    listener: Listener = QUIET,
    **options: Any,
) -> GenerateResult:
    """New proved puzzles, or those with these `ids`. With a folder as `output`, one file each.

    `options` are `players`, `difficulty`, `theme`, `edition`, `start`, `jobs` and `recipe`.
    """
    if not (game or ids):
        raise BadInput("give a game, or the ids of puzzles")
    box = load_boxes(box)
    if ids:
        box = [each.with_edition(options.get("edition")) for each in box]
    run = None if ids else generating.generate(str(game), count, seed, box=box, **options)
    made: Iterable[generating.Generated] = run or (generating.regenerate(each, box) for each in ids)
    result = GenerateResult()
    if output:
        Path(output).mkdir(parents=True, exist_ok=True)
    with (listener if output else QUIET).progress("Composing", len(ids) or count) as advance:
        for each in made:
            if output:
                write_game_file(path := Path(output, f"{each.puzzle.id}.yaml"), each.text, force)
                result.files.append(str(path))
            else:
                result.puzzles.append(each)
            advance()
    if run:
        result.rejections = dict(sorted(run.rejections.items(), key=lambda r: (-r[1], r[0])))
        result.shortfall = run.shortfall
    return result


@dataclass(frozen=True)
class ThemeList(Result):
    themes: dict[str, dict[str, str]]  # by game, each id and what it means

    def to_json(self) -> dict[str, Any]:
        return {"themes": self.themes}

    def text_lines(self) -> Iterator[str]:
        for game, known in self.themes.items():
            yield from (f"{game}:", *(f"  {name:<20}{text}" for name, text in known.items()))


def list_themes(game: str | None = None) -> ThemeList:
    """The themes that `generate` can aim for."""
    games = [puzzle_game(game)] if game else COMPOSERS
    return ThemeList({name: dict(composer_for(name).themes) for name in games})
