"""A point in English: as a step of the explanation, as part of the idea, and as a first hint."""

from collections.abc import Sequence
from typing import NamedTuple

from puzzles.hibachi.explain.bids import Bid
from puzzles.hibachi.explain.points import Fact, Point
from puzzles.hibachi.explain.removals import unseen_values
from rules.english import counted, listed
from rules.hibachi.components import ACTIONS, Chip
from solver.hibachi.explain.line import Event
from solver.hibachi.explain.phrases import bowls_text, event_text, space_name, yen
from solver.hibachi.policy import Kind

# What to look at. None names a space, an aim or a chip.
LOOK_AT = {
    Fact.SECOND_THROW: "One throw may not be enough. What could this one prepare?",
    Fact.SURE_DRAW: "Count the cards in the deck that are of no use to you.",
    Fact.CHILIES: "A recipe need not be made of its own three cards.",
    Fact.RAISED_PRICE: "A chip in a bowl is not always a bid. What else does it set?",
    Fact.CHEF: "The bids may be good enough as they lie. Who decides what happens to them?",
    Fact.DENIAL: "Look at what the others can cook, and at who cooks first.",
    Fact.SECOND_PRICE: "Follow each bowl past its first offer.",
    Fact.KNOCK: "Picture each bowl as it is after the throw, not as it is now.",
    Fact.SALE: "Your money is not all that you have to spend.",
    Fact.ORDER: "Ask what each rival could sell, and when.",
    Fact.PURSE: "Hold each rival's bid against that rival's money.",
    Fact.SECOND_CARD: "Count the market: how many buyers can each bowl serve?",
    Fact.COUNT: "Each player has one chip of each value. Work out what the hidden ones can be.",
    Fact.STACK: "Add up your own bids as they will stand after the throw.",
    Fact.AWARD: "Not everything that you need is bought.",
    Fact.PURCHASE: "For each card that you lack, compare what would get it with what you can pay.",
}


def step_text(point: Point, points: Sequence[Point]) -> str:
    """A clause with the point's figures. It is empty if the landing or another point says it."""
    bids, space, event = point.bids, point.space, point.event
    if event is None or point.fact is Fact.STACK:
        return ""
    match point.fact:
        case Fact.SECOND_THROW:
            aim = space_name(event.choice)
            return f"you win the bonus throw, and throw the {event.state.chip} with aim {aim}"
        case Fact.SURE_DRAW:
            return _draw(point, event)
        case Fact.CHEF | Fact.AWARD:
            role = "keeps you head chef" if event.chef == event.player else "makes you head chef"
            prize = role if point.fact is Fact.CHEF else f"wins {_place(space)}"
            return f"your {_total(event)} {prize}{_over(point, event, points)}"
        case Fact.ORDER:
            return "" if space in bids.case.plan.sells else _order(point)
        case Fact.RAISED_PRICE | Fact.SALE:
            price = bids.sale_price(event)
            is_early = any(it.fact is Fact.ORDER and it.space == space for it in points)
            sale = (
                f"you {'first ' * is_early}sell {_sold(event)}"
                + f" for {price}{' each' * (event.choice > 1)}" * bool(price)
            )
            return sale + ", a price that this chip has raised" * (point.fact is Fact.RAISED_PRICE)
        case Fact.COUNT:
            return _count(point, is_first=point is points[0])
        case Fact.PURSE:
            return _purse(point)
        case Fact.SECOND_CARD:
            stock = bids.position.market[space]
            return f"the market has {stock} {space} cards, so a higher bid can take one first"
        case Fact.IDLE_BID:
            money, stock = yen(bids.position.money[point.detail]), bids.position.market[space]
            return f"with {money} and {stock} {space} on sale, {point.detail} cannot stop you"
        case Fact.SECOND_PRICE if not point.detail.choice:
            return (
                f"you turn down the {space} at {yen(point.detail.price)}, which takes your "
                f"{max(point.detail.chips)} off the bowl, and buy it for {bids.cost(event)}"
            )
        case Fact.SECOND_PRICE:
            return f"your lower chip buys a second {space} for {yen(event.price)}"
        case Fact.PURCHASE | Fact.DENIAL:
            purpose = ", only to keep it from a rival" * (point.fact is Fact.DENIAL)
            return f"your {_total(event)} buys the {space}{_over(point, event, points)}{purpose}"
    return event_text(event, bids.hero)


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
            action = f"clear the {space_name(knock.space)} on the way to a bonus throw"
            return Gist(action, "one chip makes room, and the next one bids")
        case Fact.SECOND_THROW if any(player != bids.hero for player in bids.throwers):
            return Gist(
                "win the bonus throw and bid last", "by then you can see which bowl is safe"
            )
        case Fact.SECOND_THROW:
            return Gist("win the bonus throw", "it lets you spend a second chip")
        case Fact.SURE_DRAW:
            action = f"draw so many cards that one must be {listed(line.winning_cards, 'or')}"
            return Gist(action, "the deck has too few others to fill the draw")
        case Fact.CHILIES:
            card = listed(line.covered) or "a card"
            return Gist(f"let chilies stand in for {card}", "a miss is what earns them")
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
            action = f"settle the {space} before {_sellers(point) or 'a rival'} can sell"
            return Gist(action, "without that money, no higher bid can be paid")
        case Fact.PURSE | Fact.IDLE_BID:
            return _poor(point)
        case Fact.SECOND_CARD:
            return Gist(
                f"let a rival buy {space} first",
                "the market has more than one, so the top bid need not be yours",
            )
        case Fact.COUNT:
            action = f"see through {point.detail[0]}'s hidden bid for {_place(space)}"
            return Gist(action, "the values that could stop you are all in view")
        case Fact.STACK:
            return Gist(f"top up your bid for {_place(space)}", "the chip already there counts too")
        case Fact.AWARD if line.plan.meal.fresh:
            return Gist("reserve a recipe unseen", "whichever one comes, you can still win")
        case Fact.AWARD:
            return Gist(f"win {_place(space)}", "the bowls alone will not do")
    return _purchase(point, bought)


