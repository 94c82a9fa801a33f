"""The throws that are left, and the values that face-down chips show."""

from collections.abc import Mapping
from dataclasses import replace

from rules.hibachi.components import BONUS_THROW
from rules.hibachi.steps import Outcome
from solver.hibachi.policy import Choice, Kind
from solver.hibachi.smt import chips, setup
from solver.hibachi.smt.chips import HUNDRED, UNTHROWN, Pile, Push, Slot
from solver.hibachi.smt.round.decisions import Decision, Listed, Unrolling, one_of
from solver.hibachi.smt.round.visible import VALUES, Scene
from solver.hibachi.smt.seats import Who, holds_for, seated
from solver.smt.terms import FALSE, TRUE, Bool, Num, any_of, choose, num, number, select, truth


def throwing_phase(round_: Unrolling, scene: Scene) -> Scene:
    """Every throw from the hero's on. Their order is the same whatever anyone does."""
    seat: int | None = round_.hero
    while seat is not None:
        if seat == round_.hero:
            scene = _hero_throws(round_, scene, TRUE, "")
        else:
            scene = _rival_throws(round_, scene, round_.alone(seat, TRUE), "")
        thrown = tuple(count + (index == seat) for index, count in enumerate(scene.thrown))
        scene = replace(scene, thrown=thrown)
        seat = next_to_throw(scene)
    return scene


def next_to_throw(scene: Scene) -> int | None:
    thrown = list(map(num, scene.thrown))
    who = chips.next_thrower(scene.chef, thrown, setup.throws(len(thrown)))
    return next((seat for seat, is_it in enumerate(who) if is_it is TRUE), None)


def bonus_throw(round_: Unrolling, scene: Scene, winner: Who) -> Scene:
    if winner[round_.hero] is not FALSE:
        scene = _hero_throws(round_, scene, winner[round_.hero], BONUS_THROW)
    rivals, first_new = round_.rivals_among(winner), len(scene.slots)
    if any_of(rivals) is not FALSE:
        scene = _rival_throws(round_, scene, rivals, BONUS_THROW)
    return replace(scene, bonus_slots=tuple(range(first_new, len(scene.slots))))


def shown_pile(round_: Unrolling, scene: Scene, place: int) -> Pile:
    """The chips on a space, as they will be once it is revealed."""
    for index, slot in enumerate(scene.slots):
        if slot.value.low == 0 and slot.owner != round_.hero and index not in round_.hidden:
            round_.hidden[index] = number(VALUES[-1], VALUES[0])
    return tuple(
        bid._replace(value=round_.hidden.get(index, bid.value))
        for index, bid in enumerate(scene.pile(place))
    )


def reveal(round_: Unrolling, scene: Scene, place: int, pile: Pile, turn: Num) -> Scene:
    """Turn over the chips on a space one at a time, owner by owner."""
    for index in sorted(round_.hidden, key=lambda index: (pile[index].owner, index)):
        owner, value, here = pile[index]
        if here is FALSE:
            continue
        is_bonus = index in scene.bonus_slots
        options = Listed(
            {each * HUNDRED: value.eq(each) for each in VALUES},
            {each * HUNDRED: _can_be(scene, owner, each, is_bonus) for each in VALUES},
        )
        who = round_.alone(owner, here)
        round_.add(Decision(Kind.REVEAL, who, round_.spaces[place], scene, options, turn=turn))
        slot = scene.slots[index]
        scene = scene.with_slot(index, slot._replace(value=choose(here, value, slot.value)))
    return scene


def _can_be(scene: Scene, seat: int, value: int, is_bonus: bool) -> Bool:
    """Whether a chip that a player throws, or has thrown face down, can have this value."""
    unseen = chips.unseen(scene.slots, seat, value)
    if not is_bonus:
        return unseen
    return (unseen & chips.has_spare_chip(num(scene.thrown[seat]))) | scene.returnable[value]


def _hero_throws(round_: Unrolling, scene: Scene, arises: Bool, space: str) -> Scene:
    is_bonus, aims = space == BONUS_THROW, setup.aims(round_.position)
    chip = number(VALUES[-1], 0 if is_bonus else VALUES[0])
    values = Listed(
        {None: chip.eq(0)} | {each * HUNDRED: chip.eq(each) for each in VALUES},
        {None: truth(is_bonus)}
        | {each * HUNDRED: _can_be(scene, round_.hero, each, is_bonus) for each in VALUES},
        idle=chip.eq(0),
    )
    round_.add(Decision(Kind.CHIP, round_.alone(round_.hero, arises), space, scene, values))

    throws = chip > 0
    hero, aim = round_.alone(round_.hero, throws), one_of(list(aims))
    aiming = Listed(aim, dict.fromkeys(aim, TRUE))
    round_.add(Decision(Kind.AIM, hero, space, scene, aiming, chip=chip))

    ends: dict[Choice, Bool] = {}
    for name, outcome_set in aims.items():
        for outcome in outcome_set:
            ends[outcome] = ends.get(outcome, FALSE) | aim[name]
    ending = Listed(one_of(list(ends)), ends)
    aimed = select((aim[name], index) for index, name in enumerate(aims, 1))
    round_.add(Decision(Kind.OUTCOME, hero, space, scene, ending, chip=chip, aim=aimed))
    return _land(round_, scene, hero, chip, ending.chosen)


def _rival_throws(round_: Unrolling, scene: Scene, who: Who, space: str) -> Scene:
    outcomes: list[Choice] = list(dict.fromkeys(setup.rival_outcomes(round_.position)))
    if space != BONUS_THROW:
        options = Listed(one_of(outcomes), dict.fromkeys(outcomes, TRUE))
    else:
        spare = holds_for(who, [chips.has_spare_chip(num(count)) for count in scene.thrown])
        able = spare | any_of(scene.returnable.values())
        chosen = one_of([None, *outcomes])
        options = Listed(chosen, {None: TRUE} | dict.fromkeys(outcomes, able), chosen[None])
    round_.add(Decision(Kind.THROW, who, space, scene, options))
    return _land(round_, scene, who, num(0), options.chosen)


def _land(
    round_: Unrolling, scene: Scene, who: Who, value: Num, chosen: Mapping[Choice, Bool]
) -> Scene:
    """Knock the chips that the chosen outcome names, and add the thrown one."""
    outcomes = {end: made for end, made in chosen.items() if isinstance(end, Outcome)}
    place_of, slots = round_.spaces.index, scene.slots
    for outcome, made in outcomes.items():
        pushes = [
            Push(
                made & any_of(who),
                seated(round_.position.players.index(knock.chip.owner), round_.players),
                num((knock.chip.value or 0) // HUNDRED),
                num(place_of(knock.source)),
                num(place_of(knock.target)),
            )
            for knock in outcome.knocks
        ]
        slots, _ = chips.knock(slots, pushes)
    landing = select(((made, place_of(end.landing)) for end, made in outcomes.items()), UNTHROWN)
    new = (
        Slot(seat, value, choose(throws, landing, UNTHROWN))
        for seat, throws in enumerate(who)
        if throws is not FALSE
    )
    return replace(scene, slots=(*slots, *new))
