"""A point in English, with its figures, as a step of the explanation."""

from collections.abc import Sequence

from puzzles.hibachi.explain.bids import Bid
from puzzles.hibachi.explain.points import Fact, Point
from puzzles.hibachi.explain.purses import (
    buys_only_one,
    has_thrown_already,
    purse_text,
    spent_rivals,
    too_poor,
)
from puzzles.hibachi.explain.removals import unseen_values
from rules.english import counted, listed
from rules.hibachi.components import ACTIONS, MISS, Chip, space_name
from rules.hibachi.engine import chilies
from rules.hibachi.engine.arithmetic import clockwise_from
from solver.hibachi.explain.line import AWARD, Event
from solver.hibachi.explain.phrases import bowls_text, draw_text, event_text, landing_text, yen
from solver.hibachi.policy import Kind


def step_text(point: Point, points: Sequence[Point]) -> str:
    """A clause with the point's figures. It is empty if the landing or another point says it."""
    bids, space, event = point.bids, point.space, point.event
    if event is None or point.fact is Fact.STACK:
        return ""
    match point.fact:
        case Fact.SECOND_THROW:
            return _second_throw(point, event)
        case Fact.SURE_DRAW:
            return _draw(point, event)
        case Fact.CHEF | Fact.AWARD:
            role = "keeps you head chef" if event.chef == event.player else "makes you head chef"
            is_named = point is points[0] and space == bids.case.outcome.landing
            won = "wins there" if is_named else f"wins {place_text(space)}"
            prize = role if point.fact is Fact.CHEF else won
            contest = _against_later_throw(point, event) or _over(point, event, points)
            return f"{_own_bid(point, event)} {prize}{contest}"
        case Fact.MISS:
            return _earning(point, event, points)
        case Fact.LAST_CHILI if any(it.fact is Fact.MISS for it in points):
            return ""
        case Fact.COVER:
            denial = f"{listed(point.detail, 'or')} can keep the {space} from you, but "
            paid = len(event.chili_for) * bids.position.components.chilies_per_card
            cover = f"you pay {chilies.in_words(paid)} in place of the {listed(event.chili_for)}"
            return denial * bool(point.detail) + cover
        case Fact.ORDER:
            return "" if space in bids.case.plan.sells else _order(point, points)
        case Fact.RAISED_PRICE | Fact.SALE:
            price = bids.sale_price(event)
            later = [it.detail for it in points if it.fact is Fact.ORDER and it.space == space]
            line = bids.case.line
            is_late = any(it in line.before(event) for it in line.done(Kind.BUY))
            when = "then " if is_late else "first " * bool(later)
            sale = f"you {when}sell {_sold(event)}"
            sale += f" for {price}{' each' * (event.choice > 1)}" * bool(price)
            sale += f", before you open {bowls_text(later[0])}" if later and is_late else ""
            verb = "raised" if bids.chips.get(space, [])[1:] else "set"
            return sale + f", a price that this chip has {verb}" * (point.fact is Fact.RAISED_PRICE)
        case Fact.COUNT:
            return _count(point, is_first=point is points[0])
        case Fact.PURSE:
            is_told = buys_only_one(point, points) or has_thrown_already(point)
            return "" if is_told else purse_text(point, points)
        case Fact.EITHER_CARD:
            rival, other = point.detail
            return f"{rival} can keep the {space} from you, but cannot afford the {other} too"
        case Fact.SECOND_CARD:
            return _second_card(point, points)
        case Fact.COOKS_LATER:
            return (
                f"{event.player} becomes head chef, so you cook before {point.detail}, "
                "who could otherwise beat you to it"
            )
        case Fact.SECOND_PRICE if not point.detail.choice:
            verb = "must turn down" if point.detail.cannot_pay else "turn down"
            return (
                f"you {verb} the {space} at {yen(point.detail.price)}, which takes your "
                f"{max(point.detail.chips)} off the bowl, then buy it for {bids.cost(event)}"
            )
        case Fact.SECOND_PRICE:
            return f"your lower chip buys a second {space} for {yen(event.price)}"
        case Fact.PURCHASE | Fact.DENIAL:
            purpose = ", only to keep it from a rival" * (point.fact is Fact.DENIAL)
            return (
                f"{spent_rivals(point, event, points)}"
                f"{_own_bid(point, event)} buys the {space}{_over(point, event, points)}{purpose}"
            )
    return event_text(event, bids.hero)


