"""Which moment of a record a command works on."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from gyoji.result import Listener
from rules.errors import BadInput
from rules.record import Record
from solver.budget import Budget
from solver.game import solver_for
from solver.solving import Engine


def moment_of(
    record: Record[Any, Any],
    doing: str,
    after_play: bool,
    step: int | None,
    listener: Listener,
    engine: Engine = Engine.BOTH,
    budget: Budget | None = None,
) -> Record[Any, Any]:
    """The record before `step`, or after its play, or else as it is, with a note that says so."""
    if after_play and step is not None:
        raise BadInput("give either --step or --after-play")
    if not after_play and step is None:
        if record.play:
            other = "--after-play takes the one after"
            listener.note(f"note: {doing} the position before `play`; {other}")
        return record
    from solver import crosscheck

    step = len(record.play) + 1 if step is None else step
    return crosscheck.at_step(record, step, engine, budget)


def with_hindsight(
    moment: Record[Any, Any], later: Sequence[Any], listener: Listener, budget: Budget
) -> Record[Any, Any]:
    """The moment with its mover's hand filled in, where the `later` steps settle it."""
    position = solver_for(moment.game.name).in_hindsight(moment.position, later, budget)
    if position != moment.position:
        listener.note("note: the hand of the player to move is worked out from later play")
    return replace(moment, position=position)
