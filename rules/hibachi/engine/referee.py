"""Ruling on a position and its play."""

from collections.abc import Sequence
from typing import Any

from rules.english import listed
from rules.errors import BadStep
from rules.hibachi.components import ACTIONS
from rules.hibachi.engine.bowls import Offer, Selling
from rules.hibachi.engine.cooking import winner
from rules.hibachi.engine.decision import Decision, Refusal
from rules.hibachi.engine.flow import next_decision, unknown_space
from rules.hibachi.engine.illegal_steps import Taken, why_illegal
from rules.hibachi.engine.log import Log
from rules.hibachi.model import Position
from rules.hibachi.steps import TABLE, Step
from rules.ruling import Choice, Illegal, Ruling


def adjudicate(position: Position, play: Sequence[Step] = ()) -> Ruling[Position]:
    """The ruling on the steps and all that they force. Raises `BadStep` past a `?` chip."""
    log, start = Log(), position
    history: list[Taken] = []
    while True:
        position, decision = next_decision(position, log)
        step = play[log.steps] if log.steps < len(play) else None
        if decision is None:
            break
        if decision.rule in (Offer.rule, Selling.rule) and start.has_retail_money(decision.player):
            log.rest_on("retail-setup", "money")
        written = step is not None and decision.accepts(step)
        taken = step if written else decision.forced()
        if taken is None:
            break
        log.steps += written
        position = decision.take(taken, log)
        history.append(Taken(decision, taken, written, position))

    illegal = None
    if step is not None:
        refusal = _refusal(step, start, position, decision, history, log.steps + 1)
        illegal = Illegal(log.steps + 1, refusal.rule, refusal.reason)
        for basis in refusal.rests_on:
            log.rest_on(*basis)
    champion = winner(position)
    return Ruling(
        position=position,
        illegal=illegal,
        awards=tuple(log.awards),
        over=champion is not None,
        winners=(champion,) if champion else (),
        waiting=None if champion else decision.choice() if decision else _reveal(position),
        events=tuple(log.events),
        rests_on=log.rests_on(start.sources),
    )


def _refusal(
    step: Step,
    start: Position,
    position: Position,
    decision: Decision[Any] | None,
    history: Sequence[Taken],
    number: int,
) -> Refusal:
    if decision:
        return why_illegal(step, start, decision, history)
    if champion := winner(position):
        return Refusal("third-recipe", f"the game is over: {champion} has cooked a third recipe")
    raise BadStep(f"step {number} cannot be judged: {_reveal(position).text}", number)


def _reveal(position: Position) -> Choice:
    """What the game waits for when a `?` chip is to be revealed."""
    space = unknown_space(position) or ""
    owners = dict.fromkeys(chip.owner for chip in position.chips[space] if chip.value is None)
    text = f"{space} is revealed next, so the file needs the value of each `?` of {listed(owners)}"
    figures = {"space": space, "owners": list(owners)}
    return Choice(TABLE, "action" if space in ACTIONS else "sale", f"{text} there", (), figures)
