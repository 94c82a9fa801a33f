"""A position drawn for the terminal."""

from collections.abc import Iterator
from math import ceil

from rules.hanami.board import Board, Space, Terrain, coordinates, space_name
from rules.hanami.model import TIE_SPACES, Position
from rules.hanami.notation import UNSEEN
from rules.hanami.tiles import TOKENS, Kind

_CELL = 5
_COLUMNS_AT_ONCE = 19  # so that a line fits in 100 characters
_CODES = {
    Kind.BLOSSOM: "B",
    Kind.LANTERN: "L",
    Kind.RICE: "R",
    Kind.CAT: "C",
    Kind.BOAT: "S",
    Kind.MOVE: "mv",
    Kind.DRAW: "dr",
    Kind.COVER: "cv",
}
_ARROWS = "↑↗↘↓↙↖"
_KEY = (
    "Key: . land   ~ water   (BLR) a park and its tokens   a:R3 player a's rice 3",
    "     B blossom   L lantern   R rice   C cat   S boat   mv move   dr draw   cv cover",
    "     =↗ a copy and its direction   xx face down",
    "     Rows are numbered for columns A, C, E…; columns B, D, F… sit one line lower.",
)


def draw(position: Position) -> str:
    cells = {space: _cell(position, space) for space in position.board.terrain}
    return "\n".join([*_board(cells), *_KEY, "", *_standings(position)]) + "\n"


def draw_board(board: Board) -> str:
    """Return an empty board, with each park's size in place of its tokens."""
    cells = {space: f"({size})" for space, size in board.parks.items()}
    cells |= dict.fromkeys(board.land, ".") | dict.fromkeys(board.water, "~")
    key = "Key: . land   ~ water   (2) a park for two tokens"
    return "\n".join([*_board(cells), key, _KEY[-1]]) + "\n"


def _letter(position: Position, player: str) -> str:
    initials = [name[0].lower() for name in position.players]
    distinct = len(set(initials)) == len(initials) and "".join(initials).isascii()
    seat = position.players.index(player)
    return initials[seat] if distinct else "abcd"[seat]


def _cell(position: Position, space: Space) -> str:
    terrain = position.board.terrain[space]
    if terrain is Terrain.PARK:
        letters = "".join(_CODES[Kind(token)] for token in sorted(position.tokens.get(space, ())))
        return f"({letters or ' '})"
    placed = position.tiles.get(space)
    if placed is None:
        return "." if terrain is Terrain.LAND else "~"
    if placed.face_down:
        code = "xx"
    elif placed.facing is not None:
        code = f"={_ARROWS[placed.facing]}"
    else:
        code = _CODES[Kind.BOAT if placed.as_boat else placed.tile.kind]
        code += str(placed.tile.strength) if len(code) == 1 else ""
    return f"{_letter(position, placed.owner)}:{code}"


def _board(by_space: dict[Space, str]) -> Iterator[str]:
    cells = {}
    for space, cell in by_space.items():
        column, row = coordinates(space)
        cells[column, 2 * row + column % 2] = cell
    left, right = min(column for column, _ in cells), max(column for column, _ in cells)
    width = right + 1 - left
    at_once = ceil(width / ceil(width / _COLUMNS_AT_ONCE))
    for first in range(left, right + 1, at_once):
        columns = range(first, min(first + at_once, right + 1))
        lines = [line for column, line in cells if column in columns]
        if not lines:
            continue
        yield ("    " + "".join(space_name(c, 0)[:-1].center(_CELL) for c in columns)).rstrip()
        for line in range(min(lines) // 2 * 2, max(lines) + 1):
            label = "" if line % 2 else str(line // 2 + 1)
            drawn = "".join(cells.get((column, line), "").center(_CELL) for column in columns)
            yield f"{label:>3} {drawn}".rstrip()
        yield ""


def _standings(position: Position) -> Iterator[str]:
    for player in position.players:
        turn = ", to move" if player == position.to_move else ""
        yield f"{player} ({_letter(position, player)}){turn}"
        yield "  collected: " + ", ".join(f"{position.count(player, t)} {t}" for t in TOKENS)
        if player in position.hands:
            hand = ", ".join(str(tile or UNSEEN) for tile in position.hands[player])
            yield f"  hand: {hand or 'empty'}"
        if player in position.piles:
            pile = ", ".join(sorted(map(str, position.piles[player])))
            yield f"  pile, in some order: {pile or 'empty'}"
        if player in position.abilities:
            yield f"  ability: {position.abilities[player]}"
    left = [token for held in position.tokens.values() for token in held]
    ties = ", ".join(position.ties) or "empty"
    yield f"Tie spaces ({len(position.ties)} of {TIE_SPACES}): {ties}"
    yield "Left in the parks: " + ", ".join(f"{left.count(token)} {token}" for token in TOKENS)
    if position.passes:
        yield f"Passes in a row: {position.passes}"
