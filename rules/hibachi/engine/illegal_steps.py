"""Finding the real cause of an illegal step, which may lie before the point where play stopped."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from rules.hibachi import steps
from rules.hibachi.components import BONUS_INGREDIENT, BONUS_THROW, RESERVE
from rules.hibachi.engine.actions import BonusThrowing, Keeping, Reserving
from rules.hibachi.engine.bowls import Offer, Opening, Selling
from rules.hibachi.engine.chips import chef_order, standings, tie_break
from rules.hibachi.engine.cooking import Cooking
from rules.hibachi.engine.decision import Decision, Refusal, unlisted
from rules.hibachi.engine.reset import Dealing, Showing
from rules.hibachi.engine.throwing import Throwing
from rules.hibachi.model import Phase, Position
from rules.hibachi.steps import Step

# The parts of a round in order, each with its decisions.
_ROUND: tuple[tuple[type[Decision[Any]], ...], ...] = (
    (Throwing,),
    (BonusThrowing,),
    (Keeping,),
    (Reserving,),
    (Opening, Selling, Offer),
    (Cooking,),
    (Showing,),
    (Dealing,),
)
_NO_NEW_ROUND = "the next round has not begun, because the table must first"


@dataclass(frozen=True)
class Taken:
    """A step that the referee has taken, whether written or forced."""

    decision: Decision[Any]
    step: Step
    written: bool
    after: Position


@dataclass(frozen=True)
class _Context:
    """Where play stands when a step is refused."""

    due: Decision[Any]  # the real choice at which play stopped
    before: Position  # straight after the last written step
    skipped: Sequence[Taken]  # the forced steps since then
    earlier: Sequence[Taken]  # all the steps since the last ordinary throw


def why_illegal(
    step: Step, start: Position, due: Decision[Any], history: Sequence[Taken]
) -> Refusal:
    """Why `step` cannot be taken when `due` is the next real choice."""
    written = [index for index, taken in enumerate(history, 1) if taken.written]
    thrown = [i for i, taken in enumerate(history, 1) if isinstance(taken.decision, Throwing)]
    context = _Context(
        due=due,
        before=history[written[-1] - 1].after if written else start,
        skipped=history[max(written, default=0) :],
        earlier=history[max(thrown, default=0) :],
    )
    for decision in (due, *(taken.decision for taken in context.skipped)):
        if decision.concerns(step) and (refusal := decision.refusal(step)):
            return refusal
    moved_on = bool(context.skipped) or context.before.phase is not due.position.phase
    new_round = isinstance(due, Throwing) and moved_on
    too_early = _part(step) > _part(due) and not new_round
    return (None if too_early else _out_of_place(step, context)) or _not_yet(step, context)


def _part(item: Step | Decision[Any]) -> int:
    """The first part of the round to which a step or a decision can belong."""
    parts = ((index, kind) for index, part in enumerate(_ROUND) for kind in part)
    return next(index for index, kind in parts if isinstance(item, (kind, *kind.kinds)))


def _not_yet(step: Step, context: _Context) -> Refusal:
    """The refusal of a step that comes before the decision that is due."""
    due = context.due
    reason = f"{due.player} must first {due.task()}"
    if isinstance(due, Throwing) and not isinstance(step, steps.Throw):
        if "phase" in due.position.omitted and not context.earlier:
            reason = f"the file has no `phase`, so {due.player} must throw"
        reason += f"; each player throws {due.figures()['throws']} chips in a round"
    return Refusal(due.rule, reason)


def _out_of_place(step: Step, context: _Context) -> Refusal | None:
    """Why a step does not belong to a part of the round that has been reached."""
    match step:
        case steps.Throw():
            return _throw(step, context)
        case steps.DeclineThrow():
            return _reward(step, BONUS_THROW, "no bonus throw to decline", context)
        case steps.Keep():
            return _reward(step, BONUS_INGREDIENT, "no card to keep", context)
        case steps.Reserve():
            return _reward(step, RESERVE, "no recipe to reserve", context)
        case steps.Open():
            return _open(step, context)
        case steps.Sell():
            return _sale(step, context)
        case steps.Buy() | steps.Decline():
            return _purchase(step, context)
        case steps.Cook() | steps.Stop():
            return _cook(step, context)
        case steps.Show():
            return _with_due("reset", "no recipe is due to be shown", context)
        case steps.Deal():
            return _with_due("reset", "no cards are due to be dealt", context)


def _with_due(rule: str, cause: str, context: _Context) -> Refusal:
    return Refusal(rule, f"{cause}; next, {context.due.player} must {context.due.task()}")


def _throw(step: steps.Throw, context: _Context) -> Refusal:
    if isinstance(context.due, Showing | Dealing) and _past_the_actions(context):
        return Refusal("reset", f"{_NO_NEW_ROUND} {context.due.task()}")
    if isinstance(context.due, Throwing):
        return Refusal("throw", f"it is {context.due.player}'s turn to throw, not {step.player}'s")
    if isinstance(context.due, BonusThrowing):
        return _reward(step, BONUS_THROW, "no bonus throw", context)
    if any(isinstance(taken.decision, BonusThrowing) for taken in context.earlier):
        return _with_due(BONUS_THROW, "this round's one bonus throw is over", context)
    return _with_due(
        "throw", f"the throwing is over, and {step.player} has no bonus throw", context
    )


def _past_the_actions(context: _Context) -> bool:
    """Whether the file itself has gone on, so that a throw must be meant for the next round."""
    if written := [taken.step for taken in context.earlier if taken.written]:
        return not isinstance(
            written[-1], steps.Throw | steps.DeclineThrow | steps.Keep | steps.Reserve
        )
    return context.before.phase not in (Phase.THROWING, Phase.ACTIONS)


def _reward(step: Step, space: str, nothing: str, context: _Context) -> Refusal:
    """The refusal of a step that only the winner of an action space may take."""
    for decision in (context.due, *(taken.decision for taken in context.earlier)):
        if decision.rule == space and decision.player != step.player:
            return Refusal(space, f"{decision.player} won {space}, so {step.player} has {nothing}")
    return _with_due(space, f"{step.player} has {nothing}", context)


def _no_chips(rule: str, bowl: str, context: _Context) -> Refusal:
    done = any(taken.step == steps.Open(taken.step.player, bowl) for taken in context.earlier)
    hint = "" if context.before.chips else unlisted(context.before, "chips")
    state = "has been resolved" if done else f"has no chips{hint}"
    return _with_due(rule, f"the {bowl} bowl {state}", context)


def _open(step: steps.Open, context: _Context) -> Refusal | None:
    due, chef = context.due, context.due.position.head_chef
    if _part(due) != _part(step):
        chef = next(
            (t.step.player for t in context.skipped if isinstance(t.step, steps.Open)), step.player
        )
    if step.player != chef:
        return Refusal("bowl-order", f"the head chef, {chef}, opens the bowls, not {step.player}")
    if isinstance(due, Selling | Offer) and due.bowl == step.ingredient:
        return _with_due("bowl-order", f"the {due.bowl} bowl is already open", context)
    if _part(due) != _part(step) or not due.position.chips_on(step.ingredient):
        return _no_chips("bowl-order", step.ingredient, context)
    if isinstance(due, Selling | Offer):
        reason = f"the {due.bowl} bowl is still open, so {due.player} must first {due.task()}"
        return Refusal("bowl-order", reason)
    return None


def _sale(step: steps.Sell, context: _Context) -> Refusal | None:
    due, player, bowl = context.due, step.player, step.ingredient
    if any(_is_sale(taken.step, player, bowl) for taken in context.earlier):
        return _with_due("sale", f"{player} has had their one chance to sell {bowl}", context)
    if bowl not in due.position.hands[player]:
        reason = f"{player} holds no {bowl}, and so has no `sells` step"
        return Refusal("sale", reason + unlisted(due.position, "hands"))
    if isinstance(due, Selling | Offer) and due.bowl == bowl:
        if isinstance(due, Offer) or _comes_before(player, due):
            return _with_due("sale", f"{player}'s chance to sell {bowl} has passed", context)
    elif _part(due) != _part(step) or not due.position.chips_on(bowl):
        return _no_chips("sale", bowl, context)
    return None


def _is_sale(step: Step, player: str, bowl: str, at_least: int = 0) -> bool:
    return isinstance(step, steps.Sell) and step == steps.Sell(
        player, bowl, max(step.count, at_least)
    )


def _comes_before(player: str, due: Decision[Any]) -> bool:
    order = chef_order(due.position)
    return order.index(player) < order.index(due.player)


def _purchase(step: steps.Buy | steps.Decline, context: _Context) -> Refusal | None:
    due, before, player, bowl = context.due, context.before, step.player, step.ingredient
    if any(_is_sale(taken.step, player, bowl, at_least=1) for taken in context.earlier):
        reason = f"{player} sold {bowl}, and a seller has no chips left in that bowl to buy with"
        return Refusal("seller-leaves", reason)
    if not before.market.get(bowl):
        return Refusal("purchase", f"the market has no {bowl}{unlisted(before, 'market')}")
    if not before.chips_on(bowl):
        return _no_chips("purchase", bowl, context)
    if all(chip.owner != player for chip in before.chips[bowl]):
        return _with_due("purchase", f"{player} has no chip in the {bowl} bowl", context)
    decisions = (due, *(taken.decision for taken in context.skipped))
    offers = [offer for offer in decisions if isinstance(offer, Offer) and offer.bowl == bowl]
    for offer in offers:
        if offer.player == player:
            reason = f"{player} is offered {bowl} for their whole total there, {offer.price:,}"
            return Refusal("purchase", f"{reason}, not {step.price:,}")
    if due in offers:
        why = tie_break(due.position, bowl) or f"the totals are {standings(due.position, bowl)}"
        return Refusal("purchase", f"{due.player} must first {due.task()}: {why.rstrip('.')}")
    return None


def _cook(step: steps.Cook | steps.Stop, context: _Context) -> Refusal | None:
    if isinstance(context.due, Cooking) and not _comes_before(step.player, context.due):
        return None
    return _with_due("cook", f"{step.player}'s cooking turn is over", context)
