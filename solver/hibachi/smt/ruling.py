"""Z3's own ruling on a position and its play.

Python only carries values from one transition to the next, and puts the last ones into words.
Z3 decides each transition, which one follows, and whether it uses up the written step.
"""

from collections.abc import Sequence
from dataclasses import replace

from rules.errors import BadStep
from rules.hibachi.model import Position
from rules.hibachi.steps import Step, Throw
from rules.hibachi.table import Point
from rules.ruling import Award, Event, Illegal, Ruling
from solver.budget import Budget
from solver.hibachi.smt.play import wording
from solver.hibachi.smt.play.machine import Machine
from solver.hibachi.smt.play.state import At
from solver.smt.session import Undetermined

_MOST_UNWRITTEN = 500  # transitions in a row: several times what a whole round can force


def rule(position: Position, play: Sequence[Step], budget: Budget) -> Ruling[Position]:
    """Every transition is proved to have no other outcome, or `NoVerdict` is raised."""
    steps = _on_spaces(position, play, budget)
    machine = Machine(position, steps, budget)
    if winners := machine.winners():
        return _game_over(Ruling(position), winners, steps, 0)
    awards: list[Award] = []
    events: list[Event] = []
    used = unwritten = 0
    while True:
        at, step = machine.at, steps[used] if used < len(steps) else None
        result = machine.attempt(step)
        machine.values |= result.changes
        if not result.moves_on:
            break
        used, unwritten = (used + 1, 0) if result.takes else (used, unwritten + 1)
        if unwritten > _MOST_UNWRITTEN:
            raise Undetermined("Z3's forced steps never come to an end")
        if result.awards:
            awards.append(wording.award(machine, at, step, result.to, result.amount))
            events.append(wording.event(at, awards[-1], used))
        if at is At.COOK and (winners := machine.winners()):
            final = replace(machine.layout.read(machine.values), progress=None)
            ruling = Ruling(final, awards=tuple(awards), events=tuple(events))
            return _game_over(ruling, winners, steps, used)
    if step and result.hidden:
        raise BadStep("play cannot go on until the value of a `?` chip is given", used + 1)
    waiting = wording.choice(machine, result.who)
    return Ruling(
        machine.layout.read(machine.values),
        illegal=wording.illegal(used + 1, step, waiting, machine.faults(step)) if step else None,
        awards=tuple(awards),
        waiting=waiting,
        events=tuple(events),
    )


def _game_over(
    ruling: Ruling[Position], winners: tuple[str, ...], steps: Sequence[Step], used: int
) -> Ruling[Position]:
    won = Event("third-recipe", f"{' and '.join(winners)} wins with a third recipe.", step=used)
    illegal = Illegal(used + 1, "third-recipe", "the game is over") if used < len(steps) else None
    return replace(
        ruling, illegal=illegal, over=True, winners=winners, events=(*ruling.events, won)
    )


def _on_spaces(position: Position, play: Sequence[Step], budget: Budget) -> Sequence[Step]:
    """The same steps, with each point replaced by the space that the `hole` rule gives."""
    throws = [step for step in play if isinstance(step, Throw)]
    points = [step.landing for step in throws if isinstance(step.landing, Point)]
    if not points:
        return play
    from solver.hibachi.smt.hole import landings

    spaces = landings(position.table, dict.fromkeys(points), budget)
    return [
        replace(step, landing=spaces[step.landing])
        if isinstance(step, Throw) and isinstance(step.landing, Point)
        else step
        for step in play
    ]
