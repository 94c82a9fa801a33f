"""Cooking, and the end of the game."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from rules.english import counted, listed
from rules.hibachi.components import RECIPES_TO_WIN, Recipe, recipe_text
from rules.hibachi.engine import arithmetic, chilies
from rules.hibachi.engine.chips import chef_order
from rules.hibachi.engine.decision import Decision, Refusal, unlisted
from rules.hibachi.engine.log import Log
from rules.hibachi.model import Phase, Position, Progress, Stage
from rules.hibachi.steps import Cook, Stop


def winner(position: Position) -> str | None:
    return next((p for p in position.players if position.cooked[p] >= RECIPES_TO_WIN), None)


def advance(position: Position, log: Log) -> Position | Decision[Any]:
    """The cooking decision that is due."""
    progress = position.progress or Progress(Stage.COOK, player=position.head_chef)
    if position.chilies[progress.player]:  # what they can cook depends on them
        for basis in chilies.PAYING_RESTS_ON:
            log.rest_on(*basis)
    return Cooking(position, progress.player, progress.used_menu)


def reserved_for(position: Position, player: str) -> tuple[Recipe, ...]:
    """The reserved recipes that a player may cook."""
    return position.reserved[player]


@dataclass(frozen=True)
class Cooking(Decision[Cook | Stop]):
    rule = "cook"
    kinds = (Cook, Stop)

    used_menu: bool

    @property
    def _menu(self) -> tuple[Recipe, ...]:
        return () if self.used_menu else self.position.menu

    def _from_menu(self, step: Cook) -> bool:
        return not step.reserved and step.recipe in self._menu

    def task(self) -> str:
        return "cook or stop"

    def cookable(self) -> Iterator[Cook]:
        """A step for each recipe that the player can cook, with as few chilies as will do."""
        position, player = self.position, self.player
        for reserved, recipes in ((False, self._menu), (True, reserved_for(position, player))):
            for recipe in dict.fromkeys(recipes):
                if chilies.can_pay(position, player, recipe):
                    yield Cook(player, recipe, reserved)

    def options(self) -> Iterator[Cook | Stop]:
        for step in self.cookable():
            yield from chilies.ways_to_pay(self.position, step)
        yield Stop(self.player)

    def summary(self) -> tuple[str, ...]:
        return (*map(str, self.cookable()), str(Stop(self.player)))

    def refusal(self, step: Cook | Stop) -> Refusal | None:
        if isinstance(step, Stop):
            return None
        position, player = self.position, self.player
        if not self._from_menu(step) and step.recipe not in reserved_for(position, player):
            return self._not_open(step)
        if chilies.price(position, step) <= position.chilies[player]:
            return None
        if step.chili_for or position.chilies[player]:
            reason = chilies.why_too_few(position, step) + unlisted(position, "chilies")
            return Refusal(chilies.COOK, reason, chilies.PAYING_RESTS_ON)
        lacking = listed(chilies.replaced(position, step))
        reason = f"{player} lacks {lacking} for {recipe_text(step.recipe)}"
        if position.is_retail:
            reason += f", and has no chili{unlisted(position, 'hands')}"
            return Refusal(self.rule, reason, chilies.PAYING_RESTS_ON)
        return Refusal(self.rule, reason + unlisted(position, "hands"))

    def _not_open(self, step: Cook) -> Refusal:
        position, player, name = self.position, self.player, recipe_text(step.recipe)
        if step.recipe in position.menu and not step.reserved:
            reason = f"{player} has already cooked from the menu in this turn, and may do so once"
            return Refusal(self.rule, reason)
        for holder, recipes in position.reserved.items():
            if step.recipe in recipes:
                return Refusal("reserve", f"{name} is reserved by {holder}, who alone can cook it")
        if step.recipe in position.menu:
            return Refusal(self.rule, f"{name} is on the menu; {player} has not reserved it")
        reason = f"{name} is not on the menu, and {player} has not reserved it"
        return Refusal(self.rule, reason + unlisted(position, "menu"))

    def take(self, step: Cook | Stop, log: Log) -> Position:
        if isinstance(step, Stop):
            return self._stopped(log)
        position, player, recipe = chilies.paid(self.position, step, log), self.player, step.recipe
        from_menu, count = self._from_menu(step), position.cooked[player] + 1
        self._explain(recipe, from_menu, count, log)
        if from_menu:
            position = replace(position, menu=arithmetic.without(position.menu, [recipe]))
        else:
            left = tuple((Counter(position.reserved[player]) - Counter([recipe])).elements())
            position = replace(position, reserved={**position.reserved, player: left})
        progress = Progress(Stage.COOK, player=player, used_menu=self.used_menu or from_menu)
        return replace(
            position,
            cooked={**position.cooked, player: count},
            served=(*position.served, recipe),
            progress=progress if count < RECIPES_TO_WIN else None,
        )

    def _explain(self, recipe: Recipe, from_menu: bool, count: int, log: Log) -> None:
        player, name = self.player, recipe_text(recipe)
        what = f"{name} from the menu" if from_menu else f"their reserved {name}"
        text = f"{player} cooks {what}, and has {counted(count, 'recipe')}."
        log.say(self.rule, text, player=player, recipe=name, reserved=not from_menu, cooked=count)
        log.award(f"cook {name}", player, int(not from_menu))
        if count >= RECIPES_TO_WIN:
            log.say("third-recipe", f"{player} wins at once, with a third recipe.", player=player)

    def _stopped(self, log: Log) -> Position:
        position, player = self.position, self.player
        able = self.forced() is None
        what = "chooses to cook no more" if able else "has nothing left to cook"
        log.say(self.rule, f"{player} {what}.", player=player, able=able)
        order = chef_order(position)
        if player == order[-1]:
            return replace(position, phase=Phase.RESET, progress=None)
        following = order[order.index(player) + 1]
        return replace(position, progress=Progress(Stage.COOK, player=following))
