"""Single events, landings and meals in English. The hero is "you"."""

from collections import Counter
from collections.abc import Collection, Sequence

from rules.english import counted, listed
from rules.hibachi.components import ACTIONS, HEAD_CHEF, MISS, OUT, space_name
from rules.hibachi.engine import chilies
from rules.hibachi.steps import Outcome
from solver.hibachi.explain.line import AWARD, Earning, Event
from solver.hibachi.policy import Kind, Meal


def landing_text(outcome: Outcome, hero: str, among: Sequence[Outcome] = ()) -> str:
    """`lands in the meat bowl and knocks blue's 600 from meat to out`.

    `among` are all the ways in which the same throw can end.
    """
    ends = {MISS: "misses", OUT: "goes out"}
    parts = [ends.get(outcome.landing) or f"lands {_place(outcome.landing)}"]
    for knock in outcome.knocks:
        chip = f"{_whose(knock.chip.owner, hero)} {knock.chip.value or 'face-down chip'}"
        parts.append(f"knocks {chip} from {space_name(knock.source)} to {space_name(knock.target)}")
    return listed(parts) + " with no knock" * has_knocking_twin(outcome, among)


def has_knocking_twin(outcome: Outcome, among: Sequence[Outcome]) -> bool:
    """Whether an outcome knocks nothing, though the same throw can land there and knock."""
    return not outcome.knocks and any(o.knocks and o.landing == outcome.landing for o in among)


def event_text(event: Event, hero: str) -> str:
    """What happens in an event, with its figures."""
    player, space, choice = event.player, event.space, event.choice

    def does(verb: str) -> str:
        return f"you {verb}" if player == hero else f"{player} {verb}s"

    drawn = "".join(f", having drawn {card}" for card in event.drawn)
    throw = "bonus throw" if space else "next throw"
    match event.kind:
        case Kind.THROW if choice is None:
            return f"{does('decline')} the bonus throw"
        case Kind.THROW:
            return f"{player}'s {throw} {landing_text(choice, hero)}"
        case Kind.AIM:
            return f"your {throw} is the {event.state.chip} with aim {space_name(choice)}"
        case Kind.OUTCOME:
            return f"no {throw} helps: say your {event.state.chip} {landing_text(choice, hero)}"
        case Kind.REVEAL:
            return f"{face_down_text(player, space, 1)} is the {choice}"
        case Kind.KEEP:
            return f"your draw may bring nothing better than {choice}"
        case Kind.RECIPE:
            return f"the recipe that you reserve can be {listed(choice)}"
        case Kind.OPEN:
            return f"{does('open')} {bowls_text([choice])} first"
        case Kind.SELL:
            return f"{does('sell')} {sale_text(event, yen(event.price))}{drawn}"
        case Kind.BUY if event.cannot_pay:
            return cannot_pay_text([event], hero)
        case Kind.BUY if choice:
            is_stack = player == hero and len(event.chips) > 1
            price = yen(event.price) + f" ({' + '.join(map(str, event.chips))})" * is_stack
            is_last = player != hero and event.state.stock[event.state.space] == 1
            card = f"the last {space}" if is_last else space
            return f"{does('buy')} {card} for {price}{_contest(event, hero)}"
        case Kind.BUY:
            return f"{does('decline')} {space} at {yen(event.price)}"
        case Kind.COOK:
            return f"{does('cook')} {meal_text(choice)}{chili_text(event)}{drawn}"
    assert event.kind is AWARD
    if event.earning:
        return _earning_text(event.earning, _whose(player, hero), event.chilies)
    role = "stay" if player == event.chef else "become"
    won = (
        f"{does(role)} head chef"
        if space == HEAD_CHEF
        else f"{does('win')} the {space_name(space)} space"
    )
    contest = _contest(event, hero)
    is_new_chef = space == HEAD_CHEF and player not in (hero, event.chef, *event.unsure)
    return won + (f" with {event.totals[player]:,}{contest}" if contest or is_new_chef else "")


