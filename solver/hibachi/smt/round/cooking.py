"""The cooking phase, with each player's whole turn as one choice."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from typing import NamedTuple

from rules.hibachi.components import BOWLS, Recipe
from rules.hibachi.model import Stage
from solver.hibachi.policy import Choice, Kind, Meal
from solver.hibachi.smt import cards, recipes
from solver.hibachi.smt.cards import Cards
from solver.hibachi.smt.chilies import Chilies, can_pay
from solver.hibachi.smt.round.actions import Secrets
from solver.hibachi.smt.round.decisions import Decision, Round
from solver.hibachi.smt.round.view import View
from solver.hibachi.smt.seats import chef_order
from solver.smt.session import Values
from solver.smt.terms import (
    FALSE,
    TRUE,
    Bool,
    Term,
    all_of,
    any_of,
    at_most,
    choose,
    count,
    flag,
    truth,
)


class Selection(NamedTuple):
    """A flag for each recipe that a player might cook in their turn."""

    menu: Mapping[Recipe, Bool]
    reserved: Sequence[tuple[Recipe, Bool]]
    fresh: Bool

    def flags(self) -> list[Bool]:
        return [*self.menu.values(), *(cooks for _, cooks in self.reserved), self.fresh]


@dataclass(frozen=True)
class MealOptions:
    """The `Options` of one player's cooking turn."""

    selection: Selection
    ingredients: Sequence[str]
    hand: Cards
    chilies: Chilies
    on_menu: Mapping[Recipe, Bool]
    secret_can_be: tuple[Bool, ...]  # by ingredient: whether they have a secret card that can be it
    has_fresh: Bool
    fresh_is_known: bool
    secrets: Secrets

    def made(self, choice: Choice) -> Bool:
        if not isinstance(choice, Meal) or (selection := self._selection(choice)) is None:
            return FALSE
        pairs = zip(self.selection.flags(), selection.flags(), strict=True)
        same = all_of(a.eq(b) for a, b in pairs)
        return same & self.secrets.recipe[choice.fresh] if choice.fresh else same

    def allows(self, choice: Choice) -> Bool:
        if not isinstance(choice, Meal) or (selection := self._selection(choice)) is None:
            return FALSE
        legal = self._legal(selection, cards.counted(choice.fresh or (), self.ingredients))
        if choice.fresh and self.fresh_is_known:
            return legal & self.secrets.recipe[choice.fresh]
        return legal

    def any_allowed(self) -> Bool:
        return self.allows(Meal())

    def constraint(self, active: Bool) -> Bool:
        legal = self._legal(self.selection, self.secrets.needs)
        return active.pick(legal, ~any_of(self.selection.flags()))

    def terms(self) -> Iterable[Term]:
        return [*self.selection.flags(), *self.secrets.recipe.values()]

    def read(self, values: Values) -> Meal:
        def taken(options: Iterable[tuple[Recipe, Bool]]) -> list[Recipe]:
            return [recipe for recipe, cooks in options if values[cooks]]

        menu = taken(self.selection.menu.items())
        fresh = taken(self.secrets.recipe.items()) if values[self.selection.fresh] else []
        reserved = tuple(taken(self.selection.reserved))
        return Meal(menu[0] if menu else None, reserved, fresh[0] if fresh else None)

    def _selection(self, meal: Meal) -> Selection | None:
        """The meal as constant flags, or None if this player could never cook it."""
        wanted, reserved = Counter(meal.reserved), []
        for recipe, _ in self.selection.reserved:
            reserved.append((recipe, truth(wanted[recipe] > 0)))
            wanted[recipe] -= 1
        if +wanted or meal.menu not in (None, *self.on_menu):
            return None
        if meal.fresh and meal.fresh not in self.secrets.recipe:
            return None
        menu = {recipe: truth(recipe == meal.menu) for recipe in self.on_menu}
        return Selection(menu, reserved, truth(meal.fresh))

    def _legal(self, selection: Selection, fresh: Cards) -> Bool:
        is_open, used_menu = selection.fresh.implies(self.has_fresh), FALSE
        for recipe, cooks in selection.menu.items():
            is_open &= cooks.implies(recipes.open_to(self.on_menu[recipe], used_menu, FALSE))
            used_menu |= cooks
        needs = needs_of(selection, fresh, self.ingredients)
        kinds = zip(self.secret_can_be, self.hand, needs, strict=True)
        lacking = [can_be & (held < needed) for can_be, held, needed in kinds]
        if not self.chilies.too_few:
            return is_open & can_pay(self.hand, needs, self.chilies, spare_card=any_of(lacking))
        with_secret = cards.plus(self.hand, cards.one_card(self.secret_can_be))
        return is_open & cards.holds(with_secret, needs) & at_most(1, lacking)


