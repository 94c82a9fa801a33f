"""Who takes a token: what each tile counts as, the totals, and the leader."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from rules.hanami.board import Board, Space
from rules.hanami.model import Placed
from rules.hanami.tiles import TYPED, Token

_OWN_TYPE = {kind: Token(kind) for kind in TYPED}


class Touching(NamedTuple):
    """A tile next to a park."""

    space: Space
    placed: Placed
    faced_space: Space | None  # for a copy that faces a space in play
    faced: Placed | None


class Contest(NamedTuple):
    park: Space
    token: Token
    touching: tuple[Touching, ...]
    totals: Mapping[str, int]
    winner: str | None


def own_strength(placed: Placed | None, token: Token) -> int:
    """Return what a tile counts for a token by itself, which is 0 for a move or copy tile."""
    if placed is None or placed.face_down:
        return 0
    tile = placed.tile
    if _OWN_TYPE.get(tile.kind, token) != token and not placed.as_boat:
        return 0
    return tile.strength


def strength(placed: Placed, faced: Placed | None, token: Token) -> int:
    """Return what a tile counts for its owner. `faced` is the tile that a copy faces."""
    if placed.facing is not None and not placed.face_down:
        return own_strength(faced, token)
    return own_strength(placed, token)


def add_up(strengths: Iterable[tuple[str, int]], players: Sequence[str]) -> dict[str, int]:
    totals = dict.fromkeys(players, 0)
    for owner, amount in strengths:
        totals[owner] += amount
    return totals


def leader(totals: Mapping[str, int]) -> str | None:
    """Return the one player with the most, or None if the lead is shared, as zero always is."""
    best = max(totals.values())
    leaders = [player for player, total in totals.items() if total == best]
    return leaders[0] if len(leaders) == 1 else None


def gaps(board: Board, tiles: Mapping[Space, Placed], park: Space) -> list[Space]:
    """Return the empty land spaces that keep a park from being surrounded."""
    return [space for space in board.land_around[park] if space not in tiles]


def touching(board: Board, tiles: Mapping[Space, Placed], park: Space) -> tuple[Touching, ...]:
    found = []
    for space in board.neighbours[park]:
        if placed := tiles.get(space):
            faced = None if placed.facing is None else board.ring[space][placed.facing]
            found.append(Touching(space, placed, faced, tiles.get(faced) if faced else None))
    return tuple(found)


def contest(
    park: Space, token: Token, around: tuple[Touching, ...], players: Sequence[str]
) -> Contest:
    strengths = [(tile.placed.owner, strength(tile.placed, tile.faced, token)) for tile in around]
    totals = add_up(strengths, players)
    return Contest(park, token, around, totals, leader(totals))
