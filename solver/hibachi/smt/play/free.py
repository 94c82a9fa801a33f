"""Constraints that make free variables a position and a step that a file can hold."""

from collections.abc import Iterator
from itertools import combinations, pairwise

from rules.hibachi.components import BOWLS, CHIP_VALUES
from rules.hibachi.steps import Throw
from solver.hibachi.smt import chips
from solver.hibachi.smt.chips import FIRST_ACTION, MISSED, OUT_OF_PLAY, UNTHROWN
from solver.hibachi.smt.play import deck_order
from solver.hibachi.smt.play.cooking import winners
from solver.hibachi.smt.play.state import REWARDS, At, State, numbers
from solver.hibachi.smt.play.step_terms import StepTerms
from solver.hibachi.smt.recipes import ON_MENU
from solver.smt.terms import Bool, Num, all_of, any_of, count, total


def valid(state: State, at: At) -> Bool:
    """Whether the state is a well-formed, unfinished game in which `at` comes next."""
    players, places = len(state.money), [card.place for card in state.recipe_cards]
    facts = [state.at.eq(at), ~any_of(winners(state))]
    facts += [(place < players) | (place >= ON_MENU) for place in places]
    return all_of([*facts, *_real_chips(state), *_progress(state, at)])


def order_matches_deck(state: State) -> Bool:
    """Whether the deck is shuffled, or its order lists just its cards with no gaps."""
    cards = deck_order.digits(state.order, state.order.width)
    facts = [card <= len(state.deck) for card in cards]
    facts += [(card > 0) | below.eq(0) for card, below in pairwise(cards)]
    facts += [
        count(card.eq(kind) for card in cards).eq(copies)
        for kind, copies in enumerate(state.deck, 1)
    ]
    return (state.shuffled > 0) | all_of(facts)


def can_be_written(step: StepTerms) -> Bool:
    values = (0, *CHIP_VALUES)
    throw = step.is_a(Throw).implies(step.amount.among(values))
    knocks = (knock.value.among(values) for knock in step.knocks)
    return all_of([throw, step.knock_count <= len(step.knocks), *knocks])


def size_measures(state: State) -> list[Num]:
    """What to minimise in an example: chips, face-down chips, recipes, cards in hand, chilies."""
    thrown = [(~slot.place.eq(UNTHROWN), slot.value) for slot in state.slots]
    return [
        count(lies for lies, _ in thrown),
        count(lies & value.eq(0) for lies, value in thrown),
        count(card.place <= ON_MENU for card in state.recipe_cards),
        total(numbers(state.hands)),
        total(state.chilies),
    ]


def _real_chips(state: State) -> Iterator[Bool]:
    for slot in state.slots:
        yield slot.value.eq(0) | (slot.value.among(CHIP_VALUES) & ~slot.place.eq(UNTHROWN))
    for one, other in combinations(state.slots, 2):
        if one.owner == other.owner:
            yield one.value.eq(0) | ~one.value.eq(other.value)


def _progress(state: State, at: At) -> Iterator[Bool]:
    pile = chips.pile_at(state.slots, state.space)
    if at is At.ACTION:
        yield state.space.among(range(FIRST_ACTION, MISSED + 1))  # the last: all four are done
    elif at in REWARDS:
        yield state.space.eq(FIRST_ACTION + REWARDS.index(at))
        yield any_of(copies > 0 for copies in state.won_with)
        cleared = chips.pile_at(state.slots, OUT_OF_PLAY)
        for value, copies in zip(CHIP_VALUES, state.won_with, strict=True):
            yield copies <= count([chips.has_chip(cleared, state.actor, value)])
    elif at in (At.PRICE, At.SALE, At.OFFER):
        yield state.space < BOWLS
        yield chips.occupied(pile) if at is At.PRICE else ~any_of(map(chips.face_down, pile))
        yield state.price.among(range(0, state.price.high + 1, CHIP_VALUES[0]))
