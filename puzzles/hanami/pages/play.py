"""A Hanami puzzle for the HTML book: the board, and the menus of what can be played on it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from puzzles.book.content import Picture
from puzzles.book.playable import Playable
from puzzles.hanami.pages.board import BoardView, board_view
from puzzles.hanami.pages.facts import hand_of
from puzzles.hanami.pages.menus import ABILITY, NORMAL, PASS, Menu, Menus, both_ways
from puzzles.hanami.pages.pictures import move_text
from rules.drawing.palette import INK
from rules.drawing.svg import XY, joined, tag
from rules.hanami.engine.state import State
from rules.hanami.model import Position
from rules.hanami.steps import Move
from rules.hanami.tiles import Kind
from rules.hanami.views.picture.board import hexagon, locator
from rules.hanami.views.picture.focus import pile_contents
from rules.hanami.views.picture.sheet import Sheet, focused_sheet, whole_sheet
from solver.hanami.answer import Solution

_HOW_TO_PLAY = (
    "Find a turn that ends the game with you as the only winner.",
    "Pick a tile from your hand, then a space for it. Any ability must come first.",
    "Press Check to see who takes each token, and who wins. Strengths shows the totals at each "
    "park as you go.",
)


@dataclass(frozen=True)
class Remark:
    """What the author says of a turn."""

    actions: Sequence[Sequence[str]]  # each action's spellings
    text: str


@dataclass(frozen=True)
class HanamiPlay:
    board: BoardView
    menus: Mapping[str, Menu]
    stock: Sequence[str]
    pile: Sequence[str]
    remarks: Sequence[Remark]


def playable(position: Position, tries: Sequence[tuple[Solution, str]], room: XY) -> Playable:
    sheet = focused_sheet(position, room)
    hand = hand_of(position)
    pile = pile_contents(position) if any(tile.kind is Kind.DRAW for tile in hand) else []
    play = HanamiPlay(
        board=board_view(position, sheet),
        menus=Menus(position, [spot.space for spot in sheet.spots]).build([*hand, *pile]),
        stock=[ABILITY, NORMAL, *map(str, hand), *[PASS] * State(position).can_finish_turn()],
        pile=list(map(str, pile)),
        remarks=[Remark(list(_spellings(position, tried)), why) for tried, why in tries],
    )
    return Playable(play, _HOW_TO_PLAY, _crop_map(position, sheet))


def _spellings(position: Position, turn: Solution) -> Iterator[list[str]]:
    """The ways in which the menus can spell each action of a turn."""
    for action in turn.actions:
        if isinstance(action, Move) and position.options.moved_copy != "re-aim":
            action = replace(action, facing=None)
        yield list(map(move_text, both_ways(action)))


def _crop_map(position: Position, sheet: Sheet) -> Picture | None:
    """The whole board with the sheet's spaces shaded, or None if it shows them all."""
    shown = {spot.space for spot in sheet.spots}
    if len(shown) == len(position.board.terrain):
        return None
    spots = whole_sheet(position.board).spots
    outline = "".join(hexagon(spot.x, spot.y) for spot in spots if spot.space in shown)
    whole = locator(position)
    shaded = joined([whole.body, tag("path", d=outline, fill=INK, fill_opacity=0.35)])
    return Picture(replace(whole, body=shaded), "The whole board, with the part shown here shaded")
