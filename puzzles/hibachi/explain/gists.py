"""A point in English without its figures: as part of the idea, and as a first hint."""

from collections.abc import Sequence
from typing import NamedTuple

from puzzles.hibachi.explain.points import Fact, Point
from puzzles.hibachi.explain.purses import bid_of, buys_only_one, means
from puzzles.hibachi.explain.words import (
    chili_rivals,
    place_text,
    sellers_text,
)
from rules.english import listed
from rules.hibachi.components import MISS
from solver.hibachi.policy import Kind

# What to look at. None names a space, an aim or a chip.
LOOK_AT = {
    Fact.SECOND_THROW: "One throw may not be enough. What could this one prepare?",
    Fact.SURE_DRAW: "Go through the deck: which of its cards would be enough?",
    Fact.LAST_CHILI: "Count the chilies that are left, and ask who gets to take them.",
    Fact.MISS: "A chip that bids for nothing can still earn something. How much do you need?",
    Fact.COVER: "You need not buy every card that you lack. Which one can you do without?",
    Fact.RAISED_PRICE: "A chip in a bowl is not always a bid. What else does it set?",
    Fact.CHEF: "The bids may be good enough as they lie. Who decides what happens to them?",
    Fact.DENIAL: "Look at what the others can cook, and at who cooks first.",
    Fact.SECOND_PRICE: "Follow each bowl past its first offer.",
    Fact.KNOCK: "Picture each bowl as it is after the throw, not as it is now.",
    Fact.SALE: "Your money is not all that you have to spend.",
    Fact.ORDER: "Ask what each rival could sell, and when.",
    Fact.EITHER_CARD: "Give yourself two ways to win, and ask what stopping both would cost.",
    Fact.PURSE: "Hold each rival's bid against that rival's money.",
    Fact.SECOND_CARD: "Count the market: how many buyers can each bowl serve?",
    Fact.COUNT: "Each player has one chip of each value. Work out what the hidden ones can be.",
    Fact.COOKS_LATER: "Look at what the others can cook, and at who cooks first.",
    Fact.STACK: "Add up your own bids as they will stand after the throw.",
    Fact.AWARD: "Not everything that you need is bought.",
    Fact.PURCHASE: "For each card that you lack, compare what would get it with what you can pay.",
}


class Gist(NamedTuple):
    """An insight that gives away neither the chip nor the aim's name."""

    action: str  # follows "you"
    reason: str