def needs_of(selection: Selection, fresh: Cards, ingredients: Sequence[str]) -> Cards:
    each = (
        cards.either(cooks, cards.counted(recipe, ingredients))
        for recipe, cooks in (*selection.menu.items(), *selection.reserved)
    )
    return reduce(cards.plus, each, cards.either(selection.fresh, fresh))


def done_cooking(round_: Round) -> list[int]:
    """The seats whose cooking turn is already over in the position."""
    position = round_.position
    if position.progress is None or position.progress.stage is not Stage.COOK:
        return []
    now = round_.turn_of(position.progress.player)
    return [seat for seat, name in enumerate(position.players) if round_.turn_of(name) < now]


def cooking_phase(round_: Round, view: View, secrets: Secrets) -> tuple[Bool, MealOptions]:
    """Whether the hero cooks a third recipe before anyone else, and the hero's own options."""
    position, hero = round_.position, round_.hero
    to_come = (seat for seat in range(round_.players) if seat not in done_cooking(round_))
    seats = [seat for seat in to_come if chef_order(view.chef, hero, seat) is not TRUE]
    progress = position.progress
    used_menu = position.players.index(progress.player) if progress and progress.used_menu else None
    selections = {seat: _free_selection(round_, view, seat) for seat in seats}
    cooked = [position.cooked[name] for name in position.players]
    wins = {s: recipes.third_recipe(count(selections[s].flags()) + cooked[s]) for s in seats}
    meals = {}
    for seat in seats:
        before = {other: chef_order(view.chef, other, seat) for other in seats}
        now = _after(round_, view, secrets, selections, before)
        meals[seat] = MealOptions(
            selections[seat],
            round_.ingredients,
            view.hands[seat],
            _chilies(round_, view, seat),
            {
                recipe: served < position.menu.count(recipe) * (seat != used_menu)
                for recipe, served in zip(position.menu, now.served, strict=True)
            },
            tuple((view.secret_card[seat] > 0) & can_be for can_be in secrets.card),
            view.has_fresh[seat],
            seat == hero,
            secrets,
        )
        over = any_of(done & wins[other] for other, done in before.items())
        who = round_.alone(seat, ~chef_order(view.chef, hero, seat) & ~over)
        turn = count(before.values()) + BOWLS + 1
        round_.add(Decision(Kind.COOK, who, "", now, meals[seat], turn=turn))
    return wins[hero], meals[hero]


def _chilies(round_: Round, view: View, seat: int) -> Chilies:
    return Chilies(view.chilies[seat], round_.position.components.chilies_per_card)


def _free_selection(round_: Round, view: View, seat: int) -> Selection:
    position = round_.position
    return Selection(
        {recipe: flag() for recipe in position.menu},
        [(recipe, flag()) for recipe in position.reserved[position.players[seat]]],
        FALSE if view.has_fresh[seat] is FALSE else flag(),
    )


def _after(
    round_: Round,
    view: View,
    secrets: Secrets,
    selections: Mapping[int, Selection],
    done: Mapping[int, Bool],
) -> View:
    """The view once the players for whom `done` holds have cooked."""
    hands, secret = list(view.hands), list(view.secret_card)
    for seat, over in done.items():
        needs = cards.either(over, needs_of(selections[seat], secrets.needs, round_.ingredients))
        without_secret = can_pay(hands[seat], needs, _chilies(round_, view, seat))
        secret[seat] = choose(without_secret, secret[seat], 0)
        hands[seat] = cards.less(hands[seat], needs)
    served = tuple(
        count(over & selections[seat].menu[recipe] for seat, over in done.items())
        for recipe in round_.position.menu
    )
    return replace(view, hands=tuple(hands), secret_card=tuple(secret), served=served)
