"""Hanami as a `GameState`. Whole turns are too many to list, so a turn goes action by action."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

from rules.hanami.engine import choices
from rules.hanami.engine.state import State
from rules.hanami.model import Position
from rules.hanami.steps import Action, Pass, Turn
from rules.state import GameState


@dataclass(frozen=True)
class EndTurn:
    """Stop placing tiles. A record does not write it."""

    def __str__(self) -> str:
        return "end turn"


class HanamiState(GameState[Position, Turn]):
    """Chance never acts: a pile's order is in the position, and an unlisted tile can be any."""

    def __init__(self, start: Position) -> None:
        super().__init__(start)
        # The start of the turn is never changed, so copies of this state can share it.
        self._turn_start = self._now = State(start)

    @property
    def position(self) -> Position:
        return self._now.position()

    @property
    def player(self) -> str | None:
        return None if self.over else self._now.mover

    @property
    def winners(self) -> tuple[str, ...]:
        return self._now.winners()

    @property
    def over(self) -> bool:
        return self._now.over

    def legal_actions(self) -> Sequence[Action | EndTurn]:
        """Placements, then ability uses, and last `EndTurn` or `Pass` if the turn may end."""
        if self.over:
            return ()
        found = choices.placements(self._now)
        may_end = self._now.fresh or not found
        choices.add_ability_uses(found, self._now)
        if may_end:
            end: Any = EndTurn if self._now.fresh else Pass
            found.add_each(end, [()])
        return found

    def apply(self, action: Action | EndTurn) -> None:
        state = self._now if self.pending else self._turn_start.copy()
        if isinstance(action, EndTurn | Pass):
            passing = isinstance(action, Pass) or not state.fresh
            if passing:
                state.apply(Pass())
            state.finish_turn()
            self._close(Turn(self._turn_start.mover, self.pending + (Pass(),) * passing), state)
        else:
            state.apply(action)
            self._now, self.pending = state, (*self.pending, action)

    def apply_step(self, step: Turn) -> None:
        state = self._turn_start.copy()
        state.play(step)
        self._close(step, state)

    def copy(self) -> Self:
        twin = super().copy()
        twin._now = self._now.copy()
        return twin

    def _close(self, turn: Turn, after: State) -> None:
        self._turn_start = self._now = after
        self.play, self.pending = (*self.play, turn), ()