def gist(point: Point, points: Sequence[Point], racing: Sequence[str]) -> Gist:
    """The point as an insight. `points` are all those of its landing."""
    bids, space, line = point.bids, point.space, point.bids.case.line
    bought = f"the {listed(dict.fromkeys(line.plan.buys))}"
    match point.fact:
        case Fact.SECOND_THROW if knock := _first(points, Fact.KNOCK):
            action = f"knock a chip off {place_text(knock.space)} and win a bonus throw"
            return Gist(action, "one chip makes room, and the next one bids")
        case Fact.SECOND_THROW if any(player != bids.hero for player in bids.throwers):
            return Gist(
                "win the bonus throw and bid last", "by then you can see which bowl is safe"
            )
        case Fact.SECOND_THROW:
            return Gist("win the bonus throw", "it lets you spend a second chip")
        case Fact.SURE_DRAW:
            return _sure_draw(point)
        case Fact.LAST_CHILI | Fact.MISS | Fact.COVER:
            return _chilies(point, points)
        case Fact.RAISED_PRICE if rival := _fellow_seller(point, points):
            return Gist(
                f"bid up the {space} enough to fund you but not {rival}",
                "you can both sell at the price that your chip sets",
            )
        case Fact.RAISED_PRICE:
            return Gist(
                f"bid up the {space} to sell your own", f"the higher price pays for {bought}"
            )
        case Fact.CHEF:
            return _chef(point, points, racing)
        case Fact.DENIAL:
            rival = listed(racing) or "a rival"
            return Gist(
                f"buy the {space} that {rival} needs",
                "you have no use for it, but must finish first",
            )
        case Fact.SECOND_PRICE if point.detail.choice:
            return Gist(
                f"buy {space} twice", "each chip there gets an offer, and the second is cheaper"
            )
        case Fact.SECOND_PRICE:
            reason = "refusing takes your higher chip out of the price"
            return Gist(f"refuse the {space} once to buy it cheaper", reason)
        case Fact.KNOCK:
            return _knock(point, racing)
        case Fact.SALE | Fact.ORDER if space in line.plan.sells:
            return Gist(
                f"sell your {space} to pay for {bought}", "money from a sale counts at once"
            )
        case Fact.ORDER:
            action = (
                f"open the {space} bowl before {sellers_text(point) or 'a rival'} can raise money"
            )
            return Gist(action, "without a sale, no higher bid can be paid")
        case Fact.EITHER_CARD:
            rival, other = point.detail
            action = f"bid for both {space} and {other}, as {rival} cannot buy both"
            return Gist(action, "you get whichever is left")
        case Fact.PURSE if buys_only_one(point, points):
            return Gist(
                f"take the {space} that {point.detail} has to leave",
                f"{point.detail} may buy first, but cannot afford them all",
            )
        case Fact.PURSE:
            return _poor(point, points)
        case Fact.SECOND_CARD:
            return Gist(
                f"take the {space} that a higher bid leaves",
                "the market has more than one, so the top bid need not be yours",
            )
        case Fact.COUNT:
            action = f"count {point.detail[0]}'s chips to be sure of {place_text(space)}"
            return Gist(action, "the values that could stop you are all in view")
        case Fact.COOKS_LATER:
            return Gist(f"cook before {point.detail}", "the head chef's token is about to move")
        case Fact.STACK:
            return Gist(
                f"top up your bid for {place_text(space)}", "the chip already there counts too"
            )
        case Fact.AWARD if line.plan.meal.fresh:
            return Gist("reserve a recipe unseen", "whichever one comes, you can still win")
        case Fact.AWARD:
            return Gist(f"win {place_text(space)}", "the bowls alone will not do")
    return _purchase(point, bought)


def _fellow_seller(sale: Point, points: Sequence[Point]) -> str:
    """A rival who can sell the same card, and has to stay too poor to buy."""
    purses = (point for point in points if point.fact is Fact.PURSE)
    return next(
        (it.detail for it in purses if it.bids.takings(it.detail, [sale.space], it.space)), ""
    )


def _sure_draw(point: Point) -> Gist:
    cards = point.bids.case.line.winning_cards
    wanted, has_others = listed(cards, "or"), not set(point.bids.position.deck) <= set(cards)
    action = f"make a draw that must bring {wanted}"
    if not has_others:
        return Gist(action, "the deck holds nothing else")
    if point.space == point.bids.case.outcome.landing and point.bids.fails_with(higher=False):
        action = f"draw so many cards that one must be {wanted}"
    return Gist(action, "the deck has too few others to fill the draw")


def _chilies(point: Point, points: Sequence[Point]) -> Gist:
    """How the hero comes by chilies, or what they are for."""
    line, miss = point.bids.case.line, _first(points, Fact.MISS)
    covered = listed(dict.fromkeys(line.chili_for))
    use = f"you can then cook without the {covered}" if covered else "it keeps your win safe"
    if point.fact is Fact.COVER:
        if point.detail:
            action = (
                f"leave the {point.space} to {listed(point.detail, 'or')}, and pay chilies for it"
            )
            return Gist(action, "nobody can outbid a chili")
        return Gist(f"pay chilies for the {covered}", "chilies need no bid")
    if rivals := chili_rivals(points):
        return Gist(f"become head chef to take the last chili before {rivals}", use)
    chili = "the last chili" if _first(points, Fact.LAST_CHILI) else "a chili"
    if not (miss and miss.detail):
        return Gist(f"count on {chili} from an earlier miss", use)
    if line.outcome.landing == MISS:
        return Gist(f"miss on purpose to earn {chili}", use)
    return Gist(f"knock your own chip into a miss to earn {chili}", use)


