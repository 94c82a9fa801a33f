"""The conditions of a policy, as terms. They are read from a decision's scene and nothing else."""

from rules.hibachi.model import Position
from solver.hibachi.policy import Condition, Fact, Measure
from solver.hibachi.smt import chips, setup
from solver.hibachi.smt.chips import HUNDRED
from solver.hibachi.smt.round.decisions import Decision
from solver.hibachi.smt.round.visible import Scene
from solver.hibachi.smt.seats import seat_of, seated
from solver.smt.terms import FALSE, Bool, Num, any_of, count, equals, num

_IN_YEN = (Measure.PRICE, Measure.CHIP, Measure.MONEY, Measure.TOTAL)


def condition_holds(position: Position, fact: Num, condition: Condition) -> Bool:
    """`fact` is the term that `measured` gave, which counts yen in whole hundreds."""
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
    scene, spaces = decision.scene, setup.places(position)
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
            return seat_of(scene.chef)
        case Measure.RETURNABLE:
            return count([scene.returnable[fact.number // HUNDRED]])
        case Measure.SERVED:
            return scene.served[fact.number]
    if not fact.player:
        return _of_space(scene, fact, spaces.index(fact.space))
    seat = position.players.index(fact.player)
    if not fact.space:
        return _of_player(scene, fact, seat)
    return _of_player_at_space(scene, fact, seat, spaces.index(fact.space))


def _seat(decision: Decision) -> Num:
    """It matters only if the decision arises, so a single candidate needs no condition."""
    seats = [seat for seat, is_it in enumerate(decision.who) if is_it is not FALSE]
    return num(seats[0]) if len(seats) == 1 else seat_of(decision.who)


def _of_space(scene: Scene, fact: Fact, place: int) -> Num:
    match fact.measure:
        case Measure.STOCK:
            return scene.market[place]
        case Measure.FRESH:
            return scene.fresh[place]
        case Measure.CHIPS:
            return count(bid.here for bid in scene.pile(place))
        case Measure.BONUS_CHIP:
            pile = scene.pile(place)
            lies = any_of(chips.face_down(pile[index]) for index in scene.bonus_slots)
            return count([lies & any_of(scene.returnable.values())])
    raise ValueError(f"{fact} lacks a player")


def _of_player(scene: Scene, fact: Fact, seat: int) -> Num:
    match fact.measure:
        case Measure.MONEY:
            return scene.money[seat]
        case Measure.THROWN:
            return num(scene.thrown[seat])
        case Measure.UNSEEN:
            return count([chips.unseen(scene.slots, seat, fact.number // HUNDRED)])
        case Measure.SECRET_CARD:
            return scene.secret_card[seat]
        case Measure.SECRET_RECIPE:
            return count([scene.has_fresh[seat]])
    raise ValueError(f"{fact} lacks a space, or has a player too many")


def _of_player_at_space(scene: Scene, fact: Fact, seat: int, place: int) -> Num:
    match fact.measure:
        case Measure.HELD:
            return scene.hands[seat][place]
        case Measure.HIDDEN:
            return count(chips.face_down(bid) for bid in scene.pile(place) if bid.owner == seat)
        case Measure.TOTAL:
            return chips.total_of(scene.pile(place), seat)
        case Measure.LIES:
            owner = seated(seat, len(scene.chef))
            return count([chips.has_chip(scene.pile(place), owner, fact.number // HUNDRED)])
    raise ValueError(f"{fact} takes no player, or no space")