def chili_text(cook: Event) -> str:
    """`, with chilies for meat`, if a meal takes any."""
    return f", with chilies for {listed(cook.chili_for)}" if cook.chili_for else ""


def _earning_text(earning: Earning, whose: str, held: int) -> str:
    misses, taken, supply = earning
    earn = f"{whose} miss earns" if misses == 1 else f"{whose} {misses} misses earn"
    if not taken:
        return f"{earn} nothing, as no chili is left"
    last = "the last chili" if taken == 1 else f"the last {taken} chilies"
    return f"{earn} {chilies.in_words(taken) if supply else last}" + f", making {held}" * (
        held > taken
    )


def cannot_pay_text(offers: Sequence[Event], hero: str) -> str:
    player, money = offers[0].player, offers[0].money
    purse = f"with only {yen(money)}" if money else "with no money"
    who, prices = "you" if player == hero else player, (yen(offer.price) for offer in offers)
    return f"{purse}, {who} cannot pay {listed(prices, 'or')} for {offers[0].space}"


def _contest(event: Event, hero: str) -> str:
    """`, over blue's 400`, for a lead over the hero, or the hero's over the next best.

    The hero's lead over a face-down chip is left to `Hidden`, which words it as a bound.
    """
    others = {player: total for player, total in event.totals.items() if player != event.player}
    rival = max(others, key=others.__getitem__, default="") if event.player == hero else hero
    if rival not in others or rival in event.unsure:
        return ""
    remaining = "remaining " * (rival in event.reduced)
    theirs = f"{_whose(rival, hero)} {remaining}{others[rival]:,}"
    if event.totals[event.player] != others[rival]:
        return f", over {theirs}"
    if event.kind is AWARD and event.space == HEAD_CHEF:
        return f", winning the tie with {theirs}"
    why = "ahead as head chef" if event.player == event.chef else "earlier in turn order"
    return f", level with {theirs} but {why}"


def face_down_text(owner: str, space: str, number: int, just_named: str = "") -> str:
    place = "there" if space == just_named else _place(space)
    return f"{owner}'s face-down chip{'s' * (number > 1)} {place}"


def cards_text(cards: Sequence[str]) -> str:
    """`egg and 2 meat cards`."""
    counts = Counter(cards).items()
    return listed(f"{count} {card} cards" if count > 1 else card for card, count in counts)


def meal_text(meal: Meal) -> str:
    """`egg, meat and rice, plus the reserved egg, fish and onion`."""
    own = (f"the reserved {listed(it)}" for it in (*meal.reserved, meal.fresh) if it)
    return ", plus ".join([*([listed(meal.menu)] if meal.menu else []), *own]) or "nothing"


def _place(space: str) -> str:
    return f"on the {space_name(space)} space" if space in ACTIONS else f"in {bowls_text([space])}"


def bowls_text(bowls: Collection[str]) -> str:
    return f"the {listed(bowls)} bowl{'s' * (len(bowls) > 1)}"


def draw_text(drawn: int, others: int, cards: Sequence[str]) -> str:
    """Why a draw must bring one of `cards`. The deck has so many `others`."""
    draw, wanted = f"you draw {counted(drawn, 'card')}", listed(cards, "or")
    if not others:
        return f"{draw}, and every card in the deck is {wanted}"
    return (
        f"{draw}, and the deck has only {others} that {'is' if others == 1 else 'are'} not {wanted}"
    )


def sale_text(sale: Event, price: str = "") -> str:
    each = " each" if sale.choice > 1 else ""
    return counted(sale.choice, f"{sale.space} card") + f" for {price}{each}" * bool(price)


def _whose(player: str, hero: str) -> str:
    return "your" if player == hero else f"{player}'s"


def yen(amount: int) -> str:
    return f"¥{amount:,}"
