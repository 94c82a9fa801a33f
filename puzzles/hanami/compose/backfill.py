"""Arranging the resolved part of the board so that it accounts for the standings.

Simulated annealing exchanges tiles that cannot affect the puzzle, and the tokens that resolved
parks once held, until those parks give each player exactly what the standings say.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from math import exp
from random import Random

from puzzles.hanami.compose.draft import Tokens, is_idle, parks_beside
from rules.hanami.board import Space
from rules.hanami.engine import setup
from rules.hanami.engine.pieces import IllegalAction
from rules.hanami.model import Position
from rules.hanami.tiles import TOKENS, Token
from solver.hanami.search.park_results import award, seat_weight, tally, types_mask, worth

_LEAST_STEPS = 500
_MOST_STEPS = 4000
_IDLE_TILE = 0.7  # against 2 for a token in the wrong hands
_TEMPERATURE = 0.4

_MASKS = {token: types_mask((token,)) for token in TOKENS}


def backfill(
    position: Position, kept: Iterable[Space], random: Random
) -> tuple[Position, Tokens] | None:
    """The position with its far tiles rearranged, and the tokens that every park has held.

    Tiles on the `kept` spaces stay. None if no arrangement was found.
    """
    draft = setup.TokenDraft(position.board)
    try:
        for park, held in position.tokens.items():
            for token in held:
                draft.place(token, park)
    except IllegalAction:
        return None
    search = _Backfill(position, draft.finish(random), kept, random)
    for step in range(_MOST_STEPS):
        if step >= _LEAST_STEPS and not any(search.owed.values()):
            return replace(position, tiles=search.tiles), search.tokens
        search.exchange_tokens() if random.random() < 0.4 else search.exchange_tiles()
    return None


class _Backfill:
    """The annealing's state. `owed` counts the awards that the resolved parks still lack."""

    def __init__(
        self,
        position: Position,
        tokens: dict[Space, tuple[Token, ...]],
        kept: Iterable[Space],
        random: Random,
    ) -> None:
        board = position.board
        self.random, self.tokens = random, tokens
        self.neighbours, self.beside = board.neighbours, parks_beside(board)
        self.tiles = dict(position.tiles)
        self.parks = [park for park in board.parks if park not in position.tokens]
        fixed = {*kept, *(space for park in position.tokens for space in board.neighbours[park])}
        self.worth = dict.fromkeys(board.terrain, 0)
        for space, placed in self.tiles.items():
            faced = None if placed.facing is None else board.ring[space][placed.facing]
            fixed.update((space, faced) if faced else ())
            counted = placed if placed.facing is None else self.tiles.get(faced or "")
            self.worth[space] = worth(counted) * seat_weight(position.players.index(placed.owner))
        land = [space for space in board.land if space in self.tiles and space not in fixed]
        water = [space for space in board.water if self.beside[space] and space not in fixed]
        self.free = [spaces for spaces in (land, land, land, water) if spaces]
        self.awards = {park: self._awards(park) for park in self.parks}
        self.owed = Counter(award(None, TOKENS.index(token)) for token in position.ties)
        for seat, player in enumerate(position.players):
            for index, token in enumerate(TOKENS):
                self.owed[award(seat, index)] += position.count(player, token)
        self.owed.subtract(each for awards in self.awards.values() for each in awards)

    def _awards(self, park: Space) -> list[int]:
        """The tally of each token of a resolved park."""
        total = sum(map(self.worth.__getitem__, self.neighbours[park]))
        return [tally(total & _MASKS[token], (token,)) for token in self.tokens[park]]

    def _idle(self, spaces: Iterable[Space]) -> int:
        tiles, beside = self.tiles, self.beside
        return sum(is_idle(tiles[at], beside[at], self.tokens) for at in spaces if at in tiles)

    def exchange_tiles(self) -> None:
        spaces = self.random.choice(self.free)
        first = self.random.choice([space for space in spaces if space in self.tiles] or spaces)
        pair = first, self.random.choice(spaces)
        if self.tiles.get(pair[0]) == self.tiles.get(pair[1]):
            return
        idle = self._idle(pair)
        self._swap_tiles(*pair)
        parks = dict.fromkeys(self.beside[pair[0]] + self.beside[pair[1]])
        if not self._accepts(list(parks), self._idle(pair) - idle):
            self._swap_tiles(*pair)

    def _swap_tiles(self, first: Space, second: Space) -> None:
        self.worth[first], self.worth[second] = self.worth[second], self.worth[first]
        lifted = {second: self.tiles.pop(first, None), first: self.tiles.pop(second, None)}
        self.tiles.update({space: placed for space, placed in lifted.items() if placed})

    def exchange_tokens(self) -> None:
        parks = [self.random.choice(self.parks), self.random.choice(self.parks)]
        if changed := swapped_tokens(self.tokens, parks[0], parks[1], self.random):
            before = {park: self.tokens[park] for park in parks}
            spaces = self.neighbours[parks[0]] + self.neighbours[parks[1]]
            idle = self._idle(spaces)
            self.tokens.update(changed)
            if not self._accepts(parks, self._idle(spaces) - idle):
                self.tokens.update(before)

    def _accepts(self, parks: Sequence[Space], more_idle: int) -> bool:
        """Whether to keep a change to these parks. A slightly worse one is sometimes kept."""
        awards = {park: self._awards(park) for park in parks}
        owed = self.owed
        change: dict[int, int] = {}
        for park in parks:
            for old, new in zip(self.awards[park], awards[park], strict=True):
                if old != new:
                    change[old], change[new] = change.get(old, 0) + 1, change.get(new, 0) - 1
        harm = _IDLE_TILE * more_idle
        harm += sum(abs(owed[each] + more) - abs(owed[each]) for each, more in change.items())
        if harm > 0 and self.random.random() > exp(-harm / _TEMPERATURE):
            return False
        owed.update(change)
        self.awards.update(awards)
        return True


def swapped_tokens(tokens: Tokens, first: Space, second: Space, random: Random) -> Tokens:
    """What two parks hold once a token of each has changed places. Empty if it cannot be done."""
    out, into = random.choice(tokens[first]), random.choice(tokens[second])
    if into in tokens[first] or out in tokens[second]:
        return {}
    return {
        first: tuple(sorted(into if token == out else token for token in tokens[first])),
        second: tuple(sorted(out if token == into else token for token in tokens[second])),
    }
