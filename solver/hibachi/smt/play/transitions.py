"""Which transition comes at each point of the game, and what an illegal step breaks."""

from collections.abc import Callable

from rules.hibachi import steps
from solver.hibachi.smt import bowls, chilies, chips, recipes
from solver.hibachi.smt.play import actions, cooking, throwing, trading
from solver.hibachi.smt.play.state import At, State, Variables
from solver.hibachi.smt.play.step_terms import StepTerms
from solver.hibachi.smt.play.transition import Transition
from solver.hibachi.smt.seats import of, seated
from solver.smt.terms import Bool, any_of

TRANSITIONS: dict[At, Callable[[Variables, State, StepTerms], Transition]] = {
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
    At.COOK: cooking.cook,
    At.SHOW: cooking.show,
    At.DEAL: cooking.deal,
}


def extra_violations(variables: Variables, state: State, step: StepTerms) -> dict[str, Bool]:
    """Whether the step breaks each rule beyond those of its kind and of the decision."""
    who = seated(step.player, len(state.money))
    others = tuple(~is_it for is_it in who)
    has_chip = any_of(bid.here & who[bid.owner] for bid in chips.pile_at(state.slots, step.place))
    anothers = any_of(
        named & recipes.reserved_by(card, others)
        for named, card in zip(step.names(variables), state.recipe_cards, strict=True)
    )
    hand = tuple(of(who, held) for held in zip(*state.hands, strict=True))
    paid = chilies.payment(hand, step.needs, variables.chilies_of(state, who), step.chili_for)
    return {
        "knock": step.is_a(steps.Throw) & ~chips.knock(state.slots, step.hits(len(who)))[1],
        "afford": step.is_a(steps.Buy) & ~bowls.afford(of(who, state.money), step.amount),
        "seller-leaves": (step.is_a(steps.Buy) | step.is_a(steps.Decline)) & ~has_chip,
        "reserve": step.is_a(steps.Cook) & anothers,
        "chili-cook": step.is_a(steps.Cook) & ~paid.possible,
    }
