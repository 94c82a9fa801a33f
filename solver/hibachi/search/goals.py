"""The cooking phase, reduced to which *goals* the players hold the cards for.

Only three things that can be cooked matter: a meal that wins for the hero, a meal that wins for a
rival who cooks before the hero, and a menu recipe that such a rival can take away. Each way to do
one of them is a goal, and a set of goals is a number with a bit for each.

A goal is a least count of each ingredient, so each bowl can rule it out alone. Chilies and the
secret card stand in for cards, so there is a goal for each way to use them.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from rules.hibachi.components import BOWLS, Recipe
from solver.hibachi.search.chilies import less_any
from solver.hibachi.search.context import Context, cards_of, size_of

SECRET_CARD = 1  # not a goal: this bit is set while a rival has a secret card


class Cooks(NamedTuple):
    """What the action spaces have settled for the rest of the round. See `State` for the fields."""

    chef: int
    fresh: Recipe | None
    secret_recipe: int
    secret_card: int
    secret_cards: frozenset[str]  # what it can be
    wilds: tuple[int, ...] = ()  # by seat, once the chilies are earned


class Goal(NamedTuple):
    seat: int
    cards: tuple[str, ...]  # sorted; without the secret card, and those that chilies stand for
    place: int | None  # on the menu; None for a win that the menu cannot stop
    uses_secret_card: bool = False


def winning_meals(context: Context, seat: int, fresh: tuple[Recipe, ...]) -> Iterator[Goal]:
    """A goal for each meal in reach that would be a seat's third recipe, with all its cards."""
    menu = context.position.menu
    for meal in context.meals(seat, fresh, menu):
        if size_of(meal) == context.to_cook[seat]:
            cards = tuple(sorted(cards_of(meal)))
            places = [place for place, recipe in enumerate(menu) if recipe == meal.menu]
            if context.in_reach(seat, cards):
                yield from (Goal(seat, cards, place) for place in places or (None,))


def with_wilds(context: Context, goals: Iterable[Goal], wilds: int) -> list[Goal]:
    """The goals in reach that these become, when chilies can stand for so many cards."""
    eased = (goal._replace(cards=cards) for goal in goals for cards in less_any(goal.cards, wilds))
    return [goal for goal in dict.fromkeys(eased) if context.in_reach(goal.seat, goal.cards, 0)]


class Goals:
    """The goals after one result of the action spaces, and who wins when some are met."""

    def __init__(self, context: Context, cooks: Cooks) -> None:
        hero, order = context.hero, context.orders[cooks.chef]
        self.context, self.cooks, self.order = context, cooks, order
        self._rivals = order[: order.index(hero)]
        meals = winning_meals(context, hero, (cooks.fresh,) if cooks.fresh else ())
        goals = with_wilds(context, meals, cooks.wilds[hero])
        places = sorted({goal.place for goal in goals if goal.place is not None})
        for seat in self._rivals if goals else ():
            goals += dict.fromkeys(self._threats(seat, places))
        self.all = (2 << len(goals)) - 1 - (not cooks.secret_cards)
        self.of_seat = [0] * len(context.seats)
        self.secret = SECRET_CARD  # all that goes when the secret card is sold
        self._by_place = dict.fromkeys((None, *places), 0)
        # By ingredient, seat and count: the goals that need more cards than that.
        self._beyond: list[list[list[int]]] = [[[] for _ in order] for _ in range(BOWLS)]
        for index, goal in enumerate(goals):
            self._enter(goal, 2 << index)
        self.heros = self.of_seat[hero]
        self.hero_wins = cache(self._hero_wins)

    def _threats(self, seat: int, places: list[int]) -> Iterator[Goal]:
        """A rival's goals: to win first, or to cook the menu recipe at one of these places."""
        context, cooks = self.context, self.cooks
        fresh = context.recipes if cooks.secret_recipe == seat else ()
        goals = [Goal(seat, goal.cards, None) for goal in winning_meals(context, seat, fresh)]
        if context.to_cook[seat] > 1:
            goals += (Goal(seat, context.position.menu[place], place) for place in places)
        goals = with_wilds(context, goals, cooks.wilds[seat])
        yield from goals
        for goal in goals if cooks.secret_card == seat else ():
            for index, card in enumerate(goal.cards):
                if card in cooks.secret_cards:
                    yield Goal(seat, goal.cards[:index] + goal.cards[index + 1 :], goal.place, True)

    def _enter(self, goal: Goal, bit: int) -> None:
        self.of_seat[goal.seat] |= bit
        self._by_place[goal.place] |= bit
        self.secret |= bit if goal.uses_secret_card else 0
        for card, count in Counter(goal.cards).items():
            beyond = self._beyond[self.context.index[card]][goal.seat]
            beyond += [0] * (count - len(beyond))
            for fewer in range(count):
                beyond[fewer] |= bit

    def missed(self, ingredient: int, seat: int, count: int) -> int:
        """The goals that a seat cannot meet with only so many of an ingredient."""
        beyond = self._beyond[ingredient][seat]
        return beyond[count] if count < len(beyond) else 0

    def that_matter(self, possible: int) -> int:
        """These goals, less the rivals' taking of menu recipes that the hero cannot use."""
        for place, goals in self._by_place.items():
            if place is not None and not possible & goals & self.heros:
                possible &= ~goals
        return possible

    def can_sell_secret(self, ingredient: int, alive: int) -> bool:
        """Whether a rival still has their secret card, and it can be this ingredient."""
        card = self.context.ingredients[ingredient]
        return bool(alive & SECRET_CARD) and card in self.cooks.secret_cards

    def _hero_wins(self, met: int) -> bool:
        """Whether the hero wins the cooking phase when just these goals are met.

        The prunings rely on this: a goal of the hero's never hurts them, and a rival's never helps.
        """
        if outright := met & self._by_place[None]:
            return not outright & ~self.heros
        takers = [met & goals for goals in self._by_place.values() if met & self.heros & goals]
        return not self._can_take_all(takers, self._rivals)

    def _can_take_all(self, takers: list[int], rivals: tuple[int, ...]) -> bool:
        """Whether these rivals, at one menu recipe each, can meet a goal of every set."""
        return not takers or any(
            takers[0] & self.of_seat[seat]
            and self._can_take_all(takers[1:], rivals[:index] + rivals[index + 1 :])
            for index, seat in enumerate(rivals)
        )
