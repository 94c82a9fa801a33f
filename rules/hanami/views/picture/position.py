"""A whole Hanami position as one picture."""

from rules.drawing.figure import Figure, captioned, column, label, paragraph, row, wrapped
from rules.drawing.marks import Mark, marks_for
from rules.drawing.palette import SOFT_INK
from rules.drawing.svg import text
from rules.english import counted
from rules.hanami.board import Board, Terrain
from rules.hanami.model import TIE_SPACES, Position
from rules.hanami.tiles import TOKENS, Token
from rules.hanami.views.picture.board import board_figure, terrain_figure
from rules.hanami.views.picture.pieces import PICTOGRAMS, tie_space, tile_figure, token_pictogram
from rules.hanami.views.picture.sheet import whole_sheet

NARROWEST = 780
_NOTE = (
    "A tile's shape and colour show its owner, and its number its strength. A bolt marks a fast "
    "tile, and a cross one that is face down. A copy points at the space that it faces."
)


def draw(position: Position) -> str:
    """Return the board, the players and a key, as a whole SVG document."""
    board = board_figure(position, whole_sheet(position.board))
    width = max(board.width, NARROWEST)
    title = f"Hanami: {position.to_move} to play"
    parts = [label(title, 28, bold=True), board, *panels(position, width)]
    return str(column(parts, gap=16).on_paper(title))


def panels(position: Position, width: float) -> list[Figure]:
    """Return what goes under the board: the supply, the players and a key."""
    players = [_player(position, *seat) for seat in marks_for(position.players).items()]
    return [_supply(position), wrapped(players, width, gap=12, align=0), _key(width)]


def draw_board(board: Board, title: str) -> str:
    """Return an empty board, with each park's size, as a whole SVG document."""
    sheet = whole_sheet(board)
    sizes = [
        text(str(board.parks[spot.space]), spot.x + 19, spot.y + 12, 17, bold=True)
        for spot in sheet.spots
        if spot.space in board.parks
    ]
    drawn = board_figure(Position(board, (), ""), sheet, sizes)
    note = label("A park's number is how many tokens it holds.", 15, SOFT_INK)
    return str(column([label(title, 28, bold=True), drawn, note], gap=16).on_paper(title))


def tie_spaces(position: Position) -> Figure:
    empty = [None] * (TIE_SPACES - len(position.ties))
    return row([tie_space(token) for token in (*position.ties[:TIE_SPACES], *empty)], gap=3)


def tokens_left(position: Position) -> dict[Token, int]:
    return {token: sum(token in park for park in position.tokens.values()) for token in TOKENS}


def _counts(counts: dict[Token, int]) -> Figure:
    pairs = (
        [token_pictogram(t).figure(26), label(str(n), 20, bold=True)] for t, n in counts.items()
    )
    return row([row(pair, gap=4) for pair in pairs], gap=16)


def _supply(position: Position) -> Figure:
    entries = [
        ("Tie spaces", tie_spaces(position)),
        ("In the parks", _counts(tokens_left(position))),
    ]
    if position.passes:
        entries.append(("Passes in a row", label(str(position.passes), 20, bold=True)))
    return row([captioned([entry]) for entry in entries], gap=40)


def _player(position: Position, player: str, mark: Mark) -> Figure:
    heading = [mark.figure(), label(player, 20, bold=True)]
    if player == position.to_move:
        heading.append(label("to play", 16, SOFT_INK))
    hand = [tile_figure(tile, mark) for tile in position.hands.get(player, ())]
    no_hand = "empty" if player in position.hands else "not listed"
    entries = [
        ("Collected", _counts({token: position.count(player, token) for token in TOKENS})),
        ("Hand", wrapped(hand, 260, gap=3) if hand else label(no_hand)),
        ("Ability", label(position.abilities.get(player, "none"))),
    ]
    if player in position.piles:
        entries.append(("Pile", label(counted(len(position.piles[player]), "tile"))))
    return column([row(heading), captioned(entries)], gap=8).framed(12)


def _key(width: float) -> Figure:
    entries = [
        (terrain_figure(Terrain.LAND).scaled(0.4), "land"),
        (terrain_figure(Terrain.WATER).scaled(0.4), "water"),
        (terrain_figure(Terrain.PARK, live=True).scaled(0.4), "park"),
        (terrain_figure(Terrain.PARK).scaled(0.4), "empty park"),
        *((pictogram.figure(22), str(kind)) for kind, pictogram in PICTOGRAMS.items()),
    ]
    items = [row([picture, label(name, 15, SOFT_INK)], gap=4) for picture, name in entries]
    return column([wrapped(items, width, gap=14), paragraph(_NOTE, width)])
