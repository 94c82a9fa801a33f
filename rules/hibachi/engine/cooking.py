"""Cooking, and the end of the game."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from rules.english import counted, listed
from rules.hibachi.components import RECIPES_TO_WIN, Recipe, recipe_text
from rules.hibachi.engine import arithmetic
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

    def options(self) -> Iterator[Cook | Stop]:
        player, hand = self.player, self.position.hands[self.player]
        for recipe in arithmetic.cookable(hand, self._menu):
            yield Cook(player, recipe)
        for recipe in arithmetic.cookable(hand, reserved_for(self.position, player)):
            yield Cook(player, recipe, reserved=True)
        yield Stop(player)

    def refusal(self, step: Cook | Stop) -> Refusal | None:
        if isinstance(step, Stop):
            return None
        position, player = self.position, self.player
        if not self._from_menu(step) and step.recipe not in reserved_for(position, player):
            return self._not_open(step)
        if not arithmetic.holds(position.hands[player], step.recipe):
            lacking = listed((Counter(step.recipe) - Counter(position.hands[player])).elements())
            reason = f"{player} lacks {lacking} for {recipe_text(step.recipe)}"
            return Refusal(self.rule, reason + unlisted(position, "hands"))
        return None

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
        position, player, recipe = self.position, self.player, step.recipe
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
            hands={**position.hands, player: arithmetic.without(position.hands[player], recipe)},
            discards=position.discards + recipe,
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
