"""The cooking phase, with each player's whole turn as one choice."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from typing import NamedTuple

from rules.hibachi.components import BOWLS, Recipe
from solver.hibachi.policy import Choice, Kind, Meal
from solver.hibachi.smt import cards, recipes
from solver.hibachi.smt.cards import Cards
from solver.hibachi.smt.round.actions import Secrets
from solver.hibachi.smt.round.decisions import Decision, Unrolling
from solver.hibachi.smt.round.visible import Scene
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


class Plate(NamedTuple):
    """Which recipes are cooked in one turn."""

    menu: Mapping[Recipe, Bool]
    reserved: Sequence[tuple[Recipe, Bool]]
    fresh: Bool

    def flags(self) -> list[Bool]:
        return [*self.menu.values(), *(cooks for _, cooks in self.reserved), self.fresh]


@dataclass(frozen=True)
class Meals:
    """What one player can cook in their turn."""

    plate: Plate
    ingredients: Sequence[str]
    hand: Cards
    on_menu: Mapping[Recipe, Bool]
    wild: tuple[Bool, ...]  # by ingredient: whether they have a secret card that can be it
    has_fresh: Bool
    fresh_is_known: bool
    secrets: Secrets

    def made(self, choice: Choice) -> Bool:
        if not isinstance(choice, Meal) or (plate := self._plate(choice)) is None:
            return FALSE
        same = all_of(a.eq(b) for a, b in zip(self.plate.flags(), plate.flags(), strict=True))
        return same & self.secrets.recipe[choice.fresh] if choice.fresh else same

    def allows(self, choice: Choice) -> Bool:
        if not isinstance(choice, Meal) or (plate := self._plate(choice)) is None:
            return FALSE
        legal = self._legal(plate, cards.counted(choice.fresh or (), self.ingredients))
        if choice.fresh and self.fresh_is_known:
            return legal & self.secrets.recipe[choice.fresh]
        return legal

    def any_allowed(self) -> Bool:
        return self.allows(Meal())

    def kept(self, active: Bool) -> Bool:
        legal = self._legal(self.plate, self.secrets.needs)
        return active.pick(legal, ~any_of(self.plate.flags()))

    def terms(self) -> Iterable[Term]:
        return [*self.plate.flags(), *self.secrets.recipe.values()]

    def read(self, values: Values) -> Meal:
        def taken(options: Iterable[tuple[Recipe, Bool]]) -> list[Recipe]:
            return [recipe for recipe, cooks in options if values[cooks]]

        menu = taken(self.plate.menu.items())
        fresh = taken(self.secrets.recipe.items()) if values[self.plate.fresh] else []
        reserved = tuple(taken(self.plate.reserved))
        return Meal(menu[0] if menu else None, reserved, fresh[0] if fresh else None)

    def _plate(self, meal: Meal) -> Plate | None:
        """The meal as constants, or None if it has a recipe that this player never could."""
        wanted, reserved = Counter(meal.reserved), []
        for recipe, _ in self.plate.reserved:
            reserved.append((recipe, truth(wanted[recipe] > 0)))
            wanted[recipe] -= 1
        if +wanted or meal.menu not in (None, *self.on_menu):
            return None
        if meal.fresh and meal.fresh not in self.secrets.recipe:
            return None
        menu = {recipe: truth(recipe == meal.menu) for recipe in self.on_menu}
        return Plate(menu, reserved, truth(meal.fresh))

    def _legal(self, plate: Plate, fresh: Cards) -> Bool:
        is_open, used_menu = plate.fresh.implies(self.has_fresh), FALSE
        for recipe, cooks in plate.menu.items():
            is_open &= cooks.implies(recipes.open_to(self.on_menu[recipe], used_menu, FALSE))
            used_menu |= cooks
        needs = needs_of(plate, fresh, self.ingredients)
        with_secret = cards.plus(self.hand, cards.one_card(self.wild))
        lacking = [
            wild & (held < needed)
            for wild, held, needed in zip(self.wild, self.hand, needs, strict=True)
        ]
        return is_open & recipes.holds(with_secret, needs) & at_most(1, lacking)


def needs_of(plate: Plate, fresh: Cards, ingredients: Sequence[str]) -> Cards:
    dishes = (
        cards.either(cooks, cards.counted(recipe, ingredients))
        for recipe, cooks in (*plate.menu.items(), *plate.reserved)
    )
    return reduce(cards.plus, dishes, cards.either(plate.fresh, fresh))


def cooking_phase(round_: Unrolling, scene: Scene, secrets: Secrets) -> tuple[Bool, Meals]:
    """Whether the hero cooks a third recipe before anyone else, and the hero's own options."""
    position, hero = round_.position, round_.hero
    seats = [
        seat for seat in range(round_.players) if chef_order(scene.chef, hero, seat) is not TRUE
    ]
    plates = {seat: _new_plate(round_, scene, seat) for seat in seats}
    wins = {
        seat: recipes.third_recipe(count(plate.flags()) + position.cooked[position.players[seat]])
        for seat, plate in plates.items()
    }
    meals = {}
    for seat in seats:
        before = {other: chef_order(scene.chef, other, seat) for other in seats}
        now = _after(round_, scene, secrets, plates, before)
        meals[seat] = Meals(
            plates[seat],
            round_.ingredients,
            scene.hands[seat],
            {
                recipe: served < position.menu.count(recipe)
                for recipe, served in zip(position.menu, now.served, strict=True)
            },
            tuple((scene.secret_card[seat] > 0) & can_be for can_be in secrets.card),
            scene.has_fresh[seat],
            seat == hero,
            secrets,
        )
        over = any_of(done & wins[other] for other, done in before.items())
        who = round_.alone(seat, ~chef_order(scene.chef, hero, seat) & ~over)
        turn = count(before.values()) + BOWLS + 1
        round_.add(Decision(Kind.COOK, who, "", now, meals[seat], turn=turn))
    return wins[hero], meals[hero]


def _new_plate(round_: Unrolling, scene: Scene, seat: int) -> Plate:
    position = round_.position
    return Plate(
        {recipe: flag() for recipe in position.menu},
        [(recipe, flag()) for recipe in position.reserved[position.players[seat]]],
        FALSE if scene.has_fresh[seat] is FALSE else flag(),
    )


def _after(
    round_: Unrolling,
    scene: Scene,
    secrets: Secrets,
    plates: Mapping[int, Plate],
    done: Mapping[int, Bool],
) -> Scene:
    """The scene once the players for whom `done` holds have cooked."""
    hands, secret = list(scene.hands), list(scene.secret_card)
    for seat, over in done.items():
        needs = cards.either(over, needs_of(plates[seat], secrets.needs, round_.ingredients))
        secret[seat] = choose(recipes.holds(hands[seat], needs), secret[seat], 0)
        hands[seat] = cards.less(hands[seat], needs)
    served = tuple(
        count(over & plates[seat].menu[recipe] for seat, over in done.items())
        for recipe in round_.position.menu
    )
    return replace(scene, hands=tuple(hands), secret_card=tuple(secret), served=served)
