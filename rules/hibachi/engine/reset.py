"""From one round to the next."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from rules.english import counted, listed
from rules.hibachi.components import recipe_text
from rules.hibachi.engine import arithmetic, cards
from rules.hibachi.engine.decision import Decision, Refusal
from rules.hibachi.engine.log import Log
from rules.hibachi.model import Phase, Position, Progress, Stage
from rules.hibachi.steps import TABLE, Deal, Show


def advance(position: Position, log: Log) -> Position | Decision[Any]:
    """The recipe or the deal that is due, or else the position one stage on."""
    if position.is_retail:
        log.rest_on("retail-setup", "reset" if position.progress else "menu")
    if position.progress is None:
        if len(position.menu) < position.menu_size and position.recipe_deck != ():
            return Showing(position, TABLE)
        return _token_passed(position, log)
    draw = cards.draw(position, position.market_deal)
    return Dealing(position, TABLE, draw) if draw.count else _new_round(draw.taking((), log))


def _token_passed(position: Position, log: Log) -> Position:
    giver = position.head_chef
    if position.round_began_by:
        log.rest_on("reset", "rotation")
        if position.options.rotation == "round-start":
            giver = position.round_began_by
    chef = arithmetic.clockwise_from(giver, position.players)[1]
    text = f"The round is over. All chips return, and {chef}, next after {giver}, is head chef."
    log.say("reset", text, player=chef, after=giver)
    return replace(
        position, head_chef=chef, round_began_by=None, chips={}, progress=Progress(Stage.DEAL)
    )


def _new_round(position: Position) -> Position:
    return replace(position, phase=Phase.THROWING, progress=None)


class Showing(Decision[Show]):
    rule = "reset"
    kinds = (Show,)

    def task(self) -> str:
        return "show a new recipe for the menu"

    def options(self) -> Iterator[Show]:
        return map(Show, cards.next_recipes(self.position))

    def forced(self) -> Show | None:
        return None if self.position.recipe_deck is None else next(self.options())

    def summary(self) -> tuple[str, ...]:
        return ("shows RECIPE",)

    def refusal(self, step: Show) -> Refusal | None:
        if why := cards.why_not_next(self.position, step.recipe):
            reason = f"{recipe_text(step.recipe)} cannot be shown: {why}"
            return Refusal(self.rule, reason, cards.recipe_rests_on(self.position))
        return None

    def take(self, step: Show, log: Log) -> Position:
        position, name = self.position, recipe_text(step.recipe)
        log.say(self.rule, f"{name} joins the menu.", recipe=name)
        recipes = cards.recipes_after_draw(position)
        return replace(position, menu=(*position.menu, step.recipe), recipe_deck=recipes)


@dataclass(frozen=True)
class Dealing(Decision[Deal]):
    rule = "reset"
    kinds = (Deal,)

    draw: cards.Draw

    def task(self) -> str:
        return f"deal {counted(self.draw.count, 'card')} to the market"

    def figures(self) -> dict[str, Any]:
        draw, names = self.draw, self.position.components.ingredients
        sure = {name: draw.sure.count(name) for name in names}
        return {"drawn": draw.count, "sure": sure, "most": {n: draw.most(n) for n in names}}

    def options(self) -> Iterator[Deal]:
        return map(Deal, self.draw.sets())

    def summary(self) -> tuple[str, ...]:
        return (f"deals {', '.join([*sorted(self.draw.sure), *['CARD'] * self.draw.more])}",)

    def refusal(self, step: Deal) -> Refusal | None:
        why = self.draw.why_not(step.cards)
        return Refusal(self.rule, why, self.draw.rests_on) if why else None

    def take(self, step: Deal, log: Log) -> Position:
        position = self.draw.taking(step.cards, log)
        log.say(self.rule, f"The market gains {listed(step.cards)}.", cards=list(step.cards))
        return _new_round(replace(position, market=Counter(position.market) + Counter(step.cards)))
