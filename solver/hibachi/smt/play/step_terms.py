"""A step of `play` as variables, and back again."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import fields
from typing import Any, NamedTuple, get_args

from rules.hibachi import steps
from rules.hibachi.components import CHIP_VALUES, RECIPE_CARDS, Chip
from rules.hibachi.steps import TABLE, Knock, Step
from solver.hibachi.smt import setup
from solver.hibachi.smt.cards import Cards, count_each
from solver.hibachi.smt.chips import OUT_OF_PLAY, KnockTerms
from solver.hibachi.smt.play.state import Variables
from solver.hibachi.smt.seats import Who, holds_for, seated
from solver.smt.terms import Bool, Num, Term, number

KINDS: tuple[type[Step], ...] = get_args(Step)


class KnockVariables(NamedTuple):
    owner: Num
    value: Num
    source: Num
    target: Num


class StepTerms(NamedTuple):
    """The next unused step of the record. Each kind of step ignores the fields that it lacks."""

    kind: Num  # 1 + an index in KINDS, or 0 if no step is left
    player: Num
    place: Num  # a landing, or an ingredient
    amount: Num  # a chip's value (0 for `?`), a number of cards, or a price
    recipe: Num  # 1 + the first index in `Layout.recipes`, or 0 if no card has it
    says_reserved: Num
    needs: Cards  # the recipe of a `cooks`, on a card or not; zeros in the prototype
    chili_for: Cards  # zeros in the prototype
    cards: Cards
    knock_count: Num
    knocks: tuple[KnockVariables, ...]

    def is_a(self, kind: type[Step]) -> Bool:
        return self.kind.eq(KINDS.index(kind) + 1)

    def by(self, who: Who) -> Bool:
        return holds_for(who, seated(self.player, len(who)))

    def names(self, variables: Variables) -> list[Bool]:
        """For each recipe card, whether the step names its recipe."""
        return [self.recipe.eq(variables.recipes.index(recipe) + 1) for recipe in variables.recipes]

    def hits(self, players: int) -> list[KnockTerms]:
        return [
            KnockTerms(self.knock_count > index, seated(owner, players), value, source, target)
            for index, (owner, value, source, target) in enumerate(self.knocks)
        ]


def new_step(variables: Variables, knocks: int) -> StepTerms:
    """Variables for a step with up to so many knocks."""
    position = variables.position
    last, names = len(position.players) - 1, position.components.ingredients
    most_cards = max(variables.most_cards, setup.market_deal(position))
    most_replaced = RECIPE_CARDS if setup.has_chilies(position) else 0
    return StepTerms(
        kind=number(len(KINDS)),
        player=number(last),
        place=number(OUT_OF_PLAY),
        amount=number(variables.most_money),
        recipe=number(len(variables.recipes) + 1),
        says_reserved=number(1),
        needs=tuple(number(most_replaced) for _ in names),
        chili_for=tuple(number(most_replaced) for _ in names),
        cards=tuple(number(most_cards) for _ in names),
        knock_count=number(knocks + 1),
        knocks=tuple(
            KnockVariables(
                number(last), number(CHIP_VALUES[-1]), number(OUT_OF_PLAY), number(OUT_OF_PLAY)
            )
            for _ in range(knocks)
        ),
    )


def step_values(variables: Variables, terms: StepTerms, step: Step | None) -> dict[Term, int]:
    """The values that pin the variables to a step. A throw must land on a space, not a point."""
    if step is None:
        return {terms.kind: 0}
    players, components = variables.position.players, variables.position.components
    place, recipe = variables.spaces.index, getattr(step, "recipe", None)
    values: dict[Term, int] = {
        terms.kind: KINDS.index(type(step)) + 1,
        terms.player: 0 if step.player == TABLE else players.index(step.player),
        terms.recipe: variables.recipes.index(recipe) + 1 if recipe in variables.recipes else 0,
    }
    match step:
        case steps.Throw(_, value, landing, knocks):
            values |= {terms.amount: value or 0, terms.place: place(str(landing))}
            values[terms.knock_count] = len(knocks)
            for knock_terms, knock in zip(terms.knocks, knocks, strict=False):
                chip = players.index(knock.chip.owner), knock.chip.value or 0
                pinned = *chip, place(knock.source), place(knock.target)
                values.update(zip(knock_terms, pinned, strict=True))
        case steps.Keep(_, name) | steps.Open(_, name):
            values[terms.place] = place(name)
        case steps.Sell(_, name, count):
            values |= {terms.place: place(name), terms.amount: count}
        case steps.Buy(_, name, price) | steps.Decline(_, name, price):
            values |= {terms.place: place(name), terms.amount: price}
        case steps.Cook(_, needs, reserved, chili_for):
            values[terms.says_reserved] = int(reserved)
            if setup.has_chilies(variables.position):
                for kinds, named in ((terms.needs, needs), (terms.chili_for, chili_for)):
                    values.update(
                        zip(kinds, count_each(named, components.ingredients), strict=True)
                    )
        case steps.Deal(cards):
            values.update(zip(terms.cards, count_each(cards, components.ingredients), strict=True))
    return values


def read_step(variables: Variables, terms: StepTerms, values: Mapping[Term, int]) -> Step:
    """The step for which the variables have these values."""
    players, spaces = variables.position.players, variables.spaces
    space, amount = spaces[values[terms.place]], values[terms.amount]
    knocks = terms.knocks[: values[terms.knock_count]]
    recipe = ((), *variables.recipes, ())[values[terms.recipe]]
    chili_for = Counter(variables.card_names(terms.chili_for, values)) & Counter(recipe)
    by_field: dict[str, Any] = {
        "player": players[values[terms.player]],
        "value": amount or None,
        **dict.fromkeys(("landing", "ingredient"), space),
        **dict.fromkeys(("count", "price"), amount),
        "recipe": recipe,
        "chili_for": tuple(sorted(chili_for.elements())),
        "reserved": bool(values[terms.says_reserved]),
        "cards": tuple(sorted(variables.card_names(terms.cards, values))),
        "knocks": tuple(
            Knock(Chip(players[owner], value or None), spaces[source], spaces[target])
            for owner, value, source, target in (map(values.__getitem__, each) for each in knocks)
        ),
        "face_up": False,
    }
    kind = KINDS[values[terms.kind] - 1]
    return kind(**{it.name: by_field[it.name] for it in fields(kind) if it.default != TABLE})
