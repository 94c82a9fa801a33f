"""The events of a line as the steps of a record."""

from collections.abc import Iterator

from rules.hibachi import steps
from rules.hibachi.steps import Step
from solver.hibachi.explain.line import Event
from solver.hibachi.search.context import size_of
from solver.hibachi.search.moves import Round
from solver.hibachi.search.state import At


def steps_of(game: Round, event: Event) -> Iterator[Step]:
    """The steps that a record would have for an event. A rival's throw has no value."""
    state, choice, name, space = event.state, event.choice, event.player, event.space
    match state.at:
        case At.CHIP | At.THROW if choice is None:
            yield steps.DeclineThrow(name)
        case At.OUTCOME | At.THROW:
            yield steps.Throw(name, state.chip or None, choice.landing, choice.knocks)
        case At.KEEP:
            yield steps.Keep(name, choice)
        case At.RECIPE:
            yield steps.Reserve(name, choice)
        case At.OPEN:
            yield steps.Open(name, choice)
        case At.SELL if choice or state.held[state.space][state.seat]:
            yield steps.Sell(name, space, choice)
        case At.BUY:
            yield (steps.Buy if choice else steps.Decline)(name, space, state.price)
        case At.COOK:
            yield from (steps.Cook(name, choice.menu),) if choice.menu else ()
            for recipe in filter(None, (*choice.reserved, choice.fresh)):
                yield steps.Cook(name, recipe, reserved=True)
            if size_of(choice) < game.to_cook[state.seat]:
                yield steps.Stop(name)
