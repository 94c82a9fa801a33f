"""Which spaces can matter in the coming turn. The answer plays no part, so none is given away."""

from collections import Counter
from collections.abc import Iterable

from rules.hanami.board import Board, Space, Terrain
from rules.hanami.engine.abilities import is_typed
from rules.hanami.engine.placing import can_be_moved
from rules.hanami.model import Ability, Placed, Position
from rules.hanami.tiles import Kind, Tile


def pile_contents(position: Position) -> list[Tile]:
    """What the mover's pile holds, in the order of the tile set and never in its own."""
    player, tiles = position.to_move, position.tile_set.tiles
    if player in position.piles:
        return sorted(position.piles[player], key=lambda tile: (list(Kind).index(tile.kind), tile))
    own = [placed for placed in position.tiles.values() if placed.owner == player]
    seen = [*position.hands.get(player, ()), *(t for p in own for t in (p.tile, p.under))]
    return list((Counter(tiles) - Counter(tile for tile in seen if tile)).elements())


def kinds_in_reach(position: Position) -> set[Kind]:
    """The kinds of tile that the mover might place in this turn."""
    hand = position.hands.get(position.to_move, (None,))
    kinds = {tile.kind for tile in hand if tile}
    if None in hand or Kind.DRAW in kinds:
        kinds |= {tile.kind for tile in pile_contents(position)}
    return kinds


def _may_move(placed: Placed, player: str) -> bool:
    return placed.owner == player and can_be_moved(placed)


def counted_at(position: Position, park: Space) -> set[Space]:
    """A park, its neighbours, and the spaces that the copies among them face."""
    board = position.board
    found = {park, *board.neighbours[park]}
    for space in board.neighbours[park]:
        if space in position.tiles and (facing := position.tiles[space].facing) is not None:
            found.add(board.ring[space][facing] or park)
    return found


def shore_of(board: Board, park: Space) -> list[Space]:
    return [space for space in board.neighbours[park] if board.terrain[space] is Terrain.LAND]


def around_park(position: Position, park: Space) -> set[Space]:
    """What counts at a park now, and what a copy or the bicycle could bring to bear on it."""
    board, tiles = position.board, position.tiles
    found, shore = counted_at(position, park), shore_of(board, park)
    aims = _can_aim_a_copy(position)
    if position.abilities.get(position.to_move) is Ability.BICYCLE:
        second = _next_to(board, shore)
        if aims or any(tiles[s].tile.kind is Kind.COPY for s in second & tiles.keys()):
            found |= {s for s in _next_to(board, second) if board.terrain[s] is Terrain.LAND}
        return found | second
    return found | _next_to(board, (space for space in shore if aims and space not in tiles))


def far_reach(position: Position, near: set[Space]) -> set[Space]:
    """Spaces that can matter however far they are from the spaces `near` the parks."""
    board, tiles, player = position.board, position.tiles, position.to_move
    kinds = kinds_in_reach(position)
    found: set[Space] = set()
    if Kind.MOVE in kinds:
        found |= {space for space, placed in tiles.items() if _may_move(placed, player)}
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


def _can_aim_a_copy(position: Position) -> bool:
    kinds = kinds_in_reach(position)
    return Kind.COPY in kinds or (
        Kind.MOVE in kinds
        and any(
            placed.tile.kind is Kind.COPY and _may_move(placed, position.to_move)
            for placed in position.tiles.values()
        )
    )


def _next_to(board: Board, spaces: Iterable[Space]) -> set[Space]:
    return {near for space in spaces for near in board.neighbours[space]}