def _second_throw(point: Point, aim: Event) -> str:
    """The chip and aim, and which of its landings the steps that follow are for."""
    line, outcomes = point.bids.case.line, point.bids.case.chooser.game.aims[aim.choice]
    text = (
        f"you win the bonus throw, and throw the {aim.state.chip} with aim {space_name(aim.choice)}"
    )
    if throws := [it for it in line.before(aim) if it.kind is Kind.THROW and it.choice]:
        text = f"say that {listed(event_text(it, line.hero) for it in throws)}. Then {text}"
    if not outcomes[1:]:
        return text
    end = next(it.choice for it in line.done(Kind.OUTCOME) if aim in line.before(it))
    return f"{text}. Say that it {landing_text(end, line.hero, outcomes)}"


def _earning(point: Point, earning: Event, points: Sequence[Point]) -> str:
    """What the hero's misses earn, and who would have taken it if the hero were not head chef."""
    text, beaten = event_text(earning, earning.player), chili_rivals(points)
    if point.bids.case.outcome.landing != MISS and not point.detail:
        text = text.replace("your miss", "your earlier miss")
    return f"you take chilies before {beaten}, so {text}" if beaten else text


def chili_rivals(points: Sequence[Point]) -> str:
    """The rivals whose misses go short because the hero, as the new head chef, takes the last."""
    line, facts = points[0].bids.case.line, {point.fact for point in points}
    if not (line.plan.seizes_chef and facts >= {Fact.CHEF, Fact.LAST_CHILI}):
        return ""
    return listed(it.player for it in line.all(AWARD, MISS) if it.earning and not it.earning.taken)


def place_text(space: str) -> str:
    return f"the {space_name(space)}" + " space" * (space in ACTIONS)


def _sold(sale: Event) -> str:
    return f"your {sale.space}" if sale.choice == 1 else counted(sale.choice, f"{sale.space} card")


def _own_bid(point: Point, event: Event) -> str:
    """`your 600 (500 + 100)`, or `your earlier 200`, which is not to be taken for this throw."""
    lay_there = point.bids.position.chips_on(point.space)
    earlier = "earlier " * all(Chip(event.player, value) in lay_there for value in event.chips)
    parts = f" ({' + '.join(map(str, event.chips))})" * (len(event.chips) > 1)
    return f"your {earlier}{sum(event.chips):,}{parts}"


def _over(point: Point, event: Event, points: Sequence[Point]) -> str:
    """The highest bid that the hero's has to beat, or the tie that they win."""
    bids, total = point.bids, sum(event.chips)
    rivals = bids.rivals(point.space)
    if bids.is_settled(point.space):  # then the line shows what is left of a higher bid
        left = ((it.player, event.totals.get(it.player, 0)) for it in rivals)
        rivals = [Bid(player, rest, rest) for player, rest in left if rest]
    bid = max((it for it in rivals if it.most <= total), key=lambda it: it.most, default=None)
    if (bid is None or bid.most < total) and (rival := _may_tie(point, event, rivals)):
        return f", and a tie with {rival} would go to you as head chef"
    if bid is None:
        return ""
    remaining = "remaining " * (bid not in bids.rivals(point.space))
    if bid.most == total:
        theirs = f"{bid.player}'s remaining {bid}" if remaining else bid.player
        return f", and a tie with {theirs} goes to you because {_tie_break(point, event, points)}"
    if bid.least < bid.most:
        is_told = any(it.fact is Fact.COUNT and it.space == point.space for it in points)
        return f", as {bid.player} has at most {bid.most:,} there" * (not is_told)
    return f", beating {bid.player}'s {remaining}{bid}"


