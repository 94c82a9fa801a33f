"""Who wins a finished game."""

from collections.abc import Mapping
from typing import NamedTuple

from rules.hanami.engine.contest import leader
from rules.hanami.tiles import TOKENS, Token


class Standing(NamedTuple):
    """A player's figures, in the order in which they are compared."""

    points: int
    other_tokens: int
    all_tokens: int


class Score(NamedTuple):
    majorities: Mapping[Token, str | None]
    standings: Mapping[str, Standing]
    stages: tuple[tuple[str, tuple[str, ...]], ...]  # each rule applied, and who led after it

    @property
    def winners(self) -> tuple[str, ...]:
        return self.stages[-1][1]

    @property
    def decided_by(self) -> str:
        return self.stages[-1][0]


STAGES = ("majority", "other-tokens", "all-tokens")


def standing(counts: Mapping[Token, int], taken: frozenset[Token]) -> Standing:
    """Return a player's figures. `taken` holds the types whose victory point they took."""
    others = sum(count for token, count in counts.items() if token not in taken)
    return Standing(len(taken), others, sum(counts.values()))


def tie_breaks(standings: Mapping[str, Standing]) -> tuple[tuple[str, tuple[str, ...]], ...]:
    level = tuple(standings)
    stages = []
    for index, rule in enumerate(STAGES):
        best = max(standings[player][index] for player in level)
        level = tuple(player for player in level if standings[player][index] == best)
        stages.append((rule, level))
        if len(level) == 1:
            return tuple(stages)
    return (*stages, ("shared", level))


def score(collected: Mapping[str, Mapping[Token, int]]) -> Score:
    """Return the final score, given every player's tokens in seat order."""
    majorities = {
        token: leader({player: counts.get(token, 0) for player, counts in collected.items()})
        for token in TOKENS
    }
    standings = {
        player: standing(counts, frozenset(t for t in TOKENS if majorities[t] == player))
        for player, counts in collected.items()
    }
    return Score(majorities, standings, tie_breaks(standings))
