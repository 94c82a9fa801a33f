"""Which transition comes at each point of the game, and what an illegal step breaks."""

from collections.abc import Callable

from rules.hibachi import steps
from solver.hibachi.smt import bowls, chips, recipes
from solver.hibachi.smt.play import actions, kitchen, throwing, trading
from solver.hibachi.smt.play.state import At, Layout, State
from solver.hibachi.smt.play.transition import Transition
from solver.hibachi.smt.play.written import Written
from solver.hibachi.smt.seats import of, seated
from solver.smt.terms import Bool, any_of

TRANSITIONS: dict[At, Callable[[Layout, State, Written], Transition]] = {
    At.THROW: throwing.throw,
    At.ACTION: actions.action,
    At.BONUS_THROW: throwing.bonus_throw,
    At.KEEP: actions.keep,
    At.RESERVE: actions.reserve,
    At.HEAD_CHEF: actions.head_chef,
    At.OPEN: trading.open_bowl,
    At.PRICE: trading.reveal_price,
    At.SALE: trading.sale,
    At.OFFER: trading.offer,
    At.COOK: kitchen.cook,
    At.SHOW: kitchen.show,
    At.DEAL: kitchen.deal,
}


def particular_faults(layout: Layout, state: State, step: Written) -> dict[str, Bool]:
    """The rules that an illegal step can break, beside those of its kind and of the decision."""
    who = seated(step.player, len(state.money))
    others = tuple(~is_it for is_it in who)
    has_chip = any_of(bid.here & who[bid.owner] for bid in chips.pile_at(state.slots, step.place))
    anothers = any_of(
        named & recipes.reserved_by(dish, others)
        for named, dish in zip(step.names(layout), state.dishes, strict=True)
    )
    return {
        "knock": step.is_a(steps.Throw) & ~chips.knock(state.slots, step.pushes(len(who)))[1],
        "afford": step.is_a(steps.Buy) & ~bowls.afford(of(who, state.money), step.amount),
        "seller-leaves": (step.is_a(steps.Buy) | step.is_a(steps.Decline)) & ~has_chip,
        "reserve": step.is_a(steps.Cook) & anothers,
    }