def _may_tie(point: Point, event: Event, rivals: Sequence[Bid]) -> str:
    """A rival whose higher bid can come to equal the head chef's, and who could pay that."""
    bids, total = point.bids, sum(event.chips)
    if event.kind is not Kind.BUY or event.chef != bids.hero:
        return ""
    ahead = (it for it in rivals if it.least < it.most and total < it.most)
    # A bid of several chips falls as they are declined.
    near = (it for it in ahead if it.least <= total or bids.chip_count(it.player, point.space) > 1)
    fallen = (it for it in rivals if event.totals.get(it.player) == total)
    money = bids.position.money
    return next((it.player for it in (*near, *fallen) if money[it.player] >= total), "")


def _against_later_throw(point: Point, award: Event) -> str:
    """What a rival who throws after the hero can still do on an action space, if that is enough."""
    bids, total = point.bids, sum(award.chips)
    order = clockwise_from(award.chef, bids.position.players)
    reach = {it: bids.most_with_a_throw(it, point.space) for it in order if it in bids.throwers}
    reach.pop(bids.hero, None)
    rival = max(reach, key=reach.__getitem__, default=None)
    if rival is None or reach[rival] < total:
        return ""
    if reach[rival] == total and order.index(bids.hero) < order.index(rival):
        why = "you are head chef" if award.chef == bids.hero else "you come earlier in turn order"
        return f": {rival}'s throw to come can at best tie it, and a tie goes to you because {why}"
    if bids.case.plan.seizes_chef:  # a side line tells of that throw
        return ""
    return f"; if {rival} spends a throw to take that space from you, you win without it"


def _tie_break(point: Point, event: Event, points: Sequence[Point]) -> str:
    if event.chef != event.player:
        return "you come earlier in turn order"
    is_told = any(it.fact is Fact.CHEF for it in points)
    is_news = point.bids.position.head_chef != event.player and not is_told
    return "you have won the head chef space" if is_news else "you are head chef"


def _second_card(point: Point, points: Sequence[Point]) -> str:
    """That a rival may buy first, and who is too poor to take the hero's card as well."""
    stock = f"the market has {point.bids.position.market[point.space]} {point.space} cards"
    purses = (it for it in points if it.fact is Fact.PURSE and it.space == point.space)
    poor = (it for it in purses if buys_only_one(it, points))
    limits = (too_poor(it, points, is_second_card=True) for it in poor)
    return "; ".join([f"{stock}, so one higher bid does not shut you out", *limits])


def _draw(point: Point, keep: Event) -> str:
    cards, drawn = point.bids.case.line.winning_cards, keep.state.draw
    others, wanted = (
        sum(card not in cards for card in point.bids.position.deck),
        listed(cards, "or"),
    )
    if others >= drawn or drawn > len(point.bids.position.deck):
        return f"you draw up to {counted(drawn, 'card')}, and are sure to find {wanted}"
    return draw_text(drawn, others, cards)


def sellers_text(order: Point) -> str:
    """The rivals who hold a card of a bowl that must wait."""
    hands = order.bids.position.hands
    rivals = (player for player in hands if player != order.bids.hero)
    return listed((it for it in rivals if set(hands[it]) & set(order.detail)), "or")


def _order(point: Point, points: Sequence[Point]) -> str:
    hands, hero = point.bids.position.hands, point.bids.hero
    held = {card for player, hand in hands.items() if player != hero for card in hand}
    later = [bowl for bowl in point.detail if bowl in held] or point.detail
    text = f"you open {bowls_text([point.space])} before {bowls_text(later)}"
    earlier = (it for it in points[: points.index(point)] if it.fact is Fact.ORDER)
    if any(it.detail == point.detail and it.space not in it.bids.case.plan.sells for it in earlier):
        return f"{text} too"
    sellers = sellers_text(point)
    is_empty = not any(point.bids.chips.get(bowl) for bowl in later)
    how = "once a throw lands there" if is_empty else "for money"
    return text + f", where {sellers} could sell {how}" * bool(sellers)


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
        else f"on {place_text(point.space)}"
    )
    return f"{chips} {where} is {bound}, since {seen}"
