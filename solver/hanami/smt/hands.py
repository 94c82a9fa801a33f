"""The rules `hand`, `draw` and `refill`, with the tiles that a file does not show."""

from dataclasses import replace

from rules.hanami.tiles import Tile
from solver.hanami.smt.state import ZERO, Hand, adjusted
from solver.smt.choice import OneOf
from solver.smt.terms import FALSE, TRUE, Bool, Num, any_of, choose, num, total

FULL_HAND = 5


def holds(hand: Hand, tile: Tile) -> Bool:
    """Whether the mover can play the tile: it is in the hand, or an unseen tile may be it."""
    may_guess = hand.unseen > 0 if hand.listed else TRUE
    return (hand.held.get(tile, ZERO) > 0) | (may_guess & _in_rest(hand, tile))


def without(hand: Hand, tile: OneOf[Tile]) -> Hand:
    """The hand once a tile has left it. A known tile goes before an unseen one."""
    held, rest, guesses = dict(hand.held), dict(hand.rest), []
    for name, chosen in tile.flags.items():
        guessed = chosen & held.get(name, ZERO).eq(0)
        held[name] = adjusted(held.get(name, ZERO), down=chosen)
        rest[name] = adjusted(rest.get(name, ZERO), down=guessed)
        guesses.append(guessed)
    guessed = any_of(guesses)
    unseen, rest_size = adjusted(hand.unseen, down=guessed), adjusted(hand.rest_size, down=guessed)
    return replace(hand, held=held, rest=rest, unseen=unseen, rest_size=rest_size)


def pile_size(hand: Hand) -> Num:
    if hand.pile is None:
        return hand.rest_size.minus(hand.unseen)
    return num(len(hand.pile)).minus(hand.taken)


def could_be_on_top(hand: Hand, tile: Tile) -> Bool:
    if not hand.listed:  # nothing is drawn, so a listed pile says nothing of what is on top
        return _in_rest(hand, tile)
    if hand.pile is None:
        return (pile_size(hand) > 0) & _in_rest(hand, tile)
    return hand.taken.among(depth for depth, there in enumerate(hand.pile) if there == tile)


def draw(hand: Hand, placed: Bool, named: OneOf[Tile]) -> Hand:
    """The hand after drawing, if a draw tile was `placed`. `named` is the tile written as drawn."""
    if placed is FALSE or not hand.listed:
        return hand
    drawn = placed & (pile_size(hand) > 0)
    if hand.pile is not None:
        reachable = hand.pile[: hand.taken.high + 1]
        came = {tile: drawn & could_be_on_top(hand, tile) for tile in reachable}
        return replace(_with(hand, came), taken=adjusted(hand.taken, up=drawn))
    came = {tile: drawn & chosen for tile, chosen in named.flags.items()}
    return replace(
        _with(hand, came),
        unseen=adjusted(hand.unseen, up=drawn & ~named.made),
        rest={tile: adjusted(many, down=came.get(tile, FALSE)) for tile, many in hand.rest.items()},
        rest_size=adjusted(hand.rest_size, down=drawn & named.made),
    )


def refill(hand: Hand) -> Num:
    """How many tiles are drawn at the end of the turn."""
    if not hand.listed:
        return ZERO
    room = num(FULL_HAND).minus(total([*hand.held.values(), hand.unseen]))
    return choose(room < pile_size(hand), room, pile_size(hand))


def _in_rest(hand: Hand, tile: Tile) -> Bool:
    return hand.rest.get(tile, ZERO) > 0


def _with(hand: Hand, came: dict[Tile, Bool]) -> Hand:
    gains = {tile: adjusted(hand.held.get(tile, ZERO), up=comes) for tile, comes in came.items()}
    return replace(hand, held={**hand.held, **gains})
