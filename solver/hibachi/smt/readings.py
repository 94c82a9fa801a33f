"""Small games on which the two readings of an option part ways, found by Z3."""

from dataclasses import replace

from rules.hibachi.components import MISS, Chip, Edition, default_components
from rules.hibachi.model import Position
from rules.hibachi.steps import Step
from rules.reading.words import one_of
from solver.budget import Budget
from solver.hibachi.smt.chips import UNTHROWN
from solver.hibachi.smt.play import free
from solver.hibachi.smt.play.state import At, State, Variables, numbers
from solver.hibachi.smt.play.step_terms import StepTerms, new_step, read_step
from solver.hibachi.smt.play.transition import Transition
from solver.hibachi.smt.play.transitions import TRANSITIONS
from solver.hibachi.smt.setup import menu_size, unseen_cards
from solver.smt.session import Session, Undetermined
from solver.smt.terms import Bool, Num, any_of, num

_PLAYERS = ("red", "blue")

# For each option, the way from the start of a phase to the transition that reads it.
_ROUTES = {
    "bonus_chip": (At.ACTION, At.BONUS_THROW),
    "sale_price": (At.OPEN, At.PRICE, At.SALE, At.SALE),
    "rotation": (At.ACTION, At.HEAD_CHEF, At.ACTION, At.OPEN, At.COOK, At.COOK, At.SHOW),
    "chili_per": (At.ACTION,),
}


def example(option: str, budget: Budget) -> tuple[Position, tuple[Step, ...]]:
    """The game with the fewest chips, then the fewest cards in hand, and then the least values."""
    option = one_of("option", option, _ROUTES)
    route = _ROUTES[option]
    variables = _variables(Edition.RETAIL if option == "chili_per" else Edition.PROTOTYPE)
    state, steps = variables.state, [new_step(variables, knocks=0) for _ in route]
    session = Session(budget)
    session.add(free.valid(state, route[0]), *map(free.can_be_written, steps))
    chosen = [*numbers(state.slots), *numbers(state.hands)]
    for variable, value in variables.values.items():
        if isinstance(variable, Num) and variable not in (*chosen, state.at):
            session.add(variable.eq(value))
    session.add(*((slot.value > 0) | slot.place.eq(UNTHROWN) for slot in state.slots))

    other = state._replace(options=state.options._replace(**{option: num(1)}))
    first, second = (_follow(session, variables, start, route, steps) for start in (state, other))
    session.add(_differ(first[-1], second[-1]))
    written = [move.choice for move in first]
    values = session.least([*free.size_measures(state), *chosen, *numbers(tuple(steps)), *written])
    if values is None:
        raise Undetermined(f"Z3 finds no small game that depends on `{option}`")
    position = variables.read(variables.values | dict(values) | {state.at: route[0]})
    play = (
        read_step(variables, s, values)
        for s, due in zip(steps, written, strict=True)
        if values[due]
    )
    return replace(position, progress=None, deck=unseen_cards(position)), tuple(play)


def _variables(edition: Edition) -> Variables:
    """A table for two, with a full menu and room for two chips each."""
    box = default_components(edition)
    thrown = tuple(Chip(name, None) for name in _PLAYERS)
    position = Position(_PLAYERS, chips={MISS: thrown}, shuffled=True, components=box)
    position = replace(position, menu=box.recipes[: menu_size(position)])
    return Variables(position, (), most_money=box.money, most_cards=1)


def _follow(
    session: Session,
    variables: Variables,
    state: State,
    route: tuple[At, ...],
    steps: list[StepTerms],
) -> list[Transition]:
    """The transitions along a route, asserted to be taken. The last step may be illegal."""
    moves: list[Transition] = []
    for at, step in zip(route, steps, strict=True):
        session.add(state.at.eq(at), *(move.advances for move in moves[-1:]))
        moves.append(TRANSITIONS[at](variables, state, step))
        state = moves[-1].after
    return moves


def _differ(one: Transition, other: Transition) -> Bool:
    """Whether only one reading allows the step, or they leave other money, chilies or chefs."""
    results = (
        [*move.after.money, *move.after.chilies, move.after.head_chef] for move in (one, other)
    )
    unequal = any_of(~a.eq(b) for a, b in zip(*results, strict=True))
    return ~one.advances.eq(other.advances) | (one.advances & unequal)
