"""The throws that are left, and the values that face-down chips show."""

from collections.abc import Mapping
from dataclasses import replace

from rules.hibachi.components import BONUS_THROW
from rules.hibachi.steps import Outcome
from solver.hibachi.policy import Choice, Kind
from solver.hibachi.smt import chips, setup
from solver.hibachi.smt.chips import HUNDRED, UNTHROWN, KnockTerms, Pile, Slot
from solver.hibachi.smt.round.decisions import Decision, FiniteOptions, Round, one_of
from solver.hibachi.smt.round.view import VALUES, View
from solver.hibachi.smt.seats import Who, holds_for, seated
from solver.smt.terms import FALSE, TRUE, Bool, Num, any_of, choose, num, number, select, truth


def throwing_phase(round_: Round, view: View) -> View:
    """The view after every remaining throw. Their order is fixed."""
    seat = next_to_throw(view)
    while seat is not None:
        if seat == round_.hero:
            view = _hero_throws(round_, view, TRUE, "")
        else:
            view = _rival_throws(round_, view, round_.alone(seat, TRUE), "")
        thrown = tuple(count + (index == seat) for index, count in enumerate(view.thrown))
        view = replace(view, thrown=thrown)
        seat = next_to_throw(view)
    return view


def next_to_throw(view: View) -> int | None:
    thrown = list(map(num, view.thrown))
    who = chips.next_thrower(view.chef, thrown, setup.throws(len(thrown)))
    return next((seat for seat, is_it in enumerate(who) if is_it is TRUE), None)


def bonus_throw(round_: Round, view: View, winner: Who) -> View:
    if winner[round_.hero] is not FALSE:
        view = _hero_throws(round_, view, winner[round_.hero], BONUS_THROW)
    rivals, first_new = round_.rivals_among(winner), len(view.slots)
    if any_of(rivals) is not FALSE:
        view = _rival_throws(round_, view, rivals, BONUS_THROW)
    return replace(view, bonus_slots=tuple(range(first_new, len(view.slots))))


def shown_pile(round_: Round, view: View, place: int) -> Pile:
    """The chips on a space, as they will be once it is revealed."""
    for index, slot in enumerate(view.slots):
        if slot.value.low == 0 and slot.owner != round_.hero and index not in round_.hidden:
            round_.hidden[index] = number(VALUES[-1], VALUES[0])
    return tuple(
        bid._replace(value=round_.hidden.get(index, bid.value))
        for index, bid in enumerate(view.pile(place))
    )


def reveal(round_: Round, view: View, place: int, pile: Pile, turn: Num) -> View:
    """The view once a space's chips are turned over, each as a decision of its owner."""
    for index in sorted(round_.hidden, key=lambda index: (pile[index].owner, index)):
        owner, value, here = pile[index]
        if here is FALSE:
            continue
        is_bonus = index in view.bonus_slots
        options = FiniteOptions(
            {each * HUNDRED: value.eq(each) for each in VALUES},
            {each * HUNDRED: _can_be(view, owner, each, is_bonus) for each in VALUES},
        )
        who = round_.alone(owner, here)
        round_.add(Decision(Kind.REVEAL, who, round_.spaces[place], view, options, turn=turn))
        slots = list(view.slots)
        slots[index] = slots[index]._replace(value=choose(here, value, slots[index].value))
        view = replace(view, slots=tuple(slots))
    return view


def _can_be(view: View, seat: int, value: int, is_bonus: bool) -> Bool:
    """Whether a chip that a player throws, or has thrown face down, can have this value."""
    unseen = chips.unseen(view.slots, seat, value)
    if not is_bonus:
        return unseen
    return (unseen & chips.has_spare_chip(num(view.thrown[seat]))) | view.returnable[value]


def _hero_throws(round_: Round, view: View, arises: Bool, space: str) -> View:
    is_bonus, aims = space == BONUS_THROW, setup.aims(round_.position)
    chip = number(VALUES[-1], 0 if is_bonus else VALUES[0])
    values = FiniteOptions(
        {None: chip.eq(0)} | {each * HUNDRED: chip.eq(each) for each in VALUES},
        {None: truth(is_bonus)}
        | {each * HUNDRED: _can_be(view, round_.hero, each, is_bonus) for each in VALUES},
        idle=chip.eq(0),
    )
    round_.add(Decision(Kind.CHIP, round_.alone(round_.hero, arises), space, view, values))

    throws = chip > 0
    hero, aim = round_.alone(round_.hero, throws), one_of(list(aims))
    aiming = FiniteOptions(aim, dict.fromkeys(aim, TRUE))
    round_.add(Decision(Kind.AIM, hero, space, view, aiming, chip=chip))

    ends: dict[Choice, Bool] = {}
    for name, outcome_set in aims.items():
        for outcome in outcome_set:
            ends[outcome] = ends.get(outcome, FALSE) | aim[name]
    ending = FiniteOptions(one_of(list(ends)), ends)
    aimed = select((aim[name], index) for index, name in enumerate(aims, 1))
    round_.add(Decision(Kind.OUTCOME, hero, space, view, ending, chip=chip, aim=aimed))
    return _land(round_, view, hero, chip, ending.chosen)


def _rival_throws(round_: Round, view: View, who: Who, space: str) -> View:
    outcomes: list[Choice] = list(dict.fromkeys(setup.rival_outcomes(round_.position)))
    if space != BONUS_THROW:
        options = FiniteOptions(one_of(outcomes), dict.fromkeys(outcomes, TRUE))
    else:
        spare = holds_for(who, [chips.has_spare_chip(num(count)) for count in view.thrown])
        able = spare | any_of(view.returnable.values())
        chosen = one_of([None, *outcomes])
        options = FiniteOptions(chosen, {None: TRUE} | dict.fromkeys(outcomes, able), chosen[None])
    round_.add(Decision(Kind.THROW, who, space, view, options))
    return _land(round_, view, who, num(0), options.chosen)


def _land(round_: Round, view: View, who: Who, value: Num, chosen: Mapping[Choice, Bool]) -> View:
    """The view once the chosen outcome's knocks are made and the thrown chip is added."""
    outcomes = {end: made for end, made in chosen.items() if isinstance(end, Outcome)}
    place_of, slots = round_.spaces.index, view.slots
    for outcome, made in outcomes.items():
        hits = [
            KnockTerms(
                made & any_of(who),
                seated(round_.position.players.index(knock.chip.owner), round_.players),
                num((knock.chip.value or 0) // HUNDRED),
                num(place_of(knock.source)),
                num(place_of(knock.target)),
            )
            for knock in outcome.knocks
        ]
        slots, _ = chips.knock(slots, hits)
    landing = select(((made, place_of(end.landing)) for end, made in outcomes.items()), UNTHROWN)
    new = (
        Slot(seat, value, choose(throws, landing, UNTHROWN))
        for seat, throws in enumerate(who)
        if throws is not FALSE
    )
    return replace(view, slots=(*slots, *new))
