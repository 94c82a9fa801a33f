"""`new` and `draw`."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import SystemRandom
from typing import Any

from gyoji.files import write_picture
from gyoji.moments import moment_of
from gyoji.result import QUIET, Listener, Result
from rules.boxes import Boxes, box_for, load_boxes
from rules.errors import BadInput
from rules.hanami.box import HanamiBox
from rules.reading.document import read_document
from rules.reading.node import Node, Report
from rules.reading.words import fold
from rules.record import Record, new_record, read_record
from solver.check.expectation import unused_faults
from solver.wording import basis_lines


@dataclass(frozen=True, kw_only=True)
class SetUp(Record[Any, Any], Result):
    seed: int

    def to_json(self) -> dict[str, Any]:
        return self.to_data()

    def text_lines(self) -> Iterator[str]:
        catalogue, edition = self.game.catalogue, self.game.edition(self.position)
        bases = catalogue.with_box(catalogue.set_up_basis(edition), self.box.sources)
        comments = [f"Seed {self.seed}", *basis_lines(bases)]
        yield from (*(f"# {comment}" for comment in comments), self.to_yaml().rstrip("\n"))


def new(
    game: str, players: int = 2, seed: int | None = None, *, box: Boxes = None, **setup: Any
) -> SetUp:
    """A fresh set-up, by default from a random seed. `setup` has flags, as in `board="tokyo"`."""
    seed = SystemRandom().randrange(10**6) if seed is None else seed
    return SetUp(**vars(new_record(game, players, seed, box=box, **setup)), seed=seed)


@dataclass(frozen=True)
class Drawing:
    title: str
    text: Callable[[], str]
    svg: Callable[[], str]

    def to_text(self) -> str:
        return (f"{self.title}\n\n" if self.title else "") + self.text().rstrip("\n") + "\n"

    def save(self, path: str | Path) -> None:
        """Write a .svg or a .png file."""
        write_picture(path, self.svg())


def draw(
    source: Record[Any, Any] | str | Path,
    *,
    after_play: bool = False,
    step: int | None = None,
    players: int | None = None,
    box: Boxes = None,
    listener: Listener = QUIET,
) -> Drawing:
    """A drawing of a record, a game file, a board file or a built-in board, for `players`."""
    if not isinstance(source, Record):
        box = load_boxes(box)
        boards = box_for("hanami", box)
        is_name = fold(name := str(source)) in boards.board_names and not Path(name).is_file()
        document = Node(name, None, Report(name)) if is_name else read_document(name)
        if is_name or document.by_key().keys() & {"map", "players"} == {"map"}:
            if step is not None:
                raise BadInput("--step is for a game file; a board has no play")
            return _draw_board(document, players, boards)
        source = read_record(document, box)
    if players:
        raise BadInput("--players is for a board; a game file names its players")
    listener.warn(*source.warnings, *unused_faults(source))
    source = moment_of(source, "drawing", after_play, step, listener)
    game, position = source.game, source.position
    return Drawing(source.title, partial(game.text, position), partial(game.svg, position))


def _draw_board(document: Node, players: int | None, box: HanamiBox) -> Drawing:
    from rules.hanami.files.boards import read_board
    from rules.hanami.views import text
    from rules.hanami.views.picture import position as picture

    board = document.read(lambda node: read_board(node, players or 4, box), None)
    document.report.raise_errors()
    assert board
    title = Path(document.report.file).stem + (f", for {players} players" if players else "")
    return Drawing(
        title, partial(text.draw_board, board), partial(picture.draw_board, board, title)
    )
