"""Titles, which take no account of the answer."""

from collections import Counter
from collections.abc import Iterator
from math import atan2, hypot, tau
from random import Random
from statistics import fmean

from rules.hanami.abilities import CARDS
from rules.hanami.board import coordinates
from rules.hanami.engine import contest
from rules.hanami.model import Position
from rules.hanami.tiles import NUMBERED, TOKENS, Kind, Token
from solver.hanami.narration import several

_MOMENTS = ("Dawn", "Noon", "Dusk", "Moonlight", "Spring rain", "A late frost", "Petals", "Music")
_PLACES = (
    *("by the river", "on the bridge", "at the shrine", "in the old garden", "along the canal"),
    *("by the castle moat", "on the hill path", "at the tea house", "over the bay"),
    *("in the orchard", "at the ferry"),
)
_COMPASS = (
    "east",
    "south-east",
    "south",
    "south-west",
    "west",
    "north-west",
    "north",
    "north-east",
)
_MIDDLE = 0.2  # of the way from the middle of the land to its edge
_LANDMARKS = 4  # the rivals' strongest tiles
_NOUNS = {Token.BLOSSOM: "blossom", Token.LANTERN: "lantern", Token.RICE: "rice ball"}


def title_by_place(index: int) -> str:
    """The title of a place in a run. The two lists differ in length, so 88 go by unrepeated."""
    return f"{_MOMENTS[index % len(_MOMENTS)]} {_PLACES[3 * index % len(_PLACES)]}"


def title_of(position: Position, random: Random) -> str:
    """What the page shows and where, such as "Two lanterns and three ties in north Tokyo"."""
    token = random.choice(TOKENS)
    left = sum(token in held for held in position.tokens.values())
    tokens = several(left, _NOUNS[token]) if left > 1 else f"the last {_NOUNS[token]}"
    first, second = random.sample([tokens, random.choice(list(_sights(position)))], 2)
    title = f"{first} and {second} {_region(position)}"
    return title[0].upper() + title[1:]


def _sights(position: Position) -> Iterator[str]:
    board, hero = position.board, position.to_move
    around = {
        tile.space: tile.placed
        for park in position.tokens
        for tile in contest.touching(board, position.tiles, park)
    }
    yield several(len(position.tokens), "park")
    if position.players[2:]:
        yield several(len(position.players) - 1, "rival")
    rivals = [it for it in around.values() if it.owner != hero and it.tile.kind in NUMBERED]
    for placed in sorted(rivals, key=lambda it: -it.tile.strength)[:_LANDMARKS]:
        yield f"{placed.owner}'s {placed.tile}"
    if position.ties:
        yield several(len(position.ties), "tie")
    if ability := position.abilities.get(hero):
        yield CARDS[ability].title.lower()
    pieces = Counter((placed.owner, placed.tile.kind) for placed in around.values())
    for (owner, kind), count in pieces.items():
        if kind in (Kind.BOAT, Kind.CAT) and owner != hero and count > 1:
            yield f"{owner}'s {kind}s"


def _region(position: Position) -> str:
    """Where the parks in play lie on the land."""
    board = position.board
    offsets = []
    for axis in (0, 1):
        land = [coordinates(space)[axis] for space in board.land]
        here = fmean(coordinates(park)[axis] for park in position.tokens)
        offsets.append((2 * here - min(land) - max(land)) / (max(land) - min(land) or 1))
    across, down = offsets
    point = _COMPASS[round(atan2(down, across) / tau * len(_COMPASS)) % len(_COMPASS)]
    side = "central" if hypot(across, down) < _MIDDLE else point
    return f"in {side} {board.layout.name.title() if board.layout.name else 'parkland'}"
