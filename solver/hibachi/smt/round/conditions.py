"""The conditions of a policy, as terms. They are read from a decision's view and nothing else."""

from rules.hibachi.model import Position
from solver.hibachi.policy import Condition, Fact, Measure
from solver.hibachi.smt import chips, setup
from solver.hibachi.smt.chips import HUNDRED, MISSED
from solver.hibachi.smt.round.decisions import Decision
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
    view, spaces, hundreds = decision.view, setup.places(position), fact.number // HUNDRED
    seat = position.players.index(fact.player) if fact.player else None
    place = spaces.index(fact.space) if fact.space else None
    match fact.measure, seat, place:
        case Measure.SEAT, _, _:
            return _seat(decision)
        case Measure.SPACE, _, _:
            return num(1 + spaces.index(decision.space) if decision.space else 0)
        case Measure.PRICE, _, _:
            return decision.price
        case Measure.CHIP, _, _:
            return decision.chip
        case Measure.AIM, _, _:
            return decision.aim
        case Measure.CHEF, _, _:
            return seat_of(view.chef)
        case Measure.RETURNABLE, _, _:
            return count([view.returnable[hundreds]])
        case Measure.SERVED, _, _:
            return view.served[fact.number]
        case Measure.STOCK, None, int(place):
            return view.market[place]
        case Measure.FRESH, None, int(place):
            return view.fresh[place]
        case Measure.CHIPS, None, int(place):
            return count(bid.here for bid in view.pile(place))
        case Measure.BONUS_CHIP, None, int(place):
            pile = view.pile(place)
            lies = any_of(chips.face_down(pile[index]) for index in view.bonus_slots)
            return count([lies & any_of(view.returnable.values())])
        case Measure.MONEY, int(seat), None:
            return view.money[seat]
        case Measure.CHILIES, int(seat), None:
            return view.chilies[seat]
        case Measure.MISSES, int(seat), None:
            return count(bid.here for bid in view.pile(MISSED) if bid.owner == seat)
        case Measure.THROWN, int(seat), None:
            return num(view.thrown[seat])
        case Measure.UNSEEN, int(seat), None:
            return count([chips.unseen(view.slots, seat, hundreds)])
        case Measure.SECRET_CARD, int(seat), None:
            return view.secret_card[seat]
        case Measure.SECRET_RECIPE, int(seat), None:
            return count([view.has_fresh[seat]])
        case Measure.HELD, int(seat), int(place):
            return view.hands[seat][place]
        case Measure.HIDDEN, int(seat), int(place):
            return count(chips.face_down(bid) for bid in view.pile(place) if bid.owner == seat)
        case Measure.TOTAL, int(seat), int(place):
            return chips.total_of(view.pile(place), seat)
        case Measure.LIES, int(seat), int(place):
            return count([chips.has_chip(view.pile(place), seated(seat, len(view.chef)), hundreds)])
    raise ValueError(f"{fact} has the wrong operands for its measure")


def _seat(decision: Decision) -> Num:
    """The decider's seat. It matters only if the decision arises, so one candidate is enough."""
    seats = [seat for seat, is_it in enumerate(decision.who) if is_it is not FALSE]
    return num(seats[0]) if len(seats) == 1 else seat_of(decision.who)