def _purchase(point: Point, bought: str) -> Gist:
    bids, card = point.bids, point.space
    if len(set(bids.case.plan.buys)) > 1:
        return Gist(
            f"bid no more than leaves enough for both {bought}", "one purse pays for everything"
        )
    if later := [player for player in bids.throwers if player != bids.hero]:
        return Gist(
            f"put the {card} beyond {later[0]}'s reach", "a throw is still to come after yours"
        )
    if rivals := bids.rivals(card):
        reason = "your bid is also your price, so it must be one that you can pay"
        return Gist(f"just outbid {rivals[0].player} for the {card}", reason)
    return Gist(f"bid for the {card}", "no rival has a chip there")


def _poor(point: Point) -> Gist:
    rival, card = point.detail, point.space
    bid = _bid_of(point, rival)
    if bid is None:
        return Gist(
            f"take the {card} at a price that {rival} cannot top",
            f"{rival} has another throw, but too little money",
        )
    action = f"take the {card} from under a bid that {rival} cannot pay"
    if bid.least <= sum(point.bids.own(card)):
        action = f"take the {card} at a price that {rival} cannot top"
    return Gist(action, "a bid is only as good as the money behind it")


def _first(points: Sequence[Point], *facts: Fact) -> Point | None:
    return next((point for point in points if point.fact in facts), None)


def _place(space: str) -> str:
    return f"the {space_name(space)}" + " space" * (space in ACTIONS)


def _sold(sale: Event) -> str:
    return f"your {sale.space}" if sale.choice == 1 else counted(sale.choice, f"{sale.space} card")


def _total(event: Event) -> str:
    parts = f" ({' + '.join(map(str, event.chips))})" * (len(event.chips) > 1)
    return f"{sum(event.chips):,}{parts}"


def _bid_of(point: Point, rival: str) -> Bid | None:
    return next((bid for bid in point.bids.rivals(point.space) if bid.player == rival), None)


def _over(point: Point, event: Event, points: Sequence[Point]) -> str:
    """The highest bid that the hero's has to beat, or the tie that they win."""
    bids, total = point.bids, sum(event.chips)
    rivals = bids.rivals(point.space)
    if bids.is_settled(point.space):  # then the line shows what is left of a higher bid
        left = ((it.player, event.totals.get(it.player, 0)) for it in rivals)
        rivals = [Bid(player, rest, rest) for player, rest in left if rest]
    bid = max((it for it in rivals if it.most <= total), key=lambda it: it.most, default=None)
    if bid is None:
        return ""
    remaining = "remaining " * (bid not in bids.rivals(point.space))
    if bid.most == total:
        theirs = f"{bid.player}'s remaining {bid}" if remaining else bid.player
        why = "you are head chef" if event.chef == event.player else "you sit nearer the head chef"
        return f", and a tie with {theirs} goes to you because {why}"
    if bid.least < bid.most:
        is_told = any(it.fact is Fact.COUNT and it.space == point.space for it in points)
        return f", as {bid.player} has at most {bid.most:,} there" * (not is_told)
    return f", beating {bid.player}'s {remaining}{bid}"


