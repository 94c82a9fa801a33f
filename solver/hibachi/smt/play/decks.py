"""Taking cards from the two decks."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from solver.hibachi.smt import cards
from solver.hibachi.smt.cards import Cards, Draw
from solver.hibachi.smt.play import deck_order
from solver.hibachi.smt.play.state import State, Variables
from solver.hibachi.smt.play.step_terms import StepTerms
from solver.hibachi.smt.recipes import UNSEEN
from solver.hibachi.smt.seats import first_only, holds_for
from solver.smt.figures import Decoded, Statement, the_one
from solver.smt.terms import FALSE, TRUE, Bool, Num, all_of, any_of, choose, total, truth


class NextRecipe(NamedTuple):
    taken: tuple[Bool, ...]  # which card comes
    named: Bool  # the written step names a recipe that can come
    choice: Bool  # only a step can say which
    any_left: Bool


def draw(state: State, length: Num) -> Draw:
    top = deck_order.top(state.order, length, len(state.deck))
    return cards.draw(length, state.deck, state.discards, top, state.shuffled > 0)


def drawn_in_all(drawn: Draw) -> Num:
    return total([*drawn.sure, drawn.extra])


def running_out(state: State, length: Num, drawn: Draw) -> Statement:
    """The statement `empty-deck`, which holds if the draw is longer than the deck."""
    deck, discards = total(state.deck), total(state.discards)
    figures = {"wanted": length, "drawn": drawn_in_all(drawn), "deck": deck, "discards": discards}
    return Statement("empty-deck", figures, deck < length)


def recipe_named(variables: Variables, cards: Iterable[Bool]) -> Decoded:
    return the_one(cards, map("+".join, variables.recipes))


def after_drawing(state: State, drawn: Draw, taken: Cards) -> State:
    """The state once `taken` has left the deck and the discards. `order` is not updated."""
    refill = cards.either(drawn.reshuffles, state.discards)
    return state._replace(
        deck=cards.less(cards.plus(state.deck, refill), taken),
        discards=cards.either(~drawn.reshuffles, state.discards),
        shuffled=choose(drawn.reshuffles, 1, state.shuffled),
    )


def next_recipe(variables: Variables, state: State, step: StepTerms) -> NextRecipe:
    unseen, named = [card.place.eq(UNSEEN) for card in state.recipe_cards], step.names(variables)
    if variables.position.recipe_deck is not None:
        top = first_only(unseen)
        return NextRecipe(top, holds_for(top, named), FALSE, any_of(unseen))
    is_new = all_of(meant.implies(hidden) for meant, hidden in zip(named, unseen, strict=True))
    taken = first_only(
        meant & is_new & truth(len(set(recipe)) == len(recipe))
        for meant, recipe in zip(named, variables.recipes, strict=True)
    )
    return NextRecipe(taken, any_of(taken), TRUE, TRUE)


def moved(state: State, when: Bool, taken: Sequence[Bool], place: Num | int) -> State:
    """The state with the `taken` recipe card at `place`, if `when` holds."""
    after = (
        card._replace(place=choose(when & moves, place, card.place))
        for card, moves in zip(state.recipe_cards, taken, strict=True)
    )
    return state._replace(recipe_cards=tuple(after))
