"""Playing a game one real choice at a time."""

from rules.errors import BadInput
from rules.hibachi.engine.flow import next_choice
from rules.hibachi.engine.referee import adjudicate
from rules.hibachi.model import Position
from rules.hibachi.steps import Step


def settle(position: Position) -> Position:
    """The position at the next real choice, with every forced step taken."""
    return next_choice(position)[0]


def choices(position: Position) -> tuple[Step, ...]:
    """The legal steps at the next real choice: none if the game is over, or waits at a `?` chip.

    Throws are listed for each chip and each of the 15 spaces, without knocks.
    """
    decision = next_choice(position)[1]
    return tuple(decision.options()) if decision else ()


def after(position: Position, *steps: Step) -> Position:
    """The position after some steps and all that they force. An illegal one raises `BadInput`."""
    ruling = adjudicate(position, steps)
    if illegal := ruling.illegal:
        raise BadInput(f"`{steps[illegal.step - 1]}` breaks `{illegal.rule}`: {illegal.reason}")
    return ruling.position