def _draw(point: Point, keep: Event) -> str:
    cards, drawn = point.bids.case.line.winning_cards, keep.state.draw
    others, wanted = (
        sum(card not in cards for card in point.bids.position.deck),
        listed(cards, "or"),
    )
    if others >= drawn or drawn > len(point.bids.position.deck):
        return f"you draw up to {counted(drawn, 'card')}, and are sure to find {wanted}"
    few = f"only {others} that {'is' if others == 1 else 'are'}" if others else "none that is"
    return f"you draw {counted(drawn, 'card')}, and the deck has {few} not {wanted}"


def _sellers(order: Point) -> str:
    """The rivals who hold a card of a bowl that must wait."""
    hands = order.bids.position.hands
    rivals = (player for player in hands if player != order.bids.hero)
    return listed((it for it in rivals if set(hands[it]) & set(order.detail)), "or")


def _order(point: Point) -> str:
    text = f"you open {bowls_text([point.space])} before {bowls_text(point.detail)}"
    sellers = _sellers(point)
    return text + f", where {sellers} could sell for money" * bool(sellers)


def _count(point: Point, is_first: bool) -> str:
    rival, value = point.detail
    position = point.bids.position
    unseen = unseen_values(position, rival)
    shown = [c.value or 0 for chips in position.chips.values() for c in chips if c.owner == rival]
    if value > unseen[-1]:
        bound, in_view = f"at most {unseen[-1]}", [it for it in shown if it > unseen[-1]]
    elif value < unseen[0]:
        bound, in_view = f"at least {unseen[0]}", [it for it in shown if 0 < it < unseen[0]]
    else:
        bound, in_view = f"not the {value}", [value]
    several = position.chips_on(point.space).count(Chip(rival, None)) > 1
    chips = f"each of {rival}'s face-down chips" if several else f"{rival}'s face-down chip"
    seen = f"the {listed(sorted(in_view))} {'are' if len(in_view) > 1 else 'is'} in view"
    where = (
        "there"
        if is_first and point.space == point.bids.case.outcome.landing
        else f"on {_place(point.space)}"
    )
    return f"{chips} {where} is {bound}, since {seen}"


def _purse(point: Point) -> str:
    rival, position = point.detail, point.bids.position
    money, bid = position.money[rival], _bid_of(point, rival)
    purse = f"only {yen(money)}" if money else "no money"
    if bid and bid.least > money and rival not in point.bids.throwers:
        amount = f"{bid.least:,}" if bid.least == bid.most else f"at least {bid.least:,}"
        return f"{rival} bids {amount} for the {point.space}, but has {purse}"
    throws = "can throw again, but " * (rival in point.bids.throwers)
    return f"{rival} {throws}has {purse}{', too little' * bool(money)} for a bid that stops you"


def _knock(point: Point, racing: Sequence[str]) -> Gist:
    knock, owner = point.detail, point.detail.chip.owner
    if owner == point.bids.hero:
        action = f"knock your own chip onto {_place(knock.target)}"
        return Gist(action, "a chip counts where it ends, not where it was thrown")
    action = f"knock {owner}'s chip off {_place(knock.source)}"
    if owner in racing and knock.source not in point.bids.case.plan.buys:
        return Gist(action, f"without that bid, {owner} cannot finish before you")
    return Gist(action, "a bid that is gone need not be beaten")


def _chef(chef: Point, points: Sequence[Point], racing: Sequence[str]) -> Gist:
    """What the head chef's token does for the hero."""
    bids, line = chef.bids, chef.bids.case.line
    become = "stay" if chef.event and chef.event.chef == bids.hero else "become"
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
        purpose = f"settle the {order.space} before {_sellers(order) or 'a rival'} can sell"
        power = "picks the order of the bowls"
    elif not racing and (tie := next(ties, None)):
        purpose, power = f"win a tie for the {tie}", "wins every tie"
    elif racing:
        purpose, power = f"cook before {listed(racing)}", "cooks first"
    else:
        return Gist(f"{become} head chef", "the token orders the bowls, wins ties and cooks first")
    return Gist(f"{become} head chef to {purpose}", f"whoever holds the token {power}")
