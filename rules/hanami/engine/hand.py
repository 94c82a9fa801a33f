"""The mover's hand and pile, including the tiles that a record does not show."""

from collections import Counter

from rules.hanami.engine.pieces import IllegalAction, Pieces
from rules.hanami.model import HAND_SIZE
from rules.hanami.tiles import Tile


def rest(pieces: Pieces) -> Counter[Tile]:
    """Return the mover's tiles whose place is not known."""
    mover = pieces.mover
    left = Counter(pieces.start.tile_set.tiles)
    for placed in pieces.tiles.values():
        if placed.owner == mover:
            left.subtract(filter(None, (placed.tile, placed.under)))
    if mover in pieces.hands:
        left.subtract(filter(None, pieces.hands[mover]))
        left.subtract(pieces.piles.get(mover, ()))
    return +left


def playable(pieces: Pieces) -> list[Tile]:
    """Return each different tile that the mover holds, or may hold."""
    hand = pieces.hands.get(pieces.mover, (None,))
    known = dict.fromkeys(filter(None, hand))
    return list(known | dict.fromkeys(rest(pieces)) if None in hand else known)


def check_held(pieces: Pieces, tile: Tile) -> None:
    mover = pieces.mover
    hand = pieces.hands.get(mover)
    if hand is not None and tile in hand:
        return
    if hand is not None and None not in hand:
        held = ", ".join(map(str, hand)) or "nothing"
        raise IllegalAction("hand", f"{mover} does not hold `{tile}`; they hold {held}")
    if tile not in pieces.start.tile_set.tiles:
        raise IllegalAction("hand", f"a player's set has no `{tile}`", "tiles")
    if tile not in rest(pieces):
        raise IllegalAction("hand", f"{mover} has no `{tile}` left that they could hold", "tiles")


def take(pieces: Pieces, tile: Tile) -> None:
    hand = pieces.hands.get(pieces.mover)
    if hand is not None:
        index = hand.index(tile if tile in hand else None)
        pieces.hands[pieces.mover] = hand[:index] + hand[index + 1 :]


def pile_size(pieces: Pieces) -> int:
    """Return the size of the mover's pile. Their hand must be listed."""
    if pieces.mover in pieces.piles:
        return len(pieces.piles[pieces.mover])
    return max(0, rest(pieces).total() - pieces.hands[pieces.mover].count(None))


def check_drawn(pieces: Pieces, placing: Tile, drawn: Tile) -> None:
    """Refuse a `drawn` that cannot be on top. The draw tile, `placing`, is still in hand."""
    mover = pieces.mover
    hand = pieces.hands.get(mover)
    if hand is not None and not pile_size(pieces):
        raise IllegalAction("draw", f"{mover}'s pile is empty, so nothing is drawn")
    if hand is not None and mover in pieces.piles:
        if (top := pieces.piles[mover][0]) != drawn:
            raise IllegalAction("draw", f"the top of {mover}'s pile is `{top}`, not `{drawn}`")
        return
    comes_from_rest = drawn == placing and placing not in (hand or ())
    if rest(pieces)[drawn] <= comes_from_rest:
        raise IllegalAction("draw", f"no `{drawn}` can be left in {mover}'s pile")


def draw(pieces: Pieces, count: int, named: Tile | None = None) -> None:
    mover = pieces.mover
    if mover not in pieces.hands or count <= 0:
        return
    if mover in pieces.piles:
        pieces.hands[mover] += pieces.piles[mover][:count]
        pieces.piles[mover] = pieces.piles[mover][count:]
    else:
        pieces.hands[mover] += (named,) * min(count, pile_size(pieces))


def refill(pieces: Pieces) -> None:
    draw(pieces, HAND_SIZE - len(pieces.hands.get(pieces.mover, ())))
