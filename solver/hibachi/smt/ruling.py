"""Z3's own ruling on a position and its play.

Python only carries values from one transition to the next, and puts the last ones into words.
Z3 decides each transition, which one follows, and whether it uses up the written step.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from rules.errors import BadStep
from rules.hibachi.model import Position
from rules.hibachi.steps import Step, Throw
from rules.hibachi.table import Point
from rules.ruling import Award, Event, Fact, Illegal, Ruling
from solver.budget import Budget
from solver.hibachi.smt.play import wording
from solver.hibachi.smt.play.interpreter import Interpreter
from solver.hibachi.smt.play.state import At
from solver.smt.session import Undetermined

_MOST_UNWRITTEN = 500  # transitions in a row: several times what a whole round can force


def rule(position: Position, play: Sequence[Step], budget: Budget) -> Ruling[Position]:
    """The whole ruling. Each transition is proved unique, or else `NoVerdict` is raised."""
    steps, holes = _on_spaces(position, play, budget)
    ruling = _rule(Interpreter(position, steps, budget), position, steps)
    return replace(ruling, unprinted=ruling.unprinted + holes)


def rule_each(
    games: Sequence[tuple[Position, Sequence[Step]]], budget: Budget
) -> Iterator[Ruling[Position]]:
    """The rulings on many games at one table, which share circuits. No throw may be a point."""
    every_step = tuple(dict.fromkeys(step for _, play in games for step in play))
    interpreters: list[Interpreter] = []
    for position, play in games:
        room = (*every_step, *play)
        interpreter = next((each for each in interpreters if each.start_from(position, room)), None)
        if interpreter is None:
            interpreters.append(interpreter := Interpreter(position, room, budget))
        yield _rule(interpreter, position, play)


def _rule(interpreter: Interpreter, position: Position, steps: Sequence[Step]) -> Ruling[Position]:
    if winners := interpreter.winners():
        return _game_over(Ruling(position), winners, steps, 0)
    awards: list[Award] = []
    events: list[Event] = []
    facts: list[Fact] = []
    used = unwritten = 0
    while True:
        at, step = interpreter.at, steps[used] if used < len(steps) else None
        result = interpreter.attempt(step)
        interpreter.values |= result.changes
        facts += (Fact(used, *each) for each in result.before)
        if not result.advances:
            break
        used, unwritten = (used + 1, 0) if result.consumes else (used, unwritten + 1)
        if unwritten > _MOST_UNWRITTEN:
            raise Undetermined("Z3's forced steps never come to an end")
        facts += (Fact(used, *each) for each in result.then)
        for award, event in wording.chili_awards(result.then, used):
            awards.append(award)
            events.append(event)
        if result.award[0]:
            awards.append(wording.award(interpreter, at, step, *result.award[1:]))
            events.append(wording.event(at, awards[-1], used))
        if at is At.COOK and (winners := interpreter.winners()):
            break
    final = interpreter.variables.read(interpreter.values)
    ruling = Ruling(final, awards=tuple(awards), events=tuple(events), unprinted=tuple(facts))
    if winners:
        ruling = replace(ruling, position=replace(final, progress=None))
        return _game_over(ruling, winners, steps, used)
    if step and result.hidden:
        raise BadStep("play cannot go on until the value of a `?` chip is given", used + 1)
    waiting = wording.choice(interpreter, result)
    if step is None:
        return replace(ruling, waiting=waiting)
    illegal = wording.illegal(used + 1, step, waiting, interpreter.violations(step))
    return replace(ruling, illegal=illegal, waiting=waiting)


def _game_over(
    ruling: Ruling[Position], winners: tuple[str, ...], steps: Sequence[Step], used: int
) -> Ruling[Position]:
    text = f"{' and '.join(winners)} wins with a third recipe."
    won = Event("third-recipe", text, {"player": winners[0]}, used)
    illegal = Illegal(used + 1, "third-recipe", "the game is over") if used < len(steps) else None
    return replace(
        ruling, illegal=illegal, over=True, winners=winners, events=(*ruling.events, won)
    )


def _on_spaces(
    position: Position, play: Sequence[Step], budget: Budget
) -> tuple[Sequence[Step], tuple[Fact, ...]]:
    """The steps with each point replaced by its space, and a `hole` fact for each point."""
    points = {
        number: step.landing
        for number, step in enumerate(play, 1)
        if isinstance(step, Throw) and isinstance(step.landing, Point)
    }
    if not points:
        return play, ()
    from solver.hibachi.smt.hole import landings

    spaces = landings(position.table, dict.fromkeys(points.values()), budget)
    steps: list[Any] = list(play)
    for number, point in points.items():
        steps[number - 1] = replace(steps[number - 1], landing=spaces[point])
    holes = (Fact(n, "hole", {"point": str(at), "space": spaces[at]}) for n, at in points.items())
    return steps, tuple(holes)
