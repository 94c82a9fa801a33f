"""Drawing from the two decks, whether or not their order is known."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, combinations_with_replacement

from rules.english import counted, listed
from rules.hibachi.components import RECIPE_CARDS, Recipe, recipe_text
from rules.hibachi.engine import arithmetic
from rules.hibachi.engine.log import Log
from rules.hibachi.model import Position

_BOX_DECK = (("ingredients", "cards"), ("ingredients", "other-names"))


@dataclass(frozen=True)
class Draw:
    """The cards that a draw can give: all of `sure`, and then any `more` of the `pool`."""

    position: Position
    wanted: int
    sure: tuple[str, ...]
    pool: tuple[str, ...] = ()
    more: int = 0

    @property
    def count(self) -> int:
        return len(self.sure) + self.more

    @property
    def possible(self) -> list[str]:
        """The ingredients that can be among the cards."""
        return sorted({*self.sure, *self.pool})

    @property
    def is_certain(self) -> bool:
        return self.more == len(self.pool) or len(set(self.pool)) == 1

    def most(self, name: str) -> int:
        """How many cards of an ingredient can come."""
        return self.sure.count(name) + min(self.more, self.pool.count(name))

    def sets(self) -> Iterator[tuple[str, ...]]:
        """Every set of cards that can come, each sorted."""
        if self.is_certain:
            yield tuple(sorted(self.sure + self.pool[: self.more]))
            return
        for extra in combinations_with_replacement(sorted(set(self.pool)), self.more):
            if arithmetic.holds(self.pool, extra):
                yield tuple(sorted(self.sure + extra))

    def why_not(self, cards: Sequence[str]) -> str | None:
        """Why these cards cannot be the whole draw, or None if they can."""
        if len(cards) != self.count:
            return f"the deal is {counted(self.count, 'card')}, not {len(cards)}"
        if not arithmetic.holds(cards, self.sure):
            return f"the next cards in the deck are {listed(self.sure)}"
        if short := Counter(cards) - Counter(self.sure + self.pool):
            name = min(short)
            left = self.most(name)
            return f"{f'only {left}' if left else 'no'} {name} can come from the deck"
        return None

    @property
    def rests_on(self) -> tuple[tuple[str, str], ...]:
        """What the cards that can come depend on, beyond the file and the told rules."""
        position = self.position
        from_box = "deck" in position.omitted
        runs_out = self.wanted > len(position.deck)
        return (*(_BOX_DECK if from_box else ()), *([("empty-deck", "")] if runs_out else ()))

    def taking(self, taken: Sequence[str], log: Log) -> Position:
        """The position after `taken` leave the deck, and any other cards drawn go under it."""
        position = self.position
        for basis in self.rests_on:
            log.rest_on(*basis)
        if self.wanted > len(position.deck):
            self._explain_shortage(log)
            if position.discards:
                deck = arithmetic.without(position.deck + position.discards, taken)
                return replace(position, deck=deck, shuffled=True, discards=())
        if position.shuffled:
            return replace(position, deck=arithmetic.without(position.deck, taken))
        under = arithmetic.without(self.sure, taken)
        return replace(position, deck=position.deck[self.count :] + under)

    def _explain_shortage(self, log: Log) -> None:
        wanted, drawn = self.wanted, self.count
        deck, discards = len(self.position.deck), len(self.position.discards)
        text = f"The draw is {counted(wanted, 'card')}, and the deck has {deck}."
        if discards:
            text += f" The discards ({discards}) are shuffled into a new deck."
        if drawn < wanted:
            text += f" With no more to shuffle, the draw is cut to {drawn}."
        log.say("empty-deck", text, wanted=wanted, drawn=drawn, deck=deck, discards=discards)


def draw(position: Position, wanted: int) -> Draw:
    """The draw of `wanted` cards, which goes on into the discards if the deck runs out."""
    deck, discards = position.deck, position.discards
    if wanted > len(deck):
        return Draw(position, wanted, deck, discards, min(wanted - len(deck), len(discards)))
    if position.shuffled:
        return Draw(position, wanted, (), deck, wanted)
    return Draw(position, wanted, deck[:wanted])


def next_recipes(position: Position) -> Iterator[Recipe]:
    """The recipes that can be on top of the recipe deck."""
    if position.recipe_deck is not None:
        return iter(position.recipe_deck[:1])
    every = combinations(sorted(position.components.ingredients), RECIPE_CARDS)
    return (recipe for recipe in every if why_not_next(position, recipe) is None)


def why_not_next(position: Position, recipe: Recipe) -> str | None:
    """Why a recipe cannot be on top of the recipe deck, or None if it can."""
    if position.recipe_deck is not None:
        top = position.recipe_deck[0]
        return None if recipe == top else f"the top recipe is {recipe_text(top)}"
    if len(set(recipe)) < RECIPE_CARDS:
        return "a recipe from an unlisted deck has three different ingredients"
    if recipe in position.menu:
        return "that recipe is already on the menu"
    if recipe in position.served:
        return "that recipe has already been cooked"
    holders = [player for player, held in position.reserved.items() if recipe in held]
    return f"{holders[0]} has already reserved that recipe" if holders else None


def recipe_rests_on(position: Position) -> tuple[tuple[str, str], ...]:
    """What the refusal of a recipe depends on, beyond the file and the told rules."""
    return (("recipes", "count"),) if position.recipe_deck is None else ()


def recipes_after_draw(position: Position) -> tuple[Recipe, ...] | None:
    return None if position.recipe_deck is None else position.recipe_deck[1:]
