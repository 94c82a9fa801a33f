"""Standings to choose from, and whether what a turn gains would win from them."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache
from itertools import product
from operator import add
from random import Random
from typing import NamedTuple

from rules.hanami.engine.scoring import score
from rules.hanami.model import TIE_SPACES, Position
from rules.hanami.steps import Action, Takoyaki
from rules.hanami.tiles import TOKENS, Token
from solver.hanami.answer import Solution
from solver.hanami.played_turn import PlayedTurn, turns_of

_WIDEST_LEAD = 3
_CHANCE_OF_FEWER_TIES = 0.12

Counts = tuple[int, ...]  # type by type, and within a type seat by seat


class Gain(NamedTuple):
    """The tokens and ties that a turn brings, whatever the standings."""

    counts: Counts
    ties: int
    empties_a_type: bool
    trade: Takoyaki | None

    @classmethod
    def of(cls, turn: PlayedTurn, trade: Takoyaki | None) -> "Gain":
        """The gain of a played turn, with a takoyaki `trade` on top."""
        players = turn.position.players
        counts, ties = [0] * (len(TOKENS) * len(players)), 0
        for result in turn.contests:
            if result.winner:
                counts[_cell(players, result.winner, result.token)] += 1
            else:
                ties += 1
        if trade:
            counts[_cell(players, turn.hero, trade.give)] -= 1
            counts[_cell(players, turn.hero, trade.take)] += 1
        return cls(tuple(counts), ties, turn.empties_a_type, trade)


class Standings(NamedTuple):
    """The tokens collected and tied before the puzzle's turn."""

    players: tuple[str, ...]
    hero: str
    counts: Counts
    ties: tuple[Token, ...]

    @classmethod
    def of(cls, position: Position) -> "Standings":
        counts = (position.count(player, token) for token in TOKENS for player in position.players)
        return cls(position.players, position.to_move, tuple(counts), position.ties)

    def held(self, player: str, token: Token) -> int:
        return self.counts[_cell(self.players, player, token)]

    def wins_with(self, gain: Gain) -> bool:
        if not gain.empties_a_type and len(self.ties) + gain.ties < TIE_SPACES:
            return False
        trade = gain.trade
        if trade and not (trade.take in self.ties and self.held(self.hero, trade.give)):
            return False
        return _winners(self.players, tuple(map(add, self.counts, gain.counts))) == (self.hero,)

    def put_on(self, position: Position) -> Position:
        collected = {
            player: {token: count for token in TOKENS if (count := self.held(player, token))}
            for player in self.players
        }
        return replace(position, collected=collected, ties=self.ties)


class Outcome(NamedTuple):
    """A solution's played turn and gain, or a plan's for each tile that it may draw."""

    turns: list[PlayedTurn]
    gains: list[Gain]

    def wins(self, standings: Standings) -> bool:
        return all(map(standings.wins_with, self.gains))


def trade_in(actions: tuple[Action, ...]) -> Takoyaki | None:
    return actions[0] if isinstance(actions[0], Takoyaki) else None


def outcome_of(position: Position, solution: Solution) -> Outcome | None:
    """A solution's outcome, or None if it is illegal.

    The position has no standings yet, so a takoyaki trade is counted but not played.
    """
    if solution.then and set(solution.then) != set(position.piles[position.to_move]):
        return None
    trade = trade_in(solution.actions)
    turns = turns_of(position, Solution(solution.actions[1:], solution.then) if trade else solution)
    if len(turns) < len(solution.then or [()]):
        return None
    return Outcome(turns, [Gain.of(turn, trade) for turn in turns])


def close_standings(
    position: Position, gain: Gain, tries: int, many_ties: bool, random: Random
) -> Iterator[Standings]:
    """Random close standings from which the gain ends the game, at most `tries` of them.

    With `many_ties`, the tie spaces are nearly full even if the game is to end the other way.
    """
    players, seats = position.players, len(position.players)
    live = [token for held in position.tokens.values() for token in held]
    gone = {token: position.tokens_per_type - live.count(token) for token in TOKENS}
    room = max(0, TIE_SPACES - gain.ties)
    fewer = many_ties and random.random() < _CHANCE_OF_FEWER_TIES
    for _ in range(tries):
        tied = random.randrange(room or 1) if gain.empties_a_type else room
        if many_ties and gain.empties_a_type:
            tied = max(0, room - 1 - fewer)
        ties = tuple(sorted(random.choices(TOKENS, k=tied)))
        shares = [_shares(gone[token] - ties.count(token), seats) for token in TOKENS]
        if all(shares) and tied < TIE_SPACES:
            counts = sum(map(random.choice, shares), ())
            totals = [sum(counts[seat::seats]) for seat in range(seats)]
            if max(totals) - min(totals) <= _WIDEST_LEAD:
                yield Standings(players, position.to_move, counts, ties)


@cache
def _shares(tokens: int, seats: int) -> list[Counts]:
    fair = tokens // seats
    amounts = range(max(0, fair - 2), fair + _WIDEST_LEAD)
    return [
        share
        for share in product(amounts, repeat=seats)
        if sum(share) == tokens and max(share) - min(share) <= _WIDEST_LEAD
    ]


def _cell(players: tuple[str, ...], player: str, token: Token) -> int:
    return TOKENS.index(token) * len(players) + players.index(player)


@lru_cache(maxsize=1 << 16)
def _winners(players: tuple[str, ...], counts: Counts) -> tuple[str, ...]:
    columns = (counts[seat :: len(players)] for seat in range(len(players)))
    held = (dict(zip(TOKENS, column, strict=True)) for column in columns)
    return score(dict(zip(players, held, strict=True))).winners
