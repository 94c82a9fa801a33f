"""A step of `play` as variables, and back again."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, get_args

from rules.hibachi import steps
from rules.hibachi.components import CHIP_VALUES, Chip
from rules.hibachi.steps import TABLE, Knock, Step
from solver.hibachi.smt.cards import LONGEST_DRAW, Cards, tally
from solver.hibachi.smt.chips import OUT_OF_PLAY, Push
from solver.hibachi.smt.play.state import Layout
from solver.hibachi.smt.seats import Who, holds_for, seated
from solver.smt.terms import Bool, Num, Term, number

KINDS: tuple[type[Step], ...] = get_args(Step)


class WrittenKnock(NamedTuple):
    owner: Num
    value: Num
    source: Num
    target: Num


class Written(NamedTuple):
    """The next step that has not been used. A kind of step ignores the fields that it lacks."""

    kind: Num  # 1 + an index in KINDS, or 0 if no step is left
    player: Num
    place: Num  # a landing, or an ingredient
    amount: Num  # a chip's value (0 for `?`), a number of cards, or a price
    recipe: Num  # 1 + the first index in `Layout.recipes`, or 0 if no card has it
    says_reserved: Num
    cards: Cards
    knock_count: Num
    knocks: tuple[WrittenKnock, ...]

    def is_a(self, kind: type[Step]) -> Bool:
        return self.kind.eq(KINDS.index(kind) + 1)

    def by(self, who: Who) -> Bool:
        return holds_for(who, seated(self.player, len(who)))

    def names(self, layout: Layout) -> list[Bool]:
        """For each recipe card, whether the step names its recipe."""
        return [self.recipe.eq(layout.recipes.index(recipe) + 1) for recipe in layout.recipes]

    def pushes(self, players: int) -> list[Push]:
        return [
            Push(self.knock_count > index, seated(owner, players), value, source, target)
            for index, (owner, value, source, target) in enumerate(self.knocks)
        ]


def new_step(layout: Layout, knocks: int) -> Written:
    """Variables for a step with up to so many knocks."""
    last, most_cards = len(layout.position.players) - 1, max(layout.most_cards, LONGEST_DRAW)
    return Written(
        kind=number(len(KINDS)),
        player=number(last),
        place=number(OUT_OF_PLAY),
        amount=number(layout.most_money),
        recipe=number(len(layout.recipes) + 1),
        says_reserved=number(1),
        cards=tuple(number(most_cards) for _ in layout.position.components.ingredients),
        knock_count=number(knocks + 1),
        knocks=tuple(
            WrittenKnock(
                number(last), number(CHIP_VALUES[-1]), number(OUT_OF_PLAY), number(OUT_OF_PLAY)
            )
            for _ in range(knocks)
        ),
    )


def step_values(layout: Layout, written: Written, step: Step | None) -> dict[Term, int]:
    """The values that pin the variables to a step. A throw must land on a space, not a point."""
    if step is None:
        return {written.kind: 0}
    players, components = layout.position.players, layout.position.components
    place, recipe = layout.spaces.index, getattr(step, "recipe", None)
    values: dict[Term, int] = {
        written.kind: KINDS.index(type(step)) + 1,
        written.player: 0 if step.player == TABLE else players.index(step.player),
        written.recipe: layout.recipes.index(recipe) + 1 if recipe in layout.recipes else 0,
    }
    match step:
        case steps.Throw(_, value, landing, knocks):
            values |= {written.amount: value or 0, written.place: place(str(landing))}
            values[written.knock_count] = len(knocks)
            for variables, knock in zip(written.knocks, knocks, strict=False):
                chip = players.index(knock.chip.owner), knock.chip.value or 0
                fields = *chip, place(knock.source), place(knock.target)
                values.update(zip(variables, fields, strict=True))
        case steps.Keep(_, name) | steps.Open(_, name):
            values[written.place] = place(name)
        case (
            steps.Sell(_, name, amount)
            | steps.Buy(_, name, amount)
            | steps.Decline(_, name, amount)
        ):
            values |= {written.place: place(name), written.amount: amount}
        case steps.Cook(_, _, reserved):
            values[written.says_reserved] = int(reserved)
        case steps.Deal(cards):
            values.update(zip(written.cards, tally(cards, components.ingredients), strict=True))
    return values


def read_step(layout: Layout, written: Written, values: Mapping[Term, int]) -> Step:
    """The step for which the variables have these values."""
    position, kind = layout.position, KINDS[values[written.kind] - 1]
    spaces, player = layout.spaces, position.players[values[written.player]]
    space, amount = spaces[values[written.place]], values[written.amount]
    recipe = ((), *layout.recipes, ())[values[written.recipe]]
    knocks = tuple(
        Knock(Chip(position.players[owner], value or None), spaces[source], spaces[target])
        for variables in written.knocks[: values[written.knock_count]]
        for owner, value, source, target in [[values[each] for each in variables]]
    )
    candidates: Sequence[Step] = (
        steps.Throw(player, amount or None, space, knocks),
        steps.DeclineThrow(player),
        steps.Keep(player, space),
        steps.Reserve(player, recipe),
        steps.Open(player, space),
        steps.Sell(player, space, amount),
        steps.Buy(player, space, amount),
        steps.Decline(player, space, amount),
        steps.Cook(player, recipe, bool(values[written.says_reserved])),
        steps.Stop(player),
        steps.Show(recipe),
        steps.Deal(_listed(position.components.ingredients, written.cards, values)),
    )
    return next(step for step in candidates if type(step) is kind)


def _listed(names: Sequence[str], cards: Cards, values: Mapping[Term, int]) -> tuple[str, ...]:
    copies = zip(names, cards, strict=True)
    return tuple(sorted(name for name, count in copies for _ in range(values[count])))
