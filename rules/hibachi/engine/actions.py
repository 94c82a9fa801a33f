"""The four action spaces."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from rules.english import counted, listed
from rules.hibachi.components import (
    ACTIONS,
    BONUS_INGREDIENT,
    BONUS_THROW,
    OUT,
    RESERVE,
    Chip,
    recipe_text,
)
from rules.hibachi.engine import arithmetic, cards, chilies, throwing
from rules.hibachi.engine.chips import bids, cleared, explain_tie, leader_on, standings
from rules.hibachi.engine.decision import Decision, Refusal
from rules.hibachi.engine.log import Log
from rules.hibachi.model import Phase, Position, Progress, Stage
from rules.hibachi.steps import DeclineThrow, Keep, Reserve, Throw

_YEN_PER_CARD = 100


def advance(position: Position, log: Log) -> Position | Decision[Any]:
    """The decision that is due on an action space, or else the position one stage on."""
    progress = position.progress
    if progress is None:
        return _to_first_with_chips(position, ACTIONS, log)
    if progress.stage is Stage.REWARD:
        return _reward(position, progress, log)
    if position.chips_on(progress.space):
        return _revealed(position, progress.space, log)
    return _to_next_space(position, progress.space, log)


def _to_first_with_chips(position: Position, spaces: tuple[str, ...], log: Log) -> Position:
    for space in spaces:
        if position.chips_on(space):
            return replace(position, progress=Progress(Stage.REVEAL, space))
    return replace(chilies.earned(position, log), phase=Phase.BOWLS, progress=None)


def _to_next_space(position: Position, space: str, log: Log) -> Position:
    return _to_first_with_chips(position, ACTIONS[ACTIONS.index(space) + 1 :], log)


def _revealed(position: Position, space: str, log: Log) -> Position:
    winner, total = leader_on(position, space)
    chips = position.chips[space]
    text = f"{winner} wins {space}: {standings(position, space)}."
    log.say("action", text, space=space, player=winner, **bids(position, space))
    explain_tie(position, space, log)
    log.award(space, winner, total)
    progress = Progress(Stage.REWARD, space, winner, arithmetic.values_of(winner, chips))
    return replace(position, chips=cleared(position, space), progress=progress)


def _reward(position: Position, progress: Progress, log: Log) -> Position | Decision[Any]:
    space, winner = progress.space, progress.player
    if space == BONUS_THROW:
        return BonusThrowing(position, winner, progress.chips)
    if space == BONUS_INGREDIENT:
        draw = cards.draw(position, max(progress.chips) // _YEN_PER_CARD)
        if draw.count:
            return Keeping(position, winner, draw)
        position = draw.taking((), log)
    elif space == RESERVE:
        if position.recipe_deck != ():
            return Reserving(position, winner)
        log.say(space, f"No recipe is left for {winner} to reserve.", player=winner, recipe=None)
    else:
        verb = "stays" if winner == position.head_chef else "becomes"
        log.say(space, f"{winner} {verb} head chef.", player=winner, after=position.head_chef)
        if winner != position.head_chef:
            position = replace(position, head_chef=winner, round_began_by=position.head_chef)
    return _to_next_space(position, space, log)


@dataclass(frozen=True)
class BonusThrowing(Decision[Throw | DeclineThrow]):
    rule = BONUS_THROW
    kinds = (Throw, DeclineThrow)

    just_cleared: tuple[int, ...]

    def task(self) -> str:
        return "take or decline the bonus throw"

    @property
    def _returned(self) -> tuple[int, ...]:
        return self.just_cleared if self.position.options.bonus_chip == "returned" else ()

    @property
    def values(self) -> list[int]:
        return sorted({*throwing.unthrown(self.position, self.player), *self._returned})

    def options(self) -> Iterator[Throw | DeclineThrow]:
        yield from throwing.throws(self.position, self.player, self.values)
        yield DeclineThrow(self.player)

    def summary(self) -> tuple[str, ...]:
        return (*throwing.throws_in_brief(self.values), str(DeclineThrow(self.player)))

    def refusal(self, step: Throw | DeclineThrow) -> Refusal | None:
        if isinstance(step, DeclineThrow):
            return None
        reason = throwing.why_not_in_hand(self.position, step)
        if reason and step.value not in self._returned:
            by_option = step.value in self.just_cleared
            return Refusal(self.rule, reason, ((self.rule, "chip"),) if by_option else ())
        return throwing.knock_refusal(self.position, step.knocks)

    def take(self, step: Throw | DeclineThrow, log: Log) -> Position:
        position, player = self.position, self.player
        if isinstance(step, DeclineThrow):
            how = "declines" if self.values else "has no chip left for"
            log.say(
                self.rule,
                f"{player} {how} the bonus throw.",
                player=player,
                able=bool(self.values),
            )
            log.rest_on(self.rule, "optional" if self.values else "chip")
            return _to_next_space(position, BONUS_THROW, log)
        if step.value in self._returned:
            log.rest_on(self.rule, "chip")
            out = arithmetic.without(position.chips[OUT], [Chip(player, step.value)])
            position = replace(position, chips={**position.chips, OUT: out})
        position = throwing.landed(position, step, self.rule, log)
        if position.chips_on(BONUS_THROW):
            log.say(self.rule, "A chip on bonus-throw now earns nothing: there is one a round.")
        return _to_next_space(position, BONUS_THROW, log)


@dataclass(frozen=True)
class Keeping(Decision[Keep]):
    rule = BONUS_INGREDIENT
    kinds = (Keep,)

    draw: cards.Draw

    def task(self) -> str:
        return f"draw {counted(self.draw.count, 'card')} and say which one they keep"

    def figures(self) -> dict[str, Any]:
        highest = self.draw.wanted * _YEN_PER_CARD
        return {"player": self.player, "drawn": self.draw.count, "highest": highest}

    def options(self) -> Iterator[Keep]:
        return (Keep(self.player, ingredient) for ingredient in self.draw.possible)

    def refusal(self, step: Keep) -> Refusal | None:
        draw = self.draw
        if step.ingredient in draw.possible:
            return None
        why = "none can come from the deck" if draw.pool else f"they draw {listed(draw.sure)}"
        reason = f"{self.player} cannot keep {step.ingredient}: {why}"
        return Refusal(self.rule, reason, draw.rests_on)

    def take(self, step: Keep, log: Log) -> Position:
        draw, player, kept = self.draw, self.player, step.ingredient
        position = draw.taking([kept], log)
        figures = self.figures()
        text = (
            f"{player}'s highest chip there is the {figures['highest']}, "
            f"so they draw {counted(figures['drawn'], 'card')}, and keep {kept}."
        )
        log.say(self.rule, text, **figures, ingredient=kept)
        hands = {**position.hands, player: (*position.hands[player], kept)}
        return _to_next_space(replace(position, hands=hands), BONUS_INGREDIENT, log)


class Reserving(Decision[Reserve]):
    rule = RESERVE
    kinds = (Reserve,)

    def task(self) -> str:
        return "say which recipe they reserve"

    def options(self) -> Iterator[Reserve]:
        return (Reserve(self.player, recipe) for recipe in cards.next_recipes(self.position))

    def forced(self) -> Reserve | None:
        return None if self.position.recipe_deck is None else next(self.options())

    def summary(self) -> tuple[str, ...]:
        return ("reserves RECIPE",)

    def refusal(self, step: Reserve) -> Refusal | None:
        if why := cards.why_not_next(self.position, step.recipe):
            reason = f"{self.player} cannot reserve {recipe_text(step.recipe)}: {why}"
            return Refusal(self.rule, reason, cards.recipe_rests_on(self.position))
        return None

    def take(self, step: Reserve, log: Log) -> Position:
        position, player, name = self.position, self.player, recipe_text(step.recipe)
        log.say(self.rule, f"{player} reserves {name}.", player=player, recipe=name)
        reserved = {**position.reserved, player: (*position.reserved[player], step.recipe)}
        recipes = cards.recipes_after_draw(position)
        return _to_next_space(
            replace(position, reserved=reserved, recipe_deck=recipes), RESERVE, log
        )
