"""A turn played out on the engine, with its result as data. `narration` puts it into words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from rules.hanami.board import Space
from rules.hanami.engine.contest import Contest
from rules.hanami.engine.pieces import IllegalAction
from rules.hanami.engine.scoring import Score, score
from rules.hanami.engine.state import State
from rules.hanami.model import Position
from rules.hanami.steps import Action
from rules.hanami.tiles import TOKENS, Tile, Token
from solver.hanami.answer import Solution
from solver.hanami.search.replay import pile_of, sure_draws, under_way


@dataclass(frozen=True)
class PlayedTurn:
    """A legal turn from `position`: the contests that it resolved, and the state after it."""

    position: Position
    actions: tuple[Action, ...]
    after: State
    contests: tuple[Contest, ...]
    top: Tile | None = None  # what the first draw brings, if that is not certain

    @property
    def hero(self) -> str:
        return self.position.to_move

    @property
    def wins(self) -> bool:
        return self.after.over and self.score.winners == (self.hero,)

    @property
    def empties_a_type(self) -> bool:
        return any(why in TOKENS for why in self.after.endings)

    @cached_property
    def score(self) -> Score:
        return score(self.after.collected)

    def score_with(self, player: str, token: Token, more: int) -> Score:
        """The score if a player had ended with `more` further tokens of a type."""
        collected = self.after.collected
        held = {**collected[player], token: collected[player][token] + more}
        return score({**collected, player: held})

    @property
    def parks(self) -> list[Space]:
        return list(dict.fromkeys(contest.park for contest in self.contests))

    @property
    def taken(self) -> int:
        return sum(contest.winner == self.hero for contest in self.contests)


def play_turn(
    position: Position, actions: Sequence[Action], top: Tile | None = None
) -> PlayedTurn | None:
    """The played turn, or None if it is illegal. A draw brings `top`, or only what is certain."""
    try:
        state = under_way(position, actions, sure_draws(pile_of(position), top))
        contests = state.finish_turn()
    except IllegalAction:
        return None
    return PlayedTurn(position, tuple(actions), state, tuple(contests), top)


def turns_of(position: Position, solution: Solution) -> list[PlayedTurn]:
    """A solution's one played turn, or a plan's for each tile drawn. Illegal ones are left out."""
    if not solution.then:
        return list(filter(None, [play_turn(position, solution.actions)]))
    branches = sorted(solution.then.items())
    return [
        turn
        for top, rest in branches
        if (turn := play_turn(position, solution.actions + rest, top))
    ]


def margin(figures: Mapping[str, int], player: str) -> int:
    """How far a player is ahead of the best of the others."""
    return figures[player] - max(amount for name, amount in figures.items() if name != player)
