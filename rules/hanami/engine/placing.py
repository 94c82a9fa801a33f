"""Placing, covering and moving tiles. Each checks everything before it changes anything."""

from rules.hanami.board import Direction, Space, Terrain
from rules.hanami.engine import hand
from rules.hanami.engine.pieces import IllegalAction, Pieces
from rules.hanami.model import Placed
from rules.hanami.notation import describe
from rules.hanami.steps import Facing, Move, Place
from rules.hanami.tiles import Kind, Tile


def is_normal(tile: Tile) -> bool:
    return not tile.fast


def terrain_at(pieces: Pieces, space: Space) -> Terrain:
    terrain = pieces.board.terrain.get(space)
    if terrain is None:
        raise IllegalAction("area", f"{space} is not in play with {len(pieces.players)} players")
    return terrain


def a_space_of(terrain: Terrain) -> str:
    return "a park" if terrain is Terrain.PARK else terrain.value


def occupant(pieces: Pieces, space: Space) -> str:
    placed = pieces.tiles[space]
    return f"{placed.owner}'s {describe(placed)}"


def check_free(pieces: Pieces, space: Space, wanted: Terrain, what: object, rule: str = "") -> None:
    """Refuse a space that is taken or of another terrain, citing `rule` if one is given."""
    terrain = terrain_at(pieces, space)
    if terrain is not wanted:
        reason = f"{what} goes on {wanted}, but {space} is {a_space_of(terrain)}"
        raise IllegalAction(rule or "terrain", reason)
    if space in pieces.tiles:
        raise IllegalAction(rule or "empty", f"{space} already holds {occupant(pieces, space)}")


def _check_one_normal(pieces: Pieces, tile: Tile) -> None:
    if is_normal(tile) and pieces.normal:
        reason = f"`{tile}` is not fast, and `{pieces.normal}` was this turn's one such tile"
        raise IllegalAction("one-normal", reason)


def _own_tile(pieces: Pieces, space: Space, rule: str) -> Placed:
    """Return the tile that a cover or a move takes."""
    terrain_at(pieces, space)
    placed = pieces.tiles.get(space)
    if placed is None or placed.owner != pieces.mover:
        holds = occupant(pieces, space) if placed else "no tile"
        reason = f"{pieces.mover} can {rule} only a tile of their own, but {space} holds {holds}"
        raise IllegalAction(rule, reason)
    if not may_target(pieces, space):
        reason = f"the tile at {space} was placed in this same turn"
        raise IllegalAction("same-turn-target", reason, "target")
    return placed


def may_target(pieces: Pieces, space: Space) -> bool:
    return space not in pieces.fresh or pieces.options.same_turn_target == "allowed"


def can_be_moved(placed: Placed) -> bool:
    return not (placed.tile.fast or placed.face_down or placed.as_boat)


def _aim(pieces: Pieces, space: Space, facing: Facing | None) -> Direction:
    if facing is None:
        raise IllegalAction("copy-aim", f"the copy at {space} must face a space; add `facing`")
    ring = pieces.board.ring[space]
    if isinstance(facing, Direction):
        if ring[facing]:
            return facing
        raise IllegalAction("copy-aim", f"no space in play lies {facing} of {space}")
    if facing not in ring:
        raise IllegalAction("copy-aim", f"{facing} is not a space in play next to {space}")
    return Direction(ring.index(facing))


def place(pieces: Pieces, action: Place, as_fast: bool = False) -> None:
    tile, space = action.tile, action.space
    kind = tile.kind
    if kind is Kind.MOVE:
        raise IllegalAction("move", "the move tile is played as `move SPACE to SPACE`")
    hand.check_held(pieces, tile)
    if not as_fast:
        _check_one_normal(pieces, tile)
    under = None
    if kind is Kind.COVER:
        under = _own_tile(pieces, space, "cover").tile
    else:
        check_free(pieces, space, Terrain.WATER if kind is Kind.BOAT else Terrain.LAND, tile)
    facing = _aim(pieces, space, action.facing) if kind is Kind.COPY else None
    if action.drawing:
        hand.check_drawn(pieces, tile, action.drawing)

    pieces.took_fresh |= space in pieces.fresh
    put(pieces, space, Placed(pieces.mover, tile, facing, under=under))
    if not as_fast and is_normal(tile):
        pieces.normal = tile
    if kind is Kind.DRAW:
        hand.draw(pieces, 1, action.drawing)


def put(pieces: Pieces, space: Space, placed: Placed) -> None:
    hand.take(pieces, placed.tile)
    pieces.tiles[space] = placed
    pieces.fresh += (space,)


def move(pieces: Pieces, action: Move) -> None:
    source, target = action.source, action.target
    tile = pieces.start.tile_set.by_name.get(Kind.MOVE, Tile(Kind.MOVE))
    hand.check_held(pieces, tile)
    _check_one_normal(pieces, tile)
    moved = _own_tile(pieces, source, "move")
    if not can_be_moved(moved):
        only_fast = moved.tile.fast and not moved.under
        why = "is fast" if moved.tile.fast or moved.as_boat else "is face down"
        reason = f"{occupant(pieces, source)} at {source} {why}, so it cannot be moved"
        raise IllegalAction("move", reason, None if only_fast else "fixed")
    check_free(pieces, target, Terrain.LAND, "a moved tile", "move")
    if moved.tile.kind is Kind.COPY:
        moved = moved._replace(facing=_moved_aim(pieces, moved, action))
    elif action.facing is not None:
        raise IllegalAction("move", f"only a copy faces a space, and {source} holds `{moved.tile}`")

    if source in pieces.fresh:
        pieces.took_fresh = True
        pieces.fresh += (target,)
    pieces.tiles[target] = moved
    put(pieces, source, Placed(pieces.mover, tile))
    if is_normal(tile):
        pieces.normal = tile


def _moved_aim(pieces: Pieces, moved: Placed, action: Move) -> Direction | None:
    if pieces.options.moved_copy == "re-aim":
        return _aim(pieces, action.target, action.facing)
    if action.facing is not None and _aim(pieces, action.target, action.facing) != moved.facing:
        raise IllegalAction("copy-aim", f"a moved copy keeps its direction, {moved.facing}")
    return moved.facing