def _purchase(point: Point, bought: str) -> Gist:
    bids, card = point.bids, point.space
    if len(set(bids.case.plan.buys)) > 1:
        verb = "bid low enough to afford" if bids.fails_with(higher=True) else "buy"
        return Gist(f"{verb} {bought} together", "one purse pays for everything")
    if later := [player for player in bids.throwers if player != bids.hero]:
        return Gist(
            f"put the {card} beyond {later[0]}'s reach", "a throw is still to come after yours"
        )
    if rivals := bids.rivals(card):
        action = f"outbid {rivals[0].player} for the {card}"
        if bids.fails_with(higher=True):
            return Gist(f"{action}, but not by too much", "your bid is also your price")
        return Gist(action, "the highest bid buys first")
    return Gist(f"bid for the {card}", "no rival has a chip there")


def _poor(point: Point, points: Sequence[Point]) -> Gist:
    rival, card, own = point.detail, point.space, sum(point.bids.own(point.space))
    bid, most = bid_of(point, rival), means(point, points).most
    reason = "a bid is only as good as the money behind it"
    if bid is None:
        reason = f"{rival} has another throw, but too little money"
    if most is not None and bid and bid.least > max(own, most):
        return Gist(f"take the {card} from under a bid that {rival} cannot pay", reason)
    if most is not None and most <= own:
        return Gist(f"take the {card} at a price that {rival} cannot afford to top", reason)
    return Gist(f"take the {card} that {rival} cannot afford to deny you", reason)


def _first(points: Sequence[Point], *facts: Fact) -> Point | None:
    return next((point for point in points if point.fact in facts), None)


def _knock(point: Point, racing: Sequence[str]) -> Gist:
    knock, owner = point.detail, point.detail.chip.owner
    if owner == point.bids.hero and knock.target == MISS:
        action = f"knock your own chip off {place_text(knock.source)}"
        return Gist(action, "a chip counts where it ends, not where it was thrown")
    if owner == point.bids.hero:
        action = f"knock your own chip onto {place_text(knock.target)}"
        return Gist(action, "a chip counts where it ends, not where it was thrown")
    action = f"knock {owner}'s chip off {place_text(knock.source)}"
    if owner in racing and knock.source not in point.bids.case.plan.buys:
        return Gist(action, f"without that bid, {owner} cannot finish before you")
    return Gist(action, "a bid that is gone need not be beaten")


def _chef(chef: Point, points: Sequence[Point], racing: Sequence[str]) -> Gist:
    """What the head chef's token does for the hero."""
    bids, line = chef.bids, chef.bids.case.line
    become = "stay" if chef.event and chef.event.chef == bids.hero else "become"
    if chef.is_won_already:
        become = "act as"
    ties = (
        buy.space
        for buy in line.done(Kind.BUY)
        if any(
            buy.price in (bid.most, buy.totals.get(bid.player)) for bid in bids.rivals(buy.space)
        )
    )
    order = _first(points, Fact.ORDER)
    if order and order.space in line.plan.sells:
        purpose, power = f"sell your {order.space} before you buy", "picks the order of the bowls"
    elif order:
        purpose = f"open the {order.space} bowl before {sellers_text(order) or 'a rival'} can sell"
        power = "picks the order of the bowls"
    elif not racing and (tie := next(ties, None)):
        purpose, power = f"win a tie for the {tie}", "wins every tie"
    elif racing:
        purpose, power = f"cook before {listed(racing)}", "cooks first"
    else:
        return Gist(f"{become} head chef", "the token orders the bowls, wins ties and cooks first")
    return Gist(f"{become} head chef to {purpose}", f"whoever holds the token {power}")
