"""A Hibachi table, and moments of a round on it, as data for `static/hibachi/`."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from puzzles.book.playable import Piece, Spot, Surface, icon
from rules.drawing.marks import marks_for
from rules.drawing.svg import Svg
from rules.hibachi.components import ACTIONS, MISS, OUT, Chip, space_name
from rules.hibachi.model import Position
from rules.hibachi.views.picture.pieces import chili_figure, chip_face, ingredient_figure
from rules.hibachi.views.picture.plan import Plan
from rules.hibachi.views.picture.table import table_figure
from solver.hibachi.search import chip_bits
from solver.hibachi.search.moves import Round
from solver.hibachi.search.state import State

_CHIP = 37  # large enough that a phone shows its value at 12 pixels


@dataclass(frozen=True)
class Rack:
    """Where a space's chips go: centred rows from `top` down, which shrink once it is full."""

    x: float
    top: float
    size: float
    columns: int
    rows: int


@dataclass(frozen=True)
class TableView:
    surface: Surface
    racks: Mapping[str, Rack]
    players: Sequence[Piece]  # their marks, clockwise
    cards: Sequence[Piece]  # the ingredients, and last the chili


@dataclass(frozen=True)
class Scene:
    """All that is in view at one moment. Cards are counted in the order of `TableView.cards`."""

    chips: Mapping[str, Sequence[Piece]]
    chef: int
    money: Sequence[int]
    hands: Sequence[Sequence[int]]
    market: Sequence[int]


def table_view(position: Position) -> TableView:
    spaces = position.components.spaces
    plan = Plan(position.table, dict.fromkeys(spaces, 1))  # each name moves up, to make room
    bare = table_figure(plan)
    names = position.components.ingredients
    cards = [icon(ingredient_figure(name, names), name) for name in names]
    return TableView(
        Surface(bare.width, bare.height, bare.body, Svg(), [_spot(plan, s) for s in spaces]),
        racks={space: _rack(plan, space) for space in spaces},
        players=[icon(mark.figure(), name) for name, mark in marks_for(position.players).items()],
        cards=[*cards, icon(chili_figure(), "chili")],
    )


def chip_piece(position: Position, chip: Chip) -> Piece:
    art = chip_face(chip.value, marks_for(position.players)[chip.owner])
    return Piece(art, f"{chip.owner} {chip.value or 'face down'}")


class Scenes:
    """Gives the scene for each state of one round's search."""

    def __init__(self, game: Round) -> None:
        self.game = game
        self._pieces: dict[Chip, Piece] = {}

    def at(self, state: State) -> Scene:
        game = self.game
        chips = {
            space: list(map(self._piece, self._chips(cell)))
            for index, space in enumerate(game.spaces)
            if (cell := chip_bits.cell_at(state.board, index))
        }
        hands = list(zip(*state.held, game.chilies.now(state), strict=True))
        return Scene(chips, state.chef, state.money, hands, state.stock)

    def _chips(self, cell: int) -> Iterator[Chip]:
        for seat, player in enumerate(self.game.players):
            yield from (Chip(player, v) for v in chip_bits.VALUES[chip_bits.known(cell, seat)])
            yield from [Chip(player, None)] * chip_bits.face_down(cell, seat)

    def _piece(self, chip: Chip) -> Piece:
        if chip not in self._pieces:
            self._pieces[chip] = chip_piece(self.game.position, chip)
        return self._pieces[chip]


def _spot(plan: Plan, space: str) -> Spot:
    if space in (MISS, OUT):
        tray = plan.trays[space]
        (x, y), (left, top, width, height, _) = tray.middle, tray
        outline = f"M{left:.1f} {top:.1f}h{width:.1f}v{height}h{-width:.1f}z"
    else:
        x, y, radius = plan.discs[space]
        arc = f"a{radius:.1f} {radius:.1f} 0 1 0 "
        outline = f"M{x - radius:.1f} {y:.1f}{arc}{2 * radius:.1f} 0{arc}{-2 * radius:.1f} 0z"
    return Spot(space, x, y, outline, space_name(space))


def _rack(plan: Plan, space: str) -> Rack:
    if space in (MISS, OUT):
        tray = plan.trays[space]
        return Rack(tray.middle[0], tray.middle[1] - _CHIP / 2, _CHIP, tray.columns, 1)
    x, y, _ = plan.discs[space]
    return Rack(x, y - 1, _CHIP, 2 if space in ACTIONS else 3, 2)
