"""Moving a game on from one decision to the next."""

from collections.abc import Callable
from typing import Any

from rules.hibachi.engine import actions, bowls, cooking, reset, throwing
from rules.hibachi.engine.chips import has_unknown
from rules.hibachi.engine.decision import Decision
from rules.hibachi.engine.log import Log
from rules.hibachi.model import Phase, Position, Stage

# Each does one thing that needs no step, or else gives the decision that is due.
_PHASES: dict[Phase, Callable[[Position, Log], Position | Decision[Any]]] = {
    Phase.THROWING: throwing.advance,
    Phase.ACTIONS: actions.advance,
    Phase.BOWLS: bowls.advance,
    Phase.COOKING: cooking.advance,
    Phase.RESET: reset.advance,
}


def unknown_space(position: Position) -> str | None:
    """The space that is due to be revealed, if it has a chip of unknown value."""
    progress = position.progress
    if progress and progress.stage is Stage.REVEAL and has_unknown(position, progress.space):
        return progress.space
    return None


def next_decision(position: Position, log: Log) -> tuple[Position, Decision[Any] | None]:
    """The next decision, forced or not, and the position at it.

    The decision is None at the end of the game, or where a `?` chip is to be revealed.
    """
    while not cooking.winner(position) and not unknown_space(position):
        following = _PHASES[position.phase](position, log)
        if isinstance(following, Decision):
            return position, following
        position = following
    return position, None
