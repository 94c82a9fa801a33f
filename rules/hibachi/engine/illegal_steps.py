"""Finding the real cause of an illegal step, which may lie before the point where play stopped."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from rules.hibachi.components import BONUS_INGREDIENT, BONUS_THROW, RESERVE
from rules.hibachi.engine.actions import BonusThrowing, Keeping, Reserving
from rules.hibachi.engine.bowls import Offer, Opening, Selling
from rules.hibachi.engine.chips import chef_order, standings, tie_break
from rules.hibachi.engine.cooking import Cooking
from rules.hibachi.engine.decision import Decision, Refusal, unlisted
from rules.hibachi.engine.reset import Dealing, Showing
from rules.hibachi.engine.throwing import Throwing
from rules.hibachi.model import Phase, Position
from rules.hibachi.steps import (
    Buy,
    Cook,
    Deal,
    Decline,
    DeclineThrow,
    Keep,
    Open,
    Reserve,
    Sell,
    Show,
    Step,
    Stop,
    Throw,
)

# The parts of a round, each with its decisions and its steps.
_ROUND: tuple[tuple[type, ...], ...] = (
    (Throwing, Throw),
    (BonusThrowing, DeclineThrow),
    (Keeping, Keep),
    (Reserving, Reserve),
    (Opening, Selling, Offer, Open, Sell, Buy, Decline),
    (Cooking, Cook, Stop),
    (Showing, Show),
    (Dealing, Deal),
)
_NO_NEW_ROUND = "the next round has not begun, because the table must first"


@dataclass(frozen=True)
class Taken:
    """A step that has been taken."""

    decision: Decision[Any]
    step: Step
    written: bool
    after: Position


@dataclass(frozen=True)
class _Scene:
    due: Decision[Any]  # the real choice at which play stopped
    before: Position  # straight after the last written step
    skipped: Sequence[Taken]  # the forced steps since then
    earlier: Sequence[Taken]  # all the steps since the last ordinary throw


def blame(step: Step, start: Position, due: Decision[Any], history: Sequence[Taken]) -> Refusal:
    """Why `step` cannot be taken when `due` is the next real choice."""
    written = [index for index, taken in enumerate(history, 1) if taken.written]
    thrown = [i for i, taken in enumerate(history, 1) if isinstance(taken.decision, Throwing)]
    scene = _Scene(
        due=due,
        before=history[written[-1] - 1].after if written else start,
        skipped=history[max(written, default=0) :],
        earlier=history[max(thrown, default=0) :],
    )
    for decision in (due, *(taken.decision for taken in scene.skipped)):
        if decision.concerns(step) and (refusal := decision.refusal(step)):
            return refusal
    moved_on = bool(scene.skipped) or scene.before.phase is not due.position.phase
    new_round = isinstance(due, Throwing) and moved_on
    too_early = _part(step) > _part(due) and not new_round
    return (None if too_early else _out_of_place(step, scene)) or _not_yet(step, scene)


def _part(item: Step | Decision[Any]) -> int:
    return next(index for index, kinds in enumerate(_ROUND) if isinstance(item, kinds))


def _not_yet(step: Step, scene: _Scene) -> Refusal:
    due = scene.due
    reason = f"{due.player} must first {due.task()}"
    if isinstance(due, Throwing) and not isinstance(step, Throw):
        if "phase" in due.position.omitted and not scene.earlier:
            reason = f"the file has no `phase`, so {due.player} must throw"
        reason += f"; each player throws {due.figures()['throws']} chips in a round"
    return Refusal(due.rule, reason)


def _out_of_place(step: Step, scene: _Scene) -> Refusal | None:
    """Why a step does not belong to a part of the round that has been reached."""
    match step:
        case Throw():
            return _throw(step, scene)
        case DeclineThrow():
            return _reward(step, BONUS_THROW, "no bonus throw to decline", scene)
        case Keep():
            return _reward(step, BONUS_INGREDIENT, "no card to keep", scene)
        case Reserve():
            return _reward(step, RESERVE, "no recipe to reserve", scene)
        case Open():
            return _open(step, scene)
        case Sell():
            return _sale(step, scene)
        case Buy() | Decline():
            return _purchase(step, scene)
        case Cook() | Stop():
            return _cook(step, scene)
        case Show():
            return _with_due("reset", "no recipe is due to be shown", scene)
        case Deal():
            return _with_due("reset", "no cards are due to be dealt", scene)


def _with_due(rule: str, cause: str, scene: _Scene) -> Refusal:
    return Refusal(rule, f"{cause}; next, {scene.due.player} must {scene.due.task()}")


def _throw(step: Throw, scene: _Scene) -> Refusal:
    if isinstance(scene.due, Showing | Dealing) and _past_the_actions(scene):
        return Refusal("reset", f"{_NO_NEW_ROUND} {scene.due.task()}")
    if isinstance(scene.due, Throwing):
        return Refusal("throw", f"it is {scene.due.player}'s turn to throw, not {step.player}'s")
    if isinstance(scene.due, BonusThrowing):
        return _reward(step, BONUS_THROW, "no bonus throw", scene)
    if any(isinstance(taken.decision, BonusThrowing) for taken in scene.earlier):
        return _with_due(BONUS_THROW, "this round's one bonus throw is over", scene)
    return _with_due("throw", f"the throwing is over, and {step.player} has no bonus throw", scene)


def _past_the_actions(scene: _Scene) -> bool:
    """Whether the file itself has gone on, so that a throw must be meant for the next round."""
    if written := [taken.step for taken in scene.earlier if taken.written]:
        return not isinstance(written[-1], Throw | DeclineThrow | Keep | Reserve)
    return scene.before.phase not in (Phase.THROWING, Phase.ACTIONS)


def _reward(step: Step, space: str, nothing: str, scene: _Scene) -> Refusal:
    for decision in (scene.due, *(taken.decision for taken in scene.earlier)):
        if decision.rule == space and decision.player != step.player:
            return Refusal(space, f"{decision.player} won {space}, so {step.player} has {nothing}")
    return _with_due(space, f"{step.player} has {nothing}", scene)


def _no_chips(rule: str, bowl: str, scene: _Scene) -> Refusal:
    done = any(taken.step == Open(taken.step.player, bowl) for taken in scene.earlier)
    hint = "" if scene.before.chips else unlisted(scene.before, "chips")
    state = "has been resolved" if done else f"has no chips{hint}"
    return _with_due(rule, f"the {bowl} bowl {state}", scene)


def _open(step: Open, scene: _Scene) -> Refusal | None:
    due, chef = scene.due, scene.due.position.head_chef
    if _part(due) != _part(step):
        chef = next((t.step.player for t in scene.skipped if isinstance(t.step, Open)), step.player)
    if step.player != chef:
        return Refusal("bowl-order", f"the head chef, {chef}, opens the bowls, not {step.player}")
    if isinstance(due, Selling | Offer) and due.bowl == step.ingredient:
        return _with_due("bowl-order", f"the {due.bowl} bowl is already open", scene)
    if _part(due) != _part(step) or not due.position.chips_on(step.ingredient):
        return _no_chips("bowl-order", step.ingredient, scene)
    if isinstance(due, Selling | Offer):
        reason = f"the {due.bowl} bowl is still open, so {due.player} must first {due.task()}"
        return Refusal("bowl-order", reason)
    return None


def _sale(step: Sell, scene: _Scene) -> Refusal | None:
    due, player, bowl = scene.due, step.player, step.ingredient
    if any(_is_sale(taken.step, player, bowl) for taken in scene.earlier):
        return _with_due("sale", f"{player} has had their one chance to sell {bowl}", scene)
    if bowl not in due.position.hands[player]:
        reason = f"{player} holds no {bowl}, and so has no `sells` step"
        return Refusal("sale", reason + unlisted(due.position, "hands"))
    if isinstance(due, Selling | Offer) and due.bowl == bowl:
        if isinstance(due, Offer) or _comes_before(player, due):
            return _with_due("sale", f"{player}'s chance to sell {bowl} has passed", scene)
    elif _part(due) != _part(step) or not due.position.chips_on(bowl):
        return _no_chips("sale", bowl, scene)
    return None


def _is_sale(step: Step, player: str, bowl: str, at_least: int = 0) -> bool:
    return isinstance(step, Sell) and step == Sell(player, bowl, max(step.count, at_least))


def _comes_before(player: str, due: Decision[Any]) -> bool:
    order = chef_order(due.position)
    return order.index(player) < order.index(due.player)


def _purchase(step: Buy | Decline, scene: _Scene) -> Refusal | None:
    due, before, player, bowl = scene.due, scene.before, step.player, step.ingredient
    if any(_is_sale(taken.step, player, bowl, at_least=1) for taken in scene.earlier):
        reason = f"{player} sold {bowl}, and a seller has no chips left in that bowl to buy with"
        return Refusal("seller-leaves", reason)
    if not before.market.get(bowl):
        return Refusal("purchase", f"the market has no {bowl}{unlisted(before, 'market')}")
    if not before.chips_on(bowl):
        return _no_chips("purchase", bowl, scene)
    if all(chip.owner != player for chip in before.chips[bowl]):
        return _with_due("purchase", f"{player} has no chip in the {bowl} bowl", scene)
    decisions = (due, *(taken.decision for taken in scene.skipped))
    offers = [offer for offer in decisions if isinstance(offer, Offer) and offer.bowl == bowl]
    for offer in offers:
        if offer.player == player:
            reason = f"{player} is offered {bowl} for their whole total there, {offer.price:,}"
            return Refusal("purchase", f"{reason}, not {step.price:,}")
    if due in offers:
        why = tie_break(due.position, bowl) or f"the totals are {standings(due.position, bowl)}"
        return Refusal("purchase", f"{due.player} must first {due.task()}: {why.rstrip('.')}")
    return None


def _cook(step: Cook | Stop, scene: _Scene) -> Refusal | None:
    if isinstance(scene.due, Cooking) and not _comes_before(step.player, scene.due):
        return None
    return _with_due("cook", f"{step.player}'s cooking turn is over", scene)
