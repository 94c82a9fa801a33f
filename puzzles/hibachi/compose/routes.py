"""Routes to the third recipe. Each arranges a draft so that one outcome of the throw should win.

A route only proposes. The hero's money is tuned afterwards, and the search decides what works.
A chip that is knocked to `miss` may earn a retail chili, which the search counts too.
"""

from collections import Counter
from collections.abc import Callable

from puzzles.hibachi.compose.draft import STEP, Draft, Unfit, above, below
from puzzles.hibachi.grade.skills import Skill
from rules.hibachi.components import (
    BONUS_INGREDIENT,
    BONUS_THROW,
    CHIP_VALUES,
    HEAD_CHEF,
    MISS,
    OUT,
    RECIPES_TO_WIN,
    Chip,
)
from rules.hibachi.steps import Knock, Outcome

Route = Callable[[Draft], Outcome]
Contest = Callable[[Draft, str, int], None]  # what the hero's total in a space is up against


def just_beaten(draft: Draft, space: str, total: int, rival: str | None = None) -> None:
    """A rival's bid that this total beats and the next chip down does not."""
    rival = rival or draft.rival()
    tie = STEP * (draft.wins_ties_with(rival) and space != HEAD_CHEF)
    bids = range(max(STEP, total - draft.chip + draft.chip_below + tie), total + tie, STEP)
    would_tell = draft.purses and total == draft.chip
    if would_tell and draft.has_floor and not draft.is_deep:
        # A second tight bid would point to the answer. A deep draft has others that point away.
        bids = range(STEP, min(bids.stop, max(bids.start, 2 * STEP)), STEP)
    # With no lower chip to rule out, a bid would mostly serve to point at the answer.
    if not bids or (would_tell and not draft.chip_below and draft.chance(0.7)):
        return
    draft.has_floor = True
    bid = draft.any_of(bids)
    if bid > CHIP_VALUES[-1]:
        bid -= draft.put(rival, space, above(bid // 2))
    draft.put(rival, space, [bid])


def second_in_line(draft: Draft, bowl: str, total: int) -> None:
    """A rival bids more, but the market has a second card."""
    draft.market[bowl] = 2
    draft.put(draft.rival(), bowl, above(total))
    just_beaten(draft, bowl, total)


def short_purse(draft: Draft, bowl: str, total: int) -> None:
    """A rival bids more than they can pay."""
    rival = draft.poor_rival()
    draft.put(rival, bowl, above(total - 2 * STEP))
    if draft.total(rival, bowl) <= total or draft.chance(0.6):
        just_beaten(draft, bowl, total, rival)
    if draft.total(rival, bowl) <= total:
        raise Unfit
    draft.money[rival] = draft.total(rival, bowl) - STEP
    draft.skills.add(Skill.PURSE)


def unpaid_rival(draft: Draft, bowl: str, total: int) -> None:
    """A rival bids more, and could pay if another bowl were opened first."""
    draft.be_chef()
    _rival_must_sell(draft, bowl, total)


def _rival_must_sell(draft: Draft, bowl: str, total: int) -> None:
    rival = draft.poor_rival()
    bid = draft.put(rival, bowl, above(total))
    sold = draft.elsewhere(held=True)
    draft.hands[rival][sold] += 1
    price = draft.put(draft.rival(), sold, above(STEP))
    draft.money[rival] = draft.any_of(range(max(0, bid - price), bid, STEP))
    draft.skills |= {Skill.ORDER, Skill.PURSE}


def sale_waiting(draft: Draft, prices: list[int]) -> None:
    """The hero holds a card that a rival's chip gives one of these prices."""
    bowl = draft.elsewhere(held=True)
    draft.hands[draft.hero][bowl] |= 1
    draft.put(draft.rival(), bowl, prices)
    draft.skills.add(Skill.SALE)


def _any_contest(draft: Draft, bowl: str, total: int) -> None:
    contests: list[Contest] = [just_beaten, second_in_line, short_purse]
    draft.random.choices(contests, (6, 2, 5 * draft.tricky))[0](draft, bowl, total)


def bid(contest: Contest = _any_contest) -> Route:
    """Land in the bowl of the missing card."""

    def route(draft: Draft) -> Outcome:
        if draft.needs_cap:
            return two_cards(draft, contest)
        bowl = draft.claim_wanted()
        contest(draft, bowl, draft.chip)
        return Outcome(bowl)

    return route


def funded_bid(draft: Draft) -> Outcome:
    draft.be_chef()
    outcome = bid()(draft)
    owed = sum(draft.standing.values()) * draft.is_capped

    def is_just_enough(price: int, money: int) -> bool:
        return money - owed < draft.chip and draft.is_highest_within(money - owed + price)

    sale_waiting(draft, draft.suiting(below(500), is_just_enough))
    return outcome


def stack(draft: Draft) -> Outcome:
    """Add to a bid that is too low by itself."""
    bowl = draft.claim_wanted()
    mine = draft.stand(bowl, draft.payable(CHIP_VALUES, with_chip=True))
    _any_contest(draft, bowl, mine + draft.chip)
    return Outcome(bowl)


def two_cards(draft: Draft, contest: Contest = _any_contest) -> Outcome:
    """The money must also cover a bid that is already down."""
    bowl = draft.claim_lacking()
    other = draft.elsewhere()
    draft.want(bowl, other)
    contest(draft, bowl, draft.chip)
    bids = draft.payable(CHIP_VALUES, with_chip=True) if draft.purses else below(500)
    draft.stand(other, bids)
    return Outcome(bowl)


def lower_offer(draft: Draft) -> Outcome:
    """The hero's bid is too dear. With a second chip there, they decline it and buy for less."""
    bowl = draft.claim_wanted()
    draft.stand(bowl, above(draft.chip))
    draft.skills.add(Skill.SECOND_PRICE)
    _any_contest(draft, bowl, draft.chip)
    return Outcome(bowl)


def buy_twice(draft: Draft) -> Outcome:
    """Two recipes lack the same card, and the second costs less."""
    bowl = draft.claim_wanted()
    second_recipe(draft, bowl)
    draft.market[bowl] = 2
    # The first card costs both chips, and the second the lower one.
    bids = draft.suiting(
        CHIP_VALUES, lambda v, money: draft.is_highest_within(money - v - min(v, draft.chip))
    )
    mine = draft.stand(bowl, bids)
    draft.is_capped = True
    draft.skills.add(Skill.SECOND_PRICE)
    if draft.chip < mine:
        just_beaten(draft, bowl, draft.chip)
    return Outcome(bowl)


def second_recipe(draft: Draft, *lacking: str) -> None:
    """The hero is one recipe further behind, but has reserved another."""
    if draft.cooked[draft.hero] < RECIPES_TO_WIN - 1:
        raise Unfit
    recipe = draft.recipe(lacking, without=draft.lacking)
    draft.reserved.append(recipe)
    draft.hands[draft.hero] += Counter(card for card in recipe if card not in lacking)
    draft.cooked[draft.hero] -= 1


def _bid_in_place(draft: Draft, values: list[int]) -> tuple[str, int]:
    """A bid for a missing card: one that another route has made, or a new one."""
    if draft.standing and draft.chance(0.6):
        return draft.any_of(draft.standing.items())
    bowl = draft.wanted_elsewhere()
    return bowl, draft.stand(bowl, values)


def raise_price(draft: Draft) -> Outcome:
    """Land in the bowl of a card in hand, and sell it to pay for a bid."""
    draft.be_chef()
    bowl = draft.claim([card for card in draft.bowls if card not in draft.lacking])
    draft.hands[draft.hero][bowl] = draft.random.choices((1, 2), (4, 1))[0]
    held = draft.hands[draft.hero][bowl]
    bids = draft.suiting(
        above(300), lambda bid, money: 0 < bid - money <= held * (draft.chip + 200)
    )
    wanted, mine = _bid_in_place(draft, bids)
    draft.skills.add(Skill.SALE)
    prices = draft.suiting(
        (0, *below(300)),
        lambda v, money: held * (draft.chip_below + v) < mine - money <= held * (draft.chip + v),
    )
    is_helped = draft.any_of(prices) if draft.purses else draft.chance(0.5)
    helps = [price for price in prices if price]
    price = draft.chip + (draft.put(draft.rival(), bowl, helps) if is_helped else 0)
    if draft.tricky:  # too high a price would pay for a rival's bid as well
        rival = draft.poor_rival()
        draft.put(rival, wanted, above(mine - STEP))
        if draft.total(rival, wanted) <= price:
            raise Unfit
        draft.hands[rival][bowl] = 1
        draft.money[rival] = draft.total(rival, wanted) - price - STEP
        draft.skills.add(Skill.PURSE)
    return Outcome(bowl)


def seize_chef(draft: Draft) -> Outcome:
    if draft.order[0] == draft.hero:
        raise Unfit
    draft.claim([HEAD_CHEF])
    mine = draft.put(draft.hero, HEAD_CHEF, below(400)) if draft.chance(0.15) else 0
    just_beaten(draft, HEAD_CHEF, mine + draft.chip)
    return Outcome(HEAD_CHEF)


def chef_for_tie(draft: Draft) -> Outcome:
    bowl, mine = _bid_in_place(draft, draft.payable(CHIP_VALUES, with_chip=False))
    draft.put(draft.earlier_rival(), bowl, [mine])
    return seize_chef(draft)


def chef_for_sale(draft: Draft) -> Outcome:
    _, mine = _bid_in_place(draft, draft.suiting(above(300), lambda bid, money: bid > money))
    sale_waiting(draft, draft.suiting(below(500), lambda price, money: 0 < mine - money <= price))
    return seize_chef(draft)


def chef_for_order(draft: Draft) -> Outcome:
    _rival_must_sell(draft, *_bid_in_place(draft, draft.payable(below(600), with_chip=False)))
    return seize_chef(draft)


def sure_draw(draft: Draft) -> Outcome:
    draft.claim([BONUS_INGREDIENT])
    if not draft.lacking or (draft.menu_has_room and draft.chance(0.6)):
        draft.market[draft.wanted_elsewhere()] = 0
    if draft.chance(0.3):
        draft.put(draft.rival(), BONUS_INGREDIENT, below(draft.chip))
    draft.skills.add(Skill.DRAW)
    return Outcome(BONUS_INGREDIENT)


def _knock_off(draft: Draft, space: str, rival: str, value: int) -> tuple[Knock]:
    targets = [MISS, OUT, *(other for other in draft.near if other != space)]
    return (Knock(Chip(rival, value), space, draft.any_of(targets)),)


def _put_in_the_way(draft: Draft, rival: str, bowl: str, values: list[int]) -> int:
    """A bid that is to be knocked away, and so stays in view."""
    if draft.purses:
        free = [value for value in values if value in draft.free_values(rival)]
        values = [value for value in free if not draft.points_higher(value)] or free
    return draft.put(rival, bowl, values)


def clear_the_way(draft: Draft) -> Outcome:
    """Knock away the chip that beats the hero's bid."""
    bowl = draft.claim_wanted()
    rival = draft.rival()
    mine = draft.stand(bowl, draft.payable(below(600), with_chip=False))
    value = _put_in_the_way(draft, rival, bowl, above(mine))
    landing = draft.any_of([MISS, *draft.near])
    return Outcome(landing, _knock_off(draft, bowl, rival, value))


def take_its_place(draft: Draft) -> Outcome:
    """Knock the top bid out of the bowl, and stay there."""
    outcome = bid()(draft)
    rival = draft.rival()
    value = _put_in_the_way(draft, rival, outcome.landing, above(draft.chip))
    return Outcome(outcome.landing, _knock_off(draft, outcome.landing, rival, value))


def nudge_own(draft: Draft) -> Outcome:
    """Knock one's own stray chip into the right bowl, and land where it lay."""
    source = draft.any_of(draft.near) if draft.near else draft.claim(draft.bowls)
    bowl = draft.claim_lacking()
    both = source in draft.bowls and not draft.hands[draft.hero][source] and draft.chance(0.5)
    draft.want(bowl, *[source] * both)
    value = draft.put(draft.hero, source, draft.payable(CHIP_VALUES, with_chip=both))
    if value > CHIP_VALUES[0]:
        draft.put(draft.rival(), bowl, below(value))
    return Outcome(source, (Knock(Chip(draft.hero, value), source, bowl),))


def knock_then_throw(draft: Draft) -> Outcome:
    """Clear a bowl on the way to the bonus throw, and then throw into it."""
    draft.claim([BONUS_THROW])
    draft.skills.add(Skill.BONUS_THROW)
    bowl = draft.claim_wanted()
    rival = draft.rival()
    value = draft.put(rival, bowl, above(400))
    if draft.chance(0.6):
        draft.put(draft.rival(), bowl, below(400))
    # A second bowl makes this aim as wide as the answer. The blocked one spoils it at first.
    bowls = [bowl, draft.wanted_beside(bowl)] if draft.purses else [bowl]
    draft.other_aims.append(tuple(map(Outcome, bowls)))
    return Outcome(BONUS_THROW, (Knock(Chip(rival, value), bowl, draft.any_of((MISS, OUT))),))


def last_word(draft: Draft) -> Outcome:
    """A rival can spoil either of two bowls, so throw after them."""
    if not draft.later:
        raise Unfit
    draft.claim([BONUS_THROW])
    draft.skills.add(Skill.BONUS_THROW)
    for bowl in (draft.elsewhere(), draft.elsewhere()):
        draft.want(bowl)
        draft.other_aims.append((Outcome(bowl),))
    rival = draft.order[-1]
    for value in above(draft.chip - STEP * (not draft.wins_ties_with(rival))):
        draft.put(rival, draft.wasted, [value])
    return Outcome(BONUS_THROW)


def _threat(draft: Draft) -> tuple[str, str]:
    """The hero is ready to cook, but a rival who cooks earlier is about to buy their last card."""
    for rival, cooked in draft.cooked.items():
        if rival != draft.hero and cooked == RECIPES_TO_WIN - 1:
            return rival, draft.lacking[0]
    rival = draft.earlier_rival()
    card = draft.claim_lacking()
    draft.lacking.append(card)
    draft.menu.append(draft.recipe([card], without=()))
    draft.hands[rival] += Counter(other for other in draft.menu[-1] if other != card)
    draft.cooked[rival] = RECIPES_TO_WIN - 1
    draft.market[card] = 1
    if draft.chance(0.6):
        draft.stand(draft.wanted_elsewhere(), draft.payable(below(500), with_chip=False))
    else:
        draft.want()
    return rival, card


def deny(draft: Draft) -> Outcome:
    """Buy the card that a rival needs."""
    rival, card = _threat(draft)
    mine = draft.put(draft.hero, card, below(400)) if draft.chance(0.3) else 0
    if not draft.payable([mine + sum(draft.standing.values())], with_chip=True):
        raise Unfit
    just_beaten(draft, card, mine + draft.chip, rival)
    return Outcome(card)


def cook_first(draft: Draft) -> Outcome:
    rival, card = _threat(draft)
    if not draft.total(rival, card):
        draft.put(rival, card, above(draft.chip))
    return seize_chef(draft)


def spoil(draft: Draft) -> Outcome:
    """Knock away the bid for the card that a rival needs."""
    rival, card = _threat(draft)
    value = draft.total(rival, card) or draft.put(rival, card)
    if (card, Chip(rival, value)) not in draft.chips:
        raise Unfit
    landing = draft.claim(draft.bowls) if draft.chance(0.5) else MISS
    return Outcome(landing, _knock_off(draft, card, rival, value))
