"""The transitions that reveal an action space, and those of every reward but the bonus throw."""

from rules.hibachi.components import CHIP_VALUES
from rules.hibachi.steps import Keep, Reserve
from solver.hibachi.smt import cards, chilies, chips, setup
from solver.hibachi.smt.chips import FIRST_ACTION, HUNDRED, MISSED
from solver.hibachi.smt.play import deck_order, decks, printed
from solver.hibachi.smt.play.state import REWARDS, At, State, Variables
from solver.hibachi.smt.play.step_terms import StepTerms
from solver.hibachi.smt.play.transition import AwardTerms, Transition
from solver.hibachi.smt.seats import first_only, holds_for, seat_of, seated
from solver.smt.figures import Statement, the_one
from solver.smt.terms import TRUE, Bool, any_of, at_most, choose, count, num, select

_PLACES = range(FIRST_ACTION, FIRST_ACTION + len(setup.ACTION_ORDER))


def action(variables: Variables, state: State, step: StepTerms) -> Transition:
    due = first_only(
        (state.space <= place) & chips.occupied(chips.pile_at(state.slots, place))
        for place in _PLACES
    )
    space, any_due = select(zip(due, _PLACES, strict=True)), any_of(due)
    pile = tuple(bid._replace(here=bid.here & any_due) for bid in chips.pile_at(state.slots, space))
    winner, total = chips.highest_total(state.chef, pile)
    theirs = [(bid.here & winner[bid.owner], bid.value) for bid in pile]
    after = state._replace(
        at=select(zip(due, REWARDS, strict=True), At.OPEN),
        space=space,
        player=seat_of(winner),
        won_with=tuple(
            count(won & value.eq(each) for won, value in theirs) for each in CHIP_VALUES
        ),
        slots=chips.clear(state.slots, [bid.here for bid in pile]),
    )
    after, earning = _earn_chilies(variables, after, ~any_due)
    figures = {
        "space": printed.space(variables, space),
        "player": printed.player(variables, winner),
    }
    return Transition(
        after,
        hidden=any_of(map(chips.face_down, pile)),
        award=AwardTerms(any_due, winner, total),
        if_stopped=state._replace(space=space),
        pending=printed.face_down(variables, space, pile),
        then=[
            Statement("action", figures | printed.bids(variables, pile), any_due),
            printed.tie(variables, state, space, pile, any_due),
            *earning,
        ],
    )


def _earn_chilies(variables: Variables, state: State, now: Bool) -> tuple[State, list[Statement]]:
    """The state once the misses have earned their chilies, if it is `now` time for that."""
    position = variables.position
    if not setup.has_chilies(position):
        return state, []
    misses = chilies.chips_by_seat(chips.pile_at(state.slots, MISSED), len(state.chilies))
    one_each = state.options.chili_per > 0
    shares = chilies.shares(
        state.chef, misses, state.chilies, position.components.chilies, one_each
    )
    held = tuple(
        had + choose(now, it.taken, 0) for had, it in zip(state.chilies, shares, strict=True)
    )
    statements = [
        Statement(
            "chili-earn",
            {
                "player": printed.player(variables, seated(seat, len(held))),
                "misses": missed,
                "chilies": has,
                **share._asdict(),
            },
            now & (missed > 0),
        )
        for seat, (missed, has, share) in enumerate(zip(misses, held, shares, strict=True))
    ]
    return state._replace(chilies=held), statements


def keep(variables: Variables, state: State, step: StepTerms) -> Transition:
    won = zip(state.won_with, CHIP_VALUES, strict=True)
    length = select(reversed([(copies > 0, value // HUNDRED) for copies, value in won]))
    drawn = decks.draw(state, length)
    possible = cards.can_bring(drawn)
    named = [step.place.eq(kind) for kind in range(len(possible))]
    choice = ~at_most(1, possible)
    kept = tuple(can & (meant | ~choice) for can, meant in zip(possible, named, strict=True))
    card = cards.one_card(kept)
    after = decks.after_drawing(state, drawn, card)._replace(
        hands=tuple(
            cards.plus(hand, cards.either(is_it, card))
            for is_it, hand in zip(state.actor, state.hands, strict=True)
        ),
        order=deck_order.after_keeping(state.order, state.deck, length, seat_of(kept)),
    )
    consumes = step.is_a(Keep) & step.by(state.actor) & holds_for(possible, named)
    figures = {
        "player": printed.player(variables, state.actor),
        "highest": length * HUNDRED,
        "drawn": decks.drawn_in_all(drawn),
    }
    ingredient = the_one(kept, variables.position.components.ingredients)
    statements = [
        decks.running_out(state, length, drawn),
        Statement("bonus-ingredient", figures | {"ingredient": ingredient}),
    ]
    return Transition(
        _next_action(after), consumes, choice, state.actor, pending=figures, then=statements
    )


def reserve(variables: Variables, state: State, step: StepTerms) -> Transition:
    card = decks.next_recipe(variables, state, step)
    after = decks.moved(state, TRUE, card.taken, state.player)
    consumes = step.is_a(Reserve) & step.by(state.actor) & card.named
    name, recipe = printed.player(variables, state.actor), decks.recipe_named(variables, card.taken)
    statements = Statement("reserve", {"player": name, "recipe": recipe})
    return Transition(_next_action(after), consumes, card.choice, state.actor, then=[statements])


def head_chef(variables: Variables, state: State, step: StepTerms) -> Transition:
    began_by = choose(state.player.eq(state.head_chef), state.began_by, state.head_chef)
    after = _next_action(state._replace(head_chef=state.player, began_by=began_by))
    figures = {
        "player": printed.player(variables, after.chef),
        "after": printed.player(variables, state.chef),
    }
    return Transition(after, then=[Statement("head-chef", figures)])


def _next_action(state: State) -> State:
    return state._replace(at=num(At.ACTION), space=state.space + 1)
