"""The four action spaces, and the chilies that are earned after them."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

from rules.hibachi.components import (
    BONUS_INGREDIENT,
    BONUS_THROW,
    HEAD_CHEF,
    RECIPE_CARDS,
    RESERVE,
    Recipe,
    recipe_of,
)
from rules.hibachi.model import Position
from solver.hibachi.policy import Kind
from solver.hibachi.smt import cards, chilies, chips, setup
from solver.hibachi.smt.cards import Cards, Draw
from solver.hibachi.smt.chips import MISSED, Pile
from solver.hibachi.smt.round.decisions import Decision, FiniteOptions, Round, one_of
from solver.hibachi.smt.round.throws import bonus_throw, reveal, shown_pile
from solver.hibachi.smt.round.view import VALUES, View
from solver.hibachi.smt.seats import Who, only_if
from solver.smt.terms import FALSE, TRUE, Bool, any_of, choose, num, select, truth


class Secrets(NamedTuple):
    """What the card and the recipe that are won in this round can turn out to be."""

    card: tuple[Bool, ...]  # by ingredient: whether a rival's kept card can be it
    recipe: dict[Recipe, Bool]  # which recipe was reserved. A rival's is settled when it is cooked.
    needs: Cards  # that recipe's ingredients


def actions_phase(round_: Round, view: View) -> tuple[View, Secrets]:
    view, winner, pile = _action(round_, view, BONUS_THROW)
    cleared = {value: chips.has_chip(pile, winner, value) for value in VALUES}
    return from_bonus_throw(round_, view, winner, cleared)


def from_bonus_throw(
    round_: Round, view: View, winner: Who, cleared: Mapping[int, Bool]
) -> tuple[View, Secrets]:
    """The rest of the phase, once the bonus throw has been won with the `cleared` values."""
    returned = truth(round_.position.options.bonus_chip == "returned")
    returnable = {value: returned & cleared[value] for value in VALUES}
    view = bonus_throw(round_, replace(view, returnable=returnable), winner)

    view, card = _bonus_ingredient(round_, *_action(round_, view, BONUS_INGREDIENT))

    view, winner, _ = _action(round_, view, RESERVE)
    view, recipe, needs = _reserve(round_, view, winner)

    view, winner, pile = _action(round_, view, HEAD_CHEF)
    stays = ~chips.occupied(pile)
    chef = tuple(new | (stays & old) for new, old in zip(winner, view.chef, strict=True))
    return _earn_chilies(round_.position, replace(view, chef=chef)), Secrets(card, recipe, needs)


def _earn_chilies(position: Position, view: View) -> View:
    if not setup.has_chilies(position):
        return view
    misses = chilies.chips_by_seat(view.pile(MISSED), len(view.chilies))
    one_each = truth(position.options.chili_per == "player")
    shares = chilies.shares(view.chef, misses, view.chilies, position.components.chilies, one_each)
    return replace(view, chilies=cards.plus(view.chilies, tuple(each.taken for each in shares)))


def _action(round_: Round, view: View, space: str) -> tuple[View, Who, Pile]:
    """The view once a space is revealed and cleared, with its winner and the chips it had."""
    place = round_.spaces.index(space)
    pile = shown_pile(round_, view, place)
    view = reveal(round_, view, place, pile, num(0))
    winner, _ = chips.highest_total(view.chef, pile)
    return replace(view, slots=chips.clear(view.slots, [bid.here for bid in pile])), winner, pile


def _bonus_ingredient(
    round_: Round, view: View, winner: Who, pile: Pile
) -> tuple[View, tuple[Bool, ...]]:
    deck = cards.counted(setup.deck(round_.position), round_.ingredients)
    discards = cards.counted(round_.position.discards, round_.ingredients)
    length = chips.highest_chip(pile, winner)
    drawn = cards.draw(length, deck, discards, top=deck, shuffled=TRUE)
    can_bring = cards.can_bring(drawn)
    gets_card = only_if(any_of(can_bring), winner)
    hands = list(view.hands)
    if (hero_draws := gets_card[round_.hero]) is not FALSE:
        kept = _hero_keeps(round_, view, drawn, hero_draws)
        hands[round_.hero] = cards.plus(hands[round_.hero], kept)
    secret = tuple(choose(gets, length, 0) for gets in round_.rivals_among(gets_card))
    return replace(view, hands=tuple(hands), secret_card=secret), can_bring


def _hero_keeps(round_: Round, view: View, drawn: Draw, arises: Bool) -> Cards:
    names = round_.ingredients
    taken = cards.counted((), names)
    for index in range(drawn.extra.high):
        draws, card = arises & (drawn.extra > index), one_of(names)
        left = {name: taken[kind] < drawn.pool[kind] for kind, name in enumerate(names)}
        hero = round_.alone(round_.hero, draws)
        round_.add(Decision(Kind.DRAW, hero, BONUS_INGREDIENT, view, FiniteOptions(card, left)))
        taken = cards.plus(taken, cards.one_card(draws & made for made in card.values()))
    seen = {name: (taken[kind] > 0) | (drawn.sure[kind] > 0) for kind, name in enumerate(names)}
    kept, hero = one_of(names), round_.alone(round_.hero, arises)
    round_.add(Decision(Kind.KEEP, hero, BONUS_INGREDIENT, view, FiniteOptions(kept, seen)))
    return cards.one_card(arises & made for made in kept.values())


def _reserve(round_: Round, view: View, winner: Who) -> tuple[View, dict[Recipe, Bool], Cards]:
    to_come = _recipes_to_come(round_.position)
    if not to_come or any_of(winner) is FALSE:
        return view, {}, view.fresh
    recipe = one_of(to_come)
    needs = tuple(
        select(
            (any_of(made for each, made in recipe.items() if each.count(name) == copies), copies)
            for copies in range(1, RECIPE_CARDS + 1)
        )
        for name in round_.ingredients
    )
    hero = round_.alone(round_.hero, winner[round_.hero])
    options = FiniteOptions(recipe, dict.fromkeys(recipe, TRUE))
    round_.add(Decision(Kind.RECIPE, hero, RESERVE, view, options))
    fresh = cards.either(winner[round_.hero], needs)
    return replace(view, has_fresh=winner, fresh=fresh), recipe, needs


def _recipes_to_come(position: Position) -> list[Recipe]:
    if position.recipe_deck is not None:
        return sorted(set(position.recipe_deck))
    seen = {*position.menu, *position.served}.union(*position.reserved.values())
    every = map(recipe_of, combinations(position.components.ingredients, RECIPE_CARDS))
    return [recipe for recipe in every if recipe not in seen]
