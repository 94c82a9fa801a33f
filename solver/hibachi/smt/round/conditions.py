"""The conditions of a policy, as terms. They are read from a decision's view and nothing else."""

from rules.hibachi.model import Position
from solver.hibachi.policy import Condition, Fact, Measure
from solver.hibachi.smt import chips, setup
from solver.hibachi.smt.chips import HUNDRED
from solver.hibachi.smt.round.decisions import Decision
from solver.hibachi.smt.round.view import View
from solver.hibachi.smt.seats import seat_of, seated
from solver.smt.terms import FALSE, Bool, Num, any_of, count, equals, num

_IN_YEN = (Measure.PRICE, Measure.CHIP, Measure.MONEY, Measure.TOTAL)


def condition_holds(position: Position, fact: Num, condition: Condition) -> Bool:
    """Whether the condition holds of `fact`, which is from `measured` and counts hundreds."""
    (measure, player, _, _), low, high = condition
    unit = HUNDRED if measure in _IN_YEN else 1
    change = position.money[player] % HUNDRED if measure is Measure.MONEY else 0
    least = max(0, -((change - low) // unit))
    if high is None:
        return fact >= least
    most = (high - change) // unit
    if most <= least:
        return equals(fact, least) if most == least else FALSE
    return (fact >= least) & (fact <= most)


def measured(position: Position, decision: Decision, fact: Fact) -> Num:
    """The term for what a fact measures when this decision is made."""
    view, spaces = decision.view, setup.places(position)
    match fact.measure:
        case Measure.SEAT:
            return _seat(decision)
        case Measure.SPACE:
            return num(1 + spaces.index(decision.space) if decision.space else 0)
        case Measure.PRICE:
            return decision.price
        case Measure.CHIP:
            return decision.chip
        case Measure.AIM:
            return decision.aim
        case Measure.CHEF:
            return seat_of(view.chef)
        case Measure.RETURNABLE:
            return count([view.returnable[fact.number // HUNDRED]])
        case Measure.SERVED:
            return view.served[fact.number]
    if not fact.player:
        return _of_space(view, fact, spaces.index(fact.space))
    seat = position.players.index(fact.player)
    if not fact.space:
        return _of_player(view, fact, seat)
    return _of_player_at_space(view, fact, seat, spaces.index(fact.space))


def _seat(decision: Decision) -> Num:
    """The decider's seat. It matters only if the decision arises, so one candidate is enough."""
    seats = [seat for seat, is_it in enumerate(decision.who) if is_it is not FALSE]
    return num(seats[0]) if len(seats) == 1 else seat_of(decision.who)


def _of_space(view: View, fact: Fact, place: int) -> Num:
    match fact.measure:
        case Measure.STOCK:
            return view.market[place]
        case Measure.FRESH:
            return view.fresh[place]
        case Measure.CHIPS:
            return count(bid.here for bid in view.pile(place))
        case Measure.BONUS_CHIP:
            pile = view.pile(place)
            lies = any_of(chips.face_down(pile[index]) for index in view.bonus_slots)
            return count([lies & any_of(view.returnable.values())])
    raise ValueError(f"{fact} lacks a player")


def _of_player(view: View, fact: Fact, seat: int) -> Num:
    match fact.measure:
        case Measure.MONEY:
            return view.money[seat]
        case Measure.THROWN:
            return num(view.thrown[seat])
        case Measure.UNSEEN:
            return count([chips.unseen(view.slots, seat, fact.number // HUNDRED)])
        case Measure.SECRET_CARD:
            return view.secret_card[seat]
        case Measure.SECRET_RECIPE:
            return count([view.has_fresh[seat]])
    raise ValueError(f"{fact} lacks a space, or has a player too many")


def _of_player_at_space(view: View, fact: Fact, seat: int, place: int) -> Num:
    match fact.measure:
        case Measure.HELD:
            return view.hands[seat][place]
        case Measure.HIDDEN:
            return count(chips.face_down(bid) for bid in view.pile(place) if bid.owner == seat)
        case Measure.TOTAL:
            return chips.total_of(view.pile(place), seat)
        case Measure.LIES:
            owner = seated(seat, len(view.chef))
            return count([chips.has_chip(view.pile(place), owner, fact.number // HUNDRED)])
    raise ValueError(f"{fact} takes no player, or no space")
