"""Which spaces can matter in the coming turn. The answer plays no part, so none is given away."""

from collections.abc import Iterable

from rules.hanami.board import Board, Space, Terrain
from rules.hanami.engine import hand
from rules.hanami.engine.abilities import is_typed
from rules.hanami.engine.contest import touching
from rules.hanami.engine.pieces import Pieces
from rules.hanami.engine.placing import can_be_moved
from rules.hanami.model import Ability, Position
from rules.hanami.tiles import Kind, Tile


def pile_contents(position: Position) -> list[Tile]:
    """Return the tiles of the mover's pile, in an order that does not give its own away."""
    player = position.to_move
    if player in position.piles:
        return sorted(position.piles[player], key=lambda tile: (list(Kind).index(tile.kind), tile))
    return list(hand.rest(Pieces(position)).elements())


def playable_kinds(position: Position) -> set[Kind]:
    """Return the kinds of tile that the mover might place in this turn."""
    held = position.hands.get(position.to_move, (None,))
    kinds = {tile.kind for tile in held if tile}
    if None in held or Kind.DRAW in kinds:
        kinds |= {tile.kind for tile in pile_contents(position)}
    return kinds


def _movable(position: Position) -> set[Space]:
    tiles, mover = position.tiles, position.to_move
    return {at for at, placed in tiles.items() if placed.owner == mover and can_be_moved(placed)}


def counted_at(position: Position, park: Space) -> set[Space]:
    """Return a park, its neighbours, and the spaces that the copies among them face."""
    faced = (tile.faced_space for tile in touching(position.board, position.tiles, park))
    return {park, *position.board.neighbours[park], *filter(None, faced)}


def around_park(position: Position, park: Space) -> set[Space]:
    """Return the spaces that count at a park, or that a copy or the bicycle could make count."""
    board, tiles = position.board, position.tiles
    found, land = counted_at(position, park), board.land_around[park]
    aims = can_aim_a_copy(position)
    if position.abilities.get(position.to_move) is Ability.BICYCLE:
        second = _next_to(board, land)
        if aims or any(tiles[s].tile.kind is Kind.COPY for s in second & tiles.keys()):
            found |= {s for s in _next_to(board, second) if board.terrain[s] is Terrain.LAND}
        return found | second
    return found | _next_to(board, (space for space in land if aims and space not in tiles))


def far_spaces(position: Position, near: set[Space]) -> set[Space]:
    """Return the spaces that can matter although they are not among those `near` the parks."""
    board, tiles, player = position.board, position.tiles, position.to_move
    kinds = playable_kinds(position)
    found = _movable(position) if Kind.MOVE in kinds else set()
    if position.abilities.get(player) is Ability.GREEN_TEA:
        typed = {space: placed for space, placed in tiles.items() if is_typed(placed)}
        # One tile of the pair is the mover's, and one is near a park.
        found |= {
            space
            for space, far in typed.items()
            for close in (typed[s] for s in near & typed.keys())
            if close.tile.kind is far.tile.kind and player in (close.owner, far.owner)
        }
    # Far places to put a tile out of the way are all alike, so only a lone one can be the answer.
    own = {space for space, placed in tiles.items() if placed.owner == player}
    empty = [set(board.land) - tiles.keys(), set(board.water) - tiles.keys()]
    for alike in (*empty, own if Kind.COVER in kinds else set()):
        if len(alike - near) == 1:
            found |= alike
    return found - near


def can_aim_a_copy(position: Position) -> bool:
    kinds = playable_kinds(position)
    movable = (position.tiles[space].tile.kind for space in _movable(position))
    return Kind.COPY in kinds or (Kind.MOVE in kinds and Kind.COPY in movable)


def _next_to(board: Board, spaces: Iterable[Space]) -> set[Space]:
    return {near for space in spaces for near in board.neighbours[space]}
