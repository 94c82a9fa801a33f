"""The transitions for a throw and for the bonus throw."""

from rules.hibachi.components import CHIP_VALUES
from rules.hibachi.steps import DeclineThrow, Throw
from solver.hibachi.smt import chips, setup
from solver.hibachi.smt.chips import FIRST_ACTION, OUT_OF_PLAY, UNTHROWN, Slot, Slots
from solver.hibachi.smt.play import printed
from solver.hibachi.smt.play.state import At, State, Variables
from solver.hibachi.smt.play.step_terms import StepTerms
from solver.hibachi.smt.play.transition import Transition
from solver.hibachi.smt.seats import Who, first_only, holds_for, of
from solver.smt.figures import Decoded, Statement
from solver.smt.terms import FALSE, Bool, Num, any_of, choose, num


def throw(variables: Variables, state: State, step: StepTerms) -> Transition:
    thrown = _thrown(state)
    throws = setup.throws(len(thrown))
    who = chips.next_thrower(state.chef, thrown, throws)
    slots, legal = _throw(state, step, who, [FALSE] * len(state.slots))
    more = any_of(who)
    after = state._replace(
        at=choose(more, At.THROW, At.ACTION), space=num(FIRST_ACTION), slots=slots
    )
    statements = _thrown_and_knocked(variables, "throw", step, who, legal)
    return Transition(after, legal, more, who, pending={"throws": throws}, then=statements)


def bonus_throw(variables: Variables, state: State, step: StepTerms) -> Transition:
    who = state.actor
    returnable = [_returnable(state, slot) & who[slot.owner] for slot in state.slots]
    slots, legal = _throw(state, step, who, returnable)
    can_throw = chips.has_spare_chip(of(who, _thrown(state))) | any_of(returnable)
    no_throw = Statement(
        "bonus-throw", {"player": printed.player(variables, who), "able": can_throw}, ~legal
    )
    return Transition(
        state._replace(at=num(At.ACTION), space=state.space + 1, slots=slots),
        consumes=legal | (step.is_a(DeclineThrow) & step.by(who)),
        choice=can_throw,
        who=who,
        then=[no_throw, *_thrown_and_knocked(variables, "bonus-throw", step, who, legal)],
    )


def _thrown_and_knocked(
    variables: Variables, rule: str, step: StepTerms, who: Who, legal: Bool
) -> list[Statement]:
    def chip(owner: Who, value: Num, place: Num) -> dict[str, Decoded]:
        name, space = printed.player(variables, owner), printed.space(variables, place)
        return {"player": name, "value": printed.chip_value(value), "space": space}

    statements = [Statement(rule, chip(who, step.amount, step.place), legal)]
    for happens, owner, value, source, target in step.hits(len(who)):
        figures = chip(owner, value, target) | {"source": printed.space(variables, source)}
        statements.append(Statement("knock", figures, legal & happens))
    return statements


def _thrown(state: State) -> list[Num]:
    return [chips.thrown_by(state.slots, seat) for seat in range(len(state.money))]


def _returnable(state: State, slot: Slot) -> Bool:
    won = zip(CHIP_VALUES, state.won_with, strict=True)
    just_cleared = any_of(slot.value.eq(value) & (copies > 0) for value, copies in won)
    return (state.options.bonus_chip > 0) & slot.place.eq(OUT_OF_PLAY) & just_cleared


def _throw(state: State, step: StepTerms, who: Who, returnable: list[Bool]) -> tuple[Slots, Bool]:
    """The chips after the step's throw, and whether it is legal. If not, they are unchanged."""
    slots, value = state.slots, step.amount
    unthrown = chips.has_spare_chip(of(who, _thrown(state))) & (
        value.eq(0) | holds_for(who, [chips.unseen(slots, seat, value) for seat in range(len(who))])
    )
    chip = first_only(
        (again & slot.value.eq(value)) | (unthrown & who[slot.owner] & slot.place.eq(UNTHROWN))
        for slot, again in zip(slots, returnable, strict=True)
    )
    knocked, knocks_made = chips.knock(slots, step.hits(len(who)))
    legal = step.is_a(Throw) & step.by(who) & any_of(chip) & knocks_made
    after = tuple(
        Slot(
            slot.owner,
            choose(legal & taken, value, slot.value),
            choose(legal, choose(taken, step.place, moved.place), slot.place),
        )
        for slot, moved, taken in zip(slots, knocked, chip, strict=True)
    )
    return after, legal
