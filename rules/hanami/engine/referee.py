"""Ruling on a position and its play."""

from collections.abc import Sequence

from rules.hanami.catalogue import catalogue
from rules.hanami.engine import ending
from rules.hanami.engine.commentary import Commentary
from rules.hanami.engine.pieces import IllegalAction
from rules.hanami.engine.state import State
from rules.hanami.model import Position
from rules.hanami.steps import Turn
from rules.ruling import Illegal, Ruling


def adjudicate(position: Position, play: Sequence[Turn] = ()) -> Ruling[Position]:
    """Return the ruling. With no play, `to_move` is taken to have just placed their tiles."""
    state = State(position)
    commentary = Commentary(position)
    illegal = None
    if not play:
        commentary.awards(ending.close_turn(state))
    for step, turn in enumerate(play, 1):
        try:
            state = _take_turn(state, turn, commentary)
        except IllegalAction as error:
            illegal = Illegal(step, error.rule, error.reason)
            commentary.illegal(error, turn)
            break
    if state.over:
        commentary.end(state)
    elif not illegal:
        commentary.open_parks(state)
    return Ruling(
        position=state.position(),
        illegal=illegal,
        awards=tuple(commentary.awarded),
        over=state.over,
        winners=state.winners(),
        events=tuple(commentary.events),
        rests_on=catalogue().with_box(commentary.rests_on, position.sources),
    )


def _take_turn(before: State, turn: Turn, commentary: Commentary) -> State:
    placed = before.copy()
    placed.begin(turn.player)
    for action in turn.actions:
        placed.apply(action)
    after = placed.copy()
    contests = after.finish_turn()
    commentary.turn(turn, before, placed)
    commentary.awards(contests)
    return after
